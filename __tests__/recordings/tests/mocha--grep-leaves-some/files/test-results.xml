<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="Mocha Tests" time="0.001" tests="5" failures="0" skipped="1">
  <testsuite name="Root Suite" timestamp="2027-01-02T03:05:56" tests="0" time="0.000" failures="0">
  </testsuite>
  <testsuite name="cart" timestamp="2027-01-02T03:05:56" tests="5" file="/home/ci/app/test/a.js" time="0.001" failures="0">
    <testcase name="cart adds" time="0.000" classname="adds">
    </testcase>
    <testcase name="cart adds twice" time="0.000" classname="adds twice">
    </testcase>
  </testsuite>
</testsuites>