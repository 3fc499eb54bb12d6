<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="shop.ShopTest" tests="5" skipped="1" failures="0" errors="0" timestamp="2027-01-01T23:02:40.379Z" hostname="runner" time="0.102">
  <properties/>
  <testcase name="legacy()" classname="shop.ShopTest" time="0.014">
    <skipped/>
  </testcase>
  <testcase name="total1()" classname="shop.ShopTest" time="0.03"/>
  <testcase name="total2()" classname="shop.ShopTest" time="0.003"/>
  <testcase name="total3()" classname="shop.ShopTest" time="0.005"/>
  <testcase name="total4()" classname="shop.ShopTest" time="0.002"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
