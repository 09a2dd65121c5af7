"""The settings of opencode 1.x. The plugin lays a patch over the config when a directory loads."""

import itertools
import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Any

from ..._rules.paths import with_home
from ..._rules.permissions import Rule
from ..._rules.wildcards import covers, has_wildcard
from ..._tool_events import NAMES_ON_1
from ..protocol import Configure
from .settings import SERVERS_RULES, RuleForm, SettingsDialect, Wanted, folders_up_to

Table = dict[str, Any]

# The server makes its agents after the plugin has had its say, so we keep a copy of their rules.
_OF_ALL = [
    *SERVERS_RULES,
    Rule("doom_loop", "*", "ask"),
    *(Rule(name, "*", "deny") for name in ("question", "plan_enter", "plan_exit")),
]
_OF_AGENTS: dict[str, Table] = {
    "build": {"question": "allow", "plan_enter": "allow"},
    "plan": {
        **dict.fromkeys(("question", "plan_exit"), "allow"),
        "task": {"general": "deny"},
        "edit": {"*": "deny", ".opencode/plans/*.md": "allow"},
    },
    "general": {"todowrite": "deny"},
    "explore": {
        "*": "deny",
        **dict.fromkeys(("grep", "glob", "list", "bash", "webfetch", "websearch", "read"), "allow"),
        "external_directory": "ask",
    },
}
# The server's schema takes only an action for these names.
_WITHOUT_PATTERNS = ("todowrite", "question", "webfetch", "websearch", "doom_loop")


class V1Settings(SettingsDialect):
    resolves_directories = True
    reads_above_the_checkout = False
    lets_the_root_win = True
    reads_config_files_first = True
    lets_files_rename = True
    picks_an_agents_form = False
    has_a_second_loader = True
    shared_skills_switch = "DISABLE_EXTERNAL_SKILLS"
    can_tune = True
    instruction_names = ("AGENTS.md", "CLAUDE.md", "CONTEXT.md")
    takes_instructions_as_text = False
    known_tools = (
        *("invalid", "question", "bash", "read", "glob", "grep", "list", "edit", "write", "task"),
        *("webfetch", "websearch", "codesearch", "todoread", "todowrite", "skill", "apply_patch"),
        *("lsp", "execute", "plan_enter", "plan_exit"),
    )

    def renamed(self, rules: Sequence[Rule]) -> list[Rule]:
        return [*rules]

    def permission_named(self, name: str, form: RuleForm) -> str:
        if form == "permissions":
            return NAMES_ON_1.get(name, name)
        return "edit" if form == "tools" and name in ("write", "patch") else name

    def users_folders(
        self, config: Path, in_home: Path, chosen: list[Path]
    ) -> tuple[list[Path], list[Path]]:
        return [config], [in_home, *chosen]

    def instruction_folders(self, directory: Path, root: Path | None, home: Path) -> list[Path]:
        return folders_up_to(directory, root)

    def skill_files(self, markdown: list[Path], folder: Path) -> list[Path]:
        return [path for path in markdown if path.name == "SKILL.md"]

    def safer_config(self, users_keys: Collection[tuple[str, ...]]) -> dict[str, Any]:
        return {}

    def configuration(self, request: Configure, wanted: Wanted) -> dict[str, Any]:
        # The wildcards keep our defaults apart from the user's own keys, which come later and win.
        shared = {"bas?": "ask"} if wanted.asks_for_the_shell else {}
        shared |= {"external_director?": "allow"} if wanted.has_sandbox else {}
        shared |= request.shared or {}
        patch, home = wanted.project.as_config(), str(wanted.home)
        for name in dict.fromkeys((*_OF_AGENTS, *request.agents, *patch["agent"])):
            built_in, own = _OF_AGENTS.get(name, {}), request.agents.get(name) or {}
            base = [rule for each in (built_in, shared, own) for rule in _rules_in(each, home)]
            if added := wanted.rules_after(name, _OF_ALL + base):
                table = _as_table([*_rules_in(own, home), *added])
                patch["agent"].setdefault(name, {})["permission"] = table
        skills = [str(Path(skill.path).parent) for skill in wanted.project.skills]
        return patch | {
            "permission": shared,
            "instructions": [*map(_as_a_pattern, wanted.project.instructions)],
            "skills": {"paths": skills},
        }


def _rules_in(table: Table, home: str) -> Iterator[Rule]:
    for name, patterns in table.items():
        for pattern, action in (
            patterns.items() if isinstance(patterns, dict) else [("*", patterns)]
        ):
            yield Rule(name, with_home(pattern, home).replace("\\", "/"), action)


def _as_table(rules: Sequence[Rule]) -> Table:
    """Return a list of rules as an object, which can have each name only once.

    A name with a `*` means the same with more of them, and so keeps its places in the order. Any
    other name comes last, with every rule that covers it.
    """
    table: Table = {}
    starred = (rule for rule in rules if "*" in rule.permission)
    for name, group in itertools.groupby(starred, lambda rule: rule.permission):
        key = name
        while key in table:
            key = key.replace("*", "**", 1)
        table[key] = _patterns_of([*group])
    others = dict.fromkeys(rule.permission for rule in rules if "*" not in rule.permission)
    for name in sorted(others, key=has_wildcard, reverse=True):
        patterns = _patterns_of([rule for rule in rules if covers(rule.permission, name)])
        is_refused = name in _WITHOUT_PATTERNS and isinstance(patterns, dict)
        table[f"{name[:-1]}?" if is_refused else name] = patterns
    return table


def _patterns_of(rules: Sequence[Rule]) -> dict[str, str] | str:
    patterns: dict[str, str] = {}
    for rule in rules:
        earlier = {k: v for k, v in patterns.items() if rule.pattern not in (k, "*")}
        patterns = earlier | {rule.pattern: rule.action}
    return patterns["*"] if patterns.keys() == {"*"} else patterns


def _as_a_pattern(path: str) -> str:
    """Escape a file's name, which the server takes for a pattern."""
    return str(Path(path).with_name(re.sub(r"[][*?{}()!+@]", r"\\\g<0>", Path(path).name)))
