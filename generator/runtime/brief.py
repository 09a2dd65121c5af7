"""A `repr` that names every field that is set, and is short enough to read."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator
from typing import Any

import attrs

# Characters for a field's value. One that has fields of its own gets three times as many.
ROOM = 80


class Brief:
    """The base of attrs classes that are defined with `repr=False`."""

    __slots__ = ()

    def __repr__(self) -> str:
        fields = ((name, v, 3 if isinstance(v, Brief) else 1) for name, v in _fields_of(self))
        shown = ", ".join(f"{name}{_shown(value, ROOM * times)}" for name, value, times in fields)
        return f"{type(self).__name__}({shown})"


def _fields_of(value: Any) -> Iterator[tuple[str, Any]]:
    """Yield the fields to show: all but those that are empty or the default, such as a tag."""
    for field in attrs.fields(type(value)):
        held = getattr(value, field.name)
        is_default = type(held) is type(field.default) and held == field.default
        is_made = hasattr(field.default, "factory") and not field.default.takes_self
        is_empty = is_made and held == field.default.factory()
        if field.repr and not (is_default or is_empty):
            yield f"{field.name}=", held


def _shown(value: Any, room: int) -> str:
    if isinstance(value, str):
        most = min(max(room, ROOM // 2), ROOM)  # An ID stays whole.
        return repr(value) if len(value) <= most else f"{value[:most]!r}…"
    if isinstance(value, Brief):
        name = type(value).__name__
        ids_last = sorted(_fields_of(value), key=lambda field: field[0].endswith("_id="))
        return f"{name}({_joined(ids_last, room - len(name))})"
    if isinstance(value, dict):
        pairs = ((f"{_shown(key, room)}: ", each) for key, each in value.items())
        return f"{{{_joined(pairs, room - 2)}}}"
    if isinstance(value, list):
        return f"[{_joined(zip(itertools.repeat(''), value), room - 2)}]"
    text = repr(value)
    return text if len(text) <= 3 * ROOM else f"{text[: 3 * ROOM]}…"


def _joined(members: Iterable[tuple[str, Any]], room: int) -> str:
    pieces = []
    for label, value in members:
        if room <= 0:
            pieces.append("…")
            break
        pieces.append(label + _shown(value, room - len(label)))
        room -= len(pieces[-1]) + 2
    return ", ".join(pieces)
