<?xml version="1.0" encoding="UTF-8"?>
<testsuites time="0.016">
<testsuite name="shop.bats" tests="2" failures="0" errors="0" skipped="0" time="0.016" timestamp="2027-01-02T02:56:35" hostname="ci">
    <testcase classname="shop.bats" name="ok case0" time="0.007" />
    <testcase classname="shop.bats" name="flaky case1" time="0.007" />
    <testcase classname="shop.bats" name="begin 2 flaky case1" time="0.009" />

</testsuite>
</testsuites>
