"""Which servers this SDK supports."""

import re

from ._errors import UnsupportedServerError
from ._util.log import warn

OLDEST = (1, 18, 15)
INSTALL = "`npm install -g opencode-ai@1`"


def parse_version(text: str) -> tuple[int, ...] | None:
    """None for anything else, and for the 0.0.0 of development builds."""
    found = re.search(r"(\d+)\.(\d+)\.(\d+)", text)
    version = tuple(map(int, found.groups())) if found else ()
    return version if any(version) else None


def refuse_v2(text: str) -> None:
    version = parse_version(text)
    if version and version[0] >= 2:
        found = ".".join(map(str, version))
        raise UnsupportedServerError(
            f"this is opencode {found}, and 2.x does not serve the v1 API:"
            f" install 1.x with {INSTALL}"
        )


class VersionCheck:
    """Warns once for each client."""

    def __init__(self) -> None:
        self._warned = False

    def __call__(self, text: str) -> None:
        refuse_v2(text)
        if not self._warned and (parse_version(text) or OLDEST) < OLDEST:
            self._warned = True
            oldest = ".".join(map(str, OLDEST))
            warn(
                f"opencode {text} is older than {oldest}, and may ignore a prompt or answer it"
                f" repeatedly: upgrade with {INSTALL}"
            )
