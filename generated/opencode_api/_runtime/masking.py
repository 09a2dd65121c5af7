# Written by `make regen`. Do not edit: change spec/ or generator/.
"""Keeping known secrets out of errors, notices, logs and recordings."""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

MASK = "***"
# Replacing a shorter one would mangle ordinary words.
MIN_LENGTH = 8

_SECRET_NAME = re.compile(
    "key|token|secret|passw|credential|cookie|authorization|auth(?!or|_sock)", re.IGNORECASE
)
_PLAIN_HEADER = re.compile("accept.*|content-type|user-agent|x-opencode-.*", re.IGNORECASE)
_STRUCTURAL = re.compile(
    r"id|\w+(ID|Id|_id)|field|finish|format|kind|name|reason|role|status|tool|type"
)
_WORD = re.compile(r"[A-Za-z._-]{,20}")


def secrets_in(settings: object, name: str = "") -> Iterator[str]:
    """The values of a config or an environment whose names say that they are secret."""
    if isinstance(settings, Mapping):
        for key, value in settings.items():
            is_secret_header = name == "headers" and not _PLAIN_HEADER.fullmatch(str(key))
            is_cookie = str(key).lower() == "cookie"
            yield from secrets_in(
                value, "secret" if is_secret_header and not is_cookie else str(key)
            )
    elif isinstance(settings, list | tuple):
        for item in settings:
            yield from secrets_in(item)
    elif isinstance(settings, str) and name.lower() == "cookie":
        yield from (cookie.split("=", 1)[-1].strip() for cookie in settings.split(";"))
    elif isinstance(settings, str) and _SECRET_NAME.search(name):
        yield re.sub(r"(?i)^(bearer|basic|token) +", "", settings.strip())


class Masker:
    def __init__(self, secrets: Iterable[str] = ()) -> None:
        self._secrets: list[str] = []
        self.add(secrets)

    def add(self, secrets: Iterable[str]) -> None:
        plain = [secret for secret in secrets if len(secret) >= MIN_LENGTH]
        escaped = [json.dumps(secret)[1:-1] for secret in plain]
        # Longest first, since one may hold another.
        self._secrets = sorted({*self._secrets, *plain, *escaped}, key=len, reverse=True)

    def extended(self, secrets: Collection[str]) -> Masker:
        return Masker([*self._secrets, *secrets]) if secrets else self

    def text(self, text: str, *, spare_words: bool = False) -> str:
        for secret in self._secrets:
            if secret in text and not (spare_words and _WORD.fullmatch(secret)):
                text = text.replace(secret, MASK)
        return text

    def data(self, data: Any, key: str = "") -> Any:
        """Mask JSON data, sparing what gives it its structure: a password may be any word."""
        if isinstance(data, dict):
            return {name: self.data(value, name) for name, value in data.items()}
        if isinstance(data, list):
            return [self.data(item, key) for item in data]
        if isinstance(data, str):
            return self.text(data, spare_words=bool(_STRUCTURAL.fullmatch(key)))
        return data

    def unfinished(self, text: str) -> int:
        """The length of the longest end of `text` with which a secret begins."""
        longest = 0
        for secret in self._secrets:
            at = text.find(secret[0], max(len(text) - len(secret) + 1, 0))
            while at >= 0 and not secret.startswith(text[at:]):
                at = text.find(secret[0], at + 1)
            if at >= 0:
                longest = max(longest, len(text) - at)
        return longest
