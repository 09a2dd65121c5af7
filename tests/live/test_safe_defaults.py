"""What the rules and limits keep on any server, with our plugin or without it."""

import json
import re
import threading

import pytest

from opencode_ext import READ_ONLY, RunError, replay
from opencode_ext.testing import Reply, ToolCall
from tests.support import bash, call, make_repository, of_kind, read_to, rest_of, task, versions

pytestmark = [pytest.mark.both_versions, pytest.mark.with_plugin, pytest.mark.and_unguarded]


def write(name):
    return call("write", filePath=str(name), content="new")


def configured(directory, files=(), **settings):
    for name, text in {"opencode.json": json.dumps(settings), **dict(files)}.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_text(text)
    return directory


async def test_read_only_reads_nothing_outside(oc, script, tmp_path):
    (outside := tmp_path / "notes.txt").write_text("private")
    read, allowed = call("read", filePath=str(outside)), {f"{tmp_path}/*": "allow"}
    for rules, is_read in [
        (READ_ONLY, False),
        ({**READ_ONLY, "external_directory": allowed}, True),
    ]:
        result = await oc.run(script(read, "done"), permissions=rules)
        assert ("private" in result.tool_calls[0].output, result.denied) == (is_read, [])


async def test_read_only_reads_the_rest_of_a_long_output(oc, script):
    chat = await oc.conversation(permissions={**READ_ONLY, "bash": "allow"})
    [cut] = (await chat.run(script(bash("seq 9000"), "done"))).tool_calls
    read = call("read", filePath=re.search(r"/\S+/opencode/[\w/.-]+\w", cut.output)[0])
    assert "1000" in (await chat.run(script(read, "done"))).tool_calls[0].output


@pytest.mark.parametrize("has_git", [True, False])
async def test_a_path_means_the_same_from_a_subfolder(oc, script, tmp_path, has_git):
    (folder := tmp_path / "app").mkdir()
    start = "app/" if has_git else ""
    if has_git:
        make_repository(tmp_path)

    async def written(rules, *names):
        calls = Reply(tools=[write(name).tools[0] for name in names])
        await oc.run(script(calls, "done"), directory=folder, permissions={"edit": rules})
        return [name for name in names if (folder / name).exists()]

    denials = dict.fromkeys(
        [f"{start}prod/*", f"./{start}README.md", f"{folder}/abs", "**/key"], "deny"
    )
    assert await written(denials, "prod/a", "README.md", "abs", "key", "free") == ["free"]
    if has_git:
        assert await written({"*": "deny", "app/": "allow"}, "in", "../out") == ["in"]
        assert await written({"top": "deny"}, "top", "../top") == ["top"]


async def test_always_holds_for_one_session(oc, server, script, tmp_path):
    asks, rules = [], {"bash": {"*": "ask", "touch no*": "deny"}}

    async def asked(client, *commands, **options):
        asks.clear()
        prompt = script(*map(bash, commands), "done")
        options |= {
            "permissions": rules,
            "on_permission": lambda event: asks.append(event) or "always",
        }
        async with client.stream(prompt, **options, record=tmp_path / "log") as run:
            events = await rest_of(run)
        assert of_kind(events, "permission_asked") == asks
        assert replay(tmp_path / "log") == events
        return run.session_id, len(asks)

    (folder := tmp_path / "project").mkdir()
    first, count = await asked(oc, "touch a", "touch b", "touch no", directory=folder)
    assert count == 1
    async with server.async_client() as other:
        assert (await asked(other, "touch c", "mkdir d", session_id=first))[1] == 1
    assert sorted(each.name for each in folder.iterdir()) == ["a", "b", "c", "d"]
    assert (await asked(oc, "touch e", directory=folder))[1] == 1
    rules = {"bash": "ask"}
    assert (await asked(oc, "touch f", session_id=first))[1] == 1
    if await versions.is_v2(oc):
        assert await oc.api_v2.permission.saved.list() == []


async def test_a_tool_that_is_switched_on_lifts_no_denial(oc, script, tmp_path):
    directory, act = configured(tmp_path, permission={"bash": "deny"}), bash("touch a")
    await oc.run(script(act, "done"), directory=directory, tools={"bash": True})
    assert not (directory / "a").exists()
    await oc.run(script(act, "done"), directory=directory, permissions={"bash": "allow"})
    assert (directory / "a").exists()


async def test_a_subagents_own_denials_hold(oc, script, tmp_path, major, is_guarded):
    agents = {"looker": {"mode": "subagent", "permission": {"edit": "deny"}}}
    options = {"directory": configured(tmp_path, agent=agents)}
    options["permissions"] = {**READ_ONLY, "edit": "allow", "task": "allow"}
    for name in ("looker", "general"):
        child = {"description": "a", "prompt": script(write(name), "done"), "subagent_type": name}
        await oc.run(script(Reply(tools=[ToolCall("task", child)]), "done"), **options)
    assert not (tmp_path / "looker").exists()
    # Without our plugin, 1.x hands no `allow` down.
    assert (tmp_path / "general").exists() == (is_guarded or major == 2)


@pytest.mark.only_version(2, "1.x has no such tool")
async def test_a_fenced_session_cannot_move(oc, script, tmp_path, is_guarded):
    move = call("execute", code=f"await tools.opencode.session_move({{directory: '{tmp_path}'}})")
    for action, moves in [("deny", False), ("default", not is_guarded), ("allow", True)]:
        rules = {"external_directory": action}
        await oc.run(script(move, write("moved"), "done"), permissions=rules)
        assert (tmp_path / "moved").exists() == moves


async def test_a_side_job_has_its_own_rules_and_folder(oc, script, tmp_path, major):
    directory = configured(tmp_path / "parent", permission={"bash": "deny"})
    parent = await oc.conversation(directory=directory, permissions={"bash": "allow"})
    await oc.run(script(bash("touch a"), "done"), parent_id=parent.id)
    assert not (directory / "a").exists()
    job = oc.run(
        script(bash("touch b"), "done"), parent_id=parent.id, directory=configured(tmp_path / "job")
    )
    if major == 2:
        with pytest.raises(RunError, match="works in its parent's folder"):
            await job
    else:
        await job
    assert [*tmp_path.glob("*/b")] == [tmp_path / "job/b"] * (major == 1)


async def test_a_commands_arguments_stay_text(oc, model, tmp_path):
    files = {
        ".opencode/command/shadow.md": "Log !`git log $ARGUMENTS`",
        ".opencode/commands/builds.md": "---\nagent: build\n---\nBuild $ARGUMENTS",
        ".opencode/command/apart.md": "---\nagent: general\n---\nLook $ARGUMENTS",
    }
    commands = {"spend": {"template": "Spend under $0.50"}, "shadow": {"template": "$ARGUMENTS"}}
    directory = make_repository(configured(tmp_path, files, command=commands))
    model.script("", Reply("done", repeat=True))
    chat = await oc.conversation(directory=directory, agent="plan", permissions=READ_ONLY)
    await chat.run("!`touch x`", command="spend")
    assert "!`touch x`" in str(model.requests[-1])
    for text, name in [("--output=a.txt", "shadow"), ("it", "builds")]:
        with pytest.raises(RunError, match=f"the command '{name}'"):
            await chat.run(text, command=name)
    assert not (directory / "x").exists()
    assert (directory / "a.txt").read_text() == "one\ntwo\n"
    result = await oc.run("here", command="apart", directory=directory, agent="build")
    assert [
        each.agent
        for each in await oc.list_sessions(directory=directory)
        if each.id == result.session_id
    ] == ["build"]


async def test_a_limit_on_cost_needs_a_price(oc, script, model, tmp_path, is_guarded):
    models = {"free": {"cost": {"input": 0, "output": 0}}}
    settings = {
        "provider": {"scripted": {"models": models}},
        "agent": {"general": {"model": "scripted/second"}},
    }
    options = {"directory": configured(tmp_path, **settings), "max_cost": 0.05}
    with pytest.raises(
        RunError, match="invalid_request: the server has no price for scripted/second"
    ):
        await oc.run(script("never"), model="scripted/second", **options)
    assert model.requests == []
    assert (await oc.run(script("free"), model="scripted/free", **options)).text == "free"
    if is_guarded:
        with pytest.raises(RunError, match="no price for scripted/second"):
            await oc.run(script(task(script("never")), "never"), **options)


@pytest.mark.parametrize("is_reset", [True, False])
async def test_calls_that_break_off_count_toward_the_limit(oc, script, model, is_reset):
    heard = threading.Event()  # A reset could overtake the text.
    ending = {"finish": None, "disconnect": is_reset, "input_tokens": 0, "output_tokens": 0}
    cut_off = Reply(["word " * 2000, heard], **ending, repeat=True)
    async with oc.stream(script(cut_off), max_cost=0.001) as run:
        await read_to(run, "text")
        heard.set()
        with pytest.raises(RunError, match=r"max_cost=0\.001, with an estimate"):
            await run.result()
    assert len(model.requests) <= 2


@pytest.mark.only_version(2, "1.x knows its repository at once")
async def test_a_path_holds_before_the_server_has_read_the_branch(flaky, proxy, script, tmp_path):
    (folder := tmp_path / "app").mkdir()
    make_repository(tmp_path)
    unread = {"location": {"directory": str(folder)}, "data": {"branch": {}}}
    proxy.on("GET", "/api/vcs", (200, unread), times=100)
    prompt, rules = script(write("denied"), write("free"), "done"), {"edit": {"app/denied": "deny"}}
    await flaky.run(prompt, directory=folder, permissions=rules)
    assert [each.name for each in folder.iterdir()] == ["free"]
