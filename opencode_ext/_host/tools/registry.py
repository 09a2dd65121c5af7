"""Which Python tools each session has, and which client is asked to run them."""

import json
import threading
from typing import Any, NamedTuple

from ..._adapter import OUTPUT_TOOL, InvalidRequest
from ..._session.host_link import Taken
from ..channel import Channel
from ..guard.question import Question
from ..guard.runs import Runs
from .listing import Definition, Listing


class _Offer(NamedTuple):
    tools: dict[str, Definition]
    channel: Channel


class PythonTools:
    """A run's own functions come before those that `serve_tools` offers to its directory."""

    def __init__(self, runs: Runs) -> None:
        self._runs = runs
        self._offers: dict[str, _Offer] = {}
        self._listings: dict[str, Listing] = {}
        self._lock = threading.Lock()

    @property
    def channels(self) -> list[Channel]:
        return [offer.channel for offer in [*self._offers.values()]]

    def offer(self, directory: str, tools: dict[str, Definition], channel: Channel) -> None:
        with self._lock:
            if self._offered_in(directory):
                raise Taken("this directory already has Python tools: pass all to one serve_tools")
            self._offers = {d: each for d, each in self._offers.items() if each.channel.is_open}
            self._offers[directory] = _Offer(tools, channel)

    def withdraw(self, directory: str) -> None:
        with self._lock:
            self._offers.pop(directory, None)

    def listing_for(self, directory: str) -> Listing:
        return self._listings.get(directory) or self._listings.setdefault(directory, Listing())

    def offers_in(self, directory: str) -> list[dict[str, Definition]]:
        runs = (run for run in self._runs.all() if run.terms["directory"] == directory)
        offers = [self._offered_in(directory), *(run.terms["tools"] for run in runs)]
        return [*filter(None, offers)]

    def of(self, question: Question) -> dict[str, Definition]:
        own = {} if not (run := self._runs.of(question)) else dict(run.terms["tools"])
        if run and run.session_id != question.session_id:
            own.pop(OUTPUT_TOOL, None)
        return self._offered_in(question.place.directory) | own

    def shown_to(self, question: Question) -> dict[str, bool]:
        """Says of each tool that the server may have whether this session gets to see it."""
        own = self.of(question)
        return {name: name in own for name in self.listing_for(question.place.directory).names}

    def described(self, question: Question) -> str:
        """Returns what the listing could not tell this session of its tools."""
        contested = self.listing_for(question.place.directory).contested
        return "\n\n".join(
            f"The tool {name}: {each['description']}\n"
            f"Its arguments have this JSON Schema: {json.dumps(each['inputSchema'])}"
            for name, each in (self.of(question) if contested else {}).items()
            if name in contested
        )

    def call(self, question: Question) -> dict[str, Any]:
        name, run = question.body["tool"], self._runs.of(question)
        if name not in self.of(question):
            raise InvalidRequest(f"There is no tool named {name} here.")
        if run and name in run.terms["tools"]:
            return run.ask(question.for_a_client)
        offer = self._offers.get(question.place.directory)
        if not (answer := offer and offer.channel.ask(question.for_a_client)):
            raise InvalidRequest("This tool has been withdrawn, perhaps after it had acted.")
        return answer

    def close(self) -> None:
        for listing in [*self._listings.values()]:
            listing.start_over()
            listing.note_arrival()

    def _offered_in(self, directory: str) -> dict[str, Definition]:
        offer = self._offers.get(directory)
        return offer.tools if offer and offer.channel.is_open else {}
