"""Reading opencode's config files as the server does, and no more leniently."""

import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ..._prompt.front_matter import settings_of
from .stamps import note

CONFIG_NAMES = ("opencode.json", "opencode.jsonc")
AGENT_FOLDERS = ("agent", "agents", "mode", "modes")
MAX_BYTES = 2**20
VARIABLE = re.compile(r"\{env:([^}]+)\}")

_STRING = r'("(?:[^"\\]|\\.)*+"?)'
_COMMENT = re.compile(rf"{_STRING}|//[^\n\r\u2028\u2029]*|/\*.*?\*/|(/\*.*)", re.DOTALL)
_LAST_COMMA = re.compile(rf"{_STRING}|([\[{{,]\s*+,)|,(?=\s*+[\]}}])", re.DOTALL)


class Document(NamedTuple):
    source: str
    settings: dict[str, Any]

    def agents(self) -> Iterator[tuple[str, Any]]:
        for group in ("agent", "mode", "agents"):
            yield from mapping(self.settings.get(group), group).items()


class Objection(Exception):
    """The server is not to load this file."""

    def __init__(self, source: str | Path, why: object) -> None:
        super().__init__(f"{source} {why}")


class Malformed(Objection):
    """The server would pass over the file or a rule in it, and so lose its restrictions."""

    def __init__(self, source: str | Path, why: object) -> None:
        super().__init__(source, f"cannot be used, since {why}")


def text_of(path: Path) -> str:
    note(path)
    try:
        with path.open("rb") as stream:
            content = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise Malformed(path, f"it cannot be read ({error.strerror})") from None
    if len(content) > MAX_BYTES:
        raise Objection(path, f"is larger than {MAX_BYTES:,} bytes, and so cannot be judged")
    return content.decode("utf-8-sig", errors="replace")


def config_in(source: str | Path, text: str) -> Document:
    """Only comments and trailing commas are allowed. JSON5 would take what the server drops."""
    bare = _COMMENT.sub(lambda found: found[1] or found[2] or _blanked(found[0]), text)
    bare = _LAST_COMMA.sub(lambda found: found[1] or found[2] or " ", bare)
    try:
        settings = json.loads(bare, parse_constant=int) if bare.strip() else {}
    except (ValueError, RecursionError) as error:
        where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise Malformed(source, f"it is not valid JSON{where}") from None
    if not isinstance(settings, dict):
        raise Malformed(source, "it is not a JSON object")
    return Document(str(source), settings)


def agent_in(path: Path, name: str, text: str) -> Document:
    try:
        settings = dict(settings_of(text))
    except ValueError as error:
        raise Malformed(path, error) from None
    # One version goes by the name in the file, and the other by the name of the file.
    names = (name, str(settings.pop("name", name)))
    return Document(str(path), {"agent": dict.fromkeys(names, settings)})


def mapping(value: Any, name: str) -> Mapping[Any, Any]:
    if value is not None and not isinstance(value, Mapping):
        raise ValueError(f"its {name!r} is not an object")
    return value or {}


def _blanked(comment: str) -> str:
    return " " + "\n" * comment.count("\n")
