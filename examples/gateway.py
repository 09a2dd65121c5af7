"""Many conversations on one client and one event stream: gateway.py URL"""

import asyncio
import sys

from opencode_ext import AsyncConversation, AsyncOpencode, RunError


async def answer(chat: AsyncConversation, message: str) -> str:
    # Messages to one session take turns by themselves; different sessions run side by side.
    try:
        return (await chat.run(message)).text
    except RunError as error:
        return f"{error.partial.text} [{error.reason}]"


async def main() -> None:
    inbox = [("support", "Hello"), ("billing", "Hello"), ("support", "And then?")]
    async with AsyncOpencode(sys.argv[1]) as oc:
        chats = {
            room: await oc.conversation(title=room, timeout=600, max_cost=1) for room in dict(inbox)
        }
        replies = await asyncio.gather(*(answer(chats[room], text) for room, text in inbox))
    for (room, _), reply in zip(inbox, replies, strict=True):
        print(f"{room}: {reply}")


asyncio.run(main())
