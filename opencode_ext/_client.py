"""The async client. The sync one is a face on this."""

from __future__ import annotations

import asyncio
import contextlib
import os
import warnings
from collections.abc import AsyncIterator, Callable, Coroutine, Generator, Mapping
from contextlib import AbstractAsyncContextManager
from typing import Any, Generic, Self, TypeVar, Unpack, cast, overload

import httpx

from opencode_api import (
    AsyncClient,
    BadRequestError,
    NotFoundError,
    OpencodeError,
    UnexpectedResponseError,
    models,
)
from opencode_api._settings import DEFAULT_TIMEOUT, DEFAULT_URL, Directory

from ._errors import RunError, UnsupportedServerError
from ._history import MAX_PAGE, is_stored, keep_readable, read_back
from ._launcher import DEFAULT_START_TIMEOUT, ServerProcess
from ._options import AttachOptions, OutputSpec, PromptOptions, RunOptions, check_options
from ._preflight import Unacceptable, no_such
from ._prompt import Prompt
from ._results import PromptAck, RunResult
from ._run.handle import AsyncRun
from ._run.sessions import ALL, delete_session, is_working
from ._run.shared import Shared
from ._stream.options import StreamOptions
from ._threads import in_thread

T = TypeVar("T")
C = TypeVar("C", bound="AsyncOpencode")


class AsyncOpencode:
    """A client for one opencode server. Use it in an `async with` block, on one event loop.

    The arguments are those of `opencode_api.AsyncClient`, and `stream_options`.
    """

    api: AsyncClient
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
        http_client: httpx.AsyncClient | None = None,
        stream_options: StreamOptions | None = None,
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
        self._shared = Shared(self.api, stream_options or StreamOptions())
        self._runs: set[AsyncRun[Any]] = set()
        self._serving_tools: set[str | None] = set()
        self._server: ServerProcess | None = None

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
    ) -> Launch[Self]:
        """Start a server of this client's own, which stops when the client is closed.

        `binary` falls back to `OPENCODE_BIN`, then to `opencode` on `PATH`. `config` is laid
        over the user's opencode config, and `env` over this process's; None unsets a variable.
        """

        async def start() -> Self:
            server = ServerProcess(directory, binary, config, env)
            try:
                url = await in_thread(server.start, start_timeout)
            except BaseException:
                await in_thread(server.stop)
                raise
            client = cls(url, **server.client_arguments, stream_options=stream_options)
            client._own(server)
            return client

        return Launch(start)

    def _own(self, server: ServerProcess) -> None:
        self._server = server
        self._shared.secrets += server.secrets

    @property
    def base_url(self) -> str:
        return self.api.base_url

    async def aclose(self) -> None:
        """Abort the runs still under way, close all connections, and stop a launched server."""
        server, self._server = self._server, None
        try:
            await asyncio.gather(*(run._leave() for run in self._runs))
            await self._shared.stream.aclose()
            if server:
                # Shell commands and terminals run in process groups that only the server knows.
                with contextlib.suppress(OpencodeError):
                    await self.api.global_.dispose(timeout=2)
            await self.api.aclose()
        finally:
            if server:
                await in_thread(server.stop)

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
        """Run one turn to its end. Returns its result, or raises `RunError`."""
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
        """Begin a turn and follow it. Leaving the block early aborts it, unless detached."""
        check_options(options, RunOptions)
        return self._follow(lambda: Prompt.prepare(prompt, output, options), options)

    def attach(
        self, session_id: str, **options: Unpack[AttachOptions]
    ) -> AbstractAsyncContextManager[AsyncRun]:
        """Follow a session's current or latest turn from its start. Leaving never aborts it."""
        check_options(options, AttachOptions)
        return self._follow(None, cast("RunOptions", {**options, "session_id": session_id}))

    @contextlib.asynccontextmanager
    async def _follow(
        self, prepare: Callable[[], Coroutine[Any, Any, Prompt]] | None, options: RunOptions
    ) -> AsyncIterator[AsyncRun]:
        run: AsyncRun = AsyncRun(self._shared, await prepare() if prepare else None, options)
        self._runs.add(run)
        run._task.add_done_callback(lambda _: self._runs.discard(run))
        try:
            await run._enter()
            yield run
        finally:
            await run._leave()

    def events(
        self,
        session_id: str | None = None,
        *,
        directory: Directory | None = None,
        all_directories: bool = False,
    ) -> AbstractAsyncContextManager[AsyncIterator[models.Event]]:
        """Iterate the server's own events. Each reconnect shows as `server.connected`."""
        return self._shared.stream.subscribe(
            session_id, directory=directory, all_directories=all_directories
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
        """Post a prompt and return at once. With `no_reply`, it only joins the history."""
        check_options(options, PromptOptions)
        if no_reply and output is not None:
            raise ValueError("output needs a reply, so it cannot go with no_reply")
        prepared = await Prompt.prepare(prompt, output, options)
        session = await self.api.session.get(session_id)
        try:
            await self._shared.preflight.check(prepared, session.directory, session)
        except Unacceptable as error:
            raise RunError(
                "invalid_request", str(error), RunResult(session_id=session_id)
            ) from None
        if options.get("message_id") and await is_stored(self.api, session_id, prepared.message_id):
            return prepared.ack
        if prepared.output:
            await keep_readable(self.api, session_id)
        await prepared.post(self.api, session, no_reply=no_reply)
        if not no_reply:
            self._shared.note_fired(session_id, prepared.message_id)
        return prepared.ack

    @contextlib.asynccontextmanager
    async def serve_tools(
        self, *functions: Callable[..., Any], directory: Directory | None = None
    ) -> AsyncIterator[None]:
        """Offer typed functions to the agents of a directory, as tools named `py_<function>`."""
        from ._tools import serve

        place = self._shared.stream._place(directory)
        if place in map(self._shared.stream._place, self._serving_tools):
            raise RuntimeError(
                "this directory already has Python tools: pass all to one serve_tools"
            )
        self._serving_tools.add(place)
        try:
            async with serve(self.api, functions, place):
                yield
        finally:
            self._serving_tools.discard(place)

    # The server and its catalogue

    async def health(self) -> str:
        """The server's version. Raises if it is unhealthy, or is not opencode 1.x."""
        try:
            health = await self.api.global_.health()
        except UnexpectedResponseError as error:
            raise UnsupportedServerError(*error.args) from None
        self._shared.check_version(health.version)
        if not health.healthy:
            raise OpencodeError(f"the server at {self.base_url} says that it is unhealthy")
        return health.version

    async def connected_providers(
        self, *, directory: Directory | None = None
    ) -> list[models.Provider]:
        """The providers that the server has credentials for."""
        catalog = await self.api.provider.list(directory=directory)
        return [provider for provider in catalog.all if provider.id in catalog.connected]

    async def get_provider(self, id: str, *, directory: Directory | None = None) -> models.Provider:
        """One provider, connected or not."""
        providers = {
            each.id: each for each in (await self.api.provider.list(directory=directory)).all
        }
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
        """The providers' models in one list. Alpha, beta and deprecated ones are not active."""
        catalog = await self.api.provider.list(directory=directory)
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
        """All of a directory's sessions, latest first. `roots` leaves child sessions out."""
        return await self.api.session.list(directory=directory, roots=roots or None, limit=ALL)

    async def list_messages(self, session_id: str) -> list[models.MessageWithParts]:
        """A session's whole history, oldest first. Warns if the server withholds a message."""
        messages, whole = await read_back(self.api, session_id, page=MAX_PAGE)
        if not whole:
            warnings.warn(
                f"the first message of session {session_id} is left out: the server cannot return"
                " it, because it was sent with a `format`",
                stacklevel=2,
            )
        return messages

    async def pending_permissions(self, session_id: str) -> list[models.PermissionRequest]:
        """The permissions that this session, not counting its subagents, has asked for."""
        session = await self.api.session.get(session_id)
        try:
            asks = await self.api.permission.list(directory=session.directory)
        except BadRequestError as error:
            why = (
                "the server cannot list permissions while a glob, grep or webfetch in this"
                " directory waits for one"
            )
            raise BadRequestError(why, error.status, error.type, error.body) from error
        return [ask for ask in asks if ask.session_id == session_id]

    async def pending_questions(self, session_id: str) -> list[models.QuestionRequest]:
        """The questions that this session, not counting its subagents, has asked."""
        session = await self.api.session.get(session_id)
        asks = await self.api.question.list(directory=session.directory)
        return [ask for ask in asks if ask.session_id == session_id]

    async def delete_session_if_idle(self, session_id: str) -> bool:
        """Returns False, and deletes nothing, if the session is busy. A failed check raises."""
        session = await self.api.session.get(session_id)
        lock = self._shared.turns.setdefault(session_id, asyncio.Lock())
        if lock.locked():
            return False
        async with lock:
            if await is_working(self._shared, session):
                return False
            await delete_session(self.api, session)
        return True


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
