"""The last event of a response: an interrupt, a result or an error."""

from typing import Any

from ag_ui import core

from .. import HighEvent
from .._util.log import log
from .run_input import Ask
from .translation import Translation, sendable

# The real message names addresses and paths of ours, so it goes to the log.
UNAVAILABLE = "the agent is not available"


def interrupt_for(ask: Ask, translation: Translation) -> core.Interrupt:
    details: dict[str, Any]
    answer: dict[str, Any]
    if ask.kind == "permission_asked":
        reason = "tool_call"
        message = f"{ask.request.permission}: {', '.join(ask.request.patterns)}"
        details = {"permission": ask.request.permission, "patterns": ask.request.patterns}
        details["input"], answer = ask.input, {"approved": {"type": "boolean"}}
    else:
        questions = ask.request.questions
        reason, message = "input_required", "\n".join(each.question for each in questions)
        details = {"questions": [each.to_dict() for each in questions]}
        labels = {"type": "array", "items": {"type": "string"}}
        count = {"minItems": len(questions), "maxItems": len(questions)}
        answer = {"answers": {"type": "array", "items": labels, **count}}
    call = ask.request.tool and translation.call(ask.session_id, ask.request.tool.call_id)
    return core.Interrupt(
        id=ask.request.id,
        reason=reason,
        message=sendable(message),
        tool_call_id=call.id if call else None,
        subagent_run_id=translation.subagent_in(ask.session_id),
        response_schema={"type": "object", "properties": answer, "required": [*answer]},
        metadata=sendable(details),
    )


def ending_of(
    last: HighEvent | None,
    interrupt: core.Interrupt | None,
    steps: list[core.TokenUsage],
    *,
    thread_id: str,
    run_id: str,
) -> core.BaseEvent:
    usage = core.aggregate_token_usage(steps) or None
    outcome: core.RunFinishedOutcome
    if interrupt:
        outcome = core.RunFinishedInterruptOutcome(interrupts=[interrupt])
    elif last and last.kind == "result":
        outcome = core.RunFinishedSuccessOutcome()
    elif not last or last.kind != "error":
        return core.RunErrorEvent(message=UNAVAILABLE, code="unknown", usage=usage)
    elif last.error.reason == "aborted":
        outcome = core.RunFinishedCancelledOutcome()
    else:
        message = sendable(last.error.message)
        if last.error.reason in ("server_lost", "unknown"):
            log.error("an AG-UI turn failed: %s", last.error)
            message = UNAVAILABLE
        return core.RunErrorEvent(message=message, code=last.error.reason, usage=usage)
    return core.RunFinishedEvent(thread_id=thread_id, run_id=run_id, outcome=outcome, usage=usage)
