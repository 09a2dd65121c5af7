"""Ordinary turns, and what looks like an ending but is not."""

import asyncio
import pickle
import threading
import time

import pytest

from opencode_ext import Usage, final_text, new_message_id, reasoning_text
from opencode_ext._prompt.prompt import Prompt
from opencode_ext._run import control
from opencode_ext.testing import Reply, ToolCall
from tests.support import (
    STEP_COST,
    bash,
    is_idle,
    of_kind,
    read_to,
    rest_of,
    text_of,
    todos,
    until,
    versions,
)

pytestmark = [pytest.mark.both_versions(always=True), pytest.mark.formats]


@pytest.mark.only_version(1, "uses 1.x's own routes")
async def test_two_steps_give_the_last_text_and_the_usage_of_both(oc, script, server):
    write = ToolCall("write", {"filePath": "two-steps.txt", "content": "hi"})
    prompt = script(
        Reply("I will write.", tools=[write]), Reply("It is written.", thinking="All good.")
    )
    async with oc.stream(prompt) as run:
        events = await rest_of(run)
    result = await run.result()

    kinds = [event.kind for event in events if event.kind not in ("text", "thinking")]
    assert kinds == [
        "prompt",
        "step_start",
        "tool_use",
        "tool_result",
        "step_finish",
        "step_start",
        "thinking_done",
        "step_finish",
        "result",
    ]
    assert text_of(events) == "I will write.It is written."
    assert (result.text, result.thinking, result.finish) == ("It is written.", "All good.", "stop")
    assert result.usage == result.session_usage == Usage(input=200, output=20, cost=2 * STEP_COST)
    assert (result.provider_id, result.model_id, result.steps) == ("scripted", "model", 2)
    assert [(call.name, call.tool_kind) for call in result.tool_calls] == [("write", "file_write")]
    assert result.changed_files == [(server.directory / "two-steps.txt").as_posix()]
    first, _, last = await oc.list_messages(run.session_id)
    assert (first.info.id, last.info.id) == (events[0].message_id, result.message_id)
    assert (final_text(last), reasoning_text(last)) == (result.text, result.thinking)
    assert pickle.loads(pickle.dumps(events)) == events


@pytest.mark.formats("chat")
async def test_options_reach_the_model(oc, script, model):
    result = await oc.run(
        script("ok"),
        model="scripted/org/seeing",
        agent="plain",
        system="Be kind.",
        tools={"bash": False},
        title="Named",
    )
    [request] = model.requests
    assert request["model"] == result.model_id == "org/seeing"
    assert {"Be plain.", "Be kind."} <= set(request["messages"][0]["content"].splitlines())
    assert "bash" not in {tool["function"]["name"] for tool in request["tools"]}
    assert (await versions.get_session(oc, result.session_id)).title == "Named"


async def test_a_later_turn_has_its_own_usage_and_todos(oc, script):
    async with oc.stream(script(todos("a", "b"), "planned"), title="Named") as run:
        [update] = of_kind(await rest_of(run), "todo_updated")
    assert [todo.content for todo in update.todos] == ["a", "b"]
    assert (await run.result()).todos == update.todos
    second = await oc.run(script("again"), session_id=run.session_id)
    assert (second.todos, second.usage.input, second.session_usage.input) == ([], 100, 300)


FULL = Reply("This model's maximum context length is 200000 tokens", status=400)


@pytest.mark.parametrize(
    ("replies", "text", "notices"),
    [
        pytest.param(
            [Reply("first", tools=bash("true").tools, finish="stop"), "real"],
            "real",
            [],
            id="stop with tools",
        ),
        pytest.param(
            [Reply(status=429), Reply(status=500), "ok"], "ok", ["retry"] * 2, id="retries"
        ),
        pytest.param([FULL, "recovered"], "recovered", ["compacted"], id="overflow"),
        pytest.param(
            [Reply("answer", input_tokens=199_000), "more"],
            "answer\n\nmore",
            ["compacted"],
            id="compaction after stop",
        ),
        pytest.param(
            [Reply("so", tools=bash("true").tools, input_tokens=199_000), "end"],
            "end",
            ["compacted"],
            id="compaction mid-turn",
        ),
        pytest.param(
            [Reply(["a\ud83d", "\ude00\u2028\x85\0"])], "a😀\u2028\x85\0", [], id="odd text"
        ),
    ],
)
@pytest.mark.only_version(1, "uses 1.x's own routes")
async def test_not_endings(oc, script, replies, text, notices):
    async with oc.stream(script(*replies)) as run:
        events = await rest_of(run)
    result = await run.result()
    assert result.text == text
    assert [event.kind for event in events if event.kind in ("retry", "compacted")] == notices
    assert "Summary" not in text_of(events)
    stored = [
        p
        for m in await oc.list_messages(run.session_id)
        for p in m.parts
        if p.type == "step-finish"
    ]
    assert result.usage.cost == pytest.approx(sum(part.cost for part in stored))
    async with oc.attach(run.session_id) as again:
        assert await again.result() == result


@pytest.mark.only_version(1, "2.x keeps text that was cut off")
async def test_a_reset_model_connection_discards_its_text(oc, script):
    seen = threading.Event()
    async with oc.stream(script(Reply(["partial ", seen], disconnect=True), "whole text")) as run:
        abandoned = (await read_to(run, "text"))[-1]
        seen.set()
        [retry] = of_kind(await rest_of(run), "retry")
    assert retry.discarded_part_ids == [abandoned.part_id]
    assert (await run.result()).text == "whole text"


@pytest.mark.only_version(1, "uses 1.x's own routes")
async def test_runs_on_one_session_take_turns(oc, script):
    session = await versions.new_session(oc)
    runs = [oc.run(script(f"answer {n}"), session_id=session.id) for n in range(3)]
    assert [result.text for result in await asyncio.gather(*runs)] == [
        f"answer {n}" for n in range(3)
    ]
    assert [m.info.role for m in await oc.list_messages(session.id)] == ["user", "assistant"] * 3


@pytest.mark.both_versions(always=True)
@pytest.mark.parametrize("slow", ["with_files_read", "open_turn"])
async def test_runs_take_turns_in_the_order_of_the_calls(oc, script, monkeypatch, slow):
    """The first is held up for as long as the second could overtake it."""
    chat, prompts = await oc.conversation(), [script("one"), script("two")]
    owner = Prompt if slow == "with_files_read" else control
    step, calls = getattr(owner, slow), []

    async def held_up(*arguments):
        calls.append(arguments)
        if len(calls) == 1:
            for _ in range(20):
                await oc.health()
        return await step(*arguments)

    monkeypatch.setattr(owner, slow, held_up)
    await asyncio.gather(*map(chat.run, prompts))
    assert [each.text for each in await chat.history() if each.kind == "text"] == ["one", "two"]


async def test_someone_elses_turn_is_waited_for(oc, server, script, caplog):
    caplog.set_level("INFO", "opencode_ext")
    go = threading.Event()
    async with (
        server.async_client() as other,
        other.stream(script(Reply(["theirs", go]))) as theirs,
    ):
        await read_to(theirs, "text")
        ours = asyncio.create_task(oc.run(script("ours"), session_id=theirs.session_id))
        await until(lambda: "is busy; waiting" in caplog.text)
        go.set()
        assert ((await theirs.result()).text, (await ours).text) == ("theirs", "ours")


@pytest.mark.only_version(1, "uses 1.x's own routes")
async def test_a_prompt_that_joins_our_turn_does_not_give_us_its_answer(oc, script):
    go = threading.Event()
    async with oc.stream(script(Reply(["ours", go]))) as run:
        await read_to(run, "text")
        ack = await oc.prompt(run.session_id, script("theirs"))
        await until(lambda: has_stored(oc, run.session_id, ack.message_id))
        go.set()
        assert (await run.result()).text == "ours"
    assert (await oc.run(script("next"), session_id=run.session_id)).text == "next"


@pytest.mark.parametrize("offset", [-300, 300])
async def test_a_wrong_clock_gets_one_reply(oc, script, model, monkeypatch, offset):
    first = await oc.run(script("one"))
    with monkeypatch.context() as patch:
        patch.setattr("opencode_ext._ids._last", 0)
        patch.setattr("time.time", lambda now=time.time(): now + offset)  # noqa: B008
        key = new_message_id()
    assert (await oc.run(script("two"), session_id=first.session_id, message_id=key)).text == "two"
    assert len(model.requests) == 2


@pytest.mark.only_version(1, "uses 1.x's own routes")
async def test_history_keeps_its_order_across_the_wrap_of_the_id_clock(oc, script):
    session = await versions.new_session(oc)
    ids = ["msg_ffffffffffffAAAAAAAAAAAAAA", "msg_000000000001AAAAAAAAAAAAAA"]
    for id in ids:
        assert (await oc.run(script(id), session_id=session.id, message_id=id)).text == id
    assert [m.info.id for m in await oc.list_messages(session.id)][::2] == ids


async def test_a_slow_reader_gets_every_word_and_holds_nobody_up(oc, script):
    words = " ".join(f"w{n}" for n in range(1500))
    async with oc.stream(script(words)) as slow:
        assert (await oc.run(script("quick"))).text == "quick"
        await slow.result()
        events = await rest_of(slow)
    assert text_of(events) == words
    assert len(events) < 100
    assert await is_idle(oc, slow.session_id)


async def test_the_timeout_of_result_ends_only_the_wait(oc, script):
    go = threading.Event()
    async with oc.stream(script(Reply([go, "late"]))) as run:
        with pytest.raises(TimeoutError):
            await run.result(timeout=0.01)
        go.set()
        assert (await run.result()).text == "late"


async def has_stored(oc, session_id, message_id):
    return message_id in [each.info.id for each in await oc.list_messages(session_id)]
