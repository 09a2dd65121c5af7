"""The permissions and questions of a turn: each is reported once, and none is left pending."""

from opencode_api import models

from .._events import PermissionAskedEvent, QuestionAskedEvent, ToolResultEvent
from .._results import Ask
from .wishes import Effect, Withdraw

_DENIALS = ("The user rejected permission", "The user dismissed this question")


class Asks:
    def __init__(self) -> None:
        self.pending: dict[str, Ask] = {}
        self.abandoned: dict[str, Ask] = {}
        """Their tool was aborted, but the server lists them until they are answered."""
        self.denied: dict[str, Ask] = {}
        self._seen: dict[str, Ask] = {}

    def asked(self, ask: Ask, message_id: str, *, awaited: bool) -> list[Effect]:
        if ask.id in self._seen:
            return []
        self._seen[ask.id] = ask
        if not awaited:
            self.abandoned[ask.id] = ask
            return []
        self.pending[ask.id] = ask
        if isinstance(ask, models.PermissionRequest):
            return [
                PermissionAskedEvent(session_id=ask.session_id, message_id=message_id, request=ask)
            ]
        return [QuestionAskedEvent(session_id=ask.session_id, message_id=message_id, request=ask)]

    def answered(self, request_id: str, *, rejected: bool) -> list[Effect]:
        if rejected and request_id in self._seen:
            self.denied[request_id] = self._seen[request_id]
        self.abandoned.pop(request_id, None)
        return [Withdraw(request_id)] if self.pending.pop(request_id, None) else []

    def tool_ended(self, result: ToolResultEvent) -> list[Effect]:
        effects: list[Effect] = []
        for ask in self.pending_for(result.message_id, result.call_id):
            denied = result.is_error and result.output.startswith(_DENIALS)
            effects += self.answered(ask.id, rejected=denied)
            if not denied:
                self.abandoned[ask.id] = ask
        return effects

    def pending_for(self, message_id: str, call_id: str) -> list[Ask]:
        return [
            ask
            for ask in self.pending.values()
            if ask.tool and (ask.tool.message_id, ask.tool.call_id) == (message_id, call_id)
        ]

    def keep_only(self, listed: list[Ask], kind: type[Ask]) -> list[Effect]:
        """Drop the asks of this kind that someone answered during a gap."""
        ids = {ask.id for ask in listed}
        gone = [
            ask.id for ask in self.pending.values() if isinstance(ask, kind) and ask.id not in ids
        ]
        return [effect for each in gone for effect in self.answered(each, rejected=False)]
