"""A server's own records, read as plain JSON. This shares no code with the SDK."""

import collections
import dataclasses

import httpx

REASONS = {
    "APIError": "provider",
    "MessageAbortedError": "aborted",
    "StructuredOutputError": "invalid_output",
}
REJECTIONS = (
    "The user rejected permission to use this specific tool call.",
    "The user declined this tool call",
    "The user dismissed this question",
)


@dataclasses.dataclass
class Message:
    id: str
    created: float
    typed: list = dataclasses.field(default_factory=list)
    """The texts of a prompt."""
    is_step: bool = False
    ending: str | None = None
    """What the turn came to, if it ended with this step."""
    texts: dict = dataclasses.field(default_factory=dict)
    answer: str = ""
    output: object = None
    calls: list = dataclasses.field(default_factory=list)
    bills: list = dataclasses.field(default_factory=list)
    """Each has `cost` and `tokens`."""


class Records:
    def __init__(self, url, password):
        self.http = httpx.AsyncClient(
            base_url=url, auth=("opencode", password), trust_env=False, timeout=60
        )

    async def get(self, path, **query):
        return (await self.http.get(path, params=query)).raise_for_status()

    async def family(self, session_id):
        found = {session_id: await self.messages(session_id)}
        for child in await self.children(session_id):
            found |= await self.family(child["id"])
        return found


class FirstVersion(Records):
    unseen_calls = 0

    async def abort(self, session_id):
        await self.http.post(f"/session/{session_id}/abort")

    async def unfinished(self):
        """The sessions that are busy or have an ask."""
        asks = [a for path in ("/permission", "/question") for a in (await self.get(path)).json()]
        return (await self.get("/session/status")).json().keys() | {a["sessionID"] for a in asks}

    async def children(self, session_id):
        return (await self.get(f"/session/{session_id}/children")).json()

    async def messages(self, session_id):
        """One at a time, which is how the server can return those that have a format."""
        found, query = [], {}
        while True:
            page = await self.get(f"/session/{session_id}/message", limit=1, **query)
            found = page.json() + found
            if "x-next-cursor" not in page.headers:
                return [self._read(each["info"], each["parts"]) for each in found]
            query = {"before": page.headers["x-next-cursor"]}

    def _read(self, info, parts):
        message, errors = Message(info["id"], info["time"]["created"]), []
        if info["role"] == "user":
            message.typed = [part["text"] for part in parts if part["type"] == "text"]
            return message
        for part in parts:
            if part["type"] == "step-start":
                message.answer = ""
            elif part["type"] == "step-finish":
                message.bills.append(part)
            elif part["type"] == "tool":
                message.calls.append(part["callID"])
                errors.append(part["state"].get("error"))
            elif part["type"] in ("text", "reasoning") and not info.get("summary"):
                message.texts[part["id"]] = part["text"]
                message.answer += part["text"] if part["type"] == "text" else ""
        message.is_step, message.output = True, info.get("structured")
        if error := info.get("error"):
            message.ending = REASONS.get(error["name"], error)
        elif any(error in REJECTIONS for error in errors):
            message.ending = "rejected"
        elif "structured" in info:
            message.ending = "stop"
        elif info.get("finish") in ("stop", "length") and not info.get("summary"):
            message.ending = info["finish"]
        return message


class SecondVersion(Records):
    unseen_calls = 1
    """For each agent. A call is stored only once the model has begun to answer."""

    async def data(self, path, **query):
        return (await self.get(f"/api{path}", **query)).json()["data"]

    async def abort(self, session_id):
        await self.http.post(f"/api/session/{session_id}/interrupt")

    async def unfinished(self):
        asks = await self.data("/permission/request") + await self.data("/form")
        return (await self.data("/session/active")).keys() | {ask["sessionID"] for ask in asks}

    async def children(self, session_id):
        return await self.data("/session", parentID=session_id)

    async def messages(self, session_id):
        """What waits in the inbox counts, since it would run with the next prompt."""
        stored = await self.data(f"/session/{session_id}/message", order="asc", limit=200)
        assert len(stored) < 200
        messages, said = [], ""
        for each in stored:
            steps = [message for message in messages if message.is_step]
            if each["type"] == "idle":
                said = ""
                if each["outcome"] != "succeeded":
                    messages.append(self._failure(each, steps))
                continue
            messages.append(message := self._read(each))
            if each["type"] == "assistant":  # The model goes on after a cut or a length limit.
                message.answer = said = "" if message.calls else said + message.answer
                said = "" if message.ending else said
        inbox = await self.data(f"/session/{session_id}/inbox")
        return messages + [
            Message(item["id"], item["time"]["created"], ending="parked") for item in inbox
        ]

    def _failure(self, idle, steps):
        kind = (idle.get("error") or {"type": "aborted"})["type"].partition(".")[0]
        message = Message(idle["id"], idle["time"]["created"], ending=kind)
        if kind == "output-limit":
            message.ending, message.answer = "length", steps[-1].answer
        return message

    def _read(self, stored):
        message = Message(stored["id"], stored["time"]["created"])
        message.typed = [stored["text"].partition("\n\n")[0]] if stored["type"] == "user" else []
        message.is_step = stored["type"] in ("assistant", "compaction")
        message.bills = [stored] if message.is_step and "tokens" in stored else []
        ordinals = collections.Counter()
        for block in stored.get("content", ()):
            if (kind := block["type"]) == "tool":
                message.calls.append(block["id"])
                if block["state"].get("error", {}).get("message") in REJECTIONS:
                    message.ending = "rejected"
            else:
                message.texts[f"{message.id}:{kind}:{ordinals[kind]}"] = block["text"]
                message.answer += block["text"] if kind == "text" else ""
                ordinals[kind] += 1
        if stored.get("finish") == "stop" and not (message.calls or stored.get("error")):
            message.ending = "stop"
        return message
