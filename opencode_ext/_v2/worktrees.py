"""Git worktrees on a 2.x server."""

import posixpath

from opencode_api import NotFoundError
from opencode_api.v2 import AsyncClient

from .._run.backend import InvalidRequest
from .history import list_sessions
from .preflight import until_loaded


class V2Worktree:
    directory: str

    def __init__(self, api: AsyncClient, project: str | None) -> None:
        self._api, self._in = api, project

    async def create(self, name: str) -> None:
        await until_loaded(self._api, self._in)
        location = await self._api.location.get(directory=self._in)
        if (await self._api.vcs.get(directory=self._in)).provider != "git":
            raise InvalidRequest(
                f"a worktree needs a git repository, and {location.directory} is not in one"
            )
        self._project = location.project
        made = await self._api.worktree.create(
            project_id=self._project.id, name=name, from_=self._project.directory
        )
        self.directory = made.directory
        self._first_head = await self._head()

    async def holds_work(self) -> bool:
        """In doubt, it does. It is on no branch, so its commits would be lost with it."""
        await until_loaded(self._api, self.directory)
        active = await self._api.session.active()
        sessions = await list_sessions(self._api, directory=self.directory) if active else []
        return bool(
            any(session.id in active for session in sessions)
            or await self._api.vcs.status(directory=self.directory)
            or not self._first_head
            or await self._head() != self._first_head
        )

    async def remove(self) -> None:
        await self._api.worktree.remove(
            project_id=self._project.id, worktree_directory=self.directory, force=False
        )

    async def _head(self) -> bytes:
        path = f".git/worktrees/{posixpath.basename(self.directory)}/HEAD"
        try:
            return await self._api.fs.read(path, directory=self._project.canonical)
        except NotFoundError:
            return b""
