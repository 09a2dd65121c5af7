"""A small opencode 1.x on an httpx mock transport, for the logic that both versions share."""

import asyncio
import itertools
import json
import re

import httpx

from opencode_ext import AsyncOpencode, StreamOptions

TOKENS = {"input": 100, "output": 10, "reasoning": 0, "cache": {"read": 0, "write": 0}}
QUICK = StreamOptions(backoff_min=0.001, backoff_max=0.01, drain_grace=0.01)
HOLD = "hold"
"""The model begins its answer to this prompt, and goes on after `release()`."""


class MockServer:
    """It answers each prompt with the prompt's own first line."""

    def __init__(self):
        self.sessions, self.messages, self.busy, self.requests = {}, {}, set(), []
        self._faults, self._streams, self._held = [], set(), {}
        self._count = itertools.count(1)

    def client(self, **arguments):
        http_client = httpx.AsyncClient(transport=httpx.MockTransport(self._handle))
        return AsyncOpencode(
            "http://mock.invalid", http_client=http_client, stream_options=QUICK, **arguments
        )

    def fail(self, route, fault):
        """The next request that matches gets this status, or raises this exception."""
        self._faults.append((route, fault))

    def new_session(self, parent_id=None, **fields):
        id = f"ses_{next(self._count)}"
        parent = {"parentID": parent_id} if parent_id else {}
        time = {"created": 1, "updated": 1}
        about = {"slug": "s", "projectID": "p", "directory": "/p", "title": "", "version": "1.19.5"}
        self.sessions[id], self.messages[id] = {"id": id, "time": time, **about, **parent}, []
        self.sessions[id] |= fields
        return id

    def cut(self):
        for stream in self._streams:
            stream.put_nowait(None)

    def release(self, id, **ending):
        message = self._held.pop(id, None)
        if message:
            self._finish(message, ending or {"finish": "stop"})

    async def _handle(self, request):
        route = f"{request.method} {request.url.path}"
        self.requests.append(route)
        await asyncio.sleep(0)
        for each in self._faults:
            if re.fullmatch(each[0], route):
                self._faults.remove(each)
                if isinstance(each[1], Exception):
                    raise each[1]
                return httpx.Response(each[1], json={"message": "refused"})
        if route == "GET /event":
            headers = {"content-type": "text/event-stream"}
            return httpx.Response(200, headers=headers, content=self._stream())
        try:
            path = request.url.path.split("/")[1:]
            answer = self._answer(request.method, path, json.loads(request.content or "{}"))
        except KeyError:
            return httpx.Response(404, json={"name": "NotFoundError", "data": {"message": "none"}})
        return httpx.Response(204) if answer is None else httpx.Response(200, json=answer)

    def _answer(self, method, path, body):
        match method, *path:
            case "GET", "global", "health":
                return {"healthy": True, "version": "1.19.5"}
            case "GET", "agent" | "permission" | "question":
                return []
            case "GET", "config":
                return {}
            case "POST", "session":
                return self.sessions[self.new_session(body.get("parentID"))]
            case "GET", "session", "status":
                return {id: {"type": "busy"} for id in self.busy}
            case "GET", "session", id:
                return self.sessions[id]
            case "DELETE", "session", id:
                return bool(self.sessions.pop(id))
            case "GET", "session", id, "children":
                return [each for each in self.sessions.values() if each.get("parentID") == id]
            case "GET", "session", id, "message":
                return self.messages[id]
            case "GET", "session", id, "message", message_id:
                return {each["info"]["id"]: each for each in self.messages[id]}[message_id]
            case "POST", "session", id, "abort":
                self.release(id, error={"name": "MessageAbortedError", "data": {"message": ""}})
                return True
            case "POST", "session", id, "prompt_async":
                return self._begin(id, body["messageID"], body["parts"][0]["text"].split("\n")[0])
            case "GET", "project", "current":
                time = {"created": 0, "updated": 0}
                return {"id": "p", "worktree": "/p", "time": time, "sandboxes": []}
        raise KeyError(path)

    def _begin(self, id, prompt_id, text):
        if any(each["info"]["id"] == prompt_id for each in self.messages[id]):
            return
        model = {"providerID": "p", "modelID": "m"}
        self._add_part(self._add(id, prompt_id, role="user", model=model), "text", text=text)
        self._set_status(id, "busy")
        about = {"mode": "build", "path": {"cwd": "/p", "root": "/p"}, "cost": 0, "tokens": TOKENS}
        answer_id = f"{prompt_id}a"
        answer = self._add(id, answer_id, role="assistant", parentID=prompt_id, **model, **about)
        self._add_part(answer, "step-start")
        self._add_part(answer, "text", text=text, time={"start": 1, "end": 2})
        self._held[id] = answer
        if text != HOLD:
            self.release(id)

    def _finish(self, message, ending):
        info = message["info"]
        if "finish" in ending:
            self._add_part(message, "step-finish", reason="stop", cost=0, tokens=TOKENS)
        info |= {"time": {**info["time"], "completed": next(self._count)}, **ending}
        self._send("message.updated", sessionID=info["sessionID"], info=info)
        self._set_status(info["sessionID"], "idle")
        self._send("session.idle", sessionID=info["sessionID"])

    def _add(self, session_id, id, **fields):
        time = {"created": next(self._count)}
        info = {"id": id, "sessionID": session_id, "time": time, "agent": "build", **fields}
        self.messages[session_id].append(message := {"info": info, "parts": []})
        self._send("message.updated", sessionID=session_id, info=info)
        return message

    def _add_part(self, message, kind, **fields):
        ids = {"sessionID": message["info"]["sessionID"], "messageID": message["info"]["id"]}
        part = {"id": f"prt_{next(self._count):08}", **ids, "type": kind, **fields}
        message["parts"].append(part)
        self._send("message.part.updated", sessionID=ids["sessionID"], part=part, time=1)

    def _set_status(self, id, kind):
        (self.busy.add if kind == "busy" else self.busy.discard)(id)
        self._send("session.status", sessionID=id, status={"type": kind})

    def _send(self, kind, **properties):
        for stream in self._streams:
            stream.put_nowait(self._frame(kind, properties))

    def _frame(self, kind, properties):
        event = {"id": f"evt_{next(self._count)}", "type": kind, "properties": properties}
        return f"data: {json.dumps(event)}\n\n".encode()

    async def _stream(self):
        self._streams.add(frames := asyncio.Queue())
        try:
            yield self._frame("server.connected", {})
            while frame := await frames.get():
                yield frame
        finally:
            self._streams.discard(frames)
