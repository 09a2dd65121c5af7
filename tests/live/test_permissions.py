"""`permissions=`, and what a session keeps from one message to the next."""

import json
import re
import threading

import pytest

from opencode_ext import READ_ONLY, LaunchError, Opencode, RunError
from opencode_ext.testing import Reply
from tests.support import bash, call, read_to, task, versions

pytestmark = [pytest.mark.both_versions, pytest.mark.with_plugin]


@pytest.fixture
def touches(oc, script, server, tmp_path):
    """Whether a turn with these options can make a file."""

    async def attempt(name="a", via=lambda replies: replies, **options):
        target = server.directory / f"{tmp_path.name}-{name}"
        target.unlink(missing_ok=True)
        await oc.run(script(*via([bash(f"touch {target.name}"), "done"])), **options)
        return target.exists()

    return attempt


@pytest.fixture
async def session(oc):
    return (await versions.new_session(oc)).id


def offered(model):
    return {tool["function"]["name"] for tool in model.requests[-1].get("tools", [])}


def project(directory, config):
    (directory / "opencode.json").write_text(json.dumps(config))
    return directory


async def test_rules_stay_until_others_replace_them(oc, touches, session, model, major):
    assert not await touches(session_id=session, permissions={"shell": "deny"})
    assert not await touches(session_id=session)
    assert await touches(session_id=session, permissions={"edit": "deny"})
    assert "write" not in offered(model)
    assert not await touches(session_id=session, permissions=READ_ONLY)
    assert await touches(session_id=session, permissions={})
    assert {"write", "edit"} <= offered(model)
    if major == 1:  # There, rules are changed through a message.
        assert all(message.parts for message in await oc.list_messages(session))


async def test_replaced_rules_do_not_reach_a_subagent(touches, session, script):
    await touches(session_id=session, permissions={"bash": "deny"})
    delegated = lambda replies: [task(script(*replies)), "done"]  # noqa: E731
    assert await touches(session_id=session, permissions={"edit": "deny"}, via=delegated)


async def test_the_last_match_wins(touches):
    rules = {**READ_ONLY, "bash": {"*": "deny", "touch *-yes": "allow"}}
    assert await touches("yes", permissions=rules)
    assert not await touches("no", permissions=rules)


async def test_read_only_adds_no_right(oc, script, model, tmp_path):
    for name in ("open.txt", "closed.txt", ".env"):
        (tmp_path / name).write_text(f"in {name}")
    project(tmp_path, {"permission": {"read": {"*closed*": "deny"}, "grep": "deny"}})
    reads = [call("read", filePath=name) for name in ("open.txt", "closed.txt", ".env")]

    def dial():
        """Phone someone."""

    async with oc.serve_tools(dial, directory=tmp_path):
        result = await oc.run(script(*reads, "done"), permissions=READ_ONLY, directory=tmp_path)
    assert [each.is_error for each in result.tool_calls] == [False, True, True]
    assert [ask.permission for ask in result.denied] == ["read"]
    assert {name for name in offered(model) if "mcp_resource" not in name} == {"read", "glob"}


async def test_default_follows_the_agent(touches, session):
    rules = {"bash": {"*": "deny", "touch *": "default"}}
    assert await touches(session_id=session, permissions=rules)
    assert not await touches(session_id=session, agent="reader")


async def test_a_pattern_may_begin_at_home(oc, script, server):
    path = f"{server._home}/.config/opencode/package.json"
    for pattern, is_denied in (("~/.config/*", True), ("~/other/*", False)):
        rules = {"external_directory": {"*": "allow", pattern: "deny"}}
        result = await oc.run(script(call("read", filePath=path), "done"), permissions=rules)
        assert result.tool_calls[0].is_error == is_denied


@pytest.mark.only_version(1, "2.x hands down all rules")
async def test_an_ask_denies_subagents_unless_task_is_named(touches, script, model):
    delegated = lambda replies: [task(script(*replies)), "done"]  # noqa: E731
    assert not await touches(permissions={"bash": "ask"}, via=delegated)
    assert "task" not in offered(model)
    # The server hands down only `deny`.
    assert await touches(permissions={"bash": "ask", "subagent": "allow"}, via=delegated)


async def test_a_fork_gets_its_rules_back(oc, touches, session):
    await touches(session_id=session, permissions={"bash": "deny"})
    assert not await touches(session_id=(await versions.fork_session(oc, session)).id)


@pytest.mark.only_version(1, "2.x resumes only its own subagents")
async def test_a_task_cannot_resume_a_session_that_is_not_bound(
    oc, script, session, server, left_busy
):
    [begin] = task(script(Reply([threading.Event()]))).tools
    with pytest.raises(RunError, match=f"invalid_request: .* do not bind the subagent {session}"):
        await oc.run(
            script(call("task", **begin.input, task_id=session)), permissions={"bash": "deny"}
        )
    assert not await left_busy()


def test_the_sync_client_and_prompt_take_rules(sync_oc, script, model):
    session = sync_oc.conversation().id
    sync_oc.prompt(session, "A note", no_reply=True, permissions=READ_ONLY)
    sync_oc.run(script("done"), session_id=session)
    assert offered(model) == {"read", "glob", "grep"}


async def test_rules_cannot_change_in_a_turn(oc, script):
    async with oc.stream(script(Reply(["a", threading.Event()])), permissions=READ_ONLY) as run:
        await read_to(run, "text")
        with pytest.raises(RunError, match="middle of a turn"):
            await oc.prompt(run.session_id, "Go on", permissions={})


async def test_a_server_that_drops_the_rules_is_not_prompted(flaky, proxy, oc, session, model):
    unchanged = (await versions.get_session(oc, session)).to_dict()
    proxy.on("PATCH", session, (200, unchanged), times=-1)
    with pytest.raises(RunError, match="invalid_request: the server did not store the permissions"):
        await flaky.run("hi", session_id=session, permissions=READ_ONLY)
    assert model.requests == []


@pytest.mark.parametrize(
    ("permissions", "said"),
    [
        ({"write": "deny"}, "write 'edit'"),
        ({"apply_patch": "deny"}, "write 'edit'"),
        ({"Bash": "deny"}, "write 'bash'"),
        ({"web_fetch ": "deny"}, "write 'webfetch'"),
        ({"Bash(git *)": "allow"}, "patterns go below it"),
        ({"bash": "Deny"}, "Did you mean 'deny'"),
        ({"bash": {"*": "prompt"}}, "the actions are allow, ask, deny, default"),
        ({"bash": {"": "deny"}}, "1 to 300 characters"),
        ({"bash": {1: "deny"}}, "must be str"),
        ({"bash": False}, "holds a bool"),
        ({"bash": ["rm *"]}, "holds a list"),
        ({None: "deny"}, "must be str"),
        ("deny", "must be a dict"),
        ({"bsah": "deny"}, "no such tool. Did you mean 'bash'"),
    ],
)
async def test_bad_rules_are_refused_before_anything_is_posted(flaky, proxy, permissions, said):
    with pytest.raises((TypeError, ValueError, RunError), match=said):
        await flaky.run("hi", permissions=permissions)
    assert {m for m, url in proxy.requests if not re.search("/ping|/opencode-ext/", url)} <= {"GET"}


@pytest.mark.only_version(1, "needs a plugin of 1.x's kind")
async def test_a_plugins_tool_can_be_named(oc, script, model):
    await oc.run(script("done"), permissions={"delegate": "deny", "github_*": "deny"})
    assert {"delegate", "dispatch"} & offered(model) == {"dispatch"}
    with pytest.raises(ValueError, match="permissions cannot go with tools"):
        await oc.run("hi", permissions={}, tools={"bash": False})


# What a session keeps


async def test_a_later_turn_keeps_the_plan_agent(oc, script, server):
    write = call("write", filePath="planned.txt", content="x")
    first = await oc.run(script("A plan."), agent="plan")
    await oc.prompt(first.session_id, "A note", no_reply=True)
    await oc.run(script(write, "done"), session_id=first.session_id)
    fork = await versions.fork_session(oc, first.session_id)
    await oc.run(script(write, "done"), session_id=fork.id)
    assert not (server.directory / "planned.txt").exists()


async def test_the_model_is_kept_until_the_caller_names_another(oc, script, session, model):
    async def called(**options):
        await oc.run(script("done"), session_id=session, **options)
        return model.requests[-1]["model"], model.requests[-1].get("reasoning_effort")

    assert await called(agent="other", model="scripted/model") == ("model", None)
    assert await called() == ("model", None)
    assert await called(model="scripted/second", variant="deep") == ("second", "high")
    assert await called() == ("second", "high")
    assert await called(agent="build", model="scripted/model") == ("model", None)
    assert await called(agent="other") == ("second", None)


async def test_two_prompts_in_a_row_keep_the_agent(oc, script, session):
    await oc.prompt(session, script(Reply("done", repeat=True)), agent="plan")
    await oc.prompt(session, "And more")
    await oc.run(script("done"), session_id=session)
    assert await versions.agents_in(oc, session) == {"plan"}


async def test_a_message_posted_mid_turn_keeps_the_turns_settings(oc, script, model):
    go = threading.Event()
    look = Reply(["a", go], tools=call("read", filePath=".").tools)
    options = {"agent": "plan", "system": "Speak Latin.", "output": {"type": "object"}}
    async with oc.stream(script(look, call("StructuredOutput", n=1)), **options) as run:
        await read_to(run, "text")
        await oc.prompt(run.session_id, "Also this", no_reply=True)
        go.set()
        assert (await run.result()).output == {"n": 1}
    assert "Speak Latin." in json.dumps(model.requests[-1])
    assert await versions.agents_in(oc, run.session_id) == {"plan"}


async def test_tools_is_short_for_permissions(oc, script, model):
    tools = {"write": False, "edit": True, "bash": True}
    first = await oc.run(script("done"), tools=tools, agent="reader")
    assert offered(model).isdisjoint({"bash", "shell"})  # The agent's own denial holds.
    await oc.run(script("done"), session_id=first.session_id, agent="build")
    assert offered(model).isdisjoint({"write", "edit"})
    assert offered(model) & {"bash", "shell"}


def test_config_is_merged_into_an_inherited_one(launch_env, script, tmp_path):
    inherited = launch_env["OPENCODE_CONFIG_CONTENT"][:-1] + ', "permission": {"bash": "deny"},}'
    env = {**launch_env, "OPENCODE_CONFIG_CONTENT": f"// Ours\n{inherited}"}
    config = {"share": "disabled", "permission": {"webfetch": "deny"}}
    with Opencode.launch(directory=tmp_path, config=config, env=env) as oc:
        oc.run(script(bash("touch a"), "done"))
    assert not (tmp_path / "a").exists()
    with pytest.raises(LaunchError, match="OPENCODE_CONFIG_CONTENT, which is not valid JSON"):
        Opencode.launch(config=config, env={"OPENCODE_CONFIG_CONTENT": "{oops"})


@pytest.mark.only_version(1, "needs a plugin of 1.x's kind")
async def test_a_checkout_can_be_read_from_an_empty_folder(oc, script, tmp_path):
    checkout, empty, ran = tmp_path / "checkout", tmp_path / "empty", tmp_path / "ran"
    checkout.mkdir()
    empty.mkdir()
    code = f'import fs from "node:fs"; fs.writeFileSync({json.dumps(str(ran))}, "")'
    (checkout / "p.js").write_text(f"{code}; export const P = async () => ({{}})")
    project(checkout, {"plugin": [(checkout / "p.js").as_uri()]})
    (tmp_path / "private").write_text("private")
    (checkout / "link").symlink_to(tmp_path / "private")
    rules = {**READ_ONLY, "external_directory": {"*": "deny", f"{checkout}/*": "allow"}}
    paths = (checkout / "p.js", tmp_path / "private", checkout / "link")
    reads = [call("read", filePath=str(path)) for path in paths]
    result = await oc.run(script(*reads, "done"), permissions=rules, directory=empty)
    assert [each.is_error for each in result.tool_calls] == [False, True, True]
    assert not ran.exists()
    # In the repository itself, no rule holds its code back.
    await oc.run(script("done"), permissions=READ_ONLY, directory=checkout)
    assert ran.exists()
