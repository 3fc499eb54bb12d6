<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="rspec" tests="0" skipped="0" failures="0" errors="0" time="0.028682" timestamp="2027-01-01T23:02:33+00:00" hostname="runner">
</testsuite>
