"""The runs of one client, as far as they must know of each other."""

import asyncio
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import Protocol

from .._events import AskEvent
from .._prompt.request import RunRequest
from .._util.tasks import Locks


class Participant(Protocol):
    is_onlooker: bool
    """Whether it follows a turn that it did not begin."""

    def follows(self, ask: AskEvent) -> bool: ...

    def has_handler(self, ask: AskEvent) -> bool: ...

    def reject_if_unattended(self) -> None: ...


class Coordinator:
    def __init__(self) -> None:
        self._locks = Locks()
        self._owners: set[Participant] = set()
        self._onlookers: list[Participant] = []

    def lock_of(self, session_id: str) -> asyncio.Lock:
        """Return the lock by which the runs on one session take turns."""
        return self._locks[session_id]

    def in_order(self, step: str, request: RunRequest) -> AbstractAsyncContextManager[None]:
        """Return a lock that keeps the runs of one session in order during a step of opening."""
        is_alone = request.session.id is None or request.prompt is None
        return nullcontext() if is_alone else self._locks[step, request.session.id]

    def add(self, participant: Participant) -> None:
        if participant.is_onlooker:
            self._onlookers.append(participant)
        else:
            self._owners.add(participant)

    def remove(self, participant: Participant) -> None:
        (self._onlookers if participant.is_onlooker else self._owners).remove(participant)
        for onlooker in self._onlookers:
            onlooker.reject_if_unattended()

    def is_left_to_another(self, ask: AskEvent, participant: Participant) -> bool:
        """Tell whether someone else is to answer an ask.

        An onlooker gives way to the turn's own run, to an earlier onlooker, and to a handler.
        """
        if participant not in self._onlookers:
            return False
        place = self._onlookers.index(participant)
        later = [each for each in self._onlookers[place + 1 :] if each.has_handler(ask)]
        return any(each.follows(ask) for each in (*self._owners, *self._onlookers[:place], *later))
