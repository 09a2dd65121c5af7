"""Reading and checking what the flags name, before any server is started."""

import json
import os
import sys
from pathlib import Path
from typing import IO, Any

import json5

from .. import READ_ONLY, Permissions
from .._rules.wildcards import intersection
from .._util.depth import is_too_deep, too_deep
from .._util.encoding import decode

MAX_PROMPT_BYTES = 20 * 2**20
MAX_JSON_BYTES = 256 * 2**10


def prompt_from(given: str | None) -> str:
    if given != "-":
        return given or ""
    return _text_of(sys.stdin.buffer, "standard input", MAX_PROMPT_BYTES)


def json_object_in(path: Path) -> dict[str, Any]:
    if not isinstance(data := _json_in(path), dict):
        raise ValueError(f"{path} must hold a JSON object")
    return data


def _json_in(path: Path) -> Any:
    """Read a JSON file, with comments and trailing commas as in opencode's own config."""
    with path.open("rb") as stream:
        text = _text_of(stream, str(path), MAX_JSON_BYTES)
    try:
        data = json5.loads(text, allow_duplicate_keys=False)
    except RecursionError:
        raise ValueError(too_deep(str(path))) from None
    except ValueError as error:
        said = str(error).replace("<string>:", "line ")
        raise ValueError(f"{path} is not valid JSON: {said}") from None
    if is_too_deep(data):
        raise ValueError(too_deep(str(path)))
    return json.loads(json.dumps(data))  # json5 leaves surrogate pairs apart.


def permissions_from(path: Path | None, *, read_only: bool) -> Permissions | None:
    """Read the rules of `--permissions`.

    The file's rules come after those of `--read-only`, and the last match wins.
    """
    if not path:
        return READ_ONLY if read_only else None
    rules = _rules_in(_json_in(path), path)
    if not read_only:
        return rules
    if "*" in rules:
        raise ValueError(f'{path} has a rule for "*", which would undo --read-only')
    return {name: rule for name, rule in READ_ONLY.items() if name not in rules} | rules


def _rules_in(data: Any, path: Path) -> dict[str, Any]:
    """Extract the permission rules from a parsed file.

    The file may be the rules alone, or a config of either version that has nothing else.
    """
    if isinstance(data, dict):
        data.pop("$schema", None)
        if not (keys := data.keys() & {"permission", "permissions"}):
            return data
        if len(data) > 1:
            other = min(data.keys() - {min(keys)})
            raise ValueError(f"{path} has {other!r} beside its rules, which would have no effect")
        [data] = data.values()
        if isinstance(data, str | dict):
            return {"*": data} if isinstance(data, str) else data
    if not (data and isinstance(data, list)):
        raise ValueError(f"{path} must hold a JSON object, or a list of rules")
    rules: dict[str, dict[str, str]] = {}
    for rule in data:
        match rule:
            case {"action": str(name), "resource": str(pattern), "effect": str(action)}:
                later = [*rules][[*rules].index(name) + 1 :] if name in rules else []
                if any(intersection(name, other) for other in later):
                    raise ValueError(f"{path} must have its rules for {name!r} next to each other")
                rules.setdefault(name, {}).pop(pattern, None)
                rules[name][pattern] = action
            case _:
                raise ValueError(f"each rule in {path} needs an action, a resource and an effect")
    return rules


def check_outputs(outputs: list[Path], inputs: list[Path]) -> None:
    taken = [path.resolve() for path in inputs]
    for path in outputs:
        if path.resolve() in taken:
            raise ValueError(f"{path} is named twice, and would be overwritten")
        if path.is_dir():
            raise ValueError(f"{path} is a folder: name a file")
        if not path.parent.is_dir():
            raise ValueError(f"{path} cannot be written, since its folder does not exist")
        if not os.access(path if path.exists() else path.parent, os.W_OK):
            raise ValueError(f"{path} cannot be written: permission denied")
        taken.append(path.resolve())


def _text_of(stream: IO[bytes], name: str, limit: int) -> str:
    if len(content := stream.read(limit + 1)) > limit:
        raise ValueError(f"{name} is larger than {limit:,} bytes")
    return decode(content, name)
