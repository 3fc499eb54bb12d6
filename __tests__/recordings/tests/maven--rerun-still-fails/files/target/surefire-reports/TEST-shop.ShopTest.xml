<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" name="shop.ShopTest" time="0.044" tests="6" errors="0" skipped="0" failures="4">
  <testcase name="discount" classname="shop.ShopTest" time="0.008">
    <failure message="expected:&lt;190&gt; but was:&lt;100&gt;" type="java.lang.AssertionError"><![CDATA[java.lang.AssertionError: expected:<190> but was:<100>
	at shop.ShopTest.discount(ShopTest.java:8)
]]></failure>
    <rerunFailure message="expected:&lt;190&gt; but was:&lt;100&gt;" type="java.lang.AssertionError">
      <stackTrace><![CDATA[java.lang.AssertionError: expected:<190> but was:<100>
	at shop.ShopTest.discount(ShopTest.java:8)
]]></stackTrace>
    </rerunFailure>
    <rerunFailure message="expected:&lt;190&gt; but was:&lt;100&gt;" type="java.lang.AssertionError">
      <stackTrace><![CDATA[java.lang.AssertionError: expected:<190> but was:<100>
	at shop.ShopTest.discount(ShopTest.java:8)
]]></stackTrace>
    </rerunFailure>
  </testcase>
  <testcase name="eventually" classname="shop.ShopTest" time="0">
    <flakyFailure type="java.lang.AssertionError">
      <stackTrace>java.lang.AssertionError
	at shop.ShopTest.eventually(ShopTest.java:7)
</stackTrace>
    </flakyFailure>
  </testcase>
  <testcase name="total1" classname="shop.ShopTest" time="0"/>
</testsuite>