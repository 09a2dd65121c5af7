"""A session's stored messages, parted into turns by the fold that follows live ones."""

import asyncio
import bisect
import itertools
import math
import time
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from opencode_api import ConflictError

from .._errors import InvalidRequest
from .._events import HighEvent
from .._results import Usage
from .._turn import metadata_keys
from .._turn.driver import Driver
from .._turn.signals import Begin, Closed, TurnSpec
from .._turn.stored import Message, SessionInfo, Setting, StoredPrompt, first_subagent
from .._turn.work import Work
from .._util.tasks import all_of
from . import server as timing
from .session import FIRST_PAGE, POLL, Session

_FIRST_WINDOW = 4


class PastTurn(NamedTuple):
    prompt: StoredPrompt
    events: list[HighEvent]
    work: Work
    messages: list[Message]
    """The session's own, from the prompt to the last step."""

    @property
    def prompt_id(self) -> str:
        return self.prompt.id

    @property
    def metadata(self) -> Mapping[str, Any]:
        return self.messages[0].metadata

    @property
    def message_ids(self) -> list[str]:
        return [message.id for message in self.messages]

    def followed_by(self, later: "PastTurn") -> "PastTurn":
        work = self.work.followed_by(later.work)
        return PastTurn(
            self.prompt, self.events + later.events, work, self.messages + later.messages
        )


def watching(session_id: str, prompt: StoredPrompt) -> TurnSpec:
    return TurnSpec(
        session_id=session_id,
        prompt_id=prompt.id,
        text=prompt.text,
        watches=True,
        owned=False,
        stored=True,
        tells_input=True,
    )


async def history(session: Session, ended_at: str | None = None) -> list[PastTurn]:
    """Read a session's turns.

    The status comes first: if it says idle, a turn that was begun by then is whole.

    A busy session may be at a turn that has no step yet. So a caller who has seen a turn end
    passes the ID of its last message.
    """
    server = session.server
    is_working, stored = await session.is_working(), await session.all_messages()
    await server.reconnecting.run(session.refresh)
    family = await server.reconnecting.run(session.family)
    theirs = await all_of(*(session.all_messages(child.id) for child in family))
    if not is_working and stored and stored[-1].kind != "ending":
        is_working = await _has_moved_on(session, stored[-1])
    subagents = _Subagents(family, dict(zip((child.id for child in family), theirs, strict=True)))
    kept = not_reverted(stored, session)
    return list(_split(session, kept, subagents, is_working=is_working, ended_at=ended_at))


def turns_in(session: Session, messages: Sequence[Message]) -> list[PastTurn]:
    """Split messages into turns, which lack what their subagents did."""
    return list(_split(session, messages, _Subagents([], {}), is_working=False))


async def latest_turns(session: Session, count: int) -> tuple[list[PastTurn], Message | None]:
    """Return the turns of at least the last `count` runs, and the newest message."""
    size = FIRST_PAGE * count
    while True:
        numbers = itertools.count(1)
        messages, _ = await session.read_back(lambda _: next(numbers) >= size, size=size)  # noqa: B023
        turns = turns_in(session, messages)
        # The first may be the tail of a turn, and a subagent's report would then seem a new one.
        starts = [at for at, turn in enumerate(turns) if at and turn.messages[0].begins_a_run()]
        if len(messages) < size or len(starts) >= count:
            first = 0 if len(messages) < size else starts[0]
            return turns[first:], messages[-1] if messages else None
        size *= 4


async def latest_prompt(session: Session) -> StoredPrompt:
    """Return the request that began the current or latest turn."""
    if prompt := session.server.just_posted(session.id):
        return prompt
    patience = time.monotonic() + timing.START_LAG
    while True:
        is_busy, (turns, newest) = await session.is_busy(), await latest_turns(session, 1)
        is_in_a_turn = newest and turns and newest.id == turns[-1].messages[-1].id
        # A request that is in no turn yet is about to begin one, or is a note that wants no reply.
        may_begin = (not newest or newest.kind == "request") and time.monotonic() < patience
        is_past_a_turn = not newest or newest.kind in ("request", "ending")
        if is_in_a_turn or not (may_begin or (is_busy and is_past_a_turn)):
            break
        await asyncio.sleep(POLL)
    if not turns:
        raise InvalidRequest(f"session {session.id} has no turn to attach to")
    return as_runs(turns)[-1].prompt


def not_reverted(messages: Sequence[Message], session: Session) -> list[Message]:
    return list(itertools.takewhile(lambda each: each.id != session.info.reverted_at, messages))


def busy(session_id: str) -> ConflictError:
    return ConflictError(f"session {session_id} is busy: abort its turn, or wait for it", 409)


def place_of(prompt_id: str, turns: Sequence[PastTurn], session_id: str) -> int:
    """Return the index of the turn that a message ID names.

    A message that has joined a turn names it too.
    """
    for place, turn in enumerate(turns):
        if prompt_id == turn.prompt_id or prompt_id in turn.message_ids:
            return place
    raise InvalidRequest(
        f"session {session_id} has no turn {prompt_id}: it is another session's, or was undone"
    )


def as_runs(turns: Sequence[PastTurn]) -> list[PastTurn]:
    """Join each turn with those that its run began by asking again."""
    runs: list[PastTurn] = []
    known = {None, *(turn.prompt_id for turn in turns)}
    for turn in turns:
        # In a fork, the mark still has the ID that the prompt had in the first session.
        followed = turn.metadata.get(metadata_keys.FOLLOWS)
        if runs and (followed == runs[-1].prompt_id or followed not in known):
            runs[-1] = runs[-1].followed_by(turn)
        else:
            runs.append(turn)
    return runs


async def _has_moved_on(session: Session, last: Message) -> bool:
    if await session.is_working():
        return True
    newest = await session.server.reconnecting.run(session.newest)
    return not newest or newest.progress != last.progress


class _Subagents:
    """The sessions and messages of a conversation's subagents, sorted by time."""

    def __init__(self, family: Sequence[SessionInfo], stored: Mapping[str, list[Message]]) -> None:
        self._family = {child.id: child for child in family}
        pairs = ((id, message) for id, messages in stored.items() for message in messages)
        self._pairs = sorted(pairs, key=lambda pair: pair[1].created)

    def beside(
        self, window: Sequence[Message], until: float
    ) -> tuple[dict[str, list[Message]], list[SessionInfo]]:
        early = self._family.get(first_subagent(window) or "")
        start, end = (
            bisect.bisect_left(self._pairs, at, key=lambda pair: pair[1].created)
            for at in (early.created if early else window[0].created, until)
        )
        stored: dict[str, list[Message]] = {}
        for id, message in self._pairs[start:end]:
            stored.setdefault(id, []).append(message)
        return stored, [*{child.id: child for id in stored for child in self._lineage(id)}.values()]

    def _lineage(self, session_id: str | None) -> list[SessionInfo]:
        child = self._family.get(session_id or "")
        return [*self._lineage(child.parent_id), child] if child else []


def _split(
    session: Session,
    messages: Sequence[Message],
    subagents: _Subagents,
    *,
    is_working: bool,
    ended_at: str | None = None,
) -> Iterator[PastTurn]:
    """Yield the turns in a session's messages. If it `is_working`, the last has no ending."""
    moves = [(at, each.moved_from) for at, each in enumerate(messages) if each.moved_from]
    at, total = 0, Usage()
    while found := session.adapter.fold.first_prompt(messages, at):
        start, prompt = found
        directory = next((left for place, left in moves if place > start), session.directory)
        driver, events = _fold(session, directory, messages, start, prompt, subagents)
        position, at = driver.fold.position, start + 1
        while at <= len(messages) and (not position or messages[at - 1].id != position.id):
            at += 1
        own = list(messages[start:at])
        total = sum((each.usage for each in own if each.usage), total)
        if driver.ending or not is_working or any(each.id == ended_at for each in own[-1:]):
            events.append(driver.close(Closed(), total))
        if driver.fault:
            raise driver.fault
        yield PastTurn(prompt, events, driver.fold.work(), own)


def _fold(
    session: Session,
    directory: str,
    messages: Sequence[Message],
    start: int,
    prompt: StoredPrompt,
    subagents: _Subagents,
) -> tuple[Driver, list[HighEvent]]:
    """Fold the stored turn that begins at `start`.

    Only the fold knows where a turn ends, so it is shown more and more until it has.
    """
    kind, size = session.adapter.fold, _FIRST_WINDOW
    setting = Setting(directory, session.server.root_of(directory), [], [], [])
    while True:
        window, is_all = list(messages[start : start + size]), start + size >= len(messages)
        theirs, sessions = subagents.beside(window, math.inf if is_all else window[-1].created)
        events: list[HighEvent] = []
        driver = Driver(kind, watching(session.id, prompt), events.append)
        driver.announce()
        for signal in (*kind.told(setting), Begin(stored=True)):
            driver.feed(signal)
        driver.feed(kind.stored({session.id: window, **theirs}, sessions))
        if driver.ending or is_all:
            return driver, events
        size *= 2
