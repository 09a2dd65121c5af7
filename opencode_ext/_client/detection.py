"""Finding out which major version of opencode a server is, on first use."""

import attrs
import httpx

from opencode_api import APIError, AsyncClient, AuthenticationError, UnexpectedResponseError
from opencode_api._runtime import RetryPolicy, is_transient, transport_of

from .._adapter import Adapter
from .._errors import UnsupportedServerError
from .._session.gate import Gate
from .._session.server import Server, may_have_arrived
from .._sse.options import StreamOptions
from .._util.tasks import Locks
from .._v2.detect import version_of
from .._versions import INSTALL, VersionCheck


class VersionDetector:
    def __init__(self, api: AsyncClient, options: StreamOptions, retry: RetryPolicy) -> None:
        self.known: Server | None = None
        self._api, self._options, self._retry = api, options, retry
        self._first_answer: str | None = None
        self._asking = Locks()

    def choose(self, number: int) -> Server:
        return self._use(self._adapter(number))

    async def server(self) -> Server:
        if self.known:
            return self.known
        async with self._asking[None]:
            retry = attrs.evolve(self._retry, applies_to=may_have_arrived)
            return self.known or await retry.run(self._ask)

    async def health(self) -> str:
        """Finding out the version has asked already."""
        was_known, server = self.known, await self.server()
        return (not was_known and self._first_answer) or await server.adapter.health()

    def _adapter(self, number: int) -> Adapter:
        """Each takes a while to import, so a program loads it on first use."""
        if number == 1:
            from .._v1.adapter import V1Adapter

            return V1Adapter(self._api, self._options, self._retry)
        from .._v2.adapter import V2Adapter

        return V2Adapter(self._api, self._options)

    def _use(self, adapter: Adapter) -> Server:
        settings = transport_of(self._api).settings

        def put_gate(gate: Gate | None) -> None:
            settings.admit = gate or (lambda directory, path: directory)

        self.known = Server(
            adapter,
            self._retry,
            directory=settings.directory,
            is_loopback=settings.is_loopback,
            port=httpx.URL(self._api.base_url).port,
            masker=settings.masker,
            brief_timeout=self._options.heartbeat_timeout,
            put_gate=put_gate,
        )
        return self.known

    async def _ask(self) -> Server:
        first = self._adapter(1)
        try:
            self._first_answer = await first.health()
            return self._use(first)
        except (APIError, UnexpectedResponseError) as error:
            if not _is_an_answer(error):
                raise
            refusal = error
        try:
            self._first_answer = await version_of(transport_of(self._api))
        except (APIError, UnexpectedResponseError) as error:
            if not _is_an_answer(error):
                raise
            if isinstance(refusal, APIError):  # A gateway need not pass either route on.
                return self._use(first)
            raise UnsupportedServerError(
                f"{self._api.base_url} is neither opencode 1.x nor 2.x ({refusal}): check the"
                f" URL, or get a server with {INSTALL}"
            ) from None
        VersionCheck()(self._first_answer)
        return self.choose(2)


def _is_an_answer(error: APIError | UnexpectedResponseError) -> bool:
    """Says whether the server lacks the route, as opposed to failing for now."""
    if isinstance(error, AuthenticationError | UnsupportedServerError):
        return False
    return not (isinstance(error, APIError) and is_transient(error))
