"""Launching: the real server behind a wrapper, and stand-ins for what it cannot be made to do."""

import asyncio
import json
import os
import re
import signal
import subprocess
import sys
import time
from types import SimpleNamespace

import pytest

from opencode_ext import (
    APIConnectionError,
    AsyncOpencode,
    LaunchError,
    Opencode,
    UnsupportedServerError,
)
from opencode_ext.testing import ScriptedServer
from tests.support import binary_of, call, until
from tests.support.binary import STUBBORN_CHILD
from tests.support.proxy import FaultProxy


async def test_two_real_servers_behind_a_wrapper(server, binary, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENCODE_SERVER_PASSWORD", "inherited")
    monkeypatch.setenv("OPENCODE_SERVER_USERNAME", "someone")
    wrapper = binary.does(
        f"child = subprocess.Popen([{server._process._binary!r}, *sys.argv[1:]])\n"
        "note(child.pid); child.wait()"
    )

    def arguments(name):
        env = {**server._environment(), "XDG_DATA_HOME": str(tmp_path / name)}
        del env["OPENCODE_SERVER_PASSWORD"], env["OPENCODE_SERVER_USERNAME"]
        return {"directory": tmp_path, "binary": wrapper, "env": env, "config": {"username": name}}

    blocking = asyncio.create_task(asyncio.to_thread(Opencode.launch, **arguments("two")))
    async with AsyncOpencode.launch(**arguments("one")) as one, one.events():
        with await blocking as two:
            assert await one.health() == two.health()
            assert two.api.config.get().username == "two"
            assert two.api.path.get().directory == str(tmp_path)
    assert len({one.base_url, two.base_url, "http://127.0.0.1:4096"}) == 3
    assert len(binary.pids()) == 4
    with Opencode(two.base_url) as late, pytest.raises(APIConnectionError):
        late.health()


def test_a_missing_binary_or_directory(monkeypatch, tmp_path):
    monkeypatch.delenv("OPENCODE_BIN", raising=False)
    with pytest.raises(LaunchError, match="opencode-ext install"):
        Opencode.launch(env={"PATH": str(tmp_path)})
    with pytest.raises(LaunchError, match="does not exist"):
        Opencode.launch(directory=tmp_path / "absent")
    (tmp_path / "opencode").touch(0o755)
    with pytest.raises(LaunchError, match="cannot be run"):
        Opencode.launch(env={"PATH": str(tmp_path)})


def test_what_the_server_prints_is_read_before_it_is_masked(binary):
    secrets = {"KEYCLOAK_HOST": "127.0.0.1", "A_TOKEN": "ServeError", "B_TOKEN": "opencode v2.2.5"}
    program = """
if len((here / "pids").read_text().split()) == 1:
    sys.exit("ServeError")
assert "--stdio" in sys.argv
listen()
time.sleep(600)
"""
    env = {**secrets, "VERSION": "opencode v2.2.5"}
    with Opencode.launch(binary=binary.does(program), env=env) as oc:
        assert oc.base_url.startswith("http://127.0.0.1:")


def test_a_binary_of_an_unknown_line_is_never_started(binary):
    with pytest.raises(UnsupportedServerError, match=r"opencode 3\.x"):
        Opencode.launch(binary=binary.does("listen()"), env={"VERSION": "opencode v3.0.0"})
    assert binary.pids() == []


def test_an_early_exit_shows_the_output_less_its_secrets(binary, caplog):
    caplog.set_level("DEBUG")
    program = """
print("bad config", os.environ["OPENCODE_CONFIG_CONTENT"], os.environ["MY_API_KEY"])
print(os.environ["OPENCODE_SERVER_PASSWORD"], "server password s3cret", flush=True)
sys.exit("it broke")
"""
    with pytest.raises(LaunchError) as caught:
        Opencode.launch(
            binary=binary.does(program),
            config={"a": {"apiKey": "sk-in-config"}},
            env={"MY_API_KEY": "sk-in-the-env"},
        )
    assert re.sub(r', "plugin": .*]', "", str(caught.value)).splitlines() == [
        "opencode exited with code 1 before it listened:",
        'bad config {"a": {"apiKey": "***"}} ***',
        "*** server password ***",
        "it broke",
    ]
    assert "sk-in" not in caplog.text


async def test_a_taken_port_is_tried_again_and_heavy_output_is_drained(binary):
    program = """
if len((here / "pids").read_text().split()) == 1:
    sys.exit("ServeError")
listen()
for pipe in (sys.stdout, sys.stderr):
    print("x" * 2**21, file=pipe, flush=True)
(here / "written").touch()
time.sleep(600)
"""
    oc = await AsyncOpencode.launch(binary=binary.does(program))
    await until(binary.path.with_name("written").exists)
    await oc.aclose()
    assert len(binary.pids()) == 2


@pytest.mark.slow
def test_a_slow_start_is_waited_for(binary, monkeypatch):
    """Starts of 20 s happen on loaded machines. This clock runs ten times too fast."""
    monkeypatch.setattr(
        "opencode_ext._host.launch.launcher.time",
        SimpleNamespace(monotonic=lambda: time.monotonic() * 10),
    )
    with Opencode.launch(binary=binary.does("time.sleep(2); listen(); time.sleep(600)")) as oc:
        assert oc.base_url.startswith("http://127.0.0.1:")


@pytest.mark.slow
def test_a_start_timeout_leaves_nothing(binary):
    with pytest.raises(LaunchError, match="not listening after start_timeout=2 s"):
        Opencode.launch(binary=binary.does(STUBBORN_CHILD + "time.sleep(600)"), start_timeout=2)


@pytest.mark.slow
async def test_cancellation_leaves_nothing(binary):
    launch = asyncio.ensure_future(
        AsyncOpencode.launch(binary=binary.does(STUBBORN_CHILD + "time.sleep(600)"))
    )
    await until(lambda: len(binary.pids()) == 2)
    launch.cancel()
    with pytest.raises(asyncio.CancelledError):
        await launch


@pytest.mark.parametrize(
    "ending", ["pass", f"os.kill(os.getpid(), {signal.SIGKILL.value})"], ids=["exit", "killed"]
)
@pytest.mark.slow
def test_the_interpreters_end_leaves_nothing(binary, ending):
    path = binary.does(STUBBORN_CHILD + "listen(); time.sleep(600)")
    program = f"import os, opencode_ext; oc = opencode_ext.Opencode.launch(); {ending}"
    done = subprocess.run(
        [sys.executable, "-c", program],
        env={**os.environ, "OPENCODE_BIN": str(path)},
        capture_output=True,
    )
    assert (done.stderr, len(binary.pids())) == (b"", 2)


@pytest.mark.slow
@pytest.mark.parametrize("major", [1, 2])
@pytest.mark.long
async def test_a_scripted_plugin_loads_and_tools_outlast_a_restart(major, tmp_path, monkeypatch):
    def ping() -> str:
        return "pong"

    mark, plugin = tmp_path / "loaded", tmp_path / "plugin.js"
    note = f"async () => (await Bun.write({json.dumps(str(mark))}, ''), undefined)"
    plugin.write_text(
        f"const note = {note}\n"
        f"export default {{ id: 'a', setup: note, server: async () => (await note()) ?? {{}} }}"
    )
    monkeypatch.setattr("secrets.token_urlsafe", lambda size: "one-password-for-both")
    with (
        ScriptedServer(binary=binary_of(major), plugins=[plugin]) as server,
        FaultProxy(server.base_url, server.password) as proxy,
    ):
        async with proxy.client() as oc, oc.serve_tools(ping):
            await asyncio.to_thread(server._process.stop)
            await asyncio.to_thread(server._start)
            proxy.target = server.base_url
            result = await oc.run(server.model.script("Ping", call("py_ping"), "done"))
    assert (result.tool_calls[0].output, mark.exists()) == ("pong", True)
