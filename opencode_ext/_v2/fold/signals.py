"""What a 2.x fold is told of its server besides the stream."""

from __future__ import annotations

from typing import Literal

import attrs

from opencode_api._runtime import Record
from opencode_api.v2 import models

from ..._turn.signals import Signal


@attrs.define(kw_only=True)
class Place(Signal):
    """Where the turn runs, and the subagents of earlier turns, which may work again."""

    type: Literal["place"] = "place"
    directory: str
    root: str
    """The root of the git repository."""
    subagents: list[str]
    working: list[str]


@attrs.define(kw_only=True)
class Stored(Record):
    session_id: str
    messages: list[models.SessionMessageInfo]
    """The oldest comes first."""


@attrs.define(kw_only=True)
class ServerState(Signal):
    """A state read: what REST says of the session. The fields were read in this order."""

    type: Literal["snapshot"] = "snapshot"
    active: list[str]
    inbox: list[models.SessionInboxInfo]
    subagents: list[models.SessionInfo]
    """Parents first."""
    stored: list[Stored]
    """The turn's session comes first, from the prompt on, and then its subagents."""
    permissions: list[models.PermissionRequest]
    forms: list[models.FormInfo]
