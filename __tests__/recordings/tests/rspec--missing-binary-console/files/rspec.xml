<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="rspec" tests="3" skipped="0" failures="1" errors="0" time="0.007800" timestamp="2027-01-01T23:02:28+00:00" hostname="runner">
<testcase classname="spec.shop_spec" name="Shop total1" file="./spec/shop_spec.rb" time="0.000420"></testcase>
<testcase classname="spec.shop_spec" name="Shop total2" file="./spec/shop_spec.rb" time="0.000054"></testcase>
<testcase classname="spec.shop_spec" name="Shop converts" file="./spec/shop_spec.rb" time="0.001491"><failure message="No such file or directory - pdftotext-x" type="Errno::ENOENT">Failure/Error: IO.popen([&quot;pdftotext-x&quot;])

Errno::ENOENT:
  No such file or directory - pdftotext-x
./spec/shop_spec.rb:10:in `popen&apos;
./spec/shop_spec.rb:10:in `block (2 levels) in &lt;top (required)&gt;&apos;</failure></testcase>
</testsuite>
