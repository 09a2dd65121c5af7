"""Telling a caller how to allow what a managed server asks about by default."""

from collections.abc import Sequence

from opencode_api import models

from .._rules.permissions import Rule, meant_by
from .._rules.wildcards import matches

# The server itself asks about these.
_NOT_OURS = ("read", "edit", "doom_loop")


def warning_for(
    unanswered: Sequence[models.PermissionRequest], rules: Sequence[Rule]
) -> str | None:
    """Return the warning, or None if one of these `rules` has caused each ask."""
    asking = [rule for rule in rules if rule.action == "ask"]
    names = dict.fromkeys(
        name
        for request in unanswered
        if (name := meant_by(request.permission)) not in _NOT_OURS
        and not any(
            matches(rule.permission, name)
            and (name != "bash" or any(matches(rule.pattern, each) for each in request.patterns))
            for rule in asking
        )
    )
    if not names:
        return None
    described = {"bash": "the shell", "external_directory": "a path outside the project"}
    wanted = " and ".join(described.get(name, f"the tool {name}") for name in names)
    allowing = ", ".join(f'"{name}": "allow"' for name in names)
    flag = "--allow-shell" if [*names] == ["bash"] else "--permissions"
    return (
        f"the agent was refused {wanted}, since that needs approval by default and nobody was there"
        " to give it. Launch the server with sandbox=Sandbox() (--sandbox), or pass"
        f" permissions={{{allowing}}} ({flag})."
    )
