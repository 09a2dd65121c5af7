"""Getting a session ready for a run's prompt, and posting that and any further messages."""

import re

from opencode_api import AsyncClient, models

from .._backend.rules import may_write
from .._run.backend import InvalidRequest
from .commands import Plan
from .history import is_stored
from .prompts import (
    MessageSettings,
    UserMessage,
    keep_readable,
    output_instruction,
    post_further,
    settings_of,
)
from .rules import SessionRules
from .sessions import Sessions

_ABOUT_MEDIA = re.compile(r"media|image|audio|video|pdf|document|\bfile", re.IGNORECASE)


class Delivery:
    def __init__(
        self,
        api: AsyncClient,
        sessions: Sessions,
        session: models.Session,
        plan: Plan,
        *,
        is_new: bool,
    ) -> None:
        self.prompt, self._starts_subagent = plan.prompt, plan.starts_subagent
        self._api, self._sessions, self._session = api, sessions, session
        self._message = UserMessage(api, session, plan.prompt)
        self._settings = MessageSettings()
        self._is_untouched = is_new
        self.runs_shell, self.may_write = plan.runs_shell, True
        self.just_read: models.Session | None = None
        """Saves `prepare` a read."""

    async def is_stored(self) -> bool:
        return self.prompt.is_resumable and await is_stored(
            self._api, self._session.id, self.prompt.message_id
        )

    async def prepare(self, *, stored: bool) -> list[models.PermissionRule]:
        """Returns the rules that subagents must carry."""
        prompt, session, current = self.prompt, self._session, MessageSettings()
        if not self._is_untouched:
            session, self.just_read = self.just_read or await self._sessions.read(session.id), None
            current = await settings_of(self._api, session)
        self._is_untouched = False  # Should this fail halfway, the next attempt must look again.
        self.may_write = may_write(prompt, session.metadata)
        self._settings = current.overridden_by(prompt)
        rules = await SessionRules.read(self._api, session, prompt, self._settings)
        if stored:
            return rules.denials if rules.are_in_force else []
        if self._starts_subagent and rules.forbid_subagents:
            raise InvalidRequest(
                f"the command {prompt.command!r} runs in a subagent, which the permissions deny:"
                " name `task` in them"
            )
        if not rules.are_in_force:
            await rules.enforce()
            # A turn that someone began meanwhile has the old rules, and the prompt would join it.
            await self._sessions.wait_until_free(session)
        if self._settings.format:
            await rules.allow_output()
            await keep_readable(self._api, session, self._settings)
        return rules.denials

    async def post(self, mark: str | None, *, with_parts: bool) -> None:
        self._message.mark(mark)
        if self.prompt.command and with_parts:
            await self._message.post_as_command(self._settings)
        else:
            await self._message.post(self._settings, with_parts=with_parts)

    async def post_further(self, message_id: str, text: str | None) -> None:
        await post_further(
            self._api,
            self._session,
            self._settings,
            follows=self.prompt.message_id,
            message_id=message_id,
            text=text,
            more=output_instruction(self.prompt),
        )

    async def withdraw_media(self, refusal: str) -> str | None:
        """A file that the provider refuses would be sent again with every later prompt."""
        media = self._message.media
        if not media or not _ABOUT_MEDIA.search(refusal):
            return None
        session = self._session
        for part in media:
            await self._api.part.delete(
                session.id, self.prompt.message_id, str(part.id), directory=session.directory
            )
        names = ", ".join(f"{part.filename} ({part.mime})" for part in media)
        return f"The prompt had attached {names}, now removed so that the session stays usable"
