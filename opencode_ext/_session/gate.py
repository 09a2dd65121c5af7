"""Judging the directory of each request, since any of them may make the server load it."""

import collections
import contextlib
from collections.abc import Callable, Iterator

from .._errors import RunError
from .._line import InvalidRequest
from .._results import RunResult


def refusal(message: str, session_id: str = "") -> RunError:
    nothing: RunResult = RunResult(session_id=session_id)
    return RunError("invalid_request", message, nothing)


class Gate:
    def __init__(self, admit: Callable[[str], str], servers_own: str) -> None:
        self._admit, self._servers_own = admit, servers_own
        self._in_use: collections.Counter[str] = collections.Counter()

    def __call__(self, directory: str | None) -> str | None:
        """Returns the directory to send. It raises `RunError`, since `oc.api` comes here too."""
        if directory in self._in_use:
            return directory
        try:
            admitted = self._admit(directory or self._servers_own)
        except InvalidRequest as error:
            raise refusal(str(error)) from None
        return admitted if directory else None

    @contextlib.contextmanager
    def holding(self, directory: str) -> Iterator[None]:
        """A turn's directory is loaded already, and the turn must be able to end."""
        self._in_use[directory] += 1
        try:
            yield
        finally:
            self._in_use[directory] -= 1
            if not self._in_use[directory]:
                del self._in_use[directory]
