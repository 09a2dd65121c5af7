"""Having the model summarise a session, with the conversation's own model and headers."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from typing import NoReturn, Self

from opencode_api import OpencodeError

from .._errors import InvalidRequest
from .._ids import new_message_id
from .._prompt.hooks import Hooks
from .._prompt.prompt import Prompt
from .._turn.stored import StoredPrompt
from .._util.tasks import Tasks, to_the_end
from .session import POLL, Session
from .start.fallback import forget_first_model, with_first_model
from .start.preflight import check_budget, checked, load
from .start.preparation import settings_for
from .start.registration import Registration


class Summary:
    def __init__(self, session: Session, prompt: Prompt) -> None:
        self._session, self._prompt = session, prompt
        self._registration = Registration(session, prompt)

    @classmethod
    async def planned(cls, session: Session, defaults: Prompt) -> Self:
        """Plan a compaction under the conversation's `defaults`."""
        check_budget(defaults, session.id)
        hooks, server = defaults.hooks, session.server
        # The server may go on to a notice that has waited, and no hook of the caller's is at hand.
        stand_in = _refuse if hooks.before_tool or hooks.after_tool else None
        prompt = Prompt(
            message_id=new_message_id(),
            model=defaults.model,
            variant=defaults.variant,
            hooks=Hooks(provider_headers=hooks.provider_headers, before_tool=stand_in),
        )
        prompt = with_first_model(await server.reconnecting.run(session.refresh), prompt)
        folder = await load(server, session.directory)
        return cls(session, await checked(server, prompt, folder, session.info))

    @contextlib.asynccontextmanager
    async def held(self) -> AsyncIterator[None]:
        """Wait until the session is free, and have the host guard it during the block."""
        registration, tasks = self._registration, Tasks(lambda error: None)
        try:
            await self._session.wait_until_free()
            while not await registration.begin():
                await asyncio.sleep(4 * POLL)
            tasks.start(registration.serve(_refuse))
            yield
        finally:
            await to_the_end(self._let_go(tasks))

    async def begin(self) -> None:
        """Ask the server for the summary. One version returns only when that is complete."""
        session, prompt = self._session, self._prompt
        await session.refresh()
        steps, _ = await session.read_back(lambda each: each.kind == "step")
        if not steps or steps[0].kind != "step":
            raise InvalidRequest(f"session {session.id} has no history to compact")
        settings = await settings_for(session, prompt)
        if prompt.model and session.adapter.traits.keeps_settings:
            await forget_first_model(session)
            await session.adapter.prepare(session.info, prompt, settings, mid_turn=True)
        adapter = self._registration.adapter
        if begun := await adapter.compact(session.info, settings, prompt.message_id):
            session.server.note_unwatched(session.id, StoredPrompt(begun, ""))

    async def _let_go(self, tasks: Tasks) -> None:
        await tasks.finish()
        with contextlib.suppress(OpencodeError):
            await self._registration.end("ended")
        self._registration.release()


async def _refuse(request: object) -> NoReturn:
    raise InvalidRequest("No tool may run while the session is summarised.")
