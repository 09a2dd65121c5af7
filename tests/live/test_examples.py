"""Each example, run as a user would run it."""

import os
import subprocess
import sys
import threading

import pytest

from opencode_ext.testing import Reply, ToolCall
from tests.support import ROOT, bash, question


@pytest.fixture
def example(server):
    def run(name, *arguments, code=0, **env):
        command = [
            sys.executable,
            "-Werror",
            ROOT / f"examples/{name}.py",
            server.base_url,
            *arguments,
        ]
        env = {**os.environ, "OPENCODE_SERVER_PASSWORD": server.password, **env}
        done = subprocess.run(
            command, env=env, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == code, done.stderr
        return done.stdout + done.stderr

    return run


def test_every_example_has_its_test():
    names = {path.stem for path in (ROOT / "examples").glob("*.py")} - {"temporal_fanout"}
    assert {f"test_{name}" for name in names} <= globals().keys()


def test_basic(example, model):
    model.script("Explain this project", bash("echo asked"), "It is empty.")
    assert example("basic") == "It is empty.\n$0.00024\n"


def test_auto_reply(example, model):
    model.script("Do the tests pass?", bash("echo asked"), question(), "They do.")
    assert example("auto_reply") == "They do. (1 denied)\n"


def test_gateway(example, model):
    model.script("Hello", "Hi.", "Hi.")
    model.script("And then?", Reply(status=401))
    assert example("gateway") == "support: Hi.\nbilling: Hi.\nsupport:  [provider]\n"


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


def test_demo(example):
    output = example("demo")
    for said in (
        "model is scripted",
        "Five, seven, five",
        "Allow edit",
        "✓ write haiku.txt",
        "not one word is lost",
        "400 tokens in, 40 out, $0.0005",
    ):
        assert said in output
    assert "pass MODEL=" in example("demo", code=1, DEMO_PROMPT="anything")
