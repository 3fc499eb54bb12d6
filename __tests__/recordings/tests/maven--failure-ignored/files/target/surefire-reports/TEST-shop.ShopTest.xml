<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" name="shop.ShopTest" time="0.031" tests="3" errors="0" skipped="0" failures="1">
  <testcase name="discount" classname="shop.ShopTest" time="0.001">
    <failure message="expected:&lt;190&gt; but was:&lt;100&gt;" type="java.lang.AssertionError"><![CDATA[java.lang.AssertionError: expected:<190> but was:<100>
	at shop.ShopTest.discount(ShopTest.java:8)
]]></failure>
  </testcase>
  <testcase name="total1" classname="shop.ShopTest" time="0"/>
  <testcase name="total2" classname="shop.ShopTest" time="0"/>
</testsuite>