"""A 1.x server's own diff of some turns. It keeps one for each user message."""

import posixpath
from collections.abc import Sequence

from opencode_api import AsyncClient, models

from .._adapter import Incomplete
from .._results import FileChange
from .._util.tasks import all_of
from .unified_diff import Versions, file_change, versions_in

TEXT_MODE = 'run it with output_mode="text"'


async def servers_diff(
    api: AsyncClient, session_id: str, messages: Sequence[models.MessageWithParts]
) -> tuple[list[FileChange], bool]:
    """Read the server's own diff of a turn.

    The server works a diff out in the background, after each step.
    """
    parts = [part for each in messages for part in each.parts]
    if not all(part.snapshot for part in parts if part.type == "step-start"):
        raise Incomplete("it has not tracked the files, or snapshots are off in its config")
    if any(part.type == "subtask" for part in parts):
        raise Incomplete("it leaves out what a command does in a subagent")
    patches = [part for part in parts if part.type == "patch"]
    changing = {patch.message_id for patch in patches}
    if not changing <= {part.message_id for part in parts if part.type == "step-finish"}:
        raise Incomplete("the turn was stopped as it changed files")
    steps = [m.info for m in messages if m.info.role == "assistant" and m.info.id in changing]
    prompt_ids = dict.fromkeys(step.parent_id for step in steps)
    if any(m.info.role == "user" and m.info.id in prompt_ids and m.info.format for m in messages):
        raise Incomplete(f"opencode 1.x keeps none of a turn with output=; {TEXT_MODE}")
    merged: dict[str, Versions] = {}
    for diffs in await all_of(*(api.session.diff(session_id, message_id=id) for id in prompt_ids)):
        for diff in diffs:
            path, versions = diff.file or "", _versions_of(diff)
            merged[path] = Versions(merged.get(path, versions).before, versions.after)
    expected = {
        posixpath.relpath(file, steps[0].path.root) for each in patches for file in each.files
    }
    changes = filter(None, (file_change(*each) for each in sorted(merged.items())))
    return list(changes), expected <= merged.keys()


def _versions_of(diff: models.SnapshotFileDiff) -> Versions:
    patch = diff.patch or ""
    # The server cannot read a file whose name git has to quote, and takes it for empty.
    is_unread = (diff.additions or diff.deletions) and "\n@@" not in patch
    if not patch or is_unread or "\ufffd" in patch:
        raise Incomplete(f"it has not read {diff.file} as UTF-8 text")
    versions = versions_in(patch, diff.status)
    if versions.before == versions.after:
        raise Incomplete(f"it does not show how {diff.file} has changed, as with a new mode")
    return versions
