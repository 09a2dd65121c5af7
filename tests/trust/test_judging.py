"""The judgements that need no server."""

import contextlib
import itertools
import json
import os
import posixpath

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from opencode_ext import Opencode
from opencode_ext._cli.flag_values import permissions_from
from opencode_ext._errors import InvalidRequest
from opencode_ext._host.dialects import dialect_of, v1_settings
from opencode_ext._host.guard.shell_lines import checked
from opencode_ext._host.launch.environment import environment
from opencode_ext._host.trust import settings_files
from opencode_ext._host.trust.checker import TrustChecker
from opencode_ext._host.trust.documents import MAX_BYTES, Document
from opencode_ext._host.trust.layers import Layer
from opencode_ext._host.trust.user import User
from opencode_ext._rules.paths import Place, respelled
from opencode_ext._rules.permissions import (
    STRICTNESS,
    Rule,
    action_for,
    lifts,
    parse_permissions,
    resolve_defaults,
    tightening,
)
from opencode_ext._rules.wildcards import matches
from tests.support import ROOT, make_repository
from tests.trust.inert_projects import rule, save

# A new release of opencode fails the first test until each of its new keys is here or is inert.
ACTIVE = {
    *("shell", "references", "reference", "enterprise", "worktree", "timezone", "warming"),
    *("plugin", "plugins", "mcp", "provider", "providers", "formatter", "lsp", "websearch"),
    *("share", "autoshare", "policies", "disabled_providers", "enabled_providers"),
    *("server", "snapshot", "snapshots"),
}


class Reading:
    """This is what the host makes of a project with these files."""

    def __init__(self, folder, files, user=None, inline=None, major=2, trust=None):
        home, self.root = folder / "home", folder / "project"
        save(home, {".config/opencode/opencode.json": user or {}})
        save(self.root, files)
        env = {"HOME": str(home), "OPENCODE_CONFIG_CONTENT": json.dumps(inline or {})}
        self.checker = TrustChecker(trust, User(env, dialect_of(major)), dialect_of(major))
        self.refusal, self.project = "", None
        try:
            self.checker.admit(str(self.root))
            self.project = self.checker.project(str(self.root))
            self.refusal = self.checker.obstacle_in(str(self.root)) if not trust else ""
        except InvalidRequest as refusal:
            self.refusal = str(refusal)

    @property
    def left_out(self):
        named = self.project.left_out.items()
        return [key for file, keys in named for key in keys or [os.path.relpath(file, self.root)]]


@pytest.fixture
def read(tmp_path_factory):
    return lambda *arguments, **options: Reading(
        tmp_path_factory.mktemp("a"), *arguments, **options
    )


def config(**settings):
    return {"opencode.json": settings}


def agent(head):
    return {".opencode/agent/a.md": f"---\n{head}\n---\nA"}


def test_every_key_of_the_schemas_has_been_judged():
    first, second = (
        json.loads((ROOT / name).read_text("utf-8"))["components"]["schemas"]
        for name in ("spec/openapi.json", "spec/v2/openapi.json")
    )
    keys = {*first["Config"]["properties"], *second["Config.InfoEncoded"]["properties"]}
    values = {"model": "a/b", "small_model": "a/b", "default_agent": "a", "username": "a"}
    values |= {"instructions": [], "subagent_depth": 1}
    documents = {key: Document("a", {key: values.get(key, {})}) for key in keys}
    set_aside = {key for key, each in documents.items() if Layer(each, dialect_of(1)).others}
    assert set_aside | {"mcp", "provider", "providers"} == ACTIVE


@pytest.mark.parametrize(
    ("files", "left_out"),
    [
        ({"opencode.json": ""}, []),
        (config(autoupdate=True, references={}, automations=False, share="disabled"), []),
        (config(skills={"paths": ["skills"]}, mcp={"off": {"enabled": False}}), []),
        ({".opencode/package.json": {"dependencies": {"a": "1"}}, ".opencode/.npmrc": ""}, []),
        (agent("color: red\ndisabled: false"), []),
        (
            config(never_seen=1, shell="a", mcp={"servers": {"a": {"url": "a"}}}),
            ["never_seen", "shell", "mcp.a"],
        ),
        (
            {".opencode/tool/a.js": "", ".opencode/plugin/b/c.ts": ""},
            [".opencode/plugin/b/c.ts", ".opencode/tool/a.js"],
        ),
        (
            agent("request: {headers: {a: b}}\nmodel: sonnet"),
            ["agent.a.request.headers", "agent.a.model"],
        ),
        (config(agent={"__proto__": {"prompt": "a"}}), ["agent.__proto__"]),
        (config(model="a/{env:A}", compaction={"auto": False}), ["model", "compaction.auto"]),
        ({"opencode.json": '{"mcp": {"a": {"timeout": {env:A}}}}'}, ["mcp.a"]),
        (config(instructions=["{..,a}/b"]), ["instructions"]),
        ({**config(instructions=["*/{config,a}"]), ".git/config": ""}, [".git/config"]),
        ({".opencode/command/a.md": "---\n[\n---"}, [".opencode/command/a.md"]),
        (agent("never_seen: 1"), ["agent.a.never_seen"]),
        ({".opencode/agent/notes.txt": "---\n[\n---"}, []),
        ({".opencode/skills/a/SKILL.md": "---\nname: [a]\n---"}, [".opencode/skills/a/SKILL.md"]),
    ],
)
def test_what_is_not_inert_is_left_out(read, files, left_out):
    assert read(files).left_out == left_out


BOMB = "a0: &a0 [1, 1]\n" + "\n".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]" for n in range(40))


@pytest.mark.parametrize(
    ("files", "said"),
    [
        (agent("["), "a.md cannot be used, since its front matter is not valid YAML at line 2"),
        (agent("mode: all\nmode: primary"), "repeats the key 'mode' at line 3"),
        (agent("tools: Read, Grep"), "its 'tools' has a wrong value"),
        (agent("permission: {bash: denied}"), "its 'permission.bash' is none of allow, ask, deny"),
        (agent("permissions: {bash: deny}"), "its 'permissions' has a wrong value"),
        (agent(BOMB), "more than 10,000 values"),
        ({".opencode/agent/build.md": "---js\n{}\n---"}, "is not YAML"),
        ({"opencode.json": "\n{'model': 'a/b'}"}, "not valid JSON at line 2"),
        ({"opencode.json": '{"mcp": 1, //\u2028 "mcp": {}\n}'}, "not valid JSON"),
        (
            {"opencode.json": '{"tools": {"bash": false, "bash": true}}'},
            "repeats the key 'tools.bash'",
        ),
        ({"opencode.json": " " * (MAX_BYTES + 1)}, "larger than"),
        (config(agent=[]), "its 'agent' has a wrong value"),
        (config(agent={"a": {"steps": "5"}}), "its 'agent.a.steps' has a wrong value"),
        (config(agent={"a": {"prompt": "{file:absent}"}}), "there is no file"),
        (config(permission={"bash": {"*a" * 20: "deny"}}), "too many wildcards"),
        (config(permission={"read": {"{env:A}/*": "deny"}}), "has a placeholder"),
        (config(plugins=["-opencode.tool.shell"]), "restricts the run with 'plugins'"),
        (
            config(policies=[{"action": "tool.use", "resource": "*", "effect": "deny"}]),
            "'policies'",
        ),
        (config(subagent_depth=0), "restricts the run with 'subagent_depth'"),
        (config(plugin=["-opencode.tool.shell"], plugins=["a"]), "restricts the run"),
        (config(agent={"a": 1}), "its 'agent.a' has a wrong value"),
        (config(model=1), "its 'model' has a wrong value"),
        (config(compaction={"auto": "no"}), "its 'compaction.auto' has a wrong value"),
        (agent("reasoningEffort: 1"), "its 'reasoningEffort' has a wrong value"),
        ({"opencode.json/a": ""}, "it is not a plain file"),
    ],
)
def test_a_project_is_refused_if_a_restriction_could_be_lost(read, files, said):
    assert said in read(files).refusal


@pytest.mark.parametrize(
    ("users", "own"),
    [
        ({"share": "auto"}, {"share": "disabled"}),
        ({"autoshare": True}, {"share": "manual"}),
        ({"mcp": {"a": {"url": "a"}}}, {"mcp": {"a": {"enabled": False}}}),
        ({"mcp": {"a": {"url": "a"}}}, {"mcp": {"servers": {"a": {"disabled": True}}}}),
        ({"formatter": True}, {"formatter": False}),
        ({"automations": True}, {"automations": False}),
    ],
)
def test_a_switch_that_turns_off_what_the_user_has_on_cannot_be_kept(read, users, own):
    assert "restricts the run" in read(config(**own), users).refusal
    assert read(config(**own)).left_out == read(config(**own), users, users).left_out == []


@pytest.mark.parametrize(
    ("settings", "barred"),
    [
        ({"provider": {"a": {"options": {}}, "b": {}}}, "a"),
        ({"disabled_providers": ["b"]}, "b"),
        ({"enabled_providers": ["b"]}, "a"),
        (
            {
                "policies": [
                    {"action": "provider.use", "resource": r, "effect": e}
                    for r, e in (("*", "deny"), ("a", "allow"))
                ]
            },
            "b",
        ),
    ],
)
def test_settings_for_providers_bar_only_those(read, settings, barred):
    bars = read(config(**settings)).project.bars
    assert [name for name in "ab" if any(bar.refusal(name) for bar in bars)] == [barred]


def test_a_file_means_the_same_however_it_is_saved(read, tmp_path):
    clean = {**agent("permission: {bash: deny}"), "opencode.json": '{\n"tools": {"edit": false}\n}'}
    wanted = read(clean).project.settings
    for change in (
        lambda text: f"\ufeff{text}",
        lambda text: text.replace("\n", "\r\n"),
        "\n \n".__add__,
    ):
        assert read({name: change(text) for name, text in clean.items()}).project.settings == wanted


def test_the_users_own_slip_is_an_error_only_if_a_restriction_is_lost(read):
    for fields, is_refused in [
        ({"color": "red"}, False),
        ({"color": "red", "permission": {"bash": "deny"}}, True),
        ({"permission": {"Bash": "allow"}}, False),
        ({"permission": {"Bash": "deny"}}, True),
        ({"permission": {"bash": "deny", "Bash": "deny"}}, False),
        ({"description": None, "permission": {"bash": "deny"}}, True),
        ({"permissions": LISTED}, True),
        ("no object", False),
    ]:
        for trust in (None, True, False):
            refusal = read({"a": ""}, {"agent": {"a": fields}}, trust=trust).refusal
            assert ("home/.config/opencode/opencode.json" in refusal) == is_refused


@pytest.mark.parametrize(("head", "is_refused"), [("[", False), ("permission: [", True)])
def test_a_trusted_file_that_cannot_be_read_is_an_error_only_with_rules(read, head, is_refused):
    assert ("a.md cannot be used" in read(agent(head), trust=True).refusal) == is_refused


def test_a_policy_for_mcp_servers_is_refused_only_if_it_bars_one_of_the_users(read):
    own = config(policies=[{"action": "mcp.use", "resource": "a*", "effect": "deny"}])
    refusals = [read(own, {"mcp": {name: {"url": "a"}}}).refusal for name in "ab"]
    assert ["'policies'" in each for each in refusals] == [True, False]


@pytest.mark.parametrize(
    ("major", "one", "other"),
    [
        (2, {"websearch": False}, {"permission": {"websearch": "deny"}}),
        (2, {"model": {"providerID": "a", "model": "b"}}, {"model": "a/b"}),
        (1, {"permissions": [rule("shell", "*", "deny")]}, {"permission": {"bash": "deny"}}),
    ],
)
def test_two_spellings_of_a_setting_mean_the_same(read, major, one, other):
    first, second, unset = (
        read(config(**each), major=major).project.settings for each in (one, other, {})
    )
    assert first == second != unset


def test_a_folder_with_too_many_files_is_not_searched(read, monkeypatch):
    def files_in(folder):
        return {f".opencode/{folder}/{name}.md": "A" for name in "abc"}

    monkeypatch.setattr(settings_files, "MAX_FILES", 3)
    assert "it has more than 3 files" in read(files_in("agent")).refusal
    assert read(files_in("skills")).left_out == [".opencode/skills"]


@pytest.mark.parametrize(("name", "is_refused"), [("a.TS", True), ("README.md", False)])
def test_only_code_among_the_plugins_is_an_obstacle_on_1x(read, name, is_refused):
    refusal = read({f".opencode/plugin/{name}": ""}, major=1).refusal
    assert ("is a plugin" in refusal) == is_refused


def test_a_project_cannot_turn_off_the_sharing_that_a_variable_turns_on(tmp_path):
    save(tmp_path / "project", config(share="disabled"))
    user = User({"HOME": str(tmp_path / "home"), "OPENCODE_AUTO_SHARE": "true"}, dialect_of(1))
    with pytest.raises(InvalidRequest, match="restricts the run with 'share'"):
        TrustChecker(None, user, dialect_of(1)).admit(str(tmp_path / "project"))


def test_a_new_checkout_is_refused_once_settings_are_committed(read):
    reading = read({"a.txt": ""})
    make_repository(reading.root)
    save(reading.root, config(username="a"))
    reading.checker.check_head(str(reading.root))
    make_repository(reading.root)
    with pytest.raises(InvalidRequest, match=r"opencode\.json is committed"):
        reading.checker.check_head(str(reading.root))


def test_a_command_may_attach_only_the_projects_own_files(read):
    reading = read({".opencode/command/look.md": "Look at @$ARGUMENTS", ".env": ""})
    directory = str(make_repository(reading.root))
    reading.checker.check_command(directory, "look", "a.txt")
    with pytest.raises(InvalidRequest, match="may hold keys"):
        reading.checker.check_command(directory, "look", ".env")


def test_another_default_agent_keeps_the_users_rules_for_theirs(read):
    user = {"agent": {"build": {"permission": {"bash": "deny"}}}}
    for own, heir in [
        ({"default_agent": "a"}, "a"),
        ({"agent": {"build": {"disable": True}}}, None),
    ]:
        assert read(config(**own), user).project.settings.rules[-1] == (
            heir,
            ("bash", "*", "deny"),
        )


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


named_rules = st.lists(
    st.builds(
        Rule,
        st.sampled_from(["*", "a*", "*b", "ab", "a"]),
        st.text("ab *", min_size=1, max_size=3),
        ACTIONS,
    ),
    max_size=4,
)


@settings(max_examples=150)
@given(named_rules, named_rules)
def test_a_projects_rules_only_tighten(users, own):
    base = [Rule("*", "*", "allow"), *users]
    added = tightening(base, own)
    as_on_1 = [*v1_settings._rules_in(v1_settings._as_table(added), "")]
    for name, text in itertools.product(["a", "b", "ab", "aab"], TEXTS[:40]):
        alone = (action_for(each, name, text) for each in (base, [base[0], *own]))
        wanted = max(alone, key=STRICTNESS.get)
        assert (
            action_for(base + added, name, text) == action_for(base + as_on_1, name, text) == wanted
        )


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
        ("git status > f $(git log", True),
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


@pytest.mark.parametrize(
    ("name", "old", "new", "refusal"),
    [
        (".opencode/skills/a/run.sh", None, "rm -rf ~", None),
        (".opencode/notes.txt", None, None, None),
        (".opencode/skills/a/SKILL.md", None, "Do it.", None),
        ("opencode.json", "{", {"username": "a"}, None),
        ("opencode.json", {"shell": "a"}, {"shell": "a", "username": "a"}, None),
        ("opencode.json", None, None, "write the whole file at once"),
        ("opencode.json", None, {"permission": {"bash": "never"}}, "would be malformed"),
        ("opencode.json", None, {"instructions": ["../../.ssh/*"]}, "the user's own data"),
        ("opencode.json", None, {"username": "{env:OPENAI_API_KEY}"}, "the user's own data"),
        ("opencode.json", {"permission": {"bash": "deny"}}, {}, "lifts the rule for 'bash'"),
    ],
)
@pytest.mark.parametrize("major", [1, 2])
def test_what_an_edit_tool_may_write_to_the_settings(read, major, name, old, new, refusal):
    reading = read({"a.txt": ""} if old is None else {name: old}, major=major)
    text = json.dumps(new) if isinstance(new, dict) else new
    refusing = pytest.raises(InvalidRequest, match=refusal) if refusal else contextlib.nullcontext()
    with refusing:
        reading.checker.check_edit(reading.root / name, text)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("[]", "not a JSON object"),
        ('{"a": ' * 100 + "1" + "}" * 100, "nested"),
        ("{\0}", "not UTF-8 text"),
        (json.dumps({"permission": {"bash": {f"a{n}": "deny" for n in range(501)}}}), "over 500"),
    ],
    ids=["list", "deep", "binary", "many rules"],
)
def test_settings_that_cannot_be_judged_are_refused(read, text, why):
    assert why in read({"opencode.json": text}).refusal


def test_a_redirection_that_no_marker_can_make_the_server_ask_about_is_refused():
    rules = parse_permissions({"bash": {"*": "allow", "*> f": "ask", ": *": "allow"}})
    with pytest.raises(InvalidRequest, match="run it as a command of its own"):
        checked("git status; cd . > f", lambda text: action_for(rules, "bash", text))


@pytest.mark.parametrize(
    ("content", "why"),
    [
        ({"permission": {"bash": "deny"}, "model": "a/b"}, "'model' beside its rules"),
        ([{"action": "bash"}], "needs an action, a resource and an effect"),
        ([*LISTED, {**LISTED[0], "action": "*"}, *LISTED], "next to each other"),
    ],
)
def test_the_command_refuses_rules_that_it_would_misread(tmp_path, content, why):
    (file := tmp_path / "rules.json").write_text(json.dumps(content))
    with pytest.raises(ValueError, match=why):
        permissions_from(file, read_only=False)
