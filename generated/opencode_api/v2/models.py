# Written by `make regen`. Do not edit: change spec/ or generator/.
"""Every type of the v2 API. Fields are keyword-only, and `None` means absent."""

from __future__ import annotations

import functools
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

import attrs

from .._runtime.decode import Decoder, decoder
from .._runtime.record import Record, UnknownVariant

if TYPE_CHECKING:
    from attrs import define
else:
    from .._runtime.deferred import define

__all__ = [
    "AgentInfo",
    "AgentNotFoundErrorBody",
    "ArtifactContent",
    "ArtifactInfo",
    "ArtifactNotFoundErrorBody",
    "ArtifactProvider",
    "ArtifactTime",
    "CommandExecutionErrorBody",
    "CommandInfo",
    "CommandNotFoundErrorBody",
    "ConfigAgent",
    "ConfigAgentModel",
    "ConfigAgentRequest",
    "ConfigCommand",
    "ConfigCommandModel",
    "ConfigDirectory",
    "ConfigDocument",
    "ConfigFormatterEntry",
    "ConfigInfo",
    "ConfigInfoCompaction",
    "ConfigInfoCompactionKeep",
    "ConfigInfoEnterprise",
    "ConfigInfoExperimental",
    "ConfigInfoExperimentalImageGenerate",
    "ConfigInfoExperimentalImageGenerateModel",
    "ConfigInfoExperimentalPolicy",
    "ConfigInfoLspEntryDisabled",
    "ConfigInfoMcp",
    "ConfigInfoMcpTimeout",
    "ConfigInfoMedia",
    "ConfigInfoMediaImage",
    "ConfigInfoModel",
    "ConfigInfoPolicy",
    "ConfigInfoToolOutput",
    "ConfigInfoWatcher",
    "ConfigLSPServer",
    "ConfigModel",
    "ConfigModelCapabilities",
    "ConfigModelCost",
    "ConfigModelCostCache",
    "ConfigModelCostTier",
    "ConfigModelLimit",
    "ConfigModelReasoningSupportedFalse",
    "ConfigModelReasoningSupportedTrue",
    "ConfigModelReasoningSupportedTrueBudget",
    "ConfigModelVariant",
    "ConfigPluginEntry",
    "ConfigProvider",
    "ConfigReferenceGit",
    "ConfigReferenceLocal",
    "ConfigShellOption",
    "ConfigWarming",
    "ConfigWebSearchInfo",
    "ConfigWorktree",
    "ConflictErrorBody",
    "ConnectionCredentialInfo",
    "ConnectionEnvInfo",
    "ConnectionStatus",
    "CredentialEntry",
    "CredentialExternal",
    "CredentialKey",
    "CredentialOAuth",
    "DebugHeapDumpResult",
    "DebugHeapDumpResultMemory",
    "EventAgentUpdated",
    "EventArtifactUpdated",
    "EventCommandUpdated",
    "EventConfigUpdated",
    "EventCredentialSwitched",
    "EventCredentialSwitchedData",
    "EventCredentialUpdated",
    "EventCredentialUpdatedData",
    "EventDurable",
    "EventExperimentalMcpEvent",
    "EventExperimentalMcpEventData",
    "EventFilesystemChanged",
    "EventFilesystemChangedData",
    "EventFormCancelled",
    "EventFormCancelledData",
    "EventFormCreated",
    "EventFormCreatedData",
    "EventFormReplied",
    "EventFormRepliedData",
    "EventInstallationUpdateAvailable",
    "EventInstallationUpdateAvailableData",
    "EventInstallationUpdated",
    "EventInstallationUpdatedData",
    "EventIntegrationUpdated",
    "EventLocationShutdown",
    "EventMcpResourcesChanged",
    "EventMcpResourcesChangedData",
    "EventMcpStatusChanged",
    "EventMcpStatusChangedData",
    "EventModelUpdated",
    "EventModelsDevRefreshed",
    "EventPermissionAsked",
    "EventPermissionAskedData",
    "EventPermissionReplied",
    "EventPermissionRepliedData",
    "EventPersistentPtyAdded",
    "EventPersistentPtyAddedData",
    "EventPersistentPtyRemoved",
    "EventPersistentPtyRemovedData",
    "EventPersistentPtyUpdated",
    "EventPersistentPtyUpdatedData",
    "EventPluginUpdated",
    "EventProjectUpdated",
    "EventProjectUpdatedData",
    "EventProviderUpdated",
    "EventPtyCreated",
    "EventPtyCreatedData",
    "EventPtyDeleted",
    "EventPtyDeletedData",
    "EventPtyExited",
    "EventPtyExitedData",
    "EventPtyUpdated",
    "EventPtyUpdatedData",
    "EventReferenceUpdated",
    "EventServerConnected",
    "EventSessionAgentSelected",
    "EventSessionAgentSelectedData",
    "EventSessionArchived",
    "EventSessionArchivedData",
    "EventSessionCompactionDelta",
    "EventSessionCompactionDeltaData",
    "EventSessionCompactionEnded",
    "EventSessionCompactionEndedData",
    "EventSessionCompactionFailed",
    "EventSessionCompactionFailedData",
    "EventSessionCompactionStarted",
    "EventSessionCompactionStartedData",
    "EventSessionCreated",
    "EventSessionCreatedData",
    "EventSessionDeleted",
    "EventSessionDeletedData",
    "EventSessionExecutionFailed",
    "EventSessionExecutionFailedData",
    "EventSessionExecutionInterrupted",
    "EventSessionExecutionInterruptedData",
    "EventSessionExecutionStarted",
    "EventSessionExecutionStartedData",
    "EventSessionExecutionSucceeded",
    "EventSessionExecutionSucceededData",
    "EventSessionForked",
    "EventSessionForkedData",
    "EventSessionIdle",
    "EventSessionIdleData",
    "EventSessionInboxCancelled",
    "EventSessionInboxCancelledData",
    "EventSessionInboxDelivered",
    "EventSessionInboxDeliveredData",
    "EventSessionInboxDeliveryChanged",
    "EventSessionInboxDeliveryChangedData",
    "EventSessionInboxEnqueued",
    "EventSessionInboxEnqueuedData",
    "EventSessionInstructionsUpdated",
    "EventSessionInstructionsUpdatedData",
    "EventSessionMetadataUpdated",
    "EventSessionMetadataUpdatedData",
    "EventSessionModelSelected",
    "EventSessionModelSelectedData",
    "EventSessionMoved",
    "EventSessionMovedData",
    "EventSessionPermissions",
    "EventSessionPermissionsData",
    "EventSessionReasoningDelta",
    "EventSessionReasoningDeltaData",
    "EventSessionReasoningEnded",
    "EventSessionReasoningEndedData",
    "EventSessionReasoningStarted",
    "EventSessionReasoningStartedData",
    "EventSessionRenamed",
    "EventSessionRenamedData",
    "EventSessionRetryScheduled",
    "EventSessionRetryScheduledData",
    "EventSessionRevertCleared",
    "EventSessionRevertClearedData",
    "EventSessionRevertCommitted",
    "EventSessionRevertCommittedData",
    "EventSessionRevertStaged",
    "EventSessionRevertStagedData",
    "EventSessionShellEnded",
    "EventSessionShellEndedData",
    "EventSessionShellEndedDataOutput",
    "EventSessionShellStarted",
    "EventSessionShellStartedData",
    "EventSessionSkillActivated",
    "EventSessionSkillActivatedData",
    "EventSessionStatus",
    "EventSessionStatusData",
    "EventSessionStepEnded",
    "EventSessionStepEndedData",
    "EventSessionStepFailed",
    "EventSessionStepFailedData",
    "EventSessionStepFirstToken",
    "EventSessionStepFirstTokenData",
    "EventSessionStepStarted",
    "EventSessionStepStartedData",
    "EventSessionStepStreamed",
    "EventSessionStepStreamedData",
    "EventSessionSynthetic",
    "EventSessionSyntheticData",
    "EventSessionTextDelta",
    "EventSessionTextDeltaData",
    "EventSessionTextEnded",
    "EventSessionTextEndedData",
    "EventSessionTextStarted",
    "EventSessionTextStartedData",
    "EventSessionToolCalled",
    "EventSessionToolCalledData",
    "EventSessionToolFailed",
    "EventSessionToolFailedData",
    "EventSessionToolInputDelta",
    "EventSessionToolInputDeltaData",
    "EventSessionToolInputEnded",
    "EventSessionToolInputEndedData",
    "EventSessionToolInputStarted",
    "EventSessionToolInputStartedData",
    "EventSessionToolProgress",
    "EventSessionToolProgressData",
    "EventSessionToolSuccess",
    "EventSessionToolSuccessData",
    "EventSessionUnarchived",
    "EventSessionUnarchivedData",
    "EventSessionUsageUpdated",
    "EventSessionUsageUpdatedData",
    "EventSessionViewed",
    "EventSessionViewedData",
    "EventShellCreated",
    "EventShellCreatedData",
    "EventShellDeleted",
    "EventShellDeletedData",
    "EventShellExited",
    "EventShellExitedData",
    "EventSkillUpdated",
    "EventTuiCommandExecute",
    "EventTuiCommandExecuteData",
    "EventTuiPromptAppend",
    "EventTuiPromptAppendData",
    "EventTuiSessionSelect",
    "EventTuiSessionSelectData",
    "EventTuiToastShow",
    "EventTuiToastShowData",
    "EventVcsBranchUpdated",
    "EventVcsBranchUpdatedData",
    "EventWebsearchUpdated",
    "EventWorktreeResolved",
    "EventWorktreeResolvedData",
    "EventWorktreeUpdated",
    "EventWorktreeUpdatedData",
    "ExperimentalGenerateTextLegacyResult",
    "ExperimentalGenerateTextResult",
    "ExperimentalMigrationV1StatusResultError",
    "ExperimentalMigrationV1StatusResultRunning",
    "ExperimentalMigrationV1StatusResultRunningProgress",
    "ExperimentalMigrationV1StatusResultStatus",
    "ExperimentalPersistentPtyHandoffResult",
    "ExperimentalVoiceModelsResult",
    "ExperimentalVoiceSessionResult",
    "FileDiffInfo",
    "FileNotFoundErrorBody",
    "FileSystemEntry",
    "FileSystemWrite",
    "ForbiddenErrorBody",
    "FormAlreadySettledErrorBody",
    "FormBooleanField",
    "FormDetail",
    "FormExternalField",
    "FormInfo",
    "FormIntegerField",
    "FormInvalidAnswerErrorBody",
    "FormMultiselectField",
    "FormNotFoundErrorBody",
    "FormNumberField",
    "FormOption",
    "FormStateAnswered",
    "FormStateCancelled",
    "FormStatePending",
    "FormStringField",
    "FormWhen",
    "GenerateChoiceAnswer",
    "GenerateChoiceAnswerProbability",
    "GenerateChoiceQuestion",
    "GenerateChoiceQuestionChoice",
    "GenerateDecisionFilePart",
    "GenerateDecisionJsonPart",
    "GenerateDecisionResult",
    "GenerateDecisionTextPart",
    "GenerateErrorAnswer",
    "GenerateFile",
    "GenerateImageOutput",
    "GenerateImageResult",
    "GeneratePredicateAnswer",
    "GeneratePredicateQuestion",
    "GenerateScoreAnswer",
    "GenerateScoreAnswerProbability",
    "GenerateScoreQuestion",
    "GenerateScoreQuestionLevel",
    "GenerateUsage",
    "InstructionEntryInfo",
    "InstructionEntrySnapshotEntry",
    "InstructionEntryValueTooLargeErrorBody",
    "IntegrationAttempt",
    "IntegrationAttemptNotFoundErrorBody",
    "IntegrationAttemptStatusComplete",
    "IntegrationAttemptStatusCompleteTime",
    "IntegrationAttemptStatusExpired",
    "IntegrationAttemptStatusExpiredTime",
    "IntegrationAttemptStatusFailed",
    "IntegrationAttemptStatusFailedTime",
    "IntegrationAttemptStatusPending",
    "IntegrationAttemptStatusPendingTime",
    "IntegrationAttemptTime",
    "IntegrationCommandAttempt",
    "IntegrationCommandAttemptStatusComplete",
    "IntegrationCommandAttemptStatusCompleteTime",
    "IntegrationCommandAttemptStatusExpired",
    "IntegrationCommandAttemptStatusExpiredTime",
    "IntegrationCommandAttemptStatusFailed",
    "IntegrationCommandAttemptStatusFailedTime",
    "IntegrationCommandAttemptStatusPending",
    "IntegrationCommandAttemptStatusPendingTime",
    "IntegrationCommandAttemptTime",
    "IntegrationCommandMethod",
    "IntegrationEnvMethod",
    "IntegrationExternalMethod",
    "IntegrationInfo",
    "IntegrationKeyMethod",
    "IntegrationMethodNotFoundErrorBody",
    "IntegrationNotFoundErrorBody",
    "IntegrationOAuthMethod",
    "InvalidCursorErrorBody",
    "InvalidRequestErrorBody",
    "LocationNotFoundErrorBody",
    "LocationPublicInfo",
    "LocationPublicInfoProject",
    "LocationPublicRef",
    "LocationRef",
    "McpLocalConfig",
    "McpLocalConfigTimeout",
    "McpOAuthConfig",
    "McpRemoteConfig",
    "McpRemoteConfigTimeout",
    "McpResource",
    "McpResourceCatalog",
    "McpResourceTemplate",
    "McpServer",
    "McpServerNotFoundErrorBody",
    "McpStatusConnected",
    "McpStatusDisabled",
    "McpStatusFailed",
    "McpStatusNeedsAuth",
    "McpStatusPending",
    "MessageNotFoundErrorBody",
    "ModelCapabilities",
    "ModelCompatibility",
    "ModelCost",
    "ModelCostCache",
    "ModelCostTier",
    "ModelInfo",
    "ModelInfoLimit",
    "ModelInfoTime",
    "ModelNotFoundErrorBody",
    "ModelRef",
    "ModelSettings",
    "ModelVariant",
    "ModelVariantSettings",
    "PairingCode",
    "PairingSession",
    "PermissionNotFoundErrorBody",
    "PermissionRequest",
    "PermissionRule",
    "PermissionSavedInfo",
    "PermissionSavedInfoTime",
    "PermissionSavedNotFoundErrorBody",
    "PermissionSource",
    "PersistentPtyCreateInputSize",
    "PersistentPtyHandoff",
    "PersistentPtyInfo",
    "PersistentPtyInfoOutput",
    "PersistentPtyInfoSize",
    "PersistentPtyReadResult",
    "PersistentPtyReadResultScreen",
    "PersistentPtyReadResultScreenCursor",
    "PersistentPtySnapshot",
    "PersistentPtySnapshotCursor",
    "PersistentPtyUpdateInputSize",
    "PluginFeatures",
    "PluginGuiBundle",
    "PluginInfo",
    "PluginNotFoundErrorBody",
    "PluginSourceBuiltin",
    "PluginSourceLocal",
    "PluginSourcePackage",
    "PluginSourceSdk",
    "PluginStateActive",
    "PluginStateFailed",
    "Project",
    "ProjectCommands",
    "ProjectIcon",
    "ProjectNotFoundErrorBody",
    "ProjectTime",
    "PromptAgentAttachment",
    "PromptFileAttachment",
    "PromptFileSourceInline",
    "PromptFileSourceUri",
    "PromptInputFileAttachment",
    "PromptInputSkillAttachment",
    "PromptMention",
    "PromptSkillAttachment",
    "ProviderCache",
    "ProviderCompactionNative",
    "ProviderCompactionSummary",
    "ProviderCompatibility",
    "ProviderInfo",
    "ProviderNotFoundErrorBody",
    "ProviderRequest",
    "ProviderRequestErrorBody",
    "ProviderSettings",
    "Pty",
    "PtyFeatureUnsupportedErrorBody",
    "PtyNotFoundErrorBody",
    "PtyTicketConnectToken",
    "PtyUpdateSize",
    "ReferenceGitSource",
    "ReferenceInfo",
    "ReferenceLocalSource",
    "RpcErrorBody",
    "RpcInternalErrorBody",
    "RpcOutput",
    "ScheduleActionPrompt",
    "ScheduleConditionCode",
    "ScheduleConditionInputCode",
    "ScheduleConditionInputRun",
    "ScheduleConditionShell",
    "ScheduleEnds",
    "ScheduleInfo",
    "ScheduleInfoTime",
    "ScheduleNotFoundErrorBody",
    "ScheduleWhenAt",
    "ScheduleWhenCron",
    "ScheduleWhenEvery",
    "ScheduleWhenIn",
    "ScheduleWhenInputAt",
    "ScheduleWhenInputCron",
    "ScheduleWhenInputEvery",
    "ScheduleWhenInputIn",
    "ServerInfo",
    "ServerInfoCapabilities",
    "ServerInfoPaths",
    "ServiceUnavailableErrorBody",
    "SessionBusyErrorBody",
    "SessionForkBoundaryBefore",
    "SessionForkBoundaryThrough",
    "SessionGenerateResult",
    "SessionInboxCompaction",
    "SessionInboxCompactionTime",
    "SessionInboxItemCompaction",
    "SessionInboxItemMove",
    "SessionInboxItemSynthetic",
    "SessionInboxItemUser",
    "SessionInboxMove",
    "SessionInboxMovePayload",
    "SessionInboxMoveTime",
    "SessionInboxSynthetic",
    "SessionInboxSyntheticPayload",
    "SessionInboxSyntheticTime",
    "SessionInboxUser",
    "SessionInboxUserPayload",
    "SessionInboxUserTime",
    "SessionInfo",
    "SessionInfoFork",
    "SessionInfoTime",
    "SessionInterruptResponse",
    "SessionMessageAgentSelected",
    "SessionMessageAgentSelectedTime",
    "SessionMessageAssistant",
    "SessionMessageAssistantReasoning",
    "SessionMessageAssistantReasoningTime",
    "SessionMessageAssistantRetry",
    "SessionMessageAssistantSnapshot",
    "SessionMessageAssistantText",
    "SessionMessageAssistantTime",
    "SessionMessageAssistantTool",
    "SessionMessageAssistantToolTime",
    "SessionMessageCompaction",
    "SessionMessageCompactionTime",
    "SessionMessageIdle",
    "SessionMessageIdleTime",
    "SessionMessageLocationSwitched",
    "SessionMessageLocationSwitchedPrevious",
    "SessionMessageLocationSwitchedTime",
    "SessionMessageModelSelected",
    "SessionMessageModelSelectedTime",
    "SessionMessageShell",
    "SessionMessageShellOutput",
    "SessionMessageShellTime",
    "SessionMessageSkill",
    "SessionMessageSkillTime",
    "SessionMessageSynthetic",
    "SessionMessageSyntheticTime",
    "SessionMessageSystem",
    "SessionMessageSystemTime",
    "SessionMessageToolStateCompleted",
    "SessionMessageToolStateError",
    "SessionMessageToolStateRunning",
    "SessionMessageToolStateStreaming",
    "SessionMessageUser",
    "SessionMessageUserTime",
    "SessionNotFoundErrorBody",
    "SessionPermissionCreateResult",
    "SessionRevert",
    "SessionStatsActivity",
    "SessionStatsInfo",
    "SessionStatsInfoRange",
    "SessionStatsModelUsage",
    "SessionStatsToolTotals",
    "SessionStatsToolUsage",
    "SessionStatsToolsDetail",
    "SessionStatsToolsNone",
    "SessionStatsToolsSummary",
    "SessionStatusBusy",
    "SessionStatusIdle",
    "SessionStatusRetry",
    "SessionStatusRetryAction",
    "SessionStructuredError",
    "SessionStructuredErrorResponse",
    "SessionTransferData",
    "ShellInfo",
    "ShellInfoTime",
    "ShellNotFoundErrorBody",
    "ShellOutputResult",
    "SkillInfo",
    "SkillNotFoundErrorBody",
    "TokenUsageInfo",
    "TokenUsageInfoCache",
    "ToolFileContent",
    "ToolTextContent",
    "UnauthorizedErrorBody",
    "UnknownErrorBody",
    "UnsupportedModelErrorBody",
    "UsageLimitsBudget",
    "UsageLimitsBudgetModel",
    "UsageLimitsGo",
    "UsageLimitsInfo",
    "UsageLimitsInfoWorkspace",
    "UsageLimitsMeter",
    "VcsBase",
    "VcsBranch",
    "VcsFileStatus",
    "VcsInfo",
    "VcsInitNotSupportedErrorBody",
    "VoiceModel",
    "VoiceWebRTCTransport",
    "VoiceWebRTCTransportInput",
    "VoiceWebSocketTransport",
    "VoiceWebSocketTransportInput",
    "WebSearchProvider",
    "WebSearchResponse",
    "WebSearchResult",
    "WebSearchResultTime",
    "WorktreeDirectory",
    "WorktreeErrorBody",
    "WorktreeErrorBodyData",
    "WorktreeInfo",
    "ArtifactCapability",
    "ConfigEntry",
    "ConfigInfoLspEntry",
    "ConfigInfoMcpServer",
    "ConfigInfoReference",
    "ConfigModelReasoning",
    "ConfigModelSettings",
    "ConfigModelVariantSettings",
    "ConfigProviderSettings",
    "ConnectionInfo",
    "CredentialValue",
    "Event",
    "ExperimentalMcpAddConfig",
    "ExperimentalMigrationV1StatusResult",
    "FormValue",
    "FormField",
    "FormMetadata",
    "FormState",
    "GenerateChoiceValue",
    "GenerateDecisionAnswer",
    "GenerateDecisionPart",
    "GenerateDecisionQuestion",
    "GenerateImageResolution",
    "GenerateNative",
    "InstructionEntrySnapshot",
    "IntegrationAttemptStatus",
    "IntegrationCommandAttemptStatus",
    "IntegrationMethod",
    "McpProtocol",
    "McpServerStatus",
    "ModelCacheFormat",
    "ModelMaxTokensField",
    "ModelMediaInput",
    "ModelReasoningField",
    "ModelType",
    "PermissionEffect",
    "PermissionReply",
    "PermissionRuleset",
    "PluginSource",
    "PluginState",
    "PromptFileSource",
    "ProviderCompaction",
    "ProviderEncoding",
    "ProviderTransport",
    "ReferenceSource",
    "ScheduleAction",
    "ScheduleCondition",
    "ScheduleConditionInput",
    "ScheduleOutcome",
    "ScheduleStatus",
    "ScheduleWhen",
    "ScheduleWhenInput",
    "SessionForkBoundary",
    "SessionInboxCompactionPayload",
    "SessionInboxDelivery",
    "SessionInboxInfo",
    "SessionInboxItem",
    "SessionMessageAssistantContentEntry",
    "SessionMessageAssistantToolState",
    "SessionMessageInfo",
    "SessionMessageNative",
    "SessionMetadata",
    "SessionStatsTools",
    "SessionStatus",
    "ToolContent",
    "VcsBranchList",
    "VcsModeBody",
    "VcsUntrackedBody",
    "VoiceTransport",
    "VoiceTransportInput",
    "VoiceTransportType",
    "WorktreeList",
    "FormAnswer",
    "FormFields",
    "UnknownConfigEntry",
    "UnknownConfigInfoMcpServer",
    "UnknownConnectionInfo",
    "UnknownCredentialValue",
    "UnknownEvent",
    "UnknownFormField",
    "UnknownFormState",
    "UnknownGenerateDecisionAnswer",
    "UnknownIntegrationAttemptStatus",
    "UnknownIntegrationCommandAttemptStatus",
    "UnknownIntegrationMethod",
    "UnknownMcpServerStatus",
    "UnknownPluginSource",
    "UnknownPluginState",
    "UnknownPromptFileSource",
    "UnknownProviderCompaction",
    "UnknownReferenceSource",
    "UnknownScheduleCondition",
    "UnknownScheduleWhen",
    "UnknownSessionForkBoundary",
    "UnknownSessionInboxInfo",
    "UnknownSessionInboxItem",
    "UnknownSessionMessageAssistantContentEntry",
    "UnknownSessionMessageAssistantToolState",
    "UnknownSessionMessageInfo",
    "UnknownSessionStatsTools",
    "UnknownSessionStatus",
    "UnknownToolContent",
    "UnknownVoiceTransport",
    "parse_event",
]


@define(kw_only=True, eq=False, repr=False)
class AgentInfo(Record):
    """The spec's `Agent.Info`."""

    id: str
    name: str
    model: ModelRef | None = None
    request: ProviderRequest
    system: str | None = None
    description: str | None = None
    mode: Literal["subagent", "primary", "all"]
    hidden: bool
    color: str | None = None
    steps: int | None = None
    permissions: PermissionRuleset


@define(kw_only=True, eq=False, repr=False)
class AgentNotFoundErrorBody(Record):
    """The spec's `AgentNotFoundError`."""

    tag: Literal["AgentNotFoundError"] = attrs.field(
        default="AgentNotFoundError", metadata={"key": "_tag"}
    )
    agent_id: str = attrs.field(metadata={"key": "agentID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class ArtifactContent(Record):
    """The spec's `Artifact.Content`."""

    info: ArtifactInfo
    files: dict[str, str]


@define(kw_only=True, eq=False, repr=False)
class ArtifactInfo(Record):
    """The spec's `Artifact.Info`."""

    id: str
    provider: str
    session_id: str | None = attrs.field(default=None, metadata={"key": "sessionID"})
    title: str
    entry: str
    url: str
    time: ArtifactTime


@define(kw_only=True, eq=False, repr=False)
class ArtifactNotFoundErrorBody(Record):
    """The spec's `ArtifactNotFoundError`."""

    tag: Literal["ArtifactNotFoundError"] = attrs.field(
        default="ArtifactNotFoundError", metadata={"key": "_tag"}
    )
    artifact_id: str = attrs.field(metadata={"key": "artifactID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class ArtifactProvider(Record):
    """The spec's `Artifact.Provider`."""

    id: str
    name: str
    capabilities: list[ArtifactCapability]
    default: bool


@define(kw_only=True, eq=False, repr=False)
class ArtifactTime(Record):
    """The spec's `Artifact.Time`."""

    created: float
    updated: float


@define(kw_only=True, eq=False, repr=False)
class CommandExecutionErrorBody(Record):
    """The spec's `CommandExecutionError`."""

    tag: Literal["CommandExecutionError"] = attrs.field(
        default="CommandExecutionError", metadata={"key": "_tag"}
    )
    command: str
    message: str


@define(kw_only=True, eq=False, repr=False)
class CommandInfo(Record):
    """The spec's `Command.Info`."""

    name: str
    description: str | None = None


@define(kw_only=True, eq=False, repr=False)
class CommandNotFoundErrorBody(Record):
    """The spec's `CommandNotFoundError`."""

    tag: Literal["CommandNotFoundError"] = attrs.field(
        default="CommandNotFoundError", metadata={"key": "_tag"}
    )
    command: str
    message: str


@define(kw_only=True, eq=False, repr=False)
class ConfigAgent(Record):
    """The spec's `Config.Agent`."""

    model: ConfigAgentModel | str | None = None
    request: ConfigAgentRequest | None = None
    system: str | None = None
    description: str | None = None
    mode: Literal["subagent", "primary", "all"] | None = None
    hidden: bool | None = None
    color: str | None = None
    steps: int | None = None
    disabled: bool | None = None
    permissions: PermissionRuleset | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigAgentModel(Record):
    """The spec's `Config.Agent.model|model-providerID`."""

    provider_id: str = attrs.field(metadata={"key": "providerID"})
    model: str
    variant: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigAgentRequest(Record):
    """The spec's `Config.Agent.request`."""

    headers: dict[str, str] | None = attrs.field(default=None, repr=False)
    body: dict[str, Any] | None = attrs.field(default=None, repr=False)


@define(kw_only=True, eq=False, repr=False)
class ConfigCommand(Record):
    """The spec's `Config.Command`."""

    template: str
    description: str | None = None
    agent: str | None = None
    model: ConfigCommandModel | str | None = None
    subagent: bool | None = None
    subtask: bool | None = None
    """Deprecated alias for subagent."""


@define(kw_only=True, eq=False, repr=False)
class ConfigCommandModel(Record):
    """The spec's `Config.Command.model|model-providerID`."""

    provider_id: str = attrs.field(metadata={"key": "providerID"})
    model: str
    variant: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigDirectory(Record):
    """The spec's `Config.Directory`."""

    type: Literal["directory"] = "directory"
    path: str


@define(kw_only=True, eq=False, repr=False)
class ConfigDocument(Record):
    """The spec's `Config.Document`."""

    type: Literal["document"] = "document"
    path: str | None = None
    info: ConfigInfo


@define(kw_only=True, eq=False, repr=False)
class ConfigFormatterEntry(Record):
    """The spec's `Config.Formatter.Entry`."""

    disabled: bool | None = None
    command: list[str] | None = None
    environment: dict[str, str] | None = attrs.field(default=None, repr=False)
    extensions: list[str] | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigInfo(Record):
    """The spec's `Config.Info`."""

    schema: str | None = attrs.field(default=None, metadata={"key": "$schema"})
    shell: str | None = None
    model: ConfigInfoModel | str | None = None
    default_agent: str | None = None
    update: Literal["disable", "notify", "auto"] | None = None
    share: Literal["manual", "auto", "disabled"] | None = None
    enterprise: ConfigInfoEnterprise | None = None
    username: str | None = None
    timezone: str | None = None
    permissions: PermissionRuleset | None = None
    policies: list[ConfigInfoPolicy] | None = None
    agents: dict[str, ConfigAgent] | None = None
    snapshots: bool | None = None
    watcher: ConfigInfoWatcher | None = None
    formatter: bool | dict[str, ConfigFormatterEntry] | None = None
    lsp: bool | dict[str, ConfigInfoLspEntry] | None = None
    media: ConfigInfoMedia | None = None
    tool_output: ConfigInfoToolOutput | None = None
    mcp: ConfigInfoMcp | None = None
    compaction: ConfigInfoCompaction | None = None
    skills: list[str] | None = None
    commands: dict[str, ConfigCommand] | None = None
    instructions: list[str] | None = None
    references: dict[str, ConfigInfoReference] | None = None
    websearch: ConfigWebSearchInfo | bool | None = None
    plugins: list[ConfigPluginEntry | str] | None = None
    worktree: ConfigWorktree | None = None
    warming: ConfigWarming | bool | None = None
    providers: dict[str, ConfigProvider] | None = None
    experimental: ConfigInfoExperimental | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigInfoCompaction(Record):
    """The spec's `Config.Info.compaction`."""

    auto: bool | None = None
    keep: ConfigInfoCompactionKeep | None = None
    buffer: int | str | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigInfoCompactionKeep(Record):
    """The spec's `Config.Info.compaction.keep`."""

    tokens: int | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigInfoEnterprise(Record):
    """The spec's `Config.Info.enterprise`."""

    url: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigInfoExperimental(Record):
    """The spec's `Config.Info.experimental`."""

    portable_shell_scanner: bool | None = None
    todo: bool | None = None
    background_compaction: bool | None = None
    media_blob: bool | None = None
    image_generate: ConfigInfoExperimentalImageGenerate | bool | None = None
    schedules: bool | None = None
    artifacts: bool | None = None
    subagent_depth: int | None = None
    location_idle_timeout: bool | str | None = None
    policies: list[ConfigInfoExperimentalPolicy] | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigInfoExperimentalImageGenerate(Record):
    """The spec's `Config.Info.experimental.image_generate|model`."""

    model: ConfigInfoExperimentalImageGenerateModel | str | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigInfoExperimentalImageGenerateModel(Record):
    """The spec's `Config.Info.experimental.image_generate|model.model|model-providerID`."""

    provider_id: str = attrs.field(metadata={"key": "providerID"})
    model: str
    variant: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigInfoExperimentalPolicy(Record):
    """The spec's `Config.Info.experimental.policies[]`."""

    action: Literal[
        "provider.use",
        "tool.use",
        "integration.connect",
        "integration.use",
        "mcp.use",
        "skill.use",
        "plugin.use",
    ]
    resource: str
    effect: Literal["allow", "deny"]


@define(kw_only=True, eq=False, repr=False)
class ConfigInfoLspEntryDisabled(Record):
    """The spec's `Config.Info.lsp|object[]|disabled`."""

    disabled: bool


@define(kw_only=True, eq=False, repr=False)
class ConfigInfoMcp(Record):
    """The spec's `Config.Info.mcp`."""

    timeout: ConfigInfoMcpTimeout | None = None
    servers: dict[str, ConfigInfoMcpServer] | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigInfoMcpTimeout(Record):
    """The spec's `Config.Info.mcp.timeout`."""

    startup: int | None = None
    catalog: int | None = None
    execution: int | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigInfoMedia(Record):
    """The spec's `Config.Info.media`."""

    image: ConfigInfoMediaImage | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigInfoMediaImage(Record):
    """The spec's `Config.Info.media.image`."""

    auto_resize: bool | None = None
    max_width: int | None = None
    max_height: int | None = None
    max_base64_bytes: int | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigInfoModel(Record):
    """The spec's `Config.Info.model|model-providerID`."""

    provider_id: str = attrs.field(metadata={"key": "providerID"})
    model: str
    variant: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigInfoPolicy(Record):
    """The spec's `Config.Info.policies[]`."""

    action: Literal[
        "provider.use",
        "tool.use",
        "integration.connect",
        "integration.use",
        "mcp.use",
        "skill.use",
        "plugin.use",
    ]
    resource: str
    effect: Literal["allow", "deny"]


@define(kw_only=True, eq=False, repr=False)
class ConfigInfoToolOutput(Record):
    """The spec's `Config.Info.tool_output`."""

    max_lines: int | None = None
    max_bytes: int | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigInfoWatcher(Record):
    """The spec's `Config.Info.watcher`."""

    ignore: list[str] | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigLSPServer(Record):
    """The spec's `Config.LSP.Server`."""

    command: list[str]
    extensions: list[str] | None = None
    disabled: bool | None = None
    env: dict[str, str] | None = attrs.field(default=None, repr=False)
    initialization: dict[str, Any] | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigModel(Record):
    """The spec's `Config.Model`."""

    model_id: str | None = attrs.field(default=None, metadata={"key": "modelID"})
    type: ModelType | None = None
    family: str | None = None
    name: str | None = None
    release_date: str | None = attrs.field(default=None, metadata={"key": "releaseDate"})
    """Release date as YYYY-MM-DD or YYYY-MM"""
    compatibility: ModelCompatibility | None = None
    package: str | None = None
    settings: ConfigModelSettings | None = None
    headers: dict[str, str] | None = attrs.field(default=None, repr=False)
    body: dict[str, Any] | None = attrs.field(default=None, repr=False)
    capabilities: ConfigModelCapabilities | None = None
    variants: list[ConfigModelVariant] | None = None
    cost: ConfigModelCost | list[ConfigModelCost] | None = None
    disabled: bool | None = None
    limit: ConfigModelLimit | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigModelCapabilities(Record):
    """The spec's `Config.Model.Capabilities`."""

    tools: bool | None = None
    input: list[str] | None = None
    output: list[str] | None = None
    temperature: bool | None = None
    reasoning: ConfigModelReasoning | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigModelCost(Record):
    """The spec's `Config.Model.Cost`."""

    tier: ConfigModelCostTier | None = None
    input: float
    output: float
    cache: ConfigModelCostCache | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigModelCostCache(Record):
    """The spec's `Config.Model.Cost.cache`."""

    read: float | None = None
    write: float | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigModelCostTier(Record):
    """The spec's `Config.Model.Cost.tier`."""

    type: Literal["context"] = "context"
    size: int


@define(kw_only=True, eq=False, repr=False)
class ConfigModelLimit(Record):
    """The spec's `Config.Model.limit`."""

    context: int | None = None
    input: int | None = None
    output: int | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigModelReasoningSupportedFalse(Record):
    """The spec's `Config.Model.Reasoning|supported-false`."""

    supported: bool


@define(kw_only=True, eq=False, repr=False)
class ConfigModelReasoningSupportedTrue(Record):
    """The spec's `Config.Model.Reasoning|supported-true`."""

    supported: bool
    toggle: bool | None = None
    effort: list[str] | None = None
    budget: ConfigModelReasoningSupportedTrueBudget | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigModelReasoningSupportedTrueBudget(Record):
    """The spec's `Config.Model.Reasoning|supported-true.budget`."""

    min: int | None = None
    max: int | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigModelVariant(Record):
    """The spec's `Config.Model.variants[]`."""

    id: str
    settings: ConfigModelVariantSettings | None = None
    headers: dict[str, str] | None = attrs.field(default=None, repr=False)
    body: dict[str, Any] | None = attrs.field(default=None, repr=False)


@define(kw_only=True, eq=False, repr=False)
class ConfigPluginEntry(Record):
    """The spec's `Config.Plugin.Entry`."""

    package: str
    options: dict[str, Any] | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigProvider(Record):
    """The spec's `Config.Provider`."""

    canonical: str | None = None
    name: str | None = None
    env: list[str] | None = None
    package: str | None = None
    compatibility: ProviderCompatibility | None = None
    settings: ConfigProviderSettings | None = None
    headers: dict[str, str] | None = attrs.field(default=None, repr=False)
    body: dict[str, Any] | None = attrs.field(default=None, repr=False)
    models: dict[str, ConfigModel] | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigReferenceGit(Record):
    """The spec's `Config.Reference.Git`."""

    repository: str
    branch: str | None = None
    description: str | None = None
    hidden: bool | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigReferenceLocal(Record):
    """The spec's `Config.Reference.Local`."""

    path: str
    description: str | None = None
    hidden: bool | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigShellOption(Record):
    """The spec's `ConfigShell.Option`."""

    path: str
    name: str
    acceptable: bool


@define(kw_only=True, eq=False, repr=False)
class ConfigWarming(Record):
    """The spec's `Config.Warming`."""

    prompt: str | None = None
    interval: str | None = None
    duration: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigWebSearchInfo(Record):
    """The spec's `ConfigWebSearch.Info`."""

    provider: str


@define(kw_only=True, eq=False, repr=False)
class ConfigWorktree(Record):
    """The spec's `Config.Worktree`."""

    directory: str


@define(kw_only=True, eq=False, repr=False)
class ConflictErrorBody(Record):
    """The spec's `ConflictError`."""

    tag: Literal["ConflictError"] = attrs.field(default="ConflictError", metadata={"key": "_tag"})
    message: str
    resource: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ConnectionCredentialInfo(Record):
    """The spec's `Connection.CredentialInfo`."""

    type: Literal["credential"] = "credential"
    id: str
    label: str
    method: Literal["key", "oauth", "external"]
    status: ConnectionStatus | None = None


@define(kw_only=True, eq=False, repr=False)
class ConnectionEnvInfo(Record):
    """The spec's `Connection.EnvInfo`."""

    type: Literal["env"] = "env"
    name: str
    status: ConnectionStatus | None = None


@define(kw_only=True, eq=False, repr=False)
class ConnectionStatus(Record):
    """The spec's `Connection.Status`."""

    status: Literal["needs_auth"] = "needs_auth"
    message: str
    url: str | None = None


@define(kw_only=True, eq=False, repr=False)
class CredentialEntry(Record):
    """The spec's `Credential.Entry`."""

    id: str
    integration_id: str = attrs.field(metadata={"key": "integrationID"})
    label: str
    active: bool
    value: CredentialValue


@define(kw_only=True, eq=False, repr=False)
class CredentialExternal(Record):
    """The spec's `Credential.External`."""

    type: Literal["external"] = "external"
    method_id: str = attrs.field(metadata={"key": "methodID"})
    metadata: dict[str, Any] | None = None


@define(kw_only=True, eq=False, repr=False)
class CredentialKey(Record):
    """The spec's `Credential.Key`."""

    type: Literal["key"] = "key"
    key: str = attrs.field(repr=False)
    metadata: dict[str, Any] | None = None


@define(kw_only=True, eq=False, repr=False)
class CredentialOAuth(Record):
    """The spec's `Credential.OAuth`."""

    type: Literal["oauth"] = "oauth"
    method_id: str = attrs.field(metadata={"key": "methodID"})
    refresh: str = attrs.field(repr=False)
    access: str = attrs.field(repr=False)
    expires: int
    metadata: dict[str, Any] | None = None


@define(kw_only=True, eq=False, repr=False)
class DebugHeapDumpResult(Record):
    """The spec's `debug.heapDump:reply`."""

    path: str
    pid: int
    memory: DebugHeapDumpResultMemory
    """The server process's memory in bytes, read just before the snapshot (Node's
    process.memoryUsage()). rss covers native memory the snapshot cannot show."""


@define(kw_only=True, eq=False, repr=False)
class DebugHeapDumpResultMemory(Record):
    """The server process's memory in bytes, read just before the snapshot (Node's
    process.memoryUsage()). rss covers native memory the snapshot cannot show."""

    rss: float | Literal["Infinity", "-Infinity", "NaN"]
    heap_total: float | Literal["Infinity", "-Infinity", "NaN"] = attrs.field(
        metadata={"key": "heapTotal"}
    )
    heap_used: float | Literal["Infinity", "-Infinity", "NaN"] = attrs.field(
        metadata={"key": "heapUsed"}
    )
    external: float | Literal["Infinity", "-Infinity", "NaN"]
    array_buffers: float | Literal["Infinity", "-Infinity", "NaN"] = attrs.field(
        metadata={"key": "arrayBuffers"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventAgentUpdated(Record):
    """The spec's `Event.agent.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["agent.updated"] = "agent.updated"
    location: LocationRef | None = None
    data: Any


@define(kw_only=True, eq=False, repr=False)
class EventArtifactUpdated(Record):
    """The spec's `Event.artifact.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["artifact.updated"] = "artifact.updated"
    location: LocationRef | None = None
    data: Any


@define(kw_only=True, eq=False, repr=False)
class EventCommandUpdated(Record):
    """The spec's `Event.command.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["command.updated"] = "command.updated"
    location: LocationRef | None = None
    data: Any


@define(kw_only=True, eq=False, repr=False)
class EventConfigUpdated(Record):
    """The spec's `Event.config.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["config.updated"] = "config.updated"
    location: LocationRef | None = None
    data: Any


@define(kw_only=True, eq=False, repr=False)
class EventCredentialSwitched(Record):
    """The spec's `Event.credential.switched`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["credential.switched"] = "credential.switched"
    location: LocationRef | None = None
    data: EventCredentialSwitchedData


@define(kw_only=True, eq=False, repr=False)
class EventCredentialSwitchedData(Record):
    """The spec's `Event.credential.switched.data`."""

    integration_id: str = attrs.field(metadata={"key": "integrationID"})
    credential_id: str | None = attrs.field(metadata={"key": "credentialID"})


@define(kw_only=True, eq=False, repr=False)
class EventCredentialUpdated(Record):
    """The spec's `Event.credential.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["credential.updated"] = "credential.updated"
    location: LocationRef | None = None
    data: EventCredentialUpdatedData


@define(kw_only=True, eq=False, repr=False)
class EventCredentialUpdatedData(Record):
    """The spec's `Event.credential.updated.data`."""

    integration_id: str = attrs.field(metadata={"key": "integrationID"})
    credential_id: str = attrs.field(metadata={"key": "credentialID"})


@define(kw_only=True, eq=False, repr=False)
class EventDurable(Record):
    """The spec's `Event.Durable`."""

    aggregate_id: str = attrs.field(metadata={"key": "aggregateID"})
    seq: int
    version: int


@define(kw_only=True, eq=False, repr=False)
class EventExperimentalMcpEvent(Record):
    """The spec's `Event.experimental.mcp.event`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["experimental.mcp.event"] = "experimental.mcp.event"
    location: LocationRef | None = None
    data: EventExperimentalMcpEventData


@define(kw_only=True, eq=False, repr=False)
class EventExperimentalMcpEventData(Record):
    """The spec's `Event.experimental.mcp.event.data`."""

    id: str
    server: str
    name: str
    event_id: str = attrs.field(metadata={"key": "eventId"})
    timestamp: str
    data: Any
    cursor: str | None
    truncated: bool | None = None


@define(kw_only=True, eq=False, repr=False)
class EventFilesystemChanged(Record):
    """The spec's `Event.filesystem.changed`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["filesystem.changed"] = "filesystem.changed"
    location: LocationRef | None = None
    data: EventFilesystemChangedData


@define(kw_only=True, eq=False, repr=False)
class EventFilesystemChangedData(Record):
    """The spec's `Event.filesystem.changed.data`."""

    file: str
    event: Literal["add", "change", "unlink"]


@define(kw_only=True, eq=False, repr=False)
class EventFormCancelled(Record):
    """The spec's `Event.form.cancelled`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["form.cancelled"] = "form.cancelled"
    location: LocationRef | None = None
    data: EventFormCancelledData


@define(kw_only=True, eq=False, repr=False)
class EventFormCancelledData(Record):
    """The spec's `Event.form.cancelled.data`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})


@define(kw_only=True, eq=False, repr=False)
class EventFormCreated(Record):
    """The spec's `Event.form.created`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["form.created"] = "form.created"
    location: LocationRef | None = None
    data: EventFormCreatedData


@define(kw_only=True, eq=False, repr=False)
class EventFormCreatedData(Record):
    """The spec's `Event.form.created.data`."""

    form: FormInfo


@define(kw_only=True, eq=False, repr=False)
class EventFormReplied(Record):
    """The spec's `Event.form.replied`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["form.replied"] = "form.replied"
    location: LocationRef | None = None
    data: EventFormRepliedData


@define(kw_only=True, eq=False, repr=False)
class EventFormRepliedData(Record):
    """The spec's `Event.form.replied.data`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    answer: FormAnswer


@define(kw_only=True, eq=False, repr=False)
class EventInstallationUpdateAvailable(Record):
    """The spec's `Event.installation.update-available`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["installation.update-available"] = "installation.update-available"
    location: LocationRef | None = None
    data: EventInstallationUpdateAvailableData


@define(kw_only=True, eq=False, repr=False)
class EventInstallationUpdateAvailableData(Record):
    """The spec's `Event.installation.update-available.data`."""

    version: str


@define(kw_only=True, eq=False, repr=False)
class EventInstallationUpdated(Record):
    """The spec's `Event.installation.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["installation.updated"] = "installation.updated"
    location: LocationRef | None = None
    data: EventInstallationUpdatedData


@define(kw_only=True, eq=False, repr=False)
class EventInstallationUpdatedData(Record):
    """The spec's `Event.installation.updated.data`."""

    version: str


@define(kw_only=True, eq=False, repr=False)
class EventIntegrationUpdated(Record):
    """The spec's `Event.integration.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["integration.updated"] = "integration.updated"
    location: LocationRef | None = None
    data: Any


@define(kw_only=True, eq=False, repr=False)
class EventLocationShutdown(Record):
    """The spec's `Event.location.shutdown`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["location.shutdown"] = "location.shutdown"
    location: LocationRef | None = None
    data: Any


@define(kw_only=True, eq=False, repr=False)
class EventMcpResourcesChanged(Record):
    """The spec's `Event.mcp.resources.changed`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["mcp.resources.changed"] = "mcp.resources.changed"
    location: LocationRef | None = None
    data: EventMcpResourcesChangedData


@define(kw_only=True, eq=False, repr=False)
class EventMcpResourcesChangedData(Record):
    """The spec's `Event.mcp.resources.changed.data`."""

    server: str


@define(kw_only=True, eq=False, repr=False)
class EventMcpStatusChanged(Record):
    """The spec's `Event.mcp.status.changed`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["mcp.status.changed"] = "mcp.status.changed"
    location: LocationRef | None = None
    data: EventMcpStatusChangedData


@define(kw_only=True, eq=False, repr=False)
class EventMcpStatusChangedData(Record):
    """The spec's `Event.mcp.status.changed.data`."""

    server: str


@define(kw_only=True, eq=False, repr=False)
class EventModelUpdated(Record):
    """The spec's `Event.model.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["model.updated"] = "model.updated"
    location: LocationRef | None = None
    data: Any


@define(kw_only=True, eq=False, repr=False)
class EventModelsDevRefreshed(Record):
    """The spec's `Event.models-dev.refreshed`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["models-dev.refreshed"] = "models-dev.refreshed"
    location: LocationRef | None = None
    data: Any


@define(kw_only=True, eq=False, repr=False)
class EventPermissionAsked(Record):
    """The spec's `Event.permission.asked`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["permission.asked"] = "permission.asked"
    location: LocationRef | None = None
    data: EventPermissionAskedData


@define(kw_only=True, eq=False, repr=False)
class EventPermissionAskedData(Record):
    """The spec's `Event.permission.asked.data`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    action: str
    resources: list[str]
    save: list[str] | None = None
    metadata: dict[str, Any] | None = None
    source: PermissionSource | None = None
    message: str | None = None


@define(kw_only=True, eq=False, repr=False)
class EventPermissionReplied(Record):
    """The spec's `Event.permission.replied`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["permission.replied"] = "permission.replied"
    location: LocationRef | None = None
    data: EventPermissionRepliedData


@define(kw_only=True, eq=False, repr=False)
class EventPermissionRepliedData(Record):
    """The spec's `Event.permission.replied.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    request_id: str = attrs.field(metadata={"key": "requestID"})
    reply: PermissionReply


@define(kw_only=True, eq=False, repr=False)
class EventPersistentPtyAdded(Record):
    """The spec's `Event.persistent-pty.added`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["persistent-pty.added"] = "persistent-pty.added"
    location: LocationRef | None = None
    data: EventPersistentPtyAddedData


@define(kw_only=True, eq=False, repr=False)
class EventPersistentPtyAddedData(Record):
    """The spec's `Event.persistent-pty.added.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    terminal: PersistentPtyInfo


@define(kw_only=True, eq=False, repr=False)
class EventPersistentPtyRemoved(Record):
    """The spec's `Event.persistent-pty.removed`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["persistent-pty.removed"] = "persistent-pty.removed"
    location: LocationRef | None = None
    data: EventPersistentPtyRemovedData


@define(kw_only=True, eq=False, repr=False)
class EventPersistentPtyRemovedData(Record):
    """The spec's `Event.persistent-pty.removed.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    pty_id: str = attrs.field(metadata={"key": "ptyID"})


@define(kw_only=True, eq=False, repr=False)
class EventPersistentPtyUpdated(Record):
    """The spec's `Event.persistent-pty.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["persistent-pty.updated"] = "persistent-pty.updated"
    location: LocationRef | None = None
    data: EventPersistentPtyUpdatedData


@define(kw_only=True, eq=False, repr=False)
class EventPersistentPtyUpdatedData(Record):
    """The spec's `Event.persistent-pty.updated.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    terminal: PersistentPtyInfo


@define(kw_only=True, eq=False, repr=False)
class EventPluginUpdated(Record):
    """The spec's `Event.plugin.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["plugin.updated"] = "plugin.updated"
    location: LocationRef | None = None
    data: Any


@define(kw_only=True, eq=False, repr=False)
class EventProjectUpdated(Record):
    """The spec's `Event.project.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["project.updated"] = "project.updated"
    location: LocationRef | None = None
    data: EventProjectUpdatedData


@define(kw_only=True, eq=False, repr=False)
class EventProjectUpdatedData(Record):
    """The spec's `Event.project.updated.data`."""

    id: str
    canonical: str
    vcs: str | None = None
    name: str | None = None
    icon: ProjectIcon | None = None
    commands: ProjectCommands | None = None
    time: ProjectTime
    sandboxes: list[str]


@define(kw_only=True, eq=False, repr=False)
class EventProviderUpdated(Record):
    """The spec's `Event.provider.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["provider.updated"] = "provider.updated"
    location: LocationRef | None = None
    data: Any


@define(kw_only=True, eq=False, repr=False)
class EventPtyCreated(Record):
    """The spec's `Event.pty.created`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["pty.created"] = "pty.created"
    location: LocationRef | None = None
    data: EventPtyCreatedData


@define(kw_only=True, eq=False, repr=False)
class EventPtyCreatedData(Record):
    """The spec's `Event.pty.created.data`."""

    info: Pty


@define(kw_only=True, eq=False, repr=False)
class EventPtyDeleted(Record):
    """The spec's `Event.pty.deleted`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["pty.deleted"] = "pty.deleted"
    location: LocationRef | None = None
    data: EventPtyDeletedData


@define(kw_only=True, eq=False, repr=False)
class EventPtyDeletedData(Record):
    """The spec's `Event.pty.deleted.data`."""

    id: str


@define(kw_only=True, eq=False, repr=False)
class EventPtyExited(Record):
    """The spec's `Event.pty.exited`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["pty.exited"] = "pty.exited"
    location: LocationRef | None = None
    data: EventPtyExitedData


@define(kw_only=True, eq=False, repr=False)
class EventPtyExitedData(Record):
    """The spec's `Event.pty.exited.data`."""

    id: str
    exit_code: int = attrs.field(metadata={"key": "exitCode"})


@define(kw_only=True, eq=False, repr=False)
class EventPtyUpdated(Record):
    """The spec's `Event.pty.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["pty.updated"] = "pty.updated"
    location: LocationRef | None = None
    data: EventPtyUpdatedData


@define(kw_only=True, eq=False, repr=False)
class EventPtyUpdatedData(Record):
    """The spec's `Event.pty.updated.data`."""

    info: Pty


@define(kw_only=True, eq=False, repr=False)
class EventReferenceUpdated(Record):
    """The spec's `Event.reference.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["reference.updated"] = "reference.updated"
    location: LocationRef | None = None
    data: Any


@define(kw_only=True, eq=False, repr=False)
class EventServerConnected(Record):
    """The spec's `Event.server.connected`."""

    id: str
    metadata: dict[str, Any] | None = None
    location: LocationPublicRef | None = None
    type: Literal["server.connected"] = "server.connected"
    data: Any


@define(kw_only=True, eq=False, repr=False)
class EventSessionAgentSelected(Record):
    """The spec's `Event.session.agent.selected`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.agent.selected"] = "session.agent.selected"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionAgentSelectedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionAgentSelectedData(Record):
    """The spec's `Event.session.agent.selected.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    agent: str
    previous: str | None = None


@define(kw_only=True, eq=False, repr=False)
class EventSessionArchived(Record):
    """The spec's `Event.session.archived`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.archived"] = "session.archived"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionArchivedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionArchivedData(Record):
    """The spec's `Event.session.archived.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})


@define(kw_only=True, eq=False, repr=False)
class EventSessionCompactionDelta(Record):
    """The spec's `Event.session.compaction.delta`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.compaction.delta"] = "session.compaction.delta"
    location: LocationRef | None = None
    data: EventSessionCompactionDeltaData


@define(kw_only=True, eq=False, repr=False)
class EventSessionCompactionDeltaData(Record):
    """The spec's `Event.session.compaction.delta.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    text: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionCompactionEnded(Record):
    """The spec's `Event.session.compaction.ended`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.compaction.ended"] = "session.compaction.ended"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionCompactionEndedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionCompactionEndedData(Record):
    """The spec's `Event.session.compaction.ended.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    reason: Literal["auto", "manual"]
    model: ModelRef | None = None
    native: SessionMessageNative | None = None
    text: str
    cost: float | None = None
    tokens: TokenUsageInfo | None = None


@define(kw_only=True, eq=False, repr=False)
class EventSessionCompactionFailed(Record):
    """The spec's `Event.session.compaction.failed`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.compaction.failed"] = "session.compaction.failed"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionCompactionFailedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionCompactionFailedData(Record):
    """The spec's `Event.session.compaction.failed.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    reason: Literal["auto", "manual"]
    error: SessionStructuredError
    input_id: str | None = attrs.field(default=None, metadata={"key": "inputID"})
    cost: float | None = None
    tokens: TokenUsageInfo | None = None


@define(kw_only=True, eq=False, repr=False)
class EventSessionCompactionStarted(Record):
    """The spec's `Event.session.compaction.started`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.compaction.started"] = "session.compaction.started"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionCompactionStartedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionCompactionStartedData(Record):
    """The spec's `Event.session.compaction.started.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    reason: Literal["auto", "manual"]
    input_id: str | None = attrs.field(default=None, metadata={"key": "inputID"})


@define(kw_only=True, eq=False, repr=False)
class EventSessionCreated(Record):
    """The spec's `Event.session.created`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.created"] = "session.created"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionCreatedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionCreatedData(Record):
    """The spec's `Event.session.created.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    project_id: str = attrs.field(metadata={"key": "projectID"})
    location: LocationRef
    subpath: str | None = None
    parent_id: str | None = attrs.field(default=None, metadata={"key": "parentID"})
    slug: str
    title: str | None = None
    agent: str | None = None
    model: ModelRef | None = None
    metadata: SessionMetadata | None = None
    permissions: PermissionRuleset | None = None
    version: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionDeleted(Record):
    """The spec's `Event.session.deleted`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.deleted"] = "session.deleted"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionDeletedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionDeletedData(Record):
    """The spec's `Event.session.deleted.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})


@define(kw_only=True, eq=False, repr=False)
class EventSessionExecutionFailed(Record):
    """The spec's `Event.session.execution.failed`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.execution.failed"] = "session.execution.failed"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionExecutionFailedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionExecutionFailedData(Record):
    """The spec's `Event.session.execution.failed.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    error: SessionStructuredError


@define(kw_only=True, eq=False, repr=False)
class EventSessionExecutionInterrupted(Record):
    """The spec's `Event.session.execution.interrupted`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.execution.interrupted"] = "session.execution.interrupted"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionExecutionInterruptedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionExecutionInterruptedData(Record):
    """The spec's `Event.session.execution.interrupted.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    reason: Literal["user", "shutdown", "superseded", "inactivity"]


@define(kw_only=True, eq=False, repr=False)
class EventSessionExecutionStarted(Record):
    """The spec's `Event.session.execution.started`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.execution.started"] = "session.execution.started"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionExecutionStartedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionExecutionStartedData(Record):
    """The spec's `Event.session.execution.started.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})


@define(kw_only=True, eq=False, repr=False)
class EventSessionExecutionSucceeded(Record):
    """The spec's `Event.session.execution.succeeded`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.execution.succeeded"] = "session.execution.succeeded"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionExecutionSucceededData


@define(kw_only=True, eq=False, repr=False)
class EventSessionExecutionSucceededData(Record):
    """The spec's `Event.session.execution.succeeded.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})


@define(kw_only=True, eq=False, repr=False)
class EventSessionForked(Record):
    """The spec's `Event.session.forked`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.forked"] = "session.forked"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionForkedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionForkedData(Record):
    """The spec's `Event.session.forked.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    parent_id: str = attrs.field(metadata={"key": "parentID"})
    boundary: SessionForkBoundary
    instructions: dict[str, Any] | None = None
    instruction_entries: InstructionEntrySnapshot | None = attrs.field(
        default=None, metadata={"key": "instructionEntries"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionIdle(Record):
    """The spec's `Event.session.idle`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.idle"] = "session.idle"
    location: LocationRef | None = None
    data: EventSessionIdleData


@define(kw_only=True, eq=False, repr=False)
class EventSessionIdleData(Record):
    """The spec's `Event.session.idle.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})


@define(kw_only=True, eq=False, repr=False)
class EventSessionInboxCancelled(Record):
    """The spec's `Event.session.inbox.cancelled`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.inbox.cancelled"] = "session.inbox.cancelled"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionInboxCancelledData


@define(kw_only=True, eq=False, repr=False)
class EventSessionInboxCancelledData(Record):
    """The spec's `Event.session.inbox.cancelled.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    inbox_id: str = attrs.field(metadata={"key": "inboxID"})


@define(kw_only=True, eq=False, repr=False)
class EventSessionInboxDelivered(Record):
    """The spec's `Event.session.inbox.delivered`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.inbox.delivered"] = "session.inbox.delivered"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionInboxDeliveredData


@define(kw_only=True, eq=False, repr=False)
class EventSessionInboxDeliveredData(Record):
    """The spec's `Event.session.inbox.delivered.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    inbox_id: str = attrs.field(metadata={"key": "inboxID"})


@define(kw_only=True, eq=False, repr=False)
class EventSessionInboxDeliveryChanged(Record):
    """The spec's `Event.session.inbox.delivery.changed`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.inbox.delivery.changed"] = "session.inbox.delivery.changed"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionInboxDeliveryChangedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionInboxDeliveryChangedData(Record):
    """The spec's `Event.session.inbox.delivery.changed.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    inbox_id: str = attrs.field(metadata={"key": "inboxID"})
    delivery: SessionInboxDelivery


@define(kw_only=True, eq=False, repr=False)
class EventSessionInboxEnqueued(Record):
    """The spec's `Event.session.inbox.enqueued`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.inbox.enqueued"] = "session.inbox.enqueued"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionInboxEnqueuedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionInboxEnqueuedData(Record):
    """The spec's `Event.session.inbox.enqueued.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    inbox_id: str = attrs.field(metadata={"key": "inboxID"})
    item: SessionInboxItem


@define(kw_only=True, eq=False, repr=False)
class EventSessionInstructionsUpdated(Record):
    """The spec's `Event.session.instructions.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.instructions.updated"] = "session.instructions.updated"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionInstructionsUpdatedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionInstructionsUpdatedData(Record):
    """The spec's `Event.session.instructions.updated.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    delta: dict[str, str]
    text: str | None = None


@define(kw_only=True, eq=False, repr=False)
class EventSessionMetadataUpdated(Record):
    """The spec's `Event.session.metadata.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.metadata.updated"] = "session.metadata.updated"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionMetadataUpdatedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionMetadataUpdatedData(Record):
    """The spec's `Event.session.metadata.updated.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    metadata: SessionMetadata


@define(kw_only=True, eq=False, repr=False)
class EventSessionModelSelected(Record):
    """The spec's `Event.session.model.selected`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.model.selected"] = "session.model.selected"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionModelSelectedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionModelSelectedData(Record):
    """The spec's `Event.session.model.selected.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    model: ModelRef
    previous: ModelRef | None = None


@define(kw_only=True, eq=False, repr=False)
class EventSessionMoved(Record):
    """The spec's `Event.session.moved`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.moved"] = "session.moved"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionMovedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionMovedData(Record):
    """The spec's `Event.session.moved.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    location: LocationRef
    project_id: str = attrs.field(metadata={"key": "projectID"})
    subpath: str | None = None


@define(kw_only=True, eq=False, repr=False)
class EventSessionPermissions(Record):
    """The spec's `Event.session.permissions`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.permissions"] = "session.permissions"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionPermissionsData


@define(kw_only=True, eq=False, repr=False)
class EventSessionPermissionsData(Record):
    """The spec's `Event.session.permissions.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    permissions: PermissionRuleset


@define(kw_only=True, eq=False, repr=False)
class EventSessionReasoningDelta(Record):
    """The spec's `Event.session.reasoning.delta`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.reasoning.delta"] = "session.reasoning.delta"
    location: LocationRef | None = None
    data: EventSessionReasoningDeltaData


@define(kw_only=True, eq=False, repr=False)
class EventSessionReasoningDeltaData(Record):
    """The spec's `Event.session.reasoning.delta.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    ordinal: int
    delta: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionReasoningEnded(Record):
    """The spec's `Event.session.reasoning.ended`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.reasoning.ended"] = "session.reasoning.ended"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionReasoningEndedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionReasoningEndedData(Record):
    """The spec's `Event.session.reasoning.ended.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    ordinal: int
    text: str
    native: SessionMessageNative | None = None


@define(kw_only=True, eq=False, repr=False)
class EventSessionReasoningStarted(Record):
    """The spec's `Event.session.reasoning.started`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.reasoning.started"] = "session.reasoning.started"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionReasoningStartedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionReasoningStartedData(Record):
    """The spec's `Event.session.reasoning.started.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    ordinal: int
    native: SessionMessageNative | None = None


@define(kw_only=True, eq=False, repr=False)
class EventSessionRenamed(Record):
    """The spec's `Event.session.renamed`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.renamed"] = "session.renamed"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionRenamedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionRenamedData(Record):
    """The spec's `Event.session.renamed.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    title: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionRetryScheduled(Record):
    """The spec's `Event.session.retry.scheduled`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.retry.scheduled"] = "session.retry.scheduled"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionRetryScheduledData


@define(kw_only=True, eq=False, repr=False)
class EventSessionRetryScheduledData(Record):
    """The spec's `Event.session.retry.scheduled.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    attempt: int
    at: int
    error: SessionStructuredError


@define(kw_only=True, eq=False, repr=False)
class EventSessionRevertCleared(Record):
    """The spec's `Event.session.revert.cleared`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.revert.cleared"] = "session.revert.cleared"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionRevertClearedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionRevertClearedData(Record):
    """The spec's `Event.session.revert.cleared.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})


@define(kw_only=True, eq=False, repr=False)
class EventSessionRevertCommitted(Record):
    """The spec's `Event.session.revert.committed`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.revert.committed"] = "session.revert.committed"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionRevertCommittedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionRevertCommittedData(Record):
    """The spec's `Event.session.revert.committed.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    to: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionRevertStaged(Record):
    """The spec's `Event.session.revert.staged`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.revert.staged"] = "session.revert.staged"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionRevertStagedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionRevertStagedData(Record):
    """The spec's `Event.session.revert.staged.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    revert: SessionRevert


@define(kw_only=True, eq=False, repr=False)
class EventSessionShellEnded(Record):
    """The spec's `Event.session.shell.ended`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.shell.ended"] = "session.shell.ended"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionShellEndedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionShellEndedData(Record):
    """The spec's `Event.session.shell.ended.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    shell: ShellInfo
    output: EventSessionShellEndedDataOutput


@define(kw_only=True, eq=False, repr=False)
class EventSessionShellEndedDataOutput(Record):
    """The spec's `Event.session.shell.ended.data.output`."""

    output: str
    cursor: int
    size: int
    truncated: bool


@define(kw_only=True, eq=False, repr=False)
class EventSessionShellStarted(Record):
    """The spec's `Event.session.shell.started`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.shell.started"] = "session.shell.started"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionShellStartedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionShellStartedData(Record):
    """The spec's `Event.session.shell.started.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    shell: ShellInfo


@define(kw_only=True, eq=False, repr=False)
class EventSessionSkillActivated(Record):
    """The spec's `Event.session.skill.activated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.skill.activated"] = "session.skill.activated"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionSkillActivatedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionSkillActivatedData(Record):
    """The spec's `Event.session.skill.activated.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    id: str
    name: str
    text: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionStatus(Record):
    """The spec's `Event.session.status`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.status"] = "session.status"
    location: LocationRef | None = None
    data: EventSessionStatusData


@define(kw_only=True, eq=False, repr=False)
class EventSessionStatusData(Record):
    """The spec's `Event.session.status.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    status: SessionStatus


@define(kw_only=True, eq=False, repr=False)
class EventSessionStepEnded(Record):
    """The spec's `Event.session.step.ended`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.step.ended"] = "session.step.ended"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionStepEndedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionStepEndedData(Record):
    """The spec's `Event.session.step.ended.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    finish: Literal["stop", "length", "tool-calls", "content-filter", "error", "unknown"]
    raw_finish: str | None = attrs.field(default=None, metadata={"key": "rawFinish"})
    native: SessionMessageNative | None = None
    cost: float
    tokens: TokenUsageInfo
    snapshot: str | None = None
    files: list[str] | None = None


@define(kw_only=True, eq=False, repr=False)
class EventSessionStepFailed(Record):
    """The spec's `Event.session.step.failed`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.step.failed"] = "session.step.failed"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionStepFailedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionStepFailedData(Record):
    """The spec's `Event.session.step.failed.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    error: SessionStructuredError
    finish: Literal["content-filter"] | None = None
    raw_finish: str | None = attrs.field(default=None, metadata={"key": "rawFinish"})
    native: SessionMessageNative | None = None
    cost: float | None = None
    tokens: TokenUsageInfo | None = None
    snapshot: str | None = None
    files: list[str] | None = None


@define(kw_only=True, eq=False, repr=False)
class EventSessionStepFirstToken(Record):
    """The spec's `Event.session.step.first-token`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.step.first-token"] = "session.step.first-token"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionStepFirstTokenData


@define(kw_only=True, eq=False, repr=False)
class EventSessionStepFirstTokenData(Record):
    """The spec's `Event.session.step.first-token.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})


@define(kw_only=True, eq=False, repr=False)
class EventSessionStepStarted(Record):
    """The spec's `Event.session.step.started`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.step.started"] = "session.step.started"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionStepStartedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionStepStartedData(Record):
    """The spec's `Event.session.step.started.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    agent: str
    model: ModelRef
    snapshot: str | None = None
    started: int


@define(kw_only=True, eq=False, repr=False)
class EventSessionStepStreamed(Record):
    """The spec's `Event.session.step.streamed`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.step.streamed"] = "session.step.streamed"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionStepStreamedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionStepStreamedData(Record):
    """The spec's `Event.session.step.streamed.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})


@define(kw_only=True, eq=False, repr=False)
class EventSessionSynthetic(Record):
    """The spec's `Event.session.synthetic`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.synthetic"] = "session.synthetic"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionSyntheticData


@define(kw_only=True, eq=False, repr=False)
class EventSessionSyntheticData(Record):
    """The spec's `Event.session.synthetic.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    text: str
    description: str | None = None
    metadata: dict[str, Any] | None = None


@define(kw_only=True, eq=False, repr=False)
class EventSessionTextDelta(Record):
    """The spec's `Event.session.text.delta`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.text.delta"] = "session.text.delta"
    location: LocationRef | None = None
    data: EventSessionTextDeltaData


@define(kw_only=True, eq=False, repr=False)
class EventSessionTextDeltaData(Record):
    """The spec's `Event.session.text.delta.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    ordinal: int
    delta: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionTextEnded(Record):
    """The spec's `Event.session.text.ended`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.text.ended"] = "session.text.ended"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionTextEndedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionTextEndedData(Record):
    """The spec's `Event.session.text.ended.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    ordinal: int
    text: str
    native: SessionMessageNative | None = None


@define(kw_only=True, eq=False, repr=False)
class EventSessionTextStarted(Record):
    """The spec's `Event.session.text.started`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.text.started"] = "session.text.started"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionTextStartedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionTextStartedData(Record):
    """The spec's `Event.session.text.started.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    ordinal: int


@define(kw_only=True, eq=False, repr=False)
class EventSessionToolCalled(Record):
    """The spec's `Event.session.tool.called`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.tool.called"] = "session.tool.called"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionToolCalledData


@define(kw_only=True, eq=False, repr=False)
class EventSessionToolCalledData(Record):
    """The spec's `Event.session.tool.called.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    id: str
    input: dict[str, Any]
    executed: bool
    native: SessionMessageNative | None = None


@define(kw_only=True, eq=False, repr=False)
class EventSessionToolFailed(Record):
    """The spec's `Event.session.tool.failed`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.tool.failed"] = "session.tool.failed"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionToolFailedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionToolFailedData(Record):
    """The spec's `Event.session.tool.failed.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    id: str
    error: SessionStructuredError
    content: list[ToolContent] | None = None
    metadata: dict[str, Any] | None = None
    executed: bool
    native: SessionMessageNative | None = None


@define(kw_only=True, eq=False, repr=False)
class EventSessionToolInputDelta(Record):
    """The spec's `Event.session.tool.input.delta`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.tool.input.delta"] = "session.tool.input.delta"
    location: LocationRef | None = None
    data: EventSessionToolInputDeltaData


@define(kw_only=True, eq=False, repr=False)
class EventSessionToolInputDeltaData(Record):
    """The spec's `Event.session.tool.input.delta.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    id: str
    delta: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionToolInputEnded(Record):
    """The spec's `Event.session.tool.input.ended`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.tool.input.ended"] = "session.tool.input.ended"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionToolInputEndedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionToolInputEndedData(Record):
    """The spec's `Event.session.tool.input.ended.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    id: str
    text: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionToolInputStarted(Record):
    """The spec's `Event.session.tool.input.started`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.tool.input.started"] = "session.tool.input.started"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionToolInputStartedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionToolInputStartedData(Record):
    """The spec's `Event.session.tool.input.started.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    id: str
    name: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionToolProgress(Record):
    """The spec's `Event.session.tool.progress`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.tool.progress"] = "session.tool.progress"
    location: LocationRef | None = None
    data: EventSessionToolProgressData


@define(kw_only=True, eq=False, repr=False)
class EventSessionToolProgressData(Record):
    """The spec's `Event.session.tool.progress.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    id: str
    metadata: dict[str, Any]


@define(kw_only=True, eq=False, repr=False)
class EventSessionToolSuccess(Record):
    """The spec's `Event.session.tool.success`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.tool.success"] = "session.tool.success"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionToolSuccessData


@define(kw_only=True, eq=False, repr=False)
class EventSessionToolSuccessData(Record):
    """The spec's `Event.session.tool.success.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    id: str
    content: list[ToolContent]
    metadata: dict[str, Any] | None = None
    executed: bool
    native: SessionMessageNative | None = None


@define(kw_only=True, eq=False, repr=False)
class EventSessionUnarchived(Record):
    """The spec's `Event.session.unarchived`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.unarchived"] = "session.unarchived"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionUnarchivedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionUnarchivedData(Record):
    """The spec's `Event.session.unarchived.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})


@define(kw_only=True, eq=False, repr=False)
class EventSessionUsageUpdated(Record):
    """The spec's `Event.session.usage.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.usage.updated"] = "session.usage.updated"
    location: LocationRef | None = None
    data: EventSessionUsageUpdatedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionUsageUpdatedData(Record):
    """The spec's `Event.session.usage.updated.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    cost: float
    tokens: TokenUsageInfo


@define(kw_only=True, eq=False, repr=False)
class EventSessionViewed(Record):
    """The spec's `Event.session.viewed`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.viewed"] = "session.viewed"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionViewedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionViewedData(Record):
    """The spec's `Event.session.viewed.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    idle: float


@define(kw_only=True, eq=False, repr=False)
class EventShellCreated(Record):
    """The spec's `Event.shell.created`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["shell.created"] = "shell.created"
    location: LocationRef | None = None
    data: EventShellCreatedData


@define(kw_only=True, eq=False, repr=False)
class EventShellCreatedData(Record):
    """The spec's `Event.shell.created.data`."""

    info: ShellInfo


@define(kw_only=True, eq=False, repr=False)
class EventShellDeleted(Record):
    """The spec's `Event.shell.deleted`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["shell.deleted"] = "shell.deleted"
    location: LocationRef | None = None
    data: EventShellDeletedData


@define(kw_only=True, eq=False, repr=False)
class EventShellDeletedData(Record):
    """The spec's `Event.shell.deleted.data`."""

    id: str


@define(kw_only=True, eq=False, repr=False)
class EventShellExited(Record):
    """The spec's `Event.shell.exited`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["shell.exited"] = "shell.exited"
    location: LocationRef | None = None
    data: EventShellExitedData


@define(kw_only=True, eq=False, repr=False)
class EventShellExitedData(Record):
    """The spec's `Event.shell.exited.data`."""

    id: str
    exit: float | None = None
    status: Literal["running", "exited", "timeout", "killed"]


@define(kw_only=True, eq=False, repr=False)
class EventSkillUpdated(Record):
    """The spec's `Event.skill.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["skill.updated"] = "skill.updated"
    location: LocationRef | None = None
    data: Any


@define(kw_only=True, eq=False, repr=False)
class EventTuiCommandExecute(Record):
    """The spec's `Event.tui.command.execute`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["tui.command.execute"] = "tui.command.execute"
    location: LocationRef | None = None
    data: EventTuiCommandExecuteData


@define(kw_only=True, eq=False, repr=False)
class EventTuiCommandExecuteData(Record):
    """The spec's `Event.tui.command.execute.data`."""

    command: str


@define(kw_only=True, eq=False, repr=False)
class EventTuiPromptAppend(Record):
    """The spec's `Event.tui.prompt.append`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["tui.prompt.append"] = "tui.prompt.append"
    location: LocationRef | None = None
    data: EventTuiPromptAppendData


@define(kw_only=True, eq=False, repr=False)
class EventTuiPromptAppendData(Record):
    """The spec's `Event.tui.prompt.append.data`."""

    text: str


@define(kw_only=True, eq=False, repr=False)
class EventTuiSessionSelect(Record):
    """The spec's `Event.tui.session.select`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["tui.session.select"] = "tui.session.select"
    location: LocationRef | None = None
    data: EventTuiSessionSelectData


@define(kw_only=True, eq=False, repr=False)
class EventTuiSessionSelectData(Record):
    """The spec's `Event.tui.session.select.data`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})


@define(kw_only=True, eq=False, repr=False)
class EventTuiToastShow(Record):
    """The spec's `Event.tui.toast.show`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["tui.toast.show"] = "tui.toast.show"
    location: LocationRef | None = None
    data: EventTuiToastShowData


@define(kw_only=True, eq=False, repr=False)
class EventTuiToastShowData(Record):
    """The spec's `Event.tui.toast.show.data`."""

    title: str | None = None
    message: str
    variant: Literal["info", "success", "warning", "error"]
    duration: int | None = None


@define(kw_only=True, eq=False, repr=False)
class EventVcsBranchUpdated(Record):
    """The spec's `Event.vcs.branch.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["vcs.branch.updated"] = "vcs.branch.updated"
    location: LocationRef | None = None
    data: EventVcsBranchUpdatedData


@define(kw_only=True, eq=False, repr=False)
class EventVcsBranchUpdatedData(Record):
    """The spec's `Event.vcs.branch.updated.data`."""

    branch: str | None = None


@define(kw_only=True, eq=False, repr=False)
class EventWebsearchUpdated(Record):
    """The spec's `Event.websearch.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["websearch.updated"] = "websearch.updated"
    location: LocationRef | None = None
    data: Any


@define(kw_only=True, eq=False, repr=False)
class EventWorktreeResolved(Record):
    """The spec's `Event.worktree.resolved`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["worktree.resolved"] = "worktree.resolved"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventWorktreeResolvedData


@define(kw_only=True, eq=False, repr=False)
class EventWorktreeResolvedData(Record):
    """The spec's `Event.worktree.resolved.data`."""

    project_id: str = attrs.field(metadata={"key": "projectID"})
    directory: str
    previous: str
    adopted: list[str] | None = None


@define(kw_only=True, eq=False, repr=False)
class EventWorktreeUpdated(Record):
    """The spec's `Event.worktree.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["worktree.updated"] = "worktree.updated"
    location: LocationRef | None = None
    data: EventWorktreeUpdatedData


@define(kw_only=True, eq=False, repr=False)
class EventWorktreeUpdatedData(Record):
    """The spec's `Event.worktree.updated.data`."""

    project_id: str = attrs.field(metadata={"key": "projectID"})


@define(kw_only=True, eq=False, repr=False)
class ExperimentalGenerateTextLegacyResult(Record):
    """The spec's `experimental.generate.textLegacy:reply`."""

    text: str


@define(kw_only=True, eq=False, repr=False)
class ExperimentalGenerateTextResult(Record):
    """The spec's `experimental.generate.text:reply`."""

    text: str


@define(kw_only=True, eq=False, repr=False)
class ExperimentalMigrationV1StatusResultError(Record):
    """The spec's `experimental.migration.v1.status:reply|error`."""

    status: Literal["error"] = "error"
    error: str


@define(kw_only=True, eq=False, repr=False)
class ExperimentalMigrationV1StatusResultRunning(Record):
    """The spec's `experimental.migration.v1.status:reply|running`."""

    status: Literal["running"] = "running"
    progress: ExperimentalMigrationV1StatusResultRunningProgress


@define(kw_only=True, eq=False, repr=False)
class ExperimentalMigrationV1StatusResultRunningProgress(Record):
    """The spec's `experimental.migration.v1.status:reply|running.progress`."""

    label: str
    numerator: int | None = None
    denominator: int | None = None


@define(kw_only=True, eq=False, repr=False)
class ExperimentalMigrationV1StatusResultStatus(Record):
    """The spec's `experimental.migration.v1.status:reply|status`."""

    status: Literal["required", "completed"]


@define(kw_only=True, eq=False, repr=False)
class ExperimentalPersistentPtyHandoffResult(Record):
    """The spec's `experimental.persistentPty.handoff:reply`."""

    handoff: PersistentPtyHandoff | None


@define(kw_only=True, eq=False, repr=False)
class ExperimentalVoiceModelsResult(Record):
    """The spec's `experimental.voice.models:reply`."""

    models: list[VoiceModel]
    default: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ExperimentalVoiceSessionResult(Record):
    """The spec's `experimental.voice.session:reply`."""

    transport: VoiceTransport


@define(kw_only=True, eq=False, repr=False)
class FileDiffInfo(Record):
    """The spec's `FileDiff.Info`."""

    file: str
    patch: str
    additions: int
    deletions: int
    status: Literal["added", "deleted", "modified"]
    more: bool | None = None


@define(kw_only=True, eq=False, repr=False)
class FileNotFoundErrorBody(Record):
    """The spec's `FileNotFoundError`."""

    tag: Literal["FileNotFoundError"] = attrs.field(
        default="FileNotFoundError", metadata={"key": "_tag"}
    )
    path: str
    message: str


@define(kw_only=True, eq=False, repr=False)
class FileSystemEntry(Record):
    """The spec's `FileSystem.Entry`."""

    path: str
    type: Literal["file", "directory"]


@define(kw_only=True, eq=False, repr=False)
class FileSystemWrite(Record):
    """The spec's `FileSystem.Write`."""

    path: str


@define(kw_only=True, eq=False, repr=False)
class ForbiddenErrorBody(Record):
    """The spec's `ForbiddenError`."""

    tag: Literal["ForbiddenError"] = attrs.field(default="ForbiddenError", metadata={"key": "_tag"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class FormAlreadySettledErrorBody(Record):
    """The spec's `FormAlreadySettledError`."""

    tag: Literal["FormAlreadySettledError"] = attrs.field(
        default="FormAlreadySettledError", metadata={"key": "_tag"}
    )
    id: str
    message: str


@define(kw_only=True, eq=False, repr=False)
class FormBooleanField(Record):
    """The spec's `Form.BooleanField`."""

    key: str = attrs.field(repr=False)
    title: str | None = None
    description: str | None = None
    required: bool | None = None
    hidden: bool | None = None
    when: list[FormWhen] | None = None
    type: Literal["boolean"] = "boolean"
    default: bool | None = None


@define(kw_only=True, eq=False, repr=False)
class FormDetail(Record):
    """The spec's `Form.Detail`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    title: str
    metadata: FormMetadata | None = None
    fields: FormFields
    state: FormState


@define(kw_only=True, eq=False, repr=False)
class FormExternalField(Record):
    """The spec's `Form.ExternalField`."""

    key: str = attrs.field(repr=False)
    type: Literal["external"] = "external"
    url: str
    title: str | None = None
    description: str | None = None


@define(kw_only=True, eq=False, repr=False)
class FormInfo(Record):
    """The spec's `Form.Info`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    title: str
    metadata: FormMetadata | None = None
    fields: FormFields


@define(kw_only=True, eq=False, repr=False)
class FormIntegerField(Record):
    """The spec's `Form.IntegerField`."""

    key: str = attrs.field(repr=False)
    title: str | None = None
    description: str | None = None
    required: bool | None = None
    hidden: bool | None = None
    when: list[FormWhen] | None = None
    type: Literal["integer"] = "integer"
    minimum: float | Literal["Infinity", "-Infinity", "NaN"] | None = None
    maximum: float | Literal["Infinity", "-Infinity", "NaN"] | None = None
    default: float | Literal["Infinity", "-Infinity", "NaN"] | None = None


@define(kw_only=True, eq=False, repr=False)
class FormInvalidAnswerErrorBody(Record):
    """The spec's `FormInvalidAnswerError`."""

    tag: Literal["FormInvalidAnswerError"] = attrs.field(
        default="FormInvalidAnswerError", metadata={"key": "_tag"}
    )
    id: str
    message: str


@define(kw_only=True, eq=False, repr=False)
class FormMultiselectField(Record):
    """The spec's `Form.MultiselectField`."""

    key: str = attrs.field(repr=False)
    title: str | None = None
    description: str | None = None
    required: bool | None = None
    hidden: bool | None = None
    when: list[FormWhen] | None = None
    type: Literal["multiselect"] = "multiselect"
    options: list[FormOption]
    min_items: int | None = attrs.field(default=None, metadata={"key": "minItems"})
    max_items: int | None = attrs.field(default=None, metadata={"key": "maxItems"})
    custom: bool | None = None
    default: list[str] | None = None


@define(kw_only=True, eq=False, repr=False)
class FormNotFoundErrorBody(Record):
    """The spec's `FormNotFoundError`."""

    tag: Literal["FormNotFoundError"] = attrs.field(
        default="FormNotFoundError", metadata={"key": "_tag"}
    )
    id: str
    message: str


@define(kw_only=True, eq=False, repr=False)
class FormNumberField(Record):
    """The spec's `Form.NumberField`."""

    key: str = attrs.field(repr=False)
    title: str | None = None
    description: str | None = None
    required: bool | None = None
    hidden: bool | None = None
    when: list[FormWhen] | None = None
    type: Literal["number"] = "number"
    minimum: float | Literal["Infinity", "-Infinity", "NaN"] | None = None
    maximum: float | Literal["Infinity", "-Infinity", "NaN"] | None = None
    default: float | Literal["Infinity", "-Infinity", "NaN"] | None = None


@define(kw_only=True, eq=False, repr=False)
class FormOption(Record):
    """The spec's `Form.Option`."""

    value: str
    label: str
    description: str | None = None


@define(kw_only=True, eq=False, repr=False)
class FormStateAnswered(Record):
    """The spec's `Form.State|answered`."""

    status: Literal["answered"] = "answered"
    answer: FormAnswer


@define(kw_only=True, eq=False, repr=False)
class FormStateCancelled(Record):
    """The spec's `Form.State|cancelled`."""

    status: Literal["cancelled"] = "cancelled"
    message: str | None = None


@define(kw_only=True, eq=False, repr=False)
class FormStatePending(Record):
    """The spec's `Form.State|pending`."""

    status: Literal["pending"] = "pending"


@define(kw_only=True, eq=False, repr=False)
class FormStringField(Record):
    """The spec's `Form.StringField`."""

    key: str = attrs.field(repr=False)
    title: str | None = None
    description: str | None = None
    required: bool | None = None
    hidden: bool | None = None
    when: list[FormWhen] | None = None
    type: Literal["string"] = "string"
    format: Literal["email", "uri", "date", "date-time"] | None = None
    min_length: int | None = attrs.field(default=None, metadata={"key": "minLength"})
    max_length: int | None = attrs.field(default=None, metadata={"key": "maxLength"})
    pattern: str | None = None
    placeholder: str | None = None
    default: str | None = None
    options: list[FormOption] | None = None
    custom: bool | None = None


@define(kw_only=True, eq=False, repr=False)
class FormWhen(Record):
    """The spec's `Form.When`."""

    key: str = attrs.field(repr=False)
    op: Literal["eq", "neq"]
    value: bool | float | str


@define(kw_only=True, eq=False, repr=False)
class GenerateChoiceAnswer(Record):
    """The spec's `Generate.ChoiceAnswer`."""

    type: Literal["choice"] = "choice"
    name: str
    choice: GenerateChoiceValue
    probabilities: list[GenerateChoiceAnswerProbability]
    confidence: float


@define(kw_only=True, eq=False, repr=False)
class GenerateChoiceAnswerProbability(Record):
    """The spec's `Generate.ChoiceAnswer.probabilities[]`."""

    value: GenerateChoiceValue
    probability: float


@define(kw_only=True, eq=False, repr=False)
class GenerateChoiceQuestion(Record):
    """Pick one value from a fixed set"""

    type: Literal["choice"] = "choice"
    name: str
    """Unique within the request; echoed on the matching answer"""
    instructions: str
    choices: list[GenerateChoiceQuestionChoice]


@define(kw_only=True, eq=False, repr=False)
class GenerateChoiceQuestionChoice(Record):
    """The spec's `Generate.ChoiceQuestion.choices[]`."""

    value: GenerateChoiceValue
    description: str | None = None


@define(kw_only=True, eq=False, repr=False)
class GenerateDecisionFilePart(Record):
    """The spec's `Generate.DecisionFilePart`."""

    type: Literal["file"] = "file"
    data: str
    mime: str
    name: str | None = None


@define(kw_only=True, eq=False, repr=False)
class GenerateDecisionJsonPart(Record):
    """The spec's `Generate.DecisionJsonPart`."""

    type: Literal["json"] = "json"
    value: Any


@define(kw_only=True, eq=False, repr=False)
class GenerateDecisionResult(Record):
    """The spec's `Generate.DecisionResult`."""

    answers: list[GenerateDecisionAnswer]
    """One answer per question, in question order"""
    cost: float | None = None
    tokens: GenerateUsage | None = None
    native: GenerateNative | None = None


@define(kw_only=True, eq=False, repr=False)
class GenerateDecisionTextPart(Record):
    """The spec's `Generate.DecisionTextPart`."""

    type: Literal["text"] = "text"
    text: str


@define(kw_only=True, eq=False, repr=False)
class GenerateErrorAnswer(Record):
    """This one question has no answer; the other answers still came back"""

    type: Literal["error"] = "error"
    name: str
    reason: str
    """Why the question has no answer, for example refusal"""
    message: str | None = None


@define(kw_only=True, eq=False, repr=False)
class GenerateFile(Record):
    """The spec's `Generate.File`."""

    data: str
    mime: str
    name: str | None = None


@define(kw_only=True, eq=False, repr=False)
class GenerateImageOutput(Record):
    """The spec's `Generate.ImageOutput`."""

    type: Literal["image"] = "image"
    data: str
    mime: str
    name: str | None = None


@define(kw_only=True, eq=False, repr=False)
class GenerateImageResult(Record):
    """The spec's `Generate.ImageResult`."""

    images: list[GenerateImageOutput]
    cost: float | None = None
    tokens: GenerateUsage | None = None
    native: GenerateNative | None = None


@define(kw_only=True, eq=False, repr=False)
class GeneratePredicateAnswer(Record):
    """The spec's `Generate.PredicateAnswer`."""

    type: Literal["predicate"] = "predicate"
    name: str
    probability: float


@define(kw_only=True, eq=False, repr=False)
class GeneratePredicateQuestion(Record):
    """The probability that a statement is true"""

    type: Literal["predicate"] = "predicate"
    name: str
    """Unique within the request; echoed on the matching answer"""
    instructions: str


@define(kw_only=True, eq=False, repr=False)
class GenerateScoreAnswer(Record):
    """The spec's `Generate.ScoreAnswer`."""

    type: Literal["score"] = "score"
    name: str
    score: float
    """Probability-weighted level index, so it can fall between levels"""
    probabilities: list[GenerateScoreAnswerProbability]
    confidence: float


@define(kw_only=True, eq=False, repr=False)
class GenerateScoreAnswerProbability(Record):
    """The spec's `Generate.ScoreAnswer.probabilities[]`."""

    value: int
    label: str
    probability: float


@define(kw_only=True, eq=False, repr=False)
class GenerateScoreQuestion(Record):
    """Place the input on ordered levels, lowest first"""

    type: Literal["score"] = "score"
    name: str
    """Unique within the request; echoed on the matching answer"""
    instructions: str
    levels: list[GenerateScoreQuestionLevel]


@define(kw_only=True, eq=False, repr=False)
class GenerateScoreQuestionLevel(Record):
    """The spec's `Generate.ScoreQuestion.levels[]`."""

    label: str
    description: str | None = None


@define(kw_only=True, eq=False, repr=False)
class GenerateUsage(Record):
    """Token counts, when the provider reports them"""

    input: float | None = None
    output: float | None = None


@define(kw_only=True, eq=False, repr=False)
class InstructionEntryInfo(Record):
    """The spec's `InstructionEntry.Info`."""

    key: str = attrs.field(repr=False)
    value: Any
    """JSON value attached to the session's instructions"""


@define(kw_only=True, eq=False, repr=False)
class InstructionEntrySnapshotEntry(Record):
    """The spec's `InstructionEntry.Snapshot[]`."""

    key: str = attrs.field(repr=False)
    value: Any
    """JSON value attached to the session's instructions"""
    removed: bool


@define(kw_only=True, eq=False, repr=False)
class InstructionEntryValueTooLargeErrorBody(Record):
    """The spec's `InstructionEntryValueTooLargeError`."""

    tag: Literal["InstructionEntryValueTooLargeError"] = attrs.field(
        default="InstructionEntryValueTooLargeError", metadata={"key": "_tag"}
    )
    actual_bytes: int = attrs.field(metadata={"key": "actualBytes"})
    max_bytes: int = attrs.field(metadata={"key": "maxBytes"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class IntegrationAttempt(Record):
    """The spec's `Integration.Attempt`."""

    attempt_id: str = attrs.field(metadata={"key": "attemptID"})
    url: str
    instructions: str
    mode: Literal["auto", "code"]
    time: IntegrationAttemptTime


@define(kw_only=True, eq=False, repr=False)
class IntegrationAttemptNotFoundErrorBody(Record):
    """The spec's `IntegrationAttemptNotFoundError`."""

    tag: Literal["IntegrationAttemptNotFoundError"] = attrs.field(
        default="IntegrationAttemptNotFoundError", metadata={"key": "_tag"}
    )
    integration_id: str = attrs.field(metadata={"key": "integrationID"})
    attempt_id: str = attrs.field(metadata={"key": "attemptID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class IntegrationAttemptStatusComplete(Record):
    """The spec's `Integration.AttemptStatus|complete`."""

    status: Literal["complete"] = "complete"
    time: IntegrationAttemptStatusCompleteTime


@define(kw_only=True, eq=False, repr=False)
class IntegrationAttemptStatusCompleteTime(Record):
    """The spec's `Integration.AttemptStatus|complete.time`."""

    created: float | Literal["Infinity", "-Infinity", "NaN"]
    expires: float | Literal["Infinity", "-Infinity", "NaN"]


@define(kw_only=True, eq=False, repr=False)
class IntegrationAttemptStatusExpired(Record):
    """The spec's `Integration.AttemptStatus|expired`."""

    status: Literal["expired"] = "expired"
    time: IntegrationAttemptStatusExpiredTime


@define(kw_only=True, eq=False, repr=False)
class IntegrationAttemptStatusExpiredTime(Record):
    """The spec's `Integration.AttemptStatus|expired.time`."""

    created: float | Literal["Infinity", "-Infinity", "NaN"]
    expires: float | Literal["Infinity", "-Infinity", "NaN"]


@define(kw_only=True, eq=False, repr=False)
class IntegrationAttemptStatusFailed(Record):
    """The spec's `Integration.AttemptStatus|failed`."""

    status: Literal["failed"] = "failed"
    message: str
    time: IntegrationAttemptStatusFailedTime


@define(kw_only=True, eq=False, repr=False)
class IntegrationAttemptStatusFailedTime(Record):
    """The spec's `Integration.AttemptStatus|failed.time`."""

    created: float | Literal["Infinity", "-Infinity", "NaN"]
    expires: float | Literal["Infinity", "-Infinity", "NaN"]


@define(kw_only=True, eq=False, repr=False)
class IntegrationAttemptStatusPending(Record):
    """The spec's `Integration.AttemptStatus|pending`."""

    status: Literal["pending"] = "pending"
    time: IntegrationAttemptStatusPendingTime


@define(kw_only=True, eq=False, repr=False)
class IntegrationAttemptStatusPendingTime(Record):
    """The spec's `Integration.AttemptStatus|pending.time`."""

    created: float | Literal["Infinity", "-Infinity", "NaN"]
    expires: float | Literal["Infinity", "-Infinity", "NaN"]


@define(kw_only=True, eq=False, repr=False)
class IntegrationAttemptTime(Record):
    """The spec's `Integration.Attempt.time`."""

    created: float | Literal["Infinity", "-Infinity", "NaN"]
    expires: float | Literal["Infinity", "-Infinity", "NaN"]


@define(kw_only=True, eq=False, repr=False)
class IntegrationCommandAttempt(Record):
    """The spec's `Integration.CommandAttempt`."""

    attempt_id: str = attrs.field(metadata={"key": "attemptID"})
    time: IntegrationCommandAttemptTime


@define(kw_only=True, eq=False, repr=False)
class IntegrationCommandAttemptStatusComplete(Record):
    """The spec's `Integration.CommandAttemptStatus|complete`."""

    status: Literal["complete"] = "complete"
    time: IntegrationCommandAttemptStatusCompleteTime


@define(kw_only=True, eq=False, repr=False)
class IntegrationCommandAttemptStatusCompleteTime(Record):
    """The spec's `Integration.CommandAttemptStatus|complete.time`."""

    created: float | Literal["Infinity", "-Infinity", "NaN"]
    expires: float | Literal["Infinity", "-Infinity", "NaN"]


@define(kw_only=True, eq=False, repr=False)
class IntegrationCommandAttemptStatusExpired(Record):
    """The spec's `Integration.CommandAttemptStatus|expired`."""

    status: Literal["expired"] = "expired"
    time: IntegrationCommandAttemptStatusExpiredTime


@define(kw_only=True, eq=False, repr=False)
class IntegrationCommandAttemptStatusExpiredTime(Record):
    """The spec's `Integration.CommandAttemptStatus|expired.time`."""

    created: float | Literal["Infinity", "-Infinity", "NaN"]
    expires: float | Literal["Infinity", "-Infinity", "NaN"]


@define(kw_only=True, eq=False, repr=False)
class IntegrationCommandAttemptStatusFailed(Record):
    """The spec's `Integration.CommandAttemptStatus|failed`."""

    status: Literal["failed"] = "failed"
    message: str
    time: IntegrationCommandAttemptStatusFailedTime


@define(kw_only=True, eq=False, repr=False)
class IntegrationCommandAttemptStatusFailedTime(Record):
    """The spec's `Integration.CommandAttemptStatus|failed.time`."""

    created: float | Literal["Infinity", "-Infinity", "NaN"]
    expires: float | Literal["Infinity", "-Infinity", "NaN"]


@define(kw_only=True, eq=False, repr=False)
class IntegrationCommandAttemptStatusPending(Record):
    """The spec's `Integration.CommandAttemptStatus|pending`."""

    status: Literal["pending"] = "pending"
    message: str | None = None
    time: IntegrationCommandAttemptStatusPendingTime


@define(kw_only=True, eq=False, repr=False)
class IntegrationCommandAttemptStatusPendingTime(Record):
    """The spec's `Integration.CommandAttemptStatus|pending.time`."""

    created: float | Literal["Infinity", "-Infinity", "NaN"]
    expires: float | Literal["Infinity", "-Infinity", "NaN"]


@define(kw_only=True, eq=False, repr=False)
class IntegrationCommandAttemptTime(Record):
    """The spec's `Integration.CommandAttempt.time`."""

    created: float | Literal["Infinity", "-Infinity", "NaN"]
    expires: float | Literal["Infinity", "-Infinity", "NaN"]


@define(kw_only=True, eq=False, repr=False)
class IntegrationCommandMethod(Record):
    """The spec's `Integration.CommandMethod`."""

    id: str
    type: Literal["command"] = "command"
    label: str
    command: list[str]


@define(kw_only=True, eq=False, repr=False)
class IntegrationEnvMethod(Record):
    """The spec's `Integration.EnvMethod`."""

    type: Literal["env"] = "env"
    names: list[str]


@define(kw_only=True, eq=False, repr=False)
class IntegrationExternalMethod(Record):
    """The spec's `Integration.ExternalMethod`."""

    id: str
    type: Literal["external"] = "external"
    label: str
    form: FormFields | None = None


@define(kw_only=True, eq=False, repr=False)
class IntegrationInfo(Record):
    """The spec's `Integration.Info`."""

    id: str
    name: str
    metadata: dict[str, Any] | None = None
    methods: list[IntegrationMethod]
    connections: list[ConnectionInfo]


@define(kw_only=True, eq=False, repr=False)
class IntegrationKeyMethod(Record):
    """The spec's `Integration.KeyMethod`."""

    type: Literal["key"] = "key"
    label: str | None = None
    form: FormFields | None = None


@define(kw_only=True, eq=False, repr=False)
class IntegrationMethodNotFoundErrorBody(Record):
    """The spec's `IntegrationMethodNotFoundError`."""

    tag: Literal["IntegrationMethodNotFoundError"] = attrs.field(
        default="IntegrationMethodNotFoundError", metadata={"key": "_tag"}
    )
    integration_id: str = attrs.field(metadata={"key": "integrationID"})
    method_id: str = attrs.field(metadata={"key": "methodID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class IntegrationNotFoundErrorBody(Record):
    """The spec's `IntegrationNotFoundError`."""

    tag: Literal["IntegrationNotFoundError"] = attrs.field(
        default="IntegrationNotFoundError", metadata={"key": "_tag"}
    )
    integration_id: str = attrs.field(metadata={"key": "integrationID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class IntegrationOAuthMethod(Record):
    """The spec's `Integration.OAuthMethod`."""

    id: str
    type: Literal["oauth"] = "oauth"
    label: str
    form: FormFields | None = None


@define(kw_only=True, eq=False, repr=False)
class InvalidCursorErrorBody(Record):
    """The spec's `InvalidCursorError`."""

    tag: Literal["InvalidCursorError"] = attrs.field(
        default="InvalidCursorError", metadata={"key": "_tag"}
    )
    message: str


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
class LocationNotFoundErrorBody(Record):
    """The spec's `LocationNotFoundError`."""

    tag: Literal["LocationNotFoundError"] = attrs.field(
        default="LocationNotFoundError", metadata={"key": "_tag"}
    )
    location: LocationPublicRef
    message: str


@define(kw_only=True, eq=False, repr=False)
class LocationPublicInfo(Record):
    """The spec's `Location.PublicInfo`."""

    directory: str
    project: LocationPublicInfoProject


@define(kw_only=True, eq=False, repr=False)
class LocationPublicInfoProject(Record):
    """The spec's `Location.PublicInfo.project`."""

    id: str
    directory: str
    canonical: str


@define(kw_only=True, eq=False, repr=False)
class LocationPublicRef(Record):
    """The spec's `Location.PublicRef`."""

    directory: str


@define(kw_only=True, eq=False, repr=False)
class LocationRef(Record):
    """The spec's `Location.Ref`."""

    directory: str
    workspace_id: str | None = attrs.field(default=None, metadata={"key": "workspaceID"})


@define(kw_only=True, eq=False, repr=False)
class McpLocalConfig(Record):
    """The spec's `Mcp.LocalConfig`."""

    type: Literal["local"] = "local"
    command: list[str]
    cwd: str | None = None
    environment: dict[str, str] | None = attrs.field(default=None, repr=False)
    disabled: bool | None = None
    codemode: bool | None = None
    timeout: McpLocalConfigTimeout | None = None
    protocol: McpProtocol | None = None


@define(kw_only=True, eq=False, repr=False)
class McpLocalConfigTimeout(Record):
    """The spec's `Mcp.LocalConfig.timeout`."""

    startup: int | None = None
    catalog: int | None = None
    execution: int | None = None


@define(kw_only=True, eq=False, repr=False)
class McpOAuthConfig(Record):
    """The spec's `Mcp.OAuthConfig`."""

    client_id: str | None = None
    client_secret: str | None = attrs.field(default=None, repr=False)
    scope: str | None = None
    callback_port: int | None = None
    redirect_uri: str | None = None
    auth_server_metadata_url: str | None = None


@define(kw_only=True, eq=False, repr=False)
class McpRemoteConfig(Record):
    """The spec's `Mcp.RemoteConfig`."""

    type: Literal["remote"] = "remote"
    url: str
    headers: dict[str, str] | None = attrs.field(default=None, repr=False)
    oauth: McpOAuthConfig | bool | None = None
    disabled: bool | None = None
    codemode: bool | None = None
    timeout: McpRemoteConfigTimeout | None = None
    protocol: McpProtocol | None = None


@define(kw_only=True, eq=False, repr=False)
class McpRemoteConfigTimeout(Record):
    """The spec's `Mcp.RemoteConfig.timeout`."""

    startup: int | None = None
    catalog: int | None = None
    execution: int | None = None


@define(kw_only=True, eq=False, repr=False)
class McpResource(Record):
    """The spec's `Mcp.Resource`."""

    server: str
    name: str
    uri: str
    description: str | None = None
    mime_type: str | None = attrs.field(default=None, metadata={"key": "mimeType"})


@define(kw_only=True, eq=False, repr=False)
class McpResourceCatalog(Record):
    """The spec's `Mcp.ResourceCatalog`."""

    resources: list[McpResource]
    templates: list[McpResourceTemplate]


@define(kw_only=True, eq=False, repr=False)
class McpResourceTemplate(Record):
    """The spec's `Mcp.ResourceTemplate`."""

    server: str
    name: str
    uri_template: str = attrs.field(metadata={"key": "uriTemplate"})
    description: str | None = None
    mime_type: str | None = attrs.field(default=None, metadata={"key": "mimeType"})


@define(kw_only=True, eq=False, repr=False)
class McpServer(Record):
    """The spec's `Mcp.Server`."""

    name: str
    status: McpServerStatus
    title: str | None = None
    integration_id: str | None = attrs.field(default=None, metadata={"key": "integrationID"})


@define(kw_only=True, eq=False, repr=False)
class McpServerNotFoundErrorBody(Record):
    """The spec's `McpServerNotFoundError`."""

    tag: Literal["McpServerNotFoundError"] = attrs.field(
        default="McpServerNotFoundError", metadata={"key": "_tag"}
    )
    server: str
    message: str


@define(kw_only=True, eq=False, repr=False)
class McpStatusConnected(Record):
    """The spec's `Mcp.Status.Connected`."""

    status: Literal["connected"] = "connected"


@define(kw_only=True, eq=False, repr=False)
class McpStatusDisabled(Record):
    """The spec's `Mcp.Status.Disabled`."""

    status: Literal["disabled"] = "disabled"


@define(kw_only=True, eq=False, repr=False)
class McpStatusFailed(Record):
    """The spec's `Mcp.Status.Failed`."""

    status: Literal["failed"] = "failed"
    error: str


@define(kw_only=True, eq=False, repr=False)
class McpStatusNeedsAuth(Record):
    """The spec's `Mcp.Status.NeedsAuth`."""

    status: Literal["needs_auth"] = "needs_auth"
    error: str


@define(kw_only=True, eq=False, repr=False)
class McpStatusPending(Record):
    """The spec's `Mcp.Status.Pending`."""

    status: Literal["pending"] = "pending"


@define(kw_only=True, eq=False, repr=False)
class MessageNotFoundErrorBody(Record):
    """The spec's `MessageNotFoundError`."""

    tag: Literal["MessageNotFoundError"] = attrs.field(
        default="MessageNotFoundError", metadata={"key": "_tag"}
    )
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class ModelCapabilities(Record):
    """The spec's `Model.Capabilities`."""

    tools: bool
    input: list[str]
    output: list[str]
    temperature: bool | None = None


@define(kw_only=True, eq=False, repr=False)
class ModelCompatibility(Record):
    """The spec's `Model.Compatibility`."""

    reasoning_field: ModelReasoningField | None = attrs.field(
        default=None, metadata={"key": "reasoningField"}
    )
    require_reasoning: bool | None = attrs.field(default=None, metadata={"key": "requireReasoning"})
    max_tokens_field: ModelMaxTokensField | None = attrs.field(
        default=None, metadata={"key": "maxTokensField"}
    )
    require_finish_reason: bool | None = attrs.field(
        default=None, metadata={"key": "requireFinishReason"}
    )
    require_assistant_after_tool: bool | None = attrs.field(
        default=None, metadata={"key": "requireAssistantAfterTool"}
    )
    supports_prompt_cache_key: bool | None = attrs.field(
        default=None, metadata={"key": "supportsPromptCacheKey"}
    )
    stream_usage: bool | None = attrs.field(default=None, metadata={"key": "streamUsage"})
    cache_format: ModelCacheFormat | None = attrs.field(
        default=None, metadata={"key": "cacheFormat"}
    )
    supports_thinking_block_binding: bool | None = attrs.field(
        default=None, metadata={"key": "supportsThinkingBlockBinding"}
    )
    supports_effort_updates: bool | None = attrs.field(
        default=None, metadata={"key": "supportsEffortUpdates"}
    )
    media_input: ModelMediaInput | None = attrs.field(default=None, metadata={"key": "mediaInput"})


@define(kw_only=True, eq=False, repr=False)
class ModelCost(Record):
    """The spec's `Model.Cost`."""

    tier: ModelCostTier | None = None
    input: float
    output: float
    cache: ModelCostCache


@define(kw_only=True, eq=False, repr=False)
class ModelCostCache(Record):
    """The spec's `Model.Cost.cache`."""

    read: float
    write: float


@define(kw_only=True, eq=False, repr=False)
class ModelCostTier(Record):
    """The spec's `Model.Cost.tier`."""

    type: Literal["context"] = "context"
    size: int


@define(kw_only=True, eq=False, repr=False)
class ModelInfo(Record):
    """The spec's `Model.Info`."""

    id: str
    model_id: str = attrs.field(metadata={"key": "modelID"})
    provider_id: str = attrs.field(metadata={"key": "providerID"})
    canonical: str | None = None
    type: ModelType | None = None
    family: str | None = None
    name: str
    compatibility: ModelCompatibility | None = None
    package: str | None = None
    settings: ModelSettings | None = None
    headers: dict[str, str] | None = attrs.field(default=None, repr=False)
    body: dict[str, Any] | None = attrs.field(default=None, repr=False)
    capabilities: ModelCapabilities
    variants: list[ModelVariant]
    time: ModelInfoTime
    cost: list[ModelCost]
    status: Literal["alpha", "beta", "deprecated", "active"]
    enabled: bool
    limit: ModelInfoLimit


@define(kw_only=True, eq=False, repr=False)
class ModelInfoLimit(Record):
    """The spec's `Model.Info.limit`."""

    context: int
    input: int | None = None
    output: int


@define(kw_only=True, eq=False, repr=False)
class ModelInfoTime(Record):
    """The spec's `Model.Info.time`."""

    released: float


@define(kw_only=True, eq=False, repr=False)
class ModelNotFoundErrorBody(Record):
    """The spec's `ModelNotFoundError`."""

    tag: Literal["ModelNotFoundError"] = attrs.field(
        default="ModelNotFoundError", metadata={"key": "_tag"}
    )
    provider_id: str = attrs.field(metadata={"key": "providerID"})
    model_id: str = attrs.field(metadata={"key": "modelID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class ModelRef(Record):
    """The spec's `Model.Ref`."""

    id: str
    provider_id: str = attrs.field(metadata={"key": "providerID"})
    variant: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ModelSettings(Record):
    """The spec's `Model.Settings`."""

    compaction: ProviderCompaction | None = None
    cache: ProviderCache | None = None
    encoding: ProviderEncoding | None = None


@define(kw_only=True, eq=False, repr=False)
class ModelVariant(Record):
    """The spec's `Model.Variant`."""

    id: str
    settings: ModelVariantSettings | None = None
    headers: dict[str, str] | None = attrs.field(default=None, repr=False)
    body: dict[str, Any] | None = attrs.field(default=None, repr=False)


@define(kw_only=True, eq=False, repr=False)
class ModelVariantSettings(Record):
    """The spec's `Model.VariantSettings`."""

    compaction: ProviderCompaction | None = None
    encoding: ProviderEncoding | None = None


@define(kw_only=True, eq=False, repr=False)
class PairingCode(Record):
    """The spec's `PairingCode`."""

    code: str = attrs.field(repr=False)
    expires_in: int


@define(kw_only=True, eq=False, repr=False)
class PairingSession(Record):
    """The spec's `PairingSession`."""

    token: str = attrs.field(repr=False)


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
    """The spec's `Permission.Request`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    action: str
    resources: list[str]
    save: list[str] | None = None
    metadata: dict[str, Any] | None = None
    source: PermissionSource | None = None
    message: str | None = None


@define(kw_only=True, eq=False, repr=False)
class PermissionRule(Record):
    """The spec's `Permission.Rule`."""

    action: str
    resource: str
    effect: PermissionEffect


@define(kw_only=True, eq=False, repr=False)
class PermissionSavedInfo(Record):
    """The spec's `PermissionSaved.Info`."""

    id: str
    project_id: str = attrs.field(metadata={"key": "projectID"})
    action: str
    resource: str
    time: PermissionSavedInfoTime


@define(kw_only=True, eq=False, repr=False)
class PermissionSavedInfoTime(Record):
    """The spec's `PermissionSaved.Info.time`."""

    created: float
    updated: float


@define(kw_only=True, eq=False, repr=False)
class PermissionSavedNotFoundErrorBody(Record):
    """The spec's `PermissionSavedNotFoundError`."""

    tag: Literal["PermissionSavedNotFoundError"] = attrs.field(
        default="PermissionSavedNotFoundError", metadata={"key": "_tag"}
    )
    id: str
    message: str


@define(kw_only=True, eq=False, repr=False)
class PermissionSource(Record):
    """The spec's `Permission.Source`."""

    type: Literal["tool"] = "tool"
    message_id: str = attrs.field(metadata={"key": "messageID"})
    id: str


@define(kw_only=True, eq=False, repr=False)
class PersistentPtyCreateInputSize(Record):
    """The spec's `PersistentPty.CreateInput.size`."""

    cols: int
    rows: int


@define(kw_only=True, eq=False, repr=False)
class PersistentPtyHandoff(Record):
    """The spec's `PersistentPty.Handoff`."""

    directory: str
    instance_id: str = attrs.field(metadata={"key": "instanceID"})
    ticket: str = attrs.field(repr=False)
    expires_at: float | Literal["Infinity", "-Infinity", "NaN"] = attrs.field(
        metadata={"key": "expiresAt"}
    )


@define(kw_only=True, eq=False, repr=False)
class PersistentPtyInfo(Record):
    """The spec's `PersistentPty.Info`."""

    id: str
    title: str
    command: str
    args: list[str]
    cwd: str
    status: Literal["running", "exited"]
    pid: int
    exit_code: int | None = attrs.field(default=None, metadata={"key": "exitCode"})
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    user_title: str | None = attrs.field(metadata={"key": "userTitle"})
    foreground_process: str | None = attrs.field(metadata={"key": "foregroundProcess"})
    size: PersistentPtyInfoSize
    output: PersistentPtyInfoOutput


@define(kw_only=True, eq=False, repr=False)
class PersistentPtyInfoOutput(Record):
    """The spec's `PersistentPty.Info.output`."""

    head: int
    tail: int


@define(kw_only=True, eq=False, repr=False)
class PersistentPtyInfoSize(Record):
    """The spec's `PersistentPty.Info.size`."""

    cols: int
    rows: int


@define(kw_only=True, eq=False, repr=False)
class PersistentPtyReadResult(Record):
    """The spec's `PersistentPty.ReadResult`."""

    pty_id: str = attrs.field(metadata={"key": "ptyID"})
    title: str
    cwd: str
    foreground_process: str | None = attrs.field(metadata={"key": "foregroundProcess"})
    screen: PersistentPtyReadResultScreen


@define(kw_only=True, eq=False, repr=False)
class PersistentPtyReadResultScreen(Record):
    """The spec's `PersistentPty.ReadResult.screen`."""

    text: str
    cols: int
    rows: int
    cursor: PersistentPtyReadResultScreenCursor


@define(kw_only=True, eq=False, repr=False)
class PersistentPtyReadResultScreenCursor(Record):
    """The spec's `PersistentPty.ReadResult.screen.cursor`."""

    x: int
    y: int


@define(kw_only=True, eq=False, repr=False)
class PersistentPtySnapshot(Record):
    """The spec's `PersistentPty.Snapshot`."""

    info: PersistentPtyInfo
    text: str
    checkpoint: str
    cursor: PersistentPtySnapshotCursor


@define(kw_only=True, eq=False, repr=False)
class PersistentPtySnapshotCursor(Record):
    """The spec's `PersistentPty.Snapshot.cursor`."""

    x: int
    y: int


@define(kw_only=True, eq=False, repr=False)
class PersistentPtyUpdateInputSize(Record):
    """The spec's `PersistentPty.UpdateInput.size`."""

    cols: int
    rows: int


@define(kw_only=True, eq=False, repr=False)
class PluginFeatures(Record):
    """The spec's `Plugin.Features`."""

    server: bool | None = None
    tui: bool | None = None
    rpc: bool | None = None
    gui: bool | None = None


@define(kw_only=True, eq=False, repr=False)
class PluginGuiBundle(Record):
    """The spec's `Plugin.GuiBundle`."""

    code: str = attrs.field(repr=False)
    revision: str
    options: dict[str, Any]


@define(kw_only=True, eq=False, repr=False)
class PluginInfo(Record):
    """The spec's `Plugin.Info`."""

    id: str | None = None
    source: PluginSource
    features: PluginFeatures
    state: PluginState


@define(kw_only=True, eq=False, repr=False)
class PluginNotFoundErrorBody(Record):
    """The spec's `PluginNotFoundError`."""

    tag: Literal["PluginNotFoundError"] = attrs.field(
        default="PluginNotFoundError", metadata={"key": "_tag"}
    )
    plugin_id: str = attrs.field(metadata={"key": "pluginID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class PluginSourceBuiltin(Record):
    """The spec's `Plugin.Source|builtin`."""

    type: Literal["builtin"] = "builtin"


@define(kw_only=True, eq=False, repr=False)
class PluginSourceLocal(Record):
    """The spec's `Plugin.Source|local`."""

    type: Literal["local"] = "local"
    path: str


@define(kw_only=True, eq=False, repr=False)
class PluginSourcePackage(Record):
    """The spec's `Plugin.Source|package`."""

    type: Literal["package"] = "package"
    target: str
    version: str | None = None
    outdated: bool | None = None
    updating: bool | None = None


@define(kw_only=True, eq=False, repr=False)
class PluginSourceSdk(Record):
    """The spec's `Plugin.Source|sdk`."""

    type: Literal["sdk"] = "sdk"


@define(kw_only=True, eq=False, repr=False)
class PluginStateActive(Record):
    """The spec's `Plugin.State|active`."""

    status: Literal["active"] = "active"


@define(kw_only=True, eq=False, repr=False)
class PluginStateFailed(Record):
    """The spec's `Plugin.State|failed`."""

    status: Literal["failed"] = "failed"
    error: str
    ref: str | None = None


@define(kw_only=True, eq=False, repr=False)
class Project(Record):
    """The spec's `Project`."""

    id: str
    canonical: str
    vcs: str | None = None
    name: str | None = None
    icon: ProjectIcon | None = None
    commands: ProjectCommands | None = None
    time: ProjectTime
    sandboxes: list[str]


@define(kw_only=True, eq=False, repr=False)
class ProjectCommands(Record):
    """The spec's `Project.Commands`."""

    start: str | None = None
    """Startup script to run when creating a new workspace (worktree)"""


@define(kw_only=True, eq=False, repr=False)
class ProjectIcon(Record):
    """The spec's `Project.Icon`."""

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
class ProjectTime(Record):
    """The spec's `Project.Time`."""

    created: int
    updated: int
    active: int
    archived: int | None = None


@define(kw_only=True, eq=False, repr=False)
class PromptAgentAttachment(Record):
    """The spec's `Prompt.AgentAttachment`."""

    name: str
    mention: PromptMention | None = None


@define(kw_only=True, eq=False, repr=False)
class PromptFileAttachment(Record):
    """The spec's `Prompt.FileAttachment`."""

    data: str
    mime: str
    source: PromptFileSource
    name: str | None = None
    description: str | None = None
    mention: PromptMention | None = None


@define(kw_only=True, eq=False, repr=False)
class PromptFileSourceInline(Record):
    """The spec's `Prompt.FileSource|inline`."""

    type: Literal["inline"] = "inline"


@define(kw_only=True, eq=False, repr=False)
class PromptFileSourceUri(Record):
    """The spec's `Prompt.FileSource|uri`."""

    type: Literal["uri"] = "uri"
    uri: str


@define(kw_only=True, eq=False, repr=False)
class PromptInputFileAttachment(Record):
    """The spec's `PromptInput.FileAttachment`."""

    uri: str
    source: PromptFileSource | None = None
    name: str | None = None
    description: str | None = None
    mention: PromptMention | None = None


@define(kw_only=True, eq=False, repr=False)
class PromptInputSkillAttachment(Record):
    """The spec's `PromptInput.SkillAttachment`."""

    id: str
    mention: PromptMention | None = None


@define(kw_only=True, eq=False, repr=False)
class PromptMention(Record):
    """The spec's `Prompt.Mention`."""

    start: float
    end: float
    text: str


@define(kw_only=True, eq=False, repr=False)
class PromptSkillAttachment(Record):
    """The spec's `Prompt.SkillAttachment`."""

    id: str
    name: str
    text: str | None = None
    mention: PromptMention | None = None


@define(kw_only=True, eq=False, repr=False)
class ProviderCache(Record):
    """The spec's `Provider.Cache`."""

    ttl: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ProviderCompactionNative(Record):
    """The spec's `Provider.Compaction|native`."""

    type: Literal["native"] = "native"


@define(kw_only=True, eq=False, repr=False)
class ProviderCompactionSummary(Record):
    """The spec's `Provider.Compaction|summary`."""

    type: Literal["summary"] = "summary"


@define(kw_only=True, eq=False, repr=False)
class ProviderCompatibility(Record):
    """The spec's `Provider.Compatibility`."""

    reasoning_field: ModelReasoningField | None = attrs.field(
        default=None, metadata={"key": "reasoningField"}
    )
    require_reasoning: bool | None = attrs.field(default=None, metadata={"key": "requireReasoning"})
    max_tokens_field: ModelMaxTokensField | None = attrs.field(
        default=None, metadata={"key": "maxTokensField"}
    )
    require_finish_reason: bool | None = attrs.field(
        default=None, metadata={"key": "requireFinishReason"}
    )
    require_assistant_after_tool: bool | None = attrs.field(
        default=None, metadata={"key": "requireAssistantAfterTool"}
    )
    supports_prompt_cache_key: bool | None = attrs.field(
        default=None, metadata={"key": "supportsPromptCacheKey"}
    )
    stream_usage: bool | None = attrs.field(default=None, metadata={"key": "streamUsage"})
    cache_format: ModelCacheFormat | None = attrs.field(
        default=None, metadata={"key": "cacheFormat"}
    )
    media_input: ModelMediaInput | None = attrs.field(default=None, metadata={"key": "mediaInput"})


@define(kw_only=True, eq=False, repr=False)
class ProviderInfo(Record):
    """The spec's `Provider.Info`."""

    id: str
    canonical: str | None = None
    integration_id: str | None = attrs.field(default=None, metadata={"key": "integrationID"})
    name: str
    activation: Literal["auto", "enabled", "disabled"]
    package: str
    compatibility: ProviderCompatibility | None = None
    settings: ProviderSettings | None = None
    headers: dict[str, str] | None = attrs.field(default=None, repr=False)
    body: dict[str, Any] | None = attrs.field(default=None, repr=False)


@define(kw_only=True, eq=False, repr=False)
class ProviderNotFoundErrorBody(Record):
    """The spec's `ProviderNotFoundError`."""

    tag: Literal["ProviderNotFoundError"] = attrs.field(
        default="ProviderNotFoundError", metadata={"key": "_tag"}
    )
    provider_id: str = attrs.field(metadata={"key": "providerID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class ProviderRequest(Record):
    """The spec's `Provider.Request`."""

    settings: ProviderSettings
    headers: dict[str, str] = attrs.field(repr=False)
    body: dict[str, Any] = attrs.field(repr=False)


@define(kw_only=True, eq=False, repr=False)
class ProviderRequestErrorBody(Record):
    """The spec's `ProviderRequestError`."""

    tag: Literal["ProviderRequestError"] = attrs.field(
        default="ProviderRequestError", metadata={"key": "_tag"}
    )
    provider_id: str = attrs.field(metadata={"key": "providerID"})
    reason: Literal[
        "authentication",
        "rate_limit",
        "content_filter",
        "invalid_request",
        "overloaded",
        "provider",
    ]
    message: str
    status: int | None = None
    retry_after_ms: int | None = attrs.field(default=None, metadata={"key": "retryAfterMs"})


@define(kw_only=True, eq=False, repr=False)
class ProviderSettings(Record):
    """The spec's `Provider.Settings`."""

    timeout: bool | float | None = None
    header_timeout: bool | float | None = attrs.field(
        default=None, metadata={"key": "headerTimeout"}
    )
    chunk_timeout: bool | float | None = attrs.field(default=None, metadata={"key": "chunkTimeout"})
    compaction: ProviderCompaction | None = None
    cache: ProviderCache | None = None
    transport: ProviderTransport | None = None
    encoding: ProviderEncoding | None = None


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
class PtyFeatureUnsupportedErrorBody(Record):
    """The spec's `PtyFeatureUnsupportedError`."""

    tag: Literal["PtyFeatureUnsupportedError"] = attrs.field(
        default="PtyFeatureUnsupportedError", metadata={"key": "_tag"}
    )
    feature: str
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
class PtyTicketConnectToken(Record):
    """The spec's `PtyTicket.ConnectToken`."""

    ticket: str = attrs.field(repr=False)
    expires_in: int


@define(kw_only=True, eq=False, repr=False)
class PtyUpdateSize(Record):
    """The spec's `pty.update:body.size`."""

    rows: int
    cols: int


@define(kw_only=True, eq=False, repr=False)
class ReferenceGitSource(Record):
    """The spec's `Reference.GitSource`."""

    type: Literal["git"] = "git"
    repository: str
    branch: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ReferenceInfo(Record):
    """The spec's `Reference.Info`."""

    name: str
    path: str
    description: str | None = None
    hidden: bool | None = None
    source: ReferenceSource


@define(kw_only=True, eq=False, repr=False)
class ReferenceLocalSource(Record):
    """The spec's `Reference.LocalSource`."""

    type: Literal["local"] = "local"
    path: str


@define(kw_only=True, eq=False, repr=False)
class RpcErrorBody(Record):
    """The spec's `RpcError`."""

    tag: Literal["RpcError"] = attrs.field(default="RpcError", metadata={"key": "_tag"})
    type: str
    message: str
    data: Any = None


@define(kw_only=True, eq=False, repr=False)
class RpcInternalErrorBody(Record):
    """The spec's `RpcInternalError`."""

    tag: Literal["RpcInternalError"] = attrs.field(
        default="RpcInternalError", metadata={"key": "_tag"}
    )
    type: Literal["rpc.internal", "rpc.invalid_output"]
    message: str
    data: Any = None


@define(kw_only=True, eq=False, repr=False)
class RpcOutput(Record):
    """The spec's `Rpc.Output`."""

    output: Any = None


@define(kw_only=True, eq=False, repr=False)
class ScheduleActionPrompt(Record):
    """The spec's `Schedule.Action.Prompt`."""

    type: Literal["prompt"] = "prompt"
    prompt: str


@define(kw_only=True, eq=False, repr=False)
class ScheduleConditionCode(Record):
    """The spec's `Schedule.Condition.Code`."""

    type: Literal["code"] = "code"
    code: str = attrs.field(repr=False)


@define(kw_only=True, eq=False, repr=False)
class ScheduleConditionInputCode(Record):
    """The spec's `Schedule.ConditionInput|code`."""

    code: str = attrs.field(repr=False)
    """Code Mode JavaScript check (no fetch; 30s, 20 tool calls, 32 KB output cap). Call tools
    statically as tools.<ns>.<tool>(...) or tools['ns-name'].tool(...); each is authorized once
    at creation to run unattended. Runs once at creation with state = null (if baselines state
    without waking; until matches immediately if true), with globals state, now (epoch ms) and
    runs. Return a boolean or { wake, state?, message? } (message is appended to prompt on
    wake), e.g.: const t = await tools.slack.read_thread({ id }); return { wake: state !== null
    && t.count > state.count, state: { count: t.count }, message: 'New reply' }"""
    run: Any = None
    is_: Any = attrs.field(default=None, metadata={"key": "is"})
    matches: Any = None
    changes: Any = None


@define(kw_only=True, eq=False, repr=False)
class ScheduleConditionInputRun(Record):
    """The spec's `Schedule.ConditionInput|run`."""

    run: str
    """Shell command to run in the Session's directory. Alone, exit 0 wakes and stdout is appended."""
    is_: str | None = attrs.field(default=None, metadata={"key": "is"})
    matches: str | None = None
    changes: bool | None = None
    code: Any = None


@define(kw_only=True, eq=False, repr=False)
class ScheduleConditionShell(Record):
    """The spec's `Schedule.Condition.Shell`."""

    type: Literal["shell"] = "shell"
    run: str
    is_: str | None = attrs.field(default=None, metadata={"key": "is"})
    matches: str | None = None
    changes: bool | None = None


@define(kw_only=True, eq=False, repr=False)
class ScheduleEnds(Record):
    """The spec's `Schedule.Ends`."""

    after: str | None = None
    at: str | None = None
    times: int | None = None


@define(kw_only=True, eq=False, repr=False)
class ScheduleInfo(Record):
    """The spec's `Schedule.Info`."""

    id: str
    session_id: str | None = attrs.field(default=None, metadata={"key": "sessionID"})
    name: str | None = None
    when: ScheduleWhen
    tz: str
    if_: ScheduleCondition | None = attrs.field(default=None, metadata={"key": "if"})
    until: ScheduleCondition | None = None
    action: ScheduleAction
    status: ScheduleStatus
    next_due_at: float | None = attrs.field(default=None, metadata={"key": "nextDueAt"})
    ends_at: float | None = attrs.field(default=None, metadata={"key": "endsAt"})
    remaining_runs: int | None = attrs.field(default=None, metadata={"key": "remainingRuns"})
    run_count: int = attrs.field(metadata={"key": "runCount"})
    last_fired_at: float | None = attrs.field(default=None, metadata={"key": "lastFiredAt"})
    last_outcome: ScheduleOutcome | None = attrs.field(
        default=None, metadata={"key": "lastOutcome"}
    )
    last_output: str | None = attrs.field(default=None, metadata={"key": "lastOutput"})
    time: ScheduleInfoTime


@define(kw_only=True, eq=False, repr=False)
class ScheduleInfoTime(Record):
    """The spec's `Schedule.Info.time`."""

    created: float
    updated: float


@define(kw_only=True, eq=False, repr=False)
class ScheduleNotFoundErrorBody(Record):
    """The spec's `ScheduleNotFoundError`."""

    tag: Literal["ScheduleNotFoundError"] = attrs.field(
        default="ScheduleNotFoundError", metadata={"key": "_tag"}
    )
    schedule_id: str = attrs.field(metadata={"key": "scheduleID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class ScheduleWhenAt(Record):
    """The spec's `Schedule.When.At`."""

    type: Literal["at"] = "at"
    at: str
    tz: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ScheduleWhenCron(Record):
    """The spec's `Schedule.When.Cron`."""

    type: Literal["cron"] = "cron"
    cron: str
    tz: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ScheduleWhenEvery(Record):
    """The spec's `Schedule.When.Every`."""

    type: Literal["every"] = "every"
    every: str
    tz: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ScheduleWhenIn(Record):
    """The spec's `Schedule.When.In`."""

    type: Literal["in"] = "in"
    in_: str = attrs.field(metadata={"key": "in"})
    tz: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ScheduleWhenInputAt(Record):
    """The spec's `Schedule.WhenInput|at`."""

    at: str
    in_: Any = attrs.field(default=None, metadata={"key": "in"})
    every: Any = None
    cron: Any = None
    tz: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ScheduleWhenInputCron(Record):
    """The spec's `Schedule.WhenInput|cron`."""

    cron: str
    in_: Any = attrs.field(default=None, metadata={"key": "in"})
    at: Any = None
    every: Any = None
    tz: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ScheduleWhenInputEvery(Record):
    """The spec's `Schedule.WhenInput|every`."""

    every: str
    in_: Any = attrs.field(default=None, metadata={"key": "in"})
    at: Any = None
    cron: Any = None
    tz: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ScheduleWhenInputIn(Record):
    """The spec's `Schedule.WhenInput|in`."""

    in_: str = attrs.field(metadata={"key": "in"})
    at: Any = None
    every: Any = None
    cron: Any = None
    tz: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ServerInfo(Record):
    """The spec's `ServerInfo`."""

    version: str
    pid: int
    hostname: str | None = None
    urls: list[str]
    paths: ServerInfoPaths
    capabilities: ServerInfoCapabilities | None = None


@define(kw_only=True, eq=False, repr=False)
class ServerInfoCapabilities(Record):
    """The spec's `ServerInfo.capabilities|persistentPty`."""

    persistent_pty: bool | None = attrs.field(default=None, metadata={"key": "persistentPty"})


@define(kw_only=True, eq=False, repr=False)
class ServerInfoPaths(Record):
    """The spec's `ServerInfo.paths`."""

    tmp: str


@define(kw_only=True, eq=False, repr=False)
class ServiceUnavailableErrorBody(Record):
    """The spec's `ServiceUnavailableError`."""

    tag: Literal["ServiceUnavailableError"] = attrs.field(
        default="ServiceUnavailableError", metadata={"key": "_tag"}
    )
    message: str
    service: str | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionBusyErrorBody(Record):
    """The spec's `SessionBusyError`."""

    tag: Literal["SessionBusyError"] = attrs.field(
        default="SessionBusyError", metadata={"key": "_tag"}
    )
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class SessionForkBoundaryBefore(Record):
    """The spec's `Session.ForkBoundary|before`."""

    type: Literal["before"] = "before"
    message_id: str = attrs.field(metadata={"key": "messageID"})


@define(kw_only=True, eq=False, repr=False)
class SessionForkBoundaryThrough(Record):
    """The spec's `Session.ForkBoundary|through`."""

    type: Literal["through"] = "through"
    message_id: str = attrs.field(metadata={"key": "messageID"})


@define(kw_only=True, eq=False, repr=False)
class SessionGenerateResult(Record):
    """The spec's `session.generate:reply`."""

    text: str


@define(kw_only=True, eq=False, repr=False)
class SessionInboxCompaction(Record):
    """The spec's `Session.Inbox.Compaction`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    time: SessionInboxCompactionTime
    type: Literal["compaction"] = "compaction"
    payload: SessionInboxCompactionPayload
    delivery: SessionInboxDelivery


@define(kw_only=True, eq=False, repr=False)
class SessionInboxCompactionTime(Record):
    """The spec's `Session.Inbox.Compaction.time`."""

    created: float


@define(kw_only=True, eq=False, repr=False)
class SessionInboxItemCompaction(Record):
    """The spec's `Session.Inbox.Item|compaction`."""

    type: Literal["compaction"] = "compaction"
    payload: SessionInboxCompactionPayload
    delivery: SessionInboxDelivery


@define(kw_only=True, eq=False, repr=False)
class SessionInboxItemMove(Record):
    """The spec's `Session.Inbox.Item|move`."""

    type: Literal["move"] = "move"
    payload: SessionInboxMovePayload
    delivery: SessionInboxDelivery


@define(kw_only=True, eq=False, repr=False)
class SessionInboxItemSynthetic(Record):
    """The spec's `Session.Inbox.Item|synthetic`."""

    type: Literal["synthetic"] = "synthetic"
    payload: SessionInboxSyntheticPayload
    delivery: SessionInboxDelivery


@define(kw_only=True, eq=False, repr=False)
class SessionInboxItemUser(Record):
    """The spec's `Session.Inbox.Item|user`."""

    type: Literal["user"] = "user"
    payload: SessionInboxUserPayload
    delivery: SessionInboxDelivery


@define(kw_only=True, eq=False, repr=False)
class SessionInboxMove(Record):
    """The spec's `Session.Inbox.Move`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    time: SessionInboxMoveTime
    type: Literal["move"] = "move"
    delivery: SessionInboxDelivery
    payload: SessionInboxMovePayload


@define(kw_only=True, eq=False, repr=False)
class SessionInboxMovePayload(Record):
    """The spec's `Session.Inbox.MovePayload`."""

    project_id: str = attrs.field(metadata={"key": "projectID"})
    subpath: str | None = None
    location: LocationPublicRef


@define(kw_only=True, eq=False, repr=False)
class SessionInboxMoveTime(Record):
    """The spec's `Session.Inbox.Move.time`."""

    created: float


@define(kw_only=True, eq=False, repr=False)
class SessionInboxSynthetic(Record):
    """The spec's `Session.Inbox.Synthetic`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    time: SessionInboxSyntheticTime
    type: Literal["synthetic"] = "synthetic"
    payload: SessionInboxSyntheticPayload
    delivery: SessionInboxDelivery


@define(kw_only=True, eq=False, repr=False)
class SessionInboxSyntheticPayload(Record):
    """The spec's `Session.Inbox.SyntheticPayload`."""

    text: str
    description: str | None = None
    metadata: dict[str, Any] | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionInboxSyntheticTime(Record):
    """The spec's `Session.Inbox.Synthetic.time`."""

    created: float


@define(kw_only=True, eq=False, repr=False)
class SessionInboxUser(Record):
    """The spec's `Session.Inbox.User`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    time: SessionInboxUserTime
    type: Literal["user"] = "user"
    payload: SessionInboxUserPayload
    delivery: SessionInboxDelivery


@define(kw_only=True, eq=False, repr=False)
class SessionInboxUserPayload(Record):
    """The spec's `Session.Inbox.UserPayload`."""

    text: str
    files: list[PromptFileAttachment] | None = None
    agents: list[PromptAgentAttachment] | None = None
    skills: list[PromptSkillAttachment] | None = None
    metadata: dict[str, Any] | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionInboxUserTime(Record):
    """The spec's `Session.Inbox.User.time`."""

    created: float


@define(kw_only=True, eq=False, repr=False)
class SessionInfo(Record):
    """The spec's `Session.Info`."""

    id: str
    parent_id: str | None = attrs.field(default=None, metadata={"key": "parentID"})
    fork: SessionInfoFork | None = None
    project_id: str = attrs.field(metadata={"key": "projectID"})
    agent: str | None = None
    model: ModelRef | None = None
    cost: float
    tokens: TokenUsageInfo
    outcome: Literal["succeeded", "failed", "interrupted"] | None = None
    time: SessionInfoTime
    title: str | None = None
    subpath: str | None = None
    metadata: SessionMetadata | None = None
    permissions: PermissionRuleset | None = None
    revert: SessionRevert | None = None
    location: LocationPublicRef


@define(kw_only=True, eq=False, repr=False)
class SessionInfoFork(Record):
    """The spec's `Session.Info.fork`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    boundary: SessionForkBoundary


@define(kw_only=True, eq=False, repr=False)
class SessionInfoTime(Record):
    """The spec's `Session.Info.time`."""

    created: float
    updated: float
    busy: float | None = None
    idle: float | None = None
    viewed: float | None = None
    archived: float | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionInterruptResponse(Record):
    """The spec's `SessionInterruptResponse`."""

    interrupted: bool
    """Whether an active execution owned by this OpenCode process was interrupted."""


@define(kw_only=True, eq=False, repr=False)
class SessionMessageAgentSelected(Record):
    """The spec's `Session.Message.AgentSelected`."""

    id: str
    metadata: dict[str, Any] | None = None
    time: SessionMessageAgentSelectedTime
    type: Literal["agent-switched"] = "agent-switched"
    agent: str
    previous: str | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionMessageAgentSelectedTime(Record):
    """The spec's `Session.Message.AgentSelected.time`."""

    created: float


@define(kw_only=True, eq=False, repr=False)
class SessionMessageAssistant(Record):
    """The spec's `Session.Message.Assistant`."""

    id: str
    metadata: dict[str, Any] | None = None
    time: SessionMessageAssistantTime
    type: Literal["assistant"] = "assistant"
    agent: str
    model: ModelRef
    content: list[SessionMessageAssistantContentEntry]
    snapshot: SessionMessageAssistantSnapshot | None = None
    finish: Literal["stop", "length", "tool-calls", "content-filter", "error", "unknown"] | None = (
        None
    )
    raw_finish: str | None = attrs.field(default=None, metadata={"key": "rawFinish"})
    native: SessionMessageNative | None = None
    cost: float | None = None
    tokens: TokenUsageInfo | None = None
    error: SessionStructuredError | None = None
    retry: SessionMessageAssistantRetry | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionMessageAssistantReasoning(Record):
    """The spec's `Session.Message.Assistant.Reasoning`."""

    type: Literal["reasoning"] = "reasoning"
    text: str
    native: SessionMessageNative | None = None
    time: SessionMessageAssistantReasoningTime | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionMessageAssistantReasoningTime(Record):
    """The spec's `Session.Message.Assistant.Reasoning.time`."""

    created: float
    completed: float | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionMessageAssistantRetry(Record):
    """The spec's `Session.Message.Assistant.Retry`."""

    attempt: int
    at: float
    error: SessionStructuredError


@define(kw_only=True, eq=False, repr=False)
class SessionMessageAssistantSnapshot(Record):
    """The spec's `Session.Message.Assistant.snapshot`."""

    start: str | None = None
    end: str | None = None
    files: list[str] | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionMessageAssistantText(Record):
    """The spec's `Session.Message.Assistant.Text`."""

    type: Literal["text"] = "text"
    text: str
    native: SessionMessageNative | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionMessageAssistantTime(Record):
    """The spec's `Session.Message.Assistant.time`."""

    created: float
    streamed: float | None = None
    completed: float | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionMessageAssistantTool(Record):
    """The spec's `Session.Message.Assistant.Tool`."""

    type: Literal["tool"] = "tool"
    id: str
    name: str
    executed: bool | None = None
    native: SessionMessageNative | None = None
    state: SessionMessageAssistantToolState
    time: SessionMessageAssistantToolTime


@define(kw_only=True, eq=False, repr=False)
class SessionMessageAssistantToolTime(Record):
    """The spec's `Session.Message.Assistant.Tool.time`."""

    created: float
    ran: float | None = None
    completed: float | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionMessageCompaction(Record):
    """The spec's `Session.Message.Compaction`."""

    type: Literal["compaction"] = "compaction"
    id: str
    time: SessionMessageCompactionTime
    status: Literal["running", "completed", "failed"]
    reason: Literal["auto", "manual"]
    metadata: dict[str, Any] | None = None
    summary: str | None = None
    cost: float | None = None
    tokens: TokenUsageInfo | None = None
    model: ModelRef | None = None
    native: SessionMessageNative | None = None
    error: SessionStructuredError | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionMessageCompactionTime(Record):
    """The spec's `Session.Message.Compaction.time`."""

    created: float


@define(kw_only=True, eq=False, repr=False)
class SessionMessageIdle(Record):
    """The spec's `Session.Message.Idle`."""

    id: str
    metadata: dict[str, Any] | None = None
    time: SessionMessageIdleTime
    type: Literal["idle"] = "idle"
    outcome: Literal["succeeded", "failed", "interrupted"]
    error: SessionStructuredError | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionMessageIdleTime(Record):
    """The spec's `Session.Message.Idle.time`."""

    created: float


@define(kw_only=True, eq=False, repr=False)
class SessionMessageLocationSwitched(Record):
    """The spec's `Session.Message.LocationSwitched`."""

    id: str
    metadata: dict[str, Any] | None = None
    time: SessionMessageLocationSwitchedTime
    type: Literal["location-switched"] = "location-switched"
    project_id: str | None = attrs.field(default=None, metadata={"key": "projectID"})
    subpath: str | None = None
    location: LocationPublicRef
    previous: SessionMessageLocationSwitchedPrevious | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionMessageLocationSwitchedPrevious(Record):
    """The spec's `Session.Message.LocationSwitched.previous|location`."""

    location: LocationPublicRef
    project_id: str | None = attrs.field(default=None, metadata={"key": "projectID"})
    subpath: str | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionMessageLocationSwitchedTime(Record):
    """The spec's `Session.Message.LocationSwitched.time`."""

    created: float


@define(kw_only=True, eq=False, repr=False)
class SessionMessageModelSelected(Record):
    """The spec's `Session.Message.ModelSelected`."""

    id: str
    metadata: dict[str, Any] | None = None
    time: SessionMessageModelSelectedTime
    type: Literal["model-switched"] = "model-switched"
    model: ModelRef
    previous: ModelRef | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionMessageModelSelectedTime(Record):
    """The spec's `Session.Message.ModelSelected.time`."""

    created: float


@define(kw_only=True, eq=False, repr=False)
class SessionMessageShell(Record):
    """The spec's `Session.Message.Shell`."""

    id: str
    metadata: dict[str, Any] | None = None
    time: SessionMessageShellTime
    type: Literal["shell"] = "shell"
    shell_id: str = attrs.field(metadata={"key": "shellID"})
    command: str
    status: Literal["running", "exited", "timeout", "killed"]
    exit: float | Literal["Infinity", "-Infinity", "NaN"] | None = None
    output: SessionMessageShellOutput | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionMessageShellOutput(Record):
    """The spec's `Session.Message.Shell.output`."""

    output: str
    cursor: int
    size: int
    truncated: bool


@define(kw_only=True, eq=False, repr=False)
class SessionMessageShellTime(Record):
    """The spec's `Session.Message.Shell.time`."""

    created: float
    completed: float | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionMessageSkill(Record):
    """The spec's `Session.Message.Skill`."""

    id: str
    metadata: dict[str, Any] | None = None
    time: SessionMessageSkillTime
    type: Literal["skill"] = "skill"
    skill: str
    name: str
    text: str


@define(kw_only=True, eq=False, repr=False)
class SessionMessageSkillTime(Record):
    """The spec's `Session.Message.Skill.time`."""

    created: float


@define(kw_only=True, eq=False, repr=False)
class SessionMessageSynthetic(Record):
    """The spec's `Session.Message.Synthetic`."""

    id: str
    metadata: dict[str, Any] | None = None
    time: SessionMessageSyntheticTime
    text: str
    description: str | None = None
    type: Literal["synthetic"] = "synthetic"


@define(kw_only=True, eq=False, repr=False)
class SessionMessageSyntheticTime(Record):
    """The spec's `Session.Message.Synthetic.time`."""

    created: float


@define(kw_only=True, eq=False, repr=False)
class SessionMessageSystem(Record):
    """The spec's `Session.Message.System`."""

    id: str
    metadata: dict[str, Any] | None = None
    time: SessionMessageSystemTime
    type: Literal["system"] = "system"
    text: str
    description: str | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionMessageSystemTime(Record):
    """The spec's `Session.Message.System.time`."""

    created: float


@define(kw_only=True, eq=False, repr=False)
class SessionMessageToolStateCompleted(Record):
    """The spec's `Session.Message.ToolState.Completed`."""

    status: Literal["completed"] = "completed"
    input: dict[str, Any]
    content: list[ToolContent]
    metadata: dict[str, Any] | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionMessageToolStateError(Record):
    """The spec's `Session.Message.ToolState.Error`."""

    status: Literal["error"] = "error"
    input: dict[str, Any]
    error: SessionStructuredError
    content: list[ToolContent] | None = None
    metadata: dict[str, Any] | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionMessageToolStateRunning(Record):
    """The spec's `Session.Message.ToolState.Running`."""

    status: Literal["running"] = "running"
    input: dict[str, Any]
    metadata: dict[str, Any]


@define(kw_only=True, eq=False, repr=False)
class SessionMessageToolStateStreaming(Record):
    """The spec's `Session.Message.ToolState.Streaming`."""

    status: Literal["streaming"] = "streaming"
    input: str


@define(kw_only=True, eq=False, repr=False)
class SessionMessageUser(Record):
    """The spec's `Session.Message.User`."""

    id: str
    metadata: dict[str, Any] | None = None
    time: SessionMessageUserTime
    text: str
    files: list[PromptFileAttachment] | None = None
    agents: list[PromptAgentAttachment] | None = None
    skills: list[PromptSkillAttachment] | None = None
    type: Literal["user"] = "user"


@define(kw_only=True, eq=False, repr=False)
class SessionMessageUserTime(Record):
    """The spec's `Session.Message.User.time`."""

    created: float


@define(kw_only=True, eq=False, repr=False)
class SessionNotFoundErrorBody(Record):
    """The spec's `SessionNotFoundError`."""

    tag: Literal["SessionNotFoundError"] = attrs.field(
        default="SessionNotFoundError", metadata={"key": "_tag"}
    )
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class SessionPermissionCreateResult(Record):
    """The spec's `session.permission.create:reply`."""

    id: str
    effect: PermissionEffect


@define(kw_only=True, eq=False, repr=False)
class SessionRevert(Record):
    """The spec's `Session.Revert`."""

    message_id: str = attrs.field(metadata={"key": "messageID"})
    part_id: str | None = attrs.field(default=None, metadata={"key": "partID"})
    snapshot: str | None = None
    files: list[FileDiffInfo] | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionStatsActivity(Record):
    """The spec's `SessionStats.Activity`."""

    date: str
    steps: int


@define(kw_only=True, eq=False, repr=False)
class SessionStatsInfo(Record):
    """The spec's `SessionStats.Info`."""

    range: SessionStatsInfoRange
    sessions: int
    subagents: int
    prompts: int
    steps: int
    tokens: TokenUsageInfo
    cost: float
    tools: SessionStatsTools
    active_days: int = attrs.field(metadata={"key": "activeDays"})
    streak: int
    activity: list[SessionStatsActivity]
    models: list[SessionStatsModelUsage]


@define(kw_only=True, eq=False, repr=False)
class SessionStatsInfoRange(Record):
    """The spec's `SessionStats.Info.range`."""

    from_: float = attrs.field(metadata={"key": "from"})
    to: float


@define(kw_only=True, eq=False, repr=False)
class SessionStatsModelUsage(Record):
    """The spec's `SessionStats.ModelUsage`."""

    model: ModelRef
    steps: int
    tokens: TokenUsageInfo
    cost: float


@define(kw_only=True, eq=False, repr=False)
class SessionStatsToolTotals(Record):
    """The spec's `SessionStats.ToolTotals`."""

    calls: int
    succeeded: int
    failed: int
    unfinished: int


@define(kw_only=True, eq=False, repr=False)
class SessionStatsToolUsage(Record):
    """The spec's `SessionStats.ToolUsage`."""

    name: str
    calls: int
    succeeded: int
    failed: int
    unfinished: int
    duration_p50: float | None = attrs.field(default=None, metadata={"key": "durationP50"})


@define(kw_only=True, eq=False, repr=False)
class SessionStatsToolsDetail(Record):
    """The spec's `SessionStats.Tools|detail`."""

    mode: Literal["detail"] = "detail"
    totals: SessionStatsToolTotals
    usage: list[SessionStatsToolUsage]


@define(kw_only=True, eq=False, repr=False)
class SessionStatsToolsNone(Record):
    """The spec's `SessionStats.Tools|none`."""

    mode: Literal["none"] = "none"


@define(kw_only=True, eq=False, repr=False)
class SessionStatsToolsSummary(Record):
    """The spec's `SessionStats.Tools|summary`."""

    mode: Literal["summary"] = "summary"
    totals: SessionStatsToolTotals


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
class SessionStructuredError(Record):
    """The spec's `Session.StructuredError`."""

    type: str
    message: str
    status: int | None = None
    response: SessionStructuredErrorResponse | None = None
    retry_after_ms: int | None = attrs.field(default=None, metadata={"key": "retryAfterMs"})


@define(kw_only=True, eq=False, repr=False)
class SessionStructuredErrorResponse(Record):
    """The spec's `Session.StructuredError.response`."""

    body: str = attrs.field(repr=False)


@define(kw_only=True, eq=False, repr=False)
class SessionTransferData(Record):
    """The spec's `SessionTransfer.Data`."""

    info: SessionInfo
    messages: list[SessionMessageInfo]


@define(kw_only=True, eq=False, repr=False)
class ShellInfo(Record):
    """The spec's `Shell.Info`."""

    id: str
    status: Literal["running", "exited", "timeout", "killed"]
    command: str
    cwd: str
    shell: str
    file: str
    pid: int | None = None
    exit: float | None = None
    signal: str | None = None
    metadata: dict[str, Any]
    time: ShellInfoTime


@define(kw_only=True, eq=False, repr=False)
class ShellInfoTime(Record):
    """The spec's `Shell.Info.time`."""

    started: float
    """Start time in milliseconds since the Unix epoch"""
    completed: float | None = None


@define(kw_only=True, eq=False, repr=False)
class ShellNotFoundErrorBody(Record):
    """The spec's `ShellNotFoundError`."""

    tag: Literal["ShellNotFoundError"] = attrs.field(
        default="ShellNotFoundError", metadata={"key": "_tag"}
    )
    id: str
    message: str


@define(kw_only=True, eq=False, repr=False)
class ShellOutputResult(Record):
    """The spec's `shell.output:reply`."""

    output: str
    cursor: int
    size: int
    truncated: bool


@define(kw_only=True, eq=False, repr=False)
class SkillInfo(Record):
    """The spec's `Skill.Info`."""

    id: str
    name: str
    description: str | None = None
    autoinvoke: bool | None = None
    path: str
    content: str


@define(kw_only=True, eq=False, repr=False)
class SkillNotFoundErrorBody(Record):
    """The spec's `SkillNotFoundError`."""

    tag: Literal["SkillNotFoundError"] = attrs.field(
        default="SkillNotFoundError", metadata={"key": "_tag"}
    )
    skill: str
    message: str


@define(kw_only=True, eq=False, repr=False)
class TokenUsageInfo(Record):
    """The spec's `TokenUsage.Info`."""

    input: float
    output: float
    reasoning: float
    cache: TokenUsageInfoCache


@define(kw_only=True, eq=False, repr=False)
class TokenUsageInfoCache(Record):
    """The spec's `TokenUsage.Info.cache`."""

    read: float
    write: float


@define(kw_only=True, eq=False, repr=False)
class ToolFileContent(Record):
    """The spec's `Tool.FileContent`."""

    type: Literal["file"] = "file"
    uri: str
    mime: str
    name: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ToolTextContent(Record):
    """The spec's `Tool.TextContent`."""

    type: Literal["text"] = "text"
    text: str


@define(kw_only=True, eq=False, repr=False)
class UnauthorizedErrorBody(Record):
    """The spec's `UnauthorizedError`."""

    tag: Literal["UnauthorizedError"] = attrs.field(
        default="UnauthorizedError", metadata={"key": "_tag"}
    )
    message: str


@define(kw_only=True, eq=False, repr=False)
class UnknownErrorBody(Record):
    """The spec's `UnknownError`."""

    tag: Literal["UnknownError"] = attrs.field(default="UnknownError", metadata={"key": "_tag"})
    message: str
    ref: str | None = None


@define(kw_only=True, eq=False, repr=False)
class UnsupportedModelErrorBody(Record):
    """The spec's `UnsupportedModelError`."""

    tag: Literal["UnsupportedModelError"] = attrs.field(
        default="UnsupportedModelError", metadata={"key": "_tag"}
    )
    provider_id: str = attrs.field(metadata={"key": "providerID"})
    model_id: str = attrs.field(metadata={"key": "modelID"})
    capability: str
    message: str


@define(kw_only=True, eq=False, repr=False)
class UsageLimitsBudget(Record):
    """The spec's `UsageLimits.Budget`."""

    id: str
    limit: float
    spent: float
    scope: Literal["each", "combined"]
    per: Literal["set", "model"]
    coverage: Literal["all", "models"]
    models: list[UsageLimitsBudgetModel]
    vendors: list[str]
    input_price_at_least: float | None = attrs.field(
        default=None, metadata={"key": "inputPriceAtLeast"}
    )
    picked: bool
    shared: bool
    resets_at: float = attrs.field(metadata={"key": "resetsAt"})
    """Milliseconds since the Unix epoch"""


@define(kw_only=True, eq=False, repr=False)
class UsageLimitsBudgetModel(Record):
    """The spec's `UsageLimits.BudgetModel`."""

    provider_id: str = attrs.field(metadata={"key": "providerID"})
    model_id: str = attrs.field(metadata={"key": "modelID"})
    name: str
    spent: float | None = None


@define(kw_only=True, eq=False, repr=False)
class UsageLimitsGo(Record):
    """The spec's `UsageLimits.Go`."""

    rolling: UsageLimitsMeter
    weekly: UsageLimitsMeter
    monthly: UsageLimitsMeter


@define(kw_only=True, eq=False, repr=False)
class UsageLimitsInfo(Record):
    """The spec's `UsageLimits.Info`."""

    workspace: UsageLimitsInfoWorkspace
    go: UsageLimitsGo | None = None
    budgets: list[UsageLimitsBudget]


@define(kw_only=True, eq=False, repr=False)
class UsageLimitsInfoWorkspace(Record):
    """The spec's `UsageLimits.Info.workspace`."""

    id: str
    name: str | None = None
    usage_url: str = attrs.field(metadata={"key": "usageURL"})


@define(kw_only=True, eq=False, repr=False)
class UsageLimitsMeter(Record):
    """The spec's `UsageLimits.Meter`."""

    percent: float
    limited: bool
    resets_at: float = attrs.field(metadata={"key": "resetsAt"})
    """Milliseconds since the Unix epoch"""


@define(kw_only=True, eq=False, repr=False)
class VcsBase(Record):
    """The spec's `Vcs.Base`."""

    name: str
    ref: str
    source: Literal["reflog", "default"]


@define(kw_only=True, eq=False, repr=False)
class VcsBranch(Record):
    """The spec's `Vcs.Branch`."""

    current: str | None = None
    default: str | None = None


@define(kw_only=True, eq=False, repr=False)
class VcsFileStatus(Record):
    """The spec's `Vcs.FileStatus`."""

    file: str
    additions: int
    deletions: int
    status: Literal["added", "deleted", "modified"]


@define(kw_only=True, eq=False, repr=False)
class VcsInfo(Record):
    """The spec's `Vcs.Info`."""

    provider: str | None = None
    branch: VcsBranch


@define(kw_only=True, eq=False, repr=False)
class VcsInitNotSupportedErrorBody(Record):
    """The spec's `VcsInitNotSupportedError`."""

    tag: Literal["VcsInitNotSupportedError"] = attrs.field(
        default="VcsInitNotSupportedError", metadata={"key": "_tag"}
    )
    provider_id: str = attrs.field(metadata={"key": "providerID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class VoiceModel(Record):
    """The spec's `VoiceModel`."""

    model: str
    provider: str
    transports: list[VoiceTransportType]
    available: bool


@define(kw_only=True, eq=False, repr=False)
class VoiceWebRTCTransport(Record):
    """The spec's `VoiceWebRTCTransport`."""

    type: Literal["webrtc"] = "webrtc"
    sdp: str


@define(kw_only=True, eq=False, repr=False)
class VoiceWebRTCTransportInput(Record):
    """The spec's `VoiceWebRTCTransportInput`."""

    type: Literal["webrtc"] = "webrtc"
    sdp: str
    dcid: float | Literal["Infinity", "-Infinity", "NaN"] | None = None


@define(kw_only=True, eq=False, repr=False)
class VoiceWebSocketTransport(Record):
    """The spec's `VoiceWebSocketTransport`."""

    type: Literal["websocket"] = "websocket"
    url: str
    token: str = attrs.field(repr=False)
    expires_at: float | Literal["Infinity", "-Infinity", "NaN"] = attrs.field(
        metadata={"key": "expiresAt"}
    )


@define(kw_only=True, eq=False, repr=False)
class VoiceWebSocketTransportInput(Record):
    """The spec's `VoiceWebSocketTransportInput`."""

    type: Literal["websocket"] = "websocket"


@define(kw_only=True, eq=False, repr=False)
class WebSearchProvider(Record):
    """The spec's `WebSearch.Provider`."""

    id: str
    name: str


@define(kw_only=True, eq=False, repr=False)
class WebSearchResponse(Record):
    """The spec's `WebSearch.Response`."""

    provider_id: str = attrs.field(metadata={"key": "providerID"})
    results: list[WebSearchResult]


@define(kw_only=True, eq=False, repr=False)
class WebSearchResult(Record):
    """The spec's `WebSearch.Result`."""

    url: str
    title: str | None = None
    content: str | None = None
    time: WebSearchResultTime


@define(kw_only=True, eq=False, repr=False)
class WebSearchResultTime(Record):
    """The spec's `WebSearch.Result.time`."""

    published: float | None = None


@define(kw_only=True, eq=False, repr=False)
class WorktreeDirectory(Record):
    """The spec's `Worktree.Directory`."""

    directory: str
    strategy: str | None = None


@define(kw_only=True, eq=False, repr=False)
class WorktreeErrorBody(Record):
    """The spec's `WorktreeError`."""

    tag: Literal["WorktreeError"] = attrs.field(default="WorktreeError", metadata={"key": "_tag"})
    name: Literal["WorktreeError"] = "WorktreeError"
    data: WorktreeErrorBodyData


@define(kw_only=True, eq=False, repr=False)
class WorktreeErrorBodyData(Record):
    """The spec's `WorktreeError.data`."""

    message: str
    force_required: bool | None = attrs.field(default=None, metadata={"key": "forceRequired"})


@define(kw_only=True, eq=False, repr=False)
class WorktreeInfo(Record):
    """The spec's `Worktree.Info`."""

    directory: str


@define(kw_only=True, eq=False, repr=False)
class UnknownConfigEntry(UnknownVariant):
    """Any `ConfigEntry` that is newer than the spec, or malformed. `raw` holds it."""

    type: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "type"})


@define(kw_only=True, eq=False, repr=False)
class UnknownConfigInfoMcpServer(UnknownVariant):
    """Any `ConfigInfoMcpServer` that is newer than the spec, or malformed. `raw` holds it."""

    type: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "type"})


@define(kw_only=True, eq=False, repr=False)
class UnknownConnectionInfo(UnknownVariant):
    """Any `ConnectionInfo` that is newer than the spec, or malformed. `raw` holds it."""

    type: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "type"})


@define(kw_only=True, eq=False, repr=False)
class UnknownCredentialValue(UnknownVariant):
    """Any `CredentialValue` that is newer than the spec, or malformed. `raw` holds it."""

    type: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "type"})


@define(kw_only=True, eq=False, repr=False)
class UnknownEvent(UnknownVariant):
    """Any `Event` that is newer than the spec, or malformed. `raw` holds it."""

    type: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "type"})


@define(kw_only=True, eq=False, repr=False)
class UnknownFormField(UnknownVariant):
    """Any `FormField` that is newer than the spec, or malformed. `raw` holds it."""

    type: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "type"})


@define(kw_only=True, eq=False, repr=False)
class UnknownFormState(UnknownVariant):
    """Any `FormState` that is newer than the spec, or malformed. `raw` holds it."""

    status: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "status"})


@define(kw_only=True, eq=False, repr=False)
class UnknownGenerateDecisionAnswer(UnknownVariant):
    """Any `GenerateDecisionAnswer` that is newer than the spec, or malformed. `raw` holds it."""

    type: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "type"})


@define(kw_only=True, eq=False, repr=False)
class UnknownIntegrationAttemptStatus(UnknownVariant):
    """Any `IntegrationAttemptStatus` that is newer than the spec, or malformed. `raw` holds it."""

    status: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "status"})


@define(kw_only=True, eq=False, repr=False)
class UnknownIntegrationCommandAttemptStatus(UnknownVariant):
    """Any `IntegrationCommandAttemptStatus` that is newer than the spec, or malformed. `raw` holds it."""

    status: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "status"})


@define(kw_only=True, eq=False, repr=False)
class UnknownIntegrationMethod(UnknownVariant):
    """Any `IntegrationMethod` that is newer than the spec, or malformed. `raw` holds it."""

    type: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "type"})


@define(kw_only=True, eq=False, repr=False)
class UnknownMcpServerStatus(UnknownVariant):
    """Any `McpServerStatus` that is newer than the spec, or malformed. `raw` holds it."""

    status: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "status"})


@define(kw_only=True, eq=False, repr=False)
class UnknownPluginSource(UnknownVariant):
    """Any `PluginSource` that is newer than the spec, or malformed. `raw` holds it."""

    type: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "type"})


@define(kw_only=True, eq=False, repr=False)
class UnknownPluginState(UnknownVariant):
    """Any `PluginState` that is newer than the spec, or malformed. `raw` holds it."""

    status: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "status"})


@define(kw_only=True, eq=False, repr=False)
class UnknownPromptFileSource(UnknownVariant):
    """Any `PromptFileSource` that is newer than the spec, or malformed. `raw` holds it."""

    type: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "type"})


@define(kw_only=True, eq=False, repr=False)
class UnknownProviderCompaction(UnknownVariant):
    """Any `ProviderCompaction` that is newer than the spec, or malformed. `raw` holds it."""

    type: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "type"})


@define(kw_only=True, eq=False, repr=False)
class UnknownReferenceSource(UnknownVariant):
    """Any `ReferenceSource` that is newer than the spec, or malformed. `raw` holds it."""

    type: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "type"})


@define(kw_only=True, eq=False, repr=False)
class UnknownScheduleCondition(UnknownVariant):
    """Any `ScheduleCondition` that is newer than the spec, or malformed. `raw` holds it."""

    type: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "type"})


@define(kw_only=True, eq=False, repr=False)
class UnknownScheduleWhen(UnknownVariant):
    """Any `ScheduleWhen` that is newer than the spec, or malformed. `raw` holds it."""

    type: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "type"})


@define(kw_only=True, eq=False, repr=False)
class UnknownSessionForkBoundary(UnknownVariant):
    """Any `SessionForkBoundary` that is newer than the spec, or malformed. `raw` holds it."""

    type: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "type"})


@define(kw_only=True, eq=False, repr=False)
class UnknownSessionInboxInfo(UnknownVariant):
    """Any `SessionInboxInfo` that is newer than the spec, or malformed. `raw` holds it."""

    type: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "type"})


@define(kw_only=True, eq=False, repr=False)
class UnknownSessionInboxItem(UnknownVariant):
    """Any `SessionInboxItem` that is newer than the spec, or malformed. `raw` holds it."""

    type: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "type"})


@define(kw_only=True, eq=False, repr=False)
class UnknownSessionMessageAssistantContentEntry(UnknownVariant):
    """Any `SessionMessageAssistantContentEntry` that is newer than the spec, or malformed. `raw` holds it."""

    type: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "type"})


@define(kw_only=True, eq=False, repr=False)
class UnknownSessionMessageAssistantToolState(UnknownVariant):
    """Any `SessionMessageAssistantToolState` that is newer than the spec, or malformed. `raw` holds it."""

    status: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "status"})


@define(kw_only=True, eq=False, repr=False)
class UnknownSessionMessageInfo(UnknownVariant):
    """Any `SessionMessageInfo` that is newer than the spec, or malformed. `raw` holds it."""

    type: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "type"})


@define(kw_only=True, eq=False, repr=False)
class UnknownSessionStatsTools(UnknownVariant):
    """Any `SessionStatsTools` that is newer than the spec, or malformed. `raw` holds it."""

    mode: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "mode"})


@define(kw_only=True, eq=False, repr=False)
class UnknownSessionStatus(UnknownVariant):
    """Any `SessionStatus` that is newer than the spec, or malformed. `raw` holds it."""

    type: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "type"})


@define(kw_only=True, eq=False, repr=False)
class UnknownToolContent(UnknownVariant):
    """Any `ToolContent` that is newer than the spec, or malformed. `raw` holds it."""

    type: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "type"})


@define(kw_only=True, eq=False, repr=False)
class UnknownVoiceTransport(UnknownVariant):
    """Any `VoiceTransport` that is newer than the spec, or malformed. `raw` holds it."""

    type: Literal["unknown"] = attrs.field(default="unknown", metadata={"key": "type"})


ArtifactCapability: TypeAlias = Literal["static", "server-code", "sqlite", "durable-objects"]
ConfigEntry: TypeAlias = ConfigDirectory | ConfigDocument | UnknownConfigEntry
ConfigInfoLspEntry: TypeAlias = ConfigInfoLspEntryDisabled | ConfigLSPServer
ConfigInfoMcpServer: TypeAlias = McpLocalConfig | McpRemoteConfig | UnknownConfigInfoMcpServer
ConfigInfoReference: TypeAlias = ConfigReferenceGit | ConfigReferenceLocal | str
ConfigModelReasoning: TypeAlias = (
    ConfigModelReasoningSupportedFalse | ConfigModelReasoningSupportedTrue
)
ConfigModelSettings: TypeAlias = dict[str, Any]
ConfigModelVariantSettings: TypeAlias = dict[str, Any]
ConfigProviderSettings: TypeAlias = dict[str, Any]
ConnectionInfo: TypeAlias = ConnectionCredentialInfo | ConnectionEnvInfo | UnknownConnectionInfo
CredentialValue: TypeAlias = (
    CredentialExternal | CredentialKey | CredentialOAuth | UnknownCredentialValue
)
Event: TypeAlias = (
    EventAgentUpdated
    | EventArtifactUpdated
    | EventCommandUpdated
    | EventConfigUpdated
    | EventCredentialSwitched
    | EventCredentialUpdated
    | EventExperimentalMcpEvent
    | EventFilesystemChanged
    | EventFormCancelled
    | EventFormCreated
    | EventFormReplied
    | EventInstallationUpdateAvailable
    | EventInstallationUpdated
    | EventIntegrationUpdated
    | EventLocationShutdown
    | EventMcpResourcesChanged
    | EventMcpStatusChanged
    | EventModelUpdated
    | EventModelsDevRefreshed
    | EventPermissionAsked
    | EventPermissionReplied
    | EventPersistentPtyAdded
    | EventPersistentPtyRemoved
    | EventPersistentPtyUpdated
    | EventPluginUpdated
    | EventProjectUpdated
    | EventProviderUpdated
    | EventPtyCreated
    | EventPtyDeleted
    | EventPtyExited
    | EventPtyUpdated
    | EventReferenceUpdated
    | EventServerConnected
    | EventSessionAgentSelected
    | EventSessionArchived
    | EventSessionCompactionDelta
    | EventSessionCompactionEnded
    | EventSessionCompactionFailed
    | EventSessionCompactionStarted
    | EventSessionCreated
    | EventSessionDeleted
    | EventSessionExecutionFailed
    | EventSessionExecutionInterrupted
    | EventSessionExecutionStarted
    | EventSessionExecutionSucceeded
    | EventSessionForked
    | EventSessionIdle
    | EventSessionInboxCancelled
    | EventSessionInboxDelivered
    | EventSessionInboxDeliveryChanged
    | EventSessionInboxEnqueued
    | EventSessionInstructionsUpdated
    | EventSessionMetadataUpdated
    | EventSessionModelSelected
    | EventSessionMoved
    | EventSessionPermissions
    | EventSessionReasoningDelta
    | EventSessionReasoningEnded
    | EventSessionReasoningStarted
    | EventSessionRenamed
    | EventSessionRetryScheduled
    | EventSessionRevertCleared
    | EventSessionRevertCommitted
    | EventSessionRevertStaged
    | EventSessionShellEnded
    | EventSessionShellStarted
    | EventSessionSkillActivated
    | EventSessionStatus
    | EventSessionStepEnded
    | EventSessionStepFailed
    | EventSessionStepFirstToken
    | EventSessionStepStarted
    | EventSessionStepStreamed
    | EventSessionSynthetic
    | EventSessionTextDelta
    | EventSessionTextEnded
    | EventSessionTextStarted
    | EventSessionToolCalled
    | EventSessionToolFailed
    | EventSessionToolInputDelta
    | EventSessionToolInputEnded
    | EventSessionToolInputStarted
    | EventSessionToolProgress
    | EventSessionToolSuccess
    | EventSessionUnarchived
    | EventSessionUsageUpdated
    | EventSessionViewed
    | EventShellCreated
    | EventShellDeleted
    | EventShellExited
    | EventSkillUpdated
    | EventTuiCommandExecute
    | EventTuiPromptAppend
    | EventTuiSessionSelect
    | EventTuiToastShow
    | EventVcsBranchUpdated
    | EventWebsearchUpdated
    | EventWorktreeResolved
    | EventWorktreeUpdated
    | UnknownEvent
)
ExperimentalMcpAddConfig: TypeAlias = McpLocalConfig | McpRemoteConfig
ExperimentalMigrationV1StatusResult: TypeAlias = (
    ExperimentalMigrationV1StatusResultError
    | ExperimentalMigrationV1StatusResultRunning
    | ExperimentalMigrationV1StatusResultStatus
)
FormValue: TypeAlias = bool | float | list[str] | str
FormField: TypeAlias = (
    FormBooleanField
    | FormExternalField
    | FormIntegerField
    | FormMultiselectField
    | FormNumberField
    | FormStringField
    | UnknownFormField
)
FormMetadata: TypeAlias = dict[str, Any]
FormState: TypeAlias = FormStateAnswered | FormStateCancelled | FormStatePending | UnknownFormState
GenerateChoiceValue: TypeAlias = bool | str
GenerateDecisionAnswer: TypeAlias = (
    GenerateChoiceAnswer
    | GenerateErrorAnswer
    | GeneratePredicateAnswer
    | GenerateScoreAnswer
    | UnknownGenerateDecisionAnswer
)
GenerateDecisionPart: TypeAlias = (
    GenerateDecisionFilePart | GenerateDecisionJsonPart | GenerateDecisionTextPart
)
GenerateDecisionQuestion: TypeAlias = (
    GenerateChoiceQuestion | GeneratePredicateQuestion | GenerateScoreQuestion
)
GenerateImageResolution: TypeAlias = str
GenerateNative: TypeAlias = dict[str, Any]
InstructionEntrySnapshot: TypeAlias = list[InstructionEntrySnapshotEntry]
IntegrationAttemptStatus: TypeAlias = (
    IntegrationAttemptStatusComplete
    | IntegrationAttemptStatusExpired
    | IntegrationAttemptStatusFailed
    | IntegrationAttemptStatusPending
    | UnknownIntegrationAttemptStatus
)
IntegrationCommandAttemptStatus: TypeAlias = (
    IntegrationCommandAttemptStatusComplete
    | IntegrationCommandAttemptStatusExpired
    | IntegrationCommandAttemptStatusFailed
    | IntegrationCommandAttemptStatusPending
    | UnknownIntegrationCommandAttemptStatus
)
IntegrationMethod: TypeAlias = (
    IntegrationCommandMethod
    | IntegrationEnvMethod
    | IntegrationExternalMethod
    | IntegrationKeyMethod
    | IntegrationOAuthMethod
    | UnknownIntegrationMethod
)
McpProtocol: TypeAlias = Literal["legacy", "auto", "2026-07-28"]
McpServerStatus: TypeAlias = (
    McpStatusConnected
    | McpStatusDisabled
    | McpStatusFailed
    | McpStatusNeedsAuth
    | McpStatusPending
    | UnknownMcpServerStatus
)
ModelCacheFormat: TypeAlias = Literal["anthropic", "alibaba"]
ModelMaxTokensField: TypeAlias = Literal["max_completion_tokens", "max_tokens"]
ModelMediaInput: TypeAlias = Literal["assets", "state", "root"]
ModelReasoningField: TypeAlias = str
ModelType: TypeAlias = str
PermissionEffect: TypeAlias = Literal["allow", "deny", "ask"]
PermissionReply: TypeAlias = Literal["once", "always", "reject"]
PermissionRuleset: TypeAlias = list[PermissionRule]
PluginSource: TypeAlias = (
    PluginSourceBuiltin
    | PluginSourceLocal
    | PluginSourcePackage
    | PluginSourceSdk
    | UnknownPluginSource
)
PluginState: TypeAlias = PluginStateActive | PluginStateFailed | UnknownPluginState
PromptFileSource: TypeAlias = PromptFileSourceInline | PromptFileSourceUri | UnknownPromptFileSource
ProviderCompaction: TypeAlias = (
    ProviderCompactionNative | ProviderCompactionSummary | UnknownProviderCompaction
)
ProviderEncoding: TypeAlias = Literal["zstd", "gzip", "none"]
ProviderTransport: TypeAlias = Literal["http", "websocket"]
ReferenceSource: TypeAlias = ReferenceGitSource | ReferenceLocalSource | UnknownReferenceSource
ScheduleAction: TypeAlias = ScheduleActionPrompt
ScheduleCondition: TypeAlias = (
    ScheduleConditionCode | ScheduleConditionShell | UnknownScheduleCondition
)
ScheduleConditionInput: TypeAlias = ScheduleConditionInputCode | ScheduleConditionInputRun
ScheduleOutcome: TypeAlias = Literal[
    "fired", "late", "checked", "expired", "skipped", "disabled", "failed"
]
ScheduleStatus: TypeAlias = Literal["active", "paused", "done"]
ScheduleWhen: TypeAlias = (
    ScheduleWhenAt | ScheduleWhenCron | ScheduleWhenEvery | ScheduleWhenIn | UnknownScheduleWhen
)
ScheduleWhenInput: TypeAlias = (
    ScheduleWhenInputAt | ScheduleWhenInputCron | ScheduleWhenInputEvery | ScheduleWhenInputIn
)
SessionForkBoundary: TypeAlias = (
    SessionForkBoundaryBefore | SessionForkBoundaryThrough | UnknownSessionForkBoundary
)
SessionInboxCompactionPayload: TypeAlias = Any
SessionInboxDelivery: TypeAlias = Literal["steer", "queue"]
SessionInboxInfo: TypeAlias = (
    SessionInboxCompaction
    | SessionInboxMove
    | SessionInboxSynthetic
    | SessionInboxUser
    | UnknownSessionInboxInfo
)
SessionInboxItem: TypeAlias = (
    SessionInboxItemCompaction
    | SessionInboxItemMove
    | SessionInboxItemSynthetic
    | SessionInboxItemUser
    | UnknownSessionInboxItem
)
SessionMessageAssistantContentEntry: TypeAlias = (
    SessionMessageAssistantReasoning
    | SessionMessageAssistantText
    | SessionMessageAssistantTool
    | UnknownSessionMessageAssistantContentEntry
)
SessionMessageAssistantToolState: TypeAlias = (
    SessionMessageToolStateCompleted
    | SessionMessageToolStateError
    | SessionMessageToolStateRunning
    | SessionMessageToolStateStreaming
    | UnknownSessionMessageAssistantToolState
)
SessionMessageInfo: TypeAlias = (
    SessionMessageAgentSelected
    | SessionMessageAssistant
    | SessionMessageCompaction
    | SessionMessageIdle
    | SessionMessageLocationSwitched
    | SessionMessageModelSelected
    | SessionMessageShell
    | SessionMessageSkill
    | SessionMessageSynthetic
    | SessionMessageSystem
    | SessionMessageUser
    | UnknownSessionMessageInfo
)
SessionMessageNative: TypeAlias = dict[str, Any]
SessionMetadata: TypeAlias = dict[str, Any]
SessionStatsTools: TypeAlias = (
    SessionStatsToolsDetail
    | SessionStatsToolsNone
    | SessionStatsToolsSummary
    | UnknownSessionStatsTools
)
SessionStatus: TypeAlias = (
    SessionStatusBusy | SessionStatusIdle | SessionStatusRetry | UnknownSessionStatus
)
ToolContent: TypeAlias = ToolFileContent | ToolTextContent | UnknownToolContent
VcsBranchList: TypeAlias = list[str]
VcsModeBody: TypeAlias = Literal["working", "branch", "committed"]
VcsUntrackedBody: TypeAlias = Literal["files", "folders"]
VoiceTransport: TypeAlias = VoiceWebRTCTransport | VoiceWebSocketTransport | UnknownVoiceTransport
VoiceTransportInput: TypeAlias = VoiceWebRTCTransportInput | VoiceWebSocketTransportInput
VoiceTransportType: TypeAlias = Literal["webrtc", "websocket"]
WorktreeList: TypeAlias = list[WorktreeDirectory]
FormAnswer: TypeAlias = dict[str, FormValue]
FormFields: TypeAlias = list[FormField]


@functools.cache
def _event_decoder() -> Decoder:
    return decoder(Event)


def parse_event(data: Any) -> Event:
    """Read one event's JSON. Never raises: what cannot be read becomes an `UnknownEvent`."""
    event: Event = _event_decoder()(data)
    return event
