"""Whether anyone still cares for a turn, and aborting it if not."""

import asyncio
import contextlib
from collections.abc import Callable, Iterator

from .. import AsyncConversation, AsyncRun, OpencodeError
from .._client import workers

# Seconds for which a request counts as a reader before its response has begun.
EXPECTED = 10.0


class Audience:
    """The browsers that read one turn through this worker."""

    def __init__(self, chat: AsyncConversation, key: str, patience: float) -> None:
        self._chat, self._key, self._patience = chat, key, patience
        self._loop = asyncio.get_running_loop()
        self._readers, self._left_at = 0, self._loop.time()
        self._expected: asyncio.TimerHandle | None = None
        self._awaited: set[str] = set()
        """These asks were open when the last browser left."""
        self._changed = asyncio.Event()
        self.is_announced = asyncio.Event()

    @property
    def is_there(self) -> bool:
        return bool(self._readers or self._expected)

    def expect(self) -> None:
        """Count a request whose response has yet to read."""
        self._stop_expecting()
        self._expected = self._loop.call_later(EXPECTED, self._stop_expecting)

    @contextlib.contextmanager
    def reading(self) -> Iterator[None]:
        self._readers += 1
        self._awaited = set()
        self._stop_expecting()
        try:
            yield
        finally:
            self._readers -= 1
            self._note_change()

    def note_interrupt(self, id: str) -> None:
        self._awaited.add(id)

    async def announce(self) -> None:
        """Keep the other workers informed, until cancelled."""
        try:
            while True:
                await self._until(lambda: self.is_there)
                async with workers.announcing_a_reader(self._chat, self._key):
                    self.is_announced.set()
                    await self._until(lambda: not self.is_there)
        finally:
            self.is_announced.set()  # The turn waits for this, and goes on even if we have failed.

    async def abort_once_abandoned(self, run: AsyncRun) -> None:
        while True:
            await self._until(lambda: not self.is_there)
            await asyncio.sleep(self._left_at + self._patience - self._loop.time())
            if await self._is_abandoned():
                return await run.abort()

    async def _is_abandoned(self) -> bool:
        now, left_at = self._loop.time(), self._left_at
        if self.is_there or now < left_at + self._patience:
            return False
        unread_for: float | None = self._patience
        with contextlib.suppress(OpencodeError):
            if (unread_for := await workers.unread_for(self._chat, self._key)) is None:
                unread_for = 0 if await self._was_answered_elsewhere() else None
        if unread_for is not None and unread_for < self._patience:
            self._left_at = max(self._left_at, now - unread_for)
        return not self.is_there and self._left_at == left_at

    async def _was_answered_elsewhere(self) -> bool:
        """Guess whether another worker has the browser now. An unmanaged server cannot say."""
        still_open = {ask.request.id for ask in await self._chat.pending()}
        was_answered = bool(self._awaited) and not self._awaited & still_open
        self._awaited = still_open or self._awaited
        return was_answered

    def _stop_expecting(self) -> None:
        if self._expected:
            self._expected.cancel()
        self._expected = None
        self._note_change()

    def _note_change(self) -> None:
        self._left_at = self._loop.time()
        self._changed.set()
        self._changed.clear()

    async def _until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            await self._changed.wait()
