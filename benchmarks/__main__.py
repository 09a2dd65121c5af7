"""Sets up the contenders, takes the measures and prints the table. Arguments choose measures."""

import json
import os
import platform
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from opencode_api import models
from opencode_ext.testing import Reply, ScriptedServer

HERE = Path(__file__).parent
TOOLS = HERE.parent / ".tools"
OURS, PEER = (TOOLS / f"bench-{name}/bin/python" for name in ("ours", "peer"))
JS = TOOLS / "bench-js"
ROUNDS = 15
DELTAS = 30_000

Command = Sequence[str | Path]
Row = tuple[str, str, str, bool | None]
"""The measure, its figure, its target, and whether that is met."""


def install() -> None:
    """Each SDK has a venv with nothing else in it: httpx imports rich and click if it can."""
    for python, package in ((OURS, str(HERE.parent)), (PEER, "opencode-client-python==0.2.0")):
        if not python.exists():
            subprocess.run([sys.executable, "-m", "venv", python.parents[1]], check=True)
        subprocess.run([python, "-m", "pip", "install", "-qq", package], check=True)
    if not (JS / "node_modules").exists():
        subprocess.run(
            ["npm", "install", "--silent", "--prefix", JS, "@opencode-ai/sdk@1.19.5"], check=True
        )
    shutil.copy(HERE / "peer.mjs", JS)


def figures(command: Command) -> dict[str, float]:
    result: dict[str, float] = json.loads(subprocess.check_output(command, cwd=TOOLS, timeout=600))
    return result


def medians(*commands: Command, rounds: int = ROUNDS) -> list[float]:
    """Interleaved, so that a busy spell of the machine falls on all alike."""
    samples = [[figures(command)["cpu"] for command in commands] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*samples, strict=True)]


def ours(*arguments: object) -> Command:
    return [
        OURS,
        HERE / "ours.py",
        *(json.dumps(a) if isinstance(a, dict) else str(a) for a in arguments),
    ]


def against(name: str, figure: str, ratio: float, limit: float | None) -> Row:
    target = f"at most {limit}" if limit else ""
    return name, f"{figure}: **{ratio:.2f}**", target, ratio <= limit if limit else None


def deltas(url: str) -> Iterator[Row]:
    flood, plan = [url, str(DELTAS)], {"deltas": DELTAS}
    contenders: list[tuple[str, float | None, Command]] = [
        ("opencode-client-python", None, [PEER, HERE / "peer.py", *flood]),
        ("`events()`", 0.55, ours("events", *flood)),
        ("`stream()`, async", 0.65, ours("stream", url, plan)),
        ("`stream()`, sync", 0.8, ours("stream_sync", url, plan)),
        ("`@opencode-ai/sdk`", None, ["node", JS / "peer.mjs", *flood]),
        ("raw reads and `json.loads`", None, [OURS, HERE / "floor.py", *flood]),
    ]
    times = medians(*(command for *_, command in contenders), rounds=25)
    for (name, limit, _), cpu in zip(contenders, times, strict=True):
        yield against(f"CPU a delta, {name}", f"{cpu / DELTAS * 1e6:.1f} µs", cpu / times[0], limit)


def start(url: str) -> Iterator[Row]:
    def timed(python: Path, program: str) -> Command:
        report = "print('{\"cpu\": %f}' % (time.process_time() - start))"
        return [python, "-c", f"import time; start = time.process_time(); {program}; {report}"]

    mine, theirs, my_reply, their_reply = medians(
        timed(OURS, "from opencode_ext import AsyncOpencode"),
        timed(PEER, "from opencode_client import AsyncOpenCodeClient"),
        timed(OURS, f"from opencode_ext import Opencode; Opencode({url!r}).health()"),
        timed(PEER, f"from opencode_client import OpenCodeClient as C; C({url!r}).server.health()"),
    )
    for name, a, b, limit in (
        ("Import", mine, theirs, 0.9),
        ("Cold start to a typed reply", my_reply, their_reply, None),
    ):
        yield against(name, f"{a * 1000:.0f} ms against the peer's {b * 1000:.0f} ms", a / b, limit)


def turn(url: str) -> Iterator[Row]:
    with ScriptedServer() as server, server.client() as oc, oc.events() as events:
        text = server.model.script("Go", Reply("word " * 20, repeat=True))
        parts = [models.TextPartInput(text=text)]

        def unchecked(id: str) -> None:
            oc.api.session.prompt_async(id, parts=parts)
            next(e for e in events if e.type == "session.idle" and e.properties.session_id == id)

        def wall(way: Callable[[str], object]) -> float:
            id, began = oc.api.session.create(title="bench").id, time.perf_counter()
            way(id)
            return time.perf_counter() - began

        ways: list[Callable[[str], object]] = [
            lambda id: oc.api.session.prompt(id, parts=parts),
            lambda id: oc.run(text, session_id=id),
            unchecked,
        ]
        samples = [[wall(way) for way in ways] for _ in range(70)][10:]
    post, run, bare = (statistics.median(column) for column in zip(*samples, strict=True))
    for name, seconds, limit in (("`run()`", run, 1.15), ("`prompt_async` to idle", bare, None)):
        figure = f"{seconds * 1000:.0f} ms against a blocking POST's {post * 1000:.0f} ms"
        yield against(f"Wall time of a warm turn, {name}", figure, seconds / post, limit)


def crowd(url: str) -> Iterator[Row]:
    many, few = medians(ours("crowd", url, 1000, 1000), ours("crowd", url, 10, 1000), rounds=3)
    each = 1e6 / (1000 * 210)
    yield against(
        "CPU an event, 1,000 runs at once",
        f"{many * each:.1f} µs against {few * each:.1f} µs with 10",
        many / few,
        1.3,
    )
    size = figures(ours("crowd", url, 1000, 1000, "trace"))["peak"] / 1000 / 1000
    yield "Peak memory a run, 1,000 at once", f"**{size:.0f} KB**", "under 100 KB", size < 100


def watchers(url: str) -> Iterator[Row]:
    with ScriptedServer() as server:
        server.model.script("Warm", Reply("word", repeat=True))
        server.model.script("Go", Reply("word " * 1000, delay=0.001, repeat=True))
        os.environ["OPENCODE_SERVER_PASSWORD"] = server.password
        many, one = (ours("watchers", server.base_url, count) for count in (100, 1))
        cpu_of_many, cpu_of_one = medians(many, one, rounds=5)
        size = (figures([*many, "trace"])["peak"] - figures([*one, "trace"])["peak"]) / 99 / 1000
    figure = f"{cpu_of_many * 1000:.0f} ms against {cpu_of_one * 1000:.0f} ms with one"
    yield against("CPU for 1,000 deltas, 100 watchers", figure, cpu_of_many / cpu_of_one, None)
    yield "Peak memory for each further watcher", f"**{size:.1f} KB**", "", None


def sequence(url: str) -> Iterator[Row]:
    got = figures(ours("sequence", url, 10_000))
    early, late = got["early rss"] / 1e6, got["late rss"] / 1e6
    figure = (
        f"{early:.1f} to {late:.1f} MB, {got['late objects'] - got['early objects']:+.0f} objects"
    )
    yield against("Memory from run 1,000 to run 10,000", figure, late / early, 1.02)


def scaling(url: str) -> Iterator[Row]:
    cases: dict[str, Callable[[int], Command]] = {
        "deltas (to 200,000)": lambda n: ours("stream", url, {"deltas": 20_000 * n}),
        "parts (to 20,000)": lambda n: ours("stream", url, {"parts": 2_000 * n}),
        "history (to 20,000 messages)": lambda n: ours("history", url, 2_000 * n),
        "turns in `history()` (to 2,000)": lambda n: ours("turns", url, 200 * n),
        "event size (to 50 MB)": lambda n: ours(
            "stream", url, {"deltas": 0, "size": 5_000_000 * n}
        ),
    }
    for name, command in cases.items():
        small, large = medians(command(1), command(10))
        yield against(
            f"Ten times the {name}",
            f"{small * 1000:.0f} to {large * 1000:.0f} ms",
            large / small,
            12,
        )


def main() -> None:
    measures = [
        m
        for m in (deltas, start, turn, crowd, watchers, sequence, scaling)
        if m.__name__ in (sys.argv[1:] or [m.__name__])
    ]
    install()
    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}\n")
    print("| Measure | Figure: **ratio** | Target | |\n|---|---|---|---|")
    with subprocess.Popen(
        [sys.executable, HERE / "replay_server.py"], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            assert server.stdout
            url = server.stdout.readline().strip()
            for measure in measures:
                for name, figure, target, met in measure(url):
                    verdict = {True: "met", False: "**missed**", None: ""}[met]
                    print(f"| {name} | {figure} | {target} | {verdict} |", flush=True)
        finally:
            server.kill()


main()
