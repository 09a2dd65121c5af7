"""A log of what a turn was fed, and its replay. docs/unattended.md describes the format."""

import contextlib
import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from opencode_api import models
from opencode_api._decode import decoder

from ._errors import RunError
from ._events import ErrorEvent, HighEvent
from ._log import log
from ._redact import redact_values
from ._turn.inputs import Brief, Closed, Fail, Input, Signal
from ._turn.state import Turn

FORMAT = "opencode-ext-run"
VERSION = 1


class Recorder:
    def __init__(self, path: str | os.PathLike[str], secrets: list[str]) -> None:
        self._secrets = secrets
        # By line, so that a crash loses one at most; private, as it holds the conversation.
        self._file = open(  # noqa: SIM115
            Path(path).expanduser(),
            "w",
            1,
            "utf-8",
            opener=lambda name, flags: os.open(name, flags, 0o600),
        )

    def start(self, brief: Brief) -> None:
        self._write({"format": FORMAT, "version": VERSION, "turn": brief.to_dict()})

    def add(self, item: Input | Closed, now: float) -> None:
        self._write(
            {"at": now, "signal" if isinstance(item, Signal | Closed) else "event": item.to_dict()}
        )

    def close(self) -> None:
        with contextlib.suppress(OSError):  # `_write` has reported it.
            self._file.close()

    def _write(self, entry: dict[str, Any]) -> None:
        if self._file.closed:
            return
        try:
            line = json.dumps(redact_values(entry, self._secrets), separators=(",", ":"))
            self._file.write(line + "\n")
        except OSError as error:
            log.error("the run goes on, but its recording stops here: %s", error)
            self.close()


def replay(path: str | os.PathLike[str]) -> list[HighEvent]:
    """The events of a recorded run, with no server.

    A log that was cut off gives its events so far, and then an `error` event that says so.
    Typed output comes back as plain JSON data.
    """
    entries = _entries(Path(path).expanduser())
    match next(entries, (1, None))[1]:
        case {"format": "opencode-ext-run", "version": 1, "turn": dict(brief)}:
            turn = Turn(Brief.from_dict(brief))
        case {"format": "opencode-ext-run", "version": version} if version != VERSION:
            raise ValueError(
                f"{path} has format version {version}, "
                f"and this opencode-ext reads {VERSION}: upgrade it"
            )
        case _:
            raise ValueError(
                f"{path} is not a run recording: its first line is not the header of one"
            )

    events: list[HighEvent] = [turn.prompt]

    def feed(item: Input, now: float) -> None:
        events.extend(effect for effect in turn.feed(item, now) if isinstance(effect, HighEvent))

    now = 0.0
    for number, entry in entries:
        try:
            now = float(entry["at"])
            item = (
                decoder(Signal | Closed)(entry["signal"])
                if "signal" in entry
                else models.parse_event(entry["event"])
            )
        except (KeyError, TypeError, ValueError) as error:
            raise ValueError(
                f"{path}, line {number}: not an entry of a recording ({error})"
            ) from None
        if isinstance(item, Closed):
            feed(Fail(reason="unknown", message="the recording ends, but the turn has not"), now)
            return [*events, turn.close(item)]
        feed(item, now)
    cut_off = f"the recording {path} was cut off before the run's end"
    feed(Fail(reason="unknown", message=cut_off), now)
    end = turn.close(Closed())
    failure = RunError(
        "unknown", cut_off, end.result if end.kind == "result" else end.error.partial
    )
    return [
        *events,
        ErrorEvent(session_id=end.session_id, message_id=end.message_id, error=failure),
    ]


def _entries(path: Path) -> Iterator[tuple[int, Any]]:
    lines = path.read_text(encoding="utf-8-sig").rstrip().split("\n")
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                yield number, json.loads(line)
        except ValueError:
            if 1 < number < len(lines):  # Only the last can be torn by a crash.
                raise ValueError(f"{path}, line {number}: not JSON") from None
            return
