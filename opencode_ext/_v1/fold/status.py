"""What a 1.x server last said of a turn's session."""

from opencode_api import models


class Status:
    def __init__(self) -> None:
        self.busy = self.was_busy = self.saw_idle = False
        self.is_retrying, self._times_stale = False, 0
        self.error: models.MessageError | None = None

    def heard_busy(self, *, is_stale: bool, has_prompt: bool) -> None:
        self.busy |= not is_stale
        self.was_busy |= has_prompt
        self.saw_idle = False

    def heard_idle(self) -> None:
        self.busy, self.saw_idle = False, True

    def heard_error(self, error: models.MessageError) -> None:
        """Keep the first error. A second one is only a stack trace."""
        self.error = self.error or error

    def read(self, status: models.SessionStatus | None) -> None:
        self.busy = status is not None and status.type != "idle"
        self.is_retrying = status is not None and status.type == "retry"

    @property
    def is_stale(self) -> bool:
        """Whether the status has been out of date in more than one state read.

        A single read may have fetched the status before the step had ended.
        """
        return self.busy and self._times_stale > 1

    def note_stale(self, is_stale: bool) -> None:
        self._times_stale = (self._times_stale + 1) * is_stale

    def forget_error(self) -> None:
        self.error = None

    def forget_idle(self) -> None:
        self.saw_idle = False
