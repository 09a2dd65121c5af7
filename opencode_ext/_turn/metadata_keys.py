"""What we keep in the metadata of sessions and messages."""

from collections.abc import Mapping
from typing import Any

PREFIX = "opencode_ext."

PROMPT = f"{PREFIX}message_id"
"""In a session, this holds the prompt that it was made for."""
RULES = f"{PREFIX}permissions"
"""In a session, this holds its caller's rules, since `default` depends on the agent."""
SIDE_JOB = f"{PREFIX}side_job"
"""In a session, this holds its parent, if it is a run of its own and not a subagent."""
SYSTEM = f"{PREFIX}system"
"""In a session, this marks a system prompt of ours, which the next turn must not keep."""
SYSTEM_TEXT = f"{PREFIX}system_text"
"""In a session, this holds the turn's system prompt, which our plugin adds to each call."""
ALWAYS = f"{PREFIX}always"
"""In a session, this holds what its asks have been answered with `"always"` for."""
FIRST_MODEL = f"{PREFIX}first_model"
"""In a session, this holds the model and the variant that a fallback has taken the place of."""
FILES = f"{PREFIX}changed_files"
"""In a restored session, this holds the changed files of each turn from before."""
RESTORING = f"{PREFIX}restoring"
"""In a session, this says that a restore has not finished with it."""
FOLLOWS = f"{PREFIX}follows"
"""In a message, this holds the prompt whose run added it."""
FALLBACK = f"{PREFIX}fallback"
"""In a message, this says that the turn goes on with it on the next model."""
COMMAND = f"{PREFIX}command"
"""In a message, this holds the arguments of the command that it stands for."""
STORE = f"{PREFIX}snapshots"
"""In a message, this holds the store that has the snapshots of its turn."""
NOTE = f"{PREFIX}note"
"""In a message, this says that it wants no reply."""
TYPED = f"{PREFIX}typed"
"""In a message, this says how much of its text the caller wrote."""
INPUT = f"{PREFIX}input"
"""In a tool's result, this holds the input that it really ran with."""


def is_side_job(metadata: Mapping[str, Any] | None, parent_id: str | None) -> bool:
    """Tell whether a child session is a run of its own, and not a subagent.

    On 2.x, a side job's own subagents inherit its metadata.
    """
    return parent_id is not None and (metadata or {}).get(SIDE_JOB) == parent_id


def lasting(metadata: Mapping[str, Any] | None) -> dict[str, Any]:
    """Return a session's metadata without what a restore adds."""
    return {k: v for k, v in (metadata or {}).items() if k not in (FILES, RESTORING)}


def of_a_fork(metadata: Mapping[str, Any] | None) -> dict[str, Any]:
    return {
        k: v
        for k, v in (metadata or {}).items()
        if k in (RULES, SYSTEM, FIRST_MODEL) or not k.startswith(PREFIX)
    }
