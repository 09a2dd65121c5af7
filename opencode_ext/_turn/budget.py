"""What a turn has spent, subagents included, against its limits."""

from typing import Any

from .._results import Usage
from .signals import Stop, TurnSpec


def usage_of(source: Any) -> Usage:
    """It takes a step or a session. Both lines give them `cost` and `tokens` of one shape."""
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


class Budget:
    def __init__(self, spec: TurnSpec) -> None:
        self.usage = Usage()
        self._max_steps, self._max_cost = spec.max_steps, spec.max_cost
        self._max_tokens = spec.max_total_tokens

    @property
    def _tokens(self) -> int:
        usage = self.usage
        return usage.input + usage.output + usage.reasoning + usage.cache_read + usage.cache_write

    def spend(self, usage: Usage) -> None:
        self.usage += usage

    def exceeded(self, steps_begun: int) -> Stop | None:
        """Act on this only when another model call is due: an answer that is paid for is kept."""
        if self._max_steps is not None and steps_begun > self._max_steps:
            message = f"the turn needed more than max_steps={self._max_steps}"
        elif self._max_cost is not None and self.usage.cost >= self._max_cost:
            message = f"the turn cost ${self.usage.cost:g}, reaching max_cost={self._max_cost:g}"
        elif self._max_tokens is not None and (used := self._tokens) >= self._max_tokens:
            message = f"the turn used {used} tokens, reaching max_total_tokens={self._max_tokens}"
        else:
            return None
        return Stop(reason="budget", message=message)
