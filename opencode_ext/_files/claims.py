"""A name that one process of this user holds at a time, until it lets go or dies."""

import contextlib
import hashlib
from collections.abc import Iterator

from .place import FilesError, data_folder, make_private


@contextlib.contextmanager
def claim(name: str) -> Iterator[bool | None]:
    """Hold a name for the length of the block, against all processes of this user.

    It gives None if another holds the name, and otherwise whether its last holder died with it.
    """
    import filelock

    try:
        make_private(folder := data_folder() / "claims")
    except (FilesError, OSError):  # The server's own list then shows whether the name is taken.
        yield False
        return
    held = folder / hashlib.sha256(name.encode(errors="replace")).hexdigest()[:32]
    with contextlib.ExitStack() as stack:
        try:
            stack.enter_context(filelock.FileLock(f"{held}.lock", timeout=0, thread_local=False))
        except filelock.Timeout:
            was_abandoned = None
        else:
            was_abandoned = held.exists()
            held.touch()
            stack.callback(held.unlink, missing_ok=True)
        yield was_abandoned
