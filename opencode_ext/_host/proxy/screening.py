"""Having every directory judged that a request would make the server load."""

import asyncio
import json
import os
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import quote, unquote

from ..._errors import InvalidRequest
from ..dialects.base import Dialect
from ..guard.turns import Turns
from ..session_directories import SessionDirectories
from ..trust.admissions import Admissions
from ..upstream import Upstream
from .targets import DIRECTORY_HEADER, Target


class Changes(NamedTuple):
    """The changes that send a request to a project's stand-in folder. Most requests have none."""

    query: dict[str, str]
    headers: dict[str, str]
    body: bytes | None = None


class Screening:
    def __init__(
        self,
        admissions: Admissions,
        directories: SessionDirectories,
        turns: Turns,
        dialect: Dialect,
        server: Upstream,
    ) -> None:
        self._admissions, self._directories, self._turns = admissions, directories, turns
        self._dialect, self._server = dialect, server

    async def check(self, target: Target) -> Changes:
        """Raise `InvalidRequest` unless the server may load all that the request leads to."""
        if self._admissions.checker.trust:
            return Changes({}, {})
        own = await self._check_session(target.session_id, target) if target.session_id else None
        others = [*self._admissions.admitted] if target.reloads_all else []
        for kind, id in target.owners():
            if kind == "session":
                await self._check_session(id, target)
            else:
                others += await self._dialect.directories_of(self._server, kind, id)
        changes, named = await self._with_stand_ins(target, own)
        for key, value in target.directories_in_the_body():
            if key != "location.directory":
                others += self._meanings(value, own)
        for directory in others:
            await self._check_as_it_is(directory, target)
        if target.makes_a_checkout:
            if target.body.get("branch"):
                raise InvalidRequest("a checkout of a branch cannot be checked: use oc.worktree()")
            for directory in (*named, *others):
                await asyncio.to_thread(self._admissions.checker.check_head, directory)
        checker, places = (
            self._admissions.checker,
            dict.fromkeys((*named, *filter(None, [own]), *others)),
        )
        if self._dialect.has_a_second_loader and target.is_of_the_newer_api:
            for directory in places:
                await asyncio.to_thread(checker.check_loads_whole, directory)
        if own and (command := target.command):
            await asyncio.to_thread(checker.check_command, own, *command)
        if target.unloads or target.reloads_all:
            self._turns.note_unloading()
        if target.moves_a_session:
            self._directories.note_move()
        return changes

    async def _with_stand_ins(self, target: Target, own: str | None) -> tuple[Changes, list[str]]:
        """Judge the directories that choose a project, and also return them."""
        changes, named = Changes({}, {}), list[str]()

        async def substitute(meanings: Iterable[str]) -> str | None:
            if own:  # The server goes by the session, and any other directory could only harm.
                return None if {*meanings} == {own} else own
            for directory in dict.fromkeys(meanings):
                named.append(directory)
                if (admitted := await self._admit(directory, target)) != directory:
                    if self._admissions.checker.trust is None and not target.reads_no_project:
                        raise await self._refusal(directory)
                    return admitted
            return None

        for name, value in target.directory_parameters():
            if found := await substitute(self._meanings(value)):
                changes.query[name] = self._dialect.in_query(found, name)
        values = target.headers.getall(DIRECTORY_HEADER, [])
        if values and (found := await substitute(self._meanings(", ".join(values)))):
            changes.headers[DIRECTORY_HEADER] = quote(found, errors="surrogateescape")
        for key, value in target.directories_in_the_body():
            if key == "location.directory" and (found := await substitute(self._meanings(value))):
                body = {**target.body, "location": {**target.body["location"], "directory": found}}
                changes = changes._replace(body=json.dumps(body).encode())
        if not (named or own):
            await substitute([self._admissions.folder])
        return changes, named

    async def _check_session(self, session_id: str, target: Target) -> str | None:
        """Return the session's directory, or None if there is no such session."""
        directory = await self._directories.of(session_id)
        if directory:
            await self._check_as_it_is(directory, target)
        return directory

    async def _check_as_it_is(self, directory: str, target: Target) -> None:
        if await self._admit(directory, target) != directory:
            raise await self._refusal(directory)

    async def _refusal(self, directory: str) -> InvalidRequest:
        obstacle = await asyncio.to_thread(self._admissions.checker.obstacle_in, directory)
        return InvalidRequest(
            f"{obstacle}. Only a read-only run in a new session can work in {directory}. Pass"
            " trust_project=True (--trust-project) if you trust this project"
        )

    async def _admit(self, directory: str, target: Target) -> str:
        """Return the directory to load. A turn must be able to end, whatever it has written."""
        try:
            admitted: str | InvalidRequest = await self._admissions.admit(directory)
        except InvalidRequest as refusal:
            admitted = refusal
        if admitted != directory and not (target.unloads or target.reloads_all):
            session_id = target.session_id if target.is_prompt else None
            is_at_work = not session_id and self._directories.has_any(directory, self._turns.busy)
            if is_at_work or self._turns.keeps_loaded(directory, session_id):
                return directory
        if isinstance(admitted, InvalidRequest):
            raise admitted
        return admitted

    def _meanings(self, value: str, own: str | None = None) -> list[str]:
        """Return each directory that a server may take this for. Some routes decode it again."""
        if "\0" in unquote(value):
            raise InvalidRequest("a directory cannot hold a NUL character")
        spellings = (unquote(value), value, value.strip(), os.path.expanduser(value.strip()))
        bases = (self._admissions.folder, *([own] if own else ()))
        return [*dict.fromkeys(os.path.join(base, each) for each in spellings for base in bases)]
