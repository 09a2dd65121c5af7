"""Runs through a proxy that fails."""

import asyncio
import contextlib
import os
import signal
import threading

import attrs
import pytest

from opencode_api import models
from opencode_ext import APIConnectionError, APIError, BadRequestError, RunError, new_message_id
from opencode_ext._turn import lifecycle
from opencode_ext._v1.fold import ending, lost_asks
from opencode_ext.testing import Reply, ScriptedServer, ToolCall
from tests.conftest import QUICK
from tests.support import (
    STEP_COST,
    bash,
    call,
    is_idle,
    of_kind,
    question,
    read_to,
    rest_of,
    task,
    text_of,
    todos,
    until,
    versions,
)
from tests.support.proxy import IGNORE, LOSE_REPLY, LOSE_REQUEST, FaultProxy

pytestmark = pytest.mark.both_versions(always=True)

NEVER = threading.Event()


@pytest.fixture
def impatient(monkeypatch):
    """Shorten the waits that end in giving up, which no correct outcome here races with."""
    for name in ("STUCK", "START_DEADLINE"):
        monkeypatch.setattr(ending, name, 1.0)
    monkeypatch.setattr(lifecycle, "STOP_DEADLINE", 1.0)
    monkeypatch.setattr(lost_asks, "UNLISTABLE_WAIT", 1.0)


@pytest.fixture
def outage(flaky, proxy, oc, script):
    """Run a turn whose first reply is cut off by an outage, which lasts until `over` holds."""

    async def run_through(first, *replies, over=None, **options):
        go = threading.Event()
        prompt = script(attrs.evolve(first, text=["before ", go, "during"]), *replies)
        async with flaky.stream(prompt, **options) as run:
            events = await read_to(run, "text")
            proxy.down()
            go.set()
            await until(over or (lambda: is_idle(oc, run.session_id)))
            proxy.up()
            return events + await rest_of(run)

    return run_through


async def test_repeated_cuts(flaky, proxy, script):
    gates = [threading.Event() for _ in range(4)]
    pieces = [piece for n, gate in enumerate(gates) for piece in (f"{n}a ", gate, f"{n}b ")]
    async with flaky.stream(script(Reply(pieces, thinking="Hm."))) as run:
        events = await read_to(run, "text")
        for gate in gates:
            proxy.cut()
            events += await read_to(run, "reconnected")
            gate.set()
        events += await rest_of(run)
    assert text_of(events) == events[-1].result.text == "0a 0b 1a 1b 2a 2b 3a 3b "
    assert text_of(events, "thinking") == "Hm."


async def test_an_outage_over_the_end(outage, script):
    events = await outage(
        bash("echo one"), todos("a"), task(script("child")), Reply(" after", thinking="Hm.")
    )
    result = events[-1].result
    assert text_of(events) == "before during after"
    assert [e.tool_kind for e in of_kind(events, "tool_use")] == ["shell", "todo", "subagent"]
    assert of_kind(events, "tool_result") == result.tool_calls
    assert [[todo.content for todo in e.todos] for e in of_kind(events, "todo_updated")] == [["a"]]
    assert text_of([each.event for each in of_kind(events, "subagent")]) == "child"
    assert (result.text, result.thinking, result.usage.cost) == (
        " after",
        "Hm.",
        pytest.approx(5 * STEP_COST),
    )


async def test_an_outage_over_an_error(outage):
    error = (await outage(bash("true"), Reply("wrong key", status=401)))[-1].error
    assert (error.reason, error.server_error.data.status_code) == ("provider", 401)
    assert error.partial.text == "before during"


async def test_an_outage_over_a_subagents_ask(outage, oc, script):
    child = script(bash("echo asked"), "child done")
    events = await outage(
        task(child),
        "done",
        over=lambda: versions.listed_permissions(oc),
        on_permission=lambda event: "once",
    )
    [ask] = of_kind(events, "permission_asked")
    assert ask.session_id != events[0].session_id
    assert "child done" in events[-1].result.tool_calls[0].output


@pytest.mark.parametrize("in_a_gap", [False, True])
@pytest.mark.only_version(1, "uses 1.x's own routes")
async def test_a_subagent_that_its_task_part_does_not_name(
    flaky, oc, outage, script, monkeypatch, in_a_gap
):
    """The server drops that metadata now and then, in a race that cannot be forced."""
    for module in ("_v1.fold.tree", "_v1.fold.fold", "_v1.fold.stored"):
        monkeypatch.setattr(f"opencode_ext.{module}.subagent_of", lambda part: None)
    replies, handler = (
        [task(script(bash("echo asked"), "child done")), "done"],
        {"on_permission": lambda event: "once"},
    )
    if in_a_gap:
        result = (await outage(*replies, over=lambda: versions.listed_permissions(oc), **handler))[
            -1
        ].result
    else:
        result = await flaky.run(script(*replies), **handler)
    assert (result.text, result.steps) == ("done", 4)


async def test_an_outage_over_a_question(outage, oc):
    events = await outage(
        question(),
        "done",
        over=lambda: versions.listed_questions(oc),
        on_question=lambda event: [["Red"]],
    )
    assert (len(of_kind(events, "question_asked")), events[-1].result.text) == (1, "done")


async def test_an_outage_over_a_deletion(outage, oc):
    async def delete():
        return await versions.delete_session(
            oc, (await versions.sessions_titled(oc, "Doomed"))[0].id
        )

    assert (await outage(bash("true"), Reply([NEVER]), over=delete, title="Doomed"))[
        -1
    ].error.reason == "session_deleted"


@pytest.mark.parametrize("is_in_use", [False, True])
@pytest.mark.only_version(1, "about a fault of 1.x's listing")
async def test_an_ask_that_cannot_be_had_is_an_error_and_is_cleared(
    outage, flaky, oc, script, impatient, tmp_path, is_in_use
):
    async def listing_is_broken():
        try:
            await oc.api.permission.list(directory=tmp_path)
        except BadRequestError:
            return True

    def ping() -> str:
        """Answer."""
        return "pong"

    go, glob = threading.Event(), Reply(tools=[ToolCall("glob", {"pattern": "*.py"})])
    async with (
        flaky.serve_tools(ping, directory=tmp_path),
        oc.stream(script(Reply(["other", go])), directory=tmp_path) as other,
    ):
        await read_to(other, "text")
        if not is_in_use:
            await other.abort()
        error = (await outage(glob, over=listing_is_broken, directory=tmp_path))[-1].error
        assert "permission request of the glob tool seems to have been lost" in str(error)
        if is_in_use:
            with pytest.raises(BadRequestError, match="while a glob, grep or webfetch"):
                await oc.pending_permissions(error.partial.session_id)
            go.set()
            assert (await other.result()).text == "other"
            await flaky.run(script("later"), directory=tmp_path)
        assert await oc.api.permission.list(directory=tmp_path) == []
        after = await flaky.run(script(call("py_ping"), "done"), directory=tmp_path)
        assert after.tool_calls[0].output == "pong"


@pytest.mark.only_version(1, "about a fault of 1.x's listing")
async def test_a_known_ask_survives_a_broken_listing(flaky, proxy, script):
    fetch = Reply(tools=[ToolCall("webfetch", {"url": proxy.url, "format": "text"})])
    async with flaky.stream(script(fetch, "done")) as run:
        ask = (await read_to(run, "permission_asked"))[-1]
        proxy.cut()
        await until(lambda: proxy.count("GET", "/question"))
        await run.reply_permission(ask, "reject", "No.")
        assert (await run.result()).text == "done"


@pytest.mark.only_version(1, "about a fault of 1.x's listing")
async def test_recovery_reads_past_a_first_message_with_a_format(flaky, oc, proxy, script):
    session, go = await versions.new_session(oc), threading.Event()
    parts = [models.TextPartInput(text=script(Reply(["a ", go, "b"])))]
    await oc.api.session.prompt_async(session.id, parts=parts, format=models.OutputFormatText())
    async with flaky.attach(session.id) as run:
        await read_to(run, "step_start")
        go.set()
        assert (await run.result()).text == "a b"


@pytest.mark.only_version(1, "about a fault of 1.x's listing")
async def test_recovery_with_no_listing_at_all(outage, proxy):
    proxy.on("GET", "/message", (400, {"_tag": "BadRequest"}), times=-1)
    assert (await outage(Reply()))[-1].result.text == "before during"


@pytest.mark.only_version(1, "uses 1.x's own routes")
async def test_recovery_reads_the_turn_and_not_the_history(outage, oc, proxy):
    session = await versions.new_session(oc)
    for _ in range(30):
        await oc.api.session.prompt(session.id, parts=[], no_reply=True)
    assert (await outage(Reply(), session_id=session.id))[-1].result.text == "before during"
    pages = [url for _, url in proxy.requests if "/message?" in url]
    assert pages
    assert all("limit=8" in url and "before" not in url for url in pages)


@pytest.mark.only_version(1, "about 1.x's status and idle events")
async def test_many_runs_share_the_queries_of_a_recovery(flaky, proxy, script):
    go = threading.Event()
    async with contextlib.AsyncExitStack() as stack:
        runs = [
            await stack.enter_async_context(flaky.stream(script(Reply([f"{n}", go]))))
            for n in range(8)
        ]
        for run in runs:
            await read_to(run, "text")
        proxy.requests.clear()
        proxy.cut()
        await until(lambda: proxy.count("GET", "/message") >= 8)
        assert proxy.count("GET", "/session/status") <= 2
        go.set()
        assert [(await run.result()).text for run in runs] == list("01234567")


async def test_a_half_open_connection(proxy, script):
    go = threading.Event()
    options = attrs.evolve(QUICK, heartbeat_timeout=1)
    async with (
        proxy.client(stream_options=options) as oc,
        oc.stream(script(Reply(["a ", go, "b"]))) as run,
    ):
        events = await read_to(run, "step_start")
        proxy.mute()
        go.set()
        events += await rest_of(run)
    assert text_of(events) == events[-1].result.text == "a b"
    assert of_kind(events, "reconnected")


@pytest.mark.parametrize("fault", [LOSE_REPLY, LOSE_REQUEST, (502, "Bad gateway")])
async def test_a_prompt_is_stored_once_and_run_once(flaky, proxy, script, model, fault):
    proxy.on("POST", "/prompt_async", fault)
    result = await flaky.run(script("once"), files=[("a.txt", b"in the file")])
    assert len(await versions.stored_messages(flaky, result.session_id)) == 2
    assert (result.text, len(model.requests)) == ("once", 1)
    assert str(model.requests[0]["messages"][1:]).count("in the file") == 1


async def test_a_prompt_that_is_stored_but_never_run_is_posted_again(oc, script, model):
    session, key, prompt = await versions.new_session(oc), new_message_id(), script("ran")
    await oc.prompt(session.id, prompt, message_id=key, no_reply=True)
    assert (await oc.run(prompt, session_id=session.id, message_id=key)).text == "ran"
    assert model.requests[0]["messages"][-1]["content"] == prompt


@pytest.mark.parametrize("fault", [LOSE_REPLY, LOSE_REQUEST])
async def test_a_reply_to_an_ask_survives(flaky, proxy, script, fault):
    proxy.on("POST", "/reply", fault)
    assert (
        await flaky.run(script(bash("echo asked"), "done"), on_permission=lambda e: "once")
    ).text == "done"


@pytest.mark.only_version(1, "about 1.x's status and idle events")
async def test_a_turn_that_never_starts(flaky, proxy, impatient):
    proxy.on("POST", "/prompt_async", (200, None))
    with pytest.raises(RunError, match="server_lost: the server never began the turn"):
        await flaky.run("hi")
    assert proxy.count("POST", "/prompt_async") == 1


async def test_a_refused_prompt(flaky, proxy):
    proxy.on("POST", "/prompt_async", (413, {"message": "too large"}))
    with pytest.raises(RunError, match="invalid_request: 413: too large"):
        await flaky.run("hi")


def without_idle(event):
    is_idle = event["type"] == "session.idle" or event["properties"].get("status") == {
        "type": "idle"
    }
    return [] if is_idle else [event]


@pytest.mark.only_version(1, "about 1.x's status and idle events")
async def test_a_status_stuck_on_busy(flaky, proxy, script, impatient, monkeypatch):
    monkeypatch.setattr("opencode_ext._session.session.STUCK", 0.3)
    session = (await flaky.run(script("first"))).session_id
    proxy.edit = without_idle
    proxy.on("GET", "/session/status", (200, {session: {"type": "busy"}}), times=-1)
    assert (await flaky.run(script("second"), session_id=session)).text == "second"


@pytest.mark.only_version(1, "about 1.x's status and idle events")
async def test_an_error_with_no_idle(flaky, proxy, script):
    proxy.edit = without_idle
    with pytest.raises(RunError, match="provider"):
        await flaky.run(script(Reply(status=401)))


async def test_a_lost_abort_is_sent_again(flaky, proxy, script):
    proxy.on("POST", "/abort", LOSE_REQUEST, times=2)
    async with flaky.stream(script(Reply(["word "] * 6000, delay=0.01))) as run:
        await read_to(run, "text")
        await run.abort()
        assert (await rest_of(run))[-1].error.message == "the run was aborted"
    assert await is_idle(flaky, run.session_id)


async def test_an_abort_that_never_arrives_is_given_up(flaky, proxy, oc, script, impatient):
    proxy.on("POST", "/abort", LOSE_REQUEST, times=-1)
    async with flaky.stream(script(Reply(["so far", NEVER]))) as run:
        await read_to(run, "text")
        await run.abort()
        error = (await rest_of(run))[-1].error
    assert error.message == "the run was aborted; the server has not confirmed that it stopped"
    await versions.abort_session(oc, run.session_id)


async def test_a_server_that_stays_away(proxy, oc, script):
    options = attrs.evolve(QUICK, reconnect_timeout=1)
    async with (
        proxy.client(stream_options=options) as client,
        client.stream(script(Reply(["so far", NEVER]))) as run,
    ):
        await read_to(run, "text")
        proxy.down()
        error = (await rest_of(run))[-1].error
    assert (error.reason, error.partial.text) == ("server_lost", "so far")
    assert "reconnect_timeout=1 s" in error.message
    await versions.abort_session(oc, run.session_id)


async def test_timeout_covers_a_server_that_never_answers(flaky, proxy):
    proxy.on("POST", "/session", IGNORE)
    with pytest.raises(RunError, match="timeout: the server did not answer"):
        await flaky.run("hi", timeout=0.2)


@pytest.mark.slow
async def test_kill_and_restart(monkeypatch):
    monkeypatch.setattr("secrets.token_urlsafe", lambda size: "one-password-for-both")
    with ScriptedServer() as server, FaultProxy(server.base_url, server.password) as proxy:
        prompt = server.model.script("first", Reply(["so far", NEVER]))
        async with proxy.client(stream_options=QUICK) as oc, oc.stream(prompt) as run:
            await read_to(run, "text")
            os.kill(server._process._child.pid, signal.SIGKILL)
            await asyncio.to_thread(server._process.stop)
            await asyncio.to_thread(server._start)
            proxy.target = server.base_url
            error = (await rest_of(run))[-1].error
            assert (error.reason, error.partial.text) == ("server_lost", "so far")
            assert (
                await oc.run(server.model.script("second", "back"), session_id=run.session_id)
            ).text == "back"


@pytest.mark.only_version(1, "2.x takes a message that it has already for the same request")
async def test_a_further_message_whose_reply_is_lost_runs_once(
    flaky, proxy, oc, script, model, monkeypatch
):
    lost = []

    async def lose_the_reply(sessions, session_id, **options):
        monkeypatch.undo()
        proxy.blocks_streams = True
        proxy.cut()
        await sessions.prompt_async(session_id, **options)
        await until(lambda: len(model.calls) == 2)
        await until(lambda: versions.is_idle(oc, session_id))
        lost.append(options["message_id"])
        raise APIConnectionError("the reply was lost")

    def send_back(result):
        monkeypatch.setattr(type(flaky.api.session), "prompt_async", lose_the_reply)
        return "Go on."

    prompt = script("first", Reply("no credit", status=401), "never asked for")
    async with flaky.stream(prompt, before_finish=send_back) as run:
        await until(lambda: lost and proxy.count("GET", f"/message/{lost[0]}"))
        proxy.up()
        assert (await rest_of(run))[-1].error.reason == "provider"
    assert (proxy.count("POST", "/prompt_async"), len(model.calls)) == (2, 2)


async def cut_off(abort):
    """The server is then waiting a quarter of a second for a call that had begun."""
    with contextlib.suppress(TimeoutError):
        await asyncio.wait_for(abort, 0.12)


# The call that this attempt abandons keeps its step open for a moment at its end.
BROKEN_CALL = attrs.evolve(bash("true"), error="try again")


@pytest.mark.only_version(1, "2.x does not tie an interrupt to its request")
@pytest.mark.and_unguarded
async def test_the_host_carries_out_an_abort_whose_caller_has_gone(oc, script, is_guarded):
    chat = await oc.conversation()
    async with chat.watch() as watcher:
        await oc.prompt(chat.id, script(BROKEN_CALL, bash("true"), "never said"))
        await read_to(watcher, "tool_result")
        await cut_off(oc.api.session.abort(chat.id))
        if is_guarded:
            assert (await read_to(watcher, "error"))[-1].error.reason == "aborted"
            assert await versions.is_idle(oc, chat.id)
            return

    async def has_stopped():
        return (await oc.list_messages(chat.id))[-1].info.time.completed

    await until(has_stopped)
    await oc.api.session.abort(chat.id)
    assert not await versions.is_idle(oc, chat.id)
    with contextlib.suppress(APIError):  # Only the end of another turn frees the session.
        await oc.api.session.summarize(chat.id, provider_id="none", model_id="none")


@pytest.mark.only_version(1, "2.x does not tie an interrupt to its request")
@pytest.mark.unguarded
@pytest.mark.parametrize("kind", ["retry", "tool_result"])
async def test_an_abort_that_is_cut_off_leaves_no_busy_session(oc, script, monkeypatch, kind):
    chat, abort = await oc.conversation(), oc.api.session.abort

    async def once(*arguments, **options):
        monkeypatch.undo()
        await cut_off(abort(*arguments, **options))

    async with chat.stream(script(BROKEN_CALL, bash("true"))) as run:
        await read_to(run, kind)
        monkeypatch.setattr(oc.api.session, "abort", once)
        await run.abort()
        assert (await rest_of(run))[-1].error.message == "the run was aborted"
    assert await versions.is_idle(oc, chat.id)
    assert [each.role for each in await versions.stored_messages(oc, chat.id)] == [
        "user",
        "assistant",
    ]
    assert (await chat.run(script("next"))).steps == 1
