"""Masking the events that quote an error. Some providers quote the key that they refuse.

What the agent says and what its tools read are the user's own data, and stay as they are.
"""

import traceback

import attrs

from opencode_api._runtime import Masker

from .._errors import RunError
from .._events import HighEvent, ToolResultEvent
from .._results import RunResult


def masked(event: HighEvent, masker: Masker) -> HighEvent:
    match event.kind:
        case "retry":
            return attrs.evolve(event, message=masker.text(event.message))
        case "tool_result":
            return _call(event, masker)
        case "subagent":
            inner = masked(event.event, masker)
            return event if inner is event.event else attrs.evolve(event, event=inner)
        case "result":
            return attrs.evolve(event, result=_result(event.result, masker))
        case "error":
            return attrs.evolve(event, error=_error(event.error, masker))
    return event


def holds_no_secret(error: BaseException, masker: Masker) -> bool:
    text = "".join(traceback.format_exception(error))
    return masker.text(text) == text


def _call(call: ToolResultEvent, masker: Masker) -> ToolResultEvent:
    if not call.is_error:
        return call
    return attrs.evolve(call, output=masker.text(call.output), metadata=masker.data(call.metadata))


def _result(result: RunResult, masker: Masker) -> RunResult:
    return attrs.evolve(result, tool_calls=[_call(call, masker) for call in result.tool_calls])


def _error(error: RunError, masker: Masker) -> RunError:
    if cause := error.server_error:
        cause = type(cause).from_dict(masker.data(cause.to_dict()))
    return RunError(error.reason, masker.text(error.message), _result(error.partial, masker), cause)
