"""Raising an exception at one call of the protocol that an adapter implements."""

import asyncio
import inspect
import random

from opencode_ext._adapter import Adapter

MEMBERS = {
    name for name, each in vars(Adapter).items() if inspect.isfunction(each) and name[0] != "_"
}
FAULTS = (KeyError, RuntimeError, OSError, TimeoutError, RecursionError, StopAsyncIteration)


class BrokenAdapter:
    def __init__(self, adapter, at, fault):
        self._adapter, self._left, self._fault = adapter, at, fault
        self.broken = None

    def __getattr__(self, name):
        member = getattr(self._adapter, name)
        if name == "with_headers":
            return lambda headers: self
        if name not in MEMBERS - {"aclose"}:
            return member

        def counted(*arguments, **options):
            self._left -= 1
            if self._left == -1:
                self.broken = name
                raise self._fault
            return member(*arguments, **options)

        return counted


async def break_each_call(new_client, scenario, seed):
    """`scenario` makes one run. Returns the members that were broken."""
    chance, broken = random.Random(seed), []
    while True:
        before, events = asyncio.all_tasks(), []
        fault = chance.choice(FAULTS)("injected")
        async with new_client(on_event=events.append) as oc:
            server = await oc._core.server()
            adapter = server.adapter = BrokenAdapter(server.adapter, len(broken), fault)
            async with asyncio.timeout(30):
                await scenario(oc)
            left = {task.get_name() for task in asyncio.all_tasks() - before}
            assert "opencode-ext-run" not in left, adapter.broken
        assert asyncio.all_tasks() == before, adapter.broken
        endings = [event for event in events if event.kind in ("result", "error")]
        assert (events[0].kind, endings) == ("prompt", events[-1:]), adapter.broken
        if not adapter.broken:
            return broken
        assert endings[0].kind == "error", adapter.broken
        assert endings[0].error.__cause__ is fault, adapter.broken
        assert "injected" in endings[0].error.message, adapter.broken
        broken.append(adapter.broken)
