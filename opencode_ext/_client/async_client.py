"""The async client. The sync one is a face on this."""

from __future__ import annotations

import functools
import os
from collections.abc import AsyncIterator, Callable, Coroutine, Generator, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from typing import TYPE_CHECKING, Any, Generic, Literal, Self, TypeVar, Unpack, overload

import httpx

from opencode_api import AsyncClient, NotFoundError, models
from opencode_api._runtime import (
    DEFAULT_TIMEOUT,
    DEFAULT_URL,
    Directory,
    resolve_directory,
    sharing,
)

from .._events import HighEvent
from .._host.launch.launch_options import DEFAULT_START_TIMEOUT, LaunchOptions
from .._prompt.agents import Agent
from .._prompt.check import check_command
from .._prompt.mcp_server import McpServer, address_of
from .._prompt.options import (
    AttachOptions,
    ConversationOptions,
    OutputSpec,
    PromptOptions,
    RunOptions,
)
from .._prompt.sandbox import Sandbox
from .._results import AskRequest, PromptAck, RunResult, ShellResult
from .._sse.stream_options import StreamOptions
from .._util.threads import in_thread
from .._util.validation import no_such
from . import backend
from .async_conversation import AsyncConversation, open_conversation, restore
from .async_run import AsyncRun, follow

if TYPE_CHECKING:
    from opencode_api import v2


T = TypeVar("T")
C = TypeVar("C", bound="AsyncOpencode")


class AsyncOpencode:
    """A client for one opencode server. Use it in an `async with` block.

    It serves one event loop at a time. It connects on first use, and works with opencode 1.x and
    2.x. Any method that asks the server raises `APIConnectionError` if no answer comes, and
    `APIError` if the server refuses.

    Args:
        base_url: The server's address. The scheme and a path prefix are optional.
        directory: The folder in which the agent works, unless a call names another.
        workspace: The default workspace of opencode 1.x.
        password: The server's password. It defaults to `OPENCODE_SERVER_PASSWORD`, and then to
            `OPENCODE_PASSWORD`.
        username: The name that goes with the password. It defaults to `OPENCODE_SERVER_USERNAME`.
        token: A bearer token, for a gateway in front of the server.
        headers: Headers to send with every request.
        user_agent: The `User-Agent` header.
        timeout: Seconds for each connect, write and read of a request. It does not limit a turn.
        http_client: An httpx client of your own, which is left open.
        stream_options: How the event stream reconnects.
        on_event: A function that sees each event of every run.
    """

    api: AsyncClient
    """The generated client for opencode 1.x, with the same settings."""

    def __init__(
        self,
        base_url: str = DEFAULT_URL,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        password: str | None = None,
        username: str | None = None,
        token: str | None = None,
        headers: Mapping[str, str] | None = None,
        user_agent: str | None = None,
        timeout: float | None = DEFAULT_TIMEOUT,
        http_client: httpx.AsyncClient | None = None,
        stream_options: StreamOptions | None = None,
        on_event: Callable[[HighEvent], object] | None = None,
    ) -> None:
        self.api = AsyncClient(
            base_url,
            directory=directory,
            workspace=workspace,
            password=password,
            username=username,
            token=token,
            headers=headers,
            user_agent=user_agent,
            timeout=timeout,
            http_client=http_client,
        )
        self._core = backend.Core(self.api, stream_options or StreamOptions())
        if on_event is not None:
            self.add_observer(on_event)

    @classmethod
    def launch(
        cls,
        *,
        directory: Directory | None = None,
        binary: str | os.PathLike[str] | None = None,
        version: str | None = None,
        config: Mapping[str, Any] | None = None,
        env: Mapping[str, str | None] | None = None,
        trust_project: bool | None = None,
        shell_env: Mapping[str, str | None] | None = None,
        sandbox: Sandbox | None = None,
        agents: Sequence[Agent] = (),
        start_timeout: float = DEFAULT_START_TIMEOUT,
        stream_options: StreamOptions | None = None,
        on_event: Callable[[HighEvent], object] | None = None,
    ) -> Launch[Self]:
        """Start a private server, and return a client that stops it when it is closed.

        Args:
            directory: The folder in which the agent works.
            binary: The server's program. It defaults to `OPENCODE_BIN`, then to `opencode` on
                `PATH`, and then to the release that `opencode-ext install` was last asked for.
            version: A release of opencode to use in its place, which is downloaded on first use.
                `"1"` and `"2"` stand for the tested release of that major version.
            config: Settings that are merged over the user's opencode config.
            env: Variables that are laid over this process's. None unsets one.
            trust_project: With None, a project gets only those of its settings that are plain data,
                and a warning lists the rest. With True they all load, and with False none does.
            shell_env: Variables for the agent's shell alone, which gets no provider's key
                otherwise. None removes one.
            sandbox: Limits on what the agent's shell and file tools can see and write.
            agents: Agents that are defined in code.
            start_timeout: Seconds to wait for the server to listen.
            stream_options: How the event stream reconnects.
            on_event: A function that sees each event of every run.

        Raises:
            LaunchError: The program is missing, or the server or its sandbox did not start.
            UnsupportedServerError: The program is neither opencode 1.x nor 2.x.
        """

        async def start() -> Self:
            server = backend.ServerProcess(
                LaunchOptions(
                    directory=directory,
                    binary=binary,
                    version=version,
                    config=config,
                    env=env,
                    trust_project=trust_project,
                    shell_env=shell_env,
                    sandbox=sandbox,
                    agents=agents,
                )
            )
            try:
                url = await in_thread(server.start, start_timeout)
                client = cls(
                    url, **server.client_arguments, stream_options=stream_options, on_event=on_event
                )
            except BaseException:
                await in_thread(server.stop)
                raise
            core_of(client).own(server)
            return client

        return Launch(start)

    @functools.cached_property
    def api_v2(self) -> v2.AsyncClient:
        """The generated client for opencode 2.x, with the same settings and connections."""
        from opencode_api import v2

        return sharing(v2.AsyncClient, self.api)

    @property
    def base_url(self) -> str:
        """The server's URL, without a password."""
        return self.api.base_url

    def add_observer(self, observer: Callable[[HighEvent], object]) -> Callable[[], None]:
        """Have a function see the events of each run that begins from now on, as `on_event` does.

        Returns a function that removes it again. An async observer is awaited in one task for each
        run, which has the context variables of the run's caller.
        """
        return self._core.runs.add_observer(observer)

    def redact(self, text: str) -> str:
        """Return the text with `***` in place of each password and key that this client knows."""
        return self._core.masker.text(text)

    async def aclose(self) -> None:
        """Abort the runs still under way, close all connections, and stop a launched server."""
        try:
            await self._core.aclose()
        finally:
            if self._core.has_server:
                await in_thread(self._core.stop_server)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        await self.aclose()

    # Runs

    @overload
    async def run(
        self, prompt: str, *, output: type[T], **options: Unpack[RunOptions]
    ) -> RunResult[T]: ...
    @overload
    async def run(
        self, prompt: str, *, output: Mapping[str, Any] | None = None, **options: Unpack[RunOptions]
    ) -> RunResult: ...
    async def run(
        self, prompt: str, *, output: OutputSpec | None = None, **options: Unpack[RunOptions]
    ) -> RunResult:
        """Send a prompt, wait for the end of its turn, and return the result.

        `output` is the type or JSON Schema of a typed answer, and `RunOptions` lists the other
        keywords. An ask that has no handler is rejected.

        Raises:
            RunError: The turn ended without a result. Its `reason` says why.
            TypeError: An option is unknown or has the wrong type.
            ValueError: An option is out of range, or at odds with another.
            OpencodeError: The session could not be found or made.
        """
        async with self.stream(prompt, output=output, **options) as run:
            return await run.result()

    @overload
    def stream(
        self, prompt: str, *, output: type[T], **options: Unpack[RunOptions]
    ) -> AbstractAsyncContextManager[AsyncRun[T]]: ...
    @overload
    def stream(
        self, prompt: str, *, output: Mapping[str, Any] | None = None, **options: Unpack[RunOptions]
    ) -> AbstractAsyncContextManager[AsyncRun]: ...
    def stream(
        self, prompt: str, *, output: OutputSpec | None = None, **options: Unpack[RunOptions]
    ) -> AbstractAsyncContextManager[AsyncRun]:
        """Return a context manager that sends a prompt and gives its run.

        It takes the arguments of `run` and raises as that does, except that a turn which fails ends
        with an `ErrorEvent`. Leaving the block early aborts the turn, unless the run is detached.
        """
        return follow(self._core, backend.parse_run(prompt, output, options))

    def attach(
        self, session_id: str, **options: Unpack[AttachOptions]
    ) -> AbstractAsyncContextManager[AsyncRun]:
        """Return a context manager that gives a run for a session's current or latest turn.

        The run has the turn's events from its start, whoever began it. Leaving the block never
        aborts the turn. Entering it raises `NotFoundError` for an unknown session.
        """
        return follow(self._core, backend.parse_attach(session_id, options))

    async def conversation(
        self, session_id: str | None = None, **options: Unpack[ConversationOptions]
    ) -> AsyncConversation:
        """Return a conversation in a new session, or in the one with this ID.

        The options are the defaults of its runs, and `ConversationOptions` lists them.

        Raises:
            NotFoundError: There is no such session.
            RunError: The server has no such agent or model, or cannot keep the permissions.
        """
        return await open_conversation(self._core, session_id, options)

    async def restore(
        self, data: Mapping[str, Any], *, directory: Directory | None = None, replace: bool = False
    ) -> AsyncConversation:
        """Put an exported conversation on this server, all or nothing, and return it.

        It keeps its ID and its rules. If it is there already and the same, that one is returned.

        Args:
            data: What a conversation's `export` has returned, on the same major version.
            directory: The folder in which it is to work. The default is the client's.
            replace: Replace a conversation with that ID which differs from the data.

        Raises:
            ValueError: The data is cut off, altered in shape, or of a later format.
            RunError: It is of the other major version, or the directory cannot be used.
            ConflictError: The conversation is there and differs, or is to be replaced mid-turn.
        """
        return await restore(self._core, data, resolve_directory(directory), replace=replace)

    def worktree(
        self,
        name: str,
        *,
        directory: Directory | None = None,
        base: str | None = None,
        keep: bool | Literal["branch"] = False,
    ) -> AbstractAsyncContextManager[str]:
        """Return a context manager that gives the directory of a new git worktree.

        The worktree is on a new branch, and its files are there when the block begins.

        Args:
            name: A part of the names of the folder and of the branch. It cannot be a path.
            directory: A folder of the repository.
            base: The commit, branch or tag to start from. The default is `HEAD`.
            keep: With False, leaving the block removes the worktree unless that could lose any
                work. With `"branch"`, commits stay on their branch, and the folder goes with its
                ignored files unless it has uncommitted changes. With True, everything stays.
        """
        backend.check_worktree(name, base, keep)
        return self._core.worktree(name, resolve_directory(directory), base=base, keep=keep)

    async def shell(
        self,
        command: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
        network: bool = False,
    ) -> ShellResult:
        """Run a shell line where and as the agent's shell would, and return how it has ended.

        It runs in the sandbox if there is one, and gets no provider's key. No model is called, and
        no session changes. Whatever the command has started ends with it.

        Args:
            command: The shell line.
            directory: The folder to run it in.
            timeout: Seconds after which it is stopped. Its `exit_code` is then 124.
            network: Give this one command the network, although the sandbox has none.

        Raises:
            RunError: The server is not a managed one, or the command cannot be started.
        """
        check_command(command, timeout)
        if not isinstance(network, bool):
            raise TypeError(f"network must be True or False, not {type(network).__name__}")
        with backend.refusals():
            server, folder = await self._core.server(), resolve_directory(directory)
            return await backend.shell(server, folder, command, timeout, network)

    def events(
        self,
        session_id: str | None = None,
        *,
        directory: Directory | None = None,
        all_directories: bool = False,
    ) -> AbstractAsyncContextManager[AsyncIterator[models.Event]]:
        """Return a context manager that gives an iterator of the server's own events.

        It covers one session, one directory, or all directories. Each reconnect shows as
        `server.connected`, and the events of the gap before it are gone.

        Raises:
            StreamError: The reader fell too far behind, or an event was too large.
            UnsupportedServerError: The server is opencode 2.x. Use a conversation's `watch`.
        """
        return self._core.subscribe(
            session_id, resolve_directory(directory), all_directories=all_directories
        )

    async def prompt(
        self,
        session_id: str,
        prompt: str,
        *,
        no_reply: bool = False,
        output: OutputSpec | None = None,
        **options: Unpack[PromptOptions],
    ) -> PromptAck:
        """Send a prompt without following its turn, and return the IDs that it is stored under.

        With `no_reply`, the prompt joins the history and the model is not called.

        Raises:
            NotFoundError: There is no such session.
            RunError: The server cannot do what the options ask for.
        """
        parsed = backend.parse_prompt(prompt, output, options, no_reply=no_reply)
        parsed = await parsed.with_files_read()
        with backend.refusals(session_id):
            return await backend.post(await self._core.server(), session_id, parsed)

    def serve_tools(
        self, *functions: Callable[..., Any], directory: Directory | None = None
    ) -> AbstractAsyncContextManager[None]:
        """Return a context manager that offers functions to the agents of a directory.

        Each becomes a tool named `py_<function>`, which its annotations and docstring describe.
        This needs the `output` extra, or `tools` for a server that opencode-ext has not started.
        Entering the block raises `OpencodeError` if the server cannot reach this process.
        """
        return self._core.tool_sets.of_functions(functions, resolve_directory(directory))

    def mcp(
        self,
        name: str,
        *,
        url: str | None = None,
        command: Sequence[str] | str | None = None,
        headers: Mapping[str, str] | None = None,
        env: Mapping[str, str] | None = None,
        directory: Directory | None = None,
    ) -> AbstractAsyncContextManager[None]:
        """Return a context manager that offers an MCP server's tools to the agents of a directory.

        The tools are named `<name>_<tool>`, and are there when the block begins.

        Args:
            name: The name of the MCP server.
            url: Its address, if it is running already.
            command: The program and arguments with which opencode is to start it.
            headers: Headers to send to `url`.
            env: Variables for `command`.
            directory: The folder whose sessions get the tools.

        Raises:
            OpencodeError: The opencode server cannot start it or connect to it.
            RuntimeError: The directory has an MCP server of that name already.
        """
        tools = address_of(McpServer(name, url=url, headers=headers, command=command, env=env))
        self._core.masker.add(tools.secrets)
        return self._core.tool_sets.of_a_server(tools, resolve_directory(directory))

    # The server and its catalogue

    async def health(self) -> str:
        """Return the server's version.

        Raises:
            OpencodeError: The server is unhealthy, or is not opencode.
        """
        return await self._core.health()

    async def connected_providers(
        self, *, directory: Directory | None = None
    ) -> list[models.Provider]:
        """Return the providers that the server has credentials for."""
        catalog = await self._catalog(directory)
        return [provider for provider in catalog.all if provider.id in catalog.connected]

    async def get_provider(self, id: str, *, directory: Directory | None = None) -> models.Provider:
        """Return one provider, connected or not. An unknown ID raises `NotFoundError`."""
        catalog = await self._catalog(directory)
        providers = {each.id: each for each in catalog.all}
        if id not in providers:
            raise NotFoundError(no_such("provider", id, providers), 404)
        return providers[id]

    async def list_models(
        self,
        *,
        connected_only: bool = True,
        active_only: bool = True,
        directory: Directory | None = None,
    ) -> list[models.Model]:
        """Return the providers' models. Alpha, beta and deprecated ones are not active."""
        catalog = await self._catalog(directory)
        return [
            model
            for provider in catalog.all
            if provider.id in catalog.connected or not connected_only
            for model in provider.models.values()
            if model.status == "active" or not active_only
        ]

    # Sessions

    async def list_sessions(
        self, *, directory: Directory | None = None, roots: bool = False
    ) -> list[models.Session]:
        """Return all of a directory's sessions, latest first. `roots` leaves children out."""
        with backend.refusals():
            return await backend.public_sessions(
                await self._core.server(), resolve_directory(directory), roots=roots
            )

    async def list_messages(self, session_id: str) -> list[models.MessageWithParts]:
        """Return all of a session's messages, oldest first. It warns if one is withheld.

        Raises:
            NotFoundError: There is no such session.
            UnsupportedServerError: The server is opencode 2.x. Use a conversation's `history`.
        """
        with backend.refusals(session_id):
            return await backend.public_messages(await self._core.server(), session_id)

    async def pending_permissions(self, session_id: str) -> list[models.PermissionRequest]:
        """Return the permissions that this session, not counting its subagents, waits for."""
        return await self._asks(session_id, models.PermissionRequest)

    async def pending_questions(self, session_id: str) -> list[models.QuestionRequest]:
        """Return the questions that this session, not counting its subagents, waits on."""
        return await self._asks(session_id, models.QuestionRequest)

    async def delete_session_if_idle(self, session_id: str) -> bool:
        """Delete a session and return True, or return False if it or a subagent is busy.

        Raises:
            OpencodeError: The server could not say whether it is busy, or did not delete it.
        """
        if (lock := self._core.runs.coordinator.lock_of(session_id)).locked():
            return False
        async with lock:
            with backend.refusals(session_id):
                return await backend.delete_if_idle(await self._core.server(), session_id)

    async def _catalog(self, directory: Directory | None) -> models.ProviderCatalog:
        with backend.refusals():
            server = await self._core.server()
            return await server.adapter.providers(resolve_directory(directory), usable=False)

    async def _asks(self, session_id: str, kind: type[AskRequest]) -> list[Any]:
        with backend.refusals(session_id):
            session = await backend.Session.find(await self._core.server(), session_id)
            return list(await session.adapter.asks(session.info, kind))


def core_of(client: AsyncOpencode) -> backend.Core:
    """Return a client's core, for the sync client. A member would be public."""
    return client._core


class Launch(Generic[C]):
    """A server about to start. Use it in an `async with` block, or await it for the client."""

    def __init__(self, start: Callable[[], Coroutine[Any, Any, C]]) -> None:
        self._start = start

    def __await__(self) -> Generator[Any, None, C]:
        return self._start().__await__()

    async def __aenter__(self) -> C:
        self._client = await self._start()
        return self._client

    async def __aexit__(self, *exc_info: object) -> None:
        await self._client.aclose()
