"""The permissions and questions of a turn: each is reported once, and none is left pending."""

import enum
from typing import Any

import attrs

from opencode_api import models

from .._events import AskEvent, PermissionAskedEvent, QuestionAskedEvent, ToolUseEvent
from .._results import AskRequest
from .._rules.wildcards import matches
from .effects import Approve, Claim, Effect, Withdraw
from .signals import Granted


class AskState(enum.Enum):
    PENDING = enum.auto()
    ABANDONED = enum.auto()
    """Its tool was aborted, but the server lists it until it is answered."""
    GONE = enum.auto()
    """The server has dropped it."""
    ANSWERED = enum.auto()
    DENIED = enum.auto()


@attrs.frozen(eq=False)
class Ask:
    event: AskEvent
    state: AskState

    @property
    def request(self) -> AskRequest:
        return self.event.request


def event_for(
    request: AskRequest, message_id: str, input: dict[str, Any] | None = None
) -> AskEvent:
    session_id = request.session_id
    if isinstance(request, models.PermissionRequest):
        return PermissionAskedEvent(
            session_id=session_id, message_id=message_id, request=request, input=input or {}
        )
    return QuestionAskedEvent(session_id=session_id, message_id=message_id, request=request)


class Asks:
    def __init__(self, *, tells_input: bool) -> None:
        self.tells_input = tells_input
        self._all: dict[str, Ask] = {}
        """In the order of their last change."""
        self.pending: list[Ask] = []
        self._early: dict[str, AskRequest] = {}
        self._grants: list[Granted] = []
        self._claims: dict[str, tuple[AskRequest, str]] = {}

    def get(self, request_id: str) -> Ask | None:
        return self._all.get(request_id)

    def in_state(self, *states: AskState) -> list[AskRequest]:
        early = self._early.values() if AskState.ABANDONED in states else ()
        return [*(ask.request for ask in self._all.values() if ask.state in states), *early]

    def pending_for(self, message_id: str, call_id: str) -> list[Ask]:
        return [
            ask
            for ask in self.pending
            if (tool := ask.request.tool)
            and (tool.message_id, tool.call_id) == (message_id, call_id)
        ]

    def hold(self, request: AskRequest) -> None:
        """Hold back an ask that has come before its call, whose input its event needs."""
        if request.id not in self._all:
            self._early[request.id] = request

    def called(self, call: ToolUseEvent, *, awaited: bool) -> list[Effect]:
        ids = call.message_id, call.call_id
        own = [
            r for r in self._early.values() if r.tool and (r.tool.message_id, r.tool.call_id) == ids
        ]
        return [
            effect
            for request in own
            for effect in self.asked(request, call.message_id, awaited=awaited, input=call.input)
        ]

    def asked(
        self,
        request: AskRequest,
        message_id: str,
        *,
        awaited: bool,
        input: dict[str, Any] | None = None,
    ) -> list[Effect]:
        self._early.pop(request.id, None)
        if request.id in self._all:
            return []
        event = event_for(request, message_id, input if self.tells_input else None)
        if awaited and self._is_granted(request):
            self._all[request.id] = Ask(event, AskState.ANSWERED)
            return [Approve(request)]
        ask = self._all[request.id] = Ask(
            event, AskState.PENDING if awaited else AskState.ABANDONED
        )
        if not awaited:
            return []
        self.pending.append(ask)
        return [event]

    def grant(self, grant: Granted) -> list[Effect]:
        self._grants.append(grant)
        waiting = [ask.request for ask in self.pending if ask.request.id != grant.but]
        return [
            effect
            for request in filter(self._is_granted, waiting)
            for effect in (*self.settle(request.id, AskState.ANSWERED), Approve(request))
        ]

    def _is_granted(self, request: AskRequest) -> bool:
        if not isinstance(request, models.PermissionRequest):
            return False
        own = [
            each for g in self._grants if g.permission == request.permission for each in g.patterns
        ]
        return bool(own) and all(
            any(matches(each, text) for each in own) for text in request.patterns
        )

    def claim(self, request: AskRequest, message_id: str) -> list[Effect]:
        is_new = request.id not in self._claims
        self._claims.setdefault(request.id, (request, message_id))
        return [Claim(request)] if is_new else []

    def has_claimed(self, request_id: str) -> bool:
        return request_id in self._claims

    def claimed(self, request_id: str) -> list[Effect]:
        return self.asked(*self._claims[request_id], awaited=True)

    def answered(self, request_id: str, *, rejected: bool) -> list[Effect]:
        return self.settle(request_id, AskState.DENIED if rejected else AskState.ANSWERED)

    def settle(self, request_id: str, state: AskState) -> list[Effect]:
        if early := self._early.pop(request_id, None):
            self.asked(early, early.tool.message_id if early.tool else "", awaited=False)
        ask = self._all.get(request_id)
        if not ask or ask.state is AskState.DENIED:
            return []
        self._all[request_id] = Ask(self._all.pop(request_id).event, state)
        if ask.state is not AskState.PENDING:
            return []
        self.pending.remove(ask)
        return [Withdraw(request_id)]

    def keep_only(self, listed: list[AskRequest], kind: type[AskRequest]) -> list[Effect]:
        """Drop the asks of this kind that someone answered during a gap."""
        ids = {request.id for request in listed}
        requests = [*(ask.request for ask in self.pending), *self._early.values()]
        gone = [each.id for each in requests if isinstance(each, kind) and each.id not in ids]
        return [effect for each in gone for effect in self.answered(each, rejected=False)]
