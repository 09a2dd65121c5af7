"""The stream on which the host puts its questions to a client: the calls of hooks and functions.

All runs of a client share one. It is opened again after a drop, and the host then repeats the
questions that are still open. Their numbers only grow, so none is answered twice.
"""

import asyncio
import contextlib
import contextvars
import math
import time
from collections.abc import Awaitable, Callable
from typing import NoReturn, TypeAlias

import attrs

from opencode_api import APITimeoutError, OpencodeError
from opencode_api._runtime import WRITES, Call, RetryPolicy, is_transient

from .._errors import InvalidRequest
from .._host import protocol
from .._host.protocol import Answer, HookRequest, Opened, Ping, Question, Reply, Withdrawal
from .._sse.sources import read_frames
from .._util.log import log
from .._util.tasks import Tasks
from .link import HostLink

Answerer: TypeAlias = Callable[[HookRequest], Awaitable[object]]
"""It returns the request's result, or raises `InvalidRequest` to refuse."""

# Seconds for which a channel that no call needs stays open for the next.
LINGER = 30.0


class HeldCall:
    """While a client holds this, it tells the host that the call is alive."""

    def __init__(self, number: int, link: HostLink, retry: RetryPolicy) -> None:
        self.number, self._link = number, link
        self._for_ever = attrs.evolve(retry, max_time=math.inf)
        self._inbox: asyncio.Queue[Opened | Question | Withdrawal | OpencodeError] = asyncio.Queue()

    @property
    def header(self) -> dict[str, str]:
        return {protocol.CALL_HEADER: f"{self._link.client_id} {self.number}"}

    def deliver(self, notice: Opened | Question | Withdrawal | OpencodeError) -> None:
        self._inbox.put_nowait(notice)

    async def serve(self, answer: Answerer, *, is_patient: bool = False) -> NoReturn:
        """Answer each question in a task. Unless `is_patient`, raise if the channel stays shut."""
        tasks = Tasks(lambda error: log.error("the host got no answer", exc_info=error))
        answering: dict[int, asyncio.Task[None]] = {}
        try:
            while True:
                notice, withdrawn = await self._inbox.get(), set[int]()
                answering = {number: task for number, task in answering.items() if not task.done()}
                match notice:
                    case Question():
                        answering[notice.number] = tasks.start(self._answer(notice, answer))
                    case Withdrawal():
                        withdrawn = answering.keys() & {notice.question}
                    case Opened():
                        withdrawn = answering.keys() - notice.questions
                    case _ if not is_patient:
                        raise notice
                for number in withdrawn:
                    answering.pop(number).cancel()
        finally:
            await tasks.finish()

    async def _answer(self, question: Question, answer: Answerer) -> None:
        try:
            await self._send(question, Reply(result=await answer(question.request)))
            return
        except InvalidRequest as refusal:
            why = str(refusal)
        except Exception as error:
            log.exception("a question of the host's could not be answered")
            why = f"opencode-ext could not pass the answer on ({type(error).__name__})"
        await self._send(question, Reply(refusal=why))

    async def _send(self, question: Question, reply: Reply) -> None:
        await self._link.ask(Answer(question=question.number, reply=reply), self._for_ever)


class Channel:
    max_event_bytes = 2**28

    def __init__(self, link: HostLink, retry: RetryPolicy) -> None:
        self._link, self._retry = link, retry
        self._calls: dict[int, HeldCall] = {}
        self._latest_call = self._latest_question = 0
        self._host_id, self._needed_at, self._heard_at = "", 0.0, 0.0
        self._task: asyncio.Task[None] | None = None

    @property
    def is_silent(self) -> bool:
        """Whether the host has said nothing for so long that it must be gone, frozen or cut off."""
        return bool(self._calls) and time.monotonic() - self._heard_at > protocol.SILENCE

    def hold(self) -> HeldCall:
        """Return a new call, and keep the channel open until it is released."""
        self._latest_call += 1
        call = self._calls[self._latest_call] = HeldCall(self._latest_call, self._link, self._retry)
        self._start()
        return call

    def release(self, call: HeldCall) -> None:
        self._calls.pop(call.number, None)
        self._needed_at = time.monotonic()

    async def until_open(self) -> None:
        """Wait until the host's questions reach us, or raise the reason why they do not."""
        while not self._is_open:
            if error := await asyncio.shield(self._attempt):
                raise error

    async def aclose(self) -> None:
        if self._task and self._task.get_loop() is asyncio.get_running_loop():
            self._task.cancel()
            await asyncio.wait([self._task])

    # What the stream feeds

    def on_bytes(self) -> None:
        self._heard_at = time.monotonic()
        if not self._watchdog.expired():
            self._watchdog.reschedule(asyncio.get_running_loop().time() + protocol.SILENCE)

    def on_frame(self, data: str) -> None:
        match notice := protocol.decode(data, protocol.Notice):
            case Ping():
                return self._on_ping()
            case Question():
                is_new, call = notice.number > self._latest_question, self._calls.get(notice.call)
                self._latest_question = max(self._latest_question, notice.number)
                return call.deliver(notice) if call and is_new else None
            case Opened():
                if notice.host_id != self._host_id:
                    self._host_id, self._latest_question = notice.host_id, 0
                self._is_open = True
                self._settle(None)
        return self._tell_all(notice)

    def on_too_large(self, start: bytes) -> None:
        raise ValueError("a question is too large")

    def _start(self) -> None:
        loop = asyncio.get_running_loop()
        if not self._task or self._task.done() or self._task.get_loop() is not loop:
            self._is_open, self._heard_at = False, time.monotonic()
            self._attempt: asyncio.Future[OpencodeError | None] = loop.create_future()
            self._task = loop.create_task(
                self._keep_open(), name="opencode-ext-channel", context=contextvars.Context()
            )

    async def _keep_open(self) -> None:
        attempts = self._retry.begin()
        self._beats = Tasks(lambda error: log.debug("a heartbeat was lost: %s", error))
        try:
            while self._calls:
                error = await self._listen()
                if self._is_open:
                    self._is_open, attempts = False, self._retry.begin()
                if not attempts.may_follow(error):
                    self._tell_all(error)
                    self._settle(error)
                if self._calls:
                    await asyncio.sleep(attempts.next_delay() if is_transient(error) else 1)
        finally:
            self._task, self._is_open = None, False
            await self._beats.finish()

    async def _listen(self) -> OpencodeError:
        """Read one connection, and return what has ended it."""
        call = Call("GET", protocol.CHANNEL, query=self._link.query, timeout=math.inf)
        try:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(protocol.SILENCE) as self._watchdog:
                    await read_frames(self._link.transport, call, self)
        except OpencodeError as error:
            return error
        except (ValueError, RuntimeError) as error:
            return OpencodeError(f"{call} cannot be read: {error}")
        return APITimeoutError(f"{call} is silent: a gateway must pass its stream on unbuffered")

    def _on_ping(self) -> None:
        if self._calls:
            beat = protocol.Heartbeat(calls=[*self._calls], latest_call=self._latest_call)
            self._beats.start(self._link.ask(beat, WRITES))
        elif time.monotonic() - self._needed_at >= LINGER and not self._watchdog.expired():
            self._watchdog.reschedule(0)

    def _tell_all(self, notice: Opened | Withdrawal | OpencodeError) -> None:
        for call in self._calls.values():
            call.deliver(notice)

    def _settle(self, error: OpencodeError | None) -> None:
        self._attempt.set_result(error)
        self._attempt = asyncio.get_running_loop().create_future()
