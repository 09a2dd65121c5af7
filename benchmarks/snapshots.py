"""The snapshots around a turn, against `git status` in the same repository."""

import math
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from unittest import mock

from opencode_ext._files.checkout import Checkout
from opencode_ext._files.records import TurnKey
from opencode_ext._files.snapshots import SETTLED
from opencode_ext._turn.work import Act, Work

ROUNDS = 15
FILES_A_FOLDER = 50


def times_for(count: int) -> tuple[float, float, float]:
    """Returns the seconds of `git status`, of a warm turn's snapshots, and of the first turn's."""
    with (
        tempfile.TemporaryDirectory() as folder,
        mock.patch.dict(os.environ, XDG_DATA_HOME=f"{folder}/data"),
    ):
        root = _repository(Path(folder, "work").resolve(), count)
        first = _seconds(_turn, root, 0)
        rounds = [
            (_seconds(_git, root, "status", "--porcelain"), _seconds(_turn, root, number))
            for number in range(1, ROUNDS + 1)
        ]
    status, turn = map(statistics.median, zip(*rounds, strict=True))
    return status, turn, first


def _repository(root: Path, count: int) -> Path:
    for number in range(count):
        path = root / f"part{number // 2000}/unit{number // FILES_A_FOLDER}/file{number}.py"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"value = {number}\n" * 60)
    (root / ".gitignore").write_text(".env\n*.log\n")
    (root / ".env").write_text("ignored\n")
    time.sleep(SETTLED)  # Git too reads a file again if it is as new as the index.
    _git(root, "init")
    _git(root, "-c", "core.compression=0", "add", ".")
    identity = ["-c", "user.name=Bench", "-c", "user.email=bench@example.invalid"]
    _git(root, *identity, "-c", "gc.auto=0", "commit", "--quiet", "-m", "Begin")
    return root


def _turn(root: Path, number: int) -> None:
    """This is all that a run does with files, for a turn that edits one and adds one."""
    checkout = Checkout(root)
    record = checkout.open(TurnKey("bench", str(number)), time.time(), False)
    start = time.time()
    (root / f"part0/unit0/file{number}.py").write_text("edited\n")
    (root / f"new{number}.py").write_text(f"added = {number}\n")
    work = Work(math.inf, time.time(), [Act(start, time.time())])
    assert len(checkout.close(record.with_work(work), time.time())) == 2


def _git(root: Path, *arguments: str) -> None:
    subprocess.run(["git", "-C", root, *arguments], check=True, capture_output=True)


def _seconds(work: Callable[..., None], *arguments: object) -> float:
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began
