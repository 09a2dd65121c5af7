"""Each measure yields rows of the table."""

import contextlib
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from unittest import mock

from opencode_api import models
from opencode_ext import Conversation, Opencode
from opencode_ext._client.detection import VersionDetector
from opencode_ext.testing import Reply, ScriptedServer

from .contenders import (
    HERE,
    JS,
    OURS,
    PEER,
    PEER_2,
    Command,
    figures,
    medians,
    on_the_release,
    ours,
    replaying,
)
from .exports import times_on
from .plugin import medians_on
from .snapshots import times_for
from .unmanaged import own_address, unmanaged

DELTAS = 30_000
ATTACHMENT_LIMIT = 20 * 2**20

Row = tuple[str, str, str, bool | None]
"""The measure, its figure, its target, and whether that is met."""
Contender = tuple[str, float | None, Command]
"""Its name, the limit of its ratio to the peer, and the command that measures it."""


def against(name: str, figure: str, ratio: float, limit: float | None) -> Row:
    target = f"at most {limit}" if limit else ""
    return name, f"{figure}: **{ratio:.2f}**", target, ratio <= limit if limit else None


def deltas(url: str) -> Iterator[Row]:
    flood, plan = [url, str(DELTAS)], {"deltas": DELTAS}
    stream: Contender = "`stream()`, async", 0.6, ours("stream", url, plan)
    contenders: list[Contender] = [
        ("opencode-client-python", None, [PEER, HERE / "peer.py", *flood]),
        ("`events()`", 0.46, ours("events", *flood)),
        stream,
        ("`stream()`, sync", 0.65, ours("stream_sync", url, plan)),
        ("`@opencode-ai/sdk`", None, ["node", JS / "peer.mjs", *flood]),
        ("raw reads and `json.loads`", None, [OURS, HERE / "floor.py", *flood]),
    ]
    yield from _per_delta(contenders, also_released=stream)


def deltas_2(_: str) -> Iterator[Row]:
    with replaying(2) as url:
        flood = [url, str(DELTAS)]
        peer: Command = [PEER_2, HERE / "peer_2.py", "events", *flood]
        stream: Contender = "2.x, `stream()`, async", 1, ours("stream", url, {"deltas": DELTAS})
        contenders: list[Contender] = [
            ("2.x, opencode-python-sdk", None, peer),
            ("2.x, `api_v2.event.subscribe()`", 1, ours("events_2", *flood)),
            stream,
        ]
        yield from _per_delta(contenders, also_released=stream)


def _per_delta(contenders: list[Contender], *, also_released: Contender) -> Iterator[Row]:
    """Compare each contender with the first, and one of them with itself in the release."""
    commands, at = [command for *_, command in contenders], contenders.index(also_released)
    cpu = medians(*commands, on_the_release(commands[at]), rounds=25)
    *times, released = (seconds / DELTAS * 1e6 for seconds in cpu)
    for (name, limit, _), each in zip(contenders, times, strict=True):
        yield against(f"CPU a delta, {name}", f"{each:.1f} µs", each / times[0], limit)
    name = f"CPU a delta, {contenders[at][0]}, against the release"
    figure = f"{times[at]:.1f} µs against {released:.1f} µs"
    yield against(name, figure, times[at] / released, 1)


def relay(_: str) -> Iterator[Row]:
    for major, variable in (("1.x", "OPENCODE_BIN"), ("2.x", "OPENCODE_2_BIN")):
        direct, client, host = _relayed_deltas(os.environ[variable])
        each = [f"{seconds * 1e6:.0f}" for seconds in (client, host, direct)]
        figure = f"{each[0]} µs in the client and {each[1]} in the host, against {each[2]} µs"
        yield against(f"CPU a delta through `serve`, {major}", figure, (client + host) / direct, 2)


def _relayed_deltas(binary: str) -> list[float]:
    """Return what a delta costs a client of a plain server, a client of `serve`, and `serve`."""
    with contextlib.ExitStack() as stack:
        scripted = stack.enter_context(ScriptedServer(binary=binary))
        scripted.model.script("Short", Reply("word", repeat=True))
        scripted.model.script("Long", Reply("word " * 500, delay=0.01, repeat=True))
        home = stack.enter_context(tempfile.TemporaryDirectory())
        env = scripted._process._env | {"OPENCODE_BIN": binary, "XDG_DATA_HOME": f"{home}/plain"}
        plain, password = stack.enter_context(unmanaged(home, env))
        os.environ["OPENCODE_SERVER_PASSWORD"] = env["OPENCODE_SERVER_PASSWORD"] = password
        command, env["XDG_DATA_HOME"] = [sys.executable, "-m", "opencode_ext", "serve"], home
        serve = stack.enter_context(
            subprocess.Popen(command, env=env, cwd=home, stdout=subprocess.PIPE, text=True)
        )
        stack.callback(serve.terminate)
        assert serve.stdout
        url, samples = serve.stdout.readline().strip(), []
        for _ in range(3):
            direct = figures(ours("real_deltas", plain))
            relayed = figures(ours("real_deltas", url, serve.pid))
            samples.append((direct["client"], relayed["client"], relayed["host"]))
    return [statistics.median(column) for column in zip(*samples, strict=True)]


def start(url: str) -> Iterator[Row]:
    def timed(python: Path, program: str) -> Command:
        report = "print('{\"cpu\": %f}' % (time.process_time() - start))"
        return [python, "-c", f"import time; start = time.process_time(); {program}; {report}"]

    def rows(name: str, our_program: str, peers: str, *limits: float | None) -> Iterator[Row]:
        command = timed(OURS, our_program)
        mine, *others = medians(command, timed(PEER, peers), on_the_release(command))
        for whose, theirs, limit in zip(("peer", "release"), others, limits, strict=True):
            figure = f"{mine * 1000:.0f} ms against {theirs * 1000:.0f} ms"
            yield against(f"{name}, against the {whose}", figure, mine / theirs, limit)

    yield from rows(
        "Import",
        "from opencode_ext import AsyncOpencode",
        "from opencode_client import AsyncOpenCodeClient",
        0.74,
        1,
    )
    yield from rows(
        "Cold start to a typed reply",
        f"from opencode_ext import Opencode; Opencode({url!r}).health()",
        f"from opencode_client import OpenCodeClient as C; C({url!r}).server.health()",
        None,
        None,
    )


def turn(url: str) -> Iterator[Row]:
    with contextlib.ExitStack() as stack:
        oc = stack.enter_context((server := stack.enter_context(ScriptedServer())).client())
        # A client refuses to go around a host, which is just what the bare route is to do.
        stack.enter_context(mock.patch.object(VersionDetector, "_check_has_no_plugin"))
        own_url, password = own_address(server._process)
        direct = stack.enter_context(Opencode(own_url, password=password))
        events = stack.enter_context(direct.events())
        text = server.model.script("Go", Reply("word " * 20, repeat=True))
        parts = [models.TextPartInput(text=text)]

        def unchecked(id: str) -> None:
            direct.api.session.prompt_async(id, parts=parts)
            next(e for e in events if e.type == "session.idle" and e.properties.session_id == id)

        def wall(way: Callable[[Conversation], object], *, is_first: bool = True) -> float:
            chat = oc.conversation(title="bench")
            if not is_first:
                way(chat)
            began = time.perf_counter()
            way(chat)
            return time.perf_counter() - began

        ways: list[Callable[[Conversation], object]] = [
            lambda chat: unchecked(chat.id),
            lambda chat: chat.run(text),
            lambda chat: oc.api.session.prompt(chat.id, parts=parts),
        ]
        firsts = [[wall(way) for way in ways] for _ in range(160)][10:]
        seconds = [[wall(way, is_first=False) for way in ways[:2]] for _ in range(60)]
    bare, run, post = (statistics.median(column) for column in zip(*firsts, strict=True))
    bare_again, run_again = (statistics.median(column) for column in zip(*seconds, strict=True))
    for name, ours_took, bare_took, limit in (
        ("in a conversation", run, bare, 1.57),
        ("a conversation's second", run_again, bare_again, None),
        ("a blocking POST", post, bare, None),
    ):
        times = f"{ours_took * 1000:.0f} ms against {bare_took * 1000:.0f} ms"
        figure = f"{times} for `prompt_async` to idle"
        yield against(f"Wall time of a warm turn, {name}", figure, ours_took / bare_took, limit)


def turn_2(_: str) -> Iterator[Row]:
    with ScriptedServer(binary=os.environ["OPENCODE_2_BIN"]) as server:
        server.model.script("Go", Reply("word " * 20, repeat=True))
        os.environ["OPENCODE_SERVER_PASSWORD"] = server.password
        peer: Command = [PEER_2, HERE / "peer_2.py", "turns", server.base_url, "20"]
        mine, theirs = medians(ours("turns_2", server.base_url, 20), peer, rounds=5, of="wall")
    figure = f"{mine * 1000:.0f} ms against opencode-python-sdk's {theirs * 1000:.0f} ms"
    yield against("Wall time of a warm turn, 2.x, `run()`", figure, mine / theirs, None)


def crowd(url: str) -> Iterator[Row]:
    many, few = medians(ours("crowd", url, 1000, 1000), ours("crowd", url, 10, 1000), rounds=3)
    each = 1e6 / (1000 * 210)
    yield against(
        "CPU an event, 1,000 runs at once",
        f"{many * each:.1f} µs against {few * each:.1f} µs with 10",
        many / few,
        1.35,
    )


def crowd_memory(url: str) -> Iterator[Row]:
    command = ours("crowd", url, 10_000, 10_000)
    growth = medians(command, on_the_release(command), rounds=1, of="growth")
    size, released = (each / 10_000 / 1000 for each in growth)
    yield (
        "Peak memory a run, 10,000 at once",
        f"**{size:.0f} KB**",
        "at most 68 KB",
        round(size) <= 68,
    )
    figure = f"{size:.0f} KB against {released:.0f} KB"
    yield against("Peak memory a run, against the release", figure, size / released, 1)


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


def console(_: str) -> Iterator[Row]:
    with ScriptedServer() as server:
        server.model.script("Warm", Reply("word", repeat=True))
        for name, count in (("Short", 200), ("Long", 2000)):
            server.model.script(name, Reply(["word " * 10] * count, delay=0.005, repeat=True))
        os.environ["OPENCODE_SERVER_PASSWORD"] = server.password
        command: Command = [sys.executable, HERE / "ours.py", "console", server.base_url]
        short, long = medians([*command, "Short"], [*command, "Long"], rounds=3)
    figure = f"{short * 1000:.0f} to {long * 1000:.0f} ms"
    yield against("Ten times the console's line (to 100,000 characters)", figure, long / short, 12)


def attachment(url: str) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        path, line = Path(folder, "large.txt"), "A line of plain text, and a 🙂.\n".encode()
        path.write_bytes(line * (ATTACHMENT_LIMIT // len(line)))
        peak = figures(ours("attachment", url, path))["peak"]
    figure = f"{peak / 2**20:.0f} MiB for 20 MiB"
    yield against("Peak memory for an attachment at the limit", figure, peak / ATTACHMENT_LIMIT, 10)


def snapshots(_: str) -> Iterator[Row]:
    (status, warm, first), (_status, large, _first) = times_for(20_000), times_for(200_000)
    figure = f"{warm * 1000:.0f} ms against {status * 1000:.0f} ms for `git status`"
    yield against("A warm turn's snapshots, 20,000 files", figure, warm / status, 4)
    yield against("The first turn's", f"{first * 1000:.0f} ms", first / status, None)
    figure = f"{warm * 1000:.0f} to {large * 1000:.0f} ms"
    yield against("Ten times the files (to 200,000)", figure, large / warm, 12)


def exports(_: str) -> Iterator[Row]:
    for major, variable in (("1.x", "OPENCODE_BIN"), ("2.x", "OPENCODE_2_BIN")):
        times = zip(*times_on(os.environ[variable], 20), strict=True)
        for verb, (short, long) in zip(("export", "restore"), times, strict=True):
            name = f"Ten times the turns to {verb} (to 200), {major}"
            yield against(name, f"{short * 1000:.0f} to {long * 1000:.0f} ms", long / short, 12)


def plugin(_: str) -> Iterator[Row]:
    for major, variable in (("1.x", "OPENCODE_BIN"), ("2.x", "OPENCODE_2_BIN")):
        bare, guarded = medians_on(os.environ[variable], rounds=11)
        for tool in ("read", "bash"):
            added = (guarded[tool] - bare[tool]) * 1000
            figure = (
                f"{bare[tool] * 1000:.1f} to {guarded[tool] * 1000:.1f} ms: **{added:+.1f} ms**"
            )
            yield f"The plugin, a call of `{tool}`, {major}", figure, "at most +5 ms", added <= 5
        figure = f"{bare['launch']:.2f} to {guarded['launch']:.2f} s"
        ratio = guarded["launch"] / bare["launch"]
        yield against(f"The plugin, from launch to a first answer, {major}", figure, ratio, 1.15)


MEASURES: dict[str, Callable[[str], Iterator[Row]]] = {
    measure.__name__: measure
    for measure in (
        *(deltas, deltas_2, relay, start, turn, turn_2, crowd, crowd_memory),
        *(watchers, sequence, scaling, console, attachment, snapshots, exports, plugin),
    )
}
