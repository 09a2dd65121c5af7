"""Writing values into a URL, in the styles of OpenAPI. The generator refuses any other style."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from typing import Any, Literal, TypeAlias
from urllib.parse import quote

Style: TypeAlias = tuple[Literal["form", "deepObject"], bool]
"""A query parameter's `style` and `explode`."""

EXPLODED_FORM: Style = ("form", True)
DEEP_OBJECT: Style = ("deepObject", True)


def query_string(values: Mapping[str, Any], styles: Mapping[str, Style]) -> str:
    """Build a URL's query, without the values that are None or empty."""
    return "&".join(
        pair
        for name, value in values.items()
        for pair in _pairs(name, value, styles.get(name, EXPLODED_FORM))
    )


def _pairs(name: str, value: Any, style: Style) -> Iterator[str]:
    kind, explode = style
    if isinstance(value, dict):
        present = {key: each for key, each in value.items() if each is not None}
        if explode:
            for key, each in present.items():
                inner = f"{name}[{key}]" if kind == "deepObject" else key
                yield from _pairs(inner, each, style)
            return
        value = [piece for pair in present.items() for piece in pair]
    items = value if isinstance(value, list) else [] if value is None else [value]
    texts = [_text(each, name) for each in items]
    for text in texts if explode or not texts else [",".join(texts)]:
        yield f"{quote(name, safe='')}={text}"


def _text(value: Any, name: str) -> str:
    if not isinstance(value, str | int | float):
        raise TypeError(f"the query parameter {name} cannot hold a {type(value).__name__}")
    return quote(value if isinstance(value, str) else json.dumps(value), safe="")


def header_values(values: Mapping[str, Any]) -> dict[str, str]:
    """Return the headers that some arguments stand for."""
    texts = {
        k: v if isinstance(v, str) else json.dumps(v) for k, v in values.items() if v is not None
    }
    for name, text in texts.items():
        if not (text.isascii() and text.isprintable()):
            raise ValueError(f"the header {name} holds a line break or a character beyond ASCII")
    return texts


def segment(value: str, name: str) -> str:
    """Escape `value` so that it stays one segment of a URL's path."""
    if not isinstance(value, str):
        raise TypeError(f"{name} must be str, not {type(value).__name__}")
    if value in ("", ".", ".."):  # No escaping keeps these from changing the route.
        raise ValueError(f"{name} cannot be {value!r}")
    return quote(value, safe="")


def segments(value: str, name: str) -> str:
    """Escape a file's path, so that it stays the rest of a URL's path."""
    if not isinstance(value, str):
        raise TypeError(f"{name} must be str, not {type(value).__name__}")
    pieces = [piece for piece in value.split("/") if piece not in ("", ".")] or [value]
    root = "%2F" if value.startswith("/") else ""
    return root + "/".join(segment(piece, f"a part of {name}") for piece in pieces)
