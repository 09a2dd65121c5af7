"""What stands at a path, and how that has changed. Paths are from the checkout's root."""

import os
import stat
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from .._util.spelling import Speller


class Version(NamedTuple):
    mode: int
    """This holds the kind and the permissions, as `lstat` gives them."""
    id: str
    """This is git's name for the content, or the times and the size of a file that has no copy."""
    why_uncopied: str = ""

    @property
    def git_mode(self) -> str:
        return "120000" if stat.S_ISLNK(self.mode) else "100755" if self.mode & 0o100 else "100644"


ABSENT = Version(0, "")
IGNORED = Version(0, "ignored")
# Git knows no empty folder. A snapshot lists one under its path and a slash.
FOLDER = Version(stat.S_IFDIR, "")


class Change(NamedTuple):
    path: str
    before: Version
    after: Version
    written_at: float = 0.0
    """For a file that is gone, this is the time of the nearest folder that is left."""

    @property
    def is_of_a_folder(self) -> bool:
        return self.path.endswith("/")

    @property
    def has_patch(self) -> bool:
        before, after = self.before, self.after
        is_same = (before.id, before.git_mode) == (after.id, after.git_mode)
        return not (self.is_of_a_folder or is_same)

    def reversed(self) -> "Change":
        return self._replace(before=self.after, after=self.before)


def in_all(changes: Iterable[Change]) -> list[Change]:
    """Return what these changes come to for each path, one after the other."""
    merged: dict[str, Change] = {}
    for change in changes:
        merged[change.path] = change._replace(before=merged.get(change.path, change).before)
    return [change for change in merged.values() if change.before != change.after]


def has_same_content(one: Version, other: Version) -> bool:
    return (stat.S_IFMT(one.mode), one.id) == (stat.S_IFMT(other.mode), other.id)


def time_of(status: os.stat_result) -> float:
    """Return when a file last changed.

    A program can set a file's mtime but not its ctime, which Windows gives as its creation.
    """
    return max(status.st_mtime, status.st_ctime) if sys.platform == "win32" else status.st_ctime


def is_real_folder(status: os.stat_result) -> bool:
    """Tell whether a status is of a folder, and not of a link to one.

    To `lstat`, a junction of Windows is a folder, though it leads elsewhere as a link does.
    """
    return stat.S_ISDIR(status.st_mode) and getattr(status, "st_reparse_tag", 0) != _JUNCTION


_JUNCTION = 0xA0000003


class Disk:
    """Looks at the files of a checkout, never through a link and only by their stored names.

    It remembers the folders that it has seen, so a change on disk needs a new one.
    """

    def __init__(self, root: Path) -> None:
        self.root = root
        self._is_folder, self._stored_folders = {"": True}, {"": ""}
        self._speller = Speller()

    def status(self, path: str) -> os.stat_result | None:
        folder, _, name = path.rpartition("/")
        if not (self.is_folder(folder) and self._speller.is_stored(f"{self.root}/{folder}", name)):
            return None
        try:
            return os.lstat(f"{self.root}/{path}")
        except (FileNotFoundError, NotADirectoryError):
            return None

    def as_stored(self, path: str) -> str:
        """Return the path of what this one opens, which differs on a disk that ignores case."""
        folder, slash, name = path.rpartition("/")
        if folder not in self._stored_folders:
            self._stored_folders[folder] = self.as_stored(folder)
        folder = self._stored_folders[folder]
        if self.is_folder(folder):
            name = self._speller.stored_name(f"{self.root}/{folder}", name)
        return folder + slash + name

    def is_folder(self, path: str) -> bool:
        if path not in self._is_folder:
            status = self.status(path)
            self._is_folder[path] = status is not None and is_real_folder(status)
        return self._is_folder[path]

    def time_near(self, path: str) -> float:
        """Return the time of this path, or else of its nearest parent that exists."""
        while path and not self.status(path):
            path = path.rpartition("/")[0]
        return time_of(os.lstat(f"{self.root}/{path}"))


def is_file_or_link(status: os.stat_result) -> bool:
    return stat.S_ISREG(status.st_mode) or stat.S_ISLNK(status.st_mode)


def parents_of(path: str) -> list[str]:
    """Return the folders above a path, the nearest first."""
    pieces = path.removesuffix("/").split("/")
    return ["/".join(pieces[:length]) for length in range(len(pieces) - 1, 0, -1)]
