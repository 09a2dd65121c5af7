"""Any bytes, any JSON and any event of the spec, through the layers below a turn."""

import asyncio
import json
import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from opencode_api import models
from opencode_ext._sse.sources import parse_with_aiohttp_sse, parse_with_httpx_sse
from opencode_ext._turn.signals import Begin, Closed, Fail, TurnSpec
from opencode_ext._v1.fold.fold import V1Fold
from opencode_ext._v1.fold.signals import ServerState
from opencode_ext._v1.routing import V1Router
from tests.support import read_capture
from tests.support.spec import DOCUMENT, instances, json_values

EXAMPLES = max(100, int(os.environ.get("FUZZ_TURNS", 0)) // 100)
EVENTS = [each["$ref"] for each in DOCUMENT["components"]["schemas"]["Event"]["anyOf"]]
FRAMES = read_capture("subagent_permission")


@pytest.mark.parametrize("reference", EVENTS, ids=lambda each: each.rpartition("/")[2])
@settings(max_examples=EXAMPLES // 20)
@given(data=st.data())
def test_events_of_the_spec_round_trip(reference, data):
    raw = data.draw(instances({"$ref": reference}))
    event = models.parse_event(raw)
    assert event.type == raw["type"]
    assert event.to_dict() == raw


def places(value, path=()):
    yield path
    if isinstance(value, dict):
        for key, child in value.items():
            yield from places(child, (*path, key))


def replaced(value, path, new):
    return {**value, path[0]: replaced(value[path[0]], path[1:], new)} if path else new


class Feeder:
    def __init__(self, turn):
        self.turn, self.failures = turn, []

    def on_event(self, event):
        try:
            self.turn.feed(event, 0)
            self.turn.feed(
                ServerState(status=models.SessionStatusBusy(), messages=[], questions=[]), 0
            )
        except Exception as error:  # The router would only log it.
            self.failures.append(error)


@settings(max_examples=EXAMPLES)
@given(data=st.data())
def test_arbitrary_json_crashes_neither_routing_nor_the_turn(data):
    """Real frames with one value replaced reach much deeper than plain noise."""
    frames = list(FRAMES)
    for _ in range(5):
        index = data.draw(st.integers(0, len(frames) - 1))
        path = data.draw(st.sampled_from(list(places(frames[index]))))
        frames[index] = replaced(frames[index], path, data.draw(json_values(finite=False)))
    prompt = next(f["properties"]["info"] for f in FRAMES if f["type"] == "message.updated")
    turn = V1Fold(TurnSpec(session_id=prompt["sessionID"], prompt_id=prompt["id"], max_cost=9))
    turn.feed(Begin(stored=False), 0)
    router, feeder = V1Router(enveloped=False), Feeder(turn)
    router.add(feeder, None)
    for frame in frames:
        router.route(json.dumps(frame))
    turn.feed(Fail(reason="unknown", message="the end"), 0)
    assert feeder.failures == []
    assert turn.close(Closed()).kind in ("result", "error")


class Sink:
    def __init__(self, limit):
        self.max_event_bytes, self.got = limit, []
        self.on_frame = self.got.append

    def on_bytes(self):
        pass

    def on_too_large(self, start):
        self.got.append("too large")


def parse(parser, chunks, limit):
    async def source():
        for chunk in chunks:
            yield chunk

    async def read():
        with pytest.raises(EOFError):
            await parser(source(), sink)

    sink = Sink(limit)
    asyncio.run(read())
    return sink.got


@pytest.mark.parametrize("parser", [parse_with_aiohttp_sse, parse_with_httpx_sse])
@settings(max_examples=EXAMPLES)
@given(
    texts=st.lists(st.text("a😀\u2028\u2029\x85\r\n\0:", max_size=12), max_size=5),
    newline=st.sampled_from(["\n", "\r\n"]),
    size=st.integers(1, 40),
    limit=st.sampled_from([30, 1000]),
)
def test_any_chunking_gives_the_same_events(parser, texts, newline, size, limit):
    frames = [json.dumps(text, ensure_ascii=False) for text in texts]
    lines = [f"data: {frame}{newline}" for frame in frames]
    stream = f": comment{newline * 2}{''.join(line + newline for line in lines)}data: torn".encode()
    chunks = [stream[start : start + size] for start in range(0, len(stream), size)]
    expected = [
        f if len(line.encode()) - 1 <= limit else "too large"
        for f, line in zip(frames, lines, strict=True)
    ]
    assert parse(parser, chunks, limit) == parse(parser, [stream], limit) == expected
