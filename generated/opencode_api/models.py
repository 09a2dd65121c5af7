# Written by `make regen`. Do not edit: change spec/ or generator/.
"""Every type of the v1 API. Fields are keyword-only, and `None` means absent."""

from __future__ import annotations

import functools
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

import attrs

from ._runtime.decode import Decoder, decoder
from ._runtime.record import Record, UnknownVariant

if TYPE_CHECKING:
    from attrs import define
else:
    from ._runtime.deferred import define

__all__ = [
    "APIError",
    "APIErrorData",
    "Agent",
    "AgentConfig",
    "AgentPart",
    "AgentPartInput",
    "AgentPartSource",
    "ApiAuth",
    "AssistantMessage",
    "AssistantMessagePath",
    "AssistantMessageTime",
    "AssistantMessageWithParts",
    "AttachmentConfig",
    "BadRequestErrorBody",
    "BadRequestErrorBodyData",
    "BareBadRequestBody",
    "CacheCost",
    "CacheTokens",
    "Command",
    "CommandConfig",
    "CompactionPart",
    "Config",
    "ConfigCompaction",
    "ConfigEnterprise",
    "ConfigExperimental",
    "ConfigSkills",
    "ConfigToolOutput",
    "ConfigV2ExperimentalPolicy",
    "ConfigV2ReferenceGit",
    "ConfigV2ReferenceLocal",
    "ConfigWatcher",
    "ConfiguredProviders",
    "ConsoleOrg",
    "ConsoleOrgs",
    "ConsoleState",
    "ContentFilterError",
    "ContentFilterErrorData",
    "ContextOverflowError",
    "ContextOverflowErrorData",
    "EventCatalogUpdated",
    "EventCommandExecuted",
    "EventCommandExecutedProperties",
    "EventFileEdited",
    "EventFileEditedProperties",
    "EventFileWatcherUpdated",
    "EventFileWatcherUpdatedProperties",
    "EventGlobalDisposed",
    "EventInstallationUpdateAvailable",
    "EventInstallationUpdateAvailableProperties",
    "EventInstallationUpdated",
    "EventInstallationUpdatedProperties",
    "EventIntegrationConnectionUpdated",
    "EventIntegrationConnectionUpdatedProperties",
    "EventIntegrationUpdated",
    "EventLspUpdated",
    "EventMcpBrowserOpenFailed",
    "EventMcpBrowserOpenFailedProperties",
    "EventMcpToolsChanged",
    "EventMcpToolsChangedProperties",
    "EventMessagePartDelta",
    "EventMessagePartDeltaProperties",
    "EventMessagePartRemoved",
    "EventMessagePartRemovedProperties",
    "EventMessagePartUpdated",
    "EventMessagePartUpdatedProperties",
    "EventMessageRemoved",
    "EventMessageRemovedProperties",
    "EventMessageUpdated",
    "EventMessageUpdatedProperties",
    "EventModelsDevRefreshed",
    "EventPermissionAsked",
    "EventPermissionReplied",
    "EventPermissionRepliedProperties",
    "EventPermissionV2Asked",
    "EventPermissionV2AskedProperties",
    "EventPermissionV2Replied",
    "EventPermissionV2RepliedProperties",
    "EventPluginAdded",
    "EventPluginAddedProperties",
    "EventProjectDirectoriesUpdated",
    "EventProjectDirectoriesUpdatedProperties",
    "EventProjectUpdated",
    "EventPtyCreated",
    "EventPtyCreatedProperties",
    "EventPtyDeleted",
    "EventPtyDeletedProperties",
    "EventPtyExited",
    "EventPtyExitedProperties",
    "EventPtyUpdated",
    "EventPtyUpdatedProperties",
    "EventQuestionAsked",
    "EventQuestionRejected",
    "EventQuestionRejectedProperties",
    "EventQuestionReplied",
    "EventQuestionRepliedProperties",
    "EventQuestionV2Asked",
    "EventQuestionV2AskedProperties",
    "EventQuestionV2Rejected",
    "EventQuestionV2RejectedProperties",
    "EventQuestionV2Replied",
    "EventQuestionV2RepliedProperties",
    "EventReferenceUpdated",
    "EventServerConnected",
    "EventServerHeartbeat",
    "EventServerInstanceDisposed",
    "EventServerInstanceDisposedProperties",
    "EventSessionCompacted",
    "EventSessionCompactedProperties",
    "EventSessionCreated",
    "EventSessionCreatedProperties",
    "EventSessionDeleted",
    "EventSessionDeletedProperties",
    "EventSessionDiff",
    "EventSessionDiffProperties",
    "EventSessionError",
    "EventSessionErrorProperties",
    "EventSessionIdle",
    "EventSessionIdleProperties",
    "EventSessionNextAgentSwitched",
    "EventSessionNextAgentSwitchedProperties",
    "EventSessionNextCompactionDelta",
    "EventSessionNextCompactionDeltaProperties",
    "EventSessionNextCompactionEnded",
    "EventSessionNextCompactionEndedProperties",
    "EventSessionNextCompactionStarted",
    "EventSessionNextCompactionStartedProperties",
    "EventSessionNextContextUpdated",
    "EventSessionNextContextUpdatedProperties",
    "EventSessionNextModelSwitched",
    "EventSessionNextModelSwitchedProperties",
    "EventSessionNextMoved",
    "EventSessionNextMovedProperties",
    "EventSessionNextPromptAdmitted",
    "EventSessionNextPromptAdmittedProperties",
    "EventSessionNextPrompted",
    "EventSessionNextPromptedProperties",
    "EventSessionNextReasoningDelta",
    "EventSessionNextReasoningDeltaProperties",
    "EventSessionNextReasoningEnded",
    "EventSessionNextReasoningEndedProperties",
    "EventSessionNextReasoningStarted",
    "EventSessionNextReasoningStartedProperties",
    "EventSessionNextRetried",
    "EventSessionNextRetriedProperties",
    "EventSessionNextRevertCleared",
    "EventSessionNextRevertClearedProperties",
    "EventSessionNextRevertCommitted",
    "EventSessionNextRevertCommittedProperties",
    "EventSessionNextRevertStaged",
    "EventSessionNextRevertStagedProperties",
    "EventSessionNextShellEnded",
    "EventSessionNextShellEndedProperties",
    "EventSessionNextShellStarted",
    "EventSessionNextShellStartedProperties",
    "EventSessionNextStepEnded",
    "EventSessionNextStepEndedProperties",
    "EventSessionNextStepFailed",
    "EventSessionNextStepFailedProperties",
    "EventSessionNextStepStarted",
    "EventSessionNextStepStartedProperties",
    "EventSessionNextSynthetic",
    "EventSessionNextSyntheticProperties",
    "EventSessionNextTextDelta",
    "EventSessionNextTextDeltaProperties",
    "EventSessionNextTextEnded",
    "EventSessionNextTextEndedProperties",
    "EventSessionNextTextStarted",
    "EventSessionNextTextStartedProperties",
    "EventSessionNextToolCalled",
    "EventSessionNextToolCalledProperties",
    "EventSessionNextToolFailed",
    "EventSessionNextToolFailedProperties",
    "EventSessionNextToolInputDelta",
    "EventSessionNextToolInputDeltaProperties",
    "EventSessionNextToolInputEnded",
    "EventSessionNextToolInputEndedProperties",
    "EventSessionNextToolInputStarted",
    "EventSessionNextToolInputStartedProperties",
    "EventSessionNextToolProgress",
    "EventSessionNextToolProgressProperties",
    "EventSessionNextToolSuccess",
    "EventSessionNextToolSuccessProperties",
    "EventSessionStatus",
    "EventSessionStatusProperties",
    "EventSessionUpdated",
    "EventSessionUpdatedProperties",
    "EventSync",
    "EventTodoUpdated",
    "EventTodoUpdatedProperties",
    "EventTuiCommandExecute",
    "EventTuiCommandExecuteProperties",
    "EventTuiPromptAppend",
    "EventTuiPromptAppendProperties",
    "EventTuiSessionSelect",
    "EventTuiSessionSelectProperties",
    "EventTuiToastShow",
    "EventTuiToastShowProperties",
    "EventVcsBranchUpdated",
    "EventVcsBranchUpdatedProperties",
    "EventWorkspaceFailed",
    "EventWorkspaceFailedProperties",
    "EventWorkspaceReady",
    "EventWorkspaceReadyProperties",
    "EventWorkspaceStatus",
    "EventWorkspaceStatusProperties",
    "EventWorktreeFailed",
    "EventWorktreeFailedProperties",
    "EventWorktreeReady",
    "EventWorktreeReadyProperties",
    "ExperimentalCapabilities",
    "File",
    "FileContent",
    "FileContentPatch",
    "FileContentPatchHunk",
    "FileDiff",
    "FileNode",
    "FilePart",
    "FilePartInput",
    "FilePartSourceText",
    "FileSource",
    "ForbiddenBody",
    "FormatterConfig",
    "FormatterStatus",
    "GlobalEvent",
    "GlobalSession",
    "Health",
    "ImageAttachmentConfig",
    "InternalServerErrorBody",
    "InvalidRequestErrorBody",
    "LSPStatus",
    "LocationRef",
    "LspDisabledConfig",
    "LspServerConfig",
    "MCPStatusConnected",
    "MCPStatusDisabled",
    "MCPStatusFailed",
    "MCPStatusNeedsAuth",
    "MCPStatusNeedsClientRegistration",
    "MatchText",
    "McpAuthRemoveResult",
    "McpAuthStartResult",
    "McpLocalConfig",
    "McpOAuthConfig",
    "McpRemoteConfig",
    "McpResource",
    "McpServerNotFoundErrorBody",
    "McpToggleConfig",
    "McpUnsupportedOAuthErrorBody",
    "MessageAbortedError",
    "MessageAbortedErrorData",
    "MessageOutputLengthError",
    "MessageWithParts",
    "Modalities",
    "Model",
    "ModelApi",
    "ModelCapabilities",
    "ModelCapabilitiesInterleaved",
    "ModelConfig",
    "ModelConfigCost",
    "ModelConfigCostContextOver200k",
    "ModelConfigInterleaved",
    "ModelConfigLimit",
    "ModelConfigModalities",
    "ModelConfigProvider",
    "ModelConfigVariant",
    "ModelCost",
    "ModelCostExperimentalOver200K",
    "ModelCostThreshold",
    "ModelCostTier",
    "ModelLimit",
    "ModelRef",
    "ModelSelection",
    "MoveSessionDestination",
    "MoveSessionErrorBody",
    "MoveSessionErrorBodyData",
    "NotFoundErrorBody",
    "NotFoundErrorBodyData",
    "OAuth",
    "OutputFormatJsonSchema",
    "OutputFormatText",
    "PartTime",
    "PatchPart",
    "Path",
    "PermissionNotFoundErrorBody",
    "PermissionRequest",
    "PermissionRule",
    "PermissionTool",
    "PermissionV2Source",
    "Position",
    "Project",
    "ProjectCommands",
    "ProjectCopyName",
    "ProjectDirectory",
    "ProjectIcon",
    "ProjectNotFoundErrorBody",
    "ProjectSummary",
    "ProjectTime",
    "Prompt",
    "PromptAgentAttachment",
    "PromptFileAttachment",
    "PromptSource",
    "Provider",
    "ProviderAuthAuthorization",
    "ProviderAuthError",
    "ProviderAuthErrorData",
    "ProviderAuthFailureBody",
    "ProviderAuthFailureBodyData",
    "ProviderAuthMethod",
    "ProviderAuthPromptCondition",
    "ProviderAuthPromptSelect",
    "ProviderAuthPromptSelectOption",
    "ProviderAuthPromptText",
    "ProviderCatalog",
    "ProviderConfig",
    "ProviderConfigOptions",
    "Pty",
    "PtyForbiddenErrorBody",
    "PtyNotFoundErrorBody",
    "PtyShell",
    "PtySize",
    "PtyTicketConnectToken",
    "QuestionInfo",
    "QuestionNotFoundErrorBody",
    "QuestionOption",
    "QuestionRequest",
    "QuestionTool",
    "QuestionV2Info",
    "QuestionV2Option",
    "QuestionV2Tool",
    "Range",
    "ReasoningOptionBudgetTokens",
    "ReasoningOptionEffort",
    "ReasoningOptionToggle",
    "ReasoningPart",
    "ResourceSource",
    "RetryPart",
    "RetryPartTime",
    "RevertState",
    "ServerConfig",
    "Session",
    "SessionBusyErrorBody",
    "SessionErrorUnknown",
    "SessionNextRetryError",
    "SessionRevert",
    "SessionShare",
    "SessionStatusBusy",
    "SessionStatusIdle",
    "SessionStatusRetry",
    "SessionStatusRetryAction",
    "SessionSummary",
    "SessionTime",
    "SessionUpdateTime",
    "Skill",
    "SnapshotFileDiff",
    "SnapshotPart",
    "StepFinishPart",
    "StepStartPart",
    "StructuredOutputError",
    "StructuredOutputErrorData",
    "SubtaskPart",
    "SubtaskPartInput",
    "Symbol",
    "SymbolLocation",
    "SymbolSource",
    "SyncEvent",
    "SyncHistoryEvent",
    "SyncReplayEvent",
    "SyncReplayResult",
    "SyncStealResult",
    "TextMatch",
    "TextMatchSubmatch",
    "TextPart",
    "TextPartInput",
    "Todo",
    "TokenTotals",
    "Tokens",
    "ToolDefinition",
    "ToolFileContent",
    "ToolPart",
    "ToolProviderInfo",
    "ToolStateCompleted",
    "ToolStateCompletedTime",
    "ToolStateError",
    "ToolStateErrorTime",
    "ToolStatePending",
    "ToolStateRunning",
    "ToolStateRunningTime",
    "ToolTextContent",
    "TuiCommandExecute",
    "TuiControlRequest",
    "TuiPromptAppend",
    "TuiSessionSelect",
    "TuiToastShow",
    "UnknownError",
    "UnknownErrorData",
    "UpgradeFailure",
    "UpgradeSuccess",
    "UserMessage",
    "UserMessageModel",
    "UserMessageSummary",
    "UserMessageTime",
    "VcsApplyErrorBody",
    "VcsApplyErrorBodyData",
    "VcsApplyResult",
    "VcsFileDiff",
    "VcsFileStatus",
    "VcsInfo",
    "WellKnownAuth",
    "Workspace",
    "WorkspaceAdapter",
    "WorkspaceCreateErrorBody",
    "WorkspaceCreateErrorBodyData",
    "WorkspaceEventConnectionStatus",
    "WorkspaceWarpErrorBody",
    "WorkspaceWarpErrorBodyData",
    "Worktree",
    "WorktreeErrorBody",
    "WorktreeErrorBodyData",
    "Auth",
    "Event",
    "FilePartSource",
    "JSONSchema",
    "LLMProviderMetadata",
    "LLMToolContent",
    "LayoutConfig",
    "LogLevel",
    "LspConfig",
    "MCPStatus",
    "McpConfig",
    "McpServerConfig",
    "Message",
    "MessageError",
    "OutputFormat",
    "Part",
    "PartInput",
    "PermissionAction",
    "PermissionActionConfig",
    "PermissionRuleset",
    "PermissionV2Reply",
    "PolicyEffect",
    "ProjectDirectories",
    "ProjectVcs",
    "ProviderAuthPrompt",
    "QuestionAnswer",
    "QuestionV2Answer",
    "ReasoningOption",
    "ReferenceConfig",
    "SessionStatus",
    "ToolIDs",
    "ToolList",
    "ToolState",
    "TuiRequest",
    "UpgradeResult",
    "PermissionObjectConfig",
    "PermissionRuleConfig",
    "PermissionConfig",
    "UnknownEvent",
    "UnknownFilePartSource",
    "UnknownLLMToolContent",
    "UnknownMCPStatus",
    "UnknownMessageError",
    "UnknownOutputFormat",
    "UnknownPart",
    "UnknownProviderAuthPrompt",
    "UnknownReasoningOption",
    "UnknownSessionStatus",
    "parse_event",
]


@define(kw_only=True, eq=False, repr=False)
class APIError(Record):
    """`part.update`, `session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. `part.update` takes it. The events `session.error`,
    `message.updated` and `message.part.updated` carry it. It is part of `RetryPart` and
    `MessageError`."""

    name: Literal["APIError"] = "APIError"
    data: APIErrorData


@define(kw_only=True, eq=False, repr=False)
class APIErrorData(Record):
    """`part.update`, `session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. `part.update` takes it. The events `session.error`,
    `message.updated` and `message.part.updated` carry it. It is part of `APIError`."""

    message: str
    status_code: int | None = attrs.field(default=None, metadata={"key": "statusCode"})
    is_retryable: bool = attrs.field(metadata={"key": "isRetryable"})
    response_headers: dict[str, str] | None = attrs.field(
        default=None, repr=False, metadata={"key": "responseHeaders"}
    )
    response_body: str | None = attrs.field(
        default=None, repr=False, metadata={"key": "responseBody"}
    )
    metadata: dict[str, str] | None = None


@define(kw_only=True, eq=False, repr=False)
class Agent(Record):
    """`app.agents` returns it."""

    name: str
    description: str | None = None
    mode: Literal["subagent", "primary", "all"]
    native: bool | None = None
    hidden: bool | None = None
    top_p: float | None = attrs.field(default=None, metadata={"key": "topP"})
    temperature: float | None = None
    color: str | None = None
    permission: PermissionRuleset
    model: ModelSelection | None = None
    variant: str | None = None
    prompt: str | None = None
    options: dict[str, Any] = attrs.field(repr=False)
    steps: float | None = None


@define(kw_only=True, eq=False, repr=False)
class AgentConfig(Record):
    """`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
    `config.update` and `global_.config.update` take it. It is part of `Config`."""

    model: str | None = None
    variant: str | None = None
    temperature: float | None = None
    top_p: float | None = None
    prompt: str | None = None
    tools: dict[str, bool] | None = None
    disable: bool | None = None
    description: str | None = None
    mode: Literal["subagent", "primary", "all"] | None = None
    hidden: bool | None = None
    options: dict[str, Any] | None = attrs.field(default=None, repr=False)
    color: str | None = None
    """Hex color code (e.g., #FF5733) or theme color (e.g., primary)"""
    steps: int | None = None
    max_steps: int | None = attrs.field(default=None, metadata={"key": "maxSteps"})
    permission: PermissionConfig | None = None


@define(kw_only=True, eq=False, repr=False)
class AgentPart(Record):
    """`part.update`, `session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. `part.update` takes it. The event `message.part.updated`
    carries it. It is part of `Part`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    type: Literal["agent"] = "agent"
    name: str
    source: AgentPartSource | None = None


@define(kw_only=True, eq=False, repr=False)
class AgentPartInput(Record):
    """`session.prompt` and `session.prompt_async` take it. It is part of `PartInput`."""

    id: str | None = None
    type: Literal["agent"] = "agent"
    name: str
    source: AgentPartSource | None = None


@define(kw_only=True, eq=False, repr=False)
class AgentPartSource(Record):
    """`part.update`, `session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. `part.update`, `session.prompt` and `session.prompt_async`
    take it. The event `message.part.updated` carries it. It is part of `AgentPart` and
    `AgentPartInput`."""

    value: str
    start: int
    end: int


@define(kw_only=True, eq=False, repr=False)
class ApiAuth(Record):
    """`auth.set` takes it. It is part of `Auth`."""

    type: Literal["api"] = "api"
    key: str = attrs.field(repr=False)
    metadata: dict[str, str] | None = None


@define(kw_only=True, eq=False, repr=False)
class AssistantMessage(Record):
    """`session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. The event `message.updated` carries it. It is part of
    `Message` and `AssistantMessageWithParts`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    role: Literal["assistant"] = "assistant"
    time: AssistantMessageTime
    error: MessageError | None = None
    parent_id: str = attrs.field(metadata={"key": "parentID"})
    model_id: str = attrs.field(metadata={"key": "modelID"})
    provider_id: str = attrs.field(metadata={"key": "providerID"})
    mode: str
    agent: str
    path: AssistantMessagePath
    summary: bool | None = None
    cost: float
    tokens: Tokens
    structured: Any = None
    variant: str | None = None
    finish: str | None = None


@define(kw_only=True, eq=False, repr=False)
class AssistantMessagePath(Record):
    """`session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. The event `message.updated` carries it. It is part of
    `AssistantMessage`."""

    cwd: str
    root: str


@define(kw_only=True, eq=False, repr=False)
class AssistantMessageTime(Record):
    """`session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. The event `message.updated` carries it. It is part of
    `AssistantMessage`."""

    created: int
    completed: int | None = None


@define(kw_only=True, eq=False, repr=False)
class AssistantMessageWithParts(Record):
    """`session.command` returns it."""

    info: AssistantMessage
    parts: list[Part]


@define(kw_only=True, eq=False, repr=False)
class AttachmentConfig(Record):
    """`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
    `config.update` and `global_.config.update` take it. It is part of `Config`."""

    image: ImageAttachmentConfig | None = None


@define(kw_only=True, eq=False, repr=False)
class BadRequestErrorBody(Record):
    """`pty.get`, `vcs.get`, `path.get`, `pty.list`, `vcs.diff`, `file.list` and 79 more may fail
    with it."""

    name: Literal["BadRequest"] = "BadRequest"
    data: BadRequestErrorBodyData


@define(kw_only=True, eq=False, repr=False)
class BadRequestErrorBodyData(Record):
    """`pty.get`, `vcs.get`, `path.get`, `pty.list`, `vcs.diff`, `file.list` and 79 more may fail
    with it. It is part of `BadRequestErrorBody`."""

    message: str
    kind: Literal["Params", "Headers", "Query", "Body", "Payload"] | None = None


@define(kw_only=True, eq=False, repr=False)
class BareBadRequestBody(Record):
    """`app.log`, `mcp.add`, `auth.set`, `tool.ids`, `tool.list`, `pty.create` and 43 more may fail
    with it."""

    tag: Literal["BadRequest"] = attrs.field(default="BadRequest", metadata={"key": "_tag"})


@define(kw_only=True, eq=False, repr=False)
class CacheCost(Record):
    """`provider.list` and `config.providers` return it. It is part of `ModelCost`, `ModelCostTier`
    and `ModelCostExperimentalOver200K`."""

    read: float
    write: float


@define(kw_only=True, eq=False, repr=False)
class CacheTokens(Record):
    """`part.update`, `session.get`, `session.fork`, `session.list`, `session.share`,
    `session.shell` and 11 more return it. `part.update` takes it. The events `message.updated`,
    `session.created`, `session.deleted`, `session.updated`, `message.part.updated` and
    `session.next.step.ended` carry it. It is part of `Tokens` and `TokenTotals`."""

    read: float
    write: float


@define(kw_only=True, eq=False, repr=False)
class Command(Record):
    """`command.list` returns it."""

    name: str
    description: str | None = None
    agent: str | None = None
    model: str | None = None
    source: Literal["command", "mcp", "skill"] | None = None
    template: str
    subtask: bool | None = None
    hints: list[str]


@define(kw_only=True, eq=False, repr=False)
class CommandConfig(Record):
    """`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
    `config.update` and `global_.config.update` take it. It is part of `Config`."""

    template: str
    description: str | None = None
    agent: str | None = None
    model: str | None = None
    variant: str | None = None
    subtask: bool | None = None


@define(kw_only=True, eq=False, repr=False)
class CompactionPart(Record):
    """`part.update`, `session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. `part.update` takes it. The event `message.part.updated`
    carries it. It is part of `Part`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    type: Literal["compaction"] = "compaction"
    auto: bool
    overflow: bool | None = None
    tail_start_id: str | None = None


@define(kw_only=True, eq=False, repr=False)
class Config(Record):
    """`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it."""

    schema: str | None = attrs.field(default=None, metadata={"key": "$schema"})
    shell: str | None = None
    log_level: LogLevel | None = attrs.field(default=None, metadata={"key": "logLevel"})
    server: ServerConfig | None = None
    command: dict[str, CommandConfig] | None = None
    skills: ConfigSkills | None = None
    references: dict[str, ReferenceConfig] | None = None
    reference: dict[str, ReferenceConfig] | None = None
    watcher: ConfigWatcher | None = None
    snapshot: bool | None = None
    plugin: list[list[Any] | str] | None = None
    share: Literal["manual", "auto", "disabled"] | None = None
    autoshare: bool | None = None
    autoupdate: bool | Literal["notify"] | None = None
    """Check for new versions and show an update notice. Updates are never installed automatically;
    run /update or `opencode upgrade`. Set to false to disable update checks. true and 'notify'
    behave the same"""
    disabled_providers: list[str] | None = None
    enabled_providers: list[str] | None = None
    model: str | None = None
    small_model: str | None = None
    default_agent: str | None = None
    subagent_depth: int | None = None
    username: str | None = None
    mode: dict[str, AgentConfig] | None = None
    agent: dict[str, AgentConfig] | None = None
    provider: dict[str, ProviderConfig] | None = None
    mcp: dict[str, McpConfig] | None = None
    formatter: bool | dict[str, FormatterConfig] | None = None
    """Enable or configure formatters. Omit or set to false to disable, true to enable built-ins,
    or an object to enable built-ins with overrides."""
    lsp: bool | dict[str, LspConfig] | None = None
    """Enable or configure LSP servers. Omit or set to false to disable, true to enable built-ins,
    or an object to enable built-ins with overrides."""
    instructions: list[str] | None = None
    layout: LayoutConfig | None = None
    permission: PermissionConfig | None = None
    tools: dict[str, bool] | None = None
    attachment: AttachmentConfig | None = None
    enterprise: ConfigEnterprise | None = None
    tool_output: ConfigToolOutput | None = None
    compaction: ConfigCompaction | None = None
    experimental: ConfigExperimental | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigCompaction(Record):
    """`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
    `config.update` and `global_.config.update` take it. It is part of `Config`."""

    auto: bool | None = None
    prune: bool | None = None
    tail_turns: int | None = None
    preserve_recent_tokens: int | None = None
    reserved: int | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigEnterprise(Record):
    """`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
    `config.update` and `global_.config.update` take it. It is part of `Config`."""

    url: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigExperimental(Record):
    """`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
    `config.update` and `global_.config.update` take it. It is part of `Config`."""

    disable_paste_summary: bool | None = None
    batch_tool: bool | None = None
    open_telemetry: bool | None = attrs.field(default=None, metadata={"key": "openTelemetry"})
    primary_tools: list[str] | None = None
    continue_loop_on_deny: bool | None = None
    mcp_timeout: int | None = None
    policies: list[ConfigV2ExperimentalPolicy] | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigSkills(Record):
    """`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
    `config.update` and `global_.config.update` take it. It is part of `Config`."""

    paths: list[str] | None = None
    urls: list[str] | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigToolOutput(Record):
    """`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
    `config.update` and `global_.config.update` take it. It is part of `Config`."""

    max_lines: int | None = None
    max_bytes: int | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigV2ExperimentalPolicy(Record):
    """`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
    `config.update` and `global_.config.update` take it. It is part of `ConfigExperimental`."""

    action: Literal["provider.use"] = "provider.use"
    effect: PolicyEffect
    resource: str


@define(kw_only=True, eq=False, repr=False)
class ConfigV2ReferenceGit(Record):
    """`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
    `config.update` and `global_.config.update` take it. It is part of `ReferenceConfig`."""

    repository: str
    branch: str | None = None
    description: str | None = None
    hidden: bool | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigV2ReferenceLocal(Record):
    """`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
    `config.update` and `global_.config.update` take it. It is part of `ReferenceConfig`."""

    path: str
    description: str | None = None
    hidden: bool | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigWatcher(Record):
    """`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
    `config.update` and `global_.config.update` take it. It is part of `Config`."""

    ignore: list[str] | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfiguredProviders(Record):
    """List of providers. `config.providers` returns it."""

    providers: list[Provider]
    default: dict[str, str]


@define(kw_only=True, eq=False, repr=False)
class ConsoleOrg(Record):
    """`experimental.console.list_orgs` returns it. It is part of `ConsoleOrgs`."""

    account_id: str = attrs.field(metadata={"key": "accountID"})
    account_email: str = attrs.field(metadata={"key": "accountEmail"})
    account_url: str = attrs.field(metadata={"key": "accountUrl"})
    org_id: str = attrs.field(metadata={"key": "orgID"})
    org_name: str = attrs.field(metadata={"key": "orgName"})
    active: bool


@define(kw_only=True, eq=False, repr=False)
class ConsoleOrgs(Record):
    """Switchable Console orgs. `experimental.console.list_orgs` returns it."""

    orgs: list[ConsoleOrg]


@define(kw_only=True, eq=False, repr=False)
class ConsoleState(Record):
    """`experimental.console.get` returns it."""

    console_managed_providers: list[str] = attrs.field(metadata={"key": "consoleManagedProviders"})
    active_org_name: str | None = attrs.field(default=None, metadata={"key": "activeOrgName"})
    switchable_org_count: int = attrs.field(metadata={"key": "switchableOrgCount"})


@define(kw_only=True, eq=False, repr=False)
class ContentFilterError(Record):
    """`session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. The events `session.error` and `message.updated` carry it. It
    is part of `MessageError`."""

    name: Literal["ContentFilterError"] = "ContentFilterError"
    data: ContentFilterErrorData


@define(kw_only=True, eq=False, repr=False)
class ContentFilterErrorData(Record):
    """`session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. The events `session.error` and `message.updated` carry it. It
    is part of `ContentFilterError`."""

    message: str


@define(kw_only=True, eq=False, repr=False)
class ContextOverflowError(Record):
    """`session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. The events `session.error` and `message.updated` carry it. It
    is part of `MessageError`."""

    name: Literal["ContextOverflowError"] = "ContextOverflowError"
    data: ContextOverflowErrorData


@define(kw_only=True, eq=False, repr=False)
class ContextOverflowErrorData(Record):
    """`session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. The events `session.error` and `message.updated` carry it. It
    is part of `ContextOverflowError`."""

    message: str
    response_body: str | None = attrs.field(
        default=None, repr=False, metadata={"key": "responseBody"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventCatalogUpdated(Record):
    """This is the event `catalog.updated`."""

    id: str
    type: Literal["catalog.updated"] = "catalog.updated"
    properties: dict[str, Any] = attrs.field(metadata={"key": "properties", "also": "data"})


@define(kw_only=True, eq=False, repr=False)
class EventCommandExecuted(Record):
    """This is the event `command.executed`."""

    id: str
    type: Literal["command.executed"] = "command.executed"
    properties: EventCommandExecutedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventCommandExecutedProperties(Record):
    """The event `command.executed` carries it. It is part of `EventCommandExecuted`."""

    name: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    arguments: str
    message_id: str = attrs.field(metadata={"key": "messageID"})


@define(kw_only=True, eq=False, repr=False)
class EventFileEdited(Record):
    """This is the event `file.edited`."""

    id: str
    type: Literal["file.edited"] = "file.edited"
    properties: EventFileEditedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventFileEditedProperties(Record):
    """The event `file.edited` carries it. It is part of `EventFileEdited`."""

    file: str


@define(kw_only=True, eq=False, repr=False)
class EventFileWatcherUpdated(Record):
    """This is the event `file.watcher.updated`."""

    id: str
    type: Literal["file.watcher.updated"] = "file.watcher.updated"
    properties: EventFileWatcherUpdatedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventFileWatcherUpdatedProperties(Record):
    """The event `file.watcher.updated` carries it. It is part of `EventFileWatcherUpdated`."""

    file: str
    event: Literal["add", "change", "unlink"]


@define(kw_only=True, eq=False, repr=False)
class EventGlobalDisposed(Record):
    """This is the event `global.disposed`."""

    id: str
    type: Literal["global.disposed"] = "global.disposed"
    properties: dict[str, Any] = attrs.field(metadata={"key": "properties", "also": "data"})


@define(kw_only=True, eq=False, repr=False)
class EventInstallationUpdateAvailable(Record):
    """This is the event `installation.update-available`."""

    id: str
    type: Literal["installation.update-available"] = "installation.update-available"
    properties: EventInstallationUpdateAvailableProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventInstallationUpdateAvailableProperties(Record):
    """The event `installation.update-available` carries it. It is part of
    `EventInstallationUpdateAvailable`."""

    version: str


@define(kw_only=True, eq=False, repr=False)
class EventInstallationUpdated(Record):
    """This is the event `installation.updated`."""

    id: str
    type: Literal["installation.updated"] = "installation.updated"
    properties: EventInstallationUpdatedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventInstallationUpdatedProperties(Record):
    """The event `installation.updated` carries it. It is part of `EventInstallationUpdated`."""

    version: str


@define(kw_only=True, eq=False, repr=False)
class EventIntegrationConnectionUpdated(Record):
    """This is the event `integration.connection.updated`."""

    id: str
    type: Literal["integration.connection.updated"] = "integration.connection.updated"
    properties: EventIntegrationConnectionUpdatedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventIntegrationConnectionUpdatedProperties(Record):
    """The event `integration.connection.updated` carries it. It is part of
    `EventIntegrationConnectionUpdated`."""

    integration_id: str = attrs.field(metadata={"key": "integrationID"})


@define(kw_only=True, eq=False, repr=False)
class EventIntegrationUpdated(Record):
    """This is the event `integration.updated`."""

    id: str
    type: Literal["integration.updated"] = "integration.updated"
    properties: dict[str, Any] = attrs.field(metadata={"key": "properties", "also": "data"})


@define(kw_only=True, eq=False, repr=False)
class EventLspUpdated(Record):
    """This is the event `lsp.updated`."""

    id: str
    type: Literal["lsp.updated"] = "lsp.updated"
    properties: dict[str, Any] = attrs.field(metadata={"key": "properties", "also": "data"})


@define(kw_only=True, eq=False, repr=False)
class EventMcpBrowserOpenFailed(Record):
    """This is the event `mcp.browser.open.failed`."""

    id: str
    type: Literal["mcp.browser.open.failed"] = "mcp.browser.open.failed"
    properties: EventMcpBrowserOpenFailedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventMcpBrowserOpenFailedProperties(Record):
    """The event `mcp.browser.open.failed` carries it. It is part of `EventMcpBrowserOpenFailed`."""

    mcp_name: str = attrs.field(metadata={"key": "mcpName"})
    url: str


@define(kw_only=True, eq=False, repr=False)
class EventMcpToolsChanged(Record):
    """This is the event `mcp.tools.changed`."""

    id: str
    type: Literal["mcp.tools.changed"] = "mcp.tools.changed"
    properties: EventMcpToolsChangedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventMcpToolsChangedProperties(Record):
    """The event `mcp.tools.changed` carries it. It is part of `EventMcpToolsChanged`."""

    server: str


@define(kw_only=True, eq=False, repr=False)
class EventMessagePartDelta(Record):
    """This is the event `message.part.delta`."""

    id: str
    type: Literal["message.part.delta"] = "message.part.delta"
    properties: EventMessagePartDeltaProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventMessagePartDeltaProperties(Record):
    """The event `message.part.delta` carries it. It is part of `EventMessagePartDelta`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    part_id: str = attrs.field(metadata={"key": "partID"})
    field: str
    delta: str


@define(kw_only=True, eq=False, repr=False)
class EventMessagePartRemoved(Record):
    """This is the event `message.part.removed`."""

    id: str
    type: Literal["message.part.removed"] = "message.part.removed"
    properties: EventMessagePartRemovedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventMessagePartRemovedProperties(Record):
    """The event `message.part.removed` carries it. It is part of `EventMessagePartRemoved`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    part_id: str = attrs.field(metadata={"key": "partID"})


@define(kw_only=True, eq=False, repr=False)
class EventMessagePartUpdated(Record):
    """This is the event `message.part.updated`."""

    id: str
    type: Literal["message.part.updated"] = "message.part.updated"
    properties: EventMessagePartUpdatedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventMessagePartUpdatedProperties(Record):
    """The event `message.part.updated` carries it. It is part of `EventMessagePartUpdated`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    part: Part
    time: float


@define(kw_only=True, eq=False, repr=False)
class EventMessageRemoved(Record):
    """This is the event `message.removed`."""

    id: str
    type: Literal["message.removed"] = "message.removed"
    properties: EventMessageRemovedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventMessageRemovedProperties(Record):
    """The event `message.removed` carries it. It is part of `EventMessageRemoved`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})


@define(kw_only=True, eq=False, repr=False)
class EventMessageUpdated(Record):
    """This is the event `message.updated`."""

    id: str
    type: Literal["message.updated"] = "message.updated"
    properties: EventMessageUpdatedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventMessageUpdatedProperties(Record):
    """The event `message.updated` carries it. It is part of `EventMessageUpdated`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    info: Message


@define(kw_only=True, eq=False, repr=False)
class EventModelsDevRefreshed(Record):
    """This is the event `models-dev.refreshed`."""

    id: str
    type: Literal["models-dev.refreshed"] = "models-dev.refreshed"
    properties: dict[str, Any] = attrs.field(metadata={"key": "properties", "also": "data"})


@define(kw_only=True, eq=False, repr=False)
class EventPermissionAsked(Record):
    """This is the event `permission.asked`."""

    id: str
    type: Literal["permission.asked"] = "permission.asked"
    properties: PermissionRequest = attrs.field(metadata={"key": "properties", "also": "data"})


@define(kw_only=True, eq=False, repr=False)
class EventPermissionReplied(Record):
    """This is the event `permission.replied`."""

    id: str
    type: Literal["permission.replied"] = "permission.replied"
    properties: EventPermissionRepliedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventPermissionRepliedProperties(Record):
    """The event `permission.replied` carries it. It is part of `EventPermissionReplied`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    request_id: str = attrs.field(metadata={"key": "requestID"})
    reply: Literal["once", "always", "reject"]


@define(kw_only=True, eq=False, repr=False)
class EventPermissionV2Asked(Record):
    """This is the event `permission.v2.asked`."""

    id: str
    type: Literal["permission.v2.asked"] = "permission.v2.asked"
    properties: EventPermissionV2AskedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventPermissionV2AskedProperties(Record):
    """The event `permission.v2.asked` carries it. It is part of `EventPermissionV2Asked`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    action: str
    resources: list[str]
    save: list[str] | None = None
    metadata: dict[str, Any] | None = None
    source: PermissionV2Source | None = None


@define(kw_only=True, eq=False, repr=False)
class EventPermissionV2Replied(Record):
    """This is the event `permission.v2.replied`."""

    id: str
    type: Literal["permission.v2.replied"] = "permission.v2.replied"
    properties: EventPermissionV2RepliedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventPermissionV2RepliedProperties(Record):
    """The event `permission.v2.replied` carries it. It is part of `EventPermissionV2Replied`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    request_id: str = attrs.field(metadata={"key": "requestID"})
    reply: PermissionV2Reply


@define(kw_only=True, eq=False, repr=False)
class EventPluginAdded(Record):
    """This is the event `plugin.added`."""

    id: str
    type: Literal["plugin.added"] = "plugin.added"
    properties: EventPluginAddedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventPluginAddedProperties(Record):
    """The event `plugin.added` carries it. It is part of `EventPluginAdded`."""

    id: str


@define(kw_only=True, eq=False, repr=False)
class EventProjectDirectoriesUpdated(Record):
    """This is the event `project.directories.updated`."""

    id: str
    type: Literal["project.directories.updated"] = "project.directories.updated"
    properties: EventProjectDirectoriesUpdatedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventProjectDirectoriesUpdatedProperties(Record):
    """The event `project.directories.updated` carries it. It is part of
    `EventProjectDirectoriesUpdated`."""

    project_id: str = attrs.field(metadata={"key": "projectID"})


@define(kw_only=True, eq=False, repr=False)
class EventProjectUpdated(Record):
    """This is the event `project.updated`."""

    id: str
    type: Literal["project.updated"] = "project.updated"
    properties: Project = attrs.field(metadata={"key": "properties", "also": "data"})


@define(kw_only=True, eq=False, repr=False)
class EventPtyCreated(Record):
    """This is the event `pty.created`."""

    id: str
    type: Literal["pty.created"] = "pty.created"
    properties: EventPtyCreatedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventPtyCreatedProperties(Record):
    """The event `pty.created` carries it. It is part of `EventPtyCreated`."""

    info: Pty


@define(kw_only=True, eq=False, repr=False)
class EventPtyDeleted(Record):
    """This is the event `pty.deleted`."""

    id: str
    type: Literal["pty.deleted"] = "pty.deleted"
    properties: EventPtyDeletedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventPtyDeletedProperties(Record):
    """The event `pty.deleted` carries it. It is part of `EventPtyDeleted`."""

    id: str


@define(kw_only=True, eq=False, repr=False)
class EventPtyExited(Record):
    """This is the event `pty.exited`."""

    id: str
    type: Literal["pty.exited"] = "pty.exited"
    properties: EventPtyExitedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventPtyExitedProperties(Record):
    """The event `pty.exited` carries it. It is part of `EventPtyExited`."""

    id: str
    exit_code: int = attrs.field(metadata={"key": "exitCode"})


@define(kw_only=True, eq=False, repr=False)
class EventPtyUpdated(Record):
    """This is the event `pty.updated`."""

    id: str
    type: Literal["pty.updated"] = "pty.updated"
    properties: EventPtyUpdatedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventPtyUpdatedProperties(Record):
    """The event `pty.updated` carries it. It is part of `EventPtyUpdated`."""

    info: Pty


@define(kw_only=True, eq=False, repr=False)
class EventQuestionAsked(Record):
    """This is the event `question.asked`."""

    id: str
    type: Literal["question.asked"] = "question.asked"
    properties: QuestionRequest = attrs.field(metadata={"key": "properties", "also": "data"})


@define(kw_only=True, eq=False, repr=False)
class EventQuestionRejected(Record):
    """This is the event `question.rejected`."""

    id: str
    type: Literal["question.rejected"] = "question.rejected"
    properties: EventQuestionRejectedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventQuestionRejectedProperties(Record):
    """The event `question.rejected` carries it. It is part of `EventQuestionRejected`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    request_id: str = attrs.field(metadata={"key": "requestID"})


@define(kw_only=True, eq=False, repr=False)
class EventQuestionReplied(Record):
    """This is the event `question.replied`."""

    id: str
    type: Literal["question.replied"] = "question.replied"
    properties: EventQuestionRepliedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventQuestionRepliedProperties(Record):
    """The event `question.replied` carries it. It is part of `EventQuestionReplied`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    request_id: str = attrs.field(metadata={"key": "requestID"})
    answers: list[QuestionAnswer]


@define(kw_only=True, eq=False, repr=False)
class EventQuestionV2Asked(Record):
    """This is the event `question.v2.asked`."""

    id: str
    type: Literal["question.v2.asked"] = "question.v2.asked"
    properties: EventQuestionV2AskedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventQuestionV2AskedProperties(Record):
    """The event `question.v2.asked` carries it. It is part of `EventQuestionV2Asked`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    questions: list[QuestionV2Info]
    """Questions to ask"""
    tool: QuestionV2Tool | None = None


@define(kw_only=True, eq=False, repr=False)
class EventQuestionV2Rejected(Record):
    """This is the event `question.v2.rejected`."""

    id: str
    type: Literal["question.v2.rejected"] = "question.v2.rejected"
    properties: EventQuestionV2RejectedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventQuestionV2RejectedProperties(Record):
    """The event `question.v2.rejected` carries it. It is part of `EventQuestionV2Rejected`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    request_id: str = attrs.field(metadata={"key": "requestID"})


@define(kw_only=True, eq=False, repr=False)
class EventQuestionV2Replied(Record):
    """This is the event `question.v2.replied`."""

    id: str
    type: Literal["question.v2.replied"] = "question.v2.replied"
    properties: EventQuestionV2RepliedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventQuestionV2RepliedProperties(Record):
    """The event `question.v2.replied` carries it. It is part of `EventQuestionV2Replied`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    request_id: str = attrs.field(metadata={"key": "requestID"})
    answers: list[QuestionV2Answer]


@define(kw_only=True, eq=False, repr=False)
class EventReferenceUpdated(Record):
    """This is the event `reference.updated`."""

    id: str
    type: Literal["reference.updated"] = "reference.updated"
    properties: dict[str, Any] = attrs.field(metadata={"key": "properties", "also": "data"})


@define(kw_only=True, eq=False, repr=False)
class EventServerConnected(Record):
    """This is the event `server.connected`."""

    id: str
    type: Literal["server.connected"] = "server.connected"
    properties: dict[str, Any] = attrs.field(metadata={"key": "properties", "also": "data"})


@define(kw_only=True, eq=False, repr=False)
class EventServerHeartbeat(Record):
    """This is the event `server.heartbeat`."""

    id: str
    type: Literal["server.heartbeat"] = "server.heartbeat"
    properties: dict[str, Any] = attrs.field(metadata={"key": "properties", "also": "data"})


@define(kw_only=True, eq=False, repr=False)
class EventServerInstanceDisposed(Record):
    """This is the event `server.instance.disposed`."""

    id: str
    type: Literal["server.instance.disposed"] = "server.instance.disposed"
    properties: EventServerInstanceDisposedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventServerInstanceDisposedProperties(Record):
    """The event `server.instance.disposed` carries it. It is part of
    `EventServerInstanceDisposed`."""

    directory: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionCompacted(Record):
    """This is the event `session.compacted`."""

    id: str
    type: Literal["session.compacted"] = "session.compacted"
    properties: EventSessionCompactedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionCompactedProperties(Record):
    """The event `session.compacted` carries it. It is part of `EventSessionCompacted`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})


@define(kw_only=True, eq=False, repr=False)
class EventSessionCreated(Record):
    """This is the event `session.created`."""

    id: str
    type: Literal["session.created"] = "session.created"
    properties: EventSessionCreatedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionCreatedProperties(Record):
    """The event `session.created` carries it. It is part of `EventSessionCreated`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    info: Session


@define(kw_only=True, eq=False, repr=False)
class EventSessionDeleted(Record):
    """This is the event `session.deleted`."""

    id: str
    type: Literal["session.deleted"] = "session.deleted"
    properties: EventSessionDeletedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionDeletedProperties(Record):
    """The event `session.deleted` carries it. It is part of `EventSessionDeleted`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    info: Session


@define(kw_only=True, eq=False, repr=False)
class EventSessionDiff(Record):
    """This is the event `session.diff`."""

    id: str
    type: Literal["session.diff"] = "session.diff"
    properties: EventSessionDiffProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionDiffProperties(Record):
    """The event `session.diff` carries it. It is part of `EventSessionDiff`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    diff: list[SnapshotFileDiff]


@define(kw_only=True, eq=False, repr=False)
class EventSessionError(Record):
    """This is the event `session.error`."""

    id: str
    type: Literal["session.error"] = "session.error"
    properties: EventSessionErrorProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionErrorProperties(Record):
    """The event `session.error` carries it. It is part of `EventSessionError`."""

    session_id: str | None = attrs.field(default=None, metadata={"key": "sessionID"})
    error: MessageError | None = None


@define(kw_only=True, eq=False, repr=False)
class EventSessionIdle(Record):
    """This is the event `session.idle`."""

    id: str
    type: Literal["session.idle"] = "session.idle"
    properties: EventSessionIdleProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionIdleProperties(Record):
    """The event `session.idle` carries it. It is part of `EventSessionIdle`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextAgentSwitched(Record):
    """This is the event `session.next.agent.switched`."""

    id: str
    type: Literal["session.next.agent.switched"] = "session.next.agent.switched"
    properties: EventSessionNextAgentSwitchedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextAgentSwitchedProperties(Record):
    """The event `session.next.agent.switched` carries it. It is part of
    `EventSessionNextAgentSwitched`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    agent: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextCompactionDelta(Record):
    """This is the event `session.next.compaction.delta`."""

    id: str
    type: Literal["session.next.compaction.delta"] = "session.next.compaction.delta"
    properties: EventSessionNextCompactionDeltaProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextCompactionDeltaProperties(Record):
    """The event `session.next.compaction.delta` carries it. It is part of
    `EventSessionNextCompactionDelta`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    text: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextCompactionEnded(Record):
    """This is the event `session.next.compaction.ended`."""

    id: str
    type: Literal["session.next.compaction.ended"] = "session.next.compaction.ended"
    properties: EventSessionNextCompactionEndedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextCompactionEndedProperties(Record):
    """The event `session.next.compaction.ended` carries it. It is part of
    `EventSessionNextCompactionEnded`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    reason: Literal["auto", "manual"]
    text: str
    recent: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextCompactionStarted(Record):
    """This is the event `session.next.compaction.started`."""

    id: str
    type: Literal["session.next.compaction.started"] = "session.next.compaction.started"
    properties: EventSessionNextCompactionStartedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextCompactionStartedProperties(Record):
    """The event `session.next.compaction.started` carries it. It is part of
    `EventSessionNextCompactionStarted`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    reason: Literal["auto", "manual"]


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextContextUpdated(Record):
    """This is the event `session.next.context.updated`."""

    id: str
    type: Literal["session.next.context.updated"] = "session.next.context.updated"
    properties: EventSessionNextContextUpdatedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextContextUpdatedProperties(Record):
    """The event `session.next.context.updated` carries it. It is part of
    `EventSessionNextContextUpdated`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    text: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextModelSwitched(Record):
    """This is the event `session.next.model.switched`."""

    id: str
    type: Literal["session.next.model.switched"] = "session.next.model.switched"
    properties: EventSessionNextModelSwitchedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextModelSwitchedProperties(Record):
    """The event `session.next.model.switched` carries it. It is part of
    `EventSessionNextModelSwitched`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    model: ModelRef


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextMoved(Record):
    """This is the event `session.next.moved`."""

    id: str
    type: Literal["session.next.moved"] = "session.next.moved"
    properties: EventSessionNextMovedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextMovedProperties(Record):
    """The event `session.next.moved` carries it. It is part of `EventSessionNextMoved`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    location: LocationRef
    subdirectory: str | None = None


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextPromptAdmitted(Record):
    """This is the event `session.next.prompt.admitted`."""

    id: str
    type: Literal["session.next.prompt.admitted"] = "session.next.prompt.admitted"
    properties: EventSessionNextPromptAdmittedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextPromptAdmittedProperties(Record):
    """The event `session.next.prompt.admitted` carries it. It is part of
    `EventSessionNextPromptAdmitted`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    prompt: Prompt
    delivery: Literal["steer", "queue"]


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextPrompted(Record):
    """This is the event `session.next.prompted`."""

    id: str
    type: Literal["session.next.prompted"] = "session.next.prompted"
    properties: EventSessionNextPromptedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextPromptedProperties(Record):
    """The event `session.next.prompted` carries it. It is part of `EventSessionNextPrompted`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    prompt: Prompt
    delivery: Literal["steer", "queue"]


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextReasoningDelta(Record):
    """This is the event `session.next.reasoning.delta`."""

    id: str
    type: Literal["session.next.reasoning.delta"] = "session.next.reasoning.delta"
    properties: EventSessionNextReasoningDeltaProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextReasoningDeltaProperties(Record):
    """The event `session.next.reasoning.delta` carries it. It is part of
    `EventSessionNextReasoningDelta`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    reasoning_id: str = attrs.field(metadata={"key": "reasoningID"})
    delta: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextReasoningEnded(Record):
    """This is the event `session.next.reasoning.ended`."""

    id: str
    type: Literal["session.next.reasoning.ended"] = "session.next.reasoning.ended"
    properties: EventSessionNextReasoningEndedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextReasoningEndedProperties(Record):
    """The event `session.next.reasoning.ended` carries it. It is part of
    `EventSessionNextReasoningEnded`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    reasoning_id: str = attrs.field(metadata={"key": "reasoningID"})
    text: str
    provider_metadata: LLMProviderMetadata | None = attrs.field(
        default=None, metadata={"key": "providerMetadata"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextReasoningStarted(Record):
    """This is the event `session.next.reasoning.started`."""

    id: str
    type: Literal["session.next.reasoning.started"] = "session.next.reasoning.started"
    properties: EventSessionNextReasoningStartedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextReasoningStartedProperties(Record):
    """The event `session.next.reasoning.started` carries it. It is part of
    `EventSessionNextReasoningStarted`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    reasoning_id: str = attrs.field(metadata={"key": "reasoningID"})
    provider_metadata: LLMProviderMetadata | None = attrs.field(
        default=None, metadata={"key": "providerMetadata"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextRetried(Record):
    """This is the event `session.next.retried`."""

    id: str
    type: Literal["session.next.retried"] = "session.next.retried"
    properties: EventSessionNextRetriedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextRetriedProperties(Record):
    """The event `session.next.retried` carries it. It is part of `EventSessionNextRetried`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    attempt: float
    error: SessionNextRetryError


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextRevertCleared(Record):
    """This is the event `session.next.revert.cleared`."""

    id: str
    type: Literal["session.next.revert.cleared"] = "session.next.revert.cleared"
    properties: EventSessionNextRevertClearedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextRevertClearedProperties(Record):
    """The event `session.next.revert.cleared` carries it. It is part of
    `EventSessionNextRevertCleared`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextRevertCommitted(Record):
    """This is the event `session.next.revert.committed`."""

    id: str
    type: Literal["session.next.revert.committed"] = "session.next.revert.committed"
    properties: EventSessionNextRevertCommittedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextRevertCommittedProperties(Record):
    """The event `session.next.revert.committed` carries it. It is part of
    `EventSessionNextRevertCommitted`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextRevertStaged(Record):
    """This is the event `session.next.revert.staged`."""

    id: str
    type: Literal["session.next.revert.staged"] = "session.next.revert.staged"
    properties: EventSessionNextRevertStagedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextRevertStagedProperties(Record):
    """The event `session.next.revert.staged` carries it. It is part of
    `EventSessionNextRevertStaged`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    revert: RevertState


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextShellEnded(Record):
    """This is the event `session.next.shell.ended`."""

    id: str
    type: Literal["session.next.shell.ended"] = "session.next.shell.ended"
    properties: EventSessionNextShellEndedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextShellEndedProperties(Record):
    """The event `session.next.shell.ended` carries it. It is part of `EventSessionNextShellEnded`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    call_id: str = attrs.field(metadata={"key": "callID"})
    output: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextShellStarted(Record):
    """This is the event `session.next.shell.started`."""

    id: str
    type: Literal["session.next.shell.started"] = "session.next.shell.started"
    properties: EventSessionNextShellStartedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextShellStartedProperties(Record):
    """The event `session.next.shell.started` carries it. It is part of
    `EventSessionNextShellStarted`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    call_id: str = attrs.field(metadata={"key": "callID"})
    command: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextStepEnded(Record):
    """This is the event `session.next.step.ended`."""

    id: str
    type: Literal["session.next.step.ended"] = "session.next.step.ended"
    properties: EventSessionNextStepEndedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextStepEndedProperties(Record):
    """The event `session.next.step.ended` carries it. It is part of `EventSessionNextStepEnded`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    finish: str
    cost: float
    tokens: TokenTotals
    snapshot: str | None = None
    files: list[str] | None = None


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextStepFailed(Record):
    """This is the event `session.next.step.failed`."""

    id: str
    type: Literal["session.next.step.failed"] = "session.next.step.failed"
    properties: EventSessionNextStepFailedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextStepFailedProperties(Record):
    """The event `session.next.step.failed` carries it. It is part of `EventSessionNextStepFailed`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    error: SessionErrorUnknown


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextStepStarted(Record):
    """This is the event `session.next.step.started`."""

    id: str
    type: Literal["session.next.step.started"] = "session.next.step.started"
    properties: EventSessionNextStepStartedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextStepStartedProperties(Record):
    """The event `session.next.step.started` carries it. It is part of
    `EventSessionNextStepStarted`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    agent: str
    model: ModelRef
    snapshot: str | None = None


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextSynthetic(Record):
    """This is the event `session.next.synthetic`."""

    id: str
    type: Literal["session.next.synthetic"] = "session.next.synthetic"
    properties: EventSessionNextSyntheticProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextSyntheticProperties(Record):
    """The event `session.next.synthetic` carries it. It is part of `EventSessionNextSynthetic`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    text: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextTextDelta(Record):
    """This is the event `session.next.text.delta`."""

    id: str
    type: Literal["session.next.text.delta"] = "session.next.text.delta"
    properties: EventSessionNextTextDeltaProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextTextDeltaProperties(Record):
    """The event `session.next.text.delta` carries it. It is part of `EventSessionNextTextDelta`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    text_id: str = attrs.field(metadata={"key": "textID"})
    delta: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextTextEnded(Record):
    """This is the event `session.next.text.ended`."""

    id: str
    type: Literal["session.next.text.ended"] = "session.next.text.ended"
    properties: EventSessionNextTextEndedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextTextEndedProperties(Record):
    """The event `session.next.text.ended` carries it. It is part of `EventSessionNextTextEnded`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    text_id: str = attrs.field(metadata={"key": "textID"})
    text: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextTextStarted(Record):
    """This is the event `session.next.text.started`."""

    id: str
    type: Literal["session.next.text.started"] = "session.next.text.started"
    properties: EventSessionNextTextStartedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextTextStartedProperties(Record):
    """The event `session.next.text.started` carries it. It is part of
    `EventSessionNextTextStarted`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    text_id: str = attrs.field(metadata={"key": "textID"})


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextToolCalled(Record):
    """This is the event `session.next.tool.called`."""

    id: str
    type: Literal["session.next.tool.called"] = "session.next.tool.called"
    properties: EventSessionNextToolCalledProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextToolCalledProperties(Record):
    """The event `session.next.tool.called` carries it. It is part of `EventSessionNextToolCalled`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    call_id: str = attrs.field(metadata={"key": "callID"})
    tool: str
    input: dict[str, Any]
    provider: ToolProviderInfo


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextToolFailed(Record):
    """This is the event `session.next.tool.failed`."""

    id: str
    type: Literal["session.next.tool.failed"] = "session.next.tool.failed"
    properties: EventSessionNextToolFailedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextToolFailedProperties(Record):
    """The event `session.next.tool.failed` carries it. It is part of `EventSessionNextToolFailed`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    call_id: str = attrs.field(metadata={"key": "callID"})
    error: SessionErrorUnknown
    result: Any = None
    provider: ToolProviderInfo


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextToolInputDelta(Record):
    """This is the event `session.next.tool.input.delta`."""

    id: str
    type: Literal["session.next.tool.input.delta"] = "session.next.tool.input.delta"
    properties: EventSessionNextToolInputDeltaProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextToolInputDeltaProperties(Record):
    """The event `session.next.tool.input.delta` carries it. It is part of
    `EventSessionNextToolInputDelta`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    call_id: str = attrs.field(metadata={"key": "callID"})
    delta: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextToolInputEnded(Record):
    """This is the event `session.next.tool.input.ended`."""

    id: str
    type: Literal["session.next.tool.input.ended"] = "session.next.tool.input.ended"
    properties: EventSessionNextToolInputEndedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextToolInputEndedProperties(Record):
    """The event `session.next.tool.input.ended` carries it. It is part of
    `EventSessionNextToolInputEnded`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    call_id: str = attrs.field(metadata={"key": "callID"})
    text: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextToolInputStarted(Record):
    """This is the event `session.next.tool.input.started`."""

    id: str
    type: Literal["session.next.tool.input.started"] = "session.next.tool.input.started"
    properties: EventSessionNextToolInputStartedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextToolInputStartedProperties(Record):
    """The event `session.next.tool.input.started` carries it. It is part of
    `EventSessionNextToolInputStarted`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    call_id: str = attrs.field(metadata={"key": "callID"})
    name: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextToolProgress(Record):
    """This is the event `session.next.tool.progress`."""

    id: str
    type: Literal["session.next.tool.progress"] = "session.next.tool.progress"
    properties: EventSessionNextToolProgressProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextToolProgressProperties(Record):
    """The event `session.next.tool.progress` carries it. It is part of
    `EventSessionNextToolProgress`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    call_id: str = attrs.field(metadata={"key": "callID"})
    structured: dict[str, Any]
    content: list[LLMToolContent]


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextToolSuccess(Record):
    """This is the event `session.next.tool.success`."""

    id: str
    type: Literal["session.next.tool.success"] = "session.next.tool.success"
    properties: EventSessionNextToolSuccessProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextToolSuccessProperties(Record):
    """The event `session.next.tool.success` carries it. It is part of
    `EventSessionNextToolSuccess`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    call_id: str = attrs.field(metadata={"key": "callID"})
    structured: dict[str, Any]
    content: list[LLMToolContent]
    output_paths: list[str] | None = attrs.field(default=None, metadata={"key": "outputPaths"})
    result: Any = None
    provider: ToolProviderInfo


@define(kw_only=True, eq=False, repr=False)
class EventSessionStatus(Record):
    """This is the event `session.status`."""

    id: str
    type: Literal["session.status"] = "session.status"
    properties: EventSessionStatusProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionStatusProperties(Record):
    """The event `session.status` carries it. It is part of `EventSessionStatus`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    status: SessionStatus


@define(kw_only=True, eq=False, repr=False)
class EventSessionUpdated(Record):
    """This is the event `session.updated`."""

    id: str
    type: Literal["session.updated"] = "session.updated"
    properties: EventSessionUpdatedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionUpdatedProperties(Record):
    """The event `session.updated` carries it. It is part of `EventSessionUpdated`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    info: Session


@define(kw_only=True, eq=False, repr=False)
class EventSync(Record):
    """This is the event `sync`."""

    id: str
    type: Literal["sync"] = "sync"
    sync_event: SyncEvent = attrs.field(metadata={"key": "syncEvent"})


@define(kw_only=True, eq=False, repr=False)
class EventTodoUpdated(Record):
    """This is the event `todo.updated`."""

    id: str
    type: Literal["todo.updated"] = "todo.updated"
    properties: EventTodoUpdatedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventTodoUpdatedProperties(Record):
    """The event `todo.updated` carries it. It is part of `EventTodoUpdated`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    todos: list[Todo]


@define(kw_only=True, eq=False, repr=False)
class EventTuiCommandExecute(Record):
    """This is the event `tui.command.execute`."""

    id: str
    type: Literal["tui.command.execute"] = "tui.command.execute"
    properties: EventTuiCommandExecuteProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventTuiCommandExecuteProperties(Record):
    """`tui.publish` takes it. The event `tui.command.execute` carries it. It is part of
    `TuiCommandExecute` and `EventTuiCommandExecute`."""

    command: str


@define(kw_only=True, eq=False, repr=False)
class EventTuiPromptAppend(Record):
    """This is the event `tui.prompt.append`."""

    id: str
    type: Literal["tui.prompt.append"] = "tui.prompt.append"
    properties: EventTuiPromptAppendProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventTuiPromptAppendProperties(Record):
    """`tui.publish` takes it. The event `tui.prompt.append` carries it. It is part of
    `TuiPromptAppend` and `EventTuiPromptAppend`."""

    text: str


@define(kw_only=True, eq=False, repr=False)
class EventTuiSessionSelect(Record):
    """This is the event `tui.session.select`."""

    id: str
    type: Literal["tui.session.select"] = "tui.session.select"
    properties: EventTuiSessionSelectProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventTuiSessionSelectProperties(Record):
    """`tui.publish` takes it. The event `tui.session.select` carries it. It is part of
    `TuiSessionSelect` and `EventTuiSessionSelect`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    """Session ID to navigate to"""


@define(kw_only=True, eq=False, repr=False)
class EventTuiToastShow(Record):
    """This is the event `tui.toast.show`."""

    id: str
    type: Literal["tui.toast.show"] = "tui.toast.show"
    properties: EventTuiToastShowProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventTuiToastShowProperties(Record):
    """`tui.publish` takes it. The event `tui.toast.show` carries it. It is part of `TuiToastShow`
    and `EventTuiToastShow`."""

    title: str | None = None
    message: str
    variant: Literal["info", "success", "warning", "error"]
    duration: int | None = None


@define(kw_only=True, eq=False, repr=False)
class EventVcsBranchUpdated(Record):
    """This is the event `vcs.branch.updated`."""

    id: str
    type: Literal["vcs.branch.updated"] = "vcs.branch.updated"
    properties: EventVcsBranchUpdatedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventVcsBranchUpdatedProperties(Record):
    """The event `vcs.branch.updated` carries it. It is part of `EventVcsBranchUpdated`."""

    branch: str | None = None


@define(kw_only=True, eq=False, repr=False)
class EventWorkspaceFailed(Record):
    """This is the event `workspace.failed`."""

    id: str
    type: Literal["workspace.failed"] = "workspace.failed"
    properties: EventWorkspaceFailedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventWorkspaceFailedProperties(Record):
    """The event `workspace.failed` carries it. It is part of `EventWorkspaceFailed`."""

    message: str


@define(kw_only=True, eq=False, repr=False)
class EventWorkspaceReady(Record):
    """This is the event `workspace.ready`."""

    id: str
    type: Literal["workspace.ready"] = "workspace.ready"
    properties: EventWorkspaceReadyProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventWorkspaceReadyProperties(Record):
    """The event `workspace.ready` carries it. It is part of `EventWorkspaceReady`."""

    name: str


@define(kw_only=True, eq=False, repr=False)
class EventWorkspaceStatus(Record):
    """This is the event `workspace.status`."""

    id: str
    type: Literal["workspace.status"] = "workspace.status"
    properties: EventWorkspaceStatusProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventWorkspaceStatusProperties(Record):
    """The event `workspace.status` carries it. It is part of `EventWorkspaceStatus`."""

    workspace_id: str = attrs.field(metadata={"key": "workspaceID"})
    status: Literal["connected", "connecting", "disconnected", "error"]


@define(kw_only=True, eq=False, repr=False)
class EventWorktreeFailed(Record):
    """This is the event `worktree.failed`."""

    id: str
    type: Literal["worktree.failed"] = "worktree.failed"
    properties: EventWorktreeFailedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventWorktreeFailedProperties(Record):
    """The event `worktree.failed` carries it. It is part of `EventWorktreeFailed`."""

    message: str


@define(kw_only=True, eq=False, repr=False)
class EventWorktreeReady(Record):
    """This is the event `worktree.ready`."""

    id: str
    type: Literal["worktree.ready"] = "worktree.ready"
    properties: EventWorktreeReadyProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventWorktreeReadyProperties(Record):
    """The event `worktree.ready` carries it. It is part of `EventWorktreeReady`."""

    name: str
    branch: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ExperimentalCapabilities(Record):
    """`experimental.capabilities.get` returns it."""

    background_subagents: bool = attrs.field(metadata={"key": "backgroundSubagents"})


@define(kw_only=True, eq=False, repr=False)
class File(Record):
    """`file.status` returns it."""

    path: str
    added: int
    removed: int
    status: Literal["added", "deleted", "modified"]


@define(kw_only=True, eq=False, repr=False)
class FileContent(Record):
    """`file.read` returns it."""

    type: Literal["text", "binary"]
    content: str
    diff: str | None = None
    patch: FileContentPatch | None = None
    encoding: Literal["base64"] | None = None
    mime_type: str | None = attrs.field(default=None, metadata={"key": "mimeType"})


@define(kw_only=True, eq=False, repr=False)
class FileContentPatch(Record):
    """`file.read` returns it. It is part of `FileContent`."""

    old_file_name: str = attrs.field(metadata={"key": "oldFileName"})
    new_file_name: str = attrs.field(metadata={"key": "newFileName"})
    old_header: str | None = attrs.field(default=None, metadata={"key": "oldHeader"})
    new_header: str | None = attrs.field(default=None, metadata={"key": "newHeader"})
    hunks: list[FileContentPatchHunk]
    index: str | None = None


@define(kw_only=True, eq=False, repr=False)
class FileContentPatchHunk(Record):
    """`file.read` returns it. It is part of `FileContentPatch`."""

    old_start: int = attrs.field(metadata={"key": "oldStart"})
    old_lines: int = attrs.field(metadata={"key": "oldLines"})
    new_start: int = attrs.field(metadata={"key": "newStart"})
    new_lines: int = attrs.field(metadata={"key": "newLines"})
    lines: list[str]


@define(kw_only=True, eq=False, repr=False)
class FileDiff(Record):
    """The event `session.next.revert.staged` carries it. It is part of `RevertState`."""

    path: str
    status: Literal["added", "modified", "deleted"]
    additions: int
    deletions: int
    patch: str


@define(kw_only=True, eq=False, repr=False)
class FileNode(Record):
    """`file.list` returns it."""

    name: str
    path: str
    absolute: str
    type: Literal["file", "directory"]
    ignored: bool


@define(kw_only=True, eq=False, repr=False)
class FilePart(Record):
    """`part.update`, `session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. `part.update` takes it. The event `message.part.updated`
    carries it. It is part of `Part` and `ToolStateCompleted`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    type: Literal["file"] = "file"
    mime: str
    filename: str | None = None
    url: str
    source: FilePartSource | None = None


@define(kw_only=True, eq=False, repr=False)
class FilePartInput(Record):
    """`session.prompt`, `session.command` and `session.prompt_async` take it. It is part of
    `PartInput`."""

    id: str | None = None
    type: Literal["file"] = "file"
    mime: str
    filename: str | None = None
    url: str
    source: FilePartSource | None = None


@define(kw_only=True, eq=False, repr=False)
class FilePartSourceText(Record):
    """`part.update`, `session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. `part.update`, `session.prompt`, `session.command` and
    `session.prompt_async` take it. The event `message.part.updated` carries it. It is part of
    `FileSource`, `SymbolSource` and `ResourceSource`."""

    value: str
    start: float
    end: float


@define(kw_only=True, eq=False, repr=False)
class FileSource(Record):
    """`part.update`, `session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. `part.update`, `session.prompt`, `session.command` and
    `session.prompt_async` take it. The event `message.part.updated` carries it. It is part of
    `FilePartSource`."""

    text: FilePartSourceText
    type: Literal["file"] = "file"
    path: str


@define(kw_only=True, eq=False, repr=False)
class ForbiddenBody(Record):
    """"""

    tag: Literal["Forbidden"] = attrs.field(default="Forbidden", metadata={"key": "_tag"})


@define(kw_only=True, eq=False, repr=False)
class FormatterConfig(Record):
    """`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
    `config.update` and `global_.config.update` take it. It is part of `Config`."""

    disabled: bool | None = None
    command: list[str] | None = None
    environment: dict[str, str] | None = attrs.field(default=None, repr=False)
    extensions: list[str] | None = None


@define(kw_only=True, eq=False, repr=False)
class FormatterStatus(Record):
    """`formatter.status` returns it."""

    name: str
    extensions: list[str]
    enabled: bool


@define(kw_only=True, eq=False, repr=False)
class GlobalEvent(Record):
    """`global_.event` streams it."""

    directory: str | None = None
    project: str | None = None
    workspace: str | None = None
    payload: Event


@define(kw_only=True, eq=False, repr=False)
class GlobalSession(Record):
    """`experimental.session.list` returns it."""

    id: str
    slug: str
    project_id: str = attrs.field(metadata={"key": "projectID"})
    workspace_id: str | None = attrs.field(default=None, metadata={"key": "workspaceID"})
    directory: str
    path: str | None = None
    parent_id: str | None = attrs.field(default=None, metadata={"key": "parentID"})
    summary: SessionSummary | None = None
    cost: float | None = None
    tokens: TokenTotals | None = None
    share: SessionShare | None = None
    title: str
    agent: str | None = None
    model: ModelRef | None = None
    version: str
    metadata: dict[str, Any] | None = None
    time: SessionTime
    permission: PermissionRuleset | None = None
    revert: SessionRevert | None = None
    project: ProjectSummary | None


@define(kw_only=True, eq=False, repr=False)
class Health(Record):
    """Health information. `global_.health` returns it."""

    healthy: bool
    version: str


@define(kw_only=True, eq=False, repr=False)
class ImageAttachmentConfig(Record):
    """`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
    `config.update` and `global_.config.update` take it. It is part of `AttachmentConfig`."""

    auto_resize: bool | None = None
    max_width: int | None = None
    max_height: int | None = None
    max_base64_bytes: int | None = None


@define(kw_only=True, eq=False, repr=False)
class InternalServerErrorBody(Record):
    """`session.share`, `session.unshare`, `experimental.console.get` and
    `experimental.console.list_orgs` may fail with it."""

    tag: Literal["InternalServerError"] = attrs.field(
        default="InternalServerError", metadata={"key": "_tag"}
    )


@define(kw_only=True, eq=False, repr=False)
class InvalidRequestErrorBody(Record):
    """`app.log`, `mcp.add`, `auth.set`, `tool.ids`, `tool.list`, `vcs.apply` and 54 more may fail
    with it."""

    tag: Literal["InvalidRequestError"] = attrs.field(
        default="InvalidRequestError", metadata={"key": "_tag"}
    )
    message: str
    kind: str | None = None
    field: str | None = None


@define(kw_only=True, eq=False, repr=False)
class LSPStatus(Record):
    """`lsp.status` returns it."""

    id: str
    name: str
    root: str
    status: Literal["connected", "error"]


@define(kw_only=True, eq=False, repr=False)
class LocationRef(Record):
    """The event `session.next.moved` carries it. It is part of `EventSessionNextMovedProperties`."""

    directory: str
    workspace_id: str | None = attrs.field(default=None, metadata={"key": "workspaceID"})


@define(kw_only=True, eq=False, repr=False)
class LspDisabledConfig(Record):
    """`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
    `config.update` and `global_.config.update` take it. It is part of `LspConfig`."""

    disabled: bool


@define(kw_only=True, eq=False, repr=False)
class LspServerConfig(Record):
    """`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
    `config.update` and `global_.config.update` take it. It is part of `LspConfig`."""

    command: list[str]
    extensions: list[str] | None = None
    disabled: bool | None = None
    env: dict[str, str] | None = attrs.field(default=None, repr=False)
    initialization: dict[str, Any] | None = None


@define(kw_only=True, eq=False, repr=False)
class MCPStatusConnected(Record):
    """`mcp.add`, `mcp.status`, `mcp.auth.callback` and `mcp.auth.authenticate` return it. It is
    part of `MCPStatus`."""

    status: Literal["connected"] = "connected"


@define(kw_only=True, eq=False, repr=False)
class MCPStatusDisabled(Record):
    """`mcp.add`, `mcp.status`, `mcp.auth.callback` and `mcp.auth.authenticate` return it. It is
    part of `MCPStatus`."""

    status: Literal["disabled"] = "disabled"


@define(kw_only=True, eq=False, repr=False)
class MCPStatusFailed(Record):
    """`mcp.add`, `mcp.status`, `mcp.auth.callback` and `mcp.auth.authenticate` return it. It is
    part of `MCPStatus`."""

    status: Literal["failed"] = "failed"
    error: str


@define(kw_only=True, eq=False, repr=False)
class MCPStatusNeedsAuth(Record):
    """`mcp.add`, `mcp.status`, `mcp.auth.callback` and `mcp.auth.authenticate` return it. It is
    part of `MCPStatus`."""

    status: Literal["needs_auth"] = "needs_auth"


@define(kw_only=True, eq=False, repr=False)
class MCPStatusNeedsClientRegistration(Record):
    """`mcp.add`, `mcp.status`, `mcp.auth.callback` and `mcp.auth.authenticate` return it. It is
    part of `MCPStatus`."""

    status: Literal["needs_client_registration"] = "needs_client_registration"
    error: str


@define(kw_only=True, eq=False, repr=False)
class MatchText(Record):
    """`find.text` returns it. It is part of `TextMatch` and `TextMatchSubmatch`."""

    text: str


@define(kw_only=True, eq=False, repr=False)
class McpAuthRemoveResult(Record):
    """OAuth credentials removed. `mcp.auth.remove` returns it."""

    success: bool


@define(kw_only=True, eq=False, repr=False)
class McpAuthStartResult(Record):
    """OAuth flow started. `mcp.auth.start` returns it."""

    authorization_url: str = attrs.field(metadata={"key": "authorizationUrl"})
    oauth_state: str = attrs.field(metadata={"key": "oauthState"})


@define(kw_only=True, eq=False, repr=False)
class McpLocalConfig(Record):
    """`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
    `mcp.add`, `config.update` and `global_.config.update` take it. It is part of `McpConfig`
    and `McpServerConfig`."""

    type: Literal["local"] = "local"
    """Type of MCP server connection"""
    command: list[str]
    """Command and arguments to run the MCP server"""
    cwd: str | None = None
    environment: dict[str, str] | None = attrs.field(default=None, repr=False)
    enabled: bool | None = None
    timeout: int | None = None


@define(kw_only=True, eq=False, repr=False)
class McpOAuthConfig(Record):
    """`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
    `mcp.add`, `config.update` and `global_.config.update` take it. It is part of
    `McpRemoteConfig`."""

    client_id: str | None = attrs.field(default=None, metadata={"key": "clientId"})
    client_secret: str | None = attrs.field(
        default=None, repr=False, metadata={"key": "clientSecret"}
    )
    scope: str | None = None
    callback_port: int | None = attrs.field(default=None, metadata={"key": "callbackPort"})
    redirect_uri: str | None = attrs.field(default=None, metadata={"key": "redirectUri"})


@define(kw_only=True, eq=False, repr=False)
class McpRemoteConfig(Record):
    """`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
    `mcp.add`, `config.update` and `global_.config.update` take it. It is part of `McpConfig`
    and `McpServerConfig`."""

    type: Literal["remote"] = "remote"
    """Type of MCP server connection"""
    url: str
    """URL of the remote MCP server"""
    enabled: bool | None = None
    headers: dict[str, str] | None = attrs.field(default=None, repr=False)
    oauth: McpOAuthConfig | bool | None = None
    """OAuth authentication configuration for the MCP server. Set to false to disable OAuth
    auto-detection."""
    timeout: int | None = None


@define(kw_only=True, eq=False, repr=False)
class McpResource(Record):
    """`experimental.resource.list` returns it."""

    name: str
    uri: str
    description: str | None = None
    mime_type: str | None = attrs.field(default=None, metadata={"key": "mimeType"})
    client: str


@define(kw_only=True, eq=False, repr=False)
class McpServerNotFoundErrorBody(Record):
    """`mcp.connect`, `mcp.auth.start`, `mcp.disconnect`, `mcp.auth.remove`, `mcp.auth.callback`
    and `mcp.auth.authenticate` may fail with it."""

    tag: Literal["McpServerNotFoundError"] = attrs.field(
        default="McpServerNotFoundError", metadata={"key": "_tag"}
    )
    name: str
    message: str


@define(kw_only=True, eq=False, repr=False)
class McpToggleConfig(Record):
    """`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
    `config.update` and `global_.config.update` take it. It is part of `McpConfig`."""

    enabled: bool


@define(kw_only=True, eq=False, repr=False)
class McpUnsupportedOAuthErrorBody(Record):
    """`mcp.auth.start` and `mcp.auth.authenticate` may fail with it."""

    error: str


@define(kw_only=True, eq=False, repr=False)
class MessageAbortedError(Record):
    """`session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. The events `session.error` and `message.updated` carry it. It
    is part of `MessageError`."""

    name: Literal["MessageAbortedError"] = "MessageAbortedError"
    data: MessageAbortedErrorData


@define(kw_only=True, eq=False, repr=False)
class MessageAbortedErrorData(Record):
    """`session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. The events `session.error` and `message.updated` carry it. It
    is part of `MessageAbortedError`."""

    message: str


@define(kw_only=True, eq=False, repr=False)
class MessageOutputLengthError(Record):
    """`session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. The events `session.error` and `message.updated` carry it. It
    is part of `MessageError`."""

    name: Literal["MessageOutputLengthError"] = "MessageOutputLengthError"
    data: dict[str, Any]


@define(kw_only=True, eq=False, repr=False)
class MessageWithParts(Record):
    """Message. `session.shell`, `session.prompt`, `session.message` and `session.messages` return
    it."""

    info: Message
    parts: list[Part]


@define(kw_only=True, eq=False, repr=False)
class Modalities(Record):
    """`provider.list` and `config.providers` return it. It is part of `ModelCapabilities`."""

    text: bool
    audio: bool
    image: bool
    video: bool
    pdf: bool


@define(kw_only=True, eq=False, repr=False)
class Model(Record):
    """`provider.list` and `config.providers` return it. It is part of `Provider`."""

    id: str
    provider_id: str = attrs.field(metadata={"key": "providerID"})
    api: ModelApi
    name: str
    family: str | None = None
    capabilities: ModelCapabilities
    cost: ModelCost
    limit: ModelLimit
    status: Literal["alpha", "beta", "deprecated", "active"]
    options: dict[str, Any] = attrs.field(repr=False)
    headers: dict[str, str] = attrs.field(repr=False)
    release_date: str
    variants: dict[str, dict[str, Any]] | None = None


@define(kw_only=True, eq=False, repr=False)
class ModelApi(Record):
    """`provider.list` and `config.providers` return it. It is part of `Model`."""

    id: str
    url: str
    npm: str


@define(kw_only=True, eq=False, repr=False)
class ModelCapabilities(Record):
    """`provider.list` and `config.providers` return it. It is part of `Model`."""

    temperature: bool
    reasoning: bool
    attachment: bool
    toolcall: bool
    input: Modalities
    output: Modalities
    interleaved: ModelCapabilitiesInterleaved | bool


@define(kw_only=True, eq=False, repr=False)
class ModelCapabilitiesInterleaved(Record):
    """`provider.list` and `config.providers` return it. It is part of `ModelCapabilities`."""

    field: str


@define(kw_only=True, eq=False, repr=False)
class ModelConfig(Record):
    """`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
    `config.update` and `global_.config.update` take it. It is part of `ProviderConfig`."""

    id: str | None = None
    name: str | None = None
    family: str | None = None
    release_date: str | None = None
    attachment: bool | None = None
    reasoning: bool | None = None
    reasoning_options: list[ReasoningOption] | None = None
    """Reasoning controls the model accepts, used to build its variants"""
    temperature: bool | None = None
    tool_call: bool | None = None
    interleaved: ModelConfigInterleaved | bool | str | None = None
    cost: ModelConfigCost | None = None
    limit: ModelConfigLimit | None = None
    modalities: ModelConfigModalities | None = None
    experimental: bool | None = None
    status: Literal["alpha", "beta", "deprecated", "active"] | None = None
    provider: ModelConfigProvider | None = None
    options: dict[str, Any] | None = attrs.field(default=None, repr=False)
    headers: dict[str, str] | None = attrs.field(default=None, repr=False)
    variants: dict[str, ModelConfigVariant] | None = None
    """Variant-specific configuration"""


@define(kw_only=True, eq=False, repr=False)
class ModelConfigCost(Record):
    """`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
    `config.update` and `global_.config.update` take it. It is part of `ModelConfig`."""

    input: float
    output: float
    cache_read: float | None = None
    cache_write: float | None = None
    context_over_200k: ModelConfigCostContextOver200k | None = None


@define(kw_only=True, eq=False, repr=False)
class ModelConfigCostContextOver200k(Record):
    """`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
    `config.update` and `global_.config.update` take it. It is part of `ModelConfigCost`."""

    input: float
    output: float
    cache_read: float | None = None
    cache_write: float | None = None


@define(kw_only=True, eq=False, repr=False)
class ModelConfigInterleaved(Record):
    """`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
    `config.update` and `global_.config.update` take it. It is part of `ModelConfig`."""

    field: str


@define(kw_only=True, eq=False, repr=False)
class ModelConfigLimit(Record):
    """`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
    `config.update` and `global_.config.update` take it. It is part of `ModelConfig`."""

    context: float
    input: float | None = None
    output: float


@define(kw_only=True, eq=False, repr=False)
class ModelConfigModalities(Record):
    """`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
    `config.update` and `global_.config.update` take it. It is part of `ModelConfig`."""

    input: list[Literal["text", "audio", "image", "video", "pdf"]] | None = None
    output: list[Literal["text", "audio", "image", "video", "pdf"]] | None = None


@define(kw_only=True, eq=False, repr=False)
class ModelConfigProvider(Record):
    """`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
    `config.update` and `global_.config.update` take it. It is part of `ModelConfig`."""

    npm: str | None = None
    api: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ModelConfigVariant(Record):
    """`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
    `config.update` and `global_.config.update` take it. It is part of `ModelConfig`."""

    disabled: bool | None = None


@define(kw_only=True, eq=False, repr=False)
class ModelCost(Record):
    """`provider.list` and `config.providers` return it. It is part of `Model`."""

    input: float
    output: float
    cache: CacheCost
    tiers: list[ModelCostTier] | None = None
    experimental_over_200k: ModelCostExperimentalOver200K | None = attrs.field(
        default=None, metadata={"key": "experimentalOver200K"}
    )


@define(kw_only=True, eq=False, repr=False)
class ModelCostExperimentalOver200K(Record):
    """`provider.list` and `config.providers` return it. It is part of `ModelCost`."""

    input: float
    output: float
    cache: CacheCost


@define(kw_only=True, eq=False, repr=False)
class ModelCostThreshold(Record):
    """`provider.list` and `config.providers` return it. It is part of `ModelCostTier`."""

    type: Literal["context"] = "context"
    size: float


@define(kw_only=True, eq=False, repr=False)
class ModelCostTier(Record):
    """`provider.list` and `config.providers` return it. It is part of `ModelCost`."""

    input: float
    output: float
    cache: CacheCost
    tier: ModelCostThreshold


@define(kw_only=True, eq=False, repr=False)
class ModelLimit(Record):
    """`provider.list` and `config.providers` return it. It is part of `Model`."""

    context: float
    input: float | None = None
    output: float


@define(kw_only=True, eq=False, repr=False)
class ModelRef(Record):
    """`session.get`, `session.fork`, `session.list`, `session.share`, `session.create`,
    `session.revert` and 5 more return it. `session.create` takes it. The events
    `session.created`, `session.deleted`, `session.updated`, `session.next.step.started` and
    `session.next.model.switched` carry it. It is part of `Session`, `GlobalSession`,
    `EventSessionNextStepStartedProperties` and `EventSessionNextModelSwitchedProperties`."""

    id: str
    provider_id: str = attrs.field(metadata={"key": "providerID"})
    variant: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ModelSelection(Record):
    """`app.agents`, `part.update`, `session.shell`, `session.prompt`, `session.command`,
    `session.message` and `session.messages` return it. `part.update`, `session.shell`,
    `session.prompt` and `session.prompt_async` take it. The event `message.part.updated`
    carries it. It is part of `Agent`, `SubtaskPart` and `SubtaskPartInput`."""

    provider_id: str = attrs.field(metadata={"key": "providerID"})
    model_id: str = attrs.field(metadata={"key": "modelID"})


@define(kw_only=True, eq=False, repr=False)
class MoveSessionDestination(Record):
    """`experimental.control_plane.move_session` takes it."""

    directory: str


@define(kw_only=True, eq=False, repr=False)
class MoveSessionErrorBody(Record):
    """`experimental.control_plane.move_session` may fail with it."""

    name: Literal["MoveSessionError"] = "MoveSessionError"
    data: MoveSessionErrorBodyData


@define(kw_only=True, eq=False, repr=False)
class MoveSessionErrorBodyData(Record):
    """`experimental.control_plane.move_session` may fail with it. It is part of
    `MoveSessionErrorBody`."""

    message: str


@define(kw_only=True, eq=False, repr=False)
class NotFoundErrorBody(Record):
    """`part.delete`, `part.update`, `session.get`, `session.fork`, `session.init`, `session.todo`
    and 18 more may fail with it."""

    name: Literal["NotFoundError"] = "NotFoundError"
    data: NotFoundErrorBodyData


@define(kw_only=True, eq=False, repr=False)
class NotFoundErrorBodyData(Record):
    """`part.delete`, `part.update`, `session.get`, `session.fork`, `session.init`, `session.todo`
    and 18 more may fail with it. It is part of `NotFoundErrorBody`."""

    message: str


@define(kw_only=True, eq=False, repr=False)
class OAuth(Record):
    """`auth.set` takes it. It is part of `Auth`."""

    type: Literal["oauth"] = "oauth"
    refresh: str = attrs.field(repr=False)
    access: str = attrs.field(repr=False)
    expires: int
    account_id: str | None = attrs.field(default=None, metadata={"key": "accountId"})
    enterprise_url: str | None = attrs.field(default=None, metadata={"key": "enterpriseUrl"})


@define(kw_only=True, eq=False, repr=False)
class OutputFormatJsonSchema(Record):
    """`session.shell`, `session.prompt`, `session.message` and `session.messages` return it.
    `session.prompt` and `session.prompt_async` take it. The event `message.updated` carries it.
    It is part of `OutputFormat`."""

    type: Literal["json_schema"] = "json_schema"
    schema: JSONSchema
    retry_count: int | None = attrs.field(default=None, metadata={"key": "retryCount"})


@define(kw_only=True, eq=False, repr=False)
class OutputFormatText(Record):
    """`session.shell`, `session.prompt`, `session.message` and `session.messages` return it.
    `session.prompt` and `session.prompt_async` take it. The event `message.updated` carries it.
    It is part of `OutputFormat`."""

    type: Literal["text"] = "text"


@define(kw_only=True, eq=False, repr=False)
class PartTime(Record):
    """`part.update`, `session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. `part.update`, `session.prompt` and `session.prompt_async`
    take it. The event `message.part.updated` carries it. It is part of `TextPart`,
    `ReasoningPart` and `TextPartInput`."""

    start: int
    end: int | None = None


@define(kw_only=True, eq=False, repr=False)
class PatchPart(Record):
    """`part.update`, `session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. `part.update` takes it. The event `message.part.updated`
    carries it. It is part of `Part`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    type: Literal["patch"] = "patch"
    hash: str
    files: list[str]


@define(kw_only=True, eq=False, repr=False)
class Path(Record):
    """`path.get` returns it."""

    home: str
    state: str
    config: str
    worktree: str
    directory: str


@define(kw_only=True, eq=False, repr=False)
class PermissionNotFoundErrorBody(Record):
    """`permission.reply` and `permission.respond` may fail with it."""

    tag: Literal["PermissionNotFoundError"] = attrs.field(
        default="PermissionNotFoundError", metadata={"key": "_tag"}
    )
    request_id: str = attrs.field(metadata={"key": "requestID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class PermissionRequest(Record):
    """`permission.list` returns it. The event `permission.asked` carries it. It is part of
    `EventPermissionAsked`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    permission: str
    patterns: list[str]
    metadata: dict[str, Any]
    always: list[str]
    tool: PermissionTool | None = None


@define(kw_only=True, eq=False, repr=False)
class PermissionRule(Record):
    """`app.agents`, `session.get`, `session.fork`, `session.list`, `session.share`,
    `session.create` and 6 more return it. `session.create` and `session.update` take it. The
    events `session.created`, `session.deleted` and `session.updated` carry it. It is part of
    `PermissionRuleset`."""

    permission: str
    pattern: str
    action: PermissionAction


@define(kw_only=True, eq=False, repr=False)
class PermissionTool(Record):
    """`permission.list` returns it. The event `permission.asked` carries it. It is part of
    `PermissionRequest`."""

    message_id: str = attrs.field(metadata={"key": "messageID"})
    call_id: str = attrs.field(metadata={"key": "callID"})


@define(kw_only=True, eq=False, repr=False)
class PermissionV2Source(Record):
    """The event `permission.v2.asked` carries it. It is part of
    `EventPermissionV2AskedProperties`."""

    type: Literal["tool"] = "tool"
    message_id: str = attrs.field(metadata={"key": "messageID"})
    call_id: str = attrs.field(metadata={"key": "callID"})


@define(kw_only=True, eq=False, repr=False)
class Position(Record):
    """`part.update`, `find.symbols`, `session.shell`, `session.prompt`, `session.command`,
    `session.message` and `session.messages` return it. `part.update`, `session.prompt`,
    `session.command` and `session.prompt_async` take it. The event `message.part.updated`
    carries it. It is part of `Range`."""

    line: int
    character: int


@define(kw_only=True, eq=False, repr=False)
class Project(Record):
    """`project.list`, `project.update`, `project.current` and `project.init_git` return it. The
    event `project.updated` carries it. It is part of `EventProjectUpdated`."""

    id: str
    worktree: str
    vcs: ProjectVcs | None = None
    name: str | None = None
    icon: ProjectIcon | None = None
    commands: ProjectCommands | None = None
    time: ProjectTime
    sandboxes: list[str]


@define(kw_only=True, eq=False, repr=False)
class ProjectCommands(Record):
    """`project.list`, `project.update`, `project.current` and `project.init_git` return it.
    `project.update` takes it. The event `project.updated` carries it. It is part of `Project`."""

    start: str | None = None
    """Startup script to run when creating a new workspace (worktree)"""


@define(kw_only=True, eq=False, repr=False)
class ProjectCopyName(Record):
    """`experimental.project_copy.generate_name` returns it."""

    name: str


@define(kw_only=True, eq=False, repr=False)
class ProjectDirectory(Record):
    """`project.directories` returns it. It is part of `ProjectDirectories`."""

    directory: str
    strategy: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ProjectIcon(Record):
    """`project.list`, `project.update`, `project.current` and `project.init_git` return it.
    `project.update` takes it. The event `project.updated` carries it. It is part of `Project`."""

    url: str | None = None
    override: str | None = None
    color: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ProjectNotFoundErrorBody(Record):
    """`project.update` may fail with it."""

    tag: Literal["ProjectNotFoundError"] = attrs.field(
        default="ProjectNotFoundError", metadata={"key": "_tag"}
    )
    project_id: str = attrs.field(metadata={"key": "projectID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class ProjectSummary(Record):
    """`experimental.session.list` returns it. It is part of `GlobalSession`."""

    id: str
    name: str | None = None
    worktree: str


@define(kw_only=True, eq=False, repr=False)
class ProjectTime(Record):
    """`project.list`, `project.update`, `project.current` and `project.init_git` return it. The
    event `project.updated` carries it. It is part of `Project`."""

    created: int
    updated: int
    initialized: int | None = None


@define(kw_only=True, eq=False, repr=False)
class Prompt(Record):
    """The events `session.next.prompted` and `session.next.prompt.admitted` carry it. It is part
    of `EventSessionNextPromptedProperties` and `EventSessionNextPromptAdmittedProperties`."""

    text: str
    files: list[PromptFileAttachment] | None = None
    agents: list[PromptAgentAttachment] | None = None


@define(kw_only=True, eq=False, repr=False)
class PromptAgentAttachment(Record):
    """The events `session.next.prompted` and `session.next.prompt.admitted` carry it. It is part
    of `Prompt`."""

    name: str
    source: PromptSource | None = None


@define(kw_only=True, eq=False, repr=False)
class PromptFileAttachment(Record):
    """The events `session.next.prompted` and `session.next.prompt.admitted` carry it. It is part
    of `Prompt`."""

    uri: str
    mime: str
    name: str | None = None
    description: str | None = None
    source: PromptSource | None = None


@define(kw_only=True, eq=False, repr=False)
class PromptSource(Record):
    """The events `session.next.prompted` and `session.next.prompt.admitted` carry it. It is part
    of `PromptFileAttachment` and `PromptAgentAttachment`."""

    start: float
    end: float
    text: str


@define(kw_only=True, eq=False, repr=False)
class Provider(Record):
    """`provider.list` and `config.providers` return it. It is part of `ProviderCatalog` and
    `ConfiguredProviders`."""

    id: str
    name: str
    source: Literal["env", "config", "custom", "api"]
    env: list[str]
    key: str | None = attrs.field(default=None, repr=False)
    options: dict[str, Any] = attrs.field(repr=False)
    models: dict[str, Model]


@define(kw_only=True, eq=False, repr=False)
class ProviderAuthAuthorization(Record):
    """`provider.oauth.authorize` returns it."""

    url: str
    method: Literal["auto", "code"]
    instructions: str


@define(kw_only=True, eq=False, repr=False)
class ProviderAuthError(Record):
    """`session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. The events `session.error` and `message.updated` carry it. It
    is part of `MessageError`."""

    name: Literal["ProviderAuthError"] = "ProviderAuthError"
    data: ProviderAuthErrorData


@define(kw_only=True, eq=False, repr=False)
class ProviderAuthErrorData(Record):
    """`session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. The events `session.error` and `message.updated` carry it. It
    is part of `ProviderAuthError`."""

    provider_id: str = attrs.field(metadata={"key": "providerID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class ProviderAuthFailureBody(Record):
    """`provider.oauth.callback` and `provider.oauth.authorize` may fail with it."""

    name: Literal[
        "BadRequest",
        "ProviderAuthOauthMissing",
        "ProviderAuthOauthCodeMissing",
        "ProviderAuthOauthCallbackFailed",
        "ProviderAuthValidationFailed",
    ]
    data: ProviderAuthFailureBodyData


@define(kw_only=True, eq=False, repr=False)
class ProviderAuthFailureBodyData(Record):
    """`provider.oauth.callback` and `provider.oauth.authorize` may fail with it. It is part of
    `ProviderAuthFailureBody`."""

    provider_id: str | None = attrs.field(default=None, metadata={"key": "providerID"})
    field: str | None = None
    message: str | None = None
    kind: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ProviderAuthMethod(Record):
    """`provider.auth` returns it."""

    type: Literal["oauth", "api"]
    label: str
    prompts: list[ProviderAuthPrompt] | None = None


@define(kw_only=True, eq=False, repr=False)
class ProviderAuthPromptCondition(Record):
    """`provider.auth` returns it. It is part of `ProviderAuthPromptText` and
    `ProviderAuthPromptSelect`."""

    key: str = attrs.field(repr=False)
    op: Literal["eq", "neq"]
    value: str


@define(kw_only=True, eq=False, repr=False)
class ProviderAuthPromptSelect(Record):
    """`provider.auth` returns it. It is part of `ProviderAuthPrompt`."""

    type: Literal["select"] = "select"
    key: str = attrs.field(repr=False)
    message: str
    options: list[ProviderAuthPromptSelectOption]
    when: ProviderAuthPromptCondition | None = None


@define(kw_only=True, eq=False, repr=False)
class ProviderAuthPromptSelectOption(Record):
    """`provider.auth` returns it. It is part of `ProviderAuthPromptSelect`."""

    label: str
    value: str
    hint: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ProviderAuthPromptText(Record):
    """`provider.auth` returns it. It is part of `ProviderAuthPrompt`."""

    type: Literal["text"] = "text"
    key: str = attrs.field(repr=False)
    message: str
    placeholder: str | None = None
    when: ProviderAuthPromptCondition | None = None


@define(kw_only=True, eq=False, repr=False)
class ProviderCatalog(Record):
    """List of providers. `provider.list` returns it."""

    all: list[Provider]
    default: dict[str, str]
    connected: list[str]


@define(kw_only=True, eq=False, repr=False)
class ProviderConfig(Record):
    """`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
    `config.update` and `global_.config.update` take it. It is part of `Config`."""

    api: str | None = None
    name: str | None = None
    env: list[str] | None = None
    id: str | None = None
    npm: str | None = None
    whitelist: list[str] | None = None
    blacklist: list[str] | None = None
    options: ProviderConfigOptions | None = None
    models: dict[str, ModelConfig] | None = None


@define(kw_only=True, eq=False, repr=False)
class ProviderConfigOptions(Record):
    """`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
    `config.update` and `global_.config.update` take it. It is part of `ProviderConfig`."""

    api_key: str | None = attrs.field(default=None, repr=False, metadata={"key": "apiKey"})
    base_url: str | None = attrs.field(default=None, metadata={"key": "baseURL"})
    enterprise_url: str | None = attrs.field(default=None, metadata={"key": "enterpriseUrl"})
    set_cache_key: bool | None = attrs.field(default=None, metadata={"key": "setCacheKey"})
    timeout: bool | int | None = None
    """Timeout in milliseconds for full requests to this provider. Set to false to disable timeout."""
    header_timeout: bool | int | None = attrs.field(default=None, metadata={"key": "headerTimeout"})
    """Timeout in milliseconds to wait for response headers (default: 300000). Set to false to
    disable timeout."""
    chunk_timeout: bool | int | None = attrs.field(default=None, metadata={"key": "chunkTimeout"})
    """Timeout in milliseconds between streamed SSE chunks for this provider (default: 300000). If
    no chunk arrives within this window, the request is aborted. Set to false to disable
    timeout."""


@define(kw_only=True, eq=False, repr=False)
class Pty(Record):
    """`pty.get`, `pty.list`, `pty.create` and `pty.update` return it. The events `pty.created` and
    `pty.updated` carry it. It is part of `EventPtyCreatedProperties` and
    `EventPtyUpdatedProperties`."""

    id: str
    title: str
    command: str
    args: list[str]
    cwd: str
    status: Literal["running", "exited"]
    pid: int
    exit_code: int | None = attrs.field(default=None, metadata={"key": "exitCode"})


@define(kw_only=True, eq=False, repr=False)
class PtyForbiddenErrorBody(Record):
    """`pty.connect_token` may fail with it."""

    tag: Literal["PtyForbiddenError"] = attrs.field(
        default="PtyForbiddenError", metadata={"key": "_tag"}
    )
    message: str


@define(kw_only=True, eq=False, repr=False)
class PtyNotFoundErrorBody(Record):
    """`pty.get`, `pty.remove`, `pty.update` and `pty.connect_token` may fail with it."""

    tag: Literal["PtyNotFoundError"] = attrs.field(
        default="PtyNotFoundError", metadata={"key": "_tag"}
    )
    pty_id: str = attrs.field(metadata={"key": "ptyID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class PtyShell(Record):
    """`pty.shells` returns it."""

    path: str
    name: str
    acceptable: bool


@define(kw_only=True, eq=False, repr=False)
class PtySize(Record):
    """`pty.update` takes it."""

    rows: int
    cols: int


@define(kw_only=True, eq=False, repr=False)
class PtyTicketConnectToken(Record):
    """`pty.connect_token` returns it."""

    ticket: str = attrs.field(repr=False)
    expires_in: int


@define(kw_only=True, eq=False, repr=False)
class QuestionInfo(Record):
    """`question.list` returns it. The event `question.asked` carries it. It is part of
    `QuestionRequest`."""

    question: str
    """Complete question"""
    header: str
    """Very short label (max 30 chars)"""
    options: list[QuestionOption]
    """Available choices"""
    multiple: bool | None = None
    custom: bool | None = None


@define(kw_only=True, eq=False, repr=False)
class QuestionNotFoundErrorBody(Record):
    """`question.reply` and `question.reject` may fail with it."""

    tag: Literal["QuestionNotFoundError"] = attrs.field(
        default="QuestionNotFoundError", metadata={"key": "_tag"}
    )
    request_id: str = attrs.field(metadata={"key": "requestID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class QuestionOption(Record):
    """`question.list` returns it. The event `question.asked` carries it. It is part of
    `QuestionInfo`."""

    label: str
    """Display text (1-5 words, concise)"""
    description: str
    """Explanation of choice"""


@define(kw_only=True, eq=False, repr=False)
class QuestionRequest(Record):
    """`question.list` returns it. The event `question.asked` carries it. It is part of
    `EventQuestionAsked`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    questions: list[QuestionInfo]
    """Questions to ask"""
    tool: QuestionTool | None = None


@define(kw_only=True, eq=False, repr=False)
class QuestionTool(Record):
    """`question.list` returns it. The event `question.asked` carries it. It is part of
    `QuestionRequest`."""

    message_id: str = attrs.field(metadata={"key": "messageID"})
    call_id: str = attrs.field(metadata={"key": "callID"})


@define(kw_only=True, eq=False, repr=False)
class QuestionV2Info(Record):
    """The event `question.v2.asked` carries it. It is part of `EventQuestionV2AskedProperties`."""

    question: str
    """Complete question"""
    header: str
    """Very short label (max 30 chars)"""
    options: list[QuestionV2Option]
    """Available choices"""
    multiple: bool | None = None
    custom: bool | None = None


@define(kw_only=True, eq=False, repr=False)
class QuestionV2Option(Record):
    """The event `question.v2.asked` carries it. It is part of `QuestionV2Info`."""

    label: str
    """Display text (1-5 words, concise)"""
    description: str
    """Explanation of choice"""


@define(kw_only=True, eq=False, repr=False)
class QuestionV2Tool(Record):
    """The event `question.v2.asked` carries it. It is part of `EventQuestionV2AskedProperties`."""

    message_id: str = attrs.field(metadata={"key": "messageID"})
    call_id: str = attrs.field(metadata={"key": "callID"})


@define(kw_only=True, eq=False, repr=False)
class Range(Record):
    """`part.update`, `find.symbols`, `session.shell`, `session.prompt`, `session.command`,
    `session.message` and `session.messages` return it. `part.update`, `session.prompt`,
    `session.command` and `session.prompt_async` take it. The event `message.part.updated`
    carries it. It is part of `SymbolSource` and `SymbolLocation`."""

    start: Position
    end: Position


@define(kw_only=True, eq=False, repr=False)
class ReasoningOptionBudgetTokens(Record):
    """`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
    `config.update` and `global_.config.update` take it. It is part of `ReasoningOption`."""

    type: Literal["budget_tokens"] = "budget_tokens"
    min: float | None = None
    max: float | None = None


@define(kw_only=True, eq=False, repr=False)
class ReasoningOptionEffort(Record):
    """`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
    `config.update` and `global_.config.update` take it. It is part of `ReasoningOption`."""

    type: Literal["effort"] = "effort"
    values: list[str]


@define(kw_only=True, eq=False, repr=False)
class ReasoningOptionToggle(Record):
    """`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
    `config.update` and `global_.config.update` take it. It is part of `ReasoningOption`."""

    type: Literal["toggle"] = "toggle"


@define(kw_only=True, eq=False, repr=False)
class ReasoningPart(Record):
    """`part.update`, `session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. `part.update` takes it. The event `message.part.updated`
    carries it. It is part of `Part`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    type: Literal["reasoning"] = "reasoning"
    text: str
    metadata: dict[str, Any] | None = None
    time: PartTime


@define(kw_only=True, eq=False, repr=False)
class ResourceSource(Record):
    """`part.update`, `session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. `part.update`, `session.prompt`, `session.command` and
    `session.prompt_async` take it. The event `message.part.updated` carries it. It is part of
    `FilePartSource`."""

    text: FilePartSourceText
    type: Literal["resource"] = "resource"
    client_name: str = attrs.field(metadata={"key": "clientName"})
    uri: str


@define(kw_only=True, eq=False, repr=False)
class RetryPart(Record):
    """`part.update`, `session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. `part.update` takes it. The event `message.part.updated`
    carries it. It is part of `Part`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    type: Literal["retry"] = "retry"
    attempt: int
    error: APIError
    time: RetryPartTime


@define(kw_only=True, eq=False, repr=False)
class RetryPartTime(Record):
    """`part.update`, `session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. `part.update` takes it. The event `message.part.updated`
    carries it. It is part of `RetryPart`."""

    created: int


@define(kw_only=True, eq=False, repr=False)
class RevertState(Record):
    """The event `session.next.revert.staged` carries it. It is part of
    `EventSessionNextRevertStagedProperties`."""

    message_id: str = attrs.field(metadata={"key": "messageID"})
    part_id: str | None = attrs.field(default=None, metadata={"key": "partID"})
    snapshot: str | None = None
    diff: str | None = None
    files: list[FileDiff] | None = None


@define(kw_only=True, eq=False, repr=False)
class ServerConfig(Record):
    """Server configuration for opencode serve and web commands. `config.get`, `config.update`,
    `global_.config.get` and `global_.config.update` return it. `config.update` and
    `global_.config.update` take it. It is part of `Config`."""

    port: int | None = None
    hostname: str | None = None
    mdns: bool | None = None
    mdns_domain: str | None = attrs.field(default=None, metadata={"key": "mdnsDomain"})
    cors: list[str] | None = None


@define(kw_only=True, eq=False, repr=False)
class Session(Record):
    """`session.get`, `session.fork`, `session.list`, `session.share`, `session.create`,
    `session.revert` and 4 more return it. The events `session.created`, `session.deleted` and
    `session.updated` carry it. It is part of `EventSessionCreatedProperties`,
    `EventSessionDeletedProperties` and `EventSessionUpdatedProperties`."""

    id: str
    slug: str
    project_id: str = attrs.field(metadata={"key": "projectID"})
    workspace_id: str | None = attrs.field(default=None, metadata={"key": "workspaceID"})
    directory: str
    path: str | None = None
    parent_id: str | None = attrs.field(default=None, metadata={"key": "parentID"})
    summary: SessionSummary | None = None
    cost: float | None = None
    tokens: TokenTotals | None = None
    share: SessionShare | None = None
    title: str
    agent: str | None = None
    model: ModelRef | None = None
    version: str
    metadata: dict[str, Any] | None = None
    time: SessionTime
    permission: PermissionRuleset | None = None
    revert: SessionRevert | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionBusyErrorBody(Record):
    """`session.shell`, `session.revert`, `session.unrevert` and `session.delete_message` may fail
    with it."""

    tag: Literal["SessionBusyError"] = attrs.field(
        default="SessionBusyError", metadata={"key": "_tag"}
    )
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class SessionErrorUnknown(Record):
    """The events `session.next.step.failed` and `session.next.tool.failed` carry it. It is part of
    `EventSessionNextStepFailedProperties` and `EventSessionNextToolFailedProperties`."""

    type: Literal["unknown"] = "unknown"
    message: str


@define(kw_only=True, eq=False, repr=False)
class SessionNextRetryError(Record):
    """The event `session.next.retried` carries it. It is part of
    `EventSessionNextRetriedProperties`."""

    message: str
    status_code: float | None = attrs.field(default=None, metadata={"key": "statusCode"})
    is_retryable: bool = attrs.field(metadata={"key": "isRetryable"})
    response_headers: dict[str, str] | None = attrs.field(
        default=None, repr=False, metadata={"key": "responseHeaders"}
    )
    response_body: str | None = attrs.field(
        default=None, repr=False, metadata={"key": "responseBody"}
    )
    metadata: dict[str, str] | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionRevert(Record):
    """`session.get`, `session.fork`, `session.list`, `session.share`, `session.create`,
    `session.revert` and 5 more return it. The events `session.created`, `session.deleted` and
    `session.updated` carry it. It is part of `Session` and `GlobalSession`."""

    message_id: str = attrs.field(metadata={"key": "messageID"})
    part_id: str | None = attrs.field(default=None, metadata={"key": "partID"})
    snapshot: str | None = None
    diff: str | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionShare(Record):
    """`session.get`, `session.fork`, `session.list`, `session.share`, `session.create`,
    `session.revert` and 5 more return it. The events `session.created`, `session.deleted` and
    `session.updated` carry it. It is part of `Session` and `GlobalSession`."""

    url: str


@define(kw_only=True, eq=False, repr=False)
class SessionStatusBusy(Record):
    """`session.status` returns it. The event `session.status` carries it. It is part of
    `SessionStatus`."""

    type: Literal["busy"] = "busy"


@define(kw_only=True, eq=False, repr=False)
class SessionStatusIdle(Record):
    """`session.status` returns it. The event `session.status` carries it. It is part of
    `SessionStatus`."""

    type: Literal["idle"] = "idle"


@define(kw_only=True, eq=False, repr=False)
class SessionStatusRetry(Record):
    """`session.status` returns it. The event `session.status` carries it. It is part of
    `SessionStatus`."""

    type: Literal["retry"] = "retry"
    attempt: int
    message: str
    action: SessionStatusRetryAction | None = None
    next: int


@define(kw_only=True, eq=False, repr=False)
class SessionStatusRetryAction(Record):
    """`session.status` returns it. The event `session.status` carries it. It is part of
    `SessionStatusRetry`."""

    reason: str
    provider: str
    title: str
    message: str
    label: str
    link: str | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionSummary(Record):
    """`session.get`, `session.fork`, `session.list`, `session.share`, `session.create`,
    `session.revert` and 5 more return it. The events `session.created`, `session.deleted` and
    `session.updated` carry it. It is part of `Session` and `GlobalSession`."""

    additions: float
    deletions: float
    files: float
    diffs: list[SnapshotFileDiff] | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionTime(Record):
    """`session.get`, `session.fork`, `session.list`, `session.share`, `session.create`,
    `session.revert` and 5 more return it. The events `session.created`, `session.deleted` and
    `session.updated` carry it. It is part of `Session` and `GlobalSession`."""

    created: int
    updated: int
    compacting: int | None = None
    archived: float | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionUpdateTime(Record):
    """`session.update` takes it."""

    archived: float | None = None


@define(kw_only=True, eq=False, repr=False)
class Skill(Record):
    """`app.skills` returns it."""

    name: str
    description: str | None = None
    location: str
    content: str


@define(kw_only=True, eq=False, repr=False)
class SnapshotFileDiff(Record):
    """`session.get`, `session.diff`, `session.fork`, `session.list`, `session.share`,
    `session.shell` and 10 more return it. The events `session.diff`, `message.updated`,
    `session.created`, `session.deleted` and `session.updated` carry it. It is part of
    `SessionSummary`, `UserMessageSummary` and `EventSessionDiffProperties`."""

    file: str | None = None
    patch: str | None = None
    additions: float
    deletions: float
    status: Literal["added", "deleted", "modified"] | None = None


@define(kw_only=True, eq=False, repr=False)
class SnapshotPart(Record):
    """`part.update`, `session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. `part.update` takes it. The event `message.part.updated`
    carries it. It is part of `Part`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    type: Literal["snapshot"] = "snapshot"
    snapshot: str


@define(kw_only=True, eq=False, repr=False)
class StepFinishPart(Record):
    """`part.update`, `session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. `part.update` takes it. The event `message.part.updated`
    carries it. It is part of `Part`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    type: Literal["step-finish"] = "step-finish"
    reason: str
    snapshot: str | None = None
    cost: float
    tokens: Tokens


@define(kw_only=True, eq=False, repr=False)
class StepStartPart(Record):
    """`part.update`, `session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. `part.update` takes it. The event `message.part.updated`
    carries it. It is part of `Part`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    type: Literal["step-start"] = "step-start"
    snapshot: str | None = None


@define(kw_only=True, eq=False, repr=False)
class StructuredOutputError(Record):
    """`session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. The events `session.error` and `message.updated` carry it. It
    is part of `MessageError`."""

    name: Literal["StructuredOutputError"] = "StructuredOutputError"
    data: StructuredOutputErrorData


@define(kw_only=True, eq=False, repr=False)
class StructuredOutputErrorData(Record):
    """`session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. The events `session.error` and `message.updated` carry it. It
    is part of `StructuredOutputError`."""

    message: str
    retries: int


@define(kw_only=True, eq=False, repr=False)
class SubtaskPart(Record):
    """`part.update`, `session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. `part.update` takes it. The event `message.part.updated`
    carries it. It is part of `Part`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    type: Literal["subtask"] = "subtask"
    prompt: str
    description: str
    agent: str
    model: ModelSelection | None = None
    command: str | None = None


@define(kw_only=True, eq=False, repr=False)
class SubtaskPartInput(Record):
    """`session.prompt` and `session.prompt_async` take it. It is part of `PartInput`."""

    id: str | None = None
    type: Literal["subtask"] = "subtask"
    prompt: str
    description: str
    agent: str
    model: ModelSelection | None = None
    command: str | None = None


@define(kw_only=True, eq=False, repr=False)
class Symbol(Record):
    """`find.symbols` returns it."""

    name: str
    kind: int
    location: SymbolLocation


@define(kw_only=True, eq=False, repr=False)
class SymbolLocation(Record):
    """`find.symbols` returns it. It is part of `Symbol`."""

    uri: str
    range: Range


@define(kw_only=True, eq=False, repr=False)
class SymbolSource(Record):
    """`part.update`, `session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. `part.update`, `session.prompt`, `session.command` and
    `session.prompt_async` take it. The event `message.part.updated` carries it. It is part of
    `FilePartSource`."""

    text: FilePartSourceText
    type: Literal["symbol"] = "symbol"
    path: str
    range: Range
    name: str
    kind: int


@define(kw_only=True, eq=False, repr=False)
class SyncEvent(Record):
    """The event `sync` carries it. It is part of `EventSync`."""

    id: str
    type: str
    seq: int
    aggregate_id: str = attrs.field(metadata={"key": "aggregateID"})
    data: dict[str, Any]


@define(kw_only=True, eq=False, repr=False)
class SyncHistoryEvent(Record):
    """`sync.history.list` returns it."""

    id: str
    aggregate_id: str
    seq: int
    type: str
    data: dict[str, Any]


@define(kw_only=True, eq=False, repr=False)
class SyncReplayEvent(Record):
    """`sync.replay` takes it."""

    id: str
    aggregate_id: str = attrs.field(metadata={"key": "aggregateID"})
    seq: int
    type: str
    data: dict[str, Any]


@define(kw_only=True, eq=False, repr=False)
class SyncReplayResult(Record):
    """Replayed sync events. `sync.replay` returns it."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})


@define(kw_only=True, eq=False, repr=False)
class SyncStealResult(Record):
    """Session stolen into workspace. `sync.steal` returns it."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})


@define(kw_only=True, eq=False, repr=False)
class TextMatch(Record):
    """`find.text` returns it."""

    path: MatchText
    lines: MatchText
    line_number: int
    absolute_offset: int
    submatches: list[TextMatchSubmatch]


@define(kw_only=True, eq=False, repr=False)
class TextMatchSubmatch(Record):
    """`find.text` returns it. It is part of `TextMatch`."""

    match: MatchText
    start: int
    end: int


@define(kw_only=True, eq=False, repr=False)
class TextPart(Record):
    """`part.update`, `session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. `part.update` takes it. The event `message.part.updated`
    carries it. It is part of `Part`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    type: Literal["text"] = "text"
    text: str
    synthetic: bool | None = None
    ignored: bool | None = None
    time: PartTime | None = None
    metadata: dict[str, Any] | None = None


@define(kw_only=True, eq=False, repr=False)
class TextPartInput(Record):
    """`session.prompt` and `session.prompt_async` take it. It is part of `PartInput`."""

    id: str | None = None
    type: Literal["text"] = "text"
    text: str
    synthetic: bool | None = None
    ignored: bool | None = None
    time: PartTime | None = None
    metadata: dict[str, Any] | None = None


@define(kw_only=True, eq=False, repr=False)
class Todo(Record):
    """`session.todo` returns it. The event `todo.updated` carries it. It is part of
    `EventTodoUpdatedProperties`."""

    content: str
    """Brief description of the task"""
    status: str
    """Current status of the task: pending, in_progress, completed, cancelled"""
    priority: str
    """Priority level of the task: high, medium, low"""


@define(kw_only=True, eq=False, repr=False)
class TokenTotals(Record):
    """`session.get`, `session.fork`, `session.list`, `session.share`, `session.create`,
    `session.revert` and 5 more return it. The events `session.created`, `session.deleted`,
    `session.updated` and `session.next.step.ended` carry it. It is part of `Session`,
    `GlobalSession` and `EventSessionNextStepEndedProperties`."""

    input: float
    output: float
    reasoning: float
    cache: CacheTokens


@define(kw_only=True, eq=False, repr=False)
class Tokens(Record):
    """`part.update`, `session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. `part.update` takes it. The events `message.updated` and
    `message.part.updated` carry it. It is part of `StepFinishPart` and `AssistantMessage`."""

    total: float | None = None
    input: float
    output: float
    reasoning: float
    cache: CacheTokens


@define(kw_only=True, eq=False, repr=False)
class ToolDefinition(Record):
    """`tool.list` returns it. It is part of `ToolList`."""

    id: str
    description: str
    parameters: Any


@define(kw_only=True, eq=False, repr=False)
class ToolFileContent(Record):
    """The events `session.next.tool.success` and `session.next.tool.progress` carry it. It is part
    of `LLMToolContent`."""

    type: Literal["file"] = "file"
    uri: str
    mime: str
    name: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ToolPart(Record):
    """`part.update`, `session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. `part.update` takes it. The event `message.part.updated`
    carries it. It is part of `Part`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    type: Literal["tool"] = "tool"
    call_id: str = attrs.field(metadata={"key": "callID"})
    tool: str
    state: ToolState
    metadata: dict[str, Any] | None = None


@define(kw_only=True, eq=False, repr=False)
class ToolProviderInfo(Record):
    """The events `session.next.tool.called`, `session.next.tool.failed` and
    `session.next.tool.success` carry it. It is part of `EventSessionNextToolCalledProperties`,
    `EventSessionNextToolFailedProperties` and `EventSessionNextToolSuccessProperties`."""

    executed: bool
    metadata: LLMProviderMetadata | None = None


@define(kw_only=True, eq=False, repr=False)
class ToolStateCompleted(Record):
    """`part.update`, `session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. `part.update` takes it. The event `message.part.updated`
    carries it. It is part of `ToolState`."""

    status: Literal["completed"] = "completed"
    input: dict[str, Any]
    output: str
    title: str
    metadata: dict[str, Any]
    time: ToolStateCompletedTime
    attachments: list[FilePart] | None = None


@define(kw_only=True, eq=False, repr=False)
class ToolStateCompletedTime(Record):
    """`part.update`, `session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. `part.update` takes it. The event `message.part.updated`
    carries it. It is part of `ToolStateCompleted`."""

    start: int
    end: int
    compacted: int | None = None


@define(kw_only=True, eq=False, repr=False)
class ToolStateError(Record):
    """`part.update`, `session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. `part.update` takes it. The event `message.part.updated`
    carries it. It is part of `ToolState`."""

    status: Literal["error"] = "error"
    input: dict[str, Any]
    error: str
    metadata: dict[str, Any] | None = None
    time: ToolStateErrorTime


@define(kw_only=True, eq=False, repr=False)
class ToolStateErrorTime(Record):
    """`part.update`, `session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. `part.update` takes it. The event `message.part.updated`
    carries it. It is part of `ToolStateError`."""

    start: int
    end: int


@define(kw_only=True, eq=False, repr=False)
class ToolStatePending(Record):
    """`part.update`, `session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. `part.update` takes it. The event `message.part.updated`
    carries it. It is part of `ToolState`."""

    status: Literal["pending"] = "pending"
    input: dict[str, Any]
    raw: str


@define(kw_only=True, eq=False, repr=False)
class ToolStateRunning(Record):
    """`part.update`, `session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. `part.update` takes it. The event `message.part.updated`
    carries it. It is part of `ToolState`."""

    status: Literal["running"] = "running"
    input: dict[str, Any]
    title: str | None = None
    metadata: dict[str, Any] | None = None
    time: ToolStateRunningTime


@define(kw_only=True, eq=False, repr=False)
class ToolStateRunningTime(Record):
    """`part.update`, `session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. `part.update` takes it. The event `message.part.updated`
    carries it. It is part of `ToolStateRunning`."""

    start: int


@define(kw_only=True, eq=False, repr=False)
class ToolTextContent(Record):
    """The events `session.next.tool.success` and `session.next.tool.progress` carry it. It is part
    of `LLMToolContent`."""

    type: Literal["text"] = "text"
    text: str


@define(kw_only=True, eq=False, repr=False)
class TuiCommandExecute(Record):
    """`tui.publish` takes it. It is part of `TuiRequest`."""

    type: Literal["tui.command.execute"] = "tui.command.execute"
    properties: EventTuiCommandExecuteProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class TuiControlRequest(Record):
    """Next TUI request. `tui.control.next` returns it."""

    path: str
    body: Any


@define(kw_only=True, eq=False, repr=False)
class TuiPromptAppend(Record):
    """`tui.publish` takes it. It is part of `TuiRequest`."""

    type: Literal["tui.prompt.append"] = "tui.prompt.append"
    properties: EventTuiPromptAppendProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class TuiSessionSelect(Record):
    """`tui.publish` takes it. It is part of `TuiRequest`."""

    type: Literal["tui.session.select"] = "tui.session.select"
    properties: EventTuiSessionSelectProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class TuiToastShow(Record):
    """`tui.publish` takes it. It is part of `TuiRequest`."""

    type: Literal["tui.toast.show"] = "tui.toast.show"
    properties: EventTuiToastShowProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class UnknownError(Record):
    """`session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. The events `session.error` and `message.updated` carry it. It
    is part of `MessageError`."""

    name: Literal["UnknownError"] = "UnknownError"
    data: UnknownErrorData


@define(kw_only=True, eq=False, repr=False)
class UnknownErrorData(Record):
    """`session.shell`, `session.prompt`, `session.command`, `session.message` and
    `session.messages` return it. The events `session.error` and `message.updated` carry it. It
    is part of `UnknownError`."""

    message: str
    ref: str | None = None


@define(kw_only=True, eq=False, repr=False)
class UpgradeFailure(Record):
    """`global_.upgrade` returns it. It is part of `UpgradeResult`."""

    success: bool
    error: str


@define(kw_only=True, eq=False, repr=False)
class UpgradeSuccess(Record):
    """`global_.upgrade` returns it. It is part of `UpgradeResult`."""

    success: bool
    version: str


@define(kw_only=True, eq=False, repr=False)
class UserMessage(Record):
    """`session.shell`, `session.prompt`, `session.message` and `session.messages` return it. The
    event `message.updated` carries it. It is part of `Message`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    role: Literal["user"] = "user"
    time: UserMessageTime
    format: OutputFormat | None = None
    summary: UserMessageSummary | None = None
    agent: str
    model: UserMessageModel
    system: str | None = None
    tools: dict[str, bool] | None = None


@define(kw_only=True, eq=False, repr=False)
class UserMessageModel(Record):
    """`session.shell`, `session.prompt`, `session.message` and `session.messages` return it. The
    event `message.updated` carries it. It is part of `UserMessage`."""

    provider_id: str = attrs.field(metadata={"key": "providerID"})
    model_id: str = attrs.field(metadata={"key": "modelID"})
    variant: str | None = None


@define(kw_only=True, eq=False, repr=False)
class UserMessageSummary(Record):
    """`session.shell`, `session.prompt`, `session.message` and `session.messages` return it. The
    event `message.updated` carries it. It is part of `UserMessage`."""

    title: str | None = None
    body: str | None = None
    diffs: list[SnapshotFileDiff]


@define(kw_only=True, eq=False, repr=False)
class UserMessageTime(Record):
    """`session.shell`, `session.prompt`, `session.message` and `session.messages` return it. The
    event `message.updated` carries it. It is part of `UserMessage`."""

    created: float


@define(kw_only=True, eq=False, repr=False)
class VcsApplyErrorBody(Record):
    """`vcs.apply` and `experimental.workspace.warp` may fail with it."""

    name: Literal["VcsApplyError"] = "VcsApplyError"
    data: VcsApplyErrorBodyData


@define(kw_only=True, eq=False, repr=False)
class VcsApplyErrorBodyData(Record):
    """`vcs.apply` and `experimental.workspace.warp` may fail with it. It is part of
    `VcsApplyErrorBody`."""

    message: str
    reason: Literal["non-git", "not-clean"]


@define(kw_only=True, eq=False, repr=False)
class VcsApplyResult(Record):
    """VCS patch applied. `vcs.apply` returns it."""

    applied: bool


@define(kw_only=True, eq=False, repr=False)
class VcsFileDiff(Record):
    """`vcs.diff` returns it."""

    file: str
    patch: str | None = None
    additions: float
    deletions: float
    status: Literal["added", "deleted", "modified"] | None = None


@define(kw_only=True, eq=False, repr=False)
class VcsFileStatus(Record):
    """`vcs.status` returns it."""

    file: str
    additions: float
    deletions: float
    status: Literal["added", "deleted", "modified"]


@define(kw_only=True, eq=False, repr=False)
class VcsInfo(Record):
    """`vcs.get` returns it."""

    branch: str | None = None
    default_branch: str | None = None


@define(kw_only=True, eq=False, repr=False)
class WellKnownAuth(Record):
    """`auth.set` takes it. It is part of `Auth`."""

    type: Literal["wellknown"] = "wellknown"
    key: str = attrs.field(repr=False)
    token: str = attrs.field(repr=False)


@define(kw_only=True, eq=False, repr=False)
class Workspace(Record):
    """`experimental.workspace.list`, `experimental.workspace.create` and
    `experimental.workspace.remove` return it."""

    id: str
    type: str
    name: str
    branch: str | None = None
    directory: str | None = None
    extra: Any = None
    project_id: str = attrs.field(metadata={"key": "projectID"})
    time_used: float | Literal["NaN", "Infinity", "-Infinity"] = attrs.field(
        metadata={"key": "timeUsed"}
    )


@define(kw_only=True, eq=False, repr=False)
class WorkspaceAdapter(Record):
    """`experimental.workspace.adapter.list` returns it."""

    type: str
    name: str
    description: str


@define(kw_only=True, eq=False, repr=False)
class WorkspaceCreateErrorBody(Record):
    """`experimental.workspace.create` may fail with it."""

    name: Literal["WorkspaceCreateError"] = "WorkspaceCreateError"
    data: WorkspaceCreateErrorBodyData


@define(kw_only=True, eq=False, repr=False)
class WorkspaceCreateErrorBodyData(Record):
    """`experimental.workspace.create` may fail with it. It is part of `WorkspaceCreateErrorBody`."""

    message: str


@define(kw_only=True, eq=False, repr=False)
class WorkspaceEventConnectionStatus(Record):
    """`experimental.workspace.status` returns it."""

    workspace_id: str = attrs.field(metadata={"key": "workspaceID"})
    status: Literal["connected", "connecting", "disconnected", "error"]


@define(kw_only=True, eq=False, repr=False)
class WorkspaceWarpErrorBody(Record):
    """`experimental.workspace.warp` may fail with it."""

    name: Literal["WorkspaceWarpError"] = "WorkspaceWarpError"
    data: WorkspaceWarpErrorBodyData


@define(kw_only=True, eq=False, repr=False)
class WorkspaceWarpErrorBodyData(Record):
    """`experimental.workspace.warp` may fail with it. It is part of `WorkspaceWarpErrorBody`."""

    message: str


@define(kw_only=True, eq=False, repr=False)
class Worktree(Record):
    """`worktree.create` returns it."""

    name: str
    branch: str | None = None
    directory: str


@define(kw_only=True, eq=False, repr=False)
class WorktreeErrorBody(Record):
    """`worktree.list`, `worktree.reset`, `worktree.create` and `worktree.remove` may fail with it."""

    name: Literal[
        "WorktreeNotGitError",
        "WorktreeNameGenerationFailedError",
        "WorktreeCreateFailedError",
        "WorktreeStartCommandFailedError",
        "WorktreeRemoveFailedError",
        "WorktreeResetFailedError",
        "WorktreeListFailedError",
    ]
    data: WorktreeErrorBodyData


@define(kw_only=True, eq=False, repr=False)
class WorktreeErrorBodyData(Record):
    """`worktree.list`, `worktree.reset`, `worktree.create` and `worktree.remove` may fail with it.
    It is part of `WorktreeErrorBody`."""

    message: str


@define(kw_only=True, eq=False, repr=False)
class UnknownEvent(UnknownVariant):
    """Any `Event` that is newer than the spec, or malformed. `raw` holds it."""

    type: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "type"})


@define(kw_only=True, eq=False, repr=False)
class UnknownFilePartSource(UnknownVariant):
    """Any `FilePartSource` that is newer than the spec, or malformed. `raw` holds it."""

    type: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "type"})


@define(kw_only=True, eq=False, repr=False)
class UnknownLLMToolContent(UnknownVariant):
    """Any `LLMToolContent` that is newer than the spec, or malformed. `raw` holds it."""

    type: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "type"})


@define(kw_only=True, eq=False, repr=False)
class UnknownMCPStatus(UnknownVariant):
    """Any `MCPStatus` that is newer than the spec, or malformed. `raw` holds it."""

    status: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "status"})


@define(kw_only=True, eq=False, repr=False)
class UnknownMessageError(UnknownVariant):
    """Any `MessageError` that is newer than the spec, or malformed. `raw` holds it."""

    name: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "name"})


@define(kw_only=True, eq=False, repr=False)
class UnknownOutputFormat(UnknownVariant):
    """Any `OutputFormat` that is newer than the spec, or malformed. `raw` holds it."""

    type: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "type"})


@define(kw_only=True, eq=False, repr=False)
class UnknownPart(UnknownVariant):
    """Any `Part` that is newer than the spec, or malformed. `raw` holds it."""

    type: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "type"})


@define(kw_only=True, eq=False, repr=False)
class UnknownProviderAuthPrompt(UnknownVariant):
    """Any `ProviderAuthPrompt` that is newer than the spec, or malformed. `raw` holds it."""

    type: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "type"})


@define(kw_only=True, eq=False, repr=False)
class UnknownReasoningOption(UnknownVariant):
    """Any `ReasoningOption` that is newer than the spec, or malformed. `raw` holds it."""

    type: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "type"})


@define(kw_only=True, eq=False, repr=False)
class UnknownSessionStatus(UnknownVariant):
    """Any `SessionStatus` that is newer than the spec, or malformed. `raw` holds it."""

    type: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "type"})


Auth: TypeAlias = ApiAuth | OAuth | WellKnownAuth
"""`auth.set` takes it."""
Event: TypeAlias = (
    EventCatalogUpdated
    | EventCommandExecuted
    | EventFileEdited
    | EventFileWatcherUpdated
    | EventGlobalDisposed
    | EventInstallationUpdateAvailable
    | EventInstallationUpdated
    | EventIntegrationConnectionUpdated
    | EventIntegrationUpdated
    | EventLspUpdated
    | EventMcpBrowserOpenFailed
    | EventMcpToolsChanged
    | EventMessagePartDelta
    | EventMessagePartRemoved
    | EventMessagePartUpdated
    | EventMessageRemoved
    | EventMessageUpdated
    | EventModelsDevRefreshed
    | EventPermissionAsked
    | EventPermissionReplied
    | EventPermissionV2Asked
    | EventPermissionV2Replied
    | EventPluginAdded
    | EventProjectDirectoriesUpdated
    | EventProjectUpdated
    | EventPtyCreated
    | EventPtyDeleted
    | EventPtyExited
    | EventPtyUpdated
    | EventQuestionAsked
    | EventQuestionRejected
    | EventQuestionReplied
    | EventQuestionV2Asked
    | EventQuestionV2Rejected
    | EventQuestionV2Replied
    | EventReferenceUpdated
    | EventServerConnected
    | EventServerHeartbeat
    | EventServerInstanceDisposed
    | EventSessionCompacted
    | EventSessionCreated
    | EventSessionDeleted
    | EventSessionDiff
    | EventSessionError
    | EventSessionIdle
    | EventSessionNextAgentSwitched
    | EventSessionNextCompactionDelta
    | EventSessionNextCompactionEnded
    | EventSessionNextCompactionStarted
    | EventSessionNextContextUpdated
    | EventSessionNextModelSwitched
    | EventSessionNextMoved
    | EventSessionNextPromptAdmitted
    | EventSessionNextPrompted
    | EventSessionNextReasoningDelta
    | EventSessionNextReasoningEnded
    | EventSessionNextReasoningStarted
    | EventSessionNextRetried
    | EventSessionNextRevertCleared
    | EventSessionNextRevertCommitted
    | EventSessionNextRevertStaged
    | EventSessionNextShellEnded
    | EventSessionNextShellStarted
    | EventSessionNextStepEnded
    | EventSessionNextStepFailed
    | EventSessionNextStepStarted
    | EventSessionNextSynthetic
    | EventSessionNextTextDelta
    | EventSessionNextTextEnded
    | EventSessionNextTextStarted
    | EventSessionNextToolCalled
    | EventSessionNextToolFailed
    | EventSessionNextToolInputDelta
    | EventSessionNextToolInputEnded
    | EventSessionNextToolInputStarted
    | EventSessionNextToolProgress
    | EventSessionNextToolSuccess
    | EventSessionStatus
    | EventSessionUpdated
    | EventSync
    | EventTodoUpdated
    | EventTuiCommandExecute
    | EventTuiPromptAppend
    | EventTuiSessionSelect
    | EventTuiToastShow
    | EventVcsBranchUpdated
    | EventWorkspaceFailed
    | EventWorkspaceReady
    | EventWorkspaceStatus
    | EventWorktreeFailed
    | EventWorktreeReady
    | UnknownEvent
)
"""`global_.event` and `event.subscribe` stream it. It is part of `GlobalEvent`."""
FilePartSource: TypeAlias = FileSource | ResourceSource | SymbolSource | UnknownFilePartSource
"""`part.update`, `session.shell`, `session.prompt`, `session.command`, `session.message` and
`session.messages` return it. `part.update`, `session.prompt`, `session.command` and
`session.prompt_async` take it. The event `message.part.updated` carries it. It is part of
`FilePart` and `FilePartInput`."""
JSONSchema: TypeAlias = dict[str, Any]
"""`session.shell`, `session.prompt`, `session.message` and `session.messages` return it.
`session.prompt` and `session.prompt_async` take it. The event `message.updated` carries it. It
is part of `OutputFormatJsonSchema`."""
LLMProviderMetadata: TypeAlias = dict[str, dict[str, Any]]
"""The events `session.next.tool.called`, `session.next.tool.failed`, `session.next.tool.success`,
`session.next.reasoning.ended` and `session.next.reasoning.started` carry it. It is part of
`ToolProviderInfo`, `EventSessionNextReasoningEndedProperties` and
`EventSessionNextReasoningStartedProperties`."""
LLMToolContent: TypeAlias = ToolFileContent | ToolTextContent | UnknownLLMToolContent
"""The events `session.next.tool.success` and `session.next.tool.progress` carry it. It is part of
`EventSessionNextToolSuccessProperties` and `EventSessionNextToolProgressProperties`."""
LayoutConfig: TypeAlias = Literal["auto", "stretch"]
"""`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
`config.update` and `global_.config.update` take it. It is part of `Config`."""
LogLevel: TypeAlias = Literal["DEBUG", "INFO", "WARN", "ERROR"]
"""`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
`config.update` and `global_.config.update` take it. It is part of `Config`."""
LspConfig: TypeAlias = LspDisabledConfig | LspServerConfig
"""`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
`config.update` and `global_.config.update` take it. It is part of `Config`."""
MCPStatus: TypeAlias = (
    MCPStatusConnected
    | MCPStatusDisabled
    | MCPStatusFailed
    | MCPStatusNeedsAuth
    | MCPStatusNeedsClientRegistration
    | UnknownMCPStatus
)
"""`mcp.add`, `mcp.status`, `mcp.auth.callback` and `mcp.auth.authenticate` return it."""
McpConfig: TypeAlias = McpLocalConfig | McpRemoteConfig | McpToggleConfig
"""`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
`config.update` and `global_.config.update` take it. It is part of `Config`."""
McpServerConfig: TypeAlias = McpLocalConfig | McpRemoteConfig
"""`mcp.add` takes it."""
Message: TypeAlias = AssistantMessage | UserMessage
"""`session.shell`, `session.prompt`, `session.message` and `session.messages` return it. The event
`message.updated` carries it. It is part of `MessageWithParts` and
`EventMessageUpdatedProperties`."""
MessageError: TypeAlias = (
    APIError
    | ContentFilterError
    | ContextOverflowError
    | MessageAbortedError
    | MessageOutputLengthError
    | ProviderAuthError
    | StructuredOutputError
    | UnknownError
    | UnknownMessageError
)
"""`session.shell`, `session.prompt`, `session.command`, `session.message` and `session.messages`
return it. The events `session.error` and `message.updated` carry it. It is part of
`AssistantMessage` and `EventSessionErrorProperties`."""
OutputFormat: TypeAlias = OutputFormatJsonSchema | OutputFormatText | UnknownOutputFormat
"""`session.shell`, `session.prompt`, `session.message` and `session.messages` return it.
`session.prompt` and `session.prompt_async` take it. The event `message.updated` carries it. It
is part of `UserMessage`."""
Part: TypeAlias = (
    AgentPart
    | CompactionPart
    | FilePart
    | PatchPart
    | ReasoningPart
    | RetryPart
    | SnapshotPart
    | StepFinishPart
    | StepStartPart
    | SubtaskPart
    | TextPart
    | ToolPart
    | UnknownPart
)
"""`part.update`, `session.shell`, `session.prompt`, `session.command`, `session.message` and
`session.messages` return it. `part.update` takes it. The event `message.part.updated` carries
it. It is part of `MessageWithParts`, `AssistantMessageWithParts` and
`EventMessagePartUpdatedProperties`."""
PartInput: TypeAlias = AgentPartInput | FilePartInput | SubtaskPartInput | TextPartInput
"""`session.prompt` and `session.prompt_async` take it."""
PermissionAction: TypeAlias = Literal["allow", "deny", "ask"]
"""`app.agents`, `session.get`, `session.fork`, `session.list`, `session.share`, `session.create`
and 6 more return it. `session.create` and `session.update` take it. The events
`session.created`, `session.deleted` and `session.updated` carry it. It is part of
`PermissionRule`."""
PermissionActionConfig: TypeAlias = Literal["ask", "allow", "deny"]
"""`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
`config.update` and `global_.config.update` take it. It is part of `PermissionConfig`,
`PermissionRuleConfig` and `PermissionObjectConfig`."""
PermissionRuleset: TypeAlias = list[PermissionRule]
"""`app.agents`, `session.get`, `session.fork`, `session.list`, `session.share`, `session.create`
and 6 more return it. `session.create` and `session.update` take it. The events
`session.created`, `session.deleted` and `session.updated` carry it. It is part of `Agent`,
`Session` and `GlobalSession`."""
PermissionV2Reply: TypeAlias = Literal["once", "always", "reject"]
"""The event `permission.v2.replied` carries it. It is part of
`EventPermissionV2RepliedProperties`."""
PolicyEffect: TypeAlias = Literal["allow", "deny"]
"""`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
`config.update` and `global_.config.update` take it. It is part of `ConfigV2ExperimentalPolicy`."""
ProjectDirectories: TypeAlias = list[ProjectDirectory]
"""`project.directories` returns it."""
ProjectVcs: TypeAlias = Literal["git"]
"""`project.list`, `project.update`, `project.current` and `project.init_git` return it. The event
`project.updated` carries it. It is part of `Project`."""
ProviderAuthPrompt: TypeAlias = (
    ProviderAuthPromptSelect | ProviderAuthPromptText | UnknownProviderAuthPrompt
)
"""`provider.auth` returns it. It is part of `ProviderAuthMethod`."""
QuestionAnswer: TypeAlias = list[str]
"""`question.reply` takes it. The event `question.replied` carries it. It is part of
`EventQuestionRepliedProperties`."""
QuestionV2Answer: TypeAlias = list[str]
"""The event `question.v2.replied` carries it. It is part of `EventQuestionV2RepliedProperties`."""
ReasoningOption: TypeAlias = (
    ReasoningOptionBudgetTokens
    | ReasoningOptionEffort
    | ReasoningOptionToggle
    | UnknownReasoningOption
)
"""`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
`config.update` and `global_.config.update` take it. It is part of `ModelConfig`."""
ReferenceConfig: TypeAlias = ConfigV2ReferenceGit | ConfigV2ReferenceLocal | str
"""`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
`config.update` and `global_.config.update` take it. It is part of `Config`."""
SessionStatus: TypeAlias = (
    SessionStatusBusy | SessionStatusIdle | SessionStatusRetry | UnknownSessionStatus
)
"""`session.status` returns it. The event `session.status` carries it. It is part of
`EventSessionStatusProperties`."""
ToolIDs: TypeAlias = list[str]
"""`tool.ids` returns it."""
ToolList: TypeAlias = list[ToolDefinition]
"""`tool.list` returns it."""
ToolState: TypeAlias = ToolStateCompleted | ToolStateError | ToolStatePending | ToolStateRunning
"""`part.update`, `session.shell`, `session.prompt`, `session.command`, `session.message` and
`session.messages` return it. `part.update` takes it. The event `message.part.updated` carries
it. It is part of `ToolPart`."""
TuiRequest: TypeAlias = TuiCommandExecute | TuiPromptAppend | TuiSessionSelect | TuiToastShow
"""`tui.publish` takes it."""
UpgradeResult: TypeAlias = UpgradeFailure | UpgradeSuccess
"""`global_.upgrade` returns it."""
PermissionObjectConfig: TypeAlias = dict[str, PermissionActionConfig]
"""`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
`config.update` and `global_.config.update` take it. It is part of `PermissionRuleConfig`."""
PermissionRuleConfig: TypeAlias = PermissionActionConfig | PermissionObjectConfig
"""`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
`config.update` and `global_.config.update` take it. It is part of `PermissionConfig`."""
PermissionConfig: TypeAlias = PermissionActionConfig | dict[str, PermissionRuleConfig]
"""`config.get`, `config.update`, `global_.config.get` and `global_.config.update` return it.
`config.update` and `global_.config.update` take it. It is part of `Config` and `AgentConfig`."""


@functools.cache
def _event_decoder() -> Decoder:
    return decoder(Event)


def parse_event(data: Any) -> Event:
    """Read one event's JSON. Never raises: what cannot be read becomes an `UnknownEvent`."""
    event: Event = _event_decoder()(data)
    return event
