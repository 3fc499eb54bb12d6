<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="rspec" tests="3" skipped="0" failures="2" errors="0" time="0.030925" timestamp="2027-01-01T23:02:33+00:00" hostname="runner">
<testcase classname="spec.shop_spec" name="Shop total1" file="./spec/shop_spec.rb" time="0.000221"></testcase>
<testcase classname="spec.shop_spec" name="Shop rounds" file="./spec/shop_spec.rb" time="0.000110"><failure message="Expected example to fail since it is pending, but it passed." type="RSpec::Core::Pending::PendingExampleFixedError">Expected pending &apos;rounding is not done&apos; to fail. No error was raised.
./spec/shop_spec.rb:6</failure></testcase>
<testcase classname="spec.shop_spec" name="Shop sums" file="./spec/shop_spec.rb" time="0.026112"><failure message="RSpec::Expectations::MultipleExpectationsNotMetError" type="RSpec::Expectations::MultipleExpectationsNotMetError">
./spec/shop_spec.rb:10:in `block (2 levels) in &lt;top (required)&gt;&apos;</failure></testcase>
</testsuite>
