"""What our plugin and our proxy add to a tool call and to a launch, on the real server."""

import contextlib
import importlib
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from opencode_ext import Opencode
from opencode_ext.testing import Reply, ScriptedServer, ToolCall

from .unmanaged import unmanaged

CALLS = 20


@contextlib.contextmanager
def _launched(directory: str, *, guarded: bool) -> Iterator[Opencode]:
    if guarded:
        with Opencode.launch(directory=directory) as oc:
            yield oc
        return
    with (
        unmanaged(directory) as (url, password),
        Opencode(url, password=password, directory=directory) as oc,
    ):
        yield oc


def _one_launch(guarded: bool) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as directory:
        Path(directory, "a.txt").write_text("one\n")
        if not guarded:  # A launch without the plugin would not import this.
            importlib.import_module("opencode_ext._host.host")
        began = time.perf_counter()
        with _launched(directory, guarded=guarded) as oc:
            oc.run("Answer")
            figures = {"launch": time.perf_counter() - began}
            for tool in ("read", "bash"):
                calls = oc.run(f"Use {tool}", permissions={"bash": "allow"}).tool_calls
                assert [each.is_error for each in calls] == [False] * CALLS
                spans = [(each.ended_at or 0) - (each.started_at or 0) for each in calls]
                figures[tool] = statistics.mean(sorted(spans)[CALLS // 4 : -CALLS // 4])
    return figures


def medians_on(binary: str, rounds: int) -> list[dict[str, float]]:
    """Returns the seconds without the plugin, and with it. Each launch has a fresh home."""
    samples: list[list[dict[str, float]]] = [[], []]
    with ScriptedServer(binary=binary) as server:
        for guarded in [False, True] * rounds:
            server.model.script("Answer", "done")
            for tool, key, text in (("read", "filePath", "a.txt"), ("bash", "command", "true")):
                # 1.x asks about a call that is repeated, so each differs.
                calls = (ToolCall(tool, {key: text, "limit": 9 + n}) for n in range(CALLS))
                server.model.script(f"Use {tool}", *(Reply(tools=[each]) for each in calls), "done")
            with tempfile.TemporaryDirectory() as home:
                env = server._process._env | {"HOME": home, "OPENCODE_BIN": binary}
                env["npm_config_registry"] = "http://127.0.0.1:1/"
                del env["npm_config_offline"]
                env["PYTHONPATH"] = os.pathsep.join(sys.path)
                command = [sys.executable, "-m", "benchmarks.plugin", json.dumps(guarded)]
                samples[guarded].append(json.loads(subprocess.check_output(command, env=env)))
    return [
        {key: statistics.median(each[key] for each in own) for key in own[0]} for own in samples
    ]


if __name__ == "__main__":
    print(json.dumps(_one_launch(json.loads(sys.argv[1]))))
