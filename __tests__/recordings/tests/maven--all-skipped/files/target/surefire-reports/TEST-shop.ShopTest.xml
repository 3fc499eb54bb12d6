<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" name="shop.ShopTest" time="0.104" tests="2" errors="0" skipped="2" failures="0">
  <testcase name="legacy" classname="shop.ShopTest" time="0">
    <skipped message="the importer is being removed"/>
  </testcase>
  <testcase name="older" classname="shop.ShopTest" time="0">
    <skipped message="the importer is being removed"/>
  </testcase>
</testsuite>