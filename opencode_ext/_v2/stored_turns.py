"""A session's stored messages, parted into turns by the fold that follows live ones."""

import bisect
import math
from collections.abc import Iterator, Mapping, Sequence

from opencode_api.v2 import AsyncClient, models

from .._backend.turn import StoredPrompt
from .._events import HighEvent
from .._results import Usage
from .._run.feed import PastTurn, watching
from .._run.fold import marks
from .._run.fold.budget import usage_of
from .._run.fold.lifecycle import first_event
from .._run.fold.signals import Begin, Closed
from .fold.fold import V2Fold
from .fold.inputs import delivered, id_of, subagent_of_a_command, time_of
from .fold.requests import Place, Snapshot, Stored
from .history import read_back

_FIRST_WINDOW = 4
Messages = Sequence[models.SessionMessageInfo]


class Splitter:
    def __init__(
        self,
        session_id: str,
        place: Place | None = None,
        family: Sequence[models.SessionInfo] = (),
        theirs: Mapping[str, Messages] | None = None,
    ) -> None:
        self._session_id, self._place = session_id, place
        self._family = {child.id: child for child in family}
        pairs = ((id, message) for id, messages in (theirs or {}).items() for message in messages)
        self._theirs = sorted(pairs, key=lambda pair: time_of(pair[1]))

    def turns(
        self, messages: Messages, *, is_working: bool = False, as_runs: bool = False
    ) -> Iterator[PastTurn]:
        """If the session `is_working`, the last has no ending. `as_runs` joins a run's turns."""
        at, total = 0, Usage()
        while found := first_prompt(messages, at):
            start, prompt = found
            fold, events = self._fold(messages, start, prompt, as_runs)
            at = start + 1
            while at <= len(messages) and id_of(messages[at - 1]) != fold.last_step_id:
                at += 1
            own = list(messages[start:at])
            total = sum((usage_of(each) for each in own if hasattr(each, "tokens")), total)
            if fold.lifecycle.has_ended or not is_working:
                events.append(fold.close(Closed(), total=total))
            metadata, ids = getattr(own[0], "metadata", None) or {}, [*map(id_of, own)]
            yield PastTurn(prompt.id, fold.last_step_id, events, fold.work(), metadata, own, ids)

    def _fold(
        self, messages: Messages, start: int, prompt: StoredPrompt, as_runs: bool
    ) -> tuple[V2Fold, list[HighEvent]]:
        """Only the fold knows where a turn ends, so it is shown more and more until it has."""
        spec, size = watching(self._session_id, *prompt), _FIRST_WINDOW
        spec.watches = not as_runs
        while True:
            window, is_all = messages[start : start + size], start + size >= len(messages)
            fold = V2Fold(spec)
            if self._place:
                fold.feed(self._place, 0)
            fold.feed(Begin(stored=True), 0)
            effects = fold.feed(
                self._snapshot(window, math.inf if is_all else time_of(window[-1])), 0
            )
            if fold.lifecycle.has_ended or is_all:
                return fold, [first_event(spec), *(e for e in effects if isinstance(e, HighEvent))]
            size *= 2

    def _snapshot(self, window: Messages, until: float) -> Snapshot:
        """It says that the session is active, so that only the next turn ends this one."""
        early = self._family.get(subagent_of_a_command(window) or "")
        start, end = (
            bisect.bisect_left(self._theirs, at, key=lambda pair: time_of(pair[1]))
            for at in (early.time.created if early else time_of(window[0]), until)
        )
        stored = {self._session_id: list(window)}
        for id, message in self._theirs[start:end]:
            stored.setdefault(id, []).append(message)
        subagents = [child for id in stored for child in self._line_of(id)]
        return Snapshot(
            active=[self._session_id],
            inbox=[],
            subagents=subagents,
            stored=[Stored(session_id=id, messages=each) for id, each in stored.items()],
            permissions=[],
            forms=[],
        )

    def _line_of(self, session_id: str | None) -> list[models.SessionInfo]:
        child = self._family.get(session_id or "")
        return [*self._line_of(child.parent_id), child] if child else []


def first_prompt(messages: Messages, start: int = 0) -> tuple[int, StoredPrompt] | None:
    """The first request from `start` on, or else what woke the session for its first step."""
    woke_it = None
    for at in range(start, len(messages)):
        if item := delivered(messages[at]):
            if item.is_request:
                return at, StoredPrompt(item.id, item.typed)
            woke_it = woke_it or (at, StoredPrompt(item.id, item.typed))
        elif woke_it and messages[at].type == "assistant":
            return woke_it
    return None


async def latest_turns(
    api: AsyncClient, session_id: str, *, count: int, as_runs: bool
) -> list[PastTurn]:
    """At least so many, if there are."""
    requests = boundaries = 0

    def is_far_enough(message: models.SessionMessageInfo) -> bool:
        nonlocal requests, boundaries
        item = delivered(message)
        if item and item.is_request and marks.FOLLOWS not in item.metadata:
            requests += 1
        elif message.type == "idle" and requests:
            requests, boundaries = 0, boundaries + 1
        return boundaries >= count

    messages = await read_back(api, session_id, until=is_far_enough)
    return list(Splitter(session_id).turns(messages, as_runs=as_runs))
