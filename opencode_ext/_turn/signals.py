"""What every fold is fed besides the server's events. Recordings store these as they are."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from opencode_api import models
from opencode_api._runtime import Record

from .._errors import Reason

if TYPE_CHECKING:
    from attrs import define
else:
    from opencode_api._runtime import define


@define(kw_only=True, eq=False, repr=False)
class TurnSpec(Record):
    """Which turn to follow, and within which limits."""

    session_id: str
    prompt_id: str
    text: str | None = None
    """The prompt's."""
    watches: bool | None = None
    """This is true for a watcher, which never acts on the turn."""
    owned: bool = True
    """This is false for `attach`, which must neither post the prompt nor stop the turn unasked."""
    stored: bool = False
    """The server had the prompt before the run began, so its turn may be going on."""
    reviews: bool = False
    """Whether the run may send an answer back, as it does for `output=`."""
    checks_result: bool | None = None
    """True if the run may send any result back, as it does for `before_finish`."""
    may_be_shared: bool | None = None
    """True if another call with the same `message_id` may send the result back."""
    falls_back: bool | None = None
    """True if the run may go on after a failure of the provider's."""
    decides_calls: bool | None = None
    """True if a `Decided` may change the input of each call."""
    tells_input: bool | None = None
    """An ask waits for its call, and has that call's input. Recordings of 0.1.0 lack this."""
    output_tool: str | None = None
    """The input of this tool is the typed output."""
    timeout: float | None = None
    idle_timeout: float | None = None
    max_cost: float | None = None
    max_steps: int | None = None
    max_total_tokens: int | None = None
    price: list[float] | None = None
    """A million tokens in and out cost so much, in a call that the server reports nothing of."""


@define(kw_only=True, eq=False, repr=False)
class Signal(Record):
    """Something that the client did or learned, as input for a fold."""


@define(kw_only=True, eq=False, repr=False)
class Begin(Signal):
    """The prompt is about to be posted or, if `stored`, was posted before we listened."""

    type: Literal["begin"] = "begin"
    stored: bool


@define(kw_only=True, eq=False, repr=False)
class Posted(Signal):
    """The POST is over. Without an acknowledgement it may or may not have arrived."""

    type: Literal["posted"] = "posted"
    acknowledged: bool


@define(kw_only=True, eq=False, repr=False)
class Sent(Signal):
    """A further message is about to be posted, and the turn goes on to its answer."""

    type: Literal["sent"] = "sent"
    message_id: str


@define(kw_only=True, eq=False, repr=False)
class Unsent(Signal):
    """The server has refused this further message, so the turn goes on without it."""

    type: Literal["unsent"] = "unsent"
    message_id: str


@define(kw_only=True, eq=False, repr=False)
class Undone(Signal):
    """The turn is no longer in the history. This comes in place of a state read."""

    type: Literal["undone"] = "undone"


@define(kw_only=True, eq=False, repr=False)
class Accepted(Signal):
    """The answer under review stands."""

    type: Literal["accepted"] = "accepted"


@define(kw_only=True, eq=False, repr=False)
class Gap(Signal):
    """Events may be missing just before this point."""

    type: Literal["gap"] = "gap"
    reconnected: bool


@define(kw_only=True, eq=False, repr=False)
class Answered(Signal):
    type: Literal["answered"] = "answered"
    request_id: str
    rejected: bool


@define(kw_only=True, eq=False, repr=False)
class Claimed(Signal):
    """The run owns this ask, which names no session."""

    type: Literal["claimed"] = "claimed"
    request_id: str


@define(kw_only=True, eq=False, repr=False)
class Granted(Signal):
    """Asks that match these are approved unseen, `but` the one whose answer was `"always"`."""

    type: Literal["granted"] = "granted"
    permission: str
    patterns: list[str]
    but: str | None = None


@define(kw_only=True, eq=False, repr=False)
class Decided(Signal):
    """`before_tool` has seen this call, and may have given it another input."""

    type: Literal["decided"] = "decided"
    session_id: str
    call_id: str
    name: str
    input: dict[str, Any] | None = None


@define(kw_only=True, eq=False, repr=False)
class Worked(Signal):
    """A hook or a function of the run's has returned, which is progress."""

    type: Literal["worked"] = "worked"


@define(kw_only=True, eq=False, repr=False)
class Capped(Signal):
    """The budget that the run shares with others is used up."""

    type: Literal["capped"] = "capped"
    message: str


@define(kw_only=True, eq=False, repr=False)
class Tick(Signal):
    type: Literal["tick"] = "tick"


@define(kw_only=True, eq=False, repr=False)
class Stop(Signal):
    """Stop the turn on the server, and end once it has stopped."""

    type: Literal["stop"] = "stop"
    reason: Reason
    message: str


@define(kw_only=True, eq=False, repr=False)
class Fail(Signal):
    """End now. With `leave`, the turn and its asks stay as they are on the server."""

    type: Literal["fail"] = "fail"
    reason: Reason
    message: str
    leave: bool = False


@define(kw_only=True, eq=False, repr=False)
class Closed(Signal):
    """The `Close` command has been carried out."""

    type: Literal["closed"] = "closed"
    session: models.Session | None = None
    complaint: str | None = None
    """Why the typed output is invalid, or what `before_finish` has against it."""
    output: Any = None
    """The value that was read from the answer's text."""
    note: str | None = None
    """What the clean-up did, to add to the failure's message."""
    fault: str | None = None
    """This describes an exception that was raised as the turn was followed or cleaned up."""
    stop: Stop | None = None
    """Our plugin has refused a call of the model for this reason."""
    changed_files: list[str] | None = None
    """Our own snapshots have shown these, and they replace the server's list."""


CommonSignal: TypeAlias = (
    Begin
    | Posted
    | Sent
    | Unsent
    | Undone
    | Accepted
    | Gap
    | Answered
    | Claimed
    | Granted
    | Decided
    | Worked
    | Capped
    | Tick
    | Stop
    | Fail
)
