"""IDs in the server's format: 36 bits of milliseconds, a 12-bit counter, 14 random characters.

The clock inside wraps every 795 days, so IDs must never be sorted to order history.
"""

import os
import secrets
import string
import sys
import threading
import time

_lock = threading.Lock()
_last = 0
if sys.platform != "win32":  # A child must not inherit it held by a thread that it lacks.
    os.register_at_fork(
        before=_lock.acquire, after_in_parent=_lock.release, after_in_child=_lock.release
    )


def new_message_id() -> str:
    """Return a fresh message ID, which can serve as a run's `message_id`."""
    return _new("msg")


def new_part_id() -> str:
    """Return a fresh ID for a part of a message, in the server's format."""
    return _new("prt")


def _new(prefix: str) -> str:
    """Make an ID that sorts after the one before, even if the clock has stepped back."""
    global _last
    with _lock:
        _last = stamp = max(int(time.time() * 1000) << 12 | 1, _last + 1)
    tail = "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(14))
    return f"{prefix}_{stamp % 2**48:012x}{tail}"
