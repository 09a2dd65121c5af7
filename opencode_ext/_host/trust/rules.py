"""Whether a project's rules lift one of the user's, once the server has put them together."""

import functools
import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ..._rules.paths import with_home
from ..._rules.permissions import (
    EDIT_TOOLS,
    MAX_PATTERN_LENGTH,
    STRICTNESS,
    Rule,
    lifts,
)
from ..._tool_events import NAMES_ON_1
from .documents import Document, Malformed, Objection, mapping

MAX_RULES = 500

OF_THE_SERVER = [
    Rule("*", "*", "allow"),
    Rule("external_directory", "*", "ask"),
    Rule("read", "*.env", "ask"),
    Rule("read", "*.env.*", "ask"),
    Rule("read", "*.env.example", "allow"),
]
_OF_RULES = ("tools", "permission", "permissions")
_NAMES = NAMES_ON_1 | dict.fromkeys(EDIT_TOOLS, "edit")


def rules_in(document: Document) -> list[Rule]:
    """Returns those of all its agents too. Raises `Malformed` for one that the server drops."""
    try:
        parts = [document.settings, *(mapping(each, name) for name, each in document.agents())]
        return [rule for part in parts for rule in _listed(part, "")]
    except ValueError as error:
        raise Malformed(document.source, error) from None


def check_none_is_lifted(
    project: Sequence[Document],
    below: Sequence[Document],
    above: Sequence[Document],
    home: str,
    *,
    merges: bool,
) -> None:
    """The user's documents lie `below` and `above` the project's."""
    own = [each for each in project if rules_in(each) or "default_agent" in each.settings]
    rules = [rule for each in own for rule in rules_in(each)]
    if len(rules) > MAX_RULES or any(len(a + b) > MAX_PATTERN_LENGTH for a, b, _ in rules):
        raise Objection(own[-1].source, "has more or longer rules than can be judged")
    # The versions read a project's files in different orders.
    for chosen in [*([each] for each in own), *([own, own[::-1]] if len(own) > 1 else [])]:
        texts = (json.dumps([*map(_essence, each)]) for each in (below, chosen, above))
        if rule := _lifted(*texts, home, merges):
            raise Objection(
                " with ".join(each.source for each in chosen),
                f"lifts the rule {rule.permission}: {rule.pattern!r}: {rule.action}, which is in"
                " your config or is opencode's own",
            )


def _essence(document: Document) -> dict[str, Any]:
    def of(part: Mapping[str, Any] | None) -> dict[str, Any]:
        return {key: value for key in _OF_RULES if (value := (part or {}).get(key))}

    agents = [(name, of(each)) for name, each in document.agents() if of(each)]
    return {
        "all": of(document.settings),
        "agents": agents,
        "default": document.settings.get("default_agent"),
    }


@functools.lru_cache(maxsize=256)
def _lifted(below: str, project: str, above: str, home: str, merges: bool) -> Rule | None:
    first, middle, last = map(json.loads, (below, project, above))
    without, whole = first + last, first + middle + last
    names = {name for each in whole for name, _ in each["agents"]}
    for was, now in [
        (_default(without), _default(whole)),
        *((name, name) for name in sorted(names)),
    ]:
        before, after = _of_agent(without, was, home, merges), _of_agent(whole, now, home, merges)
        for _, strict in lifts(before, after) if before != after else ():
            return strict
    return None


def _default(essences: Sequence[dict[str, Any]]) -> str:
    return str(next((each["default"] for each in reversed(essences) if each["default"]), "build"))


def _of_agent(essences: Sequence[dict[str, Any]], name: str, home: str, merges: bool) -> list[Rule]:
    shared = [each["all"] for each in essences]
    own = [part for each in essences for agent, part in each["agents"] if agent == name]
    if merges:
        shared = [_merged(shared)]
        own = [_merged([{"permission": _with_tools(part)} for part in own])]
    return [*OF_THE_SERVER, *(rule for part in (*shared, *own) for rule in _listed(part, home))]


def _merged(parts: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    tools: dict[str, Any] = {}
    permission: dict[str, Any] = {}
    for part in parts:
        tools |= part.get("tools") or {}
        permission = _laid_over(permission, _as_object(part.get("permission")))
    return {"permission": _with_tools({"tools": tools, "permission": permission})}


def _with_tools(part: Mapping[str, Any]) -> dict[str, Any]:
    return dict(_laid_over(dict(_switches(part)), _as_object(part.get("permission"))))


def _laid_over(base: Any, extra: Any) -> Any:
    if not (isinstance(base, Mapping) and isinstance(extra, Mapping)):
        return extra
    return {**base, **{key: _laid_over(base.get(key), value) for key, value in extra.items()}}


def _listed(part: Mapping[str, Any], home: str) -> Iterator[Rule]:
    listed = part.get("permissions") or []
    if not isinstance(listed, list) or not all(isinstance(each, Mapping) for each in listed):
        raise ValueError("its 'permissions' is not a list of rules")
    for name, pattern, action in (
        *((name, "*", action) for name, action in _switches(part)),
        *(
            (name, pattern, action)
            for name, value in _as_object(part.get("permission")).items()
            for pattern, action in _as_object(value).items()
        ),
        *((each.get("action"), each.get("resource"), each.get("effect")) for each in listed),
    ):
        if (
            not all(isinstance(each, str) for each in (name, pattern, action))
            or action not in STRICTNESS
        ):
            raise ValueError(f"its rule for {name!r} is none of {', '.join(STRICTNESS)}")
        yield Rule(_NAMES.get(name, name), with_home(pattern, home).replace("\\", "/"), action)


def _switches(part: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for name, is_on in mapping(part.get("tools"), "tools").items():
        if not isinstance(is_on, bool):
            raise ValueError(f"its switch for the tool {name!r} is neither true nor false")
        yield "edit" if name in EDIT_TOOLS else name, "allow" if is_on else "deny"


def _as_object(value: Any) -> dict[Any, Any]:
    """JavaScript puts the keys that are numbers first."""
    items = value.items() if isinstance(value, Mapping) else [] if value is None else [("*", value)]
    return dict(sorted(items, key=lambda item: not str(item[0]).isdecimal()))
