"""Which steps of a session belong to the turn. Position in time is the only link to a prompt."""

import math
from typing import NamedTuple

from opencode_api.v2 import models

from ..._events import HighEvent, PromptEvent
from ..._turn import metadata_keys
from ..._turn.lifecycle import Overruled
from ..._turn.signals import TurnSpec
from .inputs import Input
from .step import Step


class Ending(NamedTuple):
    """The end of an execution, which can hold several prompts or none."""

    outcome: str
    error: models.SessionStructuredError | None
    at: float


class Transcript:
    def __init__(self, session_id: str, directory: str) -> None:
        self.session_id, self.directory = session_id, directory
        self.steps: dict[str, Step] = {}
        self.last: Step | None = None
        self.is_running = False
        self.ending: Ending | None = None
        """The first since its latest step or input. Later ones are of empty executions."""

    @property
    def is_open(self) -> bool:
        return bool(self.last and not self.last.complete and not self.ending)

    @property
    def is_about_to_call(self) -> bool:
        """Whether a model call is due. The server shows a step only once the model answers."""
        last = self.last
        if not self.is_running or self.ending or not last or not last.complete:
            return False
        return not (last.is_answer or last.error)

    def note_running(self, is_running: bool) -> None:
        self.is_running = is_running

    def move(self, directory: str) -> None:
        self.directory = directory

    def add(self, step: Step) -> None:
        self.last = self.steps[step.id] = step
        self.ending = None

    def end(self, ending: Ending) -> None:
        raise NotImplementedError

    def enqueue(self, item: Input, at: float) -> None:
        raise NotImplementedError

    def remove(self, item_id: str) -> None:
        raise NotImplementedError

    def forget_inbox(self) -> None:
        raise NotImplementedError


class Subagent(Transcript):
    def __init__(self, session_id: str, directory: str, *, since: float | None) -> None:
        """Begin a transcript. With no `since`, the subagent is an earlier turn's."""
        super().__init__(session_id, directory)
        self.since = since
        self.parent: Transcript | None = None
        self.call_id: str | None = None
        self.was_waited_for = self.was_deleted = False
        self._inbox: set[str] = set()
        self._heard_of_at: float | None = None
        self._has_reported = False

    @property
    def may_go_on(self) -> bool:
        is_yet_to_begin = self.since is not None and not (self.last or self.ending)
        # What comes into its inbox wakes it, as does the report of a job that we have stopped.
        is_due = self.is_open or bool(self._inbox) or (is_yet_to_begin and not self.was_waited_for)
        return not self.was_deleted and (self.is_running or is_due)

    @property
    def may_wake_its_parent(self) -> bool:
        """Whether a report of this subagent may still come.

        It reports whenever it goes idle, so no number of reports shows that it is done.
        """
        if self.was_deleted or not self.last or self._heard_of_at is None:
            return False
        if self.ending and self.ending.outcome == "interrupted" and not self._has_reported:
            return False
        return (self.last.completed_at or 0) > self._heard_of_at

    def note_heard_of(self, at: float, *, by_report: bool) -> None:
        self._heard_of_at = max(at, self._heard_of_at or 0)
        self._has_reported |= by_report

    def enqueue(self, item: Input, at: float) -> None:
        self._inbox.add(item.id)

    def remove(self, item_id: str) -> None:
        self._inbox.discard(item_id)

    def forget_inbox(self) -> None:
        self._inbox.clear()

    def note_parent(self, parent: Transcript, began_at: float | None) -> None:
        """Set the subagent's parent. `began_at` is given if it was made for this turn."""
        self.parent, self.since = parent, self.since or began_at

    def note_call(self, call_id: str) -> None:
        self.call_id = call_id

    def note_waited_for(self) -> None:
        self.was_waited_for = True

    def note_deletion(self) -> None:
        self.was_deleted = True

    def outlasts(self, time: float) -> bool:
        if self.since is None and not self.last:
            return False
        if not self.ending:
            return not self.was_waited_for
        return self.ending.at > time or self.ending.outcome == "interrupted"

    def end(self, ending: Ending) -> None:
        if not self.ending and ending.at >= (self.last.created if self.last else self.since or 0):
            self.ending = ending


class Main(Transcript):
    def __init__(self, spec: TurnSpec) -> None:
        super().__init__(spec.session_id, "/")
        self.since = self.until = self.enqueued_at = math.inf
        """When the prompt was delivered, when another turn began, and when the prompt came."""
        self.last_id: str | None = None
        self.latest = 0.0
        """The latest step or input has this ID and this time."""
        self.inbox: dict[str, Input] = {}
        self.ending_while_parked: Ending | None = None
        self.sent: list[str] = []
        """These further messages of ours have yet to be delivered."""
        self.set_aside: list[Step] = []
        self.owes_answer = False
        self.overruled: Overruled = None
        """A message of ours is about to overrule this ending of the turn."""
        self.was_woken = False
        """Only the end of a background command has superseded the turn."""
        self._spec = spec
        self._gone: set[str] = set()
        self._is_command = False

    @property
    def is_delivered(self) -> bool:
        return self.since < math.inf

    @property
    def superseded(self) -> bool:
        return self.until < math.inf

    @property
    def is_about_to_call(self) -> bool:
        is_asked = self.owes_answer and self.is_running and not self.ending and bool(self.steps)
        return is_asked or super().is_about_to_call

    def is_added_by_a_run(self, item: Input) -> bool:
        """Tell whether a message is one that a run has added to this turn.

        Any run that follows the turn can add to it. A watcher shows such a request apart.
        """
        is_shown_apart = self._spec.watches and item.is_request
        return (
            item.metadata.get(metadata_keys.FOLLOWS) == self._spec.prompt_id and not is_shown_apart
        )

    def admits(self, created: float) -> bool:
        return self.since <= created and not self.superseded

    def add(self, step: Step) -> None:
        super().add(step)
        self.last_id, self.latest = step.id, max(self.latest, step.created)
        self.owes_answer &= step.is_summary and step.id != self._spec.prompt_id

    def end(self, ending: Ending) -> None:
        if not self.is_delivered or ending.at < self.since:
            if ending.at >= self.enqueued_at:
                self.ending_while_parked = ending
        elif not self.ending and not self.superseded:
            self.ending = ending if ending.at >= self.latest else None

    def expect(self, message_id: str, overruled: Overruled) -> None:
        if message_id in self._gone:  # Another call has sent it, and it is delivered already.
            return
        if overruled:
            self.overruled = overruled
            self._set_the_last_step_aside()
        self.sent.append(message_id)

    def _set_the_last_step_aside(self) -> None:
        """Leave the last step out of the result. An answer stays if only a failure is overruled."""
        if self.last and (self.overruled == "answer" or not self.last.is_answer):
            self.set_aside.append(self.last)

    def go_on_past_a_notice(self) -> bool:
        """Take in what the end of a background command has woken since the answer, if anything."""
        was_woken, self.was_woken = self.was_woken, False
        if was_woken:
            self.until = math.inf
        return was_woken

    def forget_inbox(self) -> None:
        self.inbox.clear()

    def enqueue(self, item: Input, at: float) -> None:
        if item.id not in self._gone:
            self.inbox[item.id] = item
        if item.id == self._spec.prompt_id:
            self.enqueued_at = min(self.enqueued_at, at)

    def remove(self, item_id: str) -> None:
        self._gone.add(item_id)
        if item_id in self.sent:
            self.sent.remove(item_id)
        self.inbox.pop(item_id, None)

    def deliver(
        self, item: Input, at: float, *, is_awaited: bool, is_report: bool
    ) -> list[HighEvent]:
        is_ours, is_known = item.id in self.sent, item.id in self._gone
        self.remove(item.id)
        if is_known:
            return []
        if item.id == self._spec.prompt_id:
            self.since, self._is_command = at, metadata_keys.COMMAND in item.metadata
            self._take(item, at)
            return []
        self.was_woken &= not item.is_request
        # Only a state read shows the server's own request to continue, perhaps after its answer.
        if not self.admits(at) or at < (self.ending.at if self.ending else self.latest):
            return []
        joins = is_ours or is_awaited or is_report or self.is_added_by_a_run(item)
        if not joins and self._has_stopped_before(item):
            self.until, self.was_woken = at, not item.is_request
            return []
        if is_ours and self.overruled:
            self._set_the_last_step_aside()  # It has answered a notice meanwhile.
        is_expansion, self._is_command = self._is_command and not self.steps, False
        self._take(item, at)
        if self._spec.watches and item.kind == "user" and item.is_request and not is_expansion:
            return [PromptEvent(session_id=self.session_id, message_id=item.id, text=item.text)]
        return []

    def _has_stopped_before(self, item: Input) -> bool:
        last = self.last
        if self.ending or self.owes_answer or not last:
            return bool(self.ending)
        # A rejection stores no ending, and neither does a server that is killed.
        return last.was_aborted or not last.complete or (last.is_answer and item.is_request)

    def _take(self, item: Input, at: float) -> None:
        if self.ending and self.last:
            self.last.note_ending()
        self.last_id, self.latest, self.ending, self.owes_answer = item.id, at, None, True
        self.overruled = None
