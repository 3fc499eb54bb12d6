<testsuites id="" name="" tests="2" failures="0" skipped="1" errors="0" time="0.5904620000000002">
<testsuite name="a.spec.js" timestamp="2027-01-02T03:03:34.131Z" hostname="" tests="2" failures="0" skipped="1" time="0.003" errors="0">
<testcase name="a" classname="a.spec.js" time="0.002">
</testcase>
<testcase name="b" classname="a.spec.js">
<properties>
<property name="fixme" value="OPENAI_API_KEY is not set">
</property>
</properties>
<skipped>
</skipped>
</testcase>
</testsuite>
</testsuites>