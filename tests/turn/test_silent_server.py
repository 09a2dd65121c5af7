"""States of a 1.x turn that the real server cannot be made to hold: a capture, and then silence."""

import pytest

from opencode_api import models
from opencode_ext._turn.effects import Abort, Close, Reconcile, Repost
from opencode_ext._turn.signals import Begin, Closed, Gap, Posted, Sent, Stop, Tick, TurnSpec
from opencode_ext._v1.fold.fold import V1Fold
from opencode_ext._v1.fold.signals import ServerState
from tests.support import read_capture

FRAMES = [frame for frame in read_capture("length") if "sessionID" in frame.get("properties", {})]
PROMPT = next(each["properties"]["info"] for each in FRAMES if each["type"] == "message.updated")
SESSION = PROMPT["sessionID"]
BUSY = models.SessionStatusBusy()


def event(kind, **properties):
    data = {"id": "evt_1", "type": kind, "properties": {"sessionID": SESSION, **properties}}
    return models.parse_event(data)


def error(name, **data):
    return event("session.error", error={"name": name, "data": data})


def is_idle(frame):
    return frame["type"] == "session.idle" or frame["properties"].get("status") == {"type": "idle"}


def is_reply(frame):
    return frame["properties"].get("info", {}).get("role") == "assistant"


def is_delta(frame):
    return frame["type"] == "message.part.delta"


class Turn:
    def __init__(self, until, **spec):
        self.fold = V1Fold(TurnSpec(session_id=SESSION, prompt_id=PROMPT["id"], **spec))
        self.now, self.effects, self.is_asking = 0.0, [], False
        heard = FRAMES[: next(at for at, frame in enumerate(FRAMES) if until(frame))]
        self.feed(Begin(stored=False), Posted(acknowledged=True), *map(models.parse_event, heard))

    def feed(self, *items):
        for item in items:
            effects = self.fold.feed(item, self.now)
            self.is_asking |= any(isinstance(each, Reconcile) for each in effects)
            self.effects += effects

    def wait(self, seconds, status=None):
        """Each look finds this status, and nothing new."""
        end = self.now + seconds
        while not self.fold.lifecycle.has_ended and (self.is_asking or self.fold.deadline <= end):
            if self.is_asking:
                self.is_asking = False
                self.feed(ServerState(status=status, prompt_stored=True, messages=[], questions=[]))
            else:
                self.now = max(self.now, self.fold.deadline)
                self.feed(Tick())

    def told(self, kind):
        return [each for each in self.effects if isinstance(each, kind)]

    @property
    def failure(self):
        assert self.told(Close)
        return str(self.fold.close(Closed()).error)


@pytest.mark.parametrize(
    ("reported", "said"),
    [
        (error("ProviderAuthError", providerID="p", message="no key"), "provider: no key"),
        (error("MessageOutputLengthError"), "provider: MessageOutputLengthError"),
        (event("session.error", error={"novel": True}), "unknown: the server reported an error"),
    ],
)
@pytest.mark.parametrize("status", [BUSY, None])
def test_an_error_that_no_step_confirms(reported, said, status):
    turn = Turn(until=is_delta)
    turn.feed(reported)
    turn.wait(30, status)
    assert turn.failure == said
    assert turn.told(Close)[0].abort == (status is BUSY)


def test_a_plugins_error_beside_a_running_step_ends_nothing():
    turn = Turn(until=is_delta)
    turn.feed(error("UnknownError", message="a plugin failed"))
    turn.wait(60, BUSY)
    assert turn.told(Close) == []


def test_an_abort_before_the_first_step():
    turn = Turn(until=is_reply)
    turn.feed(event("session.status", status={"type": "busy"}), event("session.idle"))
    turn.wait(30)
    assert turn.failure == "aborted: the turn was aborted before the model was called"


def further_message():
    info = {**PROMPT, "id": "msg_further", "time": {"created": PROMPT["time"]["created"] + 10**6}}
    return event("message.updated", info=info)


def test_a_message_that_lands_as_the_turn_ends_is_woken_and_then_given_up():
    turn = Turn(until=is_idle)
    turn.feed(Sent(message_id="msg_further"), Posted(acknowledged=True), further_message())
    turn.feed(event("session.idle"))
    for _ in range(4):
        turn.wait(30)
        turn.feed(Posted(acknowledged=True))
    assert turn.told(Repost) == [Repost(stored=True, message_id="msg_further")] * 3
    assert turn.failure == "server_lost: the server never took up a message of this run's"


def test_a_watcher_never_stops_the_turn():
    turn = Turn(until=is_delta, watches=True, owned=False)
    turn.feed(Stop(reason="unknown", message="an event was too large"))
    assert turn.told(Abort | Close) == []


def test_a_stop_gets_its_time_anew_after_a_pause():
    turn = Turn(until=is_delta)
    turn.feed(Stop(reason="aborted", message="by us"), Gap(reconnected=True), Gap(reconnected=True))
    turn.now = 600
    turn.feed(Tick())
    assert (turn.told(Close), turn.fold.open_text()) == ([], [])
    turn.now = turn.fold.deadline
    turn.feed(Tick())
    assert turn.failure == "aborted: by us; the server has not confirmed that it stopped"


def test_a_stop_counts_as_confirmed_once_a_look_has_found_it_idle():
    turn = Turn(until=is_delta)
    turn.feed(Stop(reason="aborted", message="by us"))
    turn.wait(1)
    turn.now = turn.fold.lifecycle.deadline
    turn.feed(Tick())
    assert turn.failure == "aborted: by us"
