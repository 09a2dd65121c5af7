"""A prompt, checked and ready for any back end to post."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

import attrs

from .._util.threads import in_thread
from .attachments import Attachment, read_files
from .options import File
from .output import OutputType
from .permissions import Rule


class ModelName(NamedTuple):
    provider_id: str
    model_id: str

    def __str__(self) -> str:
        return f"{self.provider_id}/{self.model_id}"


@attrs.frozen(kw_only=True, repr=False)
class Prompt:
    message_id: str
    is_resumable: bool
    """Whether the caller chose the ID, so that the server may have the prompt already."""
    text: str
    """Empty if there are only files."""
    files: Sequence[File]
    max_attachment_bytes: int
    attachments: tuple[Attachment, ...] = ()
    model: ModelName | None
    agent: str | None
    variant: str | None
    system: str | None
    permissions: tuple[Rule, ...] | None
    """None keeps the session's."""
    tools: Mapping[str, bool] | None
    command: str | None
    """If set, `text` is its arguments."""
    output: OutputType | None
    output_mode: str | None
    """None leaves it to the server line."""
    needs_price: bool
    """Whether a limit on cost depends on the model's having one."""

    async def with_files_read(self) -> Self:
        if not self.files:
            return self
        attachments = await in_thread(read_files, self.files, self.max_attachment_bytes)
        return attrs.evolve(self, files=(), attachments=attachments)
