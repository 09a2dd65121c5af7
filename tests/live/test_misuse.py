"""Calls that are wrong, or come at the wrong time, say so."""

import asyncio
import threading

import httpx
import pytest

from opencode_api import AsyncClient
from opencode_ext import (
    APIConnectionError,
    APIError,
    AsyncOpencode,
    AuthenticationError,
    ConflictError,
    GlobalEventStream,
    RunError,
    event_from_dict,
)
from opencode_ext.testing import Reply, ScriptedServer
from tests.support import bash, make_repository, read_to, unused_url

both_versions = pytest.mark.both_versions


async def test_arguments_of_the_wrong_type(oc, script):
    chat = await oc.conversation()
    with pytest.raises(TypeError, match="request_id must be str"):
        await chat.answer(1, "once")
    with pytest.raises(TypeError, match="a turn is a RunResult or its prompt_id"):
        await chat.diff(1)
    with pytest.raises(TypeError, match="on_event must be a function"):
        oc.add_observer("print")
    with pytest.raises(TypeError, match="name must be str"):
        oc.worktree(None)
    with pytest.raises(ValueError, match="directory is empty"):
        await oc.api.session.list(directory="")
    async with chat.stream(script("done")) as run:
        with pytest.raises(TypeError, match="text must be str"):
            await run.send(b"more")
        with pytest.raises(ValueError, match="the message is empty"):
            await run.send(" ")
        await run.result()


def test_a_scripted_server_with_wrong_arguments():
    with pytest.raises(ValueError, match="format must be one of chat"):
        ScriptedServer(format="gemini")
    with pytest.raises(TypeError, match=r"write plugins=\[path\]"):
        ScriptedServer(plugins="plugin.js")


def test_an_event_that_is_nested_without_end():
    data = {"kind": "compacted"}
    for _ in range(100):
        data = {"kind": "subagent", "event": data}
    with pytest.raises(ValueError, match="nested too deeply"):
        event_from_dict(data)


async def test_a_refused_run_takes_no_more(oc, script):
    async with oc.stream(script(bash("echo ask"), "done")) as other:
        ask = (await read_to(other, "permission_asked"))[-1]
        async with oc.stream("hi", agent="nope") as run:
            assert not await run.send("more")
            await run.reply_permission(ask, "once")
            await run.detach()
        assert await oc.pending_permissions(other.session_id) == [ask.request]


async def test_a_closed_client_starts_nothing(server):
    async with server.async_client() as oc:
        chat = await oc.conversation()
    await oc.aclose()
    for block in (chat.watch(), oc.serve_tools(len), oc.stream("hi")):
        with pytest.raises(RuntimeError, match="the client is closed"):
            await block.__aenter__()


@both_versions
async def test_a_turn_under_way_is_neither_undone_forked_nor_deleted(oc, server, script, tmp_path):
    chat = await oc.conversation(directory=make_repository(tmp_path))
    first = await chat.run(script("one"))
    async with (
        server.async_client() as other,
        other.stream(script(Reply(["so", threading.Event()])), session_id=chat.id) as run,
    ):
        prompt_id = (await read_to(run, "text"))[0].message_id
        with pytest.raises(ConflictError, match="is busy"):
            await chat.undo(first)
        with pytest.raises(ConflictError, match="has not ended yet"):
            await chat.fork(prompt_id)
        assert not await oc.delete_session_if_idle(chat.id)
        assert (await oc.conversation(chat.id, permissions={"bash": "deny"})).id == chat.id


async def test_a_gateway_may_keep_some_routes_back(flaky, proxy, script):
    for route in ("/global/health", "/agent"):
        proxy.on("GET", route, (403, {"message": "not passed on"}), times=9)
    assert (await flaky.run(script("done"))).text == "done"


@pytest.mark.only_version(2, "its web page needs no password")
async def test_a_wrong_password_is_not_a_wrong_server(server):
    async with AsyncOpencode(server.base_url, password="not-the-password") as oc:
        with pytest.raises(AuthenticationError):
            await oc.health()


async def test_a_directory_that_stays_broken_says_what_to_do(flaky, proxy, tmp_path):
    await flaky.api.pty.create(command="cat", directory=tmp_path)  # A reload would close it.
    proxy.on("GET", "/agent", (499, None), times=9)
    with pytest.raises(APIError, match=r"cut off; call instance\.dispose"):
        await flaky.run("hi", directory=tmp_path)
    assert proxy.count("POST", "/instance/dispose") == 0
    await flaky.api.instance.dispose(directory=tmp_path)


async def test_a_stream_with_nobody_there_fails_at_once():
    async with httpx.AsyncClient() as http:
        for own in (None, http):
            async with (
                AsyncClient(unused_url(), http_client=own) as api,
                GlobalEventStream(api) as stream,
            ):
                with pytest.raises(APIConnectionError, match="got no answer"):
                    await stream.subscribe().__aenter__()


@both_versions
async def test_a_watcher_that_is_locked_out_gets_the_error(flaky, proxy):
    async with (await flaky.conversation()).watch() as watcher:
        proxy.on("GET", "/event", (401, {"message": "no more"}))
        proxy.cut()
        with pytest.raises(AuthenticationError):
            await anext(watcher)


async def test_a_watcher_that_is_locked_out_in_a_turn(flaky, oc, proxy, script):
    chat = await flaky.conversation()
    prompt = script(Reply(["so", threading.Event()]))
    async with chat.watch() as watcher, oc.stream(prompt, session_id=chat.id):
        await read_to(watcher, "text")
        proxy.on("GET", "/event", (401, {"message": "no more"}))
        proxy.cut()
        with pytest.raises(AuthenticationError):
            await anext(watcher)


async def test_a_handler_that_is_cancelled_rejects_its_ask(oc, script):
    async def decide(event):
        raise asyncio.CancelledError

    async def cancels_itself(event):
        asyncio.current_task().cancel()
        await asyncio.Future()

    for handler in (decide, cancels_itself):
        result = await oc.run(script(bash("echo ask"), "done"), on_permission=handler)
        assert [ask.permission for ask in result.denied] == ["bash"]


def test_closing_cancels_what_a_handler_has_left_running(server, script):
    left = []

    async def observe(event):
        left.append(asyncio.create_task(asyncio.Event().wait()))

    with server.client(on_event=observe) as oc:
        oc.run(script("done"))
    assert left
    assert all(task.cancelled() for task in left)


async def test_a_fault_of_our_own_ends_the_run(oc, script, monkeypatch, caplog):
    async def broken(*arguments, **options):
        raise KeyError("a bug")

    monkeypatch.setattr(type(oc.api.session), "prompt_async", broken)
    with pytest.raises(RunError, match=r"unknown: .*a bug"):
        await oc.run(script("never"))
    assert "failed unexpectedly" in caplog.text
