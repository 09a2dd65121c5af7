"""The host's event loop, which has a thread of its own, and the socket on which it listens."""

import asyncio
import concurrent.futures
import contextlib
import ipaddress
import logging
import socket
import threading
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager

from aiohttp import web

from ..._errors import LaunchError
from ..._util.threads import DaemonExecutor
from ..upstream import MAX_HEADER

Handler = Callable[[web.BaseRequest], Awaitable[web.StreamResponse]]

# asyncio takes so many turns of its loop to hand over a connection that it has accepted.
ACCEPT_STEPS = 3
# aiohttp would log a malformed request, with any password in it.
_silent = logging.Logger("aiohttp.server", logging.CRITICAL + 1)


class Listener:
    def __init__(self, address: str, port: int | None) -> None:
        try:
            family = socket.AF_INET6 if ":" in address else socket.AF_INET
            self._socket = socket.create_server((address, port or 0), family=family, backlog=1024)
        except (OSError, UnicodeError) as error:
            where = f"{address}:{port}" if port else address
            raise LaunchError(f"the server cannot listen on {where}: {error}") from None
        bound, port = self._socket.getsockname()[:2]
        self.url = _url(address, port)
        if ipaddress.ip_address(bound).is_unspecified:
            bound = "::1" if ":" in bound else "127.0.0.1"
        self.local_host, self.local_url = bound, _url(bound, port)
        """The plugin, which is on this machine, calls this."""
        self._thread: threading.Thread | None = None
        self._started: concurrent.futures.Future[asyncio.Task[None]] = concurrent.futures.Future()

    def start(self, application: AbstractAsyncContextManager[Handler]) -> None:
        """Serve with the handler that `application` gives. It is entered on the new loop."""
        self._thread = threading.Thread(
            target=asyncio.run,
            args=[self._serve(application)],
            name="opencode-ext-host",
            daemon=True,
        )
        self._thread.start()
        self._started.result()

    def call(self, function: Callable[[], object]) -> None:
        """Call a function on the loop, ahead of any request that comes later."""
        with contextlib.suppress(RuntimeError):  # It is closed.
            self._started.result().get_loop().call_soon_threadsafe(function)

    def close(self) -> None:
        thread, self._thread = self._thread, None
        if thread and not self._started.exception():
            self.call(self._started.result().cancel)
            if thread is not threading.current_thread():
                thread.join(5)
        else:
            self._socket.close()

    async def _serve(self, application: AbstractAsyncContextManager[Handler]) -> None:
        asyncio.get_running_loop().set_default_executor(DaemonExecutor("host-worker"))
        async with contextlib.AsyncExitStack() as stack:
            try:
                server = web.Server(
                    await stack.enter_async_context(application),
                    handler_cancellation=True,
                    logger=_silent,
                    access_log=None,
                    max_line_size=MAX_HEADER,
                    max_field_size=MAX_HEADER,
                )
                await (runner := web.ServerRunner(server, shutdown_timeout=0.001)).setup()
                stack.push_async_callback(runner.cleanup)
                stack.push_async_callback(self._stop_accepting)
                await web.SockSite(runner, self._socket, backlog=1024).start()
            except Exception as error:
                return self._started.set_exception(error)
            task = asyncio.current_task()
            assert task
            self._started.set_result(task)
            with contextlib.suppress(asyncio.CancelledError):
                await asyncio.Future()
        return None

    async def _stop_accepting(self) -> None:
        """Let accepted connections reach the server, since asyncio leaks them if that closes."""
        with contextlib.suppress(NotImplementedError):  # Windows accepts in another way.
            asyncio.get_running_loop().remove_reader(self._socket)
        for _ in range(ACCEPT_STEPS):
            await asyncio.sleep(0)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
