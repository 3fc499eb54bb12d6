"""Starts the loader, then makes way for the sitecustomize that this one hides. Any Python may run it, even 2.7."""

import os
import sys

this = sys.modules.pop(__name__)
site = os.path.dirname(__file__)
sys.path[:] = [entry for entry in sys.path if entry != site]

try:
    folder = os.path.dirname(site)
    with open(os.path.join(folder, "loader.py"), "rb") as source:
        # Coverage tools pass over code whose name is in angle brackets.
        code = compile(source.read(), "<measured-gate>", "exec")
    loader = {"__name__": "measured_gate"}  # type: dict[str, object]
    exec(code, loader)
    loader["start"](folder)  # type: ignore[operator]
except Exception:
    pass

# Where there is none, Python expects the ImportError.
__import__(__name__)
