"""The promises of a run on 1.x, checked against the model's truth."""

import collections
import copy
import math

import hypothesis
from hypothesis import strategies as st
from hypothesis.stateful import invariant, rule

from opencode_api import models
from opencode_ext._turn.asks import AskState
from opencode_ext._turn.signals import (
    Closed,
    Fail,
)
from opencode_ext._v1.fold.fold import V1Fold
from opencode_ext._v1.fold.signals import ServerState
from tests.fuzz.machine import BLOCKED, MAIN, SETTINGS, START_LAG, TurnUnderFaults, begins
from tests.fuzz.server_1 import ABORTED, OUTCOMES, ServerModel, plans
from tests.support import of_kind


class FirstVersion(TurnUnderFaults):
    @begins(plan=plans())
    def start(self, plan, limits, fates, may_abort):
        self.plan, self.server = plan, ServerModel(plan)
        self.seems_resumed = False
        """A subagent's "busy" has come again after its end, as if someone had resumed it."""
        self.begin(V1Fold, limits, fates, may_abort)

    def interrupt(self):
        self.server.abort()

    def post(self, request):
        assert not self.server.steps(), "a prompt that has run was posted again"
        self.post_fate = next(self.fates, "acknowledged")
        self.server.has_prompt |= self.post_fate != "request lost"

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
        working = [id for id in server.status if id != MAIN and server.is_busy(id)]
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
            "working": working,
            "stream_down": not self.connected,
            "permissions": [ask for ask in asks if "permission" in ask],
            "questions": [ask for ask in asks if "questions" in ask],
        }
        self.reading = None
        self.feed(ServerState.from_dict(snapshot))

    @rule(count=st.sampled_from([1, 2, 3, 5, 8, 13, 40]))
    def advance_server(self, count):
        for _ in range(count):
            event = next(self.server.script, None)
            if self.server.calm:
                self.hesitated = 0
            if event is None and not self.server_done:
                self.server_done = True
                self.connected &= self.plan["ending"] != "crash" or self.server.was_aborted
            if event is None or event is BLOCKED:
                return
            self.deliver(event)

    @rule(looks=st.integers(1, 5), unseen=st.sampled_from([0, 2, 5, 40]))
    def start_slowly(self, looks, unseen):
        """Left to chance, few prompts would appear just after a snapshot has missed them."""
        for _ in range(looks):
            self.finish_requests()
            self.advance_snapshot(100)
            if len(self.server.messages[MAIN]) > 1 or self.turn.deadline > START_LAG:
                return
            self.hesitated = START_LAG
            self.tick()
        self.advance_snapshot(2)
        self.connected &= not unseen
        self.advance_server(unseen)
        self.advance_snapshot(100)

    @invariant()
    def a_crossed_limit_stops_the_turn(self):
        if self.turn and self.connected and not self.reading and not self.close:
            is_calling_model = any(
                "completed" not in step["info"]["time"]
                and all(part["type"] != "step-finish" for part in step["parts"])
                for step in self.server.steps()
            )
            if self.server.calm and is_calling_model and self.is_over_budget():
                assert self.was_told_to_abort

    def is_over_budget(self):
        cost = sum(part["type"] == "step-finish" for part in self.server.parts())
        too_many = len(self.server.steps()) > self.limits.get("max_steps", math.inf)
        return too_many or cost >= self.limits.get("max_cost", math.inf)

    @rule(back=st.integers(1, 3))
    def duplicate(self, back):
        if (
            len(self.recent) >= back
            and self.connected
            and not (self.server.fragile or self.server_done)
        ):
            about = (event := self.recent[-back])["properties"]
            is_busy = about["sessionID"] != MAIN and about.get("status") == {"type": "busy"}
            self.seems_resumed |= is_busy and not self.server.is_busy(about["sessionID"])
            self.feed(models.parse_event(event))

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

    def check_outcome(self, outcome):
        hypothesis.event(f"{'stopped' if self.was_told_to_abort else 'ended'}: {outcome}")
        if self.was_told_to_abort and outcome in ("stop", "length"):  # It came in time.
            assert self.causes_to_stop()["timeout"]
            errors = [step["info"].get("error") for step in self.server.steps()]
            assert ABORTED not in errors, "a result, though work was cut short"
        elif self.was_told_to_abort and not self.causes_to_stop().get(outcome):
            assert self.plan["background"] or self.seems_resumed, (
                f"stopped as {outcome} with no cause"
            )
            assert outcome == OUTCOMES[self.plan["ending"]]  # A failure halts the subagents.
        elif not self.was_told_to_abort:
            assert outcome == OUTCOMES[self.plan["ending"]]

    def check_promises(self):
        server, ending = self.server, self.plan["ending"]
        end = self.turn.close(Closed())
        assert not self.busy_at_close, "the run ended while the server was at work"
        self.check_outcome(end.result.finish if end.kind == "result" else end.error.reason)
        if server.deleted:
            return
        self.advance_server(10_000)
        assert len(server.steps()) == self.steps_at_close, "the turn went on after the run"
        unanswered = self.turn.asks.in_state(AskState.PENDING, AskState.ABANDONED)
        rejected = {ask.id for ask in unanswered if self.close.reject_asks}
        assert server.asks.keys() <= rejected, "an ask stays pending"
        if end.kind == "error" and server.has_prompt:
            assert "has not confirmed" not in end.error.message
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
        if ending == "crash" and server.steps() and not server.was_aborted:
            # Its last text was never stored.
            streamed.pop(server.messages[MAIN][-1]["parts"][-1]["id"], None)
        assert streamed == stored
        in_order = [p["id"] for m in server.messages[MAIN] for p in m["parts"] if p["id"] in stored]
        told = [e.part_id for e in own if e.kind in ("text", "thinking") and e.part_id in stored]
        assert told == sorted(told, key=in_order.index)

        calls = sorted(part["callID"] for part in parts if part["type"] == "tool")
        assert sorted(event.call_id for event in of_kind(events, "tool_use")) == calls
        assert sorted(event.call_id for event in of_kind(events, "tool_result")) == calls
        asked = [e.request.id for e in own if e.kind.endswith("_asked")]
        # An ask that was aborted before the run heard of it needs no answer.
        assert asked == [id for id in server.asked if id in asked or id not in server.asks]
        count = collections.Counter(part["type"] for part in parts)
        assert len(of_kind(events, "step_start")) == count["step-start"]
        infos = [step["info"] for step in server.steps()]
        summaries = [i for i in infos if i.get("summary") and "error" not in i]
        assert len(of_kind(events, "compacted")) == len(summaries)
        assert len(of_kind(events, "step_finish")) == result.steps == count["step-finish"]
        assert (result.usage.cost, result.usage.input) == (result.steps, 7 * result.steps)
        todos = [[t.to_dict() for t in e.todos] for e in of_kind(own, "todo_updated")]
        # An aborted call stores no list, so a gap can hide the last one.
        assert todos == server.todos or (server.was_aborted and todos == server.todos[:-1])
        if end.kind == "result":
            assert result.text == "\n\n".join(filter(None, server.answers))


TestFirstVersion = FirstVersion.TestCase
TestFirstVersion.settings = SETTINGS


def test_a_subagent_that_went_idle_in_a_second_gap_is_not_aborted():
    run, text = FirstVersion(), ("a", "b", "b", "c")
    subagent = {"steps": [], "text": text, "ending": "stop", "named": False, "background": None}
    step = {"thinking": text, "text": ("a",), "tools": [subagent], "twist": None}
    plan = {**subagent, "steps": [step], "ending": "provider"}
    run.start(plan=plan, limits={}, fates=[], may_abort=False)
    run.advance_server(count=8)
    run.lose_events(count=1)
    run.lose_events(count=1)
    run.advance_server(count=21)
    run.lose_events(count=2)
    run.run_to_the_end()
    assert not run.was_told_to_abort
