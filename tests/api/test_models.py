"""Tolerant reading, and the names that people import."""

import json
import pickle
import re

import attrs
import httpx
import pytest

from opencode_api import models, v2
from tests.api.wire import Wire
from tests.support import CAPTURES, read_capture, unknowns_in

IDLE = {"id": "evt_1", "type": "session.idle", "properties": {"sessionID": "ses_1"}}
PART = {"id": "prt_1", "sessionID": "ses_1", "messageID": "msg_1"}


def part_event(**part):
    return {
        **IDLE,
        "type": "message.part.updated",
        "properties": {"sessionID": "ses_1", "time": 1, "part": PART | part},
    }


def test_every_captured_frame_is_known_and_round_trips():
    frames = [
        json.loads(line)
        for path in CAPTURES.rglob("*.jsonl")
        if not path.parent.name.startswith("2.")
        for line in path.read_bytes().splitlines()
    ]
    assert len(frames) > 3000
    for frame in frames:
        event = (
            models.GlobalEvent.from_dict(frame) if "payload" in frame else models.parse_event(frame)
        )
        assert unknowns_in(event) == []
        assert event.to_dict() == frame


@pytest.mark.parametrize(
    "raw",
    [
        {**IDLE, "type": "novelty"},
        {**IDLE, "properties": {}},
        {**IDLE, "id": 1},
        {"type": []},
        None,
        "text",
    ],
)
def test_what_cannot_be_read_is_an_unknown_event(raw):
    event = models.parse_event(raw)
    assert (type(event), event.type, event.raw, event.to_dict()) == (
        models.UnknownEvent,
        "unknown",
        raw,
        raw,
    )


@pytest.mark.parametrize(
    "part",
    [
        {"type": "hologram"},
        {"type": "text", "text": None},
        {"type": "tool", "state": {"status": "paused"}},
    ],
)
def test_an_unknown_part_does_not_spoil_its_event(part):
    event = models.parse_event(part_event(**part))
    assert (event.properties.part.type, event.to_dict()) == ("unknown", part_event(**part))


def test_unknown_fields_enum_values_and_nulls_survive():
    raw = {"name": "a", "mode": "novel", "permission": [], "options": {}, "color": None, "new": [1]}
    agent = models.Agent.from_dict(raw)
    assert (agent.mode, agent.color, agent.to_dict()) == ("novel", None, raw)
    assert pickle.loads(pickle.dumps(agent)) == agent != models.Agent.from_dict({**raw, "new": 2})


def test_an_error_names_the_place():
    info = read_capture("stop")[1]["properties"]["info"]
    with pytest.raises(
        ValueError, match=r"Session\.time: SessionTime\.created: expected float, got str"
    ):
        models.Session.from_dict({**info, "time": {"created": "now", "updated": 1}})


def test_an_untagged_union_takes_the_best_fit():
    raw = {
        "lsp": {"a": {"command": ["x"], "disabled": False}, "b": {"disabled": True}},
        "mcp": {"c": {"enabled": True}},
    }
    config = models.Config.from_dict(raw)
    assert (config.lsp["a"].command, type(config.lsp["b"])) == (["x"], models.LspDisabledConfig)
    assert (type(config.mcp["c"]), config.to_dict()) == (models.McpToggleConfig, raw)
    with pytest.raises(ValueError, match="fits no variant"):
        models.Config.from_dict({"lsp": 3})


def test_credentials_stay_out_of_repr():
    holders = [
        models.ApiAuth(key="secret"),
        models.OAuth(access="secret", refresh="secret", expires=1),
        models.Config.from_dict(
            {"provider": {"p": {"options": {"apiKey": "secret", "other": "secret"}}}}
        ),
        models.McpLocalConfig(command=["x"], environment={"KEY": "secret"}),
    ]
    assert "secret" not in repr(holders)


def test_no_name_is_a_generators_leftover():
    leftover = re.compile(
        r"Type\d|Item|Response\d|AdditionalProperty|Anonymous|Entry$|\d$|\d+Body|_"
    )
    assert [name for name in models.__all__ if leftover.search(name)] == ["parse_event"]


def test_a_subclass_has_the_fields_of_its_model():
    @attrs.define(kw_only=True)
    class Labelled(models.TextPartInput):
        label: str = "none"
        notes: list[str] = attrs.field(factory=list)

    part = Labelled(text="hi", label="mine")
    assert part.to_dict() == {"type": "text", "text": "hi", "label": "mine", "notes": []}
    assert Labelled.from_dict({"text": "hi", "label": "mine"}) == part
    wire = Wire(httpx.Response(204))
    wire.client().session.prompt_async("s", parts=[part])
    assert json.loads(wire.requests[0].content)["parts"] == [part.to_dict()]


@pytest.mark.parametrize("kind", [models.TextPartInput, v2.models.SessionMessageAssistantText])
def test_another_variants_data_is_refused(kind):
    assert kind.from_dict({"type": "text", "text": "hi"}).text == "hi"
    with pytest.raises(ValueError, match=r"'type' of a .* must be 'text'"):
        kind.from_dict({"type": "file", "text": "hi"})
