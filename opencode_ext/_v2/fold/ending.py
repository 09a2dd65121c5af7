"""When a turn ends, and how. The detector only gives verdicts, and the fold acts on them.

A turn runs from the delivery of its prompt to the next ending of an execution, unless a subagent
or a message of ours keeps it going. Some endings are never stored, and a prompt can stay parked in
the inbox, so any state that should not last is doubtful, and state reads decide.
"""

import math

from ..._turn.delivery import Delivery
from ..._turn.effects import Abort, Repost
from ..._turn.fold import SETTLE, Verdict
from ..._turn.inactivity import Inactivity
from ..._turn.lifecycle import NEVER_BEGUN, End, Failure, Halt, Lifecycle, Phase
from ..._turn.signals import TurnSpec
from .outcome import failure_from, failure_of
from .tree import Tree

_UNDELIVERED = Failure("aborted", "the turn was aborted before the model was called")
_NO_TURN = Failure("invalid_request", "the server has run the command, which begins no turn")


class V2EndDetector:
    def __init__(
        self,
        spec: TurnSpec,
        tree: Tree,
        lifecycle: Lifecycle,
        inactivity: Inactivity,
        delivery: Delivery,
    ) -> None:
        self._spec, self._tree, self._main = spec, tree, tree.main
        self._lifecycle, self._inactivity, self._delivery = lifecycle, inactivity, delivery

    @property
    def is_doubtful(self) -> bool:
        main = self._main
        should_run = main.is_delivered or self._delivery.acknowledged is not None
        has_answered = main.ending or (main.last and main.last.is_answer and not main.owes_answer)
        return bool(self._is_stopping or has_answered or (should_run and not main.is_running))

    @property
    def was_interrupted_by_another(self) -> bool:
        ending, last = self._main.ending, self._main.last
        is_rejection = last is not None and last.rejected
        is_ours = self._is_stopping or is_rejection
        return ending is not None and ending.outcome == "interrupted" and not is_ours

    @property
    def parked(self) -> list[str]:
        """The messages that are in the inbox because of this turn."""
        main, tree = self._main, self._tree
        ours = (self._spec.prompt_id, *main.sent)
        return [
            id
            for id, item in main.inbox.items()
            if id in ours
            or main.is_added_by_a_run(item)
            or tree.is_report(item)
            or (self._lifecycle.stopped_at < math.inf and item.reporter in tree.jobs)
            or (self._is_command and item.is_request)
        ]

    @property
    def _is_command(self) -> bool:
        """Whether the message that marks a command still waits in the inbox."""
        waiting = self._main.inbox.get(self._spec.prompt_id)
        return waiting is not None and waiting.kind == "synthetic"

    @property
    def _is_stopping(self) -> bool:
        return self._lifecycle.phase is Phase.STOPPING

    @property
    def _is_anything_running(self) -> bool:
        return any(each.is_running for each in self._tree.transcripts.values())

    @property
    def _has_loose_ends(self) -> bool:
        tree = self._tree
        shells = self._is_stopping and tree.owing(shells=True)  # A killed one reports too.
        return bool(
            tree.unfinished_subagents
            or tree.owing(shells=False)
            or any(each.may_wake_its_parent for each in tree.subagents.values())
            or shells
            or self._main.sent
            or self.parked
        )

    def last_word(self) -> End:
        """Return how the turn has ended, given that nothing more will come of it."""
        main = self._main
        if not main.is_delivered:
            error = main.ending_while_parked and main.ending_while_parked.error
            return End(failure_from(error) if error else _UNDELIVERED)
        failure, last = failure_of(main), main.last
        if failure or not last or last.rejected:
            return End(failure)
        answered_at = last.completed_at or math.inf
        lasted = (answered_at - min(main.enqueued_at, main.since)) / 1000
        was_outlasted = any(each.outlasts(answered_at) for each in self._tree.subagents.values())
        return End(None, at=self._delivery.began_at + lasted, was_outlasted=was_outlasted)

    def on_content(self) -> Verdict:
        if self._main.superseded:
            return End(failure_of(self._main))
        return self._tree.excess()

    def on_start(self) -> Verdict:
        """Abort an execution that starts while the turn is being stopped.

        An interrupt wakes a parent with its job's report, and misses what has yet to begin.
        """
        return Abort() if self._is_stopping else None

    def on_stop(self) -> Verdict:
        """Judge the turn when an execution has ended, or a message was withdrawn."""
        main = self._main
        is_withdrawn = self._is_stopping and self._delivery.acknowledged and not main.is_delivered
        if main.is_running or not (main.ending or is_withdrawn):
            return None
        if self.was_interrupted_by_another and not self._has_loose_ends:
            return None  # Deleting a session begins that way too, which a state read will show.
        return self._unless_it_goes_on(self.last_word())

    def on_state(self, now: float) -> Verdict:
        main, last = self._main, self._main.last
        is_over = main.ending or (last and last.rejected and last.complete and not main.owes_answer)
        verdict = (
            self._unless_it_goes_on(self.last_word()) if is_over and not main.is_running else None
        )
        if isinstance(verdict, End) or (verdict and not self._is_stopping):
            return verdict
        if self._is_anything_running:
            self._inactivity.note_busy()
            return Abort() if self._is_stopping else None
        if self._inactivity.idle_for(now) < SETTLE or self._delivery.acknowledged is None:
            return None
        if self._is_stopping:
            return self.last_word()
        if not main.is_delivered:
            return self._undelivered()
        end = self.last_word()
        if self.parked and self._may_repost and not end.failure:  # It came as the turn was ending.
            return Repost(stored=True, message_id=self.parked[0])
        return end

    @property
    def _may_repost(self) -> bool:
        return self._spec.owned and self._delivery.may_repeat

    def _unless_it_goes_on(self, end: End) -> Verdict:
        if not self._has_loose_ends:
            return end
        is_final = self._spec.owned and not self._main.overruled
        return Halt(end.failure) if end.failure and is_final else None

    def _undelivered(self) -> Verdict:
        main, delivery = self._main, self._delivery
        is_parked, ending = self._spec.prompt_id in main.inbox, main.ending_while_parked
        if is_parked and ending and ending.outcome != "succeeded":
            return self.last_word()
        is_all_that_came = is_parked and self.parked == [self._spec.prompt_id]
        if (
            is_all_that_came
            and delivery.acknowledged
            and self._is_command
            and not self._spec.stored
        ):
            return End(_NO_TURN)
        if not is_parked and (delivery.acknowledged or main.enqueued_at < math.inf):
            return End(_UNDELIVERED)  # Someone has taken it out of the inbox.
        return Repost(stored=is_parked) if self._may_repost else End(NEVER_BEGUN)
