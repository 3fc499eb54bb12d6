<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="bun test" tests="5" assertions="0" failures="0" skipped="2" time="0.040914361">
  <testsuite name="healthy.test.js" file="healthy.test.js" tests="5" assertions="0" failures="0" skipped="2" time="0.027854311" hostname="vm" timestamp="2027-01-01T23:15:53.276Z">
    <testcase name="adds" classname="" time="0.000005" file="healthy.test.js" line="5" assertions="0" />
    <testcase name="rounds" classname="" time="0.000005" file="healthy.test.js" line="6" assertions="0" />
    <testsuite name="cart" file="healthy.test.js" line="7" tests="1" assertions="0" failures="0" skipped="0" time="0" hostname="vm" timestamp="2027-01-01T23:15:53.276Z">
      <testcase name="stores" classname="cart" time="0.000006" file="healthy.test.js" line="8" assertions="0" />
    </testsuite>
    <testcase name="imports legacy files" classname="" time="0" file="healthy.test.js" line="10" assertions="0">
      <skipped />
    </testcase>
    <testcase name="gift cards" classname="" time="0" file="healthy.test.js" line="11" assertions="0">
      <skipped message="TODO" />
    </testcase>
  </testsuite>
</testsuites>
