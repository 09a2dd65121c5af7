"""Where a turn's snapshots are kept: with the host, or here if an unmanaged server is here too."""

import contextlib
import secrets
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Protocol, TypeVar, cast

from opencode_api._runtime import RetryPolicy

from ..._files.place import PASSING, root_of
from ..._files.service import FileService
from ..._host.protocol import AddWorktree, AnyFileRequest, FileRequest, OpenSnapshots, SettleTurn
from ..._util.recent import remember
from ..._util.tasks import Locks

R = TypeVar("R")

MAX_FOLDERS = 1000


class Store(Protocol):
    async def ask(self, request: FileRequest[R], retry: RetryPolicy | None = None) -> R:
        """Have the store carry out a request, and return its result or raise `InvalidRequest`."""

    def now(self) -> float:
        """Return the time by the clock of the machine that has the files."""


class LocalStore:
    def __init__(self, read_file: Callable[[str, str], Awaitable[str]]) -> None:
        """Make the store. `read_file` has the server read a file of a directory."""
        self._read_file, self._service, self._locks = read_file, FileService(), Locks()
        self._is_shared: dict[str, bool] = {}

    def now(self) -> float:
        return time.time()

    async def ask(self, request: FileRequest[R], retry: RetryPolicy | None = None) -> R:
        """Carry out a request on this machine's files.

        Nothing is begun in a folder that is not a checkout which the server shares with us.
        """
        match request:
            case OpenSnapshots() | AddWorktree():
                is_ours = await self.is_shared(request.directory)
            case SettleTurn():
                is_ours = root_of(request.directory) is not None
            case _:
                is_ours = True
        asked = cast("AnyFileRequest", request)
        return cast("R", await self._service.carry_out(asked) if is_ours else None)

    async def is_shared(self, directory: str) -> bool:
        """Say whether this is in a checkout, and is the server's folder of that name too.

        A loopback address may lead into a container.
        """
        if not root_of(directory):
            return False
        async with self._locks[directory]:
            if directory not in self._is_shared:
                remember(self._is_shared, directory, await self._probe(directory), MAX_FOLDERS)
            return self._is_shared[directory]

    async def _probe(self, directory: str) -> bool:
        """Write a secret into the folder for a moment, and have the server read it."""
        # The server reads nothing above the directory that it is asked about.
        is_root = Path(directory, ".git").is_dir()
        name, secret = f"{'.git/' * is_root}{PASSING}{secrets.token_hex(8)}", secrets.token_hex(16)
        probe = Path(directory, name)
        try:
            probe.write_text(secret)
            return await self._read_file(name, directory) == secret
        except OSError:
            return False
        finally:
            with contextlib.suppress(OSError):
                probe.unlink()
