"""A reader that falls behind gets the same text in the same order, in fewer events."""

import itertools
from unittest import mock

from hypothesis import given
from hypothesis import strategies as st

from opencode_ext import CompactedEvent, TextEvent
from opencode_ext._run import queue

TAKE, OTHER = "take", "other"


def spelled(events):
    """Return each character with its part, and each other event as it is."""
    return [
        each
        for event in events
        for each in (
            itertools.product([event.part_id], event.text) if event.kind == "text" else [event]
        )
    ]


@given(st.lists(st.sampled_from(["a", "b", OTHER, TAKE]), min_size=10, max_size=26))
def test_merging_loses_nothing_and_keeps_the_order(steps):
    events, given_to_it, taken = queue.EventQueue(), [], []
    with mock.patch.object(queue, "MERGE_AFTER", 2):
        for step, letter in zip(steps, map(chr, itertools.count(ord("A"))), strict=False):
            if step == TAKE:
                taken += [events._take()] if events.peek() else []
                continue
            event = CompactedEvent() if step == OTHER else TextEvent(text=letter, part_id=step)
            events.put(event)
            given_to_it.append(event)
    assert spelled(taken + events.drain()) == spelled(given_to_it)


def test_a_backlog_of_text_stops_growing():
    events = queue.EventQueue()
    for _ in range(1000):
        events.put(TextEvent(text="a", part_id="a"))
    texts = [event.text for event in events.drain()]
    assert (len(texts), "".join(texts)) == (queue.MERGE_AFTER + 1, "a" * 1000)
