<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="0" skipped="0" failures="0" errors="0" time="0.008" hostname="runner" timestamp="2027-01-01T23:06:57">
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]
display-name: JUnit Jupiter
]]></system-out>
</testsuite>
