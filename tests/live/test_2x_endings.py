"""When a turn ends on 2.x, and what is then said of it."""

import asyncio
import contextlib
import os
import signal
import sqlite3
import threading

import pytest

from opencode_ext import RunError, new_message_id, replay
from opencode_ext.testing import Reply, ScriptedServer
from tests.conftest import QUICK
from tests.support import (
    bash,
    binary_of,
    call,
    make_repository,
    of_kind,
    read_to,
    rest_of,
    story,
    text_of,
    until,
    versions,
)
from tests.support.proxy import FaultProxy

pytestmark = pytest.mark.only_version(2, "1.x has nothing like it")


@pytest.mark.slow
@pytest.mark.long
async def test_a_crashed_turn_stays_lost_after_a_later_one(monkeypatch):
    monkeypatch.setattr("secrets.token_urlsafe", lambda size: "one-password-for-both")
    with (
        ScriptedServer(binary=binary_of(2)) as server,
        FaultProxy(server.base_url, server.password) as proxy,
    ):
        waiting = bash("touch begun; until [ -e go ]; do sleep 0.05; done")
        prompt, key = server.model.script("first", waiting), new_message_id()
        async with proxy.client(stream_options=QUICK) as oc:
            chat = await oc.conversation()
            async with chat.stream(prompt, message_id=key) as run:
                await until((server.directory / "begun").exists)
                os.kill(server._process._child.pid, signal.SIGKILL)
                (server.directory / "go").touch()
                await asyncio.to_thread(server._process.stop)
                await asyncio.to_thread(server._start)
                proxy.target = server.base_url
                assert (await rest_of(run))[-1].error.reason == "server_lost"
            assert (await chat.run(server.model.script("second", "back"))).text == "back"
            with pytest.raises(RunError, match="server_lost"):
                await chat.run(prompt, message_id=key)
            history = await chat.history()
    assert [event.error.reason for event in of_kind(history, "error")] == ["server_lost"]
    assert [event.result.text for event in of_kind(history, "result")] == ["back"]


@pytest.mark.parametrize("has_gap", [False, True], ids=["live", "across a gap"])
async def test_a_subagent_that_reports_twice(flaky, oc, proxy, script, model, tmp_path, has_gap):
    """The test posts the second report as opencode 2.3 does, when the subagent goes idle."""
    may_answer, may_finish, api = threading.Event(), threading.Event(), oc.api_v2.session
    child = call("subagent", description="d", prompt=script("early"), agent="general")
    child.tools[0].input["background"] = True
    prompt = script(child, "waiting", Reply(["first", may_answer]))
    async with flaky.stream(prompt, record=tmp_path / "run.jsonl") as run:
        while text_of(events := await read_to(run, "text")) != "first":
            pass
        [subagent] = await versions.children_of(oc, run.session_id)
        await api.prompt(subagent.id, text=script(Reply(["late", may_finish])))
        while (events := await read_to(run, "subagent"))[-1].event.kind != "text":
            pass
        may_answer.set()
        await until(lambda: versions.is_idle(oc, run.session_id))
        if has_gap:
            proxy.down()
        may_finish.set()
        await until(lambda: versions.is_idle(oc, subagent.id))
        if has_gap:
            proxy.up()
            await read_to(run, "reconnected")
        about = {"childID": subagent.id, "state": "completed"}
        await api.synthetic(run.session_id, text=script("last"), metadata=about)
        events = await rest_of(run)
    assert events[-1].result.text.endswith("first\n\nlast")
    assert list(replay(tmp_path / "run.jsonl"))[-1] == events[-1]


async def test_a_watched_turn_that_is_undone_in_a_gap(flaky, oc, proxy, script, tmp_path):
    chat, first, third = (
        await oc.conversation(directory=tmp_path),
        *(threading.Event() for _ in "ab"),
    )
    prompts = script(Reply(["one", first])), script("two"), script(Reply(["three", third]))
    async with (await flaky.conversation(chat.id)).watch() as watcher:
        async with chat.stream(prompts[0]) as run:
            events = await read_to(watcher, "text")
            proxy.down()
            first.set()
            undone = await run.result()
        await chat.undo(undone, files=False)
        await chat.run(prompts[1])
        async with chat.stream(prompts[2]) as run:
            await read_to(run, "text")
            proxy.up()
            events += await read_to(watcher, "reconnected")
            third.set()
            await run.result()
        while events[-1].kind != "result" or not events[-1].result.text.endswith("three"):
            events += await read_to(watcher, "result")
    assert tuple(event.text for event in of_kind(events, "prompt")) == prompts
    assert [event.result.text for event in of_kind(events, "result")] == ["two", "three"]


async def test_a_watcher_of_a_command_that_runs_in_a_subagent(oc, script, model, tmp_path):
    (folder := tmp_path / ".opencode/command").mkdir(parents=True)
    (folder / "apart.md").write_text("---\nagent: general\nsubtask: true\n---\nDo $ARGUMENTS")
    model.script("", Reply("summed up", repeat=True))
    chat = await oc.conversation(directory=tmp_path)
    async with chat.watch() as watcher:
        async with chat.stream(script(bash("true"), bash("true"), "done"), command="apart") as run:
            events = await rest_of(run)
        watched = await read_to(watcher, "result")
    assert watched[-1].result.steps == events[-1].result.steps
    assert watched[-1].result.usage == events[-1].result.usage
    assert len(of_kind([each.event for each in of_kind(watched, "subagent")], "step_finish")) == 3
    assert story(watched) == story(events)


async def test_a_session_that_moves_is_followed(oc, script, tmp_path):
    (inner := make_repository(tmp_path) / "inner").mkdir()
    code = f"return await tools.opencode.session_move({{directory: {str(inner)!r}}})"
    steps = call("execute", code=code), call("write", filePath="new.txt", content="x"), "done"
    result = await oc.run(script(*steps), directory=tmp_path)
    assert [each.output for each in result.tool_calls if each.is_error] == []
    assert ((inner / "new.txt").exists(), result.changed_files) == (True, [str(inner / "new.txt")])


@pytest.mark.slow
@pytest.mark.long
async def test_a_call_whose_result_the_server_fails_to_store():
    with ScriptedServer(binary=binary_of(2)) as server:
        waiting = bash("touch begun; until [ -e go ]; do sleep 0.05; done")
        prompt = server.model.script("first", waiting, "done")
        async with server.async_client() as oc, oc.stream(prompt) as run:
            await until((server.directory / "begun").exists)
            [path] = server._home.rglob("opencode*.db")
            with contextlib.closing(sqlite3.connect(path)) as database:
                database.execute("BEGIN EXCLUSIVE")
                (server.directory / "go").touch()
                await asyncio.sleep(7)  # The server gives up after 5 s, and shows no sign of it.
            events = await rest_of(run)
    [result] = of_kind(events, "tool_result")
    assert (result.is_error, events[-1].result.tool_calls) == (True, [result])


@pytest.mark.parametrize("succeeds", [False, True], ids=["that fails", "that succeeds"])
async def test_a_command_that_begins_no_turn(flaky, oc, proxy, model, succeeds):
    chat = await flaky.conversation()
    if succeeds:
        proxy.on("POST", "/command", (204, None))
    with pytest.raises(RunError, match=r"invalid_request: .* begins no turn"):
        await chat.run("clear", command="goal")
    assert (model.requests, proxy.count("POST", "/command")) == ([], 1)
    assert await oc.api_v2.session.inbox.list(chat.id) == []
