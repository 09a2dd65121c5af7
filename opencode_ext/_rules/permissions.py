"""The caller's permission rules, checked, and then resolved against an agent's."""

import difflib
import itertools
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from .._tool_events import NAMES_ON_1, NAMES_ON_2
from .wildcards import covers, intersection, matches

Permissions: TypeAlias = Mapping[str, str | Mapping[str, str]]
"""Rules for a run: a tool's name maps to an action, or to patterns and their actions."""

READ_ONLY: Permissions = MappingProxyType(
    {
        "*": "deny",
        **dict.fromkeys(("read", "glob", "grep", "list"), "default"),
        "external_directory": "deny",
    }
)
"""Rules that deny every tool, but leave reading and searching in the project to the config."""

ACTIONS = ("allow", "ask", "deny", "default")
BUILT_IN = (
    *("bash", "doom_loop", "edit", "external_directory", "glob", "grep", "list", "lsp"),
    *("plan_enter", "plan_exit", "question", "read", "skill", "task", "todowrite"),
    *("webfetch", "websearch"),
)
MAX_PATTERN_LENGTH = 300

STRICTNESS = {"allow": 0, "ask": 1, "deny": 2}

EDIT_TOOLS = ("write", "apply_patch", "patch", "multiedit")
_MEANT = {
    name.replace("_", ""): meant
    for name, meant in {
        **{name: name for name in BUILT_IN},
        **NAMES_ON_1,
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
            resolved += within(rule, agent_rules)
    return resolved


def tightening(base: Sequence[Rule], rules: Sequence[Rule]) -> list[Rule]:
    """Return rules to put after `base`, so that the stricter of `base` and `rules` holds."""
    added: list[Rule] = []
    for rule in rules:
        if rule.action == "deny":
            added.append(rule)
        elif rule.action == "ask":
            scoped = [
                r if r.action == "deny" else r._replace(action="ask") for r in within(rule, base)
            ]
            rest = [*itertools.dropwhile(lambda each: each.action == "ask", scoped)]
            added += [rule, *rest] if scoped[0].action == "ask" else rest
        elif any(intersection(rule.permission, name) for name in {r.permission for r in added}):
            added += within(rule, base)
    return added


def within(scope: Rule, rules: Sequence[Rule]) -> list[Rule]:
    """Return rules that say the same as `rules` of what `scope` matches, and nothing else."""
    whole = scope._replace(action="ask")  # What the server does when no rule matches.
    scoped = [whole]
    for each in (part for rule in rules for part in _overlap(scope, rule)):
        scoped = [each] if each[:2] == whole[:2] else [*scoped, each]
    return scoped


def action_for(rules: Sequence[Rule], permission: str, text: str) -> str:
    """Return what the rules say about one use of a permission, as the server would."""
    for rule in reversed(rules):
        if matches(rule.permission, permission) and matches(rule.pattern, text):
            return rule.action
    return "ask"


def own_denial(
    of_agent: Sequence[Rule], shared: Sequence[Rule], permission: str, text: str
) -> bool:
    """Say whether an agent is denied this by a rule that the default agent does not have."""
    fitting = (r for r in reversed(of_agent) if matches(r[0], permission) and matches(r[1], text))
    rule = next(fitting, None)
    return rule is not None and rule.action == "deny" and rule not in shared


def lifts(before: Sequence[Rule], after: Sequence[Rule]) -> Iterator[tuple[Rule, Rule]]:
    """Yield each rule of `after` that may be more lenient than one of `before`, with that one."""
    for at, strict in enumerate(before):
        level = STRICTNESS[strict.action]
        for place, lenient in enumerate(after):
            if (own := STRICTNESS[lenient.action]) >= level:
                continue
            for part in _overlap(strict, lenient):
                # Either of the two may be overruled there by a later rule of its own list.
                overruling = itertools.chain(
                    (each for each in after[place + 1 :] if STRICTNESS[each.action] >= level),
                    (each for each in before[at + 1 :] if STRICTNESS[each.action] <= own),
                )
                if not any(_covers(each, part) for each in overruling):
                    yield lenient, strict
                    break


def as_named_on_2(rules: Iterable[Rule]) -> list[Rule]:
    return [r._replace(permission=NAMES_ON_2.get(r.permission, r.permission)) for r in rules]


def meant_by(name: str) -> str:
    """Return the permission that this name stands for, such as `bash` for `Bash` or `shell`."""
    return _MEANT.get(re.sub(r"[\s_-]", "", name.lower()), name)


def did_you_mean(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str:
    close = difflib.get_close_matches(word.lower(), list(choices), n=1, cutoff=cutoff)
    return f" Did you mean {close[0]!r}?" if close else ""


def as_permissions(tools: Mapping[str, bool]) -> Permissions:
    """Turn the switches of `tools=` into permission rules.

    The tools that edit share one permission, so switching one off denies them all.
    """
    rules: dict[str, str] = {}
    for tool, is_on in tools.items():
        name = "edit" if tool in EDIT_TOOLS else tool
        rules[name] = "default" if is_on and rules.get(name) != "deny" else "deny"
    return rules


def _covers(rule: Rule, other: Rule) -> bool:
    return covers(rule.permission, other.permission) and covers(rule.pattern, other.pattern)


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
    if name in BUILT_IN or name in NAMES_ON_1:
        return NAMES_ON_1.get(name, name)
    if name in ("permission", "permissions"):
        raise ValueError(f"the permission {name!r} would match nothing: pass what is below it")
    if (meant := meant_by(name)) != name:
        raise ValueError(f"the permission {name!r} would match nothing: write {meant!r}")
    if not re.fullmatch(rf"[\w*?.-]{{1,{MAX_PATTERN_LENGTH}}}", name):
        raise ValueError(
            f"the permission {name!r} would match nothing. A name is a tool's, and patterns go"
            ' below it, as in {"bash": {"git *": "allow"}}'
        )
    return name
