<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="rspec" tests="4" skipped="0" failures="2" errors="0" time="0.019777" timestamp="2027-01-01T23:02:31+00:00" hostname="runner">
<testcase classname="spec.shop_spec" name="Shop total1" file="./spec/shop_spec.rb" time="0.000241"></testcase>
<testcase classname="spec.shop_spec" name="Shop total2" file="./spec/shop_spec.rb" time="0.000040"></testcase>
<testcase classname="spec.shop_spec" name="Shop discount" file="./spec/shop_spec.rb" time="0.010730"><failure message="
expected: 190
     got: 100

(compared using ==)
" type="RSpec::Expectations::ExpectationNotMetError">Failure/Error: expect(100).to eq(190)

  expected: 190
       got: 100

  (compared using ==)
./spec/shop_spec.rb:10:in `block (2 levels) in &lt;top (required)&gt;&apos;</failure></testcase>
<testcase classname="spec.shop_spec" name="Shop saves order" file="./spec/shop_spec.rb" time="0.000255"><failure message="could not save the order" type="RuntimeError">Failure/Error: begin; TCPSocket.new(&quot;127.0.0.1&quot;, 15432); rescue SystemCallError; raise &quot;could not save the order&quot;; end

RuntimeError:
  could not save the order
./spec/shop_spec.rb:13:in `rescue in block (2 levels) in &lt;top (required)&gt;&apos;
./spec/shop_spec.rb:13:in `block (2 levels) in &lt;top (required)&gt;&apos;
------------------
--- Caused by: ---
Errno::ECONNREFUSED:
  Connection refused - connect(2) for &quot;127.0.0.1&quot; port 15432
  ./spec/shop_spec.rb:13:in `initialize&apos;</failure></testcase>
</testsuite>
