"""Keeping known secrets out of errors, notices, logs and recordings."""

from __future__ import annotations

import collections
import json
import re
import threading
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any
from urllib.parse import parse_qsl, unquote

MASK = "***"
# Replacing a shorter one would mangle ordinary words.
MIN_LENGTH = 8

_WORDS = re.compile("[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_SECRET_WORD = re.compile(
    r".*(key|token|secret|passw(or)?d|passphrase|credential)s?|pass|pat|cookie|o?auth(orization)?"
)
# A name that ends so says where a secret is used or kept, as in TOKEN_ENDPOINT or KEY_FILE.
_ABOUT_A_SECRET = re.compile(
    "host|hostname|domain|port|endpoint|path|file|dir|sock|name|user|username|type|mode|method"
    "|provider|region|scopes?|issuer|audience|algorithm|enabled"
)
_URL = re.compile(r"[a-z][\w+.-]*://(?:[^/?#@:]*:(?P<password>[^/?#]*)@|(?P<user>[^/?#]*)@)?", re.I)
_PATH = re.compile(r"(?:[~.]*|[A-Za-z]:)(?:[/\\][\w.@ -]+)+\.[a-z]{2,5}\d{0,2}")
_PLAIN_HEADER = re.compile("accept.*|content-type|user-agent|x-opencode-.*", re.IGNORECASE)
_STRUCTURAL = re.compile(
    r"id|\w+(ID|Id|_id)|field|finish|format|kind|name|reason|role|status|tool|type"
)
_WORD = re.compile(r"[A-Za-z._-]{,20}")


def secrets_in(settings: object, name: str = "") -> Iterator[str]:
    """Yield the values of a config or an environment whose names say that they are secret."""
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
    elif isinstance(settings, str) and (url := _URL.match(settings.strip())):
        yield from _secrets_of_url(url, name)
    elif isinstance(settings, str) and _names_a_secret(name) and not _PATH.fullmatch(settings):
        yield re.sub(r"(?i)^(bearer|basic|token) +", "", settings.strip())


def _names_a_secret(name: str) -> bool:
    words = [word.lower() for word in _WORDS.findall(name)]
    return any(map(_SECRET_WORD.fullmatch, words)) and not _ABOUT_A_SECRET.fullmatch(words[-1])


def _secrets_of_url(url: re.Match[str], name: str) -> Iterator[str]:
    """Yield a URL's password and the keys in its query. The rest of it is no secret."""
    if password := url["password"] or (url["user"] if _names_a_secret(name) else None):
        yield from {password, unquote(password)}
    query = url.string.partition("#")[0].partition("?")[2]
    yield from (value for key, value in parse_qsl(query) if _names_a_secret(key))


class Masker:
    def __init__(self, secrets: Iterable[str] = ()) -> None:
        self._lasting: set[str] = set()
        self._held: collections.Counter[str] = collections.Counter()
        self._secrets: list[str] = []
        self._lock = threading.Lock()
        self.add(secrets)

    def add(self, secrets: Iterable[str]) -> None:
        """Mask these secrets from now on."""
        if new := _spellings(secrets) - self._lasting:
            with self._lock:
                self._lasting |= new
                self._sort()

    def hold(self, secrets: Iterable[str]) -> Callable[[], None]:
        """Mask these secrets until the function that is returned is called."""
        held = collections.Counter(_spellings(secrets))

        def release() -> None:
            if held:
                with self._lock:
                    self._held -= held
                    held.clear()
                    self._sort()

        if held:
            with self._lock:
                self._held += held
                self._sort()
        return release

    def extended(self, secrets: Collection[str]) -> Masker:
        """Return a masker for these secrets too, and leave this one as it is."""
        return Masker([*self._secrets, *secrets]) if secrets else self

    def _sort(self) -> None:
        # The longest comes first, since one may hold another.
        self._secrets = sorted({*self._lasting, *self._held}, key=len, reverse=True)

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
        """Return the length of the longest end of `text` with which a secret begins."""
        longest = 0
        for secret in self._secrets:
            at = text.find(secret[0], max(len(text) - len(secret) + 1, 0))
            while at >= 0 and not secret.startswith(text[at:]):
                at = text.find(secret[0], at + 1)
            if at >= 0:
                longest = max(longest, len(text) - at)
        return longest


def _spellings(secrets: Iterable[str]) -> set[str]:
    plain = {secret for secret in secrets if len(secret) >= MIN_LENGTH}
    return plain | {json.dumps(secret)[1:-1] for secret in plain}
