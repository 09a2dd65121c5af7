# Written by `make regen`. Do not edit: change spec/ or generator/.
"""Every operation of the v2 API, sync and async."""

from __future__ import annotations

import builtins
from collections.abc import Mapping, Sequence
from functools import cached_property
from types import EllipsisType
from typing import Any, Literal, Self

import httpx
from typing_extensions import deprecated

from .._runtime.call import Call, fields
from .._runtime.encode import encode
from .._runtime.event_stream import AsyncEventStream, EventStream
from .._runtime.options import Options, Route, free_call
from .._runtime.pages import AsyncPage, Page
from .._runtime.parameters import segment, segments
from .._runtime.resource import Resource, async_raw, on_transport, raw, raw_twin
from .._runtime.settings import DEFAULT_TIMEOUT, DEFAULT_URL, Directory, Settings
from .._runtime.transport import AsyncTransport, Transport
from . import models

_ROUTES = (
    Route("GET", "/api/event", streams=True),
    Route("POST", "/api/experimental/generate/decisions", blocks=True),
    Route("POST", "/api/experimental/generate/image", blocks=True),
    Route("POST", "/api/experimental/generate/text", blocks=True),
    Route("POST", "/api/experimental/generate", blocks=True),
    Route("GET", "/api/experimental/client-mcp", streams=True),
    Route("GET", "/api/experimental/persistent-pty/[^/]+/connect", streams=True),
    Route("POST", "/api/experimental/session/import", located="body"),
    Route("GET", "/api/experimental/session/[^/]+/log", streams=True),
    Route("POST", "/api/experimental/session/[^/]+/wait", blocks=True),
    Route("GET", "/api/pty/[^/]+/connect", streams=True),
    Route("POST", "/api/rpc/[^/]+/[^/]+", blocks=True),
    Route("GET", "/auth/connect/[^/]+", consumes=True),
    Route("POST", "/api/session", located="body"),
    Route("POST", "/api/session/[^/]+/generate", blocks=True),
    Route("GET", "/api/session", located="filter"),
    Route("POST", "/api/session/[^/]+/shell", blocks=True),
)


class ExperimentalSessionInstructionsEntryResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `entry`."""

    @cached_property
    def with_raw_response(self) -> RawExperimentalSessionInstructionsEntryResource:
        """The same operations, returning status and headers along with the reply."""
        return RawExperimentalSessionInstructionsEntryResource(self)

    def list(
        self,
        session_id: str,
        *,
        timeout: float | None = None,
    ) -> builtins.list[models.InstructionEntryInfo]:
        """List instruction entries.

        List API-managed instruction entries attached to the session.

        `GET /api/experimental/session/{session_id}/instructions/entries`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/experimental/session/{segment(session_id, 'session_id')}/instructions/entries",
            returns=builtins.list[models.InstructionEntryInfo],
            timeout=timeout,
            is_wrapped=True,
        )
        _result: builtins.list[models.InstructionEntryInfo] = self._transport.send(_call)
        return _result

    def put(
        self,
        session_id: str,
        key: str,
        *,
        value: Any,
        timeout: float | None = None,
    ) -> None:
        """Put instruction entry.

        Attach or replace one durable instruction entry. Changes announce as updates at the next
        step boundary.

        `PUT /api/experimental/session/{session_id}/instructions/entries/{key}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
            APIError: Status 413, with `InstructionEntryValueTooLargeErrorBody`.
        """
        _call = Call(
            "PUT",
            f"/api/experimental/session/{segment(session_id, 'session_id')}/instructions/entries/{segment(key, 'key')}",
            returns=None,
            timeout=timeout,
            body=fields(
                ("value", "value", value, Any, True),
            ),
        )
        _result: None = self._transport.send(_call)
        return _result

    def remove(
        self,
        session_id: str,
        key: str,
        *,
        timeout: float | None = None,
    ) -> None:
        """Remove instruction entry.

        Remove one instruction entry; the removal is announced to the model at the next step
        boundary.

        `DELETE /api/experimental/session/{session_id}/instructions/entries/{key}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/api/experimental/session/{segment(session_id, 'session_id')}/instructions/entries/{segment(key, 'key')}",
            returns=None,
            timeout=timeout,
        )
        _result: None = self._transport.send(_call)
        return _result


class RawExperimentalSessionInstructionsEntryResource:
    def __init__(self, resource: ExperimentalSessionInstructionsEntryResource) -> None:
        twin = raw_twin(resource)
        self.list = raw(twin.list)
        self.put = raw(twin.put)
        self.remove = raw(twin.remove)


class ExperimentalSessionInstructionsResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `instructions`."""

    @cached_property
    def entry(self) -> ExperimentalSessionInstructionsEntryResource:
        return ExperimentalSessionInstructionsEntryResource(self._transport)

    @cached_property
    def with_raw_response(self) -> RawExperimentalSessionInstructionsResource:
        """The same operations, returning status and headers along with the reply."""
        return RawExperimentalSessionInstructionsResource(self)


class RawExperimentalSessionInstructionsResource:
    def __init__(self, resource: ExperimentalSessionInstructionsResource) -> None:
        self.entry = resource.entry.with_raw_response


class ExperimentalSessionResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `session`."""

    @cached_property
    def instructions(self) -> ExperimentalSessionInstructionsResource:
        return ExperimentalSessionInstructionsResource(self._transport)

    @cached_property
    def with_raw_response(self) -> RawExperimentalSessionResource:
        """The same operations, returning status and headers along with the reply."""
        return RawExperimentalSessionResource(self)

    def export(
        self,
        session_id: str,
        *,
        sanitize: bool | None = None,
        timeout: float | None = None,
    ) -> models.SessionTransferData:
        """Export session.

        Export a complete projected session transcript.

        `GET /api/experimental/session/{session_id}/export`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
            ServerError: Status 500, with `UnknownErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/experimental/session/{segment(session_id, 'session_id')}/export",
            returns=models.SessionTransferData,
            timeout=timeout,
            is_wrapped=True,
            query=fields(
                ("sanitize", "sanitize", sanitize, bool | None, False),
            ),
        )
        _result: models.SessionTransferData = self._transport.send(_call)
        return _result

    def import_(
        self,
        *,
        info: models.SessionInfo,
        messages: Sequence[Any],
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.SessionInfo:
        """Import session.

        Import a projected session transcript at the requested location. Accepts transcripts
        exported by earlier releases. If parentID is supplied, the parent session must already
        exist; import parents before children.

        `POST /api/experimental/session/import`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
            ConflictError: Status 409, with `ConflictErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/experimental/session/import",
            returns=models.SessionInfo,
            timeout=timeout,
            location=("body", directory),
            is_wrapped=True,
            body=fields(
                ("info", "info", info, models.SessionInfo, True),
                ("messages", "messages", messages, Sequence[Any], True),
            ),
        )
        _result: models.SessionInfo = self._transport.send(_call)
        return _result

    def log(
        self,
        session_id: str,
        *,
        after: int | None = None,
        follow: bool | None = None,
        timeout: float | None = None,
    ) -> EventStream[Any]:
        """Read the session log.

        Experimental durable session event log. Reads events after an exclusive aggregate
        sequence and continues with live events when follow=true.

        `GET /api/experimental/session/{session_id}/log`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/experimental/session/{segment(session_id, 'session_id')}/log",
            returns=Any,
            timeout=timeout,
            query=fields(
                ("after", "after", after, int | None, False),
                ("follow", "follow", follow, bool | None, False),
            ),
            blocks=True,
        )
        return EventStream(self._transport, _call)

    def skill(
        self,
        session_id: str,
        *,
        id: str,
        resume: bool | None = None,
        timeout: float | None = None,
    ) -> None:
        """Activate skill.

        Activate a skill for a session by appending a skill message and resuming execution.

        `POST /api/experimental/session/{session_id}/skill`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SkillNotFoundErrorBody`,
                `SessionNotFoundErrorBody` or `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/experimental/session/{segment(session_id, 'session_id')}/skill",
            returns=None,
            timeout=timeout,
            body=fields(
                ("id", "id", id, str, True),
                ("resume", "resume", resume, bool | None, False),
            ),
        )
        _result: None = self._transport.send(_call)
        return _result

    def stats(
        self,
        *,
        from_: int | None = None,
        to: int | None = None,
        project: str | None = None,
        timezone: str | None = None,
        tools: Literal["none", "summary", "detail"] | None = None,
        timeout: float | None = None,
    ) -> models.SessionStatsInfo:
        """Get session statistics.

        Aggregate local session activity, usage, and tool reliability for a time range.

        `GET /api/experimental/session/stats`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/experimental/session/stats",
            returns=models.SessionStatsInfo,
            timeout=timeout,
            is_wrapped=True,
            query=fields(
                ("from", "from_", from_, int | None, False),
                ("to", "to", to, int | None, False),
                ("project", "project", project, str | None, False),
                ("timezone", "timezone", timezone, str | None, False),
                ("tools", "tools", tools, Literal["none", "summary", "detail"] | None, False),
            ),
        )
        _result: models.SessionStatsInfo = self._transport.send(_call)
        return _result

    def wait(
        self,
        session_id: str,
        *,
        timeout: float | None = None,
    ) -> None:
        """Wait for session.

        Wait for a session agent loop to become idle.

        `POST /api/experimental/session/{session_id}/wait`

        Args:
            timeout: Seconds. Without it, the wait for the reply has no limit.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/experimental/session/{segment(session_id, 'session_id')}/wait",
            returns=None,
            timeout=timeout,
            blocks=True,
        )
        _result: None = self._transport.send(_call)
        return _result


class RawExperimentalSessionResource:
    def __init__(self, resource: ExperimentalSessionResource) -> None:
        twin = raw_twin(resource)
        self.export = raw(twin.export)
        self.import_ = raw(twin.import_)
        self.skill = raw(twin.skill)
        self.stats = raw(twin.stats)
        self.wait = raw(twin.wait)
        self.instructions = resource.instructions.with_raw_response


class ExperimentalIntegrationWellknownResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `wellknown`."""

    @cached_property
    def with_raw_response(self) -> RawExperimentalIntegrationWellknownResource:
        """The same operations, returning status and headers along with the reply."""
        return RawExperimentalIntegrationWellknownResource(self)

    def add(
        self,
        *,
        url: str,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Add wellknown integration.

        Discover and persist an experimental wellknown integration source.

        `POST /api/experimental/integration/wellknown`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/experimental/integration/wellknown",
            returns=None,
            timeout=timeout,
            location=("query", directory),
            body=fields(
                ("url", "url", url, str, True),
            ),
        )
        _result: None = self._transport.send(_call)
        return _result


class RawExperimentalIntegrationWellknownResource:
    def __init__(self, resource: ExperimentalIntegrationWellknownResource) -> None:
        twin = raw_twin(resource)
        self.add = raw(twin.add)


class ExperimentalIntegrationResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `integration`."""

    @cached_property
    def wellknown(self) -> ExperimentalIntegrationWellknownResource:
        return ExperimentalIntegrationWellknownResource(self._transport)

    @cached_property
    def with_raw_response(self) -> RawExperimentalIntegrationResource:
        """The same operations, returning status and headers along with the reply."""
        return RawExperimentalIntegrationResource(self)


class RawExperimentalIntegrationResource:
    def __init__(self, resource: ExperimentalIntegrationResource) -> None:
        self.wellknown = resource.wellknown.with_raw_response


class ExperimentalMcpClientResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `client`."""

    @cached_property
    def with_raw_response(self) -> RawExperimentalMcpClientResource:
        """The same operations, returning status and headers along with the reply."""
        return RawExperimentalMcpClientResource(self)

    def __call__(
        self,
        *,
        name: str,
        ticket: str | None = None,
        directory: Directory | None = None,
    ) -> str:
        """Attach client MCP server.

        Upgrade to a WebSocket over which the client hosts an MCP server named after `name`; its
        tools stay available while the socket is open. One JSON-RPC message per text frame.
        Experimental: may change without compatibility guarantees.

        `GET /api/experimental/client-mcp`

        It sends nothing, and returns the URL to open with a WebSocket library.

        Args:
            ticket: From the operation that gives a token. It stands in for the password.
            directory: The project's folder. It defaults to the client's.
        """
        _call = Call(
            "GET",
            "/api/experimental/client-mcp",
            location=("query", directory),
            query=fields(
                ("name", "name", name, str, True),
                ("ticket", "ticket", ticket, str | None, False),
            ),
        )
        return self._transport.websocket_url(_call)

    def token(
        self,
        *,
        name: str,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.PtyTicketConnectToken:
        """Create client MCP WebSocket token.

        Create a short-lived single-use ticket for opening a client MCP WebSocket connection
        from a browser.

        `POST /api/experimental/client-mcp/token`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            PermissionDeniedError: Status 403, with `ForbiddenErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/experimental/client-mcp/token",
            returns=models.PtyTicketConnectToken,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            query=fields(
                ("name", "name", name, str, True),
            ),
            headers={"x-opencode-ticket": "1"},
        )
        _result: models.PtyTicketConnectToken = self._transport.send(_call)
        return _result


class RawExperimentalMcpClientResource:
    def __init__(self, resource: ExperimentalMcpClientResource) -> None:
        twin = raw_twin(resource)
        self.token = raw(twin.token)


class ExperimentalMcpResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `mcp`."""

    @cached_property
    def client(self) -> ExperimentalMcpClientResource:
        return ExperimentalMcpClientResource(self._transport)

    @cached_property
    def with_raw_response(self) -> RawExperimentalMcpResource:
        """The same operations, returning status and headers along with the reply."""
        return RawExperimentalMcpResource(self)

    def add(
        self,
        server: str,
        *,
        config: models.ExperimentalMcpAddConfig,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Add MCP server.

        Add an MCP server at runtime or replace an existing one, connecting it immediately.

        `PUT /api/experimental/mcp/{server}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "PUT",
            f"/api/experimental/mcp/{segment(server, 'server')}",
            returns=None,
            timeout=timeout,
            location=("query", directory),
            body=fields(
                ("config", "config", config, models.ExperimentalMcpAddConfig, True),
            ),
        )
        _result: None = self._transport.send(_call)
        return _result

    def connect(
        self,
        server: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Connect MCP server.

        Connect an MCP server at runtime, overriding a disabled configuration until restart.

        `POST /api/experimental/mcp/{server}/connect`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody` or
                `McpServerNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/experimental/mcp/{segment(server, 'server')}/connect",
            returns=None,
            timeout=timeout,
            location=("query", directory),
        )
        _result: None = self._transport.send(_call)
        return _result

    def disconnect(
        self,
        server: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Disconnect MCP server.

        Disconnect an MCP server at runtime, removing its tools until reconnected.

        `POST /api/experimental/mcp/{server}/disconnect`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody` or
                `McpServerNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/experimental/mcp/{segment(server, 'server')}/disconnect",
            returns=None,
            timeout=timeout,
            location=("query", directory),
        )
        _result: None = self._transport.send(_call)
        return _result

    def remove(
        self,
        server: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Remove MCP server.

        Stop an MCP server and remove it from the runtime set until restart.

        `DELETE /api/experimental/mcp/{server}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody` or
                `McpServerNotFoundErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/api/experimental/mcp/{segment(server, 'server')}",
            returns=None,
            timeout=timeout,
            location=("query", directory),
        )
        _result: None = self._transport.send(_call)
        return _result


class RawExperimentalMcpResource:
    def __init__(self, resource: ExperimentalMcpResource) -> None:
        twin = raw_twin(resource)
        self.add = raw(twin.add)
        self.connect = raw(twin.connect)
        self.disconnect = raw(twin.disconnect)
        self.remove = raw(twin.remove)
        self.client = resource.client.with_raw_response


class ExperimentalMigrationV1Resource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `v1`."""

    @cached_property
    def with_raw_response(self) -> RawExperimentalMigrationV1Resource:
        """The same operations, returning status and headers along with the reply."""
        return RawExperimentalMigrationV1Resource(self)

    def status(
        self,
        *,
        timeout: float | None = None,
    ) -> models.ExperimentalMigrationV1StatusResult:
        """Get V1 migration status.

        Return the progress of the V1 to V2 session history migration.

        `GET /api/experimental/migration/v1`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/experimental/migration/v1",
            returns=models.ExperimentalMigrationV1StatusResult,
            timeout=timeout,
        )
        _result: models.ExperimentalMigrationV1StatusResult = self._transport.send(_call)
        return _result


class RawExperimentalMigrationV1Resource:
    def __init__(self, resource: ExperimentalMigrationV1Resource) -> None:
        twin = raw_twin(resource)
        self.status = raw(twin.status)


class ExperimentalMigrationResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `migration`."""

    @cached_property
    def v1(self) -> ExperimentalMigrationV1Resource:
        return ExperimentalMigrationV1Resource(self._transport)

    @cached_property
    def with_raw_response(self) -> RawExperimentalMigrationResource:
        """The same operations, returning status and headers along with the reply."""
        return RawExperimentalMigrationResource(self)


class RawExperimentalMigrationResource:
    def __init__(self, resource: ExperimentalMigrationResource) -> None:
        self.v1 = resource.v1.with_raw_response


class ExperimentalArtifactsResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `artifacts`."""

    @cached_property
    def with_raw_response(self) -> RawExperimentalArtifactsResource:
        """The same operations, returning status and headers along with the reply."""
        return RawExperimentalArtifactsResource(self)

    def create(
        self,
        *,
        title: str,
        files: Mapping[str, str],
        entry: str | None = None,
        provider: str | None = None,
        session_id: str | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.ArtifactInfo:
        """Create artifact.

        Publish a new artifact through the selected or default artifact provider. Experimental:
        needs experimental.artifacts in the Location's config and may change without notice.

        `POST /api/experimental/artifacts`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            PermissionDeniedError: Status 403, with `ForbiddenErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`,
                `LocationNotFoundErrorBody` or `ProviderNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/experimental/artifacts",
            returns=models.ArtifactInfo,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            body=fields(
                ("title", "title", title, str, True),
                ("files", "files", files, Mapping[str, str], True),
                ("entry", "entry", entry, str | None, False),
                ("provider", "provider", provider, str | None, False),
                ("sessionID", "session_id", session_id, str | None, False),
            ),
        )
        _result: models.ArtifactInfo = self._transport.send(_call)
        return _result

    def delete(
        self,
        artifact_id: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Delete artifact.

        Remove an artifact and its stored files. Experimental: needs experimental.artifacts in
        the Location's config and may change without notice.

        `DELETE /api/experimental/artifacts/{artifact_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            PermissionDeniedError: Status 403, with `ForbiddenErrorBody`.
            NotFoundError: Status 404, with `ArtifactNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/api/experimental/artifacts/{segment(artifact_id, 'artifact_id')}",
            returns=None,
            timeout=timeout,
            location=("query", directory),
        )
        _result: None = self._transport.send(_call)
        return _result

    def get(
        self,
        artifact_id: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.ArtifactContent:
        """Read artifact.

        Read an artifact's metadata and file contents. Experimental: needs
        experimental.artifacts in the Location's config and may change without notice.

        `GET /api/experimental/artifacts/{artifact_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            PermissionDeniedError: Status 403, with `ForbiddenErrorBody`.
            NotFoundError: Status 404, with `ArtifactNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/experimental/artifacts/{segment(artifact_id, 'artifact_id')}",
            returns=models.ArtifactContent,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: models.ArtifactContent = self._transport.send(_call)
        return _result

    def list(
        self,
        *,
        session_id: str | None = None,
        provider: str | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.ArtifactInfo]:
        """List artifacts.

        List published artifacts, newest update first. Experimental: needs
        experimental.artifacts in the Location's config and may change without notice.

        `GET /api/experimental/artifacts`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            PermissionDeniedError: Status 403, with `ForbiddenErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/experimental/artifacts",
            returns=builtins.list[models.ArtifactInfo],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            query=fields(
                ("sessionID", "session_id", session_id, str | None, False),
                ("provider", "provider", provider, str | None, False),
            ),
        )
        _result: builtins.list[models.ArtifactInfo] = self._transport.send(_call)
        return _result

    def providers(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.ArtifactProvider]:
        """List artifact providers.

        Return active artifact providers and default. Experimental: needs experimental.artifacts
        in the Location's config and may change without notice.

        `GET /api/experimental/artifacts/providers`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            PermissionDeniedError: Status 403, with `ForbiddenErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/experimental/artifacts/providers",
            returns=builtins.list[models.ArtifactProvider],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: builtins.list[models.ArtifactProvider] = self._transport.send(_call)
        return _result

    def update(
        self,
        artifact_id: str,
        *,
        files: Mapping[str, str],
        title: str | None = None,
        entry: str | None = None,
        session_id: str | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.ArtifactInfo:
        """Update artifact.

        Replace an artifact's files at the same ID and URL. Experimental: needs
        experimental.artifacts in the Location's config and may change without notice.

        `PATCH /api/experimental/artifacts/{artifact_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            PermissionDeniedError: Status 403, with `ForbiddenErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`,
                `ArtifactNotFoundErrorBody` or `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "PATCH",
            f"/api/experimental/artifacts/{segment(artifact_id, 'artifact_id')}",
            returns=models.ArtifactInfo,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            body=fields(
                ("files", "files", files, Mapping[str, str], True),
                ("title", "title", title, str | None, False),
                ("entry", "entry", entry, str | None, False),
                ("sessionID", "session_id", session_id, str | None, False),
            ),
        )
        _result: models.ArtifactInfo = self._transport.send(_call)
        return _result

    def view(
        self,
        artifact_id: str,
        path: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> bytes:
        """View local artifact.

        Serve HTML and static files from the local provider. Experimental: needs
        experimental.artifacts in the Location's config and may change without notice.

        `GET /api/experimental/artifacts/{artifact_id}/view/{path}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            PermissionDeniedError: Status 403, with `ForbiddenErrorBody`.
            NotFoundError: Status 404, with `FileNotFoundErrorBody`,
                `ArtifactNotFoundErrorBody` or `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/experimental/artifacts/{segment(artifact_id, 'artifact_id')}/view/{segments(path, 'path')}",
            returns=bytes,
            timeout=timeout,
            location=("query", directory),
        )
        _result: bytes = self._transport.send(_call)
        return _result


class RawExperimentalArtifactsResource:
    def __init__(self, resource: ExperimentalArtifactsResource) -> None:
        twin = raw_twin(resource)
        self.create = raw(twin.create)
        self.delete = raw(twin.delete)
        self.get = raw(twin.get)
        self.list = raw(twin.list)
        self.providers = raw(twin.providers)
        self.update = raw(twin.update)
        self.view = raw(twin.view)


class ExperimentalConfigResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `config`."""

    @cached_property
    def with_raw_response(self) -> RawExperimentalConfigResource:
        """The same operations, returning status and headers along with the reply."""
        return RawExperimentalConfigResource(self)

    def update(
        self,
        *,
        shell: str | None,
        timeout: float | None = None,
    ) -> None:
        """Update global configuration.

        Patch supported fields in the highest-precedence global configuration document.

        `PATCH /api/experimental/config`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "PATCH",
            "/api/experimental/config",
            returns=None,
            timeout=timeout,
            body=fields(
                ("shell", "shell", shell, str | None, True),
            ),
        )
        _result: None = self._transport.send(_call)
        return _result


class RawExperimentalConfigResource:
    def __init__(self, resource: ExperimentalConfigResource) -> None:
        twin = raw_twin(resource)
        self.update = raw(twin.update)


class ExperimentalFsResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `fs`."""

    @cached_property
    def with_raw_response(self) -> RawExperimentalFsResource:
        """The same operations, returning status and headers along with the reply."""
        return RawExperimentalFsResource(self)

    def unwatch(
        self,
        *,
        path: str,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Unwatch file.

        Stop watching one file relative to the requested location. Experimental: may change
        without compatibility guarantees.

        `DELETE /api/experimental/fs/watch`

        Args:
            path: A file path relative to the requested location.
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "DELETE",
            "/api/experimental/fs/watch",
            returns=None,
            timeout=timeout,
            location=("query", directory),
            body=fields(
                ("path", "path", path, str, True),
            ),
        )
        _result: None = self._transport.send(_call)
        return _result

    def watch(
        self,
        *,
        path: str,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Watch file.

        Watch one file relative to the requested location for 24 hours, publishing
        filesystem.changed on that location when it changes. Watching an already watched file
        resets its expiry. Paths follow read confinement. Experimental: may change without
        compatibility guarantees.

        `POST /api/experimental/fs/watch`

        Args:
            path: A file path relative to the requested location.
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `FileNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/experimental/fs/watch",
            returns=None,
            timeout=timeout,
            location=("query", directory),
            body=fields(
                ("path", "path", path, str, True),
            ),
        )
        _result: None = self._transport.send(_call)
        return _result

    def write(
        self,
        *,
        path: str,
        body: bytes,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.FileSystemWrite:
        """Write file.

        Write the raw request body to an absolute path or a path relative to the requested
        location, creating parent directories, and return the resolved absolute path. Unlike
        read, the target is not confined to the location. Experimental: may change without
        compatibility guarantees.

        `POST /api/experimental/fs/write`

        Args:
            path: An absolute path or a path relative to the requested location. Missing
                parent directories are created.
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/experimental/fs/write",
            returns=models.FileSystemWrite,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            query=fields(
                ("path", "path", path, str, True),
            ),
            body=encode(body, bytes, "body"),
        )
        _result: models.FileSystemWrite = self._transport.send(_call)
        return _result


class RawExperimentalFsResource:
    def __init__(self, resource: ExperimentalFsResource) -> None:
        twin = raw_twin(resource)
        self.unwatch = raw(twin.unwatch)
        self.watch = raw(twin.watch)
        self.write = raw(twin.write)


class ExperimentalGenerateResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `generate`."""

    @cached_property
    def with_raw_response(self) -> RawExperimentalGenerateResource:
        """The same operations, returning status and headers along with the reply."""
        return RawExperimentalGenerateResource(self)

    def decisions(
        self,
        *,
        model: models.ModelRef,
        input: Sequence[models.GenerateDecisionPart],
        questions: Sequence[models.GenerateDecisionQuestion],
        timeout: float | None = None,
    ) -> models.GenerateDecisionResult:
        """Generate decisions.

        Ask a decision model typed predicate, choice and score questions about the input and
        return one probability-bearing answer per question, in question order. Stateless:
        nothing is stored.

        `POST /api/experimental/generate/decisions`

        Args:
            input: The evidence every question is asked about, in order.
            questions: Question names must be unique; duplicates fail with
                InvalidRequestError.
            timeout: Seconds. Without it, the wait for the reply has no limit.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `ModelNotFoundErrorBody`,
                `LocationNotFoundErrorBody` or `ProviderNotFoundErrorBody`.
            APIError: Status 422, with `UnsupportedModelErrorBody`.
            ServerError: Status 502, with `ProviderRequestErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/experimental/generate/decisions",
            returns=models.GenerateDecisionResult,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("model", "model", model, models.ModelRef, True),
                ("input", "input", input, Sequence[models.GenerateDecisionPart], True),
                (
                    "questions",
                    "questions",
                    questions,
                    Sequence[models.GenerateDecisionQuestion],
                    True,
                ),
            ),
            blocks=True,
        )
        _result: models.GenerateDecisionResult = self._transport.send(_call)
        return _result

    def image(
        self,
        *,
        model: models.ModelRef,
        prompt: str,
        images: Sequence[models.GenerateFile] | None = None,
        n: int | None = None,
        aspect: str | None = None,
        resolution: models.GenerateImageResolution | None = None,
        timeout: float | None = None,
    ) -> models.GenerateImageResult:
        """Generate images.

        Generate or edit images with an image model using the server's base configuration and
        return them as base64. Stateless: nothing is stored.

        `POST /api/experimental/generate/image`

        Args:
            timeout: Seconds. Without it, the wait for the reply has no limit.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `ModelNotFoundErrorBody`,
                `LocationNotFoundErrorBody` or `ProviderNotFoundErrorBody`.
            APIError: Status 422, with `UnsupportedModelErrorBody`.
            ServerError: Status 502, with `ProviderRequestErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/experimental/generate/image",
            returns=models.GenerateImageResult,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("model", "model", model, models.ModelRef, True),
                ("prompt", "prompt", prompt, str, True),
                ("images", "images", images, Sequence[models.GenerateFile] | None, False),
                ("n", "n", n, int | None, False),
                ("aspect", "aspect", aspect, str | None, False),
                (
                    "resolution",
                    "resolution",
                    resolution,
                    models.GenerateImageResolution | None,
                    False,
                ),
            ),
            blocks=True,
        )
        _result: models.GenerateImageResult = self._transport.send(_call)
        return _result

    def text(
        self,
        *,
        prompt: str,
        model: models.ModelRef | None = None,
        timeout: float | None = None,
    ) -> models.ExperimentalGenerateTextResult:
        """Generate text.

        Run one stateless model generation using the server's base configuration and return the
        assistant text. Uses the base configuration's default model when none is specified.

        `POST /api/experimental/generate/text`

        Args:
            timeout: Seconds. Without it, the wait for the reply has no limit.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `ModelNotFoundErrorBody`,
                `LocationNotFoundErrorBody` or `ProviderNotFoundErrorBody`.
            APIError: Status 422, with `UnsupportedModelErrorBody`.
            ServerError: Status 502, with `ProviderRequestErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/experimental/generate/text",
            returns=models.ExperimentalGenerateTextResult,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("prompt", "prompt", prompt, str, True),
                ("model", "model", model, models.ModelRef | None, False),
            ),
            blocks=True,
        )
        _result: models.ExperimentalGenerateTextResult = self._transport.send(_call)
        return _result

    @deprecated("opencode has deprecated this operation.", category=None)
    def text_legacy(
        self,
        *,
        prompt: str,
        model: models.ModelRef | None = None,
        timeout: float | None = None,
    ) -> models.ExperimentalGenerateTextLegacyResult:
        """Generate text (deprecated path).

        Deprecated alias of POST /api/experimental/generate/text.

        `POST /api/experimental/generate`

        opencode has deprecated this operation.

        Args:
            timeout: Seconds. Without it, the wait for the reply has no limit.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `ModelNotFoundErrorBody`,
                `LocationNotFoundErrorBody` or `ProviderNotFoundErrorBody`.
            APIError: Status 422, with `UnsupportedModelErrorBody`.
            ServerError: Status 502, with `ProviderRequestErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/experimental/generate",
            returns=models.ExperimentalGenerateTextLegacyResult,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("prompt", "prompt", prompt, str, True),
                ("model", "model", model, models.ModelRef | None, False),
            ),
            blocks=True,
        )
        _result: models.ExperimentalGenerateTextLegacyResult = self._transport.send(_call)
        return _result


class RawExperimentalGenerateResource:
    def __init__(self, resource: ExperimentalGenerateResource) -> None:
        twin = raw_twin(resource)
        self.decisions = raw(twin.decisions)
        self.image = raw(twin.image)
        self.text = raw(twin.text)
        self.text_legacy = raw(twin.text_legacy)


class ExperimentalMediaResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `media`."""

    @cached_property
    def with_raw_response(self) -> RawExperimentalMediaResource:
        """The same operations, returning status and headers along with the reply."""
        return RawExperimentalMediaResource(self)

    def get(
        self,
        hash: str,
        *,
        timeout: float | None = None,
    ) -> bytes:
        """Read media blob.

        Read a content-addressed media blob by SHA-256 hash with immutable Cache-Control, ETag,
        and 304 Not Modified support. Only blobs a stored message or inbox item still references
        are served. Experimental: may change without compatibility guarantees.

        `GET /api/experimental/media/{hash}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `FileNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/experimental/media/{segment(hash, 'hash')}",
            returns=bytes,
            timeout=timeout,
        )
        _result: bytes = self._transport.send(_call)
        return _result


class RawExperimentalMediaResource:
    def __init__(self, resource: ExperimentalMediaResource) -> None:
        twin = raw_twin(resource)
        self.get = raw(twin.get)


class ExperimentalPersistentPtyResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `persistent_pty`."""

    @cached_property
    def with_raw_response(self) -> RawExperimentalPersistentPtyResource:
        """The same operations, returning status and headers along with the reply."""
        return RawExperimentalPersistentPtyResource(self)

    def connect(
        self,
        pty_id: str,
        *,
        cursor: str | None = None,
        role: str | None = None,
        attachment_id: str | None = None,
        takeover: str | None = None,
        input_protocol: str | None = None,
        ticket: str | None = None,
    ) -> str:
        """Connect to a persistent PTY.

        Stream persistent PTY output through the OpenCode server.

        `GET /api/experimental/persistent-pty/{pty_id}/connect`

        It sends nothing, and returns the URL to open with a WebSocket library.

        Args:
            ticket: From the operation that gives a token. It stands in for the password.
        """
        _call = Call(
            "GET",
            f"/api/experimental/persistent-pty/{segment(pty_id, 'pty_id')}/connect",
            query=fields(
                ("cursor", "cursor", cursor, str | None, False),
                ("role", "role", role, str | None, False),
                ("attachment_id", "attachment_id", attachment_id, str | None, False),
                ("takeover", "takeover", takeover, str | None, False),
                ("input_protocol", "input_protocol", input_protocol, str | None, False),
                ("ticket", "ticket", ticket, str | None, False),
            ),
        )
        return self._transport.websocket_url(_call)

    def connect_token(
        self,
        pty_id: str,
        *,
        timeout: float | None = None,
    ) -> models.PtyTicketConnectToken:
        """`POST /api/experimental/persistent-pty/{pty_id}/connect-token`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            PermissionDeniedError: Status 403, with `ForbiddenErrorBody`.
            NotFoundError: Status 404, with `PtyNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/experimental/persistent-pty/{segment(pty_id, 'pty_id')}/connect-token",
            returns=models.PtyTicketConnectToken,
            timeout=timeout,
            is_wrapped=True,
            headers={"x-opencode-ticket": "1"},
        )
        _result: models.PtyTicketConnectToken = self._transport.send(_call)
        return _result

    def create(
        self,
        session_id: str,
        *,
        args: Sequence[str],
        title: str,
        env: Mapping[str, str],
        command: str | None = None,
        cwd: str | None = None,
        size: models.PersistentPtyCreateInputSize | None = None,
        timeout: float | None = None,
    ) -> models.PersistentPtyInfo:
        """`POST /api/experimental/session/{session_id}/terminal`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/experimental/session/{segment(session_id, 'session_id')}/terminal",
            returns=models.PersistentPtyInfo,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("args", "args", args, Sequence[str], True),
                ("title", "title", title, str, True),
                ("env", "env", env, Mapping[str, str], True),
                ("command", "command", command, str | None, False),
                ("cwd", "cwd", cwd, str | None, False),
                ("size", "size", size, models.PersistentPtyCreateInputSize | None, False),
            ),
        )
        _result: models.PersistentPtyInfo = self._transport.send(_call)
        return _result

    def get(
        self,
        pty_id: str,
        *,
        timeout: float | None = None,
    ) -> models.PersistentPtyInfo:
        """`GET /api/experimental/persistent-pty/{pty_id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `PtyNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/experimental/persistent-pty/{segment(pty_id, 'pty_id')}",
            returns=models.PersistentPtyInfo,
            timeout=timeout,
            is_wrapped=True,
        )
        _result: models.PersistentPtyInfo = self._transport.send(_call)
        return _result

    def handoff(
        self,
        *,
        timeout: float | None = None,
    ) -> models.ExperimentalPersistentPtyHandoffResult:
        """`POST /api/experimental/persistent-pty/handoff`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/experimental/persistent-pty/handoff",
            returns=models.ExperimentalPersistentPtyHandoffResult,
            timeout=timeout,
        )
        _result: models.ExperimentalPersistentPtyHandoffResult = self._transport.send(_call)
        return _result

    def list(
        self,
        session_id: str,
        *,
        timeout: float | None = None,
    ) -> builtins.list[models.PersistentPtyInfo]:
        """`GET /api/experimental/session/{session_id}/terminal`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/experimental/session/{segment(session_id, 'session_id')}/terminal",
            returns=builtins.list[models.PersistentPtyInfo],
            timeout=timeout,
            is_wrapped=True,
        )
        _result: builtins.list[models.PersistentPtyInfo] = self._transport.send(_call)
        return _result

    def read(
        self,
        session_id: str,
        *,
        lines: int | None = None,
        timeout: float | None = None,
    ) -> models.PersistentPtyReadResult | None:
        """Read the session's most recently controlled terminal.

        Read the last physical rows without changing selection or taking control. Omitted lines
        uses the live terminal height; larger counts include retained history. Blank rows are
        preserved. Screen dimensions and cursor remain relative to the live screen. Returns null
        when no current terminal exists. Selection is server-local and resets on restart.
        Experimental: may change without compatibility guarantees.

        `GET /api/experimental/session/{session_id}/terminal/read`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/experimental/session/{segment(session_id, 'session_id')}/terminal/read",
            returns=models.PersistentPtyReadResult | None,
            timeout=timeout,
            is_wrapped=True,
            query=fields(
                ("lines", "lines", lines, int | None, False),
            ),
        )
        _result: models.PersistentPtyReadResult | None = self._transport.send(_call)
        return _result

    def remove(
        self,
        pty_id: str,
        *,
        timeout: float | None = None,
    ) -> None:
        """`DELETE /api/experimental/persistent-pty/{pty_id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `PtyNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/api/experimental/persistent-pty/{segment(pty_id, 'pty_id')}",
            returns=None,
            timeout=timeout,
        )
        _result: None = self._transport.send(_call)
        return _result

    def shutdown(
        self,
        *,
        timeout: float | None = None,
    ) -> None:
        """`POST /api/experimental/persistent-pty/shutdown`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/experimental/persistent-pty/shutdown",
            returns=None,
            timeout=timeout,
        )
        _result: None = self._transport.send(_call)
        return _result

    def snapshot(
        self,
        pty_id: str,
        *,
        timeout: float | None = None,
    ) -> models.PersistentPtySnapshot:
        """`GET /api/experimental/persistent-pty/{pty_id}/snapshot`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `PtyNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/experimental/persistent-pty/{segment(pty_id, 'pty_id')}/snapshot",
            returns=models.PersistentPtySnapshot,
            timeout=timeout,
            is_wrapped=True,
        )
        _result: models.PersistentPtySnapshot = self._transport.send(_call)
        return _result

    def update(
        self,
        pty_id: str,
        *,
        attachment_id: str | None = None,
        size: models.PersistentPtyUpdateInputSize | None = None,
        title: str | None = None,
        timeout: float | None = None,
    ) -> models.PersistentPtyInfo:
        """Resize when size is present and rename when title is present; a null title clears the
        user title so the shell's title shows again. Renaming fails with 501 while the terminal
        service predates renaming.

        `PUT /api/experimental/persistent-pty/{pty_id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `PtyNotFoundErrorBody`.
            ServerError: Status 501, with `PtyFeatureUnsupportedErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "PUT",
            f"/api/experimental/persistent-pty/{segment(pty_id, 'pty_id')}",
            returns=models.PersistentPtyInfo,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("attachmentID", "attachment_id", attachment_id, str | None, False),
                ("size", "size", size, models.PersistentPtyUpdateInputSize | None, False),
                ("title", "title", title, str | None, False),
            ),
        )
        _result: models.PersistentPtyInfo = self._transport.send(_call)
        return _result


class RawExperimentalPersistentPtyResource:
    def __init__(self, resource: ExperimentalPersistentPtyResource) -> None:
        twin = raw_twin(resource)
        self.connect_token = raw(twin.connect_token)
        self.create = raw(twin.create)
        self.get = raw(twin.get)
        self.handoff = raw(twin.handoff)
        self.list = raw(twin.list)
        self.read = raw(twin.read)
        self.remove = raw(twin.remove)
        self.shutdown = raw(twin.shutdown)
        self.snapshot = raw(twin.snapshot)
        self.update = raw(twin.update)


class ExperimentalScheduleResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `schedule`."""

    @cached_property
    def with_raw_response(self) -> RawExperimentalScheduleResource:
        """The same operations, returning status and headers along with the reply."""
        return RawExperimentalScheduleResource(self)

    def create(
        self,
        *,
        session_id: str,
        prompt: str,
        name: str | None = None,
        when: models.ScheduleWhenInput | None = None,
        if_: models.ScheduleConditionInput | None = None,
        until: models.ScheduleConditionInput | None = None,
        ends: models.ScheduleEnds | None = None,
        timeout: float | None = None,
    ) -> models.ScheduleInfo:
        """Create schedule.

        Schedule a prompt that wakes the Session once after a delay, at a time, every interval,
        or on a cron. Experimental: needs experimental.schedules in the Session's config and may
        change without notice.

        `POST /api/experimental/schedule`

        Args:
            prompt: The message the Session receives when the schedule wakes.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            PermissionDeniedError: Status 403, with `ForbiddenErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/experimental/schedule",
            returns=models.ScheduleInfo,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("sessionID", "session_id", session_id, str, True),
                ("prompt", "prompt", prompt, str, True),
                ("name", "name", name, str | None, False),
                ("when", "when", when, models.ScheduleWhenInput | None, False),
                ("if", "if_", if_, models.ScheduleConditionInput | None, False),
                ("until", "until", until, models.ScheduleConditionInput | None, False),
                ("ends", "ends", ends, models.ScheduleEnds | None, False),
            ),
        )
        _result: models.ScheduleInfo = self._transport.send(_call)
        return _result

    def delete(
        self,
        schedule_id: str,
        *,
        timeout: float | None = None,
    ) -> None:
        """Delete schedule.

        Delete a schedule. Experimental: needs experimental.schedules in the Session's config
        and may change without notice.

        `DELETE /api/experimental/schedule/{schedule_id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            PermissionDeniedError: Status 403, with `ForbiddenErrorBody`.
            NotFoundError: Status 404, with `ScheduleNotFoundErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/api/experimental/schedule/{segment(schedule_id, 'schedule_id')}",
            returns=None,
            timeout=timeout,
        )
        _result: None = self._transport.send(_call)
        return _result

    def get(
        self,
        schedule_id: str,
        *,
        timeout: float | None = None,
    ) -> models.ScheduleInfo:
        """Get schedule.

        Read one schedule. Experimental: needs experimental.schedules in the Session's config
        and may change without notice.

        `GET /api/experimental/schedule/{schedule_id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            PermissionDeniedError: Status 403, with `ForbiddenErrorBody`.
            NotFoundError: Status 404, with `ScheduleNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/experimental/schedule/{segment(schedule_id, 'schedule_id')}",
            returns=models.ScheduleInfo,
            timeout=timeout,
            is_wrapped=True,
        )
        _result: models.ScheduleInfo = self._transport.send(_call)
        return _result

    def list(
        self,
        *,
        session_id: str,
        timeout: float | None = None,
    ) -> builtins.list[models.ScheduleInfo]:
        """List schedules.

        List a Session's schedules, oldest first. Experimental: needs experimental.schedules in
        the Session's config and may change without notice.

        `GET /api/experimental/schedule`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            PermissionDeniedError: Status 403, with `ForbiddenErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/experimental/schedule",
            returns=builtins.list[models.ScheduleInfo],
            timeout=timeout,
            is_wrapped=True,
            query=fields(
                ("sessionID", "session_id", session_id, str, True),
            ),
        )
        _result: builtins.list[models.ScheduleInfo] = self._transport.send(_call)
        return _result

    def pause(
        self,
        schedule_id: str,
        *,
        timeout: float | None = None,
    ) -> models.ScheduleInfo:
        """Pause schedule.

        Stop a schedule from firing until it is resumed. Experimental: needs
        experimental.schedules in the Session's config and may change without notice.

        `POST /api/experimental/schedule/{schedule_id}/pause`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            PermissionDeniedError: Status 403, with `ForbiddenErrorBody`.
            NotFoundError: Status 404, with `ScheduleNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/experimental/schedule/{segment(schedule_id, 'schedule_id')}/pause",
            returns=models.ScheduleInfo,
            timeout=timeout,
            is_wrapped=True,
        )
        _result: models.ScheduleInfo = self._transport.send(_call)
        return _result

    def resume(
        self,
        schedule_id: str,
        *,
        timeout: float | None = None,
    ) -> models.ScheduleInfo:
        """Resume schedule.

        Resume a paused schedule. A one-shot that fell due while paused fires once; a repeating
        schedule resumes at its next slot. Experimental: needs experimental.schedules in the
        Session's config and may change without notice.

        `POST /api/experimental/schedule/{schedule_id}/resume`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            PermissionDeniedError: Status 403, with `ForbiddenErrorBody`.
            NotFoundError: Status 404, with `ScheduleNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/experimental/schedule/{segment(schedule_id, 'schedule_id')}/resume",
            returns=models.ScheduleInfo,
            timeout=timeout,
            is_wrapped=True,
        )
        _result: models.ScheduleInfo = self._transport.send(_call)
        return _result


class RawExperimentalScheduleResource:
    def __init__(self, resource: ExperimentalScheduleResource) -> None:
        twin = raw_twin(resource)
        self.create = raw(twin.create)
        self.delete = raw(twin.delete)
        self.get = raw(twin.get)
        self.list = raw(twin.list)
        self.pause = raw(twin.pause)
        self.resume = raw(twin.resume)


class ExperimentalUsageResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `usage`."""

    @cached_property
    def with_raw_response(self) -> RawExperimentalUsageResource:
        """The same operations, returning status and headers along with the reply."""
        return RawExperimentalUsageResource(self)

    def limits(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.UsageLimitsInfo | None:
        """Get usage limits.

        Return the OpenCode Go allowance and Console budgets of the OpenCode Console workspace
        the location is signed in to, or null when it isn't signed in.

        `GET /api/experimental/usage/limits`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/experimental/usage/limits",
            returns=models.UsageLimitsInfo | None,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: models.UsageLimitsInfo | None = self._transport.send(_call)
        return _result


class RawExperimentalUsageResource:
    def __init__(self, resource: ExperimentalUsageResource) -> None:
        twin = raw_twin(resource)
        self.limits = raw(twin.limits)


class ExperimentalVoiceResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `voice`."""

    @cached_property
    def with_raw_response(self) -> RawExperimentalVoiceResource:
        """The same operations, returning status and headers along with the reply."""
        return RawExperimentalVoiceResource(self)

    def models_(
        self,
        *,
        timeout: float | None = None,
    ) -> models.ExperimentalVoiceModelsResult:
        """List voice models.

        List supported voice models, their transports, and whether the server has a usable API
        key for each provider.

        `GET /api/experimental/voice/models`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/experimental/voice/models",
            returns=models.ExperimentalVoiceModelsResult,
            timeout=timeout,
            is_wrapped=True,
        )
        _result: models.ExperimentalVoiceModelsResult = self._transport.send(_call)
        return _result

    def session(
        self,
        *,
        model: str,
        transport: models.VoiceTransportInput,
        session: Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> models.ExperimentalVoiceSessionResult:
        """Create voice session.

        Create a server-brokered voice session using the server's configured provider
        credentials and return the WebRTC SDP answer or WebSocket ephemeral token.

        `POST /api/experimental/voice/session`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/experimental/voice/session",
            returns=models.ExperimentalVoiceSessionResult,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("model", "model", model, str, True),
                ("transport", "transport", transport, models.VoiceTransportInput, True),
                ("session", "session", session, Mapping[str, Any] | None, False),
            ),
        )
        _result: models.ExperimentalVoiceSessionResult = self._transport.send(_call)
        return _result


class RawExperimentalVoiceResource:
    def __init__(self, resource: ExperimentalVoiceResource) -> None:
        twin = raw_twin(resource)
        self.models_ = raw(twin.models_)
        self.session = raw(twin.session)


class ExperimentalResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `experimental`."""

    @cached_property
    def artifacts(self) -> ExperimentalArtifactsResource:
        return ExperimentalArtifactsResource(self._transport)

    @cached_property
    def config(self) -> ExperimentalConfigResource:
        return ExperimentalConfigResource(self._transport)

    @cached_property
    def fs(self) -> ExperimentalFsResource:
        return ExperimentalFsResource(self._transport)

    @cached_property
    def generate(self) -> ExperimentalGenerateResource:
        return ExperimentalGenerateResource(self._transport)

    @cached_property
    def integration(self) -> ExperimentalIntegrationResource:
        return ExperimentalIntegrationResource(self._transport)

    @cached_property
    def mcp(self) -> ExperimentalMcpResource:
        return ExperimentalMcpResource(self._transport)

    @cached_property
    def media(self) -> ExperimentalMediaResource:
        return ExperimentalMediaResource(self._transport)

    @cached_property
    def migration(self) -> ExperimentalMigrationResource:
        return ExperimentalMigrationResource(self._transport)

    @cached_property
    def persistent_pty(self) -> ExperimentalPersistentPtyResource:
        return ExperimentalPersistentPtyResource(self._transport)

    @cached_property
    def schedule(self) -> ExperimentalScheduleResource:
        return ExperimentalScheduleResource(self._transport)

    @cached_property
    def session(self) -> ExperimentalSessionResource:
        return ExperimentalSessionResource(self._transport)

    @cached_property
    def usage(self) -> ExperimentalUsageResource:
        return ExperimentalUsageResource(self._transport)

    @cached_property
    def voice(self) -> ExperimentalVoiceResource:
        return ExperimentalVoiceResource(self._transport)

    @cached_property
    def with_raw_response(self) -> RawExperimentalResource:
        """The same operations, returning status and headers along with the reply."""
        return RawExperimentalResource(self)


class RawExperimentalResource:
    def __init__(self, resource: ExperimentalResource) -> None:
        self.artifacts = resource.artifacts.with_raw_response
        self.config = resource.config.with_raw_response
        self.fs = resource.fs.with_raw_response
        self.generate = resource.generate.with_raw_response
        self.integration = resource.integration.with_raw_response
        self.mcp = resource.mcp.with_raw_response
        self.media = resource.media.with_raw_response
        self.migration = resource.migration.with_raw_response
        self.persistent_pty = resource.persistent_pty.with_raw_response
        self.schedule = resource.schedule.with_raw_response
        self.session = resource.session.with_raw_response
        self.usage = resource.usage.with_raw_response
        self.voice = resource.voice.with_raw_response


class DebugLocationResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `location`."""

    @cached_property
    def with_raw_response(self) -> RawDebugLocationResource:
        """The same operations, returning status and headers along with the reply."""
        return RawDebugLocationResource(self)

    def evict(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Evict a loaded location.

        Dispose the requested location's cached services so its next use boots them fresh.

        `DELETE /api/debug/location`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
        """
        _call = Call(
            "DELETE",
            "/api/debug/location",
            returns=None,
            timeout=timeout,
            location=("query", directory),
        )
        _result: None = self._transport.send(_call)
        return _result

    def list(
        self,
        *,
        timeout: float | None = None,
    ) -> builtins.list[models.LocationPublicRef]:
        """List loaded locations.

        List locations currently loaded by the server.

        `GET /api/debug/location`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/debug/location",
            returns=builtins.list[models.LocationPublicRef],
            timeout=timeout,
        )
        _result: builtins.list[models.LocationPublicRef] = self._transport.send(_call)
        return _result


class RawDebugLocationResource:
    def __init__(self, resource: DebugLocationResource) -> None:
        twin = raw_twin(resource)
        self.evict = raw(twin.evict)
        self.list = raw(twin.list)


class DebugResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `debug`."""

    @cached_property
    def location(self) -> DebugLocationResource:
        return DebugLocationResource(self._transport)

    @cached_property
    def with_raw_response(self) -> RawDebugResource:
        """The same operations, returning status and headers along with the reply."""
        return RawDebugResource(self)

    def heap_dump(
        self,
        *,
        directory: str | None = None,
        timeout: float | None = None,
    ) -> models.DebugHeapDumpResult:
        """Write a heap snapshot.

        Write a JavaScript heap snapshot of the server process into its log directory, or the
        requested directory, and return the server-local path once the file is complete. Pauses
        the server while the heap serializes and can temporarily increase its memory use. The
        snapshot can contain credentials, prompts, and file contents.

        `POST /api/debug/heap-dump`

        Args:
            directory: Absolute server-local directory to write the snapshot into, created
                when missing. Defaults to the server's log directory.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            ServerError: Status 500, with `UnknownErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/debug/heap-dump",
            returns=models.DebugHeapDumpResult,
            timeout=timeout,
            query=fields(
                ("directory", "directory", directory, str | None, False),
            ),
        )
        _result: models.DebugHeapDumpResult = self._transport.send(_call)
        return _result


class RawDebugResource:
    def __init__(self, resource: DebugResource) -> None:
        twin = raw_twin(resource)
        self.heap_dump = raw(twin.heap_dump)
        self.location = resource.location.with_raw_response


class IntegrationCommandResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `command`."""

    @cached_property
    def with_raw_response(self) -> RawIntegrationCommandResource:
        """The same operations, returning status and headers along with the reply."""
        return RawIntegrationCommandResource(self)

    def cancel(
        self,
        integration_id: str,
        attempt_id: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Cancel command connection.

        Cancel a command authentication attempt and terminate its process.

        `DELETE /api/integration/{integration_id}/connect/command/{attempt_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/api/integration/{segment(integration_id, 'integration_id')}/connect/command/{segment(attempt_id, 'attempt_id')}",
            returns=None,
            timeout=timeout,
            location=("query", directory),
        )
        _result: None = self._transport.send(_call)
        return _result

    def connect(
        self,
        integration_id: str,
        *,
        method_id: str,
        label: str | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.IntegrationCommandAttempt:
        """Begin command connection.

        Start a command authentication attempt.

        `POST /api/integration/{integration_id}/connect/command`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`,
                `IntegrationNotFoundErrorBody` or `IntegrationMethodNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/integration/{segment(integration_id, 'integration_id')}/connect/command",
            returns=models.IntegrationCommandAttempt,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            body=fields(
                ("methodID", "method_id", method_id, str, True),
                ("label", "label", label, str | None, False),
            ),
        )
        _result: models.IntegrationCommandAttempt = self._transport.send(_call)
        return _result

    def status(
        self,
        integration_id: str,
        attempt_id: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.IntegrationCommandAttemptStatus:
        """Get command attempt status.

        Poll the current status and output of a command authentication attempt.

        `GET /api/integration/{integration_id}/connect/command/{attempt_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`,
                `IntegrationNotFoundErrorBody` or `IntegrationAttemptNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/integration/{segment(integration_id, 'integration_id')}/connect/command/{segment(attempt_id, 'attempt_id')}",
            returns=models.IntegrationCommandAttemptStatus,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: models.IntegrationCommandAttemptStatus = self._transport.send(_call)
        return _result


class RawIntegrationCommandResource:
    def __init__(self, resource: IntegrationCommandResource) -> None:
        twin = raw_twin(resource)
        self.cancel = raw(twin.cancel)
        self.connect = raw(twin.connect)
        self.status = raw(twin.status)


class IntegrationConnectResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `connect`."""

    @cached_property
    def with_raw_response(self) -> RawIntegrationConnectResource:
        """The same operations, returning status and headers along with the reply."""
        return RawIntegrationConnectResource(self)

    def external(
        self,
        integration_id: str,
        *,
        method_id: str,
        answer: models.FormAnswer | None = None,
        label: str | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Connect with external credentials.

        Run an external authentication method and store a reference to its credential source.

        `POST /api/integration/{integration_id}/connect/external`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody` or
                `IntegrationNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/integration/{segment(integration_id, 'integration_id')}/connect/external",
            returns=None,
            timeout=timeout,
            location=("query", directory),
            body=fields(
                ("methodID", "method_id", method_id, str, True),
                ("answer", "answer", answer, models.FormAnswer | None, False),
                ("label", "label", label, str | None, False),
            ),
        )
        _result: None = self._transport.send(_call)
        return _result

    def key(
        self,
        integration_id: str,
        *,
        key: str,
        answer: models.FormAnswer | None = None,
        label: str | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Connect with key.

        Run a key authentication method and store the resulting credential.

        `POST /api/integration/{integration_id}/connect/key`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody` or
                `IntegrationNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/integration/{segment(integration_id, 'integration_id')}/connect/key",
            returns=None,
            timeout=timeout,
            location=("query", directory),
            body=fields(
                ("key", "key", key, str, True),
                ("answer", "answer", answer, models.FormAnswer | None, False),
                ("label", "label", label, str | None, False),
            ),
        )
        _result: None = self._transport.send(_call)
        return _result


class RawIntegrationConnectResource:
    def __init__(self, resource: IntegrationConnectResource) -> None:
        twin = raw_twin(resource)
        self.external = raw(twin.external)
        self.key = raw(twin.key)


class IntegrationOauthResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `oauth`."""

    @cached_property
    def with_raw_response(self) -> RawIntegrationOauthResource:
        """The same operations, returning status and headers along with the reply."""
        return RawIntegrationOauthResource(self)

    def cancel(
        self,
        integration_id: str,
        attempt_id: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Cancel OAuth connection.

        Cancel an OAuth attempt and release its resources.

        `DELETE /api/integration/{integration_id}/connect/oauth/{attempt_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/api/integration/{segment(integration_id, 'integration_id')}/connect/oauth/{segment(attempt_id, 'attempt_id')}",
            returns=None,
            timeout=timeout,
            location=("query", directory),
        )
        _result: None = self._transport.send(_call)
        return _result

    def complete(
        self,
        integration_id: str,
        attempt_id: str,
        *,
        code: str | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Complete OAuth connection.

        Complete a code-based OAuth attempt and store the resulting credential.

        `POST /api/integration/{integration_id}/connect/oauth/{attempt_id}/complete`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`,
                `IntegrationNotFoundErrorBody` or `IntegrationAttemptNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/integration/{segment(integration_id, 'integration_id')}/connect/oauth/{segment(attempt_id, 'attempt_id')}/complete",
            returns=None,
            timeout=timeout,
            location=("query", directory),
            body=fields(
                ("code", "code", code, str | None, False),
            ),
        )
        _result: None = self._transport.send(_call)
        return _result

    def connect(
        self,
        integration_id: str,
        *,
        method_id: str,
        answer: models.FormAnswer | None = None,
        label: str | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.IntegrationAttempt:
        """Begin OAuth connection.

        Start an OAuth attempt and return the authorization details.

        `POST /api/integration/{integration_id}/connect/oauth`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/integration/{segment(integration_id, 'integration_id')}/connect/oauth",
            returns=models.IntegrationAttempt,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            body=fields(
                ("methodID", "method_id", method_id, str, True),
                ("answer", "answer", answer, models.FormAnswer | None, False),
                ("label", "label", label, str | None, False),
            ),
        )
        _result: models.IntegrationAttempt = self._transport.send(_call)
        return _result

    def status(
        self,
        integration_id: str,
        attempt_id: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.IntegrationAttemptStatus:
        """Get OAuth attempt status.

        Poll the current status of an OAuth attempt.

        `GET /api/integration/{integration_id}/connect/oauth/{attempt_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`,
                `IntegrationNotFoundErrorBody` or `IntegrationAttemptNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/integration/{segment(integration_id, 'integration_id')}/connect/oauth/{segment(attempt_id, 'attempt_id')}",
            returns=models.IntegrationAttemptStatus,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: models.IntegrationAttemptStatus = self._transport.send(_call)
        return _result


class RawIntegrationOauthResource:
    def __init__(self, resource: IntegrationOauthResource) -> None:
        twin = raw_twin(resource)
        self.cancel = raw(twin.cancel)
        self.complete = raw(twin.complete)
        self.connect = raw(twin.connect)
        self.status = raw(twin.status)


class IntegrationResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `integration`."""

    @cached_property
    def command(self) -> IntegrationCommandResource:
        return IntegrationCommandResource(self._transport)

    @cached_property
    def connect(self) -> IntegrationConnectResource:
        return IntegrationConnectResource(self._transport)

    @cached_property
    def oauth(self) -> IntegrationOauthResource:
        return IntegrationOauthResource(self._transport)

    @cached_property
    def with_raw_response(self) -> RawIntegrationResource:
        """The same operations, returning status and headers along with the reply."""
        return RawIntegrationResource(self)

    def get(
        self,
        integration_id: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.IntegrationInfo:
        """Get integration.

        Retrieve one integration and its authentication methods.

        `GET /api/integration/{integration_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody` or
                `IntegrationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/integration/{segment(integration_id, 'integration_id')}",
            returns=models.IntegrationInfo,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: models.IntegrationInfo = self._transport.send(_call)
        return _result

    def list(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.IntegrationInfo]:
        """List integrations.

        Retrieve available integrations and their authentication methods.

        `GET /api/integration`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/integration",
            returns=builtins.list[models.IntegrationInfo],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: builtins.list[models.IntegrationInfo] = self._transport.send(_call)
        return _result


class RawIntegrationResource:
    def __init__(self, resource: IntegrationResource) -> None:
        twin = raw_twin(resource)
        self.get = raw(twin.get)
        self.list = raw(twin.list)
        self.command = resource.command.with_raw_response
        self.connect = resource.connect.with_raw_response
        self.oauth = resource.oauth.with_raw_response


class McpResourceResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `resource`."""

    @cached_property
    def with_raw_response(self) -> RawMcpResourceResource:
        """The same operations, returning status and headers along with the reply."""
        return RawMcpResourceResource(self)

    def catalog(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.McpResourceCatalog:
        """List MCP resources.

        Retrieve resources and resource templates from connected MCP servers.

        `GET /api/mcp/resource`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/mcp/resource",
            returns=models.McpResourceCatalog,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: models.McpResourceCatalog = self._transport.send(_call)
        return _result


class RawMcpResourceResource:
    def __init__(self, resource: McpResourceResource) -> None:
        twin = raw_twin(resource)
        self.catalog = raw(twin.catalog)


class McpResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `mcp`."""

    @cached_property
    def resource(self) -> McpResourceResource:
        return McpResourceResource(self._transport)

    @cached_property
    def with_raw_response(self) -> RawMcpResource:
        """The same operations, returning status and headers along with the reply."""
        return RawMcpResource(self)

    def list(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.McpServer]:
        """List MCP servers.

        Retrieve configured MCP servers and their connection status.

        `GET /api/mcp`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/mcp",
            returns=builtins.list[models.McpServer],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: builtins.list[models.McpServer] = self._transport.send(_call)
        return _result


class RawMcpResource:
    def __init__(self, resource: McpResource) -> None:
        twin = raw_twin(resource)
        self.list = raw(twin.list)
        self.resource = resource.resource.with_raw_response


class PermissionRequestResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `request`."""

    @cached_property
    def with_raw_response(self) -> RawPermissionRequestResource:
        """The same operations, returning status and headers along with the reply."""
        return RawPermissionRequestResource(self)

    def list(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.PermissionRequest]:
        """List pending permission requests.

        Retrieve pending permission requests for a location.

        `GET /api/permission/request`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/permission/request",
            returns=builtins.list[models.PermissionRequest],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: builtins.list[models.PermissionRequest] = self._transport.send(_call)
        return _result


class RawPermissionRequestResource:
    def __init__(self, resource: PermissionRequestResource) -> None:
        twin = raw_twin(resource)
        self.list = raw(twin.list)


class PermissionSavedResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `saved`."""

    @cached_property
    def with_raw_response(self) -> RawPermissionSavedResource:
        """The same operations, returning status and headers along with the reply."""
        return RawPermissionSavedResource(self)

    def list(
        self,
        *,
        project_id: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.PermissionSavedInfo]:
        """List saved permissions.

        Retrieve saved permissions, optionally filtered by project.

        `GET /api/permission/saved`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/permission/saved",
            returns=builtins.list[models.PermissionSavedInfo],
            timeout=timeout,
            is_wrapped=True,
            query=fields(
                ("projectID", "project_id", project_id, str | None, False),
            ),
        )
        _result: builtins.list[models.PermissionSavedInfo] = self._transport.send(_call)
        return _result

    def remove(
        self,
        id: str,
        *,
        timeout: float | None = None,
    ) -> None:
        """Remove saved permission.

        Remove a saved permission by ID.

        `DELETE /api/permission/saved/{id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/api/permission/saved/{segment(id, 'id')}",
            returns=None,
            timeout=timeout,
        )
        _result: None = self._transport.send(_call)
        return _result

    def update(
        self,
        id: str,
        *,
        action: str | None = None,
        resource: str | None = None,
        timeout: float | None = None,
    ) -> models.PermissionSavedInfo:
        """Update saved permission.

        Change the action or resource of a saved permission. Fails with a conflict when the
        project already has a saved permission with the same action and resource.

        `PATCH /api/permission/saved/{id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `PermissionSavedNotFoundErrorBody`.
            ConflictError: Status 409, with `ConflictErrorBody`.
        """
        _call = Call(
            "PATCH",
            f"/api/permission/saved/{segment(id, 'id')}",
            returns=models.PermissionSavedInfo,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("action", "action", action, str | None, False),
                ("resource", "resource", resource, str | None, False),
            ),
        )
        _result: models.PermissionSavedInfo = self._transport.send(_call)
        return _result


class RawPermissionSavedResource:
    def __init__(self, resource: PermissionSavedResource) -> None:
        twin = raw_twin(resource)
        self.list = raw(twin.list)
        self.remove = raw(twin.remove)
        self.update = raw(twin.update)


class PermissionResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `permission`."""

    @cached_property
    def request(self) -> PermissionRequestResource:
        return PermissionRequestResource(self._transport)

    @cached_property
    def saved(self) -> PermissionSavedResource:
        return PermissionSavedResource(self._transport)

    @cached_property
    def with_raw_response(self) -> RawPermissionResource:
        """The same operations, returning status and headers along with the reply."""
        return RawPermissionResource(self)


class RawPermissionResource:
    def __init__(self, resource: PermissionResource) -> None:
        self.request = resource.request.with_raw_response
        self.saved = resource.saved.with_raw_response


class PtyConnectResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `connect`."""

    @cached_property
    def with_raw_response(self) -> RawPtyConnectResource:
        """The same operations, returning status and headers along with the reply."""
        return RawPtyConnectResource(self)

    def __call__(
        self,
        pty_id: str,
        *,
        cursor: str | None = None,
        ticket: str | None = None,
        directory: Directory | None = None,
    ) -> str:
        """Connect to PTY session.

        Establish a WebSocket connection streaming PTY output and accepting terminal input.

        `GET /api/pty/{pty_id}/connect`

        It sends nothing, and returns the URL to open with a WebSocket library.

        Args:
            ticket: From the operation that gives a token. It stands in for the password.
            directory: The project's folder. It defaults to the client's.
        """
        _call = Call(
            "GET",
            f"/api/pty/{segment(pty_id, 'pty_id')}/connect",
            location=("query", directory),
            query=fields(
                ("cursor", "cursor", cursor, str | None, False),
                ("ticket", "ticket", ticket, str | None, False),
            ),
        )
        return self._transport.websocket_url(_call)

    def token(
        self,
        pty_id: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.PtyTicketConnectToken:
        """Create PTY WebSocket token.

        Create a short-lived single-use ticket for opening a PTY WebSocket connection.

        `POST /api/pty/{pty_id}/connect-token`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            PermissionDeniedError: Status 403, with `ForbiddenErrorBody`.
            NotFoundError: Status 404, with `PtyNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/pty/{segment(pty_id, 'pty_id')}/connect-token",
            returns=models.PtyTicketConnectToken,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            headers={"x-opencode-ticket": "1"},
        )
        _result: models.PtyTicketConnectToken = self._transport.send(_call)
        return _result


class RawPtyConnectResource:
    def __init__(self, resource: PtyConnectResource) -> None:
        twin = raw_twin(resource)
        self.token = raw(twin.token)


class PtyResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `pty`."""

    @cached_property
    def connect(self) -> PtyConnectResource:
        return PtyConnectResource(self._transport)

    @cached_property
    def with_raw_response(self) -> RawPtyResource:
        """The same operations, returning status and headers along with the reply."""
        return RawPtyResource(self)

    def create(
        self,
        *,
        command: str | None = None,
        args: Sequence[str] | None = None,
        cwd: str | None = None,
        title: str | None = None,
        env: Mapping[str, str] | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.Pty:
        """Create PTY session.

        Create a pseudo-terminal session for a location.

        `POST /api/pty`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/pty",
            returns=models.Pty,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            body=fields(
                ("command", "command", command, str | None, False),
                ("args", "args", args, Sequence[str] | None, False),
                ("cwd", "cwd", cwd, str | None, False),
                ("title", "title", title, str | None, False),
                ("env", "env", env, Mapping[str, str] | None, False),
            ),
        )
        _result: models.Pty = self._transport.send(_call)
        return _result

    def get(
        self,
        pty_id: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.Pty:
        """Get PTY session.

        Get one PTY session, including its exit code once exited.

        `GET /api/pty/{pty_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `PtyNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/pty/{segment(pty_id, 'pty_id')}",
            returns=models.Pty,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: models.Pty = self._transport.send(_call)
        return _result

    def list(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.Pty]:
        """List PTY sessions.

        List PTY sessions for a location, including exited sessions retained until removal.

        `GET /api/pty`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/pty",
            returns=builtins.list[models.Pty],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: builtins.list[models.Pty] = self._transport.send(_call)
        return _result

    def remove(
        self,
        pty_id: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Remove PTY session.

        Terminate and remove one PTY session.

        `DELETE /api/pty/{pty_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `PtyNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/api/pty/{segment(pty_id, 'pty_id')}",
            returns=None,
            timeout=timeout,
            location=("query", directory),
        )
        _result: None = self._transport.send(_call)
        return _result

    def update(
        self,
        pty_id: str,
        *,
        title: str | None = None,
        size: models.PtyUpdateSize | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.Pty:
        """Update PTY session.

        Update the title or viewport size of one PTY session.

        `PUT /api/pty/{pty_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `PtyNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "PUT",
            f"/api/pty/{segment(pty_id, 'pty_id')}",
            returns=models.Pty,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            body=fields(
                ("title", "title", title, str | None, False),
                ("size", "size", size, models.PtyUpdateSize | None, False),
            ),
        )
        _result: models.Pty = self._transport.send(_call)
        return _result


class RawPtyResource:
    def __init__(self, resource: PtyResource) -> None:
        twin = raw_twin(resource)
        self.create = raw(twin.create)
        self.get = raw(twin.get)
        self.list = raw(twin.list)
        self.remove = raw(twin.remove)
        self.update = raw(twin.update)
        self.connect = resource.connect.with_raw_response


class SessionFormResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `form`."""

    @cached_property
    def with_raw_response(self) -> RawSessionFormResource:
        """The same operations, returning status and headers along with the reply."""
        return RawSessionFormResource(self)

    def cancel(
        self,
        session_id: str,
        form_id: str,
        *,
        message: str | None = None,
        timeout: float | None = None,
    ) -> None:
        """Cancel form.

        Cancel a pending form, optionally telling the asker why it was not answered.

        `DELETE /api/session/{session_id}/form/{form_id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `FormNotFoundErrorBody`,
                `SessionNotFoundErrorBody` or `LocationNotFoundErrorBody`.
            ConflictError: Status 409, with `FormAlreadySettledErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/api/session/{segment(session_id, 'session_id')}/form/{segment(form_id, 'form_id')}",
            returns=None,
            timeout=timeout,
            query=fields(
                ("message", "message", message, str | None, False),
            ),
        )
        _result: None = self._transport.send(_call)
        return _result

    def create(
        self,
        session_id: str,
        *,
        title: str,
        body_fields: models.FormFields,
        id: str | None = None,
        metadata: models.FormMetadata | None = None,
        timeout: float | None = None,
    ) -> models.FormInfo:
        """Create session form.

        Create a form for a session.

        `POST /api/session/{session_id}/form`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
            ConflictError: Status 409, with `ConflictErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/form",
            returns=models.FormInfo,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("title", "title", title, str, True),
                ("fields", "body_fields", body_fields, models.FormFields, True),
                ("id", "id", id, str | None, False),
                ("metadata", "metadata", metadata, models.FormMetadata | None, False),
            ),
        )
        _result: models.FormInfo = self._transport.send(_call)
        return _result

    def get(
        self,
        session_id: str,
        form_id: str,
        *,
        timeout: float | None = None,
    ) -> models.FormDetail:
        """Get session form.

        Retrieve a form and its current state for a session.

        `GET /api/session/{session_id}/form/{form_id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `FormNotFoundErrorBody`,
                `SessionNotFoundErrorBody` or `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/session/{segment(session_id, 'session_id')}/form/{segment(form_id, 'form_id')}",
            returns=models.FormDetail,
            timeout=timeout,
            is_wrapped=True,
        )
        _result: models.FormDetail = self._transport.send(_call)
        return _result

    def list(
        self,
        session_id: str,
        *,
        timeout: float | None = None,
    ) -> builtins.list[models.FormInfo]:
        """List session forms.

        Retrieve pending forms for a session.

        `GET /api/session/{session_id}/form`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/session/{segment(session_id, 'session_id')}/form",
            returns=builtins.list[models.FormInfo],
            timeout=timeout,
            is_wrapped=True,
        )
        _result: builtins.list[models.FormInfo] = self._transport.send(_call)
        return _result

    def reply(
        self,
        session_id: str,
        form_id: str,
        *,
        answer: models.FormAnswer,
        timeout: float | None = None,
    ) -> None:
        """Reply to form.

        Submit an answer to a pending form.

        `POST /api/session/{session_id}/form/{form_id}/reply`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody` or
                `FormInvalidAnswerErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `FormNotFoundErrorBody`,
                `SessionNotFoundErrorBody` or `LocationNotFoundErrorBody`.
            ConflictError: Status 409, with `FormAlreadySettledErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/form/{segment(form_id, 'form_id')}/reply",
            returns=None,
            timeout=timeout,
            body=fields(
                ("answer", "answer", answer, models.FormAnswer, True),
            ),
        )
        _result: None = self._transport.send(_call)
        return _result


class RawSessionFormResource:
    def __init__(self, resource: SessionFormResource) -> None:
        twin = raw_twin(resource)
        self.cancel = raw(twin.cancel)
        self.create = raw(twin.create)
        self.get = raw(twin.get)
        self.list = raw(twin.list)
        self.reply = raw(twin.reply)


class SessionInboxResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `inbox`."""

    @cached_property
    def with_raw_response(self) -> RawSessionInboxResource:
        """The same operations, returning status and headers along with the reply."""
        return RawSessionInboxResource(self)

    def cancel(
        self,
        session_id: str,
        inbox_id: str,
        *,
        timeout: float | None = None,
    ) -> None:
        """Cancel inbox input.

        Cancel an inbox item that has not yet been delivered. Unavailable items are a no-op.

        `DELETE /api/session/{session_id}/inbox/{inbox_id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/api/session/{segment(session_id, 'session_id')}/inbox/{segment(inbox_id, 'inbox_id')}",
            returns=None,
            timeout=timeout,
        )
        _result: None = self._transport.send(_call)
        return _result

    def list(
        self,
        session_id: str,
        *,
        timeout: float | None = None,
    ) -> builtins.list[models.SessionInboxInfo]:
        """List session inbox.

        List durable enqueued session work not yet delivered, ordered by enqueue sequence.
        Includes user, synthetic, compaction, and move items.

        `GET /api/session/{session_id}/inbox`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/session/{segment(session_id, 'session_id')}/inbox",
            returns=builtins.list[models.SessionInboxInfo],
            timeout=timeout,
            is_wrapped=True,
        )
        _result: builtins.list[models.SessionInboxInfo] = self._transport.send(_call)
        return _result

    def update(
        self,
        session_id: str,
        inbox_id: str,
        *,
        delivery: models.SessionInboxDelivery,
        timeout: float | None = None,
    ) -> None:
        """Update inbox item.

        Change a pending inbox item's delivery mode. Steering wakes session execution.

        `PATCH /api/session/{session_id}/inbox/{inbox_id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
            ConflictError: Status 409, with `ConflictErrorBody`.
        """
        _call = Call(
            "PATCH",
            f"/api/session/{segment(session_id, 'session_id')}/inbox/{segment(inbox_id, 'inbox_id')}",
            returns=None,
            timeout=timeout,
            body=fields(
                ("delivery", "delivery", delivery, models.SessionInboxDelivery, True),
            ),
        )
        _result: None = self._transport.send(_call)
        return _result


class RawSessionInboxResource:
    def __init__(self, resource: SessionInboxResource) -> None:
        twin = raw_twin(resource)
        self.cancel = raw(twin.cancel)
        self.list = raw(twin.list)
        self.update = raw(twin.update)


class SessionMessageResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `message`."""

    @cached_property
    def with_raw_response(self) -> RawSessionMessageResource:
        """The same operations, returning status and headers along with the reply."""
        return RawSessionMessageResource(self)

    def get(
        self,
        session_id: str,
        message_id: str,
        *,
        timeout: float | None = None,
    ) -> models.SessionMessageInfo:
        """Get session message.

        Retrieve one projected message owned by the Session.

        `GET /api/session/{session_id}/message/{message_id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `MessageNotFoundErrorBody` or
                `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/session/{segment(session_id, 'session_id')}/message/{segment(message_id, 'message_id')}",
            returns=models.SessionMessageInfo,
            timeout=timeout,
            is_wrapped=True,
        )
        _result: models.SessionMessageInfo = self._transport.send(_call)
        return _result

    def list(
        self,
        session_id: str,
        *,
        limit: int | None = None,
        order: Literal["asc", "desc"] | None = None,
        cursor: str | None = None,
        type: Literal[
            "agent-switched",
            "model-switched",
            "location-switched",
            "user",
            "synthetic",
            "system",
            "skill",
            "shell",
            "assistant",
            "compaction",
            "idle",
        ]
        | None = None,
        timeout: float | None = None,
    ) -> Page[models.SessionMessageInfo]:
        """Get session messages.

        Retrieve projected messages for a session, optionally filtered by type. Items keep the
        requested order across pages; use cursor.next or cursor.previous to move through the
        ordered timeline, passing the same type filter on each page.

        `GET /api/session/{session_id}/message`

        Args:
            limit: Maximum number of messages to return. When omitted, the endpoint returns
                its default page size.
            order: Message order for the first page. Use desc for newest first or asc for
                oldest first.
            cursor: Opaque pagination cursor returned as cursor.previous or cursor.next in
                the previous response. Do not combine with order.
            type: Filter by message type before pagination. When omitted, all message types
                are returned. Pass the same type when following cursors.

        Raises:
            BadRequestError: Status 400, with `InvalidCursorErrorBody` or
                `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
            ServerError: Status 500, with `UnknownErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/session/{segment(session_id, 'session_id')}/message",
            returns=Page[models.SessionMessageInfo],
            timeout=timeout,
            is_wrapped=True,
            query=fields(
                ("limit", "limit", limit, int | None, False),
                ("order", "order", order, Literal["asc", "desc"] | None, False),
                ("cursor", "cursor", cursor, str | None, False),
                (
                    "type",
                    "type",
                    type,
                    Literal[
                        "agent-switched",
                        "model-switched",
                        "location-switched",
                        "user",
                        "synthetic",
                        "system",
                        "skill",
                        "shell",
                        "assistant",
                        "compaction",
                        "idle",
                    ]
                    | None,
                    False,
                ),
            ),
        )
        _result: Page[models.SessionMessageInfo] = self._transport.send(_call)
        return _result


class RawSessionMessageResource:
    def __init__(self, resource: SessionMessageResource) -> None:
        twin = raw_twin(resource)
        self.get = raw(twin.get)
        self.list = raw(twin.list)


class SessionPermissionResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `permission`."""

    @cached_property
    def with_raw_response(self) -> RawSessionPermissionResource:
        """The same operations, returning status and headers along with the reply."""
        return RawSessionPermissionResource(self)

    def create(
        self,
        session_id: str,
        *,
        action: str,
        resources: Sequence[str],
        id: str | None = None,
        save: Sequence[str] | None = None,
        metadata: Mapping[str, Any] | None = None,
        source: models.PermissionSource | None = None,
        agent: str | None = None,
        timeout: float | None = None,
    ) -> models.SessionPermissionCreateResult:
        """Create permission request.

        Evaluate and, when approval is required, create a permission request for a session.

        `POST /api/session/{session_id}/permission`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/permission",
            returns=models.SessionPermissionCreateResult,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("action", "action", action, str, True),
                ("resources", "resources", resources, Sequence[str], True),
                ("id", "id", id, str | None, False),
                ("save", "save", save, Sequence[str] | None, False),
                ("metadata", "metadata", metadata, Mapping[str, Any] | None, False),
                ("source", "source", source, models.PermissionSource | None, False),
                ("agent", "agent", agent, str | None, False),
            ),
        )
        _result: models.SessionPermissionCreateResult = self._transport.send(_call)
        return _result

    def get(
        self,
        session_id: str,
        request_id: str,
        *,
        timeout: float | None = None,
    ) -> models.PermissionRequest:
        """Get permission request.

        Retrieve a pending permission request owned by a session.

        `GET /api/session/{session_id}/permission/{request_id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`,
                `LocationNotFoundErrorBody` or `PermissionNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/session/{segment(session_id, 'session_id')}/permission/{segment(request_id, 'request_id')}",
            returns=models.PermissionRequest,
            timeout=timeout,
            is_wrapped=True,
        )
        _result: models.PermissionRequest = self._transport.send(_call)
        return _result

    def list(
        self,
        session_id: str,
        *,
        timeout: float | None = None,
    ) -> builtins.list[models.PermissionRequest]:
        """List session permission requests.

        Retrieve pending permission requests owned by a session.

        `GET /api/session/{session_id}/permission`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/session/{segment(session_id, 'session_id')}/permission",
            returns=builtins.list[models.PermissionRequest],
            timeout=timeout,
            is_wrapped=True,
        )
        _result: builtins.list[models.PermissionRequest] = self._transport.send(_call)
        return _result

    def reply(
        self,
        session_id: str,
        request_id: str,
        *,
        decision: models.PermissionReply,
        message: str | None = None,
        timeout: float | None = None,
    ) -> None:
        """Reply to pending permission request.

        Respond to a pending permission request owned by a session.

        `POST /api/session/{session_id}/permission/{request_id}/reply`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`,
                `LocationNotFoundErrorBody` or `PermissionNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/permission/{segment(request_id, 'request_id')}/reply",
            returns=None,
            timeout=timeout,
            body=fields(
                ("decision", "decision", decision, models.PermissionReply, True),
                ("message", "message", message, str | None, False),
            ),
        )
        _result: None = self._transport.send(_call)
        return _result


class RawSessionPermissionResource:
    def __init__(self, resource: SessionPermissionResource) -> None:
        twin = raw_twin(resource)
        self.create = raw(twin.create)
        self.get = raw(twin.get)
        self.list = raw(twin.list)
        self.reply = raw(twin.reply)


class SessionRevertResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `revert`."""

    @cached_property
    def with_raw_response(self) -> RawSessionRevertResource:
        """The same operations, returning status and headers along with the reply."""
        return RawSessionRevertResource(self)

    def clear(
        self,
        session_id: str,
        *,
        timeout: float | None = None,
    ) -> None:
        """Clear staged revert.

        `DELETE /api/session/{session_id}/revert`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
            ConflictError: Status 409, with `SessionBusyErrorBody`.
            ServerError: Status 500, with `UnknownErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/api/session/{segment(session_id, 'session_id')}/revert",
            returns=None,
            timeout=timeout,
        )
        _result: None = self._transport.send(_call)
        return _result

    def commit(
        self,
        session_id: str,
        *,
        timeout: float | None = None,
    ) -> None:
        """Commit staged revert.

        `POST /api/session/{session_id}/revert/commit`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
            ConflictError: Status 409, with `SessionBusyErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/revert/commit",
            returns=None,
            timeout=timeout,
        )
        _result: None = self._transport.send(_call)
        return _result

    def stage(
        self,
        session_id: str,
        *,
        message_id: str,
        files: bool | None = None,
        timeout: float | None = None,
    ) -> models.SessionRevert:
        """Stage session revert.

        Stage or move a reversible session boundary and optionally apply its file changes.

        `POST /api/session/{session_id}/revert/stage`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `MessageNotFoundErrorBody`,
                `SessionNotFoundErrorBody` or `LocationNotFoundErrorBody`.
            ConflictError: Status 409, with `SessionBusyErrorBody`.
            ServerError: Status 500, with `UnknownErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/revert/stage",
            returns=models.SessionRevert,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("messageID", "message_id", message_id, str, True),
                ("files", "files", files, bool | None, False),
            ),
        )
        _result: models.SessionRevert = self._transport.send(_call)
        return _result


class RawSessionRevertResource:
    def __init__(self, resource: SessionRevertResource) -> None:
        twin = raw_twin(resource)
        self.clear = raw(twin.clear)
        self.commit = raw(twin.commit)
        self.stage = raw(twin.stage)


class SessionResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `session`."""

    @cached_property
    def form(self) -> SessionFormResource:
        return SessionFormResource(self._transport)

    @cached_property
    def inbox(self) -> SessionInboxResource:
        return SessionInboxResource(self._transport)

    @cached_property
    def message(self) -> SessionMessageResource:
        return SessionMessageResource(self._transport)

    @cached_property
    def permission(self) -> SessionPermissionResource:
        return SessionPermissionResource(self._transport)

    @cached_property
    def revert(self) -> SessionRevertResource:
        return SessionRevertResource(self._transport)

    @cached_property
    def with_raw_response(self) -> RawSessionResource:
        """The same operations, returning status and headers along with the reply."""
        return RawSessionResource(self)

    def active(
        self,
        *,
        timeout: float | None = None,
    ) -> dict[str, Any]:
        """List active sessions.

        Retrieve foreground Session drains currently owned by this OpenCode process. Sessions
        absent from the result are inactive.

        `GET /api/session/active`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/session/active",
            returns=dict[str, Any],
            timeout=timeout,
            is_wrapped=True,
        )
        _result: dict[str, Any] = self._transport.send(_call)
        return _result

    def background(
        self,
        session_id: str,
        *,
        timeout: float | None = None,
    ) -> None:
        """Background blocking session tools.

        Move active foreground backgroundable tools for this session into background
        observation. Idle requests are a no-op.

        `POST /api/session/{session_id}/background`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/background",
            returns=None,
            timeout=timeout,
        )
        _result: None = self._transport.send(_call)
        return _result

    def command(
        self,
        session_id: str,
        *,
        name: str,
        text: str,
        files: Sequence[models.PromptInputFileAttachment] | None = None,
        agents: Sequence[models.PromptAgentAttachment] | None = None,
        skills: Sequence[models.PromptInputSkillAttachment] | None = None,
        delivery: models.SessionInboxDelivery | None = None,
        timeout: float | None = None,
    ) -> None:
        """Run command.

        Execute a slash command callback immediately.

        `POST /api/session/{session_id}/command`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `CommandNotFoundErrorBody`,
                `SessionNotFoundErrorBody` or `LocationNotFoundErrorBody`.
            ServerError: Status 500, with `CommandExecutionErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/command",
            returns=None,
            timeout=timeout,
            body=fields(
                ("name", "name", name, str, True),
                ("text", "text", text, str, True),
                ("files", "files", files, Sequence[models.PromptInputFileAttachment] | None, False),
                ("agents", "agents", agents, Sequence[models.PromptAgentAttachment] | None, False),
                (
                    "skills",
                    "skills",
                    skills,
                    Sequence[models.PromptInputSkillAttachment] | None,
                    False,
                ),
                ("delivery", "delivery", delivery, models.SessionInboxDelivery | None, False),
            ),
        )
        _result: None = self._transport.send(_call)
        return _result

    def compact(
        self,
        session_id: str,
        *,
        id: str | None = None,
        delivery: models.SessionInboxDelivery | None = None,
        timeout: float | None = None,
    ) -> models.SessionInboxCompaction:
        """Compact session.

        Durably admit a session compaction request. Steers by default: it runs at the next step
        boundary instead of waiting behind queued prompts.

        `POST /api/session/{session_id}/compact`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
            ConflictError: Status 409, with `ConflictErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/compact",
            returns=models.SessionInboxCompaction,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("id", "id", id, str | None, False),
                ("delivery", "delivery", delivery, models.SessionInboxDelivery | None, False),
            ),
        )
        _result: models.SessionInboxCompaction = self._transport.send(_call)
        return _result

    def context(
        self,
        session_id: str,
        *,
        timeout: float | None = None,
    ) -> builtins.list[models.SessionMessageInfo]:
        """Get session context.

        Retrieve the active context messages for a session (all messages after the last
        compaction).

        `GET /api/session/{session_id}/context`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
            ServerError: Status 500, with `UnknownErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/session/{segment(session_id, 'session_id')}/context",
            returns=builtins.list[models.SessionMessageInfo],
            timeout=timeout,
            is_wrapped=True,
        )
        _result: builtins.list[models.SessionMessageInfo] = self._transport.send(_call)
        return _result

    def create(
        self,
        *,
        id: str | None = None,
        parent_id: str | None = None,
        title: str | None = None,
        agent: str | None = None,
        model: models.ModelRef | None = None,
        metadata: models.SessionMetadata | None = None,
        permissions: models.PermissionRuleset | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.SessionInfo:
        """Create session.

        Create a session at the requested location. A parentID creates a linked child session at
        its parent's location.

        `POST /api/session`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/session",
            returns=models.SessionInfo,
            timeout=timeout,
            location=("body", directory),
            is_wrapped=True,
            body=fields(
                ("id", "id", id, str | None, False),
                ("parentID", "parent_id", parent_id, str | None, False),
                ("title", "title", title, str | None, False),
                ("agent", "agent", agent, str | None, False),
                ("model", "model", model, models.ModelRef | None, False),
                ("metadata", "metadata", metadata, models.SessionMetadata | None, False),
                ("permissions", "permissions", permissions, models.PermissionRuleset | None, False),
            ),
        )
        _result: models.SessionInfo = self._transport.send(_call)
        return _result

    def diff(
        self,
        session_id: str,
        *,
        from_: str | None = None,
        to: str | None = None,
        context: int | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.FileDiffInfo]:
        """Diff session turns.

        Structured per-file diffs of the files a turn changed. A turn runs from the first prompt
        after the session was last idle until its next idle marker, so prompts steered in while
        it was busy belong to the same turn; `to` extends the range through a later turn.
        Compares the range's first recorded snapshot with its last; a step still running in the
        active session compares against the working copy. Ranges that span a location change are
        rejected. In sessions without any idle marker, a prompt's turn spans until the next user
        message.

        `GET /api/session/{session_id}/diff`

        Args:
            from_: User message whose turn to diff. Defaults to the turn of the newest user
                message.
            to: Later user message whose turn ends the range. Defaults to the turn of `from`
                alone.
            context: Unchanged lines around each hunk. Omit for full-file patches.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `MessageNotFoundErrorBody`,
                `SessionNotFoundErrorBody` or `LocationNotFoundErrorBody`.
            ServerError: Status 500, with `UnknownErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/session/{segment(session_id, 'session_id')}/diff",
            returns=builtins.list[models.FileDiffInfo],
            timeout=timeout,
            is_wrapped=True,
            query=fields(
                ("from", "from_", from_, str | None, False),
                ("to", "to", to, str | None, False),
                ("context", "context", context, int | None, False),
            ),
        )
        _result: builtins.list[models.FileDiffInfo] = self._transport.send(_call)
        return _result

    def environment(
        self,
        session_id: str,
        *,
        variables: Mapping[str, str],
        timeout: float | None = None,
    ) -> None:
        """Set session environment.

        Replace the process environment used by local shell commands for this session.

        `PUT /api/session/{session_id}/environment`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "PUT",
            f"/api/session/{segment(session_id, 'session_id')}/environment",
            returns=None,
            timeout=timeout,
            body=fields(
                ("variables", "variables", variables, Mapping[str, str], True),
            ),
        )
        _result: None = self._transport.send(_call)
        return _result

    def fork(
        self,
        session_id: str,
        *,
        before: str | None = None,
        timeout: float | None = None,
    ) -> models.SessionInfo:
        """Fork session.

        Create a child session by copying projected history before a message. Omit before to
        copy the full history.

        `POST /api/session/{session_id}/fork`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `MessageNotFoundErrorBody` or
                `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/fork",
            returns=models.SessionInfo,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("before", "before", before, str | None, False),
            ),
        )
        _result: models.SessionInfo = self._transport.send(_call)
        return _result

    def generate(
        self,
        session_id: str,
        *,
        prompt: str,
        timeout: float | None = None,
    ) -> models.SessionGenerateResult:
        """Generate text from session context.

        Generate transient text from the current session context without mutating session
        history.

        `POST /api/session/{session_id}/generate`

        Args:
            timeout: Seconds. Without it, the wait for the reply has no limit.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/generate",
            returns=models.SessionGenerateResult,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("prompt", "prompt", prompt, str, True),
            ),
            blocks=True,
        )
        _result: models.SessionGenerateResult = self._transport.send(_call)
        return _result

    def get(
        self,
        session_id: str,
        *,
        timeout: float | None = None,
    ) -> models.SessionInfo:
        """Get session.

        Retrieve a session by ID.

        `GET /api/session/{session_id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/session/{segment(session_id, 'session_id')}",
            returns=models.SessionInfo,
            timeout=timeout,
            is_wrapped=True,
        )
        _result: models.SessionInfo = self._transport.send(_call)
        return _result

    def interrupt(
        self,
        session_id: str,
        *,
        resume: bool | None = None,
        timeout: float | None = None,
    ) -> models.SessionInterruptResponse:
        """Interrupt session execution.

        Interrupt active execution owned by this OpenCode process. Returns interrupted=true when
        an active execution was interrupted and false for the idle no-op. When resume=true,
        execution resumes pending steering input and next-in-line control items (manual
        compaction, moves) while queued prompts remain parked.

        `POST /api/session/{session_id}/interrupt`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/interrupt",
            returns=models.SessionInterruptResponse,
            timeout=timeout,
            query=fields(
                ("resume", "resume", resume, bool | None, False),
            ),
        )
        _result: models.SessionInterruptResponse = self._transport.send(_call)
        return _result

    def list(
        self,
        *,
        limit: int | None = None,
        order: Literal["asc", "desc"] | None = None,
        search: str | None = None,
        parent_id: str | None = None,
        archived: bool | None = None,
        project: str | None = None,
        subpath: str | None = None,
        cursor: str | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> Page[models.SessionInfo]:
        """List sessions.

        Retrieve sessions in the requested order. Items keep that order across pages; use
        cursor.next or cursor.previous to move through the ordered list.

        `GET /api/session`

        Args:
            limit: Maximum number of sessions to return. Defaults to the newest 50 sessions.
            order: Session order for the first page. Use desc for newest first or asc for
                oldest first.
            parent_id: Filter by parent session. Use null to return only root sessions.
            project: Lists this project's sessions, in whatever directory.
            cursor: The `next` or `previous` of a page. It holds the filters and the order.
            directory: Lists only this folder's. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidCursorErrorBody` or
                `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/session",
            returns=Page[models.SessionInfo],
            timeout=timeout,
            location=("filter", directory),
            is_wrapped=True,
            query=fields(
                ("limit", "limit", limit, int | None, False),
                ("order", "order", order, Literal["asc", "desc"] | None, False),
                ("search", "search", search, str | None, False),
                ("parentID", "parent_id", parent_id, str | None, False),
                ("archived", "archived", archived, bool | None, False),
                ("project", "project", project, str | None, False),
                ("subpath", "subpath", subpath, str | None, False),
                ("cursor", "cursor", cursor, str | None, False),
            ),
        )
        _result: Page[models.SessionInfo] = self._transport.send(_call)
        return _result

    def move(
        self,
        session_id: str,
        *,
        new_directory: str,
        delivery: models.SessionInboxDelivery | None = None,
        timeout: float | None = None,
    ) -> None:
        """Move session.

        Move a session to another project directory at the requested delivery boundary.

        `POST /api/session/{session_id}/move`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/move",
            returns=None,
            timeout=timeout,
            body=fields(
                ("directory", "new_directory", new_directory, str, True),
                ("delivery", "delivery", delivery, models.SessionInboxDelivery | None, False),
            ),
        )
        _result: None = self._transport.send(_call)
        return _result

    def prompt(
        self,
        session_id: str,
        *,
        text: str,
        id: str | None = None,
        files: Sequence[models.PromptInputFileAttachment] | None = None,
        agents: Sequence[models.PromptAgentAttachment] | None = None,
        skills: Sequence[models.PromptInputSkillAttachment] | None = None,
        metadata: Mapping[str, Any] | None = None,
        delivery: models.SessionInboxDelivery | None = None,
        resume: bool | None = None,
        timeout: float | None = None,
    ) -> models.SessionInboxUser:
        """Send message.

        Durably admit one session input and schedule agent-loop execution unless resume is
        false.

        `POST /api/session/{session_id}/prompt`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
            ConflictError: Status 409, with `ConflictErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/prompt",
            returns=models.SessionInboxUser,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("text", "text", text, str, True),
                ("id", "id", id, str | None, False),
                ("files", "files", files, Sequence[models.PromptInputFileAttachment] | None, False),
                ("agents", "agents", agents, Sequence[models.PromptAgentAttachment] | None, False),
                (
                    "skills",
                    "skills",
                    skills,
                    Sequence[models.PromptInputSkillAttachment] | None,
                    False,
                ),
                ("metadata", "metadata", metadata, Mapping[str, Any] | None, False),
                ("delivery", "delivery", delivery, models.SessionInboxDelivery | None, False),
                ("resume", "resume", resume, bool | None, False),
            ),
        )
        _result: models.SessionInboxUser = self._transport.send(_call)
        return _result

    def remove(
        self,
        session_id: str,
        *,
        timeout: float | None = None,
    ) -> None:
        """Delete session.

        Delete a session and its child sessions.

        `DELETE /api/session/{session_id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/api/session/{segment(session_id, 'session_id')}",
            returns=None,
            timeout=timeout,
        )
        _result: None = self._transport.send(_call)
        return _result

    def shell(
        self,
        session_id: str,
        *,
        command: str,
        id: str | None = None,
        timeout: float | None = None,
    ) -> None:
        """Run shell command.

        Execute one shell command in the session's working directory. Emits a shell.started
        event before execution and a shell.ended event with the merged output after.

        `POST /api/session/{session_id}/shell`

        Args:
            timeout: Seconds. Without it, the wait for the reply has no limit.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/shell",
            returns=None,
            timeout=timeout,
            body=fields(
                ("command", "command", command, str, True),
                ("id", "id", id, str | None, False),
            ),
            blocks=True,
        )
        _result: None = self._transport.send(_call)
        return _result

    def switch_agent(
        self,
        session_id: str,
        *,
        agent: str,
        timeout: float | None = None,
    ) -> None:
        """Switch session agent.

        Switch the agent used by subsequent provider turns.

        `POST /api/session/{session_id}/agent`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/agent",
            returns=None,
            timeout=timeout,
            body=fields(
                ("agent", "agent", agent, str, True),
            ),
        )
        _result: None = self._transport.send(_call)
        return _result

    def switch_model(
        self,
        session_id: str,
        *,
        model: models.ModelRef,
        timeout: float | None = None,
    ) -> None:
        """Switch session model.

        Switch the model used by subsequent provider turns.

        `POST /api/session/{session_id}/model`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/model",
            returns=None,
            timeout=timeout,
            body=fields(
                ("model", "model", model, models.ModelRef, True),
            ),
        )
        _result: None = self._transport.send(_call)
        return _result

    def synthetic(
        self,
        session_id: str,
        *,
        text: str,
        id: str | None = None,
        description: str | None = None,
        metadata: Mapping[str, Any] | None = None,
        delivery: models.SessionInboxDelivery | None = None,
        resume: bool | None = None,
        timeout: float | None = None,
    ) -> models.SessionInboxSynthetic:
        """Add synthetic message.

        Durably admit synthetic session input and schedule execution unless resume is false.

        `POST /api/session/{session_id}/synthetic`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
            ConflictError: Status 409, with `ConflictErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/synthetic",
            returns=models.SessionInboxSynthetic,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("text", "text", text, str, True),
                ("id", "id", id, str | None, False),
                ("description", "description", description, str | None, False),
                ("metadata", "metadata", metadata, Mapping[str, Any] | None, False),
                ("delivery", "delivery", delivery, models.SessionInboxDelivery | None, False),
                ("resume", "resume", resume, bool | None, False),
            ),
        )
        _result: models.SessionInboxSynthetic = self._transport.send(_call)
        return _result

    def update(
        self,
        session_id: str,
        *,
        title: str | None = None,
        metadata: models.SessionMetadata | None = None,
        permissions: models.PermissionRuleset | None = None,
        archived: bool | None = None,
        timeout: float | None = None,
    ) -> None:
        """Update session.

        Update mutable session properties.

        `PATCH /api/session/{session_id}`

        Args:
            archived: Archive the session with true or restore it with false. Repeating the
                current state is a no-op.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "PATCH",
            f"/api/session/{segment(session_id, 'session_id')}",
            returns=None,
            timeout=timeout,
            body=fields(
                ("title", "title", title, str | None, False),
                ("metadata", "metadata", metadata, models.SessionMetadata | None, False),
                ("permissions", "permissions", permissions, models.PermissionRuleset | None, False),
                ("archived", "archived", archived, bool | None, False),
            ),
        )
        _result: None = self._transport.send(_call)
        return _result

    def view(
        self,
        session_id: str,
        *,
        idle: float,
        timeout: float | None = None,
    ) -> None:
        """View session.

        Mark the idle transition observed by the viewer as viewed.

        `POST /api/session/{session_id}/view`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/view",
            returns=None,
            timeout=timeout,
            body=fields(
                ("idle", "idle", idle, float, True),
            ),
        )
        _result: None = self._transport.send(_call)
        return _result


class RawSessionResource:
    def __init__(self, resource: SessionResource) -> None:
        twin = raw_twin(resource)
        self.active = raw(twin.active)
        self.background = raw(twin.background)
        self.command = raw(twin.command)
        self.compact = raw(twin.compact)
        self.context = raw(twin.context)
        self.create = raw(twin.create)
        self.diff = raw(twin.diff)
        self.environment = raw(twin.environment)
        self.fork = raw(twin.fork)
        self.generate = raw(twin.generate)
        self.get = raw(twin.get)
        self.interrupt = raw(twin.interrupt)
        self.list = raw(twin.list)
        self.move = raw(twin.move)
        self.prompt = raw(twin.prompt)
        self.remove = raw(twin.remove)
        self.shell = raw(twin.shell)
        self.switch_agent = raw(twin.switch_agent)
        self.switch_model = raw(twin.switch_model)
        self.synthetic = raw(twin.synthetic)
        self.update = raw(twin.update)
        self.view = raw(twin.view)
        self.form = resource.form.with_raw_response
        self.inbox = resource.inbox.with_raw_response
        self.message = resource.message.with_raw_response
        self.permission = resource.permission.with_raw_response
        self.revert = resource.revert.with_raw_response


class VcsBranchResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `branch`."""

    @cached_property
    def with_raw_response(self) -> RawVcsBranchResource:
        """The same operations, returning status and headers along with the reply."""
        return RawVcsBranchResource(self)

    def list(
        self,
        *,
        search: str | None = None,
        limit: int | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.VcsBranchList:
        """VCS branches.

        List local and remote branches available at the requested location.

        `GET /api/vcs/branch`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/vcs/branch",
            returns=models.VcsBranchList,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            query=fields(
                ("search", "search", search, str | None, False),
                ("limit", "limit", limit, int | None, False),
            ),
        )
        _result: models.VcsBranchList = self._transport.send(_call)
        return _result


class RawVcsBranchResource:
    def __init__(self, resource: VcsBranchResource) -> None:
        twin = raw_twin(resource)
        self.list = raw(twin.list)


class VcsResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `vcs`."""

    @cached_property
    def branch(self) -> VcsBranchResource:
        return VcsBranchResource(self._transport)

    @cached_property
    def with_raw_response(self) -> RawVcsResource:
        """The same operations, returning status and headers along with the reply."""
        return RawVcsResource(self)

    def base(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.VcsBase | None:
        """VCS review base.

        Infer a local review base from named branch creation history, or the repository default
        only when currently on that branch. Returns null before the first commit or when the
        provider lacks base metadata; ambiguous Git history requires an explicit base on diff
        requests.

        `GET /api/vcs/base`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/vcs/base",
            returns=models.VcsBase | None,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: models.VcsBase | None = self._transport.send(_call)
        return _result

    def diff(
        self,
        *,
        mode: models.VcsModeBody,
        base: str | None = None,
        context: int | None = None,
        untracked: models.VcsUntrackedBody | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.FileDiffInfo]:
        """VCS diff.

        Diff HEAD to the working copy (working), the base merge-base to the working copy
        (branch), or the base merge-base to HEAD (committed). Omitting base preserves
        repository-default comparison; supplying it overrides the comparison without saving it.

        `GET /api/vcs/diff`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/vcs/diff",
            returns=builtins.list[models.FileDiffInfo],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            query=fields(
                ("mode", "mode", mode, models.VcsModeBody, True),
                ("base", "base", base, str | None, False),
                ("context", "context", context, int | None, False),
                ("untracked", "untracked", untracked, models.VcsUntrackedBody | None, False),
            ),
        )
        _result: builtins.list[models.FileDiffInfo] = self._transport.send(_call)
        return _result

    def get(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.VcsInfo:
        """VCS info.

        Get current and default branch information for the requested location.

        `GET /api/vcs`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/vcs",
            returns=models.VcsInfo,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: models.VcsInfo = self._transport.send(_call)
        return _result

    def init(
        self,
        *,
        provider: str | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Initialize VCS repository.

        Initialize a repository using the selected VCS provider in a markerless project's
        directory and refresh its location services. Omitting provider defaults to git; built-in
        git and hg providers support initialization. An unknown provider returns 400; a
        registered provider without init returns 501.

        `POST /api/vcs/init`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
            ConflictError: Status 409, with `ConflictErrorBody`.
            ServerError: Status 501, with `VcsInitNotSupportedErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/vcs/init",
            returns=None,
            timeout=timeout,
            location=("query", directory),
            query=fields(
                ("provider", "provider", provider, str | None, False),
            ),
        )
        _result: None = self._transport.send(_call)
        return _result

    def status(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.VcsFileStatus]:
        """VCS status.

        List uncommitted working-copy changes relative to the requested location.

        `GET /api/vcs/status`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/vcs/status",
            returns=builtins.list[models.VcsFileStatus],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: builtins.list[models.VcsFileStatus] = self._transport.send(_call)
        return _result


class RawVcsResource:
    def __init__(self, resource: VcsResource) -> None:
        twin = raw_twin(resource)
        self.base = raw(twin.base)
        self.diff = raw(twin.diff)
        self.get = raw(twin.get)
        self.init = raw(twin.init)
        self.status = raw(twin.status)
        self.branch = resource.branch.with_raw_response


class AgentResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `agent`."""

    @cached_property
    def with_raw_response(self) -> RawAgentResource:
        """The same operations, returning status and headers along with the reply."""
        return RawAgentResource(self)

    def get(
        self,
        agent_id: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.AgentInfo:
        """Get agent.

        Retrieve a single currently registered agent.

        `GET /api/agent/{agent_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `AgentNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/agent/{segment(agent_id, 'agent_id')}",
            returns=models.AgentInfo,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: models.AgentInfo = self._transport.send(_call)
        return _result

    def list(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.AgentInfo]:
        """List agents.

        Retrieve currently registered agents.

        `GET /api/agent`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/agent",
            returns=builtins.list[models.AgentInfo],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: builtins.list[models.AgentInfo] = self._transport.send(_call)
        return _result


class RawAgentResource:
    def __init__(self, resource: AgentResource) -> None:
        twin = raw_twin(resource)
        self.get = raw(twin.get)
        self.list = raw(twin.list)


class CommandResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `command`."""

    @cached_property
    def with_raw_response(self) -> RawCommandResource:
        """The same operations, returning status and headers along with the reply."""
        return RawCommandResource(self)

    def list(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.CommandInfo]:
        """List commands.

        Retrieve currently registered commands.

        `GET /api/command`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/command",
            returns=builtins.list[models.CommandInfo],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: builtins.list[models.CommandInfo] = self._transport.send(_call)
        return _result


class RawCommandResource:
    def __init__(self, resource: CommandResource) -> None:
        twin = raw_twin(resource)
        self.list = raw(twin.list)


class ConfigResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `config`."""

    @cached_property
    def with_raw_response(self) -> RawConfigResource:
        """The same operations, returning status and headers along with the reply."""
        return RawConfigResource(self)

    def get(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.ConfigEntry]:
        """Get configuration.

        Return configuration documents and discovery sources for the requested location, from
        lowest to highest priority.

        `GET /api/config`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/config",
            returns=builtins.list[models.ConfigEntry],
            timeout=timeout,
            location=("query", directory),
        )
        _result: builtins.list[models.ConfigEntry] = self._transport.send(_call)
        return _result

    def shells(
        self,
        *,
        timeout: float | None = None,
    ) -> builtins.list[models.ConfigShellOption]:
        """List available shells.

        Return shells available to terminal and agent execution.

        `GET /api/config/shell`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/config/shell",
            returns=builtins.list[models.ConfigShellOption],
            timeout=timeout,
        )
        _result: builtins.list[models.ConfigShellOption] = self._transport.send(_call)
        return _result


class RawConfigResource:
    def __init__(self, resource: ConfigResource) -> None:
        twin = raw_twin(resource)
        self.get = raw(twin.get)
        self.shells = raw(twin.shells)


class CredentialResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `credential`."""

    @cached_property
    def with_raw_response(self) -> RawCredentialResource:
        """The same operations, returning status and headers along with the reply."""
        return RawCredentialResource(self)

    def activate(
        self,
        credential_id: str,
        *,
        timeout: float | None = None,
    ) -> None:
        """Activate credential.

        Activate a stored integration credential.

        `POST /api/credential/{credential_id}/activate`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/credential/{segment(credential_id, 'credential_id')}/activate",
            returns=None,
            timeout=timeout,
        )
        _result: None = self._transport.send(_call)
        return _result

    def create(
        self,
        *,
        integration_id: str,
        value: models.CredentialValue,
        id: str | None = None,
        label: str | None = None,
        activate: bool | None = None,
        timeout: float | None = None,
    ) -> models.CredentialEntry:
        """Create credential.

        Store an integration credential. It becomes the integration's active credential unless
        activate is false and the integration already has one. Fails with a conflict when the
        requested ID already exists, and with an invalid request when an `integration.connect`
        policy denies the integration.

        `POST /api/credential`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            ConflictError: Status 409, with `ConflictErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/credential",
            returns=models.CredentialEntry,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("integrationID", "integration_id", integration_id, str, True),
                ("value", "value", value, models.CredentialValue, True),
                ("id", "id", id, str | None, False),
                ("label", "label", label, str | None, False),
                ("activate", "activate", activate, bool | None, False),
            ),
        )
        _result: models.CredentialEntry = self._transport.send(_call)
        return _result

    def list(
        self,
        *,
        timeout: float | None = None,
    ) -> builtins.list[models.CredentialEntry]:
        """List credentials.

        List every stored integration credential, including its secret value.

        `GET /api/credential`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/credential",
            returns=builtins.list[models.CredentialEntry],
            timeout=timeout,
            is_wrapped=True,
        )
        _result: builtins.list[models.CredentialEntry] = self._transport.send(_call)
        return _result

    def remove(
        self,
        credential_id: str,
        *,
        timeout: float | None = None,
    ) -> None:
        """Remove credential.

        Remove a stored integration credential.

        `DELETE /api/credential/{credential_id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/api/credential/{segment(credential_id, 'credential_id')}",
            returns=None,
            timeout=timeout,
        )
        _result: None = self._transport.send(_call)
        return _result

    def update(
        self,
        credential_id: str,
        *,
        label: str,
        timeout: float | None = None,
    ) -> None:
        """Update credential.

        Update a stored credential label.

        `PATCH /api/credential/{credential_id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
        """
        _call = Call(
            "PATCH",
            f"/api/credential/{segment(credential_id, 'credential_id')}",
            returns=None,
            timeout=timeout,
            body=fields(
                ("label", "label", label, str, True),
            ),
        )
        _result: None = self._transport.send(_call)
        return _result


class RawCredentialResource:
    def __init__(self, resource: CredentialResource) -> None:
        twin = raw_twin(resource)
        self.activate = raw(twin.activate)
        self.create = raw(twin.create)
        self.list = raw(twin.list)
        self.remove = raw(twin.remove)
        self.update = raw(twin.update)


class EventResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `event`."""

    @cached_property
    def with_raw_response(self) -> RawEventResource:
        """The same operations, returning status and headers along with the reply."""
        return RawEventResource(self)

    def subscribe(
        self,
        *,
        types: Sequence[str] | str | None = None,
        timeout: float | None = None,
    ) -> EventStream[models.Event]:
        """Subscribe to events.

        Subscribe to native events and plugin RPC events across all server locations. Volatile
        by contract: a slow consumer overflows and fails the stream, and events during
        disconnection are missed.

        `GET /api/event`

        Args:
            types: Only send events of these types, plus the initial server.connected event.
                When omitted, all events are sent.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/event",
            returns=models.Event,
            timeout=timeout,
            query=fields(
                ("types", "types", types, Sequence[str] | str | None, False),
            ),
            blocks=True,
        )
        return EventStream(self._transport, _call)


class RawEventResource:
    def __init__(self, resource: EventResource) -> None:
        pass


class FormResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `form`."""

    @cached_property
    def with_raw_response(self) -> RawFormResource:
        """The same operations, returning status and headers along with the reply."""
        return RawFormResource(self)

    def list(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.FormInfo]:
        """List pending forms.

        Retrieve pending forms for a location.

        `GET /api/form`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/form",
            returns=builtins.list[models.FormInfo],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: builtins.list[models.FormInfo] = self._transport.send(_call)
        return _result


class RawFormResource:
    def __init__(self, resource: FormResource) -> None:
        twin = raw_twin(resource)
        self.list = raw(twin.list)


class FsResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `fs`."""

    @cached_property
    def with_raw_response(self) -> RawFsResource:
        """The same operations, returning status and headers along with the reply."""
        return RawFsResource(self)

    def find(
        self,
        *,
        query: str,
        type: Literal["file", "directory"] | None = None,
        limit: int | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.FileSystemEntry]:
        """Find files.

        Find recursively ranked filesystem entries relative to the requested location.

        `GET /api/fs/find`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/fs/find",
            returns=builtins.list[models.FileSystemEntry],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            query=fields(
                ("query", "query", query, str, True),
                ("type", "type", type, Literal["file", "directory"] | None, False),
                ("limit", "limit", limit, int | None, False),
            ),
        )
        _result: builtins.list[models.FileSystemEntry] = self._transport.send(_call)
        return _result

    def list(
        self,
        *,
        path: str | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.FileSystemEntry]:
        """List directory.

        List direct children using an absolute path or a path relative to the requested
        location, including parents and siblings outside its directory. Entry paths remain
        relative to the requested location; listing does not switch locations.

        `GET /api/fs/list`

        Args:
            path: An absolute path or a path relative to the requested location. Defaults to
                the location directory.
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `FileNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/fs/list",
            returns=builtins.list[models.FileSystemEntry],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            query=fields(
                ("path", "path", path, str | None, False),
            ),
        )
        _result: builtins.list[models.FileSystemEntry] = self._transport.send(_call)
        return _result

    def read(
        self,
        path: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> bytes:
        """Read file.

        Stream one file relative to the requested location with ETag, Last-Modified, and
        single-range HTTP Range support (206 Partial Content, 416 Range Not Satisfiable, and 304
        Not Modified; multi-range and malformed Range headers fall back to 200).

        `GET /api/fs/read/{path}`

        Args:
            path: It is absolute, or leads from the directory with no `..`.
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `FileNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/fs/read/{segments(path, 'path')}",
            returns=bytes,
            timeout=timeout,
            location=("query", directory),
        )
        _result: bytes = self._transport.send(_call)
        return _result


class RawFsResource:
    def __init__(self, resource: FsResource) -> None:
        twin = raw_twin(resource)
        self.find = raw(twin.find)
        self.list = raw(twin.list)
        self.read = raw(twin.read)


class LocationResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `location`."""

    @cached_property
    def with_raw_response(self) -> RawLocationResource:
        """The same operations, returning status and headers along with the reply."""
        return RawLocationResource(self)

    def get(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.LocationPublicInfo:
        """Get location.

        Resolve the requested location or the server default location.

        `GET /api/location`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/location",
            returns=models.LocationPublicInfo,
            timeout=timeout,
            location=("query", directory),
        )
        _result: models.LocationPublicInfo = self._transport.send(_call)
        return _result

    def reload(
        self,
        *,
        timeout: float | None = None,
    ) -> None:
        """Reload configuration.

        Shut down and rebuild every loaded location. Pending permissions and forms are
        cancelled; running sessions continue with fresh services at the next step boundary.
        Emits location.shutdown for client recovery and responds once all replacement builds
        settle.

        `POST /api/location/reload`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/location/reload",
            returns=None,
            timeout=timeout,
        )
        _result: None = self._transport.send(_call)
        return _result


class RawLocationResource:
    def __init__(self, resource: LocationResource) -> None:
        twin = raw_twin(resource)
        self.get = raw(twin.get)
        self.reload = raw(twin.reload)


class ModelResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `model`."""

    @cached_property
    def with_raw_response(self) -> RawModelResource:
        """The same operations, returning status and headers along with the reply."""
        return RawModelResource(self)

    def default(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.ModelInfo | None:
        """Get default model.

        Retrieve the model used when a session has no explicit model selection.

        `GET /api/model/default`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/model/default",
            returns=models.ModelInfo | None,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: models.ModelInfo | None = self._transport.send(_call)
        return _result

    def list(
        self,
        *,
        types: Sequence[models.ModelType] | models.ModelType | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.ModelInfo]:
        """List models.

        Retrieve the current snapshot of available models of the requested types, chat by
        default, ordered by release date within each type. The snapshot may precede initial
        plugin settlement.

        `GET /api/model`

        Args:
            types: Only list models of these types. Defaults to chat, the only type offered
                for sessions.
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/model",
            returns=builtins.list[models.ModelInfo],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            query=fields(
                (
                    "types",
                    "types",
                    types,
                    Sequence[models.ModelType] | models.ModelType | None,
                    False,
                ),
            ),
        )
        _result: builtins.list[models.ModelInfo] = self._transport.send(_call)
        return _result


class RawModelResource:
    def __init__(self, resource: ModelResource) -> None:
        twin = raw_twin(resource)
        self.default = raw(twin.default)
        self.list = raw(twin.list)


class PluginResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `plugin`."""

    @cached_property
    def with_raw_response(self) -> RawPluginResource:
        """The same operations, returning status and headers along with the reply."""
        return RawPluginResource(self)

    def check(
        self,
        *,
        target: str | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.PluginInfo]:
        """Check plugin updates.

        Check one or all package plugins for available updates.

        `POST /api/plugin/check`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/plugin/check",
            returns=builtins.list[models.PluginInfo],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            body=fields(
                ("target", "target", target, str | None, False),
            ),
        )
        _result: builtins.list[models.PluginInfo] = self._transport.send(_call)
        return _result

    def gui(
        self,
        *,
        id: str,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.PluginGuiBundle:
        """Read plugin GUI bundle.

        Read an active plugin's prebuilt CommonJS `./gui-experimental` bundle. Desktop app
        windows run its default export; the desktop app's main process runs its `main` export.
        Fails with not found when no active plugin has the id or the plugin exports no
        `./gui-experimental`.

        `GET /api/plugin/gui`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `PluginNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/plugin/gui",
            returns=models.PluginGuiBundle,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            query=fields(
                ("id", "id", id, str, True),
            ),
        )
        _result: models.PluginGuiBundle = self._transport.send(_call)
        return _result

    def list(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.PluginInfo]:
        """List plugins.

        Retrieve enabled server plugins and their current status.

        `GET /api/plugin`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/plugin",
            returns=builtins.list[models.PluginInfo],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: builtins.list[models.PluginInfo] = self._transport.send(_call)
        return _result

    def update(
        self,
        *,
        targets: Sequence[str],
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Update plugins.

        Update package plugins concurrently and notify active locations to reload them. Responds
        once every update has finished; fails when any update fails.

        `POST /api/plugin/update`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/plugin/update",
            returns=None,
            timeout=timeout,
            location=("query", directory),
            body=fields(
                ("targets", "targets", targets, Sequence[str], True),
            ),
        )
        _result: None = self._transport.send(_call)
        return _result


class RawPluginResource:
    def __init__(self, resource: PluginResource) -> None:
        twin = raw_twin(resource)
        self.check = raw(twin.check)
        self.gui = raw(twin.gui)
        self.list = raw(twin.list)
        self.update = raw(twin.update)


class ProjectResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `project`."""

    @cached_property
    def with_raw_response(self) -> RawProjectResource:
        """The same operations, returning status and headers along with the reply."""
        return RawProjectResource(self)

    def list(
        self,
        *,
        archived: bool | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.Project]:
        """List projects.

        List known projects. Archived projects are excluded unless archived=true.

        `GET /api/project`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/project",
            returns=builtins.list[models.Project],
            timeout=timeout,
            query=fields(
                ("archived", "archived", archived, bool | None, False),
            ),
        )
        _result: builtins.list[models.Project] = self._transport.send(_call)
        return _result

    def update(
        self,
        project_id: str,
        *,
        canonical: str | None = None,
        name: str | None = None,
        icon: models.ProjectIcon | None = None,
        commands: models.ProjectCommands | None = None,
        timeout: float | None = None,
    ) -> models.Project:
        """Update project.

        Update the project canonical directory, display metadata, and workspace commands.

        `PATCH /api/project/{project_id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `ProjectNotFoundErrorBody`.
        """
        _call = Call(
            "PATCH",
            f"/api/project/{segment(project_id, 'project_id')}",
            returns=models.Project,
            timeout=timeout,
            body=fields(
                ("canonical", "canonical", canonical, str | None, False),
                ("name", "name", name, str | None, False),
                ("icon", "icon", icon, models.ProjectIcon | None, False),
                ("commands", "commands", commands, models.ProjectCommands | None, False),
            ),
        )
        _result: models.Project = self._transport.send(_call)
        return _result


class RawProjectResource:
    def __init__(self, resource: ProjectResource) -> None:
        twin = raw_twin(resource)
        self.list = raw(twin.list)
        self.update = raw(twin.update)


class ProviderResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `provider`."""

    @cached_property
    def with_raw_response(self) -> RawProviderResource:
        """The same operations, returning status and headers along with the reply."""
        return RawProviderResource(self)

    def get(
        self,
        provider_id: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.ProviderInfo:
        """Get provider.

        Retrieve a single AI provider so clients can inspect its availability and endpoint
        settings.

        `GET /api/provider/{provider_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody` or
                `ProviderNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/provider/{segment(provider_id, 'provider_id')}",
            returns=models.ProviderInfo,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: models.ProviderInfo = self._transport.send(_call)
        return _result

    def list(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.ProviderInfo]:
        """List providers.

        Retrieve active AI providers so clients can show provider availability and
        configuration.

        `GET /api/provider`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/provider",
            returns=builtins.list[models.ProviderInfo],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: builtins.list[models.ProviderInfo] = self._transport.send(_call)
        return _result


class RawProviderResource:
    def __init__(self, resource: ProviderResource) -> None:
        twin = raw_twin(resource)
        self.get = raw(twin.get)
        self.list = raw(twin.list)


class ReferenceResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `reference`."""

    @cached_property
    def with_raw_response(self) -> RawReferenceResource:
        """The same operations, returning status and headers along with the reply."""
        return RawReferenceResource(self)

    def list(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.ReferenceInfo]:
        """List references.

        List references available in the requested location.

        `GET /api/reference`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/reference",
            returns=builtins.list[models.ReferenceInfo],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: builtins.list[models.ReferenceInfo] = self._transport.send(_call)
        return _result


class RawReferenceResource:
    def __init__(self, resource: ReferenceResource) -> None:
        twin = raw_twin(resource)
        self.list = raw(twin.list)


class RpcResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `rpc`."""

    @cached_property
    def with_raw_response(self) -> RawRpcResource:
        """The same operations, returning status and headers along with the reply."""
        return RawRpcResource(self)

    def call(
        self,
        rpc_id: str,
        method: str,
        *,
        input: Any = ...,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.RpcOutput:
        """Call a plugin RPC.

        Dispatch a method to the currently registered RPC at the requested location.

        `POST /api/rpc/{rpc_id}/{method}`

        Args:
            input: Any JSON data. None is sent as null.
            directory: The project's folder. It defaults to the client's.
            timeout: Seconds. Without it, the wait for the reply has no limit.

        Raises:
            BadRequestError: Status 400, with `RpcErrorBody` or `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
            ServerError: Status 500, with `RpcInternalErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/rpc/{segment(rpc_id, 'rpc_id')}/{segment(method, 'method')}",
            returns=models.RpcOutput,
            timeout=timeout,
            location=("query", directory),
            body=fields(
                ("input", "input", input, Any, False),
            ),
            blocks=True,
        )
        _result: models.RpcOutput = self._transport.send(_call)
        return _result


class RawRpcResource:
    def __init__(self, resource: RpcResource) -> None:
        twin = raw_twin(resource)
        self.call = raw(twin.call)


class ServerResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `server`."""

    @cached_property
    def with_raw_response(self) -> RawServerResource:
        """The same operations, returning status and headers along with the reply."""
        return RawServerResource(self)

    def connect(
        self,
        code: str,
        *,
        timeout: float | None = None,
    ) -> models.PairingSession:
        """Redeem pairing code.

        Redeem a pairing code. Browsers receive a session cookie and a redirect to the web app;
        requests that accept JSON receive a session token to use as the password.

        `GET /auth/connect/{code}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
        """
        _call = Call(
            "GET",
            f"/auth/connect/{segment(code, 'code')}",
            returns=models.PairingSession,
            timeout=timeout,
            consumes=True,
        )
        _result: models.PairingSession = self._transport.send(_call)
        return _result

    def info(
        self,
        *,
        timeout: float | None = None,
    ) -> models.ServerInfo:
        """Get server info.

        Return the server identity, connection URLs, paths, and readiness status.

        `GET /api/info`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/info",
            returns=models.ServerInfo,
            timeout=timeout,
        )
        _result: models.ServerInfo = self._transport.send(_call)
        return _result

    def pair(
        self,
        *,
        timeout: float | None = None,
    ) -> models.PairingCode:
        """Create pairing code.

        Create a short-lived, single-use code for a /auth/connect/:code pairing link.

        `POST /api/pair`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/pair",
            returns=models.PairingCode,
            timeout=timeout,
        )
        _result: models.PairingCode = self._transport.send(_call)
        return _result


class RawServerResource:
    def __init__(self, resource: ServerResource) -> None:
        twin = raw_twin(resource)
        self.connect = raw(twin.connect)
        self.info = raw(twin.info)
        self.pair = raw(twin.pair)


class ShellResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `shell`."""

    @cached_property
    def with_raw_response(self) -> RawShellResource:
        """The same operations, returning status and headers along with the reply."""
        return RawShellResource(self)

    def create(
        self,
        *,
        command: str,
        cwd: str | None = None,
        body_timeout: int | None = None,
        metadata: Mapping[str, Any] | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.ShellInfo:
        """Run shell command.

        Spawn one non-interactive shell command for a location. Combined stdout/stderr is
        captured to a file pageable via output.

        `POST /api/shell`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/shell",
            returns=models.ShellInfo,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            body=fields(
                ("command", "command", command, str, True),
                ("cwd", "cwd", cwd, str | None, False),
                ("timeout", "body_timeout", body_timeout, int | None, False),
                ("metadata", "metadata", metadata, Mapping[str, Any] | None, False),
            ),
        )
        _result: models.ShellInfo = self._transport.send(_call)
        return _result

    def get(
        self,
        id: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.ShellInfo:
        """Get shell command.

        Get one shell command, including its status and exit code once exited.

        `GET /api/shell/{id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `ShellNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/shell/{segment(id, 'id')}",
            returns=models.ShellInfo,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: models.ShellInfo = self._transport.send(_call)
        return _result

    def list(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.ShellInfo]:
        """List running shell commands.

        List currently running shell commands for a location. Exited commands are not included.

        `GET /api/shell`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/shell",
            returns=builtins.list[models.ShellInfo],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: builtins.list[models.ShellInfo] = self._transport.send(_call)
        return _result

    def output(
        self,
        id: str,
        *,
        cursor: int | None = None,
        limit: int | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.ShellOutputResult:
        """Read shell output.

        Page through captured combined output by absolute byte cursor.

        `GET /api/shell/{id}/output`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `ShellNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/shell/{segment(id, 'id')}/output",
            returns=models.ShellOutputResult,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            query=fields(
                ("cursor", "cursor", cursor, int | None, False),
                ("limit", "limit", limit, int | None, False),
            ),
        )
        _result: models.ShellOutputResult = self._transport.send(_call)
        return _result

    def remove(
        self,
        id: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Remove shell command.

        Terminate and remove one shell command and its retained output.

        `DELETE /api/shell/{id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/api/shell/{segment(id, 'id')}",
            returns=None,
            timeout=timeout,
            location=("query", directory),
        )
        _result: None = self._transport.send(_call)
        return _result


class RawShellResource:
    def __init__(self, resource: ShellResource) -> None:
        twin = raw_twin(resource)
        self.create = raw(twin.create)
        self.get = raw(twin.get)
        self.list = raw(twin.list)
        self.output = raw(twin.output)
        self.remove = raw(twin.remove)


class SkillResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `skill`."""

    @cached_property
    def with_raw_response(self) -> RawSkillResource:
        """The same operations, returning status and headers along with the reply."""
        return RawSkillResource(self)

    def list(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.SkillInfo]:
        """List skills.

        Retrieve currently registered skills.

        `GET /api/skill`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/skill",
            returns=builtins.list[models.SkillInfo],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: builtins.list[models.SkillInfo] = self._transport.send(_call)
        return _result


class RawSkillResource:
    def __init__(self, resource: SkillResource) -> None:
        twin = raw_twin(resource)
        self.list = raw(twin.list)


class WebsearchResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `websearch`."""

    @cached_property
    def with_raw_response(self) -> RawWebsearchResource:
        """The same operations, returning status and headers along with the reply."""
        return RawWebsearchResource(self)

    def providers(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.WebSearchProvider]:
        """List web search providers.

        Return the registered web search providers.

        `GET /api/websearch/provider`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/websearch/provider",
            returns=builtins.list[models.WebSearchProvider],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: builtins.list[models.WebSearchProvider] = self._transport.send(_call)
        return _result

    def query(
        self,
        *,
        query: str,
        provider_id: str | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.WebSearchResponse:
        """Search the web.

        Run one web search through the selected provider. Specify a provider to override the
        configured default.

        `POST /api/websearch`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/websearch",
            returns=models.WebSearchResponse,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            body=fields(
                ("query", "query", query, str, True),
                ("providerID", "provider_id", provider_id, str | None, False),
            ),
        )
        _result: models.WebSearchResponse = self._transport.send(_call)
        return _result


class RawWebsearchResource:
    def __init__(self, resource: WebsearchResource) -> None:
        twin = raw_twin(resource)
        self.providers = raw(twin.providers)
        self.query = raw(twin.query)


class WorktreeResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `worktree`."""

    @cached_property
    def with_raw_response(self) -> RawWorktreeResource:
        """The same operations, returning status and headers along with the reply."""
        return RawWorktreeResource(self)

    def create(
        self,
        *,
        project_id: str,
        from_: str | None = None,
        branch: str | None = None,
        worktree_directory: str | None = None,
        name: str | None = None,
        timeout: float | None = None,
    ) -> models.WorktreeInfo:
        """Create worktree.

        Load the project's canonical configuration, create a local worktree using its selected
        strategy, then run the project's setup script.

        `POST /api/worktree`

        Raises:
            BadRequestError: Status 400, with `WorktreeErrorBody` or
                `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `ProjectNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/worktree",
            returns=models.WorktreeInfo,
            timeout=timeout,
            body=fields(
                ("projectID", "project_id", project_id, str, True),
                ("from", "from_", from_, str | None, False),
                ("branch", "branch", branch, str | None, False),
                ("directory", "worktree_directory", worktree_directory, str | None, False),
                ("name", "name", name, str | None, False),
            ),
        )
        _result: models.WorktreeInfo = self._transport.send(_call)
        return _result

    def list(
        self,
        *,
        project_id: str,
        timeout: float | None = None,
    ) -> models.WorktreeList:
        """List worktrees.

        Return the project's saved worktree inventory without loading configuration or running
        discovery.

        `GET /api/worktree`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `ProjectNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/worktree",
            returns=models.WorktreeList,
            timeout=timeout,
            query=fields(
                ("projectID", "project_id", project_id, str, True),
            ),
        )
        _result: models.WorktreeList = self._transport.send(_call)
        return _result

    def refresh(
        self,
        *,
        project_id: str,
        timeout: float | None = None,
    ) -> None:
        """Refresh worktrees.

        Load the project's canonical configuration, discover worktrees across known checkout
        roots using all available strategies, and reconcile saved state.

        `POST /api/worktree/refresh`

        Raises:
            BadRequestError: Status 400, with `WorktreeErrorBody` or
                `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `ProjectNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/worktree/refresh",
            returns=None,
            timeout=timeout,
            body=fields(
                ("projectID", "project_id", project_id, str, True),
            ),
        )
        _result: None = self._transport.send(_call)
        return _result

    def remove(
        self,
        *,
        project_id: str,
        worktree_directory: str,
        force: bool,
        timeout: float | None = None,
    ) -> None:
        """Remove worktree.

        Load the project's canonical configuration and remove a saved worktree using its
        recorded strategy.

        `DELETE /api/worktree`

        Raises:
            BadRequestError: Status 400, with `WorktreeErrorBody` or
                `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `ProjectNotFoundErrorBody`.
        """
        _call = Call(
            "DELETE",
            "/api/worktree",
            returns=None,
            timeout=timeout,
            body=fields(
                ("projectID", "project_id", project_id, str, True),
                ("directory", "worktree_directory", worktree_directory, str, True),
                ("force", "force", force, bool, True),
            ),
        )
        _result: None = self._transport.send(_call)
        return _result


class RawWorktreeResource:
    def __init__(self, resource: WorktreeResource) -> None:
        twin = raw_twin(resource)
        self.create = raw(twin.create)
        self.list = raw(twin.list)
        self.refresh = raw(twin.refresh)
        self.remove = raw(twin.remove)


class Client(Resource[Transport]):
    """The v2 API, one attribute for each prefix of its operation ids.

    `directory` is the default for every call. `password` falls back to
    `OPENCODE_SERVER_PASSWORD`; `token` is sent as Bearer, for gateways. `timeout` bounds each
    connect, write and read, but not the wait for a whole turn. An `http_client` is used as it
    is and left open, and its own timeout holds unless you give one.
    """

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
    ) -> None:
        settings = Settings(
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
        super().__init__(Transport(settings, http_client))

    @property
    def base_url(self) -> str:
        """The server's URL, without a password."""
        return self._transport.settings.base_url

    def request(
        self,
        method: str,
        path: str,
        *,
        query: Mapping[str, Any] | None = None,
        body: Any = None,
        headers: Mapping[str, str] | None = None,
    ) -> Any:
        """Call any route with the client's credentials and directory, and return its JSON as it is.

        Args:
            method: Such as `"GET"`.
            path: The route below the base URL, such as `"/api/session"`.
            query: A list gives one parameter for each item, and a dict gives `name[key]`.
            body: JSON data, a model or bytes.
            headers: They take the place of the client's own of the same name.
        """
        return self._transport.send(free_call(method, path, query, body, headers, _ROUTES))

    def with_options(
        self,
        *,
        headers: Mapping[str, str] | None = None,
        query: Mapping[str, Any] | None = None,
        body: Mapping[str, Any] | None = None,
        timeout: float | EllipsisType | None = ...,
        max_retries: int | None = None,
    ) -> Self:
        """Return a client on the same connections that adds these to each call.

        A call's own arguments come first.

        Args:
            headers: They take the place of the client's own of the same name.
            query: Further parameters, written as `request` writes them.
            body: Further fields for each body that is a JSON object.
            timeout: Seconds, as if given to each call. None lifts the limit.
            max_retries: How often a request that is safe to repeat is tried again, in place of 2.
        """
        options = (self._transport.options or Options()).updated(
            headers, query, body, timeout, max_retries
        )
        return on_transport(self, self._transport.twin(options=options))

    def close(self) -> None:
        """Close the connections. Those of a client from `with_options` stay open."""
        if self._transport.owns_pool:
            self._transport.pool.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc_info: object) -> None:
        self.close()

    @cached_property
    def agent(self) -> AgentResource:
        return AgentResource(self._transport)

    @cached_property
    def command(self) -> CommandResource:
        return CommandResource(self._transport)

    @cached_property
    def config(self) -> ConfigResource:
        return ConfigResource(self._transport)

    @cached_property
    def credential(self) -> CredentialResource:
        return CredentialResource(self._transport)

    @cached_property
    def debug(self) -> DebugResource:
        return DebugResource(self._transport)

    @cached_property
    def event(self) -> EventResource:
        return EventResource(self._transport)

    @cached_property
    def experimental(self) -> ExperimentalResource:
        return ExperimentalResource(self._transport)

    @cached_property
    def form(self) -> FormResource:
        return FormResource(self._transport)

    @cached_property
    def fs(self) -> FsResource:
        return FsResource(self._transport)

    @cached_property
    def integration(self) -> IntegrationResource:
        return IntegrationResource(self._transport)

    @cached_property
    def location(self) -> LocationResource:
        return LocationResource(self._transport)

    @cached_property
    def mcp(self) -> McpResource:
        return McpResource(self._transport)

    @cached_property
    def model(self) -> ModelResource:
        return ModelResource(self._transport)

    @cached_property
    def permission(self) -> PermissionResource:
        return PermissionResource(self._transport)

    @cached_property
    def plugin(self) -> PluginResource:
        return PluginResource(self._transport)

    @cached_property
    def project(self) -> ProjectResource:
        return ProjectResource(self._transport)

    @cached_property
    def provider(self) -> ProviderResource:
        return ProviderResource(self._transport)

    @cached_property
    def pty(self) -> PtyResource:
        return PtyResource(self._transport)

    @cached_property
    def reference(self) -> ReferenceResource:
        return ReferenceResource(self._transport)

    @cached_property
    def rpc(self) -> RpcResource:
        return RpcResource(self._transport)

    @cached_property
    def server(self) -> ServerResource:
        return ServerResource(self._transport)

    @cached_property
    def session(self) -> SessionResource:
        return SessionResource(self._transport)

    @cached_property
    def shell(self) -> ShellResource:
        return ShellResource(self._transport)

    @cached_property
    def skill(self) -> SkillResource:
        return SkillResource(self._transport)

    @cached_property
    def vcs(self) -> VcsResource:
        return VcsResource(self._transport)

    @cached_property
    def websearch(self) -> WebsearchResource:
        return WebsearchResource(self._transport)

    @cached_property
    def worktree(self) -> WorktreeResource:
        return WorktreeResource(self._transport)

    @cached_property
    def with_raw_response(self) -> RawResource:
        """The same operations, returning status and headers along with the reply."""
        return RawResource(self)


class RawResource:
    def __init__(self, resource: Client) -> None:
        self.agent = resource.agent.with_raw_response
        self.command = resource.command.with_raw_response
        self.config = resource.config.with_raw_response
        self.credential = resource.credential.with_raw_response
        self.debug = resource.debug.with_raw_response
        self.event = resource.event.with_raw_response
        self.experimental = resource.experimental.with_raw_response
        self.form = resource.form.with_raw_response
        self.fs = resource.fs.with_raw_response
        self.integration = resource.integration.with_raw_response
        self.location = resource.location.with_raw_response
        self.mcp = resource.mcp.with_raw_response
        self.model = resource.model.with_raw_response
        self.permission = resource.permission.with_raw_response
        self.plugin = resource.plugin.with_raw_response
        self.project = resource.project.with_raw_response
        self.provider = resource.provider.with_raw_response
        self.pty = resource.pty.with_raw_response
        self.reference = resource.reference.with_raw_response
        self.rpc = resource.rpc.with_raw_response
        self.server = resource.server.with_raw_response
        self.session = resource.session.with_raw_response
        self.shell = resource.shell.with_raw_response
        self.skill = resource.skill.with_raw_response
        self.vcs = resource.vcs.with_raw_response
        self.websearch = resource.websearch.with_raw_response
        self.worktree = resource.worktree.with_raw_response


class AsyncExperimentalSessionInstructionsEntryResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `entry`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawExperimentalSessionInstructionsEntryResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawExperimentalSessionInstructionsEntryResource(self)

    async def list(
        self,
        session_id: str,
        *,
        timeout: float | None = None,
    ) -> builtins.list[models.InstructionEntryInfo]:
        """List instruction entries.

        List API-managed instruction entries attached to the session.

        `GET /api/experimental/session/{session_id}/instructions/entries`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/experimental/session/{segment(session_id, 'session_id')}/instructions/entries",
            returns=builtins.list[models.InstructionEntryInfo],
            timeout=timeout,
            is_wrapped=True,
        )
        _result: builtins.list[models.InstructionEntryInfo] = await self._transport.send(_call)
        return _result

    async def put(
        self,
        session_id: str,
        key: str,
        *,
        value: Any,
        timeout: float | None = None,
    ) -> None:
        """Put instruction entry.

        Attach or replace one durable instruction entry. Changes announce as updates at the next
        step boundary.

        `PUT /api/experimental/session/{session_id}/instructions/entries/{key}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
            APIError: Status 413, with `InstructionEntryValueTooLargeErrorBody`.
        """
        _call = Call(
            "PUT",
            f"/api/experimental/session/{segment(session_id, 'session_id')}/instructions/entries/{segment(key, 'key')}",
            returns=None,
            timeout=timeout,
            body=fields(
                ("value", "value", value, Any, True),
            ),
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def remove(
        self,
        session_id: str,
        key: str,
        *,
        timeout: float | None = None,
    ) -> None:
        """Remove instruction entry.

        Remove one instruction entry; the removal is announced to the model at the next step
        boundary.

        `DELETE /api/experimental/session/{session_id}/instructions/entries/{key}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/api/experimental/session/{segment(session_id, 'session_id')}/instructions/entries/{segment(key, 'key')}",
            returns=None,
            timeout=timeout,
        )
        _result: None = await self._transport.send(_call)
        return _result


class AsyncRawExperimentalSessionInstructionsEntryResource:
    def __init__(self, resource: AsyncExperimentalSessionInstructionsEntryResource) -> None:
        twin = raw_twin(resource)
        self.list = async_raw(twin.list)
        self.put = async_raw(twin.put)
        self.remove = async_raw(twin.remove)


class AsyncExperimentalSessionInstructionsResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `instructions`."""

    @cached_property
    def entry(self) -> AsyncExperimentalSessionInstructionsEntryResource:
        return AsyncExperimentalSessionInstructionsEntryResource(self._transport)

    @cached_property
    def with_raw_response(self) -> AsyncRawExperimentalSessionInstructionsResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawExperimentalSessionInstructionsResource(self)


class AsyncRawExperimentalSessionInstructionsResource:
    def __init__(self, resource: AsyncExperimentalSessionInstructionsResource) -> None:
        self.entry = resource.entry.with_raw_response


class AsyncExperimentalSessionResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `session`."""

    @cached_property
    def instructions(self) -> AsyncExperimentalSessionInstructionsResource:
        return AsyncExperimentalSessionInstructionsResource(self._transport)

    @cached_property
    def with_raw_response(self) -> AsyncRawExperimentalSessionResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawExperimentalSessionResource(self)

    async def export(
        self,
        session_id: str,
        *,
        sanitize: bool | None = None,
        timeout: float | None = None,
    ) -> models.SessionTransferData:
        """Export session.

        Export a complete projected session transcript.

        `GET /api/experimental/session/{session_id}/export`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
            ServerError: Status 500, with `UnknownErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/experimental/session/{segment(session_id, 'session_id')}/export",
            returns=models.SessionTransferData,
            timeout=timeout,
            is_wrapped=True,
            query=fields(
                ("sanitize", "sanitize", sanitize, bool | None, False),
            ),
        )
        _result: models.SessionTransferData = await self._transport.send(_call)
        return _result

    async def import_(
        self,
        *,
        info: models.SessionInfo,
        messages: Sequence[Any],
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.SessionInfo:
        """Import session.

        Import a projected session transcript at the requested location. Accepts transcripts
        exported by earlier releases. If parentID is supplied, the parent session must already
        exist; import parents before children.

        `POST /api/experimental/session/import`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
            ConflictError: Status 409, with `ConflictErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/experimental/session/import",
            returns=models.SessionInfo,
            timeout=timeout,
            location=("body", directory),
            is_wrapped=True,
            body=fields(
                ("info", "info", info, models.SessionInfo, True),
                ("messages", "messages", messages, Sequence[Any], True),
            ),
        )
        _result: models.SessionInfo = await self._transport.send(_call)
        return _result

    def log(
        self,
        session_id: str,
        *,
        after: int | None = None,
        follow: bool | None = None,
        timeout: float | None = None,
    ) -> AsyncEventStream[Any]:
        """Read the session log.

        Experimental durable session event log. Reads events after an exclusive aggregate
        sequence and continues with live events when follow=true.

        `GET /api/experimental/session/{session_id}/log`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/experimental/session/{segment(session_id, 'session_id')}/log",
            returns=Any,
            timeout=timeout,
            query=fields(
                ("after", "after", after, int | None, False),
                ("follow", "follow", follow, bool | None, False),
            ),
            blocks=True,
        )
        return AsyncEventStream(self._transport, _call)

    async def skill(
        self,
        session_id: str,
        *,
        id: str,
        resume: bool | None = None,
        timeout: float | None = None,
    ) -> None:
        """Activate skill.

        Activate a skill for a session by appending a skill message and resuming execution.

        `POST /api/experimental/session/{session_id}/skill`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SkillNotFoundErrorBody`,
                `SessionNotFoundErrorBody` or `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/experimental/session/{segment(session_id, 'session_id')}/skill",
            returns=None,
            timeout=timeout,
            body=fields(
                ("id", "id", id, str, True),
                ("resume", "resume", resume, bool | None, False),
            ),
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def stats(
        self,
        *,
        from_: int | None = None,
        to: int | None = None,
        project: str | None = None,
        timezone: str | None = None,
        tools: Literal["none", "summary", "detail"] | None = None,
        timeout: float | None = None,
    ) -> models.SessionStatsInfo:
        """Get session statistics.

        Aggregate local session activity, usage, and tool reliability for a time range.

        `GET /api/experimental/session/stats`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/experimental/session/stats",
            returns=models.SessionStatsInfo,
            timeout=timeout,
            is_wrapped=True,
            query=fields(
                ("from", "from_", from_, int | None, False),
                ("to", "to", to, int | None, False),
                ("project", "project", project, str | None, False),
                ("timezone", "timezone", timezone, str | None, False),
                ("tools", "tools", tools, Literal["none", "summary", "detail"] | None, False),
            ),
        )
        _result: models.SessionStatsInfo = await self._transport.send(_call)
        return _result

    async def wait(
        self,
        session_id: str,
        *,
        timeout: float | None = None,
    ) -> None:
        """Wait for session.

        Wait for a session agent loop to become idle.

        `POST /api/experimental/session/{session_id}/wait`

        Args:
            timeout: Seconds. Without it, the wait for the reply has no limit.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/experimental/session/{segment(session_id, 'session_id')}/wait",
            returns=None,
            timeout=timeout,
            blocks=True,
        )
        _result: None = await self._transport.send(_call)
        return _result


class AsyncRawExperimentalSessionResource:
    def __init__(self, resource: AsyncExperimentalSessionResource) -> None:
        twin = raw_twin(resource)
        self.export = async_raw(twin.export)
        self.import_ = async_raw(twin.import_)
        self.skill = async_raw(twin.skill)
        self.stats = async_raw(twin.stats)
        self.wait = async_raw(twin.wait)
        self.instructions = resource.instructions.with_raw_response


class AsyncExperimentalIntegrationWellknownResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `wellknown`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawExperimentalIntegrationWellknownResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawExperimentalIntegrationWellknownResource(self)

    async def add(
        self,
        *,
        url: str,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Add wellknown integration.

        Discover and persist an experimental wellknown integration source.

        `POST /api/experimental/integration/wellknown`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/experimental/integration/wellknown",
            returns=None,
            timeout=timeout,
            location=("query", directory),
            body=fields(
                ("url", "url", url, str, True),
            ),
        )
        _result: None = await self._transport.send(_call)
        return _result


class AsyncRawExperimentalIntegrationWellknownResource:
    def __init__(self, resource: AsyncExperimentalIntegrationWellknownResource) -> None:
        twin = raw_twin(resource)
        self.add = async_raw(twin.add)


class AsyncExperimentalIntegrationResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `integration`."""

    @cached_property
    def wellknown(self) -> AsyncExperimentalIntegrationWellknownResource:
        return AsyncExperimentalIntegrationWellknownResource(self._transport)

    @cached_property
    def with_raw_response(self) -> AsyncRawExperimentalIntegrationResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawExperimentalIntegrationResource(self)


class AsyncRawExperimentalIntegrationResource:
    def __init__(self, resource: AsyncExperimentalIntegrationResource) -> None:
        self.wellknown = resource.wellknown.with_raw_response


class AsyncExperimentalMcpClientResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `client`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawExperimentalMcpClientResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawExperimentalMcpClientResource(self)

    def __call__(
        self,
        *,
        name: str,
        ticket: str | None = None,
        directory: Directory | None = None,
    ) -> str:
        """Attach client MCP server.

        Upgrade to a WebSocket over which the client hosts an MCP server named after `name`; its
        tools stay available while the socket is open. One JSON-RPC message per text frame.
        Experimental: may change without compatibility guarantees.

        `GET /api/experimental/client-mcp`

        It sends nothing, and returns the URL to open with a WebSocket library.

        Args:
            ticket: From the operation that gives a token. It stands in for the password.
            directory: The project's folder. It defaults to the client's.
        """
        _call = Call(
            "GET",
            "/api/experimental/client-mcp",
            location=("query", directory),
            query=fields(
                ("name", "name", name, str, True),
                ("ticket", "ticket", ticket, str | None, False),
            ),
        )
        return self._transport.websocket_url(_call)

    async def token(
        self,
        *,
        name: str,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.PtyTicketConnectToken:
        """Create client MCP WebSocket token.

        Create a short-lived single-use ticket for opening a client MCP WebSocket connection
        from a browser.

        `POST /api/experimental/client-mcp/token`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            PermissionDeniedError: Status 403, with `ForbiddenErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/experimental/client-mcp/token",
            returns=models.PtyTicketConnectToken,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            query=fields(
                ("name", "name", name, str, True),
            ),
            headers={"x-opencode-ticket": "1"},
        )
        _result: models.PtyTicketConnectToken = await self._transport.send(_call)
        return _result


class AsyncRawExperimentalMcpClientResource:
    def __init__(self, resource: AsyncExperimentalMcpClientResource) -> None:
        twin = raw_twin(resource)
        self.token = async_raw(twin.token)


class AsyncExperimentalMcpResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `mcp`."""

    @cached_property
    def client(self) -> AsyncExperimentalMcpClientResource:
        return AsyncExperimentalMcpClientResource(self._transport)

    @cached_property
    def with_raw_response(self) -> AsyncRawExperimentalMcpResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawExperimentalMcpResource(self)

    async def add(
        self,
        server: str,
        *,
        config: models.ExperimentalMcpAddConfig,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Add MCP server.

        Add an MCP server at runtime or replace an existing one, connecting it immediately.

        `PUT /api/experimental/mcp/{server}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "PUT",
            f"/api/experimental/mcp/{segment(server, 'server')}",
            returns=None,
            timeout=timeout,
            location=("query", directory),
            body=fields(
                ("config", "config", config, models.ExperimentalMcpAddConfig, True),
            ),
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def connect(
        self,
        server: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Connect MCP server.

        Connect an MCP server at runtime, overriding a disabled configuration until restart.

        `POST /api/experimental/mcp/{server}/connect`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody` or
                `McpServerNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/experimental/mcp/{segment(server, 'server')}/connect",
            returns=None,
            timeout=timeout,
            location=("query", directory),
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def disconnect(
        self,
        server: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Disconnect MCP server.

        Disconnect an MCP server at runtime, removing its tools until reconnected.

        `POST /api/experimental/mcp/{server}/disconnect`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody` or
                `McpServerNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/experimental/mcp/{segment(server, 'server')}/disconnect",
            returns=None,
            timeout=timeout,
            location=("query", directory),
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def remove(
        self,
        server: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Remove MCP server.

        Stop an MCP server and remove it from the runtime set until restart.

        `DELETE /api/experimental/mcp/{server}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody` or
                `McpServerNotFoundErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/api/experimental/mcp/{segment(server, 'server')}",
            returns=None,
            timeout=timeout,
            location=("query", directory),
        )
        _result: None = await self._transport.send(_call)
        return _result


class AsyncRawExperimentalMcpResource:
    def __init__(self, resource: AsyncExperimentalMcpResource) -> None:
        twin = raw_twin(resource)
        self.add = async_raw(twin.add)
        self.connect = async_raw(twin.connect)
        self.disconnect = async_raw(twin.disconnect)
        self.remove = async_raw(twin.remove)
        self.client = resource.client.with_raw_response


class AsyncExperimentalMigrationV1Resource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `v1`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawExperimentalMigrationV1Resource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawExperimentalMigrationV1Resource(self)

    async def status(
        self,
        *,
        timeout: float | None = None,
    ) -> models.ExperimentalMigrationV1StatusResult:
        """Get V1 migration status.

        Return the progress of the V1 to V2 session history migration.

        `GET /api/experimental/migration/v1`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/experimental/migration/v1",
            returns=models.ExperimentalMigrationV1StatusResult,
            timeout=timeout,
        )
        _result: models.ExperimentalMigrationV1StatusResult = await self._transport.send(_call)
        return _result


class AsyncRawExperimentalMigrationV1Resource:
    def __init__(self, resource: AsyncExperimentalMigrationV1Resource) -> None:
        twin = raw_twin(resource)
        self.status = async_raw(twin.status)


class AsyncExperimentalMigrationResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `migration`."""

    @cached_property
    def v1(self) -> AsyncExperimentalMigrationV1Resource:
        return AsyncExperimentalMigrationV1Resource(self._transport)

    @cached_property
    def with_raw_response(self) -> AsyncRawExperimentalMigrationResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawExperimentalMigrationResource(self)


class AsyncRawExperimentalMigrationResource:
    def __init__(self, resource: AsyncExperimentalMigrationResource) -> None:
        self.v1 = resource.v1.with_raw_response


class AsyncExperimentalArtifactsResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `artifacts`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawExperimentalArtifactsResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawExperimentalArtifactsResource(self)

    async def create(
        self,
        *,
        title: str,
        files: Mapping[str, str],
        entry: str | None = None,
        provider: str | None = None,
        session_id: str | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.ArtifactInfo:
        """Create artifact.

        Publish a new artifact through the selected or default artifact provider. Experimental:
        needs experimental.artifacts in the Location's config and may change without notice.

        `POST /api/experimental/artifacts`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            PermissionDeniedError: Status 403, with `ForbiddenErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`,
                `LocationNotFoundErrorBody` or `ProviderNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/experimental/artifacts",
            returns=models.ArtifactInfo,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            body=fields(
                ("title", "title", title, str, True),
                ("files", "files", files, Mapping[str, str], True),
                ("entry", "entry", entry, str | None, False),
                ("provider", "provider", provider, str | None, False),
                ("sessionID", "session_id", session_id, str | None, False),
            ),
        )
        _result: models.ArtifactInfo = await self._transport.send(_call)
        return _result

    async def delete(
        self,
        artifact_id: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Delete artifact.

        Remove an artifact and its stored files. Experimental: needs experimental.artifacts in
        the Location's config and may change without notice.

        `DELETE /api/experimental/artifacts/{artifact_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            PermissionDeniedError: Status 403, with `ForbiddenErrorBody`.
            NotFoundError: Status 404, with `ArtifactNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/api/experimental/artifacts/{segment(artifact_id, 'artifact_id')}",
            returns=None,
            timeout=timeout,
            location=("query", directory),
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def get(
        self,
        artifact_id: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.ArtifactContent:
        """Read artifact.

        Read an artifact's metadata and file contents. Experimental: needs
        experimental.artifacts in the Location's config and may change without notice.

        `GET /api/experimental/artifacts/{artifact_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            PermissionDeniedError: Status 403, with `ForbiddenErrorBody`.
            NotFoundError: Status 404, with `ArtifactNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/experimental/artifacts/{segment(artifact_id, 'artifact_id')}",
            returns=models.ArtifactContent,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: models.ArtifactContent = await self._transport.send(_call)
        return _result

    async def list(
        self,
        *,
        session_id: str | None = None,
        provider: str | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.ArtifactInfo]:
        """List artifacts.

        List published artifacts, newest update first. Experimental: needs
        experimental.artifacts in the Location's config and may change without notice.

        `GET /api/experimental/artifacts`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            PermissionDeniedError: Status 403, with `ForbiddenErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/experimental/artifacts",
            returns=builtins.list[models.ArtifactInfo],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            query=fields(
                ("sessionID", "session_id", session_id, str | None, False),
                ("provider", "provider", provider, str | None, False),
            ),
        )
        _result: builtins.list[models.ArtifactInfo] = await self._transport.send(_call)
        return _result

    async def providers(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.ArtifactProvider]:
        """List artifact providers.

        Return active artifact providers and default. Experimental: needs experimental.artifacts
        in the Location's config and may change without notice.

        `GET /api/experimental/artifacts/providers`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            PermissionDeniedError: Status 403, with `ForbiddenErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/experimental/artifacts/providers",
            returns=builtins.list[models.ArtifactProvider],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: builtins.list[models.ArtifactProvider] = await self._transport.send(_call)
        return _result

    async def update(
        self,
        artifact_id: str,
        *,
        files: Mapping[str, str],
        title: str | None = None,
        entry: str | None = None,
        session_id: str | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.ArtifactInfo:
        """Update artifact.

        Replace an artifact's files at the same ID and URL. Experimental: needs
        experimental.artifacts in the Location's config and may change without notice.

        `PATCH /api/experimental/artifacts/{artifact_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            PermissionDeniedError: Status 403, with `ForbiddenErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`,
                `ArtifactNotFoundErrorBody` or `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "PATCH",
            f"/api/experimental/artifacts/{segment(artifact_id, 'artifact_id')}",
            returns=models.ArtifactInfo,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            body=fields(
                ("files", "files", files, Mapping[str, str], True),
                ("title", "title", title, str | None, False),
                ("entry", "entry", entry, str | None, False),
                ("sessionID", "session_id", session_id, str | None, False),
            ),
        )
        _result: models.ArtifactInfo = await self._transport.send(_call)
        return _result

    async def view(
        self,
        artifact_id: str,
        path: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> bytes:
        """View local artifact.

        Serve HTML and static files from the local provider. Experimental: needs
        experimental.artifacts in the Location's config and may change without notice.

        `GET /api/experimental/artifacts/{artifact_id}/view/{path}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            PermissionDeniedError: Status 403, with `ForbiddenErrorBody`.
            NotFoundError: Status 404, with `FileNotFoundErrorBody`,
                `ArtifactNotFoundErrorBody` or `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/experimental/artifacts/{segment(artifact_id, 'artifact_id')}/view/{segments(path, 'path')}",
            returns=bytes,
            timeout=timeout,
            location=("query", directory),
        )
        _result: bytes = await self._transport.send(_call)
        return _result


class AsyncRawExperimentalArtifactsResource:
    def __init__(self, resource: AsyncExperimentalArtifactsResource) -> None:
        twin = raw_twin(resource)
        self.create = async_raw(twin.create)
        self.delete = async_raw(twin.delete)
        self.get = async_raw(twin.get)
        self.list = async_raw(twin.list)
        self.providers = async_raw(twin.providers)
        self.update = async_raw(twin.update)
        self.view = async_raw(twin.view)


class AsyncExperimentalConfigResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `config`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawExperimentalConfigResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawExperimentalConfigResource(self)

    async def update(
        self,
        *,
        shell: str | None,
        timeout: float | None = None,
    ) -> None:
        """Update global configuration.

        Patch supported fields in the highest-precedence global configuration document.

        `PATCH /api/experimental/config`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "PATCH",
            "/api/experimental/config",
            returns=None,
            timeout=timeout,
            body=fields(
                ("shell", "shell", shell, str | None, True),
            ),
        )
        _result: None = await self._transport.send(_call)
        return _result


class AsyncRawExperimentalConfigResource:
    def __init__(self, resource: AsyncExperimentalConfigResource) -> None:
        twin = raw_twin(resource)
        self.update = async_raw(twin.update)


class AsyncExperimentalFsResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `fs`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawExperimentalFsResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawExperimentalFsResource(self)

    async def unwatch(
        self,
        *,
        path: str,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Unwatch file.

        Stop watching one file relative to the requested location. Experimental: may change
        without compatibility guarantees.

        `DELETE /api/experimental/fs/watch`

        Args:
            path: A file path relative to the requested location.
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "DELETE",
            "/api/experimental/fs/watch",
            returns=None,
            timeout=timeout,
            location=("query", directory),
            body=fields(
                ("path", "path", path, str, True),
            ),
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def watch(
        self,
        *,
        path: str,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Watch file.

        Watch one file relative to the requested location for 24 hours, publishing
        filesystem.changed on that location when it changes. Watching an already watched file
        resets its expiry. Paths follow read confinement. Experimental: may change without
        compatibility guarantees.

        `POST /api/experimental/fs/watch`

        Args:
            path: A file path relative to the requested location.
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `FileNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/experimental/fs/watch",
            returns=None,
            timeout=timeout,
            location=("query", directory),
            body=fields(
                ("path", "path", path, str, True),
            ),
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def write(
        self,
        *,
        path: str,
        body: bytes,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.FileSystemWrite:
        """Write file.

        Write the raw request body to an absolute path or a path relative to the requested
        location, creating parent directories, and return the resolved absolute path. Unlike
        read, the target is not confined to the location. Experimental: may change without
        compatibility guarantees.

        `POST /api/experimental/fs/write`

        Args:
            path: An absolute path or a path relative to the requested location. Missing
                parent directories are created.
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/experimental/fs/write",
            returns=models.FileSystemWrite,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            query=fields(
                ("path", "path", path, str, True),
            ),
            body=encode(body, bytes, "body"),
        )
        _result: models.FileSystemWrite = await self._transport.send(_call)
        return _result


class AsyncRawExperimentalFsResource:
    def __init__(self, resource: AsyncExperimentalFsResource) -> None:
        twin = raw_twin(resource)
        self.unwatch = async_raw(twin.unwatch)
        self.watch = async_raw(twin.watch)
        self.write = async_raw(twin.write)


class AsyncExperimentalGenerateResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `generate`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawExperimentalGenerateResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawExperimentalGenerateResource(self)

    async def decisions(
        self,
        *,
        model: models.ModelRef,
        input: Sequence[models.GenerateDecisionPart],
        questions: Sequence[models.GenerateDecisionQuestion],
        timeout: float | None = None,
    ) -> models.GenerateDecisionResult:
        """Generate decisions.

        Ask a decision model typed predicate, choice and score questions about the input and
        return one probability-bearing answer per question, in question order. Stateless:
        nothing is stored.

        `POST /api/experimental/generate/decisions`

        Args:
            input: The evidence every question is asked about, in order.
            questions: Question names must be unique; duplicates fail with
                InvalidRequestError.
            timeout: Seconds. Without it, the wait for the reply has no limit.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `ModelNotFoundErrorBody`,
                `LocationNotFoundErrorBody` or `ProviderNotFoundErrorBody`.
            APIError: Status 422, with `UnsupportedModelErrorBody`.
            ServerError: Status 502, with `ProviderRequestErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/experimental/generate/decisions",
            returns=models.GenerateDecisionResult,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("model", "model", model, models.ModelRef, True),
                ("input", "input", input, Sequence[models.GenerateDecisionPart], True),
                (
                    "questions",
                    "questions",
                    questions,
                    Sequence[models.GenerateDecisionQuestion],
                    True,
                ),
            ),
            blocks=True,
        )
        _result: models.GenerateDecisionResult = await self._transport.send(_call)
        return _result

    async def image(
        self,
        *,
        model: models.ModelRef,
        prompt: str,
        images: Sequence[models.GenerateFile] | None = None,
        n: int | None = None,
        aspect: str | None = None,
        resolution: models.GenerateImageResolution | None = None,
        timeout: float | None = None,
    ) -> models.GenerateImageResult:
        """Generate images.

        Generate or edit images with an image model using the server's base configuration and
        return them as base64. Stateless: nothing is stored.

        `POST /api/experimental/generate/image`

        Args:
            timeout: Seconds. Without it, the wait for the reply has no limit.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `ModelNotFoundErrorBody`,
                `LocationNotFoundErrorBody` or `ProviderNotFoundErrorBody`.
            APIError: Status 422, with `UnsupportedModelErrorBody`.
            ServerError: Status 502, with `ProviderRequestErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/experimental/generate/image",
            returns=models.GenerateImageResult,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("model", "model", model, models.ModelRef, True),
                ("prompt", "prompt", prompt, str, True),
                ("images", "images", images, Sequence[models.GenerateFile] | None, False),
                ("n", "n", n, int | None, False),
                ("aspect", "aspect", aspect, str | None, False),
                (
                    "resolution",
                    "resolution",
                    resolution,
                    models.GenerateImageResolution | None,
                    False,
                ),
            ),
            blocks=True,
        )
        _result: models.GenerateImageResult = await self._transport.send(_call)
        return _result

    async def text(
        self,
        *,
        prompt: str,
        model: models.ModelRef | None = None,
        timeout: float | None = None,
    ) -> models.ExperimentalGenerateTextResult:
        """Generate text.

        Run one stateless model generation using the server's base configuration and return the
        assistant text. Uses the base configuration's default model when none is specified.

        `POST /api/experimental/generate/text`

        Args:
            timeout: Seconds. Without it, the wait for the reply has no limit.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `ModelNotFoundErrorBody`,
                `LocationNotFoundErrorBody` or `ProviderNotFoundErrorBody`.
            APIError: Status 422, with `UnsupportedModelErrorBody`.
            ServerError: Status 502, with `ProviderRequestErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/experimental/generate/text",
            returns=models.ExperimentalGenerateTextResult,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("prompt", "prompt", prompt, str, True),
                ("model", "model", model, models.ModelRef | None, False),
            ),
            blocks=True,
        )
        _result: models.ExperimentalGenerateTextResult = await self._transport.send(_call)
        return _result

    @deprecated("opencode has deprecated this operation.", category=None)
    async def text_legacy(
        self,
        *,
        prompt: str,
        model: models.ModelRef | None = None,
        timeout: float | None = None,
    ) -> models.ExperimentalGenerateTextLegacyResult:
        """Generate text (deprecated path).

        Deprecated alias of POST /api/experimental/generate/text.

        `POST /api/experimental/generate`

        opencode has deprecated this operation.

        Args:
            timeout: Seconds. Without it, the wait for the reply has no limit.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `ModelNotFoundErrorBody`,
                `LocationNotFoundErrorBody` or `ProviderNotFoundErrorBody`.
            APIError: Status 422, with `UnsupportedModelErrorBody`.
            ServerError: Status 502, with `ProviderRequestErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/experimental/generate",
            returns=models.ExperimentalGenerateTextLegacyResult,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("prompt", "prompt", prompt, str, True),
                ("model", "model", model, models.ModelRef | None, False),
            ),
            blocks=True,
        )
        _result: models.ExperimentalGenerateTextLegacyResult = await self._transport.send(_call)
        return _result


class AsyncRawExperimentalGenerateResource:
    def __init__(self, resource: AsyncExperimentalGenerateResource) -> None:
        twin = raw_twin(resource)
        self.decisions = async_raw(twin.decisions)
        self.image = async_raw(twin.image)
        self.text = async_raw(twin.text)
        self.text_legacy = async_raw(twin.text_legacy)


class AsyncExperimentalMediaResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `media`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawExperimentalMediaResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawExperimentalMediaResource(self)

    async def get(
        self,
        hash: str,
        *,
        timeout: float | None = None,
    ) -> bytes:
        """Read media blob.

        Read a content-addressed media blob by SHA-256 hash with immutable Cache-Control, ETag,
        and 304 Not Modified support. Only blobs a stored message or inbox item still references
        are served. Experimental: may change without compatibility guarantees.

        `GET /api/experimental/media/{hash}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `FileNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/experimental/media/{segment(hash, 'hash')}",
            returns=bytes,
            timeout=timeout,
        )
        _result: bytes = await self._transport.send(_call)
        return _result


class AsyncRawExperimentalMediaResource:
    def __init__(self, resource: AsyncExperimentalMediaResource) -> None:
        twin = raw_twin(resource)
        self.get = async_raw(twin.get)


class AsyncExperimentalPersistentPtyResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `persistent_pty`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawExperimentalPersistentPtyResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawExperimentalPersistentPtyResource(self)

    def connect(
        self,
        pty_id: str,
        *,
        cursor: str | None = None,
        role: str | None = None,
        attachment_id: str | None = None,
        takeover: str | None = None,
        input_protocol: str | None = None,
        ticket: str | None = None,
    ) -> str:
        """Connect to a persistent PTY.

        Stream persistent PTY output through the OpenCode server.

        `GET /api/experimental/persistent-pty/{pty_id}/connect`

        It sends nothing, and returns the URL to open with a WebSocket library.

        Args:
            ticket: From the operation that gives a token. It stands in for the password.
        """
        _call = Call(
            "GET",
            f"/api/experimental/persistent-pty/{segment(pty_id, 'pty_id')}/connect",
            query=fields(
                ("cursor", "cursor", cursor, str | None, False),
                ("role", "role", role, str | None, False),
                ("attachment_id", "attachment_id", attachment_id, str | None, False),
                ("takeover", "takeover", takeover, str | None, False),
                ("input_protocol", "input_protocol", input_protocol, str | None, False),
                ("ticket", "ticket", ticket, str | None, False),
            ),
        )
        return self._transport.websocket_url(_call)

    async def connect_token(
        self,
        pty_id: str,
        *,
        timeout: float | None = None,
    ) -> models.PtyTicketConnectToken:
        """`POST /api/experimental/persistent-pty/{pty_id}/connect-token`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            PermissionDeniedError: Status 403, with `ForbiddenErrorBody`.
            NotFoundError: Status 404, with `PtyNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/experimental/persistent-pty/{segment(pty_id, 'pty_id')}/connect-token",
            returns=models.PtyTicketConnectToken,
            timeout=timeout,
            is_wrapped=True,
            headers={"x-opencode-ticket": "1"},
        )
        _result: models.PtyTicketConnectToken = await self._transport.send(_call)
        return _result

    async def create(
        self,
        session_id: str,
        *,
        args: Sequence[str],
        title: str,
        env: Mapping[str, str],
        command: str | None = None,
        cwd: str | None = None,
        size: models.PersistentPtyCreateInputSize | None = None,
        timeout: float | None = None,
    ) -> models.PersistentPtyInfo:
        """`POST /api/experimental/session/{session_id}/terminal`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/experimental/session/{segment(session_id, 'session_id')}/terminal",
            returns=models.PersistentPtyInfo,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("args", "args", args, Sequence[str], True),
                ("title", "title", title, str, True),
                ("env", "env", env, Mapping[str, str], True),
                ("command", "command", command, str | None, False),
                ("cwd", "cwd", cwd, str | None, False),
                ("size", "size", size, models.PersistentPtyCreateInputSize | None, False),
            ),
        )
        _result: models.PersistentPtyInfo = await self._transport.send(_call)
        return _result

    async def get(
        self,
        pty_id: str,
        *,
        timeout: float | None = None,
    ) -> models.PersistentPtyInfo:
        """`GET /api/experimental/persistent-pty/{pty_id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `PtyNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/experimental/persistent-pty/{segment(pty_id, 'pty_id')}",
            returns=models.PersistentPtyInfo,
            timeout=timeout,
            is_wrapped=True,
        )
        _result: models.PersistentPtyInfo = await self._transport.send(_call)
        return _result

    async def handoff(
        self,
        *,
        timeout: float | None = None,
    ) -> models.ExperimentalPersistentPtyHandoffResult:
        """`POST /api/experimental/persistent-pty/handoff`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/experimental/persistent-pty/handoff",
            returns=models.ExperimentalPersistentPtyHandoffResult,
            timeout=timeout,
        )
        _result: models.ExperimentalPersistentPtyHandoffResult = await self._transport.send(_call)
        return _result

    async def list(
        self,
        session_id: str,
        *,
        timeout: float | None = None,
    ) -> builtins.list[models.PersistentPtyInfo]:
        """`GET /api/experimental/session/{session_id}/terminal`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/experimental/session/{segment(session_id, 'session_id')}/terminal",
            returns=builtins.list[models.PersistentPtyInfo],
            timeout=timeout,
            is_wrapped=True,
        )
        _result: builtins.list[models.PersistentPtyInfo] = await self._transport.send(_call)
        return _result

    async def read(
        self,
        session_id: str,
        *,
        lines: int | None = None,
        timeout: float | None = None,
    ) -> models.PersistentPtyReadResult | None:
        """Read the session's most recently controlled terminal.

        Read the last physical rows without changing selection or taking control. Omitted lines
        uses the live terminal height; larger counts include retained history. Blank rows are
        preserved. Screen dimensions and cursor remain relative to the live screen. Returns null
        when no current terminal exists. Selection is server-local and resets on restart.
        Experimental: may change without compatibility guarantees.

        `GET /api/experimental/session/{session_id}/terminal/read`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/experimental/session/{segment(session_id, 'session_id')}/terminal/read",
            returns=models.PersistentPtyReadResult | None,
            timeout=timeout,
            is_wrapped=True,
            query=fields(
                ("lines", "lines", lines, int | None, False),
            ),
        )
        _result: models.PersistentPtyReadResult | None = await self._transport.send(_call)
        return _result

    async def remove(
        self,
        pty_id: str,
        *,
        timeout: float | None = None,
    ) -> None:
        """`DELETE /api/experimental/persistent-pty/{pty_id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `PtyNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/api/experimental/persistent-pty/{segment(pty_id, 'pty_id')}",
            returns=None,
            timeout=timeout,
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def shutdown(
        self,
        *,
        timeout: float | None = None,
    ) -> None:
        """`POST /api/experimental/persistent-pty/shutdown`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/experimental/persistent-pty/shutdown",
            returns=None,
            timeout=timeout,
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def snapshot(
        self,
        pty_id: str,
        *,
        timeout: float | None = None,
    ) -> models.PersistentPtySnapshot:
        """`GET /api/experimental/persistent-pty/{pty_id}/snapshot`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `PtyNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/experimental/persistent-pty/{segment(pty_id, 'pty_id')}/snapshot",
            returns=models.PersistentPtySnapshot,
            timeout=timeout,
            is_wrapped=True,
        )
        _result: models.PersistentPtySnapshot = await self._transport.send(_call)
        return _result

    async def update(
        self,
        pty_id: str,
        *,
        attachment_id: str | None = None,
        size: models.PersistentPtyUpdateInputSize | None = None,
        title: str | None = None,
        timeout: float | None = None,
    ) -> models.PersistentPtyInfo:
        """Resize when size is present and rename when title is present; a null title clears the
        user title so the shell's title shows again. Renaming fails with 501 while the terminal
        service predates renaming.

        `PUT /api/experimental/persistent-pty/{pty_id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `PtyNotFoundErrorBody`.
            ServerError: Status 501, with `PtyFeatureUnsupportedErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "PUT",
            f"/api/experimental/persistent-pty/{segment(pty_id, 'pty_id')}",
            returns=models.PersistentPtyInfo,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("attachmentID", "attachment_id", attachment_id, str | None, False),
                ("size", "size", size, models.PersistentPtyUpdateInputSize | None, False),
                ("title", "title", title, str | None, False),
            ),
        )
        _result: models.PersistentPtyInfo = await self._transport.send(_call)
        return _result


class AsyncRawExperimentalPersistentPtyResource:
    def __init__(self, resource: AsyncExperimentalPersistentPtyResource) -> None:
        twin = raw_twin(resource)
        self.connect_token = async_raw(twin.connect_token)
        self.create = async_raw(twin.create)
        self.get = async_raw(twin.get)
        self.handoff = async_raw(twin.handoff)
        self.list = async_raw(twin.list)
        self.read = async_raw(twin.read)
        self.remove = async_raw(twin.remove)
        self.shutdown = async_raw(twin.shutdown)
        self.snapshot = async_raw(twin.snapshot)
        self.update = async_raw(twin.update)


class AsyncExperimentalScheduleResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `schedule`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawExperimentalScheduleResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawExperimentalScheduleResource(self)

    async def create(
        self,
        *,
        session_id: str,
        prompt: str,
        name: str | None = None,
        when: models.ScheduleWhenInput | None = None,
        if_: models.ScheduleConditionInput | None = None,
        until: models.ScheduleConditionInput | None = None,
        ends: models.ScheduleEnds | None = None,
        timeout: float | None = None,
    ) -> models.ScheduleInfo:
        """Create schedule.

        Schedule a prompt that wakes the Session once after a delay, at a time, every interval,
        or on a cron. Experimental: needs experimental.schedules in the Session's config and may
        change without notice.

        `POST /api/experimental/schedule`

        Args:
            prompt: The message the Session receives when the schedule wakes.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            PermissionDeniedError: Status 403, with `ForbiddenErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/experimental/schedule",
            returns=models.ScheduleInfo,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("sessionID", "session_id", session_id, str, True),
                ("prompt", "prompt", prompt, str, True),
                ("name", "name", name, str | None, False),
                ("when", "when", when, models.ScheduleWhenInput | None, False),
                ("if", "if_", if_, models.ScheduleConditionInput | None, False),
                ("until", "until", until, models.ScheduleConditionInput | None, False),
                ("ends", "ends", ends, models.ScheduleEnds | None, False),
            ),
        )
        _result: models.ScheduleInfo = await self._transport.send(_call)
        return _result

    async def delete(
        self,
        schedule_id: str,
        *,
        timeout: float | None = None,
    ) -> None:
        """Delete schedule.

        Delete a schedule. Experimental: needs experimental.schedules in the Session's config
        and may change without notice.

        `DELETE /api/experimental/schedule/{schedule_id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            PermissionDeniedError: Status 403, with `ForbiddenErrorBody`.
            NotFoundError: Status 404, with `ScheduleNotFoundErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/api/experimental/schedule/{segment(schedule_id, 'schedule_id')}",
            returns=None,
            timeout=timeout,
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def get(
        self,
        schedule_id: str,
        *,
        timeout: float | None = None,
    ) -> models.ScheduleInfo:
        """Get schedule.

        Read one schedule. Experimental: needs experimental.schedules in the Session's config
        and may change without notice.

        `GET /api/experimental/schedule/{schedule_id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            PermissionDeniedError: Status 403, with `ForbiddenErrorBody`.
            NotFoundError: Status 404, with `ScheduleNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/experimental/schedule/{segment(schedule_id, 'schedule_id')}",
            returns=models.ScheduleInfo,
            timeout=timeout,
            is_wrapped=True,
        )
        _result: models.ScheduleInfo = await self._transport.send(_call)
        return _result

    async def list(
        self,
        *,
        session_id: str,
        timeout: float | None = None,
    ) -> builtins.list[models.ScheduleInfo]:
        """List schedules.

        List a Session's schedules, oldest first. Experimental: needs experimental.schedules in
        the Session's config and may change without notice.

        `GET /api/experimental/schedule`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            PermissionDeniedError: Status 403, with `ForbiddenErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/experimental/schedule",
            returns=builtins.list[models.ScheduleInfo],
            timeout=timeout,
            is_wrapped=True,
            query=fields(
                ("sessionID", "session_id", session_id, str, True),
            ),
        )
        _result: builtins.list[models.ScheduleInfo] = await self._transport.send(_call)
        return _result

    async def pause(
        self,
        schedule_id: str,
        *,
        timeout: float | None = None,
    ) -> models.ScheduleInfo:
        """Pause schedule.

        Stop a schedule from firing until it is resumed. Experimental: needs
        experimental.schedules in the Session's config and may change without notice.

        `POST /api/experimental/schedule/{schedule_id}/pause`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            PermissionDeniedError: Status 403, with `ForbiddenErrorBody`.
            NotFoundError: Status 404, with `ScheduleNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/experimental/schedule/{segment(schedule_id, 'schedule_id')}/pause",
            returns=models.ScheduleInfo,
            timeout=timeout,
            is_wrapped=True,
        )
        _result: models.ScheduleInfo = await self._transport.send(_call)
        return _result

    async def resume(
        self,
        schedule_id: str,
        *,
        timeout: float | None = None,
    ) -> models.ScheduleInfo:
        """Resume schedule.

        Resume a paused schedule. A one-shot that fell due while paused fires once; a repeating
        schedule resumes at its next slot. Experimental: needs experimental.schedules in the
        Session's config and may change without notice.

        `POST /api/experimental/schedule/{schedule_id}/resume`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            PermissionDeniedError: Status 403, with `ForbiddenErrorBody`.
            NotFoundError: Status 404, with `ScheduleNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/experimental/schedule/{segment(schedule_id, 'schedule_id')}/resume",
            returns=models.ScheduleInfo,
            timeout=timeout,
            is_wrapped=True,
        )
        _result: models.ScheduleInfo = await self._transport.send(_call)
        return _result


class AsyncRawExperimentalScheduleResource:
    def __init__(self, resource: AsyncExperimentalScheduleResource) -> None:
        twin = raw_twin(resource)
        self.create = async_raw(twin.create)
        self.delete = async_raw(twin.delete)
        self.get = async_raw(twin.get)
        self.list = async_raw(twin.list)
        self.pause = async_raw(twin.pause)
        self.resume = async_raw(twin.resume)


class AsyncExperimentalUsageResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `usage`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawExperimentalUsageResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawExperimentalUsageResource(self)

    async def limits(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.UsageLimitsInfo | None:
        """Get usage limits.

        Return the OpenCode Go allowance and Console budgets of the OpenCode Console workspace
        the location is signed in to, or null when it isn't signed in.

        `GET /api/experimental/usage/limits`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/experimental/usage/limits",
            returns=models.UsageLimitsInfo | None,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: models.UsageLimitsInfo | None = await self._transport.send(_call)
        return _result


class AsyncRawExperimentalUsageResource:
    def __init__(self, resource: AsyncExperimentalUsageResource) -> None:
        twin = raw_twin(resource)
        self.limits = async_raw(twin.limits)


class AsyncExperimentalVoiceResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `voice`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawExperimentalVoiceResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawExperimentalVoiceResource(self)

    async def models_(
        self,
        *,
        timeout: float | None = None,
    ) -> models.ExperimentalVoiceModelsResult:
        """List voice models.

        List supported voice models, their transports, and whether the server has a usable API
        key for each provider.

        `GET /api/experimental/voice/models`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/experimental/voice/models",
            returns=models.ExperimentalVoiceModelsResult,
            timeout=timeout,
            is_wrapped=True,
        )
        _result: models.ExperimentalVoiceModelsResult = await self._transport.send(_call)
        return _result

    async def session(
        self,
        *,
        model: str,
        transport: models.VoiceTransportInput,
        session: Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> models.ExperimentalVoiceSessionResult:
        """Create voice session.

        Create a server-brokered voice session using the server's configured provider
        credentials and return the WebRTC SDP answer or WebSocket ephemeral token.

        `POST /api/experimental/voice/session`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/experimental/voice/session",
            returns=models.ExperimentalVoiceSessionResult,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("model", "model", model, str, True),
                ("transport", "transport", transport, models.VoiceTransportInput, True),
                ("session", "session", session, Mapping[str, Any] | None, False),
            ),
        )
        _result: models.ExperimentalVoiceSessionResult = await self._transport.send(_call)
        return _result


class AsyncRawExperimentalVoiceResource:
    def __init__(self, resource: AsyncExperimentalVoiceResource) -> None:
        twin = raw_twin(resource)
        self.models_ = async_raw(twin.models_)
        self.session = async_raw(twin.session)


class AsyncExperimentalResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `experimental`."""

    @cached_property
    def artifacts(self) -> AsyncExperimentalArtifactsResource:
        return AsyncExperimentalArtifactsResource(self._transport)

    @cached_property
    def config(self) -> AsyncExperimentalConfigResource:
        return AsyncExperimentalConfigResource(self._transport)

    @cached_property
    def fs(self) -> AsyncExperimentalFsResource:
        return AsyncExperimentalFsResource(self._transport)

    @cached_property
    def generate(self) -> AsyncExperimentalGenerateResource:
        return AsyncExperimentalGenerateResource(self._transport)

    @cached_property
    def integration(self) -> AsyncExperimentalIntegrationResource:
        return AsyncExperimentalIntegrationResource(self._transport)

    @cached_property
    def mcp(self) -> AsyncExperimentalMcpResource:
        return AsyncExperimentalMcpResource(self._transport)

    @cached_property
    def media(self) -> AsyncExperimentalMediaResource:
        return AsyncExperimentalMediaResource(self._transport)

    @cached_property
    def migration(self) -> AsyncExperimentalMigrationResource:
        return AsyncExperimentalMigrationResource(self._transport)

    @cached_property
    def persistent_pty(self) -> AsyncExperimentalPersistentPtyResource:
        return AsyncExperimentalPersistentPtyResource(self._transport)

    @cached_property
    def schedule(self) -> AsyncExperimentalScheduleResource:
        return AsyncExperimentalScheduleResource(self._transport)

    @cached_property
    def session(self) -> AsyncExperimentalSessionResource:
        return AsyncExperimentalSessionResource(self._transport)

    @cached_property
    def usage(self) -> AsyncExperimentalUsageResource:
        return AsyncExperimentalUsageResource(self._transport)

    @cached_property
    def voice(self) -> AsyncExperimentalVoiceResource:
        return AsyncExperimentalVoiceResource(self._transport)

    @cached_property
    def with_raw_response(self) -> AsyncRawExperimentalResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawExperimentalResource(self)


class AsyncRawExperimentalResource:
    def __init__(self, resource: AsyncExperimentalResource) -> None:
        self.artifacts = resource.artifacts.with_raw_response
        self.config = resource.config.with_raw_response
        self.fs = resource.fs.with_raw_response
        self.generate = resource.generate.with_raw_response
        self.integration = resource.integration.with_raw_response
        self.mcp = resource.mcp.with_raw_response
        self.media = resource.media.with_raw_response
        self.migration = resource.migration.with_raw_response
        self.persistent_pty = resource.persistent_pty.with_raw_response
        self.schedule = resource.schedule.with_raw_response
        self.session = resource.session.with_raw_response
        self.usage = resource.usage.with_raw_response
        self.voice = resource.voice.with_raw_response


class AsyncDebugLocationResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `location`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawDebugLocationResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawDebugLocationResource(self)

    async def evict(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Evict a loaded location.

        Dispose the requested location's cached services so its next use boots them fresh.

        `DELETE /api/debug/location`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
        """
        _call = Call(
            "DELETE",
            "/api/debug/location",
            returns=None,
            timeout=timeout,
            location=("query", directory),
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def list(
        self,
        *,
        timeout: float | None = None,
    ) -> builtins.list[models.LocationPublicRef]:
        """List loaded locations.

        List locations currently loaded by the server.

        `GET /api/debug/location`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/debug/location",
            returns=builtins.list[models.LocationPublicRef],
            timeout=timeout,
        )
        _result: builtins.list[models.LocationPublicRef] = await self._transport.send(_call)
        return _result


class AsyncRawDebugLocationResource:
    def __init__(self, resource: AsyncDebugLocationResource) -> None:
        twin = raw_twin(resource)
        self.evict = async_raw(twin.evict)
        self.list = async_raw(twin.list)


class AsyncDebugResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `debug`."""

    @cached_property
    def location(self) -> AsyncDebugLocationResource:
        return AsyncDebugLocationResource(self._transport)

    @cached_property
    def with_raw_response(self) -> AsyncRawDebugResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawDebugResource(self)

    async def heap_dump(
        self,
        *,
        directory: str | None = None,
        timeout: float | None = None,
    ) -> models.DebugHeapDumpResult:
        """Write a heap snapshot.

        Write a JavaScript heap snapshot of the server process into its log directory, or the
        requested directory, and return the server-local path once the file is complete. Pauses
        the server while the heap serializes and can temporarily increase its memory use. The
        snapshot can contain credentials, prompts, and file contents.

        `POST /api/debug/heap-dump`

        Args:
            directory: Absolute server-local directory to write the snapshot into, created
                when missing. Defaults to the server's log directory.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            ServerError: Status 500, with `UnknownErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/debug/heap-dump",
            returns=models.DebugHeapDumpResult,
            timeout=timeout,
            query=fields(
                ("directory", "directory", directory, str | None, False),
            ),
        )
        _result: models.DebugHeapDumpResult = await self._transport.send(_call)
        return _result


class AsyncRawDebugResource:
    def __init__(self, resource: AsyncDebugResource) -> None:
        twin = raw_twin(resource)
        self.heap_dump = async_raw(twin.heap_dump)
        self.location = resource.location.with_raw_response


class AsyncIntegrationCommandResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `command`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawIntegrationCommandResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawIntegrationCommandResource(self)

    async def cancel(
        self,
        integration_id: str,
        attempt_id: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Cancel command connection.

        Cancel a command authentication attempt and terminate its process.

        `DELETE /api/integration/{integration_id}/connect/command/{attempt_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/api/integration/{segment(integration_id, 'integration_id')}/connect/command/{segment(attempt_id, 'attempt_id')}",
            returns=None,
            timeout=timeout,
            location=("query", directory),
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def connect(
        self,
        integration_id: str,
        *,
        method_id: str,
        label: str | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.IntegrationCommandAttempt:
        """Begin command connection.

        Start a command authentication attempt.

        `POST /api/integration/{integration_id}/connect/command`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`,
                `IntegrationNotFoundErrorBody` or `IntegrationMethodNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/integration/{segment(integration_id, 'integration_id')}/connect/command",
            returns=models.IntegrationCommandAttempt,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            body=fields(
                ("methodID", "method_id", method_id, str, True),
                ("label", "label", label, str | None, False),
            ),
        )
        _result: models.IntegrationCommandAttempt = await self._transport.send(_call)
        return _result

    async def status(
        self,
        integration_id: str,
        attempt_id: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.IntegrationCommandAttemptStatus:
        """Get command attempt status.

        Poll the current status and output of a command authentication attempt.

        `GET /api/integration/{integration_id}/connect/command/{attempt_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`,
                `IntegrationNotFoundErrorBody` or `IntegrationAttemptNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/integration/{segment(integration_id, 'integration_id')}/connect/command/{segment(attempt_id, 'attempt_id')}",
            returns=models.IntegrationCommandAttemptStatus,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: models.IntegrationCommandAttemptStatus = await self._transport.send(_call)
        return _result


class AsyncRawIntegrationCommandResource:
    def __init__(self, resource: AsyncIntegrationCommandResource) -> None:
        twin = raw_twin(resource)
        self.cancel = async_raw(twin.cancel)
        self.connect = async_raw(twin.connect)
        self.status = async_raw(twin.status)


class AsyncIntegrationConnectResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `connect`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawIntegrationConnectResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawIntegrationConnectResource(self)

    async def external(
        self,
        integration_id: str,
        *,
        method_id: str,
        answer: models.FormAnswer | None = None,
        label: str | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Connect with external credentials.

        Run an external authentication method and store a reference to its credential source.

        `POST /api/integration/{integration_id}/connect/external`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody` or
                `IntegrationNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/integration/{segment(integration_id, 'integration_id')}/connect/external",
            returns=None,
            timeout=timeout,
            location=("query", directory),
            body=fields(
                ("methodID", "method_id", method_id, str, True),
                ("answer", "answer", answer, models.FormAnswer | None, False),
                ("label", "label", label, str | None, False),
            ),
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def key(
        self,
        integration_id: str,
        *,
        key: str,
        answer: models.FormAnswer | None = None,
        label: str | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Connect with key.

        Run a key authentication method and store the resulting credential.

        `POST /api/integration/{integration_id}/connect/key`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody` or
                `IntegrationNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/integration/{segment(integration_id, 'integration_id')}/connect/key",
            returns=None,
            timeout=timeout,
            location=("query", directory),
            body=fields(
                ("key", "key", key, str, True),
                ("answer", "answer", answer, models.FormAnswer | None, False),
                ("label", "label", label, str | None, False),
            ),
        )
        _result: None = await self._transport.send(_call)
        return _result


class AsyncRawIntegrationConnectResource:
    def __init__(self, resource: AsyncIntegrationConnectResource) -> None:
        twin = raw_twin(resource)
        self.external = async_raw(twin.external)
        self.key = async_raw(twin.key)


class AsyncIntegrationOauthResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `oauth`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawIntegrationOauthResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawIntegrationOauthResource(self)

    async def cancel(
        self,
        integration_id: str,
        attempt_id: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Cancel OAuth connection.

        Cancel an OAuth attempt and release its resources.

        `DELETE /api/integration/{integration_id}/connect/oauth/{attempt_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/api/integration/{segment(integration_id, 'integration_id')}/connect/oauth/{segment(attempt_id, 'attempt_id')}",
            returns=None,
            timeout=timeout,
            location=("query", directory),
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def complete(
        self,
        integration_id: str,
        attempt_id: str,
        *,
        code: str | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Complete OAuth connection.

        Complete a code-based OAuth attempt and store the resulting credential.

        `POST /api/integration/{integration_id}/connect/oauth/{attempt_id}/complete`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`,
                `IntegrationNotFoundErrorBody` or `IntegrationAttemptNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/integration/{segment(integration_id, 'integration_id')}/connect/oauth/{segment(attempt_id, 'attempt_id')}/complete",
            returns=None,
            timeout=timeout,
            location=("query", directory),
            body=fields(
                ("code", "code", code, str | None, False),
            ),
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def connect(
        self,
        integration_id: str,
        *,
        method_id: str,
        answer: models.FormAnswer | None = None,
        label: str | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.IntegrationAttempt:
        """Begin OAuth connection.

        Start an OAuth attempt and return the authorization details.

        `POST /api/integration/{integration_id}/connect/oauth`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/integration/{segment(integration_id, 'integration_id')}/connect/oauth",
            returns=models.IntegrationAttempt,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            body=fields(
                ("methodID", "method_id", method_id, str, True),
                ("answer", "answer", answer, models.FormAnswer | None, False),
                ("label", "label", label, str | None, False),
            ),
        )
        _result: models.IntegrationAttempt = await self._transport.send(_call)
        return _result

    async def status(
        self,
        integration_id: str,
        attempt_id: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.IntegrationAttemptStatus:
        """Get OAuth attempt status.

        Poll the current status of an OAuth attempt.

        `GET /api/integration/{integration_id}/connect/oauth/{attempt_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`,
                `IntegrationNotFoundErrorBody` or `IntegrationAttemptNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/integration/{segment(integration_id, 'integration_id')}/connect/oauth/{segment(attempt_id, 'attempt_id')}",
            returns=models.IntegrationAttemptStatus,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: models.IntegrationAttemptStatus = await self._transport.send(_call)
        return _result


class AsyncRawIntegrationOauthResource:
    def __init__(self, resource: AsyncIntegrationOauthResource) -> None:
        twin = raw_twin(resource)
        self.cancel = async_raw(twin.cancel)
        self.complete = async_raw(twin.complete)
        self.connect = async_raw(twin.connect)
        self.status = async_raw(twin.status)


class AsyncIntegrationResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `integration`."""

    @cached_property
    def command(self) -> AsyncIntegrationCommandResource:
        return AsyncIntegrationCommandResource(self._transport)

    @cached_property
    def connect(self) -> AsyncIntegrationConnectResource:
        return AsyncIntegrationConnectResource(self._transport)

    @cached_property
    def oauth(self) -> AsyncIntegrationOauthResource:
        return AsyncIntegrationOauthResource(self._transport)

    @cached_property
    def with_raw_response(self) -> AsyncRawIntegrationResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawIntegrationResource(self)

    async def get(
        self,
        integration_id: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.IntegrationInfo:
        """Get integration.

        Retrieve one integration and its authentication methods.

        `GET /api/integration/{integration_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody` or
                `IntegrationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/integration/{segment(integration_id, 'integration_id')}",
            returns=models.IntegrationInfo,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: models.IntegrationInfo = await self._transport.send(_call)
        return _result

    async def list(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.IntegrationInfo]:
        """List integrations.

        Retrieve available integrations and their authentication methods.

        `GET /api/integration`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/integration",
            returns=builtins.list[models.IntegrationInfo],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: builtins.list[models.IntegrationInfo] = await self._transport.send(_call)
        return _result


class AsyncRawIntegrationResource:
    def __init__(self, resource: AsyncIntegrationResource) -> None:
        twin = raw_twin(resource)
        self.get = async_raw(twin.get)
        self.list = async_raw(twin.list)
        self.command = resource.command.with_raw_response
        self.connect = resource.connect.with_raw_response
        self.oauth = resource.oauth.with_raw_response


class AsyncMcpResourceResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `resource`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawMcpResourceResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawMcpResourceResource(self)

    async def catalog(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.McpResourceCatalog:
        """List MCP resources.

        Retrieve resources and resource templates from connected MCP servers.

        `GET /api/mcp/resource`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/mcp/resource",
            returns=models.McpResourceCatalog,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: models.McpResourceCatalog = await self._transport.send(_call)
        return _result


class AsyncRawMcpResourceResource:
    def __init__(self, resource: AsyncMcpResourceResource) -> None:
        twin = raw_twin(resource)
        self.catalog = async_raw(twin.catalog)


class AsyncMcpResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `mcp`."""

    @cached_property
    def resource(self) -> AsyncMcpResourceResource:
        return AsyncMcpResourceResource(self._transport)

    @cached_property
    def with_raw_response(self) -> AsyncRawMcpResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawMcpResource(self)

    async def list(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.McpServer]:
        """List MCP servers.

        Retrieve configured MCP servers and their connection status.

        `GET /api/mcp`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/mcp",
            returns=builtins.list[models.McpServer],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: builtins.list[models.McpServer] = await self._transport.send(_call)
        return _result


class AsyncRawMcpResource:
    def __init__(self, resource: AsyncMcpResource) -> None:
        twin = raw_twin(resource)
        self.list = async_raw(twin.list)
        self.resource = resource.resource.with_raw_response


class AsyncPermissionRequestResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `request`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawPermissionRequestResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawPermissionRequestResource(self)

    async def list(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.PermissionRequest]:
        """List pending permission requests.

        Retrieve pending permission requests for a location.

        `GET /api/permission/request`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/permission/request",
            returns=builtins.list[models.PermissionRequest],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: builtins.list[models.PermissionRequest] = await self._transport.send(_call)
        return _result


class AsyncRawPermissionRequestResource:
    def __init__(self, resource: AsyncPermissionRequestResource) -> None:
        twin = raw_twin(resource)
        self.list = async_raw(twin.list)


class AsyncPermissionSavedResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `saved`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawPermissionSavedResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawPermissionSavedResource(self)

    async def list(
        self,
        *,
        project_id: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.PermissionSavedInfo]:
        """List saved permissions.

        Retrieve saved permissions, optionally filtered by project.

        `GET /api/permission/saved`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/permission/saved",
            returns=builtins.list[models.PermissionSavedInfo],
            timeout=timeout,
            is_wrapped=True,
            query=fields(
                ("projectID", "project_id", project_id, str | None, False),
            ),
        )
        _result: builtins.list[models.PermissionSavedInfo] = await self._transport.send(_call)
        return _result

    async def remove(
        self,
        id: str,
        *,
        timeout: float | None = None,
    ) -> None:
        """Remove saved permission.

        Remove a saved permission by ID.

        `DELETE /api/permission/saved/{id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/api/permission/saved/{segment(id, 'id')}",
            returns=None,
            timeout=timeout,
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def update(
        self,
        id: str,
        *,
        action: str | None = None,
        resource: str | None = None,
        timeout: float | None = None,
    ) -> models.PermissionSavedInfo:
        """Update saved permission.

        Change the action or resource of a saved permission. Fails with a conflict when the
        project already has a saved permission with the same action and resource.

        `PATCH /api/permission/saved/{id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `PermissionSavedNotFoundErrorBody`.
            ConflictError: Status 409, with `ConflictErrorBody`.
        """
        _call = Call(
            "PATCH",
            f"/api/permission/saved/{segment(id, 'id')}",
            returns=models.PermissionSavedInfo,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("action", "action", action, str | None, False),
                ("resource", "resource", resource, str | None, False),
            ),
        )
        _result: models.PermissionSavedInfo = await self._transport.send(_call)
        return _result


class AsyncRawPermissionSavedResource:
    def __init__(self, resource: AsyncPermissionSavedResource) -> None:
        twin = raw_twin(resource)
        self.list = async_raw(twin.list)
        self.remove = async_raw(twin.remove)
        self.update = async_raw(twin.update)


class AsyncPermissionResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `permission`."""

    @cached_property
    def request(self) -> AsyncPermissionRequestResource:
        return AsyncPermissionRequestResource(self._transport)

    @cached_property
    def saved(self) -> AsyncPermissionSavedResource:
        return AsyncPermissionSavedResource(self._transport)

    @cached_property
    def with_raw_response(self) -> AsyncRawPermissionResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawPermissionResource(self)


class AsyncRawPermissionResource:
    def __init__(self, resource: AsyncPermissionResource) -> None:
        self.request = resource.request.with_raw_response
        self.saved = resource.saved.with_raw_response


class AsyncPtyConnectResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `connect`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawPtyConnectResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawPtyConnectResource(self)

    def __call__(
        self,
        pty_id: str,
        *,
        cursor: str | None = None,
        ticket: str | None = None,
        directory: Directory | None = None,
    ) -> str:
        """Connect to PTY session.

        Establish a WebSocket connection streaming PTY output and accepting terminal input.

        `GET /api/pty/{pty_id}/connect`

        It sends nothing, and returns the URL to open with a WebSocket library.

        Args:
            ticket: From the operation that gives a token. It stands in for the password.
            directory: The project's folder. It defaults to the client's.
        """
        _call = Call(
            "GET",
            f"/api/pty/{segment(pty_id, 'pty_id')}/connect",
            location=("query", directory),
            query=fields(
                ("cursor", "cursor", cursor, str | None, False),
                ("ticket", "ticket", ticket, str | None, False),
            ),
        )
        return self._transport.websocket_url(_call)

    async def token(
        self,
        pty_id: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.PtyTicketConnectToken:
        """Create PTY WebSocket token.

        Create a short-lived single-use ticket for opening a PTY WebSocket connection.

        `POST /api/pty/{pty_id}/connect-token`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            PermissionDeniedError: Status 403, with `ForbiddenErrorBody`.
            NotFoundError: Status 404, with `PtyNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/pty/{segment(pty_id, 'pty_id')}/connect-token",
            returns=models.PtyTicketConnectToken,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            headers={"x-opencode-ticket": "1"},
        )
        _result: models.PtyTicketConnectToken = await self._transport.send(_call)
        return _result


class AsyncRawPtyConnectResource:
    def __init__(self, resource: AsyncPtyConnectResource) -> None:
        twin = raw_twin(resource)
        self.token = async_raw(twin.token)


class AsyncPtyResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `pty`."""

    @cached_property
    def connect(self) -> AsyncPtyConnectResource:
        return AsyncPtyConnectResource(self._transport)

    @cached_property
    def with_raw_response(self) -> AsyncRawPtyResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawPtyResource(self)

    async def create(
        self,
        *,
        command: str | None = None,
        args: Sequence[str] | None = None,
        cwd: str | None = None,
        title: str | None = None,
        env: Mapping[str, str] | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.Pty:
        """Create PTY session.

        Create a pseudo-terminal session for a location.

        `POST /api/pty`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/pty",
            returns=models.Pty,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            body=fields(
                ("command", "command", command, str | None, False),
                ("args", "args", args, Sequence[str] | None, False),
                ("cwd", "cwd", cwd, str | None, False),
                ("title", "title", title, str | None, False),
                ("env", "env", env, Mapping[str, str] | None, False),
            ),
        )
        _result: models.Pty = await self._transport.send(_call)
        return _result

    async def get(
        self,
        pty_id: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.Pty:
        """Get PTY session.

        Get one PTY session, including its exit code once exited.

        `GET /api/pty/{pty_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `PtyNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/pty/{segment(pty_id, 'pty_id')}",
            returns=models.Pty,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: models.Pty = await self._transport.send(_call)
        return _result

    async def list(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.Pty]:
        """List PTY sessions.

        List PTY sessions for a location, including exited sessions retained until removal.

        `GET /api/pty`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/pty",
            returns=builtins.list[models.Pty],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: builtins.list[models.Pty] = await self._transport.send(_call)
        return _result

    async def remove(
        self,
        pty_id: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Remove PTY session.

        Terminate and remove one PTY session.

        `DELETE /api/pty/{pty_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `PtyNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/api/pty/{segment(pty_id, 'pty_id')}",
            returns=None,
            timeout=timeout,
            location=("query", directory),
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def update(
        self,
        pty_id: str,
        *,
        title: str | None = None,
        size: models.PtyUpdateSize | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.Pty:
        """Update PTY session.

        Update the title or viewport size of one PTY session.

        `PUT /api/pty/{pty_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `PtyNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "PUT",
            f"/api/pty/{segment(pty_id, 'pty_id')}",
            returns=models.Pty,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            body=fields(
                ("title", "title", title, str | None, False),
                ("size", "size", size, models.PtyUpdateSize | None, False),
            ),
        )
        _result: models.Pty = await self._transport.send(_call)
        return _result


class AsyncRawPtyResource:
    def __init__(self, resource: AsyncPtyResource) -> None:
        twin = raw_twin(resource)
        self.create = async_raw(twin.create)
        self.get = async_raw(twin.get)
        self.list = async_raw(twin.list)
        self.remove = async_raw(twin.remove)
        self.update = async_raw(twin.update)
        self.connect = resource.connect.with_raw_response


class AsyncSessionFormResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `form`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawSessionFormResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawSessionFormResource(self)

    async def cancel(
        self,
        session_id: str,
        form_id: str,
        *,
        message: str | None = None,
        timeout: float | None = None,
    ) -> None:
        """Cancel form.

        Cancel a pending form, optionally telling the asker why it was not answered.

        `DELETE /api/session/{session_id}/form/{form_id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `FormNotFoundErrorBody`,
                `SessionNotFoundErrorBody` or `LocationNotFoundErrorBody`.
            ConflictError: Status 409, with `FormAlreadySettledErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/api/session/{segment(session_id, 'session_id')}/form/{segment(form_id, 'form_id')}",
            returns=None,
            timeout=timeout,
            query=fields(
                ("message", "message", message, str | None, False),
            ),
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def create(
        self,
        session_id: str,
        *,
        title: str,
        body_fields: models.FormFields,
        id: str | None = None,
        metadata: models.FormMetadata | None = None,
        timeout: float | None = None,
    ) -> models.FormInfo:
        """Create session form.

        Create a form for a session.

        `POST /api/session/{session_id}/form`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
            ConflictError: Status 409, with `ConflictErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/form",
            returns=models.FormInfo,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("title", "title", title, str, True),
                ("fields", "body_fields", body_fields, models.FormFields, True),
                ("id", "id", id, str | None, False),
                ("metadata", "metadata", metadata, models.FormMetadata | None, False),
            ),
        )
        _result: models.FormInfo = await self._transport.send(_call)
        return _result

    async def get(
        self,
        session_id: str,
        form_id: str,
        *,
        timeout: float | None = None,
    ) -> models.FormDetail:
        """Get session form.

        Retrieve a form and its current state for a session.

        `GET /api/session/{session_id}/form/{form_id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `FormNotFoundErrorBody`,
                `SessionNotFoundErrorBody` or `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/session/{segment(session_id, 'session_id')}/form/{segment(form_id, 'form_id')}",
            returns=models.FormDetail,
            timeout=timeout,
            is_wrapped=True,
        )
        _result: models.FormDetail = await self._transport.send(_call)
        return _result

    async def list(
        self,
        session_id: str,
        *,
        timeout: float | None = None,
    ) -> builtins.list[models.FormInfo]:
        """List session forms.

        Retrieve pending forms for a session.

        `GET /api/session/{session_id}/form`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/session/{segment(session_id, 'session_id')}/form",
            returns=builtins.list[models.FormInfo],
            timeout=timeout,
            is_wrapped=True,
        )
        _result: builtins.list[models.FormInfo] = await self._transport.send(_call)
        return _result

    async def reply(
        self,
        session_id: str,
        form_id: str,
        *,
        answer: models.FormAnswer,
        timeout: float | None = None,
    ) -> None:
        """Reply to form.

        Submit an answer to a pending form.

        `POST /api/session/{session_id}/form/{form_id}/reply`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody` or
                `FormInvalidAnswerErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `FormNotFoundErrorBody`,
                `SessionNotFoundErrorBody` or `LocationNotFoundErrorBody`.
            ConflictError: Status 409, with `FormAlreadySettledErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/form/{segment(form_id, 'form_id')}/reply",
            returns=None,
            timeout=timeout,
            body=fields(
                ("answer", "answer", answer, models.FormAnswer, True),
            ),
        )
        _result: None = await self._transport.send(_call)
        return _result


class AsyncRawSessionFormResource:
    def __init__(self, resource: AsyncSessionFormResource) -> None:
        twin = raw_twin(resource)
        self.cancel = async_raw(twin.cancel)
        self.create = async_raw(twin.create)
        self.get = async_raw(twin.get)
        self.list = async_raw(twin.list)
        self.reply = async_raw(twin.reply)


class AsyncSessionInboxResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `inbox`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawSessionInboxResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawSessionInboxResource(self)

    async def cancel(
        self,
        session_id: str,
        inbox_id: str,
        *,
        timeout: float | None = None,
    ) -> None:
        """Cancel inbox input.

        Cancel an inbox item that has not yet been delivered. Unavailable items are a no-op.

        `DELETE /api/session/{session_id}/inbox/{inbox_id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/api/session/{segment(session_id, 'session_id')}/inbox/{segment(inbox_id, 'inbox_id')}",
            returns=None,
            timeout=timeout,
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def list(
        self,
        session_id: str,
        *,
        timeout: float | None = None,
    ) -> builtins.list[models.SessionInboxInfo]:
        """List session inbox.

        List durable enqueued session work not yet delivered, ordered by enqueue sequence.
        Includes user, synthetic, compaction, and move items.

        `GET /api/session/{session_id}/inbox`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/session/{segment(session_id, 'session_id')}/inbox",
            returns=builtins.list[models.SessionInboxInfo],
            timeout=timeout,
            is_wrapped=True,
        )
        _result: builtins.list[models.SessionInboxInfo] = await self._transport.send(_call)
        return _result

    async def update(
        self,
        session_id: str,
        inbox_id: str,
        *,
        delivery: models.SessionInboxDelivery,
        timeout: float | None = None,
    ) -> None:
        """Update inbox item.

        Change a pending inbox item's delivery mode. Steering wakes session execution.

        `PATCH /api/session/{session_id}/inbox/{inbox_id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
            ConflictError: Status 409, with `ConflictErrorBody`.
        """
        _call = Call(
            "PATCH",
            f"/api/session/{segment(session_id, 'session_id')}/inbox/{segment(inbox_id, 'inbox_id')}",
            returns=None,
            timeout=timeout,
            body=fields(
                ("delivery", "delivery", delivery, models.SessionInboxDelivery, True),
            ),
        )
        _result: None = await self._transport.send(_call)
        return _result


class AsyncRawSessionInboxResource:
    def __init__(self, resource: AsyncSessionInboxResource) -> None:
        twin = raw_twin(resource)
        self.cancel = async_raw(twin.cancel)
        self.list = async_raw(twin.list)
        self.update = async_raw(twin.update)


class AsyncSessionMessageResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `message`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawSessionMessageResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawSessionMessageResource(self)

    async def get(
        self,
        session_id: str,
        message_id: str,
        *,
        timeout: float | None = None,
    ) -> models.SessionMessageInfo:
        """Get session message.

        Retrieve one projected message owned by the Session.

        `GET /api/session/{session_id}/message/{message_id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `MessageNotFoundErrorBody` or
                `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/session/{segment(session_id, 'session_id')}/message/{segment(message_id, 'message_id')}",
            returns=models.SessionMessageInfo,
            timeout=timeout,
            is_wrapped=True,
        )
        _result: models.SessionMessageInfo = await self._transport.send(_call)
        return _result

    async def list(
        self,
        session_id: str,
        *,
        limit: int | None = None,
        order: Literal["asc", "desc"] | None = None,
        cursor: str | None = None,
        type: Literal[
            "agent-switched",
            "model-switched",
            "location-switched",
            "user",
            "synthetic",
            "system",
            "skill",
            "shell",
            "assistant",
            "compaction",
            "idle",
        ]
        | None = None,
        timeout: float | None = None,
    ) -> AsyncPage[models.SessionMessageInfo]:
        """Get session messages.

        Retrieve projected messages for a session, optionally filtered by type. Items keep the
        requested order across pages; use cursor.next or cursor.previous to move through the
        ordered timeline, passing the same type filter on each page.

        `GET /api/session/{session_id}/message`

        Args:
            limit: Maximum number of messages to return. When omitted, the endpoint returns
                its default page size.
            order: Message order for the first page. Use desc for newest first or asc for
                oldest first.
            cursor: Opaque pagination cursor returned as cursor.previous or cursor.next in
                the previous response. Do not combine with order.
            type: Filter by message type before pagination. When omitted, all message types
                are returned. Pass the same type when following cursors.

        Raises:
            BadRequestError: Status 400, with `InvalidCursorErrorBody` or
                `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
            ServerError: Status 500, with `UnknownErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/session/{segment(session_id, 'session_id')}/message",
            returns=AsyncPage[models.SessionMessageInfo],
            timeout=timeout,
            is_wrapped=True,
            query=fields(
                ("limit", "limit", limit, int | None, False),
                ("order", "order", order, Literal["asc", "desc"] | None, False),
                ("cursor", "cursor", cursor, str | None, False),
                (
                    "type",
                    "type",
                    type,
                    Literal[
                        "agent-switched",
                        "model-switched",
                        "location-switched",
                        "user",
                        "synthetic",
                        "system",
                        "skill",
                        "shell",
                        "assistant",
                        "compaction",
                        "idle",
                    ]
                    | None,
                    False,
                ),
            ),
        )
        _result: AsyncPage[models.SessionMessageInfo] = await self._transport.send(_call)
        return _result


class AsyncRawSessionMessageResource:
    def __init__(self, resource: AsyncSessionMessageResource) -> None:
        twin = raw_twin(resource)
        self.get = async_raw(twin.get)
        self.list = async_raw(twin.list)


class AsyncSessionPermissionResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `permission`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawSessionPermissionResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawSessionPermissionResource(self)

    async def create(
        self,
        session_id: str,
        *,
        action: str,
        resources: Sequence[str],
        id: str | None = None,
        save: Sequence[str] | None = None,
        metadata: Mapping[str, Any] | None = None,
        source: models.PermissionSource | None = None,
        agent: str | None = None,
        timeout: float | None = None,
    ) -> models.SessionPermissionCreateResult:
        """Create permission request.

        Evaluate and, when approval is required, create a permission request for a session.

        `POST /api/session/{session_id}/permission`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/permission",
            returns=models.SessionPermissionCreateResult,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("action", "action", action, str, True),
                ("resources", "resources", resources, Sequence[str], True),
                ("id", "id", id, str | None, False),
                ("save", "save", save, Sequence[str] | None, False),
                ("metadata", "metadata", metadata, Mapping[str, Any] | None, False),
                ("source", "source", source, models.PermissionSource | None, False),
                ("agent", "agent", agent, str | None, False),
            ),
        )
        _result: models.SessionPermissionCreateResult = await self._transport.send(_call)
        return _result

    async def get(
        self,
        session_id: str,
        request_id: str,
        *,
        timeout: float | None = None,
    ) -> models.PermissionRequest:
        """Get permission request.

        Retrieve a pending permission request owned by a session.

        `GET /api/session/{session_id}/permission/{request_id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`,
                `LocationNotFoundErrorBody` or `PermissionNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/session/{segment(session_id, 'session_id')}/permission/{segment(request_id, 'request_id')}",
            returns=models.PermissionRequest,
            timeout=timeout,
            is_wrapped=True,
        )
        _result: models.PermissionRequest = await self._transport.send(_call)
        return _result

    async def list(
        self,
        session_id: str,
        *,
        timeout: float | None = None,
    ) -> builtins.list[models.PermissionRequest]:
        """List session permission requests.

        Retrieve pending permission requests owned by a session.

        `GET /api/session/{session_id}/permission`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/session/{segment(session_id, 'session_id')}/permission",
            returns=builtins.list[models.PermissionRequest],
            timeout=timeout,
            is_wrapped=True,
        )
        _result: builtins.list[models.PermissionRequest] = await self._transport.send(_call)
        return _result

    async def reply(
        self,
        session_id: str,
        request_id: str,
        *,
        decision: models.PermissionReply,
        message: str | None = None,
        timeout: float | None = None,
    ) -> None:
        """Reply to pending permission request.

        Respond to a pending permission request owned by a session.

        `POST /api/session/{session_id}/permission/{request_id}/reply`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`,
                `LocationNotFoundErrorBody` or `PermissionNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/permission/{segment(request_id, 'request_id')}/reply",
            returns=None,
            timeout=timeout,
            body=fields(
                ("decision", "decision", decision, models.PermissionReply, True),
                ("message", "message", message, str | None, False),
            ),
        )
        _result: None = await self._transport.send(_call)
        return _result


class AsyncRawSessionPermissionResource:
    def __init__(self, resource: AsyncSessionPermissionResource) -> None:
        twin = raw_twin(resource)
        self.create = async_raw(twin.create)
        self.get = async_raw(twin.get)
        self.list = async_raw(twin.list)
        self.reply = async_raw(twin.reply)


class AsyncSessionRevertResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `revert`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawSessionRevertResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawSessionRevertResource(self)

    async def clear(
        self,
        session_id: str,
        *,
        timeout: float | None = None,
    ) -> None:
        """Clear staged revert.

        `DELETE /api/session/{session_id}/revert`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
            ConflictError: Status 409, with `SessionBusyErrorBody`.
            ServerError: Status 500, with `UnknownErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/api/session/{segment(session_id, 'session_id')}/revert",
            returns=None,
            timeout=timeout,
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def commit(
        self,
        session_id: str,
        *,
        timeout: float | None = None,
    ) -> None:
        """Commit staged revert.

        `POST /api/session/{session_id}/revert/commit`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
            ConflictError: Status 409, with `SessionBusyErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/revert/commit",
            returns=None,
            timeout=timeout,
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def stage(
        self,
        session_id: str,
        *,
        message_id: str,
        files: bool | None = None,
        timeout: float | None = None,
    ) -> models.SessionRevert:
        """Stage session revert.

        Stage or move a reversible session boundary and optionally apply its file changes.

        `POST /api/session/{session_id}/revert/stage`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `MessageNotFoundErrorBody`,
                `SessionNotFoundErrorBody` or `LocationNotFoundErrorBody`.
            ConflictError: Status 409, with `SessionBusyErrorBody`.
            ServerError: Status 500, with `UnknownErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/revert/stage",
            returns=models.SessionRevert,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("messageID", "message_id", message_id, str, True),
                ("files", "files", files, bool | None, False),
            ),
        )
        _result: models.SessionRevert = await self._transport.send(_call)
        return _result


class AsyncRawSessionRevertResource:
    def __init__(self, resource: AsyncSessionRevertResource) -> None:
        twin = raw_twin(resource)
        self.clear = async_raw(twin.clear)
        self.commit = async_raw(twin.commit)
        self.stage = async_raw(twin.stage)


class AsyncSessionResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `session`."""

    @cached_property
    def form(self) -> AsyncSessionFormResource:
        return AsyncSessionFormResource(self._transport)

    @cached_property
    def inbox(self) -> AsyncSessionInboxResource:
        return AsyncSessionInboxResource(self._transport)

    @cached_property
    def message(self) -> AsyncSessionMessageResource:
        return AsyncSessionMessageResource(self._transport)

    @cached_property
    def permission(self) -> AsyncSessionPermissionResource:
        return AsyncSessionPermissionResource(self._transport)

    @cached_property
    def revert(self) -> AsyncSessionRevertResource:
        return AsyncSessionRevertResource(self._transport)

    @cached_property
    def with_raw_response(self) -> AsyncRawSessionResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawSessionResource(self)

    async def active(
        self,
        *,
        timeout: float | None = None,
    ) -> dict[str, Any]:
        """List active sessions.

        Retrieve foreground Session drains currently owned by this OpenCode process. Sessions
        absent from the result are inactive.

        `GET /api/session/active`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/session/active",
            returns=dict[str, Any],
            timeout=timeout,
            is_wrapped=True,
        )
        _result: dict[str, Any] = await self._transport.send(_call)
        return _result

    async def background(
        self,
        session_id: str,
        *,
        timeout: float | None = None,
    ) -> None:
        """Background blocking session tools.

        Move active foreground backgroundable tools for this session into background
        observation. Idle requests are a no-op.

        `POST /api/session/{session_id}/background`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/background",
            returns=None,
            timeout=timeout,
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def command(
        self,
        session_id: str,
        *,
        name: str,
        text: str,
        files: Sequence[models.PromptInputFileAttachment] | None = None,
        agents: Sequence[models.PromptAgentAttachment] | None = None,
        skills: Sequence[models.PromptInputSkillAttachment] | None = None,
        delivery: models.SessionInboxDelivery | None = None,
        timeout: float | None = None,
    ) -> None:
        """Run command.

        Execute a slash command callback immediately.

        `POST /api/session/{session_id}/command`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `CommandNotFoundErrorBody`,
                `SessionNotFoundErrorBody` or `LocationNotFoundErrorBody`.
            ServerError: Status 500, with `CommandExecutionErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/command",
            returns=None,
            timeout=timeout,
            body=fields(
                ("name", "name", name, str, True),
                ("text", "text", text, str, True),
                ("files", "files", files, Sequence[models.PromptInputFileAttachment] | None, False),
                ("agents", "agents", agents, Sequence[models.PromptAgentAttachment] | None, False),
                (
                    "skills",
                    "skills",
                    skills,
                    Sequence[models.PromptInputSkillAttachment] | None,
                    False,
                ),
                ("delivery", "delivery", delivery, models.SessionInboxDelivery | None, False),
            ),
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def compact(
        self,
        session_id: str,
        *,
        id: str | None = None,
        delivery: models.SessionInboxDelivery | None = None,
        timeout: float | None = None,
    ) -> models.SessionInboxCompaction:
        """Compact session.

        Durably admit a session compaction request. Steers by default: it runs at the next step
        boundary instead of waiting behind queued prompts.

        `POST /api/session/{session_id}/compact`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
            ConflictError: Status 409, with `ConflictErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/compact",
            returns=models.SessionInboxCompaction,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("id", "id", id, str | None, False),
                ("delivery", "delivery", delivery, models.SessionInboxDelivery | None, False),
            ),
        )
        _result: models.SessionInboxCompaction = await self._transport.send(_call)
        return _result

    async def context(
        self,
        session_id: str,
        *,
        timeout: float | None = None,
    ) -> builtins.list[models.SessionMessageInfo]:
        """Get session context.

        Retrieve the active context messages for a session (all messages after the last
        compaction).

        `GET /api/session/{session_id}/context`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
            ServerError: Status 500, with `UnknownErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/session/{segment(session_id, 'session_id')}/context",
            returns=builtins.list[models.SessionMessageInfo],
            timeout=timeout,
            is_wrapped=True,
        )
        _result: builtins.list[models.SessionMessageInfo] = await self._transport.send(_call)
        return _result

    async def create(
        self,
        *,
        id: str | None = None,
        parent_id: str | None = None,
        title: str | None = None,
        agent: str | None = None,
        model: models.ModelRef | None = None,
        metadata: models.SessionMetadata | None = None,
        permissions: models.PermissionRuleset | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.SessionInfo:
        """Create session.

        Create a session at the requested location. A parentID creates a linked child session at
        its parent's location.

        `POST /api/session`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/session",
            returns=models.SessionInfo,
            timeout=timeout,
            location=("body", directory),
            is_wrapped=True,
            body=fields(
                ("id", "id", id, str | None, False),
                ("parentID", "parent_id", parent_id, str | None, False),
                ("title", "title", title, str | None, False),
                ("agent", "agent", agent, str | None, False),
                ("model", "model", model, models.ModelRef | None, False),
                ("metadata", "metadata", metadata, models.SessionMetadata | None, False),
                ("permissions", "permissions", permissions, models.PermissionRuleset | None, False),
            ),
        )
        _result: models.SessionInfo = await self._transport.send(_call)
        return _result

    async def diff(
        self,
        session_id: str,
        *,
        from_: str | None = None,
        to: str | None = None,
        context: int | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.FileDiffInfo]:
        """Diff session turns.

        Structured per-file diffs of the files a turn changed. A turn runs from the first prompt
        after the session was last idle until its next idle marker, so prompts steered in while
        it was busy belong to the same turn; `to` extends the range through a later turn.
        Compares the range's first recorded snapshot with its last; a step still running in the
        active session compares against the working copy. Ranges that span a location change are
        rejected. In sessions without any idle marker, a prompt's turn spans until the next user
        message.

        `GET /api/session/{session_id}/diff`

        Args:
            from_: User message whose turn to diff. Defaults to the turn of the newest user
                message.
            to: Later user message whose turn ends the range. Defaults to the turn of `from`
                alone.
            context: Unchanged lines around each hunk. Omit for full-file patches.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `MessageNotFoundErrorBody`,
                `SessionNotFoundErrorBody` or `LocationNotFoundErrorBody`.
            ServerError: Status 500, with `UnknownErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/session/{segment(session_id, 'session_id')}/diff",
            returns=builtins.list[models.FileDiffInfo],
            timeout=timeout,
            is_wrapped=True,
            query=fields(
                ("from", "from_", from_, str | None, False),
                ("to", "to", to, str | None, False),
                ("context", "context", context, int | None, False),
            ),
        )
        _result: builtins.list[models.FileDiffInfo] = await self._transport.send(_call)
        return _result

    async def environment(
        self,
        session_id: str,
        *,
        variables: Mapping[str, str],
        timeout: float | None = None,
    ) -> None:
        """Set session environment.

        Replace the process environment used by local shell commands for this session.

        `PUT /api/session/{session_id}/environment`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "PUT",
            f"/api/session/{segment(session_id, 'session_id')}/environment",
            returns=None,
            timeout=timeout,
            body=fields(
                ("variables", "variables", variables, Mapping[str, str], True),
            ),
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def fork(
        self,
        session_id: str,
        *,
        before: str | None = None,
        timeout: float | None = None,
    ) -> models.SessionInfo:
        """Fork session.

        Create a child session by copying projected history before a message. Omit before to
        copy the full history.

        `POST /api/session/{session_id}/fork`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `MessageNotFoundErrorBody` or
                `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/fork",
            returns=models.SessionInfo,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("before", "before", before, str | None, False),
            ),
        )
        _result: models.SessionInfo = await self._transport.send(_call)
        return _result

    async def generate(
        self,
        session_id: str,
        *,
        prompt: str,
        timeout: float | None = None,
    ) -> models.SessionGenerateResult:
        """Generate text from session context.

        Generate transient text from the current session context without mutating session
        history.

        `POST /api/session/{session_id}/generate`

        Args:
            timeout: Seconds. Without it, the wait for the reply has no limit.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/generate",
            returns=models.SessionGenerateResult,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("prompt", "prompt", prompt, str, True),
            ),
            blocks=True,
        )
        _result: models.SessionGenerateResult = await self._transport.send(_call)
        return _result

    async def get(
        self,
        session_id: str,
        *,
        timeout: float | None = None,
    ) -> models.SessionInfo:
        """Get session.

        Retrieve a session by ID.

        `GET /api/session/{session_id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/session/{segment(session_id, 'session_id')}",
            returns=models.SessionInfo,
            timeout=timeout,
            is_wrapped=True,
        )
        _result: models.SessionInfo = await self._transport.send(_call)
        return _result

    async def interrupt(
        self,
        session_id: str,
        *,
        resume: bool | None = None,
        timeout: float | None = None,
    ) -> models.SessionInterruptResponse:
        """Interrupt session execution.

        Interrupt active execution owned by this OpenCode process. Returns interrupted=true when
        an active execution was interrupted and false for the idle no-op. When resume=true,
        execution resumes pending steering input and next-in-line control items (manual
        compaction, moves) while queued prompts remain parked.

        `POST /api/session/{session_id}/interrupt`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/interrupt",
            returns=models.SessionInterruptResponse,
            timeout=timeout,
            query=fields(
                ("resume", "resume", resume, bool | None, False),
            ),
        )
        _result: models.SessionInterruptResponse = await self._transport.send(_call)
        return _result

    async def list(
        self,
        *,
        limit: int | None = None,
        order: Literal["asc", "desc"] | None = None,
        search: str | None = None,
        parent_id: str | None = None,
        archived: bool | None = None,
        project: str | None = None,
        subpath: str | None = None,
        cursor: str | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> AsyncPage[models.SessionInfo]:
        """List sessions.

        Retrieve sessions in the requested order. Items keep that order across pages; use
        cursor.next or cursor.previous to move through the ordered list.

        `GET /api/session`

        Args:
            limit: Maximum number of sessions to return. Defaults to the newest 50 sessions.
            order: Session order for the first page. Use desc for newest first or asc for
                oldest first.
            parent_id: Filter by parent session. Use null to return only root sessions.
            project: Lists this project's sessions, in whatever directory.
            cursor: The `next` or `previous` of a page. It holds the filters and the order.
            directory: Lists only this folder's. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidCursorErrorBody` or
                `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/session",
            returns=AsyncPage[models.SessionInfo],
            timeout=timeout,
            location=("filter", directory),
            is_wrapped=True,
            query=fields(
                ("limit", "limit", limit, int | None, False),
                ("order", "order", order, Literal["asc", "desc"] | None, False),
                ("search", "search", search, str | None, False),
                ("parentID", "parent_id", parent_id, str | None, False),
                ("archived", "archived", archived, bool | None, False),
                ("project", "project", project, str | None, False),
                ("subpath", "subpath", subpath, str | None, False),
                ("cursor", "cursor", cursor, str | None, False),
            ),
        )
        _result: AsyncPage[models.SessionInfo] = await self._transport.send(_call)
        return _result

    async def move(
        self,
        session_id: str,
        *,
        new_directory: str,
        delivery: models.SessionInboxDelivery | None = None,
        timeout: float | None = None,
    ) -> None:
        """Move session.

        Move a session to another project directory at the requested delivery boundary.

        `POST /api/session/{session_id}/move`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/move",
            returns=None,
            timeout=timeout,
            body=fields(
                ("directory", "new_directory", new_directory, str, True),
                ("delivery", "delivery", delivery, models.SessionInboxDelivery | None, False),
            ),
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def prompt(
        self,
        session_id: str,
        *,
        text: str,
        id: str | None = None,
        files: Sequence[models.PromptInputFileAttachment] | None = None,
        agents: Sequence[models.PromptAgentAttachment] | None = None,
        skills: Sequence[models.PromptInputSkillAttachment] | None = None,
        metadata: Mapping[str, Any] | None = None,
        delivery: models.SessionInboxDelivery | None = None,
        resume: bool | None = None,
        timeout: float | None = None,
    ) -> models.SessionInboxUser:
        """Send message.

        Durably admit one session input and schedule agent-loop execution unless resume is
        false.

        `POST /api/session/{session_id}/prompt`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
            ConflictError: Status 409, with `ConflictErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/prompt",
            returns=models.SessionInboxUser,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("text", "text", text, str, True),
                ("id", "id", id, str | None, False),
                ("files", "files", files, Sequence[models.PromptInputFileAttachment] | None, False),
                ("agents", "agents", agents, Sequence[models.PromptAgentAttachment] | None, False),
                (
                    "skills",
                    "skills",
                    skills,
                    Sequence[models.PromptInputSkillAttachment] | None,
                    False,
                ),
                ("metadata", "metadata", metadata, Mapping[str, Any] | None, False),
                ("delivery", "delivery", delivery, models.SessionInboxDelivery | None, False),
                ("resume", "resume", resume, bool | None, False),
            ),
        )
        _result: models.SessionInboxUser = await self._transport.send(_call)
        return _result

    async def remove(
        self,
        session_id: str,
        *,
        timeout: float | None = None,
    ) -> None:
        """Delete session.

        Delete a session and its child sessions.

        `DELETE /api/session/{session_id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/api/session/{segment(session_id, 'session_id')}",
            returns=None,
            timeout=timeout,
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def shell(
        self,
        session_id: str,
        *,
        command: str,
        id: str | None = None,
        timeout: float | None = None,
    ) -> None:
        """Run shell command.

        Execute one shell command in the session's working directory. Emits a shell.started
        event before execution and a shell.ended event with the merged output after.

        `POST /api/session/{session_id}/shell`

        Args:
            timeout: Seconds. Without it, the wait for the reply has no limit.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/shell",
            returns=None,
            timeout=timeout,
            body=fields(
                ("command", "command", command, str, True),
                ("id", "id", id, str | None, False),
            ),
            blocks=True,
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def switch_agent(
        self,
        session_id: str,
        *,
        agent: str,
        timeout: float | None = None,
    ) -> None:
        """Switch session agent.

        Switch the agent used by subsequent provider turns.

        `POST /api/session/{session_id}/agent`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/agent",
            returns=None,
            timeout=timeout,
            body=fields(
                ("agent", "agent", agent, str, True),
            ),
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def switch_model(
        self,
        session_id: str,
        *,
        model: models.ModelRef,
        timeout: float | None = None,
    ) -> None:
        """Switch session model.

        Switch the model used by subsequent provider turns.

        `POST /api/session/{session_id}/model`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/model",
            returns=None,
            timeout=timeout,
            body=fields(
                ("model", "model", model, models.ModelRef, True),
            ),
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def synthetic(
        self,
        session_id: str,
        *,
        text: str,
        id: str | None = None,
        description: str | None = None,
        metadata: Mapping[str, Any] | None = None,
        delivery: models.SessionInboxDelivery | None = None,
        resume: bool | None = None,
        timeout: float | None = None,
    ) -> models.SessionInboxSynthetic:
        """Add synthetic message.

        Durably admit synthetic session input and schedule execution unless resume is false.

        `POST /api/session/{session_id}/synthetic`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
            ConflictError: Status 409, with `ConflictErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/synthetic",
            returns=models.SessionInboxSynthetic,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("text", "text", text, str, True),
                ("id", "id", id, str | None, False),
                ("description", "description", description, str | None, False),
                ("metadata", "metadata", metadata, Mapping[str, Any] | None, False),
                ("delivery", "delivery", delivery, models.SessionInboxDelivery | None, False),
                ("resume", "resume", resume, bool | None, False),
            ),
        )
        _result: models.SessionInboxSynthetic = await self._transport.send(_call)
        return _result

    async def update(
        self,
        session_id: str,
        *,
        title: str | None = None,
        metadata: models.SessionMetadata | None = None,
        permissions: models.PermissionRuleset | None = None,
        archived: bool | None = None,
        timeout: float | None = None,
    ) -> None:
        """Update session.

        Update mutable session properties.

        `PATCH /api/session/{session_id}`

        Args:
            archived: Archive the session with true or restore it with false. Repeating the
                current state is a no-op.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "PATCH",
            f"/api/session/{segment(session_id, 'session_id')}",
            returns=None,
            timeout=timeout,
            body=fields(
                ("title", "title", title, str | None, False),
                ("metadata", "metadata", metadata, models.SessionMetadata | None, False),
                ("permissions", "permissions", permissions, models.PermissionRuleset | None, False),
                ("archived", "archived", archived, bool | None, False),
            ),
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def view(
        self,
        session_id: str,
        *,
        idle: float,
        timeout: float | None = None,
    ) -> None:
        """View session.

        Mark the idle transition observed by the viewer as viewed.

        `POST /api/session/{session_id}/view`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `SessionNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/session/{segment(session_id, 'session_id')}/view",
            returns=None,
            timeout=timeout,
            body=fields(
                ("idle", "idle", idle, float, True),
            ),
        )
        _result: None = await self._transport.send(_call)
        return _result


class AsyncRawSessionResource:
    def __init__(self, resource: AsyncSessionResource) -> None:
        twin = raw_twin(resource)
        self.active = async_raw(twin.active)
        self.background = async_raw(twin.background)
        self.command = async_raw(twin.command)
        self.compact = async_raw(twin.compact)
        self.context = async_raw(twin.context)
        self.create = async_raw(twin.create)
        self.diff = async_raw(twin.diff)
        self.environment = async_raw(twin.environment)
        self.fork = async_raw(twin.fork)
        self.generate = async_raw(twin.generate)
        self.get = async_raw(twin.get)
        self.interrupt = async_raw(twin.interrupt)
        self.list = async_raw(twin.list)
        self.move = async_raw(twin.move)
        self.prompt = async_raw(twin.prompt)
        self.remove = async_raw(twin.remove)
        self.shell = async_raw(twin.shell)
        self.switch_agent = async_raw(twin.switch_agent)
        self.switch_model = async_raw(twin.switch_model)
        self.synthetic = async_raw(twin.synthetic)
        self.update = async_raw(twin.update)
        self.view = async_raw(twin.view)
        self.form = resource.form.with_raw_response
        self.inbox = resource.inbox.with_raw_response
        self.message = resource.message.with_raw_response
        self.permission = resource.permission.with_raw_response
        self.revert = resource.revert.with_raw_response


class AsyncVcsBranchResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `branch`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawVcsBranchResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawVcsBranchResource(self)

    async def list(
        self,
        *,
        search: str | None = None,
        limit: int | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.VcsBranchList:
        """VCS branches.

        List local and remote branches available at the requested location.

        `GET /api/vcs/branch`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/vcs/branch",
            returns=models.VcsBranchList,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            query=fields(
                ("search", "search", search, str | None, False),
                ("limit", "limit", limit, int | None, False),
            ),
        )
        _result: models.VcsBranchList = await self._transport.send(_call)
        return _result


class AsyncRawVcsBranchResource:
    def __init__(self, resource: AsyncVcsBranchResource) -> None:
        twin = raw_twin(resource)
        self.list = async_raw(twin.list)


class AsyncVcsResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `vcs`."""

    @cached_property
    def branch(self) -> AsyncVcsBranchResource:
        return AsyncVcsBranchResource(self._transport)

    @cached_property
    def with_raw_response(self) -> AsyncRawVcsResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawVcsResource(self)

    async def base(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.VcsBase | None:
        """VCS review base.

        Infer a local review base from named branch creation history, or the repository default
        only when currently on that branch. Returns null before the first commit or when the
        provider lacks base metadata; ambiguous Git history requires an explicit base on diff
        requests.

        `GET /api/vcs/base`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/vcs/base",
            returns=models.VcsBase | None,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: models.VcsBase | None = await self._transport.send(_call)
        return _result

    async def diff(
        self,
        *,
        mode: models.VcsModeBody,
        base: str | None = None,
        context: int | None = None,
        untracked: models.VcsUntrackedBody | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.FileDiffInfo]:
        """VCS diff.

        Diff HEAD to the working copy (working), the base merge-base to the working copy
        (branch), or the base merge-base to HEAD (committed). Omitting base preserves
        repository-default comparison; supplying it overrides the comparison without saving it.

        `GET /api/vcs/diff`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/vcs/diff",
            returns=builtins.list[models.FileDiffInfo],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            query=fields(
                ("mode", "mode", mode, models.VcsModeBody, True),
                ("base", "base", base, str | None, False),
                ("context", "context", context, int | None, False),
                ("untracked", "untracked", untracked, models.VcsUntrackedBody | None, False),
            ),
        )
        _result: builtins.list[models.FileDiffInfo] = await self._transport.send(_call)
        return _result

    async def get(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.VcsInfo:
        """VCS info.

        Get current and default branch information for the requested location.

        `GET /api/vcs`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/vcs",
            returns=models.VcsInfo,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: models.VcsInfo = await self._transport.send(_call)
        return _result

    async def init(
        self,
        *,
        provider: str | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Initialize VCS repository.

        Initialize a repository using the selected VCS provider in a markerless project's
        directory and refresh its location services. Omitting provider defaults to git; built-in
        git and hg providers support initialization. An unknown provider returns 400; a
        registered provider without init returns 501.

        `POST /api/vcs/init`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
            ConflictError: Status 409, with `ConflictErrorBody`.
            ServerError: Status 501, with `VcsInitNotSupportedErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/vcs/init",
            returns=None,
            timeout=timeout,
            location=("query", directory),
            query=fields(
                ("provider", "provider", provider, str | None, False),
            ),
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def status(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.VcsFileStatus]:
        """VCS status.

        List uncommitted working-copy changes relative to the requested location.

        `GET /api/vcs/status`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/vcs/status",
            returns=builtins.list[models.VcsFileStatus],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: builtins.list[models.VcsFileStatus] = await self._transport.send(_call)
        return _result


class AsyncRawVcsResource:
    def __init__(self, resource: AsyncVcsResource) -> None:
        twin = raw_twin(resource)
        self.base = async_raw(twin.base)
        self.diff = async_raw(twin.diff)
        self.get = async_raw(twin.get)
        self.init = async_raw(twin.init)
        self.status = async_raw(twin.status)
        self.branch = resource.branch.with_raw_response


class AsyncAgentResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `agent`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawAgentResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawAgentResource(self)

    async def get(
        self,
        agent_id: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.AgentInfo:
        """Get agent.

        Retrieve a single currently registered agent.

        `GET /api/agent/{agent_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `AgentNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/agent/{segment(agent_id, 'agent_id')}",
            returns=models.AgentInfo,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: models.AgentInfo = await self._transport.send(_call)
        return _result

    async def list(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.AgentInfo]:
        """List agents.

        Retrieve currently registered agents.

        `GET /api/agent`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/agent",
            returns=builtins.list[models.AgentInfo],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: builtins.list[models.AgentInfo] = await self._transport.send(_call)
        return _result


class AsyncRawAgentResource:
    def __init__(self, resource: AsyncAgentResource) -> None:
        twin = raw_twin(resource)
        self.get = async_raw(twin.get)
        self.list = async_raw(twin.list)


class AsyncCommandResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `command`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawCommandResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawCommandResource(self)

    async def list(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.CommandInfo]:
        """List commands.

        Retrieve currently registered commands.

        `GET /api/command`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/command",
            returns=builtins.list[models.CommandInfo],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: builtins.list[models.CommandInfo] = await self._transport.send(_call)
        return _result


class AsyncRawCommandResource:
    def __init__(self, resource: AsyncCommandResource) -> None:
        twin = raw_twin(resource)
        self.list = async_raw(twin.list)


class AsyncConfigResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `config`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawConfigResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawConfigResource(self)

    async def get(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.ConfigEntry]:
        """Get configuration.

        Return configuration documents and discovery sources for the requested location, from
        lowest to highest priority.

        `GET /api/config`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/config",
            returns=builtins.list[models.ConfigEntry],
            timeout=timeout,
            location=("query", directory),
        )
        _result: builtins.list[models.ConfigEntry] = await self._transport.send(_call)
        return _result

    async def shells(
        self,
        *,
        timeout: float | None = None,
    ) -> builtins.list[models.ConfigShellOption]:
        """List available shells.

        Return shells available to terminal and agent execution.

        `GET /api/config/shell`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/config/shell",
            returns=builtins.list[models.ConfigShellOption],
            timeout=timeout,
        )
        _result: builtins.list[models.ConfigShellOption] = await self._transport.send(_call)
        return _result


class AsyncRawConfigResource:
    def __init__(self, resource: AsyncConfigResource) -> None:
        twin = raw_twin(resource)
        self.get = async_raw(twin.get)
        self.shells = async_raw(twin.shells)


class AsyncCredentialResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `credential`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawCredentialResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawCredentialResource(self)

    async def activate(
        self,
        credential_id: str,
        *,
        timeout: float | None = None,
    ) -> None:
        """Activate credential.

        Activate a stored integration credential.

        `POST /api/credential/{credential_id}/activate`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/credential/{segment(credential_id, 'credential_id')}/activate",
            returns=None,
            timeout=timeout,
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def create(
        self,
        *,
        integration_id: str,
        value: models.CredentialValue,
        id: str | None = None,
        label: str | None = None,
        activate: bool | None = None,
        timeout: float | None = None,
    ) -> models.CredentialEntry:
        """Create credential.

        Store an integration credential. It becomes the integration's active credential unless
        activate is false and the integration already has one. Fails with a conflict when the
        requested ID already exists, and with an invalid request when an `integration.connect`
        policy denies the integration.

        `POST /api/credential`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            ConflictError: Status 409, with `ConflictErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/credential",
            returns=models.CredentialEntry,
            timeout=timeout,
            is_wrapped=True,
            body=fields(
                ("integrationID", "integration_id", integration_id, str, True),
                ("value", "value", value, models.CredentialValue, True),
                ("id", "id", id, str | None, False),
                ("label", "label", label, str | None, False),
                ("activate", "activate", activate, bool | None, False),
            ),
        )
        _result: models.CredentialEntry = await self._transport.send(_call)
        return _result

    async def list(
        self,
        *,
        timeout: float | None = None,
    ) -> builtins.list[models.CredentialEntry]:
        """List credentials.

        List every stored integration credential, including its secret value.

        `GET /api/credential`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/credential",
            returns=builtins.list[models.CredentialEntry],
            timeout=timeout,
            is_wrapped=True,
        )
        _result: builtins.list[models.CredentialEntry] = await self._transport.send(_call)
        return _result

    async def remove(
        self,
        credential_id: str,
        *,
        timeout: float | None = None,
    ) -> None:
        """Remove credential.

        Remove a stored integration credential.

        `DELETE /api/credential/{credential_id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/api/credential/{segment(credential_id, 'credential_id')}",
            returns=None,
            timeout=timeout,
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def update(
        self,
        credential_id: str,
        *,
        label: str,
        timeout: float | None = None,
    ) -> None:
        """Update credential.

        Update a stored credential label.

        `PATCH /api/credential/{credential_id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
        """
        _call = Call(
            "PATCH",
            f"/api/credential/{segment(credential_id, 'credential_id')}",
            returns=None,
            timeout=timeout,
            body=fields(
                ("label", "label", label, str, True),
            ),
        )
        _result: None = await self._transport.send(_call)
        return _result


class AsyncRawCredentialResource:
    def __init__(self, resource: AsyncCredentialResource) -> None:
        twin = raw_twin(resource)
        self.activate = async_raw(twin.activate)
        self.create = async_raw(twin.create)
        self.list = async_raw(twin.list)
        self.remove = async_raw(twin.remove)
        self.update = async_raw(twin.update)


class AsyncEventResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `event`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawEventResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawEventResource(self)

    def subscribe(
        self,
        *,
        types: Sequence[str] | str | None = None,
        timeout: float | None = None,
    ) -> AsyncEventStream[models.Event]:
        """Subscribe to events.

        Subscribe to native events and plugin RPC events across all server locations. Volatile
        by contract: a slow consumer overflows and fails the stream, and events during
        disconnection are missed.

        `GET /api/event`

        Args:
            types: Only send events of these types, plus the initial server.connected event.
                When omitted, all events are sent.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/event",
            returns=models.Event,
            timeout=timeout,
            query=fields(
                ("types", "types", types, Sequence[str] | str | None, False),
            ),
            blocks=True,
        )
        return AsyncEventStream(self._transport, _call)


class AsyncRawEventResource:
    def __init__(self, resource: AsyncEventResource) -> None:
        pass


class AsyncFormResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `form`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawFormResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawFormResource(self)

    async def list(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.FormInfo]:
        """List pending forms.

        Retrieve pending forms for a location.

        `GET /api/form`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/form",
            returns=builtins.list[models.FormInfo],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: builtins.list[models.FormInfo] = await self._transport.send(_call)
        return _result


class AsyncRawFormResource:
    def __init__(self, resource: AsyncFormResource) -> None:
        twin = raw_twin(resource)
        self.list = async_raw(twin.list)


class AsyncFsResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `fs`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawFsResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawFsResource(self)

    async def find(
        self,
        *,
        query: str,
        type: Literal["file", "directory"] | None = None,
        limit: int | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.FileSystemEntry]:
        """Find files.

        Find recursively ranked filesystem entries relative to the requested location.

        `GET /api/fs/find`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/fs/find",
            returns=builtins.list[models.FileSystemEntry],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            query=fields(
                ("query", "query", query, str, True),
                ("type", "type", type, Literal["file", "directory"] | None, False),
                ("limit", "limit", limit, int | None, False),
            ),
        )
        _result: builtins.list[models.FileSystemEntry] = await self._transport.send(_call)
        return _result

    async def list(
        self,
        *,
        path: str | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.FileSystemEntry]:
        """List directory.

        List direct children using an absolute path or a path relative to the requested
        location, including parents and siblings outside its directory. Entry paths remain
        relative to the requested location; listing does not switch locations.

        `GET /api/fs/list`

        Args:
            path: An absolute path or a path relative to the requested location. Defaults to
                the location directory.
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `FileNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/fs/list",
            returns=builtins.list[models.FileSystemEntry],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            query=fields(
                ("path", "path", path, str | None, False),
            ),
        )
        _result: builtins.list[models.FileSystemEntry] = await self._transport.send(_call)
        return _result

    async def read(
        self,
        path: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> bytes:
        """Read file.

        Stream one file relative to the requested location with ETag, Last-Modified, and
        single-range HTTP Range support (206 Partial Content, 416 Range Not Satisfiable, and 304
        Not Modified; multi-range and malformed Range headers fall back to 200).

        `GET /api/fs/read/{path}`

        Args:
            path: It is absolute, or leads from the directory with no `..`.
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `FileNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/fs/read/{segments(path, 'path')}",
            returns=bytes,
            timeout=timeout,
            location=("query", directory),
        )
        _result: bytes = await self._transport.send(_call)
        return _result


class AsyncRawFsResource:
    def __init__(self, resource: AsyncFsResource) -> None:
        twin = raw_twin(resource)
        self.find = async_raw(twin.find)
        self.list = async_raw(twin.list)
        self.read = async_raw(twin.read)


class AsyncLocationResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `location`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawLocationResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawLocationResource(self)

    async def get(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.LocationPublicInfo:
        """Get location.

        Resolve the requested location or the server default location.

        `GET /api/location`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/location",
            returns=models.LocationPublicInfo,
            timeout=timeout,
            location=("query", directory),
        )
        _result: models.LocationPublicInfo = await self._transport.send(_call)
        return _result

    async def reload(
        self,
        *,
        timeout: float | None = None,
    ) -> None:
        """Reload configuration.

        Shut down and rebuild every loaded location. Pending permissions and forms are
        cancelled; running sessions continue with fresh services at the next step boundary.
        Emits location.shutdown for client recovery and responds once all replacement builds
        settle.

        `POST /api/location/reload`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/location/reload",
            returns=None,
            timeout=timeout,
        )
        _result: None = await self._transport.send(_call)
        return _result


class AsyncRawLocationResource:
    def __init__(self, resource: AsyncLocationResource) -> None:
        twin = raw_twin(resource)
        self.get = async_raw(twin.get)
        self.reload = async_raw(twin.reload)


class AsyncModelResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `model`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawModelResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawModelResource(self)

    async def default(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.ModelInfo | None:
        """Get default model.

        Retrieve the model used when a session has no explicit model selection.

        `GET /api/model/default`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/model/default",
            returns=models.ModelInfo | None,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: models.ModelInfo | None = await self._transport.send(_call)
        return _result

    async def list(
        self,
        *,
        types: Sequence[models.ModelType] | models.ModelType | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.ModelInfo]:
        """List models.

        Retrieve the current snapshot of available models of the requested types, chat by
        default, ordered by release date within each type. The snapshot may precede initial
        plugin settlement.

        `GET /api/model`

        Args:
            types: Only list models of these types. Defaults to chat, the only type offered
                for sessions.
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/model",
            returns=builtins.list[models.ModelInfo],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            query=fields(
                (
                    "types",
                    "types",
                    types,
                    Sequence[models.ModelType] | models.ModelType | None,
                    False,
                ),
            ),
        )
        _result: builtins.list[models.ModelInfo] = await self._transport.send(_call)
        return _result


class AsyncRawModelResource:
    def __init__(self, resource: AsyncModelResource) -> None:
        twin = raw_twin(resource)
        self.default = async_raw(twin.default)
        self.list = async_raw(twin.list)


class AsyncPluginResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `plugin`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawPluginResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawPluginResource(self)

    async def check(
        self,
        *,
        target: str | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.PluginInfo]:
        """Check plugin updates.

        Check one or all package plugins for available updates.

        `POST /api/plugin/check`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/plugin/check",
            returns=builtins.list[models.PluginInfo],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            body=fields(
                ("target", "target", target, str | None, False),
            ),
        )
        _result: builtins.list[models.PluginInfo] = await self._transport.send(_call)
        return _result

    async def gui(
        self,
        *,
        id: str,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.PluginGuiBundle:
        """Read plugin GUI bundle.

        Read an active plugin's prebuilt CommonJS `./gui-experimental` bundle. Desktop app
        windows run its default export; the desktop app's main process runs its `main` export.
        Fails with not found when no active plugin has the id or the plugin exports no
        `./gui-experimental`.

        `GET /api/plugin/gui`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `PluginNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/plugin/gui",
            returns=models.PluginGuiBundle,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            query=fields(
                ("id", "id", id, str, True),
            ),
        )
        _result: models.PluginGuiBundle = await self._transport.send(_call)
        return _result

    async def list(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.PluginInfo]:
        """List plugins.

        Retrieve enabled server plugins and their current status.

        `GET /api/plugin`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/plugin",
            returns=builtins.list[models.PluginInfo],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: builtins.list[models.PluginInfo] = await self._transport.send(_call)
        return _result

    async def update(
        self,
        *,
        targets: Sequence[str],
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Update plugins.

        Update package plugins concurrently and notify active locations to reload them. Responds
        once every update has finished; fails when any update fails.

        `POST /api/plugin/update`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/plugin/update",
            returns=None,
            timeout=timeout,
            location=("query", directory),
            body=fields(
                ("targets", "targets", targets, Sequence[str], True),
            ),
        )
        _result: None = await self._transport.send(_call)
        return _result


class AsyncRawPluginResource:
    def __init__(self, resource: AsyncPluginResource) -> None:
        twin = raw_twin(resource)
        self.check = async_raw(twin.check)
        self.gui = async_raw(twin.gui)
        self.list = async_raw(twin.list)
        self.update = async_raw(twin.update)


class AsyncProjectResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `project`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawProjectResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawProjectResource(self)

    async def list(
        self,
        *,
        archived: bool | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.Project]:
        """List projects.

        List known projects. Archived projects are excluded unless archived=true.

        `GET /api/project`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/project",
            returns=builtins.list[models.Project],
            timeout=timeout,
            query=fields(
                ("archived", "archived", archived, bool | None, False),
            ),
        )
        _result: builtins.list[models.Project] = await self._transport.send(_call)
        return _result

    async def update(
        self,
        project_id: str,
        *,
        canonical: str | None = None,
        name: str | None = None,
        icon: models.ProjectIcon | None = None,
        commands: models.ProjectCommands | None = None,
        timeout: float | None = None,
    ) -> models.Project:
        """Update project.

        Update the project canonical directory, display metadata, and workspace commands.

        `PATCH /api/project/{project_id}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `ProjectNotFoundErrorBody`.
        """
        _call = Call(
            "PATCH",
            f"/api/project/{segment(project_id, 'project_id')}",
            returns=models.Project,
            timeout=timeout,
            body=fields(
                ("canonical", "canonical", canonical, str | None, False),
                ("name", "name", name, str | None, False),
                ("icon", "icon", icon, models.ProjectIcon | None, False),
                ("commands", "commands", commands, models.ProjectCommands | None, False),
            ),
        )
        _result: models.Project = await self._transport.send(_call)
        return _result


class AsyncRawProjectResource:
    def __init__(self, resource: AsyncProjectResource) -> None:
        twin = raw_twin(resource)
        self.list = async_raw(twin.list)
        self.update = async_raw(twin.update)


class AsyncProviderResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `provider`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawProviderResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawProviderResource(self)

    async def get(
        self,
        provider_id: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.ProviderInfo:
        """Get provider.

        Retrieve a single AI provider so clients can inspect its availability and endpoint
        settings.

        `GET /api/provider/{provider_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody` or
                `ProviderNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/provider/{segment(provider_id, 'provider_id')}",
            returns=models.ProviderInfo,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: models.ProviderInfo = await self._transport.send(_call)
        return _result

    async def list(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.ProviderInfo]:
        """List providers.

        Retrieve active AI providers so clients can show provider availability and
        configuration.

        `GET /api/provider`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/provider",
            returns=builtins.list[models.ProviderInfo],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: builtins.list[models.ProviderInfo] = await self._transport.send(_call)
        return _result


class AsyncRawProviderResource:
    def __init__(self, resource: AsyncProviderResource) -> None:
        twin = raw_twin(resource)
        self.get = async_raw(twin.get)
        self.list = async_raw(twin.list)


class AsyncReferenceResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `reference`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawReferenceResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawReferenceResource(self)

    async def list(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.ReferenceInfo]:
        """List references.

        List references available in the requested location.

        `GET /api/reference`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/reference",
            returns=builtins.list[models.ReferenceInfo],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: builtins.list[models.ReferenceInfo] = await self._transport.send(_call)
        return _result


class AsyncRawReferenceResource:
    def __init__(self, resource: AsyncReferenceResource) -> None:
        twin = raw_twin(resource)
        self.list = async_raw(twin.list)


class AsyncRpcResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `rpc`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawRpcResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawRpcResource(self)

    async def call(
        self,
        rpc_id: str,
        method: str,
        *,
        input: Any = ...,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.RpcOutput:
        """Call a plugin RPC.

        Dispatch a method to the currently registered RPC at the requested location.

        `POST /api/rpc/{rpc_id}/{method}`

        Args:
            input: Any JSON data. None is sent as null.
            directory: The project's folder. It defaults to the client's.
            timeout: Seconds. Without it, the wait for the reply has no limit.

        Raises:
            BadRequestError: Status 400, with `RpcErrorBody` or `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
            ServerError: Status 500, with `RpcInternalErrorBody`.
        """
        _call = Call(
            "POST",
            f"/api/rpc/{segment(rpc_id, 'rpc_id')}/{segment(method, 'method')}",
            returns=models.RpcOutput,
            timeout=timeout,
            location=("query", directory),
            body=fields(
                ("input", "input", input, Any, False),
            ),
            blocks=True,
        )
        _result: models.RpcOutput = await self._transport.send(_call)
        return _result


class AsyncRawRpcResource:
    def __init__(self, resource: AsyncRpcResource) -> None:
        twin = raw_twin(resource)
        self.call = async_raw(twin.call)


class AsyncServerResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `server`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawServerResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawServerResource(self)

    async def connect(
        self,
        code: str,
        *,
        timeout: float | None = None,
    ) -> models.PairingSession:
        """Redeem pairing code.

        Redeem a pairing code. Browsers receive a session cookie and a redirect to the web app;
        requests that accept JSON receive a session token to use as the password.

        `GET /auth/connect/{code}`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
        """
        _call = Call(
            "GET",
            f"/auth/connect/{segment(code, 'code')}",
            returns=models.PairingSession,
            timeout=timeout,
            consumes=True,
        )
        _result: models.PairingSession = await self._transport.send(_call)
        return _result

    async def info(
        self,
        *,
        timeout: float | None = None,
    ) -> models.ServerInfo:
        """Get server info.

        Return the server identity, connection URLs, paths, and readiness status.

        `GET /api/info`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/info",
            returns=models.ServerInfo,
            timeout=timeout,
        )
        _result: models.ServerInfo = await self._transport.send(_call)
        return _result

    async def pair(
        self,
        *,
        timeout: float | None = None,
    ) -> models.PairingCode:
        """Create pairing code.

        Create a short-lived, single-use code for a /auth/connect/:code pairing link.

        `POST /api/pair`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/pair",
            returns=models.PairingCode,
            timeout=timeout,
        )
        _result: models.PairingCode = await self._transport.send(_call)
        return _result


class AsyncRawServerResource:
    def __init__(self, resource: AsyncServerResource) -> None:
        twin = raw_twin(resource)
        self.connect = async_raw(twin.connect)
        self.info = async_raw(twin.info)
        self.pair = async_raw(twin.pair)


class AsyncShellResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `shell`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawShellResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawShellResource(self)

    async def create(
        self,
        *,
        command: str,
        cwd: str | None = None,
        body_timeout: int | None = None,
        metadata: Mapping[str, Any] | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.ShellInfo:
        """Run shell command.

        Spawn one non-interactive shell command for a location. Combined stdout/stderr is
        captured to a file pageable via output.

        `POST /api/shell`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/shell",
            returns=models.ShellInfo,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            body=fields(
                ("command", "command", command, str, True),
                ("cwd", "cwd", cwd, str | None, False),
                ("timeout", "body_timeout", body_timeout, int | None, False),
                ("metadata", "metadata", metadata, Mapping[str, Any] | None, False),
            ),
        )
        _result: models.ShellInfo = await self._transport.send(_call)
        return _result

    async def get(
        self,
        id: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.ShellInfo:
        """Get shell command.

        Get one shell command, including its status and exit code once exited.

        `GET /api/shell/{id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `ShellNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/shell/{segment(id, 'id')}",
            returns=models.ShellInfo,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: models.ShellInfo = await self._transport.send(_call)
        return _result

    async def list(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.ShellInfo]:
        """List running shell commands.

        List currently running shell commands for a location. Exited commands are not included.

        `GET /api/shell`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/shell",
            returns=builtins.list[models.ShellInfo],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: builtins.list[models.ShellInfo] = await self._transport.send(_call)
        return _result

    async def output(
        self,
        id: str,
        *,
        cursor: int | None = None,
        limit: int | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.ShellOutputResult:
        """Read shell output.

        Page through captured combined output by absolute byte cursor.

        `GET /api/shell/{id}/output`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `ShellNotFoundErrorBody` or
                `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/api/shell/{segment(id, 'id')}/output",
            returns=models.ShellOutputResult,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            query=fields(
                ("cursor", "cursor", cursor, int | None, False),
                ("limit", "limit", limit, int | None, False),
            ),
        )
        _result: models.ShellOutputResult = await self._transport.send(_call)
        return _result

    async def remove(
        self,
        id: str,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> None:
        """Remove shell command.

        Terminate and remove one shell command and its retained output.

        `DELETE /api/shell/{id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/api/shell/{segment(id, 'id')}",
            returns=None,
            timeout=timeout,
            location=("query", directory),
        )
        _result: None = await self._transport.send(_call)
        return _result


class AsyncRawShellResource:
    def __init__(self, resource: AsyncShellResource) -> None:
        twin = raw_twin(resource)
        self.create = async_raw(twin.create)
        self.get = async_raw(twin.get)
        self.list = async_raw(twin.list)
        self.output = async_raw(twin.output)
        self.remove = async_raw(twin.remove)


class AsyncSkillResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `skill`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawSkillResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawSkillResource(self)

    async def list(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.SkillInfo]:
        """List skills.

        Retrieve currently registered skills.

        `GET /api/skill`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/skill",
            returns=builtins.list[models.SkillInfo],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: builtins.list[models.SkillInfo] = await self._transport.send(_call)
        return _result


class AsyncRawSkillResource:
    def __init__(self, resource: AsyncSkillResource) -> None:
        twin = raw_twin(resource)
        self.list = async_raw(twin.list)


class AsyncWebsearchResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `websearch`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawWebsearchResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawWebsearchResource(self)

    async def providers(
        self,
        *,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.WebSearchProvider]:
        """List web search providers.

        Return the registered web search providers.

        `GET /api/websearch/provider`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/websearch/provider",
            returns=builtins.list[models.WebSearchProvider],
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
        )
        _result: builtins.list[models.WebSearchProvider] = await self._transport.send(_call)
        return _result

    async def query(
        self,
        *,
        query: str,
        provider_id: str | None = None,
        directory: Directory | None = None,
        timeout: float | None = None,
    ) -> models.WebSearchResponse:
        """Search the web.

        Run one web search through the selected provider. Specify a provider to override the
        configured default.

        `POST /api/websearch`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `LocationNotFoundErrorBody`.
            ServerError: Status 503, with `ServiceUnavailableErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/websearch",
            returns=models.WebSearchResponse,
            timeout=timeout,
            location=("query", directory),
            is_wrapped=True,
            body=fields(
                ("query", "query", query, str, True),
                ("providerID", "provider_id", provider_id, str | None, False),
            ),
        )
        _result: models.WebSearchResponse = await self._transport.send(_call)
        return _result


class AsyncRawWebsearchResource:
    def __init__(self, resource: AsyncWebsearchResource) -> None:
        twin = raw_twin(resource)
        self.providers = async_raw(twin.providers)
        self.query = async_raw(twin.query)


class AsyncWorktreeResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `worktree`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawWorktreeResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawWorktreeResource(self)

    async def create(
        self,
        *,
        project_id: str,
        from_: str | None = None,
        branch: str | None = None,
        worktree_directory: str | None = None,
        name: str | None = None,
        timeout: float | None = None,
    ) -> models.WorktreeInfo:
        """Create worktree.

        Load the project's canonical configuration, create a local worktree using its selected
        strategy, then run the project's setup script.

        `POST /api/worktree`

        Raises:
            BadRequestError: Status 400, with `WorktreeErrorBody` or
                `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `ProjectNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/worktree",
            returns=models.WorktreeInfo,
            timeout=timeout,
            body=fields(
                ("projectID", "project_id", project_id, str, True),
                ("from", "from_", from_, str | None, False),
                ("branch", "branch", branch, str | None, False),
                ("directory", "worktree_directory", worktree_directory, str | None, False),
                ("name", "name", name, str | None, False),
            ),
        )
        _result: models.WorktreeInfo = await self._transport.send(_call)
        return _result

    async def list(
        self,
        *,
        project_id: str,
        timeout: float | None = None,
    ) -> models.WorktreeList:
        """List worktrees.

        Return the project's saved worktree inventory without loading configuration or running
        discovery.

        `GET /api/worktree`

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `ProjectNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            "/api/worktree",
            returns=models.WorktreeList,
            timeout=timeout,
            query=fields(
                ("projectID", "project_id", project_id, str, True),
            ),
        )
        _result: models.WorktreeList = await self._transport.send(_call)
        return _result

    async def refresh(
        self,
        *,
        project_id: str,
        timeout: float | None = None,
    ) -> None:
        """Refresh worktrees.

        Load the project's canonical configuration, discover worktrees across known checkout
        roots using all available strategies, and reconcile saved state.

        `POST /api/worktree/refresh`

        Raises:
            BadRequestError: Status 400, with `WorktreeErrorBody` or
                `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `ProjectNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            "/api/worktree/refresh",
            returns=None,
            timeout=timeout,
            body=fields(
                ("projectID", "project_id", project_id, str, True),
            ),
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def remove(
        self,
        *,
        project_id: str,
        worktree_directory: str,
        force: bool,
        timeout: float | None = None,
    ) -> None:
        """Remove worktree.

        Load the project's canonical configuration and remove a saved worktree using its
        recorded strategy.

        `DELETE /api/worktree`

        Raises:
            BadRequestError: Status 400, with `WorktreeErrorBody` or
                `InvalidRequestErrorBody`.
            AuthenticationError: Status 401, with `UnauthorizedErrorBody`.
            NotFoundError: Status 404, with `ProjectNotFoundErrorBody`.
        """
        _call = Call(
            "DELETE",
            "/api/worktree",
            returns=None,
            timeout=timeout,
            body=fields(
                ("projectID", "project_id", project_id, str, True),
                ("directory", "worktree_directory", worktree_directory, str, True),
                ("force", "force", force, bool, True),
            ),
        )
        _result: None = await self._transport.send(_call)
        return _result


class AsyncRawWorktreeResource:
    def __init__(self, resource: AsyncWorktreeResource) -> None:
        twin = raw_twin(resource)
        self.create = async_raw(twin.create)
        self.list = async_raw(twin.list)
        self.refresh = async_raw(twin.refresh)
        self.remove = async_raw(twin.remove)


class AsyncClient(Resource[AsyncTransport]):
    """The v2 API, one attribute for each prefix of its operation ids.

    `directory` is the default for every call. `password` falls back to
    `OPENCODE_SERVER_PASSWORD`; `token` is sent as Bearer, for gateways. `timeout` bounds each
    connect, write and read, but not the wait for a whole turn. An `http_client` is used as it
    is and left open, and its own timeout holds unless you give one.
    """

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
    ) -> None:
        settings = Settings(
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
        super().__init__(AsyncTransport(settings, http_client))

    @property
    def base_url(self) -> str:
        """The server's URL, without a password."""
        return self._transport.settings.base_url

    async def request(
        self,
        method: str,
        path: str,
        *,
        query: Mapping[str, Any] | None = None,
        body: Any = None,
        headers: Mapping[str, str] | None = None,
    ) -> Any:
        """Call any route with the client's credentials and directory, and return its JSON as it is.

        Args:
            method: Such as `"GET"`.
            path: The route below the base URL, such as `"/api/session"`.
            query: A list gives one parameter for each item, and a dict gives `name[key]`.
            body: JSON data, a model or bytes.
            headers: They take the place of the client's own of the same name.
        """
        return await self._transport.send(free_call(method, path, query, body, headers, _ROUTES))

    def with_options(
        self,
        *,
        headers: Mapping[str, str] | None = None,
        query: Mapping[str, Any] | None = None,
        body: Mapping[str, Any] | None = None,
        timeout: float | EllipsisType | None = ...,
        max_retries: int | None = None,
    ) -> Self:
        """Return a client on the same connections that adds these to each call.

        A call's own arguments come first.

        Args:
            headers: They take the place of the client's own of the same name.
            query: Further parameters, written as `request` writes them.
            body: Further fields for each body that is a JSON object.
            timeout: Seconds, as if given to each call. None lifts the limit.
            max_retries: How often a request that is safe to repeat is tried again, in place of 2.
        """
        options = (self._transport.options or Options()).updated(
            headers, query, body, timeout, max_retries
        )
        return on_transport(self, self._transport.twin(options=options))

    async def aclose(self) -> None:
        """Close the connections. Those of a client from `with_options` stay open."""
        if self._transport.owns_pool:
            await self._transport.pool.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        await self.aclose()

    @cached_property
    def agent(self) -> AsyncAgentResource:
        return AsyncAgentResource(self._transport)

    @cached_property
    def command(self) -> AsyncCommandResource:
        return AsyncCommandResource(self._transport)

    @cached_property
    def config(self) -> AsyncConfigResource:
        return AsyncConfigResource(self._transport)

    @cached_property
    def credential(self) -> AsyncCredentialResource:
        return AsyncCredentialResource(self._transport)

    @cached_property
    def debug(self) -> AsyncDebugResource:
        return AsyncDebugResource(self._transport)

    @cached_property
    def event(self) -> AsyncEventResource:
        return AsyncEventResource(self._transport)

    @cached_property
    def experimental(self) -> AsyncExperimentalResource:
        return AsyncExperimentalResource(self._transport)

    @cached_property
    def form(self) -> AsyncFormResource:
        return AsyncFormResource(self._transport)

    @cached_property
    def fs(self) -> AsyncFsResource:
        return AsyncFsResource(self._transport)

    @cached_property
    def integration(self) -> AsyncIntegrationResource:
        return AsyncIntegrationResource(self._transport)

    @cached_property
    def location(self) -> AsyncLocationResource:
        return AsyncLocationResource(self._transport)

    @cached_property
    def mcp(self) -> AsyncMcpResource:
        return AsyncMcpResource(self._transport)

    @cached_property
    def model(self) -> AsyncModelResource:
        return AsyncModelResource(self._transport)

    @cached_property
    def permission(self) -> AsyncPermissionResource:
        return AsyncPermissionResource(self._transport)

    @cached_property
    def plugin(self) -> AsyncPluginResource:
        return AsyncPluginResource(self._transport)

    @cached_property
    def project(self) -> AsyncProjectResource:
        return AsyncProjectResource(self._transport)

    @cached_property
    def provider(self) -> AsyncProviderResource:
        return AsyncProviderResource(self._transport)

    @cached_property
    def pty(self) -> AsyncPtyResource:
        return AsyncPtyResource(self._transport)

    @cached_property
    def reference(self) -> AsyncReferenceResource:
        return AsyncReferenceResource(self._transport)

    @cached_property
    def rpc(self) -> AsyncRpcResource:
        return AsyncRpcResource(self._transport)

    @cached_property
    def server(self) -> AsyncServerResource:
        return AsyncServerResource(self._transport)

    @cached_property
    def session(self) -> AsyncSessionResource:
        return AsyncSessionResource(self._transport)

    @cached_property
    def shell(self) -> AsyncShellResource:
        return AsyncShellResource(self._transport)

    @cached_property
    def skill(self) -> AsyncSkillResource:
        return AsyncSkillResource(self._transport)

    @cached_property
    def vcs(self) -> AsyncVcsResource:
        return AsyncVcsResource(self._transport)

    @cached_property
    def websearch(self) -> AsyncWebsearchResource:
        return AsyncWebsearchResource(self._transport)

    @cached_property
    def worktree(self) -> AsyncWorktreeResource:
        return AsyncWorktreeResource(self._transport)

    @cached_property
    def with_raw_response(self) -> AsyncRawResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawResource(self)


class AsyncRawResource:
    def __init__(self, resource: AsyncClient) -> None:
        self.agent = resource.agent.with_raw_response
        self.command = resource.command.with_raw_response
        self.config = resource.config.with_raw_response
        self.credential = resource.credential.with_raw_response
        self.debug = resource.debug.with_raw_response
        self.event = resource.event.with_raw_response
        self.experimental = resource.experimental.with_raw_response
        self.form = resource.form.with_raw_response
        self.fs = resource.fs.with_raw_response
        self.integration = resource.integration.with_raw_response
        self.location = resource.location.with_raw_response
        self.mcp = resource.mcp.with_raw_response
        self.model = resource.model.with_raw_response
        self.permission = resource.permission.with_raw_response
        self.plugin = resource.plugin.with_raw_response
        self.project = resource.project.with_raw_response
        self.provider = resource.provider.with_raw_response
        self.pty = resource.pty.with_raw_response
        self.reference = resource.reference.with_raw_response
        self.rpc = resource.rpc.with_raw_response
        self.server = resource.server.with_raw_response
        self.session = resource.session.with_raw_response
        self.shell = resource.shell.with_raw_response
        self.skill = resource.skill.with_raw_response
        self.vcs = resource.vcs.with_raw_response
        self.websearch = resource.websearch.with_raw_response
        self.worktree = resource.worktree.with_raw_response
