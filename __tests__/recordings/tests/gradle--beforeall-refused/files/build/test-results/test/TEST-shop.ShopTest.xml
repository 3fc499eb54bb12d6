<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="shop.ShopTest" tests="2" skipped="0" failures="0" errors="0" timestamp="2027-01-01T23:03:32.656Z" hostname="runner" time="0.038">
  <properties/>
  <testcase name="total1()" classname="shop.ShopTest" time="0.021"/>
  <testcase name="total2()" classname="shop.ShopTest" time="0.001"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
