"""Budgets, fallback models and a tenant's headers, judged by the calls that the model got."""

import json
import shutil
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import attrs
import pytest

from opencode_ext import Budget, Opencode, RunError, new_message_id, replay
from opencode_ext.testing import Reply
from tests.conftest import BACKUP
from tests.support import (
    SEEING,
    STEP_COST,
    bash,
    call,
    make_repository,
    of_kind,
    read_to,
    rest_of,
    task,
    until,
    versions,
)
from tests.support.disk import build

pytestmark = pytest.mark.both_versions

LOOP = attrs.evolve(bash("true"), repeat=True)
DOWN = Reply("no credit", status=401)
KEY = {"Authorization": "Bearer the-tenants-key"}


def steps(model):
    return [each for each in model.calls if each.body["model"] != "summary"]


def counting(number):
    """1.x asks before it repeats a call."""
    return [bash(f"echo {n}") for n in range(number)]


@pytest.mark.and_unguarded
async def test_a_budget_spans_turns_and_subagents(oc, script, model, is_guarded):
    budget = Budget(5.5 * STEP_COST, spent=STEP_COST)
    chat = await oc.conversation(budget=budget)
    await chat.run(script("one"))
    with pytest.raises(RunError, match="provider"):
        await chat.run(script(bash("true"), DOWN))
    assert (budget.spent, budget.remaining) == pytest.approx((3 * STEP_COST, 2.5 * STEP_COST))
    slow = [attrs.evolve(each, text="wait", delay=0.1 * (not is_guarded)) for each in counting(9)]
    with pytest.raises(RunError, match=r"budget: the budget of .* is used up") as caught:
        await chat.run(script(task(script(*slow)), "never"))
    reported = pytest.approx(3 * STEP_COST + caught.value.partial.usage.cost)
    # With no guard, a further call has begun by the time of the abort, and its estimate counts.
    assert budget.spent == reported or (not is_guarded and budget.spent > reported.expected)
    assert (budget.remaining, len(steps(model)) == 7 or not is_guarded) == (0, True)
    assert budget.spent < 9.5 * STEP_COST

    before = len(await versions.stored_messages(oc, chat.id))
    for refused in (chat.run("more"), chat.compact()):
        with pytest.raises(RunError, match="budget"):
            await refused
    assert len(await versions.stored_messages(oc, chat.id)) == before


def test_a_budget_is_shared_by_threads_and_clients(server, model):
    budget, runs = Budget(20 * STEP_COST), 6
    prompt = model.script("Count", *counting(30), per_session=True)

    def spend(number):
        with server.client() as oc, pytest.raises(RunError, match="budget") as caught:
            oc.run(prompt, budget=budget)
        return caught.value.partial.usage.cost

    with ThreadPoolExecutor(runs) as pool:
        costs = list(pool.map(spend, range(runs)))
    assert budget.spent == pytest.approx(sum(costs)) == len(steps(model)) * STEP_COST
    assert 20 <= len(steps(model)) < 20 + runs


async def test_a_budget_holds_in_a_gap_and_counts_an_aborted_or_resumed_run(
    flaky, proxy, oc, script, model
):
    budget, go = Budget(3 * STEP_COST), threading.Event()
    prompt = script(attrs.evolve(bash("true"), text=["a", go]), *counting(9))
    async with flaky.stream(prompt, budget=budget) as run:
        await read_to(run, "text")
        proxy.blocks_streams = True
        proxy.cut()
        go.set()
        await until(lambda: versions.is_idle(oc, run.session_id))
        proxy.up()
        assert (await rest_of(run))[-1].error.reason == "budget"
    assert (len(steps(model)), budget.spent) == (3, pytest.approx(3 * STEP_COST))

    options = {"budget": (budget := Budget(1)), "message_id": new_message_id()}
    prompt = script(bash("true"), Reply(["so far", threading.Event()]))
    async with oc.stream(prompt, **options) as run:
        await read_to(run, "text")
        with pytest.raises(ValueError, match="budget cannot be detached"):
            await run.detach()
    assert STEP_COST < (spent := budget.spent) < 2 * STEP_COST
    with pytest.raises(RunError, match="aborted"):
        await oc.run(prompt, **options)
    assert budget.spent == spent


@pytest.mark.and_unguarded
async def test_a_run_goes_on_with_the_next_model(oc, script, model, tmp_path):
    prompt = script(bash("echo once >> log"), DOWN)
    model.script(prompt, task(script("ok")), "Rescued.", model=BACKUP)
    chat, log = (
        await oc.conversation(directory=tmp_path, fallback_models=[BACKUP]),
        tmp_path / "run.jsonl",
    )
    async with chat.stream(prompt, record=log) as run:
        events = await rest_of(run)
    result = events[-1].result
    assert (result.text, f"{result.provider_id}/{result.model_id}") == ("Rescued.", BACKUP)
    assert [each.model for each in steps(model)] == ["scripted/model"] * 2 + [BACKUP] * 3
    assert [each.provider_id for each in of_kind(events, "step_finish") if each.usage.cost] == [
        "scripted",
        "other",
        "other",
    ]
    said = json.dumps(steps(model)[-1].messages)
    assert (said.count(prompt), "echo once" in said, (tmp_path / "log").read_text()) == (
        1,
        True,
        "once\n",
    )
    assert replay(log)[-1] == events[-1]
    history = await chat.history()
    assert [e.kind for e in history if e.kind in ("prompt", "result", "error")] == [
        "prompt",
        "result",
    ]

    await chat.run(script("Again."))
    await chat.run(script("Elsewhere."), model=BACKUP)
    await chat.run(script("Still there."))
    assert [each.model for each in steps(model)[5:]] == ["scripted/model", BACKUP, BACKUP]


async def test_a_long_wait_is_a_reason_too_even_in_a_subagent_and_a_gap(
    flaky, proxy, script, model, left_busy
):
    go = threading.Event()
    child = script(Reply("slow down", status=429, retry_after=600))
    prompt = script(Reply("soon", status=429), attrs.evolve(task(child), text=["a", go]))
    model.script(prompt, "Rescued.", model=BACKUP)
    async with flaky.stream(prompt, fallback_models=[BACKUP]) as run:
        events = await read_to(run, "text")
        proxy.cut()
        go.set()
        events += await rest_of(run)
    retries = [e for e in (getattr(each, "event", each) for each in events) if e.kind == "retry"]
    assert [round((each.retry_at - time.time()) / 100) for each in retries] == [0, 6]
    assert events[-1].result.text == "Rescued."
    assert not await left_busy()


async def test_the_last_models_failure_or_an_abort_ends_the_run(oc, script, model):
    prompt = script(Reply("wait", status=429, retry_after=600))
    model.script(prompt, Reply("also down", status=401), model=BACKUP)
    with pytest.raises(RunError, match=r"provider: .*also down"):
        await oc.run(prompt, fallback_models=[BACKUP])

    model.script(prompt := script(DOWN), Reply(["so far", threading.Event()]), model=BACKUP)
    chat = await oc.conversation()
    async with chat.stream(prompt, fallback_models=[BACKUP, "scripted/model"]) as run:
        await read_to(run, "text")
        await run.abort()
        assert (await rest_of(run))[-1].error.reason == "aborted"
    assert (await chat.run(script("Again."))).provider_id == "scripted"

    with pytest.raises(RunError, match="invalid_request: the server has no model 'other/absent'"):
        await chat.run("unsent", fallback_models=["other/absent"])
    assert len(steps(model)) == 5


@pytest.mark.formats
async def test_a_key_reaches_its_runs_calls_to_its_provider_alone(oc, script, model, request):
    name = "x-api-key" if "anthropic" in request.node.name else "authorization"
    full = attrs.evolve(bash("true"), input_tokens=199_000)
    model.script(prompt := script(task(script("ok")), full, DOWN), "Rescued.", model=BACKUP)
    chat = await oc.conversation()
    await chat.run(
        prompt, provider_headers={name.title(): "the-tenants-key"}, fallback_models=[BACKUP]
    )
    family = {each.session_id for each in steps(model)}
    sent = {
        (c.model, c.headers[name].removeprefix("Bearer "))
        for c in model.calls
        if c.session_id in family
    }
    own = {(f"scripted/{each}", "the-tenants-key") for each in ("model", "summary")}
    assert (sent, len(family)) == (own | {(BACKUP, "unused")}, 2)

    await chat.run(script("Again."))
    assert steps(model)[-1].headers[name].endswith("unused")


async def test_a_key_is_masked_and_outlasts_a_gap_but_not_an_abort(
    flaky, proxy, oc, script, model, tmp_path, caplog
):
    go, log = threading.Event(), tmp_path / "run.jsonl"
    chat = await flaky.conversation(provider_headers=KEY)
    prompt = script(
        attrs.evolve(bash("true"), text=["a", go]), Reply("the-tenants-key is wrong", status=401)
    )
    async with chat.stream(prompt, record=log) as run:
        await read_to(run, "text")
        proxy.cut()
        go.set()
        error = (await rest_of(run))[-1].error
    assert "*** is wrong" in error.message
    assert "tenants-key" not in str(
        [error.args, log.read_text(), caplog.text, await versions.get_session(oc, chat.id)]
    )
    await chat.compact()
    assert {c.headers["authorization"] for c in model.calls if c.session_id == chat.id} == {
        KEY["Authorization"]
    }
    assert model.calls[-1].model == "scripted/summary"

    async with chat.stream(script(Reply(["so far", threading.Event()]))) as run:
        await read_to(run, "text")
        await run.abort()
    await oc.prompt(chat.id, script("By another."))
    await until(lambda: len(steps(model)) == 4)
    assert steps(model)[-1].headers["authorization"] == "Bearer unused"


async def test_a_subagent_with_its_own_model_holds_up_no_run(oc, script, model, tmp_path):
    agent = {"mode": "subagent", "model": BACKUP, "description": "Slow."}
    (tmp_path / "opencode.json").write_text(json.dumps({"agent": {"slow": agent}}))
    child = script(Reply("slow down", status=429, retry_after=3600, repeat=True))
    delegating = call("task", description="a", prompt=child, subagent_type="slow")
    options = {"directory": tmp_path, "fallback_models": [SEEING]}
    model.script(prompt := script(delegating), "Rescued.", model=SEEING)
    assert (await oc.run(prompt, **options)).text == "Rescued."
    model.script(prompt := script(delegating), delegating, model=SEEING)
    with pytest.raises(RunError, match=r"provider: .*long wait"):
        await oc.run(prompt, **options)


async def test_short_waits_add_up_to_a_long_one(oc, script, model, monkeypatch):
    monkeypatch.setattr("opencode_ext._run.retries.LONGEST_WAIT", 1.0)
    down = Reply("no such host", status=500, retry_after=0.7)
    model.script(
        prompt := script(down, bash("sleep 1"), down, down, down, down), "Rescued.", model=BACKUP
    )
    assert (await oc.run(prompt, fallback_models=[BACKUP])).text == "Rescued."
    # The first call got through in time. The second is given up before its retries run out.
    assert 3 <= [each.model for each in model.calls].count("scripted/model") <= 5


async def test_a_scripted_failure_is_retried_at_the_scripts_pace(oc, script):
    async with oc.stream(script(Reply("down", status=500, repeat=True))) as run:
        events = await rest_of(run)
    assert events[-1].error.reason == "provider"
    retries = of_kind(events, "retry")
    assert len(retries) > 3
    assert max(each.retry_at for each in retries) < time.time()


@pytest.mark.only_version(1, "2.x says that it is idle only when it is")
@pytest.mark.long
def test_a_fallback_waits_for_a_server_that_cleans_up_slowly(launch_env, script, model, tmp_path):
    """The server looks for changed files after the failed call, with a git that is slow once."""
    slow = tmp_path / "slow"
    line = f'case "$*" in *snapshot*) [ -e {slow} ] && rm {slow} && sleep 15;; esac'
    build(
        tmp_path,
        {"bin/git": (0o755, f'#!/bin/sh\n{line}\nexec {shutil.which("git")} "$@"'.encode())},
    )
    (project := tmp_path / "project").mkdir()
    env = launch_env | {"PATH": f"{tmp_path}/bin:{launch_env['PATH']}"}
    model.script(
        prompt := script(Reply("down", status=500, retry_after=1), DOWN), "Rescued.", model=BACKUP
    )
    with Opencode.launch(directory=make_repository(project), env=env) as oc:
        result = oc.run(
            prompt,
            fallback_models=[BACKUP],
            provider_headers=KEY,
            on_event=lambda event: event.kind == "retry" and slow.touch(),
        )
    assert (result.text, slow.exists()) == ("Rescued.", False)
    assert [each.headers["authorization"] for each in model.calls[:-1]] == [
        KEY["Authorization"]
    ] * 2


@pytest.mark.only_version(2, "1.x takes up no message after a failure")
async def test_a_fallback_keeps_an_answer_that_came_before_the_abort(flaky, proxy, script, model):
    go, further = threading.Event(), script("Answered.")
    model.script(further, "Rescued.", model=BACKUP)
    for method, route in (("DELETE", ""), ("POST", "/abort")):
        proxy.on(method, route, (404, {}), times=9)
    prompt = script(Reply(["So far", go], error="overloaded"), DOWN)
    async with flaky.stream(prompt, fallback_models=[BACKUP]) as run:
        await read_to(run, "text")
        assert await run.send(further)
        go.set()
        assert (await run.result()).text == "Answered.\n\nRescued."
