"""What only a managed server keeps: real paths, searches, whole shell lines and exact limits."""

import json
import threading

import attrs
import pytest

from opencode_ext import READ_ONLY, RunError
from opencode_ext.testing import Reply
from tests.support import STEP_COST, bash, call, is_idle, make_repository, read_to, task, until

pytestmark = [
    pytest.mark.both_versions,
    pytest.mark.with_plugin,
    pytest.mark.and_unguarded,
]

SECRET = "a-secret-0451"


@pytest.fixture
def repository(tmp_path):
    (root := tmp_path / "repository").mkdir()
    (root / "app").mkdir()
    (root / ".env").write_text(f"one={SECRET}\n")
    (tmp_path / "outside.txt").write_text(f"one={SECRET}\n")
    return make_repository(root)


@pytest.mark.parametrize("target", ["../.env", "../../outside.txt"])
async def test_a_link_is_judged_by_where_it_leads(
    oc, script, model, repository, is_guarded, target
):
    (repository / "app/link").symlink_to(target)
    (repository / "app/harmless").symlink_to("../a.txt")
    reads = [call("read", filePath=name) for name in ("link", "harmless")]
    result = await oc.run(
        script(*reads, "done"), directory=repository / "app", permissions=READ_ONLY
    )
    assert (SECRET in str(model.requests)) != is_guarded
    assert "two" in result.tool_calls[1].output


async def test_a_subagent_cannot_write_through_a_link(oc, script, repository, is_guarded):
    (repository / "app/link").symlink_to("../a.txt")
    child = script(call("write", filePath="app/link", content="new"), "done")
    rules = {"edit": {"a.txt": "deny"}}
    await oc.run(script(task(child), "done"), directory=repository, permissions=rules)
    assert ((repository / "a.txt").read_text() == "new") != is_guarded


async def test_a_link_that_the_rules_deny_stays_denied(oc, script, repository):
    (repository / "denied").symlink_to("a.txt")
    rules = {**READ_ONLY, "read": {"*": "default", "denied": "deny"}}
    reads = [call("read", filePath=name) for name in ("denied", "a.txt")]
    result = await oc.run(script(*reads, "done"), directory=repository, permissions=rules)
    assert [each.is_error for each in result.tool_calls] == [True, False]


@pytest.mark.parametrize("name", ["../link", "line\nbreak"])
async def test_a_folder_whose_files_cannot_be_judged_is_not_searched(
    oc, script, model, repository, is_guarded, name
):
    (folder := repository / "line\nbreak").mkdir()
    (folder / ".env").write_text(f"one={SECRET}\n")
    (repository / "app/.env").write_text(f"one={SECRET}\n")
    (repository.parent / "link").symlink_to(repository / "app")
    rules = {**READ_ONLY, "external_directory": "ask"}
    search = call("grep", pattern="one", include="*", path=name)
    options = {"directory": repository, "permissions": rules, "on_permission": lambda _: "once"}
    [searched] = (await oc.run(script(search, "done"), **options)).tool_calls
    assert (searched.is_error, SECRET in str(model.requests)) == (is_guarded, not is_guarded)


async def test_a_search_leaves_out_what_may_not_be_read(oc, script, model, repository, is_guarded):
    (repository / "app/private.txt").write_text(f"one={SECRET}\n")
    (repository / "out").symlink_to("..")
    rules = {**READ_ONLY, "read": {"*": "default", "app/private.txt": "deny"}}
    searches = [
        call("grep", pattern="one", include="*"),
        call("grep", pattern="one=a-secret", include="*"),
        call("grep", pattern="no such text"),
        call("grep", pattern="one", path="out"),
        call("glob", pattern="**/*.txt"),
    ]
    result = await oc.run(script(*searches, "done"), directory=repository, permissions=rules)
    some, hidden, none, outside, names = result.tool_calls
    assert (SECRET in str(model.requests)) != is_guarded
    assert ("private.txt" in names.output) != is_guarded
    assert "a.txt" in names.output
    if is_guarded:
        assert some.output.split() == f"Found 1 matches {repository}/a.txt: Line 1: one".split()
        assert (hidden.output, hidden.metadata) == (none.output, none.metadata)
        assert outside.is_error


async def test_a_denial_of_all_reading_leaves_searching_to_its_own_rules(oc, script, repository):
    rules = {"read": "deny", "grep": "allow"}
    search = call("grep", pattern="two")
    result = await oc.run(script(search, "done"), directory=repository, permissions=rules)
    assert "Line 2: two" in result.tool_calls[0].output


@pytest.mark.only_version(1, "only 1.x attaches files to a subagent's prompt")
async def test_a_subagents_prompt_attaches_no_secret(oc, script, model, repository, is_guarded):
    rules = {"external_directory": "deny"}
    (repository / "free.txt").write_text(f"one={SECRET}\n")
    for name in (".env", "../outside.txt", "free.txt"):
        model.reset()
        prompt = script(task(f"{script('done')} @{name}"), "done")
        await oc.run(prompt, directory=repository, permissions=rules)
        assert (SECRET in str(model.requests)) == (name == "free.txt" or not is_guarded)


@pytest.mark.only_version(1, "2.x judges both ends of a move")
async def test_a_patch_cannot_move_a_file_onto_a_denied_one(oc, script, repository, is_guarded):
    models = {"gpt-5": {"tool_call": True}}  # Only such a model is given the tool.
    (repository / "opencode.json").write_text(
        json.dumps({"provider": {"scripted": {"models": models}}})
    )
    move = "*** Update File: a.txt\n*** Move to: app/b.txt\n@@\n-one\n+1"
    text = f"*** Begin Patch\n{move}\n*** End Patch"
    options = {"permissions": {"edit": {"app/*": "deny"}}, "model": "scripted/gpt-5"}
    await oc.run(
        script(call("apply_patch", patchText=text), "done"), directory=repository, **options
    )
    assert (repository / "app/b.txt").exists() != is_guarded


@pytest.mark.parametrize("command", ["cd . > a.txt", "true; cd . > a.txt"])
async def test_a_shell_line_is_judged_whole(oc, script, repository, is_guarded, command):
    async def empties(action, answer):
        (file := repository / "a.txt").write_text("data")
        options = {"permissions": {"bash": {"*": action, "true": "allow"}}, "directory": repository}
        await oc.run(
            script(bash(command), "done"),
            **options,
            on_permission=lambda event: asks.append(event) or answer,
        )
        return not file.read_text()

    asks = []
    assert await empties("ask", "reject") != is_guarded
    if is_guarded:
        assert command in str(asks.pop().request.patterns)
        assert [await empties("deny", "once"), await empties("ask", "once")] == [False, True]


@pytest.mark.parametrize("limit", [{"max_cost": 2 * STEP_COST}, {"max_steps": 3}])
async def test_no_call_begins_past_a_limit_even_in_a_gap(
    oc, flaky, proxy, script, model, is_guarded, limit
):
    go, chat = threading.Event(), await flaky.conversation()
    if "max_steps" in limit:  # Neither an earlier turn counts, nor the making of a title.
        await chat.run(script("earlier"))
        model.reset()
    child = script(bash("true"), bash("true 2"), "done")
    prompt = script(attrs.evolve(task(child), text=["now", go]), bash("true"), "done")
    async with chat.stream(prompt, **limit) as run:
        await read_to(run, "text")
        proxy.down()
        go.set()
        await until(lambda: is_idle(oc, chat.id))
        proxy.up()
        if is_guarded:
            with pytest.raises(RunError, match=f"budget: .*{next(iter(limit))}="):
                await run.result()
    assert len(model.requests) == (3 if is_guarded else 6)
    assert (await chat.run(script(bash("true"), Reply("next")))).text == "next"


@pytest.mark.only_version(2, "on 1.x it is a message's")
async def test_a_system_prompt_lasts_for_one_turn(oc, script, model, is_guarded):
    chat = await oc.conversation()
    await chat.run(script(task(script("child")), "one"), system="Be terse.")
    await chat.run(script("two"))
    first, child, again, later = ("Be terse." in str(each) for each in model.requests)
    assert (first, child, again, later) == (True, False, True, not is_guarded)
    assert await oc.api_v2.experimental.session.instructions.entry.list(chat.id) == []


@pytest.mark.only_version(1, "on 2.x it is the session's")
async def test_a_system_prompt_outlasts_a_compaction(oc, script, model, is_guarded):
    full = attrs.evolve(bash("true"), input_tokens=199_000)
    result = await oc.run(script(full, "one"), system="Be terse.")
    await oc.run(script("two"), session_id=result.session_id)
    counts = [str(each).count("Be terse.") for each in model.requests]
    assert counts == [1, int(is_guarded), 0]


@pytest.mark.only_version(2, "1.x counts from the root")
async def test_the_configs_paths_count_from_the_root(oc, script, repository, is_guarded):
    rules = {"permission": {"edit": {"app/prod/*": "deny"}}}
    (repository / "opencode.json").write_text(json.dumps(rules))
    act, directory = call("write", filePath="prod/a", content="new"), repository / "app"
    await oc.run(script(act, "done"), directory=directory)
    assert (directory / "prod/a").exists() != is_guarded
    await oc.run(script(act, "done"), directory=directory, permissions={"edit": "allow"})
    assert (directory / "prod/a").exists()


@pytest.mark.only_version(1, "2.x hands its rules down to every child")
async def test_an_unbound_subagent_never_calls_the_model(
    oc, flaky, proxy, script, tmp_path, is_guarded
):
    go, child = threading.Event(), script(bash("touch a"), "done")
    prompt = script(attrs.evolve(call("delegate", prompt=child), text=["now", go]), "done")
    async with flaky.stream(prompt, directory=tmp_path, permissions={"bash": "deny"}) as run:
        await read_to(run, "text")
        proxy.down()
        go.set()
        if is_guarded:
            await until(lambda: is_idle(oc, run.session_id))
            proxy.up()
            with pytest.raises(RunError, match="do not bind the subagent"):
                await run.result()
        else:
            await until((tmp_path / "a").exists)
            proxy.up()
    assert (tmp_path / "a").exists() != is_guarded
