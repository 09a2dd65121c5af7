"""Live turns, several at once, through a proxy that fails at random: `make soak`."""

import asyncio
import collections
import contextlib
import random
import sys
import tempfile
import traceback
from pathlib import Path

from opencode_ext import StreamOptions
from opencode_ext.testing import ScriptedServer
from opencode_ext.testing._formats import PROVIDERS
from tests.soak.judge import problems_with, problems_with_python
from tests.soak.records import FirstVersion, SecondVersion
from tests.soak.shapes import random_shape
from tests.support.proxy import LOSE_REPLY, LOSE_REQUEST, FaultProxy
from tests.support.serve import PASSWORD, environment_like, serving

AT_ONCE = 6
TURN_DEADLINE = 150
WRITES = ("/session", "/prompt_async", "/prompt_async", "/command", "/reply", "/abort")
READS = ("/message", "/session/status", "/children", "/inbox")


def soak_server(binary=None):
    model = {
        "tool_call": True,
        "reasoning": True,
        "cost": {"input": 1, "output": 2, "cache_read": 0.1},
        "limit": {"context": 200_000, "output": 8_000},
    }
    models = {name: {**model, "provider": {"npm": p.package}} for name, p in PROVIDERS.items()}
    config = {
        "provider": {"scripted": {"models": models}},
        "permission": {"bash": {"*": "allow", "echo ask*": "ask"}},
        "agent": {"general": {"permission": {"task": "allow"}}},
        "command": {"say": {"template": "$ARGUMENTS"}},
        "subagent_depth": 2,
        "experimental": {"subagent_depth": 2},
    }
    env = {"OPENCODE_EXPERIMENTAL_BACKGROUND_SUBAGENTS": "true"}
    return ScriptedServer(config=config, env=env, binary=binary)


async def soak(server, turns, seed, folder, *, faults=True):
    """Return the problems of each turn that has any, and how the turns ended.

    Half of the turns go to `server`, whose host is in this process. The others go to an
    `opencode-ext serve` on the same model, and each of those has a policy.
    """
    failures, endings, major = {}, collections.Counter(), server._process.major

    async def work(oc, records, numbers, has_policy):
        session_id = None
        for number in numbers:
            draw, log = random.Random(f"{seed}/{number}"), folder / f"{seed}-{number}.jsonl"
            shape = random_shape(draw, server.model, major, has_policy=has_policy)
            try:
                async with asyncio.timeout(TURN_DEADLINE):
                    end, problems = await play_and_judge(oc, records, shape, session_id, log)
                endings[end.result.finish if end.kind == "result" else end.error.reason] += 1
                session_id = end.session_id if draw.random() < 0.3 and not problems else None
            except Exception:
                problems, session_id = [f"raised: {traceback.format_exc()}"], None
            if problems:
                failures[number] = problems
                print(f"SEED={seed}, turn {number}, recorded in {log}:", *problems, sep="\n  ")
            else:
                log.unlink()
            server.model.requests.clear()
            server.model.calls.clear()

    async def play_half(url, password, *, has_policy):
        records = {1: FirstVersion, 2: SecondVersion}[major](url, password)
        numbers = iter(range(has_policy, turns, 2))
        options = StreamOptions(backoff_min=0.05, backoff_max=0.5)
        with FaultProxy(url, password) as proxy:
            async with records.http, proxy.client(stream_options=options) as oc:
                draw = random.Random(f"{seed}/{has_policy}")
                trouble = asyncio.create_task(make_trouble(proxy, draw, faults))
                await asyncio.gather(
                    *(work(oc, records, numbers, has_policy) for _ in range(AT_ONCE // 2))
                )
                trouble.cancel()
                await asyncio.wait([trouble])

    with tempfile.TemporaryDirectory(prefix="opencode-") as scratch:
        (project := Path(scratch, "project")).mkdir()
        with serving(environment_like(server, Path(scratch, "data")), project) as (_, url):
            await asyncio.gather(
                play_half(server.base_url, server.password, has_policy=False),
                play_half(url, PASSWORD, has_policy=True),
            )
    return failures, endings


async def play_and_judge(oc, records, shape, session_id, log):
    async with contextlib.AsyncExitStack() as stack:
        if shape.is_watched:
            chat = await oc.conversation(session_id)
            session_id, watcher = chat.id, await stack.enter_async_context(chat.watch())
        events, prompts, was_aborted = await play(oc, records, shape, session_id, log)
        watched = await watch(watcher, events[-1]) if shape.is_watched else None
    problems = await problems_with(
        records, events, watched, prompts=prompts, limits=shape.limits, was_aborted=was_aborted
    )
    return events[-1], [*problems, *problems_with_python(events, shape)]


async def play(oc, records, shape, session_id, log):
    events, prompts, was_aborted = [], [shape.prompt], False
    options = {**shape.options, **shape.limits, "session_id": session_id, "record": log}
    async with oc.stream(shape.prompt, **options) as run:
        async for event in run:
            events.append(event)
            if len(events) == shape.acts_after and event.kind not in ("result", "error"):
                if was_aborted := shape.aborted_by == "us":
                    await run.abort()
                elif shape.aborted_by == "another":
                    await records.abort(run.session_id)
                elif shape.further and await run.send(shape.further):
                    prompts.append(shape.further)
    return events, prompts, was_aborted


async def watch(watcher, end):
    """Up to the ending that holds the run's last step. A run may span several stored turns."""
    last_step, events = (end.result if end.kind == "result" else end.error.partial).message_id, []
    while last_step:
        events.append(event := await anext(watcher))
        if event.kind in ("result", "error") and event.message_id == last_step:
            return events
    return None


async def make_trouble(proxy, draw, is_wanted):
    while is_wanted:
        await asyncio.sleep(draw.uniform(0.2, 2))
        match draw.choice(["cut", "cut", "channel", "stall", "outage", "lose", "lose"]):
            case "cut":
                proxy.cut()
            case "channel":
                proxy.cut_channels()
            case "stall":
                proxy.mute()
                await asyncio.sleep(draw.uniform(0.1, 2))
                proxy.cut()
            case "outage":
                proxy.down()
                await asyncio.sleep(draw.uniform(0.1, 1.5))
                proxy.up()
            case "lose":
                path = draw.choice(WRITES + READS)
                method = "POST" if path in WRITES else "GET"
                if not proxy.has_rule(method, path):
                    proxy.on(method, path, draw.choice([LOSE_REPLY, LOSE_REQUEST]))


def main(turns, seed):
    folder = Path(tempfile.mkdtemp(prefix="opencode-soak-"))
    with soak_server() as server:
        failures, endings = asyncio.run(soak(server, turns, seed, folder))
    with contextlib.suppress(OSError):
        folder.rmdir()
    print(f"{turns - len(failures)} of {turns} turns held with SEED={seed}: {dict(endings)}")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
