"""`send`, output modes and retries, the token limit, `on_event`, and events as data."""

import asyncio
import dataclasses
import json
import threading
import typing

import attrs
import pytest

from opencode_ext import (
    AnsweredEvent,
    CompactedEvent,
    HighEvent,
    PromptEvent,
    ReconnectedEvent,
    RunError,
    event_from_dict,
    new_message_id,
    replay,
)
from opencode_ext.testing import Reply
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
    todos,
    versions,
)
from tests.support.proxy import LOSE_REPLY, LOSE_REQUEST

pytestmark = pytest.mark.both_versions


@dataclasses.dataclass
class Count:
    n: int


@pytest.mark.parametrize("fault", [None, LOSE_REPLY, LOSE_REQUEST])
@pytest.mark.parametrize("first", [Reply(), bash("true")], ids=["last step", "earlier step"])
async def test_send(flaky, proxy, script, model, first, fault):
    go, asked = threading.Event(), []
    options = {"system": "Be brief.", "on_permission": lambda event: asked.append(event) or "once"}
    async with flaky.stream(script(attrs.evolve(first, text=["One.", go])), **options) as run:
        await read_to(run, "text")
        proxy.on("POST", "/prompt_async", fault)
        assert await run.send(more := script(bash("echo ask"), "Two."))
        go.set()
        events = await rest_of(run)
        assert not await run.send("too late")
    result = events[-1].result
    assert (result.text, len(asked)) == ("Two." if first.tools else "One.\n\nTwo.", 1)
    assert "Be brief." in str(model.requests[-1])
    assert of_kind(events, "prompt") == []
    history = await (await flaky.conversation(run.session_id)).history()
    assert [each.text for each in of_kind(history, "prompt")][1:] == [more]


async def test_a_message_sent_as_the_turn_ends_is_followed(flaky, oc, proxy, script):
    go = threading.Event()
    async with flaky.stream(script(Reply(["One.", go]))) as run:
        await read_to(run, "text")
        proxy.mute()
        go.set()
        async with oc.attach(run.session_id) as onlooker:
            await onlooker.result()
        assert await run.send(script("Two."))
        proxy.cut()
        assert (await run.result()).text == "One.\n\nTwo."


async def test_an_onlooker_can_send_and_a_failure_leaves_nothing(oc, script):
    go = threading.Event()
    async with oc.stream(script(Reply(["a", go], finish="content_filter")), agent="plain") as run:
        await read_to(run, "text")
        async with oc.attach(run.session_id) as onlooker:
            assert await onlooker.send(script(Reply([threading.Event()], repeat=True)))
        go.set()
        await rest_of(run)
    assert await is_idle(oc, run.session_id)
    assert await versions.agents_in(oc, run.session_id) == {"plain"}


@pytest.mark.parametrize(
    "answer", ['{"n": 1}', '```json\n{"n": 1}\n```', 'Here:\r\n```\r\n{"n": 1}\r\n```\r\nDone.']
)
async def test_text_mode(oc, script, model, answer):
    assert (await oc.run(script(answer), output=Count, output_mode="text")).output == Count(1)
    assert "JSON Schema" in str(model.requests[0]["messages"][-1])
    assert "StructuredOutput" not in str(model.requests[0]["tools"])


@pytest.mark.parametrize("mode", ["tool", "text"])
async def test_output_retries(oc, script, model, tmp_path, mode):
    def gives(n):
        return call("StructuredOutput", n=n) if mode is None else json.dumps({"n": n})

    mode = None if mode == "tool" else mode  # The default is the tool, where there is one.
    options = {"output": Count, "output_mode": mode, "message_id": new_message_id()}
    prompt, log = script("Prose.", gives("7"), gives(7)), tmp_path / "run.jsonl"
    result = await oc.run(prompt, output_retries=2, record=log, **options)
    assert (result.output, result.usage.cost) == (Count(7), pytest.approx(3 * STEP_COST))
    assert "valid integer" in str(model.requests[-1]["messages"][-1])
    assert replay(log)[-1].result.output == {"n": 7}
    assert (await oc.run(prompt, output_retries=2, **options)).output == Count(7)
    with pytest.raises(RunError, match="invalid_output") as caught:
        await oc.run(
            script(gives("a"), gives("b")), output=Count, output_mode=mode, output_retries=1
        )
    assert (caught.value.partial.output, len(model.requests)) == ({"n": "b"}, 5)


async def test_max_total_tokens(oc, script):
    with pytest.raises(RunError, match="used 330 tokens, reaching max_total_tokens=300"):
        await oc.run(script(*[bash("true")] * 3, Reply([threading.Event()])), max_total_tokens=300)


async def test_on_event_sees_all_and_changes_nothing(server, script, caplog):
    of_client, of_run = [], []

    async def slow(event):
        await asyncio.sleep(0.01)
        of_run.append(event)
        raise KeyError

    async with server.async_client(on_event=of_client.append) as oc:
        async with oc.stream(script(bash("echo ask"), "done"), on_event=slow) as run:
            assert len((await run.result()).denied) == 1
        assert of_client == of_run == await rest_of(run)
    assert "on_event failed" in caplog.text


def test_on_event_may_stop_a_sync_run(sync_oc, script):
    chat = sync_oc.conversation()
    with pytest.raises(RunError, match="aborted"):
        chat.run(
            script(Reply(["a", threading.Event()])),
            on_event=lambda event: event.kind == "text" and chat.abort(),
        )


async def test_every_kind_makes_the_round_trip_with_its_details(oc, script):
    child = script(bash("exit 3"), "child")
    replies = [Reply(status=429), todos("a"), bash("echo ask"), question(), task(child)]
    options = {"on_permission": lambda event: "once", "on_question": lambda event: [["Red"]]}
    async with oc.stream(prompt := script(*replies, Reply("a", thinking="b")), **options) as run:
        events = await rest_of(run)
    async with oc.stream(script(bash("echo ask"), Reply(status=401))) as failing:
        with pytest.raises(RunError):
            await failing.result()
        events += await rest_of(failing)
    events += [CompactedEvent(), ReconnectedEvent(), AnsweredEvent(request_id="per_1")]
    assert {type(event) for event in events} == set(typing.get_args(HighEvent))
    for event in events:
        back = event_from_dict(json.loads(json.dumps(event.to_dict())))
        assert (back, back.to_dict()) == (event, event.to_dict())

    assert events[0].text == prompt
    assert events[0] != PromptEvent(session_id=run.session_id, message_id=events[0].message_id)
    assert "session_id" in of_kind(events, "permission_asked")[0].to_dict()["request"]
    step = of_kind(events, "step_finish")[0]
    assert (step.provider_id, step.model_id) == ("scripted", "model")
    result, inner = await run.result(), of_kind(events, "subagent")
    assert {(e.parent_call_id, e.agent) for e in inner} == {
        (result.tool_calls[-1].call_id, "general")
    }
    [shell] = of_kind([each.event for each in inner], "tool_result")
    assert (shell.exit_code, shell.is_error, shell.metadata["exit"]) == (3, False, 3)
    assert 1e9 < shell.started_at <= shell.ended_at < 1e10


async def test_a_result_with_typed_output_is_json(oc, script):
    result = await oc.run(script(call("StructuredOutput", n=1)), output=Count)
    assert json.loads(json.dumps(result.to_dict()))["output"] == {"n": 1}


@pytest.mark.parametrize(
    ("data", "said"),
    [
        ([], "event must be dict"),
        ({"kind": "txt"}, "event.kind is 'txt', and the kinds are prompt, text"),
        ({"kind": "text"}, "event lacks text"),
        ({"kind": "text", "text": 1}, "event.text must be str, not int"),
        ({"kind": "subagent", "event": {"kind": "retry", "attempt": True}}, "event.event.attempt"),
        ({"kind": "result", "result": {"usage": {"cost": "1"}}}, "event.result.usage.cost"),
    ],
)
def test_a_malformed_event(data, said):
    with pytest.raises(ValueError, match=said):
        event_from_dict(data)
