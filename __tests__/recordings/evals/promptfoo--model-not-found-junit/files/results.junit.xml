<?xml version="1.0" encoding="UTF-8"?>
<testsuites errors="1" failures="0" name="promptfoo" skipped="0" tests="1" time="0.039">
  <testsuite errors="1" failures="0" name="[openai:chat:gpt-4o-mini] prompt 1" skipped="0" tests="1" time="0.039" timestamp="2027-01-01T23:11:34.842Z">
    <testcase name="test 1: capital of France" time="0.039" classname="[openai:chat:gpt-4o-mini] prompt 1">
      <error message="Evaluation error" type="error">Reason: Evaluation error</error>
    </testcase>
  </testsuite>
</testsuites>
