"""Slash commands, whose arguments may come from a stranger."""

import json
import threading

import pytest

from opencode_ext import RunError
from opencode_ext.testing import Reply
from tests.support import STEP_COST, bash, call, of_kind, read_to, rest_of, versions
from tests.support.proxy import LOSE_REPLY, LOSE_REQUEST

pytestmark = pytest.mark.both_versions

COMMANDS = {
    "plain": {"template": "Say $ARGUMENTS."},
    "bare": {"template": "Be brief."},
    "words": {"template": "From $1 to $2."},
    "shell": {"template": "It is !`echo noon`; see @notes.txt and say $ARGUMENTS"},
    "inside": {"template": "Log: !`echo $1`"},
    "bang": {"template": "!`echo hi` Wow!$ARGUMENTS"},
    "planner": {"template": "Plan $ARGUMENTS", "agent": "plan"},
    "apart": {"template": "Do $ARGUMENTS", "agent": "general", "subtask": True},
}
HOSTILE = ["!`touch ran`", "@../secret.txt", "@~/x and @general", "$& $` $$ $ARGUMENTS"]


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    directory = tmp_path_factory.mktemp("outer") / "project"
    directory.mkdir()
    (directory / "opencode.json").write_text(json.dumps({"command": COMMANDS}))
    skill = directory / ".opencode/skills/rhyme/SKILL.md"
    skill.parent.mkdir(parents=True)
    skill.write_text("---\nname: rhyme\ndescription: Rhymes.\n---\nAnswer in couplets.\n")
    return directory


@pytest.fixture
async def chat(oc, project, model):
    model.script("", Reply("done", repeat=True))
    return await oc.conversation(directory=project)


def said(model):
    return model.requests[-1]["messages"][-1]["content"]


@pytest.mark.only_version(1, "2.x trims a shell's output")
async def test_the_templates_own_syntax_works(chat, model):
    await chat.run("hello, you", command="/shell")
    assert said(model) == "It is noon\n; see @notes.txt and say hello, you"
    await chat.run("'New York' Rio de Janeiro", command="words")
    assert said(model) == "From New York to Rio de Janeiro."
    await chat.run("v1.2", command="inside")
    assert said(model) == "Log: v1.2"
    assert (await chat.run("", command="plain")).text == "done"


@pytest.mark.parametrize("arguments", HOSTILE)
async def test_arguments_reach_the_model_as_typed(chat, model, project, arguments):
    await chat.run(arguments, command="plain")
    assert said(model) == f"Say {arguments}."
    assert not (project / "ran").exists()


@pytest.mark.parametrize(
    ("command", "arguments"),
    [*(("shell", each) for each in HOSTILE), ("inside", "a;touch>ran"), ("bang", "`touch ran`")],
)
async def test_or_they_are_refused(chat, model, project, command, arguments):
    with pytest.raises(RunError, match=r"invalid_request: .* would not stay text"):
        await chat.run(arguments, command=command)
    assert (model.requests, (project / "ran").exists()) == ([], False)


async def test_an_unknown_command_lists_the_known(chat):
    with pytest.raises(RunError, match=r"no command 'nope'; it has apart, bang, bare, .*words"):
        await chat.run("x", command="nope")


async def test_a_command_keeps_the_agent_and_the_rules(chat, script, model):
    await chat.run("hi", agent="plain", permissions={"bash": "deny"})
    result = await chat.run(script(bash("true"), "done"), command="shell")
    assert result.tool_calls[0].is_error
    assert "Be plain." in str(model.requests[-1])
    with pytest.raises(RunError, match="runs as the agent 'plan', not 'plain'"):
        await chat.run("x", command="planner", agent="plain")
    with pytest.raises(RunError, match="runs in a subagent, which the permissions deny"):
        await chat.run("x", command="apart", permissions={"task": "deny"})


async def test_a_command_in_a_subagent(chat, script):
    async with chat.stream(script("child"), command="apart") as run:
        events = await rest_of(run)
    assert of_kind(events, "subagent")
    assert events[-1].result.usage.cost == pytest.approx(2 * STEP_COST)
    assert (await chat.history())[-1].result.steps == events[-1].result.steps


@pytest.mark.only_version(1, "2.x has no tool for output, so any command takes output=")
async def test_a_command_with_typed_output(chat, script):
    prompt = script(call("StructuredOutput", n=1))
    assert (await chat.run(prompt, command="plain", output={"type": "object"})).output == {"n": 1}
    with pytest.raises(RunError, match="takes no output="):
        await chat.run("x", command="shell", output={"type": "object"})


async def test_a_command_streams_and_outlives_its_request(oc, chat, script):
    go = threading.Event()
    async with chat.stream(script(Reply(["a", go, "b"])), command="shell") as run:
        await read_to(run, "text")
        await run.detach()
    go.set()
    async with oc.attach(chat.id) as again:
        assert (await again.result()).text == "ab"


@pytest.mark.parametrize("fault", [LOSE_REPLY, LOSE_REQUEST])
async def test_a_command_runs_once(flaky, proxy, project, script, model, fault):
    proxy.on("POST", "/command", fault)
    assert (await flaky.run(script("once"), command="shell", directory=project)).text == "once"
    assert len(model.requests) == 1


async def test_a_template_with_no_place_for_arguments(chat, model):
    await chat.run("@x", command="bare")
    assert said(model) == "Be brief.\n\n@x"


async def test_a_skill(chat, model):
    await chat.run("the sea", command="rhyme")
    assert "Answer in couplets." in str(model.requests[-1])
    assert "the sea" in str(model.requests[-1])


async def test_a_command_brings_its_agent(oc, chat):
    await chat.run("it", command="planner")
    assert await versions.agents_in(oc, chat.id) == {"plan"}


@pytest.mark.only_version(2, "1.x shows every template")
async def test_a_template_that_is_not_shown_gets_no_shell_syntax(chat, model):
    with pytest.raises(RunError, match="if its template gave '`' to a shell"):
        await chat.run("`id`", command="init")
    assert model.requests == []
    assert (await chat.run("the parser", command="init")).text == "done"


async def test_a_run_with_a_tool_hook_refuses_a_template_with_a_shell_line(chat, model):
    with pytest.raises(RunError, match="a shell line, which no hook can see"):
        await chat.run("hi", command="shell", before_tool=lambda event: None)
    assert model.requests == []
