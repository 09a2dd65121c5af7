"""Finding the files whose text goes into the system prompt, such as `AGENTS.md`."""

import itertools
import os
import re
from collections.abc import Iterator
from pathlib import Path

from .places import Places
from .settings_files import MAX_FILES, is_inside

MAX_SPELLINGS = 100
_BRACES = re.compile(r"\{([^{}]*,[^{}]*)\}")


def named_files(places: Places) -> Iterator[Path]:
    """Yield each `AGENTS.md` from the directory upwards, or else each file of the next name."""
    folders = places.dialect.instruction_folders(places.directory, places.root, places.user.home)
    names = places.dialect.instruction_names
    if places.user.has_set("DISABLE_CLAUDE_CODE", "DISABLE_CLAUDE_CODE_PROMPT"):
        names = tuple(name for name in names if "CLAUDE" not in name)
    for name in names:
        if found := [folder / name for folder in folders if (folder / name).is_file()]:
            yield from found
            return


def is_relative(pattern: str) -> bool:
    return not (os.path.isabs(pattern) or pattern.startswith("~") or "://" in pattern)


def matching_files(pattern: str, places: Places, project: Path) -> Iterator[Path]:
    """Yield the files that a pattern matches, from the directory and each folder above it.

    Raises `ValueError` for a pattern that reaches outside the project, or that is malformed.
    """
    if not (is_relative(pattern) or os.path.isabs(pattern)):
        raise ValueError("it is not a path in the project")
    folders = [each for each in places.folders if is_inside(each, project)]
    for folder in folders if is_relative(pattern) else folders[:1]:
        found = set[Path]()
        for spelling in itertools.islice(_without_braces(pattern), MAX_SPELLINGS):
            start, rest = _split(Path(os.path.normpath(folder / spelling)), folder)
            if is_inside(start, project):
                found.update(itertools.islice(start.glob(rest) if rest else [start], MAX_FILES))
            elif folder == folders[0]:
                raise ValueError("it leads outside the project")
        yield from sorted(filter(Path.is_file, found), key=Path.as_posix)


def _without_braces(pattern: str) -> Iterator[str]:
    if not (found := _BRACES.search(pattern)):
        yield pattern
        return
    for choice in found[1].split(","):
        yield from _without_braces(pattern[: found.start()] + choice + pattern[found.end() :])


def _split(path: Path, folder: Path) -> tuple[Path, str]:
    """Return the part of a path before its first wildcard, and the rest as Python reads it."""
    own = len(Path(os.path.commonpath([path, folder])).parts)  # A folder's own name is no pattern.
    wild = (at for at, part in enumerate(path.parts) if at >= own and re.search(r"[*?[]", part))
    at = next(wild, len(path.parts))
    rest = [part if part == "**" else re.sub(r"\*+", "*", part) for part in path.parts[at:]]
    return Path(*path.parts[:at]), "/".join([*rest, *["*"] * (rest[-1:] == ["**"])])
