"""One turn on the server: its prompt, its share of the event stream, and its requests."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any

import attrs

from opencode_api import APIConnectionError, OpencodeError
from opencode_api._runtime import Record, is_transient

from .._adapter import Settings
from .._errors import InvalidRequest, StreamError
from .._files.records import TurnKey
from .._prompt.attachments import Attachment
from .._prompt.prompt import ModelName, Prompt
from .._prompt.request import SessionChoice
from .._results import AskRequest
from .._turn import metadata_keys
from .._turn.driver import Driver
from .._turn.effects import Approve, Claim, Command, Reconcile, Repost, Watch
from .._turn.signals import Begin, Claimed, Gap, Posted, Stop, Undone
from .._turn.stored import SessionInfo, Setting, StoredPrompt
from .._util.latch import Latch
from .._util.log import log
from .._util.tasks import Tasks, all_of
from .changes.tracking import Tracker
from .channel import Answerer
from .history import latest_prompt
from .recovery import read_turn
from .server import START_LAG, Server
from .session import POLL, Session
from .start.fallback import fall_back, with_first_model
from .start.opening import open_session
from .start.prefetch import Prefetched
from .start.preflight import check_budget, load
from .start.preparation import prepare, settings_for
from .start.registration import Registration
from .start.rules import Rules

# Seconds. After a snapshot that took longer, another client may have begun a turn.
SLOW_SNAPSHOT = 0.25


async def open_turn(server: Server, choice: SessionChoice, prompt: Prompt | None) -> "Turn":
    """Find or make the session, and post nothing. With no prompt, it takes the latest turn."""
    if not prompt:
        session = await Session.find(server, choice.id or "")
        with contextlib.suppress(InvalidRequest):  # A turn must end, whatever it has written.
            await load(server, session.directory)
        return Turn(session, await latest_prompt(session))
    if not prompt.is_resumable:  # Its turn may be paid for already.
        check_budget(prompt)
    session, prompt, prefetched = await open_session(server, choice, prompt, for_a_turn=True)
    id, is_stored = prompt.message_id, False
    if prompt.is_resumable:  # It may share its session with another call, which got there first.
        is_stored = await server.reconnecting.run(lambda: session.has(id))
    is_new = choice.id is None and not prompt.is_resumable
    stored = StoredPrompt(id, prompt.text)
    return Turn(session, stored, prompt, is_new=is_new, is_stored=is_stored, prefetched=prefetched)


class Turn:
    """One turn on the server, with the requests that a run makes for it.

    Each request is a single attempt, which the run repeats.
    """

    _driver: Driver
    _tasks: Tasks

    def __init__(
        self,
        session: Session,
        prompt: StoredPrompt,
        own: Prompt | None = None,
        *,
        is_new: bool = False,
        is_stored: bool = True,
        prefetched: Prefetched | None = None,
        backlog: Callable[[], Sequence[Record]] | None = None,
    ) -> None:
        """Make the turn. `own` is the prompt to post, and `backlog` is what a watcher has heard."""
        self.session, self.prompt, self.own, self.is_stored = session, prompt, own, is_stored
        self.tracker = Tracker(
            session.server.snapshots, TurnKey(session.id, prompt.id), session.directory
        )
        self.registration = Registration(session, own or Prompt())
        self.posted = Latch()
        """This is set once the prompt needs this process no longer."""
        self._adapter, self._is_new, self._backlog = session.adapter, is_new, backlog
        self._only_watches = backlog is not None
        self._retry = session.server.for_ever if backlog else session.server.retry
        self._prefetched = prefetched
        self._settings: Settings | None = None
        self._echoed, self._sending = Latch(), asyncio.Lock()
        self.has_begun = self.is_resumed = self._has_posted = self._has_stopped = False

    @property
    def is_following(self) -> bool:
        return self.has_begun and not self._driver.ending

    @property
    def session_id(self) -> str:
        return self.session.id

    def has_claimed(self, request_id: str) -> bool:
        return self.is_following and self._driver.fold.asks.has_claimed(request_id)

    def open_text(self) -> Sequence[Record]:
        return self._driver.fold.open_text() if self.is_following else []

    async def follow(
        self, driver: Driver, fail: Callable[[BaseException], None], answer: Answerer
    ) -> None:
        """Post the prompt once the session is free, and feed what happens, until cancelled."""
        self._driver, self._fail, self._tasks = driver, fail, Tasks(fail)
        self._connection = self._adapter.connection(self.session.directory)
        self._connection.add(self, self.session.id)
        self.session.server.turns.add(self)
        try:
            async with self._adapter.following(
                self.session.info, driver.fold, lambda: self._has_posted
            ):
                try:
                    await self._begin(answer)
                    await asyncio.Future()
                finally:
                    await self._tasks.finish()
        finally:
            self._connection.remove(self)
            self.session.note_end_of_turn()

    def carry_out(self, command: Command) -> None:
        match command:
            case Watch():
                self._watch(command.session_id)
            case Repost(message_id=str(message_id)):
                self._tasks.start(self._report(lambda: self.send(message_id, None)))
            case Repost(stored=stored):
                log.warning("session %s has not begun the turn; posting it again", self.session.id)
                self._tasks.start(self._report(lambda: self._post_own(is_stored=stored)))
            case Reconcile():
                self._tasks.start(self._reconcile(command))
            case Approve():
                self._tasks.start(self.session.answer(command.request, "once"))
            case Claim():
                self._tasks.start(self._claim(command.request))

    async def send(
        self,
        message_id: str,
        text: str | None,
        attachments: tuple[Attachment, ...] = (),
        *,
        is_fallback: bool = False,
    ) -> None:
        """Add a message to the turn, with the first one's settings. With no text, it wakes one."""
        first, mark = self.own or Prompt(), {metadata_keys.FALLBACK: True} if is_fallback else {}
        further = Prompt(
            message_id=message_id,
            text=text or "",
            attachments=attachments,
            output=first.output,
            output_mode=first.output_mode,
            output_tool=first.output_tool,
            is_synthetic=is_fallback,
            metadata={metadata_keys.FOLLOWS: self.prompt.id, **mark},
        )
        async with self._sending:  # They are then stored in order.
            await self._echoed.wait()
            if not self._settings:
                await self.session.refresh()
                self._settings = await settings_for(self.session, further, mid_turn=True)
            await self._post(further, is_stored=text is None)

    async def until_stored(self, message_id: str) -> bool:
        """Wait a while for a message to be stored, and say whether it is.

        1.x acknowledges a message first, so an abort could overtake it and leave it to run.
        """
        with contextlib.suppress(OpencodeError, TimeoutError):
            async with asyncio.timeout(START_LAG):
                while not await self.session.has(message_id):
                    await asyncio.sleep(POLL / 5)
                return True
        return False

    async def fallbacks_used(self) -> int:
        """Return how often the turn has gone on with another model, whichever call made it."""
        messages, _ = await self.session.read_back(lambda each: each.id == self.prompt.id)
        return sum(metadata_keys.FALLBACK in each.metadata for each in messages)

    async def interrupt(self) -> None:
        self._has_stopped = True
        await self._adapter.interrupt(self.session.info, self._driver.fold)

    def let_go(self) -> None:
        """Stop following the turn, and leave it running."""
        self._has_posted = self._has_stopped = False
        if self.own and self.has_begun:
            self.session.server.note_unwatched(self.session.id, self.prompt)

    async def fall_back(self, to: ModelName) -> None:
        self._settings = await fall_back(
            self.session,
            self._settings or Settings(),
            to,
            self._driver.fold.model_of(self.session.id),
        )

    async def tidy(self) -> str | None:
        if not self.has_begun:
            return None
        is_ours = self._has_posted or self._has_stopped
        return await self._adapter.tidy(
            self.session.info, self._driver.fold, self.own, is_ours=is_ours
        )

    # What the stream feeds

    def on_event(self, event: Any) -> None:
        if self.has_begun:
            self._driver.feed(event)
            if not self._echoed.is_set:
                self._note_echo()

    def on_child(self, event: Any, child_id: str | None) -> None:
        self.on_event(event)

    def on_reconnect(self, connected: object) -> None:
        if self.has_begun:
            self._driver.feed(Gap(reconnected=True))

    def on_skipped(self, error: StreamError, session_id: str | None) -> None:
        if self.has_begun:
            if session_id:
                self._driver.feed(Stop(reason="unknown", message=str(error)))
            self._driver.feed(Gap(reconnected=False))

    def on_outage(self, error: OpencodeError, *, final: bool) -> None:
        if final or not self._only_watches:  # A watcher waits on, as a subscriber does.
            self._fail(error)

    # Its own tasks

    async def _begin(self, answer: Answerer) -> None:
        is_stored, setting = await self._prepare()
        self._tasks.start(self.registration.serve(answer))
        while self._only_watches and not (self._connection.is_connected or self._connection.closed):
            with contextlib.suppress(APIConnectionError):
                await self._connection.ready(patient=True)
        await self._connection.ready(patient=True)
        heard = self._backlog() if self._backlog else open_text(self.session) if is_stored else ()
        self.has_begun, self.is_resumed = True, is_stored
        told = (*self._adapter.fold.told(setting), *self.session.grants)
        for item in (*told, Begin(stored=is_stored), *heard):
            self._driver.feed(item)
        if is_stored:
            self.posted.set()
            return
        if self.own and self.own.is_resumable:  # Another call may have posted it since we looked.
            self._driver.feed(Gap(reconnected=False))
        await self._report(lambda: self._post_own(is_stored=False))

    async def _prepare(self) -> tuple[bool, Setting]:
        """Wait for the session and set it up. Also return whether the prompt is stored already."""
        session, own, retry = self.session, self.own, self._retry
        while True:
            if self._prefetched and not self._prefetched.holds_for(session):
                self._prefetched = None
            may_be_in_git = not self._prefetched or self._prefetched.may_be_in_git
            children = await self._once_free()
            is_stored, denials = self.is_stored, []
            if not own:
                break
            is_stored = is_stored or (
                own.is_resumable and await retry.run(lambda: session.has(self.prompt.id))
            )
            if not (ready := await retry.run(partial(self._set_up, own, is_stored=is_stored))):
                await asyncio.sleep(4 * POLL)
                continue
            rules, has_changed = ready
            denials = rules.denials if rules.are_in_force else []
            if is_stored:
                break
            began = time.monotonic()
            await self.tracker.open(
                self.registration.call_number,
                is_needed=may_be_in_git
                and (rules.allow_writing or own.plan.runs_shell or bool(own.hooks.before_finish)),
                runs_shell=own.plan.runs_shell,
            )
            # The prompt would join a turn that someone has begun meanwhile, under the old rules.
            took_long = has_changed or time.monotonic() - began > SLOW_SNAPSHOT
            if not (took_long and await retry.run(session.is_busy)):
                break
        busy = await retry.run(lambda: self._adapter.busy(session.directory)) if children else {}
        ids, root = [child.id for child in children], session.server.root_of(session.directory)
        return is_stored, Setting(
            session.directory, root, ids, [id for id in ids if id in busy], denials
        )

    async def _once_free(self) -> list[SessionInfo]:
        """Wait until the session is free, and return its children.

        A session is usually free, so all is read at once.
        """
        session, retry = self.session, self._retry
        if self._is_new or self._prefetched:
            return self._prefetched.children if self._prefetched else []
        if not self.is_stored:
            found, is_busy, _ = await retry.run(
                lambda: all_of(session.children(), session.is_busy(), session.read_settled())
            )
            if not is_busy:
                return list(found)
            await session.wait_until_free(
                self.prompt.id if self.own and self.own.is_resumable else None
            )
            async with session.server.locks["abort", session.id]:  # It would hit our turn too.
                await retry.run(session.read_settled)
        return await retry.run(session.children)

    async def _set_up(self, own: Prompt, *, is_stored: bool) -> tuple[Rules, bool] | None:
        """Set the session up for a prompt, and return its rules and whether they are new.

        It returns None if another run has the session.
        """
        is_new, prefetched = self._is_new, self._prefetched
        # If this fails halfway, the next try looks again.
        self._is_new, self._prefetched = False, None
        if not is_stored:
            check_budget(own)
            own = with_first_model(self.session.info, own)
        try:
            is_empty = is_new or bool(prefetched and prefetched.is_empty)
            self._settings = await settings_for(self.session, own, is_empty=is_empty)
            rules = await Rules.read(self.session, own, self._settings.agent)
            has_changed = not (rules.are_in_force or is_new)
            if not await self.registration.begin(rules.denials, resumes=is_stored):
                return None
            if not is_stored:
                await prepare(
                    self.session, own, self._settings, rules, has_seen_plugin=bool(prefetched)
                )
        except OpencodeError as error:
            if is_transient(error):
                await self._retry.run(self.session.refresh)
            raise
        return rules, has_changed

    async def _post_own(self, *, is_stored: bool) -> None:
        assert self.own
        if self.own.command and self._adapter.traits.answers_commands_late:
            self._driver.feed(Posted(acknowledged=True))
        store = self.tracker.store_id
        await self._post(
            attrs.evolve(self.own, metadata={metadata_keys.STORE: store}) if store else self.own,
            is_stored=is_stored,
        )

    async def _post(self, prompt: Prompt, *, is_stored: bool) -> None:
        had_posted, self._has_posted = self._has_posted, True
        try:
            await self.registration.adapter.post(
                self.session.info, prompt, self._settings or Settings(), is_stored=is_stored
            )
        except OpencodeError as error:
            self._has_posted = had_posted or is_transient(error) or bool(prompt.command)
            raise

    async def _report(self, post: Callable[[], Awaitable[None]]) -> None:
        try:
            await post()
        except OpencodeError as error:
            if not is_transient(error):
                raise
            log.warning("a message to session %s may not have arrived: %s", self.session.id, error)
            self._driver.feed(Posted(acknowledged=False))
        else:
            self._driver.feed(Posted(acknowledged=True))
            self.posted.set()

    async def _reconcile(self, request: Reconcile) -> None:
        log.info("reconciling session %s", self.session.id)
        # A watcher's turn was found in the history, so it too can be missing only through an undo.
        request = attrs.evolve(request, is_begun=request.is_begun or self._only_watches)
        is_command = bool(self.own and self.own.command)

        async def read() -> Record:
            if not (reading := await read_turn(self.session, self.prompt.id, request, self._watch)):
                return Undone()
            if reading.is_prompt_stored:
                self.posted.set()
            return await self._adapter.read_state(
                self.session.info, self._driver.fold, reading, is_command=is_command
            )

        self._driver.feed(await self._retry.run(read))
        self._note_echo()

    async def _claim(self, request: AskRequest) -> None:
        """Claim an ask that names no session, unless another turn has.

        As a task, this begins once every other turn has heard of the ask.
        """
        others = (each for each in self.session.server.turns if each.session_id != self.session.id)
        if not any(each.has_claimed(request.id) for each in others):
            self._driver.feed(Claimed(request_id=request.id))
        elif not self._only_watches:
            log.warning("dismissing %s, since it could belong to several runs", request.id)
            await self.session.answer(request, None)

    def _note_echo(self) -> None:
        if self._driver.fold.is_echoed:
            self._echoed.set()
            self.posted.set()

    def _watch(self, session_id: str) -> None:
        self._connection.add(self, session_id)


def open_text(session: Session) -> Sequence[Record]:
    """Return the text that is streaming in a session now, as events.

    The server stores no deltas, so a newcomer can have them only from a fellow turn.
    """
    fellows = (each for each in session.server.turns if each.session_id == session.id)
    return max((each.open_text() for each in fellows), key=len, default=[])
