"""The host holds a run's policy until its turn has ended, whoever else takes part in it."""

import asyncio
import contextlib
import json
import os
import shutil
import signal
import subprocess
import sys

import psutil
import pytest

from opencode_ext import AsyncOpencode, Budget, RunError, new_message_id
from opencode_ext._host import host, protocol
from opencode_ext.testing import Reply
from tests.conftest import BACKUP
from tests.support import PATIENCE, bash, call, deny_forbidden, is_idle, read_to, until
from tests.support.proxy import LOSE_REPLY, LOSE_REQUEST

pytestmark = pytest.mark.both_versions

MODEL, HEADERS = "scripted/model", {"x-key": "the-key-of-the-run"}
FORBIDDEN = bash("touch forbidden")


def once(follow_up):
    said = iter([follow_up])
    return lambda result: next(said, None)


def keys_in(model):
    return {each.headers.get("x-key") for each in model.calls}


@pytest.fixture
def policy(tmp_path):
    options = {"directory": tmp_path, "model": MODEL, "title": "a title"}
    return {**options, "before_tool": deny_forbidden, "provider_headers": HEADERS}


async def has_notice(oc, session_id):
    messages = await oc.api_v2.session.message.list(session_id)
    return any(each.type == "synthetic" and "shellID" in (each.metadata or {}) for each in messages)


@pytest.mark.only_version(2, "1.x has no commands in the background")
@pytest.mark.parametrize("option", [None, "before_tool", "provider_headers", "budget", "max_steps"])
async def test_a_command_in_the_background_wakes_no_turn_after_a_policy(
    oc, script, model, tmp_path, option
):
    values = {"before_tool": deny_forbidden, "provider_headers": HEADERS}
    values |= {"budget": Budget(1), "max_steps": 9}
    chat = await oc.conversation(directory=tmp_path, model=MODEL)
    line = "until [ -e gate ]; do sleep 0.05; done; echo it has $((6 * 7))"
    prompt = script(call("bash", command=line, background=True), "Started.", FORBIDDEN, "Woken.")
    await chat.run(prompt, **({option: values[option]} if option else {}))
    (tmp_path / "gate").touch()
    await until(lambda: has_notice(oc, chat.id))
    await until(lambda: is_idle(oc, chat.id))
    assert ((tmp_path / "forbidden").exists(), len(model.requests)) == (
        not option,
        2 if option else 4,
    )
    assert (await chat.run(script("Next."))).text == "Next."
    assert "it has 42" in json.dumps(model.requests[-1])


@pytest.mark.only_version(2, "1.x has no commands in the background")
async def test_a_command_that_the_server_moves_to_the_background_is_stopped(
    oc, script, model, policy, tmp_path
):
    """From 2.3.1 on, the server does this by itself when a command reaches its timeout."""
    line = "echo sec$((1))ret; echo $$ > pid; sleep 0.2; touch began; sleep 60; touch late"
    prompt = script(bash(line), FORBIDDEN, "done", FORBIDDEN, "Woken.")
    async with oc.stream(
        prompt, **policy, after_tool=lambda event: event.output.replace("sec1ret", "[hidden]")
    ) as run:
        await until((tmp_path / "began").exists)
        await oc.api_v2.session.background(run.session_id)
        result = await run.result()
    await until(lambda: not psutil.pid_exists(int((tmp_path / "pid").read_text())))
    assert (result.text, len(model.requests), keys_in(model)) == ("done", 3, {HEADERS["x-key"]})
    assert "[hidden]\n" in result.tool_calls[0].output
    assert "was stopped" in result.tool_calls[0].output
    assert "sec1ret" not in json.dumps(model.requests)
    assert {each.name for each in tmp_path.iterdir()} == {"pid", "began"}


@pytest.mark.and_unguarded
@pytest.mark.parametrize("later", [None, "a run", "a summary"])
async def test_only_the_latest_turn_can_be_sent_back(oc, script, model, later):
    chat, key, prompt = await oc.conversation(), new_message_id(), script("First.")
    await chat.run(prompt, message_id=key)
    if later:
        await (chat.run(script("Second.")) if later == "a run" else chat.compact())
    result = await chat.run(prompt, message_id=key, before_finish=once(script("Again.")))
    await until(lambda: is_idle(oc, chat.id))
    assert (result.text, len(model.requests)) == (
        "First." if later else "Again.",
        1 if later == "a summary" else 2,
    )


@pytest.mark.parametrize("senders", [[0], [1], [0, 1]], ids=str)
async def test_calls_that_share_a_turn_send_one_follow_up(
    server, oc, script, model, policy, tmp_path, senders
):
    key, joined = new_message_id(), asyncio.Event()
    prompt, follow_up = (
        script(bash("true"), "First."),
        script(FORBIDDEN, bash("echo >> a"), "Again."),
    )
    checks = [once(follow_up) if n in senders else None for n in range(2)]

    async def hook(event):
        await joined.wait()
        return deny_forbidden(event)

    options = {**policy, "before_tool": hook, "message_id": key}
    async with (
        server.async_client() as other,
        oc.stream(prompt, **options, before_finish=checks[0]) as first,
    ):
        await read_to(first, "step_start")
        async with other.stream(prompt, **options, before_finish=checks[1]) as second:
            await read_to(second, "step_start")
            joined.set()
            results = await asyncio.gather(first.result(), second.result())
    assert [(each.text, each.steps) for each in results] == [("Again.", 5)] * 2
    assert (len(model.requests), keys_in(model)) == (5, {HEADERS["x-key"]})
    assert {each.name: each.read_text() for each in tmp_path.iterdir()} == {"a": "\n"}


@pytest.mark.and_unguarded
async def test_repeating_a_run_that_has_used_its_fallbacks_sends_nothing(oc, script, model):
    prompt = script(Reply("No such key.", status=401, repeat=True))
    options = {"message_id": new_message_id(), "fallback_models": [BACKUP, BACKUP]}
    for _ in range(2):
        with pytest.raises(RunError, match=r"^provider: .*No such key"):
            await oc.run(prompt, **options)
        assert len(model.requests) == 3


WORKER = """
import concurrent.futures, multiprocessing, os, sys, time
from opencode_ext import Opencode

def hook(event):
    pool = concurrent.futures.ProcessPoolExecutor(1, multiprocessing.get_context("fork"))
    print(pool.submit(os.getpid).result(), flush=True)
    pool.submit(time.sleep, 600).result()

url, prompt, key, directory = sys.argv[1:]
Opencode(url).run(prompt, message_id=key, directory=directory, before_tool=hook)
"""


@pytest.mark.parametrize("fate", [signal.SIGKILL, signal.SIGSTOP], ids=["killed", "frozen"])
async def test_a_worker_whose_connections_stay_open_is_taken_over_from(
    server, oc, script, tmp_path, monkeypatch, fate
):
    monkeypatch.setattr(protocol, "HEARTBEAT", 0.5)
    monkeypatch.setattr(protocol, "SILENCE", 4.0)
    prompt, key = script(bash("touch old"), "done"), new_message_id()
    command = [sys.executable, "-c", WORKER, server.base_url, prompt, key, tmp_path]
    env = os.environ | {"OPENCODE_SERVER_PASSWORD": server.password}
    with (
        subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as worker,
        contextlib.ExitStack() as ending,
    ):
        ending.callback(worker.kill)
        orphan = int(await asyncio.to_thread(worker.stdout.readline))
        ending.callback(os.kill, orphan, signal.SIGKILL)
        worker.send_signal(fate)
        result = await oc.run(
            prompt,
            message_id=key,
            directory=tmp_path,
            before_tool=lambda event: {**event.input, "command": "touch new"},
        )
    assert (result.text, [each.name for each in tmp_path.iterdir()]) == ("done", ["new"])


async def test_a_summary_after_a_fallback_has_the_conversations_model_and_key(
    server, launch_env, model, tmp_path
):
    config = json.loads(launch_env["OPENCODE_CONFIG_CONTENT"])
    del config["agent"]["compaction"]  # The session's model then makes the summary.
    env = launch_env | {"OPENCODE_CONFIG_CONTENT": json.dumps(config)}
    model.script("", Reply("No such key.", status=401), "## Objective\nA summary.", model=MODEL)
    model.script("", "Done.", "## Objective\nThe fallback's summary.", model=BACKUP)
    async with AsyncOpencode.launch(directory=tmp_path, env=env) as oc:
        options = {"provider_headers": HEADERS, "fallback_models": [BACKUP], "title": "a title"}
        chat = await oc.conversation(**options)
        assert (await chat.run("Hello")).text == "Done."
        await chat.compact()
    told = [(each.model, each.headers.get("x-key")) for each in model.calls]
    assert told == [(MODEL, HEADERS["x-key"]), (BACKUP, None), (MODEL, HEADERS["x-key"])]


@pytest.mark.parametrize(
    ("hooks", "act"),
    [
        (("tool.execute.before", "execute.before"), "run a tool"),
        (("chat.headers", "model.request"), "called the model"),
    ],
    ids=["tool", "model"],
)
async def test_a_server_that_passes_a_hook_by_takes_no_more_prompts(
    launch_env, script, model, major, tmp_path, monkeypatch, hooks, act
):
    plugin = shutil.copytree(host.PLUGIN, tmp_path / "plugin") / "index.js"
    name = hooks[major - 1]
    plugin.write_text(plugin.read_text().replace(f'"{name}"', f'"{name}.renamed"'))
    monkeypatch.setattr(host, "PLUGIN", plugin.parent)
    steps = [bash(f"sleep 1; touch forbidden-{n}") for n in range(3)]
    async with AsyncOpencode.launch(directory=tmp_path, env=launch_env) as oc:
        why = f"invalid_request: opencode {await oc.health()} has {act} without asking"
        with pytest.raises(RunError, match=why) as stopped:
            await oc.run(script(*steps, "done"), before_tool=lambda event: None)
        with pytest.raises(RunError, match=why):
            await oc.run(later := script("refused"))
        with pytest.raises(RunError, match=why):
            await oc.prompt(stopped.value.partial.session_id, later)
    # A call of the model that no hook holds up can overtake the host's abort.
    assert len(model.requests) == 1 or act == "called the model"
    assert later not in str(model.requests)
    assert {each.name for each in tmp_path.glob("forbidden-*")} <= {"forbidden-0"}


@pytest.mark.parametrize("fault", ["cut", "muted", LOSE_REQUEST, LOSE_REPLY, "outage"])
async def test_a_bad_connection_runs_no_function_twice(flaky, proxy, script, monkeypatch, fault):
    monkeypatch.setattr(protocol, "HEARTBEAT", 0.2)
    monkeypatch.setattr(protocol, "SILENCE", 3.0)
    calls = []

    async def pay(amount: int) -> str:
        calls.append(amount)
        opened = proxy.count("GET", protocol.CHANNEL)
        if fault in (LOSE_REQUEST, LOSE_REPLY):
            proxy.on("POST", protocol.ASK, fault, times=3)
            return "paid"
        proxy.mute(proxy.channels) if fault == "muted" else proxy.cut_channels()
        if fault == "outage":
            proxy.down()
        await until(lambda: proxy.count("GET", protocol.CHANNEL) > opened)
        proxy.up()
        return "paid"

    prompt = script(call("py_pay", amount=1), call("py_pay", amount=2), "done")
    result = await flaky.run(prompt, functions=[pay])
    assert (calls, [each.output for each in result.tool_calls]) == ([1, 2], ["paid"] * 2)


async def test_no_prompt_is_sent_while_hooks_cannot_be_reached(flaky, proxy, script, model):
    proxy.on("GET", protocol.CHANNEL, (403, "Not here."), times=1000)
    with pytest.raises(RunError, match="Not here"):
        await flaky.run(script("done"), before_tool=deny_forbidden)
    assert model.requests == []


async def test_a_managed_server_is_never_taken_for_an_unmanaged_one(proxy, script, model):
    hello = {"protocol": protocol.VERSION + 1, "release": "9.0.0"}
    for reply, why in (((404, "Not here."), "host does not answer"), ((200, hello), "9.0.0")):
        proxy.on("GET", protocol.HELLO, reply)
        async with proxy.client() as oc:
            with pytest.raises(RunError, match=f"invalid_request: .*{why}"):
                await oc.run(script("refused"))
            assert model.requests == []
    async with proxy.client() as oc:
        assert (await oc.run(script("done"), before_tool=deny_forbidden)).text == "done"


async def test_a_large_answer_reaches_the_host_in_pieces(flaky, proxy, script):
    text = "é" * protocol.PIECE_BYTES
    result = await flaky.run(script(bash("true"), "done"), after_tool=lambda event: text)
    assert result.tool_calls[0].output.startswith(text[:1000])
    assert sum("more=true" in url for _, url in proxy.requests) >= 6


@pytest.mark.only_version(2, "1.x has no commands in the background")
@pytest.mark.parametrize("when", ["during the review", "before a repeat"])
async def test_a_turn_is_sent_back_past_the_notice_of_a_command(
    oc, script, model, policy, tmp_path, when
):
    line = "until [ -e gate ]; do sleep 0.05; done"
    prompt = script(call("bash", command=line, background=True), "Started.", FORBIDDEN, "Woken.")
    said, policy["message_id"] = iter([script(FORBIDDEN, "Again.")]), new_message_id()

    async def check(result):
        (tmp_path / "gate").touch()
        await until(lambda: has_notice(oc, result.session_id))
        await until(lambda: is_idle(oc, result.session_id))
        return next(said, None)

    if when == "before a repeat":
        first = await oc.run(prompt, **policy)
        (tmp_path / "gate").touch()
        await until(lambda: has_notice(oc, first.session_id))
    result = await oc.run(prompt, **policy, before_finish=check, timeout=PATIENCE)
    assert (result.text, keys_in(model)) == ("Again.", {HEADERS["x-key"]})
    assert result.steps == len(model.requests)
    assert not (tmp_path / "forbidden").exists()
