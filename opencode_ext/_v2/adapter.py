"""The adapter for opencode 2.x. One stream covers every directory."""

import contextlib
import hashlib
import os
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, Literal, ParamSpec

import attrs

from opencode_api import APIError, ConflictError, NotFoundError, models
from opencode_api._runtime import Call, is_transient, sharing, transport_of
from opencode_api.v2 import AsyncClient
from opencode_api.v2 import models as v2

from .._adapter import (
    CALL_TIMEOUT_MS,
    OWN_DIRECTORY,
    PLUGIN_ID,
    Agent,
    Answer,
    Command,
    Folder,
    Location,
    Reading,
    ReadMessages,
    Traits,
)
from .._errors import InvalidRequest
from .._prompt.mcp_server import ToolServer
from .._prompt.options import Reject
from .._prompt.prompt import ModelName, Prompt
from .._prompt.request import SessionChoice
from .._results import AskRequest, FileChange
from .._rules.permissions import Rule
from .._sse.connection import Connection
from .._sse.connections import Connections
from .._sse.stream_options import StreamOptions
from .._turn import metadata_keys
from .._turn.fold import Fold
from .._turn.stored import Message, SessionInfo
from .._util.tasks import all_of
from .._versions import VersionCheck
from . import forms, moving, released
from .command_templates import commands_of, model_name
from .fold.fold import V2Fold
from .fold.inputs import id_of, time_of
from .fold.signals import ServerState
from .fold.stored import info_of, message_of, state_of
from .plugins import answers, until_loaded
from .posting import Posting
from .routing import V2Router
from .server_diff import servers_diff

P = ParamSpec("P")

# The heartbeat comes every 15 s, and `heartbeat_timeout` is made for 1.x's 10.
SLOWER_HEARTBEAT = 1.5
MAX_PAGE = 200


class V2Adapter(Posting):
    traits = Traits(
        name="2.x",
        lacks={
            "events": "events() gives opencode 1.x's own events, and this server is 2.x: use a"
            " conversation's watch(), or api_v2.event.subscribe()",
            "list_messages": "list_messages() gives opencode 1.x's own messages, and this server is"
            " 2.x: use a conversation's history(), or api_v2.session.message.list()",
            "output_tool": "opencode 2.x has no tool for typed output, unless opencode-ext has"
            ' started it: use output_mode="text", or `opencode-ext serve`',
        },
        media=("text/", "image/", "application/pdf"),
        subagent_rule="subagent",
        chooses_session_ids=True,
        keeps_settings=True,
        counts_from_root=False,
        answers_commands_late=False,
        loads_plugins_first=False,
        tools_lag=0.4,  # We have measured 0.1 s, and the server gives no sign of it.
    )
    fold: type[Fold[Any]] = V2Fold

    def __init__(self, api: Any, options: StreamOptions) -> None:
        super().__init__(sharing(AsyncClient, api))
        self._timeout, self._check_version = options.heartbeat_timeout, VersionCheck()
        patient = attrs.evolve(options, heartbeat_timeout=self._timeout * SLOWER_HEARTBEAT)
        self._connections: Connections[v2.Event] = Connections(transport_of(self._api), patient)
        self._stream = Call("GET", "/api/event", timeout=patient.heartbeat_timeout + 1)

    # The server and a directory

    async def health(self) -> str:
        version = (await self._api.server.info()).version
        self._check_version(version)
        return version

    async def load(self, directory: str | None) -> Folder:
        location, model = await self._location(directory), None
        try:
            await until_loaded(self._api, location.directory)
            models_named = (each.model for each in await self._documents(location.directory))
            model = model_name(next(filter(None, models_named), None))
        except APIError as error:  # A gateway need not pass those routes on.
            if is_transient(error):
                raise
        return Folder(location.directory, location.project.directory, model)

    async def reload(self, directory: str, plugin_id: str) -> bool:
        return await answers(self._api, directory, plugin_id, "reload")

    async def plugin_options(self, directory: str | None) -> Mapping[str, Any]:
        entries = (
            entry for each in await self._documents(directory) for entry in each.plugins or ()
        )
        listed = (getattr(entry, "options", None) or {} for entry in entries)
        return next((each for each in listed if str(each.get("id")).startswith(PLUGIN_ID)), {})

    async def has_plugin(self, directory: str, id: str) -> bool:
        return await answers(self._api, directory, id, "ping")

    async def locate(self, directory: str | None) -> Location:
        location = await self._location(directory)
        await until_loaded(self._api, path := location.directory)
        is_in_git = await self._version_control_of(location) == "git"
        # The server tells its home only through the place of its own config.
        files = [
            getattr(each, "path", None) or "" for each in await self._api.config.get(directory=path)
        ]
        homes = [
            each.removesuffix(end) for each in files if each.endswith(end := "/.config/opencode")
        ]
        homes += [os.path.expanduser("~")] * transport_of(self._api).settings.is_loopback
        return Location(
            path, location.project.directory if is_in_git else None, next(iter(homes), None)
        )

    async def existing_directory(self, directory: str | None) -> str:
        return (await self._location(directory)).directory

    async def agents(self, directory: str | None) -> list[Agent]:
        await until_loaded(self._api, directory)
        return [
            Agent(
                each.id,
                is_hidden=each.hidden,
                mode=each.mode,
                model=ModelName(each.model.provider_id, each.model.id) if each.model else None,
                variant=each.model.variant if each.model else None,
                rules=[Rule(rule.action, rule.resource, rule.effect) for rule in each.permissions],
            )
            for each in await self._api.agent.list(directory=directory)
        ]

    async def commands(self, directory: str | None, wanted: str) -> dict[str, Command]:
        await until_loaded(self._api, directory)
        return await commands_of(self._api, directory, wanted)

    async def providers(self, directory: str | None, *, usable: bool) -> models.ProviderCatalog:
        await until_loaded(self._api, directory)
        listings = (self._api.provider.list, self._api.model.list)
        return released.catalog(*await all_of(*(each(directory=directory) for each in listings)))

    async def prices(self, directory: str | None) -> dict[str, list[float] | None]:
        await until_loaded(self._api, directory)
        return {
            f"{model.provider_id}/{model.id}": next(
                ([each.input, each.output] for each in model.cost), None
            )
            for model in await self._api.model.list(directory=directory)
        }

    async def default_model(self, directory: str | None) -> ModelName | None:
        await until_loaded(self._api, directory)
        default = await self._api.model.default(directory=directory)
        return ModelName(default.provider_id, default.id) if default else None

    async def tool_names(self, directory: str | None) -> None:
        return None

    async def tool_servers(self, directory: str | None) -> dict[str, str]:
        await until_loaded(self._api, directory)
        servers = await self._api.mcp.list(directory=directory)
        return {each.name: getattr(each.status, "error", each.status.status) for each in servers}

    async def set_tools(self, directory: str | None, name: str, to: ToolServer | None) -> None:
        if not to:
            return await self._api.experimental.mcp.remove(name, directory=directory, timeout=10)
        config: v2.McpRemoteConfig | v2.McpLocalConfig
        if to.url:
            config = v2.McpRemoteConfig(url=to.url, headers=to.headers, oauth=False)
            config.timeout = v2.McpRemoteConfigTimeout(execution=CALL_TIMEOUT_MS)
        else:
            config = v2.McpLocalConfig(command=to.command, environment=to.env)
            config.timeout = v2.McpLocalConfigTimeout(execution=CALL_TIMEOUT_MS)
        config.codemode = False  # Or they could be called only from inside the `execute` tool.
        return await self._api.experimental.mcp.add(name, config=config, directory=directory)

    def connection(self, directory: str | None, *, everywhere: bool = False) -> Connection[Any]:
        return self._connections.get(None, self._stream, V2Router)

    async def aclose(self, *, server_is_ours: bool) -> None:
        await self._connections.aclose()

    # Sessions

    async def session(self, session_id: str, timeout: float | None) -> SessionInfo:
        return info_of(await self._api.session.get(session_id, timeout=timeout))

    async def set_metadata(self, session: SessionInfo, metadata: Mapping[str, Any]) -> None:
        await self._api.session.update(session.id, metadata=dict(metadata))

    async def name_if_untitled(self, session: SessionInfo, title: str) -> None:
        if not session.raw.title:
            await self._api.session.update(session.id, title=title)

    async def sessions(
        self,
        scope: Literal["directory", "roots", "project", "children"],
        of: str | None,
        cursor: str | None,
        timeout: float | None,
    ) -> tuple[list[SessionInfo], str | None]:
        query: dict[str, Any] = {"cursor": cursor} if cursor else {"parent_id": of}
        if not cursor and scope != "children":
            location = await self._location(of)
            query = (
                {"project": location.project.id}
                if scope == "project"
                else {"directory": location.directory}
            )
            query["parent_id"] = "null" if scope == "roots" else None
        page = await self._api.session.list(**query, limit=MAX_PAGE, timeout=timeout)
        return [*map(info_of, page)], page.next if len(page) == MAX_PAGE else None

    async def create(
        self, choice: SessionChoice, prompt: Prompt, metadata: dict[str, Any]
    ) -> SessionInfo:
        key = hashlib.sha256(f"{choice.directory}\0{prompt.message_id}".encode(errors="replace"))
        made = await self._api.session.create(
            id="ses_" + (key.hexdigest()[:26] if prompt.is_resumable else prompt.message_id[4:]),
            directory=choice.directory,
            title=choice.title,
            parent_id=choice.parent_id,
            agent=prompt.agent,
            metadata=metadata,
            permissions=[] if choice.parent_id else None,  # It would get its parent's.
        )
        folder = made.location.directory
        if choice.parent_id and choice.directory not in (None, folder):
            await self._api.session.remove(made.id)
            raise InvalidRequest(
                f"on opencode 2.x, a side job works in its parent's folder, {folder}:"
                " leave out directory or parent_id"
            )
        return info_of(made)

    async def fork(self, session: SessionInfo, kept: Sequence[Message], before: str | None) -> str:
        api, own = self._api.session, session.raw
        fork = await api.fork(own.id, before=before)
        await api.update(
            fork.id, metadata=metadata_keys.of_a_fork(own.metadata), permissions=own.permissions
        )
        if own.agent and own.agent != fork.agent:
            await api.switch_agent(fork.id, agent=own.agent)
        if own.model and own.model != fork.model:
            await api.switch_model(fork.id, model=own.model)
        return fork.id

    async def delete(self, session: SessionInfo) -> None:
        await self._api.session.remove(session.id)

    async def export(self, session: SessionInfo, read: ReadMessages) -> dict[str, Any]:
        return await moving.export(self._api, session.id)

    async def restore(self, sessions: list[dict[str, Any]], directory: str) -> None:
        await moving.restore(self._api, sessions, directory)

    def essence(self, session: Mapping[str, Any]) -> object:
        return moving.essence(session)

    async def busy(self, directory: str) -> Mapping[str, Any]:
        return await self._api.session.active(timeout=self._timeout)

    async def inbox(self, session_id: str, timeout: float | None) -> list[Message]:
        items: list[Any] = await self._api.session.inbox.list(session_id, timeout=timeout)
        return [Message(id_of(each), time_of(each), "input", each) for each in items]

    async def message(self, session_id: str, id: str, timeout: float | None) -> Message | None:
        try:
            return message_of(await self._api.session.message.get(session_id, id, timeout=timeout))
        except NotFoundError as error:
            if error.type != "MessageNotFoundError":
                raise
            return None

    async def messages(
        self, session_id: str, size: int, cursor: str | None, timeout: float | None
    ) -> tuple[list[Message], str | None]:
        size = min(size, MAX_PAGE)
        page = await self._api.session.message.list(
            session_id, limit=size, cursor=cursor, timeout=timeout
        )
        return [*map(message_of, page)], page.next if len(page) == size else None

    async def drop(self, session: SessionInfo, message_ids: Sequence[str]) -> int:
        await self._api.session.revert.stage(session.id, message_id=message_ids[0], files=False)
        await self._api.session.revert.commit(session.id)
        return 0

    async def asks(self, session: SessionInfo, kind: type[AskRequest]) -> Sequence[AskRequest]:
        if kind is models.PermissionRequest:
            return [*map(released.permission, await self._api.session.permission.list(session.id))]
        return [*map(released.question, await self._api.session.form.list(session.id))]

    async def answer(self, session: SessionInfo, request: AskRequest, answer: Answer) -> bool:
        ids, reply = (request.session_id, request.id), self._api.session.permission.reply
        try:
            match answer:
                case Reject(message=message):
                    await reply(*ids, decision="reject", message=message, timeout=self._timeout)
                case "once" | "always" | "reject":
                    await reply(*ids, decision=answer, timeout=self._timeout)
                case _:
                    await forms.answer(self._api, request, answer, session.directory, self._timeout)
        except (NotFoundError, ConflictError):
            return False
        return True

    # A turn

    def following(
        self, session: SessionInfo, fold: V2Fold, has_posted: Callable[[], bool]
    ) -> AbstractAsyncContextManager[None]:
        return contextlib.nullcontext()

    async def read_state(
        self, session: SessionInfo, fold: V2Fold, reading: Reading, *, is_command: bool
    ) -> ServerState:
        api, timeout, ids = self._api.session, self._timeout, list(reading.messages)
        server_state = state_of(reading.messages, reading.subagents)
        server_state.active = [id for id in ids if id in reading.busy]
        server_state.inbox = [each.raw for each in reading.inbox]
        listings = [
            _if_there(listing, id, timeout=timeout)
            for id in ids
            for listing in (api.permission.list, api.form.list)
        ]
        listed = [each or [] for each in await all_of(*listings)]
        server_state.permissions = [ask for each in listed[::2] for ask in each]
        server_state.forms = [form for each in listed[1::2] for form in each]
        if server_state.active:
            everyones = await self._api.form.list(directory=session.directory, timeout=timeout)
            server_state.forms += [
                form for form in everyones if form.session_id == released.NO_SESSION
            ]
        return server_state

    async def interrupt(self, session: SessionInfo, fold: V2Fold) -> None:
        """Stop the turn and all that it has begun.

        An interrupt leaves the inbox, background subagents and background shells as they are.
        """
        await self.tidy(session, fold, None, is_ours=True)
        stop, kill = self._api.session.interrupt, self._api.shell.remove
        await all_of(
            *(_if_there(stop, id) for id in (session.id, *fold.unfinished_subagents)),
            *(_if_there(kill, id, directory=session.directory) for id in fold.background_shells),
        )

    async def tidy(
        self, session: SessionInfo, fold: V2Fold, posted: Prompt | None, *, is_ours: bool
    ) -> None:
        """Take the turn's undelivered messages out of the inbox.

        What stays in the inbox would run with the session's next prompt.
        """
        for item_id in reversed(fold.undelivered if is_ours else []):
            await _if_there(self._api.session.inbox.cancel, session.id, item_id)

    # Files

    async def read_file(self, path: str, directory: str) -> str:
        return (await self._api.fs.read(path, directory=directory)).decode(errors="replace")

    async def diff(
        self, session: SessionInfo, messages: Sequence[Message]
    ) -> tuple[list[FileChange], bool]:
        return await servers_diff(self._api, session.id, [each.raw for each in messages]), True

    async def add_worktree(self, project: str, name: str) -> str:
        found = (await self._location(project)).project
        return (
            await self._api.worktree.create(project_id=found.id, name=name, from_=found.directory)
        ).directory

    async def has_changes(self, directory: str) -> bool:
        await until_loaded(self._api, directory)
        return bool(await self._api.vcs.status(directory=directory))

    async def remove_worktree(self, project: str | None, directory: str) -> None:
        if project:
            id = (await self._location(project)).project.id
            await self._api.worktree.remove(
                project_id=id, worktree_directory=directory, force=False
            )
        else:
            await self._api.debug.location.evict(directory=directory)

    async def _location(self, directory: str | None) -> v2.LocationPublicInfo:
        try:
            return await self._api.location.get(directory=directory)
        except NotFoundError:
            path = directory or transport_of(self._api).settings.directory
            raise InvalidRequest(f"the directory does not exist on the server: {path}") from None

    async def _version_control_of(self, location: v2.LocationPublicInfo) -> str | None:
        """Return the name of a directory's version control, if it has any.

        The short route names none until the server has read the branch, in the background. The
        list of projects is right from the start, but it can be long.
        """
        if provider := (await self._api.vcs.get(directory=location.directory)).provider:
            return provider
        projects = await self._api.project.list(archived=True)
        return next((each.vcs for each in projects if each.id == location.project.id), None)

    async def _documents(self, directory: str | None) -> list[v2.ConfigInfo]:
        """Return the parts of the config, the one that wins first."""
        entries: list[v2.ConfigEntry] = await (
            transport_of(self._api).send(Call("GET", "/api/config", list[v2.ConfigEntry]))
            if directory == OWN_DIRECTORY
            else self._api.config.get(directory=directory)
        )
        return [each.info for each in reversed(entries) if each.type == "document"]


async def _if_there(
    request: Callable[P, Awaitable[Any]], *arguments: P.args, **options: P.kwargs
) -> Any:
    """Make a request, and ignore that its target is gone.

    It makes the call itself, since a task that is cancelled before it starts awaits nothing.
    """
    with contextlib.suppress(NotFoundError, ConflictError):
        return await request(*arguments, **options)
    return None
