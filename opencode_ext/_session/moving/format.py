"""The form of an export. Users store it, so every later release must read it.

format     The version of this form, which is 1.
server     "1.x" or "2.x". The sessions are in that major version's own form.
directory  Where the conversation worked. It is for the reader, and a restore ignores it.
sessions   The conversation and then its descendants, each with `info` and `messages`.
files      The changed files of each turn, by its prompt's ID, since snapshots do not travel.
shape      A digest of the keys, types and lengths in the last two, which shows any loss.
"""

import base64
import hashlib
import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Self

from opencode_api._runtime import MASK, Masker

FORMAT = 1
_TEXT_URL = re.compile(r"data:text/[^,]*;base64,")
_SECRET_HEADER = re.compile("cookie|authorization|key|token", re.IGNORECASE)


class Export(NamedTuple):
    server: str
    directory: str
    sessions: list[dict[str, Any]]
    files: dict[str, list[str]]

    @property
    def id(self) -> str:
        return str(self.sessions[0]["info"]["id"])

    def to_dict(self) -> dict[str, Any]:
        return {"format": FORMAT, **self._asdict(), "shape": _shape_of(self.sessions, self.files)}

    @classmethod
    def parse(cls, data: object) -> Self:
        """Return a copy of stored data, checked. Raise `TypeError` or `ValueError`."""
        if not isinstance(data, Mapping | str | bytes):
            raise TypeError(f"data must be what export() returns, not {type(data).__name__}")
        try:
            given = json.loads(json.dumps(dict(data)) if isinstance(data, Mapping) else data)
        except (TypeError, ValueError, RecursionError) as error:
            raise ValueError(f"the export is cut off, or is not JSON ({error})") from None
        match given:
            case {"format": int(version)} if version > FORMAT:
                raise ValueError(
                    f"the export has format {version}, and this release of opencode-ext reads"
                    f" formats up to {FORMAT}: upgrade it"
                )
            case {
                "format": 1,
                "server": str(server),
                "directory": str(directory),
                "sessions": [{"info": {"id": str()}}, *_] as sessions,
                "files": dict(files),
                "shape": str(shape),
            } if shape == _shape_of(sessions, files):
                return cls(server, directory, [*sessions], files)
        raise ValueError(
            "the data is not a whole export: a part of it is missing, cut off or altered in shape"
        )

    def masked(self, masker: Masker) -> Self:
        sessions = _map_attachments(masker.data(self.sessions), masker.text)
        for holder in _dicts_in(sessions):  # 1.x keeps these with a provider's error.
            if isinstance(headers := holder.get("responseHeaders"), dict):
                headers |= dict.fromkeys(filter(_SECRET_HEADER.search, [*headers]), MASK)
        return self._replace(sessions=sessions)


def is_same_but_for_secrets(one: object, other: object) -> bool:
    if isinstance(one, dict) and isinstance(other, dict):
        pairs = ((_decoded(one, key), _decoded(other, key)) for key in one)
        return one.keys() == other.keys() and all(is_same_but_for_secrets(*p) for p in pairs)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(is_same_but_for_secrets, one, other))
    if isinstance(one, str) and isinstance(other, str) and one != other:
        return _may_mask(one, other) or _may_mask(other, one)
    return one == other


def _may_mask(masked: str, text: str) -> bool:
    """Say whether the one text could be the other, with `***` in place of some of its parts."""
    first, *others = masked.split(MASK)
    if not (others and text.startswith(first)):
        return False
    at = len(first)
    for piece in others[:-1]:
        if (at := text.find(piece, at)) < 0:
            return False
        at += len(piece)
    return text[at:].endswith(others[-1])


def _start_of_base64(holder: Mapping[str, Any], key: str) -> int | None:
    """Return where the encoded text of an attachment begins in this field, if it has one."""
    if not (str(holder.get("mime")).startswith("text/") and isinstance(holder[key], str)):
        return None
    found = _TEXT_URL.match(holder[key])
    return found.end() if found else 0 if key == "data" else None


def _decoded(holder: Mapping[str, Any], key: str) -> Any:
    try:
        start = _start_of_base64(holder, key)
        if start is not None:
            return base64.b64decode(holder[key][start:]).decode(errors="surrogateescape")
    except ValueError:
        pass
    return holder[key]


def _map_attachments(data: Any, change: Callable[[str], str]) -> Any:
    for holder in _dicts_in(data):
        for key in holder:
            start, text = _start_of_base64(holder, key), _decoded(holder, key)
            if start is not None and (changed := change(text)) != text:
                encoded = base64.b64encode(changed.encode(errors="surrogateescape"))
                holder[key] = holder[key][:start] + encoded.decode()
    return data


def _dicts_in(data: object) -> Iterator[dict[str, Any]]:
    return (each for each in _values_in(data) if isinstance(each, dict))


def _values_in(data: object) -> Iterator[object]:
    waiting = [data]
    while waiting:
        yield (value := waiting.pop())
        if isinstance(value, dict):
            waiting += (value[key] for key in sorted(value))
        elif isinstance(value, list):
            waiting += value


def _shape_of(sessions: Sequence[Any], files: object) -> str:
    """Return a digest that does not depend on any text, on the order of keys, or on 1 and 1.0.

    It covers the conversation's ID, since 1.x would write a copy over the original's messages.
    """
    digest = hashlib.sha256(json.dumps(sessions[0]["info"]["id"]).encode())
    for value in _values_in([sessions, files]):
        if isinstance(value, dict | list):
            digest.update(
                json.dumps(sorted(value) if isinstance(value, dict) else len(value)).encode()
            )
        else:
            digest.update(b"float" if type(value) is int else type(value).__name__.encode())
    return digest.hexdigest()
