"""The small public functions and value classes."""

import json
import re
import typing

import attrs
import pytest

from opencode_api import models
from opencode_ext import (
    ErrorEvent,
    HighEvent,
    LaunchError,
    ResultEvent,
    RunError,
    RunResult,
    StreamOptions,
    SubagentEvent,
    TextEvent,
    ToolResultEvent,
    Usage,
    classify_tool,
    final_text,
    new_message_id,
    new_part_id,
)
from opencode_ext._host.launch.environment import CONFIG, environment
from opencode_ext._prompt.output import candidates_in
from tests.support import read_capture


def test_ids_have_the_servers_format_and_never_go_back(monkeypatch):
    monkeypatch.setattr("opencode_ext._ids._last", 0)
    created = read_capture("permission_once")[7]["properties"]["info"]
    ids = []
    for now in (created["time"]["created"] / 1000 + 0.0001, 1000, 1000):
        monkeypatch.setattr("time.time", lambda now=now: now)
        ids.append(new_message_id())
    assert ids[0][:16] == created["id"][:16]
    assert ids == sorted(set(ids))
    assert re.fullmatch("prt_[0-9a-f]{12}[0-9A-Za-z]{14}", new_part_id())


def test_classify_tool():
    kinds = {
        "read": "file_read",
        "apply_patch": "file_write",
        "Bash": "shell",
        "grep": "search",
        "webfetch": "webfetch",
        "py_add": "mcp",
        "task": "subagent",
        "todowrite": "todo",
        "question": "other",
        "plan_exit": "other",
    }
    assert {name: classify_tool(name) for name in kinds} == kinds


def test_final_text_leaves_out_synthetic_and_ignored_parts():
    info = read_capture("permission_once")[7]["properties"]["info"]
    part = {"id": "p", "sessionID": "s", "messageID": "m", "type": "text"}
    parts = [
        {"text": "a"},
        {"text": "x", "synthetic": True},
        {"text": "y", "ignored": True},
        {"text": "b"},
    ]
    assert (
        final_text(
            models.MessageWithParts.from_dict(
                {"info": info, "parts": [part | each for each in parts]}
            )
        )
        == "ab"
    )


def test_an_events_class_is_its_kind_and_users_can_make_one():
    for cls in typing.get_args(HighEvent):
        assert cls.__name__ == attrs.fields(cls).kind.default.title().replace("_", "") + "Event"
    assert TextEvent(text="hi").kind == "text"


@pytest.mark.parametrize(
    "options",
    [
        {"backoff_min": 9},
        {"heartbeat_timeout": 0},
        {"max_attempts": 0},
        {"drain_grace": -1},
        {"max_event_bytes": "1"},
    ],
)
def test_bad_stream_options(options):
    with pytest.raises((TypeError, ValueError), match=next(iter(options))):
        StreamOptions(**options)


def test_a_small_backoff_max_lowers_the_default_backoff_min():
    assert (StreamOptions().backoff_min, StreamOptions(backoff_max=0.05).backoff_min) == (0.1, 0.05)


@pytest.mark.parametrize(
    "answer", ['{"n": 1}', 'Here:\n```json\n{"n": 1}\n```', '```json{"n": 1}```']
)
def test_json_is_found_bare_or_fenced(answer):
    assert candidates_in(answer) == [{"n": 1}]


def test_a_config_is_merged_as_the_server_merges_its_files():
    inherited = {CONFIG: '{"plugin": ["a"], "permission": "deny",}'}
    given = {"plugin": ["a", "b"], "permission": {"read": "allow"}}
    merged = json.loads(environment(inherited, given)[CONFIG])
    assert merged == {"plugin": ["a", "b"], "permission": {"*": "deny", "read": "allow"}}
    with pytest.raises(LaunchError, match="not a JSON object"):
        environment({CONFIG: "[]"}, given)


def test_a_repr_is_short_and_names_each_field_that_is_set():
    long, nested = "word " * 100_000, {str(n): [{"deep": "x" * 999}] * 999 for n in range(20)}
    call = ToolResultEvent(name="bash", input=nested, output=long, exit_code=0, metadata=nested)
    result = RunResult(text=long, thinking=long, output=nested, tool_calls=[call] * 999, steps=2)
    todo = models.Todo(content=long, status="pending", priority="high")
    error = ErrorEvent(error=RunError("provider", long, result))
    for value in (call, result, SubagentEvent(event=ResultEvent(result=result)), todo, error):
        assert len(repr(value)) < 600
    named = re.findall(r"(\w+)=", repr(call))
    assert named == ["name", "tool_kind", "input", "output", "exit_code", "metadata"]
    assert repr(TextEvent(text="hi\x1b")) == r"TextEvent(text='hi\x1b')"
    assert repr(todo).endswith("word '…, status='pending', priority='high')")


def test_a_notebook_shows_a_result_as_text():
    usage = Usage(input=1000, cache_read=234, output=5, cost=0.25)
    shown = RunResult(text="</pre><script>$x$ & **b**", usage=usage)._repr_html_()
    assert re.findall(r"<(\w+)", shown) == ["pre", "pre", "small"]
    assert ">&lt;/pre&gt;&lt;script&gt;$x$ &amp; **b**</pre>" in shown
    assert "1,234 tokens in, 5 out, $0.2500" in shown
