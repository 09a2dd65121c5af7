"""The sync client: a thin face on the async one, which runs on a background loop."""

from __future__ import annotations

import functools
import os
import weakref
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any, Literal, Self, TypeVar, Unpack, overload

import httpx

from opencode_api import Client, models
from opencode_api._runtime import (
    DEFAULT_TIMEOUT,
    DEFAULT_URL,
    Directory,
    resolve_directory,
    sharing,
    transport_of,
)

from .._events import HighEvent
from .._host.launch.launch_options import DEFAULT_START_TIMEOUT, LaunchOptions
from .._prompt.agents import Agent
from .._prompt.options import (
    AttachOptions,
    ConversationOptions,
    OutputSpec,
    PromptOptions,
    RunOptions,
)
from .._prompt.sandbox import Sandbox
from .._results import PromptAck, RunResult, ShellResult
from .._sse.stream_options import StreamOptions
from . import backend
from .async_client import AsyncOpencode, core_of
from .portal import Portal
from .sync_conversation import Conversation
from .sync_http import threaded
from .sync_run import Reader, Run, follow

if TYPE_CHECKING:
    from opencode_api import v2

T = TypeVar("T")


class Opencode:
    """A client for one opencode server. Use it in a `with` block.

    Any number of threads may share it. It connects on first use, and works with opencode 1.x and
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

    api: Client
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
        http_client: httpx.Client | None = None,
        stream_options: StreamOptions | None = None,
        on_event: Callable[[HighEvent], object] | None = None,
    ) -> None:
        settings: dict[str, Any] = {
            "directory": directory,
            "workspace": workspace,
            "password": password,
            "username": username,
            "token": token,
            "headers": headers,
            "user_agent": user_agent,
            "timeout": timeout,
        }
        self.api = Client(base_url, **settings, http_client=http_client)
        bridge = threaded(http_client) if http_client else None
        self._twin = AsyncOpencode(
            base_url, **settings, http_client=bridge, stream_options=stream_options
        )
        self._core = core_of(self._twin)
        transport_of(self.api).settings.masker = self._core.masker
        if on_event is not None:
            self.add_observer(on_event)
        self._portal = Portal(self._core, close_api=transport_of(self.api).pool.close)
        # Whoever keeps only `api` is still using the client.
        weakref.finalize(transport_of(self.api), lambda portal: None, self._portal)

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
    ) -> Self:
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
            url = server.start(start_timeout)
            client = cls(
                url, **server.client_arguments, stream_options=stream_options, on_event=on_event
            )
        except BaseException:
            server.stop()
            raise
        client._core.own(server)
        server.bind(transport_of(client.api).settings)
        return client

    @functools.cached_property
    def api_v2(self) -> v2.Client:
        """The generated client for opencode 2.x, with the same settings and connections."""
        from opencode_api import v2

        return sharing(v2.Client, self.api)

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

    def close(self) -> None:
        """Abort the runs still under way, close all connections, and stop a launched server."""
        self._portal.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc_info: object) -> None:
        self.close()

    @overload
    def run(
        self, prompt: str, *, output: type[T], **options: Unpack[RunOptions]
    ) -> RunResult[T]: ...
    @overload
    def run(
        self, prompt: str, *, output: Mapping[str, Any] | None = None, **options: Unpack[RunOptions]
    ) -> RunResult: ...
    def run(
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
        with follow(self._portal, self._core, backend.parse_run(prompt, output, options)) as run:
            return run.result()

    @overload
    def stream(
        self, prompt: str, *, output: type[T], **options: Unpack[RunOptions]
    ) -> AbstractContextManager[Run[T]]: ...
    @overload
    def stream(
        self, prompt: str, *, output: Mapping[str, Any] | None = None, **options: Unpack[RunOptions]
    ) -> AbstractContextManager[Run]: ...
    def stream(
        self, prompt: str, *, output: OutputSpec | None = None, **options: Unpack[RunOptions]
    ) -> AbstractContextManager[Run]:
        """Return a context manager that sends a prompt and gives its run.

        It takes the arguments of `run` and raises as that does, except that a turn which fails ends
        with an `ErrorEvent`. Leaving the block early aborts the turn, unless the run is detached.
        """
        return follow(self._portal, self._core, backend.parse_run(prompt, output, options))

    def attach(
        self, session_id: str, **options: Unpack[AttachOptions]
    ) -> AbstractContextManager[Run]:
        """Return a context manager that gives a run for a session's current or latest turn.

        The run has the turn's events from its start, whoever began it. Leaving the block never
        aborts the turn. Entering it raises `NotFoundError` for an unknown session.
        """
        return follow(self._portal, self._core, backend.parse_attach(session_id, options))

    def conversation(
        self, session_id: str | None = None, **options: Unpack[ConversationOptions]
    ) -> Conversation:
        """Return a conversation in a new session, or in the one with this ID.

        The options are the defaults of its runs, and `ConversationOptions` lists them.

        Raises:
            NotFoundError: There is no such session.
            RunError: The server has no such agent or model, or cannot keep the permissions.
        """
        twin = self._portal.call(lambda: self._twin.conversation(session_id, **options))
        return Conversation(self._portal, self._core, twin)

    def restore(
        self, data: Mapping[str, Any], *, directory: Directory | None = None, replace: bool = False
    ) -> Conversation:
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
        twin = self._portal.call(
            lambda: self._twin.restore(data, directory=directory, replace=replace)
        )
        return Conversation(self._portal, self._core, twin)

    def worktree(
        self,
        name: str,
        *,
        directory: Directory | None = None,
        base: str | None = None,
        keep: bool | Literal["branch"] = False,
    ) -> AbstractContextManager[str]:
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
        return self._portal.enter(
            self._twin.worktree(name, directory=directory, base=base, keep=keep), str
        )

    def shell(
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
        return self._portal.call(
            lambda: self._twin.shell(command, directory=directory, timeout=timeout, network=network)
        )

    def events(
        self,
        session_id: str | None = None,
        *,
        directory: Directory | None = None,
        all_directories: bool = False,
    ) -> AbstractContextManager[Iterator[models.Event]]:
        """Return a context manager that gives an iterator of the server's own events.

        It covers one session, one directory, or all directories. Each reconnect shows as
        `server.connected`, and the events of the gap before it are gone.

        Raises:
            StreamError: The reader fell too far behind, or an event was too large.
            UnsupportedServerError: The server is opencode 2.x. Use a conversation's `watch`.
        """
        block = self._core.subscribe(
            session_id, resolve_directory(directory), all_directories=all_directories
        )
        return self._portal.enter(block, lambda inbox: Reader(self._portal, inbox))

    def prompt(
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
        return self._portal.call(
            lambda: self._twin.prompt(
                session_id, prompt, no_reply=no_reply, output=output, **options
            )
        )

    def serve_tools(
        self, *functions: Callable[..., Any], directory: Directory | None = None
    ) -> AbstractContextManager[None]:
        """Return a context manager that offers functions to the agents of a directory.

        Each becomes a tool named `py_<function>`, which its annotations and docstring describe.
        This needs the `output` extra, or `tools` for a server that opencode-ext has not started.
        Entering the block raises `OpencodeError` if the server cannot reach this process.
        """
        return self._portal.enter(
            self._twin.serve_tools(*functions, directory=directory), lambda _: None
        )

    def mcp(
        self,
        name: str,
        *,
        url: str | None = None,
        command: Sequence[str] | str | None = None,
        headers: Mapping[str, str] | None = None,
        env: Mapping[str, str] | None = None,
        directory: Directory | None = None,
    ) -> AbstractContextManager[None]:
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
        block = self._twin.mcp(
            name, url=url, command=command, headers=headers, env=env, directory=directory
        )
        return self._portal.enter(block, lambda _: None)

    def health(self) -> str:
        """Return the server's version.

        Raises:
            OpencodeError: The server is unhealthy, or is not opencode.
        """
        return self._portal.call(self._twin.health)

    def connected_providers(self, *, directory: Directory | None = None) -> list[models.Provider]:
        """Return the providers that the server has credentials for."""
        return self._portal.call(lambda: self._twin.connected_providers(directory=directory))

    def get_provider(self, id: str, *, directory: Directory | None = None) -> models.Provider:
        """Return one provider, connected or not. An unknown ID raises `NotFoundError`."""
        return self._portal.call(lambda: self._twin.get_provider(id, directory=directory))

    def list_models(
        self,
        *,
        connected_only: bool = True,
        active_only: bool = True,
        directory: Directory | None = None,
    ) -> list[models.Model]:
        """Return the providers' models. Alpha, beta and deprecated ones are not active."""
        return self._portal.call(
            lambda: self._twin.list_models(
                connected_only=connected_only, active_only=active_only, directory=directory
            )
        )

    def list_sessions(
        self, *, directory: Directory | None = None, roots: bool = False
    ) -> list[models.Session]:
        """Return all of a directory's sessions, latest first. `roots` leaves children out."""
        return self._portal.call(lambda: self._twin.list_sessions(directory=directory, roots=roots))

    def list_messages(self, session_id: str) -> list[models.MessageWithParts]:
        """Return all of a session's messages, oldest first. It warns if one is withheld.

        Raises:
            NotFoundError: There is no such session.
            UnsupportedServerError: The server is opencode 2.x. Use a conversation's `history`.
        """
        return self._portal.call(self._twin.list_messages, session_id)

    def pending_permissions(self, session_id: str) -> list[models.PermissionRequest]:
        """Return the permissions that this session, not counting its subagents, waits for."""
        return self._portal.call(self._twin.pending_permissions, session_id)

    def pending_questions(self, session_id: str) -> list[models.QuestionRequest]:
        """Return the questions that this session, not counting its subagents, waits on."""
        return self._portal.call(self._twin.pending_questions, session_id)

    def delete_session_if_idle(self, session_id: str) -> bool:
        """Delete a session and return True, or return False if it or a subagent is busy.

        Raises:
            OpencodeError: The server could not say whether it is busy, or did not delete it.
        """
        return self._portal.call(self._twin.delete_session_if_idle, session_id)
