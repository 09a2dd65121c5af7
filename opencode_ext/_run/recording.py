"""A log of what a fold was fed, and its replay. docs/recording.md describes the format."""

import contextlib
import json
import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from opencode_api._runtime import Masker, Record

from .._errors import RunError
from .._events import ErrorEvent, HighEvent
from .._util.log import log
from .._util.text import decode
from .backend import Backend, Fold
from .fold.lifecycle import first_event
from .fold.signals import Closed, Fail, Signal, TurnSpec
from .split_secrets import Entry, SplitSecrets

FORMAT = "opencode-ext-run"
VERSIONS = (1, 2)


class Recorder:
    def __init__(self, path: str | os.PathLike[str], masker: Masker) -> None:
        self._masker, self._split_secrets = masker, SplitSecrets(masker, lambda event: None)
        # By line, so that a crash loses little.
        self._file = open(Path(path).expanduser(), "w", 1, "utf-8", opener=_private)  # noqa: SIM115

    def start(self, spec: TurnSpec, backend: Backend | None) -> None:
        if backend:
            self._split_secrets = SplitSecrets(self._masker, backend.delta_in)
        version = backend.line if backend else 1
        self._record({"format": FORMAT, "version": version, "turn": spec.to_dict()})

    def add(self, item: Record, now: float) -> None:
        self._record({"at": now, "signal" if isinstance(item, Signal) else "event": item.to_dict()})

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
    """A recording holds the conversation, so only its owner may read it, even if it existed."""
    if os.path.isfile(path):
        os.chmod(path, 0o600)
    return os.open(path, flags, 0o600)


def replay_through(
    path: str | os.PathLike[str],
    reader_of: Callable[[int], tuple[Callable[[TurnSpec], Fold], Callable[[Any], Record]]],
) -> list[HighEvent]:
    entries = _entries(Path(path).expanduser())
    version, spec = _header(next(entries, (1, None))[1], path)
    new_fold, read_entry = reader_of(version)
    fold = new_fold(spec)
    events: list[HighEvent] = [first_event(spec)]

    def feed(item: Record, now: float) -> None:
        events.extend(effect for effect in fold.feed(item, now) if isinstance(effect, HighEvent))

    now = 0.0
    for number, entry in entries:
        try:
            now, item = float(entry["at"]), read_entry(entry)
        except (KeyError, TypeError, ValueError) as error:
            raise ValueError(
                f"{path}, line {number}: not an entry of a recording ({error})"
            ) from None
        if isinstance(item, Closed):
            return [*events, fold.close(item)]
        feed(item, now)
    cut_off = f"the recording {path} was cut off before the run's end"
    feed(Fail(reason="unknown", message=cut_off), now)
    end = fold.close(Closed())
    failure = RunError(
        "unknown", cut_off, end.result if end.kind == "result" else end.error.partial
    )
    return [
        *events,
        ErrorEvent(session_id=end.session_id, message_id=end.message_id, error=failure),
    ]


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
    lines = decode(path.read_bytes(), str(path)).rstrip().split("\n")
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                yield number, json.loads(line)
        except ValueError:
            if 1 < number < len(lines):  # Only the last can be torn by a crash.
                raise ValueError(f"{path}, line {number}: not JSON") from None
            return
