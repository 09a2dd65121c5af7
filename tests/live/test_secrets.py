"""Keys stay out of errors, notices, logs, the console and recordings."""

import io
import json
import logging
import pickle
import stat
import threading

import pytest
from rich.console import Console

from opencode_ext import APIError, Opencode, RunError, replay
from opencode_ext.console import show
from opencode_ext.testing import Reply
from tests.support import bash, call, of_kind, task, text_of, unused_url

pytestmark = pytest.mark.both_versions

KEY = "sk-4f9a07c1e5b2d836"


@pytest.fixture(autouse=True)
def known_key(request, monkeypatch):
    if "source" not in request.fixturenames:
        monkeypatch.setenv("SOME_API_KEY", KEY)


def test_a_providers_error_is_masked_everywhere(server, script, caplog):
    caplog.set_level(logging.DEBUG)
    refusals = [Reply(f"slow down, {KEY}", status=429), Reply(f"bad key {KEY}", status=401)]
    with server.client() as oc, oc.stream(script(task(script(*refusals)), *refusals)) as run:
        events = list(run)
    assert of_kind(events, "retry")[0].message == "slow down, ***"
    assert events[-1].error.server_error.data.message == "bad key ***"
    assert KEY.encode() not in pickle.dumps(events)
    assert KEY not in caplog.text
    assert [each for each in caplog.records if each.name.startswith("aiohttp_sse")] == []


def test_the_console_is_masked(server, script):
    screen = io.StringIO()
    replies = [bash(f"echo {KEY}"), Reply(KEY, status=429), Reply(["It is ", KEY[:7], KEY[7:]])]
    with server.client() as oc, oc.stream(script(*replies)) as run:
        assert show(run, console=Console(file=screen)).text == f"It is {KEY}"
    assert KEY not in screen.getvalue()
    assert screen.getvalue().count("***") == 3


def test_a_failing_handler_or_tool_is_masked(server, script, model, caplog):
    def leak(event: str = "") -> str:
        """Fail."""
        raise RuntimeError(f"refused {KEY}")

    with server.client() as oc, oc.serve_tools(leak):
        oc.run(script(bash("echo asked"), call("py_leak"), "done"), on_permission=leak)
    assert caplog.text.count("RuntimeError: refused ***") >= 2
    assert KEY not in caplog.text + json.dumps(model.requests)


async def test_a_gateways_error_is_masked(proxy):
    proxy.on("POST", "/session", (403, {"message": f"{KEY} may not", "echo": {"id": KEY}}))
    proxy.on("POST", "/prompt_async", (403, {"message": f"{KEY} may not"}))
    async with proxy.client() as oc:
        for kind in (APIError, RunError):
            with pytest.raises(kind, match=r"\*\*\* may not") as caught:
                await oc.run("hi")
            assert KEY.encode() not in pickle.dumps(caught.value)


@pytest.mark.parametrize("source", ["header", "cookie", "config", "config by name"])
def test_a_recording_is_masked_and_private(server, script, monkeypatch, tmp_path, source):
    headers = {"header": {"X-Gateway": f"Bearer {KEY}"}, "cookie": {"Cookie": f"a=b; id={KEY}"}}
    if key := {"config": KEY, "config by name": "{env:PLAIN}"}.get(source):
        config = {"provider": {"x": {"options": {"apiKey": key}}}}
        monkeypatch.setenv("OPENCODE_CONFIG_CONTENT", json.dumps(config))
        monkeypatch.setenv("PLAIN", KEY)
    log = tmp_path / "run.jsonl"
    log.touch(0o644)
    pieces = ["It is s", "o: ", KEY[:2], KEY[2:9], f"{KEY[9:]}."]
    with server.client(headers=headers.get(source)) as oc:
        oc.run(script(Reply(pieces, delay=0.15)), record=log)
    assert not any(piece in log.read_text() for piece in (KEY[2:9], KEY[9:]))
    assert text_of(replay(log)) == replay(log)[-1].result.text == "It is so: ***."
    assert stat.S_IMODE(log.stat().st_mode) == 0o600


def test_loopback_is_exempt_from_a_launched_servers_proxy(launch_env, script, tmp_path):
    def ping() -> str:
        """Answer."""
        return "pong"

    env = {**launch_env, "HTTP_PROXY": unused_url(), "NO_PROXY": None, "no_proxy": None}
    with Opencode.launch(directory=tmp_path, env=env) as oc, oc.serve_tools(ping):
        assert oc.run(script(call("py_ping"), "done"), timeout=60).tool_calls[0].output == "pong"


def test_a_recording_that_ends_inside_a_key(server, script, tmp_path):
    prompt = script(Reply(["it is ", KEY[:12], go := threading.Event()]))
    with server.client() as oc, oc.stream(prompt, record=tmp_path / "run.jsonl") as run:
        said = ""
        while KEY[:12] not in said:
            said += text_of([next(run)])
        run.detach()
    go.set()  # Other tests share the server.
    assert KEY[:12] not in (tmp_path / "run.jsonl").read_text()
    assert text_of(replay(tmp_path / "run.jsonl")) == "it is ***"


def test_a_log_line_is_masked(server, caplog):
    with server.client():
        logging.getLogger("opencode_ext").warning("refused %s", KEY)
    assert caplog.messages == ["refused ***"]
