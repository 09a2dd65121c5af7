"""A git worktree for the length of a block. It is the server's only if the server is remote."""

import asyncio
import contextlib
import posixpath
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Protocol

from opencode_api import OpencodeError

from .._files.place import FilesError
from .._files.worktrees import Worktree, commits_in, unique
from .._run.backend import InvalidRequest
from .._util.log import log
from .._util.threads import in_thread
from .session import Session
from .tracking import Snapshots

# Seconds that the server's checkout may take.
CHECKOUT_DEADLINE = 600.0


class Server(Protocol):
    async def locate(self, directory: str | None) -> tuple[str, bool]:
        """Returns the server's spelling of a directory, and whether that is in a git checkout."""

    async def read_file(self, path: str, directory: str) -> str | None: ...

    async def sessions_within(self, directory: str) -> list[Session]: ...

    async def unload(self, directory: str) -> None: ...

    async def add_worktree(self, project: str, name: str) -> str: ...

    async def has_changes(self, directory: str) -> bool: ...

    async def remove_worktree(self, project: str, directory: str) -> None: ...


@contextlib.asynccontextmanager
async def worktree(
    server: Server, snapshots: Snapshots, name: str, project: str | None, *, keep: bool
) -> AsyncIterator[str]:
    making = asyncio.ensure_future(_make(server, snapshots, name, project))
    try:
        made = await asyncio.shield(making)
    except asyncio.CancelledError:
        await _to_the_end(lambda: _discard(making))
        raise
    try:
        yield made.directory
    finally:
        if not keep:
            await _to_the_end(lambda: _remove_if_unused(made))


class _Local:
    def __init__(self, server: Server, made: Worktree) -> None:
        self.directory, self._server, self._made = str(made.folder), server, made

    async def holds_work(self) -> bool:
        sessions = await self._server.sessions_within(self.directory)
        if any([await session.is_working() for session in sessions]):
            return True
        written = [
            path
            for session in sessions
            for turn in await session.history()
            for act in turn.work.acts
            for path in act.paths or ()
        ]
        return await in_thread(self._made.holds_work, written)

    async def remove(self) -> None:
        with contextlib.suppress(OpencodeError):
            await self._server.unload(self.directory)
        await in_thread(self._made.remove)


class _Remote:
    def __init__(self, server: Server, project: str, directory: str) -> None:
        self.directory, self._server, self._project = directory, server, project
        self._first_state: list[str | None] = []

    async def wait_for_its_files(self) -> None:
        """1.x replies before its checkout, at the end of which git writes the index."""
        try:
            async with asyncio.timeout(CHECKOUT_DEADLINE):
                while not await self._git_file("index"):
                    await asyncio.sleep(0.05)
                while await self._server.has_changes(self.directory):
                    await asyncio.sleep(0.05)
        except TimeoutError:
            raise OpencodeError(f"the files of {self.directory} never came") from None
        self._first_state = await self._state()

    async def holds_work(self) -> bool:
        """The server does not show ignored files, so any tool that could write counts."""
        for session in await self._server.sessions_within(self.directory):
            if await session.is_working() or any(t.work.acts for t in await session.history()):
                return True
        state = await self._state()
        is_as_it_was = all(state) and state == self._first_state
        return not is_as_it_was or await self._server.has_changes(self.directory)

    async def remove(self) -> None:
        await self._server.remove_worktree(self._project, self.directory)

    async def _state(self) -> list[str | None]:
        visited = commits_in(await self._git_file("logs/HEAD") or "")
        # 1.x reports no changes if `git status` fails, as it does on a broken index.
        signature = (await self._git_file("index") or "")[:4]
        return [await self._git_file("HEAD"), " ".join(sorted(visited)), signature]

    async def _git_file(self, name: str) -> str | None:
        link = await self._server.read_file(".git", self.directory) or ""
        folder = posixpath.join(self.directory, link.removeprefix("gitdir:").strip())
        return await self._server.read_file(name, posixpath.normpath(folder))


async def _make(
    server: Server, snapshots: Snapshots, name: str, project: str | None
) -> _Local | _Remote:
    project, is_in_git = await server.locate(project)
    if root := await snapshots.root(project):
        made = await in_thread(Worktree, root, name)
        await in_thread(made.create)
        is_seen = False
        try:  # A container may share the checkout with us, and nothing else.
            is_seen = await snapshots.root(str(made.folder)) is not None
        finally:
            if not is_seen:
                await in_thread(made.remove)
        if is_seen:
            return _Local(server, made)
    if not is_in_git:
        raise InvalidRequest(f"a worktree needs a git repository, and {project} is not in one")
    remote = _Remote(server, project, await server.add_worktree(project, unique(name).lower()))
    await remote.wait_for_its_files()
    return remote


async def _discard(making: Awaitable[_Local | _Remote]) -> None:
    with contextlib.suppress(OpencodeError, FilesError):
        await _remove_if_unused(await making)


async def _remove_if_unused(made: _Local | _Remote) -> None:
    try:
        if await made.holds_work():
            log.info("keeping the worktree %s, which holds work", made.directory)
        else:
            await made.remove()
    except (OpencodeError, FilesError, OSError) as error:
        log.warning("keeping the worktree %s, which may hold work: %s", made.directory, error)


async def _to_the_end(work: Callable[[], Awaitable[None]]) -> None:
    import anyio

    with anyio.CancelScope(shield=True):  # The sync client cancels through anyio, again and again.
        await asyncio.shield(work())
