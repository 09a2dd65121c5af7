"""The agents that were defined in code, in the terms of each version."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..._prompt.agents import Agent, rules_of
from ..._rules.paths import Place, from_home, names_paths, respelled
from ..._rules.permissions import Rule, as_named_on_2, resolve_defaults
from ..._rules.wildcards import covers, has_wildcard


def config_of(agents: Mapping[str, Agent]) -> dict[str, Any]:
    """Their rules depend on the directory, so the plugin adds those."""
    return {
        name: {
            "mode": "subagent" if agent.subagent else "primary",
            "prompt": agent.instructions,
            "description": agent.description or name,
            **({"model": agent.model.strip()} if agent.model else {}),
        }
        for name, agent in agents.items()
    }


def compiled(agent: Agent, base: Sequence[Rule], place: Place, home: str, major: int) -> list[Rule]:
    """`base` has the rules that the agent would have without its own."""
    rules = from_home(rules_of(agent), home)
    if names_paths(rules):
        rules = respelled(rules, place, place)
    if major == 2:
        rules = as_named_on_2(rules)
    return resolve_defaults(rules, base)


def as_table(rules: Sequence[Rule]) -> dict[str, dict[str, str]]:
    """A config of 1.x names each permission once, so each name gets all the rules that cover it."""
    latest_last = reversed(dict.fromkeys(rule.permission for rule in reversed(rules)))
    names = sorted(latest_last, key=lambda name: (name != "*", not has_wildcard(name)))
    table: dict[str, dict[str, str]] = {name: {} for name in names}
    for name, patterns in table.items():
        for rule in (each for each in rules if covers(each.permission, name)):
            patterns.pop(rule.pattern, None)
            patterns[rule.pattern] = rule.action
    return table
