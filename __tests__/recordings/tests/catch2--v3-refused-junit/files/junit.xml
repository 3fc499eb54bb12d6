<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="c_test" errors="1" failures="0" skipped="0" tests="3" hostname="tbd" time="0.000" timestamp="2027-01-02T07:18:29Z">
    <properties>
      <property name="random-seed" value="3550612677"/>
      <property name="filters" value="&quot;adds&quot;,&quot;loads&quot;"/>
    </properties>
    <testcase classname="c_test.global" name="adds" time="0.000" status="run"/>
    <testcase classname="c_test.global" name="loads" time="0.000" status="run">
      <error message="throw std::runtime_error(&quot;connect 127.0.0.1:5599: Connection refused&quot;)" type="REQUIRE_NOTHROW">
FAILED:
  REQUIRE_NOTHROW( throw std::runtime_error("connect 127.0.0.1:5599: Connection refused") )
connect 127.0.0.1:5599: Connection refused
at c.cc:8
      </error>
    </testcase>
    <system-out/>
    <system-err/>
  </testsuite>
</testsuites>
