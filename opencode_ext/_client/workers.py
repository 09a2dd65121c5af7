"""What the workers of a web application need in order to share a conversation's turns."""

import contextlib
from collections.abc import AsyncIterator

from .._host.protocol import GetUnreadTime, NoteReader
from .._prompt.request import parse_attach
from .._session.history import latest_prompt
from .._util.tasks import CANCEL_PATIENCE
from .async_conversation import AsyncConversation
from .async_run import AsyncRun


def hand_over_on_leaving(run: AsyncRun) -> None:
    """Let a turn outlast this worker's orderly stop, as it would outlast its crash."""
    run._control.hand_over_on_leaving()


@contextlib.asynccontextmanager
async def announcing_a_reader(chat: AsyncConversation, prompt_id: str) -> AsyncIterator[None]:
    """Tell the host, if there is one, that a browser reads this turn during the block."""
    host, channel = chat._session.server.host, chat._session.server.channel
    if not (host and channel):
        yield
        return
    call = channel.hold()

    async def note(*, is_reading: bool) -> None:
        ids = {"session_id": chat.id, "prompt_id": prompt_id}
        request = NoteReader(call=call.number, is_reading=is_reading, **ids)
        await host.tell(request, within=CANCEL_PATIENCE)

    try:
        await note(is_reading=True)
        yield
    finally:
        channel.release(call)
        await note(is_reading=False)


async def unread_for(chat: AsyncConversation, prompt_id: str) -> float | None:
    """Return the seconds since any worker's browser has read a turn. With no host, it is None."""
    host = chat._session.server.host
    return await host.ask(GetUnreadTime(session_id=chat.id, prompt_id=prompt_id)) if host else None


async def prompt_under_way(chat: AsyncConversation) -> str | None:
    session = chat._session
    return (await latest_prompt(session)).id if await session.is_working() else None


async def abort_turn(chat: AsyncConversation, prompt_id: str) -> None:
    """Stop this one turn, whoever began it, and leave the runs that wait behind it alone."""
    runs = chat._core.runs
    async with chat._session.server.locks["abort", chat.id]:
        if await prompt_under_way(chat) == prompt_id:
            attached = runs.new(parse_attach(chat.id, {}), is_observed=False)
            async with runs.following(attached) as run:
                if (await anext(run.events)).message_id == prompt_id:
                    await run.abort()
