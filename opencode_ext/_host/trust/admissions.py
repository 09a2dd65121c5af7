"""Judging directories for the event loop: in a thread, and once for all who wait together."""

import asyncio
import secrets
import time
from pathlib import Path

from ..._errors import InvalidRequest
from ..._files import journal
from ..._files.place import root_of
from ..._util.recent import remember
from ..._util.tasks import Locks
from ..protocol import Admission, Admit
from ..sandbox.sandboxes import Sandboxes
from .checker import TrustChecker
from .sources import git_root_of

MAX_DIRECTORIES = 1000


class Admissions:
    def __init__(
        self, checker: TrustChecker, sandbox: Sandboxes | None, folder: str, plugin_id: str
    ) -> None:
        """The server has started in `folder`, and loads that for a request which names none."""
        self.checker, self.folder = checker, folder
        self.admitted: set[str] = set()
        """The server may have these directories loaded."""
        self._sandbox, self._plugin_id, self._locks = sandbox, plugin_id, Locks()
        self._verdicts: dict[str, tuple[float, str | InvalidRequest]] = {}
        self._loaded_settings: dict[str, object] = {}
        self._generation = ""

    def note_start(self) -> None:
        self._generation = secrets.token_hex(8)
        self._loaded_settings.clear()
        self.admitted.clear()

    async def admit(self, directory: str) -> str:
        """Return the directory for the server to load, or raise `InvalidRequest`."""
        if self.checker.trust:
            return directory
        asked_at = time.monotonic()
        async with self._locks[directory]:
            began_at, verdict = self._verdicts.get(directory, (0.0, ""))
            if began_at <= asked_at:
                began_at = time.monotonic()
                try:
                    verdict = await asyncio.to_thread(self.checker.admit, directory)
                except InvalidRequest as refusal:
                    verdict = refusal
                remember(self._verdicts, directory, (began_at, verdict), MAX_DIRECTORIES)
        if isinstance(verdict, InvalidRequest):
            raise InvalidRequest(str(verdict))
        self.admitted.add(verdict)
        return verdict

    async def admit_for_a_prompt(self, request: Admit) -> Admission:
        """Also check the user's own settings, and tell whether any have changed."""
        directory = await self.admit(request.directory or self.folder)

        def look() -> tuple[object, tuple[str, str | None] | None, bool, bool]:
            if self._sandbox:
                self._sandbox.sweep()
            project = self.checker.project_of(directory)
            root = git_root_of(Path(project)) if project else None
            return (
                self.checker.review(directory),
                (project, str(root) if root else None) if project else None,
                journal.may_be_unfinished(request.session_id or "", directory),
                root_of(directory) is not None,
            )

        settings, project, has_unfinished_undo, is_in_git = await asyncio.to_thread(look)
        loaded = (
            settings if request.has_reloaded else self._loaded_settings.get(directory, settings)
        )
        remember(self._loaded_settings, directory, loaded, MAX_DIRECTORIES)
        return Admission(
            directory=directory,
            project=project,
            has_changed=loaded != settings,
            has_unfinished_undo=has_unfinished_undo,
            is_in_git=is_in_git,
            plugin_id=self._plugin_id,
            generation=self._generation,
        )
