"""A 1.x server's own diff of some turns. It keeps one for each user message."""

import asyncio
import posixpath
import time
from collections.abc import Sequence

from opencode_api import AsyncClient, models

from .._results import FileChange
from .._run.feed import PastTurn
from .._session.servers_diff import check_holds_the_edits, incomplete, untracked
from .patches import Versions, file_change, versions_in

# Seconds. The server works a diff out in the background, after each step.
DIFF_PATIENCE, DIFF_POLL = 5.0, 0.1
TEXT_MODE = 'run it with output_mode="text"'


async def servers_diff(
    api: AsyncClient, session_id: str, turns: Sequence[PastTurn]
) -> list[FileChange]:
    messages: list[models.MessageWithParts] = [each for turn in turns for each in turn.messages]
    if not all(p.snapshot for each in messages for p in each.parts if p.type == "step-start"):
        raise untracked()
    if any(part.type == "subtask" for each in messages for part in each.parts):
        raise incomplete("it leaves out what a command does in a subagent")
    root = next(each.info.path.root for each in messages if each.info.role == "assistant")
    merged: dict[str, Versions] = {}
    for prompt in (each.info for each in messages if each.info.role == "user"):
        steps = [each for each in messages if getattr(each.info, "parent_id", "") == prompt.id]
        for diff in await _stored_diff(api, session_id, prompt, steps, root):
            path, versions = diff.file or "", _versions_of(diff)
            merged[path] = Versions(merged.get(path, versions).before, versions.after)
    check_holds_the_edits(merged, turns, root)
    return list(filter(None, (file_change(*each) for each in sorted(merged.items()))))


async def _stored_diff(
    api: AsyncClient,
    session_id: str,
    prompt: models.UserMessage,
    steps: Sequence[models.MessageWithParts],
    root: str,
) -> list[models.SnapshotFileDiff]:
    patches = [part for step in steps for part in step.parts if part.type == "patch"]
    if not patches:
        return []
    if prompt.format:
        raise incomplete(f"opencode 1.x keeps none of a turn with output=; {TEXT_MODE}")
    finished = {p.message_id for step in steps for p in step.parts if p.type == "step-finish"}
    if not finished.issuperset(patch.message_id for patch in patches):
        raise incomplete("the turn was stopped as it changed files")
    expected = {posixpath.relpath(file, root) for patch in patches for file in patch.files}
    before, give_up_at = None, time.monotonic() + DIFF_PATIENCE
    while True:
        diffs = await api.session.diff(session_id, message_id=prompt.id)
        # A file that was changed back never shows, so the wait has an end.
        is_whole = expected <= {diff.file for diff in diffs} or time.monotonic() > give_up_at
        if is_whole and diffs == before:
            return diffs
        before = diffs
        await asyncio.sleep(DIFF_POLL)


def _versions_of(diff: models.SnapshotFileDiff) -> Versions:
    patch = diff.patch or ""
    # The server cannot read a file whose name git has to quote, and takes it for empty.
    is_unread = (diff.additions or diff.deletions) and "\n@@" not in patch
    if not patch or is_unread or "\ufffd" in patch:
        raise incomplete(f"it has not read {diff.file} as UTF-8 text")
    versions = versions_in(patch, diff.status)
    if versions.before == versions.after:
        raise incomplete(f"it does not show how {diff.file} has changed, as with a new mode")
    return versions
