"""A conversation's history, watchers, asks and abort."""

import asyncio
import random
import threading

import attrs
import pytest

from opencode_ext import READ_ONLY, NotFoundError, Reject, RunError
from opencode_ext._session.session import Session
from opencode_ext.testing import Reply
from tests.support import (
    IS_WHOLE,
    bash,
    call,
    is_idle,
    of_kind,
    question,
    read_to,
    rest_of,
    story,
    task,
    text_of,
    until,
    versions,
)

pytestmark = pytest.mark.both_versions

NEVER = threading.Event()


@pytest.fixture
async def chat(oc):
    return await oc.conversation(title="Named")  # 2.x would count the cost of making one.


async def read_turns(watcher, count):
    events = []
    while len(of_kind(events, "result") + of_kind(events, "error")) < count:
        events.append(await anext(watcher))
    return events


async def test_its_options_are_the_defaults_of_its_runs(oc, script, model, server):
    chat = await oc.conversation(agent="plain", permissions=READ_ONLY, max_steps=1, title="Named")
    assert chat.directory == str(server.directory)
    with pytest.raises(RunError, match="max_steps=1"):
        await chat.run(script(bash("true"), Reply([NEVER])))
    assert (await chat.run(script(bash("true"), "two"), max_steps=2)).tool_calls[0].is_error
    assert "Be plain." in str(model.requests[-1])
    again = await oc.conversation(chat.id)
    assert (await again.run(script(bash("true"), "done"))).tool_calls[0].is_error


async def test_bad_input_names_its_cause(oc, chat, script):
    with pytest.raises(NotFoundError, match="ses_absent"):
        await oc.conversation("ses_absent")
    with pytest.raises(RunError, match="no agent 'nope'"):
        await oc.conversation(agent="nope")
    with pytest.raises(TypeError, match="unknown option 'message_id'"):
        await oc.conversation(message_id="msg_1")
    with pytest.raises(ValueError, match="leave session_id out"):
        await chat.run("hi", session_id="ses_other")
    foreign = await oc.run(script("one"))
    for method in (chat.diff, chat.undo, chat.fork):
        with pytest.raises(RunError, match=f"has no turn {foreign.prompt_id}"):
            await method(foreign)


async def test_history_is_what_the_runs_gave(chat, script):
    full = attrs.evolve(bash("exit 3"), input_tokens=199_000)
    turns = [[task(script(bash("true"), "child")), "one"], [Reply(status=401)], [full, "three"]]
    lived = []
    for replies in turns:
        async with chat.stream(script(*replies)) as run:
            lived += await rest_of(run)
    history = await chat.history()
    assert story(history) == story(lived)
    assert of_kind(history, "result")[0] == of_kind(lived, "result")[0]


@pytest.mark.parametrize("seed", range(4 if IS_WHOLE else 2))
async def test_a_watcher_sees_the_history_whenever_it_joins_and_is_cut(
    oc, flaky, proxy, script, seed
):
    draw, chat = random.Random(seed), await oc.conversation()
    far = await flaky.conversation(chat.id)

    def slow(reply):
        return attrs.evolve(reply, text="a b c d", thinking="e f", delay=0.02)

    def replies():
        steps = [bash("true"), task(script(slow(Reply()))), Reply(disconnect=True)]
        steps.append(attrs.evolve(bash("true"), input_tokens=199_000))
        end = draw.choice([slow(Reply())] * 3 + [Reply(status=401)])
        return [*map(slow, draw.sample(steps, draw.randint(0, 2))), end]

    async def watch():
        async with far.watch(history=True) as watcher:
            return await read_turns(watcher, 3)

    watchers = []
    for _ in range(3):
        async with chat.stream(script(*replies())) as run:
            async for _ in run:
                if draw.random() < 0.1:
                    watchers.append(asyncio.create_task(watch()))
                if draw.random() < 0.08:
                    proxy.cut()
    seen = await asyncio.gather(*watchers, watch())
    history = story(await chat.history())
    for events in seen:
        assert story(events) == history


@pytest.mark.only_version(1, "2.x stores the end of a turn")
async def test_a_watcher_that_joins_as_a_turn_begins_gets_the_last_one(flaky, proxy, script):
    chat = await flaky.conversation()
    await chat.run(script("one"))
    async with chat.watch():
        proxy.on("GET", "/session/status", (200, {chat.id: {"type": "busy"}}), times=100)
        async with chat.watch(history=True) as late, asyncio.timeout(20):
            assert (await read_to(late, "result"))[-1].result.text == "one"


async def test_history_discards_what_a_failed_retry_has_abandoned(chat, script):
    cut_off = Reply("a b", thinking="c d", disconnect=True, delay=0.02)
    async with chat.stream(script(cut_off, Reply(status=401))) as run:
        lived = await rest_of(run)
    assert story(await chat.history()) == story(lived)


async def test_a_gap_from_a_subagent_into_the_next_turn_joins_no_turns(oc, flaky, proxy, script):
    chat, go = await flaky.conversation(), threading.Event()
    prompt = script(task(script(Reply(["at work", go]))), "first")
    async with chat.watch() as watcher, chat.stream(prompt) as run:
        for reader in (run, watcher):
            await read_to(reader, "subagent")
        proxy.down()
        go.set()
        await oc.run(script("second"), session_id=chat.id)
        proxy.up()
        assert (await run.result()).text == "first"
        results = of_kind(await read_turns(watcher, 2), "result")
    assert [each.result.text for each in results] == ["first", "second"]


async def test_a_watcher_begins_with_the_turn_under_way_and_its_open_text(chat, script):
    await chat.run(script("earlier"))
    go = threading.Event()
    async with chat.stream(prompt := script(Reply(["so far", go, " and on"]))) as run:
        await read_to(run, "text")
        async with chat.watch() as watcher:
            events = await read_to(watcher, "text")
            assert (events[0].text, text_of(events)) == (prompt, "so far")
            go.set()
            assert text_of(await read_to(watcher, "result")) == " and on"
            await run.result()
            more = threading.Event()
            async with chat.stream(script(Reply(["live", more]))) as run:
                assert text_of(await read_to(watcher, "text")) == "live"
                more.set()
                await run.result()


async def test_watchers_share_a_connection_and_never_answer(flaky, oc, proxy, script):
    chat = await flaky.conversation()
    async with chat.watch() as first, chat.watch() as second:
        await oc.prompt(chat.id, script(bash("echo ask"), question(), "done"))
        ask = (await read_to(first, "permission_asked"))[-1]
        assert await chat.pending() == [ask]
        with pytest.raises((TypeError, ValueError), match="a permission reply"):
            await chat.answer(ask.request.id, "yes")
        assert await chat.answer(ask.request.id, Reject("No."))
        assert not await chat.answer(ask.request.id, "once")
        ask = (await read_to(first, "question_asked"))[-1]
        assert await (await oc.conversation(chat.id)).answer(ask.request.id, [["Red"]])
        events = await read_to(second, "result")
    assert [each.rejected for each in of_kind(events, "answered")] == [True, False]
    assert proxy.count("GET", "/event") == 1


async def test_asks_of_a_subagent_in_another_directory(oc, script, tmp_path):
    chat, stranger = (
        await oc.conversation(directory=tmp_path),
        await oc.conversation(directory=tmp_path),
    )
    await oc.prompt(chat.id, script(task(script(bash("echo ask > a"), "child")), "done"))
    [ask] = await until(chat.pending)
    assert not await stranger.answer(ask.request.id, "once")
    assert await chat.answer(ask.request.id, "once")
    async with oc.attach(chat.id) as run:
        await run.result()
    assert ask.session_id != chat.id
    assert (tmp_path / "a").exists()


async def test_an_ask_that_cannot_be_listed_is_known_from_the_run(chat, script):
    async with chat.stream(script(call("glob", pattern="*"), "done")) as run:
        ask = (await read_to(run, "permission_asked"))[-1]
        assert await chat.pending() == [ask]
        assert await chat.answer(ask.request.id, Reject("No."))
        assert (await run.result()).denied == [ask.request]


async def test_abort_stops_another_clients_turn_and_our_queue(
    oc, chat, server, script, model, left_busy
):
    async with server.async_client() as other, chat.watch() as watcher:
        await other.prompt(chat.id, script(task(script(bash("echo ask")))))
        await read_to(watcher, "permission_asked")
        async with chat.stream("never posted") as queued:
            await chat.abort()
            assert not await left_busy()
            assert await versions.listed_permissions(oc) == []
            assert (await rest_of(queued))[-1].error.reason == "aborted"
        assert of_kind(await read_to(watcher, "error"), "answered")
    assert "never posted" not in str(model.requests)
    await chat.abort()


@pytest.mark.and_unguarded
async def test_abort_waits_for_a_python_tool(oc, chat, script):
    began, ended = asyncio.Event(), []

    async def slow() -> str:
        """Take a while to stop."""
        began.set()
        try:
            await asyncio.Future()
        finally:
            await asyncio.sleep(0.5)
            ended.append(True)

    async with oc.serve_tools(slow), chat.stream(script(call("py_slow"))):
        await began.wait()
        await chat.abort()
        assert ended


async def test_compact(chat, script, model):
    with pytest.raises(RunError, match="no history to compact"):
        await chat.compact()
    await chat.run(script("A long answer."))
    await chat.compact()
    await chat.run(script("next"))
    assert "Summary of" in str(model.requests[-1])
    assert len(of_kind(await chat.history(), "compacted")) == 1


async def test_delete_stops_the_turn_and_ends_the_watching(oc, chat, script):
    async with chat.watch() as watcher, chat.stream(script(Reply(["a", NEVER]))):
        await read_to(watcher, "text")
        await chat.delete()
        assert (await rest_of(watcher))[-1].kind == "error"
    assert await is_idle(oc, chat.id)
    with pytest.raises(NotFoundError):
        await chat.history()


async def test_a_fork_has_the_history_agent_and_rules(oc, server, script, model):
    chat = await oc.conversation(max_steps=2)
    first = await chat.run(script("one"))
    await chat.run(script("two"), agent="plain", permissions={"bash": "deny"})
    fork = await chat.fork(after=first)
    assert [each.result.text for each in of_kind(await fork.history(), "result")] == ["one"]
    assert len(of_kind(await (await chat.fork()).history(), "result")) == 2
    rules = {each.id: each.permission for each in await oc.list_sessions()}
    assert rules[fork.id] == rules[chat.id]
    assert (await fork.run(script(bash("true"), "done"))).tool_calls[0].is_error
    assert "Be plain." in str(model.requests[-1])
    with pytest.raises(RunError, match="max_steps=2"):
        await fork.run(script(bash("true"), bash("false"), Reply([NEVER])))


async def test_a_fork_in_mid_turn_leaves_that_turn_out(chat, script):
    await chat.run(script("one"))
    async with chat.stream(script(Reply(["a", NEVER]))) as run:
        await read_to(run, "text")
        assert (await chat.history())[-1].kind not in ("result", "error")
        assert (await (await chat.fork()).history())[-1].result.text == "one"


def test_the_sync_conversation(sync_oc, script):
    chat = sync_oc.conversation(on_permission=lambda event: "once")
    with chat.watch() as watcher:
        first = chat.run(script(bash("echo ask"), "one"))
        assert next(each for each in watcher if each.kind == "result").result.text == "one"
    with chat.stream(script(question(), "two"), on_permission=None) as run:
        ask = next(each for each in run if each.kind == "question_asked")
        assert chat.pending() == [ask]
        assert run.send("And more")
        assert chat.answer(ask.request.id, [["Red"]])
        assert run.result().text == "two"
    assert [each.text for each in of_kind(chat.history(), "prompt")][-1] == "And more"
    fork = chat.fork(first.prompt_id)
    for method in (chat.diff, chat.undo):
        with pytest.raises(RunError, match="only in a git repository"):
            method(first)
    fork.compact()
    fork.abort()
    fork.delete()
    assert fork.directory == chat.directory


@pytest.mark.only_version(1, "2.x stores the ending itself")
async def test_the_last_turn_keeps_its_ending_though_its_message_is_amended(
    oc, chat, script, monkeypatch
):
    await chat.run(script("first"))
    last, newest = (await oc.list_messages(chat.id))[-1], Session.newest
    part = attrs.evolve(next(each for each in last.parts if each.type == "text"), text="amended")

    async def amended(session):
        await oc.api.part.update(chat.id, last.info.id, part.id, body=part)
        return await newest(session)

    monkeypatch.setattr(Session, "newest", amended)
    assert (await chat.history())[-1].kind == "result"
    assert part in (await oc.list_messages(chat.id))[-1].parts


async def test_a_new_session_is_not_taken_for_empty_once_another_client_has_used_it(
    server, oc, script
):
    chat = await oc.conversation(title="a title")
    assert chat._session.is_as_made
    async with server.async_client() as other:
        await other.run(script("done"), session_id=chat.id)
    await chat._session.refresh()
    assert not chat._session.is_as_made
