"""The settings at the head of a Markdown file, read as the server reads them."""

import functools
import re
from typing import Any

_HEAD = re.compile(r"---(?!-)([^\n]*)(.*?)(?:\n---|\Z)", re.DOTALL)
_VALUE_WITH_A_COLON = re.compile(r"""(?m)^(\w+)[ \t]*:[ \t]*([^\s"'].*:.*?)\r?$""")


def language_of(text: str) -> str:
    """The server runs a head that calls itself `js`."""
    head = _HEAD.match(text)
    return (head[1].strip().lower() if head else "") or "yaml"


def body_of(text: str) -> str:
    head = _HEAD.match(text)
    return text[head.end() if head else 0 :].strip()


@functools.lru_cache(maxsize=256)
def settings_of(text: str) -> dict[str, Any]:
    """Raises `ValueError` for a head that the server would pass over."""
    if not (head := _HEAD.match(text)):
        return {}
    import yaml

    for attempt in (head[2], _VALUE_WITH_A_COLON.sub(r"\1: |-\n  \2", head[2])):
        try:
            settings = yaml.safe_load(attempt) or {}
        except (yaml.YAMLError, RecursionError):
            continue
        if isinstance(settings, dict):
            return settings
    raise ValueError("its front matter is not valid YAML")
