<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" name="shop.StoreTest" time="0.013" tests="1" errors="1" skipped="0" failures="0">
  <testcase name="shop.StoreTest" classname="shop.StoreTest" time="0.013">
    <error message="Connection refused" type="java.net.ConnectException">java.net.ConnectException: Connection refused
	at shop.StoreTest.connect(StoreTest.java:6)
</error>
  </testcase>
</testsuite>