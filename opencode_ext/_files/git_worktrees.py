"""A git worktree on this machine, which is removed only if nothing can be lost with it."""

import os
import re
import secrets
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Self

import attrs

from .._host.protocol import WorktreePlace
from .authors import within
from .git import OF_A_REPOSITORY, Git, GitError, split
from .place import FilesError, data_folder, make_private

MAX_NAME_LENGTH = 80

# Tools fill these folders again by themselves. opencode installs a package in each `.opencode`.
_CACHES = {"__pycache__", "node_modules"}
_OF_OPENCODE = re.compile(r"(.*/)?\.opencode/(\.gitignore|package(-lock)?\.json|bun\.lock)")
_OWN = ("local", "worktree")
_RUNS_ON_A_FETCH = re.compile(
    r"core\.(sshcommand|gitproxy|askpass|alternaterefscommand)|credential\..*helper|protocol\..*allow"
    r"|remote\..*\.(uploadpack|vcs)"
)


def check_worktree(name: str, base: str | None, keep: object) -> None:
    """Raise `TypeError` or `ValueError` unless these are fit arguments for a worktree."""
    if not (isinstance(keep, bool) or keep == "branch"):
        raise ValueError(f'keep must be True, False or "branch", not {keep!r}')
    if not isinstance(base, str | None):
        raise TypeError(f"base must be str, not {type(base).__name__}")
    if base is not None and (not base.strip() or "\0" in base):
        raise ValueError("base is empty: name a commit, a branch or a tag, or leave it out")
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
    """Return a name that suits a folder and a branch, and that no other worktree has."""
    return f"{re.sub('[^A-Za-z0-9_.-]+', '-', name).strip('-.')}-{secrets.token_hex(4)}"


class Worktree:
    def __init__(self, place: WorktreePlace) -> None:
        self.place, self.folder = place, Path(place.folder)
        self._main, self._branch, self._base = Git.in_checkout(place.root), place.branch, place.base

    @classmethod
    def planned(cls, root: Path, name: str, start: str | None) -> Self:
        """Return a new worktree of this checkout, which has yet to be created."""
        try:
            commit = ("rev-parse", "--verify", "--end-of-options")
            found = Git.in_checkout(root)(*commit, start or "HEAD").decode().strip()
            base = Git.in_checkout(root)(*commit, f"{found}^{{commit}}").decode().strip()
        except GitError as error:
            wanted = f"the commit {start!r}" if start else "a commit"
            raise FilesError(
                f"a worktree needs {wanted} to begin from, which {root} lacks ({error})"
            ) from None
        parent, name = data_folder() / "worktrees", unique(name)
        if parent.is_relative_to(root):
            parent = Path(tempfile.mkdtemp(prefix="opencode-ext-")).resolve()
        make_private(parent)
        folder, branch = str(parent / name), f"opencode-ext-{name}"
        return cls(WorktreePlace(root=str(root), folder=folder, branch=branch, base=base))

    def create(self, env: Mapping[str, str], *, is_trusted: bool) -> None:
        """Check the files out as `git worktree add` would with these variables, but run no hook."""
        variables = {k: v for k, v in env.items() if not OF_A_REPOSITORY.fullmatch(k)}
        git = attrs.evolve(self._main, variables=variables | {"LC_ALL": "C"})
        git = attrs.evolve(git, may_fetch=is_trusted or not self._fetching_runs_its_program())
        # The log of its HEAD is what later shows a commit that no branch holds.
        git = git.with_setting("core.logAllRefUpdates=true")
        try:
            git("worktree", "add", "--quiet", "-b", self._branch, self.folder, self._base)
        except GitError:
            self._delete_branch()
            raise

    def holds_work(self, written: Iterable[str]) -> bool:
        """Say whether anything was done here. `written` has the paths that edit tools wrote."""
        git = Git.in_checkout(self.folder)
        log = self.folder / os.fsdecode(git("rev-parse", "--git-path", "logs/HEAD").rstrip(b"\n"))
        tips = git("rev-parse", "HEAD", f"refs/heads/{self._branch}").decode().split()
        if {*tips, *commits_in(log.read_text(errors="replace"))} != {self._base}:
            return True
        # Another tag than H marks a file whose changes git has been told to overlook.
        tracked = {each[2:] for each in split(git("ls-files", "-z", "-v")) if each[0] == "H"}
        named = filter(
            None, (within(self.folder, path) for path in written if os.path.lexists(path))
        )
        return self._is_changed() or not tracked.issuperset([*named, *self._files_in("")])

    def holds_uncommitted_work(self) -> bool:
        """Say whether the worktree has a change, or a commit that no branch holds."""
        git = Git.in_checkout(self.folder)
        is_overlooked = any(each[0] != "H" for each in split(git("ls-files", "-z", "-v")))
        is_adrift = git("rev-list", "-1", "HEAD", "--not", "--branches", "--tags", self._base, "--")
        return is_overlooked or bool(is_adrift) or self._is_changed()

    def remove(self) -> None:
        """Remove the folder, and the branch too unless it has commits."""
        self._main("worktree", "remove", self.folder)
        self._delete_branch()

    def _is_changed(self) -> bool:
        flags = ("--porcelain", "--untracked-files=all", "--ignore-submodules=none")
        return bool(Git.in_checkout(self.folder)("status", *flags))

    def _fetching_runs_its_program(self) -> bool:
        words = split(self._main("config", "--list", "-z", "--show-scope", "--name-only"))
        own = (key for scope, key in zip(words[::2], words[1::2], strict=True) if scope in _OWN)
        return any(map(_RUNS_ON_A_FETCH.fullmatch, own))

    def _delete_branch(self) -> None:
        self._main("update-ref", "-d", f"refs/heads/{self._branch}", self._base, passing=1)

    def _files_in(self, prefix: str) -> Iterator[str]:
        """List the files below a folder of the worktree.

        Ignored files count too, since one may be the very result of the job.
        """
        for entry in list(os.scandir(self.folder / prefix)):
            path = prefix + entry.name
            if not entry.is_dir(follow_symlinks=False):
                yield from [] if path == ".git" or _OF_OPENCODE.fullmatch(path) else [path]
            elif entry.name not in _CACHES and not Path(entry, "CACHEDIR.TAG").exists():
                yield from self._files_in(f"{path}/")


def commits_in(reflog: str) -> set[str]:
    return set(re.findall(r"(?m)^[0-9a-f]+ ([0-9a-f]+) ", reflog))
