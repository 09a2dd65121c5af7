"""Giving an idle session the agent, model, system prompt and rules that a prompt asks for.

A prompt takes none of these. They are the session's state, and unknown fields are ignored.
"""

import asyncio
import os
from collections.abc import Sequence

from opencode_api._runtime import transport_of
from opencode_api.v2 import AsyncClient, models

from .._backend.rules import from_home, is_from_home, remembered, rules_for
from .._prompt.permissions import EDIT_TOOLS, Rule, resolve_defaults
from .._prompt.prompt import Prompt
from .._run.backend import InvalidRequest
from .._run.fold import marks
from .._util.globs import intersection
from .history import descendants
from .preflight import agent_named
from .released import NAMES_ON_2

SYSTEM_KEY = "opencode-ext-system"


class Settings:
    """Of one session, for one prompt."""

    def __init__(
        self, api: AsyncClient, session: models.SessionInfo, prompt: Prompt, rules: list[Rule]
    ) -> None:
        self._api, self._session, self._prompt, self._rules = api, session, prompt, rules

    @classmethod
    async def read(
        cls, api: AsyncClient, session: models.SessionInfo, prompt: Prompt
    ) -> "Settings":
        given = rules_for(prompt, session.id, session.metadata)
        for name, is_allowed in (prompt.tools or {}).items():
            given.append(
                Rule("edit" if name in EDIT_TOOLS else name, "*", "allow" if is_allowed else "deny")
            )
        rules = [r._replace(permission=NAMES_ON_2.get(r.permission, r.permission)) for r in given]
        # A wildcard that was written for 1.x's name must not miss 2.x's.
        rules = [each for rule in rules for each in (rule, *_under_new_names(rule))]
        if any(map(is_from_home, rules)):
            rules = from_home(rules, await _home(api, session.location.directory))
        own: list[Rule] = []
        if any(rule.action == "default" for rule in rules):
            agent = await agent_named(
                api, prompt.agent or session.agent, session.location.directory
            )
            own = _stored(agent.permissions)
        return cls(api, session, prompt, resolve_defaults(rules, own))

    @property
    def forbid_subagents(self) -> bool:
        rules = [rule for rule in self._rules if intersection(rule.permission, "subagent")]
        return bool(rules) and rules[-1][1:] == ("*", "deny")

    @property
    def rules_are_in_force(self) -> bool:
        stored, given = _stored(self._session.permissions), self._prompt.permissions
        if given is None and not self._prompt.tools:  # What someone has added since is theirs.
            return stored[: len(self._rules)] == self._rules
        return stored == self._rules and remembered(self._session.metadata) == list(given or ())

    async def apply(self, *, keeps_system: bool = False) -> None:
        api, session, prompt = self._api, self._session, self._prompt
        if prompt.agent not in (None, session.agent):
            await api.session.switch_agent(session.id, agent=prompt.agent or "")
        if (model := self._model) and model != session.model:
            await api.session.switch_model(session.id, model=model)
        metadata = dict(session.metadata or {})
        entries = api.experimental.session.instructions.entry
        if prompt.system:
            await entries.put(session.id, SYSTEM_KEY, value=prompt.system)
            metadata[marks.SYSTEM] = True
        elif not keeps_system and metadata.pop(marks.SYSTEM, False):
            await entries.remove(session.id, SYSTEM_KEY)
        if not self.rules_are_in_force:
            await self._enforce(metadata)
        elif metadata != (session.metadata or {}):
            await api.session.update(session.id, metadata=metadata)

    @property
    def _model(self) -> models.ModelRef | None:
        name, variant, now = self._prompt.model, self._prompt.variant, self._session.model
        if not name or (now and (now.provider_id, now.id) == name and not variant):
            return None
        variant = None if variant == "default" else variant
        return models.ModelRef(provider_id=name.provider_id, id=name.model_id, variant=variant)

    async def _enforce(self, metadata: dict[str, object]) -> None:
        api, session_id = self._api, self._session.id
        if self._prompt.permissions is not None:
            metadata[marks.RULES] = self._prompt.permissions
        wire = [
            models.PermissionRule.from_dict(
                {"action": r.permission, "resource": r.pattern, "effect": r.action}
            )
            for r in self._rules
        ]
        # A subagent is given its parent's rules only when it is made, and it can be resumed.
        family = await descendants(api, session_id)
        await asyncio.gather(*(api.session.update(child.id, permissions=wire) for child in family))
        await api.session.update(session_id, metadata=metadata, permissions=wire)
        self._session = await api.session.get(session_id)
        if not self.rules_are_in_force:
            raise InvalidRequest(
                f"the server did not store the permissions of session {session_id}, so the prompt"
                " was not posted"
            )


def _under_new_names(rule: Rule) -> list[Rule]:
    return [
        rule._replace(permission=new)
        for old, new in NAMES_ON_2.items()
        if intersection(rule.permission, old) and not intersection(rule.permission, new)
    ]


async def _home(api: AsyncClient, directory: str) -> str:
    """The server tells it only through the place of its own config."""
    for entry in await api.config.get(directory=directory):
        path = getattr(entry, "path", None) or ""
        if path.endswith("/.config/opencode"):
            return path.removesuffix("/.config/opencode")
    if transport_of(api).settings.is_loopback:
        return os.path.expanduser("~")
    raise InvalidRequest("the server's home folder is unknown: write the rule's path without ~")


def _stored(rules: Sequence[models.PermissionRule] | None) -> list[Rule]:
    return [Rule(rule.action, rule.resource, rule.effect) for rule in rules or ()]
