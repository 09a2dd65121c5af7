"""Each example, run as a user would run it."""

import contextlib
import json
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from opencode_ext.testing import Reply, ToolCall
from tests.support import ROOT, bash, call, make_repository, unused_url, wait_for


@pytest.fixture
def example(server):
    def run(name, *arguments, code=0, cwd=None, input="", **env):
        command = [
            sys.executable,
            "-Werror",
            ROOT / f"examples/{name}.py",
            server.base_url,
            *arguments,
        ]
        env = {**os.environ, "OPENCODE_SERVER_PASSWORD": server.password, **env}
        done = subprocess.run(
            command, env=env, cwd=cwd, input=input, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == code, done.stderr
        return done.stdout + done.stderr

    return run


def test_every_example_has_its_test():
    tested_elsewhere = {"temporal_fanout", "fix_batch", "tenants"}
    names = {path.stem for path in (ROOT / "examples").glob("*.py")} - tested_elsewhere
    assert {f"test_{name}" for name in names} <= globals().keys()


def test_basic(example, model):
    model.script("Explain this project", bash("echo asked"), "It is empty.")
    assert example("basic") == "It is empty.\n$0.00024\n"


@pytest.mark.both_versions
def test_policy(example, model, tmp_path):
    (make_repository(tmp_path) / "4111 1111 1111 1111").touch()
    lock = call("write", filePath="a.lock", content="x")
    model.script("Tidy", bash("git status"), bash("rm a.txt"), lock, "Done.")
    said = example("policy", "Tidy up", cwd=tmp_path)
    assert said == "ran git status --short\ndenied rm a.txt\ndenied a.lock\nDone.\n"
    assert [(tmp_path / name).exists() for name in ("a.txt", "a.lock")] == [True, False]
    assert ("[card number]" in str(model.requests), "4111 1111" in str(model.requests)) == (
        True,
        False,
    )


def test_watchdogs(example, model):
    model.script("Upgrade", Reply([threading.Event()]))
    output = example("watchdogs", "0.5")
    assert all(
        said in output for said in ("aborted after 0 steps", "INFO connected to", "no progress")
    )


def test_sessions(example, model):
    model.script("", "Ship it.", "Two.", "Ship later.")
    *history, last = example("sessions").splitlines()
    assert history == [
        "user: Plan the release",
        "assistant: Ship it.",
        "user: A side job found: Two.",
        "user: Revise the plan",
        "assistant: Ship later.",
    ]
    assert last.endswith("deleted ours: True")


def test_ci_review(example, model):
    calls = [
        ToolCall("py_owner_of", {"path": "auth/a.py"}),
        ToolCall("StructuredOutput", {"approved": False, "findings": ["A leak."]}),
    ]
    model.script("Review the last commit", *(Reply(tools=[call]) for call in calls))
    assert example("ci_review", code=1) == "A leak.\n"
    assert model.requests[1]["messages"][-1]["content"] == "security"
    assert "bash" not in {tool["function"]["name"] for tool in model.requests[0]["tools"]}


@pytest.mark.long
def test_demo(example):
    output = example("demo")
    for said in (
        "model is scripted",
        "Five, seven, five",
        "Allow edit",
        "✓ write haiku.txt",
        "not one word is lost",
        "-to be written\n+the socket falls still",
        "haiku.txt holds 'to be written\\n' again",
        "400 tokens in, 40 out, $0.0005",
    ):
        assert said in output
    assert "pass MODEL=" in example("demo", code=1, DEMO_PROMPT="anything")


@pytest.mark.slow
@pytest.mark.long
def test_chat():
    url = unused_url()
    command = [sys.executable, ROOT / "examples/chat.py", url.rpartition(":")[2]]
    http = httpx.Client(base_url=url, trust_env=False, timeout=60)

    def is_up():
        with contextlib.suppress(httpx.ConnectError):
            return "<form" in http.get("/").text

    def until_event(kind):
        with http.stream("GET", "/events") as stream:
            events = []
            for line in filter(None, stream.iter_lines()):
                events.append(json.loads(line.removeprefix("data: ")))
                if events[-1]["kind"] == kind:
                    break
            return events

    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as chat,
        http,
        ThreadPoolExecutor() as pool,
    ):
        try:
            wait_for(is_up)
            assert http.post("/act", json={"say": "Hello"}).status_code == 403
            assert http.get("/events", params={"token": "é"}).status_code == 403
            http.params = {"token": chat.stdout.readline().decode().strip().partition("#")[2]}
            said = pool.submit(http.post, "/act", json={"say": "Hello"})
            assert until_event("text")[0]["text"] == "Hello"
            http.post("/act", json={"stop": True}).raise_for_status()
            assert "aborted" in said.result().text
            hello = until_event("error")[0]["message_id"]
            http.post("/act", json={"undo": hello}).raise_for_status()
            said = pool.submit(http.post, "/act", json={"say": "Please write"})
            ask = until_event("permission_asked")[-1]["request"]["id"]
            assert until_event("permission_asked")[-1]["request"]["id"] == ask  # After a reload.
            http.post("/act", json={"ask": ask, "answer": "once"}).raise_for_status()
            said.result().raise_for_status()
            first, *_, last = until_event("result")
            assert (first["text"], last["result"]["text"]) == ("Please write", "Done.")
            assert http.get("/", headers={"host": "evil.test"}).status_code == 400
        finally:
            chat.send_signal(signal.SIGINT)
