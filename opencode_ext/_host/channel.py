"""The host's end of a connection through which it asks a client. Any thread may ask."""

import contextlib
import io
import itertools
import json
import threading
from concurrent.futures import Future
from typing import Any

TAKEN_BACK = {"refusal": "The turn has been stopped."}


class Channel:
    def __init__(self, to_client: io.BufferedIOBase) -> None:
        self.is_open = True
        self._to_client, self._numbers = to_client, itertools.count()
        self._waiting: dict[int, tuple[str, Future[dict[str, Any] | None]]] = {}
        self.writing = threading.RLock()

    def ask(self, question: dict[str, Any]) -> dict[str, Any] | None:
        """Returns None if the client goes away first."""
        answer: Future[dict[str, Any] | None] = Future()
        with self.writing:
            if not self.is_open:
                return None
            self._waiting[number := next(self._numbers)] = question["session"], answer
            self._write(number, question)
        return answer.result()

    def take_back(self, session_id: str) -> None:
        with self.writing:
            for number in [n for n, (asker, _) in [*self._waiting.items()] if asker == session_id]:
                self._settle(number, TAKEN_BACK)
                self._write(number, None)

    def listen(self, from_client: io.BufferedIOBase) -> None:
        """Returns when the client has gone."""
        try:
            with contextlib.suppress(ValueError):  # It has died in the middle of a line.
                for line in from_client:
                    self._settle(*json.loads(line))
        finally:
            with self.writing:
                self.is_open = False
            for number in [*self._waiting]:
                self._settle(number, None)

    def _settle(self, number: int, answer: dict[str, Any] | None) -> None:
        if waiting := self._waiting.pop(number, None):
            waiting[1].set_result(answer)

    def _write(self, number: int, question: dict[str, Any] | None) -> None:
        with contextlib.suppress(OSError):  # The listener notices it too.
            self._to_client.write(json.dumps([number, question]).encode() + b"\n")
            self._to_client.flush()
