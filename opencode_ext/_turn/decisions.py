"""Holding a call's event back until `before_tool` has said what will really run."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

import attrs

from .._events import HighEvent, SubagentEvent, ToolResultEvent, ToolUseEvent
from .effects import Close, Command, Effect
from .signals import Decided

_Key: TypeAlias = tuple[str, str, str]


class Decisions:
    """Holds back each tool call's event until `before_tool` has decided its input.

    The server announces a call before it asks the hook, and the news may come in any order.
    """

    def __init__(self) -> None:
        self._held: dict[_Key, HighEvent] = {}
        self._early: dict[_Key, Decided] = {}

    def decide(self, decided: Decided) -> list[Effect]:
        if held := self._held.pop(key := _key_of(decided), None):
            return [_with_input(held, decided.input)]
        self._early[key] = decided
        return []

    def sift(self, effects: Sequence[Effect]) -> Iterator[Effect]:
        for effect in effects:
            inner = effect.event if isinstance(effect, SubagentEvent) else effect
            if isinstance(effect, Close):
                yield from self._held.values()
            elif isinstance(inner, ToolUseEvent) and not isinstance(effect, Command):
                if not (decided := self._early.pop(_key_of(inner), None)):
                    self._held[_key_of(inner)] = effect
                    continue
                effect = _with_input(effect, decided.input)
            # Some calls end without the hook, such as one that is aborted.
            elif isinstance(inner, ToolResultEvent) and _key_of(inner) in self._held:
                yield _with_input(self._held.pop(_key_of(inner)), inner.input)
            yield effect


def _key_of(call: Decided | ToolUseEvent | ToolResultEvent) -> _Key:
    """Return what identifies a call. The calls inside 2.x's `execute` share its ID."""
    return call.session_id, call.call_id, call.name


def _with_input(event: HighEvent, input: dict[str, Any] | None) -> HighEvent:
    if event.kind == "subagent":
        return attrs.evolve(event, event=_with_input(event.event, input))
    return (
        attrs.evolve(event, input=input)
        if event.kind == "tool_use" and input is not None
        else event
    )
