"""Which turn each session is at, and which sessions must stay still.

    BeginTurn            the prompt        the last EndTurn          a caller's prompt
        │ the policy is held │ its turn works     │ the session is parked    │

A session is parked after a run with a policy. It then calls no model and no tool, so that the end
of a background command cannot begin work that nobody guards. Only a prompt that passes the proxy
ends that. A subagent goes by the nearest of its ancestors that has a turn with a policy.
"""

import asyncio
import contextlib
import itertools
import time
from collections.abc import Set
from typing import Literal

from ..._errors import InvalidRequest
from ..._util.recent import remember
from ..protocol import BeginTurn, EndTurn, Policy
from .clients import Call
from .guarded_turn import POLL, STOPPED, TAKEOVER, GuardedTurn
from .inquiry import Inquiry
from .limits import Stop

MAX_SESSIONS = 100_000
# Seconds for which the server may have a prompt, and not yet show its session as busy.
START_LAG = 1.0
# Seconds for which another caller's prompt waits for a run that is finishing.
CLOSING = 5.0
PARKED = "opencode-ext calls no model and no tool in this session until its next prompt"


class Turns:
    def __init__(self, busy: Set[str]) -> None:
        """Make the registry. `busy` is a live view of the sessions at work."""
        self.busy = busy
        self._open: dict[str, GuardedTurn] = {}
        self._has_worked: set[GuardedTurn] = set()
        self._joined_at: dict[GuardedTurn, float] = {}
        """A caller who does not hold the turn has last prompted its session at this time."""
        self._loaded: set[GuardedTurn] = set()
        """The directories of these turns have stayed loaded since they began."""
        self._parents: dict[str, str | None] = {}
        self._order = itertools.count(1)
        self._parked: dict[str, int] = {}
        self._prompted: dict[str, int] = {}
        self._orphans: set[str] = set()
        """These subagents were still at work when their turn was closed."""

    def all(self) -> list[GuardedTurn]:
        return [*self._open.values()]

    def held_by(self, call: Call, session_id: str) -> GuardedTurn | None:
        turn = self._open.get(session_id)
        return turn if turn and turn.is_held_by(call) else None

    # What clients do

    def begin(self, call: Call, begin: BeginTurn) -> Literal["held", "taken", "over"]:
        remember(self._parents, begin.session_id, begin.parent_id, MAX_SESSIONS)
        turn = self._open.get(begin.session_id)
        if not (turn and turn.prompt_id == begin.prompt_id):
            if not begin.is_latest:
                return "over"
            if turn and turn.alive:
                return "taken"
            if turn:
                self._close(turn)
            turn = self._open[begin.session_id] = GuardedTurn(begin)
        call.client.add(call.number)
        turn.add(call, begin.policy)
        self._loaded.add(turn)
        if begin.resumes:
            self._has_worked.add(turn)
        return "held"

    async def end(self, call: Call, end: EndTurn) -> Stop | None:
        """Let a call leave its turn, and return why the guard has stopped that, if it has."""
        if not (turn := self.held_by(call, end.session_id)):
            return None
        if end.how == "handed over":  # Its worker counts as lost from now on.
            call.client.remove(call.number)
            return None
        if turn in self._joined_at and turn.session_id not in self.busy:
            await asyncio.sleep(self._joined_at[turn] + START_LAG - time.monotonic())
        turn.remove(call)
        call.client.remove(call.number)
        if end.how == "detached":
            if not turn.is_held:
                self._close(turn, parks=False)
        elif not turn.alive:
            is_anothers_now = turn in self._joined_at and turn.session_id in self.busy
            self._close(turn, parks=end.how == "abandoned" or not is_anothers_now)
        return turn.stop

    # What passes the proxy

    async def note_prompt(self, session_id: str, call: Call | None) -> None:
        """Note that a caller asks a session for more.

        It raises `InvalidRequest` for a call that has lost its turn.
        """
        if call:
            if not (turn := self.held_by(call, session_id)):
                raise InvalidRequest(
                    f"nothing was sent, since session {session_id} has gone on to another run"
                )
            self._has_worked.add(turn)
            turn.follow_ups.note_posted()
        elif turn := await self._turn_to_join(session_id):
            self._joined_at[turn] = time.monotonic()
        self._parked.pop(session_id, None)
        self._orphans.discard(session_id)
        if self._parents.get(session_id, "unknown"):  # Its parent may be parked.
            remember(self._prompted, session_id, next(self._order), MAX_SESSIONS)

    def keeps_loaded(self, directory: str, session_id: str | None = None) -> bool:
        """Say whether a run is at work in this directory, or in this very session."""
        return any(
            turn.directory == directory and session_id in (None, turn.session_id) and turn.alive
            for turn in self._loaded
        )

    def note_unloading(self) -> None:
        self._loaded.clear()

    # What the plugin asks

    def of(self, inquiry: Inquiry, session_id: str | None = None) -> GuardedTurn | None:
        """Return the turn that a session works for."""
        id = session_id or inquiry.session_id
        turns = [*filter(None, map(self._open.get, self._lineage(inquiry, id)))]
        turn = next(
            (each for each in turns if _restricts(each.policy)), turns[0] if turns else None
        )
        if turn and turn.session_id != id:
            turn.subagents.add(id)
        return turn

    def check_not_parked(self, inquiry: Inquiry) -> None:
        lineage = self._lineage(inquiry, inquiry.session_id)
        if not self._orphans.isdisjoint(lineage):
            raise InvalidRequest(STOPPED)
        parked, prompted = (
            max(table.get(id, 0) for id in lineage) for table in (self._parked, self._prompted)
        )
        if parked > prompted:
            raise InvalidRequest(PARKED)

    def parent_of(self, inquiry: Inquiry) -> str | None:
        """Return the session whose subagent is asked about."""
        if (id := inquiry.session_id) not in self._parents:
            remember(self._parents, id, inquiry.parent_of(id), MAX_SESSIONS)
        return self._parents[id]

    # What the server says

    def note_idle(self, session_id: str) -> None:
        self._orphans.discard(session_id)

    def sweep(self) -> None:
        """Close the turns that are over, and whose workers nobody has taken over from."""
        for turn in self.all():
            turn.note_alive()
            if turn.abandoned_for > TAKEOVER and not self._is_at_work(turn):
                self._close(turn)

    def _lineage(self, inquiry: Inquiry, session_id: str) -> list[str]:
        """Return the session and its ancestors. If nothing depends on those, only the known."""
        lineage = [session_id]
        while (id := lineage[-1]) in self._parents or self._depends_on_parents():
            if id not in self._parents:
                remember(self._parents, id, inquiry.parent_of(id), MAX_SESSIONS)
            if not (parent := self._parents[id]) or parent in lineage:
                break
            lineage.append(parent)
        return lineage

    def _depends_on_parents(self) -> bool:
        return bool(self._open or self._parked or self._orphans)

    async def _turn_to_join(self, session_id: str) -> GuardedTurn | None:
        """Return the turn under way. One that is about to be closed would park the new prompt's."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(CLOSING):
                while (turn := self._open.get(session_id)) and not self._is_at_work(turn):
                    if not turn.alive:
                        self._close(turn)
                    elif not turn.policy.outlasts_the_run:
                        break
                    await asyncio.sleep(POLL / 5)
        return self._open.get(session_id)

    def _is_at_work(self, turn: GuardedTurn) -> bool:
        return turn.session_id in self.busy or not turn.subagents.isdisjoint(self.busy)

    def _close(self, turn: GuardedTurn, *, parks: bool = True) -> None:
        if self._open.get(id := turn.session_id) is not turn:
            return
        del self._open[id]
        turn.close()
        if parks and turn.policy.outlasts_the_run and turn in self._has_worked:
            remember(self._parked, id, next(self._order), MAX_SESSIONS)
            self._orphans.update(each for each in turn.subagents if each in self.busy)
        self._has_worked.discard(turn)
        self._loaded.discard(turn)
        self._joined_at.pop(turn, None)


def _restricts(policy: Policy) -> bool:
    return policy.outlasts_the_run or bool(policy.denials or policy.tools)
