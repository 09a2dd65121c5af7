"""Installing each SDK by itself, and running it in a process of its own."""

import contextlib
import json
import os
import shutil
import statistics
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

HERE = Path(__file__).parent
TOOLS = HERE.parent / ".tools"
OURS, RELEASE, PEER, PEER_2 = (
    TOOLS / f"bench-{name}/bin/python" for name in ("ours", "release", "peer", "peer2")
)
JS = TOOLS / "bench-js"
ROUNDS = 15

Command = Sequence[str | Path]


def install() -> None:
    """Each SDK has a venv with nothing else in it: httpx imports rich and click if it can."""
    packages = {
        OURS: str(HERE.parent),
        RELEASE: f"git+{HERE.parent.as_uri()}@{os.environ['REF']}",
        PEER: "opencode-client-python==0.2.0",
        PEER_2: "opencode-python-sdk==0.2.3",
    }
    for python, package in packages.items():
        if not python.exists():
            subprocess.run([sys.executable, "-m", "venv", python.parents[1]], check=True)
        subprocess.run([python, "-m", "pip", "install", "-qq", package], check=True)
    if not (JS / "node_modules").exists():
        subprocess.run(
            ["npm", "install", "--silent", "--prefix", JS, "@opencode-ai/sdk@1.19.5"], check=True
        )
    shutil.copy(HERE / "peer.mjs", JS)


def figures(command: Command) -> dict[str, float]:
    result: dict[str, float] = json.loads(subprocess.check_output(command, cwd=TOOLS, timeout=1200))
    return result


def medians(*commands: Command, rounds: int = ROUNDS, of: str = "cpu") -> list[float]:
    """Interleaved, so that a busy spell of the machine falls on all alike."""
    samples = [[figures(command)[of] for command in commands] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*samples, strict=True)]


def ours(*arguments: object) -> Command:
    return [
        OURS,
        HERE / "ours.py",
        *(json.dumps(a) if isinstance(a, dict) else str(a) for a in arguments),
    ]


def on_the_release(command: Command) -> Command:
    """Return the same command for the latest release of this SDK."""
    return [RELEASE, *command[1:]]


@contextlib.contextmanager
def replaying(major: int) -> Iterator[str]:
    """The URL of a replay server."""
    command = [sys.executable, "-m", f"benchmarks.replay_{major}"]
    with subprocess.Popen(command, cwd=HERE.parent, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield server.stdout.readline().strip()
        finally:
            server.kill()
