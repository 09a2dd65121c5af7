"""Finding or making the session of a run."""

from typing import Any

import httpx

from opencode_api import APIConnectionError, APIError, OpencodeError
from opencode_api._runtime import is_transient

from .._prompt.prompt import Prompt
from .._prompt.request import SessionChoice
from .._run.fold import marks


def may_have_arrived(error: OpencodeError) -> bool:
    """Whether a connection was lost. A server that is not there at all is an error at once."""
    if isinstance(error, APIError):
        return error.status in (502, 503, 504)
    never_sent = isinstance(error.__cause__, httpx.ConnectError | httpx.ConnectTimeout)
    return isinstance(error, APIConnectionError) and is_transient(error) and not never_sent


def marks_for(choice: SessionChoice, prompt: Prompt) -> dict[str, Any]:
    """The metadata of a new session."""
    wanted = {
        marks.PROMPT: prompt.message_id,
        marks.RULES: prompt.permissions,
        marks.SIDE_JOB: choice.parent_id,
    }
    return {name: value for name, value in wanted.items() if value}
