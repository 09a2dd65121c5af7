"""The agents that were defined in code, in the terms of each version."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ..._prompt.agents import Agent, rules_of
from ..._rules.paths import from_home, names_paths, respelled
from ..._rules.permissions import Rule, resolve_defaults
from ..._rules.wildcards import covers, has_wildcard
from ..trust.documents import Document
from ..trust.rules import OF_THE_SERVER, rules_in
from .inquiry import Inquiry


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


def rules_for(agent: Agent, base: Any, inquiry: Inquiry, home: Path) -> object:
    """Return an agent's rules for one directory. `base` has those that it would have otherwise."""
    rules, dialect = from_home(rules_of(agent), str(home)), inquiry.dialect
    if names_paths(rules):
        rules = respelled(rules, inquiry.place, inquiry.place)
    if not dialect.merges_rules:
        return resolve_defaults(dialect.renamed(rules), [*map(Rule._make, base)])
    of_the_config = rules_in(Document("the config", {"permission": base or {}}))
    return _as_table(resolve_defaults(dialect.renamed(rules), [*OF_THE_SERVER, *of_the_config]))


def _as_table(rules: Sequence[Rule]) -> dict[str, dict[str, str]]:
    """A config of 1.x names each permission once, so each name gets all the rules that cover it."""
    latest_last = reversed(dict.fromkeys(rule.permission for rule in reversed(rules)))
    names = sorted(latest_last, key=lambda name: (name != "*", not has_wildcard(name)))
    table: dict[str, dict[str, str]] = {name: {} for name in names}
    for name, patterns in table.items():
        for rule in (each for each in rules if covers(each.permission, name)):
            patterns.pop(rule.pattern, None)
            patterns[rule.pattern] = rule.action
    return table
