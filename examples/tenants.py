"""A service with a key, tools and a budget for each tenant: tenants.py URL < REQUESTS

Each line of the input is a tenant's name and a message. The key of `acme` is in `ACME_API_KEY`.
"""

import asyncio
import os
import sys

from opencode_ext import AsyncConversation, AsyncOpencode, Budget, RunError

ORDERS = {"acme": ["12 anvils"], "globex": ["3 lasers"]}


async def conversation_of(oc: AsyncOpencode, tenant: str) -> AsyncConversation:
    def open_orders() -> list[str]:
        """The customer's open orders."""
        return ORDERS[tenant]

    return await oc.conversation(
        functions=[open_orders],
        permissions={"*": "deny", "py_*": "allow"},
        provider_headers={"Authorization": f"Bearer {os.environ[f'{tenant.upper()}_API_KEY']}"},
        budget=Budget(max_cost=0.25),
        timeout=600,
    )


async def answer(chat: AsyncConversation, message: str) -> str:
    # Messages to one conversation take turns by themselves, and different ones run side by side.
    try:
        return (await chat.run(message)).text
    except RunError as error:
        return f"[{error.reason}]"


async def main(requests: list[list[str]]) -> None:
    async with AsyncOpencode(sys.argv[1]) as oc:
        chats = {tenant: await conversation_of(oc, tenant) for tenant in ORDERS}
        replies = await asyncio.gather(*(answer(chats[tenant], text) for tenant, text in requests))
    for (tenant, _), reply in zip(requests, replies, strict=True):
        print(f"{tenant}: {reply}")


asyncio.run(main([line.split(maxsplit=1) for line in sys.stdin if line.strip()]))
