"""Finding a turn among those that a session has stored."""

from collections.abc import Sequence

from opencode_api import ConflictError

from .._run.backend import InvalidRequest
from .._run.feed import PastTurn
from .._run.fold import marks


def busy(session_id: str) -> ConflictError:
    return ConflictError(f"session {session_id} is busy: abort its turn, or wait for it", 409)


def place_of(prompt_id: str, turns: Sequence[PastTurn], session_id: str) -> int:
    """A message that has joined a turn names it too."""
    for place, turn in enumerate(turns):
        if prompt_id == turn.prompt_id or prompt_id in turn.message_ids:
            return place
    raise InvalidRequest(
        f"session {session_id} has no turn {prompt_id}: it is another session's, or was undone"
    )


def as_runs(turns: Sequence[PastTurn]) -> list[PastTurn]:
    """Joins each turn with those that its run began by asking again."""
    runs: list[PastTurn] = []
    known = {None, *(turn.prompt_id for turn in turns)}
    for turn in turns:
        # In a fork, the mark still has the ID that the prompt had in the first session.
        followed = turn.marks.get(marks.FOLLOWS)
        if runs and (followed == runs[-1].prompt_id or followed not in known):
            runs[-1] = runs[-1].followed_by(turn)
        else:
            runs.append(turn)
    return runs
