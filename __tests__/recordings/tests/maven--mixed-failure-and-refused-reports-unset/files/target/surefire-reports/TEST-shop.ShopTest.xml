<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" name="shop.ShopTest" time="0.092" tests="4" errors="1" skipped="0" failures="1">
  <testcase name="discount" classname="shop.ShopTest" time="0.014">
    <failure message="expected:&lt;190&gt; but was:&lt;100&gt;" type="java.lang.AssertionError"><![CDATA[java.lang.AssertionError: expected:<190> but was:<100>
	at shop.ShopTest.discount(ShopTest.java:8)
]]></failure>
  </testcase>
  <testcase name="savesOrder" classname="shop.ShopTest" time="0.012">
    <error message="could not save the order" type="java.lang.IllegalStateException">java.lang.IllegalStateException: could not save the order
	at shop.ShopTest.savesOrder(ShopTest.java:9)
Caused by: java.net.ConnectException: Connection refused
	at shop.ShopTest.savesOrder(ShopTest.java:9)
</error>
  </testcase>
  <testcase name="total1" classname="shop.ShopTest" time="0"/>
  <testcase name="total2" classname="shop.ShopTest" time="0"/>
</testsuite>