"""Permissions and questions, from the agent and from its subagents."""

import asyncio
import json
import threading

import pytest

from opencode_ext import Reject, RunError
from opencode_ext.testing import Reply
from tests.support import (
    STEP_COST,
    bash,
    is_idle,
    of_kind,
    question,
    read_to,
    rest_of,
    task,
    text_of,
    until,
)

pytestmark = pytest.mark.both_versions


def told(model):
    return json.dumps(model.requests[-1]["messages"])


async def approve(event):
    return "once"


@pytest.mark.parametrize("handler", [approve, lambda event: "once", lambda event: approve(event)])
async def test_a_handler_may_be_plain_or_async(oc, script, handler):
    result = await oc.run(script(bash("echo asked"), "done"), on_permission=handler)
    assert (result.tool_calls[0].output, result.text, result.denied) == ("asked\n", "done", [])


async def test_always_is_not_asked_again(oc, script, tmp_path):
    asks = []
    prompt = script(bash("echo asked"), bash("echo asked twice"), "done")
    result = await oc.run(
        prompt, directory=tmp_path, on_permission=lambda event: asks.append(event) or "always"
    )
    assert (len(asks), [call.is_error for call in result.tool_calls]) == (1, [False, False])


@pytest.mark.only_version(1, "uses 1.x's own routes")
async def test_always_outlasts_a_reload_of_the_directory(oc, script, tmp_path):
    async def is_asked(**options):
        prompt = script(bash("echo asked"), "done")
        return bool((await oc.run(prompt, **options)).denied)

    prompt = script(bash("echo asked"), "done")
    first = await oc.run(prompt, directory=tmp_path, on_permission=lambda event: "always")
    assert await is_asked(directory=tmp_path)
    async with oc.events(directory=tmp_path) as events:
        await oc.api.instance.dispose(directory=tmp_path)
        while (await anext(events)).type != "server.connected":
            pass
    assert not await is_asked(session_id=first.session_id)


async def test_a_plain_reject_ends_the_turn(oc, script):
    result = await oc.run(
        script(bash("echo asked", "Let me.")), on_permission=lambda event: "reject"
    )
    assert (result.finish, result.text, result.denied[0].patterns) == (
        "rejected",
        "",
        ["echo asked"],
    )
    assert (await oc.run(script("next"), session_id=result.session_id)).text == "next"


async def test_a_reject_with_a_message_goes_on(oc, script, model):
    result = await oc.run(
        script(bash("echo asked"), "fine"), on_permission=lambda event: Reject("Use ls.")
    )
    assert (result.text, len(result.denied)) == ("fine", 1)
    assert "Use ls." in told(model)


@pytest.mark.only_version(1, "2.x passes the message on to the other asks")
async def test_one_reject_takes_parallel_asks_with_it(oc, script):
    both = Reply(tools=[*bash("echo ask 1").tools, *bash("echo ask 2").tools])
    async with oc.stream(script(both)) as run:
        first, second = [(await read_to(run, "permission_asked"))[-1] for _ in range(2)]
        await run.reply_permission(first, "reject", "No.")
        await run.reply_permission(second, "once")
        result = await run.result()
    assert (result.finish, len(result.denied)) == ("rejected", 2)


async def test_with_nobody_there_nothing_is_approved(oc, script, model, server):
    result = await oc.run(script(bash("echo asked > unasked.txt"), question()))
    assert [type(ask).__name__ for ask in result.denied] == ["PermissionRequest", "QuestionRequest"]
    assert result.finish == "rejected"
    assert "Nobody is there" in told(model)
    assert not (server.directory / "unasked.txt").exists()


async def test_result_rejects_an_ask_that_the_reader_walked_away_from(oc, script):
    async with oc.stream(script(bash("echo asked"), "fine")) as run:
        await read_to(run, "permission_asked")
        assert len((await run.result()).denied) == 1


@pytest.mark.parametrize(
    "handler", [lambda event: 1 / 0, lambda event: True, lambda event: next(iter([]))]
)
async def test_a_failing_handler_rejects(oc, script, caplog, handler):
    result = await oc.run(script(bash("echo asked"), "fine"), on_permission=handler)
    assert (result.text, len(result.denied)) == ("fine", 1)
    assert "its handler failed" in caplog.text


async def test_a_slow_handler_blocks_no_other_run(oc, script):
    asked, go = threading.Event(), threading.Event()

    def ponder(event):
        asked.set()
        go.wait()
        return "once"

    slow = asyncio.create_task(oc.run(script(bash("echo asked"), "slow"), on_permission=ponder))
    await until(asked.is_set)
    assert (await oc.run(script("quick"))).text == "quick"
    go.set()
    assert (await slow).text == "slow"


@pytest.mark.only_version(1, "uses 1.x's own routes")
async def test_a_handler_is_cancelled_when_someone_else_answers(oc, script):
    async with oc.stream(
        script(bash("echo asked"), "done"), on_permission=lambda event: asyncio.Event().wait()
    ) as run:
        ask = (await read_to(run, "permission_asked"))[-1].request
        assert await oc.pending_permissions(run.session_id) == [ask]
        await oc.api.permission.reply(ask.id, reply="once")
        assert (await run.result()).text == "done"


async def test_questions_by_handler(oc, script, model):
    result = await oc.run(
        script(question(), question()),
        on_question=lambda event, answers=[None, [["Blue"]]]: answers.pop(),
    )
    assert "Blue" in result.tool_calls[0].output
    assert (result.finish, len(result.denied)) == ("rejected", 1)


def test_replies_by_a_sync_caller_who_iterates(sync_oc, script):
    with sync_oc.stream(script(bash("echo asked"), question(), question())) as run:
        permission = next(event for event in run if event.kind == "permission_asked")
        with pytest.raises(ValueError, match="must be one of 'once', 'always', 'reject'"):
            run.reply_permission(permission, "yes")
        with pytest.raises(ValueError, match="a message goes only with"):
            run.reply_permission(permission, "once", "why")
        with pytest.raises(TypeError, match="must be a QuestionAskedEvent"):
            run.reject_question(permission)
        run.reply_permission(permission, "once")

        asked = next(event for event in run if event.kind == "question_asked")
        assert sync_oc.pending_questions(run.session_id) == [asked.request]
        with pytest.raises(TypeError, match=r"answers\[0\] must be Sequence, not str"):
            run.reply_question(asked, ["Red"])
        with pytest.raises(ValueError, match="for each of the 1 questions"):
            run.reply_question(asked, [])
        run.reply_question(asked, [["Red"]])
        run.reject_question(next(event for event in run if event.kind == "question_asked"))
        assert [call.is_error for call in run.result().tool_calls] == [False, False, True]


async def test_subagents_at_depth(oc, script):
    grandchild = script(bash("echo asked deep"), "grandchild done")
    child = script(bash("echo asked"), task(grandchild), "child done")
    asks = []
    async with oc.stream(script(bash("echo asked elsewhere"))) as unrelated:
        await read_to(unrelated, "permission_asked")
        async with oc.stream(
            script(task(child), "parent done"), on_permission=lambda e: asks.append(e) or "once"
        ) as run:
            events = await rest_of(run)
    result = await run.result()
    assert [ask.request.patterns for ask in asks] == [["echo asked"], ["echo asked deep"]]
    assert text_of(events) == result.text == "parent done"
    assert (
        text_of([each.event for each in of_kind(events, "subagent")]) == "grandchild donechild done"
    )
    assert (result.steps, result.usage.cost) == (7, pytest.approx(7 * STEP_COST))
    assert result.session_usage.cost <= 3.01 * STEP_COST  # 2.x counts the title too.
    async with oc.attach(run.session_id) as again:
        assert (await again.result()).usage == result.usage


@pytest.mark.parametrize(
    "failing", [Reply(status=400), bash("echo asked")], ids=["error", "reject"]
)
async def test_a_subagents_failure_is_not_the_parents(oc, script, failing):
    result = await oc.run(
        script(task(script(failing)), "parent done"), on_permission=lambda event: "reject"
    )
    assert (result.text, result.finish) == ("parent done", "stop")


async def test_abort_stops_subagents_and_clears_their_asks(oc, script):
    async with oc.stream(script(task(script(bash("echo asked"))), "parent done")) as run:
        ask = (await read_to(run, "permission_asked"))[-1]
        await run.abort()
        with pytest.raises(RunError, match="aborted"):
            await run.result()
    assert await is_idle(oc, ask.session_id)
    assert await oc.pending_permissions(ask.session_id) == []
    assert (await oc.run(script("next"), session_id=run.session_id)).text == "next"
