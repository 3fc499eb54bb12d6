<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="rspec" tests="4" skipped="1" failures="0" errors="0" time="0.013607" timestamp="2027-01-01T23:02:27+00:00" hostname="runner">
<testcase classname="spec.shop_spec" name="Shop total1" file="./spec/shop_spec.rb" time="0.000512"></testcase>
<testcase classname="spec.shop_spec" name="Shop total2" file="./spec/shop_spec.rb" time="0.000058"></testcase>
<testcase classname="spec.shop_spec" name="Shop total3" file="./spec/shop_spec.rb" time="0.000030"></testcase>
<testcase classname="spec.shop_spec" name="Shop live summary" file="./spec/shop_spec.rb" time="0.000049"><skipped/></testcase>
</testsuite>
