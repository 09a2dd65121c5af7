"""The guard's bookkeeping of turns, calls and events, with no server."""

import asyncio

import pytest

from opencode_ext._errors import InvalidRequest
from opencode_ext._host.dialects import dialect_of
from opencode_ext._host.dialects.base import Activity
from opencode_ext._host.guard import clients, guarded_turn, turns
from opencode_ext._host.guard.clients import Call, Clients
from opencode_ext._host.guard.inquiry import Inquiry
from opencode_ext._host.guard.monitor import Monitor
from opencode_ext._host.protocol import (
    BeforeTool,
    BeginTurn,
    CallFunction,
    EndTurn,
    Load,
    Policy,
    Reply,
    SessionFacts,
)
from opencode_ext._turn.meter import Limits

HOOKED = Policy(options=["before_tool"])
PARENTS = {"main": None, "child": "main", "other": None}
ABOUT = {"directory": "/p", "session": "main", "tool": "py_a", "id": "call"}


class Scene:
    def __init__(self):
        self.busy, self.clients = set(), Clients()
        self.turns = turns.Turns(self.busy)

    def call(self, name):
        return Call(self.clients.heard_from(name), 1)

    def begin(self, call, prompt="first", policy=HOOKED, **more):
        where = {"directory": "/p", "session_id": "main", "parent_id": None}
        return self.turns.begin(
            call, BeginTurn(call=1, **where, prompt_id=prompt, policy=policy, **more)
        )

    async def run(self, call, policy=HOOKED):
        self.begin(call, policy=policy)
        await self.turns.note_prompt("main", call)
        return self.turns.held_by(call, "main")

    async def end(self, call, how="ended"):
        await self.turns.end(call, EndTurn(call=1, session_id="main", how=how))

    def inquiry(self, session):
        empty = {"rules": [], "agent_rules": [], "shared_rules": [], "bills": []}
        facts = {id: SessionFacts(parent_id=parent, **empty) for id, parent in PARENTS.items()}
        return Inquiry(Load(directory="/p", session=session, sessions=facts), dialect_of(2))

    def is_parked(self, session="main"):
        try:
            self.turns.check_not_parked(self.inquiry(session))
        except InvalidRequest:
            return True
        return False


@pytest.fixture
def scene(monkeypatch):
    monkeypatch.setattr(guarded_turn, "POLL", 0.001)
    return Scene()


@pytest.mark.parametrize(
    ("policy", "how", "is_parked"),
    [
        (HOOKED, "ended", True),
        (HOOKED, "abandoned", True),
        (Policy(limits=Limits(max_steps=1)), "ended", True),
        (Policy(limits=Limits(max_steps=1)), "detached", False),
        (Policy(has_finish_hook=True), "ended", True),
        (Policy(), "ended", False),
    ],
)
async def test_a_session_is_parked_after_a_policy_until_its_next_prompt(
    scene, policy, how, is_parked
):
    await scene.run(call := scene.call("a"), policy)
    assert not scene.is_parked()
    await scene.end(call, how)
    assert [*map(scene.is_parked, PARENTS)] == [is_parked, is_parked, False]
    await scene.turns.note_prompt("main", None)
    assert not any(map(scene.is_parked, PARENTS))


async def test_a_call_that_has_posted_nothing_leaves_the_session_as_it_was(scene):
    scene.begin(call := scene.call("a"))
    await scene.end(call)
    assert not scene.is_parked()


async def test_a_subagent_that_outlasts_its_turn_stays_stopped(scene):
    held = await scene.run(call := scene.call("a"))
    assert scene.turns.of(scene.inquiry("child")) is held
    scene.busy.add("child")
    await scene.end(call, "abandoned")
    await scene.turns.note_prompt("main", None)
    assert [*map(scene.is_parked, PARENTS)] == [False, True, False]


async def test_a_shared_turn_keeps_all_that_any_call_has_asked_for(scene):
    first, second = scene.call("a"), scene.call("b")
    with first.client.channel(""):
        held = await scene.run(first)
        assert scene.begin(second, policy=Policy(limits=Limits(max_steps=3))) == "held"
    await scene.end(first)
    assert (held.policy.options, held.policy.limits.max_steps) == (["before_tool"], 3)
    assert (held.is_over, scene.is_parked()) == (False, False)
    with pytest.raises(InvalidRequest, match="stopped"):  # Nobody is left to answer.
        await held.ask("before_tool", BeforeTool(**ABOUT), "main")


async def test_another_run_gets_the_session_only_from_a_worker_that_is_lost(scene, monkeypatch):
    held, later = await scene.run(lost := scene.call("a")), scene.call("b")
    assert scene.begin(later, "second") == "taken"
    assert scene.begin(later, "earlier", resumes=True, is_latest=False) == "over"
    monkeypatch.setattr(clients, "GRACE", 0)
    with pytest.raises(InvalidRequest, match="waits for its before_tool"):
        scene.begin(later, policy=Policy())
    assert (scene.begin(later, "second"), held.is_over) == ("held", True)
    with pytest.raises(InvalidRequest, match="gone on to another run"):
        await scene.turns.note_prompt("main", lost)


@pytest.mark.parametrize("kind", [BeforeTool, CallFunction])
async def test_after_a_takeover_a_hook_is_asked_again_and_a_function_is_not(
    scene, monkeypatch, kind
):
    held, second = await scene.run(first := scene.call("a")), scene.call("b")
    asking = asyncio.create_task(held.ask("before_tool", kind(**ABOUT), "main"))
    with first.client.channel("") as outbox:
        assert [type(await outbox.get()).__name__ for _ in range(2)] == ["Opened", "Question"]
    monkeypatch.setattr(clients, "GRACE", 0)
    with second.client.channel("") as outbox:
        scene.begin(second)
        if kind is CallFunction:
            with pytest.raises(InvalidRequest, match="perhaps after it had acted"):
                await asking
            return
        _, question = await outbox.get(), await outbox.get()
        second.client.settle(question.number, Reply(result={"new": 1}))
        assert await asking == {"new": 1}


async def test_a_new_channel_gets_the_open_questions_under_their_old_numbers(scene):
    client = scene.call("a").client
    with (
        client.asking(1, BeforeTool(**ABOUT), "main"),
        client.asking(1, BeforeTool(**ABOUT), "main"),
    ):
        client.settle(1, Reply())
        with client.channel("") as old, client.channel("") as new:
            assert [each and type(each).__name__ for each in old._queue] == [
                "Opened",
                "Question",
                None,
            ]
            assert (new.get_nowait().questions, new.get_nowait().number) == ([2], 2)


@pytest.mark.parametrize(
    ("wishes", "chosen"), [((None, None), None), ((None, "b"), "b"), (("a", "b"), "a")]
)
async def test_all_calls_of_a_turn_agree_on_one_follow_up(scene, wishes, chosen):
    calls = scene.call("a"), scene.call("b")
    held, _ = [await scene.run(call) for call in calls]
    votes = (
        held.follow_ups.choose(call, "answer", wish)
        for call, wish in zip(calls, wishes, strict=True)
    )
    assert await asyncio.gather(*votes) == [chosen] * 2


async def test_a_follow_up_stands_until_its_worker_is_lost_before_posting_it(scene, monkeypatch):
    held, second = await scene.run(first := scene.call("a")), scene.call("b")
    assert await held.follow_ups.choose(first, "answer", "a") == "a"
    with second.client.channel(""):
        scene.begin(second)
        assert await held.follow_ups.choose(second, "answer", "b") == "a"
        monkeypatch.setattr(clients, "GRACE", 0)
        assert await held.follow_ups.choose(second, "answer", "b") == "b"


@pytest.mark.parametrize(
    ("story", "bypass"),
    [
        (
            "busy, allow model, model answered, model answered, tool called, allow tool, tool ran",
            None,
        ),
        ("busy, allow tool, tool called, tool ran", None),
        ("busy, tool called, tool failed, tool ran", None),  # It was refused before any hook.
        ("busy, tool ran", None),  # A template's shell line has no call.
        ("model answered, tool called, tool ran", None),  # So says a fork.
        ("busy, model answered", "called the model"),
        ("busy, allow model, model answered, next, model answered", "called the model"),
        ("busy, tool called, tool ran", "run a tool"),
    ],
)
def test_only_a_live_act_that_was_never_checked_raises_the_alarm(story, bypass):
    alarms, id = [], "a"
    monitor = Monitor(dialect_of(2), on_bypass=lambda _, act: alarms.append(act), on_idle=print)
    for step in story.split(", "):
        if step == "next":
            id = "b"
        elif step == "allow model":
            monitor.note_model_check("main")
        elif step == "allow tool":
            monitor.note_tool_check("main", id)
        else:
            monitor.note(Activity(step, "main", id))
    assert alarms == [bypass] * bool(bypass)
