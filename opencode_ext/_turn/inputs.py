"""What a turn is fed besides the server's events. Recordings store these as they are."""

from __future__ import annotations

from typing import Literal, TypeAlias

import attrs

from opencode_api import models
from opencode_api._record import Record

from .._errors import Reason


@attrs.define(kw_only=True)
class Brief(Record):
    """Which turn to follow, and within which limits."""

    session_id: str
    prompt_id: str
    owned: bool = True
    """False for `attach`, which must neither post the prompt nor stop the turn unasked."""
    timeout: float | None = None
    idle_timeout: float | None = None
    max_cost: float | None = None
    max_steps: int | None = None


@attrs.define(kw_only=True)
class Begin(Record):
    """The prompt is about to be posted or, if `stored`, was posted before we listened."""

    type: Literal["begin"] = "begin"
    stored: bool


@attrs.define(kw_only=True)
class Posted(Record):
    """The POST is over. Without an acknowledgement it may or may not have arrived."""

    type: Literal["posted"] = "posted"
    acknowledged: bool


@attrs.define(kw_only=True)
class Gap(Record):
    """Events may be missing just before this point."""

    type: Literal["gap"] = "gap"
    reconnected: bool


@attrs.define(kw_only=True)
class Snapshot(Record):
    """What REST says, read in this order: status, messages, asks."""

    type: Literal["snapshot"] = "snapshot"
    status: models.SessionStatus | None = None
    prompt_stored: bool = True
    messages: list[models.MessageWithParts]
    """From the prompt on, oldest first within each session, subagents included."""
    subagents: list[models.Session] | None = None
    """Those that no `task` part names."""
    permissions: list[models.PermissionRequest] | None = None
    """None if the server could not list them."""
    questions: list[models.QuestionRequest]
    stream_down: bool | None = None
    """Whether the stream was down by the end, and so could not say if this is out of date."""


@attrs.define(kw_only=True)
class Answered(Record):
    type: Literal["answered"] = "answered"
    request_id: str
    rejected: bool


@attrs.define(kw_only=True)
class Tick(Record):
    type: Literal["tick"] = "tick"


@attrs.define(kw_only=True)
class Stop(Record):
    """Stop the turn on the server, and end once it has stopped."""

    type: Literal["stop"] = "stop"
    reason: Reason
    message: str


@attrs.define(kw_only=True)
class Fail(Record):
    """End now. With `leave`, the turn and its asks stay as they are on the server."""

    type: Literal["fail"] = "fail"
    reason: Reason
    message: str
    leave: bool = False


@attrs.define(kw_only=True)
class Closed(Record):
    """The `Close` wish is carried out. `complaint` says why the typed output is invalid."""

    type: Literal["closed"] = "closed"
    session: models.Session | None = None
    complaint: str | None = None


Signal: TypeAlias = Begin | Posted | Gap | Snapshot | Answered | Tick | Stop | Fail
Input: TypeAlias = models.Event | Signal
