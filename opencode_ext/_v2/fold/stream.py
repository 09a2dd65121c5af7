"""What each event of the server's does to the content of a turn."""

from collections.abc import Iterator, Sequence

from opencode_api.v2 import models

from ..._events import HighEvent
from ..._turn.effects import Effect
from .. import released
from . import inputs
from .inputs import Input
from .step import Step
from .transcript import Ending, Transcript
from .tree import Tree


def session_of(event: models.Event) -> str | None:
    data = getattr(event, "data", None)
    return getattr(getattr(data, "form", data), "session_id", None)


def delta(
    tree: Tree, event: models.EventSessionTextDelta | models.EventSessionReasoningDelta, kind: str
) -> list[HighEvent]:
    data = event.data
    transcript = tree.transcripts.get(data.session_id)
    if not transcript or not (step := transcript.steps.get(data.assistant_message_id)):
        return []
    return tree.attributed(transcript, step.delta(event.id, kind, data.ordinal, data.delta))


def apply(tree: Tree, event: models.Event) -> Sequence[Effect]:
    match event.type:
        case "session.text.delta":
            return delta(tree, event, "text")
        case "session.reasoning.delta":
            return delta(tree, event, "reasoning")
        case "session.created":
            return tree.adopt(event.data.session_id, event.data, event.created)
        case "permission.asked":
            return tree.ask(released.permission(event.data))
        case "form.created":
            return tree.form(event.data.form, event.location.directory if event.location else None)
        case "permission.replied":
            return tree.asks.answered(event.data.request_id, rejected=event.data.reply == "reject")
        case "form.cancelled" if event.data.session_id == released.NO_SESSION:
            return tree.asks.answered(event.data.id, rejected=True)
        case "form.replied":
            return tree.asks.answered(event.data.id, rejected=False)
    if not (transcript := tree.transcripts.get(session_of(event) or "")):
        return []
    message_id = getattr(getattr(event, "data", None), "assistant_message_id", "")
    if step := transcript.steps.get(message_id):
        return _of_a_step(tree, transcript, step, event)
    return _of_a_session(tree, transcript, event)


def _of_a_session(tree: Tree, transcript: Transcript, event: models.Event) -> Sequence[Effect]:
    main = tree.main
    match event.type:
        case "session.step.started":
            data = event.data
            if step := tree.begin(transcript, data.assistant_message_id, data.started):
                return tree.told(transcript, step, step.begun(data.agent, data.model))
        case "session.compaction.started":
            id = event.data.input_id or inputs.message_id_of(event.id)
            if step := tree.begin(transcript, id, event.created, is_summary=True):
                return tree.told(transcript, step, step.begun())
        case "session.compaction.ended" | "session.compaction.failed":
            last = transcript.last
            if last and last.is_summary and last.created <= event.created:
                return tree.told(transcript, last, last.ended(event.data, event.created))
        case "session.execution.started":
            transcript.note_running(True)
        case "session.moved":
            transcript.move(event.data.location.directory)
        case (
            "session.execution.succeeded"
            | "session.execution.failed"
            | "session.execution.interrupted"
        ):
            transcript.note_running(False)
            outcome, error = event.type.rpartition(".")[2], getattr(event.data, "error", None)
            return tree.ended(transcript, Ending(outcome, error, event.created))
        case "session.inbox.enqueued":
            if item := inputs.waiting(event.data.inbox_id, event.data.item):
                tree.arrived(item, event.created)
                transcript.enqueue(item, event.created)
        case "session.inbox.delivered" if transcript is main:
            id = event.data.inbox_id
            return tree.delivered(
                main, main.inbox.get(id) or Input(id, "synthetic", "", {}), event.created
            )
        case "session.inbox.delivered" | "session.inbox.cancelled":
            transcript.remove(event.data.inbox_id)
        case "session.deleted" if transcript is not main:
            tree.subagents[transcript.session_id].note_deletion()
    return []


def _of_a_step(tree: Tree, transcript: Transcript, step: Step, event: models.Event) -> list[Effect]:
    events: list[HighEvent] = []
    match event.type:
        case "session.text.started" | "session.reasoning.started":
            events = step.opened(event.type.split(".")[1], event.data.ordinal)
        case "session.text.ended" | "session.reasoning.ended":
            kind, text = event.type.split(".")[1], event.data
            events = step.closed(kind, text.ordinal, text.text, text.native)
        case "session.tool.input.started":
            step.named(event.data.id, event.data.name, event.created)
        case "session.tool.called":
            events = step.called(event.data.id, event.data.input, event.created)
        case "session.tool.progress":
            return tree.progress(step, event.data.id, event.data.metadata)
        case "session.tool.success":
            done = event.data
            events = step.call_ended(done.id, done.content, done.metadata, event.created)
        case "session.tool.failed":
            failed = event.data
            events = step.call_ended(failed.id, failed.error, failed.metadata, event.created)
        case "session.retry.scheduled":
            events = step.retried(event.data.attempt, event.data.error, event.data.at)
        case "session.step.ended" | "session.step.failed":
            events = step.ended(event.data, event.created, event.data.files)
    return tree.told(transcript, step, events)


def retold(tree: Tree) -> Iterator[models.Event]:
    """Return the open text so far, as the events that would give it."""
    for transcript in tree.transcripts.values():
        step = transcript.last
        for kind, ordinal, heard in step.open_text() if step else ():
            assert step
            data = {
                "sessionID": transcript.session_id,
                "assistantMessageID": step.id,
                "ordinal": ordinal,
            }
            durable = {"aggregateID": transcript.session_id, "seq": 0, "version": 1}
            common = {"id": "evt_retold", "created": step.created, "durable": durable}
            yield models.parse_event({**common, "type": f"session.{kind}.started", "data": data})
            yield models.parse_event(
                {**common, "type": f"session.{kind}.delta", "data": {**data, "delta": heard}}
            )
