"""A prompt, checked and ready to post any number of times under the same IDs."""

from __future__ import annotations

import attrs

from opencode_api import AsyncClient, models

from ._attachments import DEFAULT_MAX_BYTES, read_files
from ._ids import new_message_id, new_part_id
from ._options import OutputSpec, PromptOptions
from ._output import OutputType, output_type
from ._results import PromptAck
from ._threads import in_thread


@attrs.frozen(repr=False)
class Prompt:
    message_id: str
    parts: list[models.TextPartInput | models.FilePartInput]
    model: models.ModelSelection | None
    output: OutputType | None
    options: PromptOptions

    @classmethod
    async def prepare(cls, text: str, output: OutputSpec | None, options: PromptOptions) -> Prompt:
        if not isinstance(text, str):
            raise TypeError(f"prompt must be str, not {type(text).__name__}")
        parts: list[models.TextPartInput | models.FilePartInput] = (
            [models.TextPartInput(text=text)] if text.strip() else []
        )
        if files := options.get("files"):
            parts += await in_thread(
                read_files, files, options.get("max_attachment_bytes") or DEFAULT_MAX_BYTES
            )
        if not parts:
            raise ValueError("the prompt is empty")
        key = options.get("message_id")
        for index, part in enumerate(parts):
            # Two callers with one key must overwrite each other's parts, not add to them.
            part.id = f"prt{key.removeprefix('msg')}{index:04}" if key else new_part_id()
        provider_id, _, model_id = (options.get("model") or "").strip().partition("/")
        model = (
            models.ModelSelection(provider_id=provider_id, model_id=model_id) if model_id else None
        )
        typed = None if output is None else output_type(output)
        return cls(key or new_message_id(), parts, model, typed, options)

    @property
    def ack(self) -> PromptAck:
        return PromptAck(message_id=self.message_id, part_ids=[str(part.id) for part in self.parts])

    async def post(
        self,
        api: AsyncClient,
        session: models.Session,
        *,
        with_parts: bool = True,
        no_reply: bool = False,
    ) -> None:
        # The blocking route returns once a note is stored, so what follows can rely on it.
        send = api.session.prompt if no_reply else api.session.prompt_async
        await send(
            session.id,
            directory=session.directory,
            message_id=self.message_id,
            parts=self.parts if with_parts else [],
            model=self.model,
            agent=self.options.get("agent"),
            variant=self.options.get("variant"),
            system=self.options.get("system"),
            tools=self.options.get("tools"),
            format=models.OutputFormatJsonSchema(schema=self.output.schema)
            if self.output
            else None,
            no_reply=no_reply or None,
            timeout=api._transport.settings.timeout,
        )
