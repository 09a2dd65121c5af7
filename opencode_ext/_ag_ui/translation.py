"""A run's events as the protocol's, in an order that its client accepts. It has no I/O."""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from ag_ui import core

from .. import HighEvent, StepFinishEvent, SubagentEvent, ToolResultEvent, ToolUseEvent
from .page import Page

T = TypeVar("T")


class ShownCall(NamedTuple):
    id: str
    """A provider may use its own ID again, and a front end would then merge the two calls."""
    owner: str | None


class Subagent(NamedTuple):
    name: str
    call: ShownCall | None


class Translation:
    def __init__(self, shown: Sequence[core.Message]) -> None:
        self.usage: list[core.TokenUsage] = []
        self._page = Page(shown)
        self._calls: dict[tuple[str, str], ShownCall] = {}
        self._last_text: dict[str, str] = {}
        self._subagents: dict[str, Subagent] = {}
        self._in_session: dict[str, str] = {}
        self._is_at_work: dict[str, bool] = {}
        """This has the subagents that this response has announced."""

    def call(self, session_id: str, call_id: str) -> ShownCall | None:
        return self._calls.get((session_id, call_id))

    def subagent_in(self, session_id: str) -> str | None:
        return self._in_session.get(session_id)

    def pass_over(self, events: Iterable[HighEvent]) -> None:
        """Take in events without emitting them, since an earlier response has sent them."""
        for event in events:
            for _ in self.of(event):
                pass
        for _ in self._page.pause_all():
            pass
        self._is_at_work.clear()
        self.usage.clear()

    def of(self, event: HighEvent) -> Iterator[core.BaseEvent]:
        owner = None
        if event.kind == "subagent":
            yield from self._announce(owner := self._identify(event))
            event = event.event
        match event.kind:
            case "text" | "thinking":
                id, is_reasoning = event.part_id, event.kind == "thinking"
                if not is_reasoning:
                    self._last_text[event.message_id] = id
                yield from self._page.write(
                    id, sendable(event.text), owner, is_reasoning=is_reasoning
                )
            case "thinking_done":
                yield from self._page.pause(owner)
            case "step_finish":
                self.usage.append(_usage(event))
                yield from self._page.pause(owner)
            case "retry":
                yield from self._page.take_back(event.discarded_part_ids)
            case "tool_use":
                yield from self._called(event, owner)
            case "tool_result":
                yield from self._called(event, owner)
                yield from self._returned(event, owner)

    def closed(self, interrupt: core.Interrupt | None) -> Iterator[core.BaseEvent]:
        """Emit the events that close every open message and subagent, as a response ends."""
        if interrupt and interrupt.subagent_run_id:
            yield from self._announce(interrupt.subagent_run_id)
        yield from self._page.pause_all()
        for id in [id for id, is_at_work in reversed(self._is_at_work.items()) if is_at_work]:
            own = [interrupt.id] if interrupt and interrupt.subagent_run_id == id else None
            outcome = (
                core.SubagentFinishedSuspendedOutcome(interrupt_ids=own) if interrupt else None
            )
            yield core.SubagentFinishedEvent(subagent_run_id=id, outcome=outcome)

    def _called(
        self, event: ToolUseEvent | ToolResultEvent, owner: str | None
    ) -> Iterator[core.BaseEvent]:
        call = ShownCall(sendable(f"{event.message_id}-{event.call_id}"), owner)
        self._calls.pop((event.session_id, event.call_id), None)
        self._calls[event.session_id, event.call_id] = call
        parent_id = self._last_text.get(event.message_id, event.message_id)
        arguments = sendable(json.dumps(event.input, ensure_ascii=False))
        yield from self._page.call(call.id, sendable(event.name), arguments, parent_id, owner)

    def _returned(self, event: ToolResultEvent, owner: str | None) -> Iterator[core.BaseEvent]:
        call, output = self._calls[event.session_id, event.call_id], sendable(event.output)
        begun = [id for id, each in self._subagents.items() if each.call == call]
        # From 2.3 on, only the result says that a subagent goes on in the background.
        goes_on = event.metadata.get("background") or event.metadata.get("status") == "running"
        for id in () if goes_on and not event.is_error else begun:
            yield from self._announce(id)
            yield from self._page.pause(id)
            if self._is_at_work[id] and event.is_error:
                yield core.SubagentErrorEvent(subagent_run_id=id, message=output)
            elif self._is_at_work[id]:
                yield core.SubagentFinishedEvent(subagent_run_id=id)
            self._is_at_work[id] = False
        yield from self._page.result(call.id, output, owner)

    def _identify(self, event: SubagentEvent) -> str:
        """Return the protocol's ID for the subagent that an event belongs to.

        A subagent's session can be called on again, and each call is a subagent of its own.
        """
        id = self._in_session[event.session_id] = sendable(
            f"{event.session_id}-{event.parent_call_id}"
        )
        if id not in self._subagents:
            callers = (
                call
                for (session_id, call_id), call in reversed(self._calls.items())
                if call_id == event.parent_call_id and session_id != event.session_id
            )
            self._subagents[id] = Subagent(event.agent or "subagent", next(callers, None))
        return id

    def _announce(self, id: str) -> Iterator[core.BaseEvent]:
        if id in self._is_at_work:
            return
        name, call = self._subagents[id]
        if call and call.owner:
            yield from self._announce(call.owner)
        self._is_at_work[id] = True
        yield core.SubagentStartedEvent(
            subagent_run_id=id,
            name=name,
            parent_tool_call_id=call.id if call else None,
            parent_subagent_run_id=call.owner if call else None,
        )


def sendable(data: T) -> T:
    """Replace the lone surrogates in JSON data.

    The protocol's encoder refuses the lone surrogates that a model or a tool can give.
    """
    clean: T = json.loads(json.dumps(data, ensure_ascii=False).encode(errors="replace"))
    return clean


def _usage(step: StepFinishEvent) -> core.TokenUsage:
    """Convert a step's usage to the protocol's form.

    The protocol's totals include the parts that the server counts apart.
    """
    used = step.usage
    given, made = used.input + used.cache_read + used.cache_write, used.output + used.reasoning
    return core.TokenUsage(
        provider=step.provider_id,
        model=step.model_id,
        input_tokens=given,
        output_tokens=made,
        total_tokens=given + made,
        reasoning_tokens=used.reasoning,
        cached_input_tokens=used.cache_read,
        cache_write_input_tokens=used.cache_write,
    )
