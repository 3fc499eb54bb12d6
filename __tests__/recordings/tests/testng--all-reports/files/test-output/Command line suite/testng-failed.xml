<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE suite SYSTEM "http://testng.org/testng-1.0.dtd">
<suite name="Failed suite [Command line suite]">
  <test name="Command line test(failed)">
    <classes>
      <class name="A">
        <methods>
          <include name="loads"/>
          <include name="key"/>
          <include name="rounds"/>
        </methods>
      </class> <!-- A -->
    </classes>
  </test> <!-- Command line test(failed) -->
</suite> <!-- Failed suite [Command line suite] -->
