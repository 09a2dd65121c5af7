"""opencode-python-sdk, on 2.x: `peer_2.py events URL COUNT` or `peer_2.py turns URL COUNT`."""

import asyncio
import gc
import json
import os
import statistics
import sys
import time

from opencode import AsyncOpencode
from opencode.types import SessionTextDeltaEvent


async def events(url: str, count: int) -> dict[str, float]:
    async with (
        AsyncOpencode(f"{url}/flood/1", password="unused") as first,
        AsyncOpencode(f"{url}/flood/{count}", password="unused") as client,
    ):
        await read(first, 1)
        gc.collect()
        start = time.process_time()
        await read(client, count)
        return {"cpu": time.process_time() - start}


async def read(client: AsyncOpencode, count: int) -> None:
    async with await client.event.subscribe() as stream:
        async for event in stream:
            is_delta = isinstance(event, SessionTextDeltaEvent) and event.data.delta
            if is_delta and not (count := count - 1):
                break


async def turns(url: str, count: int) -> dict[str, float]:
    async with AsyncOpencode(url, password=os.environ["OPENCODE_SERVER_PASSWORD"]) as client:
        times = []
        for _ in range(count):
            session, began = await client.session.create(title="bench"), time.perf_counter()
            assert (await client.session.run("Go", session_id=session.id)).text
            times.append(time.perf_counter() - began)
        return {"wall": statistics.median(times[count // 4 :])}


print(json.dumps(asyncio.run(globals()[sys.argv[1]](sys.argv[2], int(sys.argv[3])))))
