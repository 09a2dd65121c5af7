"""The rules of agents: of those that were defined in code, and of subagents."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..._adapter import OUTPUT_TOOL
from ..._prompt.agents import Agent, rules_of
from ..._rules.paths import Place, from_home, names_paths, respelled
from ..._rules.permissions import Rule, resolve_defaults, within
from ..protocol import SessionFacts

# The server denies a subagent's session these, unless its agent has a rule for them.
_KEPT_FROM_SUBAGENTS = ("task", "todowrite")


def config_of(agents: Mapping[str, Agent]) -> dict[str, Any]:
    """Return the agents as a config. Their rules depend on the directory, and come later."""
    return {
        name: {
            "mode": "subagent" if agent.subagent else "primary",
            "prompt": agent.instructions,
            "description": agent.description or name,
            **({"model": agent.model.strip()} if agent.model else {}),
        }
        for name, agent in agents.items()
    }


def placed_rules(agent: Agent, place: Place, home: Path) -> list[Rule]:
    """Return an agent's rules, with their paths as the server spells them in this place."""
    rules = from_home(rules_of(agent), str(home))
    return respelled(rules, place, place) if names_paths(rules) else rules


def handed_down(parent: SessionFacts, child: SessionFacts) -> list[Rule]:
    """Return the rules that give a subagent what its parent is allowed, but for its own denials.

    Rules can only be added to a session. So what an earlier run has allowed is decided anew too.
    """
    inherited = child.agent_rules + parent.rules
    own_denials = [
        rule
        if rule.action == "deny" and rule not in child.shared_rules
        else rule._replace(action="default")
        for rule in child.agent_rules
    ]
    of_the_session = [
        rule
        for rule in child.rules
        if rule.action == "deny"
        and (rule not in parent.rules or rule.permission in _KEPT_FROM_SUBAGENTS)
    ]
    wanted = inherited + resolve_defaults(own_denials, inherited) + of_the_session
    scopes = dict.fromkeys(
        rule
        for rule in (*parent.rules, *child.rules)
        if rule.action == "allow" and rule.permission not in (OUTPUT_TOOL, "invalid")
    )
    added = [rule for scope in scopes for rule in within(scope, wanted)]
    return [] if child.rules[len(child.rules) - len(added) :] == added else added
