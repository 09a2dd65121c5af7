"""Keeping known secrets out of what we write down."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping

_SECRET_NAME = re.compile("key|token|secret|password|authorization", re.IGNORECASE)
# Replacing a shorter one would mangle ordinary words.
MIN_LENGTH = 8


def secrets_in(settings: object, name: str = "") -> Iterator[str]:
    """The values of a config or an environment whose names say that they are secret."""
    if isinstance(settings, Mapping):
        for key, value in settings.items():
            yield from secrets_in(value, str(key))
    elif isinstance(settings, str) and _SECRET_NAME.search(name):
        yield settings.removeprefix("Bearer ")


def redact(text: str, secrets: Iterable[str]) -> str:
    for secret in secrets:
        if len(secret) >= MIN_LENGTH:
            text = text.replace(secret, "***").replace(json.dumps(secret)[1:-1], "***")
    return text
