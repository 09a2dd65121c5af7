"""A 2.x server, as the client and its runs see it."""

from contextlib import AbstractAsyncContextManager
from typing import NoReturn

import attrs

from opencode_api import APIError, models
from opencode_api._runtime import RetryPolicy, is_transient, transport_of
from opencode_api.v2 import AsyncClient
from opencode_api.v2 import models as v2

from .._backend.preflight import check_is_no_file
from .._backend.turn import StoredPrompt
from .._errors import UnsupportedServerError
from .._prompt.prompt import Prompt
from .._prompt.request import SessionChoice
from .._results import PromptAck
from .._run.backend import InvalidRequest, ToolEndpoint
from .._session.session import Session
from .._session.tracking import Snapshots
from .._session.undo import finish_undo, may_be_cut_off
from .._sse.options import StreamOptions
from .._versions import VersionCheck
from . import asks, commands, mcp, preflight, prompts, released
from .commands import Plan
from .conversations import V2Conversation
from .history import list_sessions
from .replay import delta_in
from .sessions import Sessions
from .settings import Settings
from .turn import V2Turn
from .turns import Turns


class V2Backend:
    line = 2
    delta_in = staticmethod(delta_in)

    def __init__(self, api: AsyncClient, options: StreamOptions, retry: RetryPolicy) -> None:
        self._api, self._retry = api, retry
        self._sessions = Sessions(api, retry)
        self.snapshots = Snapshots(self.read_file)
        self._turns = Turns(api, self._sessions, options, retry, self.snapshots)
        self._check_version = VersionCheck()

    async def open_turn(self, choice: SessionChoice, prompt: Prompt | None) -> V2Turn:
        if not prompt:
            session = await self._sessions.get(choice.id or "")
            return self._turns.new(session, await self._sessions.latest_prompt(session.id))
        session, plan = await self._session_for(choice, prompt)
        is_new = choice.id is None and not prompt.is_resumable
        return self._turns.new(
            session, plan, is_new=is_new, is_stored=await self._has(session, prompt)
        )

    async def open_conversation(self, choice: SessionChoice, defaults: Prompt) -> V2Conversation:
        session, plan = await self._session_for(choice, defaults)
        if defaults.permissions is not None and not await self._sessions.is_working(session.id):
            await (await Settings.read(self._api, session, plan.prompt)).apply()
        return self._conversation(session)

    async def find(self, session_id: str) -> V2Conversation:
        return self._conversation(await self._sessions.get(session_id))

    async def finish_undo(self, session_id: str, directory: str) -> None:
        if may_be_cut_off(session_id, directory):
            await finish_undo(await self.find(session_id))

    def _conversation(self, session: v2.SessionInfo) -> V2Conversation:
        return V2Conversation(self._api, session, self._sessions, self._turns, self._retry)

    async def locate(self, directory: str | None) -> tuple[str, bool]:
        path = (await self._sessions.location(directory)).directory
        await preflight.until_loaded(self._api, path)
        return path, (await self._api.vcs.get(directory=path)).provider == "git"

    async def read_file(self, path: str, directory: str) -> str | None:
        try:
            read = await self._sessions.reconnecting.run(
                lambda: self._api.fs.read(path, directory=directory)
            )
        except APIError as error:
            if is_transient(error):
                raise
            return None
        return read.decode(errors="replace")

    async def sessions_within(self, directory: str) -> list[Session]:
        active = [await self._sessions.get(id) for id in await self._api.session.active()]
        project = (await self._sessions.location(directory)).project.id
        listed = active + await list_sessions(self._api, project=project)
        inside = (
            each for each in listed if f"{each.location.directory}/".startswith(f"{directory}/")
        )
        return [self._conversation(each) for each in inside]

    async def unload(self, directory: str) -> None:
        await self._api.debug.location.evict(directory=directory)

    async def add_worktree(self, project: str, name: str) -> str:
        found = (await self._sessions.location(project)).project
        made = await self._api.worktree.create(
            project_id=found.id, name=name, from_=found.directory
        )
        return made.directory

    async def has_changes(self, directory: str) -> bool:
        await preflight.until_loaded(self._api, directory)
        return bool(await self._api.vcs.status(directory=directory))

    async def remove_worktree(self, project: str, directory: str) -> None:
        id = (await self._sessions.location(project)).project.id
        await self._api.worktree.remove(project_id=id, worktree_directory=directory, force=False)

    async def post(self, session_id: str, prompt: Prompt, *, no_reply: bool) -> PromptAck:
        session, plan = await self._session_for(SessionChoice(id=session_id), prompt)
        if not await self._has(session, prompt):
            settings = await Settings.read(self._api, session, plan.prompt)
            mid_turn = await self._sessions.is_working(session_id)
            if mid_turn and not settings.rules_are_in_force:
                raise InvalidRequest(
                    f"session {session_id} is in the middle of a turn, whose permissions cannot"
                    " change: use run(), which waits for its end"
                )
            await settings.apply(keeps_system=mid_turn)
            await prompts.post(self._api, session_id, plan, no_reply=no_reply)
            if not no_reply and not mid_turn:
                self._sessions.note_unwatched(
                    session_id, StoredPrompt(prompt.message_id, prompt.text)
                )
        return PromptAck(message_id=prompt.message_id, part_ids=[])

    def subscribe(
        self, session_id: str | None, directory: str | None, *, all_directories: bool
    ) -> NoReturn:
        raise UnsupportedServerError(
            "events() gives opencode 1.x's own events, and this server is 2.x: use a conversation's"
            " watch(), or api_v2.event.subscribe()"
        )

    def offer_tools(
        self, endpoint: ToolEndpoint, directory: str | None
    ) -> AbstractAsyncContextManager[None]:
        return mcp.offer_tools(self._api, endpoint, directory)

    def real_path(self, directory: str | None) -> str | None:
        return transport_of(self._api).settings.location(directory)

    async def health(self) -> str:
        version = (await self._api.server.info()).version
        self._check_version(version)
        return version

    async def providers(self, directory: str | None) -> models.ProviderCatalog:
        providers = await self._api.provider.list(directory=directory)
        return released.catalog(providers, await self._api.model.list(directory=directory))

    async def list_sessions(self, directory: str | None, *, roots: bool) -> list[models.Session]:
        path, version = (await self._sessions.location(directory)).directory, await self.health()
        listed = await list_sessions(self._api, directory=path, parent_id="null" if roots else None)
        return [released.session(session, version) for session in listed]

    async def list_messages(self, session_id: str) -> NoReturn:
        raise UnsupportedServerError(
            "list_messages() gives opencode 1.x's own messages, and this server is 2.x: use a"
            " conversation's history(), or api_v2.session.message.list()"
        )

    async def pending_permissions(self, session_id: str) -> list[models.PermissionRequest]:
        return await asks.pending_permissions(self._api, session_id)

    async def pending_questions(self, session_id: str) -> list[models.QuestionRequest]:
        return await asks.pending_questions(self._api, session_id)

    async def delete_if_idle(self, session_id: str) -> bool:
        if await self._sessions.is_any_working(session_id):
            return False
        await self._api.session.remove(session_id)
        return True

    async def aclose(self, *, server_is_ours: bool) -> None:
        await self._turns.aclose()

    async def _has(self, session: v2.SessionInfo, prompt: Prompt) -> bool:
        retry, sessions = self._sessions.reconnecting, self._sessions
        return prompt.is_resumable and await retry.run(
            lambda: sessions.has(session.id, prompt.message_id)
        )

    async def _session_for(
        self, choice: SessionChoice, prompt: Prompt
    ) -> tuple[v2.SessionInfo, Plan]:
        """The session to prompt, made only once the prompt has passed its checks."""
        sessions, directory = self._sessions, choice.directory
        session = await sessions.get(choice.id) if choice.id is not None else None
        if known := session or (choice.parent_id and await sessions.get(choice.parent_id)):
            directory = known.location.directory if session or not directory else directory
        settings = transport_of(self._api).settings
        check_is_no_file(settings.location(directory), is_local=settings.is_loopback)
        path = (await sessions.location(directory)).directory

        async def check() -> Plan:
            plan = await commands.plan(self._api, prompt, path)
            return attrs.evolve(
                plan, prompt=await preflight.checked(self._api, plan.prompt, path, session)
            )

        plan = await sessions.reconnecting.run(check)
        return session or await sessions.create(choice, prompt, path), plan
