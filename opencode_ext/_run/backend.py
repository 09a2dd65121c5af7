"""All that a run knows of a server. Each line of opencode has a folder that implements this."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeAlias

import attrs

from opencode_api import OpencodeError, models
from opencode_api._runtime import Record

from .._events import ErrorEvent, ResultEvent
from .._prompt.options import Answers, PermissionReply
from .._prompt.prompt import Prompt
from .._prompt.request import SessionChoice
from .._results import AskRequest
from .._turn.work import Work
from .fold.asks import Asks
from .fold.commands import BackendCommand, Effect
from .fold.lifecycle import Lifecycle
from .fold.signals import Closed, TurnSpec

Answer: TypeAlias = PermissionReply | Answers | None


class InvalidRequest(OpencodeError):
    """The server cannot do what the caller asks. A run reports this as `invalid_request`."""


@attrs.frozen(repr=False)
class ToolEndpoint:
    """The MCP server that holds the Python tools."""

    name: str
    url: str
    headers: dict[str, str]

    def unreachable(self, problem: str) -> OpencodeError:
        return OpencodeError(
            f"the opencode server cannot reach the Python tools at {self.url} ({problem}). They are"
            " served on loopback, so it must run on this machine, outside any container or proxy"
        )


class Fold(Protocol):
    """The state of one turn, with no I/O. Times are seconds since the run began."""

    lifecycle: Lifecycle
    asks: Asks

    @property
    def deadline(self) -> float:
        """When to feed a `Tick`. An early one does no harm, and text never brings it forward."""

    @property
    def raw_output(self) -> object:
        """The model's value for `output=`, not yet validated."""

    @property
    def last_answer(self) -> str:
        """The text of the model's latest answer alone."""

    @property
    def is_echoed(self) -> bool:
        """Whether the server has shown that it has the prompt."""

    def work(self) -> Work: ...

    def open_text(self) -> Sequence[Record]:
        """Events that give another fold the text that no snapshot has, as it is still open."""

    @property
    def last_step_id(self) -> str | None: ...

    @property
    def was_compacted(self) -> bool: ...

    def has_session(self, session_id: str) -> bool:
        """Whether this is the turn's session or a subagent's."""

    def feed(self, item: Any, now: float) -> Sequence[Effect]:
        """Take a signal, or whatever the back end's own `Turn` feeds."""

    def close(self, closed: Closed) -> ResultEvent | ErrorEvent: ...


class Tracker(Protocol):
    """This takes the snapshots around one turn."""

    @property
    def mark(self) -> str | None: ...

    async def open(self, *, may_write: bool, runs_shell: bool) -> None: ...

    def asked(self, request: AskRequest) -> None: ...

    async def publish(self, work: Callable[[], Work]) -> None: ...

    async def close(self, work: Work, *, is_left: bool = False) -> list[str] | None: ...


class Follower(Protocol):
    def feed(self, item: Record) -> None: ...

    def fail(self, error: BaseException) -> None:
        """End the run, since it cannot be followed any further."""


class Turn(Protocol):
    """One turn on the server. Its requests are single attempts; the caller repeats them."""

    session_id: str
    prompt_id: str
    prompt_text: str
    directory: str
    has_output_tool: bool
    """Whether typed output comes through a tool of the server's, and not as text."""
    is_stored: bool
    """Whether the server had the prompt before this run began."""
    posted: asyncio.Event
    """Set once the prompt needs this process no longer."""

    @property
    def tracker(self) -> Tracker: ...

    @property
    def is_following(self) -> bool: ...

    def new_fold(self, spec: TurnSpec) -> Fold: ...

    async def follow(self, follower: Follower) -> None:
        """Post the prompt once the session is free, and feed what happens, until cancelled."""

    async def send(self, message_id: str, text: str) -> None:
        """Add a message to the turn, after the first and with its settings. Safe to repeat."""

    def carry_out(self, command: BackendCommand) -> None: ...

    async def answer(self, request: AskRequest, answer: Answer) -> bool:
        """False if the ask is gone."""

    async def interrupt(self) -> None:
        """Abort the turn and its subagents."""

    def let_go(self) -> None:
        """The turn goes on with nobody to follow it."""

    async def tidy(self) -> str | None:
        """Remove what the ended turn has left that would break later ones, and say what."""

    async def session(self, timeout: float) -> models.Session: ...

    async def delete_session(self) -> None: ...


class Backend(Protocol):
    line: int
    """Of opencode. Its recordings have this as the version of their format."""

    def delta_in(self, event: dict[str, Any]) -> tuple[str, dict[str, Any] | None] | None:
        """For a recorded event that streams text: its part's ID, and the object with its `delta`.

        That object is None if the event closes the part.
        """

    async def finish_undo(self, session_id: str, directory: str) -> None: ...

    async def open_turn(self, choice: SessionChoice, prompt: Prompt | None) -> Turn:
        """Find or make the session, posting nothing. With no prompt, take its latest turn."""
