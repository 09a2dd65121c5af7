"""Finding out which line of opencode a server is, on first use."""

import asyncio

import attrs

from opencode_api import (
    APIError,
    AsyncClient,
    AuthenticationError,
    OpencodeError,
    UnexpectedResponseError,
)
from opencode_api._runtime import RetryPolicy, sharing, transport_of

from .._backend.opening import may_have_arrived
from .._errors import UnsupportedServerError
from .._sse.options import StreamOptions
from .._v2.detect import version_of
from .._versions import INSTALL, VersionCheck
from .backend import ClientBackend


class Lines:
    def __init__(self, api: AsyncClient, options: StreamOptions, retry: RetryPolicy) -> None:
        self.known: ClientBackend | None = None
        self._api, self._options, self._retry = api, options, retry
        self._first_answer: str | None = None
        self._asking: tuple[asyncio.AbstractEventLoop, asyncio.Lock] | None = None

    def choose(self, line: int) -> ClientBackend:
        self.known = self._backend_for(line)
        return self.known

    async def backend(self) -> ClientBackend:
        if self.known:
            return self.known
        if not self._asking or self._asking[0] is not asyncio.get_running_loop():
            self._asking = asyncio.get_running_loop(), asyncio.Lock()
        async with self._asking[1]:
            retry = attrs.evolve(self._retry, applies_to=may_have_arrived)
            return self.known or await retry.run(self._ask)

    async def health(self) -> str:
        """Finding out the line has asked already."""
        was_known, backend = self.known, await self.backend()
        return (not was_known and self._first_answer) or await backend.health()

    def _backend_for(self, line: int) -> ClientBackend:
        """Each takes a while to import, so a program loads it on first use."""
        if line == 1:
            from .._v1.backend import V1Backend

            return V1Backend(self._api, self._options, self._retry)
        from opencode_api import v2

        from .._v2.backend import V2Backend

        return V2Backend(sharing(v2.AsyncClient, self._api), self._options, self._retry)

    async def _ask(self) -> ClientBackend:
        first = self._backend_for(1)
        try:
            self._first_answer = await first.health()
        except UnexpectedResponseError as web_page:
            if isinstance(web_page, UnsupportedServerError):
                raise
            return await self._ask_for_the_second(web_page)
        except APIError as error:  # A gateway need not pass that route on.
            if isinstance(error, AuthenticationError) or error.status >= 500:
                raise
        self.known = first
        return first

    async def _ask_for_the_second(self, web_page: OpencodeError) -> ClientBackend:
        try:
            version = self._first_answer = await version_of(transport_of(self._api))
        except (APIError, UnexpectedResponseError) as error:
            if isinstance(error, AuthenticationError) or may_have_arrived(error):
                raise
            raise UnsupportedServerError(
                f"{self._api.base_url} is neither opencode 1.x nor 2.x ({web_page}): check the"
                f" URL, or start a server from {INSTALL}"
            ) from None
        VersionCheck()(version)
        return self.choose(2)
