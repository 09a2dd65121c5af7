"""Finding the request that began a turn, among the messages that the server added to it."""

from collections.abc import Sequence

from opencode_api import models

from .._backend.turn import StoredPrompt
from .messages import followed_prompt, is_typed, reporting_subagent, typed_text


class TurnStart:
    """Walks back from the turn's newest message."""

    def __init__(self, *, for_watcher: bool = False) -> None:
        self._for_watcher = for_watcher
        self.prompt_id: str | None = None
        self._prompt: models.MessageWithParts | None = None
        self._goes_further_back = False

    @property
    def found(self) -> StoredPrompt | None:
        text = typed_text(self._prompt.parts) if self._prompt else ""
        return StoredPrompt(self.prompt_id, text) if self.prompt_id else None

    def is_over_at(self, message: models.MessageWithParts) -> bool:
        """Whether this message is the last of the turn before."""
        info = message.info
        if info.role == "user":
            if _asks_for_compaction(message):
                self._goes_further_back = True
            elif info.id == self.prompt_id or (self._goes_further_back and is_typed(message)):
                self.prompt_id, self._prompt = info.id, message
                is_added = not self._for_watcher and any(map(followed_prompt, message.parts))
                self._goes_further_back = is_added or any(map(reporting_subagent, message.parts))
            return False
        if self.prompt_id is None or self._goes_further_back or self._was_joined_after(info):
            self.prompt_id, self._prompt = info.parent_id, None
            self._goes_further_back = False
        # A summary's own request comes next, and says whether it was within the turn.
        return info.parent_id != self.prompt_id and not info.summary

    def _was_joined_after(self, step: models.AssistantMessage) -> bool:
        """A step that calls tools is followed by another, which answers the newest message."""
        if not self._prompt or step.finish != "tool-calls" or step.structured is not None:
            return False
        is_servers_own = bool(self._prompt.parts) and all(
            part.type == "text" and part.synthetic for part in self._prompt.parts
        )
        return is_servers_own or self._prompt.info.time.created < (step.time.completed or 0)


def first_prompt(
    messages: Sequence[models.MessageWithParts], start: int = 0
) -> tuple[int, StoredPrompt] | None:
    """The request behind the first reply from `start` on, and where its turn begins."""
    for at in range(start, len(messages)):
        if (reply := messages[at].info).role == "assistant":
            before = [(n, messages[n]) for n in reversed(range(start, at))]
            # The server may compact before it takes up a prompt.
            is_compaction = any(_asks_for_compaction(message) for _, message in before[:1])
            for n, message in before:
                if is_typed(message) if is_compaction else message.info.id == reply.parent_id:
                    return n, StoredPrompt(message.info.id, typed_text(message.parts))
            return start, StoredPrompt(reply.parent_id, "")
    return None


def _asks_for_compaction(message: models.MessageWithParts) -> bool:
    return any(part.type == "compaction" and part.auto for part in message.parts)
