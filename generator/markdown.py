"""Puts the spec's words and types on a page of the docs' site."""

import html
import re
from collections.abc import Callable

from generator.models import Alias, Class


def as_text(words: str) -> str:
    """Escape a text so that, outside its code spans, nothing is read as HTML or as a link."""
    pieces = re.split("(`[^`]*`)", " ".join(words.split()))
    return "".join(piece if index % 2 else _escaped(piece) for index, piece in enumerate(pieces))


def linker(models: list[Class | Alias]) -> Callable[[str], str]:
    """Return a function that links each model in an annotation to its heading."""
    names = {each.name for each in models}

    def linked(annotation: str) -> str:
        pieces = re.split(r'("[^"]*"|\w+)', re.sub(r"\b(builtins|models)\.", "", annotation))
        return "".join(f"[{each}](#{each})" if each in names else _escaped(each) for each in pieces)

    return linked


def _escaped(text: str) -> str:
    return re.sub(r"[\[\]*_\\]", r"\\\g<0>", html.escape(text, quote=False))
