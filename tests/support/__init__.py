"""Helpers that many tests share."""

import asyncio
import base64
import collections
import contextlib
import inspect
import json
import os
import re
import secrets
import socket
import subprocess
import time
import uuid
from pathlib import Path

import aiohttp
import attrs
import psutil
import pytest

from opencode_api._runtime.record import UnknownVariant
from opencode_ext import Reject
from opencode_ext.testing import Reply, ToolCall
from tests.support.versions import is_idle as is_idle

ROOT = Path(__file__).parents[2]
CAPTURES = ROOT / "tests" / "captures"
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
STEP_COST = 0.00012
PATIENCE = 60
PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
)
SEEING = "scripted/org/seeing"
# `make test` takes a sample of what is slow, and the long checks set this to have it all.
IS_WHOLE = bool(os.environ.get("WHOLE"))


def read_capture(name):
    return [json.loads(line) for line in (CAPTURES / f"{name}.jsonl").read_bytes().splitlines()]


def snippets(page):
    return re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.01)
    return value


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while True:
            value = condition()
            if value := await value if inspect.isawaitable(value) else value:
                return value
            await asyncio.sleep(0.02)


async def read_to(run, kind):
    """Read events up to and including the first of this kind."""
    events = []
    async for event in run:
        events.append(event)
        if event.kind == kind:
            return events
    raise AssertionError(f"no {kind} among {events}")


async def rest_of(run):
    return [event async for event in run]


def of_kind(events, kind):
    return [event for event in events if event.kind == kind]


def text_of(events, kind="text"):
    return "".join(event.text for event in of_kind(events, kind))


def bash(command, text=""):
    return Reply(text, tools=[ToolCall("bash", {"command": command, "description": "run it"})])


def deny_forbidden(event):
    return Reject("No.") if "forbidden" in (event.command or "") else None


def task(prompt):
    return Reply(
        tools=[
            ToolCall("task", {"description": "sub", "prompt": prompt, "subagent_type": "general"})
        ]
    )


def question():
    options = [{"label": label, "description": label.lower()} for label in ("Red", "Blue")]
    asked = {"question": "Which colour?", "header": "Colour", "options": options}
    return Reply(tools=[ToolCall("question", {"questions": [asked]})])


def todos(*contents):
    items = [{"content": each, "status": "pending", "priority": "high"} for each in contents]
    return Reply(tools=[ToolCall("todowrite", {"todos": items})])


def unused_url():
    """Its port is below those that the system hands out, so no other test is given it meanwhile."""
    while True:
        port = 10_000 + secrets.randbelow(20_000)
        with socket.socket() as probe, contextlib.suppress(OSError):
            probe.bind(("127.0.0.1", port))
            return f"http://127.0.0.1:{port}"


def has_ended(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def call(name, /, **input):
    return Reply(tools=[ToolCall(name, input)])


def fresh(model, *replies):
    """Script the replies to a fresh prompt, and return that prompt."""
    return model.script(f"task-{uuid.uuid4().hex}", *replies)


def git(directory, *arguments, **options):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    command = ["git", "-C", directory, *identity, *arguments]
    return subprocess.run(command, check=True, capture_output=True, **options).stdout


def make_repository(directory):
    (directory / "a.txt").write_text("one\ntwo\n")
    git(directory, "init", "--quiet")
    git(directory, "add", ".")
    git(directory, "commit", "--quiet", "-m", f"Begin {directory}")
    return directory


def story(events):
    """What history and a watcher agree on: whole texts, and each session's events in order."""
    told = collections.defaultdict(list)
    for event in (each.event if each.kind == "subagent" else each for each in events):
        # On 2.x, reasoning can stay open while text flows, and a gap then delays it.
        own = told[event.session_id, event.kind == "thinking"]
        if event.kind in ("text", "thinking"):
            known = next((each for each in own if each[0] == event.part_id), None)
            own.append(known := [event.part_id, ""]) if known is None else None
            known[1] += event.text
        elif event.kind == "result":
            own.append(["result", event.result.text, event.result.finish, event.result.steps])
        elif event.kind == "error":
            own.append(["error", event.error.reason])
        elif event.kind in ("prompt", "tool_result", "step_start", "step_finish", "compacted"):
            own.append([event.kind, event.message_id, getattr(event, "text", None)])
    discarded = {
        id
        for event in (each.event if each.kind == "subagent" else each for each in events)
        for id in getattr(event, "discarded_part_ids", ())
    }
    # Parallel calls end in any order.
    return {
        id: [each for each in own if each[0] not in discarded and each[0] != "tool_result"]
        + sorted(each for each in own if each[0] == "tool_result")
        for id, own in told.items()
        if own
    }


def binary_of(major):
    """None for 1.x, which is found as a user's would be."""
    return os.environ["OPENCODE_2_BIN"] if major == 2 else None


def unknowns_in(value):
    """What a model holds that could not be read, at any depth."""
    if isinstance(value, UnknownVariant):
        return [value.raw]
    if attrs.has(type(value)):
        value = [getattr(value, field.name) for field in attrs.fields(type(value))]
    members = (
        value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    )
    return [each for member in members for each in unknowns_in(member)]


def behind_the_proxy(process):
    """Return the URL and the password of opencode itself, which only its host should know."""
    return process._listening.url, process._env["OPENCODE_PASSWORD"]


async def through_a_terminal(oc, major, line):
    """Type a line into a new terminal, and return what it shows up to its end."""
    api, shown = oc.api if major == 1 else oc.api_v2, ""
    pty = await api.pty.create(command="sh")
    ticket = (await (api.pty.connect_token if major == 1 else api.pty.connect.token)(pty.id)).ticket
    async with aiohttp.ClientSession() as http:
        async with http.ws_connect(url := api.pty.connect(pty.id, ticket=ticket)) as terminal:
            await terminal.send_str(f"{line}; echo the $((1))st end\n")
            while "the 1st end" not in shown:
                shown += str((await terminal.receive(timeout=PATIENCE)).data)
        with pytest.raises(aiohttp.WSServerHandshakeError, match="401"):  # It is good only once.
            await http.ws_connect(url)
    await api.pty.remove(pty.id)
    return shown
