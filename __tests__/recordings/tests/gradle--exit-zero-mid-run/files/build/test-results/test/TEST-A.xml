<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="A" tests="2" skipped="1" failures="0" errors="0" timestamp="2027-01-02T07:24:07.906Z" hostname="ci" time="0.416">
  <properties/>
  <testcase name="a" classname="A" time="0.015"/>
  <testcase name="b" classname="A" time="0.377">
    <skipped/>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
