"""A chat in the browser: `make chat`, or chat.py PORT [PROVIDER/MODEL DIRECTORY]"""

import asyncio
import contextlib
import json
import secrets
import subprocess
import sys
from collections.abc import AsyncIterator
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route

from opencode_ext import AsyncConversation, AsyncOpencode, OpencodeError
from opencode_ext.testing import Reply, ScriptedServer, ToolCall

ASK_FIRST = {"bash": "ask", "edit": "ask"}


def application(chat: AsyncConversation, token: str) -> Starlette:
    def check(request: Request) -> None:
        """Any process on this machine can reach the port, and could approve its own asks."""
        given = request.query_params.get("token", "")
        if not secrets.compare_digest(given.encode(), token.encode()):
            raise HTTPException(403, "open the address that the program has printed")

    async def events(request: Request) -> Response:
        check(request)

        async def frames() -> AsyncIterator[str]:
            async with chat.watch(history=True) as watched:
                async for event in watched:
                    yield f"data: {json.dumps(event.to_dict())}\n\n"

        return StreamingResponse(frames(), media_type="text/event-stream")

    async def act(request: Request) -> Response:
        check(request)
        try:
            match await request.json():
                case {"say": str(text)}:
                    async with chat.stream(text) as run:
                        async for _ in run:  # While we iterate, asks wait for a button.
                            pass
                    await run.result()
                case {"ask": str(request_id), "answer": answer}:
                    await chat.answer(request_id, answer)
                case {"stop": True}:
                    await chat.abort()
                case {"undo": str(prompt_id)}:
                    await chat.undo(prompt_id)
                case _:
                    raise ValueError("no such action")
        except (OpencodeError, TypeError, ValueError) as error:
            return PlainTextResponse(str(error), 400)
        return Response()

    page = Route("/", lambda request: FileResponse(Path(__file__).with_suffix(".html")))
    app = Starlette(routes=[page, Route("/events", events), Route("/act", act, methods=["POST"])])
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"])
    return app


def scripted(stack: contextlib.AsyncExitStack) -> AsyncOpencode:
    server = stack.enter_context(ScriptedServer())
    subprocess.run(["git", "init", "--quiet"], cwd=server.directory, check=True)
    write = ToolCall("write", {"filePath": "note.txt", "content": "A note.\n"})
    words = "This model is <b>scripted</b>. It says this slowly, and next time it writes a note."
    turns = [Reply(words, delay=0.15), Reply("I will write.", tools=[write]), Reply("Done.")]
    server.model.script("", *turns * 100)
    return server.async_client()


async def main(port: str = "8000", model: str | None = None, directory: str = ".") -> None:
    async with contextlib.AsyncExitStack() as stack:
        oc = await AsyncOpencode.launch(directory=directory) if model else scripted(stack)
        await stack.enter_async_context(oc)
        chat = await oc.conversation(model=model, permissions=ASK_FIRST, timeout=1800)
        app = application(chat, token := secrets.token_urlsafe())
        print(f"Open http://127.0.0.1:{port}/#{token}", flush=True)
        config = uvicorn.Config(app, port=int(port), access_log=False, timeout_graceful_shutdown=1)
        await uvicorn.Server(config).serve()


if __name__ == "__main__":
    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(main(*sys.argv[1:]))
