"""`--patch`."""

import contextlib
import os
import sys
from pathlib import Path
from typing import Self

from .. import Opencode, RunResult


def repository_of(directory: str) -> Path | None:
    """Return the root of a folder's repository, or None for a folder on another machine."""
    if not (folder := Path(directory).expanduser().resolve()).is_dir():
        return None
    for each in (folder, *folder.parents):
        if (each / ".git").exists():
            return each
    raise ValueError(f"--patch needs a git repository, and {directory} is not in one")


class PatchFile:
    """The file of `--patch`. However the block ends, it no longer holds an earlier patch."""

    def __init__(self, path: Path | None, recording: Path | None) -> None:
        self._path, self._recording, self._patch = path, recording, ""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc_info: object) -> None:
        if self._path:
            self._path.write_bytes(self._patch.encode())

    def take(self, oc: Opencode, turn: RunResult) -> None:
        if self._path and (turn.message_id or turn.changed_files):
            chat = oc.conversation(turn.session_id)
            root, changes = repository_of(chat.directory), chat.diff(turn)
            wanted = (each for each in changes if not (root and self._is_ours(root / each.path)))
            self._patch = "".join(each.patch for each in wanted)

    def _is_ours(self, path: Path) -> bool:
        """Tell whether a path is one of our own output files, which grow during the turn."""
        ours = [os.fstat(stream.fileno()) for stream in (sys.stdout, sys.stderr)]
        with contextlib.suppress(OSError):
            ours += [self._recording.stat()] if self._recording else []
            return any(os.path.samestat(path.lstat(), each) for each in ours)
        return False
