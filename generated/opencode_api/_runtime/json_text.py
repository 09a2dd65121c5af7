# Written by `make regen`. Do not edit: change spec/ or generator/.
"""Reading the JSON of an event."""

import functools
import json
from collections.abc import Callable
from typing import Any


@functools.cache
def json_reader() -> Callable[[str], Any]:
    """Return a function that parses JSON.

    msgspec is the faster, but refuses the lone surrogates that the server does send.
    """
    import msgspec

    decode = msgspec.json.Decoder().decode

    def read(text: str) -> Any:
        try:
            return decode(text)
        except (msgspec.DecodeError, UnicodeError):
            return json.loads(text)

    return read
