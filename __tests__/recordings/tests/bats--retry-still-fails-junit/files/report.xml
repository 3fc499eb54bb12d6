<?xml version="1.0" encoding="UTF-8"?>
<testsuites time="0.011">
<testsuite name="a.bats" tests="2" failures="1" errors="0" skipped="0" time="0.011" timestamp="2027-01-02T03:03:44" hostname="ci">
    <testcase classname="a.bats" name="fine" time="0.005" />
    <testcase classname="a.bats" name="bad" time="0.005" />
    <testcase classname="a.bats" name="begin 2 bad" time="0.005" />
    <testcase classname="a.bats" name="begin 2 bad" time="0.006">
        <failure type="failure">(in test file test/a.bats, line 6)
  `false&#39; failed</failure>
    </testcase>

</testsuite>
</testsuites>
