"""Who answers a run's asks: a handler, the caller who iterates, or nobody. We never approve."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Iterator, Sequence
from typing import Any, Literal

from opencode_api import NotFoundError, models
from opencode_api._encode import encode

from .._events import AskEvent
from .._log import log
from .._options import Answers, AttachOptions, PermissionReply, Reject
from .._results import Ask
from .._threads import call_handler
from .._turn.inputs import Answered
from .shared import Shared
from .tasks import Tasks

NOBODY = Reject(
    "Nobody is there to approve this, so it was rejected. Carry on without it if you can."
)
FAILED = Reject("The permission handler failed, so this was rejected.")

Answer = PermissionReply | Answers | None


class Answerer:
    def __init__(
        self,
        shared: Shared,
        directory: str,
        options: AttachOptions,
        *,
        handlers: Tasks,
        requests: Tasks,
        report: Callable[[Answered], None],
    ) -> None:
        self._shared, self._directory, self._options = shared, directory, options
        self._handlers, self._requests, self._report = handlers, requests, report
        self._handling: dict[str, asyncio.Task[object]] = {}
        self._waiting: dict[str, Ask] = {}
        self._unattended = 0

    def asked(self, event: AskEvent) -> None:
        ask = event.request
        handler = (
            self._options.get("on_permission")
            if event.kind == "permission_asked"
            else self._options.get("on_question")
        )
        if handler:
            self._handling[ask.id] = self._handlers.start(self._handle(handler, event))
        else:
            self._waiting[ask.id] = ask
            self._reject_if_unattended()

    def withdraw(self, request_id: str) -> None:
        self._waiting.pop(request_id, None)
        if task := self._handling.pop(request_id, None):
            task.cancel()

    @contextlib.contextmanager
    def unattended(self) -> Iterator[None]:
        """While the caller only waits for the result, asks without a handler are rejected."""
        self._unattended += 1
        try:
            self._reject_if_unattended()
            yield
        finally:
            self._unattended -= 1

    async def answer(self, ask: Ask, answer: Answer) -> None:
        await self._sender(ask, answer)()

    def reject(self, ask: Ask, why: Reject | Literal["reject"] = "reject") -> None:
        is_permission = isinstance(ask, models.PermissionRequest)
        self._requests.start(self.answer(ask, why if is_permission else None))

    def _reject_if_unattended(self) -> None:
        while self._unattended and self._waiting:
            ask = self._waiting.pop(next(iter(self._waiting)))
            log.warning(
                "rejecting %s in session %s: there is no handler for it", ask.id, ask.session_id
            )
            self.reject(ask, NOBODY)

    async def _handle(self, handler: Callable[..., Any], event: AskEvent) -> None:
        try:
            send = self._sender(event.request, await call_handler(handler, event))
        except Exception:
            log.exception("rejecting %s: its handler failed", event.request.id)
            self.reject(event.request, FAILED)
        else:
            # Apart from this task, which the reply's own event would cancel midway.
            self._requests.start(send())
        finally:
            self._handling.pop(event.request.id, None)

    def _sender(self, ask: Ask, answer: Answer) -> Callable[[], Any]:
        """Check an answer at once, and return what sends it."""
        api = self._shared.api
        call: Callable[..., Awaitable[bool]]
        fields: dict[str, Any]
        if isinstance(ask, models.PermissionRequest):
            reply, message = (
                ("reject", answer.message) if isinstance(answer, Reject) else (answer, None)
            )
            encode(reply, Literal["once", "always", "reject"], "a permission reply")
            call, fields, rejected = (
                api.permission.reply,
                {"reply": reply, "message": message},
                reply == "reject",
            )
        elif answer is None:
            call, fields, rejected = api.question.reject, {}, True
        else:
            answers = encode(answer, Sequence[Sequence[str]], "answers")
            if len(answers) != len(ask.questions):
                raise ValueError(
                    f"answers must hold one list of labels for each"
                    f" of the {len(ask.questions)} questions"
                )
            call, fields, rejected = api.question.reply, {"answers": answers}, False

        async def send() -> None:
            self._waiting.pop(ask.id, None)
            timeout = self._shared.options.heartbeat_timeout
            try:
                # Safe to repeat: an ask takes one reply, and then is not found.
                await self._shared.persistently(
                    lambda: call(ask.id, **fields, directory=self._directory, timeout=timeout)
                )
            except NotFoundError:
                log.info("%s had already been answered", ask.id)
            else:
                self._report(Answered(request_id=ask.id, rejected=rejected))

        return send
