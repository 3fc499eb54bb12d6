<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="9" name="AllTests">
  <testsuite name="XDeathTest" tests="1">
    <testcase name="A" file="x.cc" line="7" />
  </testsuite>
  <testsuite name="Ok" tests="3">
    <testcase name="A" file="x.cc" line="6" />
    <testcase name="B" file="x.cc" line="6" />
    <testcase name="DISABLED_C" file="x.cc" line="6" />
  </testsuite>
  <testsuite name="Key" tests="1">
    <testcase name="A" file="x.cc" line="6" />
  </testsuite>
  <testsuite name="Flaky" tests="1">
    <testcase name="A" file="x.cc" line="7" />
  </testsuite>
  <testsuite name="Crash" tests="1">
    <testcase name="A" file="x.cc" line="7" />
  </testsuite>
  <testsuite name="N/P" tests="2">
    <testcase name="Eq/0" value_param="1" file="x.cc" line="3" />
    <testcase name="Eq/1" value_param="2" file="x.cc" line="3" />
  </testsuite>
</testsuites>
