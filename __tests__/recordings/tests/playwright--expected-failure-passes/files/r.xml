<testsuites id="" name="" tests="3" failures="1" skipped="0" errors="0" time="0.4665249999999999">
<testsuite name="ok.spec.js" timestamp="2027-01-02T09:27:14.457Z" hostname="" tests="2" failures="0" skipped="0" time="0.001" errors="0">
<testcase name="a" classname="ok.spec.js" time="0.001">
</testcase>
<testcase name="b" classname="ok.spec.js" time="0">
</testcase>
</testsuite>
<testsuite name="x.spec.js" timestamp="2027-01-02T09:27:14.457Z" hostname="" tests="1" failures="1" skipped="0" time="0" errors="0">
<testcase name="p" classname="x.spec.js" time="0">
<properties>
<property name="fail" value="">
</property>
</properties>
<failure message="x.spec.js:1:47 p" type="FAILURE">
<![CDATA[  x.spec.js:1:47 › p ───────────────────────────────────────────────────────────────────────────────

    Expected to fail, but passed.
]]>
</failure>
</testcase>
</testsuite>
</testsuites>