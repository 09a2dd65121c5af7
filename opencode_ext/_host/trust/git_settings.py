"""A repository's own settings, on which the server's calls of git act.

Those that can be overruled are, since ordinary checkouts have hooks. The others are judged.
"""

import contextlib
import functools
import itertools
import os
import re
from collections.abc import Mapping
from pathlib import Path

import attrs

from ..._files.git import Git, GitError, NoGit, split
from ..._files.place import FilesError
from .documents import Objection

_OVERRULED = {
    "core.fsmonitor": "false",
    "core.hooksPath": os.devnull,
    "diff.ignoreSubmodules": "dirty",  # A submodule has settings of its own.
    "safe.bareRepository": "explicit",  # A clone can hold one of these, with its config.
}
_OBEYS_SAFE_BARE = (2, 38)
_RUNS_A_PROGRAM = re.compile(
    r"filter\..*\.(clean|smudge|process)|diff\.(external|.*\.(command|textconv))"
)
_WELL_KNOWN = re.compile(r"git-lfs (clean -- %f|smudge( --skip)? -- %f|filter-process( --skip)?)")


def overruling(env: Mapping[str, str]) -> dict[str, str]:
    count = int(env.get("GIT_CONFIG_COUNT") or 0)
    added = {"GIT_CONFIG_COUNT": str(count + len(_OVERRULED))}
    for at, (key, value) in enumerate(_OVERRULED.items(), count):
        added |= {f"GIT_CONFIG_KEY_{at}": key, f"GIT_CONFIG_VALUE_{at}": value}
    return added | {"GIT_NO_LAZY_FETCH": "1", "HGRCSKIPREPO": "1"}


def check_git_settings(root: Path, search_path: str) -> None:
    """Raise `Objection` if the server's git, which is on this `PATH`, could run a program."""
    stamps = tuple(map(_stamp, (root / ".git", root / ".git" / "config")))
    files, known, objection = _judged(root, search_path, stamps)
    if known != tuple(map(_stamp, files)):
        _judged.cache_clear()
        _, _, objection = _judged(root, search_path, stamps)
    if objection:
        raise Objection(*objection)


def check_no_bare_repository(folder: Path, root: Path | None, search_path: str) -> None:
    """Raise `Objection` if an old git would take this folder for part of a bare repository."""
    for each in itertools.takewhile(lambda each: each != root, (folder, *folder.parents)):
        if os.path.lexists(each / "HEAD") and any(
            map(os.path.lexists, (each / "refs", each / "commondir"))
        ):
            with contextlib.suppress(FilesError):
                if _servers_git(root or each, search_path).version >= _OBEYS_SAFE_BARE:
                    return
            raise Objection(each, "is a bare repository, whose settings git obeys before 2.38")


def _servers_git(root: Path, search_path: str) -> Git:
    return attrs.evolve(Git.in_checkout(root), variables={"PATH": search_path})


@functools.lru_cache(maxsize=256)
def _judged(
    root: Path, search_path: str, stamps: object
) -> tuple[list[Path], tuple[object, ...], tuple[Path, str] | None]:
    """Return the files that hold the settings, their stamps, and what is wrong with them."""
    try:
        git = _servers_git(root, search_path)
        words = split(git("config", "--list", "-z", "--show-scope", "--show-origin"))
    except (GitError, NoGit):  # The server's git fails too.
        words = []
    except FilesError as error:
        raise Objection(root / ".git", f"cannot be checked: {error}") from None
    files, objection = set[Path](), None
    for scope, origin, setting in zip(words[::3], words[1::3], words[2::3], strict=True):
        if scope not in ("local", "worktree"):
            continue
        files.add(file := root / origin.removeprefix("file:"))
        key, _, value = setting.partition("\n")
        if _RUNS_A_PROGRAM.fullmatch(key) and value and not _WELL_KNOWN.fullmatch(value):
            objection = file, f"sets {key!r}, which has git run a program"
        elif key == "core.worktree" and Path(os.path.realpath(file.parent / value)) != root:
            objection = file, "sets 'core.worktree' to another folder"
    return [*files], tuple(map(_stamp, files)), objection


def _stamp(path: Path) -> object:
    """Return a value that changes when the file does.

    A folder's times are left out, since they change with each commit.
    """
    try:
        stat = path.stat()
    except OSError:
        return None
    return stat.st_ino, not path.is_dir() and (stat.st_ctime_ns, stat.st_size)
