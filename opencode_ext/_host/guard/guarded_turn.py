"""One turn under the host's guard: its policy, and the calls that hold it.

Several calls hold a turn if they share its `message_id`, or if one takes over from a worker that
is lost. The policy is then all that any of them has asked for, and each hook is answered by the
first of them that has it and is alive.
"""

import asyncio
import time
from typing import Any, TypeVar

import msgspec

from ..._errors import InvalidRequest
from ..._turn.lifecycle import unbound
from ..._turn.meter import Limits
from .. import protocol
from ..protocol import BeginTurn, CallFunction, CheckBudget, Policy, Request
from .clients import Call
from .follow_ups import FollowUps
from .inquiry import Inquiry
from .limits import Spending, Stop

R = TypeVar("R")

# 1.x would try again if this read like a provider's error, as one with a number in it may.
STOPPED = "opencode-ext has stopped this turn"
MAY_HAVE_ACTED = "The process of this tool has died, perhaps after it had acted."
# Seconds for which a turn waits for another client, once its own is lost.
TAKEOVER = 300.0
# Seconds between two looks at whether a client is still alive.
POLL = 0.1


class GuardedTurn:
    def __init__(self, begin: BeginTurn) -> None:
        self.session_id, self.prompt_id = begin.session_id, begin.prompt_id
        self.directory, self.policy = begin.directory, begin.policy
        self.stop: Stop | None = None
        """Why the guard has stopped the turn."""
        self.is_over = False
        self.subagents: set[str] = set()
        self.follow_ups = FollowUps(lambda: self.alive)
        self._holders: dict[Call, Policy] = {}
        self._spending, self._alive_at = Spending(), time.monotonic()

    @property
    def alive(self) -> list[Call]:
        return [call for call in self._holders if call.is_alive]

    @property
    def is_held(self) -> bool:
        """Whether any call holds the turn, even one whose client is lost."""
        return bool(self._holders)

    @property
    def abandoned_for(self) -> float:
        """For how many seconds no holder has been alive."""
        return 0.0 if self.alive else time.monotonic() - self._alive_at

    def is_held_by(self, call: Call) -> bool:
        return call in self._holders

    def add(self, call: Call, new: Policy) -> None:
        """Let a call hold the turn too, and merge its policy with the turn's.

        A call that takes over is refused if it lacks a hook that the turn needs.
        """
        old, takes_over = self.policy, not any(each.is_connected for each in self._holders)
        if takes_over and (missing := [each for each in old.options if each not in new.options]):
            raise InvalidRequest(f"this turn waits for its {missing[0]}, so pass that again")
        first, second = (new, old) if takes_over else (old, new)
        keyed = first if first.headers else second
        self.policy = Policy(
            options=[*dict.fromkeys(old.options + new.options)],
            limits=Limits._make(a or b for a, b in zip(first.limits, second.limits, strict=True)),
            has_finish_hook=old.has_finish_hook or new.has_finish_hook,
            unpriced=first.unpriced or second.unpriced,
            denials=first.denials or second.denials,
            tools=second.tools | first.tools,
            provider=keyed.provider,
            headers=keyed.headers,
        )
        self._holders[call] = new
        self.note_alive()

    def remove(self, call: Call) -> None:
        self._holders.pop(call, None)

    def note_alive(self) -> None:
        if self.alive:
            self._alive_at = time.monotonic()

    def close(self) -> None:
        self.is_over = True

    def halt(self, stop: Stop) -> None:
        self.stop = self.stop or stop

    def check(self, stop: Stop | None = None) -> None:
        """Raise unless the turn may go on. A reason that is given stops it for good."""
        self.stop = self.stop or stop
        if self.stop or self.is_over:
            raise InvalidRequest(STOPPED)

    def check_subagent(self, inquiry: Inquiry, session_id: str) -> None:
        """Stop the turn if this session works for it, and is not bound by its denials."""
        denials = self.policy.denials if session_id != self.session_id else []
        if denials and not {*denials} <= {*inquiry.session(session_id).rules}:
            self.check(("invalid_request", unbound(session_id)))

    async def check_model_call(self, inquiry: Inquiry, model: str) -> None:
        self.check()
        for option in self.policy.options:
            await self._holder_of(option)
        self.check_subagent(inquiry, inquiry.session_id)
        if any(self.policy.limits) or "budget" in self.policy.options:
            self.check(self._spending.note_call(inquiry, model, self.policy))
        if "budget" in self.policy.options:
            why = await self.ask(
                "budget", CheckBudget(cost=self._spending.cost), inquiry.session_id
            )
            self.check(("budget", why) if why else None)

    async def ask(self, need: str, request: Request[R], session_id: str) -> R:
        """Put a request to the call that has this option or tool, and return its answer.

        A hook is asked again of a call that takes over. A function is not, since it may have acted.
        """
        asked: Any = request
        if isinstance(request, protocol.PluginRequest):
            asked = msgspec.structs.replace(request, sessions={})
        while True:
            call = await self._holder_of(need)
            with call.client.asking(call.number, asked, session_id) as answer:
                while not (await asyncio.wait([answer], timeout=POLL))[0]:
                    if not call.is_alive and self._alive_with(need):
                        break
                    self._check_patience(need)
            if answer.done():
                if refusal := answer.result().refusal:
                    raise InvalidRequest(refusal)
                return protocol.result_of(request, answer.result().result)
            if isinstance(request, CallFunction):
                raise InvalidRequest(MAY_HAVE_ACTED)

    async def _holder_of(self, need: str) -> Call:
        while not (found := self._alive_with(need)):
            self._check_patience(need)
            await asyncio.sleep(POLL)
        return found[0]

    def _alive_with(self, need: str) -> list[Call]:
        return [call for call in self.alive if _provides(self._holders[call], need)]

    def _check_patience(self, need: str) -> None:
        holders = [call for call, policy in self._holders.items() if _provides(policy, need)]
        if not holders:
            self.check(("aborted", f"the call that had the turn's {need} has ended"))
        silence = min(call.client.silent_for for call in holders)
        is_lost = max(silence, self.abandoned_for) > TAKEOVER
        self.check(("aborted", "the process that guarded the turn has died") if is_lost else None)


def _provides(policy: Policy, need: str) -> bool:
    return need in policy.options or need in policy.tools
