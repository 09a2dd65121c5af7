"""The empty files and folders that stand in a checkout while a command runs in the sandbox.

A path that does not exist cannot be made read-only, so a placeholder is put there. Each command
holds shared locks on the folders with its placeholders, and the last one to end takes those
away. A command that is killed cannot, so this module does it afterward.
"""

import contextlib
import os
import stat
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

# Their odd modes tell them from the user's own empty files and folders.
FILE_MODE, FOLDER_MODE = 0o400, 0o1751
FILES = ("opencode.json", "opencode.jsonc", "config.worktree")
# Git cannot read an empty file of this name. With this text, it changes nothing for libgit2 either.
COMMONDIR, NO_OTHER = "commondir", "./"

_NEVER_HOLD_ONE = ("node_modules", "objects", "lfs")


def is_placeholder(path: str | Path) -> bool:
    try:
        status, name = os.lstat(path), os.path.basename(path)
        if stat.S_ISDIR(status.st_mode):
            return status.st_mode & 0o1777 == FOLDER_MODE and not os.listdir(path)
        if name == COMMONDIR and stat.S_ISREG(status.st_mode) and status.st_size < 4:
            # Release 0.2.0 has written no slash.
            return Path(path).read_bytes().rstrip(b"/\n") == b"."
    except OSError:
        return False
    return name in FILES and (status.st_size, status.st_mode) == (0, stat.S_IFREG | FILE_MODE)


def clear(root: Path) -> None:
    """Remove what killed commands have left in a checkout, unless a command is running there."""
    own, common = _git_folders(root)
    if not any(map(is_placeholder, (*(root / name for name in FILES), common / COMMONDIR))):
        return
    _remove(root, (path for folder in {root, own} for path in _below(folder, but=common)))
    _remove(common, _entries(common))


def _git_folders(root: Path) -> tuple[Path, Path]:
    """Return the checkout's own git folder, and the one that its worktrees share."""
    own = root / ".git"
    with contextlib.suppress(OSError, ValueError):
        if own.is_file():
            own = (root / own.read_text().removeprefix("gitdir:").strip()).resolve()
        if (own / COMMONDIR).is_file():
            return own, (own / (own / COMMONDIR).read_text().strip()).resolve()
    return own, own.resolve()


def _below(start: Path, *, but: Path) -> Iterator[Path]:
    for folder, folders, files in os.walk(start):
        folders[:] = (name for name in folders if name not in _NEVER_HOLD_ONE)
        if Path(folder).resolve() != but:
            yield from (Path(folder, name) for name in files if name in (*FILES, COMMONDIR))
            yield from (Path(folder, name) for name in folders)
        else:  # Other locks guard the rest.
            folders[:] = {"modules"}.intersection(folders)


def _entries(folder: Path) -> Iterator[Path]:
    """List a folder only when the result is read, which is under its lock."""
    yield from folder.iterdir()


def _remove(lock: Path, paths: Iterable[Path]) -> None:
    if sys.platform == "win32":
        return
    import fcntl

    with contextlib.suppress(OSError), contextlib.ExitStack() as stack:
        stack.callback(os.close, held := os.open(lock, os.O_RDONLY | os.O_DIRECTORY))
        fcntl.flock(held, fcntl.LOCK_EX | fcntl.LOCK_NB)
        for path in [*filter(is_placeholder, paths)]:
            path.rmdir() if path.is_dir() else path.unlink()
