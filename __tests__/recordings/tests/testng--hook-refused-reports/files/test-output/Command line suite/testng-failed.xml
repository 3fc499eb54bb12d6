<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE suite SYSTEM "http://testng.org/testng-1.0.dtd">
<suite name="Failed suite [Command line suite]">
  <test name="Command line test(failed)">
    <classes>
      <class name="B">
        <methods>
          <include name="one"/>
          <include name="db"/>
        </methods>
      </class> <!-- B -->
    </classes>
  </test> <!-- Command line test(failed) -->
</suite> <!-- Failed suite [Command line suite] -->
