"""What the agent can see and write, for the shell's mounts and the file tools' checks alike."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from ..._files.git import Git
from ..._files.place import FilesError, is_repository
from ..trust.documents import CONFIG_NAMES

Access = Literal["hidden", "read", "write"]

SETTINGS = (*CONFIG_NAMES, ".opencode")
# Git runs what these name, or takes its config from where they lead.
_OF_GIT = ("config", "config.worktree", "hooks", "commondir", "gitdir")


class Layout(NamedTuple):
    root: Path
    mounts: dict[Path, Access]
    """The deepest one that holds a path decides, and what none holds can be read."""
    reserved: list[Path]
    """These are read-only, and need a stand-in while a command runs if they are missing."""

    def can_read(self, path: str) -> bool:
        return access_to(Path(os.path.realpath(path)), self.mounts) != "hidden"

    def can_write(self, path: str) -> bool:
        """A file tool can also be kept from the settings of every subfolder."""
        real = Path(os.path.realpath(path))
        inner = real.relative_to(self.root).parts if real.is_relative_to(self.root) else real.parts
        is_setting = any(part.lower() in (*SETTINGS, ".git") for part in inner)
        return access_to(real, self.mounts) == "write" and not is_setting


def access_to(path: Path, mounts: dict[Path, Access]) -> Access:
    return next((mounts[each] for each in (path, *path.parents) if each in mounts), "read")


def layout_of(
    root: Path, directory: Path, shared: dict[Path, Access], guarded: Iterable[Path]
) -> Layout:
    """`guarded` holds what runs outside the sandbox, and so must not be written wherever it is."""
    mounts: dict[Path, Access] = {**shared, root: "write"}
    way = [each for each in (directory, *directory.parents) if each.is_relative_to(root)] or [root]
    reserved = [folder / name for folder in way for name in SETTINGS]
    read_only = [*guarded]
    if not (git := _git_folders(root)):
        reserved.append(root / ".git")
    else:
        own, common, hooks = git
        mounts |= dict.fromkeys((common, own), "write")
        read_only += [*_of_git(own, common), *[root / ".git"] * (root / ".git").is_file()]
        reserved += [hooks, *(each / "commondir" for each in {own, common, *_modules(own)})]
        mounts |= dict.fromkeys(_with_linked_settings(own, common), "read")
        reserved = [each for each in reserved if each != hooks or not hooks.is_symlink()]
        read_only.append(Path(os.path.realpath(hooks)))
    reserved = [each for each in reserved if access_to(each, mounts) == "write"]
    for path in [*filter(os.path.lexists, read_only), *reserved]:
        if access_to(path.parent, mounts) == "write" and mounts.get(path) != "hidden":
            # Only a mount cannot be renamed, so each folder on the way becomes one.
            way_there = (each for each in path.parents if access_to(each, mounts) == "write")
            mounts |= {**dict.fromkeys([*way_there], "write"), path: "read"}
    return Layout(root, mounts, reserved)


def _git_folders(root: Path) -> tuple[Path, Path, Path] | None:
    """A `.git` file can name any folder, so one outside counts only if it leads back here."""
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
    """The last value is our own, with which git runs no hook for us."""
    values = Git.in_checkout(root)("config", "--get-all", "core.hooksPath").splitlines()[:-1]
    return os.fsdecode(values[-1]) if values else None


def _modules(git_folder: Path) -> Iterator[Path]:
    for folder, inner, files in os.walk(git_folder / "modules"):
        if "HEAD" in files:
            yield Path(folder)
            inner[:] = [name for name in inner if name == "modules"]


def _of_git(own: Path, common: Path) -> Iterator[Path]:
    yield from (each for each in common.glob("worktrees/*") if each != own)
    for folder in (own, common, *_modules(own), *_modules(common)):
        yield from (each for name in _OF_GIT if not (each := folder / name).is_symlink())


def _with_linked_settings(*git_folders: Path) -> Iterator[Path]:
    """A link cannot be made read-only, so the folder that holds it is."""
    return (each for each in git_folders if any((each / name).is_symlink() for name in _OF_GIT))
