"""Keeps one event endpoint connected for as long as anyone listens."""

import asyncio
import contextlib
from collections.abc import Callable
from typing import Generic

from opencode_api import APIConnectionError, APITimeoutError, OpencodeError, UnexpectedResponseError
from opencode_api._runtime import AsyncTransport, Call, RetryPolicy, ServerExitedError, is_transient

from .._util.log import log
from .._util.restarts import may_restart
from .router import Event, Listener, Router
from .sources import Refused, read_frames
from .stream_options import StreamOptions

# A connection that lived less than this does not reset the backoff.
STABLE = 2.0
# A timer that fires so much later than it was due shows that our own process was paused.
LATE = 1.0


class Connection(Generic[Event]):
    def __init__(
        self, transport: AsyncTransport, call: Call, router: Router[Event], options: StreamOptions
    ) -> None:
        self.max_event_bytes = options.max_event_bytes
        self._transport, self._call, self._router, self._options = transport, call, router, options
        self._url = call.url(transport.settings)
        self._loop = asyncio.get_running_loop()
        self._connected_at: float | None = None
        self._ever_connected = False
        self._heard_at = 0.0
        self._error: OpencodeError = APITimeoutError(f"{call} sent no server.connected")
        self._changed = asyncio.Event()
        self._wanted = asyncio.Event()
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self.closed = False
        self.task = self._loop.create_task(self._keep_connected(), name="opencode-ext-stream")

    @property
    def is_connected(self) -> bool:
        return self._connected_at is not None

    @property
    def is_usable(self) -> bool:
        return not (self.closed or self.task.done()) and self._loop is asyncio.get_running_loop()

    def add(self, listener: Listener[Event], session_id: str | None) -> None:
        self._cancel_timer("release")
        self._router.add(listener, session_id)

    def remove(self, listener: Listener[Event]) -> None:
        self._router.remove(listener)
        if not self._router and not self.closed:
            linger = 0 if self._connected_at is None else self._options.release_after
            self._set_timer("release", linger, self.close)

    def close(self, error: OpencodeError | None = None) -> None:
        if self.closed:
            return
        log.info("closing %s", self._url)
        self.closed = True
        self._error = error or APIConnectionError("the client is closed")
        self.task.cancel()
        for name in list(self._timers):
            self._cancel_timer(name)
        self._changed.set()
        self._router.tell(lambda listener: listener.on_outage(self._error, final=True))

    async def ready(self, *, patient: bool) -> None:
        """Wait for `server.connected`. Unless `patient`, a first refusal is final."""
        self._wanted.set()
        give_up_at = self._loop.time() + self._options.reconnect_timeout
        try:
            async with asyncio.timeout_at(give_up_at):
                while self._connected_at is None and not self.closed:
                    if (
                        not patient
                        and not self._ever_connected
                        and isinstance(self._error, Refused)
                    ):
                        raise APIConnectionError(*self._error.args)
                    self._changed.clear()
                    await self._changed.wait()
        except TimeoutError:
            if self._loop.time() - give_up_at < LATE:
                raise self._given_up() from None
            await self.ready(patient=patient)
        if self.closed:
            raise self._error

    # What the source feeds

    def on_bytes(self) -> None:
        self._heard_at = self._loop.time()

    def on_frame(self, data: str) -> None:
        connected = self._router.route(data)
        if connected is None or self._connected_at is not None:
            return
        log.info("connected to %s", self._url)
        self._connected_at = self._loop.time()
        self._cancel_timer("outage")
        self._changed.set()
        if self._ever_connected:
            self._router.tell(lambda listener: listener.on_reconnect(connected))
        self._ever_connected = True

    def on_too_large(self, start: bytes) -> None:
        self._router.skip(start, self.max_event_bytes)

    # Reconnecting

    async def _keep_connected(self) -> None:
        may_restart.set(lambda: True)  # This task may have been begun by a run.
        options = self._options
        attempts = RetryPolicy(
            min_delay=options.backoff_min,
            max_delay=options.backoff_max,
            max_attempts=options.max_attempts,
            applies_to=self._may_pass,
        ).begin()
        while True:
            self._error = await self._attempt()
            since, self._connected_at = self._connected_at, None
            log.warning("lost %s: %s", self._url, self._error)
            self._changed.set()
            if isinstance(self._error, ServerExitedError):  # Runs end, and watchers wait on.
                self._router.tell(lambda listener: listener.on_outage(self._error, final=False))
            if since is None:
                goes_on = attempts.may_follow(self._error)
            else:
                goes_on = self._may_pass(self._error)
                attempts.succeeded(lasted=self._loop.time() - since >= STABLE)
                self._set_timer("outage", options.reconnect_timeout, self._report_outage)
            if not goes_on or not self._router:
                self.close(self._error)
                return
            self._wanted.clear()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(attempts.next_delay()):
                    await self._wanted.wait()  # A newcomer need not sit out a long backoff.

    async def _attempt(self) -> OpencodeError:
        """Read until the connection fails, and return why it did."""
        try:
            if report := self._transport.settings.exit_report():
                if not isinstance(self._error, ServerExitedError) and self._ever_connected:
                    return ServerExitedError(report)
                if self._router:
                    await self._transport.revive()
        except OpencodeError as error:
            return error
        limit = self._options.heartbeat_timeout
        self.on_bytes()

        def watchdog() -> None:
            # One timer for many chunks: moving a deadline for each would cost more than decoding.
            if (left := self._heard_at + limit - self._loop.time()) > 0:
                self._set_timer("heartbeat", left, watchdog)
            else:
                silence.reschedule(0)

        try:
            async with asyncio.timeout(None) as silence:
                watchdog()
                await read_frames(self._transport, self._call, self)
        except OpencodeError as error:
            return error
        except TimeoutError:
            return APITimeoutError(f"{self._call} was silent for heartbeat_timeout={limit:g} s")
        except Exception as error:  # A caller's own transport may raise anything.
            return APIConnectionError(f"{self._call} failed: {type(error).__name__}: {error}")
        finally:
            self._cancel_timer("heartbeat")

    def _may_pass(self, error: OpencodeError) -> bool:
        # Only once the URL has proved right is a web page a gateway's passing excuse.
        is_wrong_url = isinstance(error, UnexpectedResponseError) and not self._ever_connected
        return isinstance(error, ServerExitedError) or (is_transient(error) and not is_wrong_url)

    def _report_outage(self) -> None:
        if self._loop.time() - self._timers["outage"].when() >= LATE:
            self._set_timer("outage", self._options.reconnect_timeout, self._report_outage)
            return
        self._router.tell(lambda listener: listener.on_outage(self._given_up(), final=False))

    def _given_up(self) -> OpencodeError:
        limit = self._options.reconnect_timeout
        return APIConnectionError(
            f"no event stream within reconnect_timeout={limit:g} s: {self._error}"
        )

    def _set_timer(self, name: str, delay: float, callback: Callable[[], None]) -> None:
        self._cancel_timer(name)
        self._timers[name] = self._loop.call_later(delay, callback)

    def _cancel_timer(self, name: str) -> None:
        if timer := self._timers.pop(name, None):
            timer.cancel()
