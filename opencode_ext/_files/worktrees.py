"""A git worktree on this machine, which is removed only if nothing can be lost with it."""

import os
import re
import secrets
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Self

from .._host.protocol import WorktreePlace
from .authors import within
from .git import Git, GitError, split
from .place import FilesError, data_folder, make_private

MAX_NAME_LENGTH = 80

# Tools fill these folders again by themselves. opencode installs a package in each `.opencode`.
_CACHES = {"__pycache__", "node_modules"}
_OF_OPENCODE = re.compile(r"(.*/)?\.opencode/(\.gitignore|package(-lock)?\.json|bun\.lock)")


def check_name(name: str) -> None:
    if not isinstance(name, str):
        raise TypeError(f"name must be str, not {type(name).__name__}")
    if re.search(r"[/\\]|\.\.|^[.~]", name.strip()):
        raise ValueError(f"a worktree's name cannot be a path, as {name!r} is")
    if len(name) > MAX_NAME_LENGTH or not re.search("[A-Za-z0-9]", name):
        raise ValueError(
            f"a worktree's name needs an ASCII letter or digit, and {MAX_NAME_LENGTH} characters"
            " at most"
        )


def unique(name: str) -> str:
    """Returns a name that suits a folder and a branch, and that no other worktree has."""
    return f"{re.sub('[^A-Za-z0-9_.-]+', '-', name).strip('-.')}-{secrets.token_hex(4)}"


class Worktree:
    def __init__(self, place: WorktreePlace) -> None:
        self.place, self.folder = place, Path(place.folder)
        self._main, self._branch, self._base = Git.in_checkout(place.root), place.branch, place.base

    @classmethod
    def planned(cls, root: Path, name: str) -> Self:
        """Return a new worktree of this checkout, which has yet to be created."""
        try:
            base = Git.in_checkout(root)("rev-parse", "--verify", "HEAD^{commit}").decode().strip()
        except GitError as error:
            raise FilesError(
                f"a worktree needs a commit to begin from in {root} ({error})"
            ) from None
        parent, name = data_folder() / "worktrees", unique(name)
        if parent.is_relative_to(root):
            parent = Path(tempfile.mkdtemp(prefix="opencode-ext-")).resolve()
        make_private(parent)
        folder, branch = str(parent / name), f"opencode-ext-{name}"
        return cls(WorktreePlace(root=str(root), folder=folder, branch=branch, base=base))

    def create(self) -> None:
        # The log of its HEAD is what later shows a commit that no branch holds.
        git = self._main.with_setting("core.logAllRefUpdates=true")
        try:
            git("worktree", "add", "--quiet", "-b", self._branch, self.folder, self._base)
        except GitError:
            self._delete_branch()
            raise

    def holds_work(self, written: Iterable[str]) -> bool:
        """`written` has the absolute paths that edit tools wrote. In doubt, it raises."""
        git = Git.in_checkout(self.folder)
        log = self.folder / os.fsdecode(git("rev-parse", "--git-path", "logs/HEAD").rstrip(b"\n"))
        tips = git("rev-parse", "HEAD", f"refs/heads/{self._branch}").decode().split()
        if {*tips, *commits_in(log.read_text(errors="replace"))} != {self._base}:
            return True
        # Another tag than H marks a file whose changes git has been told to overlook.
        tracked = {each[2:] for each in split(git("ls-files", "-z", "-v")) if each[0] == "H"}
        is_changed = git(
            "status", "--porcelain", "--untracked-files=all", "--ignore-submodules=none"
        )
        named = filter(
            None, (within(self.folder, path) for path in written if os.path.lexists(path))
        )
        return bool(is_changed) or not tracked.issuperset([*named, *self._files_in("")])

    def remove(self) -> None:
        self._main("worktree", "remove", self.folder)
        self._delete_branch()

    def _delete_branch(self) -> None:
        self._main("update-ref", "-d", f"refs/heads/{self._branch}", self._base, passing=1)

    def _files_in(self, prefix: str) -> Iterator[str]:
        """Ignored files count too, since one may be the very result of the job."""
        for entry in list(os.scandir(self.folder / prefix)):
            path = prefix + entry.name
            if not entry.is_dir(follow_symlinks=False):
                yield from [] if path == ".git" or _OF_OPENCODE.fullmatch(path) else [path]
            elif entry.name not in _CACHES and not Path(entry, "CACHEDIR.TAG").exists():
                yield from self._files_in(f"{path}/")


def commits_in(reflog: str) -> set[str]:
    return set(re.findall(r"(?m)^[0-9a-f]+ ([0-9a-f]+) ", reflog))
