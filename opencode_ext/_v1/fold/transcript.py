"""Which of one session's messages belong to the turn, and the session's todos and retries.

IDs are matched, never compared: their clock wraps. Times are all the server's.
"""

from opencode_api import models

from ..._events import HighEvent, RetryEvent, TodoUpdatedEvent
from .step import Step


class Transcript:
    """A subagent's messages: all since the step that called it, as it may be a resumed one."""

    def __init__(self, session_id: str, since: float | None) -> None:
        self.session_id = session_id
        self.steps: dict[str, Step] = {}
        self.last: Step | None = None
        self.todos: list[models.Todo] = []
        self._since = since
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
        return self._is_recent(info)

    def _is_recent(self, info: models.Message) -> bool:
        return self._since is not None and info.time.created >= self._since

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
        event = RetryEvent(
            session_id=self.session_id,
            message_id=self.last.info.id,
            attempt=status.attempt,
            message=status.message,
            discarded_part_ids=self.last.discard_open_text() if streamed else [],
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

    Those are compaction's, and other people's prompts that join the turn before it has ended.
    """

    def __init__(self, session_id: str, prompt_id: str) -> None:
        super().__init__(session_id, since=None)
        self.echoed = False
        self.superseded = False
        """Whether the server has gone on to someone else's turn."""
        self._prompt_id = prompt_id
        self._ours = {prompt_id}
        self._unanswered: set[str] = set()
        self._compactions: set[str] = set()

    @property
    def final_step(self) -> Step | None:
        """The last step, if it is one that the server stops after."""
        return self.last if self.last and self.last.ends_turn else None

    @property
    def position(self) -> object:
        """Changes when the prompt shows, and when a step begins or completes."""
        return self.echoed, self.last, self.last and self.last.complete

    @property
    def has_company(self) -> bool:
        return self.superseded or bool(self._unanswered - self._compactions)

    def step_for(self, info: models.Message) -> Step | None:
        if info.id == self._prompt_id or (
            info.role == "assistant" and info.parent_id == self._prompt_id
        ):
            self.echoed = True
            self._since = self._since or info.time.created
        elif info.role == "user" and info.id not in self._ours and self._is_recent(info):
            self._unanswered.add(info.id)  # Updates of older user messages recur.
        return super().step_for(info)

    def part(self, part: models.Part, *, streamed: bool) -> list[HighEvent]:
        if part.type == "compaction" and part.auto:
            self._compactions.add(part.message_id)
        return super().part(part, streamed=streamed)

    def _admits(self, info: models.AssistantMessage) -> bool:
        if self.superseded or info.parent_id not in self._unanswered:
            return not self.superseded and info.parent_id in self._ours
        last = self.last
        goes_on = last is None or (last.complete and not last.ends_turn)
        if goes_on or not self.has_company:
            self._ours |= self._unanswered
            self._unanswered.clear()
            return True
        self.superseded = True
        return False
