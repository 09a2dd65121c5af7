"""The arguments of `mcp`, checked."""

import re
import shlex
from collections.abc import Mapping, Sequence
from urllib.parse import parse_qsl, urlsplit

from opencode_api._runtime import Masker, encode, secrets_in

from .._adapter import PYTHON_TOOLS, ToolServer
from .._host.launch.environment import check_variables
from .._prompt.hooks import parse_headers, secrets_among


def tool_server(
    name: str,
    url: str | None,
    command: Sequence[str] | str | None,
    headers: Mapping[str, str] | None,
    env: Mapping[str, str] | None,
    masker: Masker,
) -> ToolServer:
    if not re.fullmatch(r"[\w-]+", encode(name, str, "name"), re.ASCII) or name == PYTHON_TOOLS:
        raise ValueError(
            f"an MCP server cannot be named {name!r}: use letters, digits, - and _, and not"
            f" {PYTHON_TOOLS!r}"
        )
    if (url is None) == (command is None):
        raise ValueError("an MCP server needs either url or command")
    if url is not None:
        parts = urlsplit(url := encode(url, str, "url").strip())
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.password:
            raise ValueError("url must begin with http:// or https://, and hold no password")
        if env:
            raise ValueError("env goes with command, and headers with url")
        checked = parse_headers("headers", {} if headers is None else headers)
        masker.add([*secrets_among(checked), *secrets_in(dict(parse_qsl(parts.query)))])
        return ToolServer(name, url, checked)
    if headers:
        raise ValueError("headers go with url, and env with command")
    words = (
        shlex.split(command)
        if isinstance(command, str)
        else encode(command, Sequence[str], "command")
    )
    if not words:
        raise ValueError("command is empty")
    check_variables("env", {} if env is None else env)
    masker.add(secrets_in(env))
    return ToolServer(name, command=words, env=dict(env or {}))
