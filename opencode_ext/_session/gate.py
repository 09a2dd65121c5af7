"""Judging the directory of each request, since any of them may make the server load it."""

import collections
import contextlib
import re
from collections.abc import Callable, Iterator

from .._adapter import InvalidRequest
from .._errors import RunError, without_a_turn
from .._util.recent import remember

MAX_SESSIONS = 10_000

_SESSION_ID = re.compile(r"(?<=/)ses[^/]*_[^/]+")


def refusal(message: str, session_id: str = "") -> RunError:
    return without_a_turn("invalid_request", message, session_id)


class Gate:
    def __init__(self, admit: Callable[[str], str], servers_own: str) -> None:
        self._admit, self._servers_own = admit, servers_own
        self._in_use: collections.Counter[str] = collections.Counter()
        self._directories: dict[str, str] = {}

    def note(self, session_id: str, directory: str) -> None:
        remember(self._directories, session_id, directory, MAX_SESSIONS)

    def admit_session(self, session_id: str, directory: str) -> None:
        self.note(session_id, directory)
        self(directory, f"/{session_id}")

    def __call__(self, directory: str | None, path: str = "") -> str | None:
        """Returns the directory to send. It raises `RunError`, since `oc.api` comes here too."""
        if named := _SESSION_ID.search(path):  # The server then loads that session's instead.
            directory = self._directories.get(named[0], directory)
        if directory in self._in_use:
            return directory
        try:
            admitted = self._admit(directory or self._servers_own)
        except InvalidRequest as error:
            raise refusal(str(error)) from None
        if named and admitted != directory and named[0] in self._directories:
            raise refusal(
                f"session {named[0]} works in {directory}, whose settings cannot be kept from the"
                " server: begin a new session, or pass trust_project=True"
            )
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
