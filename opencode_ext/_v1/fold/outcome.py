"""From the steps of a turn to its result, or to the reason that it has none."""

from opencode_api import models

from ..._errors import Reason
from ..._results import RunResult, Usage
from ..._turn.asks import AskState
from ..._turn.lifecycle import ABORTED, Failure
from .step import Step
from .tree import Tree

_REASONS: dict[str, Reason] = {
    "APIError": "provider",
    "ContentFilterError": "provider",
    "ContextOverflowError": "provider",
    "MessageOutputLengthError": "provider",
    "ProviderAuthError": "provider",
    "MessageAbortedError": "aborted",
    "StructuredOutputError": "invalid_output",
}
# The server gives all of these as UnknownError.
_BAD_REQUESTS = (
    "Model not found",
    "Agent not found",
    "FileSystem.realPath",
    "Invalid URL",
    "No user message found",
)


def failure_from(error: models.MessageError) -> Failure:
    match error.to_dict():
        case {"data": {"message": str(message)}}:
            message = message.partition("\n    at ")[0]  # A JavaScript stack trace.
        case {"name": str(message)}:
            pass
        case _:
            message = "the server reported an error"
    if error.name == "APIError" and error.data.status_code:
        message = f"the provider answered {error.data.status_code}: {message}"
    if error.name == "UnknownError" and any(sign in message for sign in _BAD_REQUESTS):
        if "FileSystem.realPath" in message:
            message = f"the session's directory does not exist on the server ({message})"
        return Failure("invalid_request", message, error)
    return Failure(_REASONS.get(error.name, "unknown"), message, error)


def failure_of(last: Step) -> Failure | None:
    """Return the failure of a turn that this step has ended, if it failed."""
    if last.info.error and not last.rejected:
        return failure_from(last.info.error)
    return ABORTED if last.was_aborted else None


def refusal_in(step: Step) -> str | None:
    error = step.info.error
    if not error or step.has_begun:
        return None
    if error.name == "APIError" and error.data.status_code not in (400, 413, 415, 422):
        return None
    return failure_from(error).message if error.name in ("APIError", "UnknownError") else None


def result_of(tree: Tree, prompt_id: str, session_usage: Usage, *, whole: bool) -> RunResult:
    main = tree.main
    spoken = [step for step in main.steps.values() if not step.info.summary]
    last = spoken[-1] if spoken else main.last if whole else None
    # Compaction, a subagent's report or a further message can follow an answer.
    answers = [
        s
        for s in spoken
        if s.is_answer or (s is last and (not s.calls_tools or s.info.structured is not None))
    ]
    if any(step.text("text") for step in answers if step not in main.set_aside):
        answers = [step for step in answers if step not in main.set_aside]

    def said(kind: str, *, or_latest: bool) -> str:
        text = "\n\n".join(filter(None, (step.text(kind) for step in answers)))
        earlier = (step.text(kind) for step in reversed(spoken) if or_latest)
        return text or next(filter(None, earlier), "")

    return RunResult(
        text=said("text", or_latest=not whole),
        thinking=said("reasoning", or_latest=True),
        output=last.info.structured if last else None,
        finish=_finish(last) if last else None,
        usage=tree.meter.usage,
        session_usage=session_usage,
        provider_id=last.info.provider_id if last else None,
        model_id=last.info.model_id if last else None,
        session_id=main.session_id,
        message_id=last.info.id if last else None,
        prompt_id=prompt_id,
        steps=sum(len(step.usages) for step in tree.steps()),
        tool_calls=[result for step in spoken for result in step.results],
        denied=tree.asks.in_state(AskState.DENIED),
        todos=main.todos,
        changed_files=sorted({path for step in tree.steps() for path in step.changed_files}),
    )


def _finish(last: Step) -> str | None:
    if last.info.structured is not None:
        return "stop"  # The server says "tool-calls", since a tool delivers the value.
    return "rejected" if last.rejected else last.info.finish
