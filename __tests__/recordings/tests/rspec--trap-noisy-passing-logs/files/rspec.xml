<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="rspec" tests="3" skipped="0" failures="0" errors="0" time="0.003743" timestamp="2027-01-01T23:02:30+00:00" hostname="runner">
<testcase classname="spec.shop_spec" name="Shop total1" file="./spec/shop_spec.rb" time="0.000209"></testcase>
<testcase classname="spec.shop_spec" name="Shop total2" file="./spec/shop_spec.rb" time="0.001159"></testcase>
<testcase classname="spec.shop_spec" name="Shop logs" file="./spec/shop_spec.rb" time="0.000063"></testcase>
</testsuite>
