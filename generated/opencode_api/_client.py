# Written by `make regen`. Do not edit: change spec/ or generator/.
"""Every operation of the v1 API, sync and async."""

from __future__ import annotations

import builtins
from collections.abc import Mapping, Sequence
from functools import cached_property
from types import EllipsisType
from typing import Any, Literal, Self

import httpx
from typing_extensions import deprecated

from . import models
from ._runtime.call import Call, fields
from ._runtime.encode import encode
from ._runtime.event_stream import AsyncEventStream, EventStream
from ._runtime.options import Options, Route, free_call
from ._runtime.pages import AsyncPage, Page
from ._runtime.parameters import segment
from ._runtime.resource import Resource, async_raw, on_transport, raw, raw_twin
from ._runtime.settings import DEFAULT_TIMEOUT, DEFAULT_URL, Directory, Settings
from ._runtime.transport import AsyncTransport, Transport

_ROUTES = (
    Route("GET", "/event", streams=True),
    Route("GET", "/global/event", streams=True),
    Route("POST", "/mcp/[^/]+/auth/authenticate", blocks=True),
    Route("POST", "/provider/[^/]+/oauth/callback", blocks=True),
    Route("GET", "/pty/[^/]+/connect", streams=True),
    Route("POST", "/session/[^/]+/command", blocks=True),
    Route("POST", "/session/[^/]+/init", blocks=True),
    Route("POST", "/session/[^/]+/message", blocks=True),
    Route("POST", "/session/[^/]+/shell", blocks=True),
    Route("POST", "/session/[^/]+/summarize", blocks=True),
    Route("GET", "/tui/control/next", blocks=True, consumes=True),
)


class ExperimentalWorkspaceAdapterResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `adapter`."""

    @cached_property
    def with_raw_response(self) -> RawExperimentalWorkspaceAdapterResource:
        """The same operations, returning status and headers along with the reply."""
        return RawExperimentalWorkspaceAdapterResource(self)

    def list(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.WorkspaceAdapter]:
        """List workspace adapters.

        List all available workspace adapters for the current project.

        `GET /experimental/workspace/adapter`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/experimental/workspace/adapter",
            returns=builtins.list[models.WorkspaceAdapter],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[models.WorkspaceAdapter] = self._transport.send(_call)
        return _result


class RawExperimentalWorkspaceAdapterResource:
    def __init__(self, resource: ExperimentalWorkspaceAdapterResource) -> None:
        twin = raw_twin(resource)
        self.list = raw(twin.list)


class ExperimentalWorkspaceResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `workspace`."""

    @cached_property
    def adapter(self) -> ExperimentalWorkspaceAdapterResource:
        return ExperimentalWorkspaceAdapterResource(self._transport)

    @cached_property
    def with_raw_response(self) -> RawExperimentalWorkspaceResource:
        """The same operations, returning status and headers along with the reply."""
        return RawExperimentalWorkspaceResource(self)

    def create(
        self,
        *,
        type: str,
        id: str | None = None,
        branch: str | None = None,
        extra: Any = ...,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Workspace:
        """Create workspace.

        Create a workspace for the current project.

        `POST /experimental/workspace`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`,
                `InvalidRequestErrorBody` or `WorkspaceCreateErrorBody`.
        """
        _call = Call(
            "POST",
            "/experimental/workspace",
            returns=models.Workspace,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("type", "type", type, str, True),
                ("id", "id", id, str | None, False),
                ("branch", "branch", branch, str | None, False),
                ("extra", "extra", extra, Any, False),
            ),
        )
        _result: models.Workspace = self._transport.send(_call)
        return _result

    def list(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.Workspace]:
        """List workspaces.

        List all workspaces.

        `GET /experimental/workspace`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/experimental/workspace",
            returns=builtins.list[models.Workspace],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[models.Workspace] = self._transport.send(_call)
        return _result

    def remove(
        self,
        id: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Workspace:
        """Remove workspace.

        Remove an existing workspace.

        `DELETE /experimental/workspace/{id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/experimental/workspace/{segment(id, 'id')}",
            returns=models.Workspace,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.Workspace = self._transport.send(_call)
        return _result

    def status(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.WorkspaceEventConnectionStatus]:
        """Workspace status.

        Get connection status for workspaces in the current project.

        `GET /experimental/workspace/status`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/experimental/workspace/status",
            returns=builtins.list[models.WorkspaceEventConnectionStatus],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[models.WorkspaceEventConnectionStatus] = self._transport.send(_call)
        return _result

    def sync_list(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> None:
        """Sync workspace list.

        Register missing workspaces returned by workspace adapters.

        `POST /experimental/workspace/sync-list`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/experimental/workspace/sync-list",
            returns=None,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: None = self._transport.send(_call)
        return _result

    def warp(
        self,
        *,
        id: str | None,
        session_id: str,
        copy_changes: bool | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> None:
        """Warp session into workspace.

        Move a session's sync history into the target workspace, or detach it to the local
        project.

        `POST /experimental/workspace/warp`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `VcsApplyErrorBody`, `WorkspaceWarpErrorBody`
                or `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            "/experimental/workspace/warp",
            returns=None,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("id", "id", id, str | None, True),
                ("sessionID", "session_id", session_id, str, True),
                ("copyChanges", "copy_changes", copy_changes, bool | None, False),
            ),
        )
        _result: None = self._transport.send(_call)
        return _result


class RawExperimentalWorkspaceResource:
    def __init__(self, resource: ExperimentalWorkspaceResource) -> None:
        twin = raw_twin(resource)
        self.create = raw(twin.create)
        self.list = raw(twin.list)
        self.remove = raw(twin.remove)
        self.status = raw(twin.status)
        self.sync_list = raw(twin.sync_list)
        self.warp = raw(twin.warp)
        self.adapter = resource.adapter.with_raw_response


class ExperimentalCapabilitiesResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `capabilities`."""

    @cached_property
    def with_raw_response(self) -> RawExperimentalCapabilitiesResource:
        """The same operations, returning status and headers along with the reply."""
        return RawExperimentalCapabilitiesResource(self)

    def get(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.ExperimentalCapabilities:
        """Get experimental capabilities.

        Get experimental features enabled on the OpenCode server.

        `GET /experimental/capabilities`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/experimental/capabilities",
            returns=models.ExperimentalCapabilities,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.ExperimentalCapabilities = self._transport.send(_call)
        return _result


class RawExperimentalCapabilitiesResource:
    def __init__(self, resource: ExperimentalCapabilitiesResource) -> None:
        twin = raw_twin(resource)
        self.get = raw(twin.get)


class ExperimentalConsoleResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `console`."""

    @cached_property
    def with_raw_response(self) -> RawExperimentalConsoleResource:
        """The same operations, returning status and headers along with the reply."""
        return RawExperimentalConsoleResource(self)

    def get(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.ConsoleState:
        """Get active Console provider metadata.

        Get the active Console org name and the set of provider IDs managed by that Console org.

        `GET /experimental/console`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
            ServerError: Status 500, with `InternalServerErrorBody`.
        """
        _call = Call(
            "GET",
            "/experimental/console",
            returns=models.ConsoleState,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.ConsoleState = self._transport.send(_call)
        return _result

    def list_orgs(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.ConsoleOrgs:
        """List switchable Console orgs.

        Get the available Console orgs across logged-in accounts, including the current active
        org.

        `GET /experimental/console/orgs`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
            ServerError: Status 500, with `InternalServerErrorBody`.
        """
        _call = Call(
            "GET",
            "/experimental/console/orgs",
            returns=models.ConsoleOrgs,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.ConsoleOrgs = self._transport.send(_call)
        return _result

    def switch_org(
        self,
        *,
        account_id: str,
        org_id: str,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Switch active Console org.

        Persist a new active Console account/org selection for the current local OpenCode state.

        `POST /experimental/console/switch`

        Args:
            directory: The project's folder. It defaults to the client's.
        """
        _call = Call(
            "POST",
            "/experimental/console/switch",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("accountID", "account_id", account_id, str, True),
                ("orgID", "org_id", org_id, str, True),
            ),
        )
        _result: bool = self._transport.send(_call)
        return _result


class RawExperimentalConsoleResource:
    def __init__(self, resource: ExperimentalConsoleResource) -> None:
        twin = raw_twin(resource)
        self.get = raw(twin.get)
        self.list_orgs = raw(twin.list_orgs)
        self.switch_org = raw(twin.switch_org)


class ExperimentalControlPlaneResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `control_plane`."""

    @cached_property
    def with_raw_response(self) -> RawExperimentalControlPlaneResource:
        """The same operations, returning status and headers along with the reply."""
        return RawExperimentalControlPlaneResource(self)

    def move_session(
        self,
        *,
        session_id: str,
        destination: models.MoveSessionDestination,
        move_changes: bool | None = None,
        timeout: float | None = None,
    ) -> None:
        """Move session.

        Move a session to another project directory, optionally transferring local changes.

        `POST /experimental/control-plane/move-session`

        Raises:
            BadRequestError: Status 400, with `MoveSessionErrorBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/experimental/control-plane/move-session",
            returns=None,
            timeout=timeout,
            body=fields(
                ("sessionID", "session_id", session_id, str, True),
                ("destination", "destination", destination, models.MoveSessionDestination, True),
                ("moveChanges", "move_changes", move_changes, bool | None, False),
            ),
        )
        _result: None = self._transport.send(_call)
        return _result


class RawExperimentalControlPlaneResource:
    def __init__(self, resource: ExperimentalControlPlaneResource) -> None:
        twin = raw_twin(resource)
        self.move_session = raw(twin.move_session)


class ExperimentalProjectCopyResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `project_copy`."""

    @cached_property
    def with_raw_response(self) -> RawExperimentalProjectCopyResource:
        """The same operations, returning status and headers along with the reply."""
        return RawExperimentalProjectCopyResource(self)

    def generate_name(
        self,
        project_id: str,
        *,
        context: str | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.ProjectCopyName:
        """Generate project copy name.

        Generate a short name for a project copy from task context.

        `POST /experimental/project/{project_id}/copy/generate-name`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "POST",
            f"/experimental/project/{segment(project_id, 'project_id')}/copy/generate-name",
            returns=models.ProjectCopyName,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("context", "context", context, str | None, False),
            ),
        )
        _result: models.ProjectCopyName = self._transport.send(_call)
        return _result


class RawExperimentalProjectCopyResource:
    def __init__(self, resource: ExperimentalProjectCopyResource) -> None:
        twin = raw_twin(resource)
        self.generate_name = raw(twin.generate_name)


class ExperimentalResourceResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `resource`."""

    @cached_property
    def with_raw_response(self) -> RawExperimentalResourceResource:
        """The same operations, returning status and headers along with the reply."""
        return RawExperimentalResourceResource(self)

    def list(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> dict[str, models.McpResource]:
        """Get MCP resources.

        Get all available MCP resources from connected servers. Optionally filter by name.

        `GET /experimental/resource`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/experimental/resource",
            returns=dict[str, models.McpResource],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: dict[str, models.McpResource] = self._transport.send(_call)
        return _result


class RawExperimentalResourceResource:
    def __init__(self, resource: ExperimentalResourceResource) -> None:
        twin = raw_twin(resource)
        self.list = raw(twin.list)


class ExperimentalSessionResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `session`."""

    @cached_property
    def with_raw_response(self) -> RawExperimentalSessionResource:
        """The same operations, returning status and headers along with the reply."""
        return RawExperimentalSessionResource(self)

    def background(
        self,
        session_id: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Background subagents.

        Detach any synchronous subagents currently blocking the session and continue them in the
        background.

        `POST /experimental/session/{session_id}/background`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "POST",
            f"/experimental/session/{segment(session_id, 'session_id')}/background",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: bool = self._transport.send(_call)
        return _result

    def list(
        self,
        *,
        roots: bool | None = None,
        start: float | None = None,
        cursor: float | None = None,
        search: str | None = None,
        limit: float | None = None,
        archived: bool | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.GlobalSession]:
        """List sessions.

        Get a list of all OpenCode sessions across projects, sorted by most recently updated.
        Archived sessions are excluded by default.

        `GET /experimental/session`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/experimental/session",
            returns=builtins.list[models.GlobalSession],
            timeout=timeout,
            scope=(directory, workspace),
            query=fields(
                ("roots", "roots", roots, bool | None, False),
                ("start", "start", start, float | None, False),
                ("cursor", "cursor", cursor, float | None, False),
                ("search", "search", search, str | None, False),
                ("limit", "limit", limit, float | None, False),
                ("archived", "archived", archived, bool | None, False),
            ),
        )
        _result: builtins.list[models.GlobalSession] = self._transport.send(_call)
        return _result


class RawExperimentalSessionResource:
    def __init__(self, resource: ExperimentalSessionResource) -> None:
        twin = raw_twin(resource)
        self.background = raw(twin.background)
        self.list = raw(twin.list)


class ExperimentalResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `experimental`."""

    @cached_property
    def capabilities(self) -> ExperimentalCapabilitiesResource:
        return ExperimentalCapabilitiesResource(self._transport)

    @cached_property
    def console(self) -> ExperimentalConsoleResource:
        return ExperimentalConsoleResource(self._transport)

    @cached_property
    def control_plane(self) -> ExperimentalControlPlaneResource:
        return ExperimentalControlPlaneResource(self._transport)

    @cached_property
    def project_copy(self) -> ExperimentalProjectCopyResource:
        return ExperimentalProjectCopyResource(self._transport)

    @cached_property
    def resource(self) -> ExperimentalResourceResource:
        return ExperimentalResourceResource(self._transport)

    @cached_property
    def session(self) -> ExperimentalSessionResource:
        return ExperimentalSessionResource(self._transport)

    @cached_property
    def workspace(self) -> ExperimentalWorkspaceResource:
        return ExperimentalWorkspaceResource(self._transport)

    @cached_property
    def with_raw_response(self) -> RawExperimentalResource:
        """The same operations, returning status and headers along with the reply."""
        return RawExperimentalResource(self)


class RawExperimentalResource:
    def __init__(self, resource: ExperimentalResource) -> None:
        self.capabilities = resource.capabilities.with_raw_response
        self.console = resource.console.with_raw_response
        self.control_plane = resource.control_plane.with_raw_response
        self.project_copy = resource.project_copy.with_raw_response
        self.resource = resource.resource.with_raw_response
        self.session = resource.session.with_raw_response
        self.workspace = resource.workspace.with_raw_response


class GlobalConfigResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `config`."""

    @cached_property
    def with_raw_response(self) -> RawGlobalConfigResource:
        """The same operations, returning status and headers along with the reply."""
        return RawGlobalConfigResource(self)

    def get(
        self,
        *,
        timeout: float | None = None,
    ) -> models.Config:
        """Get global configuration.

        Retrieve the current global OpenCode configuration settings and preferences.

        `GET /global/config`

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/global/config",
            returns=models.Config,
            timeout=timeout,
        )
        _result: models.Config = self._transport.send(_call)
        return _result

    def update(
        self,
        *,
        schema: str | None = None,
        shell: str | None = None,
        log_level: models.LogLevel | None = None,
        server: models.ServerConfig | None = None,
        command: Mapping[str, models.CommandConfig] | None = None,
        skills: models.ConfigSkills | None = None,
        references: Mapping[str, models.ReferenceConfig] | None = None,
        reference: Mapping[str, models.ReferenceConfig] | None = None,
        watcher: models.ConfigWatcher | None = None,
        snapshot: bool | None = None,
        plugin: Sequence[Sequence[Any] | str] | None = None,
        share: Literal["manual", "auto", "disabled"] | None = None,
        autoshare: bool | None = None,
        autoupdate: bool | Literal["notify"] | None = None,
        disabled_providers: Sequence[str] | None = None,
        enabled_providers: Sequence[str] | None = None,
        model: str | None = None,
        small_model: str | None = None,
        default_agent: str | None = None,
        subagent_depth: int | None = None,
        username: str | None = None,
        mode: Mapping[str, models.AgentConfig] | None = None,
        agent: Mapping[str, models.AgentConfig] | None = None,
        provider: Mapping[str, models.ProviderConfig] | None = None,
        mcp: Mapping[str, models.McpConfig] | None = None,
        formatter: Mapping[str, models.FormatterConfig] | bool | None = None,
        lsp: Mapping[str, models.LspConfig] | bool | None = None,
        instructions: Sequence[str] | None = None,
        layout: models.LayoutConfig | None = None,
        permission: models.PermissionConfig | None = None,
        tools: Mapping[str, bool] | None = None,
        attachment: models.AttachmentConfig | None = None,
        enterprise: models.ConfigEnterprise | None = None,
        tool_output: models.ConfigToolOutput | None = None,
        compaction: models.ConfigCompaction | None = None,
        experimental: models.ConfigExperimental | None = None,
        timeout: float | None = None,
    ) -> models.Config:
        """Update global configuration.

        Update global OpenCode configuration settings and preferences.

        `PATCH /global/config`

        Args:
            server: Server configuration for opencode serve and web commands.
            autoupdate: Check for new versions and show an update notice. Updates are never
                installed automatically; run /update or `opencode upgrade`. Set to false to
                disable update checks. true and 'notify' behave the same.
            formatter: Enable or configure formatters. Omit or set to false to disable, true
                to enable built-ins, or an object to enable built-ins with overrides.
            lsp: Enable or configure LSP servers. Omit or set to false to disable, true to
                enable built-ins, or an object to enable built-ins with overrides.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "PATCH",
            "/global/config",
            returns=models.Config,
            timeout=timeout,
            body=fields(
                ("$schema", "schema", schema, str | None, False),
                ("shell", "shell", shell, str | None, False),
                ("logLevel", "log_level", log_level, models.LogLevel | None, False),
                ("server", "server", server, models.ServerConfig | None, False),
                ("command", "command", command, Mapping[str, models.CommandConfig] | None, False),
                ("skills", "skills", skills, models.ConfigSkills | None, False),
                (
                    "references",
                    "references",
                    references,
                    Mapping[str, models.ReferenceConfig] | None,
                    False,
                ),
                (
                    "reference",
                    "reference",
                    reference,
                    Mapping[str, models.ReferenceConfig] | None,
                    False,
                ),
                ("watcher", "watcher", watcher, models.ConfigWatcher | None, False),
                ("snapshot", "snapshot", snapshot, bool | None, False),
                ("plugin", "plugin", plugin, Sequence[Sequence[Any] | str] | None, False),
                ("share", "share", share, Literal["manual", "auto", "disabled"] | None, False),
                ("autoshare", "autoshare", autoshare, bool | None, False),
                ("autoupdate", "autoupdate", autoupdate, bool | Literal["notify"] | None, False),
                (
                    "disabled_providers",
                    "disabled_providers",
                    disabled_providers,
                    Sequence[str] | None,
                    False,
                ),
                (
                    "enabled_providers",
                    "enabled_providers",
                    enabled_providers,
                    Sequence[str] | None,
                    False,
                ),
                ("model", "model", model, str | None, False),
                ("small_model", "small_model", small_model, str | None, False),
                ("default_agent", "default_agent", default_agent, str | None, False),
                ("subagent_depth", "subagent_depth", subagent_depth, int | None, False),
                ("username", "username", username, str | None, False),
                ("mode", "mode", mode, Mapping[str, models.AgentConfig] | None, False),
                ("agent", "agent", agent, Mapping[str, models.AgentConfig] | None, False),
                (
                    "provider",
                    "provider",
                    provider,
                    Mapping[str, models.ProviderConfig] | None,
                    False,
                ),
                ("mcp", "mcp", mcp, Mapping[str, models.McpConfig] | None, False),
                (
                    "formatter",
                    "formatter",
                    formatter,
                    Mapping[str, models.FormatterConfig] | bool | None,
                    False,
                ),
                ("lsp", "lsp", lsp, Mapping[str, models.LspConfig] | bool | None, False),
                ("instructions", "instructions", instructions, Sequence[str] | None, False),
                ("layout", "layout", layout, models.LayoutConfig | None, False),
                ("permission", "permission", permission, models.PermissionConfig | None, False),
                ("tools", "tools", tools, Mapping[str, bool] | None, False),
                ("attachment", "attachment", attachment, models.AttachmentConfig | None, False),
                ("enterprise", "enterprise", enterprise, models.ConfigEnterprise | None, False),
                ("tool_output", "tool_output", tool_output, models.ConfigToolOutput | None, False),
                ("compaction", "compaction", compaction, models.ConfigCompaction | None, False),
                (
                    "experimental",
                    "experimental",
                    experimental,
                    models.ConfigExperimental | None,
                    False,
                ),
            ),
        )
        _result: models.Config = self._transport.send(_call)
        return _result


class RawGlobalConfigResource:
    def __init__(self, resource: GlobalConfigResource) -> None:
        twin = raw_twin(resource)
        self.get = raw(twin.get)
        self.update = raw(twin.update)


class GlobalResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `global_`."""

    @cached_property
    def config(self) -> GlobalConfigResource:
        return GlobalConfigResource(self._transport)

    @cached_property
    def with_raw_response(self) -> RawGlobalResource:
        """The same operations, returning status and headers along with the reply."""
        return RawGlobalResource(self)

    def dispose(
        self,
        *,
        timeout: float | None = None,
    ) -> bool:
        """Dispose instance.

        Clean up and dispose all OpenCode instances, releasing all resources.

        `POST /global/dispose`

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/global/dispose",
            returns=bool,
            timeout=timeout,
        )
        _result: bool = self._transport.send(_call)
        return _result

    def event(
        self,
        *,
        timeout: float | None = None,
    ) -> EventStream[models.GlobalEvent]:
        """Get global events.

        Subscribe to the events of all directories. The server may lose those that come just
        after `server.connected`. `oc.events(all_directories=True)` loses none, and reconnects.

        `GET /global/event`

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/global/event",
            returns=models.GlobalEvent,
            timeout=timeout,
            blocks=True,
        )
        return EventStream(self._transport, _call)

    def health(
        self,
        *,
        timeout: float | None = None,
    ) -> models.Health:
        """Get health.

        Get health information about the OpenCode server.

        `GET /global/health`

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/global/health",
            returns=models.Health,
            timeout=timeout,
        )
        _result: models.Health = self._transport.send(_call)
        return _result

    def upgrade(
        self,
        *,
        target: str,
        timeout: float | None = None,
    ) -> models.UpgradeResult:
        """Upgrade opencode.

        Upgrade opencode to the specified version.

        `POST /global/upgrade`

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/global/upgrade",
            returns=models.UpgradeResult,
            timeout=timeout,
            body=fields(
                ("target", "target", target, str, True),
            ),
        )
        _result: models.UpgradeResult = self._transport.send(_call)
        return _result


class RawGlobalResource:
    def __init__(self, resource: GlobalResource) -> None:
        twin = raw_twin(resource)
        self.dispose = raw(twin.dispose)
        self.health = raw(twin.health)
        self.upgrade = raw(twin.upgrade)
        self.config = resource.config.with_raw_response


class McpAuthResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `auth`."""

    @cached_property
    def with_raw_response(self) -> RawMcpAuthResource:
        """The same operations, returning status and headers along with the reply."""
        return RawMcpAuthResource(self)

    def authenticate(
        self,
        name: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.MCPStatus:
        """Authenticate MCP OAuth.

        Start OAuth flow and wait for callback (opens browser).

        `POST /mcp/{name}/auth/authenticate`

        Args:
            directory: The project's folder. It defaults to the client's.
            timeout: Seconds. Without it, the wait for the reply has no limit.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody` or
                `McpUnsupportedOAuthErrorBody`.
            NotFoundError: Status 404, with `McpServerNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/mcp/{segment(name, 'name')}/auth/authenticate",
            returns=models.MCPStatus,
            timeout=timeout,
            scope=(directory, workspace),
            blocks=True,
        )
        _result: models.MCPStatus = self._transport.send(_call)
        return _result

    def callback(
        self,
        name: str,
        *,
        code: str,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.MCPStatus:
        """Complete MCP OAuth.

        Complete OAuth authentication for a Model Context Protocol (MCP) server using the
        authorization code.

        `POST /mcp/{name}/auth/callback`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `McpServerNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/mcp/{segment(name, 'name')}/auth/callback",
            returns=models.MCPStatus,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("code", "code", code, str, True),
            ),
        )
        _result: models.MCPStatus = self._transport.send(_call)
        return _result

    def remove(
        self,
        name: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.McpAuthRemoveResult:
        """Remove MCP OAuth.

        Remove OAuth credentials for an MCP server.

        `DELETE /mcp/{name}/auth`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
            NotFoundError: Status 404, with `McpServerNotFoundErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/mcp/{segment(name, 'name')}/auth",
            returns=models.McpAuthRemoveResult,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.McpAuthRemoveResult = self._transport.send(_call)
        return _result

    def start(
        self,
        name: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.McpAuthStartResult:
        """Start MCP OAuth.

        Start OAuth authentication flow for a Model Context Protocol (MCP) server.

        `POST /mcp/{name}/auth`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody` or
                `McpUnsupportedOAuthErrorBody`.
            NotFoundError: Status 404, with `McpServerNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/mcp/{segment(name, 'name')}/auth",
            returns=models.McpAuthStartResult,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.McpAuthStartResult = self._transport.send(_call)
        return _result


class RawMcpAuthResource:
    def __init__(self, resource: McpAuthResource) -> None:
        twin = raw_twin(resource)
        self.authenticate = raw(twin.authenticate)
        self.callback = raw(twin.callback)
        self.remove = raw(twin.remove)
        self.start = raw(twin.start)


class McpResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `mcp`."""

    @cached_property
    def auth(self) -> McpAuthResource:
        return McpAuthResource(self._transport)

    @cached_property
    def with_raw_response(self) -> RawMcpResource:
        """The same operations, returning status and headers along with the reply."""
        return RawMcpResource(self)

    def add(
        self,
        *,
        name: str,
        config: models.McpServerConfig,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> dict[str, models.MCPStatus]:
        """Add MCP server.

        Dynamically add a new Model Context Protocol (MCP) server to the system.

        `POST /mcp`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/mcp",
            returns=dict[str, models.MCPStatus],
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("name", "name", name, str, True),
                ("config", "config", config, models.McpServerConfig, True),
            ),
        )
        _result: dict[str, models.MCPStatus] = self._transport.send(_call)
        return _result

    def connect(
        self,
        name: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Connect an MCP server.

        `POST /mcp/{name}/connect`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
            NotFoundError: Status 404, with `McpServerNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/mcp/{segment(name, 'name')}/connect",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: bool = self._transport.send(_call)
        return _result

    def disconnect(
        self,
        name: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Disconnect an MCP server.

        `POST /mcp/{name}/disconnect`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
            NotFoundError: Status 404, with `McpServerNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/mcp/{segment(name, 'name')}/disconnect",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: bool = self._transport.send(_call)
        return _result

    def status(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> dict[str, models.MCPStatus]:
        """Get MCP status.

        Get the status of all Model Context Protocol (MCP) servers.

        `GET /mcp`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/mcp",
            returns=dict[str, models.MCPStatus],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: dict[str, models.MCPStatus] = self._transport.send(_call)
        return _result


class RawMcpResource:
    def __init__(self, resource: McpResource) -> None:
        twin = raw_twin(resource)
        self.add = raw(twin.add)
        self.connect = raw(twin.connect)
        self.disconnect = raw(twin.disconnect)
        self.status = raw(twin.status)
        self.auth = resource.auth.with_raw_response


class ProviderOauthResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `oauth`."""

    @cached_property
    def with_raw_response(self) -> RawProviderOauthResource:
        """The same operations, returning status and headers along with the reply."""
        return RawProviderOauthResource(self)

    def authorize(
        self,
        provider_id: str,
        *,
        method: float,
        inputs: Mapping[str, str] | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.ProviderAuthAuthorization:
        """Start OAuth authorization.

        Start the OAuth authorization flow for a provider.

        `POST /provider/{provider_id}/oauth/authorize`

        Args:
            method: Auth method index.
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody` or
                `ProviderAuthFailureBody`.
        """
        _call = Call(
            "POST",
            f"/provider/{segment(provider_id, 'provider_id')}/oauth/authorize",
            returns=models.ProviderAuthAuthorization,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("method", "method", method, float, True),
                ("inputs", "inputs", inputs, Mapping[str, str] | None, False),
            ),
        )
        _result: models.ProviderAuthAuthorization = self._transport.send(_call)
        return _result

    def callback(
        self,
        provider_id: str,
        *,
        method: float,
        code: str | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Handle OAuth callback.

        Handle the OAuth callback from a provider after user authorization.

        `POST /provider/{provider_id}/oauth/callback`

        Args:
            method: Auth method index.
            directory: The project's folder. It defaults to the client's.
            timeout: Seconds. Without it, the wait for the reply has no limit.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody` or
                `ProviderAuthFailureBody`.
        """
        _call = Call(
            "POST",
            f"/provider/{segment(provider_id, 'provider_id')}/oauth/callback",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("method", "method", method, float, True),
                ("code", "code", code, str | None, False),
            ),
            blocks=True,
        )
        _result: bool = self._transport.send(_call)
        return _result


class RawProviderOauthResource:
    def __init__(self, resource: ProviderOauthResource) -> None:
        twin = raw_twin(resource)
        self.authorize = raw(twin.authorize)
        self.callback = raw(twin.callback)


class ProviderResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `provider`."""

    @cached_property
    def oauth(self) -> ProviderOauthResource:
        return ProviderOauthResource(self._transport)

    @cached_property
    def with_raw_response(self) -> RawProviderResource:
        """The same operations, returning status and headers along with the reply."""
        return RawProviderResource(self)

    def auth(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> dict[str, builtins.list[models.ProviderAuthMethod]]:
        """Get provider auth methods.

        Retrieve available authentication methods for all AI providers.

        `GET /provider/auth`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/provider/auth",
            returns=dict[str, builtins.list[models.ProviderAuthMethod]],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: dict[str, builtins.list[models.ProviderAuthMethod]] = self._transport.send(_call)
        return _result

    def list(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.ProviderCatalog:
        """List providers.

        Get a list of all available AI providers, including both available and connected ones.

        `GET /provider`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/provider",
            returns=models.ProviderCatalog,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.ProviderCatalog = self._transport.send(_call)
        return _result


class RawProviderResource:
    def __init__(self, resource: ProviderResource) -> None:
        twin = raw_twin(resource)
        self.auth = raw(twin.auth)
        self.list = raw(twin.list)
        self.oauth = resource.oauth.with_raw_response


class SyncHistoryResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `history`."""

    @cached_property
    def with_raw_response(self) -> RawSyncHistoryResource:
        """The same operations, returning status and headers along with the reply."""
        return RawSyncHistoryResource(self)

    def list(
        self,
        *,
        body: Mapping[str, int],
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.SyncHistoryEvent]:
        """List sync events.

        List sync events for all aggregates. Keys are aggregate IDs the client already knows
        about, values are the last known sequence ID. Events with seq > value are returned for
        those aggregates. Aggregates not listed in the input get their full history.

        `POST /sync/history`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/sync/history",
            returns=builtins.list[models.SyncHistoryEvent],
            timeout=timeout,
            scope=(directory, workspace),
            body=encode(body, Mapping[str, int], "body"),
        )
        _result: builtins.list[models.SyncHistoryEvent] = self._transport.send(_call)
        return _result


class RawSyncHistoryResource:
    def __init__(self, resource: SyncHistoryResource) -> None:
        twin = raw_twin(resource)
        self.list = raw(twin.list)


class SyncResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `sync`."""

    @cached_property
    def history(self) -> SyncHistoryResource:
        return SyncHistoryResource(self._transport)

    @cached_property
    def with_raw_response(self) -> RawSyncResource:
        """The same operations, returning status and headers along with the reply."""
        return RawSyncResource(self)

    def replay(
        self,
        *,
        source_directory: str,
        events: Sequence[models.SyncReplayEvent],
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.SyncReplayResult:
        """Replay sync events.

        Validate and replay a complete sync event history.

        `POST /sync/replay`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/sync/replay",
            returns=models.SyncReplayResult,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("directory", "source_directory", source_directory, str, True),
                ("events", "events", events, Sequence[models.SyncReplayEvent], True),
            ),
        )
        _result: models.SyncReplayResult = self._transport.send(_call)
        return _result

    def start(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Start workspace sync.

        Start sync loops for workspaces in the current project that have active sessions.

        `POST /sync/start`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/sync/start",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: bool = self._transport.send(_call)
        return _result

    def steal(
        self,
        *,
        session_id: str,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.SyncStealResult:
        """Steal session into workspace.

        Update a session to belong to the current workspace through the sync event system.

        `POST /sync/steal`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/sync/steal",
            returns=models.SyncStealResult,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("sessionID", "session_id", session_id, str, True),
            ),
        )
        _result: models.SyncStealResult = self._transport.send(_call)
        return _result


class RawSyncResource:
    def __init__(self, resource: SyncResource) -> None:
        twin = raw_twin(resource)
        self.replay = raw(twin.replay)
        self.start = raw(twin.start)
        self.steal = raw(twin.steal)
        self.history = resource.history.with_raw_response


class TuiControlResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `control`."""

    @cached_property
    def with_raw_response(self) -> RawTuiControlResource:
        """The same operations, returning status and headers along with the reply."""
        return RawTuiControlResource(self)

    def next(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.TuiControlRequest:
        """Get next TUI request.

        Retrieve the next TUI request from the queue for processing.

        `GET /tui/control/next`

        Args:
            directory: The project's folder. It defaults to the client's.
            timeout: Seconds. Without it, the wait for the reply has no limit.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/tui/control/next",
            returns=models.TuiControlRequest,
            timeout=timeout,
            scope=(directory, workspace),
            blocks=True,
            consumes=True,
        )
        _result: models.TuiControlRequest = self._transport.send(_call)
        return _result

    def response(
        self,
        *,
        body: Any,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Submit TUI response.

        Submit a response to the TUI request queue to complete a pending request.

        `POST /tui/control/response`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/tui/control/response",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
            body=encode(body, Any, "body"),
        )
        _result: bool = self._transport.send(_call)
        return _result


class RawTuiControlResource:
    def __init__(self, resource: TuiControlResource) -> None:
        twin = raw_twin(resource)
        self.next = raw(twin.next)
        self.response = raw(twin.response)


class TuiResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `tui`."""

    @cached_property
    def control(self) -> TuiControlResource:
        return TuiControlResource(self._transport)

    @cached_property
    def with_raw_response(self) -> RawTuiResource:
        """The same operations, returning status and headers along with the reply."""
        return RawTuiResource(self)

    def append_prompt(
        self,
        *,
        text: str,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Append TUI prompt.

        Append prompt to the TUI.

        `POST /tui/append-prompt`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/tui/append-prompt",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("text", "text", text, str, True),
            ),
        )
        _result: bool = self._transport.send(_call)
        return _result

    def clear_prompt(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Clear TUI prompt.

        Clear the prompt.

        `POST /tui/clear-prompt`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/tui/clear-prompt",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: bool = self._transport.send(_call)
        return _result

    def execute_command(
        self,
        *,
        command: str,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Execute TUI command.

        Execute a TUI command.

        `POST /tui/execute-command`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/tui/execute-command",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("command", "command", command, str, True),
            ),
        )
        _result: bool = self._transport.send(_call)
        return _result

    def open_help(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Open help dialog.

        Open the help dialog in the TUI to display user assistance information.

        `POST /tui/open-help`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/tui/open-help",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: bool = self._transport.send(_call)
        return _result

    def open_models(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Open models dialog.

        Open the model dialog.

        `POST /tui/open-models`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/tui/open-models",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: bool = self._transport.send(_call)
        return _result

    def open_sessions(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Open sessions dialog.

        Open the session dialog.

        `POST /tui/open-sessions`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/tui/open-sessions",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: bool = self._transport.send(_call)
        return _result

    def open_themes(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Open themes dialog.

        Open the theme dialog.

        `POST /tui/open-themes`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/tui/open-themes",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: bool = self._transport.send(_call)
        return _result

    def publish(
        self,
        *,
        body: models.TuiRequest,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Publish TUI event.

        Publish a TUI event.

        `POST /tui/publish`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/tui/publish",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
            body=encode(body, models.TuiRequest, "body"),
        )
        _result: bool = self._transport.send(_call)
        return _result

    def select_session(
        self,
        *,
        session_id: str,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Select session.

        Navigate the TUI to display the specified session.

        `POST /tui/select-session`

        Args:
            session_id: Session ID to navigate to.
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            "/tui/select-session",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("sessionID", "session_id", session_id, str, True),
            ),
        )
        _result: bool = self._transport.send(_call)
        return _result

    def show_toast(
        self,
        *,
        message: str,
        variant: Literal["info", "success", "warning", "error"],
        title: str | None = None,
        duration: int | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Show TUI toast.

        Show a toast notification in the TUI.

        `POST /tui/show-toast`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/tui/show-toast",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("message", "message", message, str, True),
                (
                    "variant",
                    "variant",
                    variant,
                    Literal["info", "success", "warning", "error"],
                    True,
                ),
                ("title", "title", title, str | None, False),
                ("duration", "duration", duration, int | None, False),
            ),
        )
        _result: bool = self._transport.send(_call)
        return _result

    def submit_prompt(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Submit TUI prompt.

        Submit the prompt.

        `POST /tui/submit-prompt`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/tui/submit-prompt",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: bool = self._transport.send(_call)
        return _result


class RawTuiResource:
    def __init__(self, resource: TuiResource) -> None:
        twin = raw_twin(resource)
        self.append_prompt = raw(twin.append_prompt)
        self.clear_prompt = raw(twin.clear_prompt)
        self.execute_command = raw(twin.execute_command)
        self.open_help = raw(twin.open_help)
        self.open_models = raw(twin.open_models)
        self.open_sessions = raw(twin.open_sessions)
        self.open_themes = raw(twin.open_themes)
        self.publish = raw(twin.publish)
        self.select_session = raw(twin.select_session)
        self.show_toast = raw(twin.show_toast)
        self.submit_prompt = raw(twin.submit_prompt)
        self.control = resource.control.with_raw_response


class VcsDiffResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `diff`."""

    @cached_property
    def with_raw_response(self) -> RawVcsDiffResource:
        """The same operations, returning status and headers along with the reply."""
        return RawVcsDiffResource(self)

    def __call__(
        self,
        *,
        mode: Literal["git", "branch"],
        context: int | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.VcsFileDiff]:
        """Get VCS diff.

        Retrieve the current git diff for the working tree or against the default branch.

        `GET /vcs/diff`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/vcs/diff",
            returns=builtins.list[models.VcsFileDiff],
            timeout=timeout,
            scope=(directory, workspace),
            query=fields(
                ("mode", "mode", mode, Literal["git", "branch"], True),
                ("context", "context", context, int | None, False),
            ),
        )
        _result: builtins.list[models.VcsFileDiff] = self._transport.send(_call)
        return _result

    def raw(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> str:
        """Get raw VCS diff.

        Retrieve a raw patch for current uncommitted changes.

        `GET /vcs/diff/raw`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/vcs/diff/raw",
            returns=str,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: str = self._transport.send(_call)
        return _result


class RawVcsDiffResource:
    def __init__(self, resource: VcsDiffResource) -> None:
        twin = raw_twin(resource)
        self.raw = raw(twin.raw)


class VcsResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `vcs`."""

    @cached_property
    def diff(self) -> VcsDiffResource:
        return VcsDiffResource(self._transport)

    @cached_property
    def with_raw_response(self) -> RawVcsResource:
        """The same operations, returning status and headers along with the reply."""
        return RawVcsResource(self)

    def apply(
        self,
        *,
        patch: str,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.VcsApplyResult:
        """Apply VCS patch.

        Apply a raw patch to the current working tree.

        `POST /vcs/apply`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `VcsApplyErrorBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/vcs/apply",
            returns=models.VcsApplyResult,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("patch", "patch", patch, str, True),
            ),
        )
        _result: models.VcsApplyResult = self._transport.send(_call)
        return _result

    def get(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.VcsInfo:
        """Get VCS info.

        Retrieve version control system (VCS) information for the current project, such as git
        branch.

        `GET /vcs`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/vcs",
            returns=models.VcsInfo,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.VcsInfo = self._transport.send(_call)
        return _result

    def status(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.VcsFileStatus]:
        """Get VCS status.

        Retrieve changed files in the current working tree without patches.

        `GET /vcs/status`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/vcs/status",
            returns=builtins.list[models.VcsFileStatus],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[models.VcsFileStatus] = self._transport.send(_call)
        return _result


class RawVcsResource:
    def __init__(self, resource: VcsResource) -> None:
        twin = raw_twin(resource)
        self.apply = raw(twin.apply)
        self.get = raw(twin.get)
        self.status = raw(twin.status)
        self.diff = raw(raw_twin(resource.diff).__call__)


class AppResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `app`."""

    @cached_property
    def with_raw_response(self) -> RawAppResource:
        """The same operations, returning status and headers along with the reply."""
        return RawAppResource(self)

    def agents(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.Agent]:
        """List agents.

        Get a list of all available AI agents in the OpenCode system.

        `GET /agent`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/agent",
            returns=builtins.list[models.Agent],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[models.Agent] = self._transport.send(_call)
        return _result

    def log(
        self,
        *,
        service: str,
        level: Literal["debug", "info", "error", "warn"],
        message: str,
        extra: Mapping[str, Any] | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Write log.

        Write a log entry to the server logs with specified level and metadata.

        `POST /log`

        Args:
            service: Service name for the log entry.
            level: Log level.
            message: Log message.
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/log",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("service", "service", service, str, True),
                ("level", "level", level, Literal["debug", "info", "error", "warn"], True),
                ("message", "message", message, str, True),
                ("extra", "extra", extra, Mapping[str, Any] | None, False),
            ),
        )
        _result: bool = self._transport.send(_call)
        return _result

    def skills(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.Skill]:
        """List skills.

        Get a list of all available skills in the OpenCode system.

        `GET /skill`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/skill",
            returns=builtins.list[models.Skill],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[models.Skill] = self._transport.send(_call)
        return _result


class RawAppResource:
    def __init__(self, resource: AppResource) -> None:
        twin = raw_twin(resource)
        self.agents = raw(twin.agents)
        self.log = raw(twin.log)
        self.skills = raw(twin.skills)


class AuthResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `auth`."""

    @cached_property
    def with_raw_response(self) -> RawAuthResource:
        """The same operations, returning status and headers along with the reply."""
        return RawAuthResource(self)

    def remove(
        self,
        provider_id: str,
        *,
        timeout: float | None = None,
    ) -> bool:
        """Remove auth credentials.

        Remove authentication credentials.

        `DELETE /auth/{provider_id}`

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/auth/{segment(provider_id, 'provider_id')}",
            returns=bool,
            timeout=timeout,
        )
        _result: bool = self._transport.send(_call)
        return _result

    def set(
        self,
        provider_id: str,
        *,
        body: models.Auth,
        timeout: float | None = None,
    ) -> bool:
        """Set auth credentials.

        Set authentication credentials.

        `PUT /auth/{provider_id}`

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "PUT",
            f"/auth/{segment(provider_id, 'provider_id')}",
            returns=bool,
            timeout=timeout,
            body=encode(body, models.Auth, "body"),
        )
        _result: bool = self._transport.send(_call)
        return _result


class RawAuthResource:
    def __init__(self, resource: AuthResource) -> None:
        twin = raw_twin(resource)
        self.remove = raw(twin.remove)
        self.set = raw(twin.set)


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
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.Command]:
        """List commands.

        Get a list of all available commands in the OpenCode system.

        `GET /command`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/command",
            returns=builtins.list[models.Command],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[models.Command] = self._transport.send(_call)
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
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Config:
        """Get configuration.

        Retrieve the current OpenCode configuration settings and preferences.

        `GET /config`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/config",
            returns=models.Config,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.Config = self._transport.send(_call)
        return _result

    def providers(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.ConfiguredProviders:
        """List config providers.

        Get a list of all configured AI providers and their default models.

        `GET /config/providers`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/config/providers",
            returns=models.ConfiguredProviders,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.ConfiguredProviders = self._transport.send(_call)
        return _result

    def update(
        self,
        *,
        schema: str | None = None,
        shell: str | None = None,
        log_level: models.LogLevel | None = None,
        server: models.ServerConfig | None = None,
        command: Mapping[str, models.CommandConfig] | None = None,
        skills: models.ConfigSkills | None = None,
        references: Mapping[str, models.ReferenceConfig] | None = None,
        reference: Mapping[str, models.ReferenceConfig] | None = None,
        watcher: models.ConfigWatcher | None = None,
        snapshot: bool | None = None,
        plugin: Sequence[Sequence[Any] | str] | None = None,
        share: Literal["manual", "auto", "disabled"] | None = None,
        autoshare: bool | None = None,
        autoupdate: bool | Literal["notify"] | None = None,
        disabled_providers: Sequence[str] | None = None,
        enabled_providers: Sequence[str] | None = None,
        model: str | None = None,
        small_model: str | None = None,
        default_agent: str | None = None,
        subagent_depth: int | None = None,
        username: str | None = None,
        mode: Mapping[str, models.AgentConfig] | None = None,
        agent: Mapping[str, models.AgentConfig] | None = None,
        provider: Mapping[str, models.ProviderConfig] | None = None,
        mcp: Mapping[str, models.McpConfig] | None = None,
        formatter: Mapping[str, models.FormatterConfig] | bool | None = None,
        lsp: Mapping[str, models.LspConfig] | bool | None = None,
        instructions: Sequence[str] | None = None,
        layout: models.LayoutConfig | None = None,
        permission: models.PermissionConfig | None = None,
        tools: Mapping[str, bool] | None = None,
        attachment: models.AttachmentConfig | None = None,
        enterprise: models.ConfigEnterprise | None = None,
        tool_output: models.ConfigToolOutput | None = None,
        compaction: models.ConfigCompaction | None = None,
        experimental: models.ConfigExperimental | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Config:
        """Update configuration.

        Update OpenCode configuration settings and preferences.

        `PATCH /config`

        Args:
            server: Server configuration for opencode serve and web commands.
            autoupdate: Check for new versions and show an update notice. Updates are never
                installed automatically; run /update or `opencode upgrade`. Set to false to
                disable update checks. true and 'notify' behave the same.
            formatter: Enable or configure formatters. Omit or set to false to disable, true
                to enable built-ins, or an object to enable built-ins with overrides.
            lsp: Enable or configure LSP servers. Omit or set to false to disable, true to
                enable built-ins, or an object to enable built-ins with overrides.
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "PATCH",
            "/config",
            returns=models.Config,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("$schema", "schema", schema, str | None, False),
                ("shell", "shell", shell, str | None, False),
                ("logLevel", "log_level", log_level, models.LogLevel | None, False),
                ("server", "server", server, models.ServerConfig | None, False),
                ("command", "command", command, Mapping[str, models.CommandConfig] | None, False),
                ("skills", "skills", skills, models.ConfigSkills | None, False),
                (
                    "references",
                    "references",
                    references,
                    Mapping[str, models.ReferenceConfig] | None,
                    False,
                ),
                (
                    "reference",
                    "reference",
                    reference,
                    Mapping[str, models.ReferenceConfig] | None,
                    False,
                ),
                ("watcher", "watcher", watcher, models.ConfigWatcher | None, False),
                ("snapshot", "snapshot", snapshot, bool | None, False),
                ("plugin", "plugin", plugin, Sequence[Sequence[Any] | str] | None, False),
                ("share", "share", share, Literal["manual", "auto", "disabled"] | None, False),
                ("autoshare", "autoshare", autoshare, bool | None, False),
                ("autoupdate", "autoupdate", autoupdate, bool | Literal["notify"] | None, False),
                (
                    "disabled_providers",
                    "disabled_providers",
                    disabled_providers,
                    Sequence[str] | None,
                    False,
                ),
                (
                    "enabled_providers",
                    "enabled_providers",
                    enabled_providers,
                    Sequence[str] | None,
                    False,
                ),
                ("model", "model", model, str | None, False),
                ("small_model", "small_model", small_model, str | None, False),
                ("default_agent", "default_agent", default_agent, str | None, False),
                ("subagent_depth", "subagent_depth", subagent_depth, int | None, False),
                ("username", "username", username, str | None, False),
                ("mode", "mode", mode, Mapping[str, models.AgentConfig] | None, False),
                ("agent", "agent", agent, Mapping[str, models.AgentConfig] | None, False),
                (
                    "provider",
                    "provider",
                    provider,
                    Mapping[str, models.ProviderConfig] | None,
                    False,
                ),
                ("mcp", "mcp", mcp, Mapping[str, models.McpConfig] | None, False),
                (
                    "formatter",
                    "formatter",
                    formatter,
                    Mapping[str, models.FormatterConfig] | bool | None,
                    False,
                ),
                ("lsp", "lsp", lsp, Mapping[str, models.LspConfig] | bool | None, False),
                ("instructions", "instructions", instructions, Sequence[str] | None, False),
                ("layout", "layout", layout, models.LayoutConfig | None, False),
                ("permission", "permission", permission, models.PermissionConfig | None, False),
                ("tools", "tools", tools, Mapping[str, bool] | None, False),
                ("attachment", "attachment", attachment, models.AttachmentConfig | None, False),
                ("enterprise", "enterprise", enterprise, models.ConfigEnterprise | None, False),
                ("tool_output", "tool_output", tool_output, models.ConfigToolOutput | None, False),
                ("compaction", "compaction", compaction, models.ConfigCompaction | None, False),
                (
                    "experimental",
                    "experimental",
                    experimental,
                    models.ConfigExperimental | None,
                    False,
                ),
            ),
        )
        _result: models.Config = self._transport.send(_call)
        return _result


class RawConfigResource:
    def __init__(self, resource: ConfigResource) -> None:
        twin = raw_twin(resource)
        self.get = raw(twin.get)
        self.providers = raw(twin.providers)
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
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> EventStream[models.Event]:
        """Subscribe to events.

        Get events.

        `GET /event`

        Args:
            directory: The project's folder. It defaults to the client's.
        """
        _call = Call(
            "GET",
            "/event",
            returns=models.Event,
            timeout=timeout,
            scope=(directory, workspace),
            blocks=True,
        )
        return EventStream(self._transport, _call)


class RawEventResource:
    def __init__(self, resource: EventResource) -> None:
        pass


class FileResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `file`."""

    @cached_property
    def with_raw_response(self) -> RawFileResource:
        """The same operations, returning status and headers along with the reply."""
        return RawFileResource(self)

    def list(
        self,
        *,
        path: str,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.FileNode]:
        """List files.

        List files and directories in a specified path.

        `GET /file`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/file",
            returns=builtins.list[models.FileNode],
            timeout=timeout,
            scope=(directory, workspace),
            query=fields(
                ("path", "path", path, str, True),
            ),
        )
        _result: builtins.list[models.FileNode] = self._transport.send(_call)
        return _result

    def read(
        self,
        *,
        path: str,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.FileContent:
        """Read file.

        Read the content of a specified file.

        `GET /file/content`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/file/content",
            returns=models.FileContent,
            timeout=timeout,
            scope=(directory, workspace),
            query=fields(
                ("path", "path", path, str, True),
            ),
        )
        _result: models.FileContent = self._transport.send(_call)
        return _result

    def status(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.File]:
        """Get file status.

        Get the git status of all files in the project.

        `GET /file/status`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/file/status",
            returns=builtins.list[models.File],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[models.File] = self._transport.send(_call)
        return _result


class RawFileResource:
    def __init__(self, resource: FileResource) -> None:
        twin = raw_twin(resource)
        self.list = raw(twin.list)
        self.read = raw(twin.read)
        self.status = raw(twin.status)


class FindResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `find`."""

    @cached_property
    def with_raw_response(self) -> RawFindResource:
        """The same operations, returning status and headers along with the reply."""
        return RawFindResource(self)

    def files(
        self,
        *,
        query: str,
        dirs: bool | None = None,
        type: Literal["file", "directory"] | None = None,
        limit: int | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[str]:
        """Find files.

        Search for files or directories by name or pattern in the project directory.

        `GET /find/file`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/find/file",
            returns=builtins.list[str],
            timeout=timeout,
            scope=(directory, workspace),
            query=fields(
                ("query", "query", query, str, True),
                ("dirs", "dirs", dirs, bool | None, False),
                ("type", "type", type, Literal["file", "directory"] | None, False),
                ("limit", "limit", limit, int | None, False),
            ),
        )
        _result: builtins.list[str] = self._transport.send(_call)
        return _result

    def symbols(
        self,
        *,
        query: str,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.Symbol]:
        """Find symbols.

        Search for workspace symbols like functions, classes, and variables using LSP.

        `GET /find/symbol`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/find/symbol",
            returns=builtins.list[models.Symbol],
            timeout=timeout,
            scope=(directory, workspace),
            query=fields(
                ("query", "query", query, str, True),
            ),
        )
        _result: builtins.list[models.Symbol] = self._transport.send(_call)
        return _result

    def text(
        self,
        *,
        pattern: str,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.TextMatch]:
        """Find text.

        Search for text patterns across files in the project using ripgrep.

        `GET /find`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/find",
            returns=builtins.list[models.TextMatch],
            timeout=timeout,
            scope=(directory, workspace),
            query=fields(
                ("pattern", "pattern", pattern, str, True),
            ),
        )
        _result: builtins.list[models.TextMatch] = self._transport.send(_call)
        return _result


class RawFindResource:
    def __init__(self, resource: FindResource) -> None:
        twin = raw_twin(resource)
        self.files = raw(twin.files)
        self.symbols = raw(twin.symbols)
        self.text = raw(twin.text)


class FormatterResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `formatter`."""

    @cached_property
    def with_raw_response(self) -> RawFormatterResource:
        """The same operations, returning status and headers along with the reply."""
        return RawFormatterResource(self)

    def status(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.FormatterStatus]:
        """Get formatter status.

        `GET /formatter`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/formatter",
            returns=builtins.list[models.FormatterStatus],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[models.FormatterStatus] = self._transport.send(_call)
        return _result


class RawFormatterResource:
    def __init__(self, resource: FormatterResource) -> None:
        twin = raw_twin(resource)
        self.status = raw(twin.status)


class InstanceResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `instance`."""

    @cached_property
    def with_raw_response(self) -> RawInstanceResource:
        """The same operations, returning status and headers along with the reply."""
        return RawInstanceResource(self)

    def dispose(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Dispose instance.

        Clean up and dispose the current OpenCode instance, releasing all resources.

        `POST /instance/dispose`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/instance/dispose",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: bool = self._transport.send(_call)
        return _result


class RawInstanceResource:
    def __init__(self, resource: InstanceResource) -> None:
        twin = raw_twin(resource)
        self.dispose = raw(twin.dispose)


class LspResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `lsp`."""

    @cached_property
    def with_raw_response(self) -> RawLspResource:
        """The same operations, returning status and headers along with the reply."""
        return RawLspResource(self)

    def status(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.LSPStatus]:
        """Get LSP status.

        Get LSP server status.

        `GET /lsp`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/lsp",
            returns=builtins.list[models.LSPStatus],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[models.LSPStatus] = self._transport.send(_call)
        return _result


class RawLspResource:
    def __init__(self, resource: LspResource) -> None:
        twin = raw_twin(resource)
        self.status = raw(twin.status)


class PartResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `part`."""

    @cached_property
    def with_raw_response(self) -> RawPartResource:
        """The same operations, returning status and headers along with the reply."""
        return RawPartResource(self)

    def delete(
        self,
        session_id: str,
        message_id: str,
        part_id: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Delete a part from a message.

        `DELETE /session/{session_id}/message/{message_id}/part/{part_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/session/{segment(session_id, 'session_id')}/message/{segment(message_id, 'message_id')}/part/{segment(part_id, 'part_id')}",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: bool = self._transport.send(_call)
        return _result

    def update(
        self,
        session_id: str,
        message_id: str,
        part_id: str,
        *,
        body: models.Part,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Part:
        """Update a part in a message.

        `PATCH /session/{session_id}/message/{message_id}/part/{part_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
        """
        _call = Call(
            "PATCH",
            f"/session/{segment(session_id, 'session_id')}/message/{segment(message_id, 'message_id')}/part/{segment(part_id, 'part_id')}",
            returns=models.Part,
            timeout=timeout,
            scope=(directory, workspace),
            body=encode(body, models.Part, "body"),
        )
        _result: models.Part = self._transport.send(_call)
        return _result


class RawPartResource:
    def __init__(self, resource: PartResource) -> None:
        twin = raw_twin(resource)
        self.delete = raw(twin.delete)
        self.update = raw(twin.update)


class PathResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `path`."""

    @cached_property
    def with_raw_response(self) -> RawPathResource:
        """The same operations, returning status and headers along with the reply."""
        return RawPathResource(self)

    def get(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Path:
        """Get paths.

        Retrieve the current working directory and related path information for the OpenCode
        instance.

        `GET /path`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/path",
            returns=models.Path,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.Path = self._transport.send(_call)
        return _result


class RawPathResource:
    def __init__(self, resource: PathResource) -> None:
        twin = raw_twin(resource)
        self.get = raw(twin.get)


class PermissionResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `permission`."""

    @cached_property
    def with_raw_response(self) -> RawPermissionResource:
        """The same operations, returning status and headers along with the reply."""
        return RawPermissionResource(self)

    def list(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.PermissionRequest]:
        """List pending permissions.

        Get all pending permission requests across all sessions.

        `GET /permission`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/permission",
            returns=builtins.list[models.PermissionRequest],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[models.PermissionRequest] = self._transport.send(_call)
        return _result

    def reply(
        self,
        request_id: str,
        *,
        reply: Literal["once", "always", "reject"],
        message: str | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Respond to permission request.

        Approve or deny a permission request from the AI assistant.

        `POST /permission/{request_id}/reply`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `PermissionNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/permission/{segment(request_id, 'request_id')}/reply",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("reply", "reply", reply, Literal["once", "always", "reject"], True),
                ("message", "message", message, str | None, False),
            ),
        )
        _result: bool = self._transport.send(_call)
        return _result

    @deprecated("opencode has deprecated this operation.", category=None)
    def respond(
        self,
        session_id: str,
        permission_id: str,
        *,
        response: Literal["once", "always", "reject"],
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Respond to permission.

        Approve or deny a permission request from the AI assistant.

        `POST /session/{session_id}/permissions/{permission_id}`

        opencode has deprecated this operation.

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody` or
                `PermissionNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/session/{segment(session_id, 'session_id')}/permissions/{segment(permission_id, 'permission_id')}",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("response", "response", response, Literal["once", "always", "reject"], True),
            ),
        )
        _result: bool = self._transport.send(_call)
        return _result


class RawPermissionResource:
    def __init__(self, resource: PermissionResource) -> None:
        twin = raw_twin(resource)
        self.list = raw(twin.list)
        self.reply = raw(twin.reply)
        self.respond = raw(twin.respond)


class ProjectResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `project`."""

    @cached_property
    def with_raw_response(self) -> RawProjectResource:
        """The same operations, returning status and headers along with the reply."""
        return RawProjectResource(self)

    def current(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Project:
        """Get current project.

        Retrieve the currently active project that OpenCode is working with.

        `GET /project/current`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/project/current",
            returns=models.Project,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.Project = self._transport.send(_call)
        return _result

    def directories(
        self,
        project_id: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.ProjectDirectories:
        """List project directories.

        List known local absolute directories for a project.

        `GET /project/{project_id}/directories`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            f"/project/{segment(project_id, 'project_id')}/directories",
            returns=models.ProjectDirectories,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.ProjectDirectories = self._transport.send(_call)
        return _result

    def init_git(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Project:
        """Initialize git repository.

        Create a git repository for the current project and return the refreshed project info.

        `POST /project/git/init`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/project/git/init",
            returns=models.Project,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.Project = self._transport.send(_call)
        return _result

    def list(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.Project]:
        """List all projects.

        Get a list of projects that have been opened with OpenCode.

        `GET /project`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/project",
            returns=builtins.list[models.Project],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[models.Project] = self._transport.send(_call)
        return _result

    def update(
        self,
        project_id: str,
        *,
        name: str | None = None,
        icon: models.ProjectIcon | None = None,
        commands: models.ProjectCommands | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Project:
        """Update project.

        Update project properties such as name, icon, and commands.

        `PATCH /project/{project_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `ProjectNotFoundErrorBody`.
        """
        _call = Call(
            "PATCH",
            f"/project/{segment(project_id, 'project_id')}",
            returns=models.Project,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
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
        self.current = raw(twin.current)
        self.directories = raw(twin.directories)
        self.init_git = raw(twin.init_git)
        self.list = raw(twin.list)
        self.update = raw(twin.update)


class PtyResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `pty`."""

    @cached_property
    def with_raw_response(self) -> RawPtyResource:
        """The same operations, returning status and headers along with the reply."""
        return RawPtyResource(self)

    def connect(
        self,
        pty_id: str,
        *,
        cursor: str | None = None,
        ticket: str | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
    ) -> str:
        """Connect to PTY session.

        Establish a WebSocket connection to interact with a pseudo-terminal (PTY) session in
        real-time.

        `GET /pty/{pty_id}/connect`

        It sends nothing, and returns the URL to open with a WebSocket library.

        Args:
            ticket: From `connect_token`. It stands in for the password.
            directory: The project's folder. It defaults to the client's.
        """
        _call = Call(
            "GET",
            f"/pty/{segment(pty_id, 'pty_id')}/connect",
            scope=(directory, workspace),
            query=fields(
                ("cursor", "cursor", cursor, str | None, False),
                ("ticket", "ticket", ticket, str | None, False),
            ),
        )
        return self._transport.websocket_url(_call)

    def connect_token(
        self,
        pty_id: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.PtyTicketConnectToken:
        """Create PTY WebSocket token.

        Create a short-lived ticket for opening a PTY WebSocket connection.

        `POST /pty/{pty_id}/connect-token`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
            PermissionDeniedError: Status 403, with `PtyForbiddenErrorBody`.
            NotFoundError: Status 404, with `PtyNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/pty/{segment(pty_id, 'pty_id')}/connect-token",
            returns=models.PtyTicketConnectToken,
            timeout=timeout,
            scope=(directory, workspace),
            headers={"x-opencode-ticket": "1"},
        )
        _result: models.PtyTicketConnectToken = self._transport.send(_call)
        return _result

    def create(
        self,
        *,
        command: str | None = None,
        args: Sequence[str] | None = None,
        cwd: str | None = None,
        title: str | None = None,
        env: Mapping[str, str] | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Pty:
        """Create PTY session.

        Create a new pseudo-terminal (PTY) session for running shell commands and processes.

        `POST /pty`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/pty",
            returns=models.Pty,
            timeout=timeout,
            scope=(directory, workspace),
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
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Pty:
        """Get PTY session.

        Retrieve detailed information about a specific pseudo-terminal (PTY) session.

        `GET /pty/{pty_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
            NotFoundError: Status 404, with `PtyNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/pty/{segment(pty_id, 'pty_id')}",
            returns=models.Pty,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.Pty = self._transport.send(_call)
        return _result

    def list(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.Pty]:
        """List PTY sessions.

        Get a list of all active pseudo-terminal (PTY) sessions managed by OpenCode.

        `GET /pty`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/pty",
            returns=builtins.list[models.Pty],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[models.Pty] = self._transport.send(_call)
        return _result

    def remove(
        self,
        pty_id: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Remove PTY session.

        Remove and terminate a specific pseudo-terminal (PTY) session.

        `DELETE /pty/{pty_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
            NotFoundError: Status 404, with `PtyNotFoundErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/pty/{segment(pty_id, 'pty_id')}",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: bool = self._transport.send(_call)
        return _result

    def shells(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.PtyShell]:
        """List available shells.

        Get a list of available shells on the system.

        `GET /pty/shells`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/pty/shells",
            returns=builtins.list[models.PtyShell],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[models.PtyShell] = self._transport.send(_call)
        return _result

    def update(
        self,
        pty_id: str,
        *,
        title: str | None = None,
        size: models.PtySize | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Pty:
        """Update PTY session.

        Update properties of an existing pseudo-terminal (PTY) session.

        `PUT /pty/{pty_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `PtyNotFoundErrorBody`.
        """
        _call = Call(
            "PUT",
            f"/pty/{segment(pty_id, 'pty_id')}",
            returns=models.Pty,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("title", "title", title, str | None, False),
                ("size", "size", size, models.PtySize | None, False),
            ),
        )
        _result: models.Pty = self._transport.send(_call)
        return _result


class RawPtyResource:
    def __init__(self, resource: PtyResource) -> None:
        twin = raw_twin(resource)
        self.connect_token = raw(twin.connect_token)
        self.create = raw(twin.create)
        self.get = raw(twin.get)
        self.list = raw(twin.list)
        self.remove = raw(twin.remove)
        self.shells = raw(twin.shells)
        self.update = raw(twin.update)


class QuestionResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `question`."""

    @cached_property
    def with_raw_response(self) -> RawQuestionResource:
        """The same operations, returning status and headers along with the reply."""
        return RawQuestionResource(self)

    def list(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.QuestionRequest]:
        """List pending questions.

        Get all pending question requests across all sessions.

        `GET /question`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/question",
            returns=builtins.list[models.QuestionRequest],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[models.QuestionRequest] = self._transport.send(_call)
        return _result

    def reject(
        self,
        request_id: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Reject question request.

        Reject a question request from the AI assistant.

        `POST /question/{request_id}/reject`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `QuestionNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/question/{segment(request_id, 'request_id')}/reject",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: bool = self._transport.send(_call)
        return _result

    def reply(
        self,
        request_id: str,
        *,
        answers: Sequence[models.QuestionAnswer],
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Reply to question request.

        Provide answers to a question request from the AI assistant.

        `POST /question/{request_id}/reply`

        Args:
            answers: User answers in order of questions (each answer is an array of selected
                labels).
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `QuestionNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/question/{segment(request_id, 'request_id')}/reply",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("answers", "answers", answers, Sequence[models.QuestionAnswer], True),
            ),
        )
        _result: bool = self._transport.send(_call)
        return _result


class RawQuestionResource:
    def __init__(self, resource: QuestionResource) -> None:
        twin = raw_twin(resource)
        self.list = raw(twin.list)
        self.reject = raw(twin.reject)
        self.reply = raw(twin.reply)


class SessionResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `session`."""

    @cached_property
    def with_raw_response(self) -> RawSessionResource:
        """The same operations, returning status and headers along with the reply."""
        return RawSessionResource(self)

    def abort(
        self,
        session_id: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Abort session.

        Abort an active session and stop any ongoing AI processing or command execution.

        `POST /session/{session_id}/abort`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "POST",
            f"/session/{segment(session_id, 'session_id')}/abort",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: bool = self._transport.send(_call)
        return _result

    def children(
        self,
        session_id: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.Session]:
        """Get session children.

        Retrieve all child sessions that were forked from the specified parent session.

        `GET /session/{session_id}/children`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/session/{segment(session_id, 'session_id')}/children",
            returns=builtins.list[models.Session],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[models.Session] = self._transport.send(_call)
        return _result

    def command(
        self,
        session_id: str,
        *,
        arguments: str,
        command: str,
        message_id: str | None = None,
        agent: str | None = None,
        model: str | None = None,
        variant: str | None = None,
        parts: Sequence[models.FilePartInput] | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.AssistantMessageWithParts:
        """Send command.

        Send a new command to a session for execution by the AI assistant.

        `POST /session/{session_id}/command`

        Args:
            directory: The project's folder. It defaults to the client's.
            timeout: Seconds. Without it, the wait for the reply has no limit.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/session/{segment(session_id, 'session_id')}/command",
            returns=models.AssistantMessageWithParts,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("arguments", "arguments", arguments, str, True),
                ("command", "command", command, str, True),
                ("messageID", "message_id", message_id, str | None, False),
                ("agent", "agent", agent, str | None, False),
                ("model", "model", model, str | None, False),
                ("variant", "variant", variant, str | None, False),
                ("parts", "parts", parts, Sequence[models.FilePartInput] | None, False),
            ),
            blocks=True,
        )
        _result: models.AssistantMessageWithParts = self._transport.send(_call)
        return _result

    def create(
        self,
        *,
        parent_id: str | None = None,
        title: str | None = None,
        agent: str | None = None,
        model: models.ModelRef | None = None,
        metadata: Mapping[str, Any] | None = None,
        permission: models.PermissionRuleset | None = None,
        workspace_id: str | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Session:
        """Create session.

        Create a new OpenCode session for interacting with AI assistants and managing
        conversations.

        `POST /session`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/session",
            returns=models.Session,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("parentID", "parent_id", parent_id, str | None, False),
                ("title", "title", title, str | None, False),
                ("agent", "agent", agent, str | None, False),
                ("model", "model", model, models.ModelRef | None, False),
                ("metadata", "metadata", metadata, Mapping[str, Any] | None, False),
                ("permission", "permission", permission, models.PermissionRuleset | None, False),
                ("workspaceID", "workspace_id", workspace_id, str | None, False),
            ),
        )
        _result: models.Session = self._transport.send(_call)
        return _result

    def delete(
        self,
        session_id: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Delete session.

        Delete a session and permanently remove all associated data, including messages and
        history.

        `DELETE /session/{session_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/session/{segment(session_id, 'session_id')}",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: bool = self._transport.send(_call)
        return _result

    def delete_message(
        self,
        session_id: str,
        message_id: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Delete message.

        Permanently delete a specific message and all of its parts from a session without
        reverting file changes.

        `DELETE /session/{session_id}/message/{message_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
            ConflictError: Status 409, with `SessionBusyErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/session/{segment(session_id, 'session_id')}/message/{segment(message_id, 'message_id')}",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: bool = self._transport.send(_call)
        return _result

    def diff(
        self,
        session_id: str,
        *,
        message_id: str | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.SnapshotFileDiff]:
        """Get message diff.

        Get the file changes (diff) that resulted from a specific user message in the session.

        `GET /session/{session_id}/diff`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            f"/session/{segment(session_id, 'session_id')}/diff",
            returns=builtins.list[models.SnapshotFileDiff],
            timeout=timeout,
            scope=(directory, workspace),
            query=fields(
                ("messageID", "message_id", message_id, str | None, False),
            ),
        )
        _result: builtins.list[models.SnapshotFileDiff] = self._transport.send(_call)
        return _result

    def fork(
        self,
        session_id: str,
        *,
        message_id: str | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Session:
        """Fork session.

        Create a new session by forking an existing session at a specific message point.

        `POST /session/{session_id}/fork`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/session/{segment(session_id, 'session_id')}/fork",
            returns=models.Session,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("messageID", "message_id", message_id, str | None, False),
            ),
        )
        _result: models.Session = self._transport.send(_call)
        return _result

    def get(
        self,
        session_id: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Session:
        """Get session.

        Retrieve detailed information about a specific OpenCode session.

        `GET /session/{session_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/session/{segment(session_id, 'session_id')}",
            returns=models.Session,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.Session = self._transport.send(_call)
        return _result

    def init(
        self,
        session_id: str,
        *,
        model_id: str,
        provider_id: str,
        message_id: str,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Initialize session.

        Analyze the current application and create an AGENTS.md file with project-specific agent
        configurations.

        `POST /session/{session_id}/init`

        Args:
            directory: The project's folder. It defaults to the client's.
            timeout: Seconds. Without it, the wait for the reply has no limit.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/session/{segment(session_id, 'session_id')}/init",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("modelID", "model_id", model_id, str, True),
                ("providerID", "provider_id", provider_id, str, True),
                ("messageID", "message_id", message_id, str, True),
            ),
            blocks=True,
        )
        _result: bool = self._transport.send(_call)
        return _result

    def list(
        self,
        *,
        scope: Literal["project"] | None = None,
        path: str | None = None,
        roots: bool | None = None,
        start: float | None = None,
        search: str | None = None,
        limit: float | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.Session]:
        """List sessions.

        Get a list of all OpenCode sessions, sorted by most recently updated.

        `GET /session`

        Args:
            scope: Lists the whole project, and not only this directory.
            roots: Leaves out the sessions of subagents.
            limit: The most sessions to return, the newest first. The server's default is
                100.
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/session",
            returns=builtins.list[models.Session],
            timeout=timeout,
            scope=(directory, workspace),
            query=fields(
                ("scope", "scope", scope, Literal["project"] | None, False),
                ("path", "path", path, str | None, False),
                ("roots", "roots", roots, bool | None, False),
                ("start", "start", start, float | None, False),
                ("search", "search", search, str | None, False),
                ("limit", "limit", limit, float | None, False),
            ),
        )
        _result: builtins.list[models.Session] = self._transport.send(_call)
        return _result

    def message(
        self,
        session_id: str,
        message_id: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.MessageWithParts:
        """Get message.

        Retrieve a specific message from a session by its message ID.

        `GET /session/{session_id}/message/{message_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/session/{segment(session_id, 'session_id')}/message/{segment(message_id, 'message_id')}",
            returns=models.MessageWithParts,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.MessageWithParts = self._transport.send(_call)
        return _result

    def messages(
        self,
        session_id: str,
        *,
        limit: int | None = None,
        before: str | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> Page[models.MessageWithParts]:
        """Get session messages.

        Retrieve all messages in a session, including user prompts and AI responses.

        `GET /session/{session_id}/message`

        Args:
            limit: Returns only the newest so many, as a page. Without it, all come at once.
            before: The `next` of a page, for the messages before it.
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/session/{segment(session_id, 'session_id')}/message",
            returns=Page[models.MessageWithParts],
            timeout=timeout,
            scope=(directory, workspace),
            query=fields(
                ("limit", "limit", limit, int | None, False),
                ("before", "before", before, str | None, False),
            ),
        )
        _result: Page[models.MessageWithParts] = self._transport.send(_call)
        return _result

    def prompt(
        self,
        session_id: str,
        *,
        parts: Sequence[models.PartInput],
        message_id: str | None = None,
        model: models.ModelSelection | None = None,
        agent: str | None = None,
        no_reply: bool | None = None,
        tools: Mapping[str, bool] | None = None,
        format: models.OutputFormat | None = None,
        system: str | None = None,
        variant: str | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.MessageWithParts:
        """Send message.

        Create and send a new message to a session, streaming the AI response.

        `POST /session/{session_id}/message`

        Args:
            message_id: The ID to store it under, from `opencode_ext.new_message_id`.
            no_reply: Stores the message without calling the model.
            directory: The project's folder. It defaults to the client's.
            timeout: Seconds. Without it, the wait for the reply has no limit.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/session/{segment(session_id, 'session_id')}/message",
            returns=models.MessageWithParts,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("parts", "parts", parts, Sequence[models.PartInput], True),
                ("messageID", "message_id", message_id, str | None, False),
                ("model", "model", model, models.ModelSelection | None, False),
                ("agent", "agent", agent, str | None, False),
                ("noReply", "no_reply", no_reply, bool | None, False),
                ("tools", "tools", tools, Mapping[str, bool] | None, False),
                ("format", "format", format, models.OutputFormat | None, False),
                ("system", "system", system, str | None, False),
                ("variant", "variant", variant, str | None, False),
            ),
            blocks=True,
        )
        _result: models.MessageWithParts = self._transport.send(_call)
        return _result

    def prompt_async(
        self,
        session_id: str,
        *,
        parts: Sequence[models.PartInput],
        message_id: str | None = None,
        model: models.ModelSelection | None = None,
        agent: str | None = None,
        no_reply: bool | None = None,
        tools: Mapping[str, bool] | None = None,
        format: models.OutputFormat | None = None,
        system: str | None = None,
        variant: str | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> None:
        """Send async message.

        Create and send a new message to a session asynchronously, starting the session if
        needed and returning immediately.

        `POST /session/{session_id}/prompt_async`

        Args:
            message_id: The ID to store it under, from `opencode_ext.new_message_id`.
            no_reply: Stores the message without calling the model.
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/session/{segment(session_id, 'session_id')}/prompt_async",
            returns=None,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("parts", "parts", parts, Sequence[models.PartInput], True),
                ("messageID", "message_id", message_id, str | None, False),
                ("model", "model", model, models.ModelSelection | None, False),
                ("agent", "agent", agent, str | None, False),
                ("noReply", "no_reply", no_reply, bool | None, False),
                ("tools", "tools", tools, Mapping[str, bool] | None, False),
                ("format", "format", format, models.OutputFormat | None, False),
                ("system", "system", system, str | None, False),
                ("variant", "variant", variant, str | None, False),
            ),
        )
        _result: None = self._transport.send(_call)
        return _result

    def revert(
        self,
        session_id: str,
        *,
        message_id: str,
        part_id: str | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Session:
        """Revert message.

        Revert a specific message in a session, undoing its effects and restoring the previous
        state.

        `POST /session/{session_id}/revert`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
            ConflictError: Status 409, with `SessionBusyErrorBody`.
        """
        _call = Call(
            "POST",
            f"/session/{segment(session_id, 'session_id')}/revert",
            returns=models.Session,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("messageID", "message_id", message_id, str, True),
                ("partID", "part_id", part_id, str | None, False),
            ),
        )
        _result: models.Session = self._transport.send(_call)
        return _result

    def share(
        self,
        session_id: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Session:
        """Share session.

        Create a shareable link for a session, allowing others to view the conversation.

        `POST /session/{session_id}/share`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
            ServerError: Status 500, with `InternalServerErrorBody`.
        """
        _call = Call(
            "POST",
            f"/session/{segment(session_id, 'session_id')}/share",
            returns=models.Session,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.Session = self._transport.send(_call)
        return _result

    def shell(
        self,
        session_id: str,
        *,
        agent: str,
        command: str,
        message_id: str | None = None,
        model: models.ModelSelection | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.MessageWithParts:
        """Run shell command.

        Execute a shell command within the session context and return the AI's response.

        `POST /session/{session_id}/shell`

        Args:
            directory: The project's folder. It defaults to the client's.
            timeout: Seconds. Without it, the wait for the reply has no limit.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
            ConflictError: Status 409, with `SessionBusyErrorBody`.
        """
        _call = Call(
            "POST",
            f"/session/{segment(session_id, 'session_id')}/shell",
            returns=models.MessageWithParts,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("agent", "agent", agent, str, True),
                ("command", "command", command, str, True),
                ("messageID", "message_id", message_id, str | None, False),
                ("model", "model", model, models.ModelSelection | None, False),
            ),
            blocks=True,
        )
        _result: models.MessageWithParts = self._transport.send(_call)
        return _result

    def status(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> dict[str, models.SessionStatus]:
        """Get session status.

        Retrieve the current status of all sessions, including active, idle, and completed
        states.

        `GET /session/status`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/session/status",
            returns=dict[str, models.SessionStatus],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: dict[str, models.SessionStatus] = self._transport.send(_call)
        return _result

    def summarize(
        self,
        session_id: str,
        *,
        provider_id: str,
        model_id: str,
        auto: bool | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Summarize session.

        Generate a concise summary of the session using AI compaction to preserve key
        information.

        `POST /session/{session_id}/summarize`

        Args:
            directory: The project's folder. It defaults to the client's.
            timeout: Seconds. Without it, the wait for the reply has no limit.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/session/{segment(session_id, 'session_id')}/summarize",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("providerID", "provider_id", provider_id, str, True),
                ("modelID", "model_id", model_id, str, True),
                ("auto", "auto", auto, bool | None, False),
            ),
            blocks=True,
        )
        _result: bool = self._transport.send(_call)
        return _result

    def todo(
        self,
        session_id: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.Todo]:
        """Get session todos.

        Retrieve the todo list associated with a specific session, showing tasks and action
        items.

        `GET /session/{session_id}/todo`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/session/{segment(session_id, 'session_id')}/todo",
            returns=builtins.list[models.Todo],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[models.Todo] = self._transport.send(_call)
        return _result

    def unrevert(
        self,
        session_id: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Session:
        """Restore reverted messages.

        Restore all previously reverted messages in a session.

        `POST /session/{session_id}/unrevert`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
            ConflictError: Status 409, with `SessionBusyErrorBody`.
        """
        _call = Call(
            "POST",
            f"/session/{segment(session_id, 'session_id')}/unrevert",
            returns=models.Session,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.Session = self._transport.send(_call)
        return _result

    def unshare(
        self,
        session_id: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Session:
        """Unshare session.

        Remove the shareable link for a session, making it private again.

        `DELETE /session/{session_id}/share`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
            ServerError: Status 500, with `InternalServerErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/session/{segment(session_id, 'session_id')}/share",
            returns=models.Session,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.Session = self._transport.send(_call)
        return _result

    def update(
        self,
        session_id: str,
        *,
        title: str | None = None,
        metadata: Mapping[str, Any] | None = None,
        permission: models.PermissionRuleset | None = None,
        time: models.SessionUpdateTime | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Session:
        """Update session.

        Update properties of an existing session, such as title or other metadata.

        `PATCH /session/{session_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
        """
        _call = Call(
            "PATCH",
            f"/session/{segment(session_id, 'session_id')}",
            returns=models.Session,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("title", "title", title, str | None, False),
                ("metadata", "metadata", metadata, Mapping[str, Any] | None, False),
                ("permission", "permission", permission, models.PermissionRuleset | None, False),
                ("time", "time", time, models.SessionUpdateTime | None, False),
            ),
        )
        _result: models.Session = self._transport.send(_call)
        return _result


class RawSessionResource:
    def __init__(self, resource: SessionResource) -> None:
        twin = raw_twin(resource)
        self.abort = raw(twin.abort)
        self.children = raw(twin.children)
        self.command = raw(twin.command)
        self.create = raw(twin.create)
        self.delete = raw(twin.delete)
        self.delete_message = raw(twin.delete_message)
        self.diff = raw(twin.diff)
        self.fork = raw(twin.fork)
        self.get = raw(twin.get)
        self.init = raw(twin.init)
        self.list = raw(twin.list)
        self.message = raw(twin.message)
        self.messages = raw(twin.messages)
        self.prompt = raw(twin.prompt)
        self.prompt_async = raw(twin.prompt_async)
        self.revert = raw(twin.revert)
        self.share = raw(twin.share)
        self.shell = raw(twin.shell)
        self.status = raw(twin.status)
        self.summarize = raw(twin.summarize)
        self.todo = raw(twin.todo)
        self.unrevert = raw(twin.unrevert)
        self.unshare = raw(twin.unshare)
        self.update = raw(twin.update)


class ToolResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `tool`."""

    @cached_property
    def with_raw_response(self) -> RawToolResource:
        """The same operations, returning status and headers along with the reply."""
        return RawToolResource(self)

    def ids(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.ToolIDs:
        """List tool IDs.

        Get a list of all available tool IDs, including both built-in tools and dynamically
        registered tools.

        `GET /experimental/tool/ids`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/experimental/tool/ids",
            returns=models.ToolIDs,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.ToolIDs = self._transport.send(_call)
        return _result

    def list(
        self,
        *,
        provider: str,
        model: str,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.ToolList:
        """List tools.

        Get a list of available tools with their JSON schema parameters for a specific provider
        and model combination.

        `GET /experimental/tool`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/experimental/tool",
            returns=models.ToolList,
            timeout=timeout,
            scope=(directory, workspace),
            query=fields(
                ("provider", "provider", provider, str, True),
                ("model", "model", model, str, True),
            ),
        )
        _result: models.ToolList = self._transport.send(_call)
        return _result


class RawToolResource:
    def __init__(self, resource: ToolResource) -> None:
        twin = raw_twin(resource)
        self.ids = raw(twin.ids)
        self.list = raw(twin.list)


class WorktreeResource(Resource[Transport]):
    """The operations of one prefix, which a client has as its attribute `worktree`."""

    @cached_property
    def with_raw_response(self) -> RawWorktreeResource:
        """The same operations, returning status and headers along with the reply."""
        return RawWorktreeResource(self)

    def create(
        self,
        *,
        name: str | None = None,
        start_command: str | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Worktree:
        """Create worktree.

        Create a new git worktree for the current project and run any configured startup
        scripts.

        `POST /experimental/worktree`

        Args:
            start_command: Additional startup script to run after the project's start
                command.
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `WorktreeErrorBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/experimental/worktree",
            returns=models.Worktree,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("name", "name", name, str | None, False),
                ("startCommand", "start_command", start_command, str | None, False),
            ),
        )
        _result: models.Worktree = self._transport.send(_call)
        return _result

    def list(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[str]:
        """List worktrees.

        List all sandbox worktrees for the current project.

        `GET /experimental/worktree`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `WorktreeErrorBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/experimental/worktree",
            returns=builtins.list[str],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[str] = self._transport.send(_call)
        return _result

    def remove(
        self,
        *,
        worktree_directory: str,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Remove worktree.

        Remove a git worktree and delete its branch.

        `DELETE /experimental/worktree`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `WorktreeErrorBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "DELETE",
            "/experimental/worktree",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("directory", "worktree_directory", worktree_directory, str, True),
            ),
        )
        _result: bool = self._transport.send(_call)
        return _result

    def reset(
        self,
        *,
        worktree_directory: str,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Reset worktree.

        Reset a worktree branch to the primary default branch.

        `POST /experimental/worktree/reset`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `WorktreeErrorBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/experimental/worktree/reset",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("directory", "worktree_directory", worktree_directory, str, True),
            ),
        )
        _result: bool = self._transport.send(_call)
        return _result


class RawWorktreeResource:
    def __init__(self, resource: WorktreeResource) -> None:
        twin = raw_twin(resource)
        self.create = raw(twin.create)
        self.list = raw(twin.list)
        self.remove = raw(twin.remove)
        self.reset = raw(twin.reset)


class Client(Resource[Transport]):
    """The v1 API, one attribute for each prefix of its operation ids.

    `directory` and `workspace` are the defaults for every call. `password` falls back to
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
            path: The route below the base URL, such as `"/session"`.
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
    def app(self) -> AppResource:
        return AppResource(self._transport)

    @cached_property
    def auth(self) -> AuthResource:
        return AuthResource(self._transport)

    @cached_property
    def command(self) -> CommandResource:
        return CommandResource(self._transport)

    @cached_property
    def config(self) -> ConfigResource:
        return ConfigResource(self._transport)

    @cached_property
    def event(self) -> EventResource:
        return EventResource(self._transport)

    @cached_property
    def experimental(self) -> ExperimentalResource:
        return ExperimentalResource(self._transport)

    @cached_property
    def file(self) -> FileResource:
        return FileResource(self._transport)

    @cached_property
    def find(self) -> FindResource:
        return FindResource(self._transport)

    @cached_property
    def formatter(self) -> FormatterResource:
        return FormatterResource(self._transport)

    @cached_property
    def global_(self) -> GlobalResource:
        return GlobalResource(self._transport)

    @cached_property
    def instance(self) -> InstanceResource:
        return InstanceResource(self._transport)

    @cached_property
    def lsp(self) -> LspResource:
        return LspResource(self._transport)

    @cached_property
    def mcp(self) -> McpResource:
        return McpResource(self._transport)

    @cached_property
    def part(self) -> PartResource:
        return PartResource(self._transport)

    @cached_property
    def path(self) -> PathResource:
        return PathResource(self._transport)

    @cached_property
    def permission(self) -> PermissionResource:
        return PermissionResource(self._transport)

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
    def question(self) -> QuestionResource:
        return QuestionResource(self._transport)

    @cached_property
    def session(self) -> SessionResource:
        return SessionResource(self._transport)

    @cached_property
    def sync(self) -> SyncResource:
        return SyncResource(self._transport)

    @cached_property
    def tool(self) -> ToolResource:
        return ToolResource(self._transport)

    @cached_property
    def tui(self) -> TuiResource:
        return TuiResource(self._transport)

    @cached_property
    def vcs(self) -> VcsResource:
        return VcsResource(self._transport)

    @cached_property
    def worktree(self) -> WorktreeResource:
        return WorktreeResource(self._transport)

    @cached_property
    def with_raw_response(self) -> RawResource:
        """The same operations, returning status and headers along with the reply."""
        return RawResource(self)


class RawResource:
    def __init__(self, resource: Client) -> None:
        self.app = resource.app.with_raw_response
        self.auth = resource.auth.with_raw_response
        self.command = resource.command.with_raw_response
        self.config = resource.config.with_raw_response
        self.event = resource.event.with_raw_response
        self.experimental = resource.experimental.with_raw_response
        self.file = resource.file.with_raw_response
        self.find = resource.find.with_raw_response
        self.formatter = resource.formatter.with_raw_response
        self.global_ = resource.global_.with_raw_response
        self.instance = resource.instance.with_raw_response
        self.lsp = resource.lsp.with_raw_response
        self.mcp = resource.mcp.with_raw_response
        self.part = resource.part.with_raw_response
        self.path = resource.path.with_raw_response
        self.permission = resource.permission.with_raw_response
        self.project = resource.project.with_raw_response
        self.provider = resource.provider.with_raw_response
        self.pty = resource.pty.with_raw_response
        self.question = resource.question.with_raw_response
        self.session = resource.session.with_raw_response
        self.sync = resource.sync.with_raw_response
        self.tool = resource.tool.with_raw_response
        self.tui = resource.tui.with_raw_response
        self.vcs = resource.vcs.with_raw_response
        self.worktree = resource.worktree.with_raw_response


class AsyncExperimentalWorkspaceAdapterResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `adapter`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawExperimentalWorkspaceAdapterResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawExperimentalWorkspaceAdapterResource(self)

    async def list(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.WorkspaceAdapter]:
        """List workspace adapters.

        List all available workspace adapters for the current project.

        `GET /experimental/workspace/adapter`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/experimental/workspace/adapter",
            returns=builtins.list[models.WorkspaceAdapter],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[models.WorkspaceAdapter] = await self._transport.send(_call)
        return _result


class AsyncRawExperimentalWorkspaceAdapterResource:
    def __init__(self, resource: AsyncExperimentalWorkspaceAdapterResource) -> None:
        twin = raw_twin(resource)
        self.list = async_raw(twin.list)


class AsyncExperimentalWorkspaceResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `workspace`."""

    @cached_property
    def adapter(self) -> AsyncExperimentalWorkspaceAdapterResource:
        return AsyncExperimentalWorkspaceAdapterResource(self._transport)

    @cached_property
    def with_raw_response(self) -> AsyncRawExperimentalWorkspaceResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawExperimentalWorkspaceResource(self)

    async def create(
        self,
        *,
        type: str,
        id: str | None = None,
        branch: str | None = None,
        extra: Any = ...,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Workspace:
        """Create workspace.

        Create a workspace for the current project.

        `POST /experimental/workspace`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`,
                `InvalidRequestErrorBody` or `WorkspaceCreateErrorBody`.
        """
        _call = Call(
            "POST",
            "/experimental/workspace",
            returns=models.Workspace,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("type", "type", type, str, True),
                ("id", "id", id, str | None, False),
                ("branch", "branch", branch, str | None, False),
                ("extra", "extra", extra, Any, False),
            ),
        )
        _result: models.Workspace = await self._transport.send(_call)
        return _result

    async def list(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.Workspace]:
        """List workspaces.

        List all workspaces.

        `GET /experimental/workspace`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/experimental/workspace",
            returns=builtins.list[models.Workspace],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[models.Workspace] = await self._transport.send(_call)
        return _result

    async def remove(
        self,
        id: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Workspace:
        """Remove workspace.

        Remove an existing workspace.

        `DELETE /experimental/workspace/{id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/experimental/workspace/{segment(id, 'id')}",
            returns=models.Workspace,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.Workspace = await self._transport.send(_call)
        return _result

    async def status(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.WorkspaceEventConnectionStatus]:
        """Workspace status.

        Get connection status for workspaces in the current project.

        `GET /experimental/workspace/status`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/experimental/workspace/status",
            returns=builtins.list[models.WorkspaceEventConnectionStatus],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[models.WorkspaceEventConnectionStatus] = await self._transport.send(
            _call
        )
        return _result

    async def sync_list(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> None:
        """Sync workspace list.

        Register missing workspaces returned by workspace adapters.

        `POST /experimental/workspace/sync-list`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/experimental/workspace/sync-list",
            returns=None,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def warp(
        self,
        *,
        id: str | None,
        session_id: str,
        copy_changes: bool | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> None:
        """Warp session into workspace.

        Move a session's sync history into the target workspace, or detach it to the local
        project.

        `POST /experimental/workspace/warp`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `VcsApplyErrorBody`, `WorkspaceWarpErrorBody`
                or `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            "/experimental/workspace/warp",
            returns=None,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("id", "id", id, str | None, True),
                ("sessionID", "session_id", session_id, str, True),
                ("copyChanges", "copy_changes", copy_changes, bool | None, False),
            ),
        )
        _result: None = await self._transport.send(_call)
        return _result


class AsyncRawExperimentalWorkspaceResource:
    def __init__(self, resource: AsyncExperimentalWorkspaceResource) -> None:
        twin = raw_twin(resource)
        self.create = async_raw(twin.create)
        self.list = async_raw(twin.list)
        self.remove = async_raw(twin.remove)
        self.status = async_raw(twin.status)
        self.sync_list = async_raw(twin.sync_list)
        self.warp = async_raw(twin.warp)
        self.adapter = resource.adapter.with_raw_response


class AsyncExperimentalCapabilitiesResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `capabilities`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawExperimentalCapabilitiesResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawExperimentalCapabilitiesResource(self)

    async def get(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.ExperimentalCapabilities:
        """Get experimental capabilities.

        Get experimental features enabled on the OpenCode server.

        `GET /experimental/capabilities`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/experimental/capabilities",
            returns=models.ExperimentalCapabilities,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.ExperimentalCapabilities = await self._transport.send(_call)
        return _result


class AsyncRawExperimentalCapabilitiesResource:
    def __init__(self, resource: AsyncExperimentalCapabilitiesResource) -> None:
        twin = raw_twin(resource)
        self.get = async_raw(twin.get)


class AsyncExperimentalConsoleResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `console`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawExperimentalConsoleResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawExperimentalConsoleResource(self)

    async def get(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.ConsoleState:
        """Get active Console provider metadata.

        Get the active Console org name and the set of provider IDs managed by that Console org.

        `GET /experimental/console`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
            ServerError: Status 500, with `InternalServerErrorBody`.
        """
        _call = Call(
            "GET",
            "/experimental/console",
            returns=models.ConsoleState,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.ConsoleState = await self._transport.send(_call)
        return _result

    async def list_orgs(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.ConsoleOrgs:
        """List switchable Console orgs.

        Get the available Console orgs across logged-in accounts, including the current active
        org.

        `GET /experimental/console/orgs`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
            ServerError: Status 500, with `InternalServerErrorBody`.
        """
        _call = Call(
            "GET",
            "/experimental/console/orgs",
            returns=models.ConsoleOrgs,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.ConsoleOrgs = await self._transport.send(_call)
        return _result

    async def switch_org(
        self,
        *,
        account_id: str,
        org_id: str,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Switch active Console org.

        Persist a new active Console account/org selection for the current local OpenCode state.

        `POST /experimental/console/switch`

        Args:
            directory: The project's folder. It defaults to the client's.
        """
        _call = Call(
            "POST",
            "/experimental/console/switch",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("accountID", "account_id", account_id, str, True),
                ("orgID", "org_id", org_id, str, True),
            ),
        )
        _result: bool = await self._transport.send(_call)
        return _result


class AsyncRawExperimentalConsoleResource:
    def __init__(self, resource: AsyncExperimentalConsoleResource) -> None:
        twin = raw_twin(resource)
        self.get = async_raw(twin.get)
        self.list_orgs = async_raw(twin.list_orgs)
        self.switch_org = async_raw(twin.switch_org)


class AsyncExperimentalControlPlaneResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `control_plane`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawExperimentalControlPlaneResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawExperimentalControlPlaneResource(self)

    async def move_session(
        self,
        *,
        session_id: str,
        destination: models.MoveSessionDestination,
        move_changes: bool | None = None,
        timeout: float | None = None,
    ) -> None:
        """Move session.

        Move a session to another project directory, optionally transferring local changes.

        `POST /experimental/control-plane/move-session`

        Raises:
            BadRequestError: Status 400, with `MoveSessionErrorBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/experimental/control-plane/move-session",
            returns=None,
            timeout=timeout,
            body=fields(
                ("sessionID", "session_id", session_id, str, True),
                ("destination", "destination", destination, models.MoveSessionDestination, True),
                ("moveChanges", "move_changes", move_changes, bool | None, False),
            ),
        )
        _result: None = await self._transport.send(_call)
        return _result


class AsyncRawExperimentalControlPlaneResource:
    def __init__(self, resource: AsyncExperimentalControlPlaneResource) -> None:
        twin = raw_twin(resource)
        self.move_session = async_raw(twin.move_session)


class AsyncExperimentalProjectCopyResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `project_copy`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawExperimentalProjectCopyResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawExperimentalProjectCopyResource(self)

    async def generate_name(
        self,
        project_id: str,
        *,
        context: str | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.ProjectCopyName:
        """Generate project copy name.

        Generate a short name for a project copy from task context.

        `POST /experimental/project/{project_id}/copy/generate-name`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "POST",
            f"/experimental/project/{segment(project_id, 'project_id')}/copy/generate-name",
            returns=models.ProjectCopyName,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("context", "context", context, str | None, False),
            ),
        )
        _result: models.ProjectCopyName = await self._transport.send(_call)
        return _result


class AsyncRawExperimentalProjectCopyResource:
    def __init__(self, resource: AsyncExperimentalProjectCopyResource) -> None:
        twin = raw_twin(resource)
        self.generate_name = async_raw(twin.generate_name)


class AsyncExperimentalResourceResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `resource`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawExperimentalResourceResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawExperimentalResourceResource(self)

    async def list(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> dict[str, models.McpResource]:
        """Get MCP resources.

        Get all available MCP resources from connected servers. Optionally filter by name.

        `GET /experimental/resource`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/experimental/resource",
            returns=dict[str, models.McpResource],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: dict[str, models.McpResource] = await self._transport.send(_call)
        return _result


class AsyncRawExperimentalResourceResource:
    def __init__(self, resource: AsyncExperimentalResourceResource) -> None:
        twin = raw_twin(resource)
        self.list = async_raw(twin.list)


class AsyncExperimentalSessionResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `session`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawExperimentalSessionResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawExperimentalSessionResource(self)

    async def background(
        self,
        session_id: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Background subagents.

        Detach any synchronous subagents currently blocking the session and continue them in the
        background.

        `POST /experimental/session/{session_id}/background`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "POST",
            f"/experimental/session/{segment(session_id, 'session_id')}/background",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: bool = await self._transport.send(_call)
        return _result

    async def list(
        self,
        *,
        roots: bool | None = None,
        start: float | None = None,
        cursor: float | None = None,
        search: str | None = None,
        limit: float | None = None,
        archived: bool | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.GlobalSession]:
        """List sessions.

        Get a list of all OpenCode sessions across projects, sorted by most recently updated.
        Archived sessions are excluded by default.

        `GET /experimental/session`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/experimental/session",
            returns=builtins.list[models.GlobalSession],
            timeout=timeout,
            scope=(directory, workspace),
            query=fields(
                ("roots", "roots", roots, bool | None, False),
                ("start", "start", start, float | None, False),
                ("cursor", "cursor", cursor, float | None, False),
                ("search", "search", search, str | None, False),
                ("limit", "limit", limit, float | None, False),
                ("archived", "archived", archived, bool | None, False),
            ),
        )
        _result: builtins.list[models.GlobalSession] = await self._transport.send(_call)
        return _result


class AsyncRawExperimentalSessionResource:
    def __init__(self, resource: AsyncExperimentalSessionResource) -> None:
        twin = raw_twin(resource)
        self.background = async_raw(twin.background)
        self.list = async_raw(twin.list)


class AsyncExperimentalResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `experimental`."""

    @cached_property
    def capabilities(self) -> AsyncExperimentalCapabilitiesResource:
        return AsyncExperimentalCapabilitiesResource(self._transport)

    @cached_property
    def console(self) -> AsyncExperimentalConsoleResource:
        return AsyncExperimentalConsoleResource(self._transport)

    @cached_property
    def control_plane(self) -> AsyncExperimentalControlPlaneResource:
        return AsyncExperimentalControlPlaneResource(self._transport)

    @cached_property
    def project_copy(self) -> AsyncExperimentalProjectCopyResource:
        return AsyncExperimentalProjectCopyResource(self._transport)

    @cached_property
    def resource(self) -> AsyncExperimentalResourceResource:
        return AsyncExperimentalResourceResource(self._transport)

    @cached_property
    def session(self) -> AsyncExperimentalSessionResource:
        return AsyncExperimentalSessionResource(self._transport)

    @cached_property
    def workspace(self) -> AsyncExperimentalWorkspaceResource:
        return AsyncExperimentalWorkspaceResource(self._transport)

    @cached_property
    def with_raw_response(self) -> AsyncRawExperimentalResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawExperimentalResource(self)


class AsyncRawExperimentalResource:
    def __init__(self, resource: AsyncExperimentalResource) -> None:
        self.capabilities = resource.capabilities.with_raw_response
        self.console = resource.console.with_raw_response
        self.control_plane = resource.control_plane.with_raw_response
        self.project_copy = resource.project_copy.with_raw_response
        self.resource = resource.resource.with_raw_response
        self.session = resource.session.with_raw_response
        self.workspace = resource.workspace.with_raw_response


class AsyncGlobalConfigResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `config`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawGlobalConfigResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawGlobalConfigResource(self)

    async def get(
        self,
        *,
        timeout: float | None = None,
    ) -> models.Config:
        """Get global configuration.

        Retrieve the current global OpenCode configuration settings and preferences.

        `GET /global/config`

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/global/config",
            returns=models.Config,
            timeout=timeout,
        )
        _result: models.Config = await self._transport.send(_call)
        return _result

    async def update(
        self,
        *,
        schema: str | None = None,
        shell: str | None = None,
        log_level: models.LogLevel | None = None,
        server: models.ServerConfig | None = None,
        command: Mapping[str, models.CommandConfig] | None = None,
        skills: models.ConfigSkills | None = None,
        references: Mapping[str, models.ReferenceConfig] | None = None,
        reference: Mapping[str, models.ReferenceConfig] | None = None,
        watcher: models.ConfigWatcher | None = None,
        snapshot: bool | None = None,
        plugin: Sequence[Sequence[Any] | str] | None = None,
        share: Literal["manual", "auto", "disabled"] | None = None,
        autoshare: bool | None = None,
        autoupdate: bool | Literal["notify"] | None = None,
        disabled_providers: Sequence[str] | None = None,
        enabled_providers: Sequence[str] | None = None,
        model: str | None = None,
        small_model: str | None = None,
        default_agent: str | None = None,
        subagent_depth: int | None = None,
        username: str | None = None,
        mode: Mapping[str, models.AgentConfig] | None = None,
        agent: Mapping[str, models.AgentConfig] | None = None,
        provider: Mapping[str, models.ProviderConfig] | None = None,
        mcp: Mapping[str, models.McpConfig] | None = None,
        formatter: Mapping[str, models.FormatterConfig] | bool | None = None,
        lsp: Mapping[str, models.LspConfig] | bool | None = None,
        instructions: Sequence[str] | None = None,
        layout: models.LayoutConfig | None = None,
        permission: models.PermissionConfig | None = None,
        tools: Mapping[str, bool] | None = None,
        attachment: models.AttachmentConfig | None = None,
        enterprise: models.ConfigEnterprise | None = None,
        tool_output: models.ConfigToolOutput | None = None,
        compaction: models.ConfigCompaction | None = None,
        experimental: models.ConfigExperimental | None = None,
        timeout: float | None = None,
    ) -> models.Config:
        """Update global configuration.

        Update global OpenCode configuration settings and preferences.

        `PATCH /global/config`

        Args:
            server: Server configuration for opencode serve and web commands.
            autoupdate: Check for new versions and show an update notice. Updates are never
                installed automatically; run /update or `opencode upgrade`. Set to false to
                disable update checks. true and 'notify' behave the same.
            formatter: Enable or configure formatters. Omit or set to false to disable, true
                to enable built-ins, or an object to enable built-ins with overrides.
            lsp: Enable or configure LSP servers. Omit or set to false to disable, true to
                enable built-ins, or an object to enable built-ins with overrides.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "PATCH",
            "/global/config",
            returns=models.Config,
            timeout=timeout,
            body=fields(
                ("$schema", "schema", schema, str | None, False),
                ("shell", "shell", shell, str | None, False),
                ("logLevel", "log_level", log_level, models.LogLevel | None, False),
                ("server", "server", server, models.ServerConfig | None, False),
                ("command", "command", command, Mapping[str, models.CommandConfig] | None, False),
                ("skills", "skills", skills, models.ConfigSkills | None, False),
                (
                    "references",
                    "references",
                    references,
                    Mapping[str, models.ReferenceConfig] | None,
                    False,
                ),
                (
                    "reference",
                    "reference",
                    reference,
                    Mapping[str, models.ReferenceConfig] | None,
                    False,
                ),
                ("watcher", "watcher", watcher, models.ConfigWatcher | None, False),
                ("snapshot", "snapshot", snapshot, bool | None, False),
                ("plugin", "plugin", plugin, Sequence[Sequence[Any] | str] | None, False),
                ("share", "share", share, Literal["manual", "auto", "disabled"] | None, False),
                ("autoshare", "autoshare", autoshare, bool | None, False),
                ("autoupdate", "autoupdate", autoupdate, bool | Literal["notify"] | None, False),
                (
                    "disabled_providers",
                    "disabled_providers",
                    disabled_providers,
                    Sequence[str] | None,
                    False,
                ),
                (
                    "enabled_providers",
                    "enabled_providers",
                    enabled_providers,
                    Sequence[str] | None,
                    False,
                ),
                ("model", "model", model, str | None, False),
                ("small_model", "small_model", small_model, str | None, False),
                ("default_agent", "default_agent", default_agent, str | None, False),
                ("subagent_depth", "subagent_depth", subagent_depth, int | None, False),
                ("username", "username", username, str | None, False),
                ("mode", "mode", mode, Mapping[str, models.AgentConfig] | None, False),
                ("agent", "agent", agent, Mapping[str, models.AgentConfig] | None, False),
                (
                    "provider",
                    "provider",
                    provider,
                    Mapping[str, models.ProviderConfig] | None,
                    False,
                ),
                ("mcp", "mcp", mcp, Mapping[str, models.McpConfig] | None, False),
                (
                    "formatter",
                    "formatter",
                    formatter,
                    Mapping[str, models.FormatterConfig] | bool | None,
                    False,
                ),
                ("lsp", "lsp", lsp, Mapping[str, models.LspConfig] | bool | None, False),
                ("instructions", "instructions", instructions, Sequence[str] | None, False),
                ("layout", "layout", layout, models.LayoutConfig | None, False),
                ("permission", "permission", permission, models.PermissionConfig | None, False),
                ("tools", "tools", tools, Mapping[str, bool] | None, False),
                ("attachment", "attachment", attachment, models.AttachmentConfig | None, False),
                ("enterprise", "enterprise", enterprise, models.ConfigEnterprise | None, False),
                ("tool_output", "tool_output", tool_output, models.ConfigToolOutput | None, False),
                ("compaction", "compaction", compaction, models.ConfigCompaction | None, False),
                (
                    "experimental",
                    "experimental",
                    experimental,
                    models.ConfigExperimental | None,
                    False,
                ),
            ),
        )
        _result: models.Config = await self._transport.send(_call)
        return _result


class AsyncRawGlobalConfigResource:
    def __init__(self, resource: AsyncGlobalConfigResource) -> None:
        twin = raw_twin(resource)
        self.get = async_raw(twin.get)
        self.update = async_raw(twin.update)


class AsyncGlobalResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `global_`."""

    @cached_property
    def config(self) -> AsyncGlobalConfigResource:
        return AsyncGlobalConfigResource(self._transport)

    @cached_property
    def with_raw_response(self) -> AsyncRawGlobalResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawGlobalResource(self)

    async def dispose(
        self,
        *,
        timeout: float | None = None,
    ) -> bool:
        """Dispose instance.

        Clean up and dispose all OpenCode instances, releasing all resources.

        `POST /global/dispose`

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/global/dispose",
            returns=bool,
            timeout=timeout,
        )
        _result: bool = await self._transport.send(_call)
        return _result

    def event(
        self,
        *,
        timeout: float | None = None,
    ) -> AsyncEventStream[models.GlobalEvent]:
        """Get global events.

        Subscribe to the events of all directories. The server may lose those that come just
        after `server.connected`. `oc.events(all_directories=True)` loses none, and reconnects.

        `GET /global/event`

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/global/event",
            returns=models.GlobalEvent,
            timeout=timeout,
            blocks=True,
        )
        return AsyncEventStream(self._transport, _call)

    async def health(
        self,
        *,
        timeout: float | None = None,
    ) -> models.Health:
        """Get health.

        Get health information about the OpenCode server.

        `GET /global/health`

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/global/health",
            returns=models.Health,
            timeout=timeout,
        )
        _result: models.Health = await self._transport.send(_call)
        return _result

    async def upgrade(
        self,
        *,
        target: str,
        timeout: float | None = None,
    ) -> models.UpgradeResult:
        """Upgrade opencode.

        Upgrade opencode to the specified version.

        `POST /global/upgrade`

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/global/upgrade",
            returns=models.UpgradeResult,
            timeout=timeout,
            body=fields(
                ("target", "target", target, str, True),
            ),
        )
        _result: models.UpgradeResult = await self._transport.send(_call)
        return _result


class AsyncRawGlobalResource:
    def __init__(self, resource: AsyncGlobalResource) -> None:
        twin = raw_twin(resource)
        self.dispose = async_raw(twin.dispose)
        self.health = async_raw(twin.health)
        self.upgrade = async_raw(twin.upgrade)
        self.config = resource.config.with_raw_response


class AsyncMcpAuthResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `auth`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawMcpAuthResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawMcpAuthResource(self)

    async def authenticate(
        self,
        name: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.MCPStatus:
        """Authenticate MCP OAuth.

        Start OAuth flow and wait for callback (opens browser).

        `POST /mcp/{name}/auth/authenticate`

        Args:
            directory: The project's folder. It defaults to the client's.
            timeout: Seconds. Without it, the wait for the reply has no limit.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody` or
                `McpUnsupportedOAuthErrorBody`.
            NotFoundError: Status 404, with `McpServerNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/mcp/{segment(name, 'name')}/auth/authenticate",
            returns=models.MCPStatus,
            timeout=timeout,
            scope=(directory, workspace),
            blocks=True,
        )
        _result: models.MCPStatus = await self._transport.send(_call)
        return _result

    async def callback(
        self,
        name: str,
        *,
        code: str,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.MCPStatus:
        """Complete MCP OAuth.

        Complete OAuth authentication for a Model Context Protocol (MCP) server using the
        authorization code.

        `POST /mcp/{name}/auth/callback`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `McpServerNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/mcp/{segment(name, 'name')}/auth/callback",
            returns=models.MCPStatus,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("code", "code", code, str, True),
            ),
        )
        _result: models.MCPStatus = await self._transport.send(_call)
        return _result

    async def remove(
        self,
        name: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.McpAuthRemoveResult:
        """Remove MCP OAuth.

        Remove OAuth credentials for an MCP server.

        `DELETE /mcp/{name}/auth`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
            NotFoundError: Status 404, with `McpServerNotFoundErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/mcp/{segment(name, 'name')}/auth",
            returns=models.McpAuthRemoveResult,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.McpAuthRemoveResult = await self._transport.send(_call)
        return _result

    async def start(
        self,
        name: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.McpAuthStartResult:
        """Start MCP OAuth.

        Start OAuth authentication flow for a Model Context Protocol (MCP) server.

        `POST /mcp/{name}/auth`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody` or
                `McpUnsupportedOAuthErrorBody`.
            NotFoundError: Status 404, with `McpServerNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/mcp/{segment(name, 'name')}/auth",
            returns=models.McpAuthStartResult,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.McpAuthStartResult = await self._transport.send(_call)
        return _result


class AsyncRawMcpAuthResource:
    def __init__(self, resource: AsyncMcpAuthResource) -> None:
        twin = raw_twin(resource)
        self.authenticate = async_raw(twin.authenticate)
        self.callback = async_raw(twin.callback)
        self.remove = async_raw(twin.remove)
        self.start = async_raw(twin.start)


class AsyncMcpResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `mcp`."""

    @cached_property
    def auth(self) -> AsyncMcpAuthResource:
        return AsyncMcpAuthResource(self._transport)

    @cached_property
    def with_raw_response(self) -> AsyncRawMcpResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawMcpResource(self)

    async def add(
        self,
        *,
        name: str,
        config: models.McpServerConfig,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> dict[str, models.MCPStatus]:
        """Add MCP server.

        Dynamically add a new Model Context Protocol (MCP) server to the system.

        `POST /mcp`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/mcp",
            returns=dict[str, models.MCPStatus],
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("name", "name", name, str, True),
                ("config", "config", config, models.McpServerConfig, True),
            ),
        )
        _result: dict[str, models.MCPStatus] = await self._transport.send(_call)
        return _result

    async def connect(
        self,
        name: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Connect an MCP server.

        `POST /mcp/{name}/connect`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
            NotFoundError: Status 404, with `McpServerNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/mcp/{segment(name, 'name')}/connect",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: bool = await self._transport.send(_call)
        return _result

    async def disconnect(
        self,
        name: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Disconnect an MCP server.

        `POST /mcp/{name}/disconnect`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
            NotFoundError: Status 404, with `McpServerNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/mcp/{segment(name, 'name')}/disconnect",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: bool = await self._transport.send(_call)
        return _result

    async def status(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> dict[str, models.MCPStatus]:
        """Get MCP status.

        Get the status of all Model Context Protocol (MCP) servers.

        `GET /mcp`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/mcp",
            returns=dict[str, models.MCPStatus],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: dict[str, models.MCPStatus] = await self._transport.send(_call)
        return _result


class AsyncRawMcpResource:
    def __init__(self, resource: AsyncMcpResource) -> None:
        twin = raw_twin(resource)
        self.add = async_raw(twin.add)
        self.connect = async_raw(twin.connect)
        self.disconnect = async_raw(twin.disconnect)
        self.status = async_raw(twin.status)
        self.auth = resource.auth.with_raw_response


class AsyncProviderOauthResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `oauth`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawProviderOauthResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawProviderOauthResource(self)

    async def authorize(
        self,
        provider_id: str,
        *,
        method: float,
        inputs: Mapping[str, str] | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.ProviderAuthAuthorization:
        """Start OAuth authorization.

        Start the OAuth authorization flow for a provider.

        `POST /provider/{provider_id}/oauth/authorize`

        Args:
            method: Auth method index.
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody` or
                `ProviderAuthFailureBody`.
        """
        _call = Call(
            "POST",
            f"/provider/{segment(provider_id, 'provider_id')}/oauth/authorize",
            returns=models.ProviderAuthAuthorization,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("method", "method", method, float, True),
                ("inputs", "inputs", inputs, Mapping[str, str] | None, False),
            ),
        )
        _result: models.ProviderAuthAuthorization = await self._transport.send(_call)
        return _result

    async def callback(
        self,
        provider_id: str,
        *,
        method: float,
        code: str | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Handle OAuth callback.

        Handle the OAuth callback from a provider after user authorization.

        `POST /provider/{provider_id}/oauth/callback`

        Args:
            method: Auth method index.
            directory: The project's folder. It defaults to the client's.
            timeout: Seconds. Without it, the wait for the reply has no limit.

        Raises:
            BadRequestError: Status 400, with `InvalidRequestErrorBody` or
                `ProviderAuthFailureBody`.
        """
        _call = Call(
            "POST",
            f"/provider/{segment(provider_id, 'provider_id')}/oauth/callback",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("method", "method", method, float, True),
                ("code", "code", code, str | None, False),
            ),
            blocks=True,
        )
        _result: bool = await self._transport.send(_call)
        return _result


class AsyncRawProviderOauthResource:
    def __init__(self, resource: AsyncProviderOauthResource) -> None:
        twin = raw_twin(resource)
        self.authorize = async_raw(twin.authorize)
        self.callback = async_raw(twin.callback)


class AsyncProviderResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `provider`."""

    @cached_property
    def oauth(self) -> AsyncProviderOauthResource:
        return AsyncProviderOauthResource(self._transport)

    @cached_property
    def with_raw_response(self) -> AsyncRawProviderResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawProviderResource(self)

    async def auth(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> dict[str, builtins.list[models.ProviderAuthMethod]]:
        """Get provider auth methods.

        Retrieve available authentication methods for all AI providers.

        `GET /provider/auth`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/provider/auth",
            returns=dict[str, builtins.list[models.ProviderAuthMethod]],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: dict[str, builtins.list[models.ProviderAuthMethod]] = await self._transport.send(
            _call
        )
        return _result

    async def list(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.ProviderCatalog:
        """List providers.

        Get a list of all available AI providers, including both available and connected ones.

        `GET /provider`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/provider",
            returns=models.ProviderCatalog,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.ProviderCatalog = await self._transport.send(_call)
        return _result


class AsyncRawProviderResource:
    def __init__(self, resource: AsyncProviderResource) -> None:
        twin = raw_twin(resource)
        self.auth = async_raw(twin.auth)
        self.list = async_raw(twin.list)
        self.oauth = resource.oauth.with_raw_response


class AsyncSyncHistoryResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `history`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawSyncHistoryResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawSyncHistoryResource(self)

    async def list(
        self,
        *,
        body: Mapping[str, int],
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.SyncHistoryEvent]:
        """List sync events.

        List sync events for all aggregates. Keys are aggregate IDs the client already knows
        about, values are the last known sequence ID. Events with seq > value are returned for
        those aggregates. Aggregates not listed in the input get their full history.

        `POST /sync/history`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/sync/history",
            returns=builtins.list[models.SyncHistoryEvent],
            timeout=timeout,
            scope=(directory, workspace),
            body=encode(body, Mapping[str, int], "body"),
        )
        _result: builtins.list[models.SyncHistoryEvent] = await self._transport.send(_call)
        return _result


class AsyncRawSyncHistoryResource:
    def __init__(self, resource: AsyncSyncHistoryResource) -> None:
        twin = raw_twin(resource)
        self.list = async_raw(twin.list)


class AsyncSyncResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `sync`."""

    @cached_property
    def history(self) -> AsyncSyncHistoryResource:
        return AsyncSyncHistoryResource(self._transport)

    @cached_property
    def with_raw_response(self) -> AsyncRawSyncResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawSyncResource(self)

    async def replay(
        self,
        *,
        source_directory: str,
        events: Sequence[models.SyncReplayEvent],
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.SyncReplayResult:
        """Replay sync events.

        Validate and replay a complete sync event history.

        `POST /sync/replay`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/sync/replay",
            returns=models.SyncReplayResult,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("directory", "source_directory", source_directory, str, True),
                ("events", "events", events, Sequence[models.SyncReplayEvent], True),
            ),
        )
        _result: models.SyncReplayResult = await self._transport.send(_call)
        return _result

    async def start(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Start workspace sync.

        Start sync loops for workspaces in the current project that have active sessions.

        `POST /sync/start`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/sync/start",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: bool = await self._transport.send(_call)
        return _result

    async def steal(
        self,
        *,
        session_id: str,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.SyncStealResult:
        """Steal session into workspace.

        Update a session to belong to the current workspace through the sync event system.

        `POST /sync/steal`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/sync/steal",
            returns=models.SyncStealResult,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("sessionID", "session_id", session_id, str, True),
            ),
        )
        _result: models.SyncStealResult = await self._transport.send(_call)
        return _result


class AsyncRawSyncResource:
    def __init__(self, resource: AsyncSyncResource) -> None:
        twin = raw_twin(resource)
        self.replay = async_raw(twin.replay)
        self.start = async_raw(twin.start)
        self.steal = async_raw(twin.steal)
        self.history = resource.history.with_raw_response


class AsyncTuiControlResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `control`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawTuiControlResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawTuiControlResource(self)

    async def next(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.TuiControlRequest:
        """Get next TUI request.

        Retrieve the next TUI request from the queue for processing.

        `GET /tui/control/next`

        Args:
            directory: The project's folder. It defaults to the client's.
            timeout: Seconds. Without it, the wait for the reply has no limit.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/tui/control/next",
            returns=models.TuiControlRequest,
            timeout=timeout,
            scope=(directory, workspace),
            blocks=True,
            consumes=True,
        )
        _result: models.TuiControlRequest = await self._transport.send(_call)
        return _result

    async def response(
        self,
        *,
        body: Any,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Submit TUI response.

        Submit a response to the TUI request queue to complete a pending request.

        `POST /tui/control/response`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/tui/control/response",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
            body=encode(body, Any, "body"),
        )
        _result: bool = await self._transport.send(_call)
        return _result


class AsyncRawTuiControlResource:
    def __init__(self, resource: AsyncTuiControlResource) -> None:
        twin = raw_twin(resource)
        self.next = async_raw(twin.next)
        self.response = async_raw(twin.response)


class AsyncTuiResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `tui`."""

    @cached_property
    def control(self) -> AsyncTuiControlResource:
        return AsyncTuiControlResource(self._transport)

    @cached_property
    def with_raw_response(self) -> AsyncRawTuiResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawTuiResource(self)

    async def append_prompt(
        self,
        *,
        text: str,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Append TUI prompt.

        Append prompt to the TUI.

        `POST /tui/append-prompt`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/tui/append-prompt",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("text", "text", text, str, True),
            ),
        )
        _result: bool = await self._transport.send(_call)
        return _result

    async def clear_prompt(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Clear TUI prompt.

        Clear the prompt.

        `POST /tui/clear-prompt`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/tui/clear-prompt",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: bool = await self._transport.send(_call)
        return _result

    async def execute_command(
        self,
        *,
        command: str,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Execute TUI command.

        Execute a TUI command.

        `POST /tui/execute-command`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/tui/execute-command",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("command", "command", command, str, True),
            ),
        )
        _result: bool = await self._transport.send(_call)
        return _result

    async def open_help(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Open help dialog.

        Open the help dialog in the TUI to display user assistance information.

        `POST /tui/open-help`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/tui/open-help",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: bool = await self._transport.send(_call)
        return _result

    async def open_models(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Open models dialog.

        Open the model dialog.

        `POST /tui/open-models`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/tui/open-models",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: bool = await self._transport.send(_call)
        return _result

    async def open_sessions(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Open sessions dialog.

        Open the session dialog.

        `POST /tui/open-sessions`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/tui/open-sessions",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: bool = await self._transport.send(_call)
        return _result

    async def open_themes(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Open themes dialog.

        Open the theme dialog.

        `POST /tui/open-themes`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/tui/open-themes",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: bool = await self._transport.send(_call)
        return _result

    async def publish(
        self,
        *,
        body: models.TuiRequest,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Publish TUI event.

        Publish a TUI event.

        `POST /tui/publish`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/tui/publish",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
            body=encode(body, models.TuiRequest, "body"),
        )
        _result: bool = await self._transport.send(_call)
        return _result

    async def select_session(
        self,
        *,
        session_id: str,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Select session.

        Navigate the TUI to display the specified session.

        `POST /tui/select-session`

        Args:
            session_id: Session ID to navigate to.
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            "/tui/select-session",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("sessionID", "session_id", session_id, str, True),
            ),
        )
        _result: bool = await self._transport.send(_call)
        return _result

    async def show_toast(
        self,
        *,
        message: str,
        variant: Literal["info", "success", "warning", "error"],
        title: str | None = None,
        duration: int | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Show TUI toast.

        Show a toast notification in the TUI.

        `POST /tui/show-toast`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/tui/show-toast",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("message", "message", message, str, True),
                (
                    "variant",
                    "variant",
                    variant,
                    Literal["info", "success", "warning", "error"],
                    True,
                ),
                ("title", "title", title, str | None, False),
                ("duration", "duration", duration, int | None, False),
            ),
        )
        _result: bool = await self._transport.send(_call)
        return _result

    async def submit_prompt(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Submit TUI prompt.

        Submit the prompt.

        `POST /tui/submit-prompt`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/tui/submit-prompt",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: bool = await self._transport.send(_call)
        return _result


class AsyncRawTuiResource:
    def __init__(self, resource: AsyncTuiResource) -> None:
        twin = raw_twin(resource)
        self.append_prompt = async_raw(twin.append_prompt)
        self.clear_prompt = async_raw(twin.clear_prompt)
        self.execute_command = async_raw(twin.execute_command)
        self.open_help = async_raw(twin.open_help)
        self.open_models = async_raw(twin.open_models)
        self.open_sessions = async_raw(twin.open_sessions)
        self.open_themes = async_raw(twin.open_themes)
        self.publish = async_raw(twin.publish)
        self.select_session = async_raw(twin.select_session)
        self.show_toast = async_raw(twin.show_toast)
        self.submit_prompt = async_raw(twin.submit_prompt)
        self.control = resource.control.with_raw_response


class AsyncVcsDiffResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `diff`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawVcsDiffResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawVcsDiffResource(self)

    async def __call__(
        self,
        *,
        mode: Literal["git", "branch"],
        context: int | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.VcsFileDiff]:
        """Get VCS diff.

        Retrieve the current git diff for the working tree or against the default branch.

        `GET /vcs/diff`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/vcs/diff",
            returns=builtins.list[models.VcsFileDiff],
            timeout=timeout,
            scope=(directory, workspace),
            query=fields(
                ("mode", "mode", mode, Literal["git", "branch"], True),
                ("context", "context", context, int | None, False),
            ),
        )
        _result: builtins.list[models.VcsFileDiff] = await self._transport.send(_call)
        return _result

    async def raw(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> str:
        """Get raw VCS diff.

        Retrieve a raw patch for current uncommitted changes.

        `GET /vcs/diff/raw`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/vcs/diff/raw",
            returns=str,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: str = await self._transport.send(_call)
        return _result


class AsyncRawVcsDiffResource:
    def __init__(self, resource: AsyncVcsDiffResource) -> None:
        twin = raw_twin(resource)
        self.raw = async_raw(twin.raw)


class AsyncVcsResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `vcs`."""

    @cached_property
    def diff(self) -> AsyncVcsDiffResource:
        return AsyncVcsDiffResource(self._transport)

    @cached_property
    def with_raw_response(self) -> AsyncRawVcsResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawVcsResource(self)

    async def apply(
        self,
        *,
        patch: str,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.VcsApplyResult:
        """Apply VCS patch.

        Apply a raw patch to the current working tree.

        `POST /vcs/apply`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `VcsApplyErrorBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/vcs/apply",
            returns=models.VcsApplyResult,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("patch", "patch", patch, str, True),
            ),
        )
        _result: models.VcsApplyResult = await self._transport.send(_call)
        return _result

    async def get(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.VcsInfo:
        """Get VCS info.

        Retrieve version control system (VCS) information for the current project, such as git
        branch.

        `GET /vcs`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/vcs",
            returns=models.VcsInfo,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.VcsInfo = await self._transport.send(_call)
        return _result

    async def status(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.VcsFileStatus]:
        """Get VCS status.

        Retrieve changed files in the current working tree without patches.

        `GET /vcs/status`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/vcs/status",
            returns=builtins.list[models.VcsFileStatus],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[models.VcsFileStatus] = await self._transport.send(_call)
        return _result


class AsyncRawVcsResource:
    def __init__(self, resource: AsyncVcsResource) -> None:
        twin = raw_twin(resource)
        self.apply = async_raw(twin.apply)
        self.get = async_raw(twin.get)
        self.status = async_raw(twin.status)
        self.diff = async_raw(raw_twin(resource.diff).__call__)


class AsyncAppResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `app`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawAppResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawAppResource(self)

    async def agents(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.Agent]:
        """List agents.

        Get a list of all available AI agents in the OpenCode system.

        `GET /agent`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/agent",
            returns=builtins.list[models.Agent],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[models.Agent] = await self._transport.send(_call)
        return _result

    async def log(
        self,
        *,
        service: str,
        level: Literal["debug", "info", "error", "warn"],
        message: str,
        extra: Mapping[str, Any] | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Write log.

        Write a log entry to the server logs with specified level and metadata.

        `POST /log`

        Args:
            service: Service name for the log entry.
            level: Log level.
            message: Log message.
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/log",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("service", "service", service, str, True),
                ("level", "level", level, Literal["debug", "info", "error", "warn"], True),
                ("message", "message", message, str, True),
                ("extra", "extra", extra, Mapping[str, Any] | None, False),
            ),
        )
        _result: bool = await self._transport.send(_call)
        return _result

    async def skills(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.Skill]:
        """List skills.

        Get a list of all available skills in the OpenCode system.

        `GET /skill`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/skill",
            returns=builtins.list[models.Skill],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[models.Skill] = await self._transport.send(_call)
        return _result


class AsyncRawAppResource:
    def __init__(self, resource: AsyncAppResource) -> None:
        twin = raw_twin(resource)
        self.agents = async_raw(twin.agents)
        self.log = async_raw(twin.log)
        self.skills = async_raw(twin.skills)


class AsyncAuthResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `auth`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawAuthResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawAuthResource(self)

    async def remove(
        self,
        provider_id: str,
        *,
        timeout: float | None = None,
    ) -> bool:
        """Remove auth credentials.

        Remove authentication credentials.

        `DELETE /auth/{provider_id}`

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/auth/{segment(provider_id, 'provider_id')}",
            returns=bool,
            timeout=timeout,
        )
        _result: bool = await self._transport.send(_call)
        return _result

    async def set(
        self,
        provider_id: str,
        *,
        body: models.Auth,
        timeout: float | None = None,
    ) -> bool:
        """Set auth credentials.

        Set authentication credentials.

        `PUT /auth/{provider_id}`

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "PUT",
            f"/auth/{segment(provider_id, 'provider_id')}",
            returns=bool,
            timeout=timeout,
            body=encode(body, models.Auth, "body"),
        )
        _result: bool = await self._transport.send(_call)
        return _result


class AsyncRawAuthResource:
    def __init__(self, resource: AsyncAuthResource) -> None:
        twin = raw_twin(resource)
        self.remove = async_raw(twin.remove)
        self.set = async_raw(twin.set)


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
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.Command]:
        """List commands.

        Get a list of all available commands in the OpenCode system.

        `GET /command`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/command",
            returns=builtins.list[models.Command],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[models.Command] = await self._transport.send(_call)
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
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Config:
        """Get configuration.

        Retrieve the current OpenCode configuration settings and preferences.

        `GET /config`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/config",
            returns=models.Config,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.Config = await self._transport.send(_call)
        return _result

    async def providers(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.ConfiguredProviders:
        """List config providers.

        Get a list of all configured AI providers and their default models.

        `GET /config/providers`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/config/providers",
            returns=models.ConfiguredProviders,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.ConfiguredProviders = await self._transport.send(_call)
        return _result

    async def update(
        self,
        *,
        schema: str | None = None,
        shell: str | None = None,
        log_level: models.LogLevel | None = None,
        server: models.ServerConfig | None = None,
        command: Mapping[str, models.CommandConfig] | None = None,
        skills: models.ConfigSkills | None = None,
        references: Mapping[str, models.ReferenceConfig] | None = None,
        reference: Mapping[str, models.ReferenceConfig] | None = None,
        watcher: models.ConfigWatcher | None = None,
        snapshot: bool | None = None,
        plugin: Sequence[Sequence[Any] | str] | None = None,
        share: Literal["manual", "auto", "disabled"] | None = None,
        autoshare: bool | None = None,
        autoupdate: bool | Literal["notify"] | None = None,
        disabled_providers: Sequence[str] | None = None,
        enabled_providers: Sequence[str] | None = None,
        model: str | None = None,
        small_model: str | None = None,
        default_agent: str | None = None,
        subagent_depth: int | None = None,
        username: str | None = None,
        mode: Mapping[str, models.AgentConfig] | None = None,
        agent: Mapping[str, models.AgentConfig] | None = None,
        provider: Mapping[str, models.ProviderConfig] | None = None,
        mcp: Mapping[str, models.McpConfig] | None = None,
        formatter: Mapping[str, models.FormatterConfig] | bool | None = None,
        lsp: Mapping[str, models.LspConfig] | bool | None = None,
        instructions: Sequence[str] | None = None,
        layout: models.LayoutConfig | None = None,
        permission: models.PermissionConfig | None = None,
        tools: Mapping[str, bool] | None = None,
        attachment: models.AttachmentConfig | None = None,
        enterprise: models.ConfigEnterprise | None = None,
        tool_output: models.ConfigToolOutput | None = None,
        compaction: models.ConfigCompaction | None = None,
        experimental: models.ConfigExperimental | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Config:
        """Update configuration.

        Update OpenCode configuration settings and preferences.

        `PATCH /config`

        Args:
            server: Server configuration for opencode serve and web commands.
            autoupdate: Check for new versions and show an update notice. Updates are never
                installed automatically; run /update or `opencode upgrade`. Set to false to
                disable update checks. true and 'notify' behave the same.
            formatter: Enable or configure formatters. Omit or set to false to disable, true
                to enable built-ins, or an object to enable built-ins with overrides.
            lsp: Enable or configure LSP servers. Omit or set to false to disable, true to
                enable built-ins, or an object to enable built-ins with overrides.
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "PATCH",
            "/config",
            returns=models.Config,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("$schema", "schema", schema, str | None, False),
                ("shell", "shell", shell, str | None, False),
                ("logLevel", "log_level", log_level, models.LogLevel | None, False),
                ("server", "server", server, models.ServerConfig | None, False),
                ("command", "command", command, Mapping[str, models.CommandConfig] | None, False),
                ("skills", "skills", skills, models.ConfigSkills | None, False),
                (
                    "references",
                    "references",
                    references,
                    Mapping[str, models.ReferenceConfig] | None,
                    False,
                ),
                (
                    "reference",
                    "reference",
                    reference,
                    Mapping[str, models.ReferenceConfig] | None,
                    False,
                ),
                ("watcher", "watcher", watcher, models.ConfigWatcher | None, False),
                ("snapshot", "snapshot", snapshot, bool | None, False),
                ("plugin", "plugin", plugin, Sequence[Sequence[Any] | str] | None, False),
                ("share", "share", share, Literal["manual", "auto", "disabled"] | None, False),
                ("autoshare", "autoshare", autoshare, bool | None, False),
                ("autoupdate", "autoupdate", autoupdate, bool | Literal["notify"] | None, False),
                (
                    "disabled_providers",
                    "disabled_providers",
                    disabled_providers,
                    Sequence[str] | None,
                    False,
                ),
                (
                    "enabled_providers",
                    "enabled_providers",
                    enabled_providers,
                    Sequence[str] | None,
                    False,
                ),
                ("model", "model", model, str | None, False),
                ("small_model", "small_model", small_model, str | None, False),
                ("default_agent", "default_agent", default_agent, str | None, False),
                ("subagent_depth", "subagent_depth", subagent_depth, int | None, False),
                ("username", "username", username, str | None, False),
                ("mode", "mode", mode, Mapping[str, models.AgentConfig] | None, False),
                ("agent", "agent", agent, Mapping[str, models.AgentConfig] | None, False),
                (
                    "provider",
                    "provider",
                    provider,
                    Mapping[str, models.ProviderConfig] | None,
                    False,
                ),
                ("mcp", "mcp", mcp, Mapping[str, models.McpConfig] | None, False),
                (
                    "formatter",
                    "formatter",
                    formatter,
                    Mapping[str, models.FormatterConfig] | bool | None,
                    False,
                ),
                ("lsp", "lsp", lsp, Mapping[str, models.LspConfig] | bool | None, False),
                ("instructions", "instructions", instructions, Sequence[str] | None, False),
                ("layout", "layout", layout, models.LayoutConfig | None, False),
                ("permission", "permission", permission, models.PermissionConfig | None, False),
                ("tools", "tools", tools, Mapping[str, bool] | None, False),
                ("attachment", "attachment", attachment, models.AttachmentConfig | None, False),
                ("enterprise", "enterprise", enterprise, models.ConfigEnterprise | None, False),
                ("tool_output", "tool_output", tool_output, models.ConfigToolOutput | None, False),
                ("compaction", "compaction", compaction, models.ConfigCompaction | None, False),
                (
                    "experimental",
                    "experimental",
                    experimental,
                    models.ConfigExperimental | None,
                    False,
                ),
            ),
        )
        _result: models.Config = await self._transport.send(_call)
        return _result


class AsyncRawConfigResource:
    def __init__(self, resource: AsyncConfigResource) -> None:
        twin = raw_twin(resource)
        self.get = async_raw(twin.get)
        self.providers = async_raw(twin.providers)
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
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> AsyncEventStream[models.Event]:
        """Subscribe to events.

        Get events.

        `GET /event`

        Args:
            directory: The project's folder. It defaults to the client's.
        """
        _call = Call(
            "GET",
            "/event",
            returns=models.Event,
            timeout=timeout,
            scope=(directory, workspace),
            blocks=True,
        )
        return AsyncEventStream(self._transport, _call)


class AsyncRawEventResource:
    def __init__(self, resource: AsyncEventResource) -> None:
        pass


class AsyncFileResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `file`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawFileResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawFileResource(self)

    async def list(
        self,
        *,
        path: str,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.FileNode]:
        """List files.

        List files and directories in a specified path.

        `GET /file`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/file",
            returns=builtins.list[models.FileNode],
            timeout=timeout,
            scope=(directory, workspace),
            query=fields(
                ("path", "path", path, str, True),
            ),
        )
        _result: builtins.list[models.FileNode] = await self._transport.send(_call)
        return _result

    async def read(
        self,
        *,
        path: str,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.FileContent:
        """Read file.

        Read the content of a specified file.

        `GET /file/content`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/file/content",
            returns=models.FileContent,
            timeout=timeout,
            scope=(directory, workspace),
            query=fields(
                ("path", "path", path, str, True),
            ),
        )
        _result: models.FileContent = await self._transport.send(_call)
        return _result

    async def status(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.File]:
        """Get file status.

        Get the git status of all files in the project.

        `GET /file/status`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/file/status",
            returns=builtins.list[models.File],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[models.File] = await self._transport.send(_call)
        return _result


class AsyncRawFileResource:
    def __init__(self, resource: AsyncFileResource) -> None:
        twin = raw_twin(resource)
        self.list = async_raw(twin.list)
        self.read = async_raw(twin.read)
        self.status = async_raw(twin.status)


class AsyncFindResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `find`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawFindResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawFindResource(self)

    async def files(
        self,
        *,
        query: str,
        dirs: bool | None = None,
        type: Literal["file", "directory"] | None = None,
        limit: int | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[str]:
        """Find files.

        Search for files or directories by name or pattern in the project directory.

        `GET /find/file`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/find/file",
            returns=builtins.list[str],
            timeout=timeout,
            scope=(directory, workspace),
            query=fields(
                ("query", "query", query, str, True),
                ("dirs", "dirs", dirs, bool | None, False),
                ("type", "type", type, Literal["file", "directory"] | None, False),
                ("limit", "limit", limit, int | None, False),
            ),
        )
        _result: builtins.list[str] = await self._transport.send(_call)
        return _result

    async def symbols(
        self,
        *,
        query: str,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.Symbol]:
        """Find symbols.

        Search for workspace symbols like functions, classes, and variables using LSP.

        `GET /find/symbol`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/find/symbol",
            returns=builtins.list[models.Symbol],
            timeout=timeout,
            scope=(directory, workspace),
            query=fields(
                ("query", "query", query, str, True),
            ),
        )
        _result: builtins.list[models.Symbol] = await self._transport.send(_call)
        return _result

    async def text(
        self,
        *,
        pattern: str,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.TextMatch]:
        """Find text.

        Search for text patterns across files in the project using ripgrep.

        `GET /find`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/find",
            returns=builtins.list[models.TextMatch],
            timeout=timeout,
            scope=(directory, workspace),
            query=fields(
                ("pattern", "pattern", pattern, str, True),
            ),
        )
        _result: builtins.list[models.TextMatch] = await self._transport.send(_call)
        return _result


class AsyncRawFindResource:
    def __init__(self, resource: AsyncFindResource) -> None:
        twin = raw_twin(resource)
        self.files = async_raw(twin.files)
        self.symbols = async_raw(twin.symbols)
        self.text = async_raw(twin.text)


class AsyncFormatterResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `formatter`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawFormatterResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawFormatterResource(self)

    async def status(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.FormatterStatus]:
        """Get formatter status.

        `GET /formatter`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/formatter",
            returns=builtins.list[models.FormatterStatus],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[models.FormatterStatus] = await self._transport.send(_call)
        return _result


class AsyncRawFormatterResource:
    def __init__(self, resource: AsyncFormatterResource) -> None:
        twin = raw_twin(resource)
        self.status = async_raw(twin.status)


class AsyncInstanceResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `instance`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawInstanceResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawInstanceResource(self)

    async def dispose(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Dispose instance.

        Clean up and dispose the current OpenCode instance, releasing all resources.

        `POST /instance/dispose`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/instance/dispose",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: bool = await self._transport.send(_call)
        return _result


class AsyncRawInstanceResource:
    def __init__(self, resource: AsyncInstanceResource) -> None:
        twin = raw_twin(resource)
        self.dispose = async_raw(twin.dispose)


class AsyncLspResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `lsp`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawLspResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawLspResource(self)

    async def status(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.LSPStatus]:
        """Get LSP status.

        Get LSP server status.

        `GET /lsp`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/lsp",
            returns=builtins.list[models.LSPStatus],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[models.LSPStatus] = await self._transport.send(_call)
        return _result


class AsyncRawLspResource:
    def __init__(self, resource: AsyncLspResource) -> None:
        twin = raw_twin(resource)
        self.status = async_raw(twin.status)


class AsyncPartResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `part`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawPartResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawPartResource(self)

    async def delete(
        self,
        session_id: str,
        message_id: str,
        part_id: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Delete a part from a message.

        `DELETE /session/{session_id}/message/{message_id}/part/{part_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/session/{segment(session_id, 'session_id')}/message/{segment(message_id, 'message_id')}/part/{segment(part_id, 'part_id')}",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: bool = await self._transport.send(_call)
        return _result

    async def update(
        self,
        session_id: str,
        message_id: str,
        part_id: str,
        *,
        body: models.Part,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Part:
        """Update a part in a message.

        `PATCH /session/{session_id}/message/{message_id}/part/{part_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
        """
        _call = Call(
            "PATCH",
            f"/session/{segment(session_id, 'session_id')}/message/{segment(message_id, 'message_id')}/part/{segment(part_id, 'part_id')}",
            returns=models.Part,
            timeout=timeout,
            scope=(directory, workspace),
            body=encode(body, models.Part, "body"),
        )
        _result: models.Part = await self._transport.send(_call)
        return _result


class AsyncRawPartResource:
    def __init__(self, resource: AsyncPartResource) -> None:
        twin = raw_twin(resource)
        self.delete = async_raw(twin.delete)
        self.update = async_raw(twin.update)


class AsyncPathResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `path`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawPathResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawPathResource(self)

    async def get(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Path:
        """Get paths.

        Retrieve the current working directory and related path information for the OpenCode
        instance.

        `GET /path`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/path",
            returns=models.Path,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.Path = await self._transport.send(_call)
        return _result


class AsyncRawPathResource:
    def __init__(self, resource: AsyncPathResource) -> None:
        twin = raw_twin(resource)
        self.get = async_raw(twin.get)


class AsyncPermissionResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `permission`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawPermissionResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawPermissionResource(self)

    async def list(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.PermissionRequest]:
        """List pending permissions.

        Get all pending permission requests across all sessions.

        `GET /permission`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/permission",
            returns=builtins.list[models.PermissionRequest],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[models.PermissionRequest] = await self._transport.send(_call)
        return _result

    async def reply(
        self,
        request_id: str,
        *,
        reply: Literal["once", "always", "reject"],
        message: str | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Respond to permission request.

        Approve or deny a permission request from the AI assistant.

        `POST /permission/{request_id}/reply`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `PermissionNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/permission/{segment(request_id, 'request_id')}/reply",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("reply", "reply", reply, Literal["once", "always", "reject"], True),
                ("message", "message", message, str | None, False),
            ),
        )
        _result: bool = await self._transport.send(_call)
        return _result

    @deprecated("opencode has deprecated this operation.", category=None)
    async def respond(
        self,
        session_id: str,
        permission_id: str,
        *,
        response: Literal["once", "always", "reject"],
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Respond to permission.

        Approve or deny a permission request from the AI assistant.

        `POST /session/{session_id}/permissions/{permission_id}`

        opencode has deprecated this operation.

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody` or
                `PermissionNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/session/{segment(session_id, 'session_id')}/permissions/{segment(permission_id, 'permission_id')}",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("response", "response", response, Literal["once", "always", "reject"], True),
            ),
        )
        _result: bool = await self._transport.send(_call)
        return _result


class AsyncRawPermissionResource:
    def __init__(self, resource: AsyncPermissionResource) -> None:
        twin = raw_twin(resource)
        self.list = async_raw(twin.list)
        self.reply = async_raw(twin.reply)
        self.respond = async_raw(twin.respond)


class AsyncProjectResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `project`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawProjectResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawProjectResource(self)

    async def current(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Project:
        """Get current project.

        Retrieve the currently active project that OpenCode is working with.

        `GET /project/current`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/project/current",
            returns=models.Project,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.Project = await self._transport.send(_call)
        return _result

    async def directories(
        self,
        project_id: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.ProjectDirectories:
        """List project directories.

        List known local absolute directories for a project.

        `GET /project/{project_id}/directories`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            f"/project/{segment(project_id, 'project_id')}/directories",
            returns=models.ProjectDirectories,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.ProjectDirectories = await self._transport.send(_call)
        return _result

    async def init_git(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Project:
        """Initialize git repository.

        Create a git repository for the current project and return the refreshed project info.

        `POST /project/git/init`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/project/git/init",
            returns=models.Project,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.Project = await self._transport.send(_call)
        return _result

    async def list(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.Project]:
        """List all projects.

        Get a list of projects that have been opened with OpenCode.

        `GET /project`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/project",
            returns=builtins.list[models.Project],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[models.Project] = await self._transport.send(_call)
        return _result

    async def update(
        self,
        project_id: str,
        *,
        name: str | None = None,
        icon: models.ProjectIcon | None = None,
        commands: models.ProjectCommands | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Project:
        """Update project.

        Update project properties such as name, icon, and commands.

        `PATCH /project/{project_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `ProjectNotFoundErrorBody`.
        """
        _call = Call(
            "PATCH",
            f"/project/{segment(project_id, 'project_id')}",
            returns=models.Project,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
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
        self.current = async_raw(twin.current)
        self.directories = async_raw(twin.directories)
        self.init_git = async_raw(twin.init_git)
        self.list = async_raw(twin.list)
        self.update = async_raw(twin.update)


class AsyncPtyResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `pty`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawPtyResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawPtyResource(self)

    def connect(
        self,
        pty_id: str,
        *,
        cursor: str | None = None,
        ticket: str | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
    ) -> str:
        """Connect to PTY session.

        Establish a WebSocket connection to interact with a pseudo-terminal (PTY) session in
        real-time.

        `GET /pty/{pty_id}/connect`

        It sends nothing, and returns the URL to open with a WebSocket library.

        Args:
            ticket: From `connect_token`. It stands in for the password.
            directory: The project's folder. It defaults to the client's.
        """
        _call = Call(
            "GET",
            f"/pty/{segment(pty_id, 'pty_id')}/connect",
            scope=(directory, workspace),
            query=fields(
                ("cursor", "cursor", cursor, str | None, False),
                ("ticket", "ticket", ticket, str | None, False),
            ),
        )
        return self._transport.websocket_url(_call)

    async def connect_token(
        self,
        pty_id: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.PtyTicketConnectToken:
        """Create PTY WebSocket token.

        Create a short-lived ticket for opening a PTY WebSocket connection.

        `POST /pty/{pty_id}/connect-token`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
            PermissionDeniedError: Status 403, with `PtyForbiddenErrorBody`.
            NotFoundError: Status 404, with `PtyNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/pty/{segment(pty_id, 'pty_id')}/connect-token",
            returns=models.PtyTicketConnectToken,
            timeout=timeout,
            scope=(directory, workspace),
            headers={"x-opencode-ticket": "1"},
        )
        _result: models.PtyTicketConnectToken = await self._transport.send(_call)
        return _result

    async def create(
        self,
        *,
        command: str | None = None,
        args: Sequence[str] | None = None,
        cwd: str | None = None,
        title: str | None = None,
        env: Mapping[str, str] | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Pty:
        """Create PTY session.

        Create a new pseudo-terminal (PTY) session for running shell commands and processes.

        `POST /pty`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/pty",
            returns=models.Pty,
            timeout=timeout,
            scope=(directory, workspace),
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
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Pty:
        """Get PTY session.

        Retrieve detailed information about a specific pseudo-terminal (PTY) session.

        `GET /pty/{pty_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
            NotFoundError: Status 404, with `PtyNotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/pty/{segment(pty_id, 'pty_id')}",
            returns=models.Pty,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.Pty = await self._transport.send(_call)
        return _result

    async def list(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.Pty]:
        """List PTY sessions.

        Get a list of all active pseudo-terminal (PTY) sessions managed by OpenCode.

        `GET /pty`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/pty",
            returns=builtins.list[models.Pty],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[models.Pty] = await self._transport.send(_call)
        return _result

    async def remove(
        self,
        pty_id: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Remove PTY session.

        Remove and terminate a specific pseudo-terminal (PTY) session.

        `DELETE /pty/{pty_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
            NotFoundError: Status 404, with `PtyNotFoundErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/pty/{segment(pty_id, 'pty_id')}",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: bool = await self._transport.send(_call)
        return _result

    async def shells(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.PtyShell]:
        """List available shells.

        Get a list of available shells on the system.

        `GET /pty/shells`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/pty/shells",
            returns=builtins.list[models.PtyShell],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[models.PtyShell] = await self._transport.send(_call)
        return _result

    async def update(
        self,
        pty_id: str,
        *,
        title: str | None = None,
        size: models.PtySize | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Pty:
        """Update PTY session.

        Update properties of an existing pseudo-terminal (PTY) session.

        `PUT /pty/{pty_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `PtyNotFoundErrorBody`.
        """
        _call = Call(
            "PUT",
            f"/pty/{segment(pty_id, 'pty_id')}",
            returns=models.Pty,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("title", "title", title, str | None, False),
                ("size", "size", size, models.PtySize | None, False),
            ),
        )
        _result: models.Pty = await self._transport.send(_call)
        return _result


class AsyncRawPtyResource:
    def __init__(self, resource: AsyncPtyResource) -> None:
        twin = raw_twin(resource)
        self.connect_token = async_raw(twin.connect_token)
        self.create = async_raw(twin.create)
        self.get = async_raw(twin.get)
        self.list = async_raw(twin.list)
        self.remove = async_raw(twin.remove)
        self.shells = async_raw(twin.shells)
        self.update = async_raw(twin.update)


class AsyncQuestionResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `question`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawQuestionResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawQuestionResource(self)

    async def list(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.QuestionRequest]:
        """List pending questions.

        Get all pending question requests across all sessions.

        `GET /question`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/question",
            returns=builtins.list[models.QuestionRequest],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[models.QuestionRequest] = await self._transport.send(_call)
        return _result

    async def reject(
        self,
        request_id: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Reject question request.

        Reject a question request from the AI assistant.

        `POST /question/{request_id}/reject`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `QuestionNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/question/{segment(request_id, 'request_id')}/reject",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: bool = await self._transport.send(_call)
        return _result

    async def reply(
        self,
        request_id: str,
        *,
        answers: Sequence[models.QuestionAnswer],
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Reply to question request.

        Provide answers to a question request from the AI assistant.

        `POST /question/{request_id}/reply`

        Args:
            answers: User answers in order of questions (each answer is an array of selected
                labels).
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `QuestionNotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/question/{segment(request_id, 'request_id')}/reply",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("answers", "answers", answers, Sequence[models.QuestionAnswer], True),
            ),
        )
        _result: bool = await self._transport.send(_call)
        return _result


class AsyncRawQuestionResource:
    def __init__(self, resource: AsyncQuestionResource) -> None:
        twin = raw_twin(resource)
        self.list = async_raw(twin.list)
        self.reject = async_raw(twin.reject)
        self.reply = async_raw(twin.reply)


class AsyncSessionResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `session`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawSessionResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawSessionResource(self)

    async def abort(
        self,
        session_id: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Abort session.

        Abort an active session and stop any ongoing AI processing or command execution.

        `POST /session/{session_id}/abort`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "POST",
            f"/session/{segment(session_id, 'session_id')}/abort",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: bool = await self._transport.send(_call)
        return _result

    async def children(
        self,
        session_id: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.Session]:
        """Get session children.

        Retrieve all child sessions that were forked from the specified parent session.

        `GET /session/{session_id}/children`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/session/{segment(session_id, 'session_id')}/children",
            returns=builtins.list[models.Session],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[models.Session] = await self._transport.send(_call)
        return _result

    async def command(
        self,
        session_id: str,
        *,
        arguments: str,
        command: str,
        message_id: str | None = None,
        agent: str | None = None,
        model: str | None = None,
        variant: str | None = None,
        parts: Sequence[models.FilePartInput] | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.AssistantMessageWithParts:
        """Send command.

        Send a new command to a session for execution by the AI assistant.

        `POST /session/{session_id}/command`

        Args:
            directory: The project's folder. It defaults to the client's.
            timeout: Seconds. Without it, the wait for the reply has no limit.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/session/{segment(session_id, 'session_id')}/command",
            returns=models.AssistantMessageWithParts,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("arguments", "arguments", arguments, str, True),
                ("command", "command", command, str, True),
                ("messageID", "message_id", message_id, str | None, False),
                ("agent", "agent", agent, str | None, False),
                ("model", "model", model, str | None, False),
                ("variant", "variant", variant, str | None, False),
                ("parts", "parts", parts, Sequence[models.FilePartInput] | None, False),
            ),
            blocks=True,
        )
        _result: models.AssistantMessageWithParts = await self._transport.send(_call)
        return _result

    async def create(
        self,
        *,
        parent_id: str | None = None,
        title: str | None = None,
        agent: str | None = None,
        model: models.ModelRef | None = None,
        metadata: Mapping[str, Any] | None = None,
        permission: models.PermissionRuleset | None = None,
        workspace_id: str | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Session:
        """Create session.

        Create a new OpenCode session for interacting with AI assistants and managing
        conversations.

        `POST /session`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/session",
            returns=models.Session,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("parentID", "parent_id", parent_id, str | None, False),
                ("title", "title", title, str | None, False),
                ("agent", "agent", agent, str | None, False),
                ("model", "model", model, models.ModelRef | None, False),
                ("metadata", "metadata", metadata, Mapping[str, Any] | None, False),
                ("permission", "permission", permission, models.PermissionRuleset | None, False),
                ("workspaceID", "workspace_id", workspace_id, str | None, False),
            ),
        )
        _result: models.Session = await self._transport.send(_call)
        return _result

    async def delete(
        self,
        session_id: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Delete session.

        Delete a session and permanently remove all associated data, including messages and
        history.

        `DELETE /session/{session_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/session/{segment(session_id, 'session_id')}",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: bool = await self._transport.send(_call)
        return _result

    async def delete_message(
        self,
        session_id: str,
        message_id: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Delete message.

        Permanently delete a specific message and all of its parts from a session without
        reverting file changes.

        `DELETE /session/{session_id}/message/{message_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
            ConflictError: Status 409, with `SessionBusyErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/session/{segment(session_id, 'session_id')}/message/{segment(message_id, 'message_id')}",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: bool = await self._transport.send(_call)
        return _result

    async def diff(
        self,
        session_id: str,
        *,
        message_id: str | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.SnapshotFileDiff]:
        """Get message diff.

        Get the file changes (diff) that resulted from a specific user message in the session.

        `GET /session/{session_id}/diff`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            f"/session/{segment(session_id, 'session_id')}/diff",
            returns=builtins.list[models.SnapshotFileDiff],
            timeout=timeout,
            scope=(directory, workspace),
            query=fields(
                ("messageID", "message_id", message_id, str | None, False),
            ),
        )
        _result: builtins.list[models.SnapshotFileDiff] = await self._transport.send(_call)
        return _result

    async def fork(
        self,
        session_id: str,
        *,
        message_id: str | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Session:
        """Fork session.

        Create a new session by forking an existing session at a specific message point.

        `POST /session/{session_id}/fork`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/session/{segment(session_id, 'session_id')}/fork",
            returns=models.Session,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("messageID", "message_id", message_id, str | None, False),
            ),
        )
        _result: models.Session = await self._transport.send(_call)
        return _result

    async def get(
        self,
        session_id: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Session:
        """Get session.

        Retrieve detailed information about a specific OpenCode session.

        `GET /session/{session_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/session/{segment(session_id, 'session_id')}",
            returns=models.Session,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.Session = await self._transport.send(_call)
        return _result

    async def init(
        self,
        session_id: str,
        *,
        model_id: str,
        provider_id: str,
        message_id: str,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Initialize session.

        Analyze the current application and create an AGENTS.md file with project-specific agent
        configurations.

        `POST /session/{session_id}/init`

        Args:
            directory: The project's folder. It defaults to the client's.
            timeout: Seconds. Without it, the wait for the reply has no limit.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/session/{segment(session_id, 'session_id')}/init",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("modelID", "model_id", model_id, str, True),
                ("providerID", "provider_id", provider_id, str, True),
                ("messageID", "message_id", message_id, str, True),
            ),
            blocks=True,
        )
        _result: bool = await self._transport.send(_call)
        return _result

    async def list(
        self,
        *,
        scope: Literal["project"] | None = None,
        path: str | None = None,
        roots: bool | None = None,
        start: float | None = None,
        search: str | None = None,
        limit: float | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.Session]:
        """List sessions.

        Get a list of all OpenCode sessions, sorted by most recently updated.

        `GET /session`

        Args:
            scope: Lists the whole project, and not only this directory.
            roots: Leaves out the sessions of subagents.
            limit: The most sessions to return, the newest first. The server's default is
                100.
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/session",
            returns=builtins.list[models.Session],
            timeout=timeout,
            scope=(directory, workspace),
            query=fields(
                ("scope", "scope", scope, Literal["project"] | None, False),
                ("path", "path", path, str | None, False),
                ("roots", "roots", roots, bool | None, False),
                ("start", "start", start, float | None, False),
                ("search", "search", search, str | None, False),
                ("limit", "limit", limit, float | None, False),
            ),
        )
        _result: builtins.list[models.Session] = await self._transport.send(_call)
        return _result

    async def message(
        self,
        session_id: str,
        message_id: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.MessageWithParts:
        """Get message.

        Retrieve a specific message from a session by its message ID.

        `GET /session/{session_id}/message/{message_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/session/{segment(session_id, 'session_id')}/message/{segment(message_id, 'message_id')}",
            returns=models.MessageWithParts,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.MessageWithParts = await self._transport.send(_call)
        return _result

    async def messages(
        self,
        session_id: str,
        *,
        limit: int | None = None,
        before: str | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> AsyncPage[models.MessageWithParts]:
        """Get session messages.

        Retrieve all messages in a session, including user prompts and AI responses.

        `GET /session/{session_id}/message`

        Args:
            limit: Returns only the newest so many, as a page. Without it, all come at once.
            before: The `next` of a page, for the messages before it.
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/session/{segment(session_id, 'session_id')}/message",
            returns=AsyncPage[models.MessageWithParts],
            timeout=timeout,
            scope=(directory, workspace),
            query=fields(
                ("limit", "limit", limit, int | None, False),
                ("before", "before", before, str | None, False),
            ),
        )
        _result: AsyncPage[models.MessageWithParts] = await self._transport.send(_call)
        return _result

    async def prompt(
        self,
        session_id: str,
        *,
        parts: Sequence[models.PartInput],
        message_id: str | None = None,
        model: models.ModelSelection | None = None,
        agent: str | None = None,
        no_reply: bool | None = None,
        tools: Mapping[str, bool] | None = None,
        format: models.OutputFormat | None = None,
        system: str | None = None,
        variant: str | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.MessageWithParts:
        """Send message.

        Create and send a new message to a session, streaming the AI response.

        `POST /session/{session_id}/message`

        Args:
            message_id: The ID to store it under, from `opencode_ext.new_message_id`.
            no_reply: Stores the message without calling the model.
            directory: The project's folder. It defaults to the client's.
            timeout: Seconds. Without it, the wait for the reply has no limit.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/session/{segment(session_id, 'session_id')}/message",
            returns=models.MessageWithParts,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("parts", "parts", parts, Sequence[models.PartInput], True),
                ("messageID", "message_id", message_id, str | None, False),
                ("model", "model", model, models.ModelSelection | None, False),
                ("agent", "agent", agent, str | None, False),
                ("noReply", "no_reply", no_reply, bool | None, False),
                ("tools", "tools", tools, Mapping[str, bool] | None, False),
                ("format", "format", format, models.OutputFormat | None, False),
                ("system", "system", system, str | None, False),
                ("variant", "variant", variant, str | None, False),
            ),
            blocks=True,
        )
        _result: models.MessageWithParts = await self._transport.send(_call)
        return _result

    async def prompt_async(
        self,
        session_id: str,
        *,
        parts: Sequence[models.PartInput],
        message_id: str | None = None,
        model: models.ModelSelection | None = None,
        agent: str | None = None,
        no_reply: bool | None = None,
        tools: Mapping[str, bool] | None = None,
        format: models.OutputFormat | None = None,
        system: str | None = None,
        variant: str | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> None:
        """Send async message.

        Create and send a new message to a session asynchronously, starting the session if
        needed and returning immediately.

        `POST /session/{session_id}/prompt_async`

        Args:
            message_id: The ID to store it under, from `opencode_ext.new_message_id`.
            no_reply: Stores the message without calling the model.
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/session/{segment(session_id, 'session_id')}/prompt_async",
            returns=None,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("parts", "parts", parts, Sequence[models.PartInput], True),
                ("messageID", "message_id", message_id, str | None, False),
                ("model", "model", model, models.ModelSelection | None, False),
                ("agent", "agent", agent, str | None, False),
                ("noReply", "no_reply", no_reply, bool | None, False),
                ("tools", "tools", tools, Mapping[str, bool] | None, False),
                ("format", "format", format, models.OutputFormat | None, False),
                ("system", "system", system, str | None, False),
                ("variant", "variant", variant, str | None, False),
            ),
        )
        _result: None = await self._transport.send(_call)
        return _result

    async def revert(
        self,
        session_id: str,
        *,
        message_id: str,
        part_id: str | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Session:
        """Revert message.

        Revert a specific message in a session, undoing its effects and restoring the previous
        state.

        `POST /session/{session_id}/revert`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
            ConflictError: Status 409, with `SessionBusyErrorBody`.
        """
        _call = Call(
            "POST",
            f"/session/{segment(session_id, 'session_id')}/revert",
            returns=models.Session,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("messageID", "message_id", message_id, str, True),
                ("partID", "part_id", part_id, str | None, False),
            ),
        )
        _result: models.Session = await self._transport.send(_call)
        return _result

    async def share(
        self,
        session_id: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Session:
        """Share session.

        Create a shareable link for a session, allowing others to view the conversation.

        `POST /session/{session_id}/share`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
            ServerError: Status 500, with `InternalServerErrorBody`.
        """
        _call = Call(
            "POST",
            f"/session/{segment(session_id, 'session_id')}/share",
            returns=models.Session,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.Session = await self._transport.send(_call)
        return _result

    async def shell(
        self,
        session_id: str,
        *,
        agent: str,
        command: str,
        message_id: str | None = None,
        model: models.ModelSelection | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.MessageWithParts:
        """Run shell command.

        Execute a shell command within the session context and return the AI's response.

        `POST /session/{session_id}/shell`

        Args:
            directory: The project's folder. It defaults to the client's.
            timeout: Seconds. Without it, the wait for the reply has no limit.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
            ConflictError: Status 409, with `SessionBusyErrorBody`.
        """
        _call = Call(
            "POST",
            f"/session/{segment(session_id, 'session_id')}/shell",
            returns=models.MessageWithParts,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("agent", "agent", agent, str, True),
                ("command", "command", command, str, True),
                ("messageID", "message_id", message_id, str | None, False),
                ("model", "model", model, models.ModelSelection | None, False),
            ),
            blocks=True,
        )
        _result: models.MessageWithParts = await self._transport.send(_call)
        return _result

    async def status(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> dict[str, models.SessionStatus]:
        """Get session status.

        Retrieve the current status of all sessions, including active, idle, and completed
        states.

        `GET /session/status`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/session/status",
            returns=dict[str, models.SessionStatus],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: dict[str, models.SessionStatus] = await self._transport.send(_call)
        return _result

    async def summarize(
        self,
        session_id: str,
        *,
        provider_id: str,
        model_id: str,
        auto: bool | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Summarize session.

        Generate a concise summary of the session using AI compaction to preserve key
        information.

        `POST /session/{session_id}/summarize`

        Args:
            directory: The project's folder. It defaults to the client's.
            timeout: Seconds. Without it, the wait for the reply has no limit.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
        """
        _call = Call(
            "POST",
            f"/session/{segment(session_id, 'session_id')}/summarize",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("providerID", "provider_id", provider_id, str, True),
                ("modelID", "model_id", model_id, str, True),
                ("auto", "auto", auto, bool | None, False),
            ),
            blocks=True,
        )
        _result: bool = await self._transport.send(_call)
        return _result

    async def todo(
        self,
        session_id: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[models.Todo]:
        """Get session todos.

        Retrieve the todo list associated with a specific session, showing tasks and action
        items.

        `GET /session/{session_id}/todo`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
        """
        _call = Call(
            "GET",
            f"/session/{segment(session_id, 'session_id')}/todo",
            returns=builtins.list[models.Todo],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[models.Todo] = await self._transport.send(_call)
        return _result

    async def unrevert(
        self,
        session_id: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Session:
        """Restore reverted messages.

        Restore all previously reverted messages in a session.

        `POST /session/{session_id}/unrevert`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
            ConflictError: Status 409, with `SessionBusyErrorBody`.
        """
        _call = Call(
            "POST",
            f"/session/{segment(session_id, 'session_id')}/unrevert",
            returns=models.Session,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.Session = await self._transport.send(_call)
        return _result

    async def unshare(
        self,
        session_id: str,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Session:
        """Unshare session.

        Remove the shareable link for a session, making it private again.

        `DELETE /session/{session_id}/share`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BadRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
            ServerError: Status 500, with `InternalServerErrorBody`.
        """
        _call = Call(
            "DELETE",
            f"/session/{segment(session_id, 'session_id')}/share",
            returns=models.Session,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.Session = await self._transport.send(_call)
        return _result

    async def update(
        self,
        session_id: str,
        *,
        title: str | None = None,
        metadata: Mapping[str, Any] | None = None,
        permission: models.PermissionRuleset | None = None,
        time: models.SessionUpdateTime | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Session:
        """Update session.

        Update properties of an existing session, such as title or other metadata.

        `PATCH /session/{session_id}`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody`, `BadRequestErrorBody` or
                `InvalidRequestErrorBody`.
            NotFoundError: Status 404, with `NotFoundErrorBody`.
        """
        _call = Call(
            "PATCH",
            f"/session/{segment(session_id, 'session_id')}",
            returns=models.Session,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("title", "title", title, str | None, False),
                ("metadata", "metadata", metadata, Mapping[str, Any] | None, False),
                ("permission", "permission", permission, models.PermissionRuleset | None, False),
                ("time", "time", time, models.SessionUpdateTime | None, False),
            ),
        )
        _result: models.Session = await self._transport.send(_call)
        return _result


class AsyncRawSessionResource:
    def __init__(self, resource: AsyncSessionResource) -> None:
        twin = raw_twin(resource)
        self.abort = async_raw(twin.abort)
        self.children = async_raw(twin.children)
        self.command = async_raw(twin.command)
        self.create = async_raw(twin.create)
        self.delete = async_raw(twin.delete)
        self.delete_message = async_raw(twin.delete_message)
        self.diff = async_raw(twin.diff)
        self.fork = async_raw(twin.fork)
        self.get = async_raw(twin.get)
        self.init = async_raw(twin.init)
        self.list = async_raw(twin.list)
        self.message = async_raw(twin.message)
        self.messages = async_raw(twin.messages)
        self.prompt = async_raw(twin.prompt)
        self.prompt_async = async_raw(twin.prompt_async)
        self.revert = async_raw(twin.revert)
        self.share = async_raw(twin.share)
        self.shell = async_raw(twin.shell)
        self.status = async_raw(twin.status)
        self.summarize = async_raw(twin.summarize)
        self.todo = async_raw(twin.todo)
        self.unrevert = async_raw(twin.unrevert)
        self.unshare = async_raw(twin.unshare)
        self.update = async_raw(twin.update)


class AsyncToolResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `tool`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawToolResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawToolResource(self)

    async def ids(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.ToolIDs:
        """List tool IDs.

        Get a list of all available tool IDs, including both built-in tools and dynamically
        registered tools.

        `GET /experimental/tool/ids`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/experimental/tool/ids",
            returns=models.ToolIDs,
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: models.ToolIDs = await self._transport.send(_call)
        return _result

    async def list(
        self,
        *,
        provider: str,
        model: str,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.ToolList:
        """List tools.

        Get a list of available tools with their JSON schema parameters for a specific provider
        and model combination.

        `GET /experimental/tool`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `BareBadRequestBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/experimental/tool",
            returns=models.ToolList,
            timeout=timeout,
            scope=(directory, workspace),
            query=fields(
                ("provider", "provider", provider, str, True),
                ("model", "model", model, str, True),
            ),
        )
        _result: models.ToolList = await self._transport.send(_call)
        return _result


class AsyncRawToolResource:
    def __init__(self, resource: AsyncToolResource) -> None:
        twin = raw_twin(resource)
        self.ids = async_raw(twin.ids)
        self.list = async_raw(twin.list)


class AsyncWorktreeResource(Resource[AsyncTransport]):
    """The operations of one prefix, which a client has as its attribute `worktree`."""

    @cached_property
    def with_raw_response(self) -> AsyncRawWorktreeResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawWorktreeResource(self)

    async def create(
        self,
        *,
        name: str | None = None,
        start_command: str | None = None,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> models.Worktree:
        """Create worktree.

        Create a new git worktree for the current project and run any configured startup
        scripts.

        `POST /experimental/worktree`

        Args:
            start_command: Additional startup script to run after the project's start
                command.
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `WorktreeErrorBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/experimental/worktree",
            returns=models.Worktree,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("name", "name", name, str | None, False),
                ("startCommand", "start_command", start_command, str | None, False),
            ),
        )
        _result: models.Worktree = await self._transport.send(_call)
        return _result

    async def list(
        self,
        *,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> builtins.list[str]:
        """List worktrees.

        List all sandbox worktrees for the current project.

        `GET /experimental/worktree`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `WorktreeErrorBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "GET",
            "/experimental/worktree",
            returns=builtins.list[str],
            timeout=timeout,
            scope=(directory, workspace),
        )
        _result: builtins.list[str] = await self._transport.send(_call)
        return _result

    async def remove(
        self,
        *,
        worktree_directory: str,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Remove worktree.

        Remove a git worktree and delete its branch.

        `DELETE /experimental/worktree`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `WorktreeErrorBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "DELETE",
            "/experimental/worktree",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("directory", "worktree_directory", worktree_directory, str, True),
            ),
        )
        _result: bool = await self._transport.send(_call)
        return _result

    async def reset(
        self,
        *,
        worktree_directory: str,
        directory: Directory | None = None,
        workspace: str | None = None,
        timeout: float | None = None,
    ) -> bool:
        """Reset worktree.

        Reset a worktree branch to the primary default branch.

        `POST /experimental/worktree/reset`

        Args:
            directory: The project's folder. It defaults to the client's.

        Raises:
            BadRequestError: Status 400, with `WorktreeErrorBody` or
                `InvalidRequestErrorBody`.
        """
        _call = Call(
            "POST",
            "/experimental/worktree/reset",
            returns=bool,
            timeout=timeout,
            scope=(directory, workspace),
            body=fields(
                ("directory", "worktree_directory", worktree_directory, str, True),
            ),
        )
        _result: bool = await self._transport.send(_call)
        return _result


class AsyncRawWorktreeResource:
    def __init__(self, resource: AsyncWorktreeResource) -> None:
        twin = raw_twin(resource)
        self.create = async_raw(twin.create)
        self.list = async_raw(twin.list)
        self.remove = async_raw(twin.remove)
        self.reset = async_raw(twin.reset)


class AsyncClient(Resource[AsyncTransport]):
    """The v1 API, one attribute for each prefix of its operation ids.

    `directory` and `workspace` are the defaults for every call. `password` falls back to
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
            path: The route below the base URL, such as `"/session"`.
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
    def app(self) -> AsyncAppResource:
        return AsyncAppResource(self._transport)

    @cached_property
    def auth(self) -> AsyncAuthResource:
        return AsyncAuthResource(self._transport)

    @cached_property
    def command(self) -> AsyncCommandResource:
        return AsyncCommandResource(self._transport)

    @cached_property
    def config(self) -> AsyncConfigResource:
        return AsyncConfigResource(self._transport)

    @cached_property
    def event(self) -> AsyncEventResource:
        return AsyncEventResource(self._transport)

    @cached_property
    def experimental(self) -> AsyncExperimentalResource:
        return AsyncExperimentalResource(self._transport)

    @cached_property
    def file(self) -> AsyncFileResource:
        return AsyncFileResource(self._transport)

    @cached_property
    def find(self) -> AsyncFindResource:
        return AsyncFindResource(self._transport)

    @cached_property
    def formatter(self) -> AsyncFormatterResource:
        return AsyncFormatterResource(self._transport)

    @cached_property
    def global_(self) -> AsyncGlobalResource:
        return AsyncGlobalResource(self._transport)

    @cached_property
    def instance(self) -> AsyncInstanceResource:
        return AsyncInstanceResource(self._transport)

    @cached_property
    def lsp(self) -> AsyncLspResource:
        return AsyncLspResource(self._transport)

    @cached_property
    def mcp(self) -> AsyncMcpResource:
        return AsyncMcpResource(self._transport)

    @cached_property
    def part(self) -> AsyncPartResource:
        return AsyncPartResource(self._transport)

    @cached_property
    def path(self) -> AsyncPathResource:
        return AsyncPathResource(self._transport)

    @cached_property
    def permission(self) -> AsyncPermissionResource:
        return AsyncPermissionResource(self._transport)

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
    def question(self) -> AsyncQuestionResource:
        return AsyncQuestionResource(self._transport)

    @cached_property
    def session(self) -> AsyncSessionResource:
        return AsyncSessionResource(self._transport)

    @cached_property
    def sync(self) -> AsyncSyncResource:
        return AsyncSyncResource(self._transport)

    @cached_property
    def tool(self) -> AsyncToolResource:
        return AsyncToolResource(self._transport)

    @cached_property
    def tui(self) -> AsyncTuiResource:
        return AsyncTuiResource(self._transport)

    @cached_property
    def vcs(self) -> AsyncVcsResource:
        return AsyncVcsResource(self._transport)

    @cached_property
    def worktree(self) -> AsyncWorktreeResource:
        return AsyncWorktreeResource(self._transport)

    @cached_property
    def with_raw_response(self) -> AsyncRawResource:
        """The same operations, returning status and headers along with the reply."""
        return AsyncRawResource(self)


class AsyncRawResource:
    def __init__(self, resource: AsyncClient) -> None:
        self.app = resource.app.with_raw_response
        self.auth = resource.auth.with_raw_response
        self.command = resource.command.with_raw_response
        self.config = resource.config.with_raw_response
        self.event = resource.event.with_raw_response
        self.experimental = resource.experimental.with_raw_response
        self.file = resource.file.with_raw_response
        self.find = resource.find.with_raw_response
        self.formatter = resource.formatter.with_raw_response
        self.global_ = resource.global_.with_raw_response
        self.instance = resource.instance.with_raw_response
        self.lsp = resource.lsp.with_raw_response
        self.mcp = resource.mcp.with_raw_response
        self.part = resource.part.with_raw_response
        self.path = resource.path.with_raw_response
        self.permission = resource.permission.with_raw_response
        self.project = resource.project.with_raw_response
        self.provider = resource.provider.with_raw_response
        self.pty = resource.pty.with_raw_response
        self.question = resource.question.with_raw_response
        self.session = resource.session.with_raw_response
        self.sync = resource.sync.with_raw_response
        self.tool = resource.tool.with_raw_response
        self.tui = resource.tui.with_raw_response
        self.vcs = resource.vcs.with_raw_response
        self.worktree = resource.worktree.with_raw_response
