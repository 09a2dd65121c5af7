"""What turns have done to files, and whether undoing that would destroy anything else."""

import contextlib
from collections.abc import Sequence

from opencode_api import NotFoundError
from opencode_api._runtime import transport_of
from opencode_api.v2 import AsyncClient, models

from .._backend import undo
from .._backend.patches import Versions, file_change, versions_in
from .._results import FileChange
from .._run.backend import InvalidRequest
from .fold.requests import Place
from .stored_turns import StoredTurn

_WHOLE_FILE = 2**31 - 1


class Changes:
    def __init__(self, api: AsyncClient, session_id: str, place: Place) -> None:
        self._api, self._session_id, self._place = api, session_id, place

    async def of(self, turn: StoredTurn) -> list[FileChange]:
        self._check_tracked([turn], "diff")
        return [_change(diff) for diff in await self._diffs(turn, context=3)]

    async def check_undoable(self, turns: Sequence[StoredTurn]) -> None:
        self._check_tracked(turns, "undo")
        root = self._place.root

        async def holds(path: str, text: str) -> bool:
            with contextlib.suppress(NotFoundError):
                return await self._api.fs.read(path, directory=root) == text.encode()
            return not text

        await undo.check_undoable(
            [await self._files_of(turn) for turn in turns],
            local_root=root if transport_of(self._api).settings.is_loopback else None,
            holds=holds,
        )

    def _check_tracked(self, turns: Sequence[StoredTurn], verb: str) -> None:
        answered = (step for turn in turns for step in _steps(turn) if step.content)
        if not all(step.snapshot and step.snapshot.start for step in answered):
            raise undo.untracked(verb, self._place.directory)

    async def _diffs(self, turn: StoredTurn, *, context: int) -> list[models.FileDiffInfo]:
        prompts = [message.id for message in turn.messages if message.type == "user"]
        if not any(step.snapshot and step.snapshot.files for step in _steps(turn)):
            return []
        if not prompts:
            raise InvalidRequest("the server has no diff of a turn that no prompt began")
        return await self._api.session.diff(
            self._session_id, from_=prompts[0], to=prompts[-1], context=context
        )

    async def _files_of(self, turn: StoredTurn) -> undo.TurnFiles:
        steps, diffs = _steps(turn), []
        snapshots = [step.snapshot for step in steps if step.snapshot]
        with contextlib.suppress(InvalidRequest):
            diffs = await self._diffs(turn, context=_WHOLE_FILE)
        return undo.TurnFiles(
            touched={path for each in snapshots for path in each.files or ()}
            | {d.file for d in diffs},
            versions={d.file: versions_in(d.patch, d.status) for d in diffs if "\n@@" in d.patch},
            first_snapshot=snapshots[0].start if snapshots else None,
            last_snapshot=snapshots[-1].end if snapshots else None,
            ended_at=max((step.time.completed or step.time.created for step in steps), default=0),
        )


def _steps(turn: StoredTurn) -> list[models.SessionMessageAssistant]:
    return [message for message in turn.messages if message.type == "assistant"]


def _change(diff: models.FileDiffInfo) -> FileChange:
    if diff.patch and not diff.more and "\ufffd" not in diff.patch:
        return FileChange(diff.file, diff.patch, diff.additions, diff.deletions)
    before, after = (None if diff.status == status else "" for status in ("added", "deleted"))
    stub = file_change(diff.file, Versions(before, after, is_text=False))
    assert stub
    return stub
