<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" name="shop.ATest" time="0.073" tests="2" errors="0" skipped="0" failures="0">
  <testcase name="a" classname="shop.ATest" time="0.006"/>
  <testcase name="b" classname="shop.ATest" time="0"/>
</testsuite>