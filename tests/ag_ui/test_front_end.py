"""Conversations that the protocol's own JavaScript client holds with real servers."""

import asyncio
import contextlib
import json
import queue
import threading

import httpx
import pytest

from opencode_ext import Reject
from opencode_ext._ag_ui.followed_turns import Turn, turns_of
from opencode_ext.testing import Reply
from tests.ag_ui.conftest import Site, serving
from tests.support import bash, deny_forbidden, question, task, until

pytestmark = pytest.mark.both_versions

YES = {"approved": True}


def asking(file, text=""):
    return bash(f"echo ask > {file}", text)


async def test_a_whole_conversation(oc, browser, script, tmp_path):
    chat, allowed, refused = await oc.conversation(), tmp_path / "allowed", tmp_path / "refused"
    look = Reply("Looking.", thinking="Hmm.", tools=bash("echo hi").tools)
    first = await browser(chat, script(look, "It says <b>hi</b> \ud83d."))
    roles = [each["role"] for each in first.messages]
    assert (first.ending, roles) == (
        "success",
        ["user", "reasoning", "assistant", "tool", "assistant"],
    )
    assert (first.said("reasoning"), first.said("tool")) == (["Hmm."], ["hi\n"])
    assert first.said()[1].startswith("It says <b>hi</b> ")
    [made] = first.messages[2]["toolCalls"]
    assert json.loads(made["function"]["arguments"])["command"] == "echo hi"
    used = (await chat.history())[-1].result.usage
    assert [each["totalTokens"] for each in first.last["usage"]] == [
        used.input + used.output + used.reasoning
    ]

    asked = await browser(chat, script(asking(allowed, "May I?"), "Written."))
    assert (asked.interrupt["reason"], allowed.exists()) == ("tool_call", False)
    assert asked.interrupt["toolCallId"] == asked.messages[-1]["toolCalls"][0]["id"]
    approved = await browser(chat, resume=asked.answered(YES))
    assert (approved.ending, approved.said()[2:], allowed.exists()) == (
        "success",
        ["May I?", "Written."],
        True,
    )
    assert "TOOL_CALL_START" not in approved.types

    asked = await browser(chat, script(asking(refused)))
    rejected = await browser(chat, resume=asked.answered({"approved": False}))
    assert (rejected.ending, rejected.messages[-1]["role"], refused.exists()) == (
        "success",
        "tool",
        False,
    )

    asked = await browser(chat, script(question(), "Blue it is."))
    assert (asked.interrupt["reason"], asked.interrupt["message"]) == (
        "input_required",
        "Which colour?",
    )
    answered = await browser(chat, resume=asked.answered({"answers": [["Blue"]]}))
    assert ("Blue" in answered.said("tool")[-1], answered.said()[-1]) == (True, "Blue it is.")

    failed = await browser(chat, script(Reply("No such luck.", status=400)))
    assert (failed.ending, "No such luck." in failed.last["message"]) == ("provider", True)
    assert (await browser(chat, script("Back."))).said()[-1] == "Back."

    # The keys of these prompts are in no order, and the server must not mind.
    prompts = [each for each in await chat.history() if each.kind == "prompt"]
    assert [each.text for each in prompts] == [*failed.said("user"), prompts[-1].text]
    forked = await chat.fork(prompts[1].message_id)
    await chat.undo(prompts[2].message_id, files=False)
    for each in (chat, forked):
        assert [e.text for e in await each.history() if e.kind == "prompt"] == failed.said("user")[
            :2
        ]


async def test_a_nested_subagents_ask(oc, browser, script, tmp_path):
    chat, inner = await oc.conversation(), script(asking(tmp_path / "a", "Inner."), "Inner done.")
    asked = await browser(chat, script(task(script(task(inner), "Middle done.")), "All done."))
    middle, deepest = (each for each in asked.events if each["type"] == "SUBAGENT_STARTED")
    assert middle["parentToolCallId"] == asked.messages[1]["toolCalls"][0]["id"]
    assert deepest["parentSubagentRunId"] == middle["subagentRunId"]
    assert asked.interrupt["subagentRunId"] == deepest["subagentRunId"]
    assert asked.events[-3]["outcome"] == {
        "type": "suspended",
        "interruptIds": [asked.interrupt["id"]],
    }

    done = await browser(chat, resume=asked.answered(YES))
    owners = {
        m["content"]: m.get("subagentRunId")
        for m in done.messages
        if m["role"] == "assistant" and m.get("content")
    }
    assert owners == {
        "Inner.": deepest["subagentRunId"],
        "Inner done.": deepest["subagentRunId"],
        "Middle done.": middle["subagentRunId"],
        "All done.": None,
    }
    assert (done.types.count("SUBAGENT_FINISHED"), (tmp_path / "a").exists()) == (2, True)

    failing = script(bash("echo hi"), Reply("No.", status=400))
    assert "SUBAGENT_ERROR" in (await browser(chat, script(task(failing), "Oh."))).types


@pytest.mark.parametrize("approves", [True, False])
async def test_two_asks_at_once(oc, browser, script, tmp_path, approves):
    chat, both = (
        await oc.conversation(),
        [*asking(tmp_path / "a").tools, *asking(tmp_path / "b").tools],
    )
    outcome = await browser(chat, script(Reply(tools=both), "Done."))

    async def both_wait():
        return len(await chat.pending()) == 2

    await until(both_wait)
    for _ in range(1 + approves):
        outcome = await browser(chat, resume=outcome.answered({"approved": approves}))
    assert (outcome.ending, len(outcome.said("tool")), len([*tmp_path.iterdir()])) == (
        "success",
        2,
        2 * approves,
    )


async def test_a_browser_that_comes_back_gets_the_rest_once(oc, browser, script, model):
    chat, go = await oc.conversation(), threading.Event()
    prompt = script(bash("echo hi"), Reply(["One, ", go, "two."]))
    await browser(chat, prompt, leaveAt="TEXT_MESSAGE_CONTENT")
    go.set()
    for _ in range(2):  # The second time, the turn is long over.
        back = await browser(chat)
        assert (back.ending, back.said(), back.said("tool")) == ("success", ["One, two."], ["hi\n"])
    assert len(model.requests) == 2


@pytest.mark.only_version(1, "2.x keeps text that was cut off")
async def test_text_that_a_retry_discards_leaves_the_page(oc, browser, script):
    chat = await oc.conversation()
    await browser(chat, script(bash("echo hi"), "Earlier."))
    outcome = await browser(chat, script(Reply("Half a", error="busy"), "Whole."))
    assert "Half a" in "".join(each.get("delta", "") for each in outcome.events)
    assert (outcome.said(), len(outcome.messages)) == (["Earlier.", "Whole."], 6)


async def test_a_turn_that_nobody_attends_is_aborted(oc, site, browser, script, tmp_path):
    chat, site.options = await oc.conversation(), {"abort_after": 0.5}

    async def was_aborted():
        last = (await chat.history())[-1]
        return last.kind == "error" and last.error.reason == "aborted"

    watched = await browser(chat, script(bash("sleep 1"), "A browser keeps it going."))
    assert watched.ending == "success"
    asked = await browser(chat, script(asking(tmp_path / "late")))
    await until(was_aborted)
    late = await browser(chat, resume=asked.answered(YES))
    assert (late.ending, (tmp_path / "late").exists()) == ("cancelled", False)
    await browser(chat, script(Reply(["Held", threading.Event()])), leaveAt="TEXT_MESSAGE_CONTENT")
    await until(was_aborted)


async def test_a_new_message_does_not_wait_behind_an_open_ask(oc, browser, script, tmp_path):
    chat = await oc.conversation()
    asked = await browser(chat, script(asking(tmp_path / "a")))
    instead = await browser(chat, script("Instead."), resume=asked.answered(YES, "cancelled"))
    await browser(chat, script(asking(tmp_path / "b")))
    reloaded = await browser(chat, script("Afresh."), agent="a page that has lost the interrupt")
    assert (instead.said(), reloaded.said(), [*tmp_path.iterdir()]) == (
        ["Instead."],
        ["Afresh."],
        [],
    )


async def test_the_applications_handler_is_not_the_browsers_to_overrule(
    oc, site, browser, script, tmp_path
):
    chat, site.defaults = await oc.conversation(), {"on_permission": lambda ask: Reject("Policy.")}
    outcome = await browser(chat, script(asking(tmp_path / "a"), question(), "Done."))
    assert (outcome.interrupt["reason"], "Policy." in outcome.said("tool")[0]) == (
        "input_required",
        True,
    )


@contextlib.contextmanager
def other_worker(server, **defaults):
    """Another event loop shares nothing with this one, as another process would not."""
    urls, stop = queue.Queue(), threading.Event()

    async def serve():
        async with server.async_client() as oc:
            (site := Site(oc)).defaults = defaults
            async with serving(site.app) as url:
                urls.put(url)
                await until(stop.is_set)

    (thread := threading.Thread(target=asyncio.run, args=[serve()])).start()
    try:
        yield urls.get()
    finally:
        stop.set()
        thread.join()


@pytest.mark.and_unguarded
async def test_another_worker_takes_the_answer(oc, server, site, browser, script, tmp_path):
    """The first worker's time runs out while the other serves the turn, which must go on."""
    chat, go = await oc.conversation(), threading.Event()
    asked = await browser(chat, script(asking(tmp_path / "a", "May I?"), Reply([go, "Done."])))
    [first] = turns_of(chat)
    with other_worker(server) as url:
        resumed = asyncio.create_task(browser(chat, resume=asked.answered(YES), url=url))
        await until((tmp_path / "a").exists)
        first.audience._left_at -= 1000
        assert not await first.audience._is_abandoned()
        go.set()
        done = await resumed
    assert (done.ending, done.said(), len(done.said("tool"))) == ("success", ["May I?", "Done."], 1)


async def test_an_approval_outlasts_the_orderly_stop_of_its_worker(
    oc, server, site, browser, script, tmp_path
):
    chat, site.defaults = await oc.conversation(directory=tmp_path), {"before_tool": deny_forbidden}
    prompt = script(asking("a"), bash("touch forbidden"), "Done.")
    with other_worker(server, **site.defaults) as url:
        asked = await browser(chat, prompt, url=url)
    done = await browser(chat, resume=asked.answered(YES))
    assert (done.ending, done.said(), [*tmp_path.iterdir()]) == (
        "success",
        ["Done."],
        [tmp_path / "a"],
    )


@pytest.mark.parametrize("where", ["this worker", "another", "another that has stopped"])
@pytest.mark.parametrize("left_at", ["an ask", "its stop button"])
async def test_a_new_message_ends_a_turn_that_has_no_browser(
    oc, server, site, browser, script, tmp_path, where, left_at
):
    chat, site.defaults = await oc.conversation(directory=tmp_path), {"before_tool": deny_forbidden}
    go = threading.Event()
    first = asking("a") if left_at == "an ask" else bash("touch a", ["I will", go])
    with contextlib.ExitStack() as stack:
        url = stack.enter_context(other_worker(server, **site.defaults))
        url = site.url if where == "this worker" else url
        await browser(chat, script(first, "Done."), url=url, leaveAt="TEXT_MESSAGE_CONTENT")
        if where == "another that has stopped":
            stack.close()
        outcome = await browser(chat, script("I will leave that."), agent="afresh")
        go.set()
    assert (outcome.said(), [*tmp_path.iterdir()]) == (["I will leave that."], []), outcome.last
    ends = [each for each in await chat.history() if each.kind in ("result", "error")]
    assert [each.kind for each in ends] == ["error", "result"]


async def test_a_new_message_waits_for_a_turn_that_another_workers_browser_reads(
    oc, server, site, script, monkeypatch
):
    async def post(url, text):
        body = {
            "threadId": "t",
            "runId": "r",
            "messages": [{"id": "1", "role": "user", "content": text}],
        }
        async with httpx.AsyncClient(trust_env=False, timeout=60) as http:
            return (await http.post(f"{url}/{chat.id}", json=body)).text

    async def counted(turn, key):
        looks.append(await is_unread(turn, key))
        return looks[-1]

    looks, is_unread = [], Turn._is_unread
    monkeypatch.setattr(Turn, "_is_unread", counted)
    chat, go = await oc.conversation(), threading.Event()
    with other_worker(server) as url:
        first = asyncio.create_task(post(url, script(Reply(["One", go]))))
        await until(lambda: server.model.calls)
        second = asyncio.create_task(post(site.url, script("Two")))
        await until(lambda: len(looks) > 1)
        go.set()
        assert ['"success"' in each for each in await asyncio.gather(first, second)] == [True] * 2


async def test_attachments_keep_their_names(oc, site, script, model):
    source = {"type": "data", "value": "YSxi", "mimeType": "text/csv"}
    names = [{"filename": "C:\\fake\\sales\n 2026.csv"}, {"filename": 7}]
    parts = [{"type": "document", "source": source, "metadata": each} for each in names]
    message = {
        "id": "1",
        "role": "user",
        "content": [{"type": "text", "text": script("Ok.")}, *parts],
    }
    async with httpx.AsyncClient(trust_env=False, timeout=60) as http:
        body = {"threadId": "t", "runId": "r", "messages": [message]}
        await http.post(f"{site.url}/{(await oc.conversation()).id}", json=body)
    said = str(model.calls[0].messages)
    assert ("sales 2026.csv" in said, "attachment-2" in said, "fake" in said) == (True, True, False)
