"""Moving the files of a checkout from one version to another, never through a link.

Each file is replaced in one step, and one that is no longer as expected is left alone. So a move
that was cut off at any point can be run again, or run backward.
"""

import contextlib
import os
import stat
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from posixpath import basename

from .._util.spelling import folded
from .contents import Contents
from .place import PASSING, FilesError, key_of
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
    """Store what stands at these paths now, and return it. A folder counts as nothing."""
    disk = Disk(root)
    found = {p: each for p in paths if (each := disk.status(p)) and not stat.S_ISDIR(each.st_mode)}
    copies = contents.copy({path: each for path, each in found.items() if is_file_or_link(each)})
    return dict.fromkeys(paths, ABSENT) | dict.fromkeys(found, _OTHER) | copies


def obstacles(moves: Sequence[Change], root: Path) -> Iterator[str]:
    """Yield whatever stays, and yet stands where a file or its folder must go."""
    disk, leaving = Disk(root), {move.path for move in moves if move.after == ABSENT}
    renamed = _renamed_folders(moves, disk)
    for move in (move for move in moves if move.after not in (ABSENT, FOLDER)):
        for parent in parents_of(move.path):
            if not disk.status(stored := disk.as_stored(parent)) or stored in leaving:
                continue
            if not disk.is_folder(stored) or (
                basename(stored) != basename(parent) and parent not in renamed
            ):
                yield stored
        stored = disk.as_stored(move.path)
        if _is_taken(move.path, disk) and stored not in leaving:
            yield stored
        yield from (path for path in _files_below(stored, disk) if path not in leaving)


def move(moves: Sequence[Change], root: Path, contents: Contents) -> None:
    files = [each for each in moves if not each.is_of_a_folder]
    now = present_versions([each.path for each in files], root, contents)
    due = [each for each in files if has_same_content(now[each.path], each.before)]
    disk = Disk(root)
    folders = {disk.as_stored(each.path).rpartition("/")[0] for each in files}
    doomed = [f"{folder}/{_UNFINISHED}".lstrip("/") for folder in folders]
    doomed += [each.path for each in due if each.after == ABSENT]
    for path in [*filter(disk.status, doomed)]:
        _unprotect(root / path)
        os.unlink(root / path)
    for each in moves:
        if each.after == ABSENT:
            _remove_empty_folders(disk, each.path)
    _respell_folders(moves, root)

    disk = Disk(root)
    due = [each for each in due if each.after != ABSENT and not _is_taken(each.path, disk)]
    for path in [*filter(disk.is_folder, (disk.as_stored(each.path) for each in due))]:
        for folder, _, _ in os.walk(root / path, topdown=False):
            os.rmdir(folder)
    with contents.reader() as read:
        for each in due:
            _write(root, each.path, each.after.mode, read(each.after.id))
    for each in moves:
        if each.after == FOLDER:
            with contextlib.suppress(FilesError):
                _make_folders(root, f"{each.path}.")


def _respell_folders(moves: Sequence[Change], root: Path) -> None:
    """Rename folders in two steps, since some systems do nothing if only the case differs."""
    renamed = _renamed_folders(moves, Disk(root))
    entered = {
        path for each in moves if each.after != ABSENT for path in parents_of(f"{each.path}.")
    }
    for folder in sorted(entered):  # A parent comes first.
        passing = (root / folder).with_name(PASSING + key_of(folded(folder)))
        if folder in renamed:
            os.rename((root / folder).with_name(basename(renamed[folder])), passing)
        # One that is there already is from a move that was cut off.
        if os.path.lexists(passing) and Disk(root).is_folder(passing.relative_to(root).as_posix()):
            os.rename(passing, root / folder)


def _renamed_folders(moves: Sequence[Change], disk: Disk) -> dict[str, str]:
    """Map each folder that must get another spelling to the one that it has now.

    Such a folder is one that the moves leave under one spelling and enter under another, or one
    that has no files. It may hold ignored files, so it cannot always be removed and made again.
    """
    left, entered = set[str](), set[str]()
    for move in moves:
        (left if move.after == ABSENT else entered).update(parents_of(f"{move.path}."))
    stored = {folder: disk.as_stored(folder) for folder in entered}
    old_names = {(folded(folder), basename(folder)) for folder in left}
    return {
        folder: now
        for folder, now in stored.items()
        if basename(now) != basename(folder)
        and disk.is_folder(now)
        and ((folded(now), basename(now)) in old_names or not any(_files_below(now, disk)))
    }


def _is_taken(path: str, disk: Disk) -> bool:
    """Say whether writing this path would overwrite a file of another spelling."""
    stored = disk.as_stored(path)
    return stored != path and bool(disk.status(stored)) and not disk.is_folder(stored)


def _files_below(path: str, disk: Disk) -> Iterator[str]:
    for name in os.listdir(disk.root / path) if disk.is_folder(path) else ():
        inner = f"{path}/{name}"
        yield from _files_below(inner, disk) if disk.is_folder(inner) else [inner]


def _remove_empty_folders(disk: Disk, path: str) -> None:
    for folder in filter(disk.is_folder, parents_of(f"{path}.")):
        try:
            os.rmdir(disk.root / folder)
        except FileNotFoundError:
            continue
        except OSError:  # It holds something, and so do all above it.
            return


def _make_folders(root: Path, path: str) -> None:
    for folder in reversed(parents_of(path)):
        try:
            os.mkdir(root / folder)
        except FileExistsError:
            if not is_real_folder(os.lstat(root / folder)):
                raise FilesError(f"{folder} is no folder") from None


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
    _unprotect(target)
    os.replace(unfinished, target)


def _unprotect(path: Path) -> None:
    """Let a read-only file be replaced or deleted, which Windows would refuse."""
    if sys.platform == "win32" and path.is_file() and not path.is_symlink():
        path.chmod(stat.S_IWRITE)
