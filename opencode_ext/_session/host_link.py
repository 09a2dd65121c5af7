"""The way from a client to the Python process that has started its server, and guards it."""

import asyncio
import contextlib
import http.client
import json
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, Self

import attrs

from .._adapter import InvalidRequest
from .._util.log import log
from .._util.tasks import Tasks

TIMEOUT = 60.0
MAX_LINE = 2**30
GONE = "the Python process that guards this server does not answer"


class HostGone(InvalidRequest):
    pass


class Taken(InvalidRequest):
    """Another client holds this session, or offers this directory's tools."""


@attrs.frozen(repr=False)
class HostLink:
    """The server's config holds these, so whoever has its password can have them."""

    id: str
    port: int
    token: str

    @classmethod
    def named_in(cls, options: Mapping[str, Any]) -> Self | None:
        match options:
            case {"id": str(id), "port": int(port), "token": str(token)} if token.isprintable():
                return cls(id, port, token)
        return None

    @property
    def options(self) -> dict[str, Any]:
        return attrs.asdict(self)

    async def ask(self, event: str, directory: str | None, **facts: Any) -> dict[str, Any]:
        """Raises `InvalidRequest` if the host refuses."""
        reply, channel = await self._post("/", {"event": event, "directory": directory, **facts})
        channel.drop()
        return reply

    def admit(self, directory: str) -> str:
        """It blocks, as the gate of a request must."""
        question = json.dumps({"event": "judge", "directory": directory})
        with contextlib.closing(
            http.client.HTTPConnection("127.0.0.1", self.port, TIMEOUT)
        ) as link:
            try:
                link.request("POST", "/", question, {"authorization": f"Bearer {self.token}"})
                reply = json.load(link.getresponse())
            except (OSError, ValueError, http.client.HTTPException):
                raise HostGone(GONE) from None
        if refusal := reply.get("refusal"):
            raise InvalidRequest(refusal)
        return str(reply["directory"])

    async def open(self, event: str, directory: str, **facts: Any) -> "Channel | None":
        """The host then puts its questions to us. Returns None if it says that it needs none."""
        question = {"event": event, "directory": directory, **facts}
        reply, channel = await self._post("/channel", question)
        if reply.get("is_open"):
            return channel
        channel.drop()
        return None

    async def _post(self, path: str, question: dict[str, Any]) -> tuple[dict[str, Any], "Channel"]:
        """It is not sent with the caller's HTTP client, which may lead anywhere."""
        body = json.dumps(question)
        head = f"authorization: Bearer {self.token}\r\ncontent-length: {len(body)}"
        with contextlib.ExitStack() as on_failure:
            try:
                async with asyncio.timeout(TIMEOUT):
                    reader, writer = await asyncio.open_connection(
                        "127.0.0.1", self.port, limit=MAX_LINE
                    )
                    on_failure.callback(writer.close)
                    writer.write(f"POST {path} HTTP/1.0\r\n{head}\r\n\r\n{body}".encode())
                    await reader.readuntil(b"\r\n\r\n")
                    reply = dict(json.loads(await reader.readline()))
            except (OSError, ValueError, EOFError):
                raise HostGone(GONE) from None
            if refusal := reply.get("refusal"):
                raise (Taken if reply.get("is_taken") else InvalidRequest)(refusal)
            on_failure.pop_all()
        return reply, Channel(reader, writer)


class Channel:
    """Each line from the host is a numbered question, or takes one back."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self._answering: dict[int, asyncio.Task[None]] = {}

    @property
    def is_open(self) -> bool:
        return not self._writer.is_closing()

    async def serve(self, answer: Callable[[dict[str, Any]], Awaitable[dict[str, Any]]]) -> None:
        """It returns if the host goes away. Each question gets a task of its own."""

        async def reply(number: int, question: dict[str, Any]) -> None:
            said = {"refusal": "opencode-ext could not judge this"}
            try:
                said = await answer(question)
            finally:
                del self._answering[number]
                if self.is_open:
                    self._writer.write(json.dumps([number, said]).encode() + b"\n")

        tasks = Tasks(lambda error: log.error("the plugin got no answer", exc_info=error))
        try:
            with contextlib.suppress(ConnectionError):
                async for line in self._reader:
                    number, question = json.loads(line)
                    if question:
                        self._answering[number] = tasks.start(reply(number, question))
                    elif task := self._answering.get(number):
                        task.cancel()
        finally:
            self.drop()
            await tasks.finish()

    def drop(self) -> None:
        self._writer.close()
