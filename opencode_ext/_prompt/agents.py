"""Agents that are defined in code."""

import re
from collections.abc import Sequence
from typing import Any

import attrs

from .._rules.permissions import Permissions, Rule, parse_permissions
from .options import RunOptions, check_options

_NAME = re.compile(r"[A-Za-z][\w-]*", re.ASCII)
_OF_THE_SERVER = ("title", "summary", "compaction")


@attrs.frozen
class Agent:
    """An agent that is defined in code, for the `agents` of `launch`."""

    name: str
    """A run names it as `agent=`, and the model names it to delegate."""
    instructions: str
    """This is its system prompt."""
    description: str | None = None
    """This tells the model when to delegate to it."""
    model: str | None = None
    """`"provider/model"`. With None, it uses the session's."""
    permissions: Permissions | None = None
    """These are its own rules, which beat the config's."""
    subagent: bool = False
    """A subagent works for other agents, through their `task` tool."""

    def __attrs_post_init__(self) -> None:
        kinds: dict[str, Any] = {"name": str, "instructions": str, "description": str | None}
        for field, kind in (kinds | {"subagent": bool}).items():
            if not isinstance(value := getattr(self, field), kind):
                raise TypeError(f"an agent's {field} cannot be a {type(value).__name__}")
        if not _NAME.fullmatch(self.name) or self.name in _OF_THE_SERVER:
            raise ValueError(
                f"an agent cannot be named {self.name!r}: use letters, digits, - and _, and none"
                f" of {', '.join(_OF_THE_SERVER)}"
            )
        if not self.instructions.strip():
            raise ValueError(f"the agent {self.name!r} has no instructions")
        check_options({"model": self.model}, RunOptions)
        rules_of(self)


def rules_of(agent: Agent) -> tuple[Rule, ...]:
    return () if agent.permissions is None else parse_permissions(agent.permissions)


def by_name(agents: Sequence[Agent]) -> dict[str, Agent]:
    if not isinstance(agents, Sequence) or not all(isinstance(each, Agent) for each in agents):
        raise TypeError("agents must be a list of Agent")
    named = {agent.name: agent for agent in agents}
    if len(named) < len(agents):
        raise ValueError(f"two agents have one name: {[agent.name for agent in agents]}")
    return named
