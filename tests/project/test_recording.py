"""The recording format, pinned by a file that every later release must still read."""

import pytest

from opencode_ext import replay
from tests.support import ROOT, STEP_COST, of_kind, text_of

FIXTURE = ROOT / "tests/recordings/version-1.jsonl"
SAVED = FIXTURE.read_bytes()


@pytest.fixture
def saved_as(tmp_path):
    def save(content):
        (tmp_path / "run.jsonl").write_bytes(content)
        return tmp_path / "run.jsonl"

    return save


def test_version_1():
    events = replay(FIXTURE)
    result = events[-1].result
    assert [event.kind for event in events if event.kind not in ("text", "subagent")] == [
        "prompt", "step_start", "thinking", "thinking_done", "reconnected", "tool_use",
        "permission_asked", "tool_result", "step_finish", "step_start", "tool_use", "tool_result",
        "step_finish", "step_start", "step_finish", "result",
    ]  # fmt: skip
    assert (text_of(events), result.text) == ("Before the gap, and after.Done: 完成", "Done: 完成")
    assert text_of([each.event for each in of_kind(events, "subagent")]) == "From the subagent."
    assert (result.usage.cost, result.session_usage.input) == (pytest.approx(4 * STEP_COST), 300)


@pytest.mark.parametrize(
    "content",
    [
        SAVED.replace(b"\n", b"\r\n"),
        b"\xef\xbb\xbf" + SAVED,
        b"\n" + SAVED.replace(b"\n", b"\n \n"),
        SAVED.rstrip(),
        SAVED.decode().encode("utf-16"),
    ],
    ids=["crlf", "bom", "blank lines", "no last newline", "utf-16"],
)
def test_saving_it_again_changes_nothing(saved_as, content):
    assert replay(saved_as(content)) == replay(FIXTURE)


def test_a_log_cut_off_anywhere_goes_as_far_as_it_can_and_says_so(saved_as):
    whole = replay(FIXTURE)
    for size in (*range(SAVED.index(b"\n"), len(SAVED), 997), len(SAVED) - 5):
        *events, end = replay(saved_as(SAVED[:size]))
        assert "was cut off" in end.error.message
        assert text_of(whole).startswith(text_of(events))
    assert (events, end.error.partial.text) == (whole[:-1], "Done: 完成")


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "not a run recording"),
        (b'{"type": "server.connected"}\n', "not a run recording"),
        (SAVED.replace(b'"version":1,', b'"version":3,', 1), "format version 3"),
        (SAVED.replace(b'"owned":true', b'"owned":1', 1), "damaged header .*owned"),
        (SAVED.replace(b"\n", b"\n{oops\n", 1), "line 2: not JSON"),
        (SAVED.replace(b"\n", b'\n{"at":0,"signal":{}}\n', 1), "line 2: not an entry"),
    ],
    ids=["empty", "other file", "newer", "bad header", "garbled", "unknown entry"],
)
def test_what_is_not_a_recording(saved_as, content, said):
    with pytest.raises(ValueError, match=said):
        replay(saved_as(content))
