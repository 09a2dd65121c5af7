"""What the server or the snapshot store cannot do, as the error that callers know."""

import contextlib
from collections.abc import Iterator

from .._adapter import InvalidRequest
from .._files.place import FilesError
from .._session.gate import refusal


@contextlib.contextmanager
def refusals(session_id: str = "") -> Iterator[None]:
    try:
        yield
    except (InvalidRequest, FilesError) as error:
        raise refusal(str(error), session_id) from None
