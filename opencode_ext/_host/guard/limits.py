"""The limits of runs, checked before each call of the model against the server's own records."""

import threading
from typing import Any

import attrs

from ..._errors import Reason
from ..._line import InvalidRequest
from ..._turn.budget import Limits, no_price
from .question import Question

# 1.x would try again if this read like a provider's error, as one with a number in it may.
STOPPED = "opencode-ext has stopped this turn"
MAX_REMEMBERED = 10_000


@attrs.define
class _Spending:
    """A session had used so much when it first called the model in this run, and so much last."""

    cost: float
    tokens: int
    last_tokens: int | None = None
    steps: int = 0


@attrs.define
class _Run:
    prompt_id: str
    limits: Limits
    unpriced: list[str]
    sessions: dict[str, _Spending] = attrs.field(factory=dict)
    stop: tuple[Reason, str] | None = None


class RunLimits:
    def __init__(self) -> None:
        self._runs: dict[str, _Run] = {}
        self._lock = threading.Lock()

    def begin(
        self, session_id: str, prompt_id: str, limits: dict[str, Any], unpriced: list[str]
    ) -> None:
        with self._lock:
            self._runs.pop(session_id, None)
            if any(value is not None for value in limits.values()):
                self._runs[session_id] = _Run(prompt_id, Limits(**limits), unpriced)
            if len(self._runs) > MAX_REMEMBERED:  # Their clients have died.
                del self._runs[next(iter(self._runs))]

    def end(self, session_id: str, prompt_id: str) -> tuple[Reason, str] | None:
        """Returns why a call was refused, if one was."""
        with self._lock:
            run = self._runs.get(session_id)
            return self._runs.pop(session_id).stop if run and run.prompt_id == prompt_id else None

    def check(self, question: Question) -> None:
        if not self._runs:
            return
        id: str | None = question.session_id
        while id and not (run := self._runs.get(id)):
            id = question.session(id).parent_id
        if not (id and run):
            return
        with self._lock:
            now = {id: question.session(id) for id in {question.session_id, *run.sessions}}
            own = now[question.session_id]
            spending = run.sessions.setdefault(question.session_id, _Spending(own.cost, own.tokens))
            spending.steps += own.tokens != spending.last_tokens  # A retry is not a further step.
            spending.last_tokens = own.tokens
            excess = run.limits.exceeded(
                steps=sum(each.steps for each in run.sessions.values()),
                cost=round(sum(now[id].cost - each.cost for id, each in run.sessions.items()), 12),
                tokens=sum(now[id].tokens - each.tokens for id, each in run.sessions.items()),
            )
            if excess:
                run.stop = run.stop or ("budget", excess)
            elif (model := question.body["model"]) in run.unpriced:
                run.stop = run.stop or ("invalid_request", no_price(model))
            if run.stop:
                raise InvalidRequest(STOPPED)
