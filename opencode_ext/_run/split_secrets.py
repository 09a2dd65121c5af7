"""Masking a secret that a model streams in pieces, in a recording."""

from collections.abc import Callable
from typing import Any, TypeAlias

from opencode_api._runtime import Masker

Entry: TypeAlias = dict[str, Any]
FindDelta: TypeAlias = Callable[[Entry], tuple[str, Entry | None] | None]

# Past this, a part whose text ends as a secret begins is taken for abandoned.
MAX_HELD = 200
# So much of a secret's start gives nothing away.
HARMLESS = 4


class SplitSecrets:
    """Holds entries back while text could go on into a secret. Other deltas stay as they came."""

    def __init__(self, masker: Masker, find_delta: FindDelta) -> None:
        self._masker, self._find_delta = masker, find_delta
        self._held: list[Entry] = []
        self._open: dict[str, list[Entry]] = {}
        """This has each part's latest deltas, if a secret begins with their end."""

    def push(self, entry: Entry) -> list[Entry]:
        """Take in an entry, and return those that can now be written."""
        self._held.append(entry)
        if found := self._find_delta(entry.get("event") or {}):
            part_id, holder = found
            earlier = self._open.pop(part_id, [])
            if holder and (unfinished := self._mask([*earlier, holder])):
                self._open[part_id] = unfinished
        return [] if self._open and len(self._held) < MAX_HELD else self.flush()

    def flush(self) -> list[Entry]:
        for deltas in self._open.values():
            text = "".join(each["delta"] for each in deltas)
            if (length := self._masker.unfinished(text)) > HARMLESS:
                _replace(deltas, text[:-length] + "***")
        self._open.clear()
        held, self._held = self._held, []
        return held

    def _mask(self, deltas: list[Entry]) -> list[Entry]:
        text = "".join(each["delta"] for each in deltas)
        if (masked := self._masker.text(text)) != text:
            _replace(deltas, masked)
        return deltas if self._masker.unfinished(masked) else []


def _replace(deltas: list[Entry], text: str) -> None:
    for each in deltas:
        each["delta"] = ""
    deltas[-1]["delta"] = text
