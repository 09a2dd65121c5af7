"""Git worktrees on a 1.x server, which makes one before its files and removes one by force."""

import asyncio
import contextlib
import posixpath

from opencode_api import AsyncClient, OpencodeError, models

from .._run.backend import InvalidRequest
from .._util.inbox import Inbox
from .listings import Listings, busy_among
from .streams import Streams

# Seconds that a checkout may take.
CHECKOUT_DEADLINE = 600.0


class V1Worktree:
    directory: str

    def __init__(
        self, api: AsyncClient, streams: Streams, listings: Listings, project: str | None
    ) -> None:
        self._api, self._streams, self._listings, self._project = api, streams, listings, project

    async def create(self, name: str) -> None:
        project = await self._api.project.current(directory=self._project)
        if project.vcs != "git":
            where = self._project or "the server's directory"
            raise InvalidRequest(f"a worktree needs a git repository, and {where} is not in one")
        self._root = project.worktree
        async with self._streams.subscribe(None, None, all_directories=True) as events:
            self._made = await self._api.worktree.create(name=name, directory=self._project)
            self.directory = self._made.directory
            try:
                async with asyncio.timeout(CHECKOUT_DEADLINE):
                    await self._checked_out(events)
            except TimeoutError:
                raise OpencodeError(f"the files of {self.directory} never came") from None
        self._first_head = await self._head()

    async def holds_work(self) -> bool:
        """In doubt, it does."""
        return bool(
            busy_among(await self._listings.statuses(self.directory))
            or await self._api.vcs.status(directory=self.directory)
            or not all(self._first_head)
            or await self._head() != self._first_head
        )

    async def remove(self) -> None:
        await self._api.worktree.remove(worktree_directory=self.directory, directory=self._project)

    async def _checked_out(self, events: Inbox[models.Event]) -> None:
        """The event can fall in a gap, so git's own sign of a finished checkout counts too."""
        while not await self._git_file(f"{self._own_folder}/ORIG_HEAD"):
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(0.25):
                    async for event in events:
                        if (
                            event.type == "worktree.ready"
                            and event.properties.name == self._made.name
                        ):
                            return

    @property
    def _own_folder(self) -> str:
        return f"worktrees/{posixpath.basename(self.directory)}"

    async def _head(self) -> tuple[str, str]:
        """A commit moves the branch, which the removal would delete."""
        head = await self._git_file(f"{self._own_folder}/HEAD")
        return head, await self._git_file(f"refs/heads/{self._made.branch}")

    async def _git_file(self, path: str) -> str:
        return (await self._api.file.read(path=f".git/{path}", directory=self._root)).content
