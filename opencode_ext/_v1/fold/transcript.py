"""One session's steps in a turn, with its todos and retries.

IDs are matched, never compared: their clock wraps. Times are all the server's.
"""

import math

from opencode_api import models

from ..._events import HighEvent, RetryEvent, TodoUpdatedEvent
from .step import Step


class Transcript:
    def __init__(self, session_id: str, since: float | None) -> None:
        self.session_id, self.since = session_id, since
        self.until = math.inf
        """When the server went on to someone else's turn."""
        self.steps: dict[str, Step] = {}
        self.last: Step | None = None
        self.todos: list[models.Todo] = []
        self._retries: set[tuple[int, int]] = set()
        self._todo_events: set[str] = set()
        self._announced: list[list[models.Todo]] = []
        self._recovered: list[list[models.Todo]] = []

    def step_for(self, info: models.Message) -> Step | None:
        """Return the step of an assistant message of this turn, and make it if it is new."""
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
        self.last.note_retry(status.message)
        event = RetryEvent(
            session_id=self.session_id,
            message_id=self.last.info.id,
            attempt=status.attempt,
            message=status.message,
            retry_at=status.next / 1000,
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
