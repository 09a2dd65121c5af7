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
from ..._files.place import data_folder
from ..._host.launcher import ServerProcess, find_binary
from ..._host.options import LaunchOptions
from ..._host.programs import find_program
from ..._host.releases import cache_folder, cached
from ...testing import ScriptedServer
from ..launching import announce_install
from ..statuses import Status
from ..streams import answer
from . import trials


def doctor(options: argparse.Namespace) -> Status:
    with Opencode() as unconnected:

        def show(name: str, text: object) -> None:
            answer(unconnected.redact(f"{name:<18}{text}"))

        show("opencode-ext", __version__)
        show("Python", f"{platform.python_version()} at {sys.executable}")
        show("system", platform.platform())
        for name in ("git", "npm", "rg", "bwrap"):
            show(name, _described(find_program(name, os.environ)))
        show("data", data_folder())
        show("cache", cache_folder())
        show("opencode", _described(binary := _binary(options.server_version)))
        answer("")
        outcomes = []
        for name, outcome in _outcomes(binary):
            show(name, outcome)
            outcomes.append(outcome)
    return Status.FAILURE if any(each.startswith("FAILED") for each in outcomes) else Status.SUCCESS


def _binary(version: str | None) -> str:
    if not version:
        return find_binary(None, os.environ)
    announce_install(version)
    server = ServerProcess(wanted := LaunchOptions(version=version))
    try:
        server.install()
    finally:
        server.stop()
    return str(cached(str(wanted.version), os.environ))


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


def _described(program: str | None) -> str:
    if not program:
        return "not found"
    try:
        done = subprocess.run(
            [program, "--version"], capture_output=True, timeout=20, cwd=os.path.dirname(program)
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return f"{program} does not run: {error}"
    first_line = done.stdout.decode(errors="replace").strip().partition("\n")[0]
    return f"{first_line} at {program}"
