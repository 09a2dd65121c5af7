"""Keeping a 1.x session's permission rules as its caller wants them.

The server lays a session's rules over its agent's, and reads them once, when a turn begins.
"""

import asyncio
from collections.abc import Sequence

from opencode_api import AsyncClient, models

from .._backend.rules import from_home, is_from_home, remembered, rules_for
from .._prompt.permissions import Rule, resolve_defaults
from .._prompt.prompt import Prompt
from .._run.backend import InvalidRequest
from .._run.fold import marks
from .._util.globs import intersection
from .lineage import descendants
from .prompts import OUTPUT_TOOL, MessageSettings, touch

# Neither can act: one carries `output=`, and the other tells the model that a call was invalid.
_HARMLESS = [Rule(OUTPUT_TOOL, "*", "allow"), Rule("invalid", "*", "allow")]
# The server cannot replace rules by none.
_NOTHING = Rule("opencode_ext_nothing", "*", "deny")


class SessionRules:
    """The rules of one session, for one prompt."""

    def __init__(
        self,
        api: AsyncClient,
        session: models.Session,
        settings: MessageSettings,
        given: Sequence[Rule] | None,
        wanted: list[Rule],
    ) -> None:
        self._api, self._session, self._settings = api, session, settings
        self._given, self._wanted = given, wanted

    @classmethod
    async def read(
        cls, api: AsyncClient, session: models.Session, prompt: Prompt, settings: MessageSettings
    ) -> "SessionRules":
        rules = rules_for(prompt, session.id, session.metadata)
        wanted = await _compiled(api, rules, settings.agent, session.directory)
        return cls(api, session, settings, prompt.permissions, wanted)

    @property
    def denials(self) -> list[models.PermissionRule]:
        """What every subagent must carry."""
        return _on_the_wire([rule for rule in self._wanted if rule.action == "deny"])

    @property
    def forbid_subagents(self) -> bool:
        rules = [rule for rule in self._wanted if intersection(rule.permission, "task")]
        return bool(rules) and rules[-1][1:] == ("*", "deny")

    @property
    def are_in_force(self) -> bool:
        stored, forms = _stored(self._session), [self._wanted, self._base + self._wanted]
        if self._given is None:  # What someone has appended since is theirs to keep.
            return any(stored[: len(form)] == form for form in forms)
        return stored in forms and remembered(self._session.metadata) == list(self._given)

    async def enforce(self) -> None:
        """Only for an idle session."""
        if self.are_in_force:
            return
        # First, so that whoever comes after a failure halfway finishes the job.
        if self._given is not None and remembered(self._session.metadata) != list(self._given):
            metadata = {**(self._session.metadata or {}), marks.RULES: self._given}
            self._session = await self._api.session.update(self._session.id, metadata=metadata)
        await self._bind_descendants()
        stored = _stored(self._session)
        if stored != self._wanted[: len(stored)]:
            await self._reset()
            stored = []
        self._session = await self._api.session.update(
            self._session.id, permission=_on_the_wire(self._wanted[len(stored) :])
        )
        if not self.are_in_force:
            raise InvalidRequest(
                f"the server did not store the permissions of session {self._session.id}, so the"
                " prompt was not posted"
            )

    async def allow_output(self) -> None:
        """An agent or a config that denies `*` would hide the tool that carries `output=`."""
        if self._wanted:
            return
        session = self._session
        rules = await _of_agent(self._api, self._settings.agent, session.directory)
        rules = [r for r in rules + _stored(session) if intersection(r.permission, OUTPUT_TOOL)]
        if rules and rules[-1].action == "deny":
            await self._api.session.update(session.id, permission=_on_the_wire(_HARMLESS))

    @property
    def _base(self) -> list[Rule]:
        """What a reset leaves: as much of the wanted rules as it can express."""
        return [*dict.fromkeys(r for r in self._wanted if r[1:] == ("*", "deny"))] or [_NOTHING]

    async def _reset(self) -> None:
        """An update only appends to the rules. A message's `tools` replaces them."""
        denied = {rule.permission: False for rule in self._base}
        await touch(self._api, self._session, self._settings, tools=denied)

    async def _bind_descendants(self) -> None:
        """A subagent is given its parent's rules only when it is made, and it can be resumed."""
        if denials := self.denials:
            await asyncio.gather(
                *(
                    self._api.session.update(child.id, permission=denials)
                    for child in await descendants(self._api, self._session.id)
                )
            )


async def _compiled(
    api: AsyncClient, rules: Sequence[Rule], agent: str | None, directory: str
) -> list[Rule]:
    if any(is_from_home(rule) for rule in rules):
        rules = from_home(rules, (await api.path.get(directory=directory)).home)
    own: list[Rule] = []
    if any(rule.action == "default" for rule in rules):
        own = await _of_agent(api, agent, directory)
    compiled = resolve_defaults(rules, own)
    if any(r.action == "ask" for r in rules) and all(r.permission != "task" for r in rules):
        compiled.append(Rule("task", "*", "deny"))  # A subagent inherits only `deny`.
    return compiled + _HARMLESS if compiled else []


async def _of_agent(api: AsyncClient, name: str | None, directory: str) -> list[Rule]:
    agents = await api.app.agents(directory=directory)  # The default agent comes first.
    return _stored(next((each for each in agents if each.name == name), agents[0]))


def _stored(owner: models.Session | models.Agent) -> list[Rule]:
    return [Rule(rule.permission, rule.pattern, rule.action) for rule in owner.permission or ()]


def _on_the_wire(rules: Sequence[Rule]) -> list[models.PermissionRule]:
    return [models.PermissionRule.from_dict(rule._asdict()) for rule in rules]
