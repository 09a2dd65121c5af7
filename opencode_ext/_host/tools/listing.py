"""Runs' tools in one directory on 1.x, whose plugins cannot add a tool once they have loaded.

We are an MCP server that only lists the tools. The plugin hides from each session those that are
not its own, and makes the calls. Adding the server again would break the calls under way, so a
change goes out as a notice.
"""

import asyncio
import contextlib
import json
from collections.abc import AsyncIterator, Callable, Sequence
from typing import Any

from ..._errors import InvalidRequest

Definition = dict[str, Any]

# In seconds. The server gives up on a stream that is silent for some minutes.
KEEP_ALIVE, PATIENCE = 20.0, 30.0
SEE_THE_SYSTEM_PROMPT = "The system prompt describes this tool."

_CHANGED = {"jsonrpc": "2.0", "method": "notifications/tools/list_changed"}


def as_listed(name: str, definition: Definition) -> Definition:
    """Return a tool as its MCP server lists it. opencode adds that server's name again."""
    own = {key: definition[key] for key in ("description", "inputSchema")}
    return {**own, "name": name.removeprefix(f"{definition['server']}_")}


class Listing:
    def __init__(self) -> None:
        self.names: set[str] = set()
        """These have been listed at some time, and a step may still have them."""
        self.contested: set[str] = set()
        """These have had several definitions at once."""
        self._listed: dict[str, Definition] = {}
        self._served: dict[str, Definition] = {}
        """The server has these. It may have connected while the listing changed."""
        self._notices: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._has_arrived, self._changing = asyncio.Event(), asyncio.Lock()

    async def update(
        self, offers: Callable[[], Sequence[dict[str, Definition]]], *, is_connected: bool
    ) -> None:
        """List the tools that are on offer, and wait until the server has them all."""
        async with self._changing:
            rivals: dict[str, list[Definition]] = {}
            for name, definition in (each for offer in offers() for each in offer.items()):
                rivals.setdefault(name, []).append(definition)
            wanted = {name: _shared(definitions) for name, definitions in rivals.items()}
            self.contested |= {
                name for name in wanted if any(d != wanted[name] for d in rivals[name])
            }
            if is_connected and all(
                self._served.get(name) == each for name, each in wanted.items()
            ):
                return
            self._listed, self.names = wanted, self.names | wanted.keys()
            if not is_connected:
                return
            self._has_arrived.clear()
            self._notices.put_nowait(f"data: {json.dumps(_CHANGED)}\n\n".encode())
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(PATIENCE):
                    await self._has_arrived.wait()
            if not self._has_arrived.is_set():
                self._served = {}
                raise InvalidRequest("the server has not taken up the Python tools")

    def note_arrival(self) -> None:
        self._has_arrived.set()

    def start_over(self) -> None:
        """Begin a new stream of notices, and end the one of the server's earlier connection."""
        self._notices.put_nowait(None)
        self._notices = asyncio.Queue()

    async def notices(self) -> AsyncIterator[bytes]:
        notices, notice = self._notices, b":\n\n"
        while True:
            yield notice
            try:
                async with asyncio.timeout(KEEP_ALIVE):
                    if not (notice := await notices.get() or b""):
                        return
            except TimeoutError:
                notice = b":\n\n"

    def respond(self, request: dict[str, Any]) -> dict[str, Any] | None:
        result: dict[str, Any] = {}
        match request.get("method"):
            case _ if "id" not in request:
                return None
            case "initialize":
                result = {
                    "protocolVersion": request["params"]["protocolVersion"],
                    "capabilities": {"tools": {"listChanged": True}},
                    "serverInfo": {"name": "opencode-ext", "version": "1"},
                }
            case "tools/list":
                self._served = self._listed
                result = {"tools": [as_listed(*each) for each in self._served.items()]}
            case "tools/call":
                result = {"content": []}
        return {"jsonrpc": "2.0", "id": request["id"], "result": result}


def _shared(rivals: Sequence[Definition]) -> Definition:
    """Merge the definitions that several runs give for one tool name.

    The server has one definition for a name, so that must tell no run of another's.
    """
    first = rivals[0]
    if all(each == first for each in rivals):
        return first
    schemas = [each["inputSchema"] for each in rivals]
    if any(each != schemas[0] for each in schemas):
        names = sorted({name for each in schemas for name in each.get("properties", ())})
        schemas = [{"type": "object", "properties": {name: {} for name in names}}]
    return {**first, "description": SEE_THE_SYSTEM_PROMPT, "inputSchema": schemas[0]}
