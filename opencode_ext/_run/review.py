"""Checking an answer against `output=`, and deciding whether to ask for it again."""

from typing import Any, NamedTuple

from .._prompt.output import OutputType, candidates_in
from .._turn.fold import Reply
from .._util.depth import is_too_deep, too_deep

LOST_FORMAT = "Now give your final answer in the required structured format."


class Verdict(NamedTuple):
    raw: Any = None
    value: Any = None
    complaint: str | None = None


class OutputReview:
    """Checks a turn's answer against `output=`.

    It runs the user's validator, so the event loop calls it in a thread.
    """

    def __init__(self, output_type: OutputType, *, is_text: bool, retries: int) -> None:
        self._type, self.is_text, self._retries = output_type, is_text, retries
        self._has_repeated_format = self._has_repeated_prompt = False
        self._verdict: Verdict | None = None

    def may_repeat_the_prompt(self) -> bool:
        """Allow the prompt to be posted again, once.

        Otherwise a prompt that is too long by itself would go round for ever.
        """
        is_first, self._has_repeated_prompt = not self._has_repeated_prompt, True
        return is_first

    def follow_up(self, reply: Reply, server_complaint: str | None) -> str | None:
        """Return what to tell the model, unless its answer stands."""
        verdict = self.verdict(reply)
        if not (complaint := server_complaint or verdict.complaint):
            return None
        # Compaction makes the server forget the format, and can take the schema out of sight.
        may_be_lost = reply.was_compacted if self.is_text else not server_complaint
        if verdict.raw is None and may_be_lost and not self._has_repeated_format:
            self._has_repeated_format, text = True, LOST_FORMAT
        elif self._retries:
            self._retries -= 1
            text = f"Your output was not accepted: {complaint}. Give it again, corrected."
        else:
            return None
        self.forget()
        return text

    def forget(self) -> None:
        self._verdict = None

    def verdict(self, reply: Reply) -> Verdict:
        """Judge an answer. The user's validator sees each answer once."""
        self._verdict = self._verdict or self._check(reply)
        return self._verdict

    def _check(self, reply: Reply) -> Verdict:
        if not self.is_text:
            return self._validated(reply.output)
        try:
            verdicts = [*map(self._validated, candidates_in(reply.text))]
        except ValueError as error:
            return Verdict(complaint=str(error))
        fitting = [each for each in verdicts if not each.complaint]
        if any(each.raw != fitting[0].raw for each in fitting):
            return Verdict(complaint="the answer holds several objects that fit the schema")
        return fitting[0] if fitting else verdicts[-1]

    def _validated(self, raw: Any) -> Verdict:
        if raw is None:
            return Verdict(complaint="the model gave no output")
        if is_too_deep(raw):
            return Verdict(complaint=too_deep("the output"))
        try:
            return Verdict(raw, self._type.validate(raw))
        except BaseException as error:  # A user's own validator may raise anything, or exit.
            return Verdict(raw, complaint=f"the output does not fit its schema: {error}")
