"""Finding out, on first use, which major version a server is and whether it is a managed one."""

import copy

import attrs

from opencode_api import APIError, AsyncClient, AuthenticationError, UnexpectedResponseError
from opencode_api._runtime import AsyncTransport, Call, RetryPolicy, is_transient, transport_of

from .._adapter import OWN_DIRECTORY, Adapter
from .._errors import InvalidRequest, UnsupportedServerError
from .._host import protocol
from .._session.server import Server, may_have_arrived
from .._sse.stream_options import StreamOptions
from .._util.tasks import Locks
from .._v2.detect import version_of
from .._versions import INSTALL, VersionCheck


class VersionDetector:
    def __init__(self, api: AsyncClient, options: StreamOptions, retry: RetryPolicy) -> None:
        self.known: Server | None = None
        self._api, self._options, self._retry = api, options, retry
        self._reconnecting = attrs.evolve(retry, applies_to=may_have_arrived)
        self._found: Adapter | None = None
        self._first_answer: str | None = None
        self._asking = Locks()

    def note_launched(self, major: int) -> None:
        self._found = self._adapter(major)
        self._use(self._found, is_managed=True)

    async def server(self) -> Server:
        if self.known:
            return self.known
        adapter = await self._found_adapter()
        async with self._asking["host"]:
            return self.known or self._use(
                adapter, is_managed=await self._reconnecting.run(lambda: self._is_managed(adapter))
            )

    async def health(self) -> str:
        """Return the server's version. Finding out its major version has asked already."""
        was_found, adapter = self._found, await self._found_adapter()
        return (not was_found and self._first_answer) or await adapter.health()

    async def _found_adapter(self) -> Adapter:
        async with self._asking["version"]:
            self._found = self._found or await self._reconnecting.run(self._ask)
            return self._found

    def _adapter(self, number: int) -> Adapter:
        """Import and build the adapter of one major version. Each takes a while to import."""
        if number == 1:
            from .._v1.adapter import V1Adapter

            return V1Adapter(self._api, self._options, self._retry)
        from .._v2.adapter import V2Adapter

        return V2Adapter(self._api, self._options)

    def _use(self, adapter: Adapter, *, is_managed: bool) -> Server:
        transport = transport_of(self._api)
        self.known = Server(
            adapter,
            self._retry,
            transport.settings,
            to_the_host=_without_restarts(transport) if is_managed else None,
            brief_timeout=self._options.heartbeat_timeout,
        )
        return self.known

    async def _is_managed(self, adapter: Adapter) -> bool:
        """Say whether the server has a host. Raise `InvalidRequest` if we cannot talk to that."""
        call = Call("GET", protocol.HELLO, bytes)
        try:
            hello = protocol.decode(await transport_of(self._api).send(call), protocol.Hello)
        except (APIError, UnexpectedResponseError, ValueError) as error:
            # Without its web pages, 1.x fails on a route that it does not know.
            if isinstance(error, APIError) and (error.status == 401 or may_have_arrived(error)):
                raise
            await self._check_has_no_plugin(adapter)
            return False
        if hello.protocol != protocol.VERSION:
            raise InvalidRequest(
                f"the server's host is opencode-ext {hello.release} and speaks protocol"
                f" {hello.protocol}, while this client speaks {protocol.VERSION}: use the same"
                " release for both"
            )
        return True

    async def _check_has_no_plugin(self, adapter: Adapter) -> None:
        try:
            options = await adapter.plugin_options(OWN_DIRECTORY)
        except APIError as error:  # A gateway need not pass that route on.
            if may_have_arrived(error):
                raise
            return
        if options:
            raise InvalidRequest(
                f"this server is a managed one, but its host does not answer at {protocol.PREFIX}."
                " Have any gateway pass that on, and use the same release of opencode-ext for both:"
                " 0.2.0 speaks another protocol"
            )

    async def _ask(self) -> Adapter:
        first = self._adapter(1)
        try:
            self._first_answer = await first.health()
            return first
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
                return first
            raise UnsupportedServerError(
                f"{self._api.base_url} is neither opencode 1.x nor 2.x ({refusal}): check the"
                f" URL, or get a server with {INSTALL}"
            ) from None
        VersionCheck()(self._first_answer)
        return self._adapter(2)


def _without_restarts(transport: AsyncTransport) -> AsyncTransport:
    """Return a transport for the host, which is there even while its server is dead."""
    twin = transport.twin()
    twin.settings = copy.copy(transport.settings)
    twin.settings.exit_report = lambda: None
    return twin


def _is_an_answer(error: APIError | UnexpectedResponseError) -> bool:
    """Say whether the server lacks the route, as opposed to failing for now."""
    if isinstance(error, AuthenticationError | UnsupportedServerError):
        return False
    return not (isinstance(error, APIError) and is_transient(error))
