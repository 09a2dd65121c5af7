"""opencode-client-python's typed stream: `peer.py URL COUNT`."""

import asyncio
import gc
import json
import sys
import time

from opencode_client import AsyncOpenCodeClient
from opencode_client.models import MessagePartDeltaEvent


async def read(client: AsyncOpenCodeClient, count: int) -> None:
    async with client.server.stream_events(directory=f"/flood/{count}") as stream:
        async for event in stream.aiter_events():
            if (
                isinstance(event, MessagePartDeltaEvent)
                and event.delta
                and not (count := count - 1)
            ):
                break


async def main(url: str, count: str) -> None:
    async with AsyncOpenCodeClient(url) as client:
        await read(client, 1)
        gc.collect()
        start = time.process_time()
        await read(client, int(count))
        print(json.dumps({"cpu": time.process_time() - start}))


asyncio.run(main(*sys.argv[1:]))
