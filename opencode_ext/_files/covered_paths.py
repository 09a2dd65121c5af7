"""Which paths a snapshot covers: the tracked ones, and the others that git does not ignore.

Git lists what is tracked and the top of what is not. The walk below that is ours, since git's own
stops at a nested repository, passes over empty folders, and does not say what it has ignored.
"""

import contextlib
import itertools
import os
import re
import sys
import unicodedata
from collections.abc import Callable, Iterable
from pathlib import Path

from .._util.spelling import ignores_case
from .git import Git, GitError, joined, split
from .place import PASSING, data_folder, is_repository
from .placeholders import FILES, is_placeholder
from .versions import Disk, parents_of


class Listing:
    def __init__(self, disk: Disk, unchanged: Callable[[], set[str]]) -> None:
        """Begin a listing. `unchanged` has the files that need no look, and loses each one met."""
        self.to_look_at: set[str] = set()
        """The other files. A tracked one is here even if it is missing."""
        self.empty_folders: set[str] = set()
        self.ignored: list[str] = []
        self._disk, self._unchanged = disk, unchanged
        self._ours = data_folder()

    def add_repository(self, prefix: str, git: Git) -> None:
        # With these settings, git lists a file that has been renamed to another spelling.
        exact = git.with_setting("core.ignoreCase=false").with_setting(
            "core.precomposeUnicode=false"
        )
        output = exact("ls-files", "-z", "-t", "--cached", "--others", "--directory")
        untracked, tracked = _by_tag(os.fsdecode(output), prefix)
        respelled = set[str]()
        if (is_folding := ignores_case(self._disk.root / prefix)) or not output.isascii():
            stored = [
                self._disk.as_stored(p) if is_folding or not p.isascii() else p for p in tracked
            ]
            respelled, tracked = set(stored).difference(tracked), stored
        # Git calls these untracked. No ignore file may hide them, since they hold tracked files.
        holders = {
            *filter(self._disk.is_folder, {p for path in respelled for p in parents_of(path)})
        }
        # A tracked folder is a submodule, or stands where a file was.
        folders = self._add(tracked)
        while untracked or folders:
            folders += holders.intersection(untracked)
            others = [p for p in untracked if p not in respelled and p not in holders]
            folders += self._add(self._not_ignored(others, prefix, git))
            untracked, folders = [path for each in folders for path in self._enter(each)], []

    def add_emptied_folders(self, missing: Iterable[str]) -> None:
        """Add the folders that are empty because their tracked files are missing.

        Git lists no folder that has a tracked file, even if that file is missing.
        """
        parents = {parent for path in missing for parent in parents_of(path)}
        for path in filter(self._disk.is_folder, parents):
            with contextlib.suppress(OSError):
                if not os.listdir(self._disk.root / path):
                    self.empty_folders.add(f"{path}/")

    def _add(self, paths: list[str]) -> list[str]:
        """Add the files among these paths to the listing, and return the folders."""
        unchanged = self._unchanged()
        others = set(itertools.filterfalse(unchanged.__contains__, paths))
        unchanged.difference_update(paths)
        folders = list(filter(self._disk.is_folder, others))
        self.to_look_at |= others.difference(folders)
        return folders

    def _not_ignored(self, paths: list[str], prefix: str, git: Git) -> list[str]:
        paths = [path for path in paths if not path.rpartition("/")[2].startswith(PASSING)]
        paths = [
            path
            for path in paths
            if not (path.endswith(FILES) and is_placeholder(self._disk.root / path))
        ]
        if not paths:
            return []
        # The dot keeps a name that begins with a colon from being read as a pattern.
        names = {path: f"./{_as_git_reads(path.removeprefix(prefix))}" for path in paths}
        asked = joined(names.values())
        found = {*split(git("check-ignore", "--no-index", "-z", "--stdin", input=asked, passing=1))}
        ignored = {path for path in paths if names[path] in found}
        self.ignored += ignored
        return [path for path in paths if path not in ignored]

    def _enter(self, path: str) -> list[str]:
        """Return the entries of a folder that are left for its repository to judge."""
        folder = Path(self._disk.root, path)
        if folder.is_relative_to(self._ours) and not self._disk.root.is_relative_to(self._ours):
            return []
        if is_repository(folder):
            with contextlib.suppress(GitError):  # Git too takes a broken one for a plain folder.
                self.add_repository(f"{path}/", Git.in_checkout(folder))
                return []
        try:
            names = os.listdir(folder)
        except (FileNotFoundError, NotADirectoryError, PermissionError):
            self.ignored.append(path)
            return []
        if not names and not is_placeholder(folder):
            self.empty_folders.add(f"{path}/")
        return [f"{path}/{name}" for name in names if name != ".git"]


def _as_git_reads(path: str) -> str:
    """Return the path as git matches it against ignore files. On macOS, git composes accents."""
    return unicodedata.normalize("NFC", path) if sys.platform == "darwin" else path


def _by_tag(output: str, prefix: str) -> tuple[list[str], list[str]]:
    """Return the untracked paths, which git lists first, and the tracked ones."""
    paths = re.split("\0. ", f"\0{output[:-1]}")[1:]
    if prefix:
        paths = [prefix + path for path in paths]
    count = f"\0{output}".count("\0? ")
    return [path.removesuffix("/") for path in paths[:count]], paths[count:]
