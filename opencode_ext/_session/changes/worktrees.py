"""A git worktree for the length of a block. It is opencode's only if we cannot reach the files."""

import asyncio
import contextlib
import posixpath
from collections.abc import AsyncIterator
from typing import Literal, TypeAlias

from opencode_api import OpencodeError

from ..._errors import InvalidRequest
from ..._files.git_worktrees import commits_in, unique
from ..._host.protocol import AddWorktree, HoldsWork, RemoveWorktree, WorktreePlace
from ..._util.log import log
from ..._util.tasks import to_the_end
from ..history import history
from ..server import Server
from ..session import Session, list_sessions

# Seconds that the server's checkout may take.
CHECKOUT_DEADLINE = 600.0

Keep: TypeAlias = bool | Literal["branch"]


@contextlib.asynccontextmanager
async def worktree(
    server: Server, name: str, project: str | None, *, base: str | None, keep: Keep
) -> AsyncIterator[str]:
    made: _OurWorktree | _ServersWorktree | None = None
    has_begun = False

    async def make() -> None:
        nonlocal made
        made = await _make(server, name, project, base, keeps_branch=keep == "branch")

    try:
        await to_the_end(make())
        assert made
        has_begun = True
        yield made.directory
    finally:
        if made and not (keep is True and has_begun):
            await to_the_end(_remove_if_unused(made))


class _OurWorktree:
    def __init__(self, server: Server, made: WorktreePlace, *, keeps_branch: bool) -> None:
        self.directory, self._server, self._made = made.folder, server, made
        self._keeps_branch = keeps_branch

    async def holds_work(self) -> bool:
        sessions = await _sessions_within(self._server, self.directory)
        if any([await session.is_working() for session in sessions]):
            return True
        written = [
            path
            for session in sessions
            for turn in await history(session)
            for act in turn.work.acts
            for path in act.paths or ()
        ]
        return await self._server.snapshots.store.ask(
            HoldsWork(worktree=self._made, written=written, keeps_branch=self._keeps_branch)
        )

    async def remove(self) -> None:
        with contextlib.suppress(OpencodeError):
            await self._server.adapter.remove_worktree(None, self.directory)
        await self._server.snapshots.store.ask(RemoveWorktree(worktree=self._made))


class _ServersWorktree:
    def __init__(self, server: Server, project: str, directory: str) -> None:
        self.directory, self._server, self._project = directory, server, project
        self._first_state: list[str] = []

    async def wait_for_its_files(self) -> None:
        """Wait until the server has checked the worktree out.

        1.x replies before its checkout, at the end of which git writes the index.
        """
        try:
            async with asyncio.timeout(CHECKOUT_DEADLINE):
                while not await self._git_file("index"):
                    await asyncio.sleep(0.05)
                while await self._server.adapter.has_changes(self.directory):
                    await asyncio.sleep(0.05)
        except TimeoutError:
            raise OpencodeError(f"the files of {self.directory} never came") from None
        self._first_state = await self._state()

    async def holds_work(self) -> bool:
        """Tell whether the worktree may hold something worth keeping.

        The server does not show ignored files, so any tool that could write counts.
        """
        for session in await _sessions_within(self._server, self.directory):
            if await session.is_working() or any(t.work.acts for t in await history(session)):
                return True
        state = await self._state()
        is_as_it_was = all(state) and state == self._first_state
        return not is_as_it_was or await self._server.adapter.has_changes(self.directory)

    async def remove(self) -> None:
        await self._server.adapter.remove_worktree(self._project, self.directory)

    async def _state(self) -> list[str]:
        visited = commits_in(await self._git_file("logs/HEAD"))
        # 1.x reports no changes if `git status` fails, as it does on a broken index.
        signature = (await self._git_file("index"))[:4]
        return [await self._git_file("HEAD"), " ".join(sorted(visited)), signature]

    async def _git_file(self, name: str) -> str:
        link = await self._server.read_file(".git", self.directory)
        folder = posixpath.join(self.directory, link.removeprefix("gitdir:").strip())
        return await self._server.read_file(name, posixpath.normpath(folder))


async def _make(
    server: Server, name: str, project: str | None, base: str | None, *, keeps_branch: bool
) -> _OurWorktree | _ServersWorktree:
    project, is_in_git, _ = await server.adapter.locate(project)
    store, local = server.snapshots.store, server.snapshots.local
    if made := await store.ask(AddWorktree(directory=project, name=name, base=base)):
        is_seen = False
        try:  # An unmanaged server's container may share the checkout with us, and nothing else.
            is_seen = store is not local or await local.is_shared(made.folder)
        finally:
            if not is_seen:
                await store.ask(RemoveWorktree(worktree=made))
        if is_seen:
            return _OurWorktree(server, made, keeps_branch=keeps_branch)
    if not is_in_git:
        raise InvalidRequest(f"a worktree needs a git repository, and {project} is not in one")
    if base or keeps_branch:
        raise InvalidRequest(
            'base and keep="branch" need a managed server, or one that is on this machine'
        )
    theirs = _ServersWorktree(
        server, project, await server.adapter.add_worktree(project, unique(name).lower())
    )
    await theirs.wait_for_its_files()
    return theirs


async def _remove_if_unused(made: _OurWorktree | _ServersWorktree) -> None:
    try:
        if await made.holds_work():
            log.info("keeping the worktree %s, which holds work", made.directory)
        else:
            await made.remove()
    except OpencodeError as error:
        log.warning("keeping the worktree %s, which may hold work: %s", made.directory, error)


async def _sessions_within(server: Server, directory: str) -> list[Session]:
    listed = await list_sessions(server, "project", directory)
    return [
        Session.of(server, each)
        for each in listed
        if f"{each.directory}/".startswith(f"{directory}/")
    ]
