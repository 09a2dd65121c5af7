"""All that the client knows of a server, beyond what a run does."""

from contextlib import AbstractAsyncContextManager
from typing import Protocol

from opencode_api import models

from .._events import AskEvent
from .._prompt.prompt import Prompt
from .._prompt.request import SessionChoice
from .._results import AskRequest, PromptAck
from .._run.backend import Answer, Backend, ToolEndpoint
from .._run.feed import PastTurn, Timeline
from .._session.session import Session
from .._session.tracking import Snapshots
from .._session.worktrees import Server
from .._util.inbox import Inbox


class ConversationBackend(Session, Protocol):
    """One session. A `prompt_id` names a turn, and a wrong one raises `InvalidRequest`."""

    id: str
    directory: str

    def timeline(self) -> Timeline: ...

    async def history(self) -> list[PastTurn]: ...

    async def is_working(self) -> bool:
        """Whether it or a subagent is at work."""

    async def pending(self) -> list[AskEvent]: ...

    async def answer(self, request: AskRequest, answer: Answer) -> bool: ...

    async def fork(self, after: str | None) -> str:
        """Returns the new session's ID."""

    async def compact(self) -> None:
        """Begin a turn that summarises the history."""

    async def delete(self) -> None: ...


class ClientBackend(Backend, Server, Protocol):
    snapshots: Snapshots

    async def open_conversation(
        self, choice: SessionChoice, defaults: Prompt
    ) -> ConversationBackend:
        """Find or make the session, and give it the permissions of `defaults` if it is idle."""

    async def find(self, session_id: str) -> ConversationBackend: ...

    async def post(self, session_id: str, prompt: Prompt, *, no_reply: bool) -> PromptAck:
        """Post a prompt that nobody follows."""

    def subscribe(
        self, session_id: str | None, directory: str | None, *, all_directories: bool
    ) -> AbstractAsyncContextManager[Inbox[models.Event]]: ...

    def offer_tools(
        self, endpoint: ToolEndpoint, directory: str | None
    ) -> AbstractAsyncContextManager[None]: ...

    def real_path(self, directory: str | None) -> str | None:
        """The server's own spelling of a directory, as far as it is known."""

    async def health(self) -> str: ...

    async def providers(self, directory: str | None) -> models.ProviderCatalog: ...

    async def list_sessions(
        self, directory: str | None, *, roots: bool
    ) -> list[models.Session]: ...

    async def list_messages(self, session_id: str) -> list[models.MessageWithParts]: ...

    async def pending_permissions(self, session_id: str) -> list[models.PermissionRequest]: ...

    async def pending_questions(self, session_id: str) -> list[models.QuestionRequest]: ...

    async def delete_if_idle(self, session_id: str) -> bool: ...

    async def aclose(self, *, server_is_ours: bool) -> None: ...
