"""Our side of each measure. `ours.py NAME URL ARGUMENTS…` prints its figures as JSON."""

import asyncio
import contextlib
import gc
import json
import os
import resource
import statistics
import sys
import time
import tracemalloc
from collections.abc import AsyncIterator
from pathlib import Path

from opencode_ext import AsyncOpencode, HighEvent, Opencode, StreamOptions

Figures = dict[str, float]


def _start_clock() -> float:
    gc.collect()  # Or the full collection that imports have earned falls into the measure.
    return time.process_time()


async def events(url: str, count: str) -> Figures:
    async with AsyncOpencode(url) as oc:
        await oc.run("{}")  # Imports the stream's libraries.
        start, left = _start_clock(), int(count)
        async with oc.events(directory=f"/flood/{count}") as stream:
            async for event in stream:
                if (
                    event.type == "message.part.delta"
                    and event.properties.delta
                    and not (left := left - 1)
                ):
                    break
        return {"cpu": time.process_time() - start}


async def events_2(url: str, count: str) -> Figures:
    from opencode_api import v2

    async def read(client: v2.AsyncClient, left: int) -> None:
        async with client.event.subscribe() as stream:
            async for event in stream:
                is_delta = event.type == "session.text.delta" and event.data.delta
                if is_delta and not (left := left - 1):
                    break

    async with (
        v2.AsyncClient(f"{url}/flood/1") as first,
        v2.AsyncClient(f"{url}/flood/{count}") as client,
    ):
        await read(first, 1)
        start = _start_clock()
        await read(client, int(count))
        return {"cpu": time.process_time() - start}


async def turns_2(url: str, count: str) -> Figures:
    async with AsyncOpencode(url) as oc:
        times = []
        for _ in range(int(count)):
            session, began = await oc.api_v2.session.create(title="bench"), time.perf_counter()
            assert (await oc.run("Go", session_id=session.id)).text
            times.append(time.perf_counter() - began)
        return {"wall": statistics.median(times[int(count) // 4 :])}


async def stream(url: str, plan: str) -> Figures:
    async with AsyncOpencode(url, stream_options=StreamOptions(heartbeat_timeout=60)) as oc:
        await oc.run("{}")
        start = _start_clock()
        await _follow(oc, plan)
        return {"cpu": time.process_time() - start}


async def real_deltas(url: str, host_pid: str = "") -> Figures:
    """Return the CPU time that each further delta costs this process, and the server's host."""
    import psutil

    def clocks() -> list[float]:
        host = sum(psutil.Process(int(host_pid)).cpu_times()[:2]) if host_pid else 0
        return [time.process_time(), host]

    async def count_deltas(prompt: str) -> int:
        async with oc.stream(prompt, title="bench") as run:
            return sum([event.kind == "text" async for event in run])

    async def measured(prompt: str) -> list[float]:
        before = clocks()
        count = sum(await asyncio.gather(*(count_deltas(prompt) for _ in range(20))))
        return [count, *(now - then for now, then in zip(clocks(), before, strict=True))]

    async with AsyncOpencode(url) as oc:
        _, short, long = [await measured(prompt) for prompt in ("Short", "Short", "Long")]
    count, client, host = (more - less for more, less in zip(long, short, strict=True))
    return {"client": client / count, "host": host / count}


async def _follow(oc: AsyncOpencode, plan: str) -> None:
    characters = 0
    async with oc.stream(plan) as run:
        async for event in run:
            if event.kind == "text":
                characters += len(event.text)
        assert characters == len((await run.result()).text) > 0


def stream_sync(url: str, plan: str) -> Figures:
    with Opencode(url) as oc:
        oc.run("{}")
        start = _start_clock()
        with oc.stream(plan) as run:
            characters = sum(len(event.text) for event in run if event.kind == "text")
            assert characters == len(run.result().text) > 0
        return {"cpu": time.process_time() - start}


def _peak_resident_bytes() -> int:
    if sys.platform == "win32":
        raise NotImplementedError("the benchmarks do not run on Windows")
    if sys.platform != "linux":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    # Linux would give the size of our parent there, if that is larger.
    status = Path("/proc/self/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024


async def crowd(url: str, together: str, total: str) -> Figures:
    plan = json.dumps({"deltas": 200, "together": int(together)})
    # The replay server stalls while it writes the turns of 10,000 runs.
    async with AsyncOpencode(url, stream_options=StreamOptions(heartbeat_timeout=600)) as oc:
        await oc.run("{}")
        start, before = _start_clock(), _peak_resident_bytes()
        for _ in range(int(total) // int(together)):
            await asyncio.gather(*(_follow(oc, plan) for _ in range(int(together))))
        return {"cpu": time.process_time() - start, "growth": _peak_resident_bytes() - before}


async def sequence(url: str, total: str) -> Figures:
    async with AsyncOpencode(url) as oc:
        figures: Figures = {}
        for stage, count in (("early", int(total) // 10), ("late", int(total) * 9 // 10)):
            for _ in range(count):
                await oc.run("{}")
            gc.collect()
            figures[f"{stage} objects"] = len(gc.get_objects())
            figures[f"{stage} rss"] = _peak_resident_bytes()
        return figures


async def history(url: str, count: str) -> Figures:
    async with AsyncOpencode(url) as oc:
        await oc.list_messages("ses_history_1")
        start = _start_clock()
        assert len(await oc.list_messages(f"ses_history_{count}")) == int(count)
        return {"cpu": time.process_time() - start}


async def turns(url: str, count: str) -> Figures:
    async with AsyncOpencode(url) as oc:
        await (await oc.conversation("ses_history_2")).history()
        chat, start = await oc.conversation(f"ses_history_{2 * int(count)}"), _start_clock()
        assert sum(event.kind == "result" for event in await chat.history()) == int(count)
        return {"cpu": time.process_time() - start}


async def watchers(url: str, count: str, trace: str = "") -> Figures:
    """On the real server, with no run beside them."""

    async def read(events: AsyncIterator[HighEvent]) -> int:
        characters = 0
        async for event in events:
            if event.kind == "result":
                assert characters == len(event.result.text) > 0
                break
            characters += len(event.text) if event.kind == "text" else 0
        return characters

    async with AsyncOpencode(url) as oc, contextlib.AsyncExitStack() as stack:
        chat = await oc.conversation(title="bench")
        await chat.run("Warm")
        if trace:
            tracemalloc.start()
        start = _start_clock()
        watching = [await stack.enter_async_context(chat.watch()) for _ in range(int(count))]
        await oc.prompt(chat.id, "Go")
        await asyncio.gather(*map(read, watching))
        return {"cpu": time.process_time() - start, "peak": tracemalloc.get_traced_memory()[1]}


async def attachment(url: str, path: str) -> Figures:
    async with AsyncOpencode(url) as oc:
        await oc.run("{}", files=[("small.txt", b"Loads the libraries.")])
        tracemalloc.start()
        await oc.run("{}", files=[path])
        return {"peak": tracemalloc.get_traced_memory()[1]}


def console(url: str, prompt: str) -> Figures:
    """On the real server, whose model writes one long line at a steady pace."""
    from rich.console import Console

    from opencode_ext.console import show

    with Opencode(url) as oc, open(os.devnull, "w", encoding="utf-8") as nowhere:
        terminal = Console(file=nowhere, force_terminal=True, width=100, height=40)
        with oc.stream("Warm") as run:
            show(run, console=terminal)
        start = _start_clock()
        with oc.stream(prompt) as run:
            assert show(run, console=terminal).text
        return {"cpu": time.process_time() - start}


if __name__ == "__main__":
    outcome = globals()[sys.argv[1]](*sys.argv[2:])
    print(json.dumps(asyncio.run(outcome) if asyncio.iscoroutine(outcome) else outcome))
