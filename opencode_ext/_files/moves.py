"""Moving the files of a checkout from one version to another, never through a link.

Each file is replaced in one step, and one that is no longer as expected is left alone. So a move
that was cut off at any point can be run again, or run backward.
"""

import contextlib
import os
import stat
from collections.abc import Iterator, Sequence
from pathlib import Path

from .contents import Contents
from .place import PASSING, FilesError
from .versions import (
    ABSENT,
    FOLDER,
    Change,
    Disk,
    Version,
    has_same_content,
    is_file_or_link,
    is_real_folder,
    parents_of,
)

_UNFINISHED = f"{PASSING}undo"
_OTHER = Version(stat.S_IFIFO, "neither a file nor a link")


def present_versions(paths: Sequence[str], root: Path, contents: Contents) -> dict[str, Version]:
    """Stores what stands at these paths now, and returns it. A folder counts as nothing."""
    disk = Disk(root)
    found = {p: each for p in paths if (each := disk.status(p)) and not stat.S_ISDIR(each.st_mode)}
    copies = contents.copy({path: each for path, each in found.items() if is_file_or_link(each)})
    return dict.fromkeys(paths, ABSENT) | dict.fromkeys(found, _OTHER) | copies


def obstacles(moves: Sequence[Change], root: Path) -> Iterator[str]:
    """Yields whatever stays, and yet stands where a file or its folder must go."""
    disk, leaving = Disk(root), {move.path for move in moves if move.after == ABSENT}
    for move in (move for move in moves if move.after not in (ABSENT, FOLDER)):
        for parent in parents_of(move.path):
            if disk.status(parent) and not disk.is_folder(parent) and parent not in leaving:
                yield parent
        yield from (path for path in _files_below(move.path, disk) if path not in leaving)


def move(moves: Sequence[Change], root: Path, contents: Contents) -> None:
    files = [each for each in moves if not each.is_of_a_folder]
    now = present_versions([each.path for each in files], root, contents)
    due = [each for each in files if has_same_content(now[each.path], each.before)]
    for each in files:
        _remove(root, "/".join([*parents_of(each.path)[:1], _UNFINISHED]))
    for each in due:
        if each.after == ABSENT:
            _remove(root, each.path)
    for each in moves:
        if each.after == ABSENT:
            _remove_empty_folders(root, each.path)
    with contents.reader() as read:
        for each in due:
            if each.after != ABSENT:
                _write(root, each.path, each.after.mode, read(each.after.id))
    for each in moves:
        if each.after == FOLDER:
            with contextlib.suppress(FilesError):
                _make_folders(root, f"{each.path}.")


def _files_below(path: str, disk: Disk) -> Iterator[str]:
    for name in os.listdir(disk.root / path) if disk.is_folder(path) else ():
        inner = f"{path}/{name}"
        yield from _files_below(inner, disk) if disk.is_folder(inner) else [inner]


def _remove(root: Path, path: str) -> None:
    if Disk(root).status(path):
        os.unlink(root / path)


def _remove_empty_folders(root: Path, path: str) -> None:
    disk = Disk(root)
    with contextlib.suppress(OSError):  # The first that holds anything ends it.
        for folder in filter(disk.is_folder, parents_of(f"{path}.")):
            os.rmdir(root / folder)


def _make_folders(root: Path, path: str) -> None:
    for folder in reversed(parents_of(path)):
        if not os.path.lexists(root / folder):
            os.mkdir(root / folder)
        elif not is_real_folder(os.lstat(root / folder)):
            raise FilesError(f"{folder} is no folder")


def _write(root: Path, path: str, mode: int, content: bytes) -> None:
    _make_folders(root, path)
    target = root / path
    unfinished = target.with_name(_UNFINISHED)
    if stat.S_ISLNK(mode):
        os.symlink(os.fsdecode(content), unfinished)
    else:
        with open(unfinished, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(content)
        os.chmod(unfinished, stat.S_IMODE(mode))
    if Disk(root).is_folder(path):
        for folder, _, _ in os.walk(target, topdown=False):
            os.rmdir(folder)
    os.replace(unfinished, target)
