"""The clients that hold turns or offer tools, and the questions that the host puts to them.

A question stays open until it is answered or withdrawn. If a client's channel drops, the open
questions are sent again on its next one, and the client knows them by their numbers.
"""

import asyncio
import contextlib
import itertools
import secrets
import time
import weakref
from collections.abc import Iterator
from typing import NamedTuple

from .. import protocol
from ..protocol import HookRequest, Notice, Opened, Question, Reply, Withdrawal

# Seconds that a client has to open its channel again, before another may take its place.
GRACE = 3.0
TURN_IS_STOPPED = "The turn has been stopped."


class _Waiting(NamedTuple):
    question: Question
    session_id: str
    answer: asyncio.Future[Reply]


class Client:
    def __init__(self, numbers: Iterator[int]) -> None:
        self._numbers, self._calls = numbers, set[int]()
        self._waiting: dict[int, _Waiting] = {}
        self._outbox: asyncio.Queue[Notice | None] | None = None
        self._seen_at = time.monotonic()

    @property
    def is_connected(self) -> bool:
        return self._outbox is not None and self.is_alive

    @property
    def is_alive(self) -> bool:
        """Whether the client has been heard from lately.

        An open connection proves nothing: its process may be frozen, or a child may hold it.
        """
        patience = GRACE if self._outbox is None else protocol.SILENCE
        return self.silent_for < patience

    @property
    def silent_for(self) -> float:
        return time.monotonic() - self._seen_at

    def note_sign_of_life(self) -> None:
        self._seen_at = time.monotonic()

    def has(self, call: int) -> bool:
        return call in self._calls

    def add(self, call: int) -> None:
        self._calls.add(call)

    def remove(self, call: int) -> None:
        self._calls.discard(call)

    def keep_only(self, calls: list[int], latest: int) -> None:
        """Forget the calls whose ends never reached us."""
        self._calls -= {call for call in self._calls if call <= latest}.difference(calls)

    @contextlib.contextmanager
    def channel(self, host_id: str) -> Iterator[asyncio.Queue[Notice | None]]:
        """Give the queue of what to send. None in it says that a newer channel has taken over."""
        self._send(None)
        outbox = self._outbox = asyncio.Queue()
        self._send(Opened(host_id=host_id, questions=[*self._waiting]))
        for each in self._waiting.values():
            self._send(each.question)
        try:
            yield outbox
        finally:
            if self._outbox is outbox:
                was_alive, self._outbox = self.is_alive, None
                if was_alive:
                    self.note_sign_of_life()

    @contextlib.contextmanager
    def asking(
        self, call: int, request: HookRequest, session_id: str
    ) -> Iterator[asyncio.Future[Reply]]:
        """Give the future of the answer. Leaving the block withdraws a question that has none."""
        question = Question(number=next(self._numbers), call=call, request=request)
        answer: asyncio.Future[Reply] = asyncio.get_running_loop().create_future()
        self._waiting[question.number] = _Waiting(question, session_id, answer)
        self._send(question)
        try:
            yield answer
        finally:
            if self._waiting.pop(question.number, None):
                self._send(Withdrawal(question=question.number))

    def settle(self, number: int, reply: Reply) -> None:
        if waiting := self._waiting.pop(number, None):
            waiting.answer.set_result(reply)

    def withdraw_all_of(self, session_id: str) -> None:
        for number in [n for n, each in self._waiting.items() if each.session_id == session_id]:
            self.settle(number, Reply(refusal=TURN_IS_STOPPED))
            self._send(Withdrawal(question=number))

    def _send(self, notice: Notice | None) -> None:
        if self._outbox:
            self._outbox.put_nowait(notice)


class Call(NamedTuple):
    """One call of `run`, `compact` or `serve_tools`, in one client."""

    client: Client
    number: int

    @property
    def is_alive(self) -> bool:
        return self.client.is_alive and self.client.has(self.number)

    @property
    def is_connected(self) -> bool:
        return self.client.is_connected and self.client.has(self.number)


class Clients:
    """The host's clients. Each is kept while a turn, an offer or a channel refers to it."""

    def __init__(self) -> None:
        self.host_id = secrets.token_hex(8)
        self._known: weakref.WeakValueDictionary[str, Client] = weakref.WeakValueDictionary()
        self._numbers = itertools.count(1)

    def heard_from(self, id: str) -> Client:
        client = self._known.get(id) or self._known.setdefault(id, Client(self._numbers))
        client.note_sign_of_life()
        return client

    def withdraw_all_of(self, session_id: str) -> None:
        for client in [*self._known.values()]:
            client.withdraw_all_of(session_id)
