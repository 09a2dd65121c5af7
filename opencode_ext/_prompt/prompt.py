"""A prompt, checked and ready for either version to post."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Self

import attrs

from .._rules.permissions import Rule
from .._util.threads import in_thread
from .attachments import DEFAULT_MAX_BYTES, Attachment, read_files
from .hooks import Hooks
from .options import File
from .output import OutputType

MAX_TITLE = 60


class ModelName(NamedTuple):
    provider_id: str
    model_id: str

    @classmethod
    def parse(cls, text: str | None) -> Self | None:
        provider_id, _, model_id = (text or "").strip().partition("/")
        return cls(provider_id, model_id) if model_id else None

    def __str__(self) -> str:
        return f"{self.provider_id}/{self.model_id}"


class CommandPlan(NamedTuple):
    """How the server will run a slash command, as its list of commands shows."""

    skill: str | None = None
    starts_subagent: bool = False
    runs_shell: bool = False


class Prices(NamedTuple):
    """What a limit on cost needs from the server's list of models."""

    per_million: list[float] | None = None
    """A million tokens in and out cost this with the prompt's model."""
    unpriced: Sequence[str] = ()


@attrs.frozen(kw_only=True, repr=False)
class Prompt:
    message_id: str = ""
    is_resumable: bool = False
    """The caller has chosen the ID, so the server may have the prompt already."""
    text: str = ""
    """This is empty if there are only files. With a `command`, it is the arguments."""
    files: Sequence[File] = ()
    max_attachment_bytes: int = DEFAULT_MAX_BYTES
    attachments: tuple[Attachment, ...] = ()
    model: ModelName | None = None
    agent: str | None = None
    variant: str | None = None
    system: str | None = None
    permissions: tuple[Rule, ...] | None = None
    """With None, the session keeps its own."""
    command: str | None = None
    output: OutputType | None = None
    output_mode: str | None = None
    """With None, the version decides."""
    limits: Mapping[str, float] = attrs.field(factory=dict)
    """The run's limits on the model, by the names of their options."""
    hooks: Hooks = attrs.field(factory=Hooks)
    fallbacks: Sequence[ModelName] = ()
    is_synthetic: bool = False
    """The model reads it, and the history shows no prompt."""
    is_note: bool = False
    """A note joins the history, and the model is not called."""
    metadata: Mapping[str, Any] = attrs.field(factory=dict)
    plan: CommandPlan = attrs.field(factory=CommandPlan)
    prices: Prices = attrs.field(factory=Prices)
    output_tool: str | None = None
    """The output comes through this function of the run's, on a version with no tool of its own."""

    def title(self, mask: Callable[[str], str]) -> str:
        """Return the start of the prompt on one line. It is masked first, so that no key is cut."""
        names = (each.name for each in self.attachments)
        words = mask(self.text[: 100 * MAX_TITLE] or " ".join(names)).split()
        line = " ".join([f"/{self.command}"] * bool(self.command) + words)
        return line if len(line) <= MAX_TITLE else line[: MAX_TITLE - 1].rstrip() + "…"

    async def with_files_read(self) -> Self:
        if not self.files:
            return self
        attachments = await in_thread(read_files, self.files, self.max_attachment_bytes)
        return attrs.evolve(self, files=(), attachments=attachments)
