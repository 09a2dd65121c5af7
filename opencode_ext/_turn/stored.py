"""Sessions and messages as a server has stored them, in the same terms for both versions."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from opencode_api import models

from .._results import Usage
from . import metadata_keys
from .metadata_keys import FOLLOWS


class SessionInfo(NamedTuple):
    id: str
    directory: str
    parent_id: str | None
    agent: str | None
    metadata: Mapping[str, Any]
    rules: Sequence[tuple[str, str, str]]
    created: float
    updated: float
    reverted_at: str | None
    """A revert has been left open at this message."""
    public: Callable[[], models.Session]
    raw: Any

    @property
    def is_side_job(self) -> bool:
        return metadata_keys.is_side_job(self.metadata, self.parent_id)


class Message(NamedTuple):
    id: str
    created: float
    """Times are the server's milliseconds."""
    kind: Literal["request", "input", "step", "ending", "other"]
    """A client has asked for a turn with a request. Any other input is the server's own."""
    raw: Any
    metadata: Mapping[str, Any] = {}
    usage: Usage | None = None
    parent_id: str | None = None
    """A step answers this message, if the version says so."""
    subagents: Sequence[str] = ()
    """Its calls name these sessions, or it is the report of this one."""
    is_settled: bool = False
    """It is a finished step, on a version that begins the next one at once."""
    open_calls: Mapping[str, dict[str, Any]] = {}
    """The inputs of the calls that are running, by their IDs."""
    moved_from: str | None = None
    """The session has left this directory here."""

    @property
    def progress(self) -> object:
        """What to compare of a message, since the server may amend it after its turn has ended."""
        return self.id, self.is_settled, self.usage

    def begins_a_run(self) -> bool:
        return self.kind == "request" and FOLLOWS not in self.metadata


class StoredPrompt(NamedTuple):
    id: str
    text: str


class Setting(NamedTuple):
    """What a fold is told before its turn begins."""

    directory: str
    root: str
    subagents: list[str]
    """These are of earlier turns, and may work again."""
    working: list[str]
    denials: Sequence[tuple[str, str, str]]
    """Every subagent must carry these rules."""


def first_subagent(messages: Sequence[Message]) -> str | None:
    """Return the subagent that a command has run, if the turn began with one.

    A command's subagent works before the turn's first message, which comes with its report.
    """
    if (
        len(messages) > 1
        and metadata_keys.COMMAND in messages[0].metadata
        and messages[1].kind == "input"
    ):
        return next(iter(messages[1].subagents), None)
    return None
