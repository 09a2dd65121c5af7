"""The sync client: a thin face on the async one, which runs on a background loop."""

from __future__ import annotations

import asyncio
import contextlib
import functools
import inspect
import os
from collections import deque
from collections.abc import Callable, Coroutine, Iterator, Mapping
from contextlib import AbstractAsyncContextManager, AbstractContextManager
from typing import Any, Concatenate, Generic, ParamSpec, Self, TypeVar, Unpack, cast, overload

import httpx

from opencode_api import Client, models
from opencode_api._settings import DEFAULT_TIMEOUT, DEFAULT_URL, Directory

from ._client import AsyncOpencode
from ._events import HighEvent
from ._inbox import Inbox
from ._launcher import DEFAULT_START_TIMEOUT, ServerProcess
from ._options import AttachOptions, OutputSpec, RunOptions
from ._results import Output, RunResult
from ._run.handle import AsyncRun
from ._stream.options import StreamOptions
from ._sync_http import ThreadedTransport
from ._threads import Portal

P = ParamSpec("P")
T = TypeVar("T")
Options = TypeVar("Options", bound=AttachOptions)


def _blocking(
    method: Callable[Concatenate[Any, P], Coroutine[Any, Any, T]],
) -> Callable[Concatenate[Any, P], T]:
    """The blocking twin of an async method, with its signature and docstring."""

    @functools.wraps(method)
    def call(self: Any, /, *args: P.args, **kwargs: P.kwargs) -> T:
        portal: Portal = self._portal
        return portal.call(method(self._twin, *args, **kwargs))

    return call


class _Reader(Iterator[T]):
    def __init__(self, portal: Portal, inbox: Inbox[T]) -> None:
        self._portal, self._inbox = portal, inbox
        self._batch: deque[T] = deque()

    def __next__(self) -> T:
        if not self._batch:
            self._batch.extend(self._portal.call(self._inbox.batch()))
            if not self._batch:
                raise StopIteration
        return self._batch.popleft()


class Run(Generic[Output]):
    """One turn under way. Iterate it for its events; it makes progress whether you do or not."""

    def __init__(self, portal: Portal, twin: AsyncRun[Output]) -> None:
        self._portal, self._twin = portal, twin
        self._reader = _Reader(portal, twin._mailbox)

    @property
    def session_id(self) -> str:
        """Empty if the prompt was refused before a session was made."""
        return self._twin.session_id

    def __iter__(self) -> Iterator[HighEvent]:
        return self._reader

    def __next__(self) -> HighEvent:
        return next(self._reader)

    def result(self, timeout: float | None = None) -> RunResult[Output]:
        """Wait for the end, and return the result or raise `RunError`. See `AsyncRun.result`."""
        if self._twin._terminal.done():  # This still works once the client is closed.
            return self._twin._outcome()
        return self._portal.call(self._twin.result(timeout))

    abort = _blocking(AsyncRun.abort)
    detach = _blocking(AsyncRun.detach)
    reply_permission = _blocking(AsyncRun.reply_permission)
    reply_question = _blocking(AsyncRun.reply_question)
    reject_question = _blocking(AsyncRun.reject_question)


class Opencode:
    """A client for one opencode server. Use it in a `with` block, from any number of threads.

    The arguments are those of `opencode_api.Client`, and `stream_options`.
    """

    api: Client
    """The generated client, with the same settings."""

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
        bridge = (
            httpx.AsyncClient(transport=ThreadedTransport(http_client)) if http_client else None
        )
        self._twin = AsyncOpencode(
            base_url, **settings, http_client=bridge, stream_options=stream_options
        )
        self._portal = Portal()

    @classmethod
    def launch(
        cls,
        *,
        directory: Directory | None = None,
        binary: str | os.PathLike[str] | None = None,
        config: Mapping[str, Any] | None = None,
        env: Mapping[str, str | None] | None = None,
        start_timeout: float = DEFAULT_START_TIMEOUT,
        stream_options: StreamOptions | None = None,
    ) -> Self:
        """Start a server of this client's own. See `AsyncOpencode.launch`."""
        server = ServerProcess(directory, binary, config, env)
        client = cls(
            server.start(start_timeout), **server.client_arguments, stream_options=stream_options
        )
        client._twin._own(server)
        return client

    @property
    def base_url(self) -> str:
        return self.api.base_url

    def close(self) -> None:
        """Abort the runs still under way, close all connections, and stop a launched server."""
        if not self._portal.closed:
            with contextlib.closing(self.api), contextlib.closing(self._portal):
                self._portal.call(self._twin.aclose())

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
        """Run one turn to its end. Returns its result, or raises `RunError`."""
        return self._portal.call(
            self._twin.run(prompt, output=output, **self._with_sync_run(options))
        )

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
        """Begin a turn and follow it. Leaving the block early aborts it, unless detached."""
        return self._enter(
            self._twin.stream(prompt, output=output, **self._with_sync_run(options)), self._face
        )

    def attach(
        self, session_id: str, **options: Unpack[AttachOptions]
    ) -> AbstractContextManager[Run]:
        """Follow a session's current or latest turn from its start. Leaving never aborts it."""
        return self._enter(
            self._twin.attach(session_id, **self._with_sync_run(options)), self._face
        )

    def events(
        self,
        session_id: str | None = None,
        *,
        directory: Directory | None = None,
        all_directories: bool = False,
    ) -> AbstractContextManager[Iterator[models.Event]]:
        """Iterate the server's own events. Each reconnect shows as `server.connected`."""
        block = self._twin.events(session_id, directory=directory, all_directories=all_directories)
        return self._enter(block, lambda inbox: _Reader(self._portal, inbox))

    def serve_tools(
        self, *functions: Callable[..., Any], directory: Directory | None = None
    ) -> AbstractContextManager[None]:
        """Offer typed functions to the agents of a directory, as tools named `py_<function>`."""
        return self._enter(self._twin.serve_tools(*functions, directory=directory), lambda _: None)

    prompt = _blocking(AsyncOpencode.prompt)
    health = _blocking(AsyncOpencode.health)
    connected_providers = _blocking(AsyncOpencode.connected_providers)
    get_provider = _blocking(AsyncOpencode.get_provider)
    list_models = _blocking(AsyncOpencode.list_models)
    list_sessions = _blocking(AsyncOpencode.list_sessions)
    list_messages = _blocking(AsyncOpencode.list_messages)
    pending_permissions = _blocking(AsyncOpencode.pending_permissions)
    pending_questions = _blocking(AsyncOpencode.pending_questions)
    delete_session_if_idle = _blocking(AsyncOpencode.delete_session_if_idle)

    @contextlib.contextmanager
    def _enter(
        self, block: AbstractAsyncContextManager[Any], face: Callable[[Any], T]
    ) -> Iterator[T]:
        stack = contextlib.AsyncExitStack()
        try:
            yield face(self._portal.call(stack.enter_async_context(block)))
        finally:
            if not self._portal.closed:
                self._portal.call(stack.aclose())

    def _face(self, twin: AsyncRun) -> Run:
        """One `Run` for each `AsyncRun`, so that `on_idle` gets the one that its caller holds."""
        face: Run = vars(twin).setdefault("_face", Run(self._portal, twin))
        return face

    def _with_sync_run(self, options: Options) -> Options:
        """Hand `on_idle` a sync `Run`, on a thread from which it can block."""
        on_idle = options.get("on_idle")
        if not callable(on_idle):
            return options

        def call(twin: AsyncRun, seconds: float) -> None:
            if inspect.iscoroutine(result := on_idle(self._face(twin), seconds)):
                asyncio.run(result)

        return cast("Options", {**options, "on_idle": call})
