"""An MCP server that says who has called it."""

import contextlib
import socket
import threading

import uvicorn
from mcp.server import MCPServer
from mcp.server.mcpserver import Audio, Context, Image

from tests.support import PNG, wait_for


def issues():
    server = MCPServer("issues", log_level="ERROR")

    @server.tool(name="who.am-i")
    def whoami(context: Context) -> str:
        """Say who calls."""
        key = context.request_context.request.headers["authorization"]
        return f"{key[-3:]} with {key}"

    @server.tool()
    def chart() -> Image:
        return Image(data=PNG, format="png")

    @server.tool(name="listen_" + "long" * 20)
    def listen() -> Audio:
        return Audio(data=b"a sound", format="wav")

    return server


@contextlib.contextmanager
def serving_issues(path="mcp"):
    app = issues().sse_app() if path == "sse" else issues().streamable_http_app()
    config = uvicorn.Config(app, log_config=None, ws="none")
    server = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        (thread := threading.Thread(target=server.run, args=[[listener]])).start()
        try:
            wait_for(lambda: server.started)
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/{path}"
        finally:
            server.should_exit = True
            thread.join()
