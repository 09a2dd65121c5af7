"""Parsing one file of opencode's settings."""

import codecs
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import webencodings

from ..._prompt.front_matter import body_of, has_a_bare_colon, settings_of
from ..._util.depth import is_too_deep, too_deep
from .stamps import note

CONFIG_NAMES = ("opencode.json", "opencode.jsonc")
MAX_BYTES = 2**20
VARIABLE = re.compile(r"\{env:([^}]+)\}")
FILE = re.compile(r"\{file:([^}]+)\}")

_NOT_UTF_8 = "it is not saved as UTF-8"
_STRING = r'("(?:[^"\\]|\\.)*+"?)'
_COMMENT = re.compile(rf"{_STRING}|//[^\n\r\u2028\u2029]*|/\*.*?\*/|(/\*.*)", re.DOTALL)
_LAST_COMMA = re.compile(rf"{_STRING}|([\[{{,]\s*+,)|,(?=\s*+[\]}}])", re.DOTALL)
_BARE_PLACEHOLDER = re.compile(rf'{_STRING}|\{{(?:env|file):[^{{}}"]++\}}', re.DOTALL)


class Document(NamedTuple):
    """The settings of one file. Those of a Markdown file stand as they would in a config."""

    source: str
    settings: dict[str, Any]
    is_markdown: bool = False
    repeated: str = ""
    """This names a key that has two different values, of which the server takes the last."""
    slip: str = ""
    """Why the server would not read the file as it is meant."""


class Objection(Exception):
    """A reason why the server must not act on a file."""

    def __init__(self, source: str | Path, why: object) -> None:
        super().__init__(f"{source} {why}")


class Malformed(Objection):
    """The file cannot be understood, so a restriction in it might be lost."""

    def __init__(self, source: str | Path, why: object) -> None:
        super().__init__(source, f"cannot be used, since {why}")


class _Object(dict[str, Any]):
    """A JSON object that knows which of its keys it has twice."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        self.repeated = [key for key, value in pairs if self[key] != value]


def text_of(path: Path) -> str:
    return _decoded(path)[0]


def config_at(path: Path, env: dict[str, str] | None = None) -> Document:
    """Parse a config file. With `env`, its `{env:…}` are filled in first, as the server does."""
    text, mark = _decoded(path)
    document = config_in(path, text if env is None else filled(text, env))
    return document._replace(slip=_NOT_UTF_8 * (mark not in (None, "utf-8")))


def config_in(source: str | Path, text: str) -> Document:
    """Parse JSON with comments and trailing commas. JSON5 would take what the server drops."""
    bare = _COMMENT.sub(lambda found: found[1] or found[2] or _blanked(found[0]), text)
    bare = _BARE_PLACEHOLDER.sub(lambda found: found[1] or json.dumps(found[0]), bare)
    bare = _LAST_COMMA.sub(lambda found: found[1] or found[2] or " ", bare)
    try:
        settings = json.loads(bare.rstrip() or "{}", parse_constant=int, object_pairs_hook=_Object)
    except (ValueError, RecursionError) as error:
        where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise Malformed(source, f"it is not valid JSON{where}") from None
    if not isinstance(settings, dict):
        raise Malformed(source, "it is not a JSON object")
    if is_too_deep(settings):
        raise Malformed(source, too_deep("it"))
    return Document(str(source), settings, repeated=next(_repeated_in(settings), ""))


def markdown_at(path: Path, body_key: str) -> Document:
    """Parse a Markdown file. The settings are its front matter, with its text under `body_key`."""
    text, mark = _decoded(path)
    document = markdown_in(path, text, body_key)
    if mark not in (None, "utf-8"):
        return document._replace(slip=_NOT_UTF_8)
    if mark and has_a_bare_colon(text):  # The server mends that only in a file with no such mark.
        return document._replace(slip="it has a byte order mark and a value with a colon in it")
    return document


def markdown_in(path: Path, text: str, body_key: str) -> Document:
    trimmed = text.lstrip()
    try:
        settings = {**settings_of(trimmed), body_key: body_of(trimmed)}
    except ValueError as error:
        raise Malformed(path, error) from None
    is_late = trimmed != text and len(settings) > 1
    return Document(
        str(path), settings, True, slip="its front matter does not begin on line 1" * is_late
    )


def filled(text: str, env: dict[str, str]) -> str:
    """Return the text with the values of the variables in place of its `{env:…}`."""
    return VARIABLE.sub(lambda found: env.get(found[1], ""), text)


def _decoded(path: Path) -> tuple[str, str | None]:
    """Return a file's text, and the encoding that its byte order mark names."""
    note(path)
    try:
        with path.open("rb") as stream:
            content = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise Malformed(path, f"it cannot be read ({error.strerror})") from None
    if len(content) > MAX_BYTES:
        raise Malformed(path, f"it is larger than {MAX_BYTES:,} bytes")
    text, encoding = webencodings.decode(content, "utf-8")
    has_mark = content.startswith(codecs.BOM_UTF8) or encoding.name != "utf-8"
    if "\0" in text:
        raise Malformed(path, "it is not UTF-8 text")
    return text, encoding.name if has_mark else None


def _repeated_in(value: Any, place: str = "") -> Iterator[str]:
    if isinstance(value, _Object):
        yield from (place + key for key in value.repeated)
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _repeated_in(inner, f"{place}{key}.")


def _blanked(comment: str) -> str:
    return " " + "\n" * comment.count("\n")
