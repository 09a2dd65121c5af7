"""`--patch`."""

import contextlib
import os
import sys
from pathlib import Path

from .. import Conversation, RunResult


def repository_of(directory: str) -> Path | None:
    """None if the folder is not on this machine. Raises if it is, and is in no repository."""
    if not (folder := Path(directory).expanduser().resolve()).is_dir():
        return None
    for each in (folder, *folder.parents):
        if (each / ".git").exists():
            return each
    raise ValueError(f"--patch needs a git repository, and {directory} is not in one")


def write_patch(chat: Conversation, turn: RunResult, path: Path, recording: Path | None) -> None:
    """The server takes our own output files, which grow during the turn, for the agent's work."""
    root = repository_of(chat.directory)
    ours = [os.fstat(stream.fileno()) for stream in (sys.stdout, sys.stderr)]
    ours += [recording.stat()] if recording else []

    def is_ours(name: str) -> bool:
        with contextlib.suppress(OSError):
            return bool(root and any(os.path.samestat((root / name).stat(), s) for s in ours))
        return False

    patch = "".join(change.patch for change in chat.diff(turn) if not is_ours(change.path))
    path.write_bytes(patch.encode())
