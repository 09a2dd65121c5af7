# Written by `make regen`. Do not edit: change spec/ or generator/.
"""Sending calls through httpx."""

from __future__ import annotations

import contextlib
import copy
import time
from collections.abc import Iterable, Iterator
from typing import Any, Self

import attrs
import httpx

from . import cancel, retry
from .call import Call, connection_error
from .errors import (
    APITimeoutError,
    OpencodeError,
    closed_error,
    may_lack_the_route,
    say_that_the_route_is_lacking,
)
from .options import Options
from .pools import AsyncPool, Pool
from .reply import RawResponse, check_reply
from .settings import Settings

# Each major version tells its release at a route that the other lacks.
_VERSION_CALLS = {
    path: Call("GET", path, returns=dict[str, Any], max_retries=0)
    for path in ("/api/info", "/global/health")
}


class _Transport:
    pool: Pool | AsyncPool

    def __init__(self, settings: Settings) -> None:
        self.settings: Settings = settings
        self.options: Options | None = None
        self._parses = True
        self._origin: Self | None = None

    @property
    def owns_pool(self) -> bool:
        return self._origin is None

    def twin(self, *, options: Options | None = None, parses: bool = True) -> Self:
        """Copy the transport, on the same connections.

        Unless the copy `parses`, its `send` returns a `RawResponse`.
        """
        twin = copy.copy(self)
        twin.options, twin._parses = options or self.options, parses
        twin._origin = self._origin or self  # A launched server lives as long as that does.
        return twin

    def completed(self, call: Call) -> Call:
        return self.options.applied_to(call) if self.options else call

    def websocket_url(self, call: Call) -> str:
        return "ws" + self.completed(call).url(self.settings).removeprefix("http")

    def send(self, call: Call) -> Any:
        raise NotImplementedError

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
            raise connection_error(call, self.settings, error) from error

    def _result(self, call: Call, response: httpx.Response) -> Any:
        check_reply(call, response, self.settings)
        accepted = RawResponse[Any](call, response, (self if self._parses else self.twin()).send)
        return accepted.parse() if self._parses else accepted


class Transport(_Transport):
    pool: Pool

    def __init__(self, settings: Settings, http: httpx.Client | None) -> None:
        super().__init__(settings)
        self.pool = Pool(settings, http)

    def send(self, call: Call) -> Any:
        try:
            return self._send(self.completed(call))
        except OpencodeError as error:
            for asking in _version_calls(call, error):
                with contextlib.suppress(OpencodeError, KeyError):
                    version = self.twin().send(asking)["version"]
                    say_that_the_route_is_lacking(error, str(call), str(version))
                    break
            raise

    def _send(self, call: Call) -> Any:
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
        call = self.completed(call)
        try:
            return await _policy_for(call).run(lambda: self._attempt(call))
        except OpencodeError as error:
            for asking in _version_calls(call, error):
                with contextlib.suppress(OpencodeError, KeyError):
                    version = (await self.twin().send(asking))["version"]
                    say_that_the_route_is_lacking(error, str(call), str(version))
                    break
            raise

    async def revive(self) -> None:
        if self.settings.revive_async and self.settings.exit_report():
            await self.settings.revive_async()

    async def _attempt(self, call: Call) -> Any:
        http = await self.pool.client()
        await self.revive()
        request = call.request(self.settings, http)
        async with contextlib.nullcontext() if call.blocks else self.pool.throttle.place():
            with self.translating_errors(call):
                return self._result(call, await cancel.send(http, request))


def _policy_for(call: Call) -> retry.RetryPolicy:
    if call.method not in ("GET", "HEAD") or call.consumes:
        return retry.WRITES
    if call.max_retries is None:
        return retry.READS
    return attrs.evolve(retry.READS, max_attempts=call.max_retries + 1)


def _version_calls(failed: Call, error: OpencodeError) -> Iterable[Call]:
    is_needed = may_lack_the_route(error) and failed.path not in _VERSION_CALLS
    return _VERSION_CALLS.values() if is_needed else ()
