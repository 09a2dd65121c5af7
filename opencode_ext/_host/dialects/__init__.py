"""All that the host must know of the differences between the major versions of opencode."""

from .base import Dialect
from .v1 import V1Dialect
from .v2 import V2Dialect

_BY_MAJOR: dict[int, Dialect] = {1: V1Dialect(), 2: V2Dialect()}


def dialect_of(major: int) -> Dialect:
    return _BY_MAJOR[major]
