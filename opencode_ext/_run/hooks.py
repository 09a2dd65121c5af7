"""Calling a run's hooks and functions for the plugin. If one fails, the act does not happen."""

import contextlib
import contextvars
import json
from collections.abc import Callable, Iterator
from typing import Any

from opencode_api._runtime import Masker

from .._adapter import OUTPUT_IS_RECORDED
from .._prompt.hooks import Hooks
from .._prompt.options import Reject
from .._tool_events import TOO_DEEP, ToolResultEvent, ToolUseEvent, classify_tool, exit_code_in
from .._turn.driver import Driver
from .._turn.lifecycle import Phase
from .._turn.signals import Decided, Worked
from .._util.log import log
from .._util.threads import call_handler

DENIED = "The hook that checks each call has failed, so this one was denied."
WITHHELD = "The hook that checks each output has failed, so this one was withheld."
IN_THE_BACKGROUND = "A command cannot run in the background here. Run it in the foreground."
STOPPING = "The turn is being stopped."

_waiting_for_us: contextvars.ContextVar[tuple[set[str], ...]] = contextvars.ContextVar(
    "waiting", default=()
)


def waits_for_the_caller(session_id: str | None) -> bool:
    """Says whether this is called from a hook or a function of that session's turn."""
    return any(session_id in each for each in _waiting_for_us.get())


class HookCalls:
    def __init__(self, hooks: Hooks, driver: Driver, masker: Masker) -> None:
        self._hooks, self._driver, self._masker = hooks, driver, masker
        self.under_way = 0

    async def answer(self, question: dict[str, Any]) -> dict[str, Any]:
        if question["event"] == "model":
            return self._may_call_the_model(question["cost"])
        if self._is_stopping:
            return {"refusal": STOPPING}
        with self.working():
            match question["event"]:
                case "before":
                    reply = await self._before(question)
                case "after":
                    reply = await self._after(question)
                case _ if question["tool"] == self._driver.spec.output_tool:
                    reply = {"content": [{"type": "text", "text": OUTPUT_IS_RECORDED}]}
                case _:
                    assert self._hooks.functions
                    reply = await self._hooks.functions.answer(question, self._masker)
        # 1.x would run the tool now, even after an abort.
        return {"refusal": STOPPING} if self._is_stopping else reply

    @contextlib.contextmanager
    def working(self) -> Iterator[None]:
        waiting = {self._driver.spec.session_id}
        token = _waiting_for_us.set((*_waiting_for_us.get(), waiting))
        self.under_way += 1
        try:
            yield
        finally:
            self.under_way -= 1
            waiting.clear()
            _waiting_for_us.reset(token)
            self._driver.feed(Worked())

    @property
    def _is_stopping(self) -> bool:
        return self._driver.fold.lifecycle.phase in (Phase.STOPPING, Phase.ENDED)

    def _may_call_the_model(self, cost_so_far: float) -> dict[str, Any]:
        account = self._hooks.budget
        assert account
        account.charge(cost_so_far)
        why = account.refusal(self._driver.fold.meter.unreported_cost)
        return {"stop": why and ["budget", why]}

    async def _before(self, question: dict[str, Any]) -> dict[str, Any]:
        event, reply = ToolUseEvent(**_about(question)), dict[str, Any]()
        if hook := self._hooks.before_tool:
            reply = await _verdict("before_tool", hook, event, _on_input, {"refusal": DENIED})
            ids: dict[str, Any] = {
                "session_id": event.session_id,
                "call_id": event.call_id,
                "name": event.name,
            }
            self._driver.feed(Decided(**ids, input=reply.get("input")))
        is_unseen = event.tool_kind == "shell" and reply.get("input", question["input"]).get(
            "background"
        )
        if is_unseen and self._hooks.after_tool:
            return {"refusal": IN_THE_BACKGROUND, **reply}
        return reply

    async def _after(self, question: dict[str, Any]) -> dict[str, Any]:
        about, metadata = _about(question), question.get("metadata") or {}
        event = ToolResultEvent(
            **about,
            output=question["text"],
            is_error=question["is_error"],
            exit_code=exit_code_in(metadata, about["tool_kind"]),
            metadata=metadata,
        )
        assert self._hooks.after_tool
        return await _verdict(
            "after_tool", self._hooks.after_tool, event, _on_output, {"text": WITHHELD}
        )


def _about(question: dict[str, Any]) -> dict[str, Any]:
    return {
        "session_id": question["session"],
        "message_id": question.get("message") or "",
        "call_id": question["id"],
        "name": question["tool"],
        "tool_kind": classify_tool(question["tool"]),
        "input": question["input"],
    }


async def _verdict(
    name: str,
    hook: Callable[..., Any],
    event: ToolUseEvent | ToolResultEvent,
    read: Callable[[Any], dict[str, Any]],
    on_failure: dict[str, Any],
) -> dict[str, Any]:
    try:
        if event.input == TOO_DEEP:
            raise ValueError("the input is nested too deeply for a hook to see")
        return read(await call_handler(hook, event))
    except Exception:
        log.exception("%s failed on a call of %s", name, event.name)
        return on_failure


def _on_input(said: object) -> dict[str, Any]:
    if isinstance(said, dict):
        return {"input": json.loads(json.dumps(said, allow_nan=False))}
    if isinstance(said, Reject):
        return {"refusal": said.message or "This call was denied."}
    if said is not None:
        raise TypeError(f"it must return None, a Reject or a dict, not {type(said).__name__}")
    return {}


def _on_output(said: object) -> dict[str, Any]:
    if not isinstance(said, str | None):
        raise TypeError(f"it must return None or a str, not {type(said).__name__}")
    return {} if said is None else {"text": said}
