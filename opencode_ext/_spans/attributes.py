"""The attributes of spans, named as in OpenTelemetry's semantic conventions for generative AI."""

import json
from collections.abc import Callable
from typing import Any, TypeAlias

from .. import HighEvent, ToolResultEvent, ToolUseEvent, Usage

Values: TypeAlias = dict[str, Any]

# Where the conventions have another name for a provider than opencode has.
_PROVIDERS = {
    "amazon-bedrock": "aws.bedrock",
    "azure": "azure.ai.openai",
    "google": "gcp.gemini",
    "google-vertex": "gcp.vertex_ai",
    "mistral": "mistral_ai",
    "xai": "x_ai",
}


class Attributes:
    def __init__(self, redact: Callable[[str], str | None], *, content: bool) -> None:
        self._redact, self.has_content = redact, content

    def of_model(self, provider_id: str | None, model_id: str | None) -> Values:
        provider = _PROVIDERS.get(provider_id or "", provider_id)
        return _given({"gen_ai.provider.name": provider, "gen_ai.request.model": model_id})

    def of_finish(self, reason: str | None, usage: Usage) -> Values:
        """Return the span attributes for a finish reason and a usage.

        The conventions count cached tokens as input, and reasoning as output.
        """
        return _given(
            {
                "gen_ai.response.finish_reasons": [reason] if reason else None,
                "gen_ai.usage.input_tokens": usage.input + usage.cache_read + usage.cache_write,
                "gen_ai.usage.output_tokens": usage.output + usage.reasoning,
                "gen_ai.usage.cache_read.input_tokens": usage.cache_read,
                "gen_ai.usage.cache_creation.input_tokens": usage.cache_write,
                "gen_ai.usage.reasoning.output_tokens": usage.reasoning,
                "opencode.usage.cost": usage.cost,
            }
        )

    def of_prompt(self, text: str) -> Values:
        message = {"role": "user", "parts": [{"type": "text", "content": text}]}
        return _given({"gen_ai.input.messages": self.content([message])})

    def of_answer(self, text: str, reason: str | None) -> Values:
        parts = [{"type": "text", "content": text}] if text else []
        message = {"role": "assistant", "parts": parts, "finish_reason": reason or "error"}
        return _given({"gen_ai.output.messages": self.content([message])})

    def of_tool(self, call: ToolUseEvent | ToolResultEvent) -> Values:
        result = call if isinstance(call, ToolResultEvent) else None
        return _given(
            {
                "gen_ai.tool.name": call.name,
                "gen_ai.tool.call.id": call.call_id,
                "gen_ai.tool.type": "function",
                "gen_ai.tool.call.arguments": self.content(call.input),
                "gen_ai.tool.call.result": result and self.content(result.output),
                "process.exit.code": result and result.exit_code,
            }
        )

    def of_notice(self, event: HighEvent) -> Values:
        values: Values = {"gen_ai.conversation.id": event.session_id}
        if event.kind == "retry":
            values["opencode.retry.attempt"] = event.attempt
            values["opencode.retry.message"] = self.content(event.message)
        elif event.kind == "permission_asked":
            values["opencode.ask.id"] = event.request.id
            values["opencode.ask.permission"] = event.request.permission
            values["opencode.ask.patterns"] = self.content(event.request.patterns)
        elif event.kind == "question_asked":
            questions = [each.question for each in event.request.questions]
            values["opencode.ask.id"] = event.request.id
            values["opencode.ask.questions"] = self.content(questions)
        return _given(values)

    def content(self, value: object) -> str | None:
        """Return a value as a span's masked text, or None unless content is wanted.

        An error's message may quote some content, so it counts as content too.
        """
        if not self.has_content:
            return None
        text = self._redact(value if isinstance(value, str) else json.dumps(value))
        return text and text.encode(errors="replace").decode()  # Exporters refuse lone surrogates.


def _given(values: Values) -> Values:
    return {name: value for name, value in values.items() if value is not None}
