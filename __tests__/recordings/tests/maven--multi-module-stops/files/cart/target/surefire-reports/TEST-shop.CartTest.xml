<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" name="shop.CartTest" time="0.066" tests="2" errors="1" skipped="0" failures="0">
  <testcase name="savesOrder" classname="shop.CartTest" time="0.013">
    <error message="Connection refused" type="java.net.ConnectException">java.net.ConnectException: Connection refused
	at shop.CartTest.savesOrder(CartTest.java:7)
</error>
  </testcase>
  <testcase name="total1" classname="shop.CartTest" time="0"/>
</testsuite>