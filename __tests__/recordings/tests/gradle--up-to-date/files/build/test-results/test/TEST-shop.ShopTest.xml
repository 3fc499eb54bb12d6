<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="shop.ShopTest" tests="5" skipped="1" failures="0" errors="0" timestamp="2027-01-01T23:04:18.010Z" hostname="runner" time="0.024">
  <properties/>
  <testcase name="legacy()" classname="shop.ShopTest" time="0.001">
    <skipped/>
  </testcase>
  <testcase name="total1()" classname="shop.ShopTest" time="0.011"/>
  <testcase name="total2()" classname="shop.ShopTest" time="0.001"/>
  <testcase name="total3()" classname="shop.ShopTest" time="0.0"/>
  <testcase name="total4()" classname="shop.ShopTest" time="0.0"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
