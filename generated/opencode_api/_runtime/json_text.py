# Written by `make regen`. Do not edit: change spec/ or generator/.
"""Reading JSON text."""

import json
from typing import Any

import msgspec

_decode = msgspec.json.Decoder().decode


def load_json(text: str | bytes) -> Any:
    """msgspec is the faster, but refuses the lone surrogates that the server does send."""
    try:
        return _decode(text)
    except (msgspec.DecodeError, UnicodeError):
        return json.loads(text)
