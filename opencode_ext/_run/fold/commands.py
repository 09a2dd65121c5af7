"""What a fold asks its driver to do. It also asks for a `Tick` at its `deadline`."""

from typing import TypeAlias

import attrs

from ..._events import HighEvent


@attrs.frozen
class Abort:
    """Interrupt the turn on the server."""


@attrs.frozen
class Withdraw:
    """This ask needs no answer any more."""

    request_id: str


@attrs.frozen
class Stalled:
    """Nothing has happened for this long."""

    seconds: float


@attrs.frozen
class Review:
    """The model has answered. Give me `Accepted` or `Sent` at once."""

    complaint: str | None
    """The server's, if it has found no output."""


@attrs.frozen(kw_only=True)
class Close:
    """The turn has ended. Clean up, then give me `Closed`."""

    abort: bool
    reject_asks: bool
    succeeded: bool
    is_left: bool = False
    """The turn may go on without us."""


@attrs.frozen
class BackendCommand:
    """The base of the commands that the fold's own back end carries out."""


@attrs.frozen
class Watch(BackendCommand):
    """Feed me this subagent's events too."""

    session_id: str


@attrs.frozen
class Repost(BackendCommand):
    """Post the prompt again under the same IDs; without its content if that is `stored`."""

    stored: bool
    message_id: str | None = None
    """Set for a further message, as opposed to the turn's first."""


Command: TypeAlias = Abort | Withdraw | Stalled | Review | Close | BackendCommand
Effect: TypeAlias = HighEvent | Command
