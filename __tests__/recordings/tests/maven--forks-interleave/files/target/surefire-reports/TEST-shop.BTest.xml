<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" name="shop.BTest" time="0.096" tests="3" errors="0" skipped="0" failures="1">
  <testcase name="a[Connection refused]" classname="shop.BTest" time="0.01">
    <failure message="expected:&lt;[x]&gt; but was:&lt;[Connection refused]&gt;" type="org.junit.ComparisonFailure"><![CDATA[org.junit.ComparisonFailure: expected:<[x]> but was:<[Connection refused]>
	at shop.BTest.a(BTest.java:5)
]]></failure>
  </testcase>
  <testcase name="a[x]" classname="shop.BTest" time="0"/>
  <testcase name="a[x]" classname="shop.BTest" time="0"/>
</testsuite>