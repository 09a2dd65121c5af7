"""All that the client knows of a server, beyond what a run does."""

from contextlib import AbstractAsyncContextManager
from typing import Protocol

from opencode_api import models

from .._prompt.prompt import Prompt
from .._results import PromptAck
from .._run.backend import Backend, ToolEndpoint
from .._util.inbox import Inbox


class ClientBackend(Backend, Protocol):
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
