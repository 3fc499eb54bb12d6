<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="./d_test" errors="1" failures="0" tests="1" time="0.000123" timestamp="2027-01-02T07:18:32Z" doctest_version="2.5.2">
    <testcase classname="d.cc" name="adds" time="0.000123" status="run"/>
    <testcase classname="d.cc" name="loads" time="0" status="run">
      <error message="exception">
        connect 127.0.0.1:5599: Connection refused
      </error>
    </testcase>
  </testsuite>
</testsuites>
