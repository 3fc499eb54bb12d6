<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="rspec" tests="4" skipped="0" failures="0" errors="0" time="0.015771" timestamp="2027-01-01T23:02:33+00:00" hostname="runner">
<testcase classname="spec.shop_spec" name="Shop total1" file="./spec/shop_spec.rb" time="0.000222"></testcase>
<testcase classname="spec.shop_spec" name="Shop total2" file="./spec/shop_spec.rb" time="0.000046"></testcase>
<testcase classname="spec.store_spec" name="Store reads" file="./spec/store_spec.rb" time="0.000032"></testcase>
<testcase classname="spec.store_spec" name="Store writes" file="./spec/store_spec.rb" time="0.000047"></testcase>
</testsuite>
