"""The limits of runs, checked before each call of the model against the server's own records."""

import threading

import attrs

from ..._errors import Reason
from ..._line import InvalidRequest
from ..._prompt.permissions import Rule
from ..._turn.budget import Limits, no_price
from ..._turn.lifecycle import unbound
from .question import Question

# 1.x would try again if this read like a provider's error, as one with a number in it may.
STOPPED = "opencode-ext has stopped this turn"
MAX_REMEMBERED = 10_000


@attrs.define
class _Spending:
    """This is what one session has used since it first called the model in a run."""

    earlier: dict[str, tuple[float, int]]
    bills: dict[str, tuple[float, int]] = attrs.field(factory=dict)
    steps: int = 0
    tokens_at_last_step: int | None = None

    def note(self, bills: dict[str, tuple[float, int]]) -> None:
        for id, (cost, tokens) in bills.items():
            old_cost, old_tokens = self.earlier.get(id, (0.0, 0))
            self.bills[id] = cost - old_cost, tokens - old_tokens

    def note_call(self) -> None:
        """A retry follows a call that has reported nothing, and is not a further step."""
        self.steps += self.tokens != self.tokens_at_last_step
        self.tokens_at_last_step = self.tokens

    @property
    def cost(self) -> float:
        return sum(cost for cost, _ in self.bills.values())

    @property
    def tokens(self) -> int:
        return sum(tokens for _, tokens in self.bills.values())


@attrs.define
class _Run:
    session_id: str
    prompt_id: str
    limits: Limits
    unpriced: list[str]
    denials: list[Rule]
    """Each of its subagents must have these."""
    sessions: dict[str, _Spending] = attrs.field(factory=dict)
    stop: tuple[Reason, str] | None = None

    def check_bound(self, question: Question, session_id: str) -> None:
        if self.denials and not {*self.denials} <= {*question.session(session_id).rules}:
            self.stop = self.stop or ("invalid_request", unbound(session_id))

    def check_spending(self, question: Question) -> None:
        calling = question.session_id
        now = {id: question.session(id).bills for id in (calling, *self.sessions)}
        self.sessions.setdefault(calling, _Spending(now[calling]))
        for id, spending in self.sessions.items():
            spending.note(now[id])
        self.sessions[calling].note_call()
        excess = self.limits.exceeded(
            steps=sum(each.steps for each in self.sessions.values()),
            cost=round(sum(each.cost for each in self.sessions.values()), 12),
            tokens=sum(each.tokens for each in self.sessions.values()),
        )
        if excess:
            self.stop = self.stop or ("budget", excess)
        elif (model := question.body["model"]) in self.unpriced:
            self.stop = self.stop or ("invalid_request", no_price(model))


class RunLimits:
    def __init__(self) -> None:
        self._runs: dict[str, _Run] = {}
        self._lock = threading.Lock()

    def begin(self, question: Question) -> None:
        body, id = question.body, question.session_id
        with self._lock:
            self._runs.pop(id, None)
            if body["limits"] or body["denials"]:
                limits, denials = Limits(**body["limits"]), [*map(Rule._make, body["denials"])]
                self._runs[id] = _Run(id, body["prompt"], limits, body["unpriced"], denials)
            if len(self._runs) > MAX_REMEMBERED:  # Their clients have died.
                del self._runs[next(iter(self._runs))]

    def end(self, session_id: str, prompt_id: str) -> tuple[Reason, str] | None:
        """Returns why a call was refused, if one was."""
        with self._lock:
            run = self._runs.get(session_id)
            return self._runs.pop(session_id).stop if run and run.prompt_id == prompt_id else None

    def check(self, question: Question) -> None:
        if run := self._run_of(question):
            with self._lock:
                if question.session_id != run.session_id:
                    run.check_bound(question, question.session_id)
                if any(run.limits):
                    run.check_spending(question)
            if run.stop:
                raise InvalidRequest(STOPPED)

    def check_bound(self, question: Question, session_id: str) -> None:
        """The agent is about to resume this session, which may be anyone's."""
        if run := self._run_of(question):
            run.check_bound(question, session_id)
            if run.stop:
                raise InvalidRequest(STOPPED)

    def _run_of(self, question: Question) -> _Run | None:
        id = question.session_id if self._runs else None
        while id and id not in self._runs:
            id = question.session(id).parent_id
        return self._runs.get(id or "")
