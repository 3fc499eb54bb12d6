<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="2" failures="1" disabled="0" errors="0" time="0." timestamp="2027-01-02T07:18:27.630" name="AllTests">
  <testsuite name="Math" tests="1" failures="0" disabled="0" skipped="0" errors="0" time="0." timestamp="2027-01-02T07:18:27.630">
    <testcase name="adds" file="g.cc" line="3" status="run" result="completed" time="0." timestamp="2027-01-02T07:18:27.630" classname="Math" />
  </testsuite>
  <testsuite name="Bad" tests="1" failures="1" disabled="0" skipped="0" errors="0" time="0." timestamp="2027-01-02T07:18:27.630">
    <testcase name="loads" file="g.cc" line="8" status="run" result="completed" time="0." timestamp="2027-01-02T07:18:27.630" classname="Bad">
      <failure message="unknown file&#x0A;C++ exception with description &quot;connect 127.0.0.1:5599: Connection refused&quot; thrown in the test body.&#x0A;" type=""><![CDATA[unknown file
C++ exception with description "connect 127.0.0.1:5599: Connection refused" thrown in the test body.
]]></failure>
    </testcase>
  </testsuite>
</testsuites>
