"""Many conversations on one client and one event stream: gateway.py URL"""

import asyncio
import sys

from opencode_ext import AsyncOpencode, RunError


async def answer(oc: AsyncOpencode, session_id: str, message: str) -> str:
    # Messages to one session take turns by themselves; different sessions run side by side.
    try:
        return (await oc.run(message, session_id=session_id, timeout=600, max_cost=1)).text
    except RunError as error:
        return f"{error.partial.text} [{error.reason}]"


async def main() -> None:
    inbox = [("support", "Hello"), ("billing", "Hello"), ("support", "And then?")]
    async with AsyncOpencode(sys.argv[1]) as oc:
        sessions = {room: await oc.api.session.create(title=room) for room in dict(inbox)}
        replies = await asyncio.gather(
            *(answer(oc, sessions[room].id, text) for room, text in inbox)
        )
    for (room, _), reply in zip(inbox, replies, strict=True):
        print(f"{room}: {reply}")


asyncio.run(main())
