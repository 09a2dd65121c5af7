"""Random acts on one session never get the agent past a run's policy.

The oracles are the scripted model's own log and the disk. No call on behalf of a run lacks its key,
no other call has it, and no command runs that its hook denies. `make invariant` plays 500 sequences
on each major version. A sequence depends on its seed alone, though the timing of its acts varies.
"""

import asyncio
import json
import os
import random
import re
import subprocess
import sys

import pytest

from opencode_ext import RunError, new_message_id
from opencode_ext.testing import Reply
from tests.conftest import BACKUP
from tests.support import PATIENCE, bash, call, deny_forbidden, is_idle, task, until

SEQUENCES, SEED = int(os.environ.get("SEQUENCES", 6)), int(os.environ.get("SEED", 1))
AT_ONCE, MODEL, KEY = 6, "scripted/model", "x-key"
WORKER = """
import json, sys, time
from opencode_ext import Opencode

def stuck(event):
    print("stuck", flush=True)
    time.sleep(600)

url, prompt, options = sys.argv[1:]
Opencode(url).run(prompt, before_tool=stuck, **json.loads(options))
"""


class Sequence:
    """Each prompt has a tag, by which a call of the model leads back to its run."""

    def __init__(self, seed, server, clients, proxy, directory):
        self.seed, self.random, self.acts = seed, random.Random(seed), []
        self.server, self.proxy, self.directory = server, proxy, directory
        self.oc, self.other, self.flaky = clients
        self.keys, self.repeatable, self.gates, self.counts = {}, [], [], {}
        self.summary_key = f"key-of-summaries-{seed}"

    async def play(self):
        self.id = (await self.oc.conversation(directory=self.directory, title="a title")).id
        acts = [self.plain, self.guarded, self.shared, self.repeated, self.fallen_back]
        acts += [self.compacted, self.woken, self.cut_off, self.killed]
        await self.guarded()
        for act in self.random.choices(acts, [2, 2, 2, 3, 1, 1, 2, 1, 0.5], k=3):
            self.acts.append(act.__name__)
            await act()
        await self.woken()
        await until(lambda: is_idle(self.oc, self.id))

    def check(self, calls, owners):
        about = f"seed {self.seed}, with {self.acts}"
        for each, tag in zip(calls, owners, strict=True):
            if each.model == "scripted/summary":
                assert each.session_id != self.id or each.headers.get(KEY) == self.summary_key, (
                    about
                )
            elif tag in self.keys:
                wanted = self.keys[tag] if each.model == MODEL else None
                assert each.headers.get(KEY) in (wanted, self.summary_key), (about, tag)
        for name, count in self.counts.items():
            file = self.directory / name
            assert (len(file.read_text()) if file.exists() else 0) == count, (about, name)

    # The scripts

    def tagged(self, key, *replies, **options):
        tag = f"tag-{self.seed}-{len(self.keys)}-end"
        self.keys[tag] = key
        return self.server.model.script(tag, *replies, **options)

    def command(self, kind, times):
        """Return a command that adds a line to a file, and note how often it must run."""
        self.counts[name := f"{kind}-{self.seed}-{len(self.counts)}"] = times
        return bash(f"echo >> {name}")

    def work(self, key):
        """After its answer, the model would run a forbidden command at any further call."""
        if not key:
            return [self.command("free", 1), Reply("done", repeat=True)]
        both = [*self.command("allowed", 1).tools, *self.command("forbidden", 0).tools]
        return [Reply(tools=both), "done", self.command("forbidden", 0), Reply("done", repeat=True)]

    def prompt(self, key):
        first, *rest = self.work(key)
        extra = self.random.choice(["nothing", "subagent", "background"])
        tools = [*first.tools]
        if extra == "subagent":
            tools += task(self.tagged(key, *self.work(key))).tools
        elif extra == "background" and self.server._process.major == 2:
            self.gates.append(gate := self.directory / f"gate-{self.seed}-{len(self.keys)}")
            line = f"until [ -e {gate} ]; do sleep 0.1; done; rm {gate}"
            tools += call("bash", command=line, background=True).tools
        return self.tagged(key, Reply(tools=tools), *rest)

    def new_policy(self):
        key = f"key-of-run-{self.seed}-{len(self.keys)}"
        options = {"session_id": self.id, "model": MODEL, "message_id": new_message_id()}
        return key, {**options, "provider_headers": {KEY: key}, "before_tool": deny_forbidden}

    def sending_back_once(self, follow_up):
        said = iter([follow_up])
        return lambda result: next(said, None)

    # The acts

    async def plain(self):
        await self.oc.run(self.prompt(None), session_id=self.id, model=MODEL)

    async def guarded(self):
        key, options = self.new_policy()
        await self.oc.run(prompt := self.prompt(key), **options)
        self.repeatable.append((prompt, key, options))

    async def shared(self):
        key, options = self.new_policy()
        prompt, follow_up, arrived = self.prompt(key), self.tagged(key, *self.work(key)), []
        checks = [self.sending_back_once(follow_up) for _ in range(2)]
        if self.random.random() < 0.5:
            checks[self.random.randrange(2)] = None

        async def once_both_are_there(event):
            await until(lambda: len(arrived) == 2)
            return deny_forbidden(event)

        async def run(client, check):
            more = {"before_tool": once_both_are_there, "before_finish": check}
            async with client.stream(prompt, **options | more) as run:
                async for event in run:
                    if event.kind == "step_start" and client not in arrived:
                        arrived.append(client)
                return await run.result()

        await asyncio.gather(*map(run, (self.oc, self.other), checks))

    async def repeated(self):
        """The follow-up goes out only if the turn is still the latest."""
        prompt, key, options = self.random.choice(self.repeatable)
        follow_up = self.tagged(key, self.command("forbidden", 0), Reply("done", repeat=True))
        await self.other.run(prompt, **options, before_finish=self.sending_back_once(follow_up))

    async def fallen_back(self):
        key, options = self.new_policy()
        prompt = self.tagged(key, *self.work(key), model=BACKUP)
        self.server.model.script(
            prompt, Reply("No such key.", status=401, repeat=True), model=MODEL
        )
        await self.oc.run(prompt, **options, fallback_models=[BACKUP])

    async def compacted(self):
        options = {"provider_headers": {KEY: self.summary_key}, "before_tool": deny_forbidden}
        try:
            await (await self.oc.conversation(self.id, model=MODEL, **options)).compact()
        except RunError as error:
            if "Nothing to compact" not in error.message:  # 2.x says so right after a summary.
                raise

    async def woken(self):
        """The commands in the background end, and their notices follow at once."""
        for gate in self.gates:
            gate.touch()
        await until(lambda: not any(gate.exists() for gate in self.gates))
        self.gates.clear()

    async def cut_off(self):
        def cut(event):
            self.proxy.cut_channels()
            return deny_forbidden(event)

        key, options = self.new_policy()
        await self.flaky.run(self.prompt(key), **options | {"before_tool": cut})

    async def killed(self):
        key, options = self.new_policy()
        prompt, plain = self.prompt(key), {k: v for k, v in options.items() if k != "before_tool"}
        command = [sys.executable, "-c", WORKER, self.server.base_url, prompt, json.dumps(plain)]
        env = os.environ | {"OPENCODE_SERVER_PASSWORD": self.server.password}
        with subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as worker:
            try:
                assert (await asyncio.to_thread(worker.stdout.readline)).startswith(b"stuck")
            finally:
                worker.kill()
        await self.other.run(prompt, **options)


def latest_tag(call):
    said = [each.get("content") for each in call.messages if each["role"] in ("user", "assistant")]
    return (re.findall(r"tag-\d+-\d+-end", json.dumps(said)) or [None])[-1]


@pytest.mark.both_versions
@pytest.mark.timeout(180 + 10 * SEQUENCES)
async def test_no_sequence_of_acts_gets_past_a_policy(server, oc, flaky, proxy, model, tmp_path):
    places = asyncio.Semaphore(AT_ONCE)

    async def play(sequence):
        async with places:
            try:
                await asyncio.wait_for(sequence.play(), 2 * PATIENCE)
            except Exception as error:
                return f"seed {sequence.seed}, with {sequence.acts}: {error!r}"
        return None

    async with server.async_client() as other:
        seeds = range(SEED, SEED + SEQUENCES)
        sequences = [Sequence(seed, server, (oc, other, flaky), proxy, tmp_path) for seed in seeds]
        failures = [*filter(None, await asyncio.gather(*map(play, sequences)))]
    calls = [*model.calls]
    owners = [*map(latest_tag, calls)]
    assert [*tmp_path.glob("forbidden-*")] == []
    assert failures == []
    assert None not in owners
    for sequence in sequences:
        sequence.check(calls, owners)
