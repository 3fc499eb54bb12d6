<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" name="shop.CartTest" time="0.026" tests="2" errors="0" skipped="0" failures="0">
  <testcase name="total1" classname="shop.CartTest" time="0"/>
  <testcase name="total2" classname="shop.CartTest" time="0"/>
</testsuite>