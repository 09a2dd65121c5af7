"""What the server or the snapshot store cannot do, as the error that callers know."""

import contextlib
from collections.abc import Iterator

from .._errors import RunError
from .._files.place import FilesError
from .._line import InvalidRequest
from .._results import RunResult


@contextlib.contextmanager
def refusals(session_id: str = "") -> Iterator[None]:
    try:
        yield
    except (InvalidRequest, FilesError) as error:
        nothing: RunResult = RunResult(session_id=session_id)
        raise RunError("invalid_request", str(error), nothing) from None
