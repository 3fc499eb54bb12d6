<testsuite name="cart.Cart" tests="8" errors="3" failures="1" skipped="1" time="0.001237" timestamp="2027-01-02T06:51:48.822088" hostname="vm"><testcase classname="cart.Cart" name="adds" status="passed" time="4.3e-05"><system-out>
<![CDATA[
@scenario.begin
  Scenario: adds
    Given a cart ... passed in 0.000s

@scenario.end
--------------------------------------------------------------------------------
]]>
</system-out></testcase><testcase classname="cart.Cart" name="rounds" status="failed" time="9e-05"><failure type="AssertionError" message="expected 3, got 2">
<![CDATA[
Failing step: Then the rounding is right ... failed in 0.000s
Location: features/cart.feature:7
ASSERT FAILED: expected 3, got 2]]>
</failure><system-out>
<![CDATA[
@scenario.begin
  Scenario: rounds
    Given a cart ... passed in 0.000s
    Then the rounding is right ... failed in 0.000s

@scenario.end
--------------------------------------------------------------------------------
]]>
</system-out></testcase><testcase classname="cart.Cart" name="reads" status="hook_error" time="0"><error type="ConnectionRefusedError" message="HOOK-ERROR in before_tag(tag=db): ConnectionRefusedError: [Errno 111] Connection refused">
<![CDATA[Traceback:
  File "/opt/python/lib/python3.13/site-packages/behave/runner.py", line 770, in run_hook
    self.hooks[hook_name](ctx, *args)
    ~~~~~~~~~~~~~~~~~~~~~^^^^^^^^^^^^
  File "features/environment.py", line 4, in before_tag
    def before_tag(c, t): socket.create_connection(('127.0.0.1', 5599))
                          ~~~~~~~~~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^
  File "/opt/python/lib/python3.13/socket.py", line 868, in create_connection
    raise exceptions[0]
  File "/opt/python/lib/python3.13/socket.py", line 853, in create_connection
    sock.connect(sa)
    ~~~~~~~~~~~~^^^^
]]>
</error><system-out>
<![CDATA[
@scenario.begin

  @db
  Scenario: reads
    Given a cart ... untested in 0.000s

@scenario.end
--------------------------------------------------------------------------------

Captured stdout:
HOOK-ERROR in before_tag(tag=db): ConnectionRefusedError: [Errno 111] Connection refused

]]>
</system-out></testcase><testcase classname="cart.Cart" name="unwritten" status="error" time="0"><error type="NoneType" message="None">
<![CDATA[
Failing step: Given nobody wrote this ... undefined in 0.000s
Location: features/cart.feature:14
None]]>
</error><system-out>
<![CDATA[
@scenario.begin
  Scenario: unwritten
    Given nobody wrote this ... undefined in 0.000s

@scenario.end
--------------------------------------------------------------------------------
]]>
</system-out></testcase><testcase classname="cart.Cart" name="waits" status="skipped" time="0.000112"><skipped /><system-out>
<![CDATA[
@scenario.begin
  Scenario: waits
    Given it is pending ... skipped in 0.000s

@scenario.end
--------------------------------------------------------------------------------
]]>
</system-out><system-err>
<![CDATA[
Captured stderr:
SKIP Scenario waits: OPENAI_API_KEY is not set

]]>
</system-err></testcase><testcase classname="cart.Cart" name="loads open -- @1.1 " status="passed" time="5.2e-05"><system-out>
<![CDATA[
@scenario.begin
  Scenario Outline: loads open -- @1.1 
    Given the store is open ... passed in 0.000s

@scenario.end
--------------------------------------------------------------------------------

Captured stdout:
opening

]]>
</system-out></testcase><testcase classname="cart.Cart" name="loads closed -- @1.2 " status="error" time="0.000889"><error type="ConnectionRefusedError" message="[Errno 111] Connection refused">
<![CDATA[
Failing step: Given the store is closed ... error in 0.001s
Location: features/cart.feature:20
Traceback (most recent call last):
  File "/opt/python/lib/python3.13/site-packages/behave/model.py", line 1991, in run
    match.run(runner.context)
    ~~~~~~~~~^^^^^^^^^^^^^^^^
  File "/opt/python/lib/python3.13/site-packages/behave/matchers.py", line 105, in run
    self.func(context, *args, **kwargs)
    ~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^^^^^^
  File "features/steps/s.py", line 12, in _
    if w == 'closed': socket.create_connection(('127.0.0.1', 5599))
                      ~~~~~~~~~~~~~~~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^
  File "/opt/python/lib/python3.13/socket.py", line 868, in create_connection
    raise exceptions[0]
  File "/opt/python/lib/python3.13/socket.py", line 853, in create_connection
    sock.connect(sa)
    ~~~~~~~~~~~~^^^^
ConnectionRefusedError: [Errno 111] Connection refused
]]>
</error><system-out>
<![CDATA[
@scenario.begin
  Scenario Outline: loads closed -- @1.2 
    Given the store is closed ... error in 0.001s

@scenario.end
--------------------------------------------------------------------------------

Captured stdout:
opening

]]>
</system-out></testcase><testcase classname="cart.Cart" name="wobbles" status="passed" time="5.1e-05"><system-out>
<![CDATA[
@scenario.begin
  Scenario: wobbles
    Given it fails once ... passed in 0.000s

@scenario.end
--------------------------------------------------------------------------------
]]>
</system-out></testcase></testsuite>