"""A turn under every kind of disturbance, on a model of either version's server."""

import collections
import functools
import math
import os

import hypothesis
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from opencode_ext import HighEvent
from opencode_ext._turn.effects import Abort, Close, Reconcile, Repost, Stalled, Watch, Withdraw
from opencode_ext._turn.inactivity import FIRST_LOOK
from opencode_ext._turn.signals import (
    Answered,
    Begin,
    Gap,
    Posted,
    Stop,
    Tick,
    TurnSpec,
)

MAIN, PROMPT = "ses_main", "msg_prompt"
BLOCKED = object()
NO_TOKENS = {"input": 0, "output": 0, "reasoning": 0, "cache": {"read": 0, "write": 0}}
# The most that the server takes over a change of state: enough for the turn to look into it.
HESITATION = 1.2
# The most that it takes to store a prompt, unless a plugin holds it up.
START_LAG = 3.0
# Each step costs 1.
LIMITS = [{}] * 5 + [
    {"max_steps": 1},
    {"max_steps": 3},
    {"max_cost": 1},
    {"max_cost": 2.5},
    {"timeout": 20},
]
POST_FATES = ["acknowledged", "acknowledged", "reply lost", "request lost"]
SETTINGS = settings(max_examples=int(os.environ.get("FUZZ_TURNS", 300)), stateful_step_count=20)

deltas = st.sampled_from(
    [("a", "b", "b", "c"), (), ("a",), ("x ", "\ud83d", "\ude00", "y"), ("\u2028", "", "z")]
)
begins = functools.partial(
    initialize,
    limits=st.sampled_from(LIMITS),
    fates=st.lists(st.sampled_from(POST_FATES), max_size=2),
    may_abort=st.sampled_from([False, False, True]),
)


def joined(pieces):
    return "".join(pieces).encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")


class TurnUnderFaults(RuleBasedStateMachine):
    turn = None

    def begin(self, fold, limits, fates, may_abort):
        self.turn = fold(
            TurnSpec(
                session_id=MAIN, prompt_id=PROMPT, idle_timeout=300, tells_input=True, **limits
            )
        )
        self.limits, self.fates, self.may_abort = limits, iter(fates), may_abort
        self.aborted = self.abort_is_due = self.was_told_to_abort = False
        self.now = self.hesitated = 0.0
        self.connected, self.server_done = True, False
        self.watched, self.recent = {MAIN}, collections.deque(maxlen=3)
        self.events, self.to_answer = [], []
        self.reading = self.close = None
        self.feed(Begin(stored=False))
        self.post(Repost(stored=False))

    def feed(self, item):
        self.now += 0.0001
        if not (self.close or isinstance(item, Tick)):
            self.heard_at = self.now
        for effect in self.turn.feed(item, self.now):
            assert not self.close, "something came after the turn was decided"
            match effect:
                case Reconcile():
                    assert not self.reading, "two snapshots at once"
                    self.reading = self.read_snapshot()
                case Watch():
                    self.watched.add(effect.session_id)
                case Repost():
                    hypothesis.event("posted again")
                    self.post(effect)
                case Abort():
                    self.abort_is_due = self.was_told_to_abort = True
                case Close():
                    self.close, self.closed_at = effect, self.now
                    self.was_reading_at_close = bool(self.reading)
                    self.busy_at_close = self.server.is_at_work
                    self.steps_at_close = len(self.server.steps())
                case Stalled() | Withdraw():
                    pass
                case _:
                    assert isinstance(effect, HighEvent), f"unexpected command: {effect}"
                    self.events.append(effect)
                    if effect.kind.endswith("_asked"):
                        self.to_answer.append(effect.request.id)

    @rule()
    def finish_requests(self):
        if fate := self.post_fate:
            self.post_fate = None
            self.feed(Posted(acknowledged=fate == "acknowledged"))
        if self.abort_is_due:
            self.abort_is_due = False
            self.interrupt()

    @rule(after=st.sampled_from([0, 1, 2, 5, 8, 13]))
    def abort(self, after):
        if self.may_abort:
            self.advance_server(after)
            self.aborted |= not self.close
            self.feed(Stop(reason="aborted", message="by us"))

    @rule(count=st.integers(1, 6))
    def advance_snapshot(self, count):
        for _ in range(count):
            if self.reading:
                next(self.reading, None)

    @rule()
    def toggle_connection(self):
        self.connected = not self.connected
        if self.connected:
            self.feed(Gap(reconnected=True))

    @rule(count=st.integers(1, 4))
    def lose_events(self, count):
        self.connected = False
        self.advance_server(count)
        self.toggle_connection()

    @rule(fault=st.sampled_from(["gap", "duplicate"]))
    def disturb_text(self, fault):
        """Left to chance, few faults would fall between two deltas of a stream that flows."""
        for _ in range(30):
            self.advance_snapshot(100)
            self.advance_server(1)
            if self.recent and self.recent[-1]["type"].endswith(".delta"):
                break
        self.lose_events(1) if fault == "gap" else self.duplicate(1)
        self.advance_snapshot(100)

    @rule()
    def answer(self):
        while self.to_answer:
            if self.server.asks.pop(id := self.to_answer.pop(), None):
                self.feed(Answered(request_id=id, rejected=False))

    @rule(seconds=st.sampled_from([0.4, 1.1, 30, 400]))
    def wait(self, seconds):
        end = self.now + seconds
        # REST answers within a moment, so neither a snapshot nor a request is minutes old.
        while seconds > HESITATION and not self.close:
            self.finish_requests()
            if not self.may_rest() or not (self.reading or self.turn.deadline < end):
                break
            self.advance_snapshot(1) if self.reading else self.tick()
        if not self.may_rest() or self.abort_is_due:
            has_begun = self.server.has_begun
            end = min(
                end, self.now + max((HESITATION if has_begun else START_LAG) - self.hesitated, 0)
            )
            self.hesitated += max(end - self.now, 0)
        self.now = max(self.now, end)
        self.feed(Tick())

    def may_rest(self):
        return self.server.calm or self.server_done or not self.server.has_prompt

    def tick(self):
        self.now = max(self.now, self.turn.deadline)
        self.feed(Tick())

    def teardown(self):
        if self.turn:
            self.run_to_the_end()
            self.check_promises()

    def run_to_the_end(self):
        started = self.now
        while not self.close:
            if not self.connected:
                self.toggle_connection()
            self.answer()
            self.advance_snapshot(100)
            self.answer()
            self.finish_requests()
            before = len(self.server.asked)
            self.advance_server(10_000)
            stuck = self.server_done or (len(self.server.asked) == before and not self.to_answer)
            waits = self.reading or self.post_fate or self.abort_is_due
            if stuck and self.connected and not waits and not self.close:
                assert self.turn.deadline < min(started + 60, math.inf), "the run would hang"
                self.tick()

    def had_time_to_confirm_a_stop(self):
        """A slow server and slow state reads can leave no time for a last look."""
        return not self.was_reading_at_close and self.closed_at - self.heard_at > FIRST_LOOK

    def causes_to_stop(self):
        return {
            "aborted": self.aborted,
            "budget": self.is_over_budget(),
            "timeout": self.closed_at >= self.limits.get("timeout", math.inf),
        }
