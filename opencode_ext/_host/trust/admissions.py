"""Judging directories for the event loop: in a thread, and once for all who wait together."""

import asyncio
import contextlib
import os
import secrets
import time
from pathlib import Path

from ..._errors import InvalidRequest
from ..._files import journal, placeholders
from ..._files.place import root_of
from ..._util.encoding import printable
from ..._util.recent import remember
from ..._util.tasks import Locks, all_of
from ..dialects.base import Dialect
from ..protocol import Admission, Admit, ProjectReport
from ..sandbox.sandboxes import Sandboxes
from ..upstream import Unreachable, Upstream
from .checker import TrustChecker
from .project import Project
from .settings_files import git_root_of
from .user import secrets_of_logins

MAX_DIRECTORIES = 1000
# A warning names so many files, and so many keys of each.
MAX_LISTED = 30


class Admissions:
    def __init__(
        self,
        checker: TrustChecker,
        dialect: Dialect,
        server: Upstream,
        sandbox: Sandboxes | None,
        folder: str,
        plugin_id: str,
    ) -> None:
        """Make the registry.

        The server has started in `folder`, and loads that for a request which names no directory.
        """
        self.checker, self.folder = checker, folder
        self.admitted: set[str] = set()
        """The server may have these directories loaded."""
        self._dialect, self._server = dialect, server
        self._sandbox, self._plugin_id, self._locks = sandbox, plugin_id, Locks()
        self._verdicts: dict[str, tuple[float, str | InvalidRequest]] = {}
        self._loaded: dict[str, Project] = {}
        self._generation = ""

    def note_start(self) -> None:
        self._generation = secrets.token_hex(8)
        self._loaded.clear()
        self.admitted.clear()

    def note_loaded(self, directory: str, project: Project) -> None:
        """Remember the settings that the plugin has given the server for a directory."""
        remember(self._loaded, self._key_of(directory), project, 100 * MAX_DIRECTORIES)

    def loaded_in(self, directory: str) -> Project | None:
        return self._loaded.get(self._key_of(directory))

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
        """Admit a directory, and tell the client all that it must know before a prompt there."""
        directory, keys = await all_of(
            self.admit(request.directory or self.folder), self._keys_of_logins()
        )
        return await asyncio.to_thread(self._admission, directory, request.session_id or "", keys)

    def _admission(self, directory: str, session_id: str, keys: list[str]) -> Admission:
        if self._sandbox:
            self._sandbox.sweep()
        placeholders.clear(root_of(directory) or Path(directory))
        original, project = self.checker.project_of(directory), self.checker.project(directory)
        root = git_root_of(Path(original)) if original else None
        return Admission(
            directory=directory,
            project=(original, str(root) if root else None) if original else None,
            report=ProjectReport(
                warning=_warning_of(original or directory, project),
                obstacle=self.checker.obstacle_in(original) if original else "",
                model=project.settings.values.get(("model",)),
                bars=project.bars,
                asks=None if self._sandbox else project.asks,
            ),
            has_changed=(self.loaded_in(directory) or project) != project,
            has_unfinished_undo=journal.may_be_unfinished(session_id, directory),
            is_in_git=root_of(directory) is not None,
            plugin_id=self._plugin_id,
            generation=self._generation,
            secrets=self.checker.users_secrets() + keys,
        )

    async def _keys_of_logins(self) -> list[str]:
        with contextlib.suppress(Unreachable):  # The client then finds out by itself.
            return [*secrets_of_logins(await self._dialect.logins(self._server))]
        return []

    def _key_of(self, directory: str) -> str:
        resolve = os.path.realpath if self._dialect.resolves_directories else os.path.abspath
        return resolve(directory)


def _warning_of(directory: str, project: Project) -> str:
    def listed(items: list[str]) -> list[str]:
        more = len(items) - MAX_LISTED
        return items[:MAX_LISTED] + [f"and {more} more"] * (more > 0)

    lines = [
        f"{source}: {', '.join(listed([key[:80] for key in keys]))}" if keys else source
        for source, keys in project.left_out.items()
    ]
    if not lines:
        return ""
    return (
        f"these settings were left out of the project in {directory}:\n"
        + "".join(f"  {printable(line).replace(chr(10), ' ')}\n" for line in listed(lines))
        + "If you trust the project, pass trust_project=True (--trust-project) to load them."
    )
