"""The settings at the head of a Markdown file, read as the server reads them."""

import functools
import itertools
import re
from collections.abc import Iterator
from typing import Any

MAX_VALUES = 10_000

_HEAD = re.compile(r"---(?!-)([^\n]*)(.*?)(?:\n---|\Z)", re.DOTALL)
_VALUE_WITH_A_COLON = re.compile(r"""(?m)^(\w+)[ \t]*:[ \t]*([^\s"'].*:.*?)\r?$""")


def language_of(text: str) -> str:
    """Return the language that a front matter says it is in.

    The server runs a head that calls itself `js`.
    """
    head = _HEAD.match(text)
    return (head[1].strip().lower() if head else "") or "yaml"


def body_of(text: str) -> str:
    return raw_body_of(text).strip()


def raw_body_of(text: str) -> str:
    """Return all that follows the line which closes the front matter."""
    head = _HEAD.match(text)
    return text[head.end() :].removeprefix("\r").removeprefix("\n") if head else text


def has_a_bare_colon(text: str) -> bool:
    """Say whether the head has a value such as `Use when: ever`, which YAML does not allow."""
    head = _HEAD.match(text)
    values = (found[2] for found in _VALUE_WITH_A_COLON.finditer(head[2] if head else ""))
    return any(": " in each and each[0] not in "{[" for each in values)


@functools.lru_cache(maxsize=256)
def settings_of(text: str) -> dict[str, Any]:
    """Return the settings. Raise `ValueError` for a head that the server would pass over."""
    if not (head := _HEAD.match(text)):
        return {}
    import yaml

    problem = "its front matter is not a list of `key: value` lines"
    for attempt in (head[2], _VALUE_WITH_A_COLON.sub(r"\1: |-\n  \2", head[2])):
        try:
            _check_keys(yaml.compose(attempt, yaml.SafeLoader), itertools.count())
            settings = yaml.safe_load(attempt) or {}
        except (yaml.YAMLError, RecursionError) as error:
            mark = getattr(error, "problem_mark", None)
            where = f" at line {mark.line + 1}" if mark else ""
            problem = (
                f"its front matter is not valid YAML{where}" if attempt == head[2] else problem
            )
            continue
        if isinstance(settings, dict):
            return settings
    raise ValueError(problem)


def _check_keys(node: Any, visits: Iterator[int]) -> None:
    """Raise `ValueError` for a repeated key, and for aliases that expand to a huge value."""
    if next(visits) > MAX_VALUES:
        raise ValueError(f"its front matter has more than {MAX_VALUES:,} values")
    seen = set()
    for item in node.value if node and isinstance(node.value, list) else ():
        if isinstance(item, tuple):
            key, item = item
            _check_keys(key, visits)
            if str(key.value) in seen:
                line = key.start_mark.line + 1
                raise ValueError(f"it repeats the key {key.value!r} at line {line}")
            seen.add(str(key.value))
        _check_keys(item, visits)
