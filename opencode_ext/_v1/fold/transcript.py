"""Which of one session's messages belong to the turn, and the session's todos and retries.

IDs are matched, never compared: their clock wraps. Times are all the server's.
"""

import math

from opencode_api import models

from ..._events import HighEvent, RetryEvent, TodoUpdatedEvent
from ..messages import reporting_subagent
from .step import Step


class Transcript:
    def __init__(self, session_id: str, since: float | None) -> None:
        self.session_id, self.since = session_id, since
        self.steps: dict[str, Step] = {}
        self.last: Step | None = None
        self.todos: list[models.Todo] = []
        self._retries: set[tuple[int, int]] = set()
        self._todo_events: set[str] = set()
        self._announced: list[list[models.Todo]] = []
        self._recovered: list[list[models.Todo]] = []

    def step_for(self, info: models.Message) -> Step | None:
        """The step of an assistant message that belongs to the turn, made if it is new."""
        if info.id not in self.steps and info.role == "assistant" and self._admits(info):
            self.last = self.steps[info.id] = Step(info)
        return self.steps.get(info.id)

    def _admits(self, info: models.AssistantMessage) -> bool:
        raise NotImplementedError

    def part(self, part: models.Part, *, streamed: bool) -> list[HighEvent]:
        if part.type == "unknown" or not (step := self.steps.get(part.message_id)):
            return []
        events = step.part(part, streamed=streamed)
        if events and part.type == "tool" and part.tool == "todowrite":
            events += self._todos_written(step, part.state)
        return events

    def retry(self, status: models.SessionStatusRetry, *, streamed: bool) -> list[HighEvent]:
        key = (status.attempt, status.next)
        if not self.last or key in self._retries:
            return []
        self._retries.add(key)
        self.last.retry_message = status.message
        event = RetryEvent(
            session_id=self.session_id,
            message_id=self.last.info.id,
            attempt=status.attempt,
            message=status.message,
            discarded_part_ids=self.last.discard_for_retry() if streamed else [],
        )
        return [event]

    def todos_updated(self, event_id: str, todos: list[models.Todo]) -> list[HighEvent]:
        if not self.last or event_id in self._todo_events:
            return []
        self._todo_events.add(event_id)
        if todos in self._recovered:
            self._recovered.remove(todos)
            return []
        self._announced.append(todos)
        return self._set_todos(self.last, todos)

    def _todos_written(self, step: Step, state: models.ToolState) -> list[HighEvent]:
        """Recover a list from the call that wrote it: the session's own may be an older turn's."""
        if state.status != "completed":
            return []
        try:
            todos = [models.Todo.from_dict(each) for each in state.metadata["todos"]]
        except (KeyError, TypeError, ValueError):
            return []
        if todos in self._announced:
            self._announced.remove(todos)
            return []
        self._recovered.append(todos)
        return self._set_todos(step, todos)

    def _set_todos(self, step: Step, todos: list[models.Todo]) -> list[HighEvent]:
        self.todos = todos
        return [TodoUpdatedEvent(session_id=self.session_id, message_id=step.info.id, todos=todos)]


class MainTranscript(Transcript):
    """The replies to our prompt, and to the user messages that continue it.

    Those are compaction's, the reports of background subagents, and other people's prompts that
    join the turn before it has ended.
    """

    def __init__(self, session_id: str, prompt_id: str) -> None:
        super().__init__(session_id, since=None)
        self.echoed = False
        self.until = math.inf
        """When the server went on to someone else's turn."""
        self.subagents: dict[str, SubagentTranscript] = {}
        self.sent: list[str] = []
        """Further messages of ours that the server has yet to take up."""
        self.set_aside: list[Step] = []
        """Answers that we have asked it to give again."""
        self._prompt_id = prompt_id
        self._ours = {prompt_id}
        self._unanswered: dict[str, float] = {}
        """User messages, and when each was made."""
        self._compactions: set[str] = set()
        self._requested_summaries: set[str] = set()
        self._reports: set[str] = set()

    @property
    def superseded(self) -> bool:
        return self.until < math.inf

    @property
    def final_step(self) -> Step | None:
        """The last step, if it is one that the server stops after."""
        last = self.last
        if not last or not last.ends_turn or last in self.set_aside:
            return None
        return None if self.sent and not (last.info.error or last.was_aborted) else last

    @property
    def is_compacting(self) -> bool:
        return not self._compactions.isdisjoint(self._unanswered)

    @property
    def has_unanswered(self) -> bool:
        return bool(self._unanswered)

    def has_stored(self, message_id: str) -> bool:
        return message_id in self._unanswered

    @property
    def position(self) -> object:
        """Changes when the prompt shows, and when a step begins or completes."""
        return self.echoed, self.last, self.last and self.last.complete

    @property
    def has_company(self) -> bool:
        others = self._unanswered.keys() - self._compactions - self._reports
        return self.superseded or bool(others.difference(self.sent))

    @property
    def owes_answer(self) -> bool:
        """Whether the agent has yet to take up a message of ours, or a subagent's report."""
        return bool(self.sent) or not self._reports.isdisjoint(self._unanswered)

    def step_for(self, info: models.Message) -> Step | None:
        created = info.time.created
        is_recent = created >= (self.since or math.inf)  # Updates of older user messages recur.
        if info.id == self._prompt_id or (
            info.role == "assistant" and info.parent_id == self._prompt_id
        ):
            self.echoed = True
            self.since = self.since or created
        elif info.role == "user" and info.id not in self._ours and is_recent:
            self._unanswered[info.id] = created
        if step := super().step_for(info):
            step.is_requested_summary = step.info.parent_id in self._requested_summaries
        return step

    def part(self, part: models.Part, *, streamed: bool) -> list[HighEvent]:
        if part.type == "compaction":
            (self._compactions if part.auto else self._requested_summaries).add(part.message_id)
        elif part.type == "text" and reporting_subagent(part) in self.subagents:
            self._reports.add(part.message_id)
        return super().part(part, streamed=streamed)

    def _admits(self, info: models.AssistantMessage) -> bool:
        if self.superseded or info.parent_id not in self._unanswered:
            return not self.superseded and info.parent_id in self._ours
        last = self.last
        goes_on = last is None or (last.complete and not last.ends_turn)
        is_awaited = any(each.is_awaited for each in self.subagents.values())
        if goes_on or is_awaited or self.owes_answer or not self.has_company:
            self._ours.update(self._unanswered)
            self._unanswered.clear()
            self.sent = [id for id in self.sent if id not in self._ours]
            return True
        self.until = min(self._unanswered.values())
        return False


class SubagentTranscript(Transcript):
    """What a session that descends from the turn's own does during the turn."""

    def __init__(self, session_id: str, main: MainTranscript, since: float | None) -> None:
        """With no `since`, it is an earlier turn's, and may well do nothing in this one."""
        super().__init__(session_id, since)
        self.busy = False
        self.rules: list[models.PermissionRule] | None = None
        """None until the session itself has been seen."""
        self.has_reported = False
        self.was_deleted = False
        self._main = main
        self._ended_calls: set[str] = set()
        self._is_in_background = False

    @property
    def may_go_on(self) -> bool:
        """Whether it is at work, is about to be, or has yet to report to its parent."""
        if self.busy or self.was_deleted:
            return self.busy
        if self.last:
            return not self.last.complete or self._owes_report
        return self._owes_report or (self.since is not None and not self._ended_calls)

    @property
    def is_awaited(self) -> bool:
        return self._owes_report or (self.busy and self.last is not None)

    @property
    def _owes_report(self) -> bool:
        was_cancelled = self.last and self.last.was_aborted
        return self._is_in_background and not self.has_reported and not was_cancelled

    def call_ended(self, call: models.ToolPart) -> None:
        if call.id not in self._ended_calls and call.state.status != "pending":
            self.has_reported &= not self._ended_calls  # A resumed subagent reports again.
            self._ended_calls.add(call.id)
            self._is_in_background = bool((call.state.metadata or {}).get("background"))

    def _admits(self, info: models.AssistantMessage) -> bool:
        since = min(self.since or math.inf, self._main.since or math.inf)
        is_under_way = self.busy and info.time.completed is None
        return (since <= info.time.created or is_under_way) and info.time.created < self._main.until
