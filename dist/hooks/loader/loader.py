"""Hands modules to the hook once they are imported. Until then the hook is not even read."""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from importlib.machinery import ModuleSpec
    from types import ModuleType
    from typing import Any

__tracebackhide__ = True

# Taken now, before a test can put its fakes there.
open_file, read_file, write_file, close_file = os.open, os.read, os.write, os.close
BINARY = getattr(os, "O_BINARY", 0)


def read(path: str) -> bytes:
    file = open_file(path, os.O_RDONLY | BINARY)
    try:
        return b"".join(iter(lambda: read_file(file, 65536), b""))
    finally:
        close_file(file)


class Finder:
    """Finds nothing itself. It lets the other finders load a module, and then calls the hook."""

    def __init__(self, folder: str, records: str, names: list[str]) -> None:
        self.folder = folder
        self.records = records
        self.names = names
        self.attach: Callable[[ModuleType], None] | None = None

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in self.names or self not in sys.meta_path:
            return None
        later = sys.meta_path[sys.meta_path.index(self) + 1 :]
        specs = (finder.find_spec(name, path, target) for finder in later if hasattr(finder, "find_spec"))
        spec = next(filter(None, specs), None)
        # A loader that serves several modules, such as a zip file's, is not ours to change.
        if spec and getattr(spec.loader, "name", None) == name:
            self.follow(spec.loader)
        return spec

    def follow(self, loader: Any) -> None:
        execute = loader.exec_module

        def exec_module(module: ModuleType) -> None:
            vars(loader).pop("exec_module", None)
            execute(module)
            self.imported(module)

        loader.exec_module = exec_module

    def imported(self, module: ModuleType) -> None:
        try:
            if module.__name__ == "tox":
                return keep_in_children(__import__("subprocess").Popen, os.path.join(self.folder, "site"))
            self.attach = self.attach or self.load_hook()
            self.attach(module)
        except Exception:
            pass

    def load_hook(self) -> Callable[[ModuleType], None]:
        from json import dumps, loads

        def write(record: dict[str, object]) -> None:
            try:
                file = open_file(self.records, os.O_WRONLY | os.O_APPEND | BINARY)
                try:
                    write_file(file, (dumps(record) + "\n").encode())
                finally:
                    close_file(file)
            except OSError:
                pass  # The step has ended, or the disk is full.

        options = loads(read(os.path.join(self.folder, "setup.json")))["options"]
        hook: dict[str, Any] = {"__name__": __name__, "__tracebackhide__": True}
        exec(compile(read(os.path.join(self.folder, "hook.py")), "<measured-gate>", "exec"), hook)
        return lambda module: hook["attach"](module, options, write)


def keep_in_children(popen: Any, site: str) -> None:
    """tox gives its commands a PYTHONPATH of their own, or none."""
    from functools import wraps

    start_process = popen.__init__

    @wraps(start_process)
    def __init__(self: Any, *args: Any, **kwargs: Any) -> None:
        try:
            env = os.environ if kwargs.get("env") is None else kwargs["env"]
            path = env.get("PYTHONPATH")
            if site not in (path or "") and len(args) < 11:
                kwargs["env"] = {**env, "PYTHONPATH": os.pathsep.join(filter(None, [site, path]))}
        except Exception:
            pass
        start_process(self, *args, **kwargs)

    popen.__init__ = __init__


def leave_coverage(path: str) -> None:
    """A .pth file may have started coverage.py before sitecustomize, which must not join its report."""
    coverage = sys.modules.get("coverage")
    current = coverage and coverage.Coverage.current()
    if current:
        for name in {path, os.path.realpath(path)}:
            current._collector.data.pop(name, None)


def start(folder: str) -> None:
    run, *names = read(os.path.join(folder, "setup.txt")).decode().split()
    names.append("tox")
    finder = Finder(folder, os.path.join(folder, run), names)
    sys.meta_path.insert(0, finder)
    for name in names:
        if name in sys.modules:
            finder.imported(sys.modules[name])
    close_file(open_file(finder.records + ".Python", os.O_WRONLY | os.O_CREAT, 0o600))
    leave_coverage(os.path.join(folder, "site", "sitecustomize.py"))
