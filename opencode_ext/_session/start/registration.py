"""A call's hold on its turn, by which the host of a managed server keeps that to its policy."""

from collections.abc import Sequence
from typing import cast

from ..._adapter import Adapter
from ..._host import protocol
from ..._prompt.prompt import Prompt
from ..._rules.permissions import Rule
from ..._turn.meter import Limits
from ..._turn.signals import Stop
from ..._turn.stored import Message
from ..channel import Answerer, HeldCall
from ..session import Session


class Registration:
    """A run's hold on its turn at the host, which enforces the run's policy.

    On an unmanaged server, it only finds out whether a resumed turn is the latest.
    """

    def __init__(self, session: Session, prompt: Prompt) -> None:
        self._session, self._prompt, self._server = session, prompt, session.server
        self._call: HeldCall | None = None
        self._may_be_held = self._hands_over = False
        self.is_past = False
        """Later turns have followed this one, so nothing may be added to it."""

    @property
    def call_number(self) -> int | None:
        return self._call.number if self._call else None

    @property
    def adapter(self) -> Adapter:
        """The proxy lets a prompt that is posted with this pass only while the turn is held."""
        adapter = self._session.adapter
        return adapter.with_headers(self._call.header) if self._call else adapter

    async def begin(self, denials: Sequence[Rule] = (), *, resumes: bool = False) -> bool:
        """Hand the policy to the host. Return False while another client's run has the session."""
        session, host, channel = self._session, self._server.host, self._server.channel
        self.is_past = resumes and not await self._is_latest()
        if not (host and channel):
            return True
        self._call, policy = self._call or channel.hold(), self._policy(denials)
        if policy.options or policy.tools:
            await channel.until_open()
        request = protocol.BeginTurn(
            call=self._call.number,
            directory=session.directory,
            session_id=session.id,
            parent_id=None if session.info.is_side_job else session.info.parent_id,
            prompt_id=self._prompt.message_id,
            policy=policy,
            resumes=resumes,
            is_latest=not self.is_past,
        )
        self._may_be_held = True
        state = await host.ask(request)
        self._may_be_held, self.is_past = state == "held", state == "over"
        return state != "taken"

    async def serve(self, answer: Answerer) -> None:
        """Answer the host's questions until cancelled, if it may have any."""
        if self._call and (self._prompt.hooks.needing_this_process or self._prompt.output_tool):
            await self._call.serve(answer)

    async def agree_on_follow_up(self, after: str, proposal: str | None) -> str | None:
        """Return the ID of the message with which the turn goes on, which may be another call's."""
        if not (self._call and self._server.host):
            return proposal
        request = protocol.ProposeFollowUp(
            call=self._call.number, session_id=self._session.id, after=after, follow_up=proposal
        )
        return (await self._server.host.ask(request, self._server.retry)).follow_up

    def keep_for_a_takeover(self) -> None:
        """Have the host keep the policy of a turn that this call leaves."""
        self._hands_over = True

    async def end(self, how: protocol.Ending) -> Stop | None:
        """Let go of the turn, and return why the guard has stopped it, if it has."""
        if not (self._may_be_held and self._call and self._server.host):
            return None
        how = "handed over" if how == "detached" and self._hands_over else how
        request = protocol.EndTurn(call=self._call.number, session_id=self._session.id, how=how)
        stop = await self._server.host.ask(request)
        return Stop(reason=stop[0], message=stop[1]) if stop else None

    def release(self) -> None:
        """Let go of the call. If the turn is still held, the host takes its worker for lost."""
        if self._call and self._server.channel:
            self._server.channel.release(self._call)

    async def _is_latest(self) -> bool:
        messages, is_whole = await self._session.read_back(Message.begins_a_run)
        is_another = messages and is_whole and messages[0].id != self._prompt.message_id
        ids = self._session.id, self._prompt.message_id  # It may still be in the inbox.
        return not (is_another and await self._session.adapter.message(*ids, None))

    def _policy(self, denials: Sequence[Rule]) -> protocol.Policy:
        prompt, hooks = self._prompt, self._prompt.hooks
        tools = hooks.functions.definitions if hooks.functions else {}
        if prompt.output and prompt.output_tool:
            purpose = "Give your final answer with this tool, once all other work is done."
            tools[prompt.output_tool] = {
                "description": purpose,
                "inputSchema": prompt.output.schema,
            }
        return protocol.Policy(
            options=cast("list[protocol.Option]", hooks.needing_this_process),
            limits=Limits._make(map(prompt.limits.get, Limits._fields)),
            has_finish_hook=hooks.before_finish is not None,
            unpriced=[*prompt.prices.unpriced],
            denials=[*denials],
            tools=tools,
            provider=prompt.model.provider_id if prompt.model else None,
            headers=dict(hooks.provider_headers),
        )
