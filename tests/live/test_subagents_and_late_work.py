"""Work that could outlive its run or hide from it: subagents, late prompts and Python tools."""

import asyncio
import json
import threading

import attrs
import pytest

from opencode_ext import APIError, RunError, new_message_id, replay
from opencode_ext._turn import lifecycle
from opencode_ext._turn.signals import Stop
from opencode_ext._v1.fold import ending
from opencode_ext.testing import Reply
from tests.support import (
    PATIENCE,
    STEP_COST,
    bash,
    call,
    is_idle,
    of_kind,
    read_to,
    rest_of,
    task,
    until,
    versions,
)

pytestmark = [pytest.mark.both_versions, pytest.mark.with_plugin]

NEVER = threading.Event()
ASK = {"bash": "ask"}
LOOP = attrs.evolve(bash("true"), repeat=True)


def background(prompt):
    return call("task", **task(prompt).tools[0].input, background=True)


STARTS = {
    "delegate": lambda prompt: call("delegate", prompt=prompt),
    "dispatch": lambda prompt: call("dispatch", prompt=prompt),
    "background": background,
}


@pytest.fixture
def start(request, major):
    """The plugin is of 1.x's kind. On 2.x, `task` with and without waiting stands in for it."""
    stand_ins = {"delegate": task, "dispatch": background} if major == 2 else {}
    return (STARTS | stand_ins)[request.param]


every_start = pytest.mark.parametrize("start", STARTS, indirect=True)


@pytest.fixture(scope="module")
def asking(tmp_path_factory):
    directory = tmp_path_factory.mktemp("asking")
    (directory / "opencode.json").write_text(json.dumps({"permission": ASK}))
    return directory


async def cost_of(oc, session_id):
    own = (await versions.get_session(oc, session_id)).cost
    return own + sum([await cost_of(oc, c.id) for c in await versions.children_of(oc, session_id)])


async def read_to_subagent_text(run):
    while (await read_to(run, "subagent"))[-1].event.kind != "text":
        pass


@every_start
async def test_a_subagents_asks_and_cost_are_the_runs(oc, script, asking, start):
    asks, child = [], script(bash("true"), "child done")
    result = await oc.run(
        script(start(child), Reply("done", repeat=True)),
        directory=asking,
        title="Named",
        on_permission=lambda event: asks.append(event) or "once",
        timeout=30,
    )
    assert [ask.session_id != result.session_id for ask in asks] == [True]
    assert result.usage.cost == pytest.approx(await cost_of(oc, result.session_id))
    assert result.usage.cost == pytest.approx(result.session_usage.cost + 2 * STEP_COST)
    assert await versions.busy_sessions(oc, directory=asking) == set()


@every_start
async def test_a_limit_stops_a_subagent(oc, script, start, left_busy):
    with pytest.raises(RunError, match="budget") as caught:
        await oc.run(script(start(script(LOOP)), "done"), max_cost=5.5 * STEP_COST, title="Named")
    assert not await left_busy()
    spent = await cost_of(oc, caught.value.partial.session_id)
    assert caught.value.partial.usage.cost == pytest.approx(spent)
    assert spent < 8.5 * STEP_COST


@every_start
async def test_an_abort_stops_a_subagent_and_its_own(oc, script, start, left_busy):
    child = script(start(script(Reply(["deep", NEVER]))), Reply([NEVER]))
    async with oc.stream(script(task(child), "done")) as run:
        await read_to_subagent_text(run)
        await run.abort()
        assert (await rest_of(run))[-1].error.message == "the run was aborted"
    assert not await left_busy()


@pytest.mark.parametrize("start", ["dispatch", "background"], indirect=True)
async def test_a_failed_turn_leaves_no_subagent(oc, script, model, start, left_busy):
    go, child = threading.Event(), script(Reply(["on it", NEVER]))
    pause = attrs.evolve(bash("true"), text=[go])
    async with oc.stream(script(start(child), pause, Reply("no", status=401))) as run:
        await read_to_subagent_text(run)
        go.set()
        error = (await rest_of(run))[-1].error
    assert (error.reason, error.server_error.data.status_code) == ("provider", 401)
    assert not await left_busy()


@pytest.mark.parametrize("in_a_gap", [False, True])
async def test_a_run_follows_a_background_subagent_to_the_answer(
    flaky, oc, proxy, script, model, tmp_path, in_a_gap
):
    go, log = threading.Event(), tmp_path / "run.jsonl"
    prompt = script(background(script(Reply(["found ", go, "it"]))), "Started.", "It found it.")
    async with flaky.stream(prompt, record=log) as run:
        events = await read_to(run, "step_finish") + await read_to(run, "step_finish")
        await until(lambda: is_idle(oc, run.session_id))
        if in_a_gap:
            proxy.down()
        go.set()
        await until(lambda: len(model.requests) == 4)
        proxy.up()
        events += await rest_of(run)
    result = events[-1].result
    assert (result.text, result.steps) == ("Started.\n\nIt found it.", 4)
    assert replay(log)[-1] == events[-1]
    async with oc.attach(run.session_id) as again:
        assert await again.result() == result


async def test_an_early_answer_does_not_hide_a_timeout(oc, script):
    """The subagent is cut short, so the turn has not finished in time."""
    prompt = script(background(script(Reply(["found ", threading.Event()]))), "Started.")
    async with oc.stream(prompt, timeout=PATIENCE) as run:
        await read_to(run, "step_finish")
        await read_to(run, "step_finish")
        await until(lambda: is_idle(oc, run.session_id))
        run._control._driver.feed(Stop(reason="timeout", message="the time is up"))
        with pytest.raises(RunError, match="timeout"):
            await run.result()


async def test_a_subagent_of_an_earlier_turn_counts_only_for_what_it_does_now(oc, script):
    key, prompt = new_message_id(), script(task(script("one")), "done")
    first = await oc.run(prompt, message_id=key)
    [child] = await versions.children_of(oc, first.session_id)
    go = threading.Event()
    async with oc.stream(script(Reply(["a", go])), session_id=first.session_id) as run:
        await read_to(run, "text")
        await oc.run(script("two"), session_id=child.id)
        go.set()
        assert (await run.result()).steps == 2
    assert (await oc.run(prompt, message_id=key)).steps == first.steps == 3


@pytest.mark.only_version(1, "needs a plugin of 1.x's kind")
async def test_a_slow_hook_is_waited_for(flaky, proxy, script, tmp_path, monkeypatch):
    monkeypatch.setattr(ending, "START_DEADLINE", 0)
    async with flaky.stream(f"{script('done')} wait for {tmp_path}/gate") as run:
        await until(lambda: proxy.count("GET", "/session/status") >= 6)
        (tmp_path / "gate").touch()
        assert (await run.result()).text == "done"
    assert proxy.count("POST", "/prompt_async") == 1


@pytest.mark.parametrize("in_a_gap", [False, True])
@pytest.mark.only_version(1, "needs a plugin of 1.x's kind")
async def test_a_prompt_that_surfaces_late_is_aborted(
    flaky, oc, proxy, script, model, tmp_path, monkeypatch, in_a_gap
):
    monkeypatch.setattr(lifecycle, "STOP_DEADLINE", 0.2)
    async with flaky.stream(f"{script(Reply([NEVER]))} wait for {tmp_path}/gate") as run:
        await until(lambda: proxy.count("POST", "/prompt_async"))
        await run.abort()
    proxy.requests.clear()
    if in_a_gap:
        proxy.down()
    (tmp_path / "gate").touch()
    await until(lambda: oc.list_messages(run.session_id))
    await until(lambda: not in_a_gap or model.requests)
    proxy.up()
    await until(lambda: was_stopped(oc, proxy, run.session_id))


async def was_stopped(oc, proxy, session_id):
    return proxy.count("POST", "/abort") and await is_idle(oc, session_id)


@pytest.mark.parametrize("keyed", [False, True])
async def test_joining_a_turn_and_aborting_at_once_stops_it(oc, server, script, keyed):
    key, prompt = new_message_id(), script(Reply(["a", NEVER]))
    async with oc.stream(prompt, message_id=key) as run:
        await read_to(run, "text")
        await run.detach()
    async with (
        server.async_client() as other,
        other.stream(prompt, message_id=key) if keyed else other.attach(run.session_id) as joined,
    ):
        await joined.abort()
        assert await is_idle(oc, run.session_id)


async def test_an_abort_cancels_a_python_tool(oc, script):
    began, ended = asyncio.Event(), []

    async def slow() -> str:
        """Wait, and then act."""
        began.set()
        try:
            await asyncio.Future()
        finally:
            ended.append("cancelled")

    async with oc.serve_tools(slow), oc.stream(script(call("py_slow"))) as run:
        await began.wait()
        await run.abort()
        async with asyncio.timeout(10):
            await until(lambda: ended)


async def test_an_onlooker_leaves_an_ask_to_the_run(flaky, proxy, script):
    decided = asyncio.Event()

    async def decide(event):
        await decided.wait()
        return "once"

    async with flaky.stream(
        script(bash("true"), "done"), permissions=ASK, on_permission=decide
    ) as run:
        await read_to(run, "permission_asked")
        async with flaky.attach(run.session_id) as onlooker:
            await read_to(onlooker, "permission_asked")
            with pytest.raises(TimeoutError):
                await onlooker.result(timeout=0.1)
            decided.set()
            assert (await onlooker.result()).denied == (await run.result()).denied == []


async def test_an_onlooker_takes_over_from_a_run_that_leaves(oc, script):
    async with oc.stream(script(bash("true"), "done"), permissions=ASK) as run:
        await read_to(run, "permission_asked")
        await run.detach()
        watching = oc.attach(run.session_id)
        onlooker = await watching.__aenter__()
        await read_to(onlooker, "permission_asked")
        waiting = asyncio.create_task(onlooker.result())
    assert len((await waiting).denied) == 1
    await watching.__aexit__(None, None, None)


async def test_a_refused_reply_leaves_the_ask_open(flaky, proxy, script):
    proxy.on("POST", "/reply", (403, {"message": "not for you"}))
    async with flaky.stream(script(bash("true"), "done"), permissions=ASK) as run:
        [ask] = of_kind(await read_to(run, "permission_asked"), "permission_asked")
        with pytest.raises(APIError, match="403"):
            await run.reply_permission(ask, "once")
        assert (await run.result(timeout=20)).denied == [ask.request]


@pytest.mark.parametrize("start", ["background"], indirect=True)
async def test_a_run_does_not_wait_for_a_subagent_that_is_deleted(oc, script, start):
    child = script(Reply(["on it", NEVER]))
    async with oc.stream(script(start(child), Reply("done", repeat=True)), timeout=30) as run:
        await read_to_subagent_text(run)
        [subagent] = await versions.children_of(oc, run.session_id)
        await (await oc.conversation(subagent.id)).delete()
        assert (await rest_of(run))[-1].result.text.endswith("done")
