"""What a run leaves with the host of its server, for as long as its turn lasts."""

from collections.abc import Sequence
from typing import Any

from ..._prompt.prompt import Prompt
from ..._rules.permissions import Rule
from ..._turn.signals import Stop
from ..._turn.stored import Message
from ..host_link import Channel
from ..session import Session


class Registration:
    """It replaces that of an earlier run, whose client may have died."""

    def __init__(self, session: Session, prompt: Prompt) -> None:
        self._session, self._prompt = session, prompt
        self._ids = {"session": session.id, "prompt": prompt.message_id}
        self._is_held = False
        self.channel: Channel | None = None
        """The host asks through this for what only the run's own process can decide."""

    async def take(self, denials: Sequence[Rule] = (), *, resumes: bool = False) -> None:
        """Raises `Taken` while a run of another client's has the session."""
        prompt, hooks, directory = self._prompt, self._prompt.hooks, self._session.directory
        if not (host := self._session.server.host) or self.channel:
            return
        terms: dict[str, Any] = {
            "limits": dict(prompt.limits),
            "unpriced": prompt.unpriced,
            "denials": denials,
            "hooks": hooks.needing_this_process,
            "tools": _tools_of(prompt),
            "provider": prompt.model and prompt.model.provider_id,
            "headers": dict(hooks.provider_headers),
        }
        # The session is idle during a review, and the open channel keeps others out of it.
        is_live = terms["hooks"] or terms["tools"] or hooks.before_finish or prompt.fallbacks
        self._is_held = bool(is_live or prompt.limits or denials)
        terms["is_latest"] = not resumes or await self._is_latest()
        if is_live:
            self.channel = await host.open("begin", directory, **self._ids, **terms)
        else:
            await host.ask("begin", directory, **self._ids, **terms)

    async def _is_latest(self) -> bool:
        """A turn that is resumed may be long over, and the session at someone else's."""
        messages, is_whole = await self._session.read_back(Message.begins_a_run)
        is_another = messages and is_whole and messages[0].id != self._prompt.message_id
        ids = self._session.id, self._prompt.message_id  # It may still be in the inbox.
        return not (is_another and await self._session.adapter.message(*ids, None))

    async def give_back(self, *, may_go_on: bool = False) -> Stop | None:
        """Returns why the plugin has refused a call of the model, if it has.

        A turn that `may_go_on` against the run's will gets no further.
        """
        try:
            if not (self._is_held and (host := self._session.server.host)):
                return None
            facts = {**self._ids, "bars": may_go_on, "had_channel": bool(self.channel)}
            reply = await host.ask("end", self._session.directory, **facts)
        finally:
            if self.channel:
                self.channel.drop()
        return Stop(reason=reply["stop"][0], message=reply["stop"][1]) if reply["stop"] else None


def _tools_of(prompt: Prompt) -> dict[str, Any]:
    tools = prompt.hooks.functions.definitions if prompt.hooks.functions else {}
    if prompt.output and prompt.output_tool:
        purpose = "Give your final answer with this tool, once all other work is done."
        tools[prompt.output_tool] = {"description": purpose, "inputSchema": prompt.output.schema}
    return tools
