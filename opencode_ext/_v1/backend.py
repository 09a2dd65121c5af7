"""A 1.x server, as the client and its runs see it."""

import base64
import contextlib
from contextlib import AbstractAsyncContextManager

import attrs

from opencode_api import APIError, AsyncClient, OpencodeError, models
from opencode_api._runtime import RetryPolicy, is_transient

from .._backend.turn import StoredPrompt
from .._prompt.prompt import Prompt
from .._prompt.request import SessionChoice
from .._results import PromptAck
from .._run.backend import InvalidRequest, ToolEndpoint
from .._session.session import Session
from .._session.tracking import Snapshots
from .._session.undo import finish_undo, may_be_cut_off
from .._sse.options import StreamOptions
from .._util.inbox import Inbox
from .._util.log import warn
from .._versions import VersionCheck
from . import asks, commands
from .conversations import V1Conversation
from .delivery import Delivery
from .history import MAX_PAGE, is_stored, read_back
from .listings import Listings
from .mcp import PythonTools
from .preflight import Preflight
from .prompts import UserMessage, keep_readable, settings_of
from .reloads import Reloads
from .replay import delta_in
from .rules import SessionRules
from .sessions import Sessions
from .streams import Streams
from .turn import V1Turn
from .turns import Turns


class V1Backend:
    line = 1
    delta_in = staticmethod(delta_in)

    def __init__(self, api: AsyncClient, options: StreamOptions, retry: RetryPolicy) -> None:
        self._api, self._retry = api, retry
        self._streams = Streams(api, options)
        self._listings = Listings(api, options.heartbeat_timeout)
        self._sessions = Sessions(api, self._listings, retry)
        self._tools = PythonTools(api)
        self._reloads = Reloads(api, self._listings, self._tools)
        self.snapshots = Snapshots(self.read_file)
        self._turns = Turns(
            api, self._streams, self._listings, self._sessions, self._reloads, retry, self.snapshots
        )
        self._preflight = Preflight(api)
        self._check_version = VersionCheck()

    async def open_turn(self, choice: SessionChoice, prompt: Prompt | None) -> V1Turn:
        if not prompt:
            session = await self._sessions.get(choice.id or "")
            return self._turns.new(session, await self._sessions.latest_prompt(session))
        session, plan = await self._session_for(choice, prompt)
        # A keyed prompt may share its session with another call, which got there first.
        is_new = choice.id is None and not prompt.is_resumable
        delivery = Delivery(self._api, self._sessions, session, plan, is_new=is_new)
        is_stored = await self._has(session, prompt)
        return self._turns.new(session, delivery, is_new=is_new, is_stored=is_stored)

    async def open_conversation(self, choice: SessionChoice, defaults: Prompt) -> V1Conversation:
        session, _ = await self._session_for(choice, defaults)
        conversation = self._conversation(session)
        if defaults.permissions is not None:
            await conversation.apply(defaults)
        return conversation

    async def find(self, session_id: str) -> V1Conversation:
        return self._conversation(await self._sessions.get(session_id))

    async def finish_undo(self, session_id: str, directory: str) -> None:
        if may_be_cut_off(session_id, directory):
            await finish_undo(await self.find(session_id))

    def _conversation(self, session: models.Session) -> V1Conversation:
        return V1Conversation(
            self._api,
            session,
            streams=self._streams,
            listings=self._listings,
            sessions=self._sessions,
            turns=self._turns,
            retry=self._retry,
        )

    async def locate(self, directory: str | None) -> tuple[str, bool]:
        path = (await self._api.path.get(directory=directory)).directory
        return path, (await self._api.project.current(directory=directory)).vcs == "git"

    async def read_file(self, path: str, directory: str) -> str | None:
        """A missing file reads as an empty one."""
        try:
            read = await self._sessions.reconnecting.run(
                lambda: self._api.file.read(path=path, directory=directory)
            )
        except APIError as error:
            if is_transient(error):
                raise
            return None
        is_encoded = read.encoding == "base64"
        return (
            base64.b64decode(read.content).decode(errors="replace") if is_encoded else read.content
        )

    async def sessions_within(self, directory: str) -> list[Session]:
        listed = await self._api.session.list(directory=directory, scope="project", limit=2**31 - 1)
        inside = (each for each in listed if f"{each.directory}/".startswith(f"{directory}/"))
        return [self._conversation(each) for each in inside]

    async def unload(self, directory: str) -> None:
        await self._api.instance.dispose(directory=directory)

    async def add_worktree(self, project: str, name: str) -> str:
        return (await self._api.worktree.create(name=name, directory=project)).directory

    async def has_changes(self, directory: str) -> bool:
        return bool(await self._api.vcs.status(directory=directory))

    async def remove_worktree(self, project: str, directory: str) -> None:
        await self._api.worktree.remove(worktree_directory=directory, directory=project)

    async def post(self, session_id: str, prompt: Prompt, *, no_reply: bool) -> PromptAck:
        session, _ = await self._session_for(SessionChoice(id=session_id), prompt)
        message = UserMessage(self._api, session, prompt)
        self._turns.late_prompts.forget(prompt.message_id)
        if await self._has(session, prompt):
            return message.ack
        session = await self._sessions.read(session_id)
        mid_turn = await self._sessions.is_working(session)
        settings = (await settings_of(self._api, session, mid_turn=mid_turn)).overridden_by(prompt)
        rules = await SessionRules.read(self._api, session, prompt, settings)
        if mid_turn and not rules.are_in_force:
            raise InvalidRequest(
                f"session {session_id} is in the middle of a turn, whose permissions cannot"
                " change: use run(), which waits for its end"
            )
        await rules.enforce()
        if prompt.output:
            await rules.allow_output()
            await keep_readable(self._api, session, settings)
        await message.post(settings, no_reply=no_reply)
        if not no_reply:
            self._sessions.note_unwatched(session_id, StoredPrompt(prompt.message_id, prompt.text))
        return message.ack

    def subscribe(
        self, session_id: str | None, directory: str | None, *, all_directories: bool
    ) -> AbstractAsyncContextManager[Inbox[models.Event]]:
        return self._streams.subscribe(session_id, directory, all_directories=all_directories)

    def offer_tools(
        self, endpoint: ToolEndpoint, directory: str | None
    ) -> AbstractAsyncContextManager[None]:
        return self._tools.offering(endpoint, directory)

    def real_path(self, directory: str | None) -> str | None:
        return self._streams.real_path(directory)

    async def health(self) -> str:
        health = await self._api.global_.health()
        self._check_version(health.version)
        if not health.healthy:
            raise OpencodeError(f"the server at {self._api.base_url} says that it is unhealthy")
        return health.version

    async def providers(self, directory: str | None) -> models.ProviderCatalog:
        return await self._api.provider.list(directory=directory)

    async def list_sessions(self, directory: str | None, *, roots: bool) -> list[models.Session]:
        return await self._sessions.all_in(directory, roots=roots)

    async def list_messages(self, session_id: str) -> list[models.MessageWithParts]:
        messages, whole = await read_back(self._api, session_id, page=MAX_PAGE)
        if not whole:
            warn(
                f"the first message of session {session_id} is left out: the server cannot return"
                " it, because it was sent with a `format`"
            )
        return messages

    async def pending_permissions(self, session_id: str) -> list[models.PermissionRequest]:
        return await asks.pending_permissions(self._api, session_id)

    async def pending_questions(self, session_id: str) -> list[models.QuestionRequest]:
        return await asks.pending_questions(self._api, session_id)

    async def delete_if_idle(self, session_id: str) -> bool:
        session = await self._api.session.get(session_id)
        if await self._sessions.is_working(session):
            return False
        await self._sessions.delete(session)
        return True

    async def aclose(self, *, server_is_ours: bool) -> None:
        await self._streams.aclose()
        await self._turns.late_prompts.tasks.finish(grace=2)
        if server_is_ours:  # Lets it store its turns under way as aborted.
            with contextlib.suppress(OpencodeError):
                await self._api.global_.dispose(timeout=2)

    async def _checked(
        self, prompt: Prompt, directory: str | None, session: models.Session | None
    ) -> commands.Plan:
        async def check() -> commands.Plan:
            plan = await commands.plan(self._api, prompt, directory)
            await self._preflight.check(plan.prompt, directory, session)
            return plan

        retry = self._sessions.reconnecting
        return await retry.run(lambda: self._reloads.once_loaded(directory, check))

    async def _has(self, session: models.Session, prompt: Prompt) -> bool:
        return prompt.is_resumable and await is_stored(self._api, session.id, prompt.message_id)

    async def _session_for(
        self, choice: SessionChoice, prompt: Prompt
    ) -> tuple[models.Session, commands.Plan]:
        """The session to prompt, made only once the prompt has passed its checks."""
        if choice.id is not None:
            session = await self._sessions.get(choice.id)
            return session, await self._checked(prompt, session.directory, session)
        directory = choice.directory
        if choice.parent_id:
            parent = await self._sessions.get(choice.parent_id)
            directory = directory or parent.directory
        directory = directory or self._streams.default_directory
        plan = await self._checked(prompt, directory, None)
        session = await self._sessions.create(attrs.evolve(choice, directory=directory), prompt)
        self._streams.learn_real_path(directory, session.directory)
        self._check_version(session.version)
        return session, plan
