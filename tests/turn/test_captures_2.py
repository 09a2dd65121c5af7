"""Each recorded turn of a 2.x server, folded with no server."""

import pytest

from opencode_api.v2 import models
from opencode_ext._run.fold.signals import Begin, Closed, Posted, TurnSpec
from opencode_ext._v2.fold.fold import V2Fold
from tests.support import CAPTURES, read_capture

NAMES = sorted(path.stem for path in (CAPTURES / "2.2.5").iterdir())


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
    return ending, result.text[:30], round(result.usage.cost, 5)


@pytest.mark.parametrize("name", NAMES)
def test_no_event_is_unknown(name):
    assert [event for event in events_of(name) if "Unknown" in repr(event)] == []
