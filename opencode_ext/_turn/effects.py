"""What a fold asks its driver to do. It also asks for a `Tick` at its `deadline`."""

from collections.abc import Sequence
from typing import TypeAlias

import attrs

from .._events import HighEvent
from .._results import AskRequest


@attrs.frozen
class Command:
    """The base of every effect that is not an event."""


@attrs.frozen
class Abort(Command):
    """Interrupt the turn on the server."""


@attrs.frozen
class Withdraw(Command):
    """Stop answering an ask, which needs no answer any more."""

    request_id: str


@attrs.frozen
class Approve(Command):
    """An earlier `"always"` covers this ask."""

    request: AskRequest


@attrs.frozen
class Claim(Command):
    """Find out whether an ask that names no session is this turn's. If so, feed `Claimed`."""

    request: AskRequest


@attrs.frozen
class Stalled(Command):
    """Nothing has happened for this long."""

    seconds: float


@attrs.frozen
class Review(Command):
    """The turn would end here, and the fold waits for `Accepted` or `Sent`."""

    complaint: str | None
    """The message of its failure, such as that the server has found no output."""
    is_answered: bool = True
    """This is false if the turn has ended at a rejected ask, or the provider has failed."""
    has_provider_failed: bool = False
    has_lost_prompt: bool = False
    """The server has summarised the history, and has failed to put the prompt after that."""


@attrs.frozen(kw_only=True)
class Close(Command):
    """Clean up after the turn, and then feed `Closed`."""

    abort: bool
    reject_asks: bool
    succeeded: bool
    is_left: bool = False
    """The turn may go on without us."""


@attrs.frozen
class Watch(Command):
    """The fold needs this subagent's events too."""

    session_id: str


@attrs.frozen
class Repost(Command):
    """Post a message again under the same IDs, or only wake it if it is `stored`."""

    stored: bool
    message_id: str | None = None
    """This is set for a further message, as opposed to the turn's first."""
    counts_from: float | None = attrs.field(default=None, eq=False)
    """The server's clock for the turn starts anew at this time."""


@attrs.frozen
class Reconcile(Command):
    """The fold needs a state read of what the server has stored."""

    is_begun: bool = False
    """The server has taken the prompt up, so that only an undo can have removed it."""
    open_messages: Sequence[tuple[str, str]] = ()
    """These sessions' messages can be read one by one, should listing them fail."""


Effect: TypeAlias = HighEvent | Command
