"""Typed output, Python tools, limits, resuming, side jobs and recording."""

import asyncio
import dataclasses
import json
import os
import subprocess
import sys
import threading
from typing import NotRequired, TypedDict

import httpx
import pydantic
import pytest

from opencode_ext import NotFoundError, OpencodeError, RunError, final_text, new_message_id, replay
from opencode_ext.testing import Reply, ToolCall
from tests.support import (
    STEP_COST,
    bash,
    is_idle,
    of_kind,
    read_to,
    rest_of,
    task,
    text_of,
    todos,
    until,
    unused_url,
    versions,
)

pytestmark = pytest.mark.both_versions

NEVER = threading.Event()


@dataclasses.dataclass
class Review:
    score: int


class ReviewModel(pydantic.BaseModel):
    score: int


class Finding(TypedDict):
    line: int


class ReviewDict(TypedDict):
    score: int
    findings: NotRequired[list[Finding] | None]
    earlier: NotRequired["ReviewDict"]


SCHEMA = {"type": "object", "properties": {"score": {"type": "integer"}}, "required": ["score"]}


def structured(**value):
    return Reply(tools=[ToolCall("StructuredOutput", value)])


@pytest.mark.parametrize(
    ("output", "expected"),
    [
        (Review, Review(7)),
        (ReviewModel, ReviewModel(score=7)),
        (ReviewDict, {"score": 7}),
        (SCHEMA, {"score": 7}),
    ],
    ids=["dataclass", "pydantic", "TypedDict", "schema"],
)
async def test_typed_output(oc, script, output, expected, major):
    result = await oc.run(script(structured(score=7)), output=output)
    assert (result.output, result.finish) == (expected, "stop")
    with pytest.raises(RunError, match=r"invalid_output: .*\$\.score") as caught:
        await oc.run(script(structured(score="7")), output=output, session_id=result.session_id)
    assert caught.value.partial.output == {"score": "7"}
    # On 1.x, an empty message goes first.
    assert len(await versions.stored_messages(oc, result.session_id)) == (5 if major == 1 else 4)


async def test_nested_typed_dicts_are_validated(oc, script):
    with pytest.raises(RunError, match=r"\$\.earlier\.findings\.0\.line"):
        await oc.run(
            script(structured(score=1, earlier={"score": 2, "findings": [{"line": "x"}]})),
            output=ReviewDict,
        )


async def test_prose_in_place_of_output(oc, script):
    with pytest.raises(RunError, match="invalid_output") as caught:
        await oc.run(script("I'd say seven."), output=Review)
    assert caught.value.partial.text == "I'd say seven."


async def test_typed_output_across_an_outage(flaky, oc, proxy, script):
    go = threading.Event()
    async with flaky.stream(
        script(Reply(["a", go], tools=structured(score=7).tools)), output=Review
    ) as run:
        await read_to(run, "text")
        proxy.down()
        go.set()
        await until(lambda: is_idle(oc, run.session_id))
        proxy.up()
        assert (await run.result()).output == Review(7)


@pytest.mark.only_version(1, "on 2.x, an onlooker gets the JSON as text")
async def test_prompt_with_output(oc, script):
    session = await versions.new_session(oc)
    with pytest.raises(ValueError, match="cannot go with no_reply"):
        await oc.prompt(session.id, "hi", output=Review, no_reply=True)
    await oc.prompt(session.id, script(structured(score=7)), output=Review)
    async with oc.attach(session.id) as run:
        assert (await run.result()).output == {"score": 7}


def add(a: int, b: int) -> int:
    """Add two numbers."""
    return a + b


async def look_up(name: str) -> str:
    raise KeyError(name)


def test_python_tools(sync_oc, script, model):
    calls = [
        ToolCall("py_add", {"a": 2, "b": 3}),
        ToolCall("py_look_up", {"name": "x"}),
        ToolCall("py_add", {"a": "two", "b": 3}),
    ]
    with sync_oc.serve_tools(add, look_up):
        result = sync_oc.run(script(*(Reply(tools=[call]) for call in calls), "done"))
        with pytest.raises(RuntimeError, match="already has Python tools"):
            sync_oc.serve_tools(add).__enter__()
    good, raised, invalid = result.tool_calls
    assert (good.output, good.is_error, good.tool_kind) == ("5", False, "mcp")
    assert (raised.is_error, invalid.is_error) == (True, True)
    assert "KeyError: 'x'" in raised.output
    assert "Add two numbers." in json.dumps(model.requests[0]["tools"])
    sync_oc.run(script("no tools"))
    assert "py_add" not in json.dumps(model.requests[-1]["tools"])


@pytest.mark.only_version(1, "uses 1.x's own routes")
@pytest.mark.unguarded
async def test_python_tools_need_their_token_and_close_their_port(oc, monkeypatch):
    configs, register = [], oc.api.mcp.add
    monkeypatch.setattr(
        oc.api.mcp, "add", lambda **kw: configs.append(kw["config"]) or register(**kw)
    )
    async with httpx.AsyncClient(trust_env=False) as http:
        async with oc.serve_tools(add):
            assert (await http.post(configs[0].url, json={})).status_code == 401
        with pytest.raises(httpx.ConnectError):
            await http.post(configs[0].url, json={})
    assert "Bearer" not in repr(configs)


@pytest.mark.only_version(1, "uses 1.x's own routes")
@pytest.mark.unguarded
async def test_a_server_that_cannot_reach_the_tools(oc, monkeypatch):
    register = oc.api.mcp.add

    def from_another_machine(config, **arguments):
        config.url = f"{unused_url()}/mcp"
        return register(config=config, **arguments)

    monkeypatch.setattr(oc.api.mcp, "add", from_another_machine)
    with pytest.raises(OpencodeError, match=r"cannot reach the Python tools.*on this machine"):
        await oc.serve_tools(add).__aenter__()
    with pytest.raises(ValueError, match="distinct ASCII names"):
        await oc.serve_tools(lambda: 1).__aenter__()


async def stopped(oc, prompt, **limit):
    with pytest.raises(RunError) as caught:
        await oc.run(prompt, **limit)
    assert await is_idle(oc, caught.value.partial.session_id)
    return caught.value


async def test_timeout(oc, script):
    await oc.run(script("warm"))
    error = await stopped(oc, script(Reply(["so far", NEVER])), timeout=3)
    assert (error.reason, error.partial.text) == ("timeout", "so far")


@pytest.mark.parametrize("limit", [{"max_steps": 3}, {"max_cost": 2.5 * STEP_COST}], ids=str)
async def test_limits_count_subagents(oc, script, limit):
    child = script(bash("echo 1"), bash("echo 2"), bash("echo 3"), Reply([NEVER]))
    error = await stopped(
        oc, script(Reply("Delegating.", tools=task(child).tools), Reply([NEVER])), **limit
    )
    assert (error.reason, error.partial.text) == ("budget", "Delegating.")
    assert error.partial.steps >= 2


@pytest.mark.only_version(1, "2.x retries such a call, and gives up by itself")
@pytest.mark.parametrize("limit", [{"max_steps": 2}, {"max_cost": 1.5 * STEP_COST}], ids=str)
async def test_limits_stop_the_loop_on_a_model_with_no_finish_reason(oc, script, limit):
    prompt = script(Reply("again", finish=None, delay=0.05, repeat=True))
    try:
        result = await oc.run(prompt, **limit)
    except RunError as error:
        assert (error.reason, error.partial.text[:5]) == ("budget", "again")  # noqa: PT017
    else:
        assert (await oc.health(), result.finish) == ("1.18.15", "unknown")  # It has no such loop.


async def test_a_turn_that_ends_on_its_limits_is_a_result(oc, script):
    result = await oc.run(
        script(bash("true"), "done"), max_steps=2, max_cost=1.5 * STEP_COST, timeout=60
    )
    assert result.text == "done"


WORKER = """
import json, sys
from opencode_ext import Opencode
with Opencode(sys.argv[1]) as oc, oc.stream(**json.loads(sys.argv[2])) as run:
    for event in run:
        print(event.kind, flush=True)
"""


@pytest.mark.parametrize("own_session", [False, True])
@pytest.mark.only_version(1, "uses 1.x's own routes")
async def test_another_process_resumes_a_killed_one(oc, server, script, model, own_session):
    go = threading.Event()
    call = {
        "prompt": script(bash("true", "One. "), Reply(["Two ", go, "halves."])),
        "message_id": new_message_id(),
    }
    if own_session:
        call["session_id"] = (await versions.new_session(oc)).id
    env = {**os.environ, "OPENCODE_SERVER_PASSWORD": server.password}
    with subprocess.Popen(
        [sys.executable, "-c", WORKER, server.base_url, json.dumps(call)],
        env=env,
        stdout=subprocess.PIPE,
    ) as worker:
        await until(lambda: len(model.requests) == 2)
        worker.kill()

    async with oc.stream(**call) as run:
        events = await read_to(run, "step_finish")
        go.set()
        events += await rest_of(run)
    assert (text_of(events), events[-1].result.text) == ("One. Two halves.", "Two halves.")
    await oc.run(script("a later turn"), session_id=run.session_id)
    assert (await oc.run(**call)).text == "Two halves."
    assert len(model.requests) == 3
    assert [final_text(m) for m in await oc.list_messages(run.session_id)].count(
        call["prompt"]
    ) == 1


def test_detach_then_attach(sync_oc, script):
    with sync_oc.stream(script(bash("echo asked"), "done")) as run:
        run.detach()
    with pytest.raises(RunError, match="goes on without it"):
        run.result()
    with sync_oc.attach(run.session_id) as watcher:
        ask = next(event for event in watcher if event.kind == "permission_asked")
    assert sync_oc.pending_permissions(run.session_id) == [ask.request]
    with sync_oc.attach(run.session_id, on_permission=lambda event: "once") as last:
        assert last.result().text == "done"


async def test_attach_takes_the_latest_turn_not_the_one_just_fired(oc, script):
    session = await versions.new_session(oc)
    await oc.prompt(session.id, script("fired"))
    await oc.run(script("latest"), session_id=session.id)
    async with oc.attach(session.id) as run:
        assert (await run.result()).text == "latest"


async def test_an_attached_run_that_loses_its_stream_leaves_the_turn_alone(
    flaky, oc, proxy, script
):
    async with oc.stream(script(bash("echo asked"), "done")) as owner:
        ask = (await read_to(owner, "permission_asked"))[-1]
        async with flaky.attach(owner.session_id) as watcher:
            await read_to(watcher, "permission_asked")
            proxy.on("GET", "/event", (403, {}))
            proxy.cut()
            assert (await rest_of(watcher))[-1].error.reason == "server_lost"
        await owner.reply_permission(ask, "once")
        assert (await owner.result()).text == "done"


async def test_attach_skips_a_note_and_needs_a_turn(oc, script, monkeypatch):
    monkeypatch.setattr("opencode_ext._session.server.START_LAG", 0.2)
    session = await versions.new_session(oc)
    async with oc.attach(session.id) as run:
        with pytest.raises(RunError, match="has no turn to attach to"):
            await run.result()
    await oc.run(script("answer"), session_id=session.id)
    await oc.prompt(session.id, "a note", no_reply=True)
    async with oc.attach(session.id) as run:
        assert (await run.result()).text == "answer"


@pytest.mark.only_version(1, "uses 1.x's own routes")
async def test_a_side_job_leaves_the_main_conversation_alone(oc, script, model):
    go = threading.Event()
    async with oc.stream(script(Reply(["main", go]))) as main:
        await read_to(main, "text")
        side = await oc.run(script("a conclusion"), parent_id=main.session_id, ephemeral=True)
        go.set()
        assert of_kind(await rest_of(main), "subagent") == []
    assert (await main.result()).steps == 1
    assert await versions.children_of(oc, main.session_id) == []
    await oc.prompt(main.session_id, side.text, no_reply=True)
    assert [final_text(m) for m in await oc.list_messages(main.session_id)][1:] == [
        "main",
        "a conclusion",
    ]
    assert len(model.requests) == 2


async def test_an_ephemeral_session_never_stays(oc, script, model, left_busy):
    parent = await versions.new_session(oc)
    options = {"parent_id": parent.id, "ephemeral": True}
    with pytest.raises(RunError, match="provider"):
        await oc.run(script(Reply(status=400)), **options)
    for hops in (*range(0, 60, 6), None):  # From before the session exists to mid-text.
        model.requests.clear()
        run = asyncio.create_task(oc.run(script(Reply(["a", NEVER])), **options))
        for _ in range(hops or 0):
            await asyncio.sleep(0)
        if hops is None:
            await until(lambda: model.requests)
        run.cancel()
        await asyncio.wait([run])
    async with oc.stream(script("ok"), **options) as run:
        with pytest.raises(ValueError, match="cannot be detached"):
            await run.detach()
    assert await versions.children_of(oc, parent.id) == []
    assert not await left_busy()
    with pytest.raises(NotFoundError):
        await oc.run("hi", parent_id="ses_absent", ephemeral=True)


@pytest.mark.only_version(1, "uses 1.x's own routes")
async def test_an_ephemeral_session_that_cannot_be_deleted_is_logged(flaky, proxy, script, caplog):
    proxy.on("DELETE", "", (200, False))
    result = await flaky.run(script("ok"), ephemeral=True)
    assert f"could not delete the ephemeral session {result.session_id}" in caplog.text


@pytest.mark.parametrize("last", ["done", Reply(status=401)], ids=["result", "error"])
async def test_a_replay_gives_the_same_events(flaky, proxy, script, tmp_path, last):
    path, go = tmp_path / "run.jsonl", threading.Event()
    first = Reply(["a ", go, "b"], thinking="Hm.", tools=bash("echo asked").tools)
    async with flaky.stream(
        script(first, todos("x"), task(script("child")), last),
        record=path,
        on_permission=lambda e: "once",
    ) as run:
        events = await read_to(run, "text")
        proxy.cut()
        go.set()
        events += await rest_of(run)
    assert replay(path) == events
    assert of_kind(events, "reconnected")


async def test_a_refusal_and_invalid_output_replay_too(oc, script, tmp_path):
    path = tmp_path / "run.jsonl"
    for options in ({"model": "no/such"}, {"output": Review}):
        async with oc.stream(script(structured(score="x")), record=path, **options) as run:
            events = await rest_of(run)
        assert (replay(path), events[-1].kind) == (events, "error")


async def test_a_recording_holds_no_password(oc, server, script, tmp_path):
    path = tmp_path / "run.jsonl"
    await oc.run(script(bash(f"echo {server.password}"), "done"), record=path)
    assert server.password not in path.read_text()
    assert replay(path)[-1].result.tool_calls[0].output == "***\n"
    assert path.stat().st_mode & 0o077 == 0


async def test_keys_stay_out_of_errors_and_recordings(server, script, tmp_path, monkeypatch):
    for index, secret in enumerate(["sk-provider-key", "opencode", "assistant", "sessionID"]):
        monkeypatch.setenv(f"SOME_{index}_API_KEY", secret)
    path = tmp_path / "run.jsonl"
    async with server.async_client() as oc:
        with pytest.raises(RunError, match=r"401: bad key \*\*\*$"):
            await oc.run(script(Reply("bad key sk-provider-key", status=401)), record=path)
    assert "sk-provider-key" not in path.read_text()
    assert replay(path)[-1].error.reason == "provider"


async def test_a_full_disk_ends_the_recording_and_not_the_run(
    oc, script, caplog, tmp_path, monkeypatch
):
    def no_space(*arguments):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("opencode_api._runtime.Masker.data", no_space)
    assert (await oc.run(script("ok"), record=tmp_path / "run.jsonl")).text == "ok"
    assert caplog.text.count("its recording stops here") == 1
