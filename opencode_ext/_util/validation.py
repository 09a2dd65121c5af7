"""Checks and messages that many options share."""

import math
from collections.abc import Iterable, Mapping

MAX_CHOICES = 40


def check_positive(name: str, value: object, *, whole: bool = False, or_zero: bool = False) -> None:
    is_number = isinstance(value, int) or (isinstance(value, float) and not whole)
    if isinstance(value, bool) or not is_number:
        kind = "an int" if whole else "a number"
        raise TypeError(f"{name} must be {kind}, not {type(value).__name__}")
    assert isinstance(value, int | float)
    if not (0 < value < math.inf or (or_zero and value == 0)):
        bound = "zero or more" if or_zero else "above zero"
        raise ValueError(f"{name} must be finite and {bound}, not {value}")


def check_variables(name: str, variables: object) -> None:
    """Refuse what is not a dict of variables. No value is quoted, since it may be a key."""
    if not isinstance(variables, Mapping):
        raise TypeError(f"{name} must be a dict, not {type(variables).__name__}")
    for key, value in variables.items():
        if not (isinstance(key, str) and isinstance(value, str | None)):
            raise TypeError(f"{name}[{key!r}] must map a str to a str or None")
        if not key or "=" in key or "\0" in key + (value or ""):
            raise ValueError(f"{name} has a name that is empty or holds '=', or a NUL character")


def no_such(kind: str, name: str, choices: Iterable[str]) -> str:
    names = sorted(choices)
    more = f" and {len(names) - MAX_CHOICES} more" if len(names) > MAX_CHOICES else ""
    shown = ", ".join(names[:MAX_CHOICES]) or "none"
    return f"the server has no {kind} {name!r}; it has {shown}{more}"
