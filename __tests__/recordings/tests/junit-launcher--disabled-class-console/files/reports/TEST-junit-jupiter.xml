<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="4" skipped="2" failures="0" errors="0" time="0.036" hostname="runner" timestamp="2027-01-01T23:07:04">
<testcase name="reads()" classname="shop.StoreTest" time="0">
<skipped><![CDATA[parent was skipped: DATABASE_URL is not set]]></skipped>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:shop.StoreTest]/[method:reads()]
display-name: reads()
]]></system-out>
</testcase>
<testcase name="total1()" classname="shop.ShopTest" time="0.014">
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:shop.ShopTest]/[method:total1()]
display-name: total1()
]]></system-out>
</testcase>
<testcase name="total2()" classname="shop.ShopTest" time="0">
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:shop.ShopTest]/[method:total2()]
display-name: total2()
]]></system-out>
</testcase>
<testcase name="writes()" classname="shop.StoreTest" time="0">
<skipped><![CDATA[parent was skipped: DATABASE_URL is not set]]></skipped>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:shop.StoreTest]/[method:writes()]
display-name: writes()
]]></system-out>
</testcase>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]
display-name: JUnit Jupiter
]]></system-out>
</testsuite>
