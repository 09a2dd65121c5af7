"""All that the adapter for a major version implements, and the plain values in which it speaks.

A member that is async makes one attempt at one thing. It never pages, retries or waits for the
server to get somewhere: `_session` does that, once for both versions. The other members are pure.
"""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, Literal, NamedTuple, Protocol, Self, TypeAlias

import attrs

from opencode_api import OpencodeError, models

from ._errors import InvalidRequest
from ._prompt.mcp_server import ToolServer
from ._prompt.options import Answers, PermissionReply
from ._prompt.prompt import ModelName, Prompt
from ._prompt.request import SessionChoice
from ._results import AskRequest, FileChange
from ._rules.paths import Place
from ._rules.permissions import Rule
from ._sse.connection import Connection
from ._turn.fold import Fold
from ._turn.signals import Signal
from ._turn.stored import Message, SessionInfo

Answer: TypeAlias = PermissionReply | Answers | None
ReadMessages: TypeAlias = Callable[[], Awaitable[tuple[list[Message], bool]]]
"""It returns all messages of a session that can be read, and whether those are all."""
Feature: TypeAlias = Literal["events", "list_messages", "output_tool", "caller"]


class Incomplete(InvalidRequest):
    def __init__(self, why: str) -> None:
        super().__init__(
            f"there is no snapshot of this turn, and the server's own diff is incomplete: {why}"
        )


class Unreadable(OpencodeError):
    """The server cannot return this page of messages, though it may return a smaller one."""


@attrs.frozen(kw_only=True)
class Traits:
    name: str
    """This is `1.x` or `2.x`."""
    lacks: Mapping[Feature, str]
    """What to tell a caller who asks for one of these."""
    media: tuple[str, ...]
    """Attachments whose types begin so reach the model."""
    subagent_rule: str
    """The name of the permission to start a subagent."""
    chooses_session_ids: bool
    """If so, making a session is safe to repeat, and a key leads to the same one."""
    keeps_settings: bool
    """If so, the agent, the model and the system prompt are the session's, and no message's."""
    counts_from_root: bool
    """If so, rules match paths from the root of the repository, and not from the directory."""
    answers_commands_late: bool
    """If so, the reply to posting a command comes only when its turn is over."""
    loads_plugins_first: bool
    """If so, it answers no request in a directory before the plugins are in place."""
    tools_lag: float | None
    """The tools of an MCP server reach the model so many seconds after it has connected. With
    None, a turn waits for them by itself.
    """


class Folder(NamedTuple):
    """A directory that the server has loaded."""

    path: str | None
    """The server's spelling, as far as the version has learned it."""
    root: str | None = None
    """The server lists changed files from this folder, unless it gives absolute paths."""
    unchecked_model: ModelName | None = None
    """The config names this model, and the server would silently take another if it is wrong."""
    stands_for: Place | None = None
    """This project's settings could not be kept from the server, so it works from here."""
    has_plugin: bool = False
    has_unfinished_undo: bool = False
    may_be_in_git: bool = True
    """The host has told these two when it admitted the directory for a prompt."""


OWN_DIRECTORY = ""
"""This stands for where the server has started, whatever the client's default is."""
PLUGIN_ID = "opencode-ext-"
OUTPUT_TOOL = "StructuredOutput"
OUTPUT_IS_RECORDED = "Your answer is recorded."
CALL_TIMEOUT_MS = 24 * 3600 * 1000
"""A call of a tool that we add may take so long. The server's own limit is a minute."""


class Location(NamedTuple):
    path: str
    git_root: str | None
    home: str | None


class Agent(NamedTuple):
    name: str
    is_hidden: bool
    mode: str
    """This is `primary`, `subagent` or `all`."""
    model: ModelName | None
    variant: str | None
    rules: list[Rule]


class Command(NamedTuple):
    kind: Literal["command", "skill", "mcp"]
    template: str | None = None
    """This is None if the server does not show it."""
    agent: str | None = None
    model: ModelName | None = None
    starts_subagent: bool | None = None
    """If this is None, the command's agent decides."""


class Settings(NamedTuple):
    """The settings with which every message of one turn is posted."""

    agent: str | None = None
    model: ModelName | None = None
    variant: str | None = None
    system: str | None = None
    format: models.OutputFormat | None = None
    has_plugin: bool = False


class Ruleset(NamedTuple):
    """A caller's permission rules, in the names of one major version."""

    rules: list[Rule]
    stored_as: list[list[Rule]]
    """A session whose rules are one of these lists is bound by them."""
    for_subagents: list[Rule] | None
    """The subagents of earlier turns must be given these."""


class Reading(NamedTuple):
    """What the server has stored of one turn. The fields were read in this order."""

    busy: Mapping[str, Any]
    inbox: list[Message]
    is_prompt_stored: bool
    subagents: list[SessionInfo]
    messages: dict[str, list[Message]]
    """The keys are the IDs of sessions, and the turn's own comes first."""


class Adapter(Protocol):
    traits: Traits
    fold: type[Fold[Any]]
    """It also has the pure translations of stored turns, and of recordings."""

    def with_headers(self, headers: Mapping[str, str]) -> Self:
        """Return an adapter that adds these to its prompts, and shares all else with this one."""

    # The server and a directory

    async def health(self) -> str: ...

    async def load(self, directory: str | None) -> Folder: ...

    async def reload(self, directory: str, plugin_id: str) -> bool:
        """Give a directory its changed settings. Return False if it is too busy for that."""

    async def plugin_options(self, directory: str | None) -> Mapping[str, Any]:
        """Return the options that the config gives our plugin. It takes `OWN_DIRECTORY` too."""

    async def has_plugin(self, directory: str, id: str) -> bool:
        """Say whether our plugin is in place, and wait if it is still loading."""

    async def locate(self, directory: str | None) -> Location: ...

    async def existing_directory(self, directory: str | None) -> str:
        """Return the server's spelling of a directory, or raise `InvalidRequest` if it has none."""

    async def agents(self, directory: str | None) -> list[Agent]:
        """List the agents of a directory, with the default one first."""

    async def commands(self, directory: str | None, wanted: str) -> dict[str, Command]:
        """List the commands of a directory. Only the `wanted` one needs all of its fields."""

    async def prices(self, directory: str | None) -> dict[str, list[float] | None]:
        """Return what a million tokens in and out cost with each model, if that is stated."""

    async def providers(self, directory: str | None, *, usable: bool) -> models.ProviderCatalog:
        """List the providers. With `usable`, those that lack credentials may be left out."""

    async def default_model(self, directory: str | None) -> ModelName | None: ...

    async def tool_names(self, directory: str | None) -> list[str] | None:
        """Return the names of the server's tools, or None if it does not list them."""

    async def tool_servers(self, directory: str | None) -> dict[str, str]:
        """Return `pending`, `connected` or the problem for each MCP server."""

    async def set_tools(self, directory: str | None, name: str, to: ToolServer | None) -> None: ...

    def connection(self, directory: str | None, *, everywhere: bool = False) -> Connection[Any]: ...

    async def aclose(self, *, server_is_ours: bool) -> None: ...

    # Sessions

    async def session(self, session_id: str, timeout: float | None) -> SessionInfo: ...

    async def set_metadata(self, session: SessionInfo, metadata: Mapping[str, Any]) -> None: ...

    async def name_if_untitled(self, session: SessionInfo, title: str) -> None:
        """Give a session this title, if the server would otherwise ask a model for one."""

    async def sessions(
        self,
        scope: Literal["directory", "roots", "project", "children"],
        of: str | None,
        cursor: str | None,
        timeout: float | None,
    ) -> tuple[list[SessionInfo], str | None]:
        """Return a page of sessions, latest first, and the cursor of the next page."""

    async def create(
        self, choice: SessionChoice, prompt: Prompt, metadata: dict[str, Any]
    ) -> SessionInfo: ...

    async def fork(self, session: SessionInfo, kept: Sequence[Message], before: str | None) -> str:
        """Return the ID of a session with the same agent, model and rules."""

    async def delete(self, session: SessionInfo) -> None: ...

    async def export(self, session: SessionInfo, read: ReadMessages) -> dict[str, Any]:
        """Return one session as data, with its `info` and its `messages`."""

    async def restore(self, sessions: list[dict[str, Any]], directory: str) -> None:
        """Import sessions in this order. It changes the data, and may fail halfway."""

    def essence(self, session: Mapping[str, Any]) -> object:
        """Return what a restore must keep of an exported session: all but its place and times."""

    async def busy(self, directory: str) -> Mapping[str, Any]:
        """Return the sessions at work by their IDs, at least those of this directory."""

    async def inbox(self, session_id: str, timeout: float | None) -> list[Message]:
        """Return the messages that the session has been sent, and has yet to store."""

    async def message(self, session_id: str, id: str, timeout: float | None) -> Message | None: ...

    async def messages(
        self, session_id: str, size: int, cursor: str | None, timeout: float | None
    ) -> tuple[list[Message], str | None]:
        """Return a page of messages, newest first, and the next cursor, or raise `Unreadable`."""

    async def drop(self, session: SessionInfo, message_ids: Sequence[str]) -> int:
        """Delete the last of these newest messages, or more. Return how many are left."""

    async def asks(self, session: SessionInfo, kind: type[AskRequest]) -> Sequence[AskRequest]: ...

    async def answer(self, session: SessionInfo, request: AskRequest, answer: Answer) -> bool:
        """Answer an ask. Return False if it is gone."""

    # A turn

    def ruleset(
        self, rules: Sequence[Rule], of_agent: Sequence[Rule], unguarded: Sequence[Agent]
    ) -> Ruleset:
        """Translate a caller's rules for this version.

        Without our plugin, only the rules can keep the denials of the `unguarded` agents.
        """

    async def set_rules(
        self, session: SessionInfo, ruleset: Ruleset, metadata: dict[str, Any], settings: Settings
    ) -> SessionInfo: ...

    async def bind(self, subagent: SessionInfo, rules: Sequence[Rule]) -> None: ...

    def settings(
        self, session: SessionInfo, prompt: Prompt, recent: Sequence[Message], *, mid_turn: bool
    ) -> Settings:
        """Choose the agent, model and variant for a prompt.

        `recent` begins with the latest request, for when the session itself says too little.
        """

    async def prepare(
        self, session: SessionInfo, prompt: Prompt, settings: Settings, *, mid_turn: bool
    ) -> None:
        """Give the session whatever of the prompt's options a message cannot carry."""

    async def post(
        self, session: SessionInfo, prompt: Prompt, settings: Settings, *, is_stored: bool = False
    ) -> list[str]:
        """Post a prompt, and return the IDs of its parts.

        It is safe to repeat. A prompt that is already stored is only woken.
        """

    async def compact(self, session: SessionInfo, settings: Settings, id: str) -> str | None:
        """Have the server summarise a session. Return that turn's ID, or None if it is over."""

    def following(
        self, session: SessionInfo, fold: Any, has_posted: Callable[[], bool]
    ) -> AbstractAsyncContextManager[None]:
        """Prepare the server for a turn that is followed for the length of the block."""

    async def read_state(
        self, session: SessionInfo, fold: Any, reading: Reading, *, is_command: bool
    ) -> Signal:
        """Turn a reading into the fold's input, with the asks and whatever else the fold needs."""

    async def interrupt(self, session: SessionInfo, fold: Any) -> None:
        """Stop the turn and its subagents."""

    async def tidy(
        self, session: SessionInfo, fold: Any, posted: Prompt | None, *, is_ours: bool
    ) -> str | None:
        """Remove what the ended turn has left that would harm later ones, and say what."""

    # Files on a server that may be remote

    async def read_file(self, path: str, directory: str) -> str: ...

    async def diff(
        self, session: SessionInfo, messages: Sequence[Message]
    ) -> tuple[list[FileChange], bool]:
        """Return the server's own diff of a turn, and False if that may still be unfinished.

        It raises `Incomplete` if the server cannot give the whole diff.
        """

    async def add_worktree(self, project: str, name: str) -> str: ...

    async def has_changes(self, directory: str) -> bool: ...

    async def remove_worktree(self, project: str | None, directory: str) -> None:
        """Have the server remove a worktree.

        With no project, the server only unloads a folder that we will remove ourselves.
        """
