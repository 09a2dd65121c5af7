"""Every message between a client, the host and the plugin.

    client --ASK--> host        a `Request`, answered with a `Reply`
    client <--CHANNEL-- host    a stream of `Notice`s, which holds the calls of hooks and functions
    plugin --PLUGIN--> host     a `PluginRequest`, answered with a `Reply`

A request's type parameter is the type of its result. `make lint` checks the plugin against these
declarations. Any change here that an older client or host would misread needs a new `VERSION`.
"""

import functools
import json
import typing
from typing import Any, ClassVar, Generic, Literal, TypeAlias, TypeVar

import msgspec

from .._errors import Reason
from .._results import FileChange
from .._rules.permissions import Rule
from .._rules.wildcards import matches
from .._turn.meter import Limits
from .._turn.work import Work

R = TypeVar("R", covariant=True)

VERSION = 1

PREFIX = "/opencode-ext/"
HELLO, ASK, CHANNEL, PLUGIN, MCP = (
    PREFIX + each for each in ("hello", "ask", "channel", "plugin", "mcp")
)
# A run's prompts name their call in this header, as "client number".
CALL_HEADER = "x-opencode-ext-call"
# This is the `_tag` of the error with which the proxy refuses one of the server's own routes.
REFUSED = "RefusedByHostError"
# A longer request to ASK travels in pieces, since nginx takes 1 MiB by default.
PIECE_BYTES = 2**19
# In seconds. The host shows that it is there so often, and each side gives up on a silent other.
HEARTBEAT, SILENCE = 2.0, 10.0

ToolDefinitions: TypeAlias = dict[str, dict[str, Any]]
Ending: TypeAlias = Literal["ended", "detached", "handed over", "abandoned"]
Option: TypeAlias = Literal["before_tool", "after_tool", "functions", "provider_headers", "budget"]


class Value(msgspec.Struct, kw_only=True, frozen=True):
    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"  # Some hold keys.


class Message(Value, tag=True, frozen=True):
    """The base of all messages. A message's `type` on the wire is the name of its class."""


class Request(Message, Generic[R], frozen=True):
    is_repeatable: ClassVar[bool] = True
    """If not, the host keeps the result for a while, and a second attempt gets that."""


class Reply(Value, frozen=True):
    result: Any = None
    refusal: str | None = None
    look_up: str | None = None
    """The plugin is to ask again, with the facts of this session."""
    time: float = 0.0
    """The host's clock, by which all times of files and tools count."""


class Hello(Value, frozen=True):
    """The answer at HELLO. Every version of the protocol keeps it as it is."""

    protocol: int
    release: str


# A client's requests about directories


class ProviderBar(Value, frozen=True):
    """A project's setting that keeps its runs from calling these providers."""

    why: str
    providers: list[str]
    but: list[str]

    def refusal(self, provider: str) -> str | None:
        named, spared = (
            any(matches(p, provider) for p in each) for each in (self.providers, self.but)
        )
        if not named or spared:
            return None
        return (
            f"{self.why} {provider!r}, which this run would call. Pass trust_project=True"
            " (--trust-project) if you trust this project, or choose another model"
        )


class ProjectReport(Value, frozen=True):
    """What a client must know of a directory's settings, which the server does not show."""

    warning: str = ""
    """This lists what has been left out."""
    obstacle: str = ""
    """Why the server cannot be kept from the settings, and works from another folder."""
    model: str | None = None
    bars: list[ProviderBar] = []
    asks: list[Rule] | None = None
    """These rules say `ask`, so any other ask is by default. With None, no default asks."""


class Admission(Value, frozen=True):
    directory: str
    """The server may load this. It differs from the wanted one if it stands in for a project."""
    project: tuple[str, str | None] | None
    """This is that project's directory and the root of its checkout."""
    report: ProjectReport
    has_changed: bool
    """The settings have changed since the server loaded them."""
    has_unfinished_undo: bool
    is_in_git: bool
    plugin_id: str
    generation: str
    """This changes whenever the server starts anew."""
    secrets: list[str]
    """The server's keys, which a provider may quote and the client is to mask."""


class Admit(Request[Admission], frozen=True):
    directory: str | None
    session_id: str | None = None


class ProjectCommand(Value, frozen=True):
    template: str
    agent: str | None = None
    model: str | None = None
    subtask: bool | None = None


class CheckCommand(Request[ProjectCommand | None], frozen=True):
    """Gives the command, if it is one that the plugin has given the directory."""

    directory: str | None
    name: str
    arguments: str


class OfferTools(Request[bool], frozen=True):
    """Gives all sessions of a directory these tools. The result is false if it has another's."""

    call: int
    directory: str
    tools: ToolDefinitions


class WithdrawTools(Request[None], frozen=True):
    call: int


class ListToolServers(Request[list[str]], frozen=True):
    """Gives the names of the MCP servers through which the host lists runs' tools to the server."""

    directory: str


class RunShell(Request[tuple[int, str]], frozen=True):
    """Runs a shell line for as long as its call is alive, and gives its status and output."""

    is_repeatable = False
    call: int
    directory: str | None
    command: str
    timeout: float | None
    network: bool


class StopShell(Request[None], frozen=True):
    """Returns once the command of this call has ended, with all that it has started."""

    call: int


# A client's requests about a turn. A client gives a number to each call of `run` and the like.


class Policy(Value, frozen=True):
    """The hooks, limits and provider options that the host holds a turn to."""

    options: list[Option] = []
    """These need the process of the run, so the turn waits while that is gone."""
    limits: Limits = Limits()
    has_finish_hook: bool = False
    unpriced: list[str] = []
    denials: list[Rule] = []
    """Each of the run's subagents must have these."""
    tools: ToolDefinitions = {}
    provider: str | None = None
    headers: dict[str, str] = {}

    @property
    def outlasts_the_run(self) -> bool:
        """Whether the session must do nothing after the run, until a caller asks for more."""
        return bool(self.options or any(self.limits) or self.has_finish_hook)


class BeginTurn(Request[Literal["held", "taken", "over"]], frozen=True):
    """Asks the host to guard a turn.

    The result is that the call holds the turn, that another run has the session, or that later
    turns have followed this one.
    """

    call: int
    directory: str
    session_id: str
    parent_id: str | None
    prompt_id: str
    policy: Policy
    resumes: bool = False
    is_latest: bool = True


class Decision(Value, frozen=True):
    follow_up: str | None
    """The ID of the one message with which the turn goes on."""


class ProposeFollowUp(Request[Decision], frozen=True):
    """Waits until each call that shares the turn has said how it would go on after this message."""

    call: int
    session_id: str
    after: str
    follow_up: str | None


class EndTurn(Request[tuple[Reason, str] | None], frozen=True):
    """Tells the host that a run has ended. The result says why the guard stopped it, if it did."""

    call: int
    session_id: str
    how: Ending
    """An abandoned turn may still be going on, against the will of its run."""


class NoteReader(Request[None], frozen=True):
    """Says that a browser reads a turn for as long as this call lives, or that it has left."""

    call: int
    session_id: str
    prompt_id: str
    is_reading: bool


class GetUnreadTime(Request[float], frozen=True):
    """Gives the seconds since a browser has last read a turn, on any worker."""

    session_id: str
    prompt_id: str


class Heartbeat(Request[None], frozen=True):
    calls: list[int]
    latest_call: int
    """The client has let go of each call up to this one that is not among `calls`."""


class Answer(Request[None], frozen=True):
    question: int
    reply: Reply


# A client's requests about files. On an unmanaged server, the client carries them out itself.


class FileRequest(Request[R], frozen=True):
    pass


class OpenedTurn(Value, frozen=True):
    root: str
    store_id: str


class OpenSnapshots(FileRequest[OpenedTurn | None], frozen=True):
    """Takes a turn's first snapshot, if the directory is in a checkout."""

    call: int | None
    directory: str
    session_id: str
    prompt_id: str
    runs_shell: bool


class ReportWork(FileRequest[list[str] | None], frozen=True):
    """Stores when an open turn's tools ran. A preview or a closing gives the changed files."""

    call: int | None
    root: str
    session_id: str
    prompt_id: str
    work: Work
    then: Literal["go on", "preview", "close", "leave"]


class SettleTurn(FileRequest[list[str] | None], frozen=True):
    """Stores the work of a turn that another call has opened, and gives the changed files."""

    directory: str
    session_id: str
    prompt_id: str
    work: Work
    is_over: bool = True


class StoredTurns(Value, frozen=True):
    """What a snapshot store has of one session."""

    store: str = ""
    store_id: str = ""
    is_in_git: bool = False
    root: str | None = None
    runs_shell: dict[str, bool] = {}
    """This has each turn with snapshots, by the ID of its prompt."""
    undone: dict[str, tuple[str | None, bool]] = {}
    """For each turn that was undone, this has the turn before it and whether it could write."""


class ReadTurns(FileRequest[StoredTurns], frozen=True):
    directory: str
    session_id: str


class ListChangedFiles(FileRequest[dict[str, list[str]]], frozen=True):
    directory: str
    session_id: str


class CopyTurns(FileRequest[None], frozen=True):
    directory: str
    session_id: str
    fork_id: str
    new_ids: dict[str, str]


class Span(Value, frozen=True):
    """Consecutive turns of a session, with the work of those that its history still has."""

    directory: str
    session_id: str
    prompt_ids: list[str]
    works: dict[str, Work]
    under_way: str | None = None


class FindAbandonedTurns(FileRequest[list[tuple[str, str]]], frozen=True):
    """Gives the session and the prompt of each overlapping turn that nobody follows."""

    span: Span


class Diff(FileRequest[list[FileChange]], frozen=True):
    span: Span


class Undoing(Value, frozen=True):
    """An undo whose history has yet to be deleted."""

    session_id: str
    prompt_ids: list[str]
    message_ids: list[str]
    has_moved_files: bool = False


class BeginUndo(FileRequest[list[FileChange]], frozen=True):
    """Moves the span's files back, and keeps a journal until `EndUndo`."""

    is_repeatable = False
    undoing: Undoing
    undone: dict[str, tuple[str | None, bool]]
    span: Span | None


class FindUndo(FileRequest[Undoing | None], frozen=True):
    """Gives an undo that was cut off. One that was cut off as it moved files is rolled back."""

    directory: str
    session_id: str


class EndUndo(FileRequest[None], frozen=True):
    session_id: str
    takes_back: bool


class ForgetSession(FileRequest[None], frozen=True):
    """Deletes all that the store knows of a session."""

    directory: str
    session_id: str


class HoldLease(FileRequest[bool], frozen=True):
    """Takes or renews the sole right to restore a session. It gives false if another has that."""

    session_id: str
    holder: str
    lets_go: bool = False


class WriteBackup(FileRequest[None], frozen=True):
    """Stores the export of a session that is about to be replaced. None deletes it."""

    session_id: str
    text: str | None


class ReadBackup(FileRequest[str | None], frozen=True):
    session_id: str


class WorktreePlace(Value, frozen=True):
    root: str
    folder: str
    branch: str
    base: str


class AddWorktree(FileRequest[WorktreePlace | None], frozen=True):
    is_repeatable = False
    directory: str
    name: str
    base: str | None = None


class HoldsWork(FileRequest[bool], frozen=True):
    """Says whether removing the worktree could lose anything but what `keeps_branch` gives up."""

    worktree: WorktreePlace
    written: list[str]
    keeps_branch: bool = False


class RemoveWorktree(FileRequest[None], frozen=True):
    is_repeatable = False
    worktree: WorktreePlace


# The plugin's requests


class Bill(Value, frozen=True):
    id: str
    cost: float
    tokens: float


class SessionFacts(Value, frozen=True, kw_only=True):
    parent_id: str | None = None
    metadata: dict[str, Any] | None = None
    rules: list[Rule]
    agent_rules: list[Rule]
    shared_rules: list[Rule]
    """The default agent's, and so not a subagent's own."""
    bills: list[Bill]
    """These are of the session's latest messages, or of the whole session."""


class PluginRequest(Request[R], frozen=True, kw_only=True):
    directory: str
    root: str | None = None
    session: str = ""
    sessions: dict[str, SessionFacts] = {}


class Load(PluginRequest[str | None], frozen=True):
    """Gives a text for the system prompt."""


class Tools(Value, frozen=True):
    names: list[str] = []
    early: list[str] = []
    """These were there when our plugin loaded, in this order."""
    servers: list[str] = []
    """These MCP servers have tools among them."""
    has_plugins: bool = False
    """The user has plugins besides ours."""


class Configuration(Value, frozen=True):
    version: str
    settings: dict[str, Any]


class Configure(PluginRequest[Configuration | None], frozen=True, kw_only=True):
    """Gives our defaults and the project's inert settings, unless the plugin has this version."""

    version: str = ""
    agents: dict[str, Any]
    """The rules of each agent and, below, of all, in the form that the server has."""
    shared: Any = None
    tools: Tools = Tools()
    skills: list[str] = []


class ListHiddenTools(PluginRequest[list[str]], frozen=True, kw_only=True):
    """Gives those of these tools that are the server's own, and not known to obey the sandbox."""

    names: list[str]


class FillCommand(PluginRequest[str], frozen=True, kw_only=True):
    """Gives the prompt of one of the project's commands."""

    name: str
    arguments: str


class HandDownRules(PluginRequest[list[Rule]], frozen=True):
    """Gives the rules to add to a subagent's session, so that its parent's `allow` reaches it."""


class ShellVariables(Value, frozen=True):
    env: dict[str, str | None]
    is_fixed: bool


class PrepareShell(PluginRequest[ShellVariables], frozen=True, kw_only=True):
    declared: list[list[str]]
    """The variables that each provider reads."""


class PreparedTools(Value, frozen=True):
    names: list[str]
    unconnected: list[str] = []
    """The plugin is to add these MCP servers, and then to ask again."""


class PrepareTools(PluginRequest[PreparedTools], frozen=True, kw_only=True):
    """Gives the names of the runs' own tools that the server must know in this directory."""

    connected: list[str] = []


class ConnectTools(PluginRequest[None], frozen=True, kw_only=True):
    """Tells that the server is about to connect to an MCP server that lists our tools."""

    server: str


class NoteToolsListed(PluginRequest[None], frozen=True, kw_only=True):
    server: str


class SessionTools(Value, frozen=True):
    tools: ToolDefinitions
    text: str
    """This tells the model what the server's own list of tools cannot."""


class ListTools(PluginRequest[SessionTools], frozen=True):
    pass


class ModelCallTerms(Value, frozen=True):
    headers: dict[str, str]
    is_shown: dict[str, bool]


class CheckModelCall(PluginRequest[ModelCallTerms], frozen=True, kw_only=True):
    model: str
    is_title: bool


class GetHeaders(PluginRequest[dict[str, str]], frozen=True, kw_only=True):
    model: str
    is_title: bool


class ToolRequest(PluginRequest[R], frozen=True, kw_only=True):
    tool: str
    id: str
    message: str = ""
    input: Any = None


class ToolVerdict(Value, frozen=True):
    is_hooked: bool = False
    """The plugin must ask `BeforeTool` first, and then this again."""
    changes: dict[str, Any] = {}


class CheckTool(ToolRequest[ToolVerdict], frozen=True, kw_only=True):
    is_seen: bool = False


class BeforeTool(ToolRequest[dict[str, Any] | None], frozen=True):
    """Gives the input that is to take the place of the call's."""


class AfterTool(ToolRequest[str | None], frozen=True, kw_only=True):
    """Gives the text that is to take the place of the output."""

    text: str
    is_error: bool
    metadata: dict[str, Any] | None = None


class CallFunction(ToolRequest[dict[str, Any]], frozen=True):
    """Gives the result, in the form of the Model Context Protocol."""


class StopCommand(PluginRequest[str | None], frozen=True, kw_only=True):
    """Stops a command that the server has moved to the background, and gives its output."""

    shell_id: str
    command: str


class NoteStopped(PluginRequest[None], frozen=True):
    pass


class FilteredSearch(Value, frozen=True):
    text: str
    count: int
    kept: list[bool]


class FilterSearch(PluginRequest[FilteredSearch | None], frozen=True, kw_only=True):
    tool: str
    text: str
    paths: list[str] = []


class CheckPermission(PluginRequest[str], frozen=True, kw_only=True):
    permission: str
    resources: list[str]
    effect: str
    is_child: bool


# What the host sends on a client's channel


class CheckBudget(Request[str | None], frozen=True):
    """Gives the reason why the model may not be called, if the run's budget is used up."""

    cost: float


HookRequest: TypeAlias = BeforeTool | AfterTool | CallFunction | CheckBudget


class Opened(Message, frozen=True):
    """The first message of a channel. The open questions follow, and may be known already."""

    host_id: str
    questions: list[int]


class Question(Message, frozen=True):
    number: int
    call: int
    request: HookRequest


class Withdrawal(Message, frozen=True):
    question: int


class Ping(Message, frozen=True):
    pass


Notice: TypeAlias = Opened | Question | Withdrawal | Ping
AnyFileRequest: TypeAlias = (
    OpenSnapshots
    | ReportWork
    | SettleTurn
    | ReadTurns
    | ListChangedFiles
    | CopyTurns
    | FindAbandonedTurns
    | Diff
    | BeginUndo
    | FindUndo
    | EndUndo
    | ForgetSession
    | HoldLease
    | WriteBackup
    | ReadBackup
    | AddWorktree
    | HoldsWork
    | RemoveWorktree
)
AnyClientRequest: TypeAlias = (
    Admit
    | CheckCommand
    | OfferTools
    | WithdrawTools
    | ListToolServers
    | RunShell
    | StopShell
    | BeginTurn
    | ProposeFollowUp
    | EndTurn
    | NoteReader
    | GetUnreadTime
    | Heartbeat
    | Answer
    | AnyFileRequest
)
AnyPluginRequest: TypeAlias = (
    Load
    | Configure
    | ListHiddenTools
    | FillCommand
    | HandDownRules
    | PrepareShell
    | PrepareTools
    | ConnectTools
    | NoteToolsListed
    | ListTools
    | CheckModelCall
    | GetHeaders
    | CheckTool
    | BeforeTool
    | AfterTool
    | CallFunction
    | StopCommand
    | NoteStopped
    | FilterSearch
    | CheckPermission
)


def encode(value: object) -> bytes:
    """Return a message as JSON. The standard library keeps infinite times and lone surrogates."""
    return json.dumps(msgspec.to_builtins(value)).encode()


def decode(data: bytes | str, kind: Any) -> Any:
    """Return a value of this type. Raise `ValueError` if the data is not one."""
    try:
        return convert(json.loads(data), kind)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def convert(data: object, kind: Any) -> Any:
    try:
        return data if kind is Any else _converter(kind)(data)
    except msgspec.ValidationError as error:
        raise ValueError(str(error)) from None


def result_of(request: Request[R], data: object) -> R:
    """Return the result of a request, checked against the type that it declares."""
    result: R = convert(data, result_type(type(request)))
    return result


def result_type(kind: type) -> Any:
    return typing.get_args(vars(kind)["__orig_bases__"][0])[0]


@functools.cache
def _converter(kind: Any) -> typing.Callable[[object], Any]:
    """Return a function that checks data. msgspec remembers only its analysis of a struct."""
    holder: Any = msgspec.defstruct("Holder", [("value", kind)])
    return lambda data: msgspec.convert({"value": data}, holder).value
