"""A prompt as a 1.x user message, which can be posted any number of times under the same IDs."""

from opencode_api import AsyncClient, models
from opencode_api._runtime import transport_of

from .._ids import new_part_id
from .._prompt.prompt import Prompt
from .._results import PromptAck


class UserMessage:
    def __init__(self, api: AsyncClient, session: models.Session, prompt: Prompt) -> None:
        self.prompt = prompt
        self._api, self._session = api, session
        self._parts: list[models.TextPartInput | models.FilePartInput] = [
            *([models.TextPartInput(text=prompt.text)] if prompt.text else []),
            *(
                models.FilePartInput(mime=file.mime, filename=file.name, url=file.data_url)
                for file in prompt.attachments
            ),
        ]
        for index, part in enumerate(self._parts):
            # Two callers with one key must overwrite each other's parts, not add to them.
            keyed = f"prt{prompt.message_id.removeprefix('msg')}{index:04}"
            part.id = keyed if prompt.is_resumable else new_part_id()

    @property
    def ack(self) -> PromptAck:
        part_ids = [str(part.id) for part in self._parts]
        return PromptAck(message_id=self.prompt.message_id, part_ids=part_ids)

    async def post(self, *, with_parts: bool = True, no_reply: bool = False) -> None:
        prompt, model, output = self.prompt, self.prompt.model, self.prompt.output
        # The blocking route returns once a note is stored, so what follows can rely on it.
        send = self._api.session.prompt if no_reply else self._api.session.prompt_async
        await send(
            self._session.id,
            directory=self._session.directory,
            message_id=prompt.message_id,
            parts=self._parts if with_parts else [],
            model=models.ModelSelection(**model._asdict()) if model else None,
            agent=prompt.agent,
            variant=prompt.variant,
            system=prompt.system,
            tools=prompt.tools,
            format=models.OutputFormatJsonSchema(schema=output.schema) if output else None,
            no_reply=no_reply or None,
            timeout=transport_of(self._api).settings.timeout,
        )
