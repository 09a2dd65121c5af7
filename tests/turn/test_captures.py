"""Each recorded turn of the real server, folded with no server."""

import math

import pytest

from opencode_api import models
from opencode_ext import HighEvent
from opencode_ext._turn.effects import Close, Reconcile, Repost
from opencode_ext._turn.signals import Begin, Closed, Gap, Posted, Stop, Tick, TurnSpec
from opencode_ext._v1.fold.fold import V1Fold
from opencode_ext._v1.fold.signals import ServerState
from tests.support import CAPTURES, of_kind, read_capture, text_of

WORDS = object()
"""The scripted "w0 w1 …", as far as it got."""

# capture: (finish or error reason, text, finished steps)
EXPECTED = {
    "1.18.4/abort_immediately": ("reposted", "", 0),
    "1.18.4/finish_other": ("unknown", "odd", 1),
    "1.18.4/message_id_future": ("stop", "zero", 1),
    "1.18.4/message_id_old": ("stop", "zero", 1),
    "1.18.4/model_stream_cut": ("unknown", "partial text", 1),
    "1.18.4/retry_500_forever": ("aborted", "", 0),
    "1.18.4/subagent_error": ("stop", "parent done", 2),
    "1.18.4/subagent_permission_reject": ("stop", "parent done", 3),
    "abort_during_retry": ("aborted", "partial text ", 0),
    "abort_immediately": ("aborted", "", 0),
    "abort_immediately_lost": ("stop", WORDS, 1),
    "abort_mid_text": ("aborted", WORDS, 0),
    "abort_mid_tool": ("aborted", "", 0),
    "abort_permission_pending": ("aborted", "", 0),
    "abort_question_pending": ("aborted", "", 0),
    "bad_file_url": ("invalid_request", "", 0),
    "compaction_after_stop": ("stop", "the answer\n\nunscripted", 3),
    "compaction_mid_turn": ("stop", "unscripted", 3),
    "config_patch_mid_turn": ("aborted", WORDS, 0),
    "content_filter": ("provider", "bad", 1),
    "delete_mid_turn": ("session_deleted", WORDS, 0),
    "delete_permission_pending": ("session_deleted", "", 0),
    "dispose_mid_turn": ("aborted", WORDS, 0),
    "dispose_permission_pending": ("aborted", "", 0),
    "empty_parts": ("stop", "unscripted", 1),
    "finish_other": ("stop", "second", 2),
    "format_text": ("stop", "prose", 1),
    "global_event_stream": ("stop", WORDS, 2),
    "heartbeat": ("stop", WORDS, 2),
    "kill_mid_text": ("server_lost", WORDS, 0),
    "length": ("length", "cut off", 1),
    "lost_prompt_reposted": ("provider", "", 0),
    "message_id_arbitrary": ("stop", "zero", 1),
    "message_id_future": ("stop", "zero", 1),
    "message_id_old": ("stop", "zero", 1),
    "message_id_other_session": ("invalid_request", "", 0),
    "missing_directory": ("invalid_request", "", 0),
    "missing_file_part": ("stop", "ok", 1),
    "model_400": ("provider", "", 0),
    "model_401": ("provider", "", 0),
    "model_stream_cut": ("stop", "second", 2),
    "model_stream_reset": ("stop", "whole text", 1),
    "next_prompt_at_first_idle_err401": ("provider", "", 0),
    "next_prompt_during_abort_cleanup": ("aborted", "", 0),
    "no_reply": ("reposted", "", 0),
    "overflow_auto_compaction_off": ("provider", "", 0),
    "overflow_first_turn": ("stop", "unscripted", 2),
    "overflow_later_turn": ("stop", "one", 1),
    "permission_once": ("stop", "after", 2),
    "permission_reject": ("rejected", "", 1),
    "permission_reject_message": ("stop", "after", 2),
    "permission_reject_parallel": ("rejected", "", 1),
    "prompt_after_restart": ("stop", "a", 1),
    "question_reject": ("rejected", "", 1),
    "question_reply": ("stop", "after", 2),
    "retry_429": ("stop", "ok", 1),
    "retry_500": ("stop", "ok", 1),
    "retry_500_forever": ("provider", "", 0),
    "same_id_after_error": ("provider", "", 0),
    "same_message_and_part_id_twice": ("stop", "one", 1),
    "same_message_id_twice": ("stop", "one", 1),
    "same_message_id_while_busy": ("stop", WORDS, 1),
    "second_prompt_during_tool": ("stop", "two", 2),
    "second_prompt_then_abort": ("aborted", WORDS, 0),
    "second_prompt_while_busy": ("stop", WORDS, 1),
    "stop": ("stop", "hello there", 1),
    "stop_with_tool_calls": ("stop", "real answer", 2),
    "structured_invalid": ("stop", "", 1),
    "structured_missing": ("invalid_output", "prose", 1),
    "structured_ok": ("stop", "", 1),
    "subagent": ("stop", "parent done", 4),
    "subagent_abort": ("stop", "parent done", 2),
    "subagent_abort_mid_text": ("aborted", "", 0),
    "subagent_error": ("stop", "parent done", 2),
    "subagent_permission": ("stop", "parent done", 4),
    "subagent_permission_reject": ("stop", "parent done", 3),
    "symlink_directory": ("stop", "x", 1),
    "text_lone_surrogate_nul": ("stop", "a\ud83db\x00c\u2028d\x85e\rf\u2029", 1),
    "text_split_surrogate_pair": ("stop", "a😀b", 1),
    "tool_then_stop": ("stop", "done", 2),
    "unknown_agent": ("invalid_request", "", 0),
    "unknown_model": ("invalid_request", "", 0),
}
# (capture, which of its user messages): the same
LATER_TURNS = {
    ("lost_prompt_reposted", 1): ("stop", "second", 1),
    ("message_id_arbitrary", 1): ("stop", "one", 1),
    ("message_id_future", 1): ("stop", "one", 1),
    ("message_id_old", 1): ("stop", "one", 1),
    ("next_prompt_at_first_idle_err401", 1): ("reposted", "", 0),
    ("next_prompt_during_abort_cleanup", 1): ("aborted", WORDS, 0),
    ("overflow_later_turn", 1): ("stop", "recovered", 2),
    ("second_prompt_while_busy", 1): ("stop", "three", 1),
    ("second_prompt_while_busy", 2): ("stop", "three", 1),
    ("structured_ok", 1): ("stop", "next", 1),
}
NO_PROMPT = {"abort_idle", "unknown_session"}


def fold(name, prompt_index=0, edit=lambda frames: frames, stop_at=None):
    """After the last frame, REST says that the session is idle and has nothing to add."""
    frames = edit([frame.get("payload", frame) for frame in read_capture(name)])
    events = [models.parse_event(frame) for frame in frames]
    session_id = next(
        e.properties.session_id
        for e in events
        if hasattr(getattr(e, "properties", 0), "session_id")
    )
    infos = [event.properties.info for event in events if event.type == "message.updated"]
    prompts = list(
        dict.fromkeys(i.id for i in infos if i.role == "user" and i.session_id == session_id)
    )
    turn = V1Fold(
        TurnSpec(session_id=session_id, prompt_id=(prompts or ["msg_unstored"])[prompt_index])
    )
    effects = []
    for item in [Begin(stored=False), Posted(acknowledged=True), *events]:
        effects += turn.feed(item, 0)
        if item.type == stop_at:
            effects += turn.feed(Stop(reason="aborted", message="by us"), 0)
    on_the_stream = any(isinstance(effect, Close) for effect in effects)
    while not any(isinstance(effect, Close | Repost) for effect in effects):
        cut = turn.deadline == math.inf  # The recording stops in mid-turn.
        now = 0 if cut else turn.deadline
        assert now < 30
        assert isinstance(*turn.feed(Gap(reconnected=False) if cut else Tick(), now), Reconcile)
        effects += turn.feed(
            ServerState(prompt_stored=bool(prompts), messages=[], permissions=[], questions=[]), now
        )
    if isinstance(effects[-1], Repost):
        return ("reposted", "", 0), [], on_the_stream
    end = turn.close(Closed())
    result = end.result if end.kind == "result" else end.error.partial
    outcome = (
        result.finish if end.kind == "result" else end.error.reason,
        result.text,
        result.steps,
    )
    return outcome, [*(e for e in effects if isinstance(e, HighEvent)), end], on_the_stream


def check(outcome, expected):
    if expected[1] is WORDS:
        assert outcome[1].split() == [f"w{n}" for n in range(max(1, len(outcome[1].split())))]
        outcome = (outcome[0], WORDS, outcome[2])
    assert outcome == expected


@pytest.mark.parametrize("name", EXPECTED)
def test_first_turn(name):
    check(fold(name)[0], EXPECTED[name])


@pytest.mark.parametrize(("name", "index"), LATER_TURNS)
def test_later_turn(name, index):
    check(fold(name, index)[0], LATER_TURNS[name, index])


def test_every_capture_is_replayed():
    names = {p.relative_to(CAPTURES).with_suffix("").as_posix() for p in CAPTURES.rglob("*.jsonl")}
    names = {name for name in names if not name.startswith("2.")}
    assert names == EXPECTED.keys() | NO_PROMPT | {"reconnect_mid_text"}


@pytest.mark.parametrize(
    "name",
    [
        name
        for name, expected in EXPECTED.items()
        if expected[0] in ("stop", "length", "rejected", "provider")
    ],
)
def test_the_usual_endings_need_no_timer(name):
    assert fold(name)[2]


@pytest.mark.parametrize("name", sorted(NO_PROMPT))
def test_an_idle_alone_is_a_turn_that_never_began(name):
    assert fold(name)[0] == ("server_lost", "", 0)


def test_a_stream_joined_mid_text_gives_the_whole_text_once():
    frames = read_capture("reconnect_mid_text")
    info = next(f["properties"]["info"] for f in frames if f["type"] == "message.updated")
    stored = {"info": {**info, "finish": None}, "parts": []}
    turn = V1Fold(TurnSpec(session_id=info["sessionID"], prompt_id=info["parentID"]))
    inputs = [
        Begin(stored=True),
        ServerState.from_dict({"status": {"type": "busy"}, "messages": [stored], "questions": []}),
    ]
    effects = [
        e for item in [*inputs, *map(models.parse_event, frames)] for e in turn.feed(item, 0)
    ]
    [text] = [effect.text for effect in effects if getattr(effect, "kind", "") == "text"]
    assert text.startswith("w0 w1 ")
    assert turn.close(Closed()).result.text == text


def test_a_parent_that_finishes_during_our_abort_is_still_aborted():
    assert fold("subagent_abort", stop_at="permission.asked")[0][0] == "aborted"


def test_a_split_surrogate_pair_is_given_out_whole():
    assert [e.text for e in of_kind(fold("text_split_surrogate_pair")[1], "text")] == ["a", "😀b"]


def test_a_retry_names_the_text_that_it_abandons():
    events = fold("model_stream_reset")[1]
    [retry] = of_kind(events, "retry")
    assert retry.discarded_part_ids == [of_kind(events, "text")[0].part_id]


def test_a_summary_is_not_streamed_as_text():
    events = fold("compaction_mid_turn")[1]
    assert (text_of(events), len(of_kind(events, "compacted"))) == ("unscripted", 1)


def test_a_delta_may_overtake_its_part():
    def swap(frames):
        for i in range(len(frames) - 1):
            part = frames[i]["properties"].get("part", {})
            if part.get("text") == "" and frames[i + 1]["type"] == "message.part.delta":
                frames[i]["late"] = True
        for i in reversed([i for i, frame in enumerate(frames) if "late" in frame]):
            frames[i : i + 2] = frames[i + 1], frames[i]
        assert sum("late" in frame for frame in frames) == 2
        return frames

    events = fold("stop", edit=swap)[1]
    assert (text_of(events, "thinking"), text_of(events)) == ("think a bit", "hello there")


def test_streamed_text_stands_in_for_text_that_is_never_stored():
    def unclosed(frames):
        return [f for f in frames if "end" not in f["properties"].get("part", {}).get("time", {})]

    result = fold("stop", edit=unclosed)[1][-1].result
    assert (result.thinking, result.text) == ("think a bit", "hello there")


def test_an_unknown_error_passes_through():
    def rename(frames):
        for frame in frames:
            for holder in (frame["properties"], frame["properties"].get("info", {})):
                holder.get("error", {}).update(name="SolarFlareError")
        return frames

    error = fold("model_400", edit=rename)[1][-1].error
    assert (error.reason, error.message) == ("unknown", "scripted failure")
    assert error.server_error.raw["name"] == "SolarFlareError"
