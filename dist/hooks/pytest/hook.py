"""Notes what pytest's own reporter counted, once a session is over. It adds no plugin, option or output."""

from __future__ import annotations

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def skip_of(report: Any, root: str) -> dict[str, object]:
    file, _, name = report.nodeid.partition("::")
    _, _, message = report.longrepr
    line = report.location[1] if name else None
    return {
        "name": name,
        "file": os.path.join(root, file),
        "line": None if line is None else line + 1,
        "message": message[len("Skipped: ") :] if message.startswith("Skipped: ") else message,
    }


def record_of(config: Any) -> dict[str, object]:
    stats = config.pluginmanager.get_plugin("terminalreporter").stats
    root = str(config.rootpath)

    def reports(*outcomes: str) -> list[Any]:
        return [report for outcome in outcomes for report in stats.get(outcome, [])]

    def files(*outcomes: str) -> list[str]:
        return [os.path.join(root, file) for file in {report.nodeid.split("::")[0] for report in reports(*outcomes)}]

    return {
        "passed": len(reports("passed", "xfailed", "xpassed")),
        "passedFiles": files("passed", "xfailed", "xpassed"),
        "failedFiles": files("failed", "error"),
        "skips": [skip_of(report, root) for report in reports("skipped")],
    }


def attach(module: Any, options: object, write: Callable[[dict[str, object]], None]) -> None:
    get_config = module.get_config

    def finish(config: Any) -> None:
        try:
            # Under xdist the controller hears of every test.
            if not hasattr(config, "workerinput"):
                write(record_of(config))
        except Exception:
            pass

    def get_watched_config(*args: Any, **kwargs: Any) -> Any:
        config = get_config(*args, **kwargs)
        # A session that a test starts is that test's business.
        if "PYTEST_CURRENT_TEST" not in os.environ:
            config.add_cleanup(lambda: finish(config))
        return config

    module.get_config = get_watched_config
