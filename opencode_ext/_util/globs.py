"""opencode's wildcards: `*` is any text, `?` is one character, and a final " *" is optional."""

import functools
import itertools


def has_wildcard(pattern: str) -> bool:
    return "*" in pattern or "?" in pattern


def intersection(first: str, second: str) -> list[str]:
    """Patterns that together match exactly the text that both of these match."""
    if first in ("*", second):
        return [second]
    if second == "*":
        return [first]
    pairs = itertools.product(_spelled_out(first), _spelled_out(second))
    found = {pattern for pair in pairs for pattern in _common(*pair)}
    return sorted({exact for pattern in found for exact in _not_optional(pattern)})


def _spelled_out(pattern: str) -> list[str]:
    return [pattern, pattern[:-2]] if pattern.endswith(" *") else [pattern]


def _not_optional(pattern: str) -> list[str]:
    return [pattern[:-1], pattern[:-1] + "?*"] if pattern.endswith(" *") else [pattern]


def _common(first: str, second: str) -> set[str]:
    @functools.cache
    def rest(i: int, j: int) -> set[str]:
        a, b = first[i : i + 1], second[j : j + 1]
        if a == b == "*":
            return {"*" + tail.removeprefix("*") for tail in rest(i + 1, j) | rest(i, j + 1)}
        if a == "*":
            return rest(i + 1, j) | ({b + tail for tail in rest(i, j + 1)} if b else set())
        if b == "*":
            return rest(i, j + 1) | ({a + tail for tail in rest(i + 1, j)} if a else set())
        if not (a and b):
            return set() if a or b else {""}
        if a != b and "?" not in (a, b):
            return set()
        return {(b if a == "?" else a) + tail for tail in rest(i + 1, j + 1)}

    return rest(0, 0)
