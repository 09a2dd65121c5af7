"""The part of the 1.x adapter that gives a session its rules and its messages.

The server takes the agent, the system prompt and the output format from the newest user message,
and falls back to its default agent. A message that left them out would lift a restriction. It lays
a session's rules over its agent's, and reads them once, when a turn begins.
"""

import abc
import contextlib
import copy
import re
from collections.abc import Mapping, Sequence
from typing import Any, Self

from opencode_api import APIError, AsyncClient, BadRequestError, models
from opencode_api._runtime import transport_of

from .._adapter import OUTPUT_TOOL, Agent, Ruleset, Settings
from .._errors import InvalidRequest
from .._ids import new_message_id
from .._prompt.prompt import ModelName, Prompt
from .._rules.permissions import Rule, resolve_defaults
from .._rules.wildcards import intersection
from .._turn.stored import Message, SessionInfo
from .._util.tasks import all_of
from .fold.stored import info_of, wire_rules

# Neither can act: one carries `output=`, and the other tells the model that a call was invalid.
_HARMLESS = [Rule(OUTPUT_TOOL, "*", "allow"), Rule("invalid", "*", "allow")]
# The server cannot replace rules by none.
_NOTHING = Rule("opencode_ext_nothing", "*", "deny")
_NO_ONE = "opencode-ext-none"
_ABOUT_MEDIA = re.compile(r"media|image|audio|video|pdf|document|\bfile", re.IGNORECASE)


class Posting(abc.ABC):
    def __init__(self, api: AsyncClient) -> None:
        self._api = api

    def with_headers(self, headers: Mapping[str, str]) -> Self:
        twin = copy.copy(self)
        Posting.__init__(twin, self._api.with_options(headers=headers))
        return twin

    @abc.abstractmethod
    def _about_to_post(self, message_id: str) -> None: ...

    def ruleset(
        self, rules: Sequence[Rule], of_agent: Sequence[Rule], unguarded: Sequence[Agent]
    ) -> Ruleset:
        """Translate a caller's rules for 1.x.

        The server hands only denials down to a subagent, so none of its own is lifted.
        """
        wanted = resolve_defaults(rules, of_agent)
        if any(r.action == "ask" for r in rules) and all(r.permission != "task" for r in rules):
            wanted.append(Rule("task", "*", "deny"))  # A subagent inherits only `deny`.
        wanted += _HARMLESS if wanted else []
        denials = [rule for rule in wanted if rule.action == "deny"]
        return Ruleset(wanted, [wanted, _left_by_a_reset(wanted) + wanted], denials or None)

    async def set_rules(
        self, session: SessionInfo, ruleset: Ruleset, metadata: dict[str, Any], settings: Settings
    ) -> SessionInfo:
        """Store rules and metadata in a session.

        An update only appends to the rules. A message's `tools` replaces them.
        """
        stored, wanted = list(session.rules), ruleset.rules
        # This comes first, so that whoever comes after a failure halfway finishes the job.
        if metadata != session.metadata:
            await self._api.session.update(session.id, metadata=metadata)
        if stored != wanted[: len(stored)]:
            denied = {rule.permission: False for rule in _left_by_a_reset(wanted)}
            await self._touch(session, settings, tools=denied)
            stored = []
        more = wire_rules(wanted[len(stored) :])
        return info_of(await self._api.session.update(session.id, permission=more))

    async def bind(self, subagent: SessionInfo, rules: Sequence[Rule]) -> None:
        await self._api.session.update(subagent.id, permission=wire_rules(rules))

    def settings(
        self, session: SessionInfo, prompt: Prompt, recent: Sequence[Message], *, mid_turn: bool
    ) -> Settings:
        now = self._settings_of(session, recent, mid_turn=mid_turn)
        # For another agent, the server takes that agent's model, or else the session's.
        model = prompt.model or (now.model if prompt.agent in (None, now.agent) else None)
        variant = prompt.variant or (now.variant if model == now.model else None)
        output = prompt.output_mode != "text" and prompt.output
        return Settings(
            agent=prompt.agent or now.agent,
            model=model,
            variant=None if variant == "default" else variant,
            system=now.system if prompt.system is None else prompt.system,
            format=models.OutputFormatJsonSchema(schema=output.schema) if output else now.format,
        )

    async def prepare(
        self, session: SessionInfo, prompt: Prompt, settings: Settings, *, mid_turn: bool
    ) -> None:
        if not (prompt.output and settings.format):
            return
        if _HARMLESS[0] not in session.rules:  # Rules that deny `*` would hide the tool.
            agents = await self._api.app.agents(directory=session.directory)
            agent = next((each for each in agents if each.name == settings.agent), agents[0])
            rules = [
                r
                for r in (*self._rules_of(agent), *session.rules)
                if intersection(r[0], OUTPUT_TOOL)
            ]
            if rules and rules[-1][2] == "deny":
                await self.bind(session, _HARMLESS)
        # A first message with a format could never be read. The model does not see this one.
        with contextlib.suppress(BadRequestError):
            if not await self._api.session.messages(session.id, limit=1):
                await self._send(session, settings._replace(format=None), no_reply=True)

    async def post(
        self, session: SessionInfo, prompt: Prompt, settings: Settings, *, is_stored: bool = False
    ) -> list[str]:
        self._about_to_post(prompt.message_id)
        parts = _parts_of(prompt)
        if prompt.command and not is_stored:
            await self._api.session.command(
                session.id,
                directory=session.directory,
                message_id=prompt.message_id,
                command=prompt.command,
                arguments=prompt.text,
                parts=[part for part in parts if part.type == "file"],
                agent=settings.agent,
                model=str(settings.model) if settings.model else None,
                variant=settings.variant,
            )
        elif not (is_stored and prompt.is_note):
            sent = [] if is_stored else parts
            await self._send(session, settings, prompt.message_id, sent, no_reply=prompt.is_note)
        return [str(part.id) for part in parts]

    async def compact(self, session: SessionInfo, settings: Settings, id: str) -> None:
        if not settings.model:
            raise InvalidRequest(f"session {session.id} has no history to compact")
        await self._api.session.summarize(
            session.id, **settings.model._asdict(), directory=session.directory
        )

    @staticmethod
    def _rules_of(agent: models.Agent) -> list[Rule]:
        return [Rule(rule.permission, rule.pattern, rule.action) for rule in agent.permission]

    @staticmethod
    def _settings_of(
        session: SessionInfo, recent: Sequence[Message], *, mid_turn: bool
    ) -> Settings:
        """Return what the session's next message must repeat for nothing to change."""
        settings = Settings(agent=session.agent)
        if model := session.raw.model:
            variant = None if model.variant == "default" else model.variant
            settings = Settings(session.agent, ModelName(model.provider_id, model.id), variant)
        if not recent:
            return settings
        info = recent[0].raw.info  # A fork has messages, but no agent of its own.
        if info.role == "assistant":  # Its prompt is one that the server cannot return.
            return settings if session.agent else Settings(agent=info.agent)
        if not session.agent:
            name = ModelName(info.model.provider_id, info.model.model_id)
            settings = Settings(info.agent, name, info.model.variant)
        return settings._replace(system=info.system, format=info.format) if mid_turn else settings

    async def _withdraw_media(
        self, session: SessionInfo, prompt: Prompt, refusal: str
    ) -> str | None:
        """Remove from a prompt the media that the provider has refused.

        A file that the provider refuses would be sent again with every later prompt.
        """
        media = [p for p in _parts_of(prompt) if p.type == "file" and p.mime != "text/plain"]
        if not media or not _ABOUT_MEDIA.search(refusal):
            return None
        ids, delete = (session.id, prompt.message_id), self._api.part.delete
        await all_of(*(delete(*ids, str(part.id), directory=session.directory) for part in media))
        names = ", ".join(f"{part.filename} ({part.mime})" for part in media)
        return f"The prompt had attached {names}, now removed so that the session stays usable"

    async def _clear_status(self, session: SessionInfo) -> None:
        """Clear a stale "busy" status.

        Only the end of another turn does that, so this begins one that fails before any call.
        """
        api, where = self._api.session, session.directory
        with contextlib.suppress(APIError):
            await api.summarize(session.id, provider_id=_NO_ONE, model_id=_NO_ONE, directory=where)
        for newest in await api.messages(session.id, limit=1):
            if newest.info.role == "user" and newest.info.model.provider_id == _NO_ONE:
                await api.delete_message(session.id, newest.info.id, directory=where)

    async def _touch(
        self, session: SessionInfo, settings: Settings, tools: Mapping[str, bool] | None = None
    ) -> None:
        """Post a message for its effects on the session, and take it out of the history again."""
        id = new_message_id()
        await self._send(session, settings._replace(format=None), id, tools=tools, no_reply=True)
        await self._api.session.delete_message(session.id, id, directory=session.directory)

    async def _send(
        self,
        session: SessionInfo,
        settings: Settings,
        message_id: str | None = None,
        parts: Sequence[models.PartInput] = (),
        *,
        tools: Mapping[str, bool] | None = None,
        no_reply: bool,
    ) -> None:
        # The blocking route returns once a note is stored, so what follows can rely on it.
        send = self._api.session.prompt if no_reply else self._api.session.prompt_async
        await send(
            session.id,
            directory=session.directory,
            message_id=message_id,
            parts=parts,
            model=models.ModelSelection(**settings.model._asdict()) if settings.model else None,
            agent=settings.agent,
            variant=settings.variant,
            system=settings.system,
            format=settings.format,
            tools=tools,
            no_reply=no_reply or None,
            timeout=transport_of(self._api).settings.timeout.read,
        )


def _left_by_a_reset(wanted: Sequence[Rule]) -> list[Rule]:
    """Return the rules that a reset leaves, which are as much of `wanted` as it can express."""
    return [*dict.fromkeys(rule for rule in wanted if rule[1:] == ("*", "deny"))] or [_NOTHING]


def _parts_of(prompt: Prompt) -> list[models.TextPartInput | models.FilePartInput]:
    """Build the parts of a prompt.

    They have fixed IDs, so that they overwrite themselves if they are posted again.
    """
    parts: list[models.TextPartInput | models.FilePartInput] = []
    if prompt.text:
        metadata, is_synthetic = dict(prompt.metadata) or None, prompt.is_synthetic or None
        parts.append(
            models.TextPartInput(text=prompt.text, metadata=metadata, synthetic=is_synthetic)
        )
    if prompt.output and prompt.output_mode == "text":
        parts.append(models.TextPartInput(text=prompt.output.instruction, synthetic=True))
    for file in prompt.attachments:
        parts.append(models.FilePartInput(mime=file.mime, filename=file.name, url=file.data_url))
    for index, part in enumerate(parts):
        part.id = f"prt{prompt.message_id.removeprefix('msg')}{index:04}"
    return parts
