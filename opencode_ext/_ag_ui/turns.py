"""The turns that this process follows for browsers. A turn outlives the response that began it."""

import asyncio
from collections.abc import AsyncIterator

from .. import AsyncConversation, HighEvent
from .abandonment import AbandonmentTimer
from .request import Ask, UserPrompt

# An application may make a new object for its conversation at each request.
_turns: dict[tuple[asyncio.AbstractEventLoop, str], dict[str, "Turn"]] = {}


def turns_of(chat: AsyncConversation) -> list["Turn"]:
    return [*_turns.get((asyncio.get_running_loop(), chat.id), {}).values()]


async def follow(chat: AsyncConversation, prompt: UserPrompt, patience: float) -> "Turn":
    """Begins the prompt's turn, or finds it, here or on the server. Raises as `stream` does."""
    place = asyncio.get_running_loop(), chat.id
    turns = _turns.setdefault(place, {})

    def forget(_: object) -> None:
        del turns[prompt.key]
        if not turns:
            del _turns[place]

    if not (turn := turns.get(prompt.key)):
        for earlier in turns.values():
            earlier.abandonment.note_successor()
        turn = turns[prompt.key] = Turn(chat, prompt, patience)
        turn.task.add_done_callback(forget)
    await turn.opened()
    return turn


class Turn:
    def __init__(self, chat: AsyncConversation, prompt: UserPrompt, patience: float) -> None:
        self.key, self.events = prompt.key, list[HighEvent]()
        self.abandonment, self._chat = AbandonmentTimer(chat, patience), chat
        self._error: Exception | None = None
        self._asks: dict[str, int] = {}
        self._news, self._is_over = asyncio.Event(), False
        self.task = asyncio.create_task(self._live(prompt), name="opencode-ext-ag-ui")

    async def opened(self) -> None:
        while not self.events and not self._is_over:
            await self._news.wait()
        if self._error and not self.events:
            raise self._error

    def place_after(self, ask_id: str) -> int | None:
        return self._asks.get(ask_id)

    async def read(self, start: int) -> AsyncIterator[HighEvent]:
        while start < len(self.events) or not self._is_over:
            if start < len(self.events):
                yield self.events[start]
                start += 1
            else:
                await self._news.wait()

    async def _live(self, prompt: UserPrompt) -> None:
        try:
            stream = self._chat.stream(prompt.text, message_id=prompt.key, files=prompt.files)
            async with stream as run, asyncio.TaskGroup() as tasks:
                guard = tasks.create_task(self.abandonment.abort_once_abandoned(run))
                async for event in run:  # While we iterate, asks wait for their answers.
                    self._add(event)
                guard.cancel()
        except Exception as error:
            self._error = error
        finally:
            self._is_over = True
            self._news.set()

    def _add(self, event: HighEvent) -> None:
        self.events.append(event)
        if isinstance(event, Ask) and not self._chat.has_handler(event):
            self._asks[event.request.id] = len(self.events)
            self.abandonment.note_ask(event.request.id)
        self._news.set()
        self._news.clear()
