"""The promises of a run, checked against the model's truth under every kind of disturbance."""

import collections
import copy
import math
import os

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from opencode_api import models
from opencode_ext import HighEvent
from opencode_ext._turn.inputs import (
    Answered,
    Begin,
    Brief,
    Closed,
    Fail,
    Gap,
    Posted,
    Snapshot,
    Tick,
)
from opencode_ext._turn.state import Turn
from opencode_ext._turn.wishes import Close, Reconcile, Stalled, Watch, Withdraw
from tests.fuzz.server_model import BLOCKED, MAIN, OUTCOMES, PROMPT, ServerModel, plans
from tests.support import of_kind

# The most that the server takes over a change of state: enough for the turn to look into it.
HESITATION = 1.2


class TurnUnderFaults(RuleBasedStateMachine):
    turn = None

    @initialize(plan=plans())
    def start(self, plan):
        self.plan, self.server = plan, ServerModel(plan)
        self.turn = Turn(Brief(session_id=MAIN, prompt_id=PROMPT, idle_timeout=300))
        self.now = self.hesitated = 0.0
        self.connected, self.had_gap, self.server_done = True, False, False
        self.watched, self.recent = {MAIN}, collections.deque(maxlen=3)
        self.events, self.to_answer = [self.turn.prompt], []
        self.reading = self.close = None
        self.feed(Begin(stored=False))
        self.feed(Posted(acknowledged=True))

    def feed(self, item):
        self.now += 0.0001
        for effect in self.turn.feed(item, self.now):
            assert not self.close, "something came after the turn was decided"
            match effect:
                case Reconcile():
                    assert not self.reading, "two snapshots at once"
                    self.reading = self.read_snapshot()
                case Watch():
                    self.watched.add(effect.session_id)
                case Close():
                    self.close = effect
                    self.busy_at_close = self.server.calm and not self.server.deleted
                case Stalled() | Withdraw():
                    pass
                case _:
                    assert isinstance(effect, HighEvent), f"unexpected wish: {effect}"
                    self.events.append(effect)
                    if effect.kind.endswith("_asked"):
                        self.to_answer.append(effect.request.id)

    def deliver(self, event):
        properties = event["properties"]
        parent = event["type"] == "session.created" and properties["info"]["parentID"]
        if self.connected and (parent or properties["sessionID"]) in self.watched:
            self.recent.append(event)
            self.feed(models.parse_event(event))

    def read_snapshot(self):
        """The server may move on between any two requests."""
        server = self.server
        status = copy.deepcopy(server.status.get(MAIN))
        yield
        if server.deleted:
            self.reading = None
            self.feed(Fail(reason="session_deleted", message="404"))
            return
        messages, children = [], list(server.children)
        for session in list(server.messages):
            self.watched.add(session)
            messages += copy.deepcopy(server.messages[session][session == MAIN :])
            yield
        asks = list(server.asks.values())
        yield
        snapshot = {
            "status": status,
            "prompt_stored": bool(messages),
            "messages": messages,
            "subagents": children,
            "permissions": [ask for ask in asks if "permission" in ask],
            "questions": [ask for ask in asks if "questions" in ask],
        }
        self.reading = None
        self.feed(Snapshot.from_dict(snapshot))

    @rule(count=st.sampled_from([1, 2, 3, 5, 8, 13, 40]))
    def advance_server(self, count):
        for _ in range(count):
            event = next(self.server.script, None)
            if self.server.calm:
                self.hesitated = 0
            if event is None and not self.server_done:
                self.server_done = True
                self.connected &= self.plan["ending"] != "crash"
            if event is None or event is BLOCKED:
                return
            self.deliver(event)

    @rule(count=st.integers(1, 6))
    def advance_snapshot(self, count):
        for _ in range(count):
            if self.reading:
                next(self.reading, None)

    @rule()
    def toggle_connection(self):
        self.connected = not self.connected
        if self.connected:
            self.had_gap = True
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
            if self.recent and self.recent[-1]["type"] == "message.part.delta":
                break
        self.lose_events(1) if fault == "gap" else self.duplicate(1)
        self.advance_snapshot(100)

    @rule()
    def answer(self):
        while self.to_answer:
            del self.server.asks[id := self.to_answer.pop()]
            self.feed(Answered(request_id=id, rejected=False))

    @rule(seconds=st.sampled_from([0.4, 1.1, 30, 400]))
    def wait(self, seconds):
        if not (self.server.calm or self.server_done):
            seconds = min(seconds, HESITATION - self.hesitated)
            self.hesitated += seconds
        end = self.now + seconds
        # REST answers within a moment, so a snapshot is never minutes old.
        while (
            seconds > HESITATION and not self.close and (self.reading or self.turn.deadline < end)
        ):
            self.advance_snapshot(1) if self.reading else self.tick()
        self.now = max(self.now, end)
        self.feed(Tick())

    def tick(self):
        self.now = max(self.now, self.turn.deadline)
        self.feed(Tick())

    @rule(back=st.integers(1, 3))
    def duplicate(self, back):
        if (
            len(self.recent) >= back
            and self.connected
            and not (self.server.fragile or self.server_done)
        ):
            self.feed(models.parse_event(self.recent[-back]))

    @rule()
    def stale_idle(self):
        # After a crash it would not be stale, but the sign of an abort.
        if not (self.server.fragile or self.server_done) and len(self.server.messages[MAIN]) > 2:
            self.deliver(self.server.event("session.idle", MAIN))

    @rule(back=st.integers(1, 3))
    def foreign_session(self, back):
        if len(self.recent) >= back:
            event = self.recent[-back]
            self.feed(
                models.parse_event(
                    {
                        **event,
                        "id": "evt_x",
                        "properties": {**event["properties"], "sessionID": "ses_other"},
                    }
                )
            )
        self.feed(models.parse_event(self.server.event("session.idle", "ses_other")))

    @rule()
    def unknown_type(self):
        self.deliver(self.server.event("session.novelty", MAIN))
        self.deliver(
            self.server.event("message.part.updated", MAIN, part={"type": "hologram"}, time=0)
        )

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
            before = len(self.server.asked)
            self.advance_server(10_000)
            stuck = self.server_done or (len(self.server.asked) == before and not self.to_answer)
            if stuck and self.connected and not self.reading and not self.close:
                assert self.turn.deadline < min(started + 60, math.inf), "the run would hang"
                self.tick()

    def check_promises(self):
        server, ending = self.server, self.plan["ending"]
        end = self.turn.close(Closed())
        assert not self.busy_at_close, "the run ended while the server was at work"
        assert (end.result.finish if end.kind == "result" else end.error.reason) == OUTCOMES[ending]
        if ending == "deleted":
            return
        result = end.result if end.kind == "result" else end.error.partial
        own = [event for event in self.events if event.kind != "subagent"]
        assert all(e.session_id == MAIN for e in own if not e.kind.endswith("_asked"))
        events = own + [event.event for event in of_kind(self.events, "subagent")]
        parts = server.parts()

        spoken = {
            m["info"]["id"]
            for each in server.messages.values()
            for m in each
            if m["info"]["role"] == "assistant" and not m["info"].get("summary")
        }
        streamed = collections.defaultdict(str)
        for event in events:
            if event.kind in ("text", "thinking"):
                streamed[event.part_id] += event.text
        for retry in of_kind(events, "retry"):
            for part_id in retry.discarded_part_ids:
                if not any(p["id"] == part_id and p["text"] for p in parts):
                    del streamed[part_id]
        stored = {p["id"]: p["text"] for p in parts if p.get("text") and p["messageID"] in spoken}
        if ending == "crash":  # Its last text was never stored.
            streamed.pop(server.messages[MAIN][-1]["parts"][-1]["id"], None)
        assert streamed == stored
        in_order = [p["id"] for m in server.messages[MAIN] for p in m["parts"] if p["id"] in stored]
        told = [e.part_id for e in own if e.kind in ("text", "thinking") and e.part_id in stored]
        assert told == sorted(told, key=in_order.index)

        calls = sorted(part["callID"] for part in parts if part["type"] == "tool")
        assert sorted(event.call_id for event in of_kind(events, "tool_use")) == calls
        assert sorted(event.call_id for event in of_kind(events, "tool_result")) == calls
        assert [e.request.id for e in own if e.kind.endswith("_asked")] == server.asked
        count = collections.Counter(part["type"] for part in parts)
        assert len(of_kind(events, "step_start")) == count["step-start"]
        assert len(of_kind(events, "compacted")) == count["compaction"]
        assert len(of_kind(events, "step_finish")) == result.steps == count["step-finish"]
        assert (result.usage.cost, result.usage.input) == (result.steps, 7 * result.steps)
        assert [
            [t.to_dict() for t in e.todos] for e in of_kind(own, "todo_updated")
        ] == server.todos
        if end.kind == "result":
            assert result.text == "\n\n".join(filter(None, server.answers))


TestTurnUnderFaults = TurnUnderFaults.TestCase
TestTurnUnderFaults.settings = settings(
    max_examples=int(os.environ.get("FUZZ_TURNS", 300)), stateful_step_count=20
)
