"""A subagent's share of a turn."""

import math
from collections.abc import Iterable

from opencode_api import models

from .transcript import Transcript


class SubagentTranscript(Transcript):
    """What a session that descends from the turn's own does during the turn."""

    def __init__(self, session_id: str, main: Transcript, since: float | None) -> None:
        """Begin a transcript. With no `since`, the subagent is an earlier turn's."""
        super().__init__(session_id, since)
        self.busy = False
        self.rules: list[models.PermissionRule] | None = None
        """This is None until the session itself has been seen."""
        self.parent: Transcript | None = None
        self.call_id: str | None = None
        self.has_reported = False
        self.was_deleted = False
        self._main = main
        self.ended_calls: set[str] = set()
        self._is_in_background = False

    @property
    def may_go_on(self) -> bool:
        """Whether it is at work, is about to be, or has yet to report to its parent."""
        if self.busy or self.was_deleted:
            return self.busy
        if self.last:
            return not self.last.complete or self._owes_report
        return self._owes_report or (self.since is not None and not self.ended_calls)

    @property
    def is_awaited(self) -> bool:
        """Whether the turn has to wait for this subagent.

        After a gap, `busy` can be out of date for one whose call has returned.
        """
        last = self.last
        has_returned = self.ended_calls and not self._is_in_background and last and last.ends_turn
        return self._owes_report or (self.busy and last is not None and not has_returned)

    @property
    def _owes_report(self) -> bool:
        was_cancelled = self.last and self.last.was_aborted
        return self._is_in_background and not self.has_reported and not was_cancelled

    @property
    def agent(self) -> str | None:
        steps = reversed(self.steps.values())
        return next((step.info.agent for step in steps if not step.info.summary), None)

    def outlasts(self, time: float) -> bool:
        if self._is_in_background and not self.has_reported:
            return True
        last = self.last
        return bool(last and (last.was_aborted or (last.info.time.completed or math.inf) > time))

    def begun_by(self) -> str | None:
        """Return the call that names this subagent, or else the one that ran when it began."""
        if not self.call_id and self.parent and self.last:
            began = self.since or self.last.info.time.created
            calls = (call for step in self.parent.steps.values() for call in step.tools.values())
            return _running_at(calls, began)
        return self.call_id

    def note_status(self, *, is_busy: bool) -> None:
        self.busy = is_busy

    def note_session(self, session: models.Session, parent: Transcript | None) -> None:
        self.rules, self.parent = session.permission or [], parent

    def note_report(self) -> None:
        self.has_reported = True

    def note_deletion(self) -> None:
        self.was_deleted = True

    def note_call(self, call: models.ToolPart) -> None:
        if call.id in self.ended_calls:
            return
        self.call_id = call.call_id
        if call.state.status == "completed" or call.state.status == "error":
            self.has_reported &= not self.ended_calls  # A resumed subagent reports again.
            self.ended_calls.add(call.id)
            self._is_in_background = bool((call.state.metadata or {}).get("background"))

    def _admits(self, info: models.AssistantMessage) -> bool:
        since = min(self.since or math.inf, self._main.since or math.inf)
        is_under_way = self.busy and info.time.completed is None
        return (since <= info.time.created or is_under_way) and info.time.created < self._main.until


def _running_at(calls: Iterable[models.ToolPart], time: float) -> str | None:
    """Return the call that was running at a time.

    A call's start can be stored after its tool has begun, so its end counts.
    """
    for call in calls:
        state = call.state
        if (state.status != "completed" and state.status != "error") or state.time.end >= time:
            return call.call_id
    return None
