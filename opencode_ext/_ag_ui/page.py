"""The messages that the front end has. Nothing is sent twice, and what is void is taken back."""

import collections
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from ag_ui import core


class Page:
    """The messages that a front end shows, and the events that change them.

    What the front end says that it has affects only what it is sent.
    """

    def __init__(self, messages: Sequence[core.Message]) -> None:
        self._messages = {each.id: each for each in messages}
        self._calls = {call.id for each in messages for call in _calls_of(each)}
        self._texts = {
            each.id: [each.content or ""]
            for each in messages
            if each.role in ("assistant", "reasoning")
        }
        self._held = {id: len(pieces[0]) for id, pieces in self._texts.items()}
        self._offered = collections.Counter[str]()
        self._open: dict[str | None, core.Message] = {}
        """For the agent and each subagent, the message that it is writing."""

    def write(
        self, id: str, text: str, owner: str | None, *, is_reasoning: bool
    ) -> Iterator[core.BaseEvent]:
        known = max(self._held.get(id, 0) - self._offered[id], 0)
        self._offered[id] += len(text)
        if not (delta := text[known:]):
            return
        about: dict[str, Any] = {"message_id": id, "subagent_run_id": owner}
        if owner not in self._open or self._open[owner].id != id:
            yield from self.pause(owner)
            kind = core.ReasoningMessage if is_reasoning else core.AssistantMessage
            self._open[owner] = message = kind(id=id, content="", subagent_run_id=owner)
            self._messages.setdefault(id, message)
            if is_reasoning:
                yield core.ReasoningStartEvent(**about)
                yield core.ReasoningMessageStartEvent(**about)
            else:
                yield core.TextMessageStartEvent(**about, role="assistant")
        self._texts.setdefault(id, []).append(delta)
        piece = core.ReasoningMessageContentEvent if is_reasoning else core.TextMessageContentEvent
        yield piece(**about, delta=delta)

    def pause(self, owner: str | None) -> Iterator[core.BaseEvent]:
        """End the message that `owner` has open. If it goes on later, it is opened again."""
        if message := self._open.pop(owner, None):
            about: dict[str, Any] = {"message_id": message.id, "subagent_run_id": owner}
            if message.role == "reasoning":
                yield core.ReasoningMessageEndEvent(**about)
                yield core.ReasoningEndEvent(**about)
            else:
                yield core.TextMessageEndEvent(**about)

    def pause_all(self) -> Iterator[core.BaseEvent]:
        for owner in [*self._open]:
            yield from self.pause(owner)

    def call(
        self, id: str, name: str, arguments: str, parent_id: str, owner: str | None
    ) -> Iterator[core.BaseEvent]:
        if id in self._calls:
            return
        self._calls.add(id)
        parent = self._messages.setdefault(
            parent_id, core.AssistantMessage(id=parent_id, subagent_run_id=owner)
        )
        if parent.role == "assistant":
            function = core.FunctionCall(name=name, arguments=arguments)
            parent.tool_calls = [*_calls_of(parent), core.ToolCall(id=id, function=function)]
        about: dict[str, Any] = {"tool_call_id": id, "subagent_run_id": owner}
        yield from self.pause(owner)
        yield core.ToolCallStartEvent(**about, tool_call_name=name, parent_message_id=parent_id)
        yield core.ToolCallArgsEvent(**about, delta=arguments)
        yield core.ToolCallEndEvent(**about)

    def result(self, call_id: str, content: str, owner: str | None) -> Iterator[core.BaseEvent]:
        if (id := f"{call_id}-result") not in self._messages:
            about: dict[str, Any] = {
                "tool_call_id": call_id,
                "content": content,
                "subagent_run_id": owner,
            }
            self._messages[id] = core.ToolMessage(id=id, **about)
            yield core.ToolCallResultEvent(message_id=id, **about)

    def take_back(self, ids: Collection[str]) -> Iterator[core.BaseEvent]:
        """Remove messages from the page. The protocol's only way is to replace all messages."""
        if not (void := self._texts.keys() & ids):
            return
        yield from self.pause_all()
        for id in void:
            del self._texts[id], self._offered[id]
            self._held.pop(id, None)
            if not _calls_of(self._messages[id]):
                del self._messages[id]
        yield core.MessagesSnapshotEvent(messages=[*map(self._whole, self._messages.values())])

    def _whole(self, message: core.Message) -> core.Message:
        if message.role not in ("assistant", "reasoning"):
            return message
        return message.model_copy(update={"content": "".join(self._texts.get(message.id, ()))})


def _calls_of(message: core.Message) -> list[core.ToolCall]:
    return message.tool_calls or [] if message.role == "assistant" else []
