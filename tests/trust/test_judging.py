"""The judgements that need no server."""

import itertools
import json
import posixpath

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from opencode_ext import Opencode
from opencode_ext._cli.inputs import permissions_from
from opencode_ext._errors import InvalidRequest
from opencode_ext._host.dialects import dialect_of
from opencode_ext._host.guard.shell_lines import checked
from opencode_ext._host.launch.environment import environment
from opencode_ext._host.trust import inert
from opencode_ext._host.trust.checker import TrustChecker
from opencode_ext._host.trust.documents import MAX_BYTES
from opencode_ext._host.trust.user import User
from opencode_ext._rules.paths import Place, respelled
from opencode_ext._rules.permissions import (
    STRICTNESS,
    Rule,
    action_for,
    lifts,
    parse_permissions,
    resolve_defaults,
)
from opencode_ext._rules.wildcards import matches
from tests.support import ROOT

# A new release of opencode fails the first test until each of its new keys is here or is inert.
ACTIVE = {
    *("shell", "server", "skills", "references", "reference", "enterprise", "policies"),
    *("disabled_providers", "enabled_providers", "worktree"),
}
ACTIVE_IN_AN_AGENT = {"options", "request"}
ACTIVE_EXPERIMENTS = {
    *("openTelemetry", "primary_tools", "mcp_timeout", "policies", "portable_shell_scanner"),
    *("background_compaction", "media_blob", "image_generate", "schedules", "artifacts"),
    "location_idle_timeout",
}


@pytest.fixture
def objection(tmp_path):
    """Writes a project's files, and returns why it is refused."""
    names = itertools.count()

    def judge(files, user=None, inline=None, major=1):
        home, project = (tmp_path / str(next(names)) for _ in range(2))
        (home / ".config/opencode").mkdir(parents=True)
        (home / ".config/opencode/opencode.json").write_text(json.dumps(user or {}))
        for name, content in files.items():
            (project / name).parent.mkdir(parents=True, exist_ok=True)
            (project / name).write_text(
                content if isinstance(content, str) else json.dumps(content), "utf-8"
            )
        env = {"HOME": str(home), "OPENCODE_CONFIG_CONTENT": json.dumps(inline or {})}
        try:
            judge = TrustChecker(None, User(env), dialect_of(major))
            judge.review(judge.admit(str(project)))
        except InvalidRequest as refusal:
            return str(refusal)
        return ""

    return judge


def test_every_key_of_the_schemas_has_been_judged(objection):
    first, second = (
        json.loads((ROOT / name).read_text("utf-8"))["components"]["schemas"]
        for name in ("spec/openapi.json", "spec/v2/openapi.json")
    )
    configs = [first["Config"]["properties"], second["Config.InfoEncoded"]["properties"]]
    agents = [first["AgentConfig"]["properties"], second["Config.AgentEncoded"]["properties"]]
    experiments = (each["experimental"].get("anyOf", [each["experimental"]])[0] for each in configs)
    assert set().union(*configs) - inert.KEYS - {*inert.SWITCHED_OFF, "experimental"} == ACTIVE
    assert set().union(*agents) - inert.AGENT_KEYS == ACTIVE_IN_AN_AGENT
    experimental = set().union(*(each["properties"] for each in experiments))
    assert experimental - inert.EXPERIMENTAL_KEYS == ACTIVE_EXPERIMENTS
    for key in (*ACTIVE, *inert.SWITCHED_OFF, "never_seen"):
        assert f"sets {key!r}" in objection({"opencode.json": {key: {"a": True}}})


STUB = {"dependencies": {"@opencode-ai/plugin": "1.19.5"}}
LOCK = {"packages": {"": STUB, "node_modules/a": {"resolved": "http://127.0.0.1:1/a.tgz"}}}


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"opencode.json": ""}, ""),
        ({"opencode.json": {"$schema": "a", "lsp": False, "share": "disabled"}}, ""),
        ({".opencode/package.json": STUB, ".opencode/.gitignore": "node_modules"}, ""),
        ({".opencode/package-lock.json": LOCK, ".opencode/node_modules/a/a.js": ""}, ""),
        ({".opencode/package-lock.json": LOCK}, "another address"),
        ({".opencode/package.json": {**STUB, "overrides": {}}}, "install packages"),
        ({".opencode/package.json": {"dependencies": {"@opencode-ai/plugin": "a/b"}}}, "install"),
        ({".opencode/.npmrc": ""}, ".npmrc is code"),
        ({".opencode/Plugin/a/readme.md": ""}, "is code"),
        ({".opencode/agent/a.md": "---\nrequest: {}\n---"}, "agent.a.request"),
        ({".opencode/mode/a.md": "---\npermission:\n  read: allow\n---"}, "lifts the rule read"),
        ({".opencode/agent/a.md": "---\n[\n---"}, "not valid YAML"),
        ({"opencode.json": "{'model': 'a/b'}"}, "not valid JSON at line 1"),
        ({"opencode.json": '{"mcp": 1, //\u2028 "mcp": {}\n}'}, "not valid JSON"),
        ({"opencode.json": "{/* {file:a} */}", "a": "*/ 1 /*"}, "not valid JSON"),
        ({"opencode.json": " " * (MAX_BYTES + 1)}, "larger than"),
        ({"opencode.json": {"agent": []}}, "'agent' is not an object"),
        ({"opencode.json": {"instructions": ["{..,a}/b"]}}, "outside the project"),
        ({"opencode.json": {"instructions": ["*/{config,a}"]}, ".git/config": ""}, "may hold keys"),
        ({"opencode.json": {"permission": {"bash": {"*a" * 140: "allow"}}}}, ""),
    ],
)
def test_files(objection, files, said):
    found = objection(files)
    assert said in found if said else not found


@pytest.mark.parametrize(
    ("user", "inline", "project", "majors"),
    [
        ({}, {}, {"bash": "allow", "read": {"docs/*": "allow"}}, [1, 2]),
        ({}, {}, {"bash": "allow", "read": {"*.md": "allow", "*.env*": "deny"}}, []),
        ({}, {}, "allow", [1, 2]),
        ({}, {}, {"external_directory": {"~/a/*": "allow"}}, [1, 2]),
        ({}, {}, {"read": {"*": "allow", "*.env": "deny", "*.env.*": "ask"}}, []),
        ({}, {}, {"read": {"*": "allow", "?.env": "deny", "*.env.*": "ask"}}, [1, 2]),
        ({"bash": "deny"}, {}, {"bash": "ask"}, [1, 2]),
        ({"bash": "deny"}, {}, {"shell": "allow"}, [1, 2]),
        ({"bash": {"*": "ask", "git *": "allow"}}, {}, {"bash": {"git log": "allow"}}, []),
        ({"bash": {"rm *": "deny"}}, {}, {"bash": {"rm": "allow"}}, [1, 2]),
        ({}, {"bash": "deny"}, {"bash": "allow"}, []),
        # 1.x replaces the user's rule by the object, and keeps the order of the project's keys.
        ({"bash": "deny"}, {}, {"bash": {"rm *": "deny"}}, [1]),
        ({}, {"ba*": "allow", "bash": "deny"}, {"bash": "deny", "ba*": "deny"}, [1]),
    ],
)
def test_rules_that_lift(objection, user, inline, project, majors):
    def lifts_on(major):
        own = ({"permission": each} for each in (user, inline))
        return "lifts the rule" in objection(
            {"opencode.json": {"permission": project}}, *own, major
        )

    assert [*filter(lifts_on, (1, 2))] == majors


def test_another_default_agent_lifts_the_users_rules_for_theirs(objection):
    user = {"agent": {"build": {"permission": {"bash": "deny"}}}}
    assert "lifts the rule bash" in objection({"opencode.json": {"default_agent": "mine"}}, user)


ACTIONS = st.sampled_from([*STRICTNESS])
TEXTS = ["".join(each) for size in range(5) for each in itertools.product("ab ", repeat=size)]
rules = st.lists(
    st.builds(Rule, st.just("bash"), st.text("ab *?", min_size=1, max_size=3), ACTIONS), max_size=3
)


@settings(max_examples=60)
@given(rules, rules)
def test_no_lift_is_missed(before, more):
    before = [Rule("*", "*", "allow"), *before]
    after = before + more
    levels = (
        [STRICTNESS[action_for(each, "bash", text)] for each in (before, after)] for text in TEXTS
    )
    assert any(lifts(before, after)) or all(was <= now for was, now in levels)


FILES = [
    f"{folder}/{name}"
    for folder in ("", "/r", "/r/a", "/r/a/b", "/r/b", "/b")
    for name in ("x", "ax")
]
PIECES = ["*", "?", "a/", "b/", "x"]
patterns = st.builds(
    lambda start, rest: start + "".join(rest),
    st.sampled_from(["", "", "/", "/r/"]),
    st.lists(st.sampled_from(PIECES), min_size=1, max_size=3),
).filter(lambda each: "**" not in each and not each.endswith("/"))


@given(
    st.lists(st.builds(Rule, st.just("edit"), patterns, ACTIONS), min_size=1, max_size=3),
    st.sampled_from(["/r", "/r/a", "/r/a/b"]),
    st.booleans(),
)
def test_a_path_means_the_same_however_the_server_spells_it(rules, directory, counts_from_root):
    place, of_agent = Place(directory, "/r", counts_from_root), [Rule("*", "*", "allow")]
    stored = of_agent + resolve_defaults(respelled(rules, place, place), of_agent)
    for file in FILES:
        spellings = {True: file, False: posixpath.relpath(file, "/r")}
        fitting = [
            rule for rule in rules if matches(rule.pattern, spellings[rule.pattern[0] == "/"])
        ]
        assert action_for(stored, "edit", place.spell(file)) == (of_agent + fitting)[-1].action


@pytest.mark.parametrize(
    ("line", "is_asked"),
    [
        ("cd src", True),
        ("A=1 > f", True),
        ("> f", True),
        ("git log; export A=1 >> f", True),
        ("(git log) > f", True),
        ("{ git log; } &> f", True),
        ("git status && git status > f", True),
        ("for a in b; do git log; done > f", True),
        ("cd src && git status", False),
        ("git log > f", False),
        ("git log $(git status) > f", False),
        ("git status 2>&1 && git status 2> /dev/null", False),
        ("git status; git log '>' \">\" \\> # > f", False),
        ("cd a; git log <<'END'\n> a quotation\nEND", False),
        ("rm a; cd . > f", False),
    ],
)
def test_a_shell_line(line, is_asked):
    rules = parse_permissions({"bash": {"*": "ask", "git log *": "allow", "git status": "allow"}})
    runs = checked(line, lambda text: action_for(rules, "bash", text))
    assert (runs != line, runs.endswith(line)) == (is_asked, True)


LISTED = [{"action": "bash", "resource": "*", "effect": "deny"}]


@pytest.mark.parametrize(
    "content",
    [{"permissions": {"bash": "deny"}}, {"$schema": "a", "permissions": LISTED}, LISTED],
)
def test_the_command_takes_rules_as_either_line_writes_them(tmp_path, content):
    (file := tmp_path / "rules.json").write_text(json.dumps(content))
    assert parse_permissions(permissions_from(file, read_only=False)) == (("bash", "*", "deny"),)


def test_lists_of_rules_add_up(monkeypatch):
    monkeypatch.setenv("OPENCODE_CONFIG_CONTENT", json.dumps({"permissions": LISTED}))
    more = [{"action": "edit", "resource": "*", "effect": "deny"}]
    config = json.loads(environment({}, {"permissions": more})["OPENCODE_CONFIG_CONTENT"])
    assert config["permissions"] == LISTED + more


@pytest.mark.parametrize(
    "arguments",
    [
        {"trust_project": "no"},
        {"shell_env": ["A"]},
        {"shell_env": {"A": 1}},
        {"shell_env": {"A=": ""}},
    ],
)
def test_bad_arguments_start_nothing(arguments):
    with pytest.raises((TypeError, ValueError), match=next(iter(arguments))):
        Opencode.launch(binary="absent", **arguments)
