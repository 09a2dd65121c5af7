"""What providers do to an answer: retries in mid-stream, commentary, caching, and loops."""

import threading

import attrs
import pytest

from opencode_ext import RunError, final_text, reasoning_text
from opencode_ext.testing import Reply
from tests.support import bash, call, is_idle, of_kind, read_to, rest_of, text_of, until

pytestmark = [pytest.mark.both_versions(always=True), pytest.mark.formats]


async def test_an_overload_inside_a_tool_call(oc, script):
    result = await oc.run(script(attrs.evolve(bash("true"), error="busy"), "The answer."))
    assert (result.text, result.finish) == ("The answer.", "stop")


@pytest.mark.parametrize("in_a_gap", [False, True])
@pytest.mark.only_version(1, "2.x keeps text that was cut off")
async def test_text_before_an_overload_is_discarded(flaky, oc, proxy, script, in_a_gap):
    go = threading.Event()
    async with flaky.stream(script(Reply(["It is 41.", go], error="busy"), "It is 42.")) as run:
        events = await read_to(run, "text")
        if in_a_gap:
            proxy.down()
        go.set()
        await until(lambda: is_idle(oc, run.session_id))
        proxy.up()
        events += await rest_of(run)
    discarded = [id for retry in of_kind(events, "retry") for id in retry.discarded_part_ids]
    assert discarded == [of_kind(events, "text")[0].part_id]
    stored = (await oc.list_messages(run.session_id))[-1]
    assert events[-1].result.text == final_text(stored) == "It is 42."


@pytest.mark.formats("responses")
@pytest.mark.only_version(1, "uses 1.x's own routes")
async def test_commentary_is_not_the_answer(oc, script):
    async with oc.stream(script(Reply("Four.", commentary="Let me add. "))) as run:
        events = await rest_of(run)
    stored = (await oc.list_messages(run.session_id))[-1]
    assert text_of(events) == "Let me add. Four."
    assert events[-1].result.text == final_text(stored) == "Four."


@pytest.mark.only_version(1, "uses 1.x's own routes")
async def test_pieces_of_reasoning_are_parted_and_sent_back(oc, script, model):
    thinks = attrs.evolve(bash("true"), thinking=["First.", "Second."])
    result = await oc.run(script(thinks, "done"))
    stored = (await oc.list_messages(result.session_id))[1]
    assert result.thinking == reasoning_text(stored) == "First.\n\nSecond."
    assert any(
        proof in str(model.requests[1]) for proof in ("signature_", "sealed_", "reasoning_content")
    )


async def test_cache_tokens_are_counted_and_priced(oc, script, request):
    writes = 2000 if "anthropic" in request.node.name else 0
    reply = Reply("done", cache_read_tokens=1000, cache_write_tokens=2000)
    usage = (await oc.run(script(reply))).usage
    assert (usage.input, usage.cache_read, usage.cache_write) == (100, 1000, writes)
    assert usage.cost == pytest.approx((100 + 20 + 100 + 1.25 * writes) / 1e6)


@pytest.mark.parametrize("handler", [None, lambda event: "reject"], ids=["nobody", "handler"])
@pytest.mark.only_version(1, "2.x has no doom_loop")
async def test_a_rejected_doom_loop(oc, script, handler):
    result = await oc.run(script(Reply(tools=bash("true").tools * 3)), on_permission=handler)
    assert (result.finish, [ask.permission for ask in result.denied]) == ("rejected", ["doom_loop"])


async def test_a_call_of_a_denied_tool_is_an_error(oc, script):
    result = await oc.run(script(bash("true"), "done"), permissions={"bash": "deny"})
    assert [each.is_error for each in result.tool_calls] == [True]


@pytest.mark.only_version(1, "2.x keeps the system prompt after compaction")
async def test_output_is_asked_for_again_after_compaction(oc, script, model):
    full = attrs.evolve(bash("true"), input_tokens=199_000)
    prompt = script(full, "In prose.", call("StructuredOutput", n=1))
    result = await oc.run(prompt, output={"type": "object"}, system="Be exact.")
    assert (result.output, result.steps) == ({"n": 1}, 4)
    assert ["Be exact." in str(each) for each in model.requests] == [True, True, True]


@pytest.mark.both_versions
async def test_a_timeout_names_the_last_retry(oc, script):
    await oc.run(script("warm"))
    with pytest.raises(RunError, match=r"timeout=5 s; the provider's last error was: .*is down"):
        await oc.run(script(Reply("is down", status=503), Reply([threading.Event()])), timeout=5)
