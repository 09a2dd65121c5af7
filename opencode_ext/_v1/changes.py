"""What turns have done to files, and whether undoing that would destroy anything else."""

import asyncio
import posixpath
import time
from collections.abc import Sequence

from opencode_api import AsyncClient, models
from opencode_api._runtime import transport_of

from .._backend import undo
from .._backend.patches import Versions, file_change, versions_in
from .._results import FileChange
from .._run.backend import InvalidRequest
from .stored_turns import StoredTurn

# Seconds. The server works a diff out in the background, after each step.
DIFF_PATIENCE, DIFF_POLL = 5.0, 0.1

TEXT_MODE = 'run it with output_mode="text"'


class Unknowable(InvalidRequest):
    """The server has no complete diff of a turn."""


class Changes:
    def __init__(self, api: AsyncClient, session: models.Session) -> None:
        self._api, self._session = api, session

    async def of(self, turns: Sequence[StoredTurn]) -> list[FileChange]:
        await self._check_tracked(turns, "diff")
        merged: dict[str, Versions] = {}
        for turn in turns:
            _merge(merged, await self._versions(turn))
        return list(filter(None, (file_change(*each) for each in sorted(merged.items()))))

    async def check_undoable(self, turns: Sequence[StoredTurn]) -> None:
        root = await self._check_tracked(turns, "undo")

        async def holds(path: str, text: str) -> bool:
            stored = await self._api.file.read(path=path, directory=root)
            return stored.content == text.strip()  # The server strips it.

        await undo.check_undoable(
            [await self._files_of(turn, root) for turn in turns],
            local_root=root if transport_of(self._api).settings.is_loopback else None,
            holds=holds,
        )

    async def _files_of(self, turn: StoredTurn, root: str) -> undo.TurnFiles:
        try:
            versions = await self._versions(turn)
        except Unknowable:
            versions = {}
        starts, ends = (_snapshots(turn.messages, kind) for kind in ("step-start", "step-finish"))
        time = turn.messages[-1].info.time
        return undo.TurnFiles(
            touched=_touched(turn.messages, root),
            versions=versions,
            first_snapshot=starts[0] if starts else None,
            last_snapshot=ends[-1] if ends else None,
            ended_at=getattr(time, "completed", None) or time.created,
        )

    async def _check_tracked(self, turns: Sequence[StoredTurn], verb: str) -> str:
        """Returns the root of the repository."""
        directory = self._session.directory
        starts = [p for t in turns for m in t.messages for p in m.parts if p.type == "step-start"]
        is_git = (await self._api.project.current(directory=directory)).vcs == "git"
        if not is_git or not all(start.snapshot for start in starts):
            raise undo.untracked(verb, directory)
        return (await self._api.path.get(directory=directory)).worktree

    async def _versions(self, turn: StoredTurn) -> dict[str, Versions]:
        """The server keeps one diff for each user message, over the steps that answer it."""
        merged: dict[str, Versions] = {}
        for message in turn.messages:
            if (info := message.info).role == "user":
                steps = [m for m in turn.messages if getattr(m.info, "parent_id", "") == info.id]
                _merge(merged, await self._stored_diff(info, steps))
        return merged

    async def _stored_diff(
        self, prompt: models.UserMessage, steps: Sequence[models.MessageWithParts]
    ) -> dict[str, Versions]:
        changing = [step for step in steps if any(part.type == "patch" for part in step.parts)]
        if not changing:
            return {}
        if prompt.format:
            raise Unknowable(f"opencode 1.x keeps no diff of a turn with output=: {TEXT_MODE}")
        if not all(_snapshots([step], "step-finish") for step in changing):
            raise Unknowable("the turn was stopped as it changed files, and the server has no diff")
        root = changing[0].info.path.root if changing[0].info.role == "assistant" else ""
        expected, before = _touched(changing, root), None
        give_up_at = time.monotonic() + DIFF_PATIENCE
        while True:
            diffs = await self._api.session.diff(self._session.id, message_id=prompt.id)
            # A file that was changed back never shows, so the wait has an end.
            is_whole = expected <= {diff.file for diff in diffs} or time.monotonic() > give_up_at
            if is_whole and diffs == before:
                return {diff.file or "": _versions_of(diff) for diff in diffs}
            before = diffs
            await asyncio.sleep(DIFF_POLL)


def _versions_of(diff: models.SnapshotFileDiff) -> Versions:
    """The server cannot read a file whose name git has to quote, and takes it for empty."""
    is_unread = (diff.additions or diff.deletions) and "\n@@" not in (diff.patch or "")
    return versions_in("" if is_unread else diff.patch or "", diff.status)


def _merge(earlier: dict[str, Versions], later: dict[str, Versions]) -> None:
    for path, versions in later.items():
        first = earlier.get(path, versions)
        earlier[path] = Versions(first.before, versions.after, first.is_text and versions.is_text)


def _touched(messages: Sequence[models.MessageWithParts], root: str) -> set[str]:
    patches = (part for message in messages for part in message.parts if part.type == "patch")
    return {posixpath.relpath(file, root) for patch in patches for file in patch.files}


def _snapshots(messages: Sequence[models.MessageWithParts], kind: str) -> list[str | None]:
    return [getattr(p, "snapshot", None) for m in messages for p in m.parts if p.type == kind]
