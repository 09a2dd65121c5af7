"""What a turn has spent, subagents included, against its limits."""

from typing import Any, NamedTuple

from .._events import HighEvent
from .._results import Usage, tokens_in, tokens_out
from .signals import Stop, TurnSpec

CHARACTERS_A_TOKEN = 4


def usage_of(source: Any) -> Usage:
    """Return the usage of a step or a session. Both versions give it in one shape."""
    tokens, cost = source.tokens, source.cost or 0.0
    if tokens is None:
        return Usage(cost=cost)
    return Usage(
        input=int(tokens.input),
        output=int(tokens.output),
        reasoning=int(tokens.reasoning),
        cache_read=int(tokens.cache.read),
        cache_write=int(tokens.cache.write),
        cost=cost,
    )


class Limits(NamedTuple):
    max_steps: int | None = None
    max_cost: float | None = None
    max_total_tokens: int | None = None

    def exceeded(self, *, steps: int, cost: float, tokens: int) -> str | None:
        """Say which limit is exceeded, if any. `steps` counts the call of the model that is due."""
        if self.max_steps is not None and steps > self.max_steps:
            return f"the turn needed more than max_steps={self.max_steps}"
        if self.max_cost is not None and cost >= self.max_cost:
            return f"the turn cost ${cost:g}, reaching max_cost={self.max_cost:g}"
        if self.max_total_tokens is not None and tokens >= self.max_total_tokens:
            return (
                f"the turn used {tokens} tokens, reaching max_total_tokens={self.max_total_tokens}"
            )
        return None


def is_unreported(event: HighEvent) -> bool:
    """Say whether it ends a call of the model that may have come with no count of tokens."""
    return event.kind == "retry" or (event.kind == "step_finish" and event.usage == Usage())


def no_price(model: object) -> str:
    return (
        f"the server has no price for {model}, so no limit on cost can be kept: use"
        " max_total_tokens, or give the model a cost in the config"
    )


class Meter:
    def __init__(self, spec: TurnSpec) -> None:
        self.usage = Usage()
        self._limits = Limits(spec.max_steps, spec.max_cost, spec.max_total_tokens)
        self._price = spec.price or [0.0, 0.0]
        self._context = len(spec.text or "") // CHARACTERS_A_TOKEN
        self._unreported: dict[str, tuple[int, int]] = {}
        self._begun = 0
        self._cap: tuple[int, str] | None = None

    def spend(self, usage: Usage) -> None:
        self.usage += usage
        self._context = _total(usage) or self._context

    def estimate(self, step_id: str, *, calls: int, characters: int) -> None:
        """Estimate the usage of a step that has reported none.

        A provider bills a call that breaks off, and the server reports nothing of it.
        """
        self._unreported[step_id] = calls * self._context, characters // CHARACTERS_A_TOKEN

    @property
    def unreported_cost(self) -> float:
        estimates, (price_in, price_out) = self._unreported.values(), self._price
        return sum(read * price_in + written * price_out for read, written in estimates) / 1e6

    def cap(self, why: str) -> None:
        """Let the calls that are under way end, and allow no other."""
        self._cap = self._cap or (self._begun, why)

    def exceeded(self, begun: int, due: int = 0) -> Stop | None:
        """Return why the turn must stop, if it has exceeded a limit.

        Act on this only when another model call is due: an answer that is paid for is kept.
        """
        self._begun = begun
        if self._cap and begun + due > self._cap[0]:
            return Stop(reason="budget", message=self._cap[1])
        guessed = sum(map(sum, self._unreported.values()))
        cost, tokens = self.usage.cost + self.unreported_cost, _total(self.usage) + guessed
        if not (message := self._limits.exceeded(steps=begun + due, cost=cost, tokens=tokens)):
            return None
        more = ", with an estimate for the calls that broke off" * bool(guessed)
        return Stop(reason="budget", message=message + more)


def _total(usage: Usage) -> int:
    return tokens_in(usage) + tokens_out(usage)
