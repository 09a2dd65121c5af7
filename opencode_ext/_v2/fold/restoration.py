"""What a state read does to the content of a turn."""

import collections
import math

from opencode_api import models as released_models
from opencode_api.v2 import models

from ..._results import AskRequest
from ..._turn import metadata_keys
from ..._turn.effects import Effect
from .. import released
from . import inputs
from .signals import ServerState
from .step import Step
from .transcript import Ending, Transcript
from .tree import Tree


class Restoration:
    def __init__(self, tree: Tree, server_state: ServerState) -> None:
        self._tree, self._state = tree, server_state
        self._unread = {
            each.session_id: collections.deque(each.messages) for each in server_state.stored
        }
        self._effects: list[Effect] = []

    def run(self) -> list[Effect]:
        tree, server_state, main = self._tree, self._state, self._tree.main
        for transcript in tree.transcripts.values():
            transcript.forget_inbox()
        for each in server_state.inbox:
            if each.type != "unknown" and (item := inputs.waiting(each.id, each)):
                main.enqueue(item, each.time.created)
        early = inputs.subagent_of_a_command(server_state.stored[0].messages)
        for child in server_state.subagents:  # First, so that their reports are known for theirs.
            self._effects += tree.adopt(
                child.id, child, child.time.created if child.id == early else None
            )
        moves = (
            each for each in server_state.stored[0].messages if each.type == "location-switched"
        )
        if (first := next(moves, None)) and first.previous:
            main.move(first.previous.location.directory)
        self._read(main, math.inf)
        for child in server_state.subagents:
            is_new = min(main.since, main.enqueued_at) <= child.time.created < main.until
            self._effects += tree.adopt(child.id, child, child.time.created) if is_new else []
        for transcript in list(tree.transcripts.values()):
            self._read(transcript, math.inf)
        tree.note_running(server_state.active)
        for each in server_state.inbox:
            if each.type != "unknown" and each.id in main.inbox:
                tree.arrived(main.inbox[each.id], each.time.created)
        self._read_asks()
        return self._effects

    def _read(self, transcript: Transcript, until: float) -> None:
        tree, unread = self._tree, self._unread.get(transcript.session_id)
        while unread and inputs.time_of(unread[0]) <= until:
            message = unread.popleft()
            if item := inputs.delivered(message):
                self._effects += tree.delivered(transcript, item, inputs.time_of(message))
            if message.type == "idle":
                ending = Ending(message.outcome, message.error, message.time.created)
                self._effects += tree.ended(transcript, ending)
            elif message.type == "location-switched":
                transcript.move(message.location.directory)
            elif message.type == "assistant":
                self._read_step(transcript, message)
            elif message.type == "compaction":
                step = self._step(transcript, message)
                if step and message.status != "running":
                    self._effects += tree.told(transcript, step, step.ended(message, step.created))

    def _step(self, transcript: Transcript, message: models.SessionMessageInfo) -> Step | None:
        id, is_summary = inputs.id_of(message), message.type == "compaction"
        if step := self._tree.begin(transcript, id, inputs.time_of(message), is_summary=is_summary):
            about = (message.agent, message.model) if message.type == "assistant" else ()
            self._effects += self._tree.told(transcript, step, step.begun(*about))
        return transcript.steps.get(id)

    def _read_step(self, transcript: Transcript, message: models.SessionMessageAssistant) -> None:
        if not (step := self._step(transcript, message)):
            return
        tree, ordinals = self._tree, collections.Counter[str]()
        for block in message.content:
            if block.type == "tool":
                self._read_call(transcript, step, block)
            elif block.type != "unknown":
                ordinals[block.type] += 1
                if block.text:  # Open text is stored as empty.
                    events = step.closed(
                        block.type, ordinals[block.type] - 1, block.text, block.native
                    )
                    self._effects += tree.told(transcript, step, events)
        retry = message.retry
        events = step.retried(retry.attempt, retry.error, retry.at) if retry else []
        # After a crash, the session's next execution closes the step with neither of these.
        if message.time.completed is not None and (message.finish or message.error):
            files = message.snapshot.files if message.snapshot else None
            events = step.ended(message, message.time.completed, files) + events
        self._effects += tree.told(transcript, step, events)

    def _read_call(
        self, transcript: Transcript, step: Step, call: models.SessionMessageAssistantTool
    ) -> None:
        tree, state = self._tree, call.state
        step.named(call.id, call.name, call.time.created)
        if state.status == "streaming" or state.status == "unknown":
            return
        input = (state.metadata or {}).get(metadata_keys.INPUT, state.input)
        self._effects += tree.told(transcript, step, step.called(call.id, input, call.time.ran))
        self._effects += tree.progress(step, call.id, state.metadata or {})
        if state.status == "running":
            return
        ended_at = call.time.completed or call.time.created
        # What a subagent did goes between its call and that call's result.
        for subagent in [each for each in tree.subagents.values() if each.call_id == call.id]:
            self._read(subagent, ended_at)
        outcome = state.content if state.status == "completed" else state.error
        self._effects += tree.told(
            transcript, step, step.call_ended(call.id, outcome, state.metadata, ended_at)
        )

    def _read_asks(self) -> None:
        asks = self._tree.asks
        permissions: list[AskRequest] = [*map(released.permission, self._state.permissions)]
        questions: list[AskRequest] = [*map(released.question, self._state.forms)]
        self._effects += asks.keep_only(permissions, released_models.PermissionRequest)
        self._effects += asks.keep_only(questions, released_models.QuestionRequest)
        for request in permissions:
            self._effects += self._tree.ask(request)
        for form in self._state.forms:
            self._effects += self._tree.form(form, None)
