"""The check that every numeric option shares."""

import math


def check_positive(name: str, value: object, *, whole: bool = False, or_zero: bool = False) -> None:
    is_number = isinstance(value, int) or (isinstance(value, float) and not whole)
    if isinstance(value, bool) or not is_number:
        kind = "an int" if whole else "a number"
        raise TypeError(f"{name} must be {kind}, not {type(value).__name__}")
    assert isinstance(value, int | float)
    if not (0 < value < math.inf or (or_zero and value == 0)):
        bound = "zero or more" if or_zero else "above zero"
        raise ValueError(f"{name} must be finite and {bound}, not {value}")
