"""What a turn asks its driver to do. It also asks for a `Tick` at its `deadline`."""

from typing import TypeAlias

import attrs

from .._events import HighEvent
from .._results import Ask


@attrs.frozen
class Reconcile:
    """Feed me a `Snapshot`."""

    open_messages: list[tuple[str, str]]
    """Session and message IDs to read one by one, should listing fail."""
    answered: bool


@attrs.frozen
class Watch:
    """Feed me this subagent's events too."""

    session_id: str


@attrs.frozen
class Repost:
    """Post the prompt again under the same IDs; without its parts if they are `stored`."""

    stored: bool


@attrs.frozen
class Abort:
    pass


@attrs.frozen
class Withdraw:
    """This ask needs no answer any more."""

    request_id: str


@attrs.frozen
class Stalled:
    """Nothing has happened for `seconds`, perhaps because these asks are unanswered."""

    seconds: float
    asks: list[Ask]


@attrs.frozen
class Close:
    """The turn is decided. Clean up, then feed me `Closed`."""

    abort: bool
    reject: list[Ask]
    succeeded: bool


Wish: TypeAlias = Reconcile | Watch | Repost | Abort | Withdraw | Stalled | Close
Effect: TypeAlias = HighEvent | Wish
