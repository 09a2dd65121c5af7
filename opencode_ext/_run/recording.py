"""A log of what a fold was fed, and its replay. docs/recording-format.md describes the format."""

import contextlib
import json
import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from opencode_api._runtime import Masker, Record

from .._events import HighEvent
from .._turn.driver import Driver
from .._turn.fold import Fold
from .._turn.lifecycle import Failure, terminal_event
from .._turn.signals import Closed, Fail, Signal, TurnSpec
from .._util.depth import MAX_DEPTH, is_too_deep, too_deep
from .._util.encoding import decode
from .._util.log import log
from .split_secrets import Entry, SplitSecrets

FORMAT = "opencode-ext-run"
VERSIONS = (1, 2)
# An entry wraps a tool's input in a dozen levels of its own.
MAX_ENTRY_DEPTH = 2 * MAX_DEPTH


class Recorder:
    def __init__(self, path: str | os.PathLike[str], masker: Masker) -> None:
        self._masker, self._split_secrets = masker, SplitSecrets(masker, lambda event: None)
        # By line, so that a crash loses little.
        self._file = open(Path(path).expanduser(), "w", 1, "utf-8", opener=_private)  # noqa: SIM115

    def start(self, spec: TurnSpec, kind: type[Fold[Any]] | None) -> None:
        if kind:
            self._split_secrets = SplitSecrets(self._masker, kind.delta_in)
        version = kind.version if kind else 1
        self._record({"format": FORMAT, "version": version, "turn": spec.to_dict()})

    def add(self, item: Record, now: float) -> None:
        """Record an input of the fold. Raise `ValueError` for one that `replay` would refuse."""
        with contextlib.suppress(RecursionError):
            entry = {"at": now, "signal" if isinstance(item, Signal) else "event": item.to_dict()}
            if not is_too_deep(entry, MAX_ENTRY_DEPTH):
                return self._record(entry)
        raise ValueError(too_deep("what the server has sent", MAX_ENTRY_DEPTH))

    def close(self) -> None:
        if not self._file.closed:
            with contextlib.suppress(OSError), self._file:
                self._write(self._split_secrets.flush())

    def _record(self, entry: Entry) -> None:
        if self._file.closed:
            return
        try:
            self._write(self._split_secrets.push(self._masker.data(entry)))
        except OSError as error:
            log.error("the run goes on, but its recording stops here: %s", error)
            self.close()

    def _write(self, entries: list[Entry]) -> None:
        for entry in entries:
            self._file.write(json.dumps(entry, separators=(",", ":")) + "\n")


def _private(path: str, flags: int) -> int:
    """Open a file with mode 0600.

    A recording holds the conversation, so only its owner may read it, even if it existed.
    """
    if os.path.isfile(path):
        os.chmod(path, 0o600)
    return os.open(path, flags, 0o600)


def replay_through(
    path: str | os.PathLike[str], fold_of: Callable[[int], type[Fold[Any]]]
) -> list[HighEvent]:
    entries = _entries(Path(path).expanduser())
    version, spec = _header(next(entries, (1, None))[1], path)
    kind, now = fold_of(version), 0.0
    events: list[HighEvent] = []
    driver = Driver(kind, spec, events.append, clock=lambda: now)
    driver.announce()
    for number, entry in entries:
        try:
            now, item = float(entry["at"]), kind.read_entry(entry)
        except (KeyError, TypeError, ValueError) as error:
            raise ValueError(
                f"{path}, line {number}: not an entry of a recording ({error})"
            ) from None
        if isinstance(item, Closed):
            return [*events, driver.close(item)]
        driver.feed(item)
    cut_off = f"the recording {path} was cut off before the run's end"
    driver.feed(Fail(reason="unknown", message=cut_off))
    end = driver.close(Closed())
    partial = end.result if end.kind == "result" else end.error.partial
    return [*events, terminal_event(partial, Failure("unknown", cut_off))]


def _header(header: Any, path: str | os.PathLike[str]) -> tuple[int, TurnSpec]:
    match header:
        case {"format": "opencode-ext-run", "version": 1 | 2 as version, "turn": dict(spec)}:
            try:
                return version, TurnSpec.from_dict(spec)
            except ValueError as error:
                raise ValueError(f"{path} has a damaged header ({error})") from None
        case {"format": "opencode-ext-run", "version": int(version)} if version not in VERSIONS:
            raise ValueError(
                f"{path} has format version {version}, "
                f"and this opencode-ext reads up to {VERSIONS[-1]}: upgrade it"
            )
    raise ValueError(f"{path} is not a run recording: its first line is not the header of one")


def _entries(path: Path) -> Iterator[tuple[int, Any]]:
    lines = re.split(r"\r\n?|\n", decode(path.read_bytes(), str(path)).rstrip())
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            is_deep = is_too_deep(entry := json.loads(line), MAX_ENTRY_DEPTH)
        except RecursionError:
            is_deep = True
        except ValueError:
            if 1 < number < len(lines):  # Only the last can be torn by a crash.
                raise ValueError(f"{path}, line {number}: not JSON") from None
            return
        if is_deep:
            raise ValueError(too_deep(f"{path}, line {number}", MAX_ENTRY_DEPTH))
        yield number, entry
