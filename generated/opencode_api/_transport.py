# Written by `make regen`. Do not edit: change spec/ or generator/.
"""Sending calls through httpx."""

from __future__ import annotations

import asyncio
import contextlib
import copy
import time
from collections.abc import Awaitable, Callable
from typing import Any, ParamSpec, Self, TypeVar, cast

import httpx

from . import _cancel
from ._call import Call, RawResponse
from ._errors import OpencodeError
from ._settings import Settings

P = ParamSpec("P")
T = TypeVar("T")

# httpx's pool does work quadratic in its requests and connections, so short calls queue outside.
MAX_SHORT_CALLS = 8
# The server drops idle connections after 5 s; a POST that met that moment could not be retried.
LIMITS = httpx.Limits(
    max_connections=None, max_keepalive_connections=MAX_SHORT_CALLS, keepalive_expiry=2
)


class _Transport:
    def __init__(self, settings: Settings, *, owns_http: bool) -> None:
        self.settings = settings
        self.owns_http = owns_http
        self._parses = True

    def raw(self) -> Self:
        """A twin whose `send` returns the `RawResponse`."""
        twin = copy.copy(self)
        twin._parses = False
        return twin

    def websocket_url(self, call: Call) -> str:
        return "ws" + call.url(self.settings).removeprefix("http")

    def _result(self, response: RawResponse[Any]) -> Any:
        return response.parse() if self._parses else response


class Transport(_Transport):
    def __init__(self, settings: Settings, http: httpx.Client | None) -> None:
        if not isinstance(http, httpx.Client | None):
            raise TypeError("http_client must be an httpx.Client")
        super().__init__(settings, owns_http=http is None)
        self.http = http or httpx.Client(trust_env=not settings.is_loopback, limits=LIMITS)

    def send(self, call: Call) -> Any:
        request = call.request(self.settings, self.http)
        attempt = 0
        while True:
            try:
                with call.translating_errors(self.settings):
                    return self._result(call.accept(self.http.send(request)))
            except OpencodeError as error:
                time.sleep(call.retry_delay(error, attempt))
            attempt += 1

    def close(self) -> None:
        if self.owns_http:
            self.http.close()


class AsyncTransport(_Transport):
    def __init__(self, settings: Settings, http: httpx.AsyncClient | None) -> None:
        if not isinstance(http, httpx.AsyncClient | None):
            raise TypeError("http_client must be an httpx.AsyncClient")
        super().__init__(settings, owns_http=http is None)
        self.http = http or httpx.AsyncClient(trust_env=not settings.is_loopback, limits=LIMITS)
        self._short_calls = asyncio.Semaphore(MAX_SHORT_CALLS)

    async def send(self, call: Call) -> Any:
        request = call.request(self.settings, self.http)
        attempt = 0
        while True:
            try:
                async with contextlib.nullcontext() if call.blocks else self._short_calls:
                    with call.translating_errors(self.settings):
                        return self._result(call.accept(await _cancel.send(self.http, request)))
            except OpencodeError as error:
                await asyncio.sleep(call.retry_delay(error, attempt))
            attempt += 1

    async def aclose(self) -> None:
        if self.owns_http:
            await self.http.aclose()


def raw(method: Callable[P, T]) -> Callable[P, RawResponse[T]]:
    """Give its true type to a method of a resource that was built on a raw transport."""
    return cast("Callable[P, RawResponse[T]]", method)


def async_raw(method: Callable[P, Awaitable[T]]) -> Callable[P, Awaitable[RawResponse[T]]]:
    return cast("Callable[P, Awaitable[RawResponse[T]]]", method)
