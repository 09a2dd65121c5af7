"""The promises of a run on 2.x, checked against the model's truth."""

import collections
import copy
import itertools
import math

import hypothesis
from hypothesis import strategies as st
from hypothesis.stateful import invariant, rule

from opencode_api.v2 import models
from opencode_ext._turn.signals import Closed, Fail
from opencode_ext._v2.fold.fold import V2Fold
from opencode_ext._v2.fold.signals import ServerState
from tests.fuzz.machine import MAIN, SETTINGS, TurnUnderFaults, begins
from tests.fuzz.server_2 import OUTCOMES, ServerModel, plans
from tests.support import of_kind, unknowns_in


class SecondVersion(TurnUnderFaults):
    @begins(plan=plans())
    def start(self, plan, limits, fates, may_abort):
        self.plan, self.server = plan, ServerModel(plan, lambda: self.now)
        self.has_seen_the_crash = False
        self.begin(V2Fold, limits, fates, may_abort)

    def post(self, request):
        self.post_fate = next(self.fates, "acknowledged")
        if self.post_fate == "request lost":
            return
        if not request.stored:
            self.server.post()
        elif self.server.inbox:
            self.server.wake()
        self.server_done = False

    def interrupt(self):
        self.clear_inbox()
        for session in (MAIN, *self.turn.unfinished_subagents):
            self.server.interrupt(session)
        self.server_done &= self.server.is_done

    def clear_inbox(self):
        for item_id in reversed(self.turn.undelivered):
            self.server.cancel(item_id)

    def deliver(self, event):
        data = event["data"]
        if self.connected and data.get("parentID", data["sessionID"]) in self.watched:
            self.recent.append(event)
            self.feed(parsed := models.parse_event(event))
            assert not unknowns_in(parsed), event

    def read_snapshot(self):
        """The server may move on between any two requests."""
        server = self.server
        snapshot = {"active": list(server.active), "stored": []}
        yield
        snapshot["inbox"] = copy.deepcopy(list(server.inbox.values()))
        yield
        if server.deleted:
            self.reading = None
            self.feed(Fail(reason="session_deleted", message="404"))
            return
        for session in itertools.chain([MAIN], self.subagents_for(snapshot)):
            self.watched.add(session)
            messages = copy.deepcopy(server.messages[session])
            snapshot["stored"].append({"session_id": session, "messages": messages})
            yield
        read = {each["session_id"] for each in snapshot["stored"]}
        asks = [ask for ask in server.asks.values() if ask["sessionID"] in read]
        snapshot["permissions"] = [ask for ask in asks if "action" in ask]
        snapshot["forms"] = [ask for ask in asks if "fields" in ask]
        yield
        self.reading = None
        self.feed(parsed := ServerState.from_dict(snapshot))
        assert not unknowns_in(parsed)

    def subagents_for(self, snapshot):
        snapshot["subagents"] = copy.deepcopy(self.server.children)
        yield from (child["id"] for child in snapshot["subagents"])

    @rule(count=st.sampled_from([1, 2, 3, 5, 8, 13, 40]))
    def advance_server(self, count):
        for _ in range(count):
            event = self.server.next_event()
            if self.server.calm:
                self.hesitated = 0
            self.server_done = self.server.is_done
            if self.server.crashed and not self.has_seen_the_crash:
                self.connected, self.has_seen_the_crash = False, True
            if not event:
                return
            self.deliver(event)

    @rule(back=st.integers(1, 3))
    def duplicate(self, back):
        """Its content, that is. A repeated start or end would be another execution's."""
        if len(self.recent) >= back and ".execution." not in self.recent[-back]["type"]:
            self.deliver(self.recent[-back])

    @rule(back=st.integers(1, 3))
    def foreign_session(self, back):
        if len(self.recent) >= back and "form" not in (event := self.recent[-back])["data"]:
            data = {**event["data"], "sessionID": "ses_other", "parentID": None}
            self.feed(models.parse_event({**event, "id": "evt_x", "data": data}))

    @rule()
    def unknown_type(self):
        event = {"id": "evt_x", "type": "session.novelty", "data": {"sessionID": MAIN}}
        self.feed(models.parse_event(event))

    @invariant()
    def a_crossed_limit_stops_the_turn(self):
        if self.turn and self.connected and not self.reading and not self.close:
            spent = sum(step.get("cost", 0) for step in self.server.steps())
            too_many = len(self.server.steps()) > self.limits.get("max_steps", math.inf)
            is_over = too_many or spent >= self.limits.get("max_cost", math.inf)
            if self.server.calm and self.server.is_at_work and is_over:
                assert self.was_told_to_abort

    def is_over_budget(self):
        """A call shows only once the model answers, so each agent may have one that does not."""
        begun = len(self.server.steps()) + 1 + len(self.server.children)
        spent = sum(step.get("cost", 0) for step in self.server.steps())
        too_many = begun > self.limits.get("max_steps", math.inf)
        return too_many or spent >= self.limits.get("max_cost", math.inf)

    def check_outcome(self, outcome):
        hypothesis.event(f"{'stopped' if self.was_told_to_abort else 'ended'}: {outcome}")
        endings = [OUTCOMES[ending] for ending in self.server.endings]
        if "session_deleted" in endings and outcome == "aborted":
            return  # A deletion begins as an interrupt, and the run can end between the two.
        if not self.was_told_to_abort:
            assert outcome == endings[-1]
        elif not self.causes_to_stop().get(outcome):
            # A failure halts the subagents, and an answer that came in time is kept.
            if outcome in ("stop", "length"):
                assert self.causes_to_stop()["timeout"]
                assert not self.server.was_cut_short, "a result, though work was cut short"
            else:
                is_explained = self.plan["background"] or self.causes_to_stop()["timeout"]
                assert is_explained or outcome == "session_deleted", f"stopped as {outcome}"
            assert outcome in endings

    def check_promises(self):
        server = self.server
        end = self.turn.close(Closed())
        assert not self.busy_at_close, "the run ended while the server was at work"
        self.check_outcome(end.result.finish if end.kind == "result" else end.error.reason)
        if server.deleted:
            return
        self.interrupt() if self.close.abort or self.abort_is_due else self.clear_inbox()
        self.advance_server(10_000)
        assert len(server.steps()) == self.steps_at_close, "the turn went on after the run"
        assert (server.asks, server.active) == ({}, set()), "the server is left waiting"
        assert not server.inbox, "something would run with the next prompt"
        assert sum(message["type"] == "user" for message in server.messages[MAIN]) <= 1
        if end.kind == "error" and self.had_time_to_confirm_a_stop():
            assert "has not confirmed" not in end.error.message
        result = end.result if end.kind == "result" else end.error.partial
        self.check_content(result)
        if end.kind == "result" and result.finish == "stop":
            assert result.text == "\n\n".join(filter(None, server.answers))

    def check_content(self, result):
        server = self.server
        own = [event for event in self.events if event.kind != "subagent"]
        assert all(e.session_id == MAIN for e in own if not e.kind.endswith("_asked"))
        events = own + [event.event for event in of_kind(self.events, "subagent")]
        blocks = [(step, block) for step in server.steps() for block in step.get("content", ())]

        streamed = collections.defaultdict(str)
        for event in events:
            if event.kind in ("text", "thinking"):
                streamed[event.part_id] += event.text
        stored = {f"{s['id']}:{b['type']}:0": b["text"] for s, b in blocks if b["type"] != "tool"}
        for part_id, text in stored.items():
            is_lost = self.has_seen_the_crash and not text
            assert streamed.pop(part_id, "") == text or is_lost
        assert not streamed

        calls = {block["id"]: block["state"]["status"] for _, block in blocks if "state" in block}
        used = sorted(id for id, status in calls.items() if status != "streaming")
        ended = [id for id in used if calls[id] != "running"]
        assert sorted(event.call_id for event in of_kind(events, "tool_use")) == used
        assert sorted(event.call_id for event in of_kind(events, "tool_result")) == ended
        asked = [event.request.id for event in own if event.kind.endswith("_asked")]
        assert len(asked) == len(set(asked) & set(server.asked))
        assert len(of_kind(events, "step_start")) == len(server.steps())
        summaries = [step for step in server.steps() if step.get("status") == "completed"]
        assert len(of_kind(events, "compacted")) == len(summaries)
        paid = sum("cost" in step for step in server.steps())
        assert len(of_kind(events, "step_finish")) == result.steps == paid
        assert (result.usage.cost, result.usage.input) == (paid, 7 * paid)


TestSecondVersion = SecondVersion.TestCase
TestSecondVersion.settings = SETTINGS


def test_a_start_from_before_a_gap_does_not_hide_a_crash_in_it():
    run = SecondVersion()
    plan = {"steps": [], "text": ("a", "b"), "ending": "crash", "background": None}
    run.start(plan=plan, limits={}, fates=[], may_abort=False)
    run.toggle_connection()
    run.wait(seconds=30)
    run.toggle_connection()
    run.advance_server(count=13)
    run.run_to_the_end()
    assert run.turn.close(Closed()).error.reason == "server_lost"


def aborted_at_once():
    run = SecondVersion()
    plan = {"steps": [], "text": ("a",), "ending": "stop", "background": None}
    run.start(plan=plan, limits={}, fates=[], may_abort=True)
    run.abort(after=1)
    run.wait(seconds=30)
    return run


def test_a_withdrawn_prompt_counts_as_stopped_though_the_state_reads_come_late():
    (run := aborted_at_once()).lose_events(count=1)
    run.foreign_session(back=1)
    run.lose_events(count=2)
    run.wait(seconds=30)
    run.run_to_the_end()
    assert run.turn.close(Closed()).error.message == "by us"


def test_a_state_read_that_could_not_decide_is_soon_followed_by_another():
    (run := aborted_at_once()).lose_events(count=2)
    run.wait(seconds=30)
    run.lose_events(count=2)
    run.foreign_session(back=1)
    run.wait(seconds=0.8)
    run.run_to_the_end()
    assert run.turn.close(Closed()).error.message == "by us"
