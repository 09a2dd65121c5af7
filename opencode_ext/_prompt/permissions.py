"""The caller's permission rules, checked, and then resolved against an agent's."""

import difflib
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from .._util.globs import intersection

Permissions: TypeAlias = Mapping[str, str | Mapping[str, str]]
"""Rules for a run: a tool's name maps to an action, or to patterns and their actions."""

READ_ONLY: Permissions = MappingProxyType(
    {
        "*": "deny",
        **dict.fromkeys(("read", "glob", "grep", "list", "external_directory"), "default"),
    }
)
"""Rules that deny every tool, and leave reading and searching as the config has them."""

ACTIONS = ("allow", "ask", "deny", "default")
BUILT_IN = (
    *("bash", "doom_loop", "edit", "external_directory", "glob", "grep", "list", "lsp"),
    *("plan_enter", "plan_exit", "question", "read", "skill", "task", "todowrite"),
    *("webfetch", "websearch"),
)
MAX_PATTERN_LENGTH = 300

_SYNONYMS = {"shell": "bash", "subagent": "task"}
EDIT_TOOLS = ("write", "apply_patch", "patch", "multiedit")
_MEANT = {
    name.replace("_", ""): meant
    for name, meant in {
        **{name: name for name in BUILT_IN},
        **_SYNONYMS,
        **dict.fromkeys(EDIT_TOOLS, "edit"),
    }.items()
}


class Rule(NamedTuple):
    permission: str
    pattern: str
    action: str


def parse_permissions(permissions: Permissions) -> tuple[Rule, ...]:
    if not isinstance(permissions, Mapping):
        raise TypeError(
            'permissions must be a dict such as {"bash": "ask"}, or READ_ONLY,'
            f" not {type(permissions).__name__}"
        )
    return tuple(rule for name, value in permissions.items() for rule in _rules_for(name, value))


def resolve_defaults(rules: Sequence[Rule], agent_rules: Sequence[Rule]) -> list[Rule]:
    """Replace each `default` by what the agent's rules say within its scope."""
    resolved: list[Rule] = []
    for rule in rules:
        if rule.action != "default":
            resolved.append(rule)
        elif any(_overlap(rule, earlier) for earlier in resolved):
            whole = rule._replace(action="ask")  # What the server does when no rule matches.
            scoped = [whole]
            for each in (part for own in agent_rules for part in _overlap(rule, own)):
                scoped = [each] if each[:2] == whole[:2] else [*scoped, each]
            resolved += scoped
    return resolved


def did_you_mean(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str:
    close = difflib.get_close_matches(word.lower(), list(choices), n=1, cutoff=cutoff)
    return f" Did you mean {close[0]!r}?" if close else ""


def as_permissions(tools: Mapping[str, bool]) -> Permissions:
    """The tools that edit share one permission, so switching one off denies them all."""
    rules: dict[str, str] = {}
    for tool, is_on in tools.items():
        name = "edit" if tool in EDIT_TOOLS else tool
        rules[name] = "default" if is_on and rules.get(name) != "deny" else "deny"
    return rules


def _overlap(scope: Rule, rule: Rule) -> list[Rule]:
    return [
        Rule(permission, pattern, rule.action)
        for permission in intersection(scope.permission, rule.permission)
        for pattern in intersection(scope.pattern, rule.pattern)
    ]


def _rules_for(name: object, value: object) -> Iterator[Rule]:
    permission = _permission(name)
    where = f"permissions[{name!r}]"
    for pattern, action in value.items() if isinstance(value, Mapping) else [("*", value)]:
        if not isinstance(pattern, str):
            raise TypeError(f"a pattern in {where} must be str, not {type(pattern).__name__}")
        if not 0 < len(pattern.strip()) <= MAX_PATTERN_LENGTH:
            raise ValueError(
                f"a pattern in {where} must have 1 to {MAX_PATTERN_LENGTH} characters;"
                " '*' matches everything"
            )
        if not isinstance(action, str):
            raise TypeError(
                f"{where} must be an action ({', '.join(ACTIONS)}) or a dict of patterns and"
                f" actions, but it holds a {type(action).__name__}"
            )
        if action not in ACTIONS:
            raise ValueError(
                f"{where} has the action {action!r}, and the actions are {', '.join(ACTIONS)}."
                + did_you_mean(action, ACTIONS)
            )
        yield Rule(permission, pattern.strip(), action)


def _permission(name: object) -> str:
    if not isinstance(name, str):
        raise TypeError(f"a name in permissions must be str, not {type(name).__name__}")
    if name in BUILT_IN or name in _SYNONYMS:
        return _SYNONYMS.get(name, name)
    if meant := _MEANT.get(re.sub(r"[\s_-]", "", name.lower())):
        raise ValueError(f"the permission {name!r} would match nothing: write {meant!r}")
    if not re.fullmatch(rf"[\w*?.-]{{1,{MAX_PATTERN_LENGTH}}}", name):
        raise ValueError(
            f"the permission {name!r} would match nothing. A name is a tool's, and patterns go"
            ' below it, as in {"bash": {"git *": "allow"}}'
        )
    return name
