<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="Mocha Tests" time="0.003" tests="7" failures="1" skipped="2">
  <testsuite name="Root Suite" timestamp="2027-01-02T03:05:56" tests="0" time="0.000" failures="0">
  </testsuite>
  <testsuite name="cart" timestamp="2027-01-02T03:05:56" tests="5" file="/home/ci/app/test/a.js" time="0.002" failures="0">
    <testcase name="cart adds" time="0.000" classname="adds">
    </testcase>
    <testcase name="cart adds twice" time="0.000" classname="adds twice">
    </testcase>
    <testcase name="cart removes" time="0.000" classname="removes">
    </testcase>
  </testsuite>
  <testsuite name="orders" timestamp="2027-01-02T03:05:56" tests="2" file="/home/ci/app/test/a.js" time="0.000" failures="1">
    <testcase name="orders lists" time="0.000" classname="lists">
      <failure message="x" type="Error"><![CDATA[Error: x
    at Context.<anonymous> (test/a.js:1:173)
    at process.processImmediate (node:internal/timers:504:21)]]></failure>
    </testcase>
  </testsuite>
</testsuites>