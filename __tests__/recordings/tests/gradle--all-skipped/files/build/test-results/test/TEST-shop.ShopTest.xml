<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="shop.ShopTest" tests="2" skipped="2" failures="0" errors="0" timestamp="2027-01-01T23:02:53.626Z" hostname="runner" time="0.072">
  <properties/>
  <testcase name="legacy()" classname="shop.ShopTest" time="0.0">
    <skipped/>
  </testcase>
  <testcase name="older()" classname="shop.ShopTest" time="0.0">
    <skipped/>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
