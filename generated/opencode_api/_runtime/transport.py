# Written by `make regen`. Do not edit: change spec/ or generator/.
"""Sending calls through httpx."""

from __future__ import annotations

import contextlib
import copy
import time
from collections.abc import Awaitable, Callable, Iterator
from typing import Any, Generic, ParamSpec, Self, TypeVar, cast

import httpx

from . import cancel, retry
from .call import Call, RawResponse, connection_error
from .errors import APITimeoutError, OpencodeError, closed_error
from .pools import AsyncPool, Pool
from .settings import Settings

P = ParamSpec("P")
T = TypeVar("T")


class _Transport:
    pool: Pool | AsyncPool

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.parses = True

    def raw(self) -> Self:
        """A twin whose `send` returns the `RawResponse`."""
        twin = copy.copy(self)
        twin.parses = False
        return twin

    def websocket_url(self, call: Call) -> str:
        return "ws" + call.url(self.settings).removeprefix("http")

    @contextlib.contextmanager
    def translating_errors(self, call: Call) -> Iterator[None]:
        try:
            yield
        except (httpx.RequestError, RuntimeError) as error:
            if self.pool.is_closed:
                raise closed_error() from None
            if isinstance(error, RuntimeError):
                raise
            if isinstance(error, httpx.TimeoutException):
                raise APITimeoutError(
                    f"{call} timed out at {self.settings.base_url} ({type(error).__name__})"
                ) from error
            raise connection_error(str(call), self.settings, error) from error

    def _result(self, call: Call, response: httpx.Response) -> Any:
        accepted = call.accept(response, self.settings)
        return accepted.parse() if self.parses else accepted


class Transport(_Transport):
    pool: Pool

    def __init__(self, settings: Settings, http: httpx.Client | None) -> None:
        super().__init__(settings)
        self.pool = Pool(settings, http)

    def send(self, call: Call) -> Any:
        attempts = _policy_for(call).begin()
        while True:
            http = self.pool.client()
            if self.settings.exit_report():
                self.settings.revive()
            try:
                with self.translating_errors(call):
                    return self._result(call, http.send(call.request(self.settings, http)))
            except OpencodeError as error:
                if not attempts.may_follow(error):
                    raise
            time.sleep(attempts.next_delay())


class AsyncTransport(_Transport):
    pool: AsyncPool

    def __init__(self, settings: Settings, http: httpx.AsyncClient | None) -> None:
        super().__init__(settings)
        self.pool = AsyncPool(settings, http)

    async def send(self, call: Call) -> Any:
        async def attempt() -> Any:
            http = await self.pool.client()
            await self.revive()
            request = call.request(self.settings, http)
            async with contextlib.nullcontext() if call.blocks else self.pool.throttle.place():
                with self.translating_errors(call):
                    return self._result(call, await cancel.send(http, request))

        return await _policy_for(call).run(attempt)

    async def revive(self) -> None:
        if self.settings.revive_async and self.settings.exit_report():
            await self.settings.revive_async()


def _policy_for(call: Call) -> retry.RetryPolicy:
    return retry.READS if call.method == "GET" else retry.WRITES


AnyTransport = TypeVar("AnyTransport", Transport, AsyncTransport)


class Resource(Generic[AnyTransport]):
    """The base of the clients and of their groups of operations."""

    def __init__(self, transport: AnyTransport) -> None:
        self._transport: AnyTransport = transport


def transport_of(resource: Resource[AnyTransport]) -> AnyTransport:
    """A function, since every attribute of a client is a name that the spec may want."""
    return resource._transport


def sharing(kind: type[T], other: Resource[Any]) -> T:
    """A client of the other line of opencode, on the same connections."""
    client = object.__new__(kind)
    assert isinstance(client, Resource)
    Resource.__init__(client, transport_of(other))
    return client


def raw_twin(resource: T) -> T:
    """The same operations, each returning its `RawResponse`."""
    assert isinstance(resource, Resource)
    twin = object.__new__(type(resource))
    Resource.__init__(twin, transport_of(resource).raw())
    return twin


def raw(method: Callable[P, T]) -> Callable[P, RawResponse[T]]:
    """Give its true type to a method of a `raw_twin`."""
    return cast("Callable[P, RawResponse[T]]", method)


def async_raw(method: Callable[P, Awaitable[T]]) -> Callable[P, Awaitable[RawResponse[T]]]:
    return cast("Callable[P, Awaitable[RawResponse[T]]]", method)
