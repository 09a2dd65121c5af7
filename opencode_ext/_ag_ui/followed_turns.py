"""The turns that this process follows for browsers. A turn outlives the response that began it."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

from .. import AsyncConversation, HighEvent, OpencodeError
from .._client import workers
from .._util.log import log
from .._util.tasks import Tasks
from .abandonment import Audience
from .run_input import KEY, Ask, UserPrompt

# Seconds between two looks at the turn behind which a new message waits.
POLL = 0.25

# An application may make a new object for its conversation at each request.
_turns: dict[tuple[asyncio.AbstractEventLoop, str], dict[str, "Turn"]] = {}


def turns_of(chat: AsyncConversation) -> list["Turn"]:
    return [*_turns.get((asyncio.get_running_loop(), chat.id), {}).values()]


async def follow(chat: AsyncConversation, prompt: UserPrompt, patience: float) -> "Turn":
    """Begin the prompt's turn, or find it, here or on the server. Raise as `stream` does."""
    place = asyncio.get_running_loop(), chat.id
    turns = _turns.setdefault(place, {})

    def forget(_: object) -> None:
        del turns[prompt.key]
        if not turns:
            del _turns[place]

    if not (turn := turns.get(prompt.key)):
        turn = turns[prompt.key] = Turn(chat, prompt, patience)
        turn.task.add_done_callback(forget)
    turn.audience.expect()
    await turn.opened()
    return turn


class Turn:
    def __init__(self, chat: AsyncConversation, prompt: UserPrompt, patience: float) -> None:
        self.key, self.events = prompt.key, list[HighEvent]()
        self.audience, self._chat = Audience(chat, prompt.key, patience), chat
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
        helpers = Tasks(lambda error: log.error("an AG-UI turn has failed", exc_info=error))
        try:
            helpers.start(self.audience.announce())
            await self.audience.is_announced.wait()
            stream = self._chat.stream(prompt.text, message_id=prompt.key, files=prompt.files)
            async with stream as run:
                workers.hand_over_on_leaving(run)
                helpers.start(self.audience.abort_once_abandoned(run))
                helpers.start(self._end_unread_turns())
                async for event in run:  # While we iterate, asks wait for their answers.
                    self._add(event)
        except Exception as error:
            self._error = error
        finally:
            self._is_over = True
            self._news.set()
            await helpers.finish()

    async def _end_unread_turns(self) -> None:
        """Stop any earlier turn of the front end's that has no browser, until this one begins."""
        while len(self.events) < 2:
            await asyncio.sleep(POLL)
            with contextlib.suppress(OpencodeError):  # The run meets the same fault.
                if not self.audience.is_there or len(self.events) > 1:
                    continue
                if (key := await workers.prompt_under_way(self._chat)) == self.key:
                    return
                if key and KEY.fullmatch(key) and await self._is_unread(key):
                    await workers.abort_turn(self._chat, key)

    async def _is_unread(self, key: str) -> bool:
        local = next((turn for turn in turns_of(self._chat) if turn.key == key), None)
        if local and local.audience.is_there:
            return False
        if (seconds := await workers.unread_for(self._chat, key)) is not None:
            return seconds > 0
        # With no host to ask, only an ask shows that another worker's response has ended.
        return bool(local) or not all(map(self._chat.has_handler, await self._chat.pending()))

    def _add(self, event: HighEvent) -> None:
        self.events.append(event)
        if isinstance(event, Ask) and not self._chat.has_handler(event):
            self._asks[event.request.id] = len(self.events)
        self._news.set()
        self._news.clear()
