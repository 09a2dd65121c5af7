"""The turns of a session as they begin, for its watchers. No event is lost between two of them."""

import asyncio
from typing import Any

from opencode_api import OpencodeError
from opencode_api._runtime import Record

from .._errors import StreamError
from .._turn.fold import Position
from .._turn.signals import Gap
from .._turn.stored import Message, StoredPrompt
from .history import latest_turns
from .session import Session
from .turn import Turn, open_text


class Timeline:
    """Follows a session from turn to turn, for a watcher.

    It keeps what the stream says while no turn is followed, and hands that to the next turn.
    """

    def __init__(self, session: Session) -> None:
        """Join the connection at once, since one that nobody has joined may be released."""
        self._session = session
        self._turn: Turn | None = None
        self._backlog: list[Record] = [*open_text(session)]
        self._stirred = asyncio.Event()
        self._error: OpencodeError | None = None
        self._connection = session.adapter.connection(session.directory)
        self._connection.add(self, session.id)

    async def start(self) -> Position | None:
        """Return the last message of the turns that are over."""
        await self._connection.ready(patient=False)
        return await self._session.server.reconnecting.run(self._find_the_present)

    async def turn_after(self, seen: Position | None) -> Turn:
        """Return the turn under way, or else the next to begin."""
        while not self._error:
            self._stirred.clear()
            heard = len(self._backlog)
            if prompt := await self._session.server.for_ever.run(lambda: self._prompt_after(seen)):
                self._turn = Turn(self._session, prompt, backlog=self._hand_over)
                return self._turn
            del self._backlog[:heard]
            await self._stirred.wait()
        raise self._error

    def close(self) -> None:
        self._connection.remove(self)

    def on_event(self, event: Any) -> None:
        self._keep(event)
        if self._session.adapter.fold.may_begin_a_turn(event):
            self._stirred.set()

    def on_child(self, event: Any, child_id: str | None) -> None:
        if child_id:
            self._connection.add(self, child_id)
        self._keep(event)

    def on_reconnect(self, connected: object) -> None:
        self._keep(Gap(reconnected=False))
        self._stirred.set()

    def on_skipped(self, error: StreamError, session_id: str | None) -> None:
        self.on_reconnect(error)

    def on_outage(self, error: OpencodeError, *, final: bool) -> None:
        if final:
            self._error = error
            self._stirred.set()

    async def _find_the_present(self) -> Position | None:
        """Find the turn that is running now, if any.

        The history is read first, so that a turn that begins meanwhile counts as a new one.
        """
        turns, newest = await latest_turns(self._session, 2)
        is_working = await self._session.is_working()
        now, newest_now = await latest_turns(self._session, 1)
        is_same = turns and now and now[-1].prompt == turns[-1].prompt
        has_moved_on = newest and newest_now and newest_now.progress != newest.progress
        if is_same and (is_working or has_moved_on):
            turns.pop()
        return Position(*turns[-1].messages[-1][:2]) if turns else None

    async def _prompt_after(self, seen: Position | None) -> StoredPrompt | None:
        def is_old(message: Message) -> bool:
            """Tell whether a message is no later than the last one seen.

            An undo may have removed that very message.
            """
            return seen is not None and (message.id == seen.id or message.created < seen.created)

        messages, _ = await self._session.read_back(is_old)
        followed = {each.parent_id for each in messages if seen and each.id == seen.id} - {None}
        later = [each for each in messages if not is_old(each) and each.parent_id not in followed]
        found = self._session.adapter.fold.first_prompt(later, 0)
        return found[1] if found else None

    def _keep(self, item: Record) -> None:
        if not (self._turn and self._turn.is_following):
            self._backlog.append(item)

    def _hand_over(self) -> list[Record]:
        backlog, self._backlog = self._backlog, []
        return backlog
