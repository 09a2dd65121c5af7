"""Whether an undo would destroy anything else. The server puts whole files back, unasked."""

import itertools
import os
from collections.abc import Awaitable, Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from opencode_api import ConflictError

from .._run.backend import InvalidRequest
from .._util.threads import in_thread
from .patches import Versions


class TurnFiles(NamedTuple):
    touched: set[str]
    versions: Mapping[str, Versions]
    """Of those that the server has a diff of."""
    first_snapshot: str | None
    last_snapshot: str | None
    ended_at: float


def untracked(verb: str, directory: str) -> InvalidRequest:
    return InvalidRequest(
        f"the server cannot {verb} this turn: it tracks files only in a git repository, with"
        f" snapshots left on in its config, and did not in {directory}"
    )


def busy(session_id: str) -> ConflictError:
    return ConflictError(f"session {session_id} is busy: abort its turn, or wait for it", 409)


def no_such_turn(session_id: str, prompt_id: str) -> InvalidRequest:
    return InvalidRequest(
        f"session {session_id} has no turn {prompt_id}: it is another session's, or was undone"
    )


async def check_undoable(
    turns: Sequence[TurnFiles],
    *,
    local_root: str | None,
    holds: Callable[[str, str], Awaitable[bool]],
) -> None:
    """`holds` asks the server whether a file has this text."""
    latest: dict[str, int] = {}
    spoiled = set()
    for number, turn in enumerate(turns):
        for path in turn.touched:
            if path in latest and not _is_seamless(path, turns[latest[path] : number + 1]):
                spoiled.add(path)
            latest[path] = number
    for path, number in latest.items():
        left, ended_at = _text_left(turns[number].versions.get(path)), turns[number].ended_at
        if local_root and os.path.isdir(local_root):
            is_untouched = await in_thread(_is_untouched, Path(local_root, path), left, ended_at)
        else:
            is_untouched = left is not None and await holds(path, left)
        if not is_untouched:
            spoiled.add(path)
    if spoiled:
        raise InvalidRequest(
            "nothing was undone, as that could destroy changes made since to"
            f" {', '.join(sorted(spoiled))}: save and revert them first"
        )


def _text_left(versions: Versions | None) -> str | None:
    if not versions or not versions.is_text or "\ufffd" in (versions.after or ""):
        return None
    return versions.after or ""


def _is_seamless(path: str, turns: Sequence[TurnFiles]) -> bool:
    """Whether the last of these turns found the file as the first had left it."""
    then, now = turns[0].versions.get(path), turns[-1].versions.get(path)
    if then and now and then.is_text and now.is_text and then.after == now.before:
        return True
    return all(a.last_snapshot == b.first_snapshot for a, b in itertools.pairwise(turns))


def _is_untouched(file: Path, left: str | None, since: float) -> bool:
    if not os.path.lexists(file):
        return not left
    if file.lstat().st_ctime * 1000 <= since + 1:
        return True
    return file.is_file() and left is not None and file.read_bytes() == left.encode()
