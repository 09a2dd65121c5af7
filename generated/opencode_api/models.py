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
    """The spec's `APIError`."""

    name: Literal["APIError"] = "APIError"
    data: APIErrorData


@define(kw_only=True, eq=False, repr=False)
class APIErrorData(Record):
    """The spec's `APIError.data`."""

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
    """The spec's `Agent`."""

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
    """The spec's `AgentConfig`."""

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
    """The spec's `AgentPart`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    type: Literal["agent"] = "agent"
    name: str
    source: AgentPartSource | None = None


@define(kw_only=True, eq=False, repr=False)
class AgentPartInput(Record):
    """The spec's `AgentPartInput`."""

    id: str | None = None
    type: Literal["agent"] = "agent"
    name: str
    source: AgentPartSource | None = None


@define(kw_only=True, eq=False, repr=False)
class AgentPartSource(Record):
    """The spec's `AgentPart.source`."""

    value: str
    start: int
    end: int


@define(kw_only=True, eq=False, repr=False)
class ApiAuth(Record):
    """The spec's `ApiAuth`."""

    type: Literal["api"] = "api"
    key: str = attrs.field(repr=False)
    metadata: dict[str, str] | None = None


@define(kw_only=True, eq=False, repr=False)
class AssistantMessage(Record):
    """The spec's `AssistantMessage`."""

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
    """The spec's `AssistantMessage.path`."""

    cwd: str
    root: str


@define(kw_only=True, eq=False, repr=False)
class AssistantMessageTime(Record):
    """The spec's `AssistantMessage.time`."""

    created: int
    completed: int | None = None


@define(kw_only=True, eq=False, repr=False)
class AssistantMessageWithParts(Record):
    """The spec's `session.command:reply`."""

    info: AssistantMessage
    parts: list[Part]


@define(kw_only=True, eq=False, repr=False)
class AttachmentConfig(Record):
    """The spec's `AttachmentConfig`."""

    image: ImageAttachmentConfig | None = None


@define(kw_only=True, eq=False, repr=False)
class BadRequestErrorBody(Record):
    """The spec's `BadRequestError`."""

    name: Literal["BadRequest"] = "BadRequest"
    data: BadRequestErrorBodyData


@define(kw_only=True, eq=False, repr=False)
class BadRequestErrorBodyData(Record):
    """The spec's `BadRequestError.data`."""

    message: str
    kind: Literal["Params", "Headers", "Query", "Body", "Payload"] | None = None


@define(kw_only=True, eq=False, repr=False)
class BareBadRequestBody(Record):
    """The spec's `effect_HttpApiError_BadRequest`."""

    tag: Literal["BadRequest"] = attrs.field(default="BadRequest", metadata={"key": "_tag"})


@define(kw_only=True, eq=False, repr=False)
class CacheCost(Record):
    """The spec's `Model.cost.cache`."""

    read: float
    write: float


@define(kw_only=True, eq=False, repr=False)
class CacheTokens(Record):
    """The spec's `AssistantMessage.tokens.cache`."""

    read: float
    write: float


@define(kw_only=True, eq=False, repr=False)
class Command(Record):
    """The spec's `Command`."""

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
    """The spec's `Config.command[]`."""

    template: str
    description: str | None = None
    agent: str | None = None
    model: str | None = None
    variant: str | None = None
    subtask: bool | None = None


@define(kw_only=True, eq=False, repr=False)
class CompactionPart(Record):
    """The spec's `CompactionPart`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    type: Literal["compaction"] = "compaction"
    auto: bool
    overflow: bool | None = None
    tail_start_id: str | None = None


@define(kw_only=True, eq=False, repr=False)
class Config(Record):
    """The spec's `Config`."""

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
    """The spec's `Config.compaction`."""

    auto: bool | None = None
    prune: bool | None = None
    tail_turns: int | None = None
    preserve_recent_tokens: int | None = None
    reserved: int | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigEnterprise(Record):
    """The spec's `Config.enterprise`."""

    url: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigExperimental(Record):
    """The spec's `Config.experimental`."""

    disable_paste_summary: bool | None = None
    batch_tool: bool | None = None
    open_telemetry: bool | None = attrs.field(default=None, metadata={"key": "openTelemetry"})
    primary_tools: list[str] | None = None
    continue_loop_on_deny: bool | None = None
    mcp_timeout: int | None = None
    policies: list[ConfigV2ExperimentalPolicy] | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigSkills(Record):
    """The spec's `Config.skills`."""

    paths: list[str] | None = None
    urls: list[str] | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigToolOutput(Record):
    """The spec's `Config.tool_output`."""

    max_lines: int | None = None
    max_bytes: int | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigV2ExperimentalPolicy(Record):
    """The spec's `ConfigV2ExperimentalPolicy`."""

    action: Literal["provider.use"] = "provider.use"
    effect: PolicyEffect
    resource: str


@define(kw_only=True, eq=False, repr=False)
class ConfigV2ReferenceGit(Record):
    """The spec's `ConfigV2ReferenceGit`."""

    repository: str
    branch: str | None = None
    description: str | None = None
    hidden: bool | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigV2ReferenceLocal(Record):
    """The spec's `ConfigV2ReferenceLocal`."""

    path: str
    description: str | None = None
    hidden: bool | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigWatcher(Record):
    """The spec's `Config.watcher`."""

    ignore: list[str] | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfiguredProviders(Record):
    """List of providers"""

    providers: list[Provider]
    default: dict[str, str]


@define(kw_only=True, eq=False, repr=False)
class ConsoleOrg(Record):
    """The spec's `experimental.console.listOrgs:reply.orgs[]`."""

    account_id: str = attrs.field(metadata={"key": "accountID"})
    account_email: str = attrs.field(metadata={"key": "accountEmail"})
    account_url: str = attrs.field(metadata={"key": "accountUrl"})
    org_id: str = attrs.field(metadata={"key": "orgID"})
    org_name: str = attrs.field(metadata={"key": "orgName"})
    active: bool


@define(kw_only=True, eq=False, repr=False)
class ConsoleOrgs(Record):
    """Switchable Console orgs"""

    orgs: list[ConsoleOrg]


@define(kw_only=True, eq=False, repr=False)
class ConsoleState(Record):
    """The spec's `ConsoleState`."""

    console_managed_providers: list[str] = attrs.field(metadata={"key": "consoleManagedProviders"})
    active_org_name: str | None = attrs.field(default=None, metadata={"key": "activeOrgName"})
    switchable_org_count: int = attrs.field(metadata={"key": "switchableOrgCount"})


@define(kw_only=True, eq=False, repr=False)
class ContentFilterError(Record):
    """The spec's `ContentFilterError`."""

    name: Literal["ContentFilterError"] = "ContentFilterError"
    data: ContentFilterErrorData


@define(kw_only=True, eq=False, repr=False)
class ContentFilterErrorData(Record):
    """The spec's `ContentFilterError.data`."""

    message: str


@define(kw_only=True, eq=False, repr=False)
class ContextOverflowError(Record):
    """The spec's `ContextOverflowError`."""

    name: Literal["ContextOverflowError"] = "ContextOverflowError"
    data: ContextOverflowErrorData


@define(kw_only=True, eq=False, repr=False)
class ContextOverflowErrorData(Record):
    """The spec's `ContextOverflowError.data`."""

    message: str
    response_body: str | None = attrs.field(
        default=None, repr=False, metadata={"key": "responseBody"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventCatalogUpdated(Record):
    """The spec's `EventCatalogUpdated`."""

    id: str
    type: Literal["catalog.updated"] = "catalog.updated"
    properties: dict[str, Any] = attrs.field(metadata={"key": "properties", "also": "data"})


@define(kw_only=True, eq=False, repr=False)
class EventCommandExecuted(Record):
    """The spec's `EventCommandExecuted`."""

    id: str
    type: Literal["command.executed"] = "command.executed"
    properties: EventCommandExecutedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventCommandExecutedProperties(Record):
    """The spec's `EventCommandExecuted.properties`."""

    name: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    arguments: str
    message_id: str = attrs.field(metadata={"key": "messageID"})


@define(kw_only=True, eq=False, repr=False)
class EventFileEdited(Record):
    """The spec's `EventFileEdited`."""

    id: str
    type: Literal["file.edited"] = "file.edited"
    properties: EventFileEditedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventFileEditedProperties(Record):
    """The spec's `EventFileEdited.properties`."""

    file: str


@define(kw_only=True, eq=False, repr=False)
class EventFileWatcherUpdated(Record):
    """The spec's `EventFileWatcherUpdated`."""

    id: str
    type: Literal["file.watcher.updated"] = "file.watcher.updated"
    properties: EventFileWatcherUpdatedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventFileWatcherUpdatedProperties(Record):
    """The spec's `EventFileWatcherUpdated.properties`."""

    file: str
    event: Literal["add", "change", "unlink"]


@define(kw_only=True, eq=False, repr=False)
class EventGlobalDisposed(Record):
    """The spec's `EventGlobalDisposed`."""

    id: str
    type: Literal["global.disposed"] = "global.disposed"
    properties: dict[str, Any] = attrs.field(metadata={"key": "properties", "also": "data"})


@define(kw_only=True, eq=False, repr=False)
class EventInstallationUpdateAvailable(Record):
    """The spec's `EventInstallationUpdate-available`."""

    id: str
    type: Literal["installation.update-available"] = "installation.update-available"
    properties: EventInstallationUpdateAvailableProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventInstallationUpdateAvailableProperties(Record):
    """The spec's `EventInstallationUpdate-available.properties`."""

    version: str


@define(kw_only=True, eq=False, repr=False)
class EventInstallationUpdated(Record):
    """The spec's `EventInstallationUpdated`."""

    id: str
    type: Literal["installation.updated"] = "installation.updated"
    properties: EventInstallationUpdatedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventInstallationUpdatedProperties(Record):
    """The spec's `EventInstallationUpdated.properties`."""

    version: str


@define(kw_only=True, eq=False, repr=False)
class EventIntegrationConnectionUpdated(Record):
    """The spec's `EventIntegrationConnectionUpdated`."""

    id: str
    type: Literal["integration.connection.updated"] = "integration.connection.updated"
    properties: EventIntegrationConnectionUpdatedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventIntegrationConnectionUpdatedProperties(Record):
    """The spec's `EventIntegrationConnectionUpdated.properties`."""

    integration_id: str = attrs.field(metadata={"key": "integrationID"})


@define(kw_only=True, eq=False, repr=False)
class EventIntegrationUpdated(Record):
    """The spec's `EventIntegrationUpdated`."""

    id: str
    type: Literal["integration.updated"] = "integration.updated"
    properties: dict[str, Any] = attrs.field(metadata={"key": "properties", "also": "data"})


@define(kw_only=True, eq=False, repr=False)
class EventLspUpdated(Record):
    """The spec's `EventLspUpdated`."""

    id: str
    type: Literal["lsp.updated"] = "lsp.updated"
    properties: dict[str, Any] = attrs.field(metadata={"key": "properties", "also": "data"})


@define(kw_only=True, eq=False, repr=False)
class EventMcpBrowserOpenFailed(Record):
    """The spec's `EventMcpBrowserOpenFailed`."""

    id: str
    type: Literal["mcp.browser.open.failed"] = "mcp.browser.open.failed"
    properties: EventMcpBrowserOpenFailedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventMcpBrowserOpenFailedProperties(Record):
    """The spec's `EventMcpBrowserOpenFailed.properties`."""

    mcp_name: str = attrs.field(metadata={"key": "mcpName"})
    url: str


@define(kw_only=True, eq=False, repr=False)
class EventMcpToolsChanged(Record):
    """The spec's `EventMcpToolsChanged`."""

    id: str
    type: Literal["mcp.tools.changed"] = "mcp.tools.changed"
    properties: EventMcpToolsChangedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventMcpToolsChangedProperties(Record):
    """The spec's `EventMcpToolsChanged.properties`."""

    server: str


@define(kw_only=True, eq=False, repr=False)
class EventMessagePartDelta(Record):
    """The spec's `EventMessagePartDelta`."""

    id: str
    type: Literal["message.part.delta"] = "message.part.delta"
    properties: EventMessagePartDeltaProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventMessagePartDeltaProperties(Record):
    """The spec's `EventMessagePartDelta.properties`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    part_id: str = attrs.field(metadata={"key": "partID"})
    field: str
    delta: str


@define(kw_only=True, eq=False, repr=False)
class EventMessagePartRemoved(Record):
    """The spec's `EventMessagePartRemoved`."""

    id: str
    type: Literal["message.part.removed"] = "message.part.removed"
    properties: EventMessagePartRemovedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventMessagePartRemovedProperties(Record):
    """The spec's `EventMessagePartRemoved.properties`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    part_id: str = attrs.field(metadata={"key": "partID"})


@define(kw_only=True, eq=False, repr=False)
class EventMessagePartUpdated(Record):
    """The spec's `EventMessagePartUpdated`."""

    id: str
    type: Literal["message.part.updated"] = "message.part.updated"
    properties: EventMessagePartUpdatedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventMessagePartUpdatedProperties(Record):
    """The spec's `EventMessagePartUpdated.properties`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    part: Part
    time: float


@define(kw_only=True, eq=False, repr=False)
class EventMessageRemoved(Record):
    """The spec's `EventMessageRemoved`."""

    id: str
    type: Literal["message.removed"] = "message.removed"
    properties: EventMessageRemovedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventMessageRemovedProperties(Record):
    """The spec's `EventMessageRemoved.properties`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})


@define(kw_only=True, eq=False, repr=False)
class EventMessageUpdated(Record):
    """The spec's `EventMessageUpdated`."""

    id: str
    type: Literal["message.updated"] = "message.updated"
    properties: EventMessageUpdatedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventMessageUpdatedProperties(Record):
    """The spec's `EventMessageUpdated.properties`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    info: Message


@define(kw_only=True, eq=False, repr=False)
class EventModelsDevRefreshed(Record):
    """The spec's `EventModels-devRefreshed`."""

    id: str
    type: Literal["models-dev.refreshed"] = "models-dev.refreshed"
    properties: dict[str, Any] = attrs.field(metadata={"key": "properties", "also": "data"})


@define(kw_only=True, eq=False, repr=False)
class EventPermissionAsked(Record):
    """The spec's `EventPermissionAsked`."""

    id: str
    type: Literal["permission.asked"] = "permission.asked"
    properties: PermissionRequest = attrs.field(metadata={"key": "properties", "also": "data"})


@define(kw_only=True, eq=False, repr=False)
class EventPermissionReplied(Record):
    """The spec's `EventPermissionReplied`."""

    id: str
    type: Literal["permission.replied"] = "permission.replied"
    properties: EventPermissionRepliedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventPermissionRepliedProperties(Record):
    """The spec's `EventPermissionReplied.properties`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    request_id: str = attrs.field(metadata={"key": "requestID"})
    reply: Literal["once", "always", "reject"]


@define(kw_only=True, eq=False, repr=False)
class EventPermissionV2Asked(Record):
    """The spec's `EventPermissionV2Asked`."""

    id: str
    type: Literal["permission.v2.asked"] = "permission.v2.asked"
    properties: EventPermissionV2AskedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventPermissionV2AskedProperties(Record):
    """The spec's `EventPermissionV2Asked.properties`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    action: str
    resources: list[str]
    save: list[str] | None = None
    metadata: dict[str, Any] | None = None
    source: PermissionV2Source | None = None


@define(kw_only=True, eq=False, repr=False)
class EventPermissionV2Replied(Record):
    """The spec's `EventPermissionV2Replied`."""

    id: str
    type: Literal["permission.v2.replied"] = "permission.v2.replied"
    properties: EventPermissionV2RepliedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventPermissionV2RepliedProperties(Record):
    """The spec's `EventPermissionV2Replied.properties`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    request_id: str = attrs.field(metadata={"key": "requestID"})
    reply: PermissionV2Reply


@define(kw_only=True, eq=False, repr=False)
class EventPluginAdded(Record):
    """The spec's `EventPluginAdded`."""

    id: str
    type: Literal["plugin.added"] = "plugin.added"
    properties: EventPluginAddedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventPluginAddedProperties(Record):
    """The spec's `EventPluginAdded.properties`."""

    id: str


@define(kw_only=True, eq=False, repr=False)
class EventProjectDirectoriesUpdated(Record):
    """The spec's `EventProjectDirectoriesUpdated`."""

    id: str
    type: Literal["project.directories.updated"] = "project.directories.updated"
    properties: EventProjectDirectoriesUpdatedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventProjectDirectoriesUpdatedProperties(Record):
    """The spec's `EventProjectDirectoriesUpdated.properties`."""

    project_id: str = attrs.field(metadata={"key": "projectID"})


@define(kw_only=True, eq=False, repr=False)
class EventProjectUpdated(Record):
    """The spec's `EventProjectUpdated`."""

    id: str
    type: Literal["project.updated"] = "project.updated"
    properties: Project = attrs.field(metadata={"key": "properties", "also": "data"})


@define(kw_only=True, eq=False, repr=False)
class EventPtyCreated(Record):
    """The spec's `EventPtyCreated`."""

    id: str
    type: Literal["pty.created"] = "pty.created"
    properties: EventPtyCreatedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventPtyCreatedProperties(Record):
    """The spec's `EventPtyCreated.properties`."""

    info: Pty


@define(kw_only=True, eq=False, repr=False)
class EventPtyDeleted(Record):
    """The spec's `EventPtyDeleted`."""

    id: str
    type: Literal["pty.deleted"] = "pty.deleted"
    properties: EventPtyDeletedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventPtyDeletedProperties(Record):
    """The spec's `EventPtyDeleted.properties`."""

    id: str


@define(kw_only=True, eq=False, repr=False)
class EventPtyExited(Record):
    """The spec's `EventPtyExited`."""

    id: str
    type: Literal["pty.exited"] = "pty.exited"
    properties: EventPtyExitedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventPtyExitedProperties(Record):
    """The spec's `EventPtyExited.properties`."""

    id: str
    exit_code: int = attrs.field(metadata={"key": "exitCode"})


@define(kw_only=True, eq=False, repr=False)
class EventPtyUpdated(Record):
    """The spec's `EventPtyUpdated`."""

    id: str
    type: Literal["pty.updated"] = "pty.updated"
    properties: EventPtyUpdatedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventPtyUpdatedProperties(Record):
    """The spec's `EventPtyUpdated.properties`."""

    info: Pty


@define(kw_only=True, eq=False, repr=False)
class EventQuestionAsked(Record):
    """The spec's `EventQuestionAsked`."""

    id: str
    type: Literal["question.asked"] = "question.asked"
    properties: QuestionRequest = attrs.field(metadata={"key": "properties", "also": "data"})


@define(kw_only=True, eq=False, repr=False)
class EventQuestionRejected(Record):
    """The spec's `EventQuestionRejected`."""

    id: str
    type: Literal["question.rejected"] = "question.rejected"
    properties: EventQuestionRejectedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventQuestionRejectedProperties(Record):
    """The spec's `EventQuestionRejected.properties`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    request_id: str = attrs.field(metadata={"key": "requestID"})


@define(kw_only=True, eq=False, repr=False)
class EventQuestionReplied(Record):
    """The spec's `EventQuestionReplied`."""

    id: str
    type: Literal["question.replied"] = "question.replied"
    properties: EventQuestionRepliedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventQuestionRepliedProperties(Record):
    """The spec's `EventQuestionReplied.properties`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    request_id: str = attrs.field(metadata={"key": "requestID"})
    answers: list[QuestionAnswer]


@define(kw_only=True, eq=False, repr=False)
class EventQuestionV2Asked(Record):
    """The spec's `EventQuestionV2Asked`."""

    id: str
    type: Literal["question.v2.asked"] = "question.v2.asked"
    properties: EventQuestionV2AskedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventQuestionV2AskedProperties(Record):
    """The spec's `EventQuestionV2Asked.properties`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    questions: list[QuestionV2Info]
    """Questions to ask"""
    tool: QuestionV2Tool | None = None


@define(kw_only=True, eq=False, repr=False)
class EventQuestionV2Rejected(Record):
    """The spec's `EventQuestionV2Rejected`."""

    id: str
    type: Literal["question.v2.rejected"] = "question.v2.rejected"
    properties: EventQuestionV2RejectedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventQuestionV2RejectedProperties(Record):
    """The spec's `EventQuestionV2Rejected.properties`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    request_id: str = attrs.field(metadata={"key": "requestID"})


@define(kw_only=True, eq=False, repr=False)
class EventQuestionV2Replied(Record):
    """The spec's `EventQuestionV2Replied`."""

    id: str
    type: Literal["question.v2.replied"] = "question.v2.replied"
    properties: EventQuestionV2RepliedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventQuestionV2RepliedProperties(Record):
    """The spec's `EventQuestionV2Replied.properties`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    request_id: str = attrs.field(metadata={"key": "requestID"})
    answers: list[QuestionV2Answer]


@define(kw_only=True, eq=False, repr=False)
class EventReferenceUpdated(Record):
    """The spec's `EventReferenceUpdated`."""

    id: str
    type: Literal["reference.updated"] = "reference.updated"
    properties: dict[str, Any] = attrs.field(metadata={"key": "properties", "also": "data"})


@define(kw_only=True, eq=False, repr=False)
class EventServerConnected(Record):
    """The spec's `EventServerConnected`."""

    id: str
    type: Literal["server.connected"] = "server.connected"
    properties: dict[str, Any] = attrs.field(metadata={"key": "properties", "also": "data"})


@define(kw_only=True, eq=False, repr=False)
class EventServerHeartbeat(Record):
    """The spec's `EventServerHeartbeat`."""

    id: str
    type: Literal["server.heartbeat"] = "server.heartbeat"
    properties: dict[str, Any] = attrs.field(metadata={"key": "properties", "also": "data"})


@define(kw_only=True, eq=False, repr=False)
class EventServerInstanceDisposed(Record):
    """The spec's `EventServerInstanceDisposed`."""

    id: str
    type: Literal["server.instance.disposed"] = "server.instance.disposed"
    properties: EventServerInstanceDisposedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventServerInstanceDisposedProperties(Record):
    """The spec's `EventServerInstanceDisposed.properties`."""

    directory: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionCompacted(Record):
    """The spec's `EventSessionCompacted`."""

    id: str
    type: Literal["session.compacted"] = "session.compacted"
    properties: EventSessionCompactedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionCompactedProperties(Record):
    """The spec's `EventSessionCompacted.properties`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})


@define(kw_only=True, eq=False, repr=False)
class EventSessionCreated(Record):
    """The spec's `EventSessionCreated`."""

    id: str
    type: Literal["session.created"] = "session.created"
    properties: EventSessionCreatedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionCreatedProperties(Record):
    """The spec's `EventSessionCreated.properties`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    info: Session


@define(kw_only=True, eq=False, repr=False)
class EventSessionDeleted(Record):
    """The spec's `EventSessionDeleted`."""

    id: str
    type: Literal["session.deleted"] = "session.deleted"
    properties: EventSessionDeletedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionDeletedProperties(Record):
    """The spec's `EventSessionDeleted.properties`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    info: Session


@define(kw_only=True, eq=False, repr=False)
class EventSessionDiff(Record):
    """The spec's `EventSessionDiff`."""

    id: str
    type: Literal["session.diff"] = "session.diff"
    properties: EventSessionDiffProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionDiffProperties(Record):
    """The spec's `EventSessionDiff.properties`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    diff: list[SnapshotFileDiff]


@define(kw_only=True, eq=False, repr=False)
class EventSessionError(Record):
    """The spec's `EventSessionError`."""

    id: str
    type: Literal["session.error"] = "session.error"
    properties: EventSessionErrorProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionErrorProperties(Record):
    """The spec's `EventSessionError.properties`."""

    session_id: str | None = attrs.field(default=None, metadata={"key": "sessionID"})
    error: MessageError | None = None


@define(kw_only=True, eq=False, repr=False)
class EventSessionIdle(Record):
    """The spec's `EventSessionIdle`."""

    id: str
    type: Literal["session.idle"] = "session.idle"
    properties: EventSessionIdleProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionIdleProperties(Record):
    """The spec's `EventSessionIdle.properties`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextAgentSwitched(Record):
    """The spec's `EventSessionNextAgentSwitched`."""

    id: str
    type: Literal["session.next.agent.switched"] = "session.next.agent.switched"
    properties: EventSessionNextAgentSwitchedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextAgentSwitchedProperties(Record):
    """The spec's `EventSessionNextAgentSwitched.properties`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    agent: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextCompactionDelta(Record):
    """The spec's `EventSessionNextCompactionDelta`."""

    id: str
    type: Literal["session.next.compaction.delta"] = "session.next.compaction.delta"
    properties: EventSessionNextCompactionDeltaProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextCompactionDeltaProperties(Record):
    """The spec's `EventSessionNextCompactionDelta.properties`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    text: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextCompactionEnded(Record):
    """The spec's `EventSessionNextCompactionEnded`."""

    id: str
    type: Literal["session.next.compaction.ended"] = "session.next.compaction.ended"
    properties: EventSessionNextCompactionEndedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextCompactionEndedProperties(Record):
    """The spec's `EventSessionNextCompactionEnded.properties`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    reason: Literal["auto", "manual"]
    text: str
    recent: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextCompactionStarted(Record):
    """The spec's `EventSessionNextCompactionStarted`."""

    id: str
    type: Literal["session.next.compaction.started"] = "session.next.compaction.started"
    properties: EventSessionNextCompactionStartedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextCompactionStartedProperties(Record):
    """The spec's `EventSessionNextCompactionStarted.properties`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    reason: Literal["auto", "manual"]


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextContextUpdated(Record):
    """The spec's `EventSessionNextContextUpdated`."""

    id: str
    type: Literal["session.next.context.updated"] = "session.next.context.updated"
    properties: EventSessionNextContextUpdatedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextContextUpdatedProperties(Record):
    """The spec's `EventSessionNextContextUpdated.properties`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    text: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextModelSwitched(Record):
    """The spec's `EventSessionNextModelSwitched`."""

    id: str
    type: Literal["session.next.model.switched"] = "session.next.model.switched"
    properties: EventSessionNextModelSwitchedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextModelSwitchedProperties(Record):
    """The spec's `EventSessionNextModelSwitched.properties`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    model: ModelRef


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextMoved(Record):
    """The spec's `EventSessionNextMoved`."""

    id: str
    type: Literal["session.next.moved"] = "session.next.moved"
    properties: EventSessionNextMovedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextMovedProperties(Record):
    """The spec's `EventSessionNextMoved.properties`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    location: LocationRef
    subdirectory: str | None = None


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextPromptAdmitted(Record):
    """The spec's `EventSessionNextPromptAdmitted`."""

    id: str
    type: Literal["session.next.prompt.admitted"] = "session.next.prompt.admitted"
    properties: EventSessionNextPromptAdmittedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextPromptAdmittedProperties(Record):
    """The spec's `EventSessionNextPromptAdmitted.properties`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    prompt: Prompt
    delivery: Literal["steer", "queue"]


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextPrompted(Record):
    """The spec's `EventSessionNextPrompted`."""

    id: str
    type: Literal["session.next.prompted"] = "session.next.prompted"
    properties: EventSessionNextPromptedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextPromptedProperties(Record):
    """The spec's `EventSessionNextPrompted.properties`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    prompt: Prompt
    delivery: Literal["steer", "queue"]


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextReasoningDelta(Record):
    """The spec's `EventSessionNextReasoningDelta`."""

    id: str
    type: Literal["session.next.reasoning.delta"] = "session.next.reasoning.delta"
    properties: EventSessionNextReasoningDeltaProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextReasoningDeltaProperties(Record):
    """The spec's `EventSessionNextReasoningDelta.properties`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    reasoning_id: str = attrs.field(metadata={"key": "reasoningID"})
    delta: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextReasoningEnded(Record):
    """The spec's `EventSessionNextReasoningEnded`."""

    id: str
    type: Literal["session.next.reasoning.ended"] = "session.next.reasoning.ended"
    properties: EventSessionNextReasoningEndedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextReasoningEndedProperties(Record):
    """The spec's `EventSessionNextReasoningEnded.properties`."""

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
    """The spec's `EventSessionNextReasoningStarted`."""

    id: str
    type: Literal["session.next.reasoning.started"] = "session.next.reasoning.started"
    properties: EventSessionNextReasoningStartedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextReasoningStartedProperties(Record):
    """The spec's `EventSessionNextReasoningStarted.properties`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    reasoning_id: str = attrs.field(metadata={"key": "reasoningID"})
    provider_metadata: LLMProviderMetadata | None = attrs.field(
        default=None, metadata={"key": "providerMetadata"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextRetried(Record):
    """The spec's `EventSessionNextRetried`."""

    id: str
    type: Literal["session.next.retried"] = "session.next.retried"
    properties: EventSessionNextRetriedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextRetriedProperties(Record):
    """The spec's `EventSessionNextRetried.properties`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    attempt: float
    error: SessionNextRetryError


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextRevertCleared(Record):
    """The spec's `EventSessionNextRevertCleared`."""

    id: str
    type: Literal["session.next.revert.cleared"] = "session.next.revert.cleared"
    properties: EventSessionNextRevertClearedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextRevertClearedProperties(Record):
    """The spec's `EventSessionNextRevertCleared.properties`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextRevertCommitted(Record):
    """The spec's `EventSessionNextRevertCommitted`."""

    id: str
    type: Literal["session.next.revert.committed"] = "session.next.revert.committed"
    properties: EventSessionNextRevertCommittedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextRevertCommittedProperties(Record):
    """The spec's `EventSessionNextRevertCommitted.properties`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextRevertStaged(Record):
    """The spec's `EventSessionNextRevertStaged`."""

    id: str
    type: Literal["session.next.revert.staged"] = "session.next.revert.staged"
    properties: EventSessionNextRevertStagedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextRevertStagedProperties(Record):
    """The spec's `EventSessionNextRevertStaged.properties`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    revert: RevertState


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextShellEnded(Record):
    """The spec's `EventSessionNextShellEnded`."""

    id: str
    type: Literal["session.next.shell.ended"] = "session.next.shell.ended"
    properties: EventSessionNextShellEndedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextShellEndedProperties(Record):
    """The spec's `EventSessionNextShellEnded.properties`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    call_id: str = attrs.field(metadata={"key": "callID"})
    output: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextShellStarted(Record):
    """The spec's `EventSessionNextShellStarted`."""

    id: str
    type: Literal["session.next.shell.started"] = "session.next.shell.started"
    properties: EventSessionNextShellStartedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextShellStartedProperties(Record):
    """The spec's `EventSessionNextShellStarted.properties`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    call_id: str = attrs.field(metadata={"key": "callID"})
    command: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextStepEnded(Record):
    """The spec's `EventSessionNextStepEnded`."""

    id: str
    type: Literal["session.next.step.ended"] = "session.next.step.ended"
    properties: EventSessionNextStepEndedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextStepEndedProperties(Record):
    """The spec's `EventSessionNextStepEnded.properties`."""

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
    """The spec's `EventSessionNextStepFailed`."""

    id: str
    type: Literal["session.next.step.failed"] = "session.next.step.failed"
    properties: EventSessionNextStepFailedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextStepFailedProperties(Record):
    """The spec's `EventSessionNextStepFailed.properties`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    error: SessionErrorUnknown


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextStepStarted(Record):
    """The spec's `EventSessionNextStepStarted`."""

    id: str
    type: Literal["session.next.step.started"] = "session.next.step.started"
    properties: EventSessionNextStepStartedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextStepStartedProperties(Record):
    """The spec's `EventSessionNextStepStarted.properties`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    agent: str
    model: ModelRef
    snapshot: str | None = None


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextSynthetic(Record):
    """The spec's `EventSessionNextSynthetic`."""

    id: str
    type: Literal["session.next.synthetic"] = "session.next.synthetic"
    properties: EventSessionNextSyntheticProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextSyntheticProperties(Record):
    """The spec's `EventSessionNextSynthetic.properties`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    text: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextTextDelta(Record):
    """The spec's `EventSessionNextTextDelta`."""

    id: str
    type: Literal["session.next.text.delta"] = "session.next.text.delta"
    properties: EventSessionNextTextDeltaProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextTextDeltaProperties(Record):
    """The spec's `EventSessionNextTextDelta.properties`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    text_id: str = attrs.field(metadata={"key": "textID"})
    delta: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextTextEnded(Record):
    """The spec's `EventSessionNextTextEnded`."""

    id: str
    type: Literal["session.next.text.ended"] = "session.next.text.ended"
    properties: EventSessionNextTextEndedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextTextEndedProperties(Record):
    """The spec's `EventSessionNextTextEnded.properties`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    text_id: str = attrs.field(metadata={"key": "textID"})
    text: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextTextStarted(Record):
    """The spec's `EventSessionNextTextStarted`."""

    id: str
    type: Literal["session.next.text.started"] = "session.next.text.started"
    properties: EventSessionNextTextStartedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextTextStartedProperties(Record):
    """The spec's `EventSessionNextTextStarted.properties`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    text_id: str = attrs.field(metadata={"key": "textID"})


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextToolCalled(Record):
    """The spec's `EventSessionNextToolCalled`."""

    id: str
    type: Literal["session.next.tool.called"] = "session.next.tool.called"
    properties: EventSessionNextToolCalledProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextToolCalledProperties(Record):
    """The spec's `EventSessionNextToolCalled.properties`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    call_id: str = attrs.field(metadata={"key": "callID"})
    tool: str
    input: dict[str, Any]
    provider: ToolProviderInfo


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextToolFailed(Record):
    """The spec's `EventSessionNextToolFailed`."""

    id: str
    type: Literal["session.next.tool.failed"] = "session.next.tool.failed"
    properties: EventSessionNextToolFailedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextToolFailedProperties(Record):
    """The spec's `EventSessionNextToolFailed.properties`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    call_id: str = attrs.field(metadata={"key": "callID"})
    error: SessionErrorUnknown
    result: Any = None
    provider: ToolProviderInfo


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextToolInputDelta(Record):
    """The spec's `EventSessionNextToolInputDelta`."""

    id: str
    type: Literal["session.next.tool.input.delta"] = "session.next.tool.input.delta"
    properties: EventSessionNextToolInputDeltaProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextToolInputDeltaProperties(Record):
    """The spec's `EventSessionNextToolInputDelta.properties`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    call_id: str = attrs.field(metadata={"key": "callID"})
    delta: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextToolInputEnded(Record):
    """The spec's `EventSessionNextToolInputEnded`."""

    id: str
    type: Literal["session.next.tool.input.ended"] = "session.next.tool.input.ended"
    properties: EventSessionNextToolInputEndedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextToolInputEndedProperties(Record):
    """The spec's `EventSessionNextToolInputEnded.properties`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    call_id: str = attrs.field(metadata={"key": "callID"})
    text: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextToolInputStarted(Record):
    """The spec's `EventSessionNextToolInputStarted`."""

    id: str
    type: Literal["session.next.tool.input.started"] = "session.next.tool.input.started"
    properties: EventSessionNextToolInputStartedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextToolInputStartedProperties(Record):
    """The spec's `EventSessionNextToolInputStarted.properties`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    call_id: str = attrs.field(metadata={"key": "callID"})
    name: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextToolProgress(Record):
    """The spec's `EventSessionNextToolProgress`."""

    id: str
    type: Literal["session.next.tool.progress"] = "session.next.tool.progress"
    properties: EventSessionNextToolProgressProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextToolProgressProperties(Record):
    """The spec's `EventSessionNextToolProgress.properties`."""

    timestamp: float
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    call_id: str = attrs.field(metadata={"key": "callID"})
    structured: dict[str, Any]
    content: list[LLMToolContent]


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextToolSuccess(Record):
    """The spec's `EventSessionNextToolSuccess`."""

    id: str
    type: Literal["session.next.tool.success"] = "session.next.tool.success"
    properties: EventSessionNextToolSuccessProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionNextToolSuccessProperties(Record):
    """The spec's `EventSessionNextToolSuccess.properties`."""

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
    """The spec's `EventSessionStatus`."""

    id: str
    type: Literal["session.status"] = "session.status"
    properties: EventSessionStatusProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionStatusProperties(Record):
    """The spec's `EventSessionStatus.properties`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    status: SessionStatus


@define(kw_only=True, eq=False, repr=False)
class EventSessionUpdated(Record):
    """The spec's `EventSessionUpdated`."""

    id: str
    type: Literal["session.updated"] = "session.updated"
    properties: EventSessionUpdatedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionUpdatedProperties(Record):
    """The spec's `EventSessionUpdated.properties`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    info: Session


@define(kw_only=True, eq=False, repr=False)
class EventSync(Record):
    """The spec's `EventSync`."""

    id: str
    type: Literal["sync"] = "sync"
    sync_event: SyncEvent = attrs.field(metadata={"key": "syncEvent"})


@define(kw_only=True, eq=False, repr=False)
class EventTodoUpdated(Record):
    """The spec's `EventTodoUpdated`."""

    id: str
    type: Literal["todo.updated"] = "todo.updated"
    properties: EventTodoUpdatedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventTodoUpdatedProperties(Record):
    """The spec's `EventTodoUpdated.properties`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    todos: list[Todo]


@define(kw_only=True, eq=False, repr=False)
class EventTuiCommandExecute(Record):
    """The spec's `Event.tui.command.execute`."""

    id: str
    type: Literal["tui.command.execute"] = "tui.command.execute"
    properties: EventTuiCommandExecuteProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventTuiCommandExecuteProperties(Record):
    """The spec's `Event.tui.command.execute.properties`."""

    command: str


@define(kw_only=True, eq=False, repr=False)
class EventTuiPromptAppend(Record):
    """The spec's `Event.tui.prompt.append`."""

    id: str
    type: Literal["tui.prompt.append"] = "tui.prompt.append"
    properties: EventTuiPromptAppendProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventTuiPromptAppendProperties(Record):
    """The spec's `Event.tui.prompt.append.properties`."""

    text: str


@define(kw_only=True, eq=False, repr=False)
class EventTuiSessionSelect(Record):
    """The spec's `Event.tui.session.select`."""

    id: str
    type: Literal["tui.session.select"] = "tui.session.select"
    properties: EventTuiSessionSelectProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventTuiSessionSelectProperties(Record):
    """The spec's `Event.tui.session.select.properties`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    """Session ID to navigate to"""


@define(kw_only=True, eq=False, repr=False)
class EventTuiToastShow(Record):
    """The spec's `Event.tui.toast.show`."""

    id: str
    type: Literal["tui.toast.show"] = "tui.toast.show"
    properties: EventTuiToastShowProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventTuiToastShowProperties(Record):
    """The spec's `Event.tui.toast.show.properties`."""

    title: str | None = None
    message: str
    variant: Literal["info", "success", "warning", "error"]
    duration: int | None = None


@define(kw_only=True, eq=False, repr=False)
class EventVcsBranchUpdated(Record):
    """The spec's `EventVcsBranchUpdated`."""

    id: str
    type: Literal["vcs.branch.updated"] = "vcs.branch.updated"
    properties: EventVcsBranchUpdatedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventVcsBranchUpdatedProperties(Record):
    """The spec's `EventVcsBranchUpdated.properties`."""

    branch: str | None = None


@define(kw_only=True, eq=False, repr=False)
class EventWorkspaceFailed(Record):
    """The spec's `EventWorkspaceFailed`."""

    id: str
    type: Literal["workspace.failed"] = "workspace.failed"
    properties: EventWorkspaceFailedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventWorkspaceFailedProperties(Record):
    """The spec's `EventWorkspaceFailed.properties`."""

    message: str


@define(kw_only=True, eq=False, repr=False)
class EventWorkspaceReady(Record):
    """The spec's `EventWorkspaceReady`."""

    id: str
    type: Literal["workspace.ready"] = "workspace.ready"
    properties: EventWorkspaceReadyProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventWorkspaceReadyProperties(Record):
    """The spec's `EventWorkspaceReady.properties`."""

    name: str


@define(kw_only=True, eq=False, repr=False)
class EventWorkspaceStatus(Record):
    """The spec's `EventWorkspaceStatus`."""

    id: str
    type: Literal["workspace.status"] = "workspace.status"
    properties: EventWorkspaceStatusProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventWorkspaceStatusProperties(Record):
    """The spec's `EventWorkspaceStatus.properties`."""

    workspace_id: str = attrs.field(metadata={"key": "workspaceID"})
    status: Literal["connected", "connecting", "disconnected", "error"]


@define(kw_only=True, eq=False, repr=False)
class EventWorktreeFailed(Record):
    """The spec's `EventWorktreeFailed`."""

    id: str
    type: Literal["worktree.failed"] = "worktree.failed"
    properties: EventWorktreeFailedProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventWorktreeFailedProperties(Record):
    """The spec's `EventWorktreeFailed.properties`."""

    message: str


@define(kw_only=True, eq=False, repr=False)
class EventWorktreeReady(Record):
    """The spec's `EventWorktreeReady`."""

    id: str
    type: Literal["worktree.ready"] = "worktree.ready"
    properties: EventWorktreeReadyProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventWorktreeReadyProperties(Record):
    """The spec's `EventWorktreeReady.properties`."""

    name: str
    branch: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ExperimentalCapabilities(Record):
    """The spec's `ExperimentalCapabilities`."""

    background_subagents: bool = attrs.field(metadata={"key": "backgroundSubagents"})


@define(kw_only=True, eq=False, repr=False)
class File(Record):
    """The spec's `File`."""

    path: str
    added: int
    removed: int
    status: Literal["added", "deleted", "modified"]


@define(kw_only=True, eq=False, repr=False)
class FileContent(Record):
    """The spec's `FileContent`."""

    type: Literal["text", "binary"]
    content: str
    diff: str | None = None
    patch: FileContentPatch | None = None
    encoding: Literal["base64"] | None = None
    mime_type: str | None = attrs.field(default=None, metadata={"key": "mimeType"})


@define(kw_only=True, eq=False, repr=False)
class FileContentPatch(Record):
    """The spec's `FileContent.patch`."""

    old_file_name: str = attrs.field(metadata={"key": "oldFileName"})
    new_file_name: str = attrs.field(metadata={"key": "newFileName"})
    old_header: str | None = attrs.field(default=None, metadata={"key": "oldHeader"})
    new_header: str | None = attrs.field(default=None, metadata={"key": "newHeader"})
    hunks: list[FileContentPatchHunk]
    index: str | None = None


@define(kw_only=True, eq=False, repr=False)
class FileContentPatchHunk(Record):
    """The spec's `FileContent.patch.hunks[]`."""

    old_start: int = attrs.field(metadata={"key": "oldStart"})
    old_lines: int = attrs.field(metadata={"key": "oldLines"})
    new_start: int = attrs.field(metadata={"key": "newStart"})
    new_lines: int = attrs.field(metadata={"key": "newLines"})
    lines: list[str]


@define(kw_only=True, eq=False, repr=False)
class FileDiff(Record):
    """The spec's `FileDiff`."""

    path: str
    status: Literal["added", "modified", "deleted"]
    additions: int
    deletions: int
    patch: str


@define(kw_only=True, eq=False, repr=False)
class FileNode(Record):
    """The spec's `FileNode`."""

    name: str
    path: str
    absolute: str
    type: Literal["file", "directory"]
    ignored: bool


@define(kw_only=True, eq=False, repr=False)
class FilePart(Record):
    """The spec's `FilePart`."""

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
    """The spec's `FilePartInput`."""

    id: str | None = None
    type: Literal["file"] = "file"
    mime: str
    filename: str | None = None
    url: str
    source: FilePartSource | None = None


@define(kw_only=True, eq=False, repr=False)
class FilePartSourceText(Record):
    """The spec's `FilePartSourceText`."""

    value: str
    start: float
    end: float


@define(kw_only=True, eq=False, repr=False)
class FileSource(Record):
    """The spec's `FileSource`."""

    text: FilePartSourceText
    type: Literal["file"] = "file"
    path: str


@define(kw_only=True, eq=False, repr=False)
class ForbiddenBody(Record):
    """The spec's `effect_HttpApiError_Forbidden`."""

    tag: Literal["Forbidden"] = attrs.field(default="Forbidden", metadata={"key": "_tag"})


@define(kw_only=True, eq=False, repr=False)
class FormatterConfig(Record):
    """The spec's `Config.formatter|object[]`."""

    disabled: bool | None = None
    command: list[str] | None = None
    environment: dict[str, str] | None = attrs.field(default=None, repr=False)
    extensions: list[str] | None = None


@define(kw_only=True, eq=False, repr=False)
class FormatterStatus(Record):
    """The spec's `FormatterStatus`."""

    name: str
    extensions: list[str]
    enabled: bool


@define(kw_only=True, eq=False, repr=False)
class GlobalEvent(Record):
    """The spec's `GlobalEvent`."""

    directory: str | None = None
    project: str | None = None
    workspace: str | None = None
    payload: Event


@define(kw_only=True, eq=False, repr=False)
class GlobalSession(Record):
    """The spec's `GlobalSession`."""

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
    """Health information"""

    healthy: bool
    version: str


@define(kw_only=True, eq=False, repr=False)
class ImageAttachmentConfig(Record):
    """The spec's `ImageAttachmentConfig`."""

    auto_resize: bool | None = None
    max_width: int | None = None
    max_height: int | None = None
    max_base64_bytes: int | None = None


@define(kw_only=True, eq=False, repr=False)
class InternalServerErrorBody(Record):
    """The spec's `effect_HttpApiError_InternalServerError`."""

    tag: Literal["InternalServerError"] = attrs.field(
        default="InternalServerError", metadata={"key": "_tag"}
    )


@define(kw_only=True, eq=False, repr=False)
class InvalidRequestErrorBody(Record):
    """The spec's `InvalidRequestError`."""

    tag: Literal["InvalidRequestError"] = attrs.field(
        default="InvalidRequestError", metadata={"key": "_tag"}
    )
    message: str
    kind: str | None = None
    field: str | None = None


@define(kw_only=True, eq=False, repr=False)
class LSPStatus(Record):
    """The spec's `LSPStatus`."""

    id: str
    name: str
    root: str
    status: Literal["connected", "error"]


@define(kw_only=True, eq=False, repr=False)
class LocationRef(Record):
    """The spec's `LocationRef`."""

    directory: str
    workspace_id: str | None = attrs.field(default=None, metadata={"key": "workspaceID"})


@define(kw_only=True, eq=False, repr=False)
class LspDisabledConfig(Record):
    """The spec's `Config.lsp|object[]|disabled`."""

    disabled: bool


@define(kw_only=True, eq=False, repr=False)
class LspServerConfig(Record):
    """The spec's `Config.lsp|object[]|command`."""

    command: list[str]
    extensions: list[str] | None = None
    disabled: bool | None = None
    env: dict[str, str] | None = attrs.field(default=None, repr=False)
    initialization: dict[str, Any] | None = None


@define(kw_only=True, eq=False, repr=False)
class MCPStatusConnected(Record):
    """The spec's `MCPStatusConnected`."""

    status: Literal["connected"] = "connected"


@define(kw_only=True, eq=False, repr=False)
class MCPStatusDisabled(Record):
    """The spec's `MCPStatusDisabled`."""

    status: Literal["disabled"] = "disabled"


@define(kw_only=True, eq=False, repr=False)
class MCPStatusFailed(Record):
    """The spec's `MCPStatusFailed`."""

    status: Literal["failed"] = "failed"
    error: str


@define(kw_only=True, eq=False, repr=False)
class MCPStatusNeedsAuth(Record):
    """The spec's `MCPStatusNeedsAuth`."""

    status: Literal["needs_auth"] = "needs_auth"


@define(kw_only=True, eq=False, repr=False)
class MCPStatusNeedsClientRegistration(Record):
    """The spec's `MCPStatusNeedsClientRegistration`."""

    status: Literal["needs_client_registration"] = "needs_client_registration"
    error: str


@define(kw_only=True, eq=False, repr=False)
class MatchText(Record):
    """The spec's `find.text:reply[].lines`."""

    text: str


@define(kw_only=True, eq=False, repr=False)
class McpAuthRemoveResult(Record):
    """OAuth credentials removed"""

    success: bool


@define(kw_only=True, eq=False, repr=False)
class McpAuthStartResult(Record):
    """OAuth flow started"""

    authorization_url: str = attrs.field(metadata={"key": "authorizationUrl"})
    oauth_state: str = attrs.field(metadata={"key": "oauthState"})


@define(kw_only=True, eq=False, repr=False)
class McpLocalConfig(Record):
    """The spec's `McpLocalConfig`."""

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
    """The spec's `McpOAuthConfig`."""

    client_id: str | None = attrs.field(default=None, metadata={"key": "clientId"})
    client_secret: str | None = attrs.field(
        default=None, repr=False, metadata={"key": "clientSecret"}
    )
    scope: str | None = None
    callback_port: int | None = attrs.field(default=None, metadata={"key": "callbackPort"})
    redirect_uri: str | None = attrs.field(default=None, metadata={"key": "redirectUri"})


@define(kw_only=True, eq=False, repr=False)
class McpRemoteConfig(Record):
    """The spec's `McpRemoteConfig`."""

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
    """The spec's `McpResource`."""

    name: str
    uri: str
    description: str | None = None
    mime_type: str | None = attrs.field(default=None, metadata={"key": "mimeType"})
    client: str


@define(kw_only=True, eq=False, repr=False)
class McpServerNotFoundErrorBody(Record):
    """The spec's `McpServerNotFoundError`."""

    tag: Literal["McpServerNotFoundError"] = attrs.field(
        default="McpServerNotFoundError", metadata={"key": "_tag"}
    )
    name: str
    message: str


@define(kw_only=True, eq=False, repr=False)
class McpToggleConfig(Record):
    """The spec's `Config.mcp[]|enabled`."""

    enabled: bool


@define(kw_only=True, eq=False, repr=False)
class McpUnsupportedOAuthErrorBody(Record):
    """The spec's `McpUnsupportedOAuthError`."""

    error: str


@define(kw_only=True, eq=False, repr=False)
class MessageAbortedError(Record):
    """The spec's `MessageAbortedError`."""

    name: Literal["MessageAbortedError"] = "MessageAbortedError"
    data: MessageAbortedErrorData


@define(kw_only=True, eq=False, repr=False)
class MessageAbortedErrorData(Record):
    """The spec's `MessageAbortedError.data`."""

    message: str


@define(kw_only=True, eq=False, repr=False)
class MessageOutputLengthError(Record):
    """The spec's `MessageOutputLengthError`."""

    name: Literal["MessageOutputLengthError"] = "MessageOutputLengthError"
    data: dict[str, Any]


@define(kw_only=True, eq=False, repr=False)
class MessageWithParts(Record):
    """Message"""

    info: Message
    parts: list[Part]


@define(kw_only=True, eq=False, repr=False)
class Modalities(Record):
    """The spec's `Model.capabilities.input`."""

    text: bool
    audio: bool
    image: bool
    video: bool
    pdf: bool


@define(kw_only=True, eq=False, repr=False)
class Model(Record):
    """The spec's `Model`."""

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
    """The spec's `Model.api`."""

    id: str
    url: str
    npm: str


@define(kw_only=True, eq=False, repr=False)
class ModelCapabilities(Record):
    """The spec's `Model.capabilities`."""

    temperature: bool
    reasoning: bool
    attachment: bool
    toolcall: bool
    input: Modalities
    output: Modalities
    interleaved: ModelCapabilitiesInterleaved | bool


@define(kw_only=True, eq=False, repr=False)
class ModelCapabilitiesInterleaved(Record):
    """The spec's `Model.capabilities.interleaved|field`."""

    field: str


@define(kw_only=True, eq=False, repr=False)
class ModelConfig(Record):
    """The spec's `ProviderConfig.models[]`."""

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
    """The spec's `ProviderConfig.models[].cost`."""

    input: float
    output: float
    cache_read: float | None = None
    cache_write: float | None = None
    context_over_200k: ModelConfigCostContextOver200k | None = None


@define(kw_only=True, eq=False, repr=False)
class ModelConfigCostContextOver200k(Record):
    """The spec's `ProviderConfig.models[].cost.context_over_200k`."""

    input: float
    output: float
    cache_read: float | None = None
    cache_write: float | None = None


@define(kw_only=True, eq=False, repr=False)
class ModelConfigInterleaved(Record):
    """The spec's `ProviderConfig.models[].interleaved|field`."""

    field: str


@define(kw_only=True, eq=False, repr=False)
class ModelConfigLimit(Record):
    """The spec's `ProviderConfig.models[].limit`."""

    context: float
    input: float | None = None
    output: float


@define(kw_only=True, eq=False, repr=False)
class ModelConfigModalities(Record):
    """The spec's `ProviderConfig.models[].modalities`."""

    input: list[Literal["text", "audio", "image", "video", "pdf"]] | None = None
    output: list[Literal["text", "audio", "image", "video", "pdf"]] | None = None


@define(kw_only=True, eq=False, repr=False)
class ModelConfigProvider(Record):
    """The spec's `ProviderConfig.models[].provider`."""

    npm: str | None = None
    api: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ModelConfigVariant(Record):
    """The spec's `ProviderConfig.models[].variants[]`."""

    disabled: bool | None = None


@define(kw_only=True, eq=False, repr=False)
class ModelCost(Record):
    """The spec's `Model.cost`."""

    input: float
    output: float
    cache: CacheCost
    tiers: list[ModelCostTier] | None = None
    experimental_over_200k: ModelCostExperimentalOver200K | None = attrs.field(
        default=None, metadata={"key": "experimentalOver200K"}
    )


@define(kw_only=True, eq=False, repr=False)
class ModelCostExperimentalOver200K(Record):
    """The spec's `Model.cost.experimentalOver200K`."""

    input: float
    output: float
    cache: CacheCost


@define(kw_only=True, eq=False, repr=False)
class ModelCostThreshold(Record):
    """The spec's `Model.cost.tiers[].tier`."""

    type: Literal["context"] = "context"
    size: float


@define(kw_only=True, eq=False, repr=False)
class ModelCostTier(Record):
    """The spec's `Model.cost.tiers[]`."""

    input: float
    output: float
    cache: CacheCost
    tier: ModelCostThreshold


@define(kw_only=True, eq=False, repr=False)
class ModelLimit(Record):
    """The spec's `Model.limit`."""

    context: float
    input: float | None = None
    output: float


@define(kw_only=True, eq=False, repr=False)
class ModelRef(Record):
    """The spec's `ModelRef`."""

    id: str
    provider_id: str = attrs.field(metadata={"key": "providerID"})
    variant: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ModelSelection(Record):
    """The spec's `session.prompt:body.model`."""

    provider_id: str = attrs.field(metadata={"key": "providerID"})
    model_id: str = attrs.field(metadata={"key": "modelID"})


@define(kw_only=True, eq=False, repr=False)
class MoveSessionDestination(Record):
    """The spec's `MoveSessionDestination`."""

    directory: str


@define(kw_only=True, eq=False, repr=False)
class MoveSessionErrorBody(Record):
    """The spec's `MoveSessionError`."""

    name: Literal["MoveSessionError"] = "MoveSessionError"
    data: MoveSessionErrorBodyData


@define(kw_only=True, eq=False, repr=False)
class MoveSessionErrorBodyData(Record):
    """The spec's `MoveSessionError.data`."""

    message: str


@define(kw_only=True, eq=False, repr=False)
class NotFoundErrorBody(Record):
    """The spec's `NotFoundError`."""

    name: Literal["NotFoundError"] = "NotFoundError"
    data: NotFoundErrorBodyData


@define(kw_only=True, eq=False, repr=False)
class NotFoundErrorBodyData(Record):
    """The spec's `NotFoundError.data`."""

    message: str


@define(kw_only=True, eq=False, repr=False)
class OAuth(Record):
    """The spec's `OAuth`."""

    type: Literal["oauth"] = "oauth"
    refresh: str = attrs.field(repr=False)
    access: str = attrs.field(repr=False)
    expires: int
    account_id: str | None = attrs.field(default=None, metadata={"key": "accountId"})
    enterprise_url: str | None = attrs.field(default=None, metadata={"key": "enterpriseUrl"})


@define(kw_only=True, eq=False, repr=False)
class OutputFormatJsonSchema(Record):
    """The spec's `OutputFormatJsonSchema`."""

    type: Literal["json_schema"] = "json_schema"
    schema: JSONSchema
    retry_count: int | None = attrs.field(default=None, metadata={"key": "retryCount"})


@define(kw_only=True, eq=False, repr=False)
class OutputFormatText(Record):
    """The spec's `OutputFormatText`."""

    type: Literal["text"] = "text"


@define(kw_only=True, eq=False, repr=False)
class PartTime(Record):
    """The spec's `TextPart.time`."""

    start: int
    end: int | None = None


@define(kw_only=True, eq=False, repr=False)
class PatchPart(Record):
    """The spec's `PatchPart`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    type: Literal["patch"] = "patch"
    hash: str
    files: list[str]


@define(kw_only=True, eq=False, repr=False)
class Path(Record):
    """The spec's `Path`."""

    home: str
    state: str
    config: str
    worktree: str
    directory: str


@define(kw_only=True, eq=False, repr=False)
class PermissionNotFoundErrorBody(Record):
    """The spec's `PermissionNotFoundError`."""

    tag: Literal["PermissionNotFoundError"] = attrs.field(
        default="PermissionNotFoundError", metadata={"key": "_tag"}
    )
    request_id: str = attrs.field(metadata={"key": "requestID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class PermissionRequest(Record):
    """The spec's `PermissionRequest`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    permission: str
    patterns: list[str]
    metadata: dict[str, Any]
    always: list[str]
    tool: PermissionTool | None = None


@define(kw_only=True, eq=False, repr=False)
class PermissionRule(Record):
    """The spec's `PermissionRule`."""

    permission: str
    pattern: str
    action: PermissionAction


@define(kw_only=True, eq=False, repr=False)
class PermissionTool(Record):
    """The spec's `PermissionRequest.tool`."""

    message_id: str = attrs.field(metadata={"key": "messageID"})
    call_id: str = attrs.field(metadata={"key": "callID"})


@define(kw_only=True, eq=False, repr=False)
class PermissionV2Source(Record):
    """The spec's `PermissionV2Source`."""

    type: Literal["tool"] = "tool"
    message_id: str = attrs.field(metadata={"key": "messageID"})
    call_id: str = attrs.field(metadata={"key": "callID"})


@define(kw_only=True, eq=False, repr=False)
class Position(Record):
    """The spec's `Range.start`."""

    line: int
    character: int


@define(kw_only=True, eq=False, repr=False)
class Project(Record):
    """The spec's `Project`."""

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
    """The spec's `ProjectCommands`."""

    start: str | None = None
    """Startup script to run when creating a new workspace (worktree)"""


@define(kw_only=True, eq=False, repr=False)
class ProjectCopyName(Record):
    """The spec's `experimental.projectCopy.generateName:reply`."""

    name: str


@define(kw_only=True, eq=False, repr=False)
class ProjectDirectory(Record):
    """The spec's `ProjectDirectories[]`."""

    directory: str
    strategy: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ProjectIcon(Record):
    """The spec's `ProjectIcon`."""

    url: str | None = None
    override: str | None = None
    color: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ProjectNotFoundErrorBody(Record):
    """The spec's `ProjectNotFoundError`."""

    tag: Literal["ProjectNotFoundError"] = attrs.field(
        default="ProjectNotFoundError", metadata={"key": "_tag"}
    )
    project_id: str = attrs.field(metadata={"key": "projectID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class ProjectSummary(Record):
    """The spec's `ProjectSummary`."""

    id: str
    name: str | None = None
    worktree: str


@define(kw_only=True, eq=False, repr=False)
class ProjectTime(Record):
    """The spec's `ProjectTime`."""

    created: int
    updated: int
    initialized: int | None = None


@define(kw_only=True, eq=False, repr=False)
class Prompt(Record):
    """The spec's `Prompt`."""

    text: str
    files: list[PromptFileAttachment] | None = None
    agents: list[PromptAgentAttachment] | None = None


@define(kw_only=True, eq=False, repr=False)
class PromptAgentAttachment(Record):
    """The spec's `PromptAgentAttachment`."""

    name: str
    source: PromptSource | None = None


@define(kw_only=True, eq=False, repr=False)
class PromptFileAttachment(Record):
    """The spec's `PromptFileAttachment`."""

    uri: str
    mime: str
    name: str | None = None
    description: str | None = None
    source: PromptSource | None = None


@define(kw_only=True, eq=False, repr=False)
class PromptSource(Record):
    """The spec's `PromptSource`."""

    start: float
    end: float
    text: str


@define(kw_only=True, eq=False, repr=False)
class Provider(Record):
    """The spec's `Provider`."""

    id: str
    name: str
    source: Literal["env", "config", "custom", "api"]
    env: list[str]
    key: str | None = attrs.field(default=None, repr=False)
    options: dict[str, Any] = attrs.field(repr=False)
    models: dict[str, Model]


@define(kw_only=True, eq=False, repr=False)
class ProviderAuthAuthorization(Record):
    """The spec's `ProviderAuthAuthorization`."""

    url: str
    method: Literal["auto", "code"]
    instructions: str


@define(kw_only=True, eq=False, repr=False)
class ProviderAuthError(Record):
    """The spec's `ProviderAuthError`."""

    name: Literal["ProviderAuthError"] = "ProviderAuthError"
    data: ProviderAuthErrorData


@define(kw_only=True, eq=False, repr=False)
class ProviderAuthErrorData(Record):
    """The spec's `ProviderAuthError.data`."""

    provider_id: str = attrs.field(metadata={"key": "providerID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class ProviderAuthFailureBody(Record):
    """The spec's `ProviderAuthError1`."""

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
    """The spec's `ProviderAuthError1.data`."""

    provider_id: str | None = attrs.field(default=None, metadata={"key": "providerID"})
    field: str | None = None
    message: str | None = None
    kind: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ProviderAuthMethod(Record):
    """The spec's `ProviderAuthMethod`."""

    type: Literal["oauth", "api"]
    label: str
    prompts: list[ProviderAuthPrompt] | None = None


@define(kw_only=True, eq=False, repr=False)
class ProviderAuthPromptCondition(Record):
    """The spec's `ProviderAuthMethod.prompts[]|text.when`."""

    key: str = attrs.field(repr=False)
    op: Literal["eq", "neq"]
    value: str


@define(kw_only=True, eq=False, repr=False)
class ProviderAuthPromptSelect(Record):
    """The spec's `ProviderAuthMethod.prompts[]|select`."""

    type: Literal["select"] = "select"
    key: str = attrs.field(repr=False)
    message: str
    options: list[ProviderAuthPromptSelectOption]
    when: ProviderAuthPromptCondition | None = None


@define(kw_only=True, eq=False, repr=False)
class ProviderAuthPromptSelectOption(Record):
    """The spec's `ProviderAuthMethod.prompts[]|select.options[]`."""

    label: str
    value: str
    hint: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ProviderAuthPromptText(Record):
    """The spec's `ProviderAuthMethod.prompts[]|text`."""

    type: Literal["text"] = "text"
    key: str = attrs.field(repr=False)
    message: str
    placeholder: str | None = None
    when: ProviderAuthPromptCondition | None = None


@define(kw_only=True, eq=False, repr=False)
class ProviderCatalog(Record):
    """List of providers"""

    all: list[Provider]
    default: dict[str, str]
    connected: list[str]


@define(kw_only=True, eq=False, repr=False)
class ProviderConfig(Record):
    """The spec's `ProviderConfig`."""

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
    """The spec's `ProviderConfig.options`."""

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
    """The spec's `Pty`."""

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
    """The spec's `PtyForbiddenError`."""

    tag: Literal["PtyForbiddenError"] = attrs.field(
        default="PtyForbiddenError", metadata={"key": "_tag"}
    )
    message: str


@define(kw_only=True, eq=False, repr=False)
class PtyNotFoundErrorBody(Record):
    """The spec's `PtyNotFoundError`."""

    tag: Literal["PtyNotFoundError"] = attrs.field(
        default="PtyNotFoundError", metadata={"key": "_tag"}
    )
    pty_id: str = attrs.field(metadata={"key": "ptyID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class PtyShell(Record):
    """The spec's `pty.shells:reply[]`."""

    path: str
    name: str
    acceptable: bool


@define(kw_only=True, eq=False, repr=False)
class PtySize(Record):
    """The spec's `pty.update:body.size`."""

    rows: int
    cols: int


@define(kw_only=True, eq=False, repr=False)
class PtyTicketConnectToken(Record):
    """The spec's `PtyTicketConnectToken`."""

    ticket: str = attrs.field(repr=False)
    expires_in: int


@define(kw_only=True, eq=False, repr=False)
class QuestionInfo(Record):
    """The spec's `QuestionInfo`."""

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
    """The spec's `QuestionNotFoundError`."""

    tag: Literal["QuestionNotFoundError"] = attrs.field(
        default="QuestionNotFoundError", metadata={"key": "_tag"}
    )
    request_id: str = attrs.field(metadata={"key": "requestID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class QuestionOption(Record):
    """The spec's `QuestionOption`."""

    label: str
    """Display text (1-5 words, concise)"""
    description: str
    """Explanation of choice"""


@define(kw_only=True, eq=False, repr=False)
class QuestionRequest(Record):
    """The spec's `QuestionRequest`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    questions: list[QuestionInfo]
    """Questions to ask"""
    tool: QuestionTool | None = None


@define(kw_only=True, eq=False, repr=False)
class QuestionTool(Record):
    """The spec's `QuestionTool`."""

    message_id: str = attrs.field(metadata={"key": "messageID"})
    call_id: str = attrs.field(metadata={"key": "callID"})


@define(kw_only=True, eq=False, repr=False)
class QuestionV2Info(Record):
    """The spec's `QuestionV2Info`."""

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
    """The spec's `QuestionV2Option`."""

    label: str
    """Display text (1-5 words, concise)"""
    description: str
    """Explanation of choice"""


@define(kw_only=True, eq=False, repr=False)
class QuestionV2Tool(Record):
    """The spec's `QuestionV2Tool`."""

    message_id: str = attrs.field(metadata={"key": "messageID"})
    call_id: str = attrs.field(metadata={"key": "callID"})


@define(kw_only=True, eq=False, repr=False)
class Range(Record):
    """The spec's `Range`."""

    start: Position
    end: Position


@define(kw_only=True, eq=False, repr=False)
class ReasoningOptionBudgetTokens(Record):
    """The spec's `ProviderConfig.models[].reasoning_options[]|budget_tokens`."""

    type: Literal["budget_tokens"] = "budget_tokens"
    min: float | None = None
    max: float | None = None


@define(kw_only=True, eq=False, repr=False)
class ReasoningOptionEffort(Record):
    """The spec's `ProviderConfig.models[].reasoning_options[]|effort`."""

    type: Literal["effort"] = "effort"
    values: list[str]


@define(kw_only=True, eq=False, repr=False)
class ReasoningOptionToggle(Record):
    """The spec's `ProviderConfig.models[].reasoning_options[]|toggle`."""

    type: Literal["toggle"] = "toggle"


@define(kw_only=True, eq=False, repr=False)
class ReasoningPart(Record):
    """The spec's `ReasoningPart`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    type: Literal["reasoning"] = "reasoning"
    text: str
    metadata: dict[str, Any] | None = None
    time: PartTime


@define(kw_only=True, eq=False, repr=False)
class ResourceSource(Record):
    """The spec's `ResourceSource`."""

    text: FilePartSourceText
    type: Literal["resource"] = "resource"
    client_name: str = attrs.field(metadata={"key": "clientName"})
    uri: str


@define(kw_only=True, eq=False, repr=False)
class RetryPart(Record):
    """The spec's `RetryPart`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    type: Literal["retry"] = "retry"
    attempt: int
    error: APIError
    time: RetryPartTime


@define(kw_only=True, eq=False, repr=False)
class RetryPartTime(Record):
    """The spec's `RetryPart.time`."""

    created: int


@define(kw_only=True, eq=False, repr=False)
class RevertState(Record):
    """The spec's `RevertState`."""

    message_id: str = attrs.field(metadata={"key": "messageID"})
    part_id: str | None = attrs.field(default=None, metadata={"key": "partID"})
    snapshot: str | None = None
    diff: str | None = None
    files: list[FileDiff] | None = None


@define(kw_only=True, eq=False, repr=False)
class ServerConfig(Record):
    """Server configuration for opencode serve and web commands"""

    port: int | None = None
    hostname: str | None = None
    mdns: bool | None = None
    mdns_domain: str | None = attrs.field(default=None, metadata={"key": "mdnsDomain"})
    cors: list[str] | None = None


@define(kw_only=True, eq=False, repr=False)
class Session(Record):
    """The spec's `Session`."""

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
    """The spec's `SessionBusyError`."""

    tag: Literal["SessionBusyError"] = attrs.field(
        default="SessionBusyError", metadata={"key": "_tag"}
    )
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class SessionErrorUnknown(Record):
    """The spec's `SessionErrorUnknown`."""

    type: Literal["unknown"] = "unknown"
    message: str


@define(kw_only=True, eq=False, repr=False)
class SessionNextRetryError(Record):
    """The spec's `SessionNextRetry_error`."""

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
    """The spec's `Session.revert`."""

    message_id: str = attrs.field(metadata={"key": "messageID"})
    part_id: str | None = attrs.field(default=None, metadata={"key": "partID"})
    snapshot: str | None = None
    diff: str | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionShare(Record):
    """The spec's `Session.share`."""

    url: str


@define(kw_only=True, eq=False, repr=False)
class SessionStatusBusy(Record):
    """The spec's `SessionStatus|busy`."""

    type: Literal["busy"] = "busy"


@define(kw_only=True, eq=False, repr=False)
class SessionStatusIdle(Record):
    """The spec's `SessionStatus|idle`."""

    type: Literal["idle"] = "idle"


@define(kw_only=True, eq=False, repr=False)
class SessionStatusRetry(Record):
    """The spec's `SessionStatus|retry`."""

    type: Literal["retry"] = "retry"
    attempt: int
    message: str
    action: SessionStatusRetryAction | None = None
    next: int


@define(kw_only=True, eq=False, repr=False)
class SessionStatusRetryAction(Record):
    """The spec's `SessionStatus|retry.action`."""

    reason: str
    provider: str
    title: str
    message: str
    label: str
    link: str | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionSummary(Record):
    """The spec's `Session.summary`."""

    additions: float
    deletions: float
    files: float
    diffs: list[SnapshotFileDiff] | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionTime(Record):
    """The spec's `Session.time`."""

    created: int
    updated: int
    compacting: int | None = None
    archived: float | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionUpdateTime(Record):
    """The spec's `session.update:body.time`."""

    archived: float | None = None


@define(kw_only=True, eq=False, repr=False)
class Skill(Record):
    """The spec's `app.skills:reply[]`."""

    name: str
    description: str | None = None
    location: str
    content: str


@define(kw_only=True, eq=False, repr=False)
class SnapshotFileDiff(Record):
    """The spec's `SnapshotFileDiff`."""

    file: str | None = None
    patch: str | None = None
    additions: float
    deletions: float
    status: Literal["added", "deleted", "modified"] | None = None


@define(kw_only=True, eq=False, repr=False)
class SnapshotPart(Record):
    """The spec's `SnapshotPart`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    type: Literal["snapshot"] = "snapshot"
    snapshot: str


@define(kw_only=True, eq=False, repr=False)
class StepFinishPart(Record):
    """The spec's `StepFinishPart`."""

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
    """The spec's `StepStartPart`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    type: Literal["step-start"] = "step-start"
    snapshot: str | None = None


@define(kw_only=True, eq=False, repr=False)
class StructuredOutputError(Record):
    """The spec's `StructuredOutputError`."""

    name: Literal["StructuredOutputError"] = "StructuredOutputError"
    data: StructuredOutputErrorData


@define(kw_only=True, eq=False, repr=False)
class StructuredOutputErrorData(Record):
    """The spec's `StructuredOutputError.data`."""

    message: str
    retries: int


@define(kw_only=True, eq=False, repr=False)
class SubtaskPart(Record):
    """The spec's `SubtaskPart`."""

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
    """The spec's `SubtaskPartInput`."""

    id: str | None = None
    type: Literal["subtask"] = "subtask"
    prompt: str
    description: str
    agent: str
    model: ModelSelection | None = None
    command: str | None = None


@define(kw_only=True, eq=False, repr=False)
class Symbol(Record):
    """The spec's `Symbol`."""

    name: str
    kind: int
    location: SymbolLocation


@define(kw_only=True, eq=False, repr=False)
class SymbolLocation(Record):
    """The spec's `Symbol.location`."""

    uri: str
    range: Range


@define(kw_only=True, eq=False, repr=False)
class SymbolSource(Record):
    """The spec's `SymbolSource`."""

    text: FilePartSourceText
    type: Literal["symbol"] = "symbol"
    path: str
    range: Range
    name: str
    kind: int


@define(kw_only=True, eq=False, repr=False)
class SyncEvent(Record):
    """The spec's `EventSync.syncEvent`."""

    id: str
    type: str
    seq: int
    aggregate_id: str = attrs.field(metadata={"key": "aggregateID"})
    data: dict[str, Any]


@define(kw_only=True, eq=False, repr=False)
class SyncHistoryEvent(Record):
    """The spec's `sync.history.list:reply[]`."""

    id: str
    aggregate_id: str
    seq: int
    type: str
    data: dict[str, Any]


@define(kw_only=True, eq=False, repr=False)
class SyncReplayEvent(Record):
    """The spec's `sync.replay:body.events[]`."""

    id: str
    aggregate_id: str = attrs.field(metadata={"key": "aggregateID"})
    seq: int
    type: str
    data: dict[str, Any]


@define(kw_only=True, eq=False, repr=False)
class SyncReplayResult(Record):
    """Replayed sync events"""

    session_id: str = attrs.field(metadata={"key": "sessionID"})


@define(kw_only=True, eq=False, repr=False)
class SyncStealResult(Record):
    """Session stolen into workspace"""

    session_id: str = attrs.field(metadata={"key": "sessionID"})


@define(kw_only=True, eq=False, repr=False)
class TextMatch(Record):
    """The spec's `find.text:reply[]`."""

    path: MatchText
    lines: MatchText
    line_number: int
    absolute_offset: int
    submatches: list[TextMatchSubmatch]


@define(kw_only=True, eq=False, repr=False)
class TextMatchSubmatch(Record):
    """The spec's `find.text:reply[].submatches[]`."""

    match: MatchText
    start: int
    end: int


@define(kw_only=True, eq=False, repr=False)
class TextPart(Record):
    """The spec's `TextPart`."""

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
    """The spec's `TextPartInput`."""

    id: str | None = None
    type: Literal["text"] = "text"
    text: str
    synthetic: bool | None = None
    ignored: bool | None = None
    time: PartTime | None = None
    metadata: dict[str, Any] | None = None


@define(kw_only=True, eq=False, repr=False)
class Todo(Record):
    """The spec's `Todo`."""

    content: str
    """Brief description of the task"""
    status: str
    """Current status of the task: pending, in_progress, completed, cancelled"""
    priority: str
    """Priority level of the task: high, medium, low"""


@define(kw_only=True, eq=False, repr=False)
class TokenTotals(Record):
    """The spec's `Session.tokens`."""

    input: float
    output: float
    reasoning: float
    cache: CacheTokens


@define(kw_only=True, eq=False, repr=False)
class Tokens(Record):
    """The spec's `AssistantMessage.tokens`."""

    total: float | None = None
    input: float
    output: float
    reasoning: float
    cache: CacheTokens


@define(kw_only=True, eq=False, repr=False)
class ToolDefinition(Record):
    """The spec's `ToolListItem`."""

    id: str
    description: str
    parameters: Any


@define(kw_only=True, eq=False, repr=False)
class ToolFileContent(Record):
    """The spec's `ToolFileContent`."""

    type: Literal["file"] = "file"
    uri: str
    mime: str
    name: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ToolPart(Record):
    """The spec's `ToolPart`."""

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
    """The spec's `EventSessionNextToolCalled.properties.provider`."""

    executed: bool
    metadata: LLMProviderMetadata | None = None


@define(kw_only=True, eq=False, repr=False)
class ToolStateCompleted(Record):
    """The spec's `ToolStateCompleted`."""

    status: Literal["completed"] = "completed"
    input: dict[str, Any]
    output: str
    title: str
    metadata: dict[str, Any]
    time: ToolStateCompletedTime
    attachments: list[FilePart] | None = None


@define(kw_only=True, eq=False, repr=False)
class ToolStateCompletedTime(Record):
    """The spec's `ToolStateCompleted.time`."""

    start: int
    end: int
    compacted: int | None = None


@define(kw_only=True, eq=False, repr=False)
class ToolStateError(Record):
    """The spec's `ToolStateError`."""

    status: Literal["error"] = "error"
    input: dict[str, Any]
    error: str
    metadata: dict[str, Any] | None = None
    time: ToolStateErrorTime


@define(kw_only=True, eq=False, repr=False)
class ToolStateErrorTime(Record):
    """The spec's `ToolStateError.time`."""

    start: int
    end: int


@define(kw_only=True, eq=False, repr=False)
class ToolStatePending(Record):
    """The spec's `ToolStatePending`."""

    status: Literal["pending"] = "pending"
    input: dict[str, Any]
    raw: str


@define(kw_only=True, eq=False, repr=False)
class ToolStateRunning(Record):
    """The spec's `ToolStateRunning`."""

    status: Literal["running"] = "running"
    input: dict[str, Any]
    title: str | None = None
    metadata: dict[str, Any] | None = None
    time: ToolStateRunningTime


@define(kw_only=True, eq=False, repr=False)
class ToolStateRunningTime(Record):
    """The spec's `ToolStateRunning.time`."""

    start: int


@define(kw_only=True, eq=False, repr=False)
class ToolTextContent(Record):
    """The spec's `ToolTextContent`."""

    type: Literal["text"] = "text"
    text: str


@define(kw_only=True, eq=False, repr=False)
class TuiCommandExecute(Record):
    """The spec's `EventTuiCommandExecute`."""

    type: Literal["tui.command.execute"] = "tui.command.execute"
    properties: EventTuiCommandExecuteProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class TuiControlRequest(Record):
    """Next TUI request"""

    path: str
    body: Any


@define(kw_only=True, eq=False, repr=False)
class TuiPromptAppend(Record):
    """The spec's `EventTuiPromptAppend`."""

    type: Literal["tui.prompt.append"] = "tui.prompt.append"
    properties: EventTuiPromptAppendProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class TuiSessionSelect(Record):
    """The spec's `EventTuiSessionSelect`."""

    type: Literal["tui.session.select"] = "tui.session.select"
    properties: EventTuiSessionSelectProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class TuiToastShow(Record):
    """The spec's `EventTuiToastShow`."""

    type: Literal["tui.toast.show"] = "tui.toast.show"
    properties: EventTuiToastShowProperties = attrs.field(
        metadata={"key": "properties", "also": "data"}
    )


@define(kw_only=True, eq=False, repr=False)
class UnknownError(Record):
    """The spec's `UnknownError`."""

    name: Literal["UnknownError"] = "UnknownError"
    data: UnknownErrorData


@define(kw_only=True, eq=False, repr=False)
class UnknownErrorData(Record):
    """The spec's `UnknownError.data`."""

    message: str
    ref: str | None = None


@define(kw_only=True, eq=False, repr=False)
class UpgradeFailure(Record):
    """The spec's `global.upgrade:reply|error-success`."""

    success: bool
    error: str


@define(kw_only=True, eq=False, repr=False)
class UpgradeSuccess(Record):
    """The spec's `global.upgrade:reply|success-version`."""

    success: bool
    version: str


@define(kw_only=True, eq=False, repr=False)
class UserMessage(Record):
    """The spec's `UserMessage`."""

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
    """The spec's `UserMessage.model`."""

    provider_id: str = attrs.field(metadata={"key": "providerID"})
    model_id: str = attrs.field(metadata={"key": "modelID"})
    variant: str | None = None


@define(kw_only=True, eq=False, repr=False)
class UserMessageSummary(Record):
    """The spec's `UserMessage.summary`."""

    title: str | None = None
    body: str | None = None
    diffs: list[SnapshotFileDiff]


@define(kw_only=True, eq=False, repr=False)
class UserMessageTime(Record):
    """The spec's `UserMessage.time`."""

    created: float


@define(kw_only=True, eq=False, repr=False)
class VcsApplyErrorBody(Record):
    """The spec's `VcsApplyError`."""

    name: Literal["VcsApplyError"] = "VcsApplyError"
    data: VcsApplyErrorBodyData


@define(kw_only=True, eq=False, repr=False)
class VcsApplyErrorBodyData(Record):
    """The spec's `VcsApplyError.data`."""

    message: str
    reason: Literal["non-git", "not-clean"]


@define(kw_only=True, eq=False, repr=False)
class VcsApplyResult(Record):
    """VCS patch applied"""

    applied: bool


@define(kw_only=True, eq=False, repr=False)
class VcsFileDiff(Record):
    """The spec's `VcsFileDiff`."""

    file: str
    patch: str | None = None
    additions: float
    deletions: float
    status: Literal["added", "deleted", "modified"] | None = None


@define(kw_only=True, eq=False, repr=False)
class VcsFileStatus(Record):
    """The spec's `VcsFileStatus`."""

    file: str
    additions: float
    deletions: float
    status: Literal["added", "deleted", "modified"]


@define(kw_only=True, eq=False, repr=False)
class VcsInfo(Record):
    """The spec's `VcsInfo`."""

    branch: str | None = None
    default_branch: str | None = None


@define(kw_only=True, eq=False, repr=False)
class WellKnownAuth(Record):
    """The spec's `WellKnownAuth`."""

    type: Literal["wellknown"] = "wellknown"
    key: str = attrs.field(repr=False)
    token: str = attrs.field(repr=False)


@define(kw_only=True, eq=False, repr=False)
class Workspace(Record):
    """The spec's `Workspace`."""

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
    """The spec's `experimental.workspace.adapter.list:reply[]`."""

    type: str
    name: str
    description: str


@define(kw_only=True, eq=False, repr=False)
class WorkspaceCreateErrorBody(Record):
    """The spec's `WorkspaceCreateError`."""

    name: Literal["WorkspaceCreateError"] = "WorkspaceCreateError"
    data: WorkspaceCreateErrorBodyData


@define(kw_only=True, eq=False, repr=False)
class WorkspaceCreateErrorBodyData(Record):
    """The spec's `WorkspaceCreateError.data`."""

    message: str


@define(kw_only=True, eq=False, repr=False)
class WorkspaceEventConnectionStatus(Record):
    """The spec's `WorkspaceEventConnectionStatus`."""

    workspace_id: str = attrs.field(metadata={"key": "workspaceID"})
    status: Literal["connected", "connecting", "disconnected", "error"]


@define(kw_only=True, eq=False, repr=False)
class WorkspaceWarpErrorBody(Record):
    """The spec's `WorkspaceWarpError`."""

    name: Literal["WorkspaceWarpError"] = "WorkspaceWarpError"
    data: WorkspaceWarpErrorBodyData


@define(kw_only=True, eq=False, repr=False)
class WorkspaceWarpErrorBodyData(Record):
    """The spec's `WorkspaceWarpError.data`."""

    message: str


@define(kw_only=True, eq=False, repr=False)
class Worktree(Record):
    """The spec's `Worktree`."""

    name: str
    branch: str | None = None
    directory: str


@define(kw_only=True, eq=False, repr=False)
class WorktreeErrorBody(Record):
    """The spec's `WorktreeError`."""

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
    """The spec's `WorktreeError.data`."""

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
FilePartSource: TypeAlias = FileSource | ResourceSource | SymbolSource | UnknownFilePartSource
JSONSchema: TypeAlias = dict[str, Any]
LLMProviderMetadata: TypeAlias = dict[str, dict[str, Any]]
LLMToolContent: TypeAlias = ToolFileContent | ToolTextContent | UnknownLLMToolContent
LayoutConfig: TypeAlias = Literal["auto", "stretch"]
LogLevel: TypeAlias = Literal["DEBUG", "INFO", "WARN", "ERROR"]
LspConfig: TypeAlias = LspDisabledConfig | LspServerConfig
MCPStatus: TypeAlias = (
    MCPStatusConnected
    | MCPStatusDisabled
    | MCPStatusFailed
    | MCPStatusNeedsAuth
    | MCPStatusNeedsClientRegistration
    | UnknownMCPStatus
)
McpConfig: TypeAlias = McpLocalConfig | McpRemoteConfig | McpToggleConfig
McpServerConfig: TypeAlias = McpLocalConfig | McpRemoteConfig
Message: TypeAlias = AssistantMessage | UserMessage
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
OutputFormat: TypeAlias = OutputFormatJsonSchema | OutputFormatText | UnknownOutputFormat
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
PartInput: TypeAlias = AgentPartInput | FilePartInput | SubtaskPartInput | TextPartInput
PermissionAction: TypeAlias = Literal["allow", "deny", "ask"]
PermissionActionConfig: TypeAlias = Literal["ask", "allow", "deny"]
PermissionRuleset: TypeAlias = list[PermissionRule]
PermissionV2Reply: TypeAlias = Literal["once", "always", "reject"]
PolicyEffect: TypeAlias = Literal["allow", "deny"]
ProjectDirectories: TypeAlias = list[ProjectDirectory]
ProjectVcs: TypeAlias = Literal["git"]
ProviderAuthPrompt: TypeAlias = (
    ProviderAuthPromptSelect | ProviderAuthPromptText | UnknownProviderAuthPrompt
)
QuestionAnswer: TypeAlias = list[str]
QuestionV2Answer: TypeAlias = list[str]
ReasoningOption: TypeAlias = (
    ReasoningOptionBudgetTokens
    | ReasoningOptionEffort
    | ReasoningOptionToggle
    | UnknownReasoningOption
)
ReferenceConfig: TypeAlias = ConfigV2ReferenceGit | ConfigV2ReferenceLocal | str
SessionStatus: TypeAlias = (
    SessionStatusBusy | SessionStatusIdle | SessionStatusRetry | UnknownSessionStatus
)
ToolIDs: TypeAlias = list[str]
ToolList: TypeAlias = list[ToolDefinition]
ToolState: TypeAlias = ToolStateCompleted | ToolStateError | ToolStatePending | ToolStateRunning
TuiRequest: TypeAlias = TuiCommandExecute | TuiPromptAppend | TuiSessionSelect | TuiToastShow
UpgradeResult: TypeAlias = UpgradeFailure | UpgradeSuccess
PermissionObjectConfig: TypeAlias = dict[str, PermissionActionConfig]
PermissionRuleConfig: TypeAlias = PermissionActionConfig | PermissionObjectConfig
PermissionConfig: TypeAlias = PermissionActionConfig | dict[str, PermissionRuleConfig]


@functools.cache
def _event_decoder() -> Decoder:
    return decoder(Event)


def parse_event(data: Any) -> Event:
    """Read one event's JSON. Never raises: what cannot be read becomes an `UnknownEvent`."""
    event: Event = _event_decoder()(data)
    return event
