"""The Temporal example on the real dev server. Run by `make test-temporal`."""

import contextlib
import os
import subprocess
import sys
import threading

import pytest

from opencode_ext import final_text
from opencode_ext.testing import Reply, ScriptedServer
from tests.support import ROOT, unused_url, wait_for


@contextlib.contextmanager
def running(*command, **options):
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.fixture(scope="module")
def address():
    address = unused_url().removeprefix("http://")
    with running(
        "temporal", "server", "start-dev", "--headless", "--port", address.rpartition(":")[2]
    ):
        health = ["temporal", "operator", "cluster", "health", "--address", address]
        wait_for(lambda: subprocess.run(health, capture_output=True).returncode == 0)
        yield address


@pytest.fixture
def servers(monkeypatch):
    monkeypatch.setattr("secrets.token_urlsafe", lambda size: "one-password-for-both")
    with ScriptedServer() as one, ScriptedServer() as two:
        yield one, two


@pytest.fixture
def example(address, servers):
    env = {**os.environ, "OPENCODE_SERVER_PASSWORD": servers[0].password}
    command = [sys.executable, ROOT / "examples/temporal_fanout.py", address]
    return lambda *arguments: running(
        *command, *arguments, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )


def test_a_worker_killed_mid_turn_repeats_no_prompt(example, servers):
    go = threading.Event()
    prompts = [
        s.model.script(f"job {n}", Reply([f"answer {n} ", go, "whole"]))
        for n, s in enumerate(servers)
    ]
    with example("start", ",".join(server.base_url for server in servers), *prompts) as starter:
        with example("worker"):
            wait_for(lambda: all(server.model.requests for server in servers))
        with example("worker"):
            go.set()
            assert starter.communicate()[0] == "answer 0 whole\nanswer 1 whole\n"
    for prompt, server in zip(prompts, servers, strict=True):
        with server.client() as oc:
            [session] = oc.list_sessions()
            assert [final_text(m) for m in oc.list_messages(session.id)].count(prompt) == 1
        assert len(server.model.requests) == 1


def test_a_failed_turn_fails_the_workflow(example, servers):
    prompt = servers[0].model.script("job", Reply("wrong key", status=401))
    with example("worker"), example("start", servers[0].base_url, prompt) as starter:
        assert "401: wrong key" in starter.communicate()[0]
    assert (starter.returncode, len(servers[0].model.requests)) == (1, 1)


def test_cancelling_the_workflow_aborts_its_turns(example, servers, address):
    prompts = [s.model.script("job", Reply(["a", threading.Event()])) for s in servers]
    with example("worker"), example("start", ",".join(s.base_url for s in servers), *prompts):
        wait_for(lambda: all(server.model.requests for server in servers))
        cancel = ["workflow", "cancel", "--yes", "--query", "ExecutionStatus='Running'"]
        subprocess.run(["temporal", *cancel, "--address", address], check=True)
        for server in servers:
            with server.client() as oc:
                wait_for(lambda: not oc.api.session.status())
