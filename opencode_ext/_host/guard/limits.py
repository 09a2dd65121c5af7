"""The limits of runs, checked before each call of the model against the server's own records."""

from typing import TypeAlias

import attrs

from ..._errors import Reason
from ..._turn.meter import no_price
from ..protocol import Bill, Policy
from .inquiry import Inquiry

Stop: TypeAlias = tuple[Reason, str]


@attrs.define
class _SessionSpending:
    """What one session has used since it first called the model in a run."""

    earlier: dict[str, tuple[float, float]]
    bills: dict[str, tuple[float, float]] = attrs.field(factory=dict)
    steps: int = 0
    tokens_at_last_step: int | None = None

    def note(self, bills: list[Bill]) -> None:
        for bill in bills:
            old_cost, old_tokens = self.earlier.get(bill.id, (0.0, 0))
            self.bills[bill.id] = bill.cost - old_cost, bill.tokens - old_tokens

    def note_call(self) -> None:
        """Count a call of the model.

        A retry follows a call that has reported nothing, and is not a further step.
        """
        self.steps += self.tokens != self.tokens_at_last_step
        self.tokens_at_last_step = self.tokens

    @property
    def cost(self) -> float:
        return sum(cost for cost, _ in self.bills.values())

    @property
    def tokens(self) -> int:
        return round(sum(tokens for _, tokens in self.bills.values()))


class Spending:
    """What a turn has used, with its subagents."""

    def __init__(self) -> None:
        self._sessions: dict[str, _SessionSpending] = {}

    @property
    def cost(self) -> float:
        return round(sum(each.cost for each in self._sessions.values()), 12)

    def note_call(self, inquiry: Inquiry, model: str, policy: Policy) -> Stop | None:
        """Count a call of the model that is due, and return why it may not begin."""
        calling = inquiry.session_id
        now = {id: inquiry.session(id).bills for id in (calling, *self._sessions)}
        earlier = {each.id: (each.cost, each.tokens) for each in now[calling]}
        self._sessions.setdefault(calling, _SessionSpending(earlier))
        for id, spending in self._sessions.items():
            spending.note(now[id])
        self._sessions[calling].note_call()
        excess = policy.limits.exceeded(
            steps=sum(each.steps for each in self._sessions.values()),
            cost=self.cost,
            tokens=sum(each.tokens for each in self._sessions.values()),
        )
        if excess:
            return "budget", excess
        return ("invalid_request", no_price(model)) if model in policy.unpriced else None
