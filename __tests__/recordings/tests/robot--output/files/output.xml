<?xml version="1.0" encoding="UTF-8"?>
<robot generator="Robot 7.5b2.dev1 (Python 3.13.16 on linux)" generated="2027-01-02T06:57:38.637712" rpa="false" schemaversion="5">
<suite id="s1" name="Tests" source="/home/ci/app/tests">
<suite id="s1-s1" name="Cart" source="/home/ci/app/tests/cart.robot">
<test id="s1-s1-t1" name="Adds" line="2">
<kw name="Should Be Equal" owner="BuiltIn">
<arg>1</arg>
<arg>1</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="PASS" start="2027-01-02T06:57:38.670556" elapsed="0.000254"/>
</kw>
<doc>Sums two items</doc>
<status status="PASS" start="2027-01-02T06:57:38.669391" elapsed="0.001517"/>
</test>
<test id="s1-s1-t2" name="Rounds" line="5">
<kw name="Should Be Equal" owner="BuiltIn">
<msg time="2027-01-02T06:57:38.671316" level="FAIL">2 != 3</msg>
<arg>2</arg>
<arg>3</arg>
<doc>Fails if the given objects are unequal.</doc>
<status status="FAIL" start="2027-01-02T06:57:38.671135" elapsed="0.000886">2 != 3</status>
</kw>
<status status="FAIL" start="2027-01-02T06:57:38.670980" elapsed="0.001348">2 != 3</status>
</test>
<test id="s1-s1-t3" name="Asks" line="7">
<kw name="Skip" owner="BuiltIn">
<msg time="2027-01-02T06:57:38.672638" level="SKIP">OPENAI_API_KEY is not set</msg>
<arg>OPENAI_API_KEY is not set</arg>
<doc>Stops the current test or task and sets its status to SKIP.</doc>
<status status="SKIP" start="2027-01-02T06:57:38.672499" elapsed="0.000184">OPENAI_API_KEY is not set</status>
</kw>
<status status="SKIP" start="2027-01-02T06:57:38.672390" elapsed="0.000355">OPENAI_API_KEY is not set</status>
</test>
<status status="FAIL" start="2027-01-02T06:57:38.668847" elapsed="0.004058"/>
</suite>
<suite id="s1-s2" name="Store" source="/home/ci/app/tests/store.robot">
<kw name="Evaluate" owner="BuiltIn" type="SETUP">
<msg time="2027-01-02T06:57:38.674946" level="FAIL">Evaluating expression "socket.create_connection(('127.0.0.1', 5599))" failed: ConnectionRefusedError: [Errno 111] Connection refused</msg>
<arg>socket.create_connection(('127.0.0.1', 5599))</arg>
<doc>Evaluates the given expression in Python and returns the result.</doc>
<status status="FAIL" start="2027-01-02T06:57:38.673452" elapsed="0.001568">Evaluating expression "socket.create_connection(('127.0.0.1', 5599))" failed: ConnectionRefusedError: [Errno 111] Connection refused</status>
</kw>
<test id="s1-s2-t1" name="Reads" line="4">
<status status="FAIL" start="2027-01-02T06:57:38.675069" elapsed="0.000120">Parent suite setup failed:
Evaluating expression "socket.create_connection(('127.0.0.1', 5599))" failed: ConnectionRefusedError: [Errno 111] Connection refused</status>
</test>
<status status="FAIL" start="2027-01-02T06:57:38.673008" elapsed="0.002270">Suite setup failed:
Evaluating expression "socket.create_connection(('127.0.0.1', 5599))" failed: ConnectionRefusedError: [Errno 111] Connection refused</status>
</suite>
<suite id="s1-s3" name="Tidy" source="/home/ci/app/tests/tidy.robot">
<test id="s1-s3-t1" name="Writes" line="5">
<kw name="No Operation" owner="BuiltIn">
<doc>Does absolutely nothing.</doc>
<status status="PASS" start="2027-01-02T06:57:38.678053" elapsed="0.000115"/>
</kw>
<status status="PASS" start="2027-01-02T06:57:38.677928" elapsed="0.000288"/>
</test>
<kw name="Fail" owner="BuiltIn" type="TEARDOWN">
<msg time="2027-01-02T06:57:38.678476" level="FAIL">left rows behind</msg>
<arg>left rows behind</arg>
<doc>Fails the test or task with the given message and optionally alters its tags.</doc>
<status status="FAIL" start="2027-01-02T06:57:38.678339" elapsed="0.000169">left rows behind</status>
</kw>
<status status="FAIL" start="2027-01-02T06:57:38.675371" elapsed="0.003169">Suite teardown failed:
left rows behind</status>
</suite>
<status status="FAIL" start="2027-01-02T06:57:38.638225" elapsed="0.040455"/>
</suite>
<statistics>
<total>
<stat pass="1" fail="3" skip="1">All Tests</stat>
</total>
<tag>
</tag>
<suite>
<stat name="Tests" id="s1" pass="1" fail="3" skip="1">Tests</stat>
<stat name="Cart" id="s1-s1" pass="1" fail="1" skip="1">Tests.Cart</stat>
<stat name="Store" id="s1-s2" pass="0" fail="1" skip="0">Tests.Store</stat>
<stat name="Tidy" id="s1-s3" pass="0" fail="1" skip="0">Tests.Tidy</stat>
</suite>
</statistics>
<errors>
<msg time="2027-01-02T06:57:38.675922" level="ERROR">Error in file '/home/ci/app/tests/tidy.robot' on line 2: Importing library 'Gone' failed: ModuleNotFoundError: No module named 'Gone'
Traceback (most recent call last):
  None
PYTHONPATH:
  /home/ci/app
  /home/ci/rf/src
  /opt/python/lib/python313.zip
  /opt/python/lib/python3.13
  /opt/python/lib/python3.13/lib-dynload
  /opt/python/lib/python3.13/site-packages</msg>
</errors>
</robot>
