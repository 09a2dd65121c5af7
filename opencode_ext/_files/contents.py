"""The copies of files, which a bare git repository of the store holds byte for byte."""

import contextlib
import hashlib
import os
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

import attrs

from .git import Git, GitError, joined, split
from .place import FilesError, is_repository, remove
from .versions import Version, time_of

MAX_FILE_BYTES = 100 * 2**20
# From this number on, files go into one pack. Git's time for a pack grows with its square.
PACK_FROM, PACK_UP_TO = 100, 10_000

_NO_CONVERSION = "* -text -eol -filter -ident -working-tree-encoding\n"
_SETTINGS_FILES = ("HEAD", "config", "info/attributes")
_CONFIG = """\
[core]
compression = 1
ignoreCase = false
precomposeUnicode = false
protectNTFS = false
protectHFS = false
"""


class Damaged(FilesError):
    """The store lacks something that it had, or holds it wrongly."""


class Contents:
    def __init__(self, folder: Path, root: Path) -> None:
        self.git_folder, self._folder, self._root = folder / "git", folder, root
        # With this home, git finds none of the user's settings.
        variables = {"HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}
        variables |= {"GIT_CONFIG_NOSYSTEM": "1", "GIT_ATTR_NOSYSTEM": "1"}
        self.bare = Git(root, ["-C", folder, f"--git-dir={self.git_folder}"], variables, 0o077)
        self.in_checkout = attrs.evolve(
            self.bare, options=Git.in_checkout(root, self.git_folder).options
        )

    @property
    def is_whole(self) -> bool:
        """Whether the repository still has the files that keep git from converting copies."""
        return all((self.git_folder / name).exists() for name in _SETTINGS_FILES)

    def create(self) -> None:
        if self.git_folder.exists():
            return
        # `git apply` checks a binary patch by the hash that the user's repository uses.
        theirs = Git.in_checkout(self._root) if is_repository(self._root) else None
        hash_name = (
            theirs("rev-parse", "--show-object-format").decode().strip() if theirs else "sha1"
        )
        with self.scratch() as scratch:
            made, git = scratch / "git", attrs.evolve(self.bare, options=[])
            git("init", "--bare", "--template=", f"--object-format={hash_name}", made)
            (made / "info").mkdir(0o700, exist_ok=True)
            (made / "info/attributes").touch(0o600)
            (made / "info/attributes").write_text(_NO_CONVERSION)
            with (made / "config").open("a") as config:
                config.write(_CONFIG)
            made.rename(self.git_folder)

    @contextlib.contextmanager
    def scratch(self) -> Iterator[Path]:
        with tempfile.TemporaryDirectory(prefix="scratch-", dir=self._folder) as name:
            yield Path(name)

    def copy(self, files: Mapping[str, os.stat_result]) -> dict[str, Version]:
        """Store these files and links, and return the version of each that is still there."""
        reasons = {path: self._obstacle(path, status) for path, status in files.items()}
        ids = dict(self._add(sorted(path for path, reason in reasons.items() if not reason)))
        versions = {}
        for path, status in files.items():
            if path in ids:
                versions[path] = Version(status.st_mode, ids[path])
            elif reasons[path] or os.path.lexists(self._root / path):
                mark = f"{status.st_size} {status.st_mtime_ns} {time_of(status)}"
                versions[path] = Version(status.st_mode, mark, reasons[path] or "git bars its name")
        return versions

    @contextlib.contextmanager
    def reader(self) -> Iterator[Callable[[str], bytes]]:
        """Give a function that returns the content with an ID, checked against that ID."""
        with self.bare.process("cat-file", "--batch") as git:

            def read(id: str) -> bytes:
                assert git.stdin
                assert git.stdout
                os.write(git.stdin.fileno(), f"{id}\n".encode())
                size = git.stdout.readline().split()[2:]
                content = git.stdout.read(int(size[0]) + 1)[:-1] if size else b""
                digest = hashlib.new("sha1" if len(id) == 40 else "sha256", usedforsecurity=False)
                digest.update(b"blob %d\0" % len(content))
                digest.update(content)
                if digest.hexdigest() != id:
                    raise Damaged(f"the copy {id} is missing or altered")
                return content

            yield read

    def check(self, ids: Iterable[str]) -> None:
        with self.reader() as read:
            for id in ids:
                read(id)

    def keep_only(self, ids: Iterable[str]) -> None:
        objects = self.git_folder / "objects"
        old = [*objects.glob("[0-9a-f][0-9a-f]"), *objects.glob("pack/*")]
        listed = "".join(f"{id}\n" for id in ids).encode()
        kept = self.bare("pack-objects", "-q", "--window=0", objects / "pack/pack", input=listed)
        for path in old:
            if kept.decode().strip() not in path.name:
                remove(path)

    def drop_unfinished(self) -> None:
        for path in [*self.git_folder.glob("objects/**/tmp_*")]:
            remove(path)

    def drop_all_but(self, ids: set[str]) -> None:
        """Delete each copy and each pack that holds none of these. It needs no free space."""
        objects = self.git_folder / "objects"
        for path in [*objects.glob("[0-9a-f][0-9a-f]/*")]:
            if path.parent.name + path.name not in ids:
                remove(path)
        for pack in [*objects.glob("pack/*.pack")]:
            index = pack.with_suffix(".idx")
            listed = self.bare("show-index", input=index.read_bytes()) if index.exists() else b""
            if ids.isdisjoint(listed.decode().split()):
                for path in [*pack.parent.glob(f"{pack.stem}.*")]:
                    remove(path)

    def can_copy(self, path: str, status: os.stat_result) -> bool:
        return not self._obstacle(path, status)

    def _obstacle(self, path: str, status: os.stat_result) -> str:
        if status.st_size > MAX_FILE_BYTES:
            return f"it is larger than {MAX_FILE_BYTES // 2**20} MiB"
        whole = f"{self._root}/{path}"
        return "" if os.access(whole, os.R_OK) or os.path.islink(whole) else "it cannot be read"

    def _add(self, paths: Sequence[str]) -> Iterator[tuple[str, str]]:
        git = self.in_checkout
        if len(paths) >= PACK_FROM:
            git = git.with_setting("core.bigFileThreshold=0")
        for start in range(0, len(paths), PACK_UP_TO):
            with self.scratch() as scratch:
                git = git.with_index(scratch / "index")
                update_index(git, paths[start : start + PACK_UP_TO], "--add", "--remove")
                for entry in split(git("ls-files", "-z", "--stage")):
                    about, _, path = entry.partition("\t")
                    if about.startswith("160000"):
                        raise GitError(f"{path} became a repository as it was read")
                    yield path, about.split()[1]


def update_index(git: Git, paths: Sequence[str], *flags: str) -> None:
    if paths:
        git("update-index", *flags, "-z", "--stdin", input=joined(paths))
