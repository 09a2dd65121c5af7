"""Where a checkout begins, and where the store keeps things. No program is run to find out."""

import contextlib
import functools
import hashlib
import os
import shutil
from collections.abc import Callable
from pathlib import Path

from .._errors import InvalidRequest

VERSION = 1
# Our own passing files in a checkout begin with this, and no snapshot holds them.
PASSING = ".opencode-ext-"
SET_HOME = "set HOME to a folder that this user can write to"


class FilesError(InvalidRequest):
    """The files cannot be tracked, compared or put back. The message names the cause."""


def is_repository(folder: str | Path) -> bool:
    git = Path(folder, ".git")
    return os.path.isfile(git) or os.path.lexists(git / "HEAD")


def folders_above(directory: str) -> list[Path]:
    """Return the real folder and its parents, or nothing for a path of another system."""
    if not os.path.isabs(directory):
        return []
    folder = Path(os.path.realpath(directory))
    return [folder, *folder.parents]


def root_of(directory: str) -> Path | None:
    if not os.path.isdir(directory):
        return None
    return next(filter(is_repository, folders_above(directory)), None)


def data_folder() -> Path:
    """Return the folder of our data. Raise `FilesError` if the user has no home folder."""
    import platformdirs

    return _own_folder(platformdirs.user_data_dir)


def cache_folder() -> Path:
    """Return the folder of our downloads. Raise `FilesError` if the user has no home folder."""
    import platformdirs

    return _own_folder(platformdirs.user_cache_dir)


def _own_folder(find: Callable[..., str]) -> Path:
    with contextlib.suppress(RuntimeError):
        if os.path.isabs(folder := find("opencode-ext", appauthor=False)):
            return Path(os.path.realpath(folder))
    raise FilesError(f"this user has no home folder to keep our files in: {SET_HOME}")


def store_folder() -> Path:
    return data_folder() / "snapshots" / f"v{VERSION}"


def has_store() -> bool:
    try:
        return os.path.exists(store_folder())
    except FilesError:
        return False


@functools.lru_cache
def checkout_folder(store: Path, root: Path) -> Path:
    """Return the folder in which the store keeps one checkout's snapshots.

    It is cached, since names that come and go make Python rebuild its table of interned ones.
    """
    return store / "checkouts" / key_of(root)


def key_of(name: str | Path) -> str:
    return hashlib.sha256(os.fsencode(name)).hexdigest()[:24]


def make_private(folder: Path) -> None:
    """Make a folder within the data folder, which only its owner can enter."""
    top = data_folder()
    top.parent.mkdir(parents=True, exist_ok=True)
    for each in reversed([folder, *folder.parents]):
        if each.is_relative_to(top):
            each.mkdir(0o700, exist_ok=True)
    if top.stat().st_mode & 0o077:
        top.chmod(0o700)


def remove(path: Path) -> None:
    """Delete a file or a folder of ours. Git makes its objects read-only, which stops Windows."""
    is_folder = path.is_dir()
    for each in path.rglob("*") if is_folder else [path]:
        if not each.is_symlink():
            each.chmod(0o700)
    shutil.rmtree(path) if is_folder else path.unlink()
