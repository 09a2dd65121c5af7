"""An MCP server, as a caller describes it."""

import os
import re
import shlex
from collections.abc import Mapping, Sequence
from urllib.parse import urlsplit

import attrs

from opencode_api._runtime import encode, secrets_in

from .._util.validation import check_variables
from .headers import parse_headers

PYTHON_TOOLS = "py"
"""The names of the tools that are Python functions begin with this."""


@attrs.frozen(repr=False)
class ToolServer:
    """How to reach an MCP server, which is either at a `url` or started by a `command`."""

    name: str
    url: str | None = None
    headers: dict[str, str] = attrs.field(factory=dict)
    command: list[str] = attrs.field(factory=list)
    env: dict[str, str] = attrs.field(factory=dict)

    @property
    def secrets(self) -> list[str]:
        """The values to mask.

        Its headers and variables are secret whatever their names, unless they are paths.
        """
        unnamed = {k: v for k, v in self.env.items() if not os.path.isabs(v)}
        named = [self.env, {"url": self.url}, {"headers": self.headers | unnamed}]
        return [*secrets_in(named)]


class McpServer:
    """An MCP server whose tools one run gets, as an item of its `functions`.

    The run's own process connects to it, so opencode never sees its headers or variables. This
    needs the `tools` extra.

    Args:
        name: The tools are named `<name>_<tool>`.
        url: Its address, if it is running already.
        headers: Headers to send to `url`.
        command: The program and arguments that start it. The program ends with the run.
        env: Variables for `command`. Of your own, it gets only a few, such as `PATH` and `HOME`.
    """

    def __init__(
        self,
        name: str,
        *,
        url: str | None = None,
        headers: Mapping[str, str] | None = None,
        command: Sequence[str] | str | None = None,
        env: Mapping[str, str] | None = None,
    ) -> None:
        if not re.fullmatch(r"[\w-]+", encode(name, str, "name"), re.ASCII) or name == PYTHON_TOOLS:
            raise ValueError(
                f"an MCP server cannot be named {name!r}: use letters, digits, - and _, and not"
                f" {PYTHON_TOOLS!r}"
            )
        if (url is None) == (command is None):
            raise ValueError("an MCP server needs either url or command")
        if (env and url) or (headers and command):
            raise ValueError("headers go with url, and env with command")
        check_variables("env", {} if env is None else env)
        self.name: str = name
        self._address = ToolServer(
            name,
            None if url is None else _checked_url(url),
            parse_headers("headers", {} if headers is None else headers),
            [] if command is None else _words_of(command),
            {name: value for name, value in (env or {}).items() if value is not None},
        )

    def __repr__(self) -> str:
        return f"McpServer({self.name!r})"


def address_of(server: McpServer) -> ToolServer:
    return server._address


def _checked_url(url: str) -> str:
    url = str(encode(url, str, "url")).strip()
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.password:
        raise ValueError("url must begin with http:// or https://, and hold no password")
    return url


def _words_of(command: Sequence[str] | str) -> list[str]:
    words: list[str] = (
        shlex.split(command)
        if isinstance(command, str)
        else encode(command, Sequence[str], "command")
    )
    if not words:
        raise ValueError("command is empty")
    return words
