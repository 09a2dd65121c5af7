"""The limit on how deep JSON data may be nested. Python's own libraries recurse into it."""

from collections.abc import Mapping

MAX_DEPTH = 64


def is_too_deep(data: object, limit: int = MAX_DEPTH) -> bool:
    level = [data]
    for _ in range(limit + 1):
        nested = [each for each in level if isinstance(each, Mapping | list | tuple)]
        if not nested:
            return False
        level = [
            item
            for each in nested
            for item in (each.values() if isinstance(each, Mapping) else each)
        ]
    return True


def too_deep(what: str, limit: int = MAX_DEPTH) -> str:
    return f"{what} is nested more than {limit} levels deep"
