<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" name="shop.ShopTest" time="0.053" tests="3" errors="1" skipped="0" failures="0">
  <testcase name="converts" classname="shop.ShopTest" time="0.009">
    <error message="Cannot run program &quot;pdftotext-x&quot;: error=2, No such file or directory" type="java.io.IOException">java.io.IOException: Cannot run program "pdftotext-x": error=2, No such file or directory
	at shop.ShopTest.converts(ShopTest.java:8)
Caused by: java.io.IOException: error=2, No such file or directory
	at shop.ShopTest.converts(ShopTest.java:8)
</error>
  </testcase>
  <testcase name="total1" classname="shop.ShopTest" time="0"/>
  <testcase name="total2" classname="shop.ShopTest" time="0"/>
</testsuite>