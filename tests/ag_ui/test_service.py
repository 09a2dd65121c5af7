"""examples/tenants.py goes on through a deploy of its workers, and through one of its server."""

import contextlib
import json
import os
import signal
import subprocess
import sys

import httpx
import pytest

from tests.support import PATIENCE, ROOT, call, unused_url, wait_for
from tests.support.issues_server import serving_issues
from tests.support.serve import PASSWORD, serving

pytestmark = [pytest.mark.both_versions, pytest.mark.slow]

WHO = call("tenant_who_am-i")


@contextlib.contextmanager
def two_workers(server_url, folder, stop):
    def is_up(url):
        with contextlib.suppress(httpx.ConnectError):
            return httpx.post(f"{url}/chats", trust_env=False).status_code == 401

    def start(url):
        command = [sys.executable, ROOT / "examples/tenants.py", server_url, url.rpartition(":")[2]]
        env = {**os.environ, "OPENCODE_SERVER_PASSWORD": PASSWORD}
        return subprocess.Popen([*command, "tenants.json", "chats.db"], cwd=folder, env=env)

    workers = [*map(start, urls := [unused_url(), unused_url()])]
    try:
        wait_for(lambda: all(map(is_up, urls)))
        yield urls
    finally:
        for worker in workers:
            worker.send_signal(stop)
        for worker in workers:
            worker.wait(PATIENCE)


def post(url, tenant, **body):
    headers = {"authorization": f"Bearer token-of-{tenant}"}
    return httpx.post(url, json=body, headers=headers, timeout=PATIENCE, trust_env=False)


def say(url, tenant, text, approving=None):
    """Return the text and the tool results of one response, and the ID of its interrupt."""
    resume = [{"interruptId": approving, "status": "resolved", "payload": {"approved": True}}]
    body = {"messages": [{"id": text, "role": "user", "content": text}], "threadId": "t"}
    response = post(url, tenant, **body, runId="r", resume=resume if approving else None)
    events = [json.loads(line[6:]) for line in response.text.splitlines() if line[:6] == "data: "]
    assert events[-1]["type"] == "RUN_FINISHED", response.text
    said = [each["content"] for each in events if each["type"] == "TOOL_CALL_RESULT"]
    said.append("".join(e["delta"] for e in events if e["type"] == "TEXT_MESSAGE_CONTENT"))
    return said, next((each["id"] for each in events[-1]["outcome"].get("interrupts", ())), None)


@pytest.mark.long
def test_tenants(launch_env, script, model, tmp_path):
    def new_server(name):
        (folder := tmp_path / name).mkdir()
        return serving(launch_env | {"XDG_DATA_HOME": str(tmp_path / f"data of {name}")}, folder)

    with serving_issues() as mcp_url:
        tenants = [
            {"name": name, "token": f"token-of-{name}", "provider_key": f"the-key-of-{name}"}
            | {"mcp_url": mcp_url, "mcp_token": f"the-token-of-{name}"}
            for name in ("ann", "bob")
        ]
        (tmp_path / "tenants.json").write_text(json.dumps(tenants))
        prompts = {name: script(WHO, f"Hello, {name}.") for name in ("ann", "bob")}
        with new_server("first") as (_, server_url):
            with two_workers(server_url, tmp_path, signal.SIGINT) as urls:
                ids, asks = {}, {}
                for name, url in zip(prompts, urls, strict=True):
                    ids[name] = post(f"{url}/chats", name).json()["id"]
                    _, asks[name] = say(f"{url}/chats/{ids[name]}", name, prompts[name])
                assert post(f"{urls[0]}/chats/{ids['ann']}", "bob").status_code == 404
            with two_workers(server_url, tmp_path, signal.SIGTERM) as urls:
                for name, url in zip(prompts, reversed(urls), strict=True):
                    said, _ = say(f"{url}/chats/{ids[name]}", name, prompts[name], asks[name])
                    assert said == [f"{name} with Bearer ***", f"Hello, {name}."]

        with (
            new_server("second") as (_, server_url),
            two_workers(server_url, tmp_path, signal.SIGTERM) as (one, other),
        ):
            prompt = script(WHO, "Still you.")
            _, ask = say(f"{one}/chats/{ids['ann']}", "ann", prompt)
            said, _ = say(f"{other}/chats/{ids['ann']}", "ann", prompt, ask)
            assert said == ["ann with Bearer ***", "Still you."]
    assert "Hello, ann." in str(model.calls[-1].messages)
    keys = {(each.session_id, each.headers["authorization"]) for each in model.calls}
    assert keys == {(id, f"Bearer the-key-of-{name}") for name, id in ids.items()}
    assert b"the-key-of" not in (tmp_path / "chats.db").read_bytes()
