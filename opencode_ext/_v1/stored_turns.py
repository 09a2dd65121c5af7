"""A session's stored messages, parted into turns by the fold that follows live ones."""

import bisect
from collections.abc import Iterator, Sequence

from opencode_api import models

from .._backend.turn import StoredPrompt
from .._events import HighEvent
from .._results import Usage
from .._run.feed import PastTurn, watching
from .._run.fold.budget import usage_of
from .._run.fold.lifecycle import first_event
from .._run.fold.signals import Begin, Closed
from .fold.fold import V1Fold
from .fold.requests import Snapshot
from .turn_start import first_prompt

_FIRST_WINDOW = 4


class Subagents:
    """Their sessions and messages, by time."""

    def __init__(
        self,
        sessions: Sequence[models.Session] = (),
        messages: Sequence[models.MessageWithParts] = (),
    ) -> None:
        self._sessions = {session.id: session for session in sessions}
        self._messages = sorted(messages, key=_created)

    def between(
        self, since: float, until: float
    ) -> tuple[list[models.Session], list[models.MessageWithParts]]:
        start, end = (bisect.bisect_left(self._messages, at, key=_created) for at in (since, until))
        messages, found = self._messages[start:end], dict[str, models.Session]()
        for message in messages:
            self._add_with_parents(message.info.session_id, found)
        return list(found.values()), messages

    def _add_with_parents(self, session_id: str, found: dict[str, models.Session]) -> None:
        if session_id not in found and (session := self._sessions.get(session_id)):
            self._add_with_parents(session.parent_id or "", found)
            found[session_id] = session


def stored_turns(
    messages: Sequence[models.MessageWithParts], subagents: Subagents, *, is_working: bool
) -> Iterator[PastTurn]:
    """If the session `is_working`, the last has no ending."""
    at, total = 0, Usage()
    while found := first_prompt(messages, at):
        start, prompt = found
        fold, events = _fold(messages, start, prompt, subagents)
        at = start + 1
        while at <= len(messages) and messages[at - 1].info.id != fold.last_step_id:
            at += 1
        own = list(messages[start:at])
        for part in (part for message in own for part in message.parts):
            total += usage_of(part) if part.type == "step-finish" else Usage()
        if fold.lifecycle.has_ended or not is_working:
            events.append(fold.close(Closed(), total=total))
        texts = (part for part in own[0].parts if part.type == "text")
        marks = {key: value for part in texts for key, value in (part.metadata or {}).items()}
        ids = [message.info.id for message in own]
        yield PastTurn(prompt.id, fold.last_step_id, events, fold.work(), marks, own, ids)


def _fold(
    messages: Sequence[models.MessageWithParts],
    start: int,
    prompt: StoredPrompt,
    subagents: Subagents,
) -> tuple[V1Fold, list[HighEvent]]:
    """Only the fold knows where a turn ends, so it is shown more and more until it has."""
    spec, size = watching(messages[start].info.session_id, *prompt), _FIRST_WINDOW
    while True:
        window, is_all = messages[start : start + size], start + size >= len(messages)
        until = float("inf") if is_all else _created(window[-1])
        sessions, theirs = subagents.between(_created(window[0]), until)
        fold = V1Fold(spec)
        fold.feed(Begin(stored=True), 0)
        snapshot = Snapshot(messages=[*window, *theirs], subagents=sessions, questions=[])
        effects = fold.feed(snapshot, 0)
        if fold.lifecycle.has_ended or is_all:
            return fold, [first_event(spec), *(e for e in effects if isinstance(e, HighEvent))]
        size *= 2


def _created(message: models.MessageWithParts) -> float:
    return message.info.time.created
