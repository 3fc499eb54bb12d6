<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="c_test" errors="0" failures="0" skipped="0" tests="3" hostname="tbd" time="0.000" timestamp="2027-01-02T07:18:28Z">
    <properties>
      <property name="random-seed" value="1156915007"/>
      <property name="filters" value="[ok]"/>
    </properties>
    <testcase classname="c_test.global" name="adds" time="0.000" status="run"/>
    <testcase classname="c_test.global" name="may fail" time="0.000" status="run">
      <skipped message="TEST_CASE tagged with !mayfail"/>
      <failure message="false" type="CHECK">
FAILED:
  CHECK( false )
at c.cc:5
      </failure>
    </testcase>
    <system-out/>
    <system-err/>
  </testsuite>
</testsuites>
