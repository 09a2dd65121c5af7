"""Printing the facts, and running each trial."""

import argparse
import contextlib
import os
import platform
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator

from ... import LaunchError, Opencode, Sandbox, __version__
from ..._files.place import cache_folder, data_folder, root_of
from ..._host.launch.binary import find_binary
from ..._util.programs import find_program
from ...testing import ScriptedServer
from ..installing import fetch
from ..statuses import Status
from ..stdio import answer
from . import trials

_NEEDED_FOR = {
    "git": "diffs, undo and worktrees need it",
    "rg": "the agent's grep and glob tools need ripgrep, and fail if opencode cannot download it",
    "bwrap": "the sandbox needs bubblewrap",
}


def doctor(options: argparse.Namespace) -> Status:
    with Opencode() as unconnected:

        def show(name: str, text: object) -> None:
            answer(unconnected.redact(f"{name:<18}{text}"))

        show("opencode-ext", __version__)
        show("Python", f"{platform.python_version()} at {sys.executable}")
        show("system", platform.platform())
        project = root_of(os.getcwd())
        found = {name: find_program(name, os.environ, outside=project) for name in _NEEDED_FOR}
        for name, program in found.items():
            show(name, _described(program) if program else f"not found; {_NEEDED_FOR[name]}")
        show("data", data_folder())
        show("cache", cache_folder())
        version = options.server_version
        binary = fetch(version) if version else find_binary(None, os.environ, outside=project)
        show("opencode", _described(binary))
        answer("")
        outcomes = []
        for name, outcome in _outcomes(binary):
            show(name, outcome)
            outcomes.append(outcome)
    return Status.FAILURE if any(each.startswith("FAILED") for each in outcomes) else Status.SUCCESS


def _outcomes(binary: str) -> Iterator[tuple[str, str]]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as data:
        os.environ["XDG_DATA_HOME"] = data  # The snapshots of the trials go there.
        with ScriptedServer(binary=binary) as server:
            for name, trial in trials.OF_ANY_SERVER.items():
                yield name, (outcome := _outcome(trial, server))
                if outcome.startswith("FAILED") and trial is trials.a_turn:
                    return  # The others would only fail for the same reason.
        with contextlib.ExitStack() as stack:
            try:
                server = stack.enter_context(ScriptedServer(binary=binary, sandbox=Sandbox()))
            except LaunchError as error:
                yield "the sandbox", f"not available: {error}"
            else:
                yield "the sandbox", _outcome(trials.the_sandbox, server)


def _outcome(trial: Callable[[ScriptedServer], None], server: ScriptedServer) -> str:
    began = time.monotonic()
    try:
        trial(server)
    except Exception as error:
        return f"FAILED: {error}".replace(server.password, "***")
    return f"ok ({time.monotonic() - began:.1f} s)"


def _described(program: str) -> str:
    try:
        done = subprocess.run(
            [program, "--version"], capture_output=True, timeout=20, cwd=os.path.dirname(program)
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return f"{program} does not run: {error}"
    first_line = done.stdout.decode(errors="replace").strip().partition("\n")[0]
    return f"{first_line} at {program}"
