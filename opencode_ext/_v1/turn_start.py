"""Finding the request that began a turn, among the messages that the server added to it."""

from opencode_api import models

from .messages import is_typed, reporting_subagent


class TurnStart:
    """Walks back from the turn's newest message."""

    def __init__(self) -> None:
        self.prompt_id: str | None = None
        self._prompt: models.MessageWithParts | None = None
        self._goes_further_back = False

    def is_over_at(self, message: models.MessageWithParts) -> bool:
        """Whether this message is the last of the turn before."""
        info = message.info
        if info.role == "user":
            if any(part.type == "compaction" and part.auto for part in message.parts):
                self._goes_further_back = True
            elif info.id == self.prompt_id or (self._goes_further_back and is_typed(message)):
                self.prompt_id, self._prompt = info.id, message
                self._goes_further_back = any(map(reporting_subagent, message.parts))
            return False
        if self.prompt_id is None or self._goes_further_back or self._was_joined_after(info):
            self.prompt_id, self._prompt = info.parent_id, None
            self._goes_further_back = False
        return info.parent_id != self.prompt_id and not info.summary

    def _was_joined_after(self, step: models.AssistantMessage) -> bool:
        """A step that calls tools is followed by another, which answers the newest message."""
        if not self._prompt or step.finish != "tool-calls" or step.structured is not None:
            return False
        is_servers_own = bool(self._prompt.parts) and all(
            part.type == "text" and part.synthetic for part in self._prompt.parts
        )
        return is_servers_own or self._prompt.info.time.created < (step.time.completed or 0)
