<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="rspec" tests="4" skipped="0" failures="2" errors="0" time="0.003674" timestamp="2027-01-01T23:02:29+00:00" hostname="runner">
<testcase classname="spec.shop_spec" name="Shop total1" file="./spec/shop_spec.rb" time="0.000255"></testcase>
<testcase classname="spec.shop_spec" name="Shop total2" file="./spec/shop_spec.rb" time="0.000050"></testcase>
<testcase classname="spec.store_spec" name="Store reads" file="./spec/store_spec.rb" time="0.000008"><failure message="Connection refused - connect(2) for &quot;127.0.0.1&quot; port 15432" type="Errno::ECONNREFUSED">Failure/Error: before(:all) { TCPSocket.new(&quot;127.0.0.1&quot;, 15432) }

Errno::ECONNREFUSED:
  Connection refused - connect(2) for &quot;127.0.0.1&quot; port 15432
./spec/store_spec.rb:3:in `initialize&apos;
./spec/store_spec.rb:3:in `new&apos;
./spec/store_spec.rb:3:in `block (2 levels) in &lt;top (required)&gt;&apos;</failure></testcase>
<testcase classname="spec.store_spec" name="Store writes" file="./spec/store_spec.rb" time="0.000002"><failure message="Connection refused - connect(2) for &quot;127.0.0.1&quot; port 15432" type="Errno::ECONNREFUSED">Failure/Error: before(:all) { TCPSocket.new(&quot;127.0.0.1&quot;, 15432) }

Errno::ECONNREFUSED:
  Connection refused - connect(2) for &quot;127.0.0.1&quot; port 15432
./spec/store_spec.rb:3:in `initialize&apos;
./spec/store_spec.rb:3:in `new&apos;
./spec/store_spec.rb:3:in `block (2 levels) in &lt;top (required)&gt;&apos;</failure></testcase>
</testsuite>
