"""Every user message that we post is built here.

The server takes the agent, the system prompt and the output format from the newest user message,
and falls back to its default agent. A message that left them out would lift a restriction.
"""

from collections.abc import Mapping, Sequence
from typing import Self

import attrs

from opencode_api import AsyncClient, models
from opencode_api._runtime import transport_of

from .._ids import new_message_id
from .._prompt.prompt import ModelName, Prompt
from .._results import PromptAck
from .._run.fold import marks
from .history import read_back
from .messages import is_typed

OUTPUT_TOOL = "StructuredOutput"


@attrs.frozen(kw_only=True)
class MessageSettings:
    agent: str | None = None
    model: ModelName | None = None
    variant: str | None = None
    system: str | None = None
    format: models.OutputFormat | None = None

    def overridden_by(self, prompt: Prompt) -> Self:
        # For another agent, the server takes that agent's model, or else the session's.
        kept = self.model if prompt.agent in (None, self.agent) else None
        model, output = prompt.model or kept, prompt.output_mode != "text" and prompt.output
        return type(self)(
            agent=prompt.agent or self.agent,
            model=model,
            variant=prompt.variant or (self.variant if model == self.model else None),
            system=self.system if prompt.system is None else prompt.system,
            format=models.OutputFormatJsonSchema(schema=output.schema) if output else self.format,
        )


async def settings_of(
    api: AsyncClient, session: models.Session, *, mid_turn: bool = False
) -> MessageSettings:
    """What the session's next message must repeat for nothing to change."""
    settings = MessageSettings(agent=session.agent)
    if model := session.model:
        variant = None if model.variant == "default" else model.variant
        name = ModelName(model.provider_id, model.id)
        settings = attrs.evolve(settings, model=name, variant=variant)
    if session.agent and not mid_turn:
        return settings

    # A fork has messages, but no agent of its own.
    messages, _ = await read_back(api, session.id, until=is_typed)
    if not messages:
        return settings
    info = messages[0].info
    if info.role == "assistant":  # Its prompt is one that the server cannot return.
        return settings if session.agent else MessageSettings(agent=info.agent)
    if not session.agent:
        name = ModelName(info.model.provider_id, info.model.model_id)
        settings = MessageSettings(agent=info.agent, model=name, variant=info.model.variant)
    return attrs.evolve(settings, system=info.system, format=info.format) if mid_turn else settings


async def post_message(
    api: AsyncClient,
    session: models.Session,
    settings: MessageSettings,
    *,
    message_id: str | None = None,
    parts: Sequence[models.PartInput] = (),
    tools: Mapping[str, bool] | None = None,
    no_reply: bool,
) -> None:
    # The blocking route returns once a note is stored, so what follows can rely on it.
    send = api.session.prompt if no_reply else api.session.prompt_async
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
        timeout=transport_of(api).settings.timeout,
    )


async def keep_readable(
    api: AsyncClient, session: models.Session, settings: MessageSettings
) -> None:
    """Make sure that a message with a `format` will not be the first. The model sees nothing."""
    messages, whole = await read_back(api, session.id, until=lambda message: True, page=1)
    if whole and not messages:
        await post_message(api, session, attrs.evolve(settings, format=None), no_reply=True)


async def post_further(
    api: AsyncClient,
    session: models.Session,
    settings: MessageSettings,
    *,
    follows: str,
    message_id: str,
    text: str | None,
    more: Sequence[models.TextPartInput] = (),
) -> None:
    """Add a message to a turn. With no text, wake the server for one that it has stored."""
    parts = (
        [models.TextPartInput(text=text, metadata={marks.FOLLOWS: follows}), *more] if text else []
    )
    _number(parts, message_id)
    await post_message(api, session, settings, message_id=message_id, parts=parts, no_reply=False)


def _number(parts: Sequence[models.TextPartInput | models.FilePartInput], message_id: str) -> None:
    """Posted again, the parts then overwrite themselves and are not added twice."""
    for index, part in enumerate(parts):
        part.id = f"prt{message_id.removeprefix('msg')}{index:04}"


def output_instruction(prompt: Prompt) -> list[models.TextPartInput]:
    if not prompt.output or prompt.output_mode != "text":
        return []
    return [models.TextPartInput(text=prompt.output.instruction, synthetic=True)]


async def touch(
    api: AsyncClient,
    session: models.Session,
    settings: MessageSettings,
    tools: Mapping[str, bool] | None = None,
) -> None:
    """Post a message for its effects on the session, and take it out of the history again."""
    message_id, settings = new_message_id(), attrs.evolve(settings, format=None)
    await post_message(api, session, settings, message_id=message_id, tools=tools, no_reply=True)
    await api.session.delete_message(session.id, message_id, directory=session.directory)


class UserMessage:
    """A caller's prompt, which can be posted any number of times under the same IDs."""

    def __init__(self, api: AsyncClient, session: models.Session, prompt: Prompt) -> None:
        self.prompt = prompt
        self._api, self._session = api, session
        self._parts: list[models.TextPartInput | models.FilePartInput] = [
            *([models.TextPartInput(text=prompt.text)] if prompt.text else []),
            *output_instruction(prompt),
            *(
                models.FilePartInput(mime=file.mime, filename=file.name, url=file.data_url)
                for file in prompt.attachments
            ),
        ]
        _number(self._parts, prompt.message_id)

    @property
    def ack(self) -> PromptAck:
        part_ids = [str(part.id) for part in self._parts]
        return PromptAck(message_id=self.prompt.message_id, part_ids=part_ids)

    @property
    def media(self) -> list[models.FilePartInput]:
        return [part for part in self._parts if part.type == "file" and part.mime != "text/plain"]

    def mark(self, store: str | None) -> None:
        for part in self._parts[:1] if store else ():
            if part.type == "text":
                part.metadata = {marks.STORE: store}

    async def post_as_command(self, settings: MessageSettings) -> None:
        """Returns only when the turn is over."""
        await self._api.session.command(
            self._session.id,
            directory=self._session.directory,
            message_id=self.prompt.message_id,
            command=self.prompt.command or "",
            arguments=self.prompt.text,
            parts=[part for part in self._parts if part.type == "file"],
            agent=settings.agent,
            model=str(settings.model) if settings.model else None,
            variant=settings.variant,
        )

    async def post(
        self, settings: MessageSettings, *, with_parts: bool = True, no_reply: bool = False
    ) -> None:
        tools = self.prompt.tools
        await post_message(
            self._api,
            self._session,
            settings,
            message_id=self.prompt.message_id,
            parts=self._parts if with_parts else [],
            tools={**tools, OUTPUT_TOOL: True} if tools and settings.format else tools,
            no_reply=no_reply,
        )
