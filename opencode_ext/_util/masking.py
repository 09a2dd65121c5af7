"""Keeping known secrets out of what we write down."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

_SECRET_NAME = re.compile("key|token|secret|password|authorization", re.IGNORECASE)
_STRUCTURAL = re.compile(r"id|\w+(ID|Id|_id)|field|finish|format|name|reason|role|status|tool|type")
# Replacing a shorter one would mangle ordinary words.
MIN_LENGTH = 8


def secrets_in(settings: object, name: str = "") -> Iterator[str]:
    """The values of a config or an environment whose names say that they are secret."""
    if isinstance(settings, Mapping):
        for key, value in settings.items():
            yield from secrets_in(value, str(key))
    elif isinstance(settings, str) and _SECRET_NAME.search(name):
        yield settings.removeprefix("Bearer ")


class Masker:
    def __init__(self, secrets: Iterable[str] = ()) -> None:
        self.secrets: list[str] = []
        self.add(secrets)

    def add(self, secrets: Iterable[str]) -> None:
        self.secrets += (secret for secret in secrets if len(secret) >= MIN_LENGTH)

    def text(self, text: str) -> str:
        for secret in self.secrets:
            text = text.replace(secret, "***").replace(json.dumps(secret)[1:-1], "***")
        return text

    def data(self, data: Any, key: str = "") -> Any:
        """Mask JSON data, sparing what gives it its structure: a password may be any word."""
        if isinstance(data, dict):
            return {name: self.data(value, name) for name, value in data.items()}
        if isinstance(data, list):
            return [self.data(item, key) for item in data]
        return self.text(data) if isinstance(data, str) and not _STRUCTURAL.fullmatch(key) else data
