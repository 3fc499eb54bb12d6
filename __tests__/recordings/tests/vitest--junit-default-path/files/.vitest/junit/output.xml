<?xml version="1.0" encoding="UTF-8" ?>
<testsuites name="vitest tests" tests="8" failures="2" errors="0" time="0.009270667">
    <testsuite name="ok.test.js" timestamp="2027-01-02T09:45:54.330Z" tests="2" failures="0" errors="0" skipped="0" time="0.001575119">
        <testcase classname="ok.test.js" name="a" time="0.000788756">
        </testcase>
        <testcase classname="ok.test.js" name="b" time="0.00011403">
        </testcase>
    </testsuite>
    <testsuite name="x.test.js" timestamp="2027-01-02T09:45:54.331Z" tests="6" failures="2" errors="0" skipped="2" time="0.007695548">
        <testcase classname="x.test.js" name="n 1" time="0.001080842">
        </testcase>
        <testcase classname="x.test.js" name="n 2" time="0.003611316">
            <failure message="expected 2 to be 1 // Object.is equality" type="AssertionError">
AssertionError: expected 2 to be 1 // Object.is equality

- Expected
+ Received

- 1
+ 2

 ❯ x.test.js:2:18
            </failure>
            <failure message="expected 4 to be 2 // Object.is equality" type="AssertionError">
AssertionError: expected 4 to be 2 // Object.is equality

- Expected
+ Received

- 2
+ 4

 ❯ x.test.js:2:43
            </failure>
        </testcase>
        <testcase classname="x.test.js" name="net" time="0.001424935">
            <failure message="connect ECONNREFUSED 127.0.0.1:5999" type="Error">
Error: connect ECONNREFUSED 127.0.0.1:5999
⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯
Serialized Error: { errno: -111, code: &apos;ECONNREFUSED&apos;, syscall: &apos;connect&apos;, address: &apos;127.0.0.1&apos;, port: 5999 }
            </failure>
        </testcase>
        <testcase classname="x.test.js" name="later" time="0">
            <skipped/>
        </testcase>
        <testcase classname="x.test.js" name="s" time="0">
            <skipped/>
        </testcase>
        <testcase classname="x.test.js" name="known" time="0.000240679">
        </testcase>
    </testsuite>
</testsuites>
