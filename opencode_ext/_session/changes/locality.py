"""Proving that the server's folder is ours. A loopback address may lead into a container."""

import contextlib
import secrets
from collections.abc import Awaitable, Callable
from pathlib import Path

from ..._files.place import PASSING


async def is_shared(directory: str, read: Callable[[str, str], Awaitable[str]]) -> bool:
    """Writes a secret into the folder for a moment, and has the server read it."""
    # The server reads nothing above the directory that it is asked about.
    is_root = Path(directory, ".git").is_dir()
    name, secret = f"{'.git/' * is_root}{PASSING}{secrets.token_hex(8)}", secrets.token_hex(16)
    probe = Path(directory, name)
    try:
        probe.write_text(secret)
        return await read(name, directory) == secret
    except OSError:
        return False
    finally:
        with contextlib.suppress(OSError):
            probe.unlink()
