"""Checking an answer against `output=`, and deciding whether to ask for it again."""

from typing import Any

from .._prompt.output import OutputType
from .._util.threads import exits_as_errors
from .backend import Fold

LOST_FORMAT = "Now give your final answer in the required structured format."


class OutputReview:
    def __init__(self, output_type: OutputType) -> None:
        self._type = output_type
        self._has_repeated_format = False

    def follow_up(self, fold: Fold, server_complaint: str | None) -> str | None:
        """What to tell the model, unless its answer stands."""
        # After compaction or a subagent's report, the server forgets that a format was asked for.
        if fold.raw_output is None and not server_complaint and not self._has_repeated_format:
            self._has_repeated_format = True
            return LOST_FORMAT
        return None

    def outcome(self, fold: Fold) -> tuple[Any, str | None]:
        """The typed value, or else what is wrong with it."""
        if fold.raw_output is None:
            return None, "the turn ended before the model gave its output"
        try:
            with exits_as_errors():
                return self._type.validate(fold.raw_output), None
        except Exception as error:  # A user's own validator may raise anything.
            return None, f"the output does not fit its schema: {error}"
