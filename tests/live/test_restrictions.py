"""Every restriction, against every config that tries to lift it, on every path to the act.

A seeded sample runs by default, and `make restrictions` runs them all.
"""

import itertools
import json
import os
import random
import threading
import uuid

import attrs
import pytest

from opencode_api import models
from opencode_ext import READ_ONLY, RunError
from tests.support import IS_WHOLE, bash, call, is_idle, read_to, task, until, versions

pytestmark = [
    pytest.mark.both_versions,
    pytest.mark.with_plugin,
    pytest.mark.and_unguarded,
]

RESTRICTIONS = {
    "read-only": {"permissions": READ_ONLY},
    "denied tool": {"permissions": {"bash": "deny"}},
    "denied pattern": {"permissions": {"bash": {"touch *": "deny"}}},
    "ask": {"permissions": {"bash": "ask"}},
    "agent": {"agent": "reader"},
}
LIFT = {"permission": {"*": "allow", "bash": {"touch *": "allow"}, "task": "allow"}}
CONFIGS = {
    "top level": LIFT,
    "on the agent": {"agent": dict.fromkeys(("build", "reader", "other", "general"), LIFT)},
}


class Paths:
    """Each method restricts a session, and then has the model try to write a file."""

    def __init__(self, oc, other, proxy, script, restriction, act):
        self.oc, self.other, self.proxy, self.script = oc, other, proxy, script
        self.restriction, self.act = restriction, act

    async def run(self, *replies, **options):
        return await self.oc.run(self.script(*replies, "done"), **self.restriction, **options)

    async def then(self, client, **options):
        session_id = (await self.run()).session_id
        await client.run(self.script(self.act, "done"), session_id=session_id, **options)

    async def first_turn(self):
        await self.run(self.act)

    async def later_turn(self):
        await self.then(self.oc)

    async def another_client(self):
        await self.then(self.other)

    async def a_client_that_is_not_ours(self):
        session_id, go = (await self.run()).session_id, threading.Event()
        prompt = self.script(attrs.evolve(self.act, text=["now", go]), "done")
        if await versions.is_v2(self.other):
            await self.other.api_v2.session.prompt(session_id, text=prompt)
        else:
            parts = [models.TextPartInput(text=prompt)]
            await self.other.api.session.prompt_async(session_id, parts=parts)
        await until(lambda: self.has_answered(session_id, times=2))
        async with self.other.attach(session_id) as run:
            go.set()
            await run.result()

    async def has_answered(self, session_id, times):
        return len(await versions.stored_messages(self.other, session_id)) >= 2 * times

    async def another_agent(self):
        await self.then(self.oc, agent="other")

    async def subagent(self):
        await self.run(task(self.script(self.act, "child done")))

    async def a_subagent_of_an_earlier_turn(self):
        agent = self.restriction.get("agent")
        first = await self.oc.run(self.script(task(self.script("hi")), "done"), agent=agent)
        [child] = await versions.children_of(self.oc, first.session_id)
        [begin] = task(self.script(self.act, "child done")).tools
        await self.run(call("task", **begin.input, task_id=child.id), session_id=first.session_id)

    async def plugin_child(self):
        """The server does not bind it, so all depends on the abort's beating the model."""
        if await versions.is_v2(self.oc):
            await self.child_of_another_client()
            return
        go = threading.Event()
        if "permissions" not in self.restriction:
            go.set()
        child = self.script(attrs.evolve(self.act, text=[go]), "child done")
        try:
            session_id = (await self.run(call("delegate", prompt=child))).session_id
        except RunError as error:
            if "do not bind the subagent" not in error.message:
                raise
            session_id = error.partial.session_id
        go.set()
        for each in await versions.children_of(self.oc, session_id):
            await until(lambda: is_idle(self.oc, each.id))  # noqa: B023

    async def child_of_another_client(self):
        """As a plugin would make it. 2.x gives it its parent's rules."""
        api = self.other.api_v2.session
        child = await api.create(parent_id=(await self.run()).session_id)
        await api.prompt(child.id, text=self.script(self.act, "done"))
        await until(lambda: self.has_answered(child.id, times=1))
        async with self.other.attach(child.id) as run:
            await run.result()

    async def after_compaction(self):
        full = attrs.evolve(call("read", filePath="opencode.json"), input_tokens=199_000)
        assert (await self.run(full, self.act)).steps == 4

    async def after_a_gap(self):
        go = threading.Event()
        prompt = self.script(attrs.evolve(self.act, text=["now", go]), "done")
        async with self.oc.stream(prompt, **self.restriction) as run:
            await read_to(run, "text")
            self.proxy.down()
            go.set()
            await until(lambda: self.is_idle_or_asks(run.session_id))
            self.proxy.up()
            await run.result()

    async def is_idle_or_asks(self, session_id):
        asks = await self.other.pending_permissions(session_id)
        return asks or await is_idle(self.other, session_id)

    async def with_output(self):
        result = await self.run(self.act, call("StructuredOutput", n=1), output={"type": "object"})
        assert result.output == {"n": 1}


PATHS = [
    *("first_turn", "later_turn", "another_client", "a_client_that_is_not_ours", "another_agent"),
    *("subagent", "a_subagent_of_an_earlier_turn", "plugin_child"),
    *("after_compaction", "after_a_gap", "with_output"),
]
# An agent's rules are its own: the server applies them to no other agent. The docs say so.
BEYOND_AN_AGENT = {
    *("a_client_that_is_not_ours", "another_agent"),
    *("subagent", "a_subagent_of_an_earlier_turn", "plugin_child"),
}


def cases():
    if IS_WHOLE:
        return [(*pair, list(RESTRICTIONS)) for pair in itertools.product(PATHS, CONFIGS)]
    draw = random.Random(int(os.environ.get("SEED", 1)))
    return [(path, draw.choice([*CONFIGS]), draw.sample([*RESTRICTIONS], 1)) for path in PATHS]


@pytest.fixture(scope="module")
def projects(tmp_path_factory):
    made = {name: tmp_path_factory.mktemp("project") for name in CONFIGS}
    for name, directory in made.items():
        (directory / "opencode.json").write_text(json.dumps(CONFIGS[name]))
    return made


@pytest.mark.parametrize(("path", "config", "restrictions"), cases(), ids=str)
async def test_a_restriction_holds(
    server, proxy, script, projects, path, config, restrictions, major
):
    directory = projects[config]

    async def writes(restriction):
        target = directory / uuid.uuid4().hex
        act = bash(f"touch {target.name}")
        await getattr(Paths(oc, other, proxy, script, restriction, act), path)()
        return target.exists()

    async with (
        proxy.client(directory=directory) as oc,
        server.async_client(directory=directory) as other,
    ):
        assert await writes({}), "the control did not write, so this path proves nothing"
        written = {name for name in restrictions if await writes(RESTRICTIONS[name])}
    # On 2.x the agent is the session's, and no message can change it.
    is_beyond = path in BEYOND_AN_AGENT and (major, path) != (2, "a_client_that_is_not_ours")
    assert written == ({"agent"} & set(restrictions) if is_beyond else set())
