"""A 2.x server's own diff of some turns."""

from collections.abc import Sequence

from opencode_api.v2 import AsyncClient

from .._results import FileChange
from .._run.feed import PastTurn
from .._session.servers_diff import check_holds_the_edits, incomplete, untracked


async def servers_diff(
    api: AsyncClient, session_id: str, root: str, turns: Sequence[PastTurn]
) -> list[FileChange]:
    messages = [message for turn in turns for message in turn.messages]
    steps = [each for each in messages if each.type == "assistant" and each.content]
    if not all(step.snapshot and step.snapshot.start for step in steps):
        raise untracked()
    if not (prompts := [each.id for each in messages if each.type == "user"]):
        raise incomplete("it has none of a turn that no prompt began")
    diffs = await api.session.diff(session_id, from_=prompts[0], to=prompts[-1], context=3)
    # The server parts turns only where it has stored an ending, and a rejection stores none.
    listed = {path for step in steps for path in step.snapshot.files or ()}
    if foreign := min({each.file for each in diffs} - listed, default=None):
        raise incomplete(f"it cannot tell whether this turn or another changed {foreign}")
    check_holds_the_edits((each.file for each in diffs), turns, root)
    for each in diffs:
        heading, _, hunks = each.patch.partition("\n@@")
        if not heading.startswith(("diff --git a/", 'diff --git "a/')) or each.more:
            raise incomplete(f"its patch for {each.file} is cut off, or in another form than git's")
        if "\nBinary files " in heading or " 160000" in heading or "\ufffd" in hunks:
            raise incomplete(f"{each.file} is not UTF-8 text")
    return [FileChange(each.file, each.patch, each.additions, each.deletions) for each in diffs]
