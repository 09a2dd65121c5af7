"""What a run says agrees with what the model got and gave, in the awkward cases too."""

import asyncio
import gc
import json
import threading
import warnings

import attrs
import pytest

from opencode_ext import RunError, final_text
from opencode_ext.testing import Reply, _formats
from tests.support import call, of_kind, read_to, rest_of, until, versions
from tests.support.broken_adapter import break_each_call

NEVER = threading.Event()
SCHEMA = {"type": "object", "properties": {"n": {"type": "integer"}}, "required": ["n"]}


@pytest.mark.only_version(2, "the mock server stands for 1.x")
@pytest.mark.long
async def test_an_exception_at_each_call_of_an_adapter(server, script):
    async def scenario(oc):
        async with oc.stream(script("done"), ephemeral=True) as run:
            await rest_of(run)

    assert {"load", "create", "post", "tidy", "delete"} <= set(
        await break_each_call(server.async_client, scenario, seed=1)
    )


@pytest.mark.both_versions
@pytest.mark.parametrize("name", ["read_state", "interrupt"])
async def test_a_batch_that_is_cancelled_as_it_begins_leaves_no_coroutine(
    flaky, proxy, script, monkeypatch, name
):
    adapter = (await flaky._core.server()).adapter
    batch, cancelled = getattr(adapter, name), []

    async def after_a_false_start(*arguments, **options):
        task = asyncio.create_task(batch(*arguments, **options))
        await asyncio.sleep(0)
        task.cancel()
        await asyncio.wait([task])
        cancelled.append(task.cancelled())
        return await batch(*arguments, **options)

    monkeypatch.setattr(adapter, name, after_a_false_start)
    with warnings.catch_warnings(record=True, action="always") as caught:
        async with flaky.stream(script(Reply(["so far", NEVER]))) as run:
            await read_to(run, "text")
            proxy.cut()
            await read_to(run, "reconnected")
            if name == "snapshot":
                await until(lambda: cancelled)
            await run.abort()
        gc.collect()
    assert set(cancelled) == {True}
    assert [str(each.message) for each in caught] == []


@pytest.mark.both_versions
async def test_text_that_begins_like_an_image_arrives(oc, script, model, tmp_path):
    (table := tmp_path / "table.csv").write_text("BMI,age\n22.5,31\n")
    await oc.run(script("done"), files=[table])
    assert "BMI,age" in json.dumps(model.requests[0]["messages"])


@pytest.mark.only_version(1, "2.x keeps the schema in the prompt's text")
async def test_typed_output_on_a_turn_that_overflows(oc, script):
    chat = await oc.conversation()
    await chat.run(script("one"))
    too_long = Reply("prompt is too long: 300000 tokens > 200000 maximum", status=400)
    answer = attrs.evolve(call("StructuredOutput", n=1), repeat=True)
    assert (await chat.run(script(too_long, answer), output=SCHEMA)).output == {"n": 1}


@pytest.mark.only_version(1, "2.x begins a new step after such a tool")
@pytest.mark.formats("anthropic")
async def test_text_before_a_providers_own_tool_is_no_part_of_the_answer(oc, script, monkeypatch):
    provider = _formats.PROVIDERS["anthropic"]
    search = {"type": "server_tool_use", "id": "srvtoolu_1", "name": "web_search", "input": {}}
    found = {"type": "web_search_tool_result", "tool_use_id": "srvtoolu_1", "content": []}

    def with_a_search(reply):
        for chunk in provider.stream(reply):
            yield chunk
            if reply.commentary and chunk == {"type": "content_block_stop", "index": 0}:
                for index, block in enumerate((search, found), 8):
                    yield {"type": "content_block_start", "index": index, "content_block": block}
                    yield {"type": "content_block_stop", "index": index}

    monkeypatch.setitem(_formats.PROVIDERS, "anthropic", provider._replace(stream=with_a_search))
    result = await oc.run(script(Reply("It is 42.", commentary="Let me search.")))
    stored = (await oc.list_messages(result.session_id))[-1]
    assert len(result.tool_calls) == 1
    assert result.text == final_text(stored) == "It is 42."


@pytest.mark.both_versions
async def test_a_message_sent_before_an_abort_is_gone_for_the_model_too(oc, script, model):
    chat = await oc.conversation()
    async with chat.stream(script(Reply(["so far", NEVER]))) as run:
        await read_to(run, "text")
        assert await run.send("an afterthought")
        await run.abort()
    await chat.run(script("next"))
    assert len(of_kind(await chat.history(), "prompt")) == 2
    assert "afterthought" not in json.dumps(model.requests[-1])


@pytest.mark.both_versions
@pytest.mark.parametrize("how", ["timeout", "cancel"])
async def test_a_compaction_stops(oc, script, monkeypatch, how):
    first, asked = await oc.run(script("one")), []

    def never(model, request, *arguments, **options):
        asked.append(request.body["model"])
        return Reply(["so far", NEVER])

    monkeypatch.setattr("opencode_ext.testing._endpoint.reply_to", never)
    chat = await oc.conversation(first.session_id, timeout=2 if how == "timeout" else None)
    compacting = asyncio.create_task(chat.compact())
    if how == "cancel":
        await until(lambda: "summary" in asked)
        compacting.cancel()
    with (
        pytest.raises(asyncio.CancelledError)
        if how == "cancel"
        else pytest.raises(RunError, match="timeout")
    ):
        await compacting
    assert await versions.is_idle(oc, chat.id)


@pytest.mark.both_versions
@pytest.mark.parametrize(("depth", "limit"), [(60, None), (900, 64), (900, 128)])
async def test_a_tools_input_that_is_nested_deep(oc, script, tmp_path, depth, limit):
    """A recording has a limit of its own, which an event meets first."""
    nested = json.loads("[" * depth + "]" * depth)
    chat, record = await oc.conversation(), None if limit == 64 else tmp_path / "run.jsonl"
    prompt = script(call("bash", command="true", description="d", more=nested), "done")
    async with chat.stream(prompt, record=record) as run:
        events = await rest_of(run)
    history = await chat.history()
    assert json.dumps([event.to_dict() for event in (*events, *history)])
    if limit:
        assert f"nested more than {limit} levels" in events[-1].error.message
        assert "nested more than 64 levels" in of_kind(history, "tool_use")[0].input["refused"]
    else:
        assert events[-1].result.tool_calls[0].input["more"] == nested
