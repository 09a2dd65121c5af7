"""What a run may do where its turn would end: ask again, or go on with another model."""

import json
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, NamedTuple

import attrs

from .._prompt.attachments import Attachment
from .._prompt.prompt import ModelName, Prompt
from .._results import RunResult
from .._tool_events import ToolResultEvent
from .._turn.driver import described
from .._turn.effects import Review
from .._turn.fold import Reply
from .._util.log import log
from .._util.threads import in_thread
from .review import OutputReview

MAX_SENT_BACK = 10
GO_ON = "The last attempt broke off. Carry on with the request, and repeat no work that is done."


class FollowUp(NamedTuple):
    text: str
    attachments: tuple[Attachment, ...] = ()
    model: ModelName | None = None


class SecondChances:
    def __init__(
        self,
        prompt: Prompt,
        review: OutputReview | None,
        before_finish: Callable[[RunResult[Any]], Awaitable[object]],
    ) -> None:
        """Prepare a prompt's retries. `before_finish` calls its hook of that name, if any."""
        self._prompt, self._review, self._before_finish = prompt, review, before_finish
        self.fallbacks = list(prompt.fallbacks)
        self.complaint: str | None = None
        """Why `before_finish` has not accepted the last result."""
        self._sent_back = 0

    def note_fallbacks_used(self, count: int) -> None:
        """Skip the fallbacks that other calls with the same `message_id` have used."""
        self.fallbacks = list(self._prompt.fallbacks[count:])

    def start_over(self) -> None:
        """Forget what we made of the last answer, since the agent is sent back."""
        self.complaint = None
        if self._review:
            self._review.forget()

    async def follow_up(
        self, ending: Review, reply: Reply, result: Callable[[], Awaitable[RunResult[Any]]]
    ) -> FollowUp | None:
        """Return the message that sends the agent back, or None if the ending stands.

        A user's code runs where it holds up no other run.
        """
        if ending.has_provider_failed:
            return self._with_the_next_model(ending, reply.forgotten) if self.fallbacks else None
        output = None
        if review := self._review:
            if ending.has_lost_prompt and review.may_repeat_the_prompt():
                return FollowUp(self._prompt.text or "Go on.", self._prompt.attachments)
            if ending.is_answered and (
                text := await in_thread(review.follow_up, reply, ending.complaint)
            ):
                return FollowUp(text)
            _, output, complaint = await in_thread(review.verdict, reply)
            if complaint:
                return None
        if ending.complaint or not self._prompt.hooks.before_finish:
            return None
        return await self._checked(attrs.evolve(await result(), output=output))

    def _with_the_next_model(
        self, ending: Review, forgotten: Sequence[ToolResultEvent]
    ) -> FollowUp:
        model = self.fallbacks.pop(0)
        log.warning("going on with %s, as %s", model, ending.complaint)
        done = [
            f"You have called {call.name} with {json.dumps(call.input)}, which gave:\n{call.output}"
            for call in forgotten
        ]
        return FollowUp("\n\n".join([*done, GO_ON]), model=model)

    async def _checked(self, result: RunResult[Any]) -> FollowUp | None:
        try:
            said = await self._before_finish(result)
            if not (said is None or (isinstance(said, str) and said.strip())):
                kind = "an empty str" if isinstance(said, str) else type(said).__name__
                raise TypeError(f"it must return None or a message, not {kind}")
        except Exception as error:
            log.exception("before_finish failed")
            self.complaint = f"before_finish failed with {described(error)}"
            return None
        if said and self._sent_back == MAX_SENT_BACK:
            self.complaint = f"the result was sent back {MAX_SENT_BACK} times in vain: {said}"
        if not said or self.complaint:
            return None
        self._sent_back += 1
        self.start_over()
        return FollowUp(said)
