"""Which messages of the turn's own session belong to the turn."""

import math

from opencode_api import models

from ..._events import HighEvent, PromptEvent
from ..._turn.lifecycle import Overruled
from ..._turn.signals import TurnSpec
from ..messages import followed_prompt, reporting_subagent, typed_text
from .step import Step
from .subagent import SubagentTranscript
from .transcript import Transcript

# Milliseconds between two steps of one turn, within which a message can still join it.
BETWEEN_STEPS = 50


class MainTranscript(Transcript):
    """The replies to our prompt, and to the user messages that continue it.

    Those are compaction's, the reports of background subagents, and other people's prompts that
    join the turn before it has ended.
    """

    def __init__(self, spec: TurnSpec) -> None:
        super().__init__(spec.session_id, since=None)
        self.echoed = False
        self.subagents: dict[str, SubagentTranscript] = {}
        self.sent: list[str] = []
        """The server has yet to take up these further messages of ours."""
        self.set_aside: list[Step] = []
        """Answers that we have asked it to give again."""
        self.joined: list[HighEvent] = []
        """For a watcher: the messages that have joined the turn, until they are reported."""
        self._prompt_id, self._watches = spec.prompt_id, spec.watches
        self._ours = {spec.prompt_id}
        self._typed: dict[str, dict[str, models.Part]] = {}
        self._unanswered: dict[str, float] = {}
        """The user messages, and when each was made."""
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
        """A value that changes when the prompt shows, and when a step begins or completes."""
        return self.echoed, self.last, self.last and self.last.complete

    @property
    def has_company(self) -> bool:
        others = self._unanswered.keys() - self._compactions - self._reports
        return self.superseded or bool(others.difference(self.sent))

    @property
    def owes_answer(self) -> bool:
        """Whether the agent has yet to take up a message of ours, or a subagent's report."""
        return bool(self.sent) or not self._reports.isdisjoint(self._unanswered)

    def expect(self, message_id: str, overruled: Overruled) -> None:
        if message_id in self._ours:  # Another call has sent it, and it is answered already.
            return
        if overruled and self.last:
            self.set_aside.append(self.last)
        self.sent.append(message_id)

    def expect_no_more(self, message_id: str) -> None:
        self.sent = [id for id in self.sent if id != message_id]

    def take_joined(self) -> list[HighEvent]:
        joined, self.joined = self.joined, []
        return joined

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
        step = super().step_for(info)
        if step and step.info.parent_id in self._requested_summaries:
            step.mark_as_requested_summary()
        return step

    def part(self, part: models.Part, *, streamed: bool) -> list[HighEvent]:
        if part.type == "compaction":
            (self._compactions if part.auto else self._requested_summaries).add(part.message_id)
        elif part.type == "text" and reporting_subagent(part) in self.subagents:
            self._reports.add(part.message_id)
        elif part.type == "text" and part.message_id in self._unanswered:
            if self._watches and typed_text([part]):
                self._typed.setdefault(part.message_id, {})[part.id] = part
            elif followed_prompt(part) == self._prompt_id:
                self._reports.add(part.message_id)
        return super().part(part, streamed=streamed)

    def _admits(self, info: models.AssistantMessage) -> bool:
        if self.superseded or info.parent_id not in self._unanswered:
            return not self.superseded and info.parent_id in self._ours
        last = self.last
        goes_on = last is None or (last.complete and not last.ends_turn and not self._is_late(last))
        is_awaited = any(each.is_awaited for each in self.subagents.values())
        if goes_on or is_awaited or self.owes_answer or not self.has_company:
            self._report_joined()
            self._ours.update(self._unanswered)
            self._unanswered.clear()
            self.sent = [id for id in self.sent if id not in self._ours]
            return True
        self.until = min(self._unanswered.values())
        return False

    def _is_late(self, last: Step) -> bool:
        """Tell whether a stored message came too late to be part of this turn.

        In stored history, only time shows that the turn had been stopped between two steps.
        """
        if not self._typed or last.info.summary or self.is_compacting:
            return False
        posted_at = min(self._unanswered[id] for id in self._typed)
        return posted_at > (last.info.time.completed or 0) + BETWEEN_STEPS

    def _report_joined(self) -> None:
        is_copy = self.last and self.last.info.summary  # The server repeats a prompt after one.
        for id, parts in () if is_copy else self._typed.items():
            text = typed_text(parts.values())
            self.joined.append(PromptEvent(session_id=self.session_id, message_id=id, text=text))
        self._typed.clear()
