"""The adapter for opencode 1.x."""

import base64
import contextlib
import re
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from typing import Any, Literal

from opencode_api import (
    APIError,
    AsyncClient,
    BadRequestError,
    NotFoundError,
    OpencodeError,
    ServerError,
    models,
)
from opencode_api._runtime import PERCENT_ESCAPE, Call, RetryPolicy, transport_of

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
    Unreadable,
)
from .._errors import InvalidRequest
from .._prompt.mcp_server import ToolServer
from .._prompt.options import Reject
from .._prompt.prompt import ModelName, Prompt
from .._prompt.request import SessionChoice
from .._results import AskRequest, FileChange
from .._sse.connection import Connection
from .._sse.stream_options import StreamOptions
from .._turn import metadata_keys
from .._turn.fold import Fold
from .._turn.stored import Message, SessionInfo
from .._util.tasks import all_of
from .._versions import VersionCheck
from . import moving
from .fold.fold import V1Fold
from .fold.signals import ServerState
from .fold.stored import info_of, message_of
from .late_prompts import LatePrompts
from .listings import Listings
from .posting import Posting
from .reloads import LOAD_WAS_CUT_OFF, Reloads
from .server_diff import TEXT_MODE, servers_diff
from .streams import Streams

# The route of sessions has no cursor, and lists 100 by default.
_NO_LIMIT = 2**31 - 1
_NO_TITLE = re.compile(r"(New|Child) session - \d{4}-[\d:.T-]+Z")


class V1Adapter(Posting):
    traits = Traits(
        name="1.x",
        lacks={"caller": "opencode 1.x does not say who calls"},
        media=("",),
        subagent_rule="task",
        chooses_session_ids=False,
        keeps_settings=False,
        counts_from_root=True,
        answers_commands_late=True,
        loads_plugins_first=True,
        tools_lag=None,
    )
    fold: type[Fold[Any]] = V1Fold

    def __init__(self, api: AsyncClient, options: StreamOptions, retry: RetryPolicy) -> None:
        super().__init__(api)
        self._streams = Streams(api, options)
        self._listings = Listings(api, options.heartbeat_timeout)
        self._reloads, self._late_prompts = Reloads(api, self._listings), LatePrompts(api, retry)
        self._check_version = VersionCheck()

    # The server and a directory

    async def health(self) -> str:
        health = await self._api.global_.health()
        self._check_version(health.version)
        if not health.healthy:
            raise OpencodeError(f"the server at {self._api.base_url} says that it is unhealthy")
        return health.version

    async def load(self, directory: str | None) -> Folder:
        """Have the server load a directory.

        A load that was cut off fails every turn there, and can be cured only before one.
        """
        if directory and (escape := PERCENT_ESCAPE.search(directory)):
            raise InvalidRequest(
                f"the directory {directory!r} has a literal {escape[0]} in its path. The server"
                " would percent-decode that and run its tools in another folder: rename it"
            )
        try:
            await self.agents(directory)
            await self.providers(directory, usable=True)
        except APIError as error:  # A gateway need not pass that route on.
            if error.status == LOAD_WAS_CUT_OFF:
                raise
        return Folder(directory)

    async def reload(self, directory: str, plugin_id: str) -> bool:
        return await self._reloads.for_new_settings(directory)

    async def plugin_options(self, directory: str | None) -> Mapping[str, Any]:
        config = await (
            transport_of(self._api).send(Call("GET", "/config", models.Config))
            if directory == OWN_DIRECTORY
            else self._reloads.once_loaded(self._api.config.get, directory)
        )
        return next(filter(None, map(_our_options, config.plugin or ())), {})

    async def has_plugin(self, directory: str, id: str) -> bool:
        return bool((await self.plugin_options(directory)).get("loaded"))

    async def locate(self, directory: str | None) -> Location:
        paths = await self._api.path.get(directory=directory)
        is_in_git = (await self._api.project.current(directory=directory)).vcs == "git"
        return Location(paths.directory, paths.worktree if is_in_git else None, paths.home)

    async def existing_directory(self, directory: str | None) -> str:
        try:
            await self._api.file.list(path=".", directory=directory)
        except ServerError:
            raise InvalidRequest(
                f"the directory does not exist on the server: {directory}"
            ) from None
        return (await self._api.path.get(directory=directory)).directory

    async def agents(self, directory: str | None) -> list[Agent]:
        return [
            Agent(
                each.name,
                is_hidden=bool(each.hidden),
                mode=each.mode,
                model=ModelName(each.model.provider_id, each.model.model_id)
                if each.model
                else None,
                variant=each.variant,
                rules=self._rules_of(each),
            )
            for each in await self._reloads.once_loaded(self._api.app.agents, directory)
        ]

    async def commands(self, directory: str | None, wanted: str) -> dict[str, Command]:
        return {
            each.name: Command(
                "mcp" if each.source == "mcp" else "command",
                each.template,
                each.agent,
                ModelName.parse(each.model),
                each.subtask,
            )
            for each in await self._reloads.once_loaded(self._api.command.list, directory)
        }

    async def providers(self, directory: str | None, *, usable: bool) -> models.ProviderCatalog:
        if not usable:
            return await self._api.provider.list(directory=directory)
        listed = (await self._reloads.once_loaded(self._api.config.providers, directory)).providers
        return models.ProviderCatalog(all=listed, connected=[p.id for p in listed], default={})

    async def prices(self, directory: str | None) -> dict[str, list[float] | None]:
        """Return the known prices of the models.

        It shows a model of the config's that has no price as free.
        """
        catalog, config = await all_of(
            self.providers(directory, usable=True), self._api.config.get(directory=directory)
        )
        unstated = {
            f"{id}/{name}"
            for id, provider in (config.provider or {}).items()
            for name, model in (provider.models or {}).items()
            if not model.cost
        }
        listed = {
            f"{m.provider_id}/{m.id}": [m.cost.input, m.cost.output]
            for each in catalog.all
            for m in each.models.values()
        }
        return {
            name: price if any(price) or name not in unstated else None
            for name, price in listed.items()
        }

    async def default_model(self, directory: str | None) -> ModelName | None:
        return ModelName.parse((await self._api.config.get(directory=directory)).model)

    async def tool_names(self, directory: str | None) -> list[str]:
        return await self._reloads.once_loaded(self._api.tool.ids, directory)

    async def tool_servers(self, directory: str | None) -> dict[str, str]:
        statuses = await self._reloads.once_loaded(self._api.mcp.status, directory)
        return {name: getattr(each, "error", each.status) for name, each in statuses.items()}

    async def set_tools(self, directory: str | None, name: str, to: ToolServer | None) -> None:
        self._reloads.note_tools(directory, name, are_ours=to is not None)
        if not to:
            await self._api.mcp.disconnect(name, directory=directory, timeout=10)
            return
        config = (
            models.McpRemoteConfig(url=to.url, headers=to.headers, oauth=False)
            if to.url
            else models.McpLocalConfig(command=to.command, environment=to.env)
        )
        config.timeout = CALL_TIMEOUT_MS
        await self._api.mcp.add(name=name, config=config, directory=directory)

    def connection(self, directory: str | None, *, everywhere: bool = False) -> Connection[Any]:
        return self._streams.connection(directory, everywhere=everywhere)

    async def aclose(self, *, server_is_ours: bool) -> None:
        await self._streams.aclose()
        await self._late_prompts.tasks.finish(grace=2)
        if server_is_ours:  # It then stores its turns under way as aborted.
            with contextlib.suppress(OpencodeError):
                await self._api.global_.dispose(timeout=2)

    # Sessions

    async def session(self, session_id: str, timeout: float | None) -> SessionInfo:
        return info_of(await self._api.session.get(session_id, timeout=timeout))

    async def set_metadata(self, session: SessionInfo, metadata: Mapping[str, Any]) -> None:
        await self._api.session.update(session.id, metadata=metadata)

    async def name_if_untitled(self, session: SessionInfo, title: str) -> None:
        if _NO_TITLE.fullmatch(session.raw.title):
            await self._api.session.update(session.id, title=title)

    async def sessions(
        self,
        scope: Literal["directory", "roots", "project", "children"],
        of: str | None,
        cursor: str | None,
        timeout: float | None,
    ) -> tuple[list[SessionInfo], None]:
        if scope == "children":
            listed = await self._api.session.children(of or "", timeout=timeout)
        else:
            listed = await self._api.session.list(
                directory=of,
                scope="project" if scope == "project" else None,
                roots=scope == "roots" or None,
                limit=_NO_LIMIT,
            )
        return [*map(info_of, listed)], None

    async def create(
        self, choice: SessionChoice, prompt: Prompt, metadata: dict[str, Any]
    ) -> SessionInfo:
        session = await self._api.session.create(
            directory=choice.directory,
            title=choice.title,
            parent_id=choice.parent_id,
            agent=prompt.agent,
            metadata=metadata,
        )
        self._streams.learn_real_path(choice.directory, session.directory)
        self._check_version(session.version)
        return info_of(session)

    async def fork(self, session: SessionInfo, kept: Sequence[Message], before: str | None) -> str:
        if any(each.kind != "step" and each.raw.info.format for each in kept):
            raise InvalidRequest(
                f"opencode 1.x cannot fork a turn with output=: {TEXT_MODE}, or fork before it"
            )
        fork = await self._api.session.fork(
            session.id, message_id=before, directory=session.directory
        )
        # The server has copied the marks of our session, and neither its rules nor its agent.
        metadata = metadata_keys.of_a_fork(session.metadata)
        await self._api.session.update(
            fork.id, metadata=metadata, permission=session.raw.permission
        )
        requests = [each for each in kept if each.kind == "request"]
        await self._touch(info_of(fork), self._settings_of(session, requests[-1:], mid_turn=False))
        return fork.id

    async def delete(self, session: SessionInfo) -> None:
        if not await self._api.session.delete(session.id, directory=session.directory):
            raise OpencodeError(f"the server did not delete session {session.id}")

    async def export(self, session: SessionInfo, read: ReadMessages) -> dict[str, Any]:
        return await moving.export(self._api, session, read)

    async def restore(self, sessions: list[dict[str, Any]], directory: str) -> None:
        await moving.restore(self._api, sessions, directory)

    def essence(self, session: Mapping[str, Any]) -> object:
        return moving.essence(session)

    async def busy(self, directory: str) -> Mapping[str, models.SessionStatus]:
        return await self._listings.busy(directory)

    async def inbox(self, session_id: str, timeout: float | None) -> list[Message]:
        return []

    async def message(self, session_id: str, id: str, timeout: float | None) -> Message | None:
        try:
            return message_of(await self._api.session.message(session_id, id, timeout=timeout))
        except NotFoundError:
            return None
        except BadRequestError:  # It is there, and has a format.
            return Message(id, 0.0, "request", None)

    async def messages(
        self, session_id: str, size: int, cursor: str | None, timeout: float | None
    ) -> tuple[list[Message], str | None]:
        """Read one page of a session's messages.

        The server fails on a page that has a message with a format, unless more come before.
        """
        try:
            reply = await self._api.session.with_raw_response.messages(
                session_id, limit=size, before=cursor, timeout=timeout
            )
        except BadRequestError as error:
            raise Unreadable(str(error)) from error
        return [*map(message_of, reversed(reply.parse()))], reply.headers.get("x-next-cursor")

    async def drop(self, session: SessionInfo, message_ids: Sequence[str]) -> int:
        await self._api.session.delete_message(
            session.id, message_ids[-1], directory=session.directory
        )
        return len(message_ids) - 1

    async def asks(self, session: SessionInfo, kind: type[AskRequest]) -> list[AskRequest]:
        listed = await self._listings.asks(session.directory, kind)
        return [ask for ask in listed if ask.session_id == session.id]

    async def answer(self, session: SessionInfo, request: AskRequest, answer: Answer) -> bool:
        api, id = self._api, request.id
        where: dict[str, Any] = {"directory": session.directory, "timeout": self._listings.timeout}
        try:
            match answer:
                case Reject(message=message):
                    await api.permission.reply(id, reply="reject", message=message, **where)
                case "once" | "always" | "reject":
                    await api.permission.reply(id, reply=answer, **where)
                case None:
                    await api.question.reject(id, **where)
                case _:
                    await api.question.reply(id, answers=[list(each) for each in answer], **where)
        except NotFoundError:
            return False
        return True

    # A turn

    @contextlib.asynccontextmanager
    async def following(
        self, session: SessionInfo, fold: V1Fold, has_posted: Callable[[], bool]
    ) -> AsyncIterator[None]:
        connection = self.connection(session.directory)
        self._late_prompts.forget(fold.prompt_id)
        try:
            async with self._reloads.undisturbed(session.directory):
                yield
        finally:
            for message_id in fold.unheard_messages if has_posted() else ():
                self._late_prompts.watch_for(message_id, session, connection)

    async def read_state(
        self, session: SessionInfo, fold: V1Fold, reading: Reading, *, is_command: bool
    ) -> ServerState:
        api, directory, timeout = self._api, session.directory, self._listings.timeout
        messages = [message for each in reading.messages.values() for message in each]
        server_state = ServerState(
            status=reading.busy.get(session.id),
            prompt_stored=reading.is_prompt_stored,
            messages=[message.raw for message in messages],
            subagents=[each.raw for each in reading.subagents] or None,
            working=[each.id for each in reading.subagents if each.id in reading.busy] or None,
            questions=[],
        )
        if not reading.is_prompt_stored:
            # A plugin's hook may hold a prompt up, and so may the shell lines of a command.
            config = await api.config.get(directory=directory, timeout=timeout)
            server_state.has_plugins = is_command or not all(map(_our_options, config.plugin or ()))
        elif messages and session.id not in reading.busy:
            # The server has no boot time, but stamps a project when it loads its directory.
            reply = await api.project.with_raw_response.current(
                directory=directory, timeout=timeout
            )
            latest = max(each.created for each in messages)
            server_state.restarted = reply.parse().time.updated > latest
            is_answered = any(each.parent_id == fold.prompt_id for each in messages)
            if not is_answered and (lead := latest - moving.clock_in(reply.headers)) > 1000:
                await self.drop(session, [fold.prompt_id])
                raise InvalidRequest(
                    f"the stored times of session {session.id} are {lead / 1000:,.0f} s ahead of"
                    " the server's clock, so it would not answer. Set its clock right, or export,"
                    " delete and restore the conversation"
                )
        ours = {session.id, *(each.id for each in reading.subagents)}
        with contextlib.suppress(BadRequestError):
            listed = await self._listings.asks(directory, models.PermissionRequest)
            server_state.permissions = [ask for ask in listed if ask.session_id in ours]
        questions = await self._listings.asks(directory, models.QuestionRequest)
        server_state.questions = [ask for ask in questions if ask.session_id in ours]
        server_state.stream_down = not self.connection(directory).is_connected or None
        return server_state

    async def interrupt(self, session: SessionInfo, fold: V1Fold) -> None:
        """Abort the turn and its unfinished subagents.

        The server passes an abort on only to the subagents of the `task` tool.
        """
        ids = [session.id, *fold.unfinished_subagents]
        await all_of(*(self._api.session.abort(id, directory=session.directory) for id in ids))

    async def tidy(
        self, session: SessionInfo, fold: V1Fold, posted: Prompt | None, *, is_ours: bool
    ) -> str | None:
        if fold.has_stale_status and session.id in await self.busy(session.directory):
            await self._clear_status(session)
        # The history shows no message that was never answered, yet the next turn would get it.
        unanswered = fold.unanswered_messages if is_ours else []
        await all_of(*(self.drop(session, [id]) for id in unanswered))
        # What a command wrote before it was cut off would reach the model on the next turn.
        for part in fold.failed_commands if posted and posted.hooks.after_tool else ():
            ids = part.session_id, part.message_id, part.id
            await self._api.part.update(*ids, body=part, directory=session.directory)
        await self._reloads.clear_lost_ask(
            session.directory, is_suspected=fold.may_have_lost_an_ask
        )
        refusal = fold.provider_refusal
        return await self._withdraw_media(session, posted, refusal) if posted and refusal else None

    def _about_to_post(self, message_id: str) -> None:
        self._late_prompts.forget(message_id)

    # Files

    async def read_file(self, path: str, directory: str) -> str:
        """Read a file through the server. A missing file reads as an empty one."""
        read = await self._api.file.read(path=path, directory=directory)
        is_encoded = read.encoding == "base64"
        return (
            base64.b64decode(read.content).decode(errors="replace") if is_encoded else read.content
        )

    async def diff(
        self, session: SessionInfo, messages: Sequence[Message]
    ) -> tuple[list[FileChange], bool]:
        return await servers_diff(self._api, session.id, [each.raw for each in messages])

    async def add_worktree(self, project: str, name: str) -> str:
        return (await self._api.worktree.create(name=name, directory=project)).directory

    async def has_changes(self, directory: str) -> bool:
        return bool(await self._api.vcs.status(directory=directory))

    async def remove_worktree(self, project: str | None, directory: str) -> None:
        if project:
            await self._api.worktree.remove(worktree_directory=directory, directory=project)
        else:
            await self._api.instance.dispose(directory=directory)


def _our_options(entry: object) -> dict[str, Any] | None:
    match entry:
        case [_, dict(options)] if str(options.get("id")).startswith(PLUGIN_ID):
            return options
    return None
