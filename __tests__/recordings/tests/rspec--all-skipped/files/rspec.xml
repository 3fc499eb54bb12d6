<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="rspec" tests="2" skipped="2" failures="0" errors="0" time="0.000960" timestamp="2027-01-01T23:02:27+00:00" hostname="runner">
<testcase classname="spec.shop_spec" name="Shop legacy" file="./spec/shop_spec.rb" time="0.000182"><skipped/></testcase>
<testcase classname="spec.shop_spec" name="Shop older" file="./spec/shop_spec.rb" time="0.000041"><skipped/></testcase>
</testsuite>
