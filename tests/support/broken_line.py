"""Raising an exception at one call of the protocol that a line implements."""

import asyncio
import inspect
import random

from opencode_ext._line import Line

MEMBERS = {name for name, each in vars(Line).items() if inspect.isfunction(each) and name[0] != "_"}
FAULTS = (KeyError, RuntimeError, OSError, TimeoutError, RecursionError, StopAsyncIteration)


class BrokenLine:
    def __init__(self, line, at, fault):
        self._line, self._left, self._fault = line, at, fault
        self.broken = None

    def __getattr__(self, name):
        member = getattr(self._line, name)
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
            line = server.line = BrokenLine(server.line, len(broken), fault)
            async with asyncio.timeout(30):
                await scenario(oc)
            left = {task.get_name() for task in asyncio.all_tasks() - before}
            assert "opencode-ext-run" not in left, line.broken
        assert asyncio.all_tasks() == before, line.broken
        endings = [event for event in events if event.kind in ("result", "error")]
        assert (events[0].kind, endings) == ("prompt", events[-1:]), line.broken
        if not line.broken:
            return broken
        assert endings[0].kind == "error", line.broken
        assert endings[0].error.__cause__ is fault, line.broken
        assert "injected" in endings[0].error.message, line.broken
        broken.append(line.broken)
