"""Which servers this SDK supports."""

import re

from ._errors import UnsupportedServerError
from ._util.log import warn

OLDEST = {1: (1, 18, 15), 2: (2, 1, 2)}
INSTALL = "`opencode-ext install`"


def parse_version(text: str) -> tuple[int, ...] | None:
    """Return the version in a text, or None if it has none or the 0.0.0 of a development build."""
    found = re.search(r"(\d+)\.(\d+)\.(\d+)", text)
    version = tuple(map(int, found.groups())) if found else ()
    return version if any(version) else None


def major_of(text: str) -> int:
    """Return the major version that a program has printed. Only 2.x prints its name too."""
    major = (parse_version(text) or (2 if "opencode v" in text else 1,))[0]
    if major > max(OLDEST):
        raise UnsupportedServerError(
            f"this is opencode {major}.x, and this SDK knows 1.x and 2.x: use {INSTALL}"
        )
    return max(major, 1)


class VersionCheck:
    """Warns of a server that is older than we support, once for each client."""

    def __init__(self) -> None:
        self._warned = False

    def __call__(self, text: str) -> None:
        oldest = OLDEST[major_of(text)]
        if not self._warned and (parse_version(text) or oldest) < oldest:
            self._warned = True
            warn(
                f"opencode {text} is older than {'.'.join(map(str, oldest))}, and may ignore a"
                f" prompt or answer it repeatedly: upgrade with {INSTALL}"
            )
