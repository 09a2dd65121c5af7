"""The limits of runs, checked before each call of the model against the server's own records."""

from typing import TypeAlias

import attrs

from ..._errors import Reason
from ..._rules.permissions import Rule
from ..._turn.lifecycle import unbound
from ..._turn.meter import Limits, no_price
from .question import Question

Refusal: TypeAlias = tuple[Reason, str]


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
class RunLimits:
    session_id: str
    limits: Limits
    unpriced: list[str]
    denials: list[Rule]
    """Each of the run's subagents must have these."""
    sessions: dict[str, _Spending] = attrs.field(factory=dict)

    @property
    def cost(self) -> float:
        return round(sum(each.cost for each in self.sessions.values()), 12)

    def on_subagent(self, question: Question, session_id: str) -> Refusal | None:
        is_checked = self.denials and session_id != self.session_id
        if is_checked and not {*self.denials} <= {*question.session(session_id).rules}:
            return "invalid_request", unbound(session_id)
        return None

    def on_call(self, question: Question) -> Refusal | None:
        calling = question.session_id
        now = {id: question.session(id).bills for id in (calling, *self.sessions)}
        self.sessions.setdefault(calling, _Spending(now[calling]))
        for id, spending in self.sessions.items():
            spending.note(now[id])
        self.sessions[calling].note_call()
        excess = self.limits.exceeded(
            steps=sum(each.steps for each in self.sessions.values()),
            cost=self.cost,
            tokens=sum(each.tokens for each in self.sessions.values()),
        )
        if excess:
            return "budget", excess
        model = question.body["model"]
        return ("invalid_request", no_price(model)) if model in self.unpriced else None
