"""Checking an answer against `output=`, and deciding whether to ask for it again."""

from typing import Any, NamedTuple

from .._prompt.output import OutputType, json_in
from .._util.threads import exits_as_errors
from .backend import Fold

LOST_FORMAT = "Now give your final answer in the required structured format."


class Verdict(NamedTuple):
    raw: Any = None
    value: Any = None
    complaint: str | None = None


class OutputReview:
    def __init__(self, output_type: OutputType, *, is_text: bool, retries: int) -> None:
        self._type, self._is_text, self._retries = output_type, is_text, retries
        self._has_repeated_format = False
        self._verdict: Verdict | None = None

    def follow_up(self, fold: Fold, server_complaint: str | None) -> str | None:
        """What to tell the model, unless its answer stands."""
        verdict = self.verdict(fold)
        if not (complaint := server_complaint or verdict.complaint):
            return None
        # Compaction makes the server forget the format, and can take the schema out of sight.
        may_be_lost = fold.was_compacted if self._is_text else not server_complaint
        if verdict.raw is None and may_be_lost and not self._has_repeated_format:
            self._has_repeated_format, text = True, LOST_FORMAT
        elif self._retries:
            self._retries -= 1
            text = f"Your output was not accepted: {complaint}. Give it again, corrected."
        else:
            return None
        self._verdict = None
        return text

    def verdict(self, fold: Fold) -> Verdict:
        """On the latest answer. A user's validator sees each answer once."""
        self._verdict = self._verdict or self._check(fold)
        return self._verdict

    def _check(self, fold: Fold) -> Verdict:
        try:
            raw = json_in(fold.last_answer) if self._is_text else fold.raw_output
        except ValueError as error:
            return Verdict(complaint=str(error))
        if raw is None:
            return Verdict(complaint="the model gave no output")
        try:
            with exits_as_errors():
                return Verdict(raw, self._type.validate(raw))
        except Exception as error:  # A user's own validator may raise anything.
            return Verdict(raw, complaint=f"the output does not fit its schema: {error}")
