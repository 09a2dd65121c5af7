"""From the steps of a turn to its result, or to the reason that it has none."""

from opencode_api.v2 import models

from ..._results import RunResult, Usage
from ..._turn.asks import AskState
from ..._turn.lifecycle import ABORTED, LOST, Failure
from ..._turn.work import absolute, files_named
from .. import released
from .step import Step
from .transcript import Main
from .tree import Tree


def failure_from(error: models.SessionStructuredError) -> Failure:
    cause = released.error(error)
    if error.type == "aborted":
        return ABORTED._replace(server_error=cause)
    if error.type == "provider.no-route" or error.message.startswith("Agent not found"):
        return Failure("invalid_request", error.message, cause)
    if error.status and error.status >= 400:
        return Failure("provider", f"the provider answered {error.status}: {error.message}", cause)
    is_providers = error.type.startswith(("provider.", "compaction."))
    return Failure("provider" if is_providers else "unknown", error.message, cause)


def failure_of(main: Main) -> Failure | None:
    """Return the turn's failure, if any, assuming that nothing more will come.

    The status alone does not tell, since an empty execution too says `succeeded`.
    """
    last, ending = main.last, main.ending
    if last and last.rejected and not main.owes_answer:
        return None
    if ending and ending.error:
        return None if ending.error.type == "output-limit" else failure_from(ending.error)
    if ending and ending.outcome == "interrupted":
        return failure_from(last.error) if last and last.error and last.was_aborted else ABORTED
    if not last or not last.complete or last.was_aborted or main.owes_answer:
        return LOST
    if last.error:
        return failure_from(last.error)
    return None if ending or last.is_answer else LOST


def answers_in(main: Main) -> list[list[Step]]:
    """Group the steps into answers.

    The server has the model go on after a cut or a length limit, so an answer can span steps.
    """
    answers: list[list[Step]] = [[]]
    for step in main.steps.values():
        if step.calls or (step.ended_execution and (step.error or not step.complete)):
            answers[-1] = []
        elif not step.is_summary:
            answers[-1].append(step)
            answers += [[]] if step.is_answer or step.ended_execution else []
    return [steps for steps in answers if steps]


def result_of(tree: Tree, prompt_id: str, root: str, total: Usage, *, whole: bool) -> RunResult:
    main = tree.main
    spoken = [step for step in main.steps.values() if not step.is_summary]
    last = spoken[-1] if spoken else main.last if whole else None
    answers = answers_in(main)
    kept = [steps for steps in answers if steps[-1] not in main.set_aside]
    answers = kept if any(step.text("text") for steps in kept for step in steps) else answers

    def said(kind: str, *, or_latest: bool) -> str:
        joined = ("".join(step.text(kind) for step in steps) for steps in answers)
        earlier = (step.text(kind) for step in reversed(spoken) if or_latest)
        return "\n\n".join(filter(None, joined)) or next(filter(None, earlier), "")

    return RunResult(
        text=said("text", or_latest=not whole),
        thinking=said("reasoning", or_latest=True),
        finish=_finish(last) if last else None,
        usage=tree.meter.usage,
        session_usage=total,
        provider_id=last.model.provider_id if last and last.model else None,
        model_id=last.model.id if last and last.model else None,
        session_id=main.session_id,
        message_id=last.id if last else None,
        prompt_id=prompt_id,
        steps=sum(step.usage is not None for step in tree.steps()),
        tool_calls=[call.result for step in spoken for call in step.calls.values() if call.result],
        denied=tree.asks.in_state(AskState.DENIED),
        todos=tree.todos,
        changed_files=sorted({path for step in tree.steps() for path in _changed(step, root)}),
    )


def _finish(last: Step) -> str | None:
    return "rejected" if last.rejected else None if last.finish == "error" else last.finish


def _changed(step: Step, root: str) -> list[str]:
    """Return the files that a step has changed.

    The server lists changed files only in a git repository, and not those that it ignores.
    """
    results = (call.result for call in step.calls.values() if call.result)
    written = (r.input for r in results if r.tool_kind == "file_write" and not r.is_error)
    named = [path for input in written for path in files_named(input, step.directory)]
    return named + [absolute(path, root) for path in step.files]
