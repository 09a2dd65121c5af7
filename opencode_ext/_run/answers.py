"""Who answers a run's asks: a handler, the caller who iterates, or nobody. We never approve."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Iterator, Sequence
from typing import Any, Literal

from opencode_api import models
from opencode_api._runtime import encode, urgently

from .._adapter import Answer
from .._events import AskEvent
from .._prompt.options import NOBODY, Reject
from .._prompt.request import Handlers
from .._results import AskRequest
from .._turn.asks import Ask, AskState
from .._turn.fold import Fold
from .._turn.lifecycle import Phase
from .._turn.signals import Answered
from .._util.log import log
from .._util.tasks import Tasks
from .._util.threads import call_handler
from .coordinator import Coordinator

FAILED = Reject("The permission handler failed, so this was rejected.")


def handler_for(event: AskEvent, handlers: Handlers) -> Callable[..., Any] | None:
    return handlers.on_permission if event.kind == "permission_asked" else handlers.on_question


class Answerer:
    def __init__(
        self,
        fold: Fold[Any],
        handlers: Handlers,
        *,
        is_onlooker: bool,
        coordinator: Coordinator,
        send: Callable[[AskRequest, Answer], Awaitable[bool]],
        report: Callable[[Answered], None],
        deciding: Tasks,
        requests: Tasks,
    ) -> None:
        self.is_onlooker = is_onlooker
        self._fold, self._asks, self._handlers, self._coordinator = (
            fold,
            fold.asks,
            handlers,
            coordinator,
        )
        self._send, self._report = send, report
        self._deciding, self._requests = deciding, requests
        self.unanswered: list[models.PermissionRequest] = []
        """These were rejected since nobody was there."""
        self._unattended = 0
        self._handlers_at_work: dict[str, asyncio.Task[None]] = {}
        self._being_answered: set[str] = set()

    def follows(self, ask: AskEvent) -> bool:
        is_live = self._fold.lifecycle.phase in (Phase.RUNNING, Phase.STOPPING)
        return is_live and self._fold.has_session(ask.session_id)

    def has_handler(self, ask: AskEvent) -> bool:
        return handler_for(ask, self._handlers) is not None

    def asked(self, event: AskEvent) -> None:
        ask = self._asks.get(event.request.id)
        if ask and (handler := handler_for(event, self._handlers)):
            task = self._deciding.start(self._decide(ask, handler))
            task.add_done_callback(lambda _: self._handler_ended(ask, task))
            self._handlers_at_work[ask.request.id] = task
        self.reject_if_unattended()

    def withdraw(self, request_id: str) -> None:
        if task := self._handlers_at_work.pop(request_id, None):
            task.cancel()

    def withdraw_all(self) -> None:
        for request_id in list(self._handlers_at_work):
            self.withdraw(request_id)

    @contextlib.contextmanager
    def unattended(self) -> Iterator[None]:
        """Reject asks that have no handler during the block, in which the caller only waits."""
        self._unattended += 1
        try:
            self.reject_if_unattended()
            yield
        finally:
            self._unattended -= 1

    async def answer_for_caller(self, request: AskRequest, answer: Answer) -> None:
        """Send the caller's own answer to an ask.

        A failure is the caller's to see, and leaves the ask as open as it was.
        """
        sending = self.answer(request, answer)
        try:
            await sending
        except BaseException:
            self._being_answered.discard(request.id)
            self.reject_if_unattended()
            raise

    def answer(self, request: AskRequest, answer: Answer) -> asyncio.Task[None]:
        """Check an answer at once, and send it in a task of its own."""
        checked = checked_answer(request, answer)
        self._being_answered.add(request.id)
        if answer == NOBODY and isinstance(request, models.PermissionRequest):
            self.unanswered.append(request)
        with urgently():
            return asyncio.create_task(self._deliver(request, checked), name="opencode-ext-run")

    def reject_the_rest(self) -> None:
        for request in self._asks.in_state(AskState.PENDING, AskState.ABANDONED):
            self._reject(request, "reject")

    def _reject(self, request: AskRequest, why: Reject | Literal["reject"]) -> None:
        is_permission = isinstance(request, models.PermissionRequest)
        self._requests.adopt(self.answer(request, why if is_permission else None))

    def reject_if_unattended(self) -> None:
        is_live = self._unattended and not self._fold.lifecycle.has_ended
        for ask in self._asks.pending if is_live else ():
            is_spoken_for = ask.request.id in self._being_answered or self.has_handler(ask.event)
            if not is_spoken_for and not self._coordinator.is_left_to_another(ask.event, self):
                request = ask.request
                log.warning(
                    "rejecting %s in session %s: there is no handler for it",
                    request.id,
                    request.session_id,
                )
                self._reject(request, NOBODY)

    async def _decide(self, ask: Ask, handler: Callable[..., Any]) -> None:
        try:
            self._requests.adopt(self.answer(ask.request, await call_handler(handler, ask.event)))
        except Exception:
            log.exception("rejecting %s: its handler failed", ask.request.id)
            self._reject(ask.request, FAILED)

    def _handler_ended(self, ask: Ask, task: asyncio.Task[None]) -> None:
        was_wanted = self._handlers_at_work.pop(ask.request.id, None)
        if task.cancelled() and was_wanted and ask.request.id not in self._being_answered:
            log.error("rejecting %s: its handler was cancelled", ask.request.id)
            self._reject(ask.request, FAILED)

    async def _deliver(self, request: AskRequest, answer: Answer) -> None:
        if await self._send(request, answer):
            rejected = answer is None or answer == "reject" or isinstance(answer, Reject)
            self._report(Answered(request_id=request.id, rejected=rejected))
        else:
            log.info("%s had already been answered", request.id)


def checked_answer(request: AskRequest, answer: Answer) -> Answer:
    if isinstance(request, models.PermissionRequest):
        if not isinstance(answer, Reject):
            encode(answer, Literal["once", "always", "reject"], "a permission reply")
        return answer
    if answer is None:
        return None
    answers: list[list[str]] = encode(answer, Sequence[Sequence[str]], "answers")
    if len(answers) != len(request.questions):
        raise ValueError(
            "answers must hold one list of labels for each"
            f" of the {len(request.questions)} questions"
        )
    return answers
