"""The spans of one run.

A span's start cannot be changed, and the server tells a tool's times only with its result. So each
span below the run's own is made when it is over, and a subagent's events wait for their call's.
"""

import collections
import functools
import time
from collections.abc import Callable

import attrs
from opentelemetry.trace import Span, SpanKind, StatusCode, Tracer, set_span_in_context

from .. import HighEvent, RunError, RunResult, StepFinishEvent, ToolResultEvent, ToolUseEvent
from .attributes import Attributes, Values

_NOTICES = ("retry", "permission_asked", "question_asked", "reconnected", "compacted")
_UNFINISHED = "unfinished"


@attrs.define
class _Agent:
    """The run's own session or a subagent's. Times are nanoseconds since the epoch."""

    parent: Span
    identity: Values
    due_at: int
    """When its next model call could begin."""
    is_calling: bool = False
    last_finished: str = ""
    called_tools_at: int | None = None
    said: list[str] = attrs.field(factory=list)
    model: tuple[str | None, str | None] = (None, None)
    unmade: list[Callable[[], None]] = attrs.field(factory=list)
    """A call that fails does not name its model, so its span waits for one that does."""


class RunSpans:
    """The spans of one run, made from its events.

    Make it in the context of the run's caller, whose current span becomes the parent.
    """

    def __init__(self, tracer: Tracer, attributes: Attributes) -> None:
        self._tracer, self._attributes = tracer, attributes
        operation = {"gen_ai.operation.name": "invoke_agent", "gen_ai.provider.name": "opencode"}
        self._root = tracer.start_span("invoke_agent", kind=SpanKind.CLIENT, attributes=operation)
        self._is_closed = False
        self._agents: dict[tuple[str, str | None], _Agent] = {}
        self._open_calls: dict[str, tuple[_Agent, ToolUseEvent, int]] = {}
        self._ended_calls: dict[str | None, tuple[Span, int]] = {None: (self._root, time.time_ns())}
        self._waiting: dict[str | None, list[tuple[HighEvent, int]]] = collections.defaultdict(list)

    def add(self, event: HighEvent) -> None:
        inner = event.event if event.kind == "subagent" else event
        if inner.kind in _NOTICES:
            self._root.add_event(f"opencode.{inner.kind}", self._attributes.of_notice(inner))
        elif event.kind == "prompt":
            ids = {
                "gen_ai.conversation.id": event.session_id,
                "opencode.prompt.id": event.message_id,
            }
            self._root.set_attributes(ids | self._attributes.of_prompt(event.text))
        try:
            if event.kind == "result":
                self._conclude(event.result, None)
            elif event.kind == "error":
                self._conclude(event.error.partial, event.error)
            elif inner.kind != "thinking" and (
                inner.kind != "text" or self._attributes.has_content
            ):
                self._place(event, time.time_ns())
        finally:
            if event.kind in ("result", "error"):
                self.close()

    def close(self) -> None:
        """End whatever is open."""
        if self._is_closed:
            return
        self._is_closed, now = True, time.time_ns()
        try:
            while self._open_calls or self._waiting:
                if self._open_calls:
                    agent, call, _ = next(iter(self._open_calls.values()))
                    self._end_call(agent, call, now)
                else:  # Its call was never reported.
                    self._release(next(iter(self._waiting)), *self._ended_calls[None])
            for agent in self._agents.values():
                if agent.is_calling:
                    self._end_chat(agent, now, error=_UNFINISHED)
                self._make_chats(agent)
        finally:
            self._root.end()

    def _conclude(self, result: RunResult, error: RunError | None) -> None:
        attributes, agent = self._attributes, self._agent(result.session_id, None, None)
        self._root.set_attributes(
            attributes.of_model(result.provider_id, result.model_id)
            | attributes.of_finish(result.finish, result.usage)
            | attributes.of_answer(result.text, result.finish)
        )
        if result.model_id:
            agent.model = result.provider_id, result.model_id
        if error and error.reason == "provider" and agent.last_finished != result.message_id:
            self._end_chat(agent, time.time_ns(), error=error.reason)
        if error and error.reason != "detached":
            self._fail(self._root, error.reason, error.message)

    def _agent(self, session_id: str, call_id: str | None, name: str | None) -> _Agent:
        if (session_id, call_id) not in self._agents:
            identity = {"gen_ai.conversation.id": session_id}
            identity |= {"gen_ai.agent.name": name} if name else {}
            parent, began_at = self._ended_calls[call_id]
            self._agents[session_id, call_id] = _Agent(parent, identity, began_at)
        return self._agents[session_id, call_id]

    def _place(self, event: HighEvent, now: int) -> None:
        if event.kind != "subagent":
            if event.kind not in _NOTICES or event.kind == "retry":
                self._apply(self._agent(event.session_id, None, None), event, now)
        elif event.parent_call_id in self._ended_calls:
            agent = self._agent(event.session_id, event.parent_call_id, event.agent)
            self._apply(agent, event.event, now)
        else:
            self._waiting[event.parent_call_id].append((event, now))

    def _release(self, call_id: str | None, parent: Span, began_at: int) -> None:
        self._ended_calls[call_id] = parent, began_at
        for event, at in self._waiting.pop(call_id, ()):
            self._place(event, at)

    def _apply(self, agent: _Agent, event: HighEvent, now: int) -> None:
        if event.kind == "step_start":
            if agent.is_calling:
                self._end_chat(agent, now, error=_UNFINISHED)
            agent.is_calling = True
        elif event.kind == "text":
            agent.said.append(event.text)
        elif event.kind == "retry" and event.message_id != agent.last_finished:
            self._end_chat(agent, now, error="provider")
        elif event.kind == "step_finish":
            agent.model, agent.last_finished = (event.provider_id, event.model_id), event.message_id
            self._end_chat(agent, now, finish=event)
        elif event.kind == "tool_use":
            self._ended_calls.pop(event.call_id, None)  # Some providers repeat their IDs.
            self._open_calls[event.call_id], agent.called_tools_at = (agent, event, now), now
        elif event.kind == "tool_result":
            self._end_call(agent, event, now)

    def _end_chat(
        self, agent: _Agent, now: int, *, finish: StepFinishEvent | None = None, error: str = ""
    ) -> None:
        attributes = self._attributes
        values = attributes.of_answer("".join(agent.said), finish.reason if finish else None)
        values |= attributes.of_finish(finish.reason, finish.usage) if finish else {}
        # A step finishes only when its tools have, and their time is not the model's.
        ended_at = agent.called_tools_at or now
        began_at = min(agent.due_at, ended_at)
        agent.due_at, agent.is_calling, agent.called_tools_at, agent.said = now, False, None, []
        agent.unmade.append(functools.partial(self._chat, agent, values, began_at, ended_at, error))
        if any(agent.model):
            self._make_chats(agent)

    def _make_chats(self, agent: _Agent) -> None:
        while agent.unmade:
            agent.unmade.pop(0)()

    def _chat(
        self, agent: _Agent, values: Values, began_at: int, ended_at: int, error: str
    ) -> None:
        provider_id, model_id = agent.model
        values = self._attributes.of_model(provider_id or "opencode", model_id) | values
        span = self._start(agent, "chat", model_id, values, began_at)
        if error:
            self._fail(span, error, "")
        span.end(ended_at)

    def _end_call(self, agent: _Agent, call: ToolUseEvent | ToolResultEvent, now: int) -> None:
        began_at = self._open_calls.pop(call.call_id, (agent, call, now))[2]
        if call.kind == "tool_result" and call.started_at and call.ended_at:
            began_at = round(call.started_at * 1000) * 10**6
            now = round(call.ended_at * 1000) * 10**6
        span = self._start(
            agent, "execute_tool", call.name, self._attributes.of_tool(call), began_at
        )
        if call.kind == "tool_use":
            self._fail(span, _UNFINISHED, "")
        elif call.is_error:
            self._fail(span, "tool_error", call.output)
        span.end(now)
        self._release(call.call_id, span, began_at)

    def _start(
        self, agent: _Agent, operation: str, subject: str | None, values: Values, at: int
    ) -> Span:
        return self._tracer.start_span(
            f"{operation} {subject}" if subject else operation,
            context=set_span_in_context(agent.parent),
            kind=SpanKind.CLIENT if operation == "chat" else SpanKind.INTERNAL,
            attributes={"gen_ai.operation.name": operation, **agent.identity, **values},
            start_time=at,
        )

    def _fail(self, span: Span, kind: str, message: str) -> None:
        span.set_attribute("error.type", kind)
        span.set_status(StatusCode.ERROR, self._attributes.content(message) or kind)
