<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="shop.ShopTest" tests="3" skipped="0" failures="0" errors="0" timestamp="2027-01-01T23:04:04.217Z" hostname="runner" time="0.049">
  <properties/>
  <testcase name="logs()" classname="shop.ShopTest" time="0.023"/>
  <testcase name="total1()" classname="shop.ShopTest" time="0.003"/>
  <testcase name="total2()" classname="shop.ShopTest" time="0.002"/>
  <system-out><![CDATA[FAIL: retrying after ECONNREFUSED 127.0.0.1:5432
sh: 1: convert: command not found
=== 2 failed, 1 passed in 0.12s ===
Tests run: 3, Failures: 1, Errors: 0, Skipped: 0
3 examples, 1 failure
Tests: 3, Assertions: 3, Failures: 1.
done
]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
