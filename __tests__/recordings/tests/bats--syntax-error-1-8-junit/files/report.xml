<?xml version="1.0" encoding="UTF-8"?>
<testsuites time="0.008">
<testsuite name="a.bats" tests="1" failures="0" errors="0" skipped="0" time="0.008" timestamp="2027-01-02T03:04:48" hostname="ci">
    <testcase classname="a.bats" name="fine" time="0.008" />

</testsuite>
<testsuite name="b.bats" tests="1" failures="1" errors="0" skipped="0" time="0" timestamp="2027-01-02T03:04:48" hostname="ci">
    <testcase classname="b.bats" name="" time="0">
        <failure type="failure">/home/ci/app/test/b.bats: line 1: syntax error near unexpected token `then&#39;</failure>
    </testcase>

</testsuite>
</testsuites>
