<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="rspec" tests="3" skipped="0" failures="1" errors="0" time="0.020718" timestamp="2027-01-01T23:02:30+00:00" hostname="runner">
<testcase classname="spec.shop_spec" name="Shop total1" file="./spec/shop_spec.rb" time="0.001480"></testcase>
<testcase classname="spec.shop_spec" name="Shop total2" file="./spec/shop_spec.rb" time="0.000056"></testcase>
<testcase classname="spec.shop_spec" name="Shop health" file="./spec/shop_spec.rb" time="0.017506"><failure message="
expected: 200
     got: 503

(compared using ==)
" type="RSpec::Expectations::ExpectationNotMetError">Failure/Error: puts &quot;upstream: Connection refused\nHTTP 503 Service Unavailable&quot;; expect(503).to eq(200)

  expected: 200
       got: 503

  (compared using ==)
./spec/shop_spec.rb:10:in `block (2 levels) in &lt;top (required)&gt;&apos;</failure></testcase>
</testsuite>
