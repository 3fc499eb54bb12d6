<?xml version="1.0" encoding="UTF-8"?>
<testsuites errors="0" failures="0" name="promptfoo" skipped="0" tests="1" time="0.033">
  <testsuite errors="0" failures="0" name="[openai:chat:gpt-4o-mini] prompt 1" skipped="0" tests="1" time="0.033" timestamp="2027-01-01T23:11:53.689Z">
    <testcase name="test 1" time="0.033" classname="[openai:chat:gpt-4o-mini] prompt 1"></testcase>
  </testsuite>
</testsuites>
