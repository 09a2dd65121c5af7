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
    """`agent.get` and `agent.list` return it."""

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
    """`agent.get` may fail with it."""

    tag: Literal["AgentNotFoundError"] = attrs.field(
        default="AgentNotFoundError", metadata={"key": "_tag"}
    )
    agent_id: str = attrs.field(metadata={"key": "agentID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class ArtifactContent(Record):
    """`experimental.artifacts.get` returns it."""

    info: ArtifactInfo
    files: dict[str, str]


@define(kw_only=True, eq=False, repr=False)
class ArtifactInfo(Record):
    """`experimental.artifacts.get`, `experimental.artifacts.list`, `experimental.artifacts.create`
    and `experimental.artifacts.update` return it. It is part of `ArtifactContent`."""

    id: str
    provider: str
    session_id: str | None = attrs.field(default=None, metadata={"key": "sessionID"})
    title: str
    entry: str
    url: str
    time: ArtifactTime


@define(kw_only=True, eq=False, repr=False)
class ArtifactNotFoundErrorBody(Record):
    """`experimental.artifacts.get`, `experimental.artifacts.view`, `experimental.artifacts.delete`
    and `experimental.artifacts.update` may fail with it."""

    tag: Literal["ArtifactNotFoundError"] = attrs.field(
        default="ArtifactNotFoundError", metadata={"key": "_tag"}
    )
    artifact_id: str = attrs.field(metadata={"key": "artifactID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class ArtifactProvider(Record):
    """`experimental.artifacts.providers` returns it."""

    id: str
    name: str
    capabilities: list[ArtifactCapability]
    default: bool


@define(kw_only=True, eq=False, repr=False)
class ArtifactTime(Record):
    """`experimental.artifacts.get`, `experimental.artifacts.list`, `experimental.artifacts.create`
    and `experimental.artifacts.update` return it. It is part of `ArtifactInfo`."""

    created: float
    updated: float


@define(kw_only=True, eq=False, repr=False)
class CommandExecutionErrorBody(Record):
    """`session.command` may fail with it."""

    tag: Literal["CommandExecutionError"] = attrs.field(
        default="CommandExecutionError", metadata={"key": "_tag"}
    )
    command: str
    message: str


@define(kw_only=True, eq=False, repr=False)
class CommandInfo(Record):
    """`command.list` returns it."""

    name: str
    description: str | None = None


@define(kw_only=True, eq=False, repr=False)
class CommandNotFoundErrorBody(Record):
    """`session.command` may fail with it."""

    tag: Literal["CommandNotFoundError"] = attrs.field(
        default="CommandNotFoundError", metadata={"key": "_tag"}
    )
    command: str
    message: str


@define(kw_only=True, eq=False, repr=False)
class ConfigAgent(Record):
    """`config.get` returns it. It is part of `ConfigInfo`."""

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
    """`config.get` returns it. It is part of `ConfigAgent`."""

    provider_id: str = attrs.field(metadata={"key": "providerID"})
    model: str
    variant: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigAgentRequest(Record):
    """`config.get` returns it. It is part of `ConfigAgent`."""

    headers: dict[str, str] | None = attrs.field(default=None, repr=False)
    body: dict[str, Any] | None = attrs.field(default=None, repr=False)


@define(kw_only=True, eq=False, repr=False)
class ConfigCommand(Record):
    """`config.get` returns it. It is part of `ConfigInfo`."""

    template: str
    description: str | None = None
    agent: str | None = None
    model: ConfigCommandModel | str | None = None
    subagent: bool | None = None
    subtask: bool | None = None
    """Deprecated alias for subagent."""


@define(kw_only=True, eq=False, repr=False)
class ConfigCommandModel(Record):
    """`config.get` returns it. It is part of `ConfigCommand`."""

    provider_id: str = attrs.field(metadata={"key": "providerID"})
    model: str
    variant: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigDirectory(Record):
    """`config.get` returns it. It is part of `ConfigEntry`."""

    type: Literal["directory"] = "directory"
    path: str


@define(kw_only=True, eq=False, repr=False)
class ConfigDocument(Record):
    """`config.get` returns it. It is part of `ConfigEntry`."""

    type: Literal["document"] = "document"
    path: str | None = None
    info: ConfigInfo


@define(kw_only=True, eq=False, repr=False)
class ConfigFormatterEntry(Record):
    """`config.get` returns it. It is part of `ConfigInfo`."""

    disabled: bool | None = None
    command: list[str] | None = None
    environment: dict[str, str] | None = attrs.field(default=None, repr=False)
    extensions: list[str] | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigInfo(Record):
    """`config.get` returns it. It is part of `ConfigDocument`."""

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
    """`config.get` returns it. It is part of `ConfigInfo`."""

    auto: bool | None = None
    keep: ConfigInfoCompactionKeep | None = None
    buffer: int | str | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigInfoCompactionKeep(Record):
    """`config.get` returns it. It is part of `ConfigInfoCompaction`."""

    tokens: int | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigInfoEnterprise(Record):
    """`config.get` returns it. It is part of `ConfigInfo`."""

    url: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigInfoExperimental(Record):
    """`config.get` returns it. It is part of `ConfigInfo`."""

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
    """`config.get` returns it. It is part of `ConfigInfoExperimental`."""

    model: ConfigInfoExperimentalImageGenerateModel | str | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigInfoExperimentalImageGenerateModel(Record):
    """`config.get` returns it. It is part of `ConfigInfoExperimentalImageGenerate`."""

    provider_id: str = attrs.field(metadata={"key": "providerID"})
    model: str
    variant: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigInfoExperimentalPolicy(Record):
    """`config.get` returns it. It is part of `ConfigInfoExperimental`."""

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
    """`config.get` returns it. It is part of `ConfigInfoLspEntry`."""

    disabled: bool


@define(kw_only=True, eq=False, repr=False)
class ConfigInfoMcp(Record):
    """`config.get` returns it. It is part of `ConfigInfo`."""

    timeout: ConfigInfoMcpTimeout | None = None
    servers: dict[str, ConfigInfoMcpServer] | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigInfoMcpTimeout(Record):
    """`config.get` returns it. It is part of `ConfigInfoMcp`."""

    startup: int | None = None
    catalog: int | None = None
    execution: int | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigInfoMedia(Record):
    """`config.get` returns it. It is part of `ConfigInfo`."""

    image: ConfigInfoMediaImage | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigInfoMediaImage(Record):
    """`config.get` returns it. It is part of `ConfigInfoMedia`."""

    auto_resize: bool | None = None
    max_width: int | None = None
    max_height: int | None = None
    max_base64_bytes: int | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigInfoModel(Record):
    """`config.get` returns it. It is part of `ConfigInfo`."""

    provider_id: str = attrs.field(metadata={"key": "providerID"})
    model: str
    variant: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigInfoPolicy(Record):
    """`config.get` returns it. It is part of `ConfigInfo`."""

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
    """`config.get` returns it. It is part of `ConfigInfo`."""

    max_lines: int | None = None
    max_bytes: int | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigInfoWatcher(Record):
    """`config.get` returns it. It is part of `ConfigInfo`."""

    ignore: list[str] | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigLSPServer(Record):
    """`config.get` returns it. It is part of `ConfigInfoLspEntry`."""

    command: list[str]
    extensions: list[str] | None = None
    disabled: bool | None = None
    env: dict[str, str] | None = attrs.field(default=None, repr=False)
    initialization: dict[str, Any] | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigModel(Record):
    """`config.get` returns it. It is part of `ConfigProvider`."""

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
    """`config.get` returns it. It is part of `ConfigModel`."""

    tools: bool | None = None
    input: list[str] | None = None
    output: list[str] | None = None
    temperature: bool | None = None
    reasoning: ConfigModelReasoning | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigModelCost(Record):
    """`config.get` returns it. It is part of `ConfigModel`."""

    tier: ConfigModelCostTier | None = None
    input: float
    output: float
    cache: ConfigModelCostCache | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigModelCostCache(Record):
    """`config.get` returns it. It is part of `ConfigModelCost`."""

    read: float | None = None
    write: float | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigModelCostTier(Record):
    """`config.get` returns it. It is part of `ConfigModelCost`."""

    type: Literal["context"] = "context"
    size: int


@define(kw_only=True, eq=False, repr=False)
class ConfigModelLimit(Record):
    """`config.get` returns it. It is part of `ConfigModel`."""

    context: int | None = None
    input: int | None = None
    output: int | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigModelReasoningSupportedFalse(Record):
    """`config.get` returns it. It is part of `ConfigModelReasoning`."""

    supported: bool


@define(kw_only=True, eq=False, repr=False)
class ConfigModelReasoningSupportedTrue(Record):
    """`config.get` returns it. It is part of `ConfigModelReasoning`."""

    supported: bool
    toggle: bool | None = None
    effort: list[str] | None = None
    budget: ConfigModelReasoningSupportedTrueBudget | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigModelReasoningSupportedTrueBudget(Record):
    """`config.get` returns it. It is part of `ConfigModelReasoningSupportedTrue`."""

    min: int | None = None
    max: int | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigModelVariant(Record):
    """`config.get` returns it. It is part of `ConfigModel`."""

    id: str
    settings: ConfigModelVariantSettings | None = None
    headers: dict[str, str] | None = attrs.field(default=None, repr=False)
    body: dict[str, Any] | None = attrs.field(default=None, repr=False)


@define(kw_only=True, eq=False, repr=False)
class ConfigPluginEntry(Record):
    """`config.get` returns it. It is part of `ConfigInfo`."""

    package: str
    options: dict[str, Any] | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigProvider(Record):
    """`config.get` returns it. It is part of `ConfigInfo`."""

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
    """`config.get` returns it. It is part of `ConfigInfoReference`."""

    repository: str
    branch: str | None = None
    description: str | None = None
    hidden: bool | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigReferenceLocal(Record):
    """`config.get` returns it. It is part of `ConfigInfoReference`."""

    path: str
    description: str | None = None
    hidden: bool | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigShellOption(Record):
    """`config.shells` returns it."""

    path: str
    name: str
    acceptable: bool


@define(kw_only=True, eq=False, repr=False)
class ConfigWarming(Record):
    """`config.get` returns it. It is part of `ConfigInfo`."""

    prompt: str | None = None
    interval: str | None = None
    duration: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ConfigWebSearchInfo(Record):
    """`config.get` returns it. It is part of `ConfigInfo`."""

    provider: str


@define(kw_only=True, eq=False, repr=False)
class ConfigWorktree(Record):
    """`config.get` returns it. It is part of `ConfigInfo`."""

    directory: str


@define(kw_only=True, eq=False, repr=False)
class ConflictErrorBody(Record):
    """`vcs.init`, `session.prompt`, `session.compact`, `credential.create`, `session.synthetic`,
    `session.form.create` and 3 more may fail with it."""

    tag: Literal["ConflictError"] = attrs.field(default="ConflictError", metadata={"key": "_tag"})
    message: str
    resource: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ConnectionCredentialInfo(Record):
    """`integration.get` and `integration.list` return it. It is part of `ConnectionInfo`."""

    type: Literal["credential"] = "credential"
    id: str
    label: str
    method: Literal["key", "oauth", "external"]
    status: ConnectionStatus | None = None


@define(kw_only=True, eq=False, repr=False)
class ConnectionEnvInfo(Record):
    """`integration.get` and `integration.list` return it. It is part of `ConnectionInfo`."""

    type: Literal["env"] = "env"
    name: str
    status: ConnectionStatus | None = None


@define(kw_only=True, eq=False, repr=False)
class ConnectionStatus(Record):
    """`integration.get` and `integration.list` return it. It is part of `ConnectionEnvInfo` and
    `ConnectionCredentialInfo`."""

    status: Literal["needs_auth"] = "needs_auth"
    message: str
    url: str | None = None


@define(kw_only=True, eq=False, repr=False)
class CredentialEntry(Record):
    """`credential.list` and `credential.create` return it."""

    id: str
    integration_id: str = attrs.field(metadata={"key": "integrationID"})
    label: str
    active: bool
    value: CredentialValue


@define(kw_only=True, eq=False, repr=False)
class CredentialExternal(Record):
    """`credential.list` and `credential.create` return it. `credential.create` takes it. It is
    part of `CredentialValue`."""

    type: Literal["external"] = "external"
    method_id: str = attrs.field(metadata={"key": "methodID"})
    metadata: dict[str, Any] | None = None


@define(kw_only=True, eq=False, repr=False)
class CredentialKey(Record):
    """`credential.list` and `credential.create` return it. `credential.create` takes it. It is
    part of `CredentialValue`."""

    type: Literal["key"] = "key"
    key: str = attrs.field(repr=False)
    metadata: dict[str, Any] | None = None


@define(kw_only=True, eq=False, repr=False)
class CredentialOAuth(Record):
    """`credential.list` and `credential.create` return it. `credential.create` takes it. It is
    part of `CredentialValue`."""

    type: Literal["oauth"] = "oauth"
    method_id: str = attrs.field(metadata={"key": "methodID"})
    refresh: str = attrs.field(repr=False)
    access: str = attrs.field(repr=False)
    expires: int
    metadata: dict[str, Any] | None = None


@define(kw_only=True, eq=False, repr=False)
class DebugHeapDumpResult(Record):
    """`debug.heap_dump` returns it."""

    path: str
    pid: int
    memory: DebugHeapDumpResultMemory
    """The server process's memory in bytes, read just before the snapshot (Node's
    process.memoryUsage()). rss covers native memory the snapshot cannot show."""


@define(kw_only=True, eq=False, repr=False)
class DebugHeapDumpResultMemory(Record):
    """The server process's memory in bytes, read just before the snapshot (Node's
    process.memoryUsage()). rss covers native memory the snapshot cannot show. `debug.heap_dump`
    returns it. It is part of `DebugHeapDumpResult`."""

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
    """This is the event `agent.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["agent.updated"] = "agent.updated"
    location: LocationRef | None = None
    data: Any


@define(kw_only=True, eq=False, repr=False)
class EventArtifactUpdated(Record):
    """This is the event `artifact.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["artifact.updated"] = "artifact.updated"
    location: LocationRef | None = None
    data: Any


@define(kw_only=True, eq=False, repr=False)
class EventCommandUpdated(Record):
    """This is the event `command.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["command.updated"] = "command.updated"
    location: LocationRef | None = None
    data: Any


@define(kw_only=True, eq=False, repr=False)
class EventConfigUpdated(Record):
    """This is the event `config.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["config.updated"] = "config.updated"
    location: LocationRef | None = None
    data: Any


@define(kw_only=True, eq=False, repr=False)
class EventCredentialSwitched(Record):
    """This is the event `credential.switched`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["credential.switched"] = "credential.switched"
    location: LocationRef | None = None
    data: EventCredentialSwitchedData


@define(kw_only=True, eq=False, repr=False)
class EventCredentialSwitchedData(Record):
    """The event `credential.switched` carries it. It is part of `EventCredentialSwitched`."""

    integration_id: str = attrs.field(metadata={"key": "integrationID"})
    credential_id: str | None = attrs.field(metadata={"key": "credentialID"})


@define(kw_only=True, eq=False, repr=False)
class EventCredentialUpdated(Record):
    """This is the event `credential.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["credential.updated"] = "credential.updated"
    location: LocationRef | None = None
    data: EventCredentialUpdatedData


@define(kw_only=True, eq=False, repr=False)
class EventCredentialUpdatedData(Record):
    """The event `credential.updated` carries it. It is part of `EventCredentialUpdated`."""

    integration_id: str = attrs.field(metadata={"key": "integrationID"})
    credential_id: str = attrs.field(metadata={"key": "credentialID"})


@define(kw_only=True, eq=False, repr=False)
class EventDurable(Record):
    """The events `session.moved`, `session.forked`, `session.viewed`, `session.created`,
    `session.deleted`, `session.renamed` and 41 more carry it. It is part of
    `EventSessionMoved`, `EventSessionForked`, `EventSessionViewed`, `EventSessionCreated`,
    `EventSessionDeleted`, `EventSessionRenamed` and 41 more."""

    aggregate_id: str = attrs.field(metadata={"key": "aggregateID"})
    seq: int
    version: int


@define(kw_only=True, eq=False, repr=False)
class EventExperimentalMcpEvent(Record):
    """This is the event `experimental.mcp.event`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["experimental.mcp.event"] = "experimental.mcp.event"
    location: LocationRef | None = None
    data: EventExperimentalMcpEventData


@define(kw_only=True, eq=False, repr=False)
class EventExperimentalMcpEventData(Record):
    """The event `experimental.mcp.event` carries it. It is part of `EventExperimentalMcpEvent`."""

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
    """This is the event `filesystem.changed`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["filesystem.changed"] = "filesystem.changed"
    location: LocationRef | None = None
    data: EventFilesystemChangedData


@define(kw_only=True, eq=False, repr=False)
class EventFilesystemChangedData(Record):
    """The event `filesystem.changed` carries it. It is part of `EventFilesystemChanged`."""

    file: str
    event: Literal["add", "change", "unlink"]


@define(kw_only=True, eq=False, repr=False)
class EventFormCancelled(Record):
    """This is the event `form.cancelled`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["form.cancelled"] = "form.cancelled"
    location: LocationRef | None = None
    data: EventFormCancelledData


@define(kw_only=True, eq=False, repr=False)
class EventFormCancelledData(Record):
    """The event `form.cancelled` carries it. It is part of `EventFormCancelled`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})


@define(kw_only=True, eq=False, repr=False)
class EventFormCreated(Record):
    """This is the event `form.created`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["form.created"] = "form.created"
    location: LocationRef | None = None
    data: EventFormCreatedData


@define(kw_only=True, eq=False, repr=False)
class EventFormCreatedData(Record):
    """The event `form.created` carries it. It is part of `EventFormCreated`."""

    form: FormInfo


@define(kw_only=True, eq=False, repr=False)
class EventFormReplied(Record):
    """This is the event `form.replied`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["form.replied"] = "form.replied"
    location: LocationRef | None = None
    data: EventFormRepliedData


@define(kw_only=True, eq=False, repr=False)
class EventFormRepliedData(Record):
    """The event `form.replied` carries it. It is part of `EventFormReplied`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    answer: FormAnswer


@define(kw_only=True, eq=False, repr=False)
class EventInstallationUpdateAvailable(Record):
    """This is the event `installation.update-available`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["installation.update-available"] = "installation.update-available"
    location: LocationRef | None = None
    data: EventInstallationUpdateAvailableData


@define(kw_only=True, eq=False, repr=False)
class EventInstallationUpdateAvailableData(Record):
    """The event `installation.update-available` carries it. It is part of
    `EventInstallationUpdateAvailable`."""

    version: str


@define(kw_only=True, eq=False, repr=False)
class EventInstallationUpdated(Record):
    """This is the event `installation.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["installation.updated"] = "installation.updated"
    location: LocationRef | None = None
    data: EventInstallationUpdatedData


@define(kw_only=True, eq=False, repr=False)
class EventInstallationUpdatedData(Record):
    """The event `installation.updated` carries it. It is part of `EventInstallationUpdated`."""

    version: str


@define(kw_only=True, eq=False, repr=False)
class EventIntegrationUpdated(Record):
    """This is the event `integration.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["integration.updated"] = "integration.updated"
    location: LocationRef | None = None
    data: Any


@define(kw_only=True, eq=False, repr=False)
class EventLocationShutdown(Record):
    """This is the event `location.shutdown`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["location.shutdown"] = "location.shutdown"
    location: LocationRef | None = None
    data: Any


@define(kw_only=True, eq=False, repr=False)
class EventMcpResourcesChanged(Record):
    """This is the event `mcp.resources.changed`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["mcp.resources.changed"] = "mcp.resources.changed"
    location: LocationRef | None = None
    data: EventMcpResourcesChangedData


@define(kw_only=True, eq=False, repr=False)
class EventMcpResourcesChangedData(Record):
    """The event `mcp.resources.changed` carries it. It is part of `EventMcpResourcesChanged`."""

    server: str


@define(kw_only=True, eq=False, repr=False)
class EventMcpStatusChanged(Record):
    """This is the event `mcp.status.changed`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["mcp.status.changed"] = "mcp.status.changed"
    location: LocationRef | None = None
    data: EventMcpStatusChangedData


@define(kw_only=True, eq=False, repr=False)
class EventMcpStatusChangedData(Record):
    """The event `mcp.status.changed` carries it. It is part of `EventMcpStatusChanged`."""

    server: str


@define(kw_only=True, eq=False, repr=False)
class EventModelUpdated(Record):
    """This is the event `model.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["model.updated"] = "model.updated"
    location: LocationRef | None = None
    data: Any


@define(kw_only=True, eq=False, repr=False)
class EventModelsDevRefreshed(Record):
    """This is the event `models-dev.refreshed`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["models-dev.refreshed"] = "models-dev.refreshed"
    location: LocationRef | None = None
    data: Any


@define(kw_only=True, eq=False, repr=False)
class EventPermissionAsked(Record):
    """This is the event `permission.asked`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["permission.asked"] = "permission.asked"
    location: LocationRef | None = None
    data: EventPermissionAskedData


@define(kw_only=True, eq=False, repr=False)
class EventPermissionAskedData(Record):
    """The event `permission.asked` carries it. It is part of `EventPermissionAsked`."""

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
    """This is the event `permission.replied`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["permission.replied"] = "permission.replied"
    location: LocationRef | None = None
    data: EventPermissionRepliedData


@define(kw_only=True, eq=False, repr=False)
class EventPermissionRepliedData(Record):
    """The event `permission.replied` carries it. It is part of `EventPermissionReplied`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    request_id: str = attrs.field(metadata={"key": "requestID"})
    reply: PermissionReply


@define(kw_only=True, eq=False, repr=False)
class EventPersistentPtyAdded(Record):
    """This is the event `persistent-pty.added`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["persistent-pty.added"] = "persistent-pty.added"
    location: LocationRef | None = None
    data: EventPersistentPtyAddedData


@define(kw_only=True, eq=False, repr=False)
class EventPersistentPtyAddedData(Record):
    """The event `persistent-pty.added` carries it. It is part of `EventPersistentPtyAdded`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    terminal: PersistentPtyInfo


@define(kw_only=True, eq=False, repr=False)
class EventPersistentPtyRemoved(Record):
    """This is the event `persistent-pty.removed`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["persistent-pty.removed"] = "persistent-pty.removed"
    location: LocationRef | None = None
    data: EventPersistentPtyRemovedData


@define(kw_only=True, eq=False, repr=False)
class EventPersistentPtyRemovedData(Record):
    """The event `persistent-pty.removed` carries it. It is part of `EventPersistentPtyRemoved`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    pty_id: str = attrs.field(metadata={"key": "ptyID"})


@define(kw_only=True, eq=False, repr=False)
class EventPersistentPtyUpdated(Record):
    """This is the event `persistent-pty.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["persistent-pty.updated"] = "persistent-pty.updated"
    location: LocationRef | None = None
    data: EventPersistentPtyUpdatedData


@define(kw_only=True, eq=False, repr=False)
class EventPersistentPtyUpdatedData(Record):
    """The event `persistent-pty.updated` carries it. It is part of `EventPersistentPtyUpdated`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    terminal: PersistentPtyInfo


@define(kw_only=True, eq=False, repr=False)
class EventPluginUpdated(Record):
    """This is the event `plugin.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["plugin.updated"] = "plugin.updated"
    location: LocationRef | None = None
    data: Any


@define(kw_only=True, eq=False, repr=False)
class EventProjectUpdated(Record):
    """This is the event `project.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["project.updated"] = "project.updated"
    location: LocationRef | None = None
    data: EventProjectUpdatedData


@define(kw_only=True, eq=False, repr=False)
class EventProjectUpdatedData(Record):
    """The event `project.updated` carries it. It is part of `EventProjectUpdated`."""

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
    """This is the event `provider.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["provider.updated"] = "provider.updated"
    location: LocationRef | None = None
    data: Any


@define(kw_only=True, eq=False, repr=False)
class EventPtyCreated(Record):
    """This is the event `pty.created`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["pty.created"] = "pty.created"
    location: LocationRef | None = None
    data: EventPtyCreatedData


@define(kw_only=True, eq=False, repr=False)
class EventPtyCreatedData(Record):
    """The event `pty.created` carries it. It is part of `EventPtyCreated`."""

    info: Pty


@define(kw_only=True, eq=False, repr=False)
class EventPtyDeleted(Record):
    """This is the event `pty.deleted`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["pty.deleted"] = "pty.deleted"
    location: LocationRef | None = None
    data: EventPtyDeletedData


@define(kw_only=True, eq=False, repr=False)
class EventPtyDeletedData(Record):
    """The event `pty.deleted` carries it. It is part of `EventPtyDeleted`."""

    id: str


@define(kw_only=True, eq=False, repr=False)
class EventPtyExited(Record):
    """This is the event `pty.exited`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["pty.exited"] = "pty.exited"
    location: LocationRef | None = None
    data: EventPtyExitedData


@define(kw_only=True, eq=False, repr=False)
class EventPtyExitedData(Record):
    """The event `pty.exited` carries it. It is part of `EventPtyExited`."""

    id: str
    exit_code: int = attrs.field(metadata={"key": "exitCode"})


@define(kw_only=True, eq=False, repr=False)
class EventPtyUpdated(Record):
    """This is the event `pty.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["pty.updated"] = "pty.updated"
    location: LocationRef | None = None
    data: EventPtyUpdatedData


@define(kw_only=True, eq=False, repr=False)
class EventPtyUpdatedData(Record):
    """The event `pty.updated` carries it. It is part of `EventPtyUpdated`."""

    info: Pty


@define(kw_only=True, eq=False, repr=False)
class EventReferenceUpdated(Record):
    """This is the event `reference.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["reference.updated"] = "reference.updated"
    location: LocationRef | None = None
    data: Any


@define(kw_only=True, eq=False, repr=False)
class EventServerConnected(Record):
    """This is the event `server.connected`."""

    id: str
    metadata: dict[str, Any] | None = None
    location: LocationPublicRef | None = None
    type: Literal["server.connected"] = "server.connected"
    data: Any


@define(kw_only=True, eq=False, repr=False)
class EventSessionAgentSelected(Record):
    """This is the event `session.agent.selected`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.agent.selected"] = "session.agent.selected"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionAgentSelectedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionAgentSelectedData(Record):
    """The event `session.agent.selected` carries it. It is part of `EventSessionAgentSelected`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    agent: str
    previous: str | None = None


@define(kw_only=True, eq=False, repr=False)
class EventSessionArchived(Record):
    """This is the event `session.archived`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.archived"] = "session.archived"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionArchivedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionArchivedData(Record):
    """The event `session.archived` carries it. It is part of `EventSessionArchived`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})


@define(kw_only=True, eq=False, repr=False)
class EventSessionCompactionDelta(Record):
    """This is the event `session.compaction.delta`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.compaction.delta"] = "session.compaction.delta"
    location: LocationRef | None = None
    data: EventSessionCompactionDeltaData


@define(kw_only=True, eq=False, repr=False)
class EventSessionCompactionDeltaData(Record):
    """The event `session.compaction.delta` carries it. It is part of
    `EventSessionCompactionDelta`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    text: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionCompactionEnded(Record):
    """This is the event `session.compaction.ended`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.compaction.ended"] = "session.compaction.ended"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionCompactionEndedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionCompactionEndedData(Record):
    """The event `session.compaction.ended` carries it. It is part of
    `EventSessionCompactionEnded`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    reason: Literal["auto", "manual"]
    model: ModelRef | None = None
    native: SessionMessageNative | None = None
    text: str
    cost: float | None = None
    tokens: TokenUsageInfo | None = None


@define(kw_only=True, eq=False, repr=False)
class EventSessionCompactionFailed(Record):
    """This is the event `session.compaction.failed`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.compaction.failed"] = "session.compaction.failed"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionCompactionFailedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionCompactionFailedData(Record):
    """The event `session.compaction.failed` carries it. It is part of
    `EventSessionCompactionFailed`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    reason: Literal["auto", "manual"]
    error: SessionStructuredError
    input_id: str | None = attrs.field(default=None, metadata={"key": "inputID"})
    cost: float | None = None
    tokens: TokenUsageInfo | None = None


@define(kw_only=True, eq=False, repr=False)
class EventSessionCompactionStarted(Record):
    """This is the event `session.compaction.started`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.compaction.started"] = "session.compaction.started"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionCompactionStartedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionCompactionStartedData(Record):
    """The event `session.compaction.started` carries it. It is part of
    `EventSessionCompactionStarted`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    reason: Literal["auto", "manual"]
    input_id: str | None = attrs.field(default=None, metadata={"key": "inputID"})


@define(kw_only=True, eq=False, repr=False)
class EventSessionCreated(Record):
    """This is the event `session.created`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.created"] = "session.created"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionCreatedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionCreatedData(Record):
    """The event `session.created` carries it. It is part of `EventSessionCreated`."""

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
    """This is the event `session.deleted`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.deleted"] = "session.deleted"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionDeletedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionDeletedData(Record):
    """The event `session.deleted` carries it. It is part of `EventSessionDeleted`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})


@define(kw_only=True, eq=False, repr=False)
class EventSessionExecutionFailed(Record):
    """This is the event `session.execution.failed`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.execution.failed"] = "session.execution.failed"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionExecutionFailedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionExecutionFailedData(Record):
    """The event `session.execution.failed` carries it. It is part of
    `EventSessionExecutionFailed`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    error: SessionStructuredError


@define(kw_only=True, eq=False, repr=False)
class EventSessionExecutionInterrupted(Record):
    """This is the event `session.execution.interrupted`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.execution.interrupted"] = "session.execution.interrupted"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionExecutionInterruptedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionExecutionInterruptedData(Record):
    """The event `session.execution.interrupted` carries it. It is part of
    `EventSessionExecutionInterrupted`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    reason: Literal["user", "shutdown", "superseded", "inactivity"]


@define(kw_only=True, eq=False, repr=False)
class EventSessionExecutionStarted(Record):
    """This is the event `session.execution.started`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.execution.started"] = "session.execution.started"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionExecutionStartedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionExecutionStartedData(Record):
    """The event `session.execution.started` carries it. It is part of
    `EventSessionExecutionStarted`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})


@define(kw_only=True, eq=False, repr=False)
class EventSessionExecutionSucceeded(Record):
    """This is the event `session.execution.succeeded`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.execution.succeeded"] = "session.execution.succeeded"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionExecutionSucceededData


@define(kw_only=True, eq=False, repr=False)
class EventSessionExecutionSucceededData(Record):
    """The event `session.execution.succeeded` carries it. It is part of
    `EventSessionExecutionSucceeded`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})


@define(kw_only=True, eq=False, repr=False)
class EventSessionForked(Record):
    """This is the event `session.forked`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.forked"] = "session.forked"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionForkedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionForkedData(Record):
    """The event `session.forked` carries it. It is part of `EventSessionForked`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    parent_id: str = attrs.field(metadata={"key": "parentID"})
    boundary: SessionForkBoundary
    instructions: dict[str, Any] | None = None
    instruction_entries: InstructionEntrySnapshot | None = attrs.field(
        default=None, metadata={"key": "instructionEntries"}
    )


@define(kw_only=True, eq=False, repr=False)
class EventSessionIdle(Record):
    """This is the event `session.idle`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.idle"] = "session.idle"
    location: LocationRef | None = None
    data: EventSessionIdleData


@define(kw_only=True, eq=False, repr=False)
class EventSessionIdleData(Record):
    """The event `session.idle` carries it. It is part of `EventSessionIdle`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})


@define(kw_only=True, eq=False, repr=False)
class EventSessionInboxCancelled(Record):
    """This is the event `session.inbox.cancelled`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.inbox.cancelled"] = "session.inbox.cancelled"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionInboxCancelledData


@define(kw_only=True, eq=False, repr=False)
class EventSessionInboxCancelledData(Record):
    """The event `session.inbox.cancelled` carries it. It is part of `EventSessionInboxCancelled`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    inbox_id: str = attrs.field(metadata={"key": "inboxID"})


@define(kw_only=True, eq=False, repr=False)
class EventSessionInboxDelivered(Record):
    """This is the event `session.inbox.delivered`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.inbox.delivered"] = "session.inbox.delivered"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionInboxDeliveredData


@define(kw_only=True, eq=False, repr=False)
class EventSessionInboxDeliveredData(Record):
    """The event `session.inbox.delivered` carries it. It is part of `EventSessionInboxDelivered`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    inbox_id: str = attrs.field(metadata={"key": "inboxID"})


@define(kw_only=True, eq=False, repr=False)
class EventSessionInboxDeliveryChanged(Record):
    """This is the event `session.inbox.delivery.changed`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.inbox.delivery.changed"] = "session.inbox.delivery.changed"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionInboxDeliveryChangedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionInboxDeliveryChangedData(Record):
    """The event `session.inbox.delivery.changed` carries it. It is part of
    `EventSessionInboxDeliveryChanged`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    inbox_id: str = attrs.field(metadata={"key": "inboxID"})
    delivery: SessionInboxDelivery


@define(kw_only=True, eq=False, repr=False)
class EventSessionInboxEnqueued(Record):
    """This is the event `session.inbox.enqueued`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.inbox.enqueued"] = "session.inbox.enqueued"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionInboxEnqueuedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionInboxEnqueuedData(Record):
    """The event `session.inbox.enqueued` carries it. It is part of `EventSessionInboxEnqueued`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    inbox_id: str = attrs.field(metadata={"key": "inboxID"})
    item: SessionInboxItem


@define(kw_only=True, eq=False, repr=False)
class EventSessionInstructionsUpdated(Record):
    """This is the event `session.instructions.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.instructions.updated"] = "session.instructions.updated"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionInstructionsUpdatedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionInstructionsUpdatedData(Record):
    """The event `session.instructions.updated` carries it. It is part of
    `EventSessionInstructionsUpdated`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    delta: dict[str, str]
    text: str | None = None


@define(kw_only=True, eq=False, repr=False)
class EventSessionMetadataUpdated(Record):
    """This is the event `session.metadata.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.metadata.updated"] = "session.metadata.updated"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionMetadataUpdatedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionMetadataUpdatedData(Record):
    """The event `session.metadata.updated` carries it. It is part of
    `EventSessionMetadataUpdated`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    metadata: SessionMetadata


@define(kw_only=True, eq=False, repr=False)
class EventSessionModelSelected(Record):
    """This is the event `session.model.selected`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.model.selected"] = "session.model.selected"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionModelSelectedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionModelSelectedData(Record):
    """The event `session.model.selected` carries it. It is part of `EventSessionModelSelected`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    model: ModelRef
    previous: ModelRef | None = None


@define(kw_only=True, eq=False, repr=False)
class EventSessionMoved(Record):
    """This is the event `session.moved`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.moved"] = "session.moved"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionMovedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionMovedData(Record):
    """The event `session.moved` carries it. It is part of `EventSessionMoved`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    location: LocationRef
    project_id: str = attrs.field(metadata={"key": "projectID"})
    subpath: str | None = None


@define(kw_only=True, eq=False, repr=False)
class EventSessionPermissions(Record):
    """This is the event `session.permissions`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.permissions"] = "session.permissions"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionPermissionsData


@define(kw_only=True, eq=False, repr=False)
class EventSessionPermissionsData(Record):
    """The event `session.permissions` carries it. It is part of `EventSessionPermissions`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    permissions: PermissionRuleset


@define(kw_only=True, eq=False, repr=False)
class EventSessionReasoningDelta(Record):
    """This is the event `session.reasoning.delta`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.reasoning.delta"] = "session.reasoning.delta"
    location: LocationRef | None = None
    data: EventSessionReasoningDeltaData


@define(kw_only=True, eq=False, repr=False)
class EventSessionReasoningDeltaData(Record):
    """The event `session.reasoning.delta` carries it. It is part of `EventSessionReasoningDelta`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    ordinal: int
    delta: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionReasoningEnded(Record):
    """This is the event `session.reasoning.ended`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.reasoning.ended"] = "session.reasoning.ended"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionReasoningEndedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionReasoningEndedData(Record):
    """The event `session.reasoning.ended` carries it. It is part of `EventSessionReasoningEnded`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    ordinal: int
    text: str
    native: SessionMessageNative | None = None


@define(kw_only=True, eq=False, repr=False)
class EventSessionReasoningStarted(Record):
    """This is the event `session.reasoning.started`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.reasoning.started"] = "session.reasoning.started"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionReasoningStartedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionReasoningStartedData(Record):
    """The event `session.reasoning.started` carries it. It is part of
    `EventSessionReasoningStarted`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    ordinal: int
    native: SessionMessageNative | None = None


@define(kw_only=True, eq=False, repr=False)
class EventSessionRenamed(Record):
    """This is the event `session.renamed`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.renamed"] = "session.renamed"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionRenamedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionRenamedData(Record):
    """The event `session.renamed` carries it. It is part of `EventSessionRenamed`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    title: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionRetryScheduled(Record):
    """This is the event `session.retry.scheduled`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.retry.scheduled"] = "session.retry.scheduled"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionRetryScheduledData


@define(kw_only=True, eq=False, repr=False)
class EventSessionRetryScheduledData(Record):
    """The event `session.retry.scheduled` carries it. It is part of `EventSessionRetryScheduled`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    attempt: int
    at: int
    error: SessionStructuredError


@define(kw_only=True, eq=False, repr=False)
class EventSessionRevertCleared(Record):
    """This is the event `session.revert.cleared`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.revert.cleared"] = "session.revert.cleared"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionRevertClearedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionRevertClearedData(Record):
    """The event `session.revert.cleared` carries it. It is part of `EventSessionRevertCleared`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})


@define(kw_only=True, eq=False, repr=False)
class EventSessionRevertCommitted(Record):
    """This is the event `session.revert.committed`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.revert.committed"] = "session.revert.committed"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionRevertCommittedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionRevertCommittedData(Record):
    """The event `session.revert.committed` carries it. It is part of
    `EventSessionRevertCommitted`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    to: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionRevertStaged(Record):
    """This is the event `session.revert.staged`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.revert.staged"] = "session.revert.staged"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionRevertStagedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionRevertStagedData(Record):
    """The event `session.revert.staged` carries it. It is part of `EventSessionRevertStaged`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    revert: SessionRevert


@define(kw_only=True, eq=False, repr=False)
class EventSessionShellEnded(Record):
    """This is the event `session.shell.ended`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.shell.ended"] = "session.shell.ended"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionShellEndedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionShellEndedData(Record):
    """The event `session.shell.ended` carries it. It is part of `EventSessionShellEnded`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    shell: ShellInfo
    output: EventSessionShellEndedDataOutput


@define(kw_only=True, eq=False, repr=False)
class EventSessionShellEndedDataOutput(Record):
    """The event `session.shell.ended` carries it. It is part of `EventSessionShellEndedData`."""

    output: str
    cursor: int
    size: int
    truncated: bool


@define(kw_only=True, eq=False, repr=False)
class EventSessionShellStarted(Record):
    """This is the event `session.shell.started`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.shell.started"] = "session.shell.started"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionShellStartedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionShellStartedData(Record):
    """The event `session.shell.started` carries it. It is part of `EventSessionShellStarted`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    shell: ShellInfo


@define(kw_only=True, eq=False, repr=False)
class EventSessionSkillActivated(Record):
    """This is the event `session.skill.activated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.skill.activated"] = "session.skill.activated"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionSkillActivatedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionSkillActivatedData(Record):
    """The event `session.skill.activated` carries it. It is part of `EventSessionSkillActivated`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    id: str
    name: str
    text: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionStatus(Record):
    """This is the event `session.status`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.status"] = "session.status"
    location: LocationRef | None = None
    data: EventSessionStatusData


@define(kw_only=True, eq=False, repr=False)
class EventSessionStatusData(Record):
    """The event `session.status` carries it. It is part of `EventSessionStatus`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    status: SessionStatus


@define(kw_only=True, eq=False, repr=False)
class EventSessionStepEnded(Record):
    """This is the event `session.step.ended`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.step.ended"] = "session.step.ended"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionStepEndedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionStepEndedData(Record):
    """The event `session.step.ended` carries it. It is part of `EventSessionStepEnded`."""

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
    """This is the event `session.step.failed`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.step.failed"] = "session.step.failed"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionStepFailedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionStepFailedData(Record):
    """The event `session.step.failed` carries it. It is part of `EventSessionStepFailed`."""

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
    """This is the event `session.step.first-token`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.step.first-token"] = "session.step.first-token"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionStepFirstTokenData


@define(kw_only=True, eq=False, repr=False)
class EventSessionStepFirstTokenData(Record):
    """The event `session.step.first-token` carries it. It is part of `EventSessionStepFirstToken`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})


@define(kw_only=True, eq=False, repr=False)
class EventSessionStepStarted(Record):
    """This is the event `session.step.started`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.step.started"] = "session.step.started"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionStepStartedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionStepStartedData(Record):
    """The event `session.step.started` carries it. It is part of `EventSessionStepStarted`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    agent: str
    model: ModelRef
    snapshot: str | None = None
    started: int


@define(kw_only=True, eq=False, repr=False)
class EventSessionStepStreamed(Record):
    """This is the event `session.step.streamed`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.step.streamed"] = "session.step.streamed"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionStepStreamedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionStepStreamedData(Record):
    """The event `session.step.streamed` carries it. It is part of `EventSessionStepStreamed`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})


@define(kw_only=True, eq=False, repr=False)
class EventSessionSynthetic(Record):
    """This is the event `session.synthetic`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.synthetic"] = "session.synthetic"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionSyntheticData


@define(kw_only=True, eq=False, repr=False)
class EventSessionSyntheticData(Record):
    """The event `session.synthetic` carries it. It is part of `EventSessionSynthetic`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    text: str
    description: str | None = None
    metadata: dict[str, Any] | None = None


@define(kw_only=True, eq=False, repr=False)
class EventSessionTextDelta(Record):
    """This is the event `session.text.delta`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.text.delta"] = "session.text.delta"
    location: LocationRef | None = None
    data: EventSessionTextDeltaData


@define(kw_only=True, eq=False, repr=False)
class EventSessionTextDeltaData(Record):
    """The event `session.text.delta` carries it. It is part of `EventSessionTextDelta`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    ordinal: int
    delta: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionTextEnded(Record):
    """This is the event `session.text.ended`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.text.ended"] = "session.text.ended"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionTextEndedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionTextEndedData(Record):
    """The event `session.text.ended` carries it. It is part of `EventSessionTextEnded`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    ordinal: int
    text: str
    native: SessionMessageNative | None = None


@define(kw_only=True, eq=False, repr=False)
class EventSessionTextStarted(Record):
    """This is the event `session.text.started`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.text.started"] = "session.text.started"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionTextStartedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionTextStartedData(Record):
    """The event `session.text.started` carries it. It is part of `EventSessionTextStarted`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    ordinal: int


@define(kw_only=True, eq=False, repr=False)
class EventSessionToolCalled(Record):
    """This is the event `session.tool.called`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.tool.called"] = "session.tool.called"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionToolCalledData


@define(kw_only=True, eq=False, repr=False)
class EventSessionToolCalledData(Record):
    """The event `session.tool.called` carries it. It is part of `EventSessionToolCalled`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    id: str
    input: dict[str, Any]
    executed: bool
    native: SessionMessageNative | None = None


@define(kw_only=True, eq=False, repr=False)
class EventSessionToolFailed(Record):
    """This is the event `session.tool.failed`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.tool.failed"] = "session.tool.failed"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionToolFailedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionToolFailedData(Record):
    """The event `session.tool.failed` carries it. It is part of `EventSessionToolFailed`."""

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
    """This is the event `session.tool.input.delta`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.tool.input.delta"] = "session.tool.input.delta"
    location: LocationRef | None = None
    data: EventSessionToolInputDeltaData


@define(kw_only=True, eq=False, repr=False)
class EventSessionToolInputDeltaData(Record):
    """The event `session.tool.input.delta` carries it. It is part of `EventSessionToolInputDelta`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    id: str
    delta: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionToolInputEnded(Record):
    """This is the event `session.tool.input.ended`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.tool.input.ended"] = "session.tool.input.ended"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionToolInputEndedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionToolInputEndedData(Record):
    """The event `session.tool.input.ended` carries it. It is part of `EventSessionToolInputEnded`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    id: str
    text: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionToolInputStarted(Record):
    """This is the event `session.tool.input.started`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.tool.input.started"] = "session.tool.input.started"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionToolInputStartedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionToolInputStartedData(Record):
    """The event `session.tool.input.started` carries it. It is part of
    `EventSessionToolInputStarted`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    id: str
    name: str


@define(kw_only=True, eq=False, repr=False)
class EventSessionToolProgress(Record):
    """This is the event `session.tool.progress`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.tool.progress"] = "session.tool.progress"
    location: LocationRef | None = None
    data: EventSessionToolProgressData


@define(kw_only=True, eq=False, repr=False)
class EventSessionToolProgressData(Record):
    """The event `session.tool.progress` carries it. It is part of `EventSessionToolProgress`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    id: str
    metadata: dict[str, Any]


@define(kw_only=True, eq=False, repr=False)
class EventSessionToolSuccess(Record):
    """This is the event `session.tool.success`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.tool.success"] = "session.tool.success"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionToolSuccessData


@define(kw_only=True, eq=False, repr=False)
class EventSessionToolSuccessData(Record):
    """The event `session.tool.success` carries it. It is part of `EventSessionToolSuccess`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    assistant_message_id: str = attrs.field(metadata={"key": "assistantMessageID"})
    id: str
    content: list[ToolContent]
    metadata: dict[str, Any] | None = None
    executed: bool
    native: SessionMessageNative | None = None


@define(kw_only=True, eq=False, repr=False)
class EventSessionUnarchived(Record):
    """This is the event `session.unarchived`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.unarchived"] = "session.unarchived"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionUnarchivedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionUnarchivedData(Record):
    """The event `session.unarchived` carries it. It is part of `EventSessionUnarchived`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})


@define(kw_only=True, eq=False, repr=False)
class EventSessionUsageUpdated(Record):
    """This is the event `session.usage.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.usage.updated"] = "session.usage.updated"
    location: LocationRef | None = None
    data: EventSessionUsageUpdatedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionUsageUpdatedData(Record):
    """The event `session.usage.updated` carries it. It is part of `EventSessionUsageUpdated`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    cost: float
    tokens: TokenUsageInfo


@define(kw_only=True, eq=False, repr=False)
class EventSessionViewed(Record):
    """This is the event `session.viewed`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["session.viewed"] = "session.viewed"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventSessionViewedData


@define(kw_only=True, eq=False, repr=False)
class EventSessionViewedData(Record):
    """The event `session.viewed` carries it. It is part of `EventSessionViewed`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    idle: float


@define(kw_only=True, eq=False, repr=False)
class EventShellCreated(Record):
    """This is the event `shell.created`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["shell.created"] = "shell.created"
    location: LocationRef | None = None
    data: EventShellCreatedData


@define(kw_only=True, eq=False, repr=False)
class EventShellCreatedData(Record):
    """The event `shell.created` carries it. It is part of `EventShellCreated`."""

    info: ShellInfo


@define(kw_only=True, eq=False, repr=False)
class EventShellDeleted(Record):
    """This is the event `shell.deleted`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["shell.deleted"] = "shell.deleted"
    location: LocationRef | None = None
    data: EventShellDeletedData


@define(kw_only=True, eq=False, repr=False)
class EventShellDeletedData(Record):
    """The event `shell.deleted` carries it. It is part of `EventShellDeleted`."""

    id: str


@define(kw_only=True, eq=False, repr=False)
class EventShellExited(Record):
    """This is the event `shell.exited`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["shell.exited"] = "shell.exited"
    location: LocationRef | None = None
    data: EventShellExitedData


@define(kw_only=True, eq=False, repr=False)
class EventShellExitedData(Record):
    """The event `shell.exited` carries it. It is part of `EventShellExited`."""

    id: str
    exit: float | None = None
    status: Literal["running", "exited", "timeout", "killed"]


@define(kw_only=True, eq=False, repr=False)
class EventSkillUpdated(Record):
    """This is the event `skill.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["skill.updated"] = "skill.updated"
    location: LocationRef | None = None
    data: Any


@define(kw_only=True, eq=False, repr=False)
class EventTuiCommandExecute(Record):
    """This is the event `tui.command.execute`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["tui.command.execute"] = "tui.command.execute"
    location: LocationRef | None = None
    data: EventTuiCommandExecuteData


@define(kw_only=True, eq=False, repr=False)
class EventTuiCommandExecuteData(Record):
    """The event `tui.command.execute` carries it. It is part of `EventTuiCommandExecute`."""

    command: str


@define(kw_only=True, eq=False, repr=False)
class EventTuiPromptAppend(Record):
    """This is the event `tui.prompt.append`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["tui.prompt.append"] = "tui.prompt.append"
    location: LocationRef | None = None
    data: EventTuiPromptAppendData


@define(kw_only=True, eq=False, repr=False)
class EventTuiPromptAppendData(Record):
    """The event `tui.prompt.append` carries it. It is part of `EventTuiPromptAppend`."""

    text: str


@define(kw_only=True, eq=False, repr=False)
class EventTuiSessionSelect(Record):
    """This is the event `tui.session.select`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["tui.session.select"] = "tui.session.select"
    location: LocationRef | None = None
    data: EventTuiSessionSelectData


@define(kw_only=True, eq=False, repr=False)
class EventTuiSessionSelectData(Record):
    """The event `tui.session.select` carries it. It is part of `EventTuiSessionSelect`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    """Session ID to navigate to"""


@define(kw_only=True, eq=False, repr=False)
class EventTuiToastShow(Record):
    """This is the event `tui.toast.show`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["tui.toast.show"] = "tui.toast.show"
    location: LocationRef | None = None
    data: EventTuiToastShowData


@define(kw_only=True, eq=False, repr=False)
class EventTuiToastShowData(Record):
    """The event `tui.toast.show` carries it. It is part of `EventTuiToastShow`."""

    title: str | None = None
    message: str
    variant: Literal["info", "success", "warning", "error"]
    duration: int | None = None


@define(kw_only=True, eq=False, repr=False)
class EventVcsBranchUpdated(Record):
    """This is the event `vcs.branch.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["vcs.branch.updated"] = "vcs.branch.updated"
    location: LocationRef | None = None
    data: EventVcsBranchUpdatedData


@define(kw_only=True, eq=False, repr=False)
class EventVcsBranchUpdatedData(Record):
    """The event `vcs.branch.updated` carries it. It is part of `EventVcsBranchUpdated`."""

    branch: str | None = None


@define(kw_only=True, eq=False, repr=False)
class EventWebsearchUpdated(Record):
    """This is the event `websearch.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["websearch.updated"] = "websearch.updated"
    location: LocationRef | None = None
    data: Any


@define(kw_only=True, eq=False, repr=False)
class EventWorktreeResolved(Record):
    """This is the event `worktree.resolved`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["worktree.resolved"] = "worktree.resolved"
    durable: EventDurable
    location: LocationRef | None = None
    data: EventWorktreeResolvedData


@define(kw_only=True, eq=False, repr=False)
class EventWorktreeResolvedData(Record):
    """The event `worktree.resolved` carries it. It is part of `EventWorktreeResolved`."""

    project_id: str = attrs.field(metadata={"key": "projectID"})
    directory: str
    previous: str
    adopted: list[str] | None = None


@define(kw_only=True, eq=False, repr=False)
class EventWorktreeUpdated(Record):
    """This is the event `worktree.updated`."""

    id: str
    created: float
    metadata: dict[str, Any] | None = None
    type: Literal["worktree.updated"] = "worktree.updated"
    location: LocationRef | None = None
    data: EventWorktreeUpdatedData


@define(kw_only=True, eq=False, repr=False)
class EventWorktreeUpdatedData(Record):
    """The event `worktree.updated` carries it. It is part of `EventWorktreeUpdated`."""

    project_id: str = attrs.field(metadata={"key": "projectID"})


@define(kw_only=True, eq=False, repr=False)
class ExperimentalGenerateTextLegacyResult(Record):
    """`experimental.generate.text_legacy` returns it."""

    text: str


@define(kw_only=True, eq=False, repr=False)
class ExperimentalGenerateTextResult(Record):
    """`experimental.generate.text` returns it."""

    text: str


@define(kw_only=True, eq=False, repr=False)
class ExperimentalMigrationV1StatusResultError(Record):
    """`experimental.migration.v1.status` returns it. It is part of
    `ExperimentalMigrationV1StatusResult`."""

    status: Literal["error"] = "error"
    error: str


@define(kw_only=True, eq=False, repr=False)
class ExperimentalMigrationV1StatusResultRunning(Record):
    """`experimental.migration.v1.status` returns it. It is part of
    `ExperimentalMigrationV1StatusResult`."""

    status: Literal["running"] = "running"
    progress: ExperimentalMigrationV1StatusResultRunningProgress


@define(kw_only=True, eq=False, repr=False)
class ExperimentalMigrationV1StatusResultRunningProgress(Record):
    """`experimental.migration.v1.status` returns it. It is part of
    `ExperimentalMigrationV1StatusResultRunning`."""

    label: str
    numerator: int | None = None
    denominator: int | None = None


@define(kw_only=True, eq=False, repr=False)
class ExperimentalMigrationV1StatusResultStatus(Record):
    """`experimental.migration.v1.status` returns it. It is part of
    `ExperimentalMigrationV1StatusResult`."""

    status: Literal["required", "completed"]


@define(kw_only=True, eq=False, repr=False)
class ExperimentalPersistentPtyHandoffResult(Record):
    """`experimental.persistent_pty.handoff` returns it."""

    handoff: PersistentPtyHandoff | None


@define(kw_only=True, eq=False, repr=False)
class ExperimentalVoiceModelsResult(Record):
    """`experimental.voice.models_` returns it."""

    models: list[VoiceModel]
    default: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ExperimentalVoiceSessionResult(Record):
    """`experimental.voice.session` returns it."""

    transport: VoiceTransport


@define(kw_only=True, eq=False, repr=False)
class FileDiffInfo(Record):
    """`vcs.diff`, `session.get`, `session.diff`, `session.fork`, `session.list`, `session.create`
    and 3 more return it. `experimental.session.import_` takes it. The event
    `session.revert.staged` carries it. It is part of `SessionRevert`."""

    file: str
    patch: str
    additions: int
    deletions: int
    status: Literal["added", "deleted", "modified"]
    more: bool | None = None


@define(kw_only=True, eq=False, repr=False)
class FileNotFoundErrorBody(Record):
    """`fs.list`, `fs.read`, `experimental.fs.watch`, `experimental.media.get` and
    `experimental.artifacts.view` may fail with it."""

    tag: Literal["FileNotFoundError"] = attrs.field(
        default="FileNotFoundError", metadata={"key": "_tag"}
    )
    path: str
    message: str


@define(kw_only=True, eq=False, repr=False)
class FileSystemEntry(Record):
    """`fs.find` and `fs.list` return it."""

    path: str
    type: Literal["file", "directory"]


@define(kw_only=True, eq=False, repr=False)
class FileSystemWrite(Record):
    """`experimental.fs.write` returns it."""

    path: str


@define(kw_only=True, eq=False, repr=False)
class ForbiddenErrorBody(Record):
    """`pty.connect.token`, `experimental.schedule.get`, `experimental.artifacts.get`,
    `experimental.schedule.list`, `experimental.artifacts.list`, `experimental.artifacts.view`
    and 10 more may fail with it."""

    tag: Literal["ForbiddenError"] = attrs.field(default="ForbiddenError", metadata={"key": "_tag"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class FormAlreadySettledErrorBody(Record):
    """`session.form.reply` and `session.form.cancel` may fail with it."""

    tag: Literal["FormAlreadySettledError"] = attrs.field(
        default="FormAlreadySettledError", metadata={"key": "_tag"}
    )
    id: str
    message: str


@define(kw_only=True, eq=False, repr=False)
class FormBooleanField(Record):
    """`form.list`, `integration.get`, `integration.list`, `session.form.get`, `session.form.list`
    and `session.form.create` return it. `session.form.create` takes it. The event
    `form.created` carries it. It is part of `FormField`."""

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
    """`session.form.get` returns it."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    title: str
    metadata: FormMetadata | None = None
    fields: FormFields
    state: FormState


@define(kw_only=True, eq=False, repr=False)
class FormExternalField(Record):
    """`form.list`, `integration.get`, `integration.list`, `session.form.get`, `session.form.list`
    and `session.form.create` return it. `session.form.create` takes it. The event
    `form.created` carries it. It is part of `FormField`."""

    key: str = attrs.field(repr=False)
    type: Literal["external"] = "external"
    url: str
    title: str | None = None
    description: str | None = None


@define(kw_only=True, eq=False, repr=False)
class FormInfo(Record):
    """`form.list`, `session.form.list` and `session.form.create` return it. The event
    `form.created` carries it. It is part of `EventFormCreatedData`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    title: str
    metadata: FormMetadata | None = None
    fields: FormFields


@define(kw_only=True, eq=False, repr=False)
class FormIntegerField(Record):
    """`form.list`, `integration.get`, `integration.list`, `session.form.get`, `session.form.list`
    and `session.form.create` return it. `session.form.create` takes it. The event
    `form.created` carries it. It is part of `FormField`."""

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
    """`session.form.reply` may fail with it."""

    tag: Literal["FormInvalidAnswerError"] = attrs.field(
        default="FormInvalidAnswerError", metadata={"key": "_tag"}
    )
    id: str
    message: str


@define(kw_only=True, eq=False, repr=False)
class FormMultiselectField(Record):
    """`form.list`, `integration.get`, `integration.list`, `session.form.get`, `session.form.list`
    and `session.form.create` return it. `session.form.create` takes it. The event
    `form.created` carries it. It is part of `FormField`."""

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
    """`session.form.get`, `session.form.reply` and `session.form.cancel` may fail with it."""

    tag: Literal["FormNotFoundError"] = attrs.field(
        default="FormNotFoundError", metadata={"key": "_tag"}
    )
    id: str
    message: str


@define(kw_only=True, eq=False, repr=False)
class FormNumberField(Record):
    """`form.list`, `integration.get`, `integration.list`, `session.form.get`, `session.form.list`
    and `session.form.create` return it. `session.form.create` takes it. The event
    `form.created` carries it. It is part of `FormField`."""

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
    """`form.list`, `integration.get`, `integration.list`, `session.form.get`, `session.form.list`
    and `session.form.create` return it. `session.form.create` takes it. The event
    `form.created` carries it. It is part of `FormStringField` and `FormMultiselectField`."""

    value: str
    label: str
    description: str | None = None


@define(kw_only=True, eq=False, repr=False)
class FormStateAnswered(Record):
    """`session.form.get` returns it. It is part of `FormState`."""

    status: Literal["answered"] = "answered"
    answer: FormAnswer


@define(kw_only=True, eq=False, repr=False)
class FormStateCancelled(Record):
    """`session.form.get` returns it. It is part of `FormState`."""

    status: Literal["cancelled"] = "cancelled"
    message: str | None = None


@define(kw_only=True, eq=False, repr=False)
class FormStatePending(Record):
    """`session.form.get` returns it. It is part of `FormState`."""

    status: Literal["pending"] = "pending"


@define(kw_only=True, eq=False, repr=False)
class FormStringField(Record):
    """`form.list`, `integration.get`, `integration.list`, `session.form.get`, `session.form.list`
    and `session.form.create` return it. `session.form.create` takes it. The event
    `form.created` carries it. It is part of `FormField`."""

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
    """`form.list`, `integration.get`, `integration.list`, `session.form.get`, `session.form.list`
    and `session.form.create` return it. `session.form.create` takes it. The event
    `form.created` carries it. It is part of `FormNumberField`, `FormStringField`,
    `FormBooleanField`, `FormIntegerField` and `FormMultiselectField`."""

    key: str = attrs.field(repr=False)
    op: Literal["eq", "neq"]
    value: bool | float | str


@define(kw_only=True, eq=False, repr=False)
class GenerateChoiceAnswer(Record):
    """`experimental.generate.decisions` returns it. It is part of `GenerateDecisionAnswer`."""

    type: Literal["choice"] = "choice"
    name: str
    choice: GenerateChoiceValue
    probabilities: list[GenerateChoiceAnswerProbability]
    confidence: float


@define(kw_only=True, eq=False, repr=False)
class GenerateChoiceAnswerProbability(Record):
    """`experimental.generate.decisions` returns it. It is part of `GenerateChoiceAnswer`."""

    value: GenerateChoiceValue
    probability: float


@define(kw_only=True, eq=False, repr=False)
class GenerateChoiceQuestion(Record):
    """Pick one value from a fixed set. `experimental.generate.decisions` takes it. It is part of
    `GenerateDecisionQuestion`."""

    type: Literal["choice"] = "choice"
    name: str
    """Unique within the request; echoed on the matching answer"""
    instructions: str
    choices: list[GenerateChoiceQuestionChoice]


@define(kw_only=True, eq=False, repr=False)
class GenerateChoiceQuestionChoice(Record):
    """`experimental.generate.decisions` takes it. It is part of `GenerateChoiceQuestion`."""

    value: GenerateChoiceValue
    description: str | None = None


@define(kw_only=True, eq=False, repr=False)
class GenerateDecisionFilePart(Record):
    """`experimental.generate.decisions` takes it. It is part of `GenerateDecisionPart`."""

    type: Literal["file"] = "file"
    data: str
    mime: str
    name: str | None = None


@define(kw_only=True, eq=False, repr=False)
class GenerateDecisionJsonPart(Record):
    """`experimental.generate.decisions` takes it. It is part of `GenerateDecisionPart`."""

    type: Literal["json"] = "json"
    value: Any


@define(kw_only=True, eq=False, repr=False)
class GenerateDecisionResult(Record):
    """`experimental.generate.decisions` returns it."""

    answers: list[GenerateDecisionAnswer]
    """One answer per question, in question order"""
    cost: float | None = None
    tokens: GenerateUsage | None = None
    native: GenerateNative | None = None


@define(kw_only=True, eq=False, repr=False)
class GenerateDecisionTextPart(Record):
    """`experimental.generate.decisions` takes it. It is part of `GenerateDecisionPart`."""

    type: Literal["text"] = "text"
    text: str


@define(kw_only=True, eq=False, repr=False)
class GenerateErrorAnswer(Record):
    """This one question has no answer; the other answers still came back.
    `experimental.generate.decisions` returns it. It is part of `GenerateDecisionAnswer`."""

    type: Literal["error"] = "error"
    name: str
    reason: str
    """Why the question has no answer, for example refusal"""
    message: str | None = None


@define(kw_only=True, eq=False, repr=False)
class GenerateFile(Record):
    """`experimental.generate.image` takes it."""

    data: str
    mime: str
    name: str | None = None


@define(kw_only=True, eq=False, repr=False)
class GenerateImageOutput(Record):
    """`experimental.generate.image` returns it. It is part of `GenerateImageResult`."""

    type: Literal["image"] = "image"
    data: str
    mime: str
    name: str | None = None


@define(kw_only=True, eq=False, repr=False)
class GenerateImageResult(Record):
    """`experimental.generate.image` returns it."""

    images: list[GenerateImageOutput]
    cost: float | None = None
    tokens: GenerateUsage | None = None
    native: GenerateNative | None = None


@define(kw_only=True, eq=False, repr=False)
class GeneratePredicateAnswer(Record):
    """`experimental.generate.decisions` returns it. It is part of `GenerateDecisionAnswer`."""

    type: Literal["predicate"] = "predicate"
    name: str
    probability: float


@define(kw_only=True, eq=False, repr=False)
class GeneratePredicateQuestion(Record):
    """The probability that a statement is true. `experimental.generate.decisions` takes it. It is
    part of `GenerateDecisionQuestion`."""

    type: Literal["predicate"] = "predicate"
    name: str
    """Unique within the request; echoed on the matching answer"""
    instructions: str


@define(kw_only=True, eq=False, repr=False)
class GenerateScoreAnswer(Record):
    """`experimental.generate.decisions` returns it. It is part of `GenerateDecisionAnswer`."""

    type: Literal["score"] = "score"
    name: str
    score: float
    """Probability-weighted level index, so it can fall between levels"""
    probabilities: list[GenerateScoreAnswerProbability]
    confidence: float


@define(kw_only=True, eq=False, repr=False)
class GenerateScoreAnswerProbability(Record):
    """`experimental.generate.decisions` returns it. It is part of `GenerateScoreAnswer`."""

    value: int
    label: str
    probability: float


@define(kw_only=True, eq=False, repr=False)
class GenerateScoreQuestion(Record):
    """Place the input on ordered levels, lowest first. `experimental.generate.decisions` takes it.
    It is part of `GenerateDecisionQuestion`."""

    type: Literal["score"] = "score"
    name: str
    """Unique within the request; echoed on the matching answer"""
    instructions: str
    levels: list[GenerateScoreQuestionLevel]


@define(kw_only=True, eq=False, repr=False)
class GenerateScoreQuestionLevel(Record):
    """`experimental.generate.decisions` takes it. It is part of `GenerateScoreQuestion`."""

    label: str
    description: str | None = None


@define(kw_only=True, eq=False, repr=False)
class GenerateUsage(Record):
    """Token counts, when the provider reports them. `experimental.generate.image` and
    `experimental.generate.decisions` return it. It is part of `GenerateImageResult` and
    `GenerateDecisionResult`."""

    input: float | None = None
    output: float | None = None


@define(kw_only=True, eq=False, repr=False)
class InstructionEntryInfo(Record):
    """`experimental.session.instructions.entry.list` returns it."""

    key: str = attrs.field(repr=False)
    value: Any
    """JSON value attached to the session's instructions"""


@define(kw_only=True, eq=False, repr=False)
class InstructionEntrySnapshotEntry(Record):
    """The event `session.forked` carries it. It is part of `InstructionEntrySnapshot`."""

    key: str = attrs.field(repr=False)
    value: Any
    """JSON value attached to the session's instructions"""
    removed: bool


@define(kw_only=True, eq=False, repr=False)
class InstructionEntryValueTooLargeErrorBody(Record):
    """`experimental.session.instructions.entry.put` may fail with it."""

    tag: Literal["InstructionEntryValueTooLargeError"] = attrs.field(
        default="InstructionEntryValueTooLargeError", metadata={"key": "_tag"}
    )
    actual_bytes: int = attrs.field(metadata={"key": "actualBytes"})
    max_bytes: int = attrs.field(metadata={"key": "maxBytes"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class IntegrationAttempt(Record):
    """`integration.oauth.connect` returns it."""

    attempt_id: str = attrs.field(metadata={"key": "attemptID"})
    url: str
    instructions: str
    mode: Literal["auto", "code"]
    time: IntegrationAttemptTime


@define(kw_only=True, eq=False, repr=False)
class IntegrationAttemptNotFoundErrorBody(Record):
    """`integration.oauth.status`, `integration.command.status` and `integration.oauth.complete`
    may fail with it."""

    tag: Literal["IntegrationAttemptNotFoundError"] = attrs.field(
        default="IntegrationAttemptNotFoundError", metadata={"key": "_tag"}
    )
    integration_id: str = attrs.field(metadata={"key": "integrationID"})
    attempt_id: str = attrs.field(metadata={"key": "attemptID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class IntegrationAttemptStatusComplete(Record):
    """`integration.oauth.status` returns it. It is part of `IntegrationAttemptStatus`."""

    status: Literal["complete"] = "complete"
    time: IntegrationAttemptStatusCompleteTime


@define(kw_only=True, eq=False, repr=False)
class IntegrationAttemptStatusCompleteTime(Record):
    """`integration.oauth.status` returns it. It is part of `IntegrationAttemptStatusComplete`."""

    created: float | Literal["Infinity", "-Infinity", "NaN"]
    expires: float | Literal["Infinity", "-Infinity", "NaN"]


@define(kw_only=True, eq=False, repr=False)
class IntegrationAttemptStatusExpired(Record):
    """`integration.oauth.status` returns it. It is part of `IntegrationAttemptStatus`."""

    status: Literal["expired"] = "expired"
    time: IntegrationAttemptStatusExpiredTime


@define(kw_only=True, eq=False, repr=False)
class IntegrationAttemptStatusExpiredTime(Record):
    """`integration.oauth.status` returns it. It is part of `IntegrationAttemptStatusExpired`."""

    created: float | Literal["Infinity", "-Infinity", "NaN"]
    expires: float | Literal["Infinity", "-Infinity", "NaN"]


@define(kw_only=True, eq=False, repr=False)
class IntegrationAttemptStatusFailed(Record):
    """`integration.oauth.status` returns it. It is part of `IntegrationAttemptStatus`."""

    status: Literal["failed"] = "failed"
    message: str
    time: IntegrationAttemptStatusFailedTime


@define(kw_only=True, eq=False, repr=False)
class IntegrationAttemptStatusFailedTime(Record):
    """`integration.oauth.status` returns it. It is part of `IntegrationAttemptStatusFailed`."""

    created: float | Literal["Infinity", "-Infinity", "NaN"]
    expires: float | Literal["Infinity", "-Infinity", "NaN"]


@define(kw_only=True, eq=False, repr=False)
class IntegrationAttemptStatusPending(Record):
    """`integration.oauth.status` returns it. It is part of `IntegrationAttemptStatus`."""

    status: Literal["pending"] = "pending"
    time: IntegrationAttemptStatusPendingTime


@define(kw_only=True, eq=False, repr=False)
class IntegrationAttemptStatusPendingTime(Record):
    """`integration.oauth.status` returns it. It is part of `IntegrationAttemptStatusPending`."""

    created: float | Literal["Infinity", "-Infinity", "NaN"]
    expires: float | Literal["Infinity", "-Infinity", "NaN"]


@define(kw_only=True, eq=False, repr=False)
class IntegrationAttemptTime(Record):
    """`integration.oauth.connect` returns it. It is part of `IntegrationAttempt`."""

    created: float | Literal["Infinity", "-Infinity", "NaN"]
    expires: float | Literal["Infinity", "-Infinity", "NaN"]


@define(kw_only=True, eq=False, repr=False)
class IntegrationCommandAttempt(Record):
    """`integration.command.connect` returns it."""

    attempt_id: str = attrs.field(metadata={"key": "attemptID"})
    time: IntegrationCommandAttemptTime


@define(kw_only=True, eq=False, repr=False)
class IntegrationCommandAttemptStatusComplete(Record):
    """`integration.command.status` returns it. It is part of `IntegrationCommandAttemptStatus`."""

    status: Literal["complete"] = "complete"
    time: IntegrationCommandAttemptStatusCompleteTime


@define(kw_only=True, eq=False, repr=False)
class IntegrationCommandAttemptStatusCompleteTime(Record):
    """`integration.command.status` returns it. It is part of
    `IntegrationCommandAttemptStatusComplete`."""

    created: float | Literal["Infinity", "-Infinity", "NaN"]
    expires: float | Literal["Infinity", "-Infinity", "NaN"]


@define(kw_only=True, eq=False, repr=False)
class IntegrationCommandAttemptStatusExpired(Record):
    """`integration.command.status` returns it. It is part of `IntegrationCommandAttemptStatus`."""

    status: Literal["expired"] = "expired"
    time: IntegrationCommandAttemptStatusExpiredTime


@define(kw_only=True, eq=False, repr=False)
class IntegrationCommandAttemptStatusExpiredTime(Record):
    """`integration.command.status` returns it. It is part of
    `IntegrationCommandAttemptStatusExpired`."""

    created: float | Literal["Infinity", "-Infinity", "NaN"]
    expires: float | Literal["Infinity", "-Infinity", "NaN"]


@define(kw_only=True, eq=False, repr=False)
class IntegrationCommandAttemptStatusFailed(Record):
    """`integration.command.status` returns it. It is part of `IntegrationCommandAttemptStatus`."""

    status: Literal["failed"] = "failed"
    message: str
    time: IntegrationCommandAttemptStatusFailedTime


@define(kw_only=True, eq=False, repr=False)
class IntegrationCommandAttemptStatusFailedTime(Record):
    """`integration.command.status` returns it. It is part of
    `IntegrationCommandAttemptStatusFailed`."""

    created: float | Literal["Infinity", "-Infinity", "NaN"]
    expires: float | Literal["Infinity", "-Infinity", "NaN"]


@define(kw_only=True, eq=False, repr=False)
class IntegrationCommandAttemptStatusPending(Record):
    """`integration.command.status` returns it. It is part of `IntegrationCommandAttemptStatus`."""

    status: Literal["pending"] = "pending"
    message: str | None = None
    time: IntegrationCommandAttemptStatusPendingTime


@define(kw_only=True, eq=False, repr=False)
class IntegrationCommandAttemptStatusPendingTime(Record):
    """`integration.command.status` returns it. It is part of
    `IntegrationCommandAttemptStatusPending`."""

    created: float | Literal["Infinity", "-Infinity", "NaN"]
    expires: float | Literal["Infinity", "-Infinity", "NaN"]


@define(kw_only=True, eq=False, repr=False)
class IntegrationCommandAttemptTime(Record):
    """`integration.command.connect` returns it. It is part of `IntegrationCommandAttempt`."""

    created: float | Literal["Infinity", "-Infinity", "NaN"]
    expires: float | Literal["Infinity", "-Infinity", "NaN"]


@define(kw_only=True, eq=False, repr=False)
class IntegrationCommandMethod(Record):
    """`integration.get` and `integration.list` return it. It is part of `IntegrationMethod`."""

    id: str
    type: Literal["command"] = "command"
    label: str
    command: list[str]


@define(kw_only=True, eq=False, repr=False)
class IntegrationEnvMethod(Record):
    """`integration.get` and `integration.list` return it. It is part of `IntegrationMethod`."""

    type: Literal["env"] = "env"
    names: list[str]


@define(kw_only=True, eq=False, repr=False)
class IntegrationExternalMethod(Record):
    """`integration.get` and `integration.list` return it. It is part of `IntegrationMethod`."""

    id: str
    type: Literal["external"] = "external"
    label: str
    form: FormFields | None = None


@define(kw_only=True, eq=False, repr=False)
class IntegrationInfo(Record):
    """`integration.get` and `integration.list` return it."""

    id: str
    name: str
    metadata: dict[str, Any] | None = None
    methods: list[IntegrationMethod]
    connections: list[ConnectionInfo]


@define(kw_only=True, eq=False, repr=False)
class IntegrationKeyMethod(Record):
    """`integration.get` and `integration.list` return it. It is part of `IntegrationMethod`."""

    type: Literal["key"] = "key"
    label: str | None = None
    form: FormFields | None = None


@define(kw_only=True, eq=False, repr=False)
class IntegrationMethodNotFoundErrorBody(Record):
    """`integration.command.connect` may fail with it."""

    tag: Literal["IntegrationMethodNotFoundError"] = attrs.field(
        default="IntegrationMethodNotFoundError", metadata={"key": "_tag"}
    )
    integration_id: str = attrs.field(metadata={"key": "integrationID"})
    method_id: str = attrs.field(metadata={"key": "methodID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class IntegrationNotFoundErrorBody(Record):
    """`integration.get`, `integration.connect.key`, `integration.oauth.status`,
    `integration.command.status`, `integration.oauth.complete`, `integration.command.connect`
    and `integration.connect.external` may fail with it."""

    tag: Literal["IntegrationNotFoundError"] = attrs.field(
        default="IntegrationNotFoundError", metadata={"key": "_tag"}
    )
    integration_id: str = attrs.field(metadata={"key": "integrationID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class IntegrationOAuthMethod(Record):
    """`integration.get` and `integration.list` return it. It is part of `IntegrationMethod`."""

    id: str
    type: Literal["oauth"] = "oauth"
    label: str
    form: FormFields | None = None


@define(kw_only=True, eq=False, repr=False)
class InvalidCursorErrorBody(Record):
    """`session.list` and `session.message.list` may fail with it."""

    tag: Literal["InvalidCursorError"] = attrs.field(
        default="InvalidCursorError", metadata={"key": "_tag"}
    )
    message: str


@define(kw_only=True, eq=False, repr=False)
class InvalidRequestErrorBody(Record):
    """`fs.find`, `fs.list`, `fs.read`, `pty.get`, `vcs.get`, `mcp.list` and 160 more may fail with
    it."""

    tag: Literal["InvalidRequestError"] = attrs.field(
        default="InvalidRequestError", metadata={"key": "_tag"}
    )
    message: str
    kind: str | None = None
    field: str | None = None


@define(kw_only=True, eq=False, repr=False)
class LocationNotFoundErrorBody(Record):
    """`fs.find`, `fs.list`, `fs.read`, `pty.get`, `vcs.get`, `mcp.list` and 93 more may fail with
    it."""

    tag: Literal["LocationNotFoundError"] = attrs.field(
        default="LocationNotFoundError", metadata={"key": "_tag"}
    )
    location: LocationPublicRef
    message: str


@define(kw_only=True, eq=False, repr=False)
class LocationPublicInfo(Record):
    """`location.get` returns it."""

    directory: str
    project: LocationPublicInfoProject


@define(kw_only=True, eq=False, repr=False)
class LocationPublicInfoProject(Record):
    """`location.get` returns it. It is part of `LocationPublicInfo`."""

    id: str
    directory: str
    canonical: str


@define(kw_only=True, eq=False, repr=False)
class LocationPublicRef(Record):
    """`session.get`, `session.fork`, `session.list`, `session.create`, `session.context`,
    `session.inbox.list` and 5 more return it. `experimental.session.import_` takes it. The
    events `server.connected` and `session.inbox.enqueued` carry it. `fs.find`, `fs.list`,
    `fs.read`, `pty.get`, `vcs.get`, `mcp.list` and 93 more may fail with it. It is part of
    `SessionInfo`, `EventServerConnected`, `SessionInboxMovePayload`,
    `LocationNotFoundErrorBody`, `SessionMessageLocationSwitched` and
    `SessionMessageLocationSwitchedPrevious`."""

    directory: str


@define(kw_only=True, eq=False, repr=False)
class LocationRef(Record):
    """The events `pty.exited`, `pty.created`, `pty.deleted`, `pty.updated`, `form.created`,
    `form.replied` and 92 more carry it. It is part of `EventPtyExited`, `EventPtyCreated`,
    `EventPtyDeleted`, `EventPtyUpdated`, `EventFormCreated`, `EventFormReplied` and 94 more."""

    directory: str
    workspace_id: str | None = attrs.field(default=None, metadata={"key": "workspaceID"})


@define(kw_only=True, eq=False, repr=False)
class McpLocalConfig(Record):
    """`config.get` returns it. `experimental.mcp.add` takes it. It is part of
    `ConfigInfoMcpServer` and `ExperimentalMcpAddConfig`."""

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
    """`config.get` returns it. `experimental.mcp.add` takes it. It is part of `McpLocalConfig`."""

    startup: int | None = None
    catalog: int | None = None
    execution: int | None = None


@define(kw_only=True, eq=False, repr=False)
class McpOAuthConfig(Record):
    """`config.get` returns it. `experimental.mcp.add` takes it. It is part of `McpRemoteConfig`."""

    client_id: str | None = None
    client_secret: str | None = attrs.field(default=None, repr=False)
    scope: str | None = None
    callback_port: int | None = None
    redirect_uri: str | None = None
    auth_server_metadata_url: str | None = None


@define(kw_only=True, eq=False, repr=False)
class McpRemoteConfig(Record):
    """`config.get` returns it. `experimental.mcp.add` takes it. It is part of
    `ConfigInfoMcpServer` and `ExperimentalMcpAddConfig`."""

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
    """`config.get` returns it. `experimental.mcp.add` takes it. It is part of `McpRemoteConfig`."""

    startup: int | None = None
    catalog: int | None = None
    execution: int | None = None


@define(kw_only=True, eq=False, repr=False)
class McpResource(Record):
    """`mcp.resource.catalog` returns it. It is part of `McpResourceCatalog`."""

    server: str
    name: str
    uri: str
    description: str | None = None
    mime_type: str | None = attrs.field(default=None, metadata={"key": "mimeType"})


@define(kw_only=True, eq=False, repr=False)
class McpResourceCatalog(Record):
    """`mcp.resource.catalog` returns it."""

    resources: list[McpResource]
    templates: list[McpResourceTemplate]


@define(kw_only=True, eq=False, repr=False)
class McpResourceTemplate(Record):
    """`mcp.resource.catalog` returns it. It is part of `McpResourceCatalog`."""

    server: str
    name: str
    uri_template: str = attrs.field(metadata={"key": "uriTemplate"})
    description: str | None = None
    mime_type: str | None = attrs.field(default=None, metadata={"key": "mimeType"})


@define(kw_only=True, eq=False, repr=False)
class McpServer(Record):
    """`mcp.list` returns it."""

    name: str
    status: McpServerStatus
    title: str | None = None
    integration_id: str | None = attrs.field(default=None, metadata={"key": "integrationID"})


@define(kw_only=True, eq=False, repr=False)
class McpServerNotFoundErrorBody(Record):
    """`experimental.mcp.remove`, `experimental.mcp.connect` and `experimental.mcp.disconnect` may
    fail with it."""

    tag: Literal["McpServerNotFoundError"] = attrs.field(
        default="McpServerNotFoundError", metadata={"key": "_tag"}
    )
    server: str
    message: str


@define(kw_only=True, eq=False, repr=False)
class McpStatusConnected(Record):
    """`mcp.list` returns it. It is part of `McpServerStatus`."""

    status: Literal["connected"] = "connected"


@define(kw_only=True, eq=False, repr=False)
class McpStatusDisabled(Record):
    """`mcp.list` returns it. It is part of `McpServerStatus`."""

    status: Literal["disabled"] = "disabled"


@define(kw_only=True, eq=False, repr=False)
class McpStatusFailed(Record):
    """`mcp.list` returns it. It is part of `McpServerStatus`."""

    status: Literal["failed"] = "failed"
    error: str


@define(kw_only=True, eq=False, repr=False)
class McpStatusNeedsAuth(Record):
    """`mcp.list` returns it. It is part of `McpServerStatus`."""

    status: Literal["needs_auth"] = "needs_auth"
    error: str


@define(kw_only=True, eq=False, repr=False)
class McpStatusPending(Record):
    """`mcp.list` returns it. It is part of `McpServerStatus`."""

    status: Literal["pending"] = "pending"


@define(kw_only=True, eq=False, repr=False)
class MessageNotFoundErrorBody(Record):
    """`session.diff`, `session.fork`, `session.message.get` and `session.revert.stage` may fail
    with it."""

    tag: Literal["MessageNotFoundError"] = attrs.field(
        default="MessageNotFoundError", metadata={"key": "_tag"}
    )
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message_id: str = attrs.field(metadata={"key": "messageID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class ModelCapabilities(Record):
    """`model.list` and `model.default` return it. It is part of `ModelInfo`."""

    tools: bool
    input: list[str]
    output: list[str]
    temperature: bool | None = None


@define(kw_only=True, eq=False, repr=False)
class ModelCompatibility(Record):
    """`config.get`, `model.list` and `model.default` return it. It is part of `ModelInfo` and
    `ConfigModel`."""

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
    """`model.list` and `model.default` return it. It is part of `ModelInfo`."""

    tier: ModelCostTier | None = None
    input: float
    output: float
    cache: ModelCostCache


@define(kw_only=True, eq=False, repr=False)
class ModelCostCache(Record):
    """`model.list` and `model.default` return it. It is part of `ModelCost`."""

    read: float
    write: float


@define(kw_only=True, eq=False, repr=False)
class ModelCostTier(Record):
    """`model.list` and `model.default` return it. It is part of `ModelCost`."""

    type: Literal["context"] = "context"
    size: int


@define(kw_only=True, eq=False, repr=False)
class ModelInfo(Record):
    """`model.list` and `model.default` return it."""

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
    """`model.list` and `model.default` return it. It is part of `ModelInfo`."""

    context: int
    input: int | None = None
    output: int


@define(kw_only=True, eq=False, repr=False)
class ModelInfoTime(Record):
    """`model.list` and `model.default` return it. It is part of `ModelInfo`."""

    released: float


@define(kw_only=True, eq=False, repr=False)
class ModelNotFoundErrorBody(Record):
    """`experimental.generate.text`, `experimental.generate.image`,
    `experimental.generate.decisions` and `experimental.generate.text_legacy` may fail with it."""

    tag: Literal["ModelNotFoundError"] = attrs.field(
        default="ModelNotFoundError", metadata={"key": "_tag"}
    )
    provider_id: str = attrs.field(metadata={"key": "providerID"})
    model_id: str = attrs.field(metadata={"key": "modelID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class ModelRef(Record):
    """`agent.get`, `agent.list`, `session.get`, `session.fork`, `session.list`, `session.create`
    and 6 more return it. `session.create`, `session.switch_model`,
    `experimental.generate.text`, `experimental.generate.image`, `experimental.session.import_`,
    `experimental.generate.decisions` and `experimental.generate.text_legacy` take it. The
    events `session.created`, `session.step.started`, `session.model.selected` and
    `session.compaction.ended` carry it. It is part of `AgentInfo`, `SessionInfo`,
    `SessionStatsModelUsage`, `EventSessionCreatedData`, `SessionMessageAssistant`,
    `SessionMessageCompaction` and 4 more."""

    id: str
    provider_id: str = attrs.field(metadata={"key": "providerID"})
    variant: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ModelSettings(Record):
    """`model.list` and `model.default` return it. It is part of `ModelInfo`."""

    compaction: ProviderCompaction | None = None
    cache: ProviderCache | None = None
    encoding: ProviderEncoding | None = None


@define(kw_only=True, eq=False, repr=False)
class ModelVariant(Record):
    """`model.list` and `model.default` return it. It is part of `ModelInfo`."""

    id: str
    settings: ModelVariantSettings | None = None
    headers: dict[str, str] | None = attrs.field(default=None, repr=False)
    body: dict[str, Any] | None = attrs.field(default=None, repr=False)


@define(kw_only=True, eq=False, repr=False)
class ModelVariantSettings(Record):
    """`model.list` and `model.default` return it. It is part of `ModelVariant`."""

    compaction: ProviderCompaction | None = None
    encoding: ProviderEncoding | None = None


@define(kw_only=True, eq=False, repr=False)
class PairingCode(Record):
    """`server.pair` returns it."""

    code: str = attrs.field(repr=False)
    expires_in: int


@define(kw_only=True, eq=False, repr=False)
class PairingSession(Record):
    """`server.connect` returns it."""

    token: str = attrs.field(repr=False)


@define(kw_only=True, eq=False, repr=False)
class PermissionNotFoundErrorBody(Record):
    """`session.permission.get` and `session.permission.reply` may fail with it."""

    tag: Literal["PermissionNotFoundError"] = attrs.field(
        default="PermissionNotFoundError", metadata={"key": "_tag"}
    )
    request_id: str = attrs.field(metadata={"key": "requestID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class PermissionRequest(Record):
    """`session.permission.get`, `permission.request.list` and `session.permission.list` return it."""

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
    """`agent.get`, `agent.list`, `config.get`, `session.get`, `session.fork`, `session.list` and 3
    more return it. `session.create`, `session.update` and `experimental.session.import_` take
    it. The events `session.created` and `session.permissions` carry it. It is part of
    `PermissionRuleset`."""

    action: str
    resource: str
    effect: PermissionEffect


@define(kw_only=True, eq=False, repr=False)
class PermissionSavedInfo(Record):
    """`permission.saved.list` and `permission.saved.update` return it."""

    id: str
    project_id: str = attrs.field(metadata={"key": "projectID"})
    action: str
    resource: str
    time: PermissionSavedInfoTime


@define(kw_only=True, eq=False, repr=False)
class PermissionSavedInfoTime(Record):
    """`permission.saved.list` and `permission.saved.update` return it. It is part of
    `PermissionSavedInfo`."""

    created: float
    updated: float


@define(kw_only=True, eq=False, repr=False)
class PermissionSavedNotFoundErrorBody(Record):
    """`permission.saved.update` may fail with it."""

    tag: Literal["PermissionSavedNotFoundError"] = attrs.field(
        default="PermissionSavedNotFoundError", metadata={"key": "_tag"}
    )
    id: str
    message: str


@define(kw_only=True, eq=False, repr=False)
class PermissionSource(Record):
    """`session.permission.get`, `permission.request.list` and `session.permission.list` return it.
    `session.permission.create` takes it. The event `permission.asked` carries it. It is part of
    `PermissionRequest` and `EventPermissionAskedData`."""

    type: Literal["tool"] = "tool"
    message_id: str = attrs.field(metadata={"key": "messageID"})
    id: str


@define(kw_only=True, eq=False, repr=False)
class PersistentPtyCreateInputSize(Record):
    """`experimental.persistent_pty.create` takes it."""

    cols: int
    rows: int


@define(kw_only=True, eq=False, repr=False)
class PersistentPtyHandoff(Record):
    """`experimental.persistent_pty.handoff` returns it. It is part of
    `ExperimentalPersistentPtyHandoffResult`."""

    directory: str
    instance_id: str = attrs.field(metadata={"key": "instanceID"})
    ticket: str = attrs.field(repr=False)
    expires_at: float | Literal["Infinity", "-Infinity", "NaN"] = attrs.field(
        metadata={"key": "expiresAt"}
    )


@define(kw_only=True, eq=False, repr=False)
class PersistentPtyInfo(Record):
    """`experimental.persistent_pty.get`, `experimental.persistent_pty.list`,
    `experimental.persistent_pty.create`, `experimental.persistent_pty.update` and
    `experimental.persistent_pty.snapshot` return it. The events `persistent-pty.added` and
    `persistent-pty.updated` carry it. It is part of `PersistentPtySnapshot`,
    `EventPersistentPtyAddedData` and `EventPersistentPtyUpdatedData`."""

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
    """`experimental.persistent_pty.get`, `experimental.persistent_pty.list`,
    `experimental.persistent_pty.create`, `experimental.persistent_pty.update` and
    `experimental.persistent_pty.snapshot` return it. The events `persistent-pty.added` and
    `persistent-pty.updated` carry it. It is part of `PersistentPtyInfo`."""

    head: int
    tail: int


@define(kw_only=True, eq=False, repr=False)
class PersistentPtyInfoSize(Record):
    """`experimental.persistent_pty.get`, `experimental.persistent_pty.list`,
    `experimental.persistent_pty.create`, `experimental.persistent_pty.update` and
    `experimental.persistent_pty.snapshot` return it. The events `persistent-pty.added` and
    `persistent-pty.updated` carry it. It is part of `PersistentPtyInfo`."""

    cols: int
    rows: int


@define(kw_only=True, eq=False, repr=False)
class PersistentPtyReadResult(Record):
    """`experimental.persistent_pty.read` returns it."""

    pty_id: str = attrs.field(metadata={"key": "ptyID"})
    title: str
    cwd: str
    foreground_process: str | None = attrs.field(metadata={"key": "foregroundProcess"})
    screen: PersistentPtyReadResultScreen


@define(kw_only=True, eq=False, repr=False)
class PersistentPtyReadResultScreen(Record):
    """`experimental.persistent_pty.read` returns it. It is part of `PersistentPtyReadResult`."""

    text: str
    cols: int
    rows: int
    cursor: PersistentPtyReadResultScreenCursor


@define(kw_only=True, eq=False, repr=False)
class PersistentPtyReadResultScreenCursor(Record):
    """`experimental.persistent_pty.read` returns it. It is part of
    `PersistentPtyReadResultScreen`."""

    x: int
    y: int


@define(kw_only=True, eq=False, repr=False)
class PersistentPtySnapshot(Record):
    """`experimental.persistent_pty.snapshot` returns it."""

    info: PersistentPtyInfo
    text: str
    checkpoint: str
    cursor: PersistentPtySnapshotCursor


@define(kw_only=True, eq=False, repr=False)
class PersistentPtySnapshotCursor(Record):
    """`experimental.persistent_pty.snapshot` returns it. It is part of `PersistentPtySnapshot`."""

    x: int
    y: int


@define(kw_only=True, eq=False, repr=False)
class PersistentPtyUpdateInputSize(Record):
    """`experimental.persistent_pty.update` takes it."""

    cols: int
    rows: int


@define(kw_only=True, eq=False, repr=False)
class PluginFeatures(Record):
    """`plugin.list` and `plugin.check` return it. It is part of `PluginInfo`."""

    server: bool | None = None
    tui: bool | None = None
    rpc: bool | None = None
    gui: bool | None = None


@define(kw_only=True, eq=False, repr=False)
class PluginGuiBundle(Record):
    """`plugin.gui` returns it."""

    code: str = attrs.field(repr=False)
    revision: str
    options: dict[str, Any]


@define(kw_only=True, eq=False, repr=False)
class PluginInfo(Record):
    """`plugin.list` and `plugin.check` return it."""

    id: str | None = None
    source: PluginSource
    features: PluginFeatures
    state: PluginState


@define(kw_only=True, eq=False, repr=False)
class PluginNotFoundErrorBody(Record):
    """`plugin.gui` may fail with it."""

    tag: Literal["PluginNotFoundError"] = attrs.field(
        default="PluginNotFoundError", metadata={"key": "_tag"}
    )
    plugin_id: str = attrs.field(metadata={"key": "pluginID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class PluginSourceBuiltin(Record):
    """`plugin.list` and `plugin.check` return it. It is part of `PluginSource`."""

    type: Literal["builtin"] = "builtin"


@define(kw_only=True, eq=False, repr=False)
class PluginSourceLocal(Record):
    """`plugin.list` and `plugin.check` return it. It is part of `PluginSource`."""

    type: Literal["local"] = "local"
    path: str


@define(kw_only=True, eq=False, repr=False)
class PluginSourcePackage(Record):
    """`plugin.list` and `plugin.check` return it. It is part of `PluginSource`."""

    type: Literal["package"] = "package"
    target: str
    version: str | None = None
    outdated: bool | None = None
    updating: bool | None = None


@define(kw_only=True, eq=False, repr=False)
class PluginSourceSdk(Record):
    """`plugin.list` and `plugin.check` return it. It is part of `PluginSource`."""

    type: Literal["sdk"] = "sdk"


@define(kw_only=True, eq=False, repr=False)
class PluginStateActive(Record):
    """`plugin.list` and `plugin.check` return it. It is part of `PluginState`."""

    status: Literal["active"] = "active"


@define(kw_only=True, eq=False, repr=False)
class PluginStateFailed(Record):
    """`plugin.list` and `plugin.check` return it. It is part of `PluginState`."""

    status: Literal["failed"] = "failed"
    error: str
    ref: str | None = None


@define(kw_only=True, eq=False, repr=False)
class Project(Record):
    """`project.list` and `project.update` return it."""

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
    """`project.list` and `project.update` return it. `project.update` takes it. The event
    `project.updated` carries it. It is part of `Project` and `EventProjectUpdatedData`."""

    start: str | None = None
    """Startup script to run when creating a new workspace (worktree)"""


@define(kw_only=True, eq=False, repr=False)
class ProjectIcon(Record):
    """`project.list` and `project.update` return it. `project.update` takes it. The event
    `project.updated` carries it. It is part of `Project` and `EventProjectUpdatedData`."""

    url: str | None = None
    override: str | None = None
    color: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ProjectNotFoundErrorBody(Record):
    """`worktree.list`, `project.update`, `worktree.create`, `worktree.remove` and
    `worktree.refresh` may fail with it."""

    tag: Literal["ProjectNotFoundError"] = attrs.field(
        default="ProjectNotFoundError", metadata={"key": "_tag"}
    )
    project_id: str = attrs.field(metadata={"key": "projectID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class ProjectTime(Record):
    """`project.list` and `project.update` return it. The event `project.updated` carries it. It is
    part of `Project` and `EventProjectUpdatedData`."""

    created: int
    updated: int
    active: int
    archived: int | None = None


@define(kw_only=True, eq=False, repr=False)
class PromptAgentAttachment(Record):
    """`session.prompt`, `session.context`, `session.inbox.list`, `session.message.get`,
    `session.message.list` and `experimental.session.export` return it. `session.prompt` and
    `session.command` take it. The event `session.inbox.enqueued` carries it. It is part of
    `SessionMessageUser` and `SessionInboxUserPayload`."""

    name: str
    mention: PromptMention | None = None


@define(kw_only=True, eq=False, repr=False)
class PromptFileAttachment(Record):
    """`session.prompt`, `session.context`, `session.inbox.list`, `session.message.get`,
    `session.message.list` and `experimental.session.export` return it. The event
    `session.inbox.enqueued` carries it. It is part of `SessionMessageUser` and
    `SessionInboxUserPayload`."""

    data: str
    mime: str
    source: PromptFileSource
    name: str | None = None
    description: str | None = None
    mention: PromptMention | None = None


@define(kw_only=True, eq=False, repr=False)
class PromptFileSourceInline(Record):
    """`session.prompt`, `session.context`, `session.inbox.list`, `session.message.get`,
    `session.message.list` and `experimental.session.export` return it. `session.prompt` and
    `session.command` take it. The event `session.inbox.enqueued` carries it. It is part of
    `PromptFileSource`."""

    type: Literal["inline"] = "inline"


@define(kw_only=True, eq=False, repr=False)
class PromptFileSourceUri(Record):
    """`session.prompt`, `session.context`, `session.inbox.list`, `session.message.get`,
    `session.message.list` and `experimental.session.export` return it. `session.prompt` and
    `session.command` take it. The event `session.inbox.enqueued` carries it. It is part of
    `PromptFileSource`."""

    type: Literal["uri"] = "uri"
    uri: str


@define(kw_only=True, eq=False, repr=False)
class PromptInputFileAttachment(Record):
    """`session.prompt` and `session.command` take it."""

    uri: str
    source: PromptFileSource | None = None
    name: str | None = None
    description: str | None = None
    mention: PromptMention | None = None


@define(kw_only=True, eq=False, repr=False)
class PromptInputSkillAttachment(Record):
    """`session.prompt` and `session.command` take it."""

    id: str
    mention: PromptMention | None = None


@define(kw_only=True, eq=False, repr=False)
class PromptMention(Record):
    """`session.prompt`, `session.context`, `session.inbox.list`, `session.message.get`,
    `session.message.list` and `experimental.session.export` return it. `session.prompt` and
    `session.command` take it. The event `session.inbox.enqueued` carries it. It is part of
    `PromptFileAttachment`, `PromptAgentAttachment`, `PromptSkillAttachment`,
    `PromptInputFileAttachment` and `PromptInputSkillAttachment`."""

    start: float
    end: float
    text: str


@define(kw_only=True, eq=False, repr=False)
class PromptSkillAttachment(Record):
    """`session.prompt`, `session.context`, `session.inbox.list`, `session.message.get`,
    `session.message.list` and `experimental.session.export` return it. The event
    `session.inbox.enqueued` carries it. It is part of `SessionMessageUser` and
    `SessionInboxUserPayload`."""

    id: str
    name: str
    text: str | None = None
    mention: PromptMention | None = None


@define(kw_only=True, eq=False, repr=False)
class ProviderCache(Record):
    """`agent.get`, `agent.list`, `model.list`, `provider.get`, `model.default` and `provider.list`
    return it. It is part of `ModelSettings` and `ProviderSettings`."""

    ttl: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ProviderCompactionNative(Record):
    """`agent.get`, `agent.list`, `model.list`, `provider.get`, `model.default` and `provider.list`
    return it. It is part of `ProviderCompaction`."""

    type: Literal["native"] = "native"


@define(kw_only=True, eq=False, repr=False)
class ProviderCompactionSummary(Record):
    """`agent.get`, `agent.list`, `model.list`, `provider.get`, `model.default` and `provider.list`
    return it. It is part of `ProviderCompaction`."""

    type: Literal["summary"] = "summary"


@define(kw_only=True, eq=False, repr=False)
class ProviderCompatibility(Record):
    """`config.get`, `provider.get` and `provider.list` return it. It is part of `ProviderInfo` and
    `ConfigProvider`."""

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
    """`provider.get` and `provider.list` return it."""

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
    """`provider.get`, `experimental.generate.text`, `experimental.generate.image`,
    `experimental.artifacts.create`, `experimental.generate.decisions` and
    `experimental.generate.text_legacy` may fail with it."""

    tag: Literal["ProviderNotFoundError"] = attrs.field(
        default="ProviderNotFoundError", metadata={"key": "_tag"}
    )
    provider_id: str = attrs.field(metadata={"key": "providerID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class ProviderRequest(Record):
    """`agent.get` and `agent.list` return it. It is part of `AgentInfo`."""

    settings: ProviderSettings
    headers: dict[str, str] = attrs.field(repr=False)
    body: dict[str, Any] = attrs.field(repr=False)


@define(kw_only=True, eq=False, repr=False)
class ProviderRequestErrorBody(Record):
    """`experimental.generate.text`, `experimental.generate.image`,
    `experimental.generate.decisions` and `experimental.generate.text_legacy` may fail with it."""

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
    """`agent.get`, `agent.list`, `provider.get` and `provider.list` return it. It is part of
    `ProviderInfo` and `ProviderRequest`."""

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
    """`pty.get`, `pty.list`, `pty.create` and `pty.update` return it. The events `pty.created` and
    `pty.updated` carry it. It is part of `EventPtyCreatedData` and `EventPtyUpdatedData`."""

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
    """`experimental.persistent_pty.update` may fail with it."""

    tag: Literal["PtyFeatureUnsupportedError"] = attrs.field(
        default="PtyFeatureUnsupportedError", metadata={"key": "_tag"}
    )
    feature: str
    message: str


@define(kw_only=True, eq=False, repr=False)
class PtyNotFoundErrorBody(Record):
    """`pty.get`, `pty.remove`, `pty.update`, `pty.connect.token`,
    `experimental.persistent_pty.get`, `experimental.persistent_pty.remove` and 3 more may fail
    with it."""

    tag: Literal["PtyNotFoundError"] = attrs.field(
        default="PtyNotFoundError", metadata={"key": "_tag"}
    )
    pty_id: str = attrs.field(metadata={"key": "ptyID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class PtyTicketConnectToken(Record):
    """`pty.connect.token`, `experimental.mcp.client.token` and
    `experimental.persistent_pty.connect_token` return it."""

    ticket: str = attrs.field(repr=False)
    expires_in: int


@define(kw_only=True, eq=False, repr=False)
class PtyUpdateSize(Record):
    """`pty.update` takes it."""

    rows: int
    cols: int


@define(kw_only=True, eq=False, repr=False)
class ReferenceGitSource(Record):
    """`reference.list` returns it. It is part of `ReferenceSource`."""

    type: Literal["git"] = "git"
    repository: str
    branch: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ReferenceInfo(Record):
    """`reference.list` returns it."""

    name: str
    path: str
    description: str | None = None
    hidden: bool | None = None
    source: ReferenceSource


@define(kw_only=True, eq=False, repr=False)
class ReferenceLocalSource(Record):
    """`reference.list` returns it. It is part of `ReferenceSource`."""

    type: Literal["local"] = "local"
    path: str


@define(kw_only=True, eq=False, repr=False)
class RpcErrorBody(Record):
    """`rpc.call` may fail with it."""

    tag: Literal["RpcError"] = attrs.field(default="RpcError", metadata={"key": "_tag"})
    type: str
    message: str
    data: Any = None


@define(kw_only=True, eq=False, repr=False)
class RpcInternalErrorBody(Record):
    """`rpc.call` may fail with it."""

    tag: Literal["RpcInternalError"] = attrs.field(
        default="RpcInternalError", metadata={"key": "_tag"}
    )
    type: Literal["rpc.internal", "rpc.invalid_output"]
    message: str
    data: Any = None


@define(kw_only=True, eq=False, repr=False)
class RpcOutput(Record):
    """`rpc.call` returns it."""

    output: Any = None


@define(kw_only=True, eq=False, repr=False)
class ScheduleActionPrompt(Record):
    """`experimental.schedule.get`, `experimental.schedule.list`, `experimental.schedule.pause`,
    `experimental.schedule.create` and `experimental.schedule.resume` return it. It is part of
    `ScheduleAction`."""

    type: Literal["prompt"] = "prompt"
    prompt: str


@define(kw_only=True, eq=False, repr=False)
class ScheduleConditionCode(Record):
    """`experimental.schedule.get`, `experimental.schedule.list`, `experimental.schedule.pause`,
    `experimental.schedule.create` and `experimental.schedule.resume` return it. It is part of
    `ScheduleCondition`."""

    type: Literal["code"] = "code"
    code: str = attrs.field(repr=False)


@define(kw_only=True, eq=False, repr=False)
class ScheduleConditionInputCode(Record):
    """`experimental.schedule.create` takes it. It is part of `ScheduleConditionInput`."""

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
    """`experimental.schedule.create` takes it. It is part of `ScheduleConditionInput`."""

    run: str
    """Shell command to run in the Session's directory. Alone, exit 0 wakes and stdout is appended."""
    is_: str | None = attrs.field(default=None, metadata={"key": "is"})
    matches: str | None = None
    changes: bool | None = None
    code: Any = None


@define(kw_only=True, eq=False, repr=False)
class ScheduleConditionShell(Record):
    """`experimental.schedule.get`, `experimental.schedule.list`, `experimental.schedule.pause`,
    `experimental.schedule.create` and `experimental.schedule.resume` return it. It is part of
    `ScheduleCondition`."""

    type: Literal["shell"] = "shell"
    run: str
    is_: str | None = attrs.field(default=None, metadata={"key": "is"})
    matches: str | None = None
    changes: bool | None = None


@define(kw_only=True, eq=False, repr=False)
class ScheduleEnds(Record):
    """`experimental.schedule.create` takes it."""

    after: str | None = None
    at: str | None = None
    times: int | None = None


@define(kw_only=True, eq=False, repr=False)
class ScheduleInfo(Record):
    """`experimental.schedule.get`, `experimental.schedule.list`, `experimental.schedule.pause`,
    `experimental.schedule.create` and `experimental.schedule.resume` return it."""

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
    """`experimental.schedule.get`, `experimental.schedule.list`, `experimental.schedule.pause`,
    `experimental.schedule.create` and `experimental.schedule.resume` return it. It is part of
    `ScheduleInfo`."""

    created: float
    updated: float


@define(kw_only=True, eq=False, repr=False)
class ScheduleNotFoundErrorBody(Record):
    """`experimental.schedule.get`, `experimental.schedule.pause`, `experimental.schedule.delete`
    and `experimental.schedule.resume` may fail with it."""

    tag: Literal["ScheduleNotFoundError"] = attrs.field(
        default="ScheduleNotFoundError", metadata={"key": "_tag"}
    )
    schedule_id: str = attrs.field(metadata={"key": "scheduleID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class ScheduleWhenAt(Record):
    """`experimental.schedule.get`, `experimental.schedule.list`, `experimental.schedule.pause`,
    `experimental.schedule.create` and `experimental.schedule.resume` return it. It is part of
    `ScheduleWhen`."""

    type: Literal["at"] = "at"
    at: str
    tz: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ScheduleWhenCron(Record):
    """`experimental.schedule.get`, `experimental.schedule.list`, `experimental.schedule.pause`,
    `experimental.schedule.create` and `experimental.schedule.resume` return it. It is part of
    `ScheduleWhen`."""

    type: Literal["cron"] = "cron"
    cron: str
    tz: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ScheduleWhenEvery(Record):
    """`experimental.schedule.get`, `experimental.schedule.list`, `experimental.schedule.pause`,
    `experimental.schedule.create` and `experimental.schedule.resume` return it. It is part of
    `ScheduleWhen`."""

    type: Literal["every"] = "every"
    every: str
    tz: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ScheduleWhenIn(Record):
    """`experimental.schedule.get`, `experimental.schedule.list`, `experimental.schedule.pause`,
    `experimental.schedule.create` and `experimental.schedule.resume` return it. It is part of
    `ScheduleWhen`."""

    type: Literal["in"] = "in"
    in_: str = attrs.field(metadata={"key": "in"})
    tz: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ScheduleWhenInputAt(Record):
    """`experimental.schedule.create` takes it. It is part of `ScheduleWhenInput`."""

    at: str
    in_: Any = attrs.field(default=None, metadata={"key": "in"})
    every: Any = None
    cron: Any = None
    tz: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ScheduleWhenInputCron(Record):
    """`experimental.schedule.create` takes it. It is part of `ScheduleWhenInput`."""

    cron: str
    in_: Any = attrs.field(default=None, metadata={"key": "in"})
    at: Any = None
    every: Any = None
    tz: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ScheduleWhenInputEvery(Record):
    """`experimental.schedule.create` takes it. It is part of `ScheduleWhenInput`."""

    every: str
    in_: Any = attrs.field(default=None, metadata={"key": "in"})
    at: Any = None
    cron: Any = None
    tz: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ScheduleWhenInputIn(Record):
    """`experimental.schedule.create` takes it. It is part of `ScheduleWhenInput`."""

    in_: str = attrs.field(metadata={"key": "in"})
    at: Any = None
    every: Any = None
    cron: Any = None
    tz: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ServerInfo(Record):
    """`server.info` returns it."""

    version: str
    pid: int
    hostname: str | None = None
    urls: list[str]
    paths: ServerInfoPaths
    capabilities: ServerInfoCapabilities | None = None


@define(kw_only=True, eq=False, repr=False)
class ServerInfoCapabilities(Record):
    """`server.info` returns it. It is part of `ServerInfo`."""

    persistent_pty: bool | None = attrs.field(default=None, metadata={"key": "persistentPty"})


@define(kw_only=True, eq=False, repr=False)
class ServerInfoPaths(Record):
    """`server.info` returns it. It is part of `ServerInfo`."""

    tmp: str


@define(kw_only=True, eq=False, repr=False)
class ServiceUnavailableErrorBody(Record):
    """`vcs.base`, `vcs.diff`, `vcs.init`, `agent.list`, `model.list`, `provider.get` and 33 more
    may fail with it."""

    tag: Literal["ServiceUnavailableError"] = attrs.field(
        default="ServiceUnavailableError", metadata={"key": "_tag"}
    )
    message: str
    service: str | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionBusyErrorBody(Record):
    """`session.revert.clear`, `session.revert.stage` and `session.revert.commit` may fail with it."""

    tag: Literal["SessionBusyError"] = attrs.field(
        default="SessionBusyError", metadata={"key": "_tag"}
    )
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class SessionForkBoundaryBefore(Record):
    """`session.get`, `session.fork`, `session.list`, `session.create`,
    `experimental.session.export` and `experimental.session.import_` return it.
    `experimental.session.import_` takes it. The event `session.forked` carries it. It is part
    of `SessionForkBoundary`."""

    type: Literal["before"] = "before"
    message_id: str = attrs.field(metadata={"key": "messageID"})


@define(kw_only=True, eq=False, repr=False)
class SessionForkBoundaryThrough(Record):
    """`session.get`, `session.fork`, `session.list`, `session.create`,
    `experimental.session.export` and `experimental.session.import_` return it.
    `experimental.session.import_` takes it. The event `session.forked` carries it. It is part
    of `SessionForkBoundary`."""

    type: Literal["through"] = "through"
    message_id: str = attrs.field(metadata={"key": "messageID"})


@define(kw_only=True, eq=False, repr=False)
class SessionGenerateResult(Record):
    """`session.generate` returns it."""

    text: str


@define(kw_only=True, eq=False, repr=False)
class SessionInboxCompaction(Record):
    """`session.compact` and `session.inbox.list` return it. It is part of `SessionInboxInfo`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    time: SessionInboxCompactionTime
    type: Literal["compaction"] = "compaction"
    payload: SessionInboxCompactionPayload
    delivery: SessionInboxDelivery


@define(kw_only=True, eq=False, repr=False)
class SessionInboxCompactionTime(Record):
    """`session.compact` and `session.inbox.list` return it. It is part of
    `SessionInboxCompaction`."""

    created: float


@define(kw_only=True, eq=False, repr=False)
class SessionInboxItemCompaction(Record):
    """The event `session.inbox.enqueued` carries it. It is part of `SessionInboxItem`."""

    type: Literal["compaction"] = "compaction"
    payload: SessionInboxCompactionPayload
    delivery: SessionInboxDelivery


@define(kw_only=True, eq=False, repr=False)
class SessionInboxItemMove(Record):
    """The event `session.inbox.enqueued` carries it. It is part of `SessionInboxItem`."""

    type: Literal["move"] = "move"
    payload: SessionInboxMovePayload
    delivery: SessionInboxDelivery


@define(kw_only=True, eq=False, repr=False)
class SessionInboxItemSynthetic(Record):
    """The event `session.inbox.enqueued` carries it. It is part of `SessionInboxItem`."""

    type: Literal["synthetic"] = "synthetic"
    payload: SessionInboxSyntheticPayload
    delivery: SessionInboxDelivery


@define(kw_only=True, eq=False, repr=False)
class SessionInboxItemUser(Record):
    """The event `session.inbox.enqueued` carries it. It is part of `SessionInboxItem`."""

    type: Literal["user"] = "user"
    payload: SessionInboxUserPayload
    delivery: SessionInboxDelivery


@define(kw_only=True, eq=False, repr=False)
class SessionInboxMove(Record):
    """`session.inbox.list` returns it. It is part of `SessionInboxInfo`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    time: SessionInboxMoveTime
    type: Literal["move"] = "move"
    delivery: SessionInboxDelivery
    payload: SessionInboxMovePayload


@define(kw_only=True, eq=False, repr=False)
class SessionInboxMovePayload(Record):
    """`session.inbox.list` returns it. The event `session.inbox.enqueued` carries it. It is part
    of `SessionInboxMove` and `SessionInboxItemMove`."""

    project_id: str = attrs.field(metadata={"key": "projectID"})
    subpath: str | None = None
    location: LocationPublicRef


@define(kw_only=True, eq=False, repr=False)
class SessionInboxMoveTime(Record):
    """`session.inbox.list` returns it. It is part of `SessionInboxMove`."""

    created: float


@define(kw_only=True, eq=False, repr=False)
class SessionInboxSynthetic(Record):
    """`session.synthetic` and `session.inbox.list` return it. It is part of `SessionInboxInfo`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    time: SessionInboxSyntheticTime
    type: Literal["synthetic"] = "synthetic"
    payload: SessionInboxSyntheticPayload
    delivery: SessionInboxDelivery


@define(kw_only=True, eq=False, repr=False)
class SessionInboxSyntheticPayload(Record):
    """`session.synthetic` and `session.inbox.list` return it. The event `session.inbox.enqueued`
    carries it. It is part of `SessionInboxSynthetic` and `SessionInboxItemSynthetic`."""

    text: str
    description: str | None = None
    metadata: dict[str, Any] | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionInboxSyntheticTime(Record):
    """`session.synthetic` and `session.inbox.list` return it. It is part of
    `SessionInboxSynthetic`."""

    created: float


@define(kw_only=True, eq=False, repr=False)
class SessionInboxUser(Record):
    """`session.prompt` and `session.inbox.list` return it. It is part of `SessionInboxInfo`."""

    id: str
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    time: SessionInboxUserTime
    type: Literal["user"] = "user"
    payload: SessionInboxUserPayload
    delivery: SessionInboxDelivery


@define(kw_only=True, eq=False, repr=False)
class SessionInboxUserPayload(Record):
    """`session.prompt` and `session.inbox.list` return it. The event `session.inbox.enqueued`
    carries it. It is part of `SessionInboxUser` and `SessionInboxItemUser`."""

    text: str
    files: list[PromptFileAttachment] | None = None
    agents: list[PromptAgentAttachment] | None = None
    skills: list[PromptSkillAttachment] | None = None
    metadata: dict[str, Any] | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionInboxUserTime(Record):
    """`session.prompt` and `session.inbox.list` return it. It is part of `SessionInboxUser`."""

    created: float


@define(kw_only=True, eq=False, repr=False)
class SessionInfo(Record):
    """`session.get`, `session.fork`, `session.list`, `session.create`,
    `experimental.session.export` and `experimental.session.import_` return it.
    `experimental.session.import_` takes it. It is part of `SessionTransferData`."""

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
    """`session.get`, `session.fork`, `session.list`, `session.create`,
    `experimental.session.export` and `experimental.session.import_` return it.
    `experimental.session.import_` takes it. It is part of `SessionInfo`."""

    session_id: str = attrs.field(metadata={"key": "sessionID"})
    boundary: SessionForkBoundary


@define(kw_only=True, eq=False, repr=False)
class SessionInfoTime(Record):
    """`session.get`, `session.fork`, `session.list`, `session.create`,
    `experimental.session.export` and `experimental.session.import_` return it.
    `experimental.session.import_` takes it. It is part of `SessionInfo`."""

    created: float
    updated: float
    busy: float | None = None
    idle: float | None = None
    viewed: float | None = None
    archived: float | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionInterruptResponse(Record):
    """`session.interrupt` returns it."""

    interrupted: bool
    """Whether an active execution owned by this OpenCode process was interrupted."""


@define(kw_only=True, eq=False, repr=False)
class SessionMessageAgentSelected(Record):
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. It is part of `SessionMessageInfo`."""

    id: str
    metadata: dict[str, Any] | None = None
    time: SessionMessageAgentSelectedTime
    type: Literal["agent-switched"] = "agent-switched"
    agent: str
    previous: str | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionMessageAgentSelectedTime(Record):
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. It is part of `SessionMessageAgentSelected`."""

    created: float


@define(kw_only=True, eq=False, repr=False)
class SessionMessageAssistant(Record):
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. It is part of `SessionMessageInfo`."""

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
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. It is part of
    `SessionMessageAssistantContentEntry`."""

    type: Literal["reasoning"] = "reasoning"
    text: str
    native: SessionMessageNative | None = None
    time: SessionMessageAssistantReasoningTime | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionMessageAssistantReasoningTime(Record):
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. It is part of `SessionMessageAssistantReasoning`."""

    created: float
    completed: float | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionMessageAssistantRetry(Record):
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. It is part of `SessionMessageAssistant`."""

    attempt: int
    at: float
    error: SessionStructuredError


@define(kw_only=True, eq=False, repr=False)
class SessionMessageAssistantSnapshot(Record):
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. It is part of `SessionMessageAssistant`."""

    start: str | None = None
    end: str | None = None
    files: list[str] | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionMessageAssistantText(Record):
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. It is part of
    `SessionMessageAssistantContentEntry`."""

    type: Literal["text"] = "text"
    text: str
    native: SessionMessageNative | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionMessageAssistantTime(Record):
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. It is part of `SessionMessageAssistant`."""

    created: float
    streamed: float | None = None
    completed: float | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionMessageAssistantTool(Record):
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. It is part of
    `SessionMessageAssistantContentEntry`."""

    type: Literal["tool"] = "tool"
    id: str
    name: str
    executed: bool | None = None
    native: SessionMessageNative | None = None
    state: SessionMessageAssistantToolState
    time: SessionMessageAssistantToolTime


@define(kw_only=True, eq=False, repr=False)
class SessionMessageAssistantToolTime(Record):
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. It is part of `SessionMessageAssistantTool`."""

    created: float
    ran: float | None = None
    completed: float | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionMessageCompaction(Record):
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. It is part of `SessionMessageInfo`."""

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
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. It is part of `SessionMessageCompaction`."""

    created: float


@define(kw_only=True, eq=False, repr=False)
class SessionMessageIdle(Record):
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. It is part of `SessionMessageInfo`."""

    id: str
    metadata: dict[str, Any] | None = None
    time: SessionMessageIdleTime
    type: Literal["idle"] = "idle"
    outcome: Literal["succeeded", "failed", "interrupted"]
    error: SessionStructuredError | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionMessageIdleTime(Record):
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. It is part of `SessionMessageIdle`."""

    created: float


@define(kw_only=True, eq=False, repr=False)
class SessionMessageLocationSwitched(Record):
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. It is part of `SessionMessageInfo`."""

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
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. It is part of `SessionMessageLocationSwitched`."""

    location: LocationPublicRef
    project_id: str | None = attrs.field(default=None, metadata={"key": "projectID"})
    subpath: str | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionMessageLocationSwitchedTime(Record):
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. It is part of `SessionMessageLocationSwitched`."""

    created: float


@define(kw_only=True, eq=False, repr=False)
class SessionMessageModelSelected(Record):
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. It is part of `SessionMessageInfo`."""

    id: str
    metadata: dict[str, Any] | None = None
    time: SessionMessageModelSelectedTime
    type: Literal["model-switched"] = "model-switched"
    model: ModelRef
    previous: ModelRef | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionMessageModelSelectedTime(Record):
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. It is part of `SessionMessageModelSelected`."""

    created: float


@define(kw_only=True, eq=False, repr=False)
class SessionMessageShell(Record):
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. It is part of `SessionMessageInfo`."""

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
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. It is part of `SessionMessageShell`."""

    output: str
    cursor: int
    size: int
    truncated: bool


@define(kw_only=True, eq=False, repr=False)
class SessionMessageShellTime(Record):
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. It is part of `SessionMessageShell`."""

    created: float
    completed: float | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionMessageSkill(Record):
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. It is part of `SessionMessageInfo`."""

    id: str
    metadata: dict[str, Any] | None = None
    time: SessionMessageSkillTime
    type: Literal["skill"] = "skill"
    skill: str
    name: str
    text: str


@define(kw_only=True, eq=False, repr=False)
class SessionMessageSkillTime(Record):
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. It is part of `SessionMessageSkill`."""

    created: float


@define(kw_only=True, eq=False, repr=False)
class SessionMessageSynthetic(Record):
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. It is part of `SessionMessageInfo`."""

    id: str
    metadata: dict[str, Any] | None = None
    time: SessionMessageSyntheticTime
    text: str
    description: str | None = None
    type: Literal["synthetic"] = "synthetic"


@define(kw_only=True, eq=False, repr=False)
class SessionMessageSyntheticTime(Record):
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. It is part of `SessionMessageSynthetic`."""

    created: float


@define(kw_only=True, eq=False, repr=False)
class SessionMessageSystem(Record):
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. It is part of `SessionMessageInfo`."""

    id: str
    metadata: dict[str, Any] | None = None
    time: SessionMessageSystemTime
    type: Literal["system"] = "system"
    text: str
    description: str | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionMessageSystemTime(Record):
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. It is part of `SessionMessageSystem`."""

    created: float


@define(kw_only=True, eq=False, repr=False)
class SessionMessageToolStateCompleted(Record):
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. It is part of `SessionMessageAssistantToolState`."""

    status: Literal["completed"] = "completed"
    input: dict[str, Any]
    content: list[ToolContent]
    metadata: dict[str, Any] | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionMessageToolStateError(Record):
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. It is part of `SessionMessageAssistantToolState`."""

    status: Literal["error"] = "error"
    input: dict[str, Any]
    error: SessionStructuredError
    content: list[ToolContent] | None = None
    metadata: dict[str, Any] | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionMessageToolStateRunning(Record):
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. It is part of `SessionMessageAssistantToolState`."""

    status: Literal["running"] = "running"
    input: dict[str, Any]
    metadata: dict[str, Any]


@define(kw_only=True, eq=False, repr=False)
class SessionMessageToolStateStreaming(Record):
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. It is part of `SessionMessageAssistantToolState`."""

    status: Literal["streaming"] = "streaming"
    input: str


@define(kw_only=True, eq=False, repr=False)
class SessionMessageUser(Record):
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. It is part of `SessionMessageInfo`."""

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
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. It is part of `SessionMessageUser`."""

    created: float


@define(kw_only=True, eq=False, repr=False)
class SessionNotFoundErrorBody(Record):
    """`session.get`, `session.diff`, `session.fork`, `session.move`, `session.view`,
    `session.shell` and 44 more may fail with it."""

    tag: Literal["SessionNotFoundError"] = attrs.field(
        default="SessionNotFoundError", metadata={"key": "_tag"}
    )
    session_id: str = attrs.field(metadata={"key": "sessionID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class SessionPermissionCreateResult(Record):
    """`session.permission.create` returns it."""

    id: str
    effect: PermissionEffect


@define(kw_only=True, eq=False, repr=False)
class SessionRevert(Record):
    """`session.get`, `session.fork`, `session.list`, `session.create`, `session.revert.stage`,
    `experimental.session.export` and `experimental.session.import_` return it.
    `experimental.session.import_` takes it. The event `session.revert.staged` carries it. It is
    part of `SessionInfo` and `EventSessionRevertStagedData`."""

    message_id: str = attrs.field(metadata={"key": "messageID"})
    part_id: str | None = attrs.field(default=None, metadata={"key": "partID"})
    snapshot: str | None = None
    files: list[FileDiffInfo] | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionStatsActivity(Record):
    """`experimental.session.stats` returns it. It is part of `SessionStatsInfo`."""

    date: str
    steps: int


@define(kw_only=True, eq=False, repr=False)
class SessionStatsInfo(Record):
    """`experimental.session.stats` returns it."""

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
    """`experimental.session.stats` returns it. It is part of `SessionStatsInfo`."""

    from_: float = attrs.field(metadata={"key": "from"})
    to: float


@define(kw_only=True, eq=False, repr=False)
class SessionStatsModelUsage(Record):
    """`experimental.session.stats` returns it. It is part of `SessionStatsInfo`."""

    model: ModelRef
    steps: int
    tokens: TokenUsageInfo
    cost: float


@define(kw_only=True, eq=False, repr=False)
class SessionStatsToolTotals(Record):
    """`experimental.session.stats` returns it. It is part of `SessionStatsToolsDetail` and
    `SessionStatsToolsSummary`."""

    calls: int
    succeeded: int
    failed: int
    unfinished: int


@define(kw_only=True, eq=False, repr=False)
class SessionStatsToolUsage(Record):
    """`experimental.session.stats` returns it. It is part of `SessionStatsToolsDetail`."""

    name: str
    calls: int
    succeeded: int
    failed: int
    unfinished: int
    duration_p50: float | None = attrs.field(default=None, metadata={"key": "durationP50"})


@define(kw_only=True, eq=False, repr=False)
class SessionStatsToolsDetail(Record):
    """`experimental.session.stats` returns it. It is part of `SessionStatsTools`."""

    mode: Literal["detail"] = "detail"
    totals: SessionStatsToolTotals
    usage: list[SessionStatsToolUsage]


@define(kw_only=True, eq=False, repr=False)
class SessionStatsToolsNone(Record):
    """`experimental.session.stats` returns it. It is part of `SessionStatsTools`."""

    mode: Literal["none"] = "none"


@define(kw_only=True, eq=False, repr=False)
class SessionStatsToolsSummary(Record):
    """`experimental.session.stats` returns it. It is part of `SessionStatsTools`."""

    mode: Literal["summary"] = "summary"
    totals: SessionStatsToolTotals


@define(kw_only=True, eq=False, repr=False)
class SessionStatusBusy(Record):
    """The event `session.status` carries it. It is part of `SessionStatus`."""

    type: Literal["busy"] = "busy"


@define(kw_only=True, eq=False, repr=False)
class SessionStatusIdle(Record):
    """The event `session.status` carries it. It is part of `SessionStatus`."""

    type: Literal["idle"] = "idle"


@define(kw_only=True, eq=False, repr=False)
class SessionStatusRetry(Record):
    """The event `session.status` carries it. It is part of `SessionStatus`."""

    type: Literal["retry"] = "retry"
    attempt: int
    message: str
    action: SessionStatusRetryAction | None = None
    next: int


@define(kw_only=True, eq=False, repr=False)
class SessionStatusRetryAction(Record):
    """The event `session.status` carries it. It is part of `SessionStatusRetry`."""

    reason: str
    provider: str
    title: str
    message: str
    label: str
    link: str | None = None


@define(kw_only=True, eq=False, repr=False)
class SessionStructuredError(Record):
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. The events `session.step.failed`,
    `session.tool.failed`, `session.retry.scheduled`, `session.execution.failed` and
    `session.compaction.failed` carry it. It is part of `SessionMessageIdle`,
    `SessionMessageAssistant`, `SessionMessageCompaction`, `EventSessionStepFailedData`,
    `EventSessionToolFailedData`, `SessionMessageAssistantRetry` and 4 more."""

    type: str
    message: str
    status: int | None = None
    response: SessionStructuredErrorResponse | None = None
    retry_after_ms: int | None = attrs.field(default=None, metadata={"key": "retryAfterMs"})


@define(kw_only=True, eq=False, repr=False)
class SessionStructuredErrorResponse(Record):
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. The events `session.step.failed`,
    `session.tool.failed`, `session.retry.scheduled`, `session.execution.failed` and
    `session.compaction.failed` carry it. It is part of `SessionStructuredError`."""

    body: str = attrs.field(repr=False)


@define(kw_only=True, eq=False, repr=False)
class SessionTransferData(Record):
    """`experimental.session.export` returns it."""

    info: SessionInfo
    messages: list[SessionMessageInfo]


@define(kw_only=True, eq=False, repr=False)
class ShellInfo(Record):
    """`shell.get`, `shell.list` and `shell.create` return it. The events `shell.created`,
    `session.shell.ended` and `session.shell.started` carry it. It is part of
    `EventShellCreatedData`, `EventSessionShellEndedData` and `EventSessionShellStartedData`."""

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
    """`shell.get`, `shell.list` and `shell.create` return it. The events `shell.created`,
    `session.shell.ended` and `session.shell.started` carry it. It is part of `ShellInfo`."""

    started: float
    """Start time in milliseconds since the Unix epoch"""
    completed: float | None = None


@define(kw_only=True, eq=False, repr=False)
class ShellNotFoundErrorBody(Record):
    """`shell.get` and `shell.output` may fail with it."""

    tag: Literal["ShellNotFoundError"] = attrs.field(
        default="ShellNotFoundError", metadata={"key": "_tag"}
    )
    id: str
    message: str


@define(kw_only=True, eq=False, repr=False)
class ShellOutputResult(Record):
    """`shell.output` returns it."""

    output: str
    cursor: int
    size: int
    truncated: bool


@define(kw_only=True, eq=False, repr=False)
class SkillInfo(Record):
    """`skill.list` returns it."""

    id: str
    name: str
    description: str | None = None
    autoinvoke: bool | None = None
    path: str
    content: str


@define(kw_only=True, eq=False, repr=False)
class SkillNotFoundErrorBody(Record):
    """`experimental.session.skill` may fail with it."""

    tag: Literal["SkillNotFoundError"] = attrs.field(
        default="SkillNotFoundError", metadata={"key": "_tag"}
    )
    skill: str
    message: str


@define(kw_only=True, eq=False, repr=False)
class TokenUsageInfo(Record):
    """`session.get`, `session.fork`, `session.list`, `session.create`, `session.context`,
    `session.message.get` and 4 more return it. `experimental.session.import_` takes it. The
    events `session.step.ended`, `session.step.failed`, `session.usage.updated`,
    `session.compaction.ended` and `session.compaction.failed` carry it. It is part of
    `SessionInfo`, `SessionStatsInfo`, `SessionStatsModelUsage`, `SessionMessageAssistant`,
    `SessionMessageCompaction`, `EventSessionStepEndedData` and 4 more."""

    input: float
    output: float
    reasoning: float
    cache: TokenUsageInfoCache


@define(kw_only=True, eq=False, repr=False)
class TokenUsageInfoCache(Record):
    """`session.get`, `session.fork`, `session.list`, `session.create`, `session.context`,
    `session.message.get` and 4 more return it. `experimental.session.import_` takes it. The
    events `session.step.ended`, `session.step.failed`, `session.usage.updated`,
    `session.compaction.ended` and `session.compaction.failed` carry it. It is part of
    `TokenUsageInfo`."""

    read: float
    write: float


@define(kw_only=True, eq=False, repr=False)
class ToolFileContent(Record):
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. The events `session.tool.failed` and
    `session.tool.success` carry it. It is part of `ToolContent`."""

    type: Literal["file"] = "file"
    uri: str
    mime: str
    name: str | None = None


@define(kw_only=True, eq=False, repr=False)
class ToolTextContent(Record):
    """`session.context`, `session.message.get`, `session.message.list` and
    `experimental.session.export` return it. The events `session.tool.failed` and
    `session.tool.success` carry it. It is part of `ToolContent`."""

    type: Literal["text"] = "text"
    text: str


@define(kw_only=True, eq=False, repr=False)
class UnauthorizedErrorBody(Record):
    """`fs.find`, `fs.list`, `fs.read`, `pty.get`, `vcs.get`, `mcp.list` and 160 more may fail with
    it."""

    tag: Literal["UnauthorizedError"] = attrs.field(
        default="UnauthorizedError", metadata={"key": "_tag"}
    )
    message: str


@define(kw_only=True, eq=False, repr=False)
class UnknownErrorBody(Record):
    """`session.diff`, `debug.heap_dump`, `session.context`, `session.message.list`,
    `session.revert.clear`, `session.revert.stage` and `experimental.session.export` may fail
    with it."""

    tag: Literal["UnknownError"] = attrs.field(default="UnknownError", metadata={"key": "_tag"})
    message: str
    ref: str | None = None


@define(kw_only=True, eq=False, repr=False)
class UnsupportedModelErrorBody(Record):
    """`experimental.generate.text`, `experimental.generate.image`,
    `experimental.generate.decisions` and `experimental.generate.text_legacy` may fail with it."""

    tag: Literal["UnsupportedModelError"] = attrs.field(
        default="UnsupportedModelError", metadata={"key": "_tag"}
    )
    provider_id: str = attrs.field(metadata={"key": "providerID"})
    model_id: str = attrs.field(metadata={"key": "modelID"})
    capability: str
    message: str


@define(kw_only=True, eq=False, repr=False)
class UsageLimitsBudget(Record):
    """`experimental.usage.limits` returns it. It is part of `UsageLimitsInfo`."""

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
    """`experimental.usage.limits` returns it. It is part of `UsageLimitsBudget`."""

    provider_id: str = attrs.field(metadata={"key": "providerID"})
    model_id: str = attrs.field(metadata={"key": "modelID"})
    name: str
    spent: float | None = None


@define(kw_only=True, eq=False, repr=False)
class UsageLimitsGo(Record):
    """`experimental.usage.limits` returns it. It is part of `UsageLimitsInfo`."""

    rolling: UsageLimitsMeter
    weekly: UsageLimitsMeter
    monthly: UsageLimitsMeter


@define(kw_only=True, eq=False, repr=False)
class UsageLimitsInfo(Record):
    """`experimental.usage.limits` returns it."""

    workspace: UsageLimitsInfoWorkspace
    go: UsageLimitsGo | None = None
    budgets: list[UsageLimitsBudget]


@define(kw_only=True, eq=False, repr=False)
class UsageLimitsInfoWorkspace(Record):
    """`experimental.usage.limits` returns it. It is part of `UsageLimitsInfo`."""

    id: str
    name: str | None = None
    usage_url: str = attrs.field(metadata={"key": "usageURL"})


@define(kw_only=True, eq=False, repr=False)
class UsageLimitsMeter(Record):
    """`experimental.usage.limits` returns it. It is part of `UsageLimitsGo`."""

    percent: float
    limited: bool
    resets_at: float = attrs.field(metadata={"key": "resetsAt"})
    """Milliseconds since the Unix epoch"""


@define(kw_only=True, eq=False, repr=False)
class VcsBase(Record):
    """`vcs.base` returns it."""

    name: str
    ref: str
    source: Literal["reflog", "default"]


@define(kw_only=True, eq=False, repr=False)
class VcsBranch(Record):
    """`vcs.get` returns it. It is part of `VcsInfo`."""

    current: str | None = None
    default: str | None = None


@define(kw_only=True, eq=False, repr=False)
class VcsFileStatus(Record):
    """`vcs.status` returns it."""

    file: str
    additions: int
    deletions: int
    status: Literal["added", "deleted", "modified"]


@define(kw_only=True, eq=False, repr=False)
class VcsInfo(Record):
    """`vcs.get` returns it."""

    provider: str | None = None
    branch: VcsBranch


@define(kw_only=True, eq=False, repr=False)
class VcsInitNotSupportedErrorBody(Record):
    """`vcs.init` may fail with it."""

    tag: Literal["VcsInitNotSupportedError"] = attrs.field(
        default="VcsInitNotSupportedError", metadata={"key": "_tag"}
    )
    provider_id: str = attrs.field(metadata={"key": "providerID"})
    message: str


@define(kw_only=True, eq=False, repr=False)
class VoiceModel(Record):
    """`experimental.voice.models_` returns it. It is part of `ExperimentalVoiceModelsResult`."""

    model: str
    provider: str
    transports: list[VoiceTransportType]
    available: bool


@define(kw_only=True, eq=False, repr=False)
class VoiceWebRTCTransport(Record):
    """`experimental.voice.session` returns it. It is part of `VoiceTransport`."""

    type: Literal["webrtc"] = "webrtc"
    sdp: str


@define(kw_only=True, eq=False, repr=False)
class VoiceWebRTCTransportInput(Record):
    """`experimental.voice.session` takes it. It is part of `VoiceTransportInput`."""

    type: Literal["webrtc"] = "webrtc"
    sdp: str
    dcid: float | Literal["Infinity", "-Infinity", "NaN"] | None = None


@define(kw_only=True, eq=False, repr=False)
class VoiceWebSocketTransport(Record):
    """`experimental.voice.session` returns it. It is part of `VoiceTransport`."""

    type: Literal["websocket"] = "websocket"
    url: str
    token: str = attrs.field(repr=False)
    expires_at: float | Literal["Infinity", "-Infinity", "NaN"] = attrs.field(
        metadata={"key": "expiresAt"}
    )


@define(kw_only=True, eq=False, repr=False)
class VoiceWebSocketTransportInput(Record):
    """`experimental.voice.session` takes it. It is part of `VoiceTransportInput`."""

    type: Literal["websocket"] = "websocket"


@define(kw_only=True, eq=False, repr=False)
class WebSearchProvider(Record):
    """`websearch.providers` returns it."""

    id: str
    name: str


@define(kw_only=True, eq=False, repr=False)
class WebSearchResponse(Record):
    """`websearch.query` returns it."""

    provider_id: str = attrs.field(metadata={"key": "providerID"})
    results: list[WebSearchResult]


@define(kw_only=True, eq=False, repr=False)
class WebSearchResult(Record):
    """`websearch.query` returns it. It is part of `WebSearchResponse`."""

    url: str
    title: str | None = None
    content: str | None = None
    time: WebSearchResultTime


@define(kw_only=True, eq=False, repr=False)
class WebSearchResultTime(Record):
    """`websearch.query` returns it. It is part of `WebSearchResult`."""

    published: float | None = None


@define(kw_only=True, eq=False, repr=False)
class WorktreeDirectory(Record):
    """`worktree.list` returns it. It is part of `WorktreeList`."""

    directory: str
    strategy: str | None = None


@define(kw_only=True, eq=False, repr=False)
class WorktreeErrorBody(Record):
    """`worktree.create`, `worktree.remove` and `worktree.refresh` may fail with it."""

    tag: Literal["WorktreeError"] = attrs.field(default="WorktreeError", metadata={"key": "_tag"})
    name: Literal["WorktreeError"] = "WorktreeError"
    data: WorktreeErrorBodyData


@define(kw_only=True, eq=False, repr=False)
class WorktreeErrorBodyData(Record):
    """`worktree.create`, `worktree.remove` and `worktree.refresh` may fail with it. It is part of
    `WorktreeErrorBody`."""

    message: str
    force_required: bool | None = attrs.field(default=None, metadata={"key": "forceRequired"})


@define(kw_only=True, eq=False, repr=False)
class WorktreeInfo(Record):
    """`worktree.create` returns it."""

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
"""`experimental.artifacts.providers` returns it. It is part of `ArtifactProvider`."""
ConfigEntry: TypeAlias = ConfigDirectory | ConfigDocument | UnknownConfigEntry
"""`config.get` returns it."""
ConfigInfoLspEntry: TypeAlias = ConfigInfoLspEntryDisabled | ConfigLSPServer
"""`config.get` returns it. It is part of `ConfigInfo`."""
ConfigInfoMcpServer: TypeAlias = McpLocalConfig | McpRemoteConfig | UnknownConfigInfoMcpServer
"""`config.get` returns it. It is part of `ConfigInfoMcp`."""
ConfigInfoReference: TypeAlias = ConfigReferenceGit | ConfigReferenceLocal | str
"""`config.get` returns it. It is part of `ConfigInfo`."""
ConfigModelReasoning: TypeAlias = (
    ConfigModelReasoningSupportedFalse | ConfigModelReasoningSupportedTrue
)
"""`config.get` returns it. It is part of `ConfigModelCapabilities`."""
ConfigModelSettings: TypeAlias = dict[str, Any]
"""`config.get` returns it. It is part of `ConfigModel`."""
ConfigModelVariantSettings: TypeAlias = dict[str, Any]
"""`config.get` returns it. It is part of `ConfigModelVariant`."""
ConfigProviderSettings: TypeAlias = dict[str, Any]
"""`config.get` returns it. It is part of `ConfigProvider`."""
ConnectionInfo: TypeAlias = ConnectionCredentialInfo | ConnectionEnvInfo | UnknownConnectionInfo
"""`integration.get` and `integration.list` return it. It is part of `IntegrationInfo`."""
CredentialValue: TypeAlias = (
    CredentialExternal | CredentialKey | CredentialOAuth | UnknownCredentialValue
)
"""`credential.list` and `credential.create` return it. `credential.create` takes it. It is part of
`CredentialEntry`."""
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
"""`event.subscribe` streams it."""
ExperimentalMcpAddConfig: TypeAlias = McpLocalConfig | McpRemoteConfig
"""`experimental.mcp.add` takes it."""
ExperimentalMigrationV1StatusResult: TypeAlias = (
    ExperimentalMigrationV1StatusResultError
    | ExperimentalMigrationV1StatusResultRunning
    | ExperimentalMigrationV1StatusResultStatus
)
"""`experimental.migration.v1.status` returns it."""
FormValue: TypeAlias = bool | float | list[str] | str
"""`session.form.get` returns it. `session.form.reply`, `integration.connect.key`,
`integration.oauth.connect` and `integration.connect.external` take it. The event `form.replied`
carries it. It is part of `FormAnswer`."""
FormField: TypeAlias = (
    FormBooleanField
    | FormExternalField
    | FormIntegerField
    | FormMultiselectField
    | FormNumberField
    | FormStringField
    | UnknownFormField
)
"""`form.list`, `integration.get`, `integration.list`, `session.form.get`, `session.form.list` and
`session.form.create` return it. `session.form.create` takes it. The event `form.created`
carries it. It is part of `FormFields`."""
FormMetadata: TypeAlias = dict[str, Any]
"""`form.list`, `session.form.get`, `session.form.list` and `session.form.create` return it.
`session.form.create` takes it. The event `form.created` carries it. It is part of `FormInfo`
and `FormDetail`."""
FormState: TypeAlias = FormStateAnswered | FormStateCancelled | FormStatePending | UnknownFormState
"""`session.form.get` returns it. It is part of `FormDetail`."""
GenerateChoiceValue: TypeAlias = bool | str
"""`experimental.generate.decisions` returns it. `experimental.generate.decisions` takes it. It is
part of `GenerateChoiceAnswer`, `GenerateChoiceQuestionChoice` and
`GenerateChoiceAnswerProbability`."""
GenerateDecisionAnswer: TypeAlias = (
    GenerateChoiceAnswer
    | GenerateErrorAnswer
    | GeneratePredicateAnswer
    | GenerateScoreAnswer
    | UnknownGenerateDecisionAnswer
)
"""`experimental.generate.decisions` returns it. It is part of `GenerateDecisionResult`."""
GenerateDecisionPart: TypeAlias = (
    GenerateDecisionFilePart | GenerateDecisionJsonPart | GenerateDecisionTextPart
)
"""`experimental.generate.decisions` takes it."""
GenerateDecisionQuestion: TypeAlias = (
    GenerateChoiceQuestion | GeneratePredicateQuestion | GenerateScoreQuestion
)
"""`experimental.generate.decisions` takes it."""
GenerateImageResolution: TypeAlias = str
"""`experimental.generate.image` takes it."""
GenerateNative: TypeAlias = dict[str, Any]
"""`experimental.generate.image` and `experimental.generate.decisions` return it. It is part of
`GenerateImageResult` and `GenerateDecisionResult`."""
InstructionEntrySnapshot: TypeAlias = list[InstructionEntrySnapshotEntry]
"""The event `session.forked` carries it. It is part of `EventSessionForkedData`."""
IntegrationAttemptStatus: TypeAlias = (
    IntegrationAttemptStatusComplete
    | IntegrationAttemptStatusExpired
    | IntegrationAttemptStatusFailed
    | IntegrationAttemptStatusPending
    | UnknownIntegrationAttemptStatus
)
"""`integration.oauth.status` returns it."""
IntegrationCommandAttemptStatus: TypeAlias = (
    IntegrationCommandAttemptStatusComplete
    | IntegrationCommandAttemptStatusExpired
    | IntegrationCommandAttemptStatusFailed
    | IntegrationCommandAttemptStatusPending
    | UnknownIntegrationCommandAttemptStatus
)
"""`integration.command.status` returns it."""
IntegrationMethod: TypeAlias = (
    IntegrationCommandMethod
    | IntegrationEnvMethod
    | IntegrationExternalMethod
    | IntegrationKeyMethod
    | IntegrationOAuthMethod
    | UnknownIntegrationMethod
)
"""`integration.get` and `integration.list` return it. It is part of `IntegrationInfo`."""
McpProtocol: TypeAlias = Literal["legacy", "auto", "2026-07-28"]
"""`config.get` returns it. `experimental.mcp.add` takes it. It is part of `McpLocalConfig` and
`McpRemoteConfig`."""
McpServerStatus: TypeAlias = (
    McpStatusConnected
    | McpStatusDisabled
    | McpStatusFailed
    | McpStatusNeedsAuth
    | McpStatusPending
    | UnknownMcpServerStatus
)
"""`mcp.list` returns it. It is part of `McpServer`."""
ModelCacheFormat: TypeAlias = Literal["anthropic", "alibaba"]
"""`config.get`, `model.list`, `provider.get`, `model.default` and `provider.list` return it. It is
part of `ModelCompatibility` and `ProviderCompatibility`."""
ModelMaxTokensField: TypeAlias = Literal["max_completion_tokens", "max_tokens"]
"""`config.get`, `model.list`, `provider.get`, `model.default` and `provider.list` return it. It is
part of `ModelCompatibility` and `ProviderCompatibility`."""
ModelMediaInput: TypeAlias = Literal["assets", "state", "root"]
"""`config.get`, `model.list`, `provider.get`, `model.default` and `provider.list` return it. It is
part of `ModelCompatibility` and `ProviderCompatibility`."""
ModelReasoningField: TypeAlias = str
"""`config.get`, `model.list`, `provider.get`, `model.default` and `provider.list` return it. It is
part of `ModelCompatibility` and `ProviderCompatibility`."""
ModelType: TypeAlias = str
"""`config.get`, `model.list` and `model.default` return it. `model.list` takes it. It is part of
`ModelInfo` and `ConfigModel`."""
PermissionEffect: TypeAlias = Literal["allow", "deny", "ask"]
"""`agent.get`, `agent.list`, `config.get`, `session.get`, `session.fork`, `session.list` and 4
more return it. `session.create`, `session.update` and `experimental.session.import_` take it.
The events `session.created` and `session.permissions` carry it. It is part of `PermissionRule`
and `SessionPermissionCreateResult`."""
PermissionReply: TypeAlias = Literal["once", "always", "reject"]
"""`session.permission.reply` takes it. The event `permission.replied` carries it. It is part of
`EventPermissionRepliedData`."""
PermissionRuleset: TypeAlias = list[PermissionRule]
"""`agent.get`, `agent.list`, `config.get`, `session.get`, `session.fork`, `session.list` and 3
more return it. `session.create`, `session.update` and `experimental.session.import_` take it.
The events `session.created` and `session.permissions` carry it. It is part of `AgentInfo`,
`ConfigInfo`, `ConfigAgent`, `SessionInfo`, `EventSessionCreatedData` and
`EventSessionPermissionsData`."""
PluginSource: TypeAlias = (
    PluginSourceBuiltin
    | PluginSourceLocal
    | PluginSourcePackage
    | PluginSourceSdk
    | UnknownPluginSource
)
"""`plugin.list` and `plugin.check` return it. It is part of `PluginInfo`."""
PluginState: TypeAlias = PluginStateActive | PluginStateFailed | UnknownPluginState
"""`plugin.list` and `plugin.check` return it. It is part of `PluginInfo`."""
PromptFileSource: TypeAlias = PromptFileSourceInline | PromptFileSourceUri | UnknownPromptFileSource
"""`session.prompt`, `session.context`, `session.inbox.list`, `session.message.get`,
`session.message.list` and `experimental.session.export` return it. `session.prompt` and
`session.command` take it. The event `session.inbox.enqueued` carries it. It is part of
`PromptFileAttachment` and `PromptInputFileAttachment`."""
ProviderCompaction: TypeAlias = (
    ProviderCompactionNative | ProviderCompactionSummary | UnknownProviderCompaction
)
"""`agent.get`, `agent.list`, `model.list`, `provider.get`, `model.default` and `provider.list`
return it. It is part of `ModelSettings`, `ProviderSettings` and `ModelVariantSettings`."""
ProviderEncoding: TypeAlias = Literal["zstd", "gzip", "none"]
"""`agent.get`, `agent.list`, `model.list`, `provider.get`, `model.default` and `provider.list`
return it. It is part of `ModelSettings`, `ProviderSettings` and `ModelVariantSettings`."""
ProviderTransport: TypeAlias = Literal["http", "websocket"]
"""`agent.get`, `agent.list`, `provider.get` and `provider.list` return it. It is part of
`ProviderSettings`."""
ReferenceSource: TypeAlias = ReferenceGitSource | ReferenceLocalSource | UnknownReferenceSource
"""`reference.list` returns it. It is part of `ReferenceInfo`."""
ScheduleAction: TypeAlias = ScheduleActionPrompt
"""`experimental.schedule.get`, `experimental.schedule.list`, `experimental.schedule.pause`,
`experimental.schedule.create` and `experimental.schedule.resume` return it. It is part of
`ScheduleInfo`."""
ScheduleCondition: TypeAlias = (
    ScheduleConditionCode | ScheduleConditionShell | UnknownScheduleCondition
)
"""`experimental.schedule.get`, `experimental.schedule.list`, `experimental.schedule.pause`,
`experimental.schedule.create` and `experimental.schedule.resume` return it. It is part of
`ScheduleInfo`."""
ScheduleConditionInput: TypeAlias = ScheduleConditionInputCode | ScheduleConditionInputRun
"""`experimental.schedule.create` takes it."""
ScheduleOutcome: TypeAlias = Literal[
    "fired", "late", "checked", "expired", "skipped", "disabled", "failed"
]
"""`experimental.schedule.get`, `experimental.schedule.list`, `experimental.schedule.pause`,
`experimental.schedule.create` and `experimental.schedule.resume` return it. It is part of
`ScheduleInfo`."""
ScheduleStatus: TypeAlias = Literal["active", "paused", "done"]
"""`experimental.schedule.get`, `experimental.schedule.list`, `experimental.schedule.pause`,
`experimental.schedule.create` and `experimental.schedule.resume` return it. It is part of
`ScheduleInfo`."""
ScheduleWhen: TypeAlias = (
    ScheduleWhenAt | ScheduleWhenCron | ScheduleWhenEvery | ScheduleWhenIn | UnknownScheduleWhen
)
"""`experimental.schedule.get`, `experimental.schedule.list`, `experimental.schedule.pause`,
`experimental.schedule.create` and `experimental.schedule.resume` return it. It is part of
`ScheduleInfo`."""
ScheduleWhenInput: TypeAlias = (
    ScheduleWhenInputAt | ScheduleWhenInputCron | ScheduleWhenInputEvery | ScheduleWhenInputIn
)
"""`experimental.schedule.create` takes it."""
SessionForkBoundary: TypeAlias = (
    SessionForkBoundaryBefore | SessionForkBoundaryThrough | UnknownSessionForkBoundary
)
"""`session.get`, `session.fork`, `session.list`, `session.create`, `experimental.session.export`
and `experimental.session.import_` return it. `experimental.session.import_` takes it. The event
`session.forked` carries it. It is part of `SessionInfoFork` and `EventSessionForkedData`."""
SessionInboxCompactionPayload: TypeAlias = Any
"""`session.compact` and `session.inbox.list` return it. The event `session.inbox.enqueued` carries
it. It is part of `SessionInboxCompaction` and `SessionInboxItemCompaction`."""
SessionInboxDelivery: TypeAlias = Literal["steer", "queue"]
"""`session.prompt`, `session.compact`, `session.synthetic` and `session.inbox.list` return it.
`session.move`, `session.prompt`, `session.command`, `session.compact`, `session.synthetic` and
`session.inbox.update` take it. The events `session.inbox.enqueued` and
`session.inbox.delivery.changed` carry it. It is part of `SessionInboxMove`, `SessionInboxUser`,
`SessionInboxItemMove`, `SessionInboxItemUser`, `SessionInboxSynthetic`,
`SessionInboxCompaction` and 3 more."""
SessionInboxInfo: TypeAlias = (
    SessionInboxCompaction
    | SessionInboxMove
    | SessionInboxSynthetic
    | SessionInboxUser
    | UnknownSessionInboxInfo
)
"""`session.inbox.list` returns it."""
SessionInboxItem: TypeAlias = (
    SessionInboxItemCompaction
    | SessionInboxItemMove
    | SessionInboxItemSynthetic
    | SessionInboxItemUser
    | UnknownSessionInboxItem
)
"""The event `session.inbox.enqueued` carries it. It is part of `EventSessionInboxEnqueuedData`."""
SessionMessageAssistantContentEntry: TypeAlias = (
    SessionMessageAssistantReasoning
    | SessionMessageAssistantText
    | SessionMessageAssistantTool
    | UnknownSessionMessageAssistantContentEntry
)
"""`session.context`, `session.message.get`, `session.message.list` and
`experimental.session.export` return it. It is part of `SessionMessageAssistant`."""
SessionMessageAssistantToolState: TypeAlias = (
    SessionMessageToolStateCompleted
    | SessionMessageToolStateError
    | SessionMessageToolStateRunning
    | SessionMessageToolStateStreaming
    | UnknownSessionMessageAssistantToolState
)
"""`session.context`, `session.message.get`, `session.message.list` and
`experimental.session.export` return it. It is part of `SessionMessageAssistantTool`."""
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
"""`session.context`, `session.message.get`, `session.message.list` and
`experimental.session.export` return it. It is part of `SessionTransferData`."""
SessionMessageNative: TypeAlias = dict[str, Any]
"""`session.context`, `session.message.get`, `session.message.list` and
`experimental.session.export` return it. The events `session.step.ended`, `session.text.ended`,
`session.step.failed`, `session.tool.called`, `session.tool.failed`, `session.tool.success` and
3 more carry it. It is part of `SessionMessageAssistant`, `SessionMessageCompaction`,
`EventSessionStepEndedData`, `EventSessionTextEndedData`, `EventSessionStepFailedData`,
`EventSessionToolCalledData` and 8 more."""
SessionMetadata: TypeAlias = dict[str, Any]
"""`session.get`, `session.fork`, `session.list`, `session.create`, `experimental.session.export`
and `experimental.session.import_` return it. `session.create`, `session.update` and
`experimental.session.import_` take it. The events `session.created` and
`session.metadata.updated` carry it. It is part of `SessionInfo`, `EventSessionCreatedData` and
`EventSessionMetadataUpdatedData`."""
SessionStatsTools: TypeAlias = (
    SessionStatsToolsDetail
    | SessionStatsToolsNone
    | SessionStatsToolsSummary
    | UnknownSessionStatsTools
)
"""`experimental.session.stats` returns it. It is part of `SessionStatsInfo`."""
SessionStatus: TypeAlias = (
    SessionStatusBusy | SessionStatusIdle | SessionStatusRetry | UnknownSessionStatus
)
"""The event `session.status` carries it. It is part of `EventSessionStatusData`."""
ToolContent: TypeAlias = ToolFileContent | ToolTextContent | UnknownToolContent
"""`session.context`, `session.message.get`, `session.message.list` and
`experimental.session.export` return it. The events `session.tool.failed` and
`session.tool.success` carry it. It is part of `EventSessionToolFailedData`,
`EventSessionToolSuccessData`, `SessionMessageToolStateError` and
`SessionMessageToolStateCompleted`."""
VcsBranchList: TypeAlias = list[str]
"""`vcs.branch.list` returns it."""
VcsModeBody: TypeAlias = Literal["working", "branch", "committed"]
"""`vcs.diff` takes it."""
VcsUntrackedBody: TypeAlias = Literal["files", "folders"]
"""`vcs.diff` takes it."""
VoiceTransport: TypeAlias = VoiceWebRTCTransport | VoiceWebSocketTransport | UnknownVoiceTransport
"""`experimental.voice.session` returns it. It is part of `ExperimentalVoiceSessionResult`."""
VoiceTransportInput: TypeAlias = VoiceWebRTCTransportInput | VoiceWebSocketTransportInput
"""`experimental.voice.session` takes it."""
VoiceTransportType: TypeAlias = Literal["webrtc", "websocket"]
"""`experimental.voice.models_` returns it. It is part of `VoiceModel`."""
WorktreeList: TypeAlias = list[WorktreeDirectory]
"""`worktree.list` returns it."""
FormAnswer: TypeAlias = dict[str, FormValue]
"""`session.form.get` returns it. `session.form.reply`, `integration.connect.key`,
`integration.oauth.connect` and `integration.connect.external` take it. The event `form.replied`
carries it. It is part of `FormStateAnswered` and `EventFormRepliedData`."""
FormFields: TypeAlias = list[FormField]
"""`form.list`, `integration.get`, `integration.list`, `session.form.get`, `session.form.list` and
`session.form.create` return it. `session.form.create` takes it. The event `form.created`
carries it. It is part of `FormInfo`, `FormDetail`, `IntegrationKeyMethod`,
`IntegrationOAuthMethod` and `IntegrationExternalMethod`."""


@functools.cache
def _event_decoder() -> Decoder:
    return decoder(Event)


def parse_event(data: Any) -> Event:
    """Read one event's JSON. Never raises: what cannot be read becomes an `UnknownEvent`."""
    event: Event = _event_decoder()(data)
    return event
