"""A stand-in for opencode 2.4: the real 2.x, behind a relay on which no route waits for plugins.

It is run as the server's program is, with the real one as its first argument. While a directory
loads, its lists are empty. Its plugins answer no call until a while after they are listed, as when
one of them is still being installed from npm.
"""

import asyncio
import json
import os
import sys
import time
from urllib.parse import unquote

import aiohttp
from aiohttp import web
from yarl import URL

LISTS = {f"/api/{name}" for name in ("agent", "provider", "model", "integration", "command")}
LISTS |= {"/api/plugin", "/api/model/default"}
LISTED_AFTER, ANSWERS_AFTER = 0.3, 0.6
UNAVAILABLE = {"_tag": "RpcError", "type": "rpc.unavailable", "message": "RPC is unavailable"}
OF_ONE_HOP = {"content-length", "transfer-encoding", "connection", "host"}


def wrapped(real, folder):
    """Write the program of the stand-in, and return its path."""
    (path := folder / "opencode").write_text(
        f'#!/bin/sh\nexec "{sys.executable}" -P "{__file__}" "{real}" "$@"\n'
    )
    path.chmod(0o755)
    return path


def passed_on(headers):
    return {name: value for name, value in headers.items() if name.lower() not in OF_ONE_HOP}


async def serve(command, port):
    server = await asyncio.create_subprocess_exec(*command, "0", stdout=asyncio.subprocess.PIPE)
    base, loaded_at = json.loads(await server.stdout.readline())["url"], {}

    async def early_answer(request):
        header = request.headers.get("x-opencode-directory", "")
        directory = request.query.get("location[directory]") or unquote(header)
        where = {"location[directory]": directory} if directory else {}
        login = {"authorization": request.headers.get("authorization", "")}
        async with http.get(
            f"{base}/api/plugin", params=where, headers=login, auto_decompress=True
        ) as response:
            if not response.ok:
                return None
            plugins = await response.json()
        if not plugins["data"]:
            loaded_at.pop(directory, None)
        age = plugins["data"] and time.monotonic() - loaded_at.setdefault(
            directory, time.monotonic()
        )
        if request.path not in LISTS:
            return (
                None if (age or 0) > ANSWERS_AFTER else web.json_response(UNAVAILABLE, status=400)
            )
        nothing = None if request.path.endswith("default") else []
        return (
            None if (age or 0) > LISTED_AFTER else web.json_response({**plugins, "data": nothing})
        )

    async def relay(request):
        is_of_plugins = request.path in LISTS or request.path.startswith("/api/rpc/")
        if is_of_plugins and (early := await early_answer(request)) is not None:
            return early
        async with http.request(
            request.method,
            URL(base + request.raw_path, encoded=True),
            data=await request.read() or None,
            headers=passed_on(request.headers),
        ) as answer:
            response = web.StreamResponse(status=answer.status, headers=passed_on(answer.headers))
            await response.prepare(request)
            async for chunk in answer.content.iter_any():
                await response.write(chunk)
            return response

    async with aiohttp.ClientSession(
        auto_decompress=False, timeout=aiohttp.ClientTimeout()
    ) as http:
        await (runner := web.ServerRunner(web.Server(relay, handler_cancellation=True))).setup()
        await web.TCPSite(runner, "127.0.0.1", port).start()
        print(json.dumps({"url": f"http://127.0.0.1:{port}"}), flush=True)
        os._exit(await server.wait())


if __name__ == "__main__":
    if "serve" not in sys.argv:
        os.execv(sys.argv[1], sys.argv[1:])
    asyncio.run(serve(sys.argv[1:-1], int(sys.argv[-1])))
