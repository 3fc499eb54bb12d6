<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="5" skipped="1" failures="0" errors="0" time="0.037" hostname="runner" timestamp="2027-01-01T23:07:02">
<testcase name="total1()" classname="shop.ShopTest" time="0.007">
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:shop.ShopTest]/[method:total1()]
display-name: total1()
]]></system-out>
</testcase>
<testcase name="total3()" classname="shop.ShopTest" time="0">
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:shop.ShopTest]/[method:total3()]
display-name: total3()
]]></system-out>
</testcase>
<testcase name="total2()" classname="shop.ShopTest" time="0">
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:shop.ShopTest]/[method:total2()]
display-name: total2()
]]></system-out>
</testcase>
<testcase name="legacy()" classname="shop.ShopTest" time="0">
<skipped><![CDATA[the importer is being removed]]></skipped>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:shop.ShopTest]/[method:legacy()]
display-name: legacy()
]]></system-out>
</testcase>
<testcase name="total4()" classname="shop.ShopTest" time="0">
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:shop.ShopTest]/[method:total4()]
display-name: total4()
]]></system-out>
</testcase>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]
display-name: JUnit Jupiter
]]></system-out>
</testsuite>
