<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="3" skipped="0" failures="0" errors="0" time="0.066" hostname="runner" timestamp="2027-01-01T23:06:58">
<testcase name="total1()" classname="shop.ShopTest" time="0.005">
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:shop.ShopTest]/[method:total1()]
display-name: total1()
]]></system-out>
</testcase>
<testcase name="logs()" classname="shop.ShopTest" time="0.015">
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:shop.ShopTest]/[method:logs()]
display-name: logs()
]]></system-out>
</testcase>
<testcase name="total2()" classname="shop.ShopTest" time="0.002">
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:shop.ShopTest]/[method:total2()]
display-name: total2()
]]></system-out>
</testcase>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]
display-name: JUnit Jupiter
]]></system-out>
</testsuite>
