"""Whether anyone still cares for a turn, and aborting it if not."""

import asyncio
import contextlib
from collections.abc import Iterator

from .. import AsyncConversation, AsyncRun, OpencodeError


class AbandonmentTimer:
    def __init__(self, chat: AsyncConversation, patience: float) -> None:
        self._chat, self._patience = chat, patience
        self._readers, self._left_at = 0, asyncio.get_running_loop().time()
        self._asks: set[str] = set()
        self._awaited: set[str] = set()
        """The asks that were open when the last browser left."""
        self._has_successor = False
        self._changed = asyncio.Event()

    @contextlib.contextmanager
    def reading(self) -> Iterator[None]:
        self._readers += 1
        self._awaited = set()
        try:
            yield
        finally:
            self._readers -= 1
            self._left_at = asyncio.get_running_loop().time()
            self._changed.set()

    def note_ask(self, id: str) -> None:
        self._asks.add(id)
        self._changed.set()

    def note_interrupt(self, id: str) -> None:
        self._awaited.add(id)

    def note_successor(self) -> None:
        """Whoever sends a new message will not answer this turn, and must not wait behind it."""
        self._has_successor = True
        self._changed.set()

    async def abort_once_abandoned(self, run: AsyncRun) -> None:
        while not await self._is_abandoned():
            deadline = None if self._readers else self._left_at + self._patience
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout_at(deadline):
                    await self._changed.wait()
            self._changed.clear()
        await run.abort()

    async def _is_abandoned(self) -> bool:
        now, left_at = asyncio.get_running_loop().time(), self._left_at
        is_overdue = now >= left_at + self._patience
        if self._readers or not (is_overdue or self._has_successor):
            return False
        still_open = await self._open_asks()
        if self._readers or self._left_at != left_at:
            return False
        if not is_overdue:
            return bool(still_open)
        if not self._awaited or self._awaited & still_open:
            return True
        # The answer went to another process, which now has the browser.
        self._awaited, self._left_at = still_open or self._awaited, now
        return False

    async def _open_asks(self) -> set[str]:
        try:
            return self._asks & {ask.request.id for ask in await self._chat.pending()}
        except OpencodeError:
            return self._asks
