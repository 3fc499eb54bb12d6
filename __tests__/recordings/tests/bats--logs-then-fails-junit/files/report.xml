<?xml version="1.0" encoding="UTF-8"?>
<testsuites time="0.017">
<testsuite name="shop.bats" tests="3" failures="1" errors="0" skipped="0" time="0.017" timestamp="2027-01-01T23:02:47" hostname="runner">
    <testcase classname="shop.bats" name="adds" time="0.003" />
    <testcase classname="shop.bats" name="rounds" time="0.013" />
    <testcase classname="shop.bats" name="tax" time="0.001">
        <failure type="failure">(in test file test/shop.bats, line 9)
  `[ 7 -eq 8 ]&#39; failed
cache: connect: Connection refused</failure>
    </testcase>

</testsuite>
</testsuites>
