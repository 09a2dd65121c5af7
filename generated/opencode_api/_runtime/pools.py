# Written by `make regen`. Do not edit: change spec/ or generator/.
"""The httpx client behind one of ours. Sockets belong to one process and one event loop."""

from __future__ import annotations

import asyncio
import contextlib
import os
import socket
import weakref
from collections.abc import AsyncGenerator
from typing import Any

import httpx

from .errors import closed_error
from .settings import Settings
from .throttle import MAX_SHORT_CALLS, Throttle

# The server drops idle connections after 5 s; a POST that met that moment could not be retried.
LIMITS = httpx.Limits(
    max_connections=None, max_keepalive_connections=MAX_SHORT_CALLS, keepalive_expiry=2
)
# Closing an httpx client misses a connection that is being made, so we see to that at these steps.
_CONNECTED = (".connect_tcp.complete", ".start_tls.complete")


class Pool:
    """A forked child gets connections of its own."""

    is_owned: bool
    is_closed: bool

    def __init__(self, settings: Settings, http: httpx.Client | None) -> None:
        _check_kind(http, httpx.Client)
        self.is_owned, self.is_closed = http is None, False
        self._settings, self._pid = settings, os.getpid()
        self._http = http or self._connect()

    def client(self) -> httpx.Client:
        if self.is_closed:
            raise closed_error()
        if self.is_owned and self._pid != os.getpid():
            self._http, self._pid = self._connect(), os.getpid()
        return self._http

    def close(self) -> None:
        self.is_closed = True
        if self.is_owned and self._pid == os.getpid():
            # Closing alone would not wake the threads that wait for a reply.
            for reference in self._sockets.keyrefs():
                if each := reference():
                    with contextlib.suppress(OSError):
                        each.shutdown(socket.SHUT_RDWR)
            self._http.close()

    def _connect(self) -> httpx.Client:
        sockets: weakref.WeakKeyDictionary[socket.socket, None] = weakref.WeakKeyDictionary()

        def note_socket(step: str, details: dict[str, Any]) -> None:
            if step.endswith(_CONNECTED):
                sockets[details["return_value"].get_extra_info("socket")] = None
                if self.is_closed:
                    details["return_value"].close()
                    raise closed_error()

        self._sockets = sockets
        return httpx.Client(
            **self._settings.httpx_arguments,
            limits=LIMITS,
            event_hooks={"request": [lambda request: request.extensions.update(trace=note_socket)]},
        )


class AsyncPool:
    """Serves one event loop at a time. Each gets connections of its own, which end with it."""

    is_owned: bool
    is_closed: bool
    throttle: Throttle

    def __init__(self, settings: Settings, http: httpx.AsyncClient | None) -> None:
        _check_kind(http, httpx.AsyncClient)
        self.is_owned, self.is_closed = http is None, False
        self._settings, self._http = settings, http
        self._loop: asyncio.AbstractEventLoop | None = None
        self._lifetime: AsyncGenerator[httpx.AsyncClient, None] | None = None

    def check_usable(self) -> None:
        if self.is_closed:
            raise closed_error()
        self.check_loop()

    def check_loop(self) -> None:
        if self._loop and self._loop.is_running() and self._loop is not asyncio.get_running_loop():
            raise RuntimeError(
                "this client is in use on another event loop: make one client for each thread"
                " and each process"
            )

    async def client(self) -> httpx.AsyncClient:
        self.check_usable()
        if self._loop is not asyncio.get_running_loop():
            self._loop, self.throttle = asyncio.get_running_loop(), Throttle()
            if self.is_owned:
                self._lifetime = _until_the_loop_ends(self._settings)
                self._http = await anext(self._lifetime)
        assert self._http
        return self._http

    async def aclose(self) -> None:
        self.check_loop()
        self.is_closed = True
        lifetime, self._lifetime = self._lifetime, None
        if lifetime and self._loop is asyncio.get_running_loop():
            await lifetime.aclose()


def _check_kind(http: object, kind: type) -> None:
    if http is None or isinstance(http, kind):
        return
    is_of_httpx2 = any(each.__module__.split(".")[0] == "httpx2" for each in type(http).__mro__)
    found = "a client of httpx2, which is another library" if is_of_httpx2 else type(http).__name__
    raise TypeError(f"http_client must be an httpx.{kind.__name__}, not {found}")


async def _until_the_loop_ends(settings: Settings) -> AsyncGenerator[httpx.AsyncClient, None]:
    """Yield an HTTP client, and close it when its event loop ends.

    A generator, since `asyncio.run` closes those while their sockets can still be closed.
    """

    async def close_if_late(step: str, details: dict[str, Any]) -> None:
        if step.endswith(_CONNECTED) and http.is_closed:
            await details["return_value"].aclose()
            raise closed_error()

    async def trace(request: httpx.Request) -> None:
        request.extensions.update(trace=close_if_late)

    http = httpx.AsyncClient(
        **settings.httpx_arguments, limits=LIMITS, event_hooks={"request": [trace]}
    )
    async with contextlib.aclosing(http):
        yield http
