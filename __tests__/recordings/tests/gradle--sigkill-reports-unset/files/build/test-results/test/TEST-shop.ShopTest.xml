<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="shop.ShopTest" tests="3" skipped="1" failures="0" errors="0" timestamp="2027-01-01T23:03:47.038Z" hostname="runner" time="0.067">
  <properties/>
  <testcase name="total1()" classname="shop.ShopTest" time="0.02"/>
  <testcase name="total2()" classname="shop.ShopTest" time="0.0"/>
  <testcase name="u1()" classname="shop.ShopTest" time="0.029">
    <skipped/>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
