"""opencode's wildcards: `*` is any text, `?` is one character, and a final " *" is optional."""

import functools
import itertools


def has_wildcard(pattern: str) -> bool:
    return "*" in pattern or "?" in pattern


def matches(pattern: str, text: str) -> bool:
    return any(_reaches_the_end(each, text, "") for each in _spelled_out(pattern))


def covers(pattern: str, other: str) -> bool:
    """Say whether it surely matches all that the other pattern does."""
    return all(
        any(_reaches_the_end(each, text, "*") for each in _spelled_out(pattern))
        for text in _spelled_out(other)
    )


def remainders(pattern: str, start: str) -> list[str]:
    """Return the patterns that match the rest of a text which begins so."""
    places = _places_after(pattern, start, "")
    # What follows a star that is still open is matched by way of that star too.
    last_star = max((at for at in places if pattern[at : at + 1] == "*"), default=-1)
    kept = sorted(at for at in places if at >= last_star and (last_star < 0 or at != last_star + 1))
    return [pattern[at:] for at in kept if pattern[at:]]


@functools.lru_cache(maxsize=10_000)
def intersection(first: str, second: str) -> tuple[str, ...]:
    """Return patterns that together match exactly the text that both of these match."""
    if first in ("*", second):
        return (second,)
    if second == "*":
        return (first,)
    pairs = itertools.product(_spelled_out(first), _spelled_out(second))
    found = {pattern for pair in pairs for pattern in _common(*pair)}
    return tuple(sorted({exact for pattern in found for exact in _not_optional(pattern)}))


def _reaches_the_end(pattern: str, text: str, many: str) -> bool:
    return pattern == "*" or len(pattern) in _places_after(pattern, text, many)


def _places_after(pattern: str, text: str, many: str) -> set[int]:
    """Return the places in a pattern that can be reached by matching a text.

    A regular expression could take for ever on a stranger's pattern. No `?` matches `many`.
    """

    def with_skips(places: set[int]) -> set[int]:
        for at in list(places):
            while pattern[at : at + 1] == "*" and (at := at + 1) not in places:
                places.add(at)
        return places

    places = with_skips({0})
    for character in text:
        fitting = (character,) if character == many else (character, "?")
        places = with_skips(
            {
                at + (wanted != "*")
                for at in places
                if (wanted := pattern[at : at + 1]) == "*" or wanted in fitting
            }
        )
        if not places:
            break
    return places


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
