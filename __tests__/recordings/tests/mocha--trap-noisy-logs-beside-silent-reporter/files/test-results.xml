<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="Mocha Tests" time="0.004" tests="3" failures="0">
  <testsuite name="Root Suite" timestamp="2027-01-01T23:42:52" tests="3" time="0.004" failures="0">
    <testcase name="adds" time="0.002" classname="adds">
    </testcase>
    <testcase name="rounds" time="0.000" classname="rounds">
    </testcase>
    <testcase name="logs" time="0.001" classname="logs">
    </testcase>
  </testsuite>
</testsuites>