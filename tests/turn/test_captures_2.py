"""Each recorded turn of a 2.x server, folded with no server."""

import pytest

from opencode_api.v2 import models
from opencode_ext._turn.signals import Begin, Closed, Posted, Stop, TurnSpec
from opencode_ext._v2.fold.fold import V2Fold
from tests.support import CAPTURES, STEP_COST, read_capture, unknowns_in

NAMES = sorted(path.stem for path in (CAPTURES / "2.2.5").iterdir())
WITHOUT_A_PROMPT = ["same-id-again", "shell"]
WORDS = object()
"""Numbered words, as many as the server stored or, if it was killed, sent."""
# The ending, the text, and the cost in ordinary steps, as each capture's script has them.
EXPECTED = {
    "attachment": ("stop", "seen", 1),
    "busy-queue": ("stop", "first answer", 2),
    "busy-steer": ("stop", "second answer", 2),
    "command": ("stop", "unscripted", 1),
    "compaction-auto": ("stop", "unscripted", (2 * 0.19902 + 3 * STEP_COST) / STEP_COST),
    "compaction-before-step": ("stop", "next", 2),
    "compaction-manual": ("stop", "", 1),
    "content-filter": ("provider", "bad", 1),
    "delete-mid-turn": ("session_deleted", WORDS, 0),
    "edit": ("stop", "x", 2),
    "empty-answer": ("stop", "", 1),
    "finish-unknown": ("stop", "oddscript ended", 2),
    "gap-mid-text": ("stop", WORDS, 1),
    "instructions-changed": ("stop", "y", 1),
    "interrupt-ask": ("aborted", "", 1),
    "interrupt-background": ("aborted", "script ended", 3),
    "interrupt-nested-background": ("aborted", "", 2),
    "interrupt-retry": ("aborted", "", 0),
    "interrupt-subagent": ("aborted", "", 1),
    "interrupt-text": ("aborted", WORDS, 0),
    "interrupt-tool": ("aborted", "", 1),
    "interrupt-with-inbox": ("aborted", "first", 0),
    "kill-restart": ("server_lost", "", 0),
    "length": ("stop", "cut offscript ended", 2),
    "length-repeated": ("length", "part0 part1 part2 ", 3),
    "location-reload": ("stop", "after", 2),
    "mcp": ("stop", "x", 3),
    "mcp-codemode": ("stop", "x", 2),
    "model-400": ("provider", "", 0),
    "model-401": ("provider", "", 0),
    "model-500-forever": ("provider", "", 0),
    "model-500-retry": ("stop", "recovered", 1),
    "model-cut": ("stop", "half an anssecond try", 1),
    "no-resume": ("stop", "x", 1),
    "output-by-tool": ("stop", "done", 3),
    "overflow": ("stop", "after", 2),
    "overflow-no-compaction": ("provider", "", 0),
    "parallel-tools": ("stop", "done", 2),
    "permission-always": ("stop", "done", 3),
    "permission-once": ("stop", "done", 2),
    "permission-reject": ("rejected", "", 1),
    "permission-reject-message": ("stop", "done", 2),
    "permission-reject-parallel": ("stop", "done", 2),
    "question": ("stop", "done", 2),
    "question-cancel": ("rejected", "", 1),
    "question-cancel-message": ("stop", "done", 2),
    "queue-behind-failure": ("provider", "first", 1),
    "reasoning": ("stop", "the answer is four", 1),
    "revert": ("stop", "y", 1),
    "shell-background": ("stop", "started", 2),
    "sigterm-restart": ("server_lost", WORDS, 0),
    "subagent-background": ("stop", "started it\n\nchild is done", 4),
    "subagent-fails": ("stop", "parent goes on", 2),
    "subagent-permission": ("stop", "parent answer", 4),
    "subagent-permission-reject": ("stop", "parent goes on", 3),
    "switch-model-agent": ("stop", "x", 1),
    "text": ("stop", WORDS, 1),
    "todo": ("stop", "x", 2),
    "tool": ("stop", "done", 3),
    "tool-errors": ("stop", "done", 2),
    "unknown-agent": ("invalid_request", "", 0),
    "unknown-model": ("invalid_request", "", 0),
}


def events_of(name):
    return [models.parse_event(frame) for frame in read_capture(f"2.2.5/{name}")]


def fold(name):
    """The first turn, with no snapshot. Where the fold would ask for one, nothing more comes."""
    events = events_of(name)
    first = next(
        e.data
        for e in events
        if e.type == "session.inbox.enqueued" and e.data.item.type != "synthetic"
    )
    turn = V2Fold(TurnSpec(session_id=first.session_id, prompt_id=first.inbox_id))
    for item in [Begin(stored=False), Posted(acknowledged=True), *events]:
        turn.feed(item, 0)
    end = turn.close(Closed())
    result = end.result if end.kind == "result" else end.error.partial
    ending = result.finish if end.kind == "result" else end.error.reason
    return ending, result.text, result.usage.cost


@pytest.mark.parametrize("name", NAMES)
def test_no_event_is_unknown(name):
    assert unknowns_in([*events_of(name)]) == []


@pytest.mark.parametrize("name", [name for name in NAMES if name not in WITHOUT_A_PROMPT])
def test_the_ending_the_text_and_the_cost(name):
    ending, text, steps = EXPECTED[name]
    if text is WORDS:
        events = events_of(name)
        streamed = "".join(e.data.delta for e in events if e.type == "session.text.delta")
        text = next((e.data.text for e in events if e.type == "session.text.ended"), streamed)
        assert text.startswith("w0 w1 w2 ")
    assert fold(name) == (ending, text, pytest.approx(steps * STEP_COST))


@pytest.mark.parametrize("name", WITHOUT_A_PROMPT)
def test_what_has_no_prompt_ends_no_turn(name):
    events = events_of(name)
    session_id = next(e.data.session_id for e in events if e.type.startswith("session."))
    turn = V2Fold(TurnSpec(session_id=session_id, prompt_id="msg_ours"))
    items = [Begin(stored=False), Posted(acknowledged=True), *events]
    assert [effect for item in items for effect in turn.feed(item, 0)] == []


def test_a_stop_waits_for_the_subagent_that_a_report_is_about_to_wake():
    events = events_of("interrupt-nested-background")
    first = next(e.data for e in events if e.type == "session.inbox.enqueued")
    turn = V2Fold(TurnSpec(session_id=first.session_id, prompt_id=first.inbox_id))
    at = next(at for at, e in enumerate(events) if e.type == "session.tool.failed")
    stop = Stop(reason="aborted", message="stopped")
    for item in [Begin(stored=False), Posted(acknowledged=True), *events[:at], stop, *events[at:]]:
        turn.feed(item, 0)
    [report] = [e for e in events[at:] if e.type == "session.inbox.enqueued"]
    assert (turn.lifecycle.has_ended, turn.unfinished_subagents) == (
        False,
        [report.data.session_id],
    )
