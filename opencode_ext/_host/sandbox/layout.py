"""What the agent can see and write, for the shell's mounts and the file tools' checks alike."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from ..._files.git import Git
from ..._files.place import FilesError, is_repository
from ..._files.placeholders import COMMONDIR, is_placeholder
from ..trust.documents import CONFIG_NAMES

Access = Literal["hidden", "read", "write"]

SETTINGS = (*CONFIG_NAMES, ".opencode")
# A lock needs a descriptor, and sh has seven to spare. Deeper folders share their parent's lock.
MAX_LOCK_DEPTH = 5
# Git runs what these name, or takes its config from where they lead.
_OF_GIT = ("config", "config.worktree", "hooks", "commondir", "gitdir")


class Layout(NamedTuple):
    root: Path
    mounts: dict[Path, Access]
    """The deepest one that holds a path decides, and what none holds can be read."""
    reserved: list[Path]
    """These are read-only, and need a placeholder while a command runs if they are missing."""
    common: Path | None = None
    """The git folder that all worktrees of the repository share."""

    def reserved_by_lock(self) -> dict[Path, list[Path]]:
        """Return the reserved paths, by the folder whose lock guards their placeholders."""
        groups: dict[Path, list[Path]] = {}
        for path in self.reserved:
            lock = path.parent if path.parent == self.common else self.root
            if path.name in SETTINGS:
                lock = Path(*path.parent.parts[: len(self.root.parts) + MAX_LOCK_DEPTH])
            groups.setdefault(lock, []).append(path)
        return dict(sorted(groups.items()))

    def is_scratch(self, path: Path) -> bool:
        """Say whether a path lies in a hidden folder, and has nothing mounted below it."""
        holders = (each for each in (path, *path.parents) if each in self.mounts and each.exists())
        holder = next(holders, None)
        is_hidden = holder and holder.is_dir() and self.mounts[holder] == "hidden"
        return bool(is_hidden) and not any(path in each.parents for each in self.mounts)

    def can_read(self, path: str) -> bool:
        return access_to(Path(os.path.realpath(path)), self.mounts) != "hidden"

    def can_write(self, path: str) -> bool:
        """Say whether a file tool may write here. It is kept from every subfolder's settings."""
        real = Path(os.path.realpath(path))
        inner = real.relative_to(self.root).parts if real.is_relative_to(self.root) else real.parts
        is_setting = any(part.lower() in (*SETTINGS, ".git") for part in inner)
        return access_to(real, self.mounts) == "write" and not is_setting


def access_to(path: Path, mounts: dict[Path, Access]) -> Access:
    return next((mounts[each] for each in (path, *path.parents) if each in mounts), "read")


def layout_of(
    root: Path, directory: Path, shared: dict[Path, Access], guarded: Iterable[Path]
) -> Layout:
    """Return the layout for a checkout. What is `guarded` runs outside, so it is never writable."""
    mounts: dict[Path, Access] = {**shared, root: "write"}
    way = [each for each in (directory, *directory.parents) if each.is_relative_to(root)] or [root]
    reserved = [folder / name for folder in way for name in SETTINGS]
    read_only, common = [*guarded], None
    if not (git := _git_folders(root)):
        reserved.append(root / ".git")
    else:
        own, common, hooks = git
        mounts |= dict.fromkeys((common, own), "write")
        mounts |= dict.fromkeys(_with_linked_settings(own, common), "read")
        read_only += [*_of_git(own, common), Path(os.path.realpath(hooks))]
        read_only += [root / ".git"] * (root / ".git").is_file()
        reserved += [*_may_be_missing(own, common), *[_first_gap(hooks)] * (not hooks.is_symlink())]
    reserved = [each for each in dict.fromkeys(reserved) if access_to(each, mounts) == "write"]
    for path in [*reserved, *filter(os.path.lexists, read_only)]:
        if access_to(path.parent, mounts) == "write" and mounts.get(path) != "hidden":
            # Only a mount cannot be renamed, so each folder on the way becomes one.
            way_there = (each for each in path.parents if access_to(each, mounts) == "write")
            mounts |= {**dict.fromkeys([*way_there], "write"), path: "read"}
    return Layout(root, mounts, reserved, common)


def _first_gap(path: Path) -> Path:
    """Return the highest missing folder on the way to a path, or else the path itself."""
    missing = (p for p in reversed(path.parents) if not os.path.lexists(p) or is_placeholder(p))
    return next(missing, path)


def _may_be_missing(own: Path, common: Path) -> Iterator[Path]:
    """Yield the paths of git's through which a command could give a checkout other settings."""
    yield common / "worktrees"
    yield from (each / COMMONDIR for each in (common, *_modules(own)))
    if (config := common / "config").is_file() and b"worktreeconfig" in config.read_bytes().lower():
        yield from (each / "config.worktree" for each in (own, common))


def _git_folders(root: Path) -> tuple[Path, Path, Path] | None:
    """Return a checkout's own git folder, the common one, and the folder of its hooks.

    A `.git` file can name any folder, so one outside counts only if it leads back here.
    """
    if not is_repository(root):
        return None
    try:
        said = Git.in_checkout(root)(
            "rev-parse", "--path-format=absolute", "--git-dir", "--git-common-dir"
        )
        own, common = (Path(os.path.realpath(each)) for each in os.fsdecode(said).splitlines())
        hooks = _hooks_path(root)
    except (FilesError, ValueError):
        return None
    back = own / "gitdir"
    is_worktree = back.is_file() and (own / back.read_text().strip()).resolve().parent == root
    is_above = own == common and any(
        own.is_relative_to(each / ".git") for each in (root, *root.parents)
    )
    if not (is_above or (is_worktree and own.parent.parent == common)):
        return None
    return (
        own,
        common,
        Path(os.path.normpath(root / os.path.expanduser(hooks))) if hooks else common / "hooks",
    )


def _hooks_path(root: Path) -> str | None:
    """Return the user's `core.hooksPath`. The last value that git lists is our own."""
    values = Git.in_checkout(root)("config", "--get-all", "core.hooksPath").splitlines()[:-1]
    return os.fsdecode(values[-1]) if values else None


def _modules(git_folder: Path) -> Iterator[Path]:
    for folder, inner, files in os.walk(git_folder / "modules"):
        if "HEAD" in files:
            yield Path(folder)
            inner[:] = [name for name in inner if name == "modules"]


def _of_git(own: Path, common: Path) -> Iterator[Path]:
    yield from [common / "modules"] * (own != common)
    for folder in (own, common, *_modules(own)):
        yield from (each for name in _OF_GIT if not (each := folder / name).is_symlink())


def _with_linked_settings(*git_folders: Path) -> Iterator[Path]:
    """Return the folders to make read-only as a whole, since a link cannot be made so."""
    return (each for each in git_folders if any((each / name).is_symlink() for name in _OF_GIT))
