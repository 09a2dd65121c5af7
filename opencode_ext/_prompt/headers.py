"""HTTP headers that a caller gives for a provider or an MCP server."""

import re
from collections.abc import Mapping

_HEADER_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)
_HEADER_VALUE = re.compile(r"[\t -~]+")


def parse_headers(option: str, headers: object) -> dict[str, str]:
    """Check headers, and put their names in lower case. An error quotes no secret."""
    if not isinstance(headers, Mapping):
        raise TypeError(f"{option} must be a dict, not {type(headers).__name__}")
    parsed: dict[str, str] = {}
    for name, value in headers.items():
        if not (isinstance(name, str) and isinstance(value, str)):
            raise TypeError(f"{option} must map names to values, and both must be str")
        if not _HEADER_NAME.fullmatch(name):
            raise ValueError(f"{option} has a name that is empty, or holds a space or the like")
        if not _HEADER_VALUE.fullmatch(value) or not value.strip():
            raise ValueError(
                f"{option}[{name!r}] is empty, or holds a line break or a character beyond ASCII"
            )
        if name.lower() in parsed:
            raise ValueError(f"{option} has {name!r} twice, in different cases")
        parsed[name.lower()] = value.strip()
    return parsed
