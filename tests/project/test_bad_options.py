"""Bad input for hooks, budgets, agents and scripts, which is refused with no server."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from opencode_ext import Agent, Budget, McpServer, Opencode, Sandbox, ToolResultEvent, ToolUseEvent
from opencode_ext._prompt.budget import Account
from opencode_ext.testing import ScriptedModel, ScriptedServer


def noop() -> None:
    pass


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"before_tool": "policy"}, "before_tool must be a function"),
        ({"after_tool": 1}, "after_tool must be a function"),
        ({"before_finish": []}, "before_finish must be a function"),
        ({"functions": noop}, "functions must be a list"),
        ({"functions": [noop, noop]}, "distinct ASCII names"),
        ({"functions": [lambda: 1]}, "distinct ASCII names"),
        ({"functions": ["noop"]}, "must be a function"),
        ({"functions": [McpServer("a", command="b")] * 2}, "the same name"),
        ({"provider_headers": ["a-secret"]}, "must be a dict"),
        ({"permissions": {"permission": {"bash": "deny"}}}, "would match nothing"),
        ({"budget": 5}, "must be a Budget"),
        ({"fallback_models": "a/b"}, "fallback_models"),
        ({"fallback_models": ["b"]}, "provider/model"),
        ({"provider_headers": {"a": "a-secret\r\nb: c"}}, "line break"),
        ({"provider_headers": {"a: a-secret": "b"}}, "has a name that"),
        ({"provider_headers": {"a": None}}, "must be str"),
        ({"provider_headers": {"a": "b", "A": "a-secret"}}, "twice"),
    ],
)
def test_a_bad_option(options, cause):
    with Opencode() as oc, pytest.raises((TypeError, ValueError), match=cause) as caught:
        oc.stream("hi", **options)
    assert "a-secret" not in str(caught.value)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda oc: Budget(0), "above zero"),
        (lambda oc: Budget(1, spent=float("nan")), "finite"),
        (lambda oc: Agent("two words", "Hi."), "cannot be named"),
        (lambda oc: Agent("a", " "), "no instructions"),
        (lambda oc: Agent("a", "Hi.", model="b"), "provider/model"),
        (lambda oc: Agent("a", "Hi.", permissions={"bash": "no"}), "the actions are"),
        (lambda oc: Opencode.launch(agents=[Agent("a", "Hi.")] * 2), "one name"),
        (lambda oc: Opencode.launch(binary="a", version="2"), "cannot go with version"),
        (lambda oc: oc.worktree("a", base=" "), "base is empty"),
        (lambda oc: Sandbox(readable=[""]), "a path in readable is empty"),
        (lambda oc: ScriptedServer(models=[""]), "provider/model"),
        (lambda oc: ScriptedModel().script("hi", "ho", model="b"), "provider/model"),
        (lambda oc: oc.mcp("a", command=" "), "command is empty"),
        (lambda oc: oc.mcp("a"), "either url or command"),
        (lambda oc: oc.mcp("py", command="a"), "cannot be named"),
        (lambda oc: oc.mcp("a", url="localhost:1"), "http://"),
        (lambda oc: oc.mcp("a", command="a", headers={"a": "b"}), "headers go with url"),
    ],
)
def test_a_bad_value(make, cause):
    with Opencode() as oc, pytest.raises(ValueError, match=cause):
        make(oc)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda oc: ScriptedModel().script("hi", 7), "a Reply or a str, not int"),
        (lambda oc: ScriptedModel().script(7, "hi"), "prompt must be str"),
        (lambda oc: Agent("a", "Hi.", subagent="no"), "subagent cannot be a str"),
        (lambda oc: Opencode.launch(agents=["a"]), "a list of Agent"),
        (lambda oc: Opencode.launch(sandbox=True), "must be a Sandbox"),
        (lambda oc: Sandbox(writable="cache"), "writable must be a list"),
        (lambda oc: oc.api_v2.fs.read(7), "path must be str"),
        (lambda oc: Opencode.launch(version=2), "version must be str"),
        (lambda oc: oc.worktree("a", base=1), "base must be str"),
        (lambda oc: oc.shell("true", network="no"), "network must be True or False"),
        (lambda oc: oc.restore({}, replace="no"), "replace must be True or False"),
    ],
)
def test_a_wrong_type(make, cause):
    with Opencode() as oc, pytest.raises(TypeError, match=cause):
        make(oc)


def test_a_budget_adds_up_exactly_under_threads():
    budget = Budget(100, spent=1)

    def spend(number):
        account = Account(budget)
        for step in range(1, 1001):
            account.charge(step / 1000)
            account.charge(step / 2000)

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(spend, range(8)))
    assert (budget.spent, budget.remaining) == (9, 91)


@pytest.mark.parametrize("kind", [ToolUseEvent, ToolResultEvent])
def test_what_a_call_names(kind):
    patch = "*** Begin Patch\n*** Update File: a\n*** Move to: b\n*** End Patch"
    assert kind(name="patch", tool_kind="file_write", input={"patchText": patch}).paths == [
        "a",
        "b",
    ]
    other = kind(name="py_a", tool_kind="mcp", input={"path": "a", "command": "b"})
    assert (other.command, other.paths) == (None, [])
