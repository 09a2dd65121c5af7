"""One request and its response: the answers that it brings, and then its new prompt."""

from collections.abc import AsyncGenerator
from typing import Any

from ag_ui.core import PROTOCOL_VERSION, BaseEvent, RunAgentInput, RunErrorEvent, RunStartedEvent

from .. import AsyncConversation, NotFoundError, OpencodeError
from .._client.workers import prompt_under_way
from .._util.log import log
from .endings import UNAVAILABLE, ending_of, interrupt_for
from .followed_turns import Turn, follow, turns_of
from .run_input import Ask, Refusal, UserPrompt, answer_in, newest_prompt
from .translation import Translation


class Exchange:
    _turn: Turn

    def __init__(self, chat: AsyncConversation, given: RunAgentInput, patience: float) -> None:
        self._chat, self._given, self._patience = chat, given, patience
        self._entries = {entry.interrupt_id: entry for entry in given.resume or ()}
        self._prompt = newest_prompt(given, chat.id)
        self._start = 0

    async def begin(self) -> None:
        """Resume the waiting turn or start a new one.

        Everything that can refuse the request happens here, before the response has a status.
        """
        try:
            resumed = await self._resume() if self._entries else None
        except OpencodeError as error:
            raise _refusal_for(error) from None
        self._turn = resumed or await self._follow(self._prompt)

    async def events(self) -> AsyncGenerator[BaseEvent, None]:
        ids: dict[str, Any] = {"thread_id": self._given.thread_id, "run_id": self._given.run_id}
        yield RunStartedEvent(**ids, protocol_version=PROTOCOL_VERSION)
        translation, turn, start = Translation(self._given.messages), self._turn, self._start
        translation.pass_over(turn.events[:start])
        while True:
            last = None
            with turn.audience.reading():
                async for last in turn.read(start):
                    if isinstance(last, Ask) and await self._is_for_the_browser(last):
                        turn.audience.note_interrupt(last.request.id)
                        break
                    for event in translation.of(last):
                        yield event
            if isinstance(last, Ask) or not self._prompt or self._prompt.key == turn.key:
                break
            try:
                turn, start = await self._follow(self._prompt), 0
            except Refusal as refusal:
                yield RunErrorEvent(message=refusal.cause, code="invalid_request")
                return
        interrupt = interrupt_for(last, translation) if isinstance(last, Ask) else None
        for event in translation.closed(interrupt):
            yield event
        yield ending_of(last, interrupt, translation.usage, **ids)

    async def _resume(self) -> Turn | None:
        """Answer this conversation's open asks, and return the turn that they held up."""
        chat, ids = self._chat, self._entries.keys()
        asks = [
            ask
            for ask in await chat.pending()
            if ask.request.id in ids and not chat.has_handler(ask)
        ]
        found = (
            (turn, at) for turn in turns_of(chat) for id in ids if (at := turn.place_after(id))
        )
        turn, self._start = next(found, (None, 0))
        if not turn:
            prompts = [event for event in await chat.history() if event.kind == "prompt"]
            if not asks:
                self._check_stale({prompt.message_id for prompt in prompts})
                return None
            # Another process began the turn.
            key = await prompt_under_way(chat) or prompts[-1].message_id
            text = next((each.text for each in prompts if each.message_id == key), "")
            turn = await self._follow(UserPrompt(key, text or "."))
        turn.audience.expect()
        for ask in asks:
            await chat.answer(ask.request.id, answer_in(self._entries[ask.request.id], ask))
        return turn

    def _check_stale(self, stored: set[str]) -> None:
        """Refuse answers to asks that are no longer open, unless they do no harm.

        A front end cannot go on until it has resumed, even if the turn has ended since.
        """
        is_cancelled = all(entry.status == "cancelled" for entry in self._entries.values())
        if not self._prompt or not (is_cancelled or self._prompt.key in stored):
            raise Refusal(409, "this conversation does not wait for that interrupt")

    async def _follow(self, prompt: UserPrompt | None) -> Turn:
        if not prompt:
            raise Refusal(422, "the request has neither a user's message nor an answer")
        try:
            return await follow(self._chat, prompt, self._patience)
        except ValueError as error:
            raise Refusal(422, str(error)) from None
        except OpencodeError as error:
            raise _refusal_for(error) from None

    async def _is_for_the_browser(self, ask: Ask) -> bool:
        """Tell whether an ask is still open and has no handler.

        Rejecting one ask clears the others that were open with it.
        """
        if self._chat.has_handler(ask):
            return False
        try:
            return any(each.request.id == ask.request.id for each in await self._chat.pending())
        except OpencodeError:
            return True


def _refusal_for(error: OpencodeError) -> Refusal:
    if isinstance(error, NotFoundError):
        return Refusal(404, "the conversation has been deleted")
    log.error("could not serve an AG-UI request: %s", error)
    return Refusal(502, UNAVAILABLE)
