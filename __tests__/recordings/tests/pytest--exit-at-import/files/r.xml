<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="1" failures="0" skipped="0" tests="1" time="0.012" timestamp="2027-01-02T09:15:19.801678+00:00"><testcase classname="pytest" name="internal" time="0.000"><error message="internal error">Traceback (most recent call last):
  File "/opt/python/lib/python3.12/site-packages/_pytest/main.py", line 330, in wrap_session
    session.exitstatus = doit(config, session) or 0
                         ^^^^^^^^^^^^^^^^^^^^^
  File "/opt/python/lib/python3.12/site-packages/_pytest/main.py", line 383, in _main
    config.hook.pytest_collection(session=session)
  File "/opt/python/lib/python3.12/site-packages/pluggy/_caller.py", line 197, in __call__
    return self._hookexec(
           ^^^^^^^^^^^^^^^
  File "/opt/python/lib/python3.12/site-packages/pluggy/_manager.py", line 183, in _hookexec
    return self._inner_hookexec(hook_name, methods, kwargs, firstresult)
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  File "/opt/python/lib/python3.12/site-packages/pluggy/_execution.py", line 195, in _multicall
    raise exception
  File "/opt/python/lib/python3.12/site-packages/pluggy/_execution.py", line 167, in _multicall
    teardown.throw(exception)
  File "/opt/python/lib/python3.12/site-packages/_pytest/logging.py", line 803, in pytest_collection
    return (yield)
            ^^^^^
  File "/opt/python/lib/python3.12/site-packages/pluggy/_execution.py", line 167, in _multicall
    teardown.throw(exception)
  File "/opt/python/lib/python3.12/site-packages/_pytest/warnings.py", line 99, in pytest_collection
    return (yield)
            ^^^^^
  File "/opt/python/lib/python3.12/site-packages/pluggy/_execution.py", line 167, in _multicall
    teardown.throw(exception)
  File "/opt/python/lib/python3.12/site-packages/_pytest/config/__init__.py", line 1445, in pytest_collection
    return (yield)
            ^^^^^
  File "/opt/python/lib/python3.12/site-packages/pluggy/_execution.py", line 147, in _multicall
    res = hook_impl.function(*args)
          ^^^^^^^^^^^^^^^^^^^^^^^^^
  File "/opt/python/lib/python3.12/site-packages/_pytest/main.py", line 394, in pytest_collection
    session.perform_collect()
  File "/opt/python/lib/python3.12/site-packages/_pytest/main.py", line 869, in perform_collect
    self.items.extend(self.genitems(node))
  File "/opt/python/lib/python3.12/site-packages/_pytest/main.py", line 1035, in genitems
    yield from self.genitems(subnode)
  File "/opt/python/lib/python3.12/site-packages/_pytest/main.py", line 1035, in genitems
    yield from self.genitems(subnode)
  File "/opt/python/lib/python3.12/site-packages/_pytest/main.py", line 1032, in genitems
    rep, duplicate = self._collect_one_node(node, handle_dupes)
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  File "/opt/python/lib/python3.12/site-packages/_pytest/main.py", line 895, in _collect_one_node
    rep = collect_one_node(node)
          ^^^^^^^^^^^^^^^^^^^^^^
  File "/opt/python/lib/python3.12/site-packages/_pytest/runner.py", line 589, in collect_one_node
    rep: CollectReport = ihook.pytest_make_collect_report(collector=collector)
                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  File "/opt/python/lib/python3.12/site-packages/pluggy/_caller.py", line 197, in __call__
    return self._hookexec(
           ^^^^^^^^^^^^^^^
  File "/opt/python/lib/python3.12/site-packages/pluggy/_manager.py", line 183, in _hookexec
    return self._inner_hookexec(hook_name, methods, kwargs, firstresult)
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  File "/opt/python/lib/python3.12/site-packages/pluggy/_execution.py", line 195, in _multicall
    raise exception
  File "/opt/python/lib/python3.12/site-packages/pluggy/_execution.py", line 167, in _multicall
    teardown.throw(exception)
  File "/opt/python/lib/python3.12/site-packages/_pytest/fixtures.py", line 1798, in pytest_make_collect_report
    result = yield
             ^^^^^
  File "/opt/python/lib/python3.12/site-packages/pluggy/_execution.py", line 167, in _multicall
    teardown.throw(exception)
  File "/opt/python/lib/python3.12/site-packages/_pytest/capture.py", line 880, in pytest_make_collect_report
    rep = yield
          ^^^^^
  File "/opt/python/lib/python3.12/site-packages/pluggy/_execution.py", line 147, in _multicall
    res = hook_impl.function(*args)
          ^^^^^^^^^^^^^^^^^^^^^^^^^
  File "/opt/python/lib/python3.12/site-packages/_pytest/runner.py", line 408, in pytest_make_collect_report
    call = CallInfo.from_call(
           ^^^^^^^^^^^^^^^^^^^
  File "/opt/python/lib/python3.12/site-packages/_pytest/runner.py", line 361, in from_call
    result: TResult | None = func()
                             ^^^^^^
  File "/opt/python/lib/python3.12/site-packages/_pytest/runner.py", line 406, in collect
    return list(collector.collect())
                ^^^^^^^^^^^^^^^^^^^
  File "/opt/python/lib/python3.12/site-packages/_pytest/python.py", line 564, in collect
    self._register_setup_module_fixture()
  File "/opt/python/lib/python3.12/site-packages/_pytest/python.py", line 577, in _register_setup_module_fixture
    self.obj, ("setUpModule", "setup_module")
    ^^^^^^^^
  File "/opt/python/lib/python3.12/site-packages/_pytest/python.py", line 290, in obj
    self._obj = obj = self._getobj()
                      ^^^^^^^^^^^^^^
  File "/opt/python/lib/python3.12/site-packages/_pytest/python.py", line 561, in _getobj
    return importtestmodule(self.path, self.config)
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  File "/opt/python/lib/python3.12/site-packages/_pytest/python.py", line 508, in importtestmodule
    mod = import_path(
          ^^^^^^^^^^^^
  File "/opt/python/lib/python3.12/site-packages/_pytest/pathlib.py", line 596, in import_path
    importlib.import_module(module_name)
  File "/opt/python/lib/python3.12/importlib/__init__.py", line 90, in import_module
    return _bootstrap._gcd_import(name[level:], package, level)
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  File "&lt;frozen importlib._bootstrap&gt;", line 1387, in _gcd_import
  File "&lt;frozen importlib._bootstrap&gt;", line 1360, in _find_and_load
  File "&lt;frozen importlib._bootstrap&gt;", line 1331, in _find_and_load_unlocked
  File "&lt;frozen importlib._bootstrap&gt;", line 935, in _load_unlocked
  File "/opt/python/lib/python3.12/site-packages/_pytest/assertion/rewrite.py", line 188, in exec_module
    exec(co, module.__dict__)
  File "/home/ci/app/tests/test_x.py", line 2, in &lt;module&gt;
    sys.exit(0)
SystemExit: 0</error></testcase></testsuite></testsuites>