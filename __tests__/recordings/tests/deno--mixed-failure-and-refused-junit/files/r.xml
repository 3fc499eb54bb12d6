<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="deno test" tests="6" failures="3" errors="0" time="0.080">
    <testsuite name="./failing.test.js" tests="6" disabled="0" errors="0" failures="3">
        <testcase name="adds" classname="./failing.test.js" time="0.000" line="4" col="6">
        </testcase>
        <testcase name="rounds" classname="./failing.test.js" time="0.000" line="5" col="6">
        </testcase>
        <testcase name="cart" classname="./failing.test.js" time="0.019" line="6" col="6">
            <failure message="1 test step failed">1 test step failed.</failure>
        </testcase>
        <testcase name="saves" classname="./failing.test.js" time="0.017" line="12" col="6">
            <failure message="Uncaught Error: connect ECONNREFUSED 127.0.0.1:15432">Error: connect ECONNREFUSED 127.0.0.1:15432
    at _afterConnectImpl (ext:deno_node/net.ts:1:6347)
    at ext:deno_node/net.ts:1:5672
    at _runInAsyncContext (ext:deno_node/net.ts:1:3805)
    at TCPConnectWrap._afterConnect [as oncomplete] (ext:deno_node/net.ts:1:5642)</failure>
        </testcase>
        <testcase name="cart &gt; applies a discount" classname="./failing.test.js" time="0.016" line="7" col="9">
            <failure message="Uncaught AssertionError: Expected values to be strictly equal:

100 !== 190
">AssertionError: Expected values to be strictly equal:

100 !== 190

assert.strictEqual(100,190)})
       ^
    at file:///home/runner/work/app/app/failing.test.js:9:8
    at innerWrapped (ext:cli/40_test.js:300:11)
    at exitSanitizer (ext:cli/40_test.js:201:33)
    at Object.outerWrapped [as fn] (ext:cli/40_test.js:239:28)
    at TestContext.step (ext:cli/40_test.js:855:37)
    at file:///home/runner/work/app/app/failing.test.js:7:9</failure>
        </testcase>
        <testcase name="cart &gt; stores" classname="./failing.test.js" time="0.000" line="10" col="9">
        </testcase>
    </testsuite>
</testsuites>
