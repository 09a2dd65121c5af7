"""A 2.x server's own diff of some turns."""

from collections.abc import Sequence
from typing import Any

from opencode_api.v2 import AsyncClient

from .._adapter import Incomplete
from .._results import FileChange


async def servers_diff(
    api: AsyncClient, session_id: str, messages: Sequence[Any]
) -> list[FileChange]:
    steps = [each for each in messages if each.type == "assistant" and each.content]
    if not all(step.snapshot and step.snapshot.start for step in steps):
        raise Incomplete("it has not tracked the files, or snapshots are off in its config")
    if not (prompts := [each.id for each in messages if each.type == "user"]):
        raise Incomplete("it has none of a turn that no prompt began")
    diffs = await api.session.diff(session_id, from_=prompts[0], to=prompts[-1], context=3)
    # The server parts turns only where it has stored an ending, and a rejection stores none.
    listed = {path for step in steps for path in step.snapshot.files or ()}
    if foreign := min({each.file for each in diffs} - listed, default=None):
        raise Incomplete(f"it cannot tell whether this turn or another changed {foreign}")
    for each in diffs:
        heading, _, hunks = each.patch.partition("\n@@")
        if not heading.startswith(("diff --git a/", 'diff --git "a/')) or each.more:
            raise Incomplete(f"its patch for {each.file} is cut off, or in another form than git's")
        if "\nBinary files " in heading or " 160000" in heading or "\ufffd" in hunks:
            raise Incomplete(f"{each.file} is not UTF-8 text")
    return [FileChange(each.file, each.patch, each.additions, each.deletions) for each in diffs]
