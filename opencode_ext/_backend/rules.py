"""Which of its callers' rules a session is to have."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from .._prompt.permissions import Rule
from .._prompt.prompt import Prompt
from .._run.backend import InvalidRequest
from .._run.fold import marks
from .._turn.work import CANNOT_WRITE

_HOME = re.compile(r"(~|\$HOME)(?=/|$)")


def remembered(metadata: Mapping[str, Any] | None) -> list[Rule]:
    return [Rule(*rule) for rule in (metadata or {}).get(marks.RULES, ())]


def rules_for(prompt: Prompt, session_id: str, metadata: Mapping[str, Any] | None) -> list[Rule]:
    rules = remembered(metadata) if prompt.permissions is None else list(prompt.permissions)
    if rules and prompt.tools:
        raise InvalidRequest(
            f"tools= would replace the permissions of session {session_id}: pass permissions="
        )
    return rules


def may_write(prompt: Prompt, metadata: Mapping[str, Any] | None) -> bool:
    """This is false only if the rules deny every tool, and then bring back none that can write."""
    rules = remembered(metadata) if prompt.permissions is None else prompt.permissions
    harmless = CANNOT_WRITE - {"task", "subagent"} | {"external_directory", "doom_loop"}
    for rule in reversed(rules):
        if rule == ("*", "*", "deny"):
            return False
        if rule.action != "deny" and rule.permission not in harmless:
            break
    return True


def is_from_home(rule: Rule) -> bool:
    """The server expands `~` only in the config's rules."""
    return bool(_HOME.match(rule.pattern))


def from_home(rules: Sequence[Rule], home: str) -> list[Rule]:
    return [
        rule._replace(pattern=_HOME.sub(lambda _: home, rule.pattern, 1))
        if is_from_home(rule)
        else rule
        for rule in rules
    ]
