"""Python tools for one run and for a directory, MCP servers, and agents defined in code."""

import asyncio
import json
import re
import sys

import pytest

from opencode_ext import READ_ONLY, OpencodeError, Reject, RunError, ToolContext, replay
from opencode_ext.testing import ScriptedServer
from tests.conftest import BACKUP
from tests.support import (
    PNG,
    ROOT,
    SEEING,
    bash,
    binary_of,
    call,
    of_kind,
    rest_of,
    task,
    until,
    unused_url,
    versions,
)

pytestmark = pytest.mark.both_versions

MCP_SERVER = [sys.executable, str(ROOT / "tests/support/mcp_server.py")]
COUNT = {"type": "object", "properties": {"n": {"type": "integer"}}, "required": ["n"]}


def add(a: int, b: int) -> int:
    """Add two numbers."""
    return a + b


def whoami(context: ToolContext) -> str:
    return context.session_id


def python_tools(call):
    return {name for name in call.tools if name.startswith("py_")}


def steps(model):
    return [each for each in model.calls if each.body["model"] not in ("title", "summary")]


async def test_functions_belong_to_one_run_and_its_subagents(oc, script, model):
    child = script(call("py_whoami"), "ok")
    replies = (
        call("py_add", a=1, b=2),
        call("py_add", a="x", b=2),
        call("py_whoami"),
        task(child),
        "done",
    )
    chat = await oc.conversation()
    async with chat.stream(script(*replies), functions=[add, whoami]) as run:
        events = await rest_of(run)
    calls = events[-1].result.tool_calls
    assert [(each.output, each.is_error) for each in calls[0:3:2]] == [
        ("3", False),
        (chat.id, False),
    ]
    assert (calls[1].is_error, "valid integer" in calls[1].output) == (True, True)
    [inner] = [e.event for e in of_kind(events, "subagent") if e.event.kind == "tool_result"]
    assert inner.output == inner.session_id != chat.id
    assert "Add two numbers." in json.dumps(model.requests[0]["tools"])

    again = await chat.run(script(call("py_add", a=1, b=2), "done"))
    assert (again.tool_calls[0].is_error, python_tools(steps(model)[-1])) == (True, set())


async def test_rules_and_hooks_hold_for_functions(oc, script, model):
    calls, asks, answers = [], [], iter(["once", Reject("No."), "reject"])

    def note(text: str) -> str:
        calls.append(text)
        raise LookupError("a secret")

    result = await oc.run(
        script(*(call("py_note", text=text) for text in "abc")),
        functions=[note, add],
        permissions={**READ_ONLY, "py_note": "ask"},
        on_permission=lambda event: asks.append(event.input) or next(answers),
        before_tool=lambda event: {"text": event.input["text"].upper()},
        after_tool=lambda event: (
            "It failed." if event.is_error and "secret" in event.output else None
        ),
    )
    assert (calls, asks, result.finish) == (["A"], [{"text": text} for text in "ABC"], "rejected")
    assert (result.tool_calls[0].output, result.tool_calls[0].is_error) == ("It failed.", True)
    assert (python_tools(steps(model)[0]), len(result.denied)) == ({"py_note"}, 2)
    assert "a secret" not in json.dumps(model.requests)


async def test_a_function_outlasts_a_gap_and_ends_with_an_abort(flaky, proxy, script):
    calls, ended = [], []

    async def work(until_aborted: bool) -> str:
        calls.append(until_aborted)
        proxy.cut()
        try:
            return await (asyncio.Future() if until_aborted else asyncio.sleep(0.1, "ok"))
        finally:
            ended.append(until_aborted)

    prompt = script(*(call("py_work", until_aborted=each) for each in (False, True)))
    async with flaky.stream(prompt, functions=[work]) as run:
        await until(lambda: len(calls) == 2)
        await run.abort()
        error = (await rest_of(run))[-1].error
    assert (error.reason, error.partial.tool_calls[0].output) == ("aborted", "ok")
    assert calls == ended == [False, True]


@pytest.mark.long
async def test_fifty_runs_never_see_one_anothers_hooks_functions_or_keys(oc, model):
    everyone = asyncio.Barrier(50)
    prompt = model.script("Who am I?", call("py_me", word="hi"), "done", per_session=True)

    async def tenant(number):
        name, seen = f"tenant-{number:02}", []

        async def me(word: str) -> str:
            await everyone.wait()
            return f"{word} to {name}"

        def own() -> None:
            pass

        me.__doc__, own.__name__ = f"This greets {name}.", f"only_{number:02}"
        result = await oc.run(
            prompt,
            functions=[me, own],
            before_tool=lambda event: seen.append(event.session_id) or {"word": name},
            after_tool=lambda event: f"{event.output}, seen by {name}",
            provider_headers={"Authorization": f"Bearer key-of-{name}"},
        )
        assert (seen, result.tool_calls[0].output) == (
            [result.session_id],
            f"{name} to {name}, seen by {name}",
        )
        return result.session_id, number

    numbers = dict(await asyncio.gather(*map(tenant, range(50))))
    for each in (each for each in model.calls if each.session_id in numbers):
        number, body = numbers[each.session_id], json.dumps(each.body)
        assert each.headers["authorization"] == f"Bearer key-of-tenant-{number:02}"
        assert body.count("tenant-") == body.count(f"tenant-{number:02}")
        if each.body["model"] != "title":
            assert python_tools(each) == {"py_me", f"py_only_{number:02}"}
            assert f"This greets tenant-{number:02}." in body
    assert len(steps(model)) == 100


@pytest.mark.slow
@pytest.mark.only_version(1, "2.x learns of a function from the plugin itself")
async def test_a_function_is_hidden_from_others_as_soon_as_the_server_has_it(tmp_path):
    def late() -> None:
        pass

    async def begin_another() -> None:
        prompt = server.model.script("Second", "done")
        others.append(asyncio.ensure_future(oc.run(prompt, functions=[late], directory=tmp_path)))
        await until((tmp_path / "held").exists)

    others, plugins = [], [ROOT / "tests/support/late_replies.js"]
    with ScriptedServer(binary=binary_of(1), plugins=plugins) as server:
        async with server.async_client() as oc:
            prompt = server.model.script("First", call("py_begin_another"), "done")
            await oc.run(prompt, functions=[begin_another], directory=tmp_path)
            (tmp_path / "go").touch()
            await others[0]
        seen = [python_tools(each) for each in steps(server.model)]
    assert seen == [{"py_begin_another"}, {"py_begin_another"}, {"py_late"}]


@pytest.mark.only_version(2, "1.x has a tool of its own for this")
@pytest.mark.and_unguarded
async def test_typed_output_through_a_function(oc, script, model, tmp_path, is_guarded):
    prompt = script(
        task(script("ok")), call("StructuredOutput", n="x"), call("StructuredOutput", n=2)
    )
    options = {
        "output": COUNT,
        "output_mode": "tool",
        "output_retries": 1,
        "record": tmp_path / "log",
    }
    chat = await oc.conversation(permissions={**READ_ONLY, "task": "allow"})
    if not is_guarded:
        with pytest.raises(RunError, match=r"invalid_request: .*opencode-ext serve"):
            await chat.run(prompt, **options)
        return
    assert (
        (await chat.run(prompt, **options)).output
        == replay(tmp_path / "log")[-1].result.output
        == {"n": 2}
    )
    await chat.run(script("plain"))
    offered = [
        (each.session_id == chat.id, "StructuredOutput" in each.tools) for each in steps(model)
    ]
    assert offered == [(True, True), (False, False), *[(True, True)] * 4, (True, False)]


@pytest.mark.and_unguarded
async def test_a_directorys_tools_are_one_clients_and_outlast_an_unloading(
    server, oc, script, major, tmp_path
):
    async def added():
        result = await oc.run(script(call("py_add", a=1, b=2), "done"), directory=tmp_path)
        return result.tool_calls[0].output == "3"

    async with oc.serve_tools(add, directory=tmp_path), server.async_client() as other:
        with pytest.raises(RuntimeError, match="already has"):
            await other.serve_tools(len_of, directory=tmp_path).__aenter__()
        assert await added()
        await versions.unload(oc, tmp_path)
        assert await added()
    assert not await added()


def len_of(text: str) -> int:
    return len(text)


@pytest.mark.and_unguarded
async def test_an_outside_mcp_server(server, oc, script, model, tmp_path):
    async def is_offered():
        await oc.run(script("done"), directory=tmp_path)
        return "outside_pick" in steps(model)[-1].tools

    started = tmp_path / "started"
    command = ["sh", "-c", 'printf %s "$A_TOKEN" > "$0"; exec "$@"', str(started), *MCP_SERVER]
    async with oc.mcp(
        "outside", command=command, env={"A_TOKEN": "a-long-token"}, directory=tmp_path
    ):
        assert (started.read_text(), oc.redact("a-long-token"), await is_offered()) == (
            "a-long-token",
            "***",
            True,
        )
        with pytest.raises(RuntimeError, match="already has an MCP server named 'outside'"):
            await oc.mcp("outside", command=MCP_SERVER, directory=tmp_path).__aenter__()
        await versions.unload(oc, tmp_path)
        assert await is_offered()
    assert not await is_offered()
    with pytest.raises(OpencodeError, match="cannot reach the MCP server 'absent'"):
        await oc.mcp("absent", url=unused_url(), directory=tmp_path).__aenter__()


async def test_an_mcp_server_at_a_url_gets_its_headers_and_is_hooked(oc, script, tmp_path):
    from opencode_ext._host.tools.loopback_server import serve
    from opencode_ext._prompt.functions import Toolbox

    async with serve(Toolbox([add]), oc._core.masker, set()) as outside:
        with pytest.raises(OpencodeError, match="cannot reach"):
            await oc.mcp("sums", url=outside.url, directory=tmp_path).__aenter__()
        async with oc.mcp("sums", url=outside.url, headers=outside.headers, directory=tmp_path):
            result = await oc.run(
                script(call("sums_add", a=1, b=2), "done"),
                directory=tmp_path,
                before_tool=lambda event: {"a": 5, "b": 5},
                after_tool=lambda event: f"{event.output}!",
            )
    assert (result.tool_calls[0].input, result.tool_calls[0].output) == ({"a": 5, "b": 5}, "10!")


async def test_an_agent_has_its_instructions_model_and_rules(oc, script, model, tmp_path):
    (tmp_path / "opencode.json").write_text(
        json.dumps({"permission": {"read": {"*private*": "deny"}}})
    )
    for name in ("open.txt", "private.txt"):
        (tmp_path / name).write_text("text")
    replies = (
        *(call("read", filePath=name) for name in ("open.txt", "private.txt")),
        bash("touch made"),
    )
    result = await oc.run(script(*replies, "done"), agent="auditor", directory=tmp_path)
    assert [each.is_error for each in result.tool_calls] == [False, True, True]
    assert {each.model for each in steps(model)} == {BACKUP}
    assert ("Audit it." in json.dumps(model.requests[0]), (tmp_path / "made").exists()) == (
        True,
        False,
    )


async def test_a_subagents_own_denials_hold(oc, script, model, tmp_path):
    def delegate(to, name):
        child = script(bash(f"touch {name}"), bash(f"mkdir {name}-folder"), "ok")
        return call("task", description="sub", prompt=child, subagent_type=to)

    prompt = script(delegate("runner", "bound"), delegate("general", "free"), "done")
    await oc.run(prompt, directory=tmp_path, permissions={"bash": "allow"})
    assert {path.name for path in tmp_path.iterdir()} == {"bound-folder", "free", "free-folder"}
    assert "Runs things." in json.dumps(model.requests[0]["tools"])


async def test_the_model_can_read_all_of_a_large_result(oc, script, model):
    def report() -> dict[str, str]:
        return {"text": "word " * 16_000 + "the very end"}

    chat = await oc.conversation(functions=[report], permissions={**READ_ONLY, "py_*": "allow"})
    [cut] = (await chat.run(script(call("py_report"), "done"))).tool_calls
    [path] = set(re.findall(r"/\S+/tool-output/\w+", cut.output))
    reads = [call("read", filePath=path, offset=line, limit=20) for line in (1, 21, 41)]
    read = "".join(each.output for each in (await chat.run(script(*reads, "done"))).tool_calls)
    assert (read.count("word"), "the very end" in read) == (16_000, True)


async def test_images_reach_the_model_past_a_hook_that_changes_nothing(oc, script, model, tmp_path):
    def chart() -> bytes:
        return PNG

    (tmp_path / "a.png").write_bytes(PNG)
    for reply in (call("py_chart"), call("read", filePath="a.png")):
        options = {"functions": [chart], "after_tool": lambda event: event.output, "model": SEEING}
        await oc.run(script(reply, "done"), directory=tmp_path, **options)
        assert "data:image/png" in json.dumps(model.requests[-1])
