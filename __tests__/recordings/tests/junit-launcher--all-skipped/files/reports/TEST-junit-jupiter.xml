<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="2" skipped="2" failures="0" errors="0" time="0.025" hostname="runner" timestamp="2027-01-01T23:06:45">
<testcase name="older()" classname="shop.ShopTest" time="0">
<skipped><![CDATA[the importer is being removed]]></skipped>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:shop.ShopTest]/[method:older()]
display-name: older()
]]></system-out>
</testcase>
<testcase name="legacy()" classname="shop.ShopTest" time="0">
<skipped><![CDATA[the importer is being removed]]></skipped>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:shop.ShopTest]/[method:legacy()]
display-name: legacy()
]]></system-out>
</testcase>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]
display-name: JUnit Jupiter
]]></system-out>
</testsuite>
