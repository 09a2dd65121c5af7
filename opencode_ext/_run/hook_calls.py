"""Calling a run's hooks and functions for the plugin. If one fails, the act does not happen."""

import contextlib
import contextvars
import functools
import json
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from typing import Any, TypeVar

from opencode_api._runtime import Masker

from .._adapter import OUTPUT_IS_RECORDED
from .._errors import InvalidRequest
from .._host.protocol import AfterTool, BeforeTool, CheckBudget, HookRequest
from .._prompt.check import Check, complaint_of
from .._prompt.hooks import Hooks
from .._prompt.options import Reject
from .._results import RunResult
from .._session.shell import shell
from .._session.turn import Turn
from .._tool_events import TOO_DEEP, ToolResultEvent, ToolUseEvent, classify_tool, exit_code_in
from .._turn.driver import Driver
from .._turn.lifecycle import Phase
from .._turn.signals import Decided, Worked
from .._util.log import log
from .._util.threads import call_handler

T = TypeVar("T")

DENIED = "The hook that checks each call has failed, so this one was denied."
WITHHELD = "The hook that checks each output has failed, so this one was withheld."
IN_THE_BACKGROUND = "A command cannot run in the background here. Run it in the foreground."
STOPPING = "The turn is being stopped."

_waiting_for_us: contextvars.ContextVar[tuple[set[str], ...]] = contextvars.ContextVar(
    "waiting", default=()
)


def waits_for_the_caller(session_id: str | None) -> bool:
    """Say whether this is called from a hook or a function of that session's turn."""
    return any(session_id in each for each in _waiting_for_us.get())


class HookCalls:
    def __init__(self, hooks: Hooks, driver: Driver, turn: Turn, masker: Masker) -> None:
        self._hooks, self._driver, self._turn, self._masker = hooks, driver, turn, masker
        self.under_way = 0
        self._running_code: set[str] = set()
        """The calls inside an `execute` share its ID, and its code goes on while one waits."""

    async def answer(self, request: HookRequest) -> object:
        """Return the result of a request of the host's, or raise `InvalidRequest` to refuse it."""
        if isinstance(request, CheckBudget):
            return self._why_not_call_the_model(request.cost)
        self._check_not_stopping()
        with self.working():
            result: object
            match request:
                case BeforeTool():
                    with self._holding_up(request):
                        result = await self._before(request)
                case AfterTool():
                    with self._holding_up(request):
                        result = await self._after(request)
                case _ if request.tool == self._driver.spec.output_tool:
                    result = {"content": [{"type": "text", "text": OUTPUT_IS_RECORDED}]}
                case _:
                    assert self._hooks.functions
                    result = await self._hooks.functions.call(
                        request.tool, request.input, request.session, self._masker
                    )
        self._check_not_stopping()  # 1.x would run the tool now, even after an abort.
        return result

    async def before_finish(self, result: RunResult[Any]) -> object:
        """Return what the hook says of a result. The files that it writes count as the turn's."""
        hook, session = self._hooks.before_finish, self._turn.session
        assert hook
        async with self._turn.tracker.finishing(self._driver.fold.work):
            if not isinstance(hook, Check):
                return await call_handler(hook, result)
            in_its_directory = functools.partial(shell, session.server, session.directory)
            return await complaint_of(hook, in_its_directory, self._masker.text)

    def _holding_up(self, request: BeforeTool | AfterTool) -> AbstractContextManager[None]:
        """Return a block in which this call waits for a hook, and so writes no file."""
        if request.tool == "execute":
            self._running_code.add(request.id)
        elif request.id in self._running_code:
            return contextlib.nullcontext()
        return self._turn.tracker.waiting(request.id, has_run=isinstance(request, AfterTool))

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

    def _check_not_stopping(self) -> None:
        if self._driver.fold.lifecycle.phase in (Phase.STOPPING, Phase.ENDED):
            raise InvalidRequest(STOPPING)

    def _why_not_call_the_model(self, cost_so_far: float) -> str | None:
        account = self._hooks.budget
        assert account
        account.charge(cost_so_far)
        return account.refusal()

    async def _before(self, request: BeforeTool) -> dict[str, Any] | None:
        """Return the input that is to take the place of the call's."""
        event, rewritten = ToolUseEvent(**_about(request)), None
        if hook := self._hooks.before_tool:
            said: dict[str, Any] | Reject | None
            said = await _verdict("before_tool", hook, event, _on_input, Reject(DENIED))
            rewritten = said if isinstance(said, dict) else None
            self._driver.feed(
                Decided(
                    session_id=event.session_id,
                    call_id=event.call_id,
                    name=event.name,
                    input=rewritten,
                )
            )
            if isinstance(said, Reject):
                raise InvalidRequest(said.message or "This call was denied.")
        runs = request.input if rewritten is None else rewritten
        if self._hooks.after_tool and event.tool_kind == "shell" and runs.get("background"):
            raise InvalidRequest(IN_THE_BACKGROUND)
        return rewritten

    async def _after(self, request: AfterTool) -> str | None:
        about, metadata = _about(request), request.metadata or {}
        event = ToolResultEvent(
            **about,
            output=request.text,
            is_error=request.is_error,
            exit_code=exit_code_in(metadata, about["tool_kind"]),
            metadata=metadata,
        )
        assert self._hooks.after_tool
        said: str | None
        said = await _verdict("after_tool", self._hooks.after_tool, event, _on_output, WITHHELD)
        return None if said == request.text else said  # A replacement would drop its images.


def _about(request: BeforeTool | AfterTool) -> dict[str, Any]:
    return {
        "session_id": request.session,
        "message_id": request.message,
        "call_id": request.id,
        "name": request.tool,
        "tool_kind": classify_tool(request.tool),
        "input": request.input,
    }


async def _verdict(
    name: str,
    hook: Callable[..., Any],
    event: ToolUseEvent | ToolResultEvent,
    read: Callable[[object], T],
    on_failure: T,
) -> T:
    try:
        if event.input == TOO_DEEP:
            raise ValueError("the input is nested too deeply for a hook to see")
        return read(await call_handler(hook, event))
    except Exception:
        log.exception("%s failed on a call of %s", name, event.name)
        return on_failure


def _on_input(said: object) -> dict[str, Any] | Reject | None:
    if isinstance(said, dict):
        return dict(json.loads(json.dumps(said, allow_nan=False)))
    if not isinstance(said, Reject | None):
        raise TypeError(f"it must return None, a Reject or a dict, not {type(said).__name__}")
    return said


def _on_output(said: object) -> str | None:
    if not isinstance(said, str | None):
        raise TypeError(f"it must return None or a str, not {type(said).__name__}")
    return said
