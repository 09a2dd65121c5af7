"""When a turn ends, and how. The detector only gives verdicts, and the fold acts on them.

No single event marks the end: `stop` can be mid-turn, an error can be survived, and `idle` can be
early, doubled or absent. A turn ends at an `idle` at which its last step is complete and is one
that the server stops after. That is the usual path, and it waits for no timer. Any other state
that should not last is doubtful, and if it stays quiet, state reads decide. A turn is not over
while a subagent may go on.
"""

from ..._turn.delivery import Delivery
from ..._turn.effects import Abort, Repost
from ..._turn.fold import SETTLE, Verdict
from ..._turn.inactivity import Inactivity
from ..._turn.lifecycle import (
    LOST,
    NEVER_BEGUN,
    STOPPED,
    End,
    Failure,
    Halt,
    Lifecycle,
    Phase,
    unbound,
)
from ..._turn.signals import Stop, TurnSpec
from .lost_asks import LostAsks
from .outcome import failure_from, failure_of
from .signals import ServerState
from .status import Status
from .step import Step
from .tree import Tree

# In seconds. After an error, the server may say idle for longer and yet go on.
SETTLE_AFTER_ERROR = 5.0
# It says idle before it cleans up after a step, which takes as long as git does.
CLEAN_UP_DEADLINE = 120.0
# How long it may say busy about a turn that is over.
STUCK = 5.0
# How long after its POST a prompt may still be invisible to REST, and when we give it up.
START_LAG, START_DEADLINE = 3.0, 20.0
# A plugin's hook runs before the prompt is stored, and says nothing meanwhile.
HOOK_PATIENCE, HOOK_DEADLINE = 120.0, 600.0


class V1EndDetector:
    def __init__(
        self,
        spec: TurnSpec,
        tree: Tree,
        lifecycle: Lifecycle,
        inactivity: Inactivity,
        delivery: Delivery,
    ) -> None:
        self.status, self.lost_asks = Status(), LostAsks(tree)
        self._spec, self._tree, self._main, self._owned = spec, tree, tree.main, spec.owned
        self._lifecycle, self._inactivity, self._delivery = lifecycle, inactivity, delivery

    @property
    def is_doubtful(self) -> bool:
        should_be_busy = self._main.echoed or self._delivery.acknowledged is not None
        return bool(
            (should_be_busy and not self.status.busy)
            or self._main.final_step
            or self.status.error
            or self._is_stopping
            or self.lost_asks
        )

    @property
    def _is_stopping(self) -> bool:
        return self._lifecycle.phase is Phase.STOPPING

    @property
    def _has_lost_prompt(self) -> bool:
        """Whether the server has dropped the prompt after a compaction.

        After an overflow the server repeats the prompt, and fails if that has a format.
        """
        main, steps = self._main, list(self._main.steps.values())
        is_cut_short = len(steps) > 1 and steps[-1].info.summary and not steps[-2].has_begun
        is_waiting = main.has_unanswered or main.sent or not (main.last and main.last.complete)
        return bool(self._spec.reviews and is_cut_short and not is_waiting)

    def on_content(self) -> Verdict:
        if self._main.superseded and (last := self._main.last):
            if last.complete:
                return self.last_word()
            lost = Failure("server_lost", "the server dropped this turn and began another")
            return End(failure_from(self.status.error) if self.status.error else lost)
        if subagent_id := self._tree.unbound_subagent:
            return Stop(reason="invalid_request", message=unbound(subagent_id))
        excess = self._tree.meter.exceeded(self._tree.steps_begun)
        return excess if excess and self._tree.is_calling_model else None

    def on_busy_event(self) -> Verdict:
        return Abort() if self._is_stopping else None  # One sent before the turn began was lost.

    def on_idle_event(self) -> Verdict:
        if not (final := self._main.final_step):
            return None
        return self._unless_subagents_go_on(self._end_at(final))

    def on_subagent_idle(self) -> Verdict:
        """Judge the turn when a subagent has gone idle.

        Unless it was stopped, a state read decides: whoever began it may now tell the parent.
        """
        is_over = self._is_stopping and self.status.saw_idle and not self.status.busy
        return self.on_idle_event() if is_over else None

    def last_word(self) -> End:
        """Return how the turn has ended, given that nothing more will come of it."""
        if not (last := self._main.last):
            return End(Failure("unknown", "the recording ends, but the turn has not"))
        if last.ends_turn:
            return End(failure_of(last))
        if not last.complete:
            return End(LOST)
        # Older servers stop at an unknown finish, and a plugin can stop one after compaction.
        return End(None if last.info.finish == "unknown" or last.info.summary else STOPPED)

    def _end_at(self, final: Step) -> End:
        failure, time = failure_of(final), final.info.time
        if final.rejected or (failure and failure.reason != "invalid_output"):
            return End(failure)
        answered_at = time.completed or time.created
        lasted = (answered_at - (self._main.since or 0)) / 1000
        was_outlasted = any(each.outlasts(answered_at) for each in self._main.subagents.values())
        return End(failure, at=self._delivery.began_at + lasted, was_outlasted=was_outlasted)

    def _unless_subagents_go_on(self, end: End) -> Verdict:
        if not (self._tree.unfinished_subagents or self._main.owes_answer):
            return end
        return Halt(end.failure) if end.failure and self._owned else None

    def on_busy_snapshot(self) -> Verdict:
        inactivity, error = self._inactivity, self.status.error
        inactivity.note_busy()
        if self._is_stopping:
            return self._on_busy_while_stopping()
        if lost := self.lost_asks.verdict(inactivity.asked_at):
            return lost
        if inactivity.asked_at - inactivity.since < STUCK:
            return None
        if final := self._main.final_step:
            if self._tree.has_busy_subagent or self._main.is_compacting:
                return None
            return End(failure_of(final), abort=self._owned and not self._main.has_company)
        if not error or error.name == "ContextOverflowError":
            return None
        if error.name == "UnknownError" and self._tree.open_steps():
            return None  # A plugin may report one beside a running step.
        return End(failure_from(error), abort=self._owned)

    def _on_busy_while_stopping(self) -> Verdict:
        """Abort again, unless the turn has stopped and only its status has not changed.

        That happens if an abort's request is cut off while no model call is under way.
        """
        status, inactivity, final = self.status, self._inactivity, self._main.final_step
        status.note_stale(not self._tree.open_steps())
        has_lasted = inactivity.asked_at - inactivity.since >= STUCK
        is_certain = has_lasted or (status.is_retrying and final)
        if status.is_stale and is_certain and not self._tree.unfinished_subagents:
            return End(None, abort=not final)
        return Abort()

    def on_idle_snapshot(self, server_state: ServerState, now: float, *, is_blind: bool) -> Verdict:
        inactivity, error, last = self._inactivity, self.status.error, self._main.last
        # A missing directory leaves a step open that has never begun, and will never be closed.
        has_failed_call = bool(error and error.name != "UnknownError" and self._tree.open_steps())
        is_cleaning_up = server_state.restarted is False and (
            self._tree.has_step_under_way or has_failed_call
        )
        end = None
        if final := self._main.final_step:
            end = self._end_at(final)
        elif error and self._has_lost_prompt:
            end = End(None, at=now, has_lost_prompt=True)
        elif error and error.name == "UnknownError" and not is_cleaning_up:
            end = End(failure_from(error))
        verdict = end and self._unless_subagents_go_on(end)
        if isinstance(verdict, End) or (verdict and not self._is_stopping):
            return verdict
        if self._tree.has_busy_subagent and (end or last or self._is_stopping):
            inactivity.note_busy()
            return Abort() if self._is_stopping else self.lost_asks.verdict(inactivity.asked_at)
        idle = inactivity.idle_for(now)
        if idle < (SETTLE_AFTER_ERROR if error else SETTLE):
            return None
        if is_cleaning_up and idle < CLEAN_UP_DEADLINE:
            return None
        if end:
            return end
        if self._has_lost_prompt:
            return End(None, at=now, has_lost_prompt=True)
        if last is None:
            # The turn may have run and failed since, and posting it again would run it again.
            if is_blind and not self._is_stopping:
                return None
            return self._unanswered(server_state, idle)
        if error:
            return End(failure_from(error))
        if self._main.sent and last.ends_turn:
            return None if is_blind else self._sent_in_vain(self._main.sent[-1], idle)
        end = self.last_word()
        if last.complete and last.info.summary and self._main.has_unanswered:
            end = End(STOPPED)
        is_same_server = self.status.saw_idle or server_state.restarted is False
        return End(LOST) if end.failure is STOPPED and not is_same_server else end

    def _sent_in_vain(self, message_id: str, idle: float) -> Verdict:
        """Decide what to do about a further message that the server has not taken up.

        A message that lands as the turn ends is stored and never run.
        """
        delivery, stored = self._delivery, self._main.has_stored(message_id)
        if delivery.acknowledged is None or not (stored or idle >= HOOK_PATIENCE):
            return None
        if not stored or self._is_stopping or not delivery.may_repeat:
            return End(Failure("server_lost", "the server never took up a message of this run's"))
        return Repost(stored, message_id)

    def _unanswered(self, server_state: ServerState, idle: float) -> Verdict:
        delivery, stored = self._delivery, server_state.prompt_stored
        if delivery.acknowledged is None:
            return None
        if self._main.echoed and not stored:
            return End(Failure("invalid_request", "this message_id belongs to another session"))
        if self.status.was_busy and self.status.saw_idle and stored:
            return End(Failure("aborted", "the turn was aborted before the model was called"))
        if self._is_stopping and (stored or (not delivery.acknowledged and idle >= START_LAG)):
            return End(None)
        # A prompt that lands as an earlier turn fails is stored and never run.
        may_be_lost = stored or delivery.had_gap or not delivery.acknowledged
        may_be_held = server_state.has_plugins and delivery.acknowledged and not self._is_stopping
        if may_be_held and idle < (HOOK_PATIENCE if may_be_lost else HOOK_DEADLINE):
            return None
        may_repost = self._owned and not self._is_stopping and delivery.may_repeat
        if may_be_lost and may_repost:
            return Repost(stored, counts_from=self._inactivity.looked_at)
        if stored or idle >= START_DEADLINE:
            return End(NEVER_BEGUN)
        return None
