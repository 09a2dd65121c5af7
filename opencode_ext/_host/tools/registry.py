"""Which Python tools each session has, and which client is asked to run them."""

import asyncio
import functools
import json
from collections.abc import Collection
from typing import Any, NamedTuple

import msgspec

from ..._adapter import OUTPUT_TOOL
from ..._errors import InvalidRequest
from ..guard.clients import Call
from ..guard.guarded_turn import POLL
from ..guard.inquiry import Inquiry
from ..guard.turns import Turns
from ..protocol import CallFunction, PreparedTools, ToolDefinitions, result_of
from .listing import Listing

# Seconds for which a call of a directory's tool waits for a client that has gone silent.
PATIENCE = 60.0


class _Offer(NamedTuple):
    tools: ToolDefinitions
    call: Call


class PythonTools:
    """The Python tools that each session is offered.

    A run's own functions come before those that `serve_tools` offers to its directory.
    """

    def __init__(self, turns: Turns) -> None:
        self._turns = turns
        self._offers: dict[str, _Offer] = {}
        self._listings: dict[str, dict[str, Listing]] = {}
        """Each directory has one for each MCP server that the names of its tools begin with."""

    def offer(self, directory: str, tools: ToolDefinitions, call: Call) -> bool:
        """Offer a call's tools in a directory. Return False if that has another call's tools."""
        earlier = self._offers.get(directory)
        if earlier and earlier.call != call and earlier.call.is_connected:
            return False
        call.client.add(call.number)
        self._offers[directory] = _Offer(tools, call)
        return True

    def withdraw(self, call: Call) -> None:
        call.client.remove(call.number)
        self._offers = {at: offer for at, offer in self._offers.items() if offer.call != call}

    def listings_in(self, directory: str) -> dict[str, Listing]:
        return self._listings.get(directory, {})

    def listing_for(self, directory: str, server: str) -> Listing:
        return self._listings.setdefault(directory, {}).setdefault(server, Listing())

    async def prepare(self, inquiry: Inquiry, connected: Collection[str]) -> PreparedTools:
        """Return the tools that the server must know in this directory, once it can know them."""
        directory = inquiry.place.directory
        tools = {name: each for offer in self._offers_in(directory) for name, each in offer.items()}
        if not inquiry.dialect.lists_tools_over_mcp:
            return PreparedTools(names=sorted(tools))
        servers = sorted({each["server"] for each in tools.values()})
        for server in servers:
            offers = functools.partial(self._offers_of, directory, server)
            await self.listing_for(directory, server).update(
                offers, is_connected=server in connected
            )
        names = (name for each in self.listings_in(directory).values() for name in each.names)
        unconnected = [each for each in servers if each not in connected]
        return PreparedTools(names=sorted(names), unconnected=unconnected)

    def of(self, inquiry: Inquiry) -> ToolDefinitions:
        own = dict(turn.policy.tools) if (turn := self._turns.of(inquiry)) else {}
        if turn and turn.session_id != inquiry.session_id:
            own.pop(OUTPUT_TOOL, None)
        return self._offered_in(inquiry.place.directory) | own

    def shown_to(self, inquiry: Inquiry) -> dict[str, bool]:
        """Say of each tool that the server may have whether this session gets to see it."""
        listings, own = self.listings_in(inquiry.place.directory), self.of(inquiry)
        return {name: name in own for each in listings.values() for name in each.names}

    def described(self, inquiry: Inquiry) -> str:
        """Return what the listing could not tell this session of its tools."""
        listings = self.listings_in(inquiry.place.directory).values()
        contested = {name for each in listings for name in each.contested}
        return "\n\n".join(
            f"The tool {name}: {each['description']}\n"
            f"Its arguments have this JSON Schema: {json.dumps(each['inputSchema'])}"
            for name, each in (self.of(inquiry) if contested else {}).items()
            if name in contested
        )

    async def call(self, inquiry: Inquiry, request: CallFunction) -> dict[str, Any]:
        name, turn = request.tool, self._turns.of(inquiry)
        if name not in self.of(inquiry):
            raise InvalidRequest(f"There is no tool named {name} here.")
        if turn and name in turn.policy.tools:
            return await turn.ask(name, request, request.session)
        offer, asked = (
            self._offers[request.directory],
            msgspec.structs.replace(request, sessions={}),
        )
        client, number = offer.call
        with client.asking(number, asked, request.session) as answer:
            while not (await asyncio.wait([answer], timeout=POLL))[0]:
                is_replaced = self._offers.get(request.directory, offer).call != offer.call
                if is_replaced or not client.has(number) or client.silent_for > PATIENCE:
                    raise InvalidRequest(
                        "This tool has been withdrawn, perhaps after it had acted."
                    )
        if refusal := answer.result().refusal:
            raise InvalidRequest(refusal)
        return result_of(request, answer.result().result)

    def _offers_in(self, directory: str) -> list[ToolDefinitions]:
        turns = (turn for turn in self._turns.all() if turn.directory == directory)
        return [
            *filter(None, [self._offered_in(directory), *(turn.policy.tools for turn in turns)])
        ]

    def _offers_of(self, directory: str, server: str) -> list[ToolDefinitions]:
        return [
            {name: each for name, each in offer.items() if each["server"] == server}
            for offer in self._offers_in(directory)
        ]

    def _offered_in(self, directory: str) -> ToolDefinitions:
        offer = self._offers.get(directory)
        return offer.tools if offer and offer.call.is_alive else {}
