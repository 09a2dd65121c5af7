# Written by `make regen`. Do not edit: change spec/ or generator/.
"""Where a client connects, as whom, and for which directory."""

from __future__ import annotations

import base64
import functools
import ipaddress
import os
import re
import ssl
import urllib.request
from collections.abc import Awaitable, Callable, Mapping
from http.cookiejar import CookieJar
from pathlib import PureWindowsPath
from typing import Any, TypeAlias
from urllib.parse import quote, urlencode

import httpx

from .masking import Masker, secrets_in

Directory: TypeAlias = str | os.PathLike[str]

DEFAULT_URL = "http://127.0.0.1:4096"
DEFAULT_TIMEOUT = 60.0
PERCENT_ESCAPE = re.compile("%[0-9A-Fa-f]{2}")


class Settings:
    """A client's arguments, checked. REST calls and event streams share them."""

    def __init__(
        self,
        base_url: str,
        *,
        directory: Directory | None,
        workspace: str | None,
        password: str | None,
        username: str | None,
        token: str | None,
        headers: Mapping[str, str] | None,
        user_agent: str | None,
        timeout: float | None,
    ) -> None:
        url = _parse_url(base_url)
        if token is not None and (password is not None or url.password):
            raise ValueError("pass a password or a token, not both")
        if timeout is not None and not timeout > 0:
            raise ValueError(f"timeout must be positive or None, not {timeout}")
        self.base_url = str(url.copy_with(userinfo=b"")).rstrip("/")
        self.is_loopback = _is_loopback(url.host)
        # Decided here, so that REST calls and event streams cannot differ.
        self.proxy = None if self.is_loopback else _proxy_for(url)
        self.cookies = CookieJar()
        self.directory = resolve_directory(directory)
        self.workspace = workspace
        self.timeout = timeout
        self.exit_report: Callable[[], str | None] = lambda: None
        """How the server's process ended, if this process launched it and it has."""
        self.revive: Callable[[], None] = lambda: None
        self.revive_async: Callable[[], Awaitable[None]] | None = None
        """Before a request to such a server, one of these starts it again, or raises."""
        self.admit: Callable[[str | None, str], str | None] = lambda directory, path: directory
        """It sees the directory and the path of each call, and may raise or send another one."""

        if password is None:
            password = url.password or os.environ.get("OPENCODE_SERVER_PASSWORD")
            password = password or os.environ.get("OPENCODE_PASSWORD")
        self.headers = {"user-agent": user_agent or "opencode-ext"}
        if token:
            self.headers["authorization"] = f"Bearer {token.strip()}"
        elif password:
            user = username or url.username or os.environ.get("OPENCODE_SERVER_USERNAME")
            pair = f"{user or 'opencode'}:{password}".encode()
            self.headers["authorization"] = f"Basic {base64.b64encode(pair).decode()}"
        self.headers |= {name.lower(): value.strip() for name, value in (headers or {}).items()}
        for name, value in self.headers.items():
            # Checked here because the HTTP libraries would quote the value in their error.
            if not (value.isascii() and value.isprintable()):
                raise ValueError(f"the {name} header must be printable ASCII on one line")
        self.masker = Masker(secrets_in({**os.environ, "headers": self.headers, "key": password}))

    @functools.cached_property
    def tls(self) -> ssl.SSLContext:
        """Honours SSL_CERT_FILE. For plain HTTP it trusts nobody, as loading roots is slow."""
        if self.base_url.startswith("https:"):
            return httpx.create_ssl_context()
        return ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)

    @property
    def httpx_arguments(self) -> dict[str, Any]:
        return {
            "trust_env": False,
            "proxy": self.proxy,
            "verify": self.tls,
            "cookies": self.cookies,
        }

    def scope(
        self, directory: Directory | None, workspace: str | None, path: str
    ) -> dict[str, str | None]:
        """The query parameters that choose a project, with the client's as defaults."""
        chosen = self.location(directory, path)
        if chosen and PERCENT_ESCAPE.search(chosen):
            chosen = chosen.replace("%", "%25")  # The server decodes this parameter twice.
        return {"directory": chosen, "workspace": workspace or self.workspace}

    def location(self, directory: Directory | None, path: str) -> str | None:
        return self.admit(resolve_directory(directory) or self.directory, path)

    def url(self, path: str, query: Mapping[str, object]) -> str:
        present = {
            name: str(value).lower() if isinstance(value, bool) else value
            for name, value in query.items()
            if value is not None
        }
        return f"{self.base_url}{path}?{urlencode(present, quote_via=quote)}".removesuffix("?")


def resolve_directory(directory: Directory | None) -> str | None:
    """Absolute paths go as given, since the server may be on another machine or system."""
    if directory is None:
        return None
    path = os.fspath(directory)
    if not path:
        raise ValueError("directory is empty: pass a path, or None for the server's own")
    if path.startswith("/") or PureWindowsPath(path).is_absolute():
        return path
    return os.path.abspath(os.path.expanduser(path))


def segment(value: str, name: str) -> str:
    """Escape `value` so that it stays one segment of a URL's path."""
    if not isinstance(value, str):
        raise TypeError(f"{name} must be str, not {type(value).__name__}")
    if value in ("", ".", ".."):  # No escaping keeps these from changing the route.
        raise ValueError(f"{name} cannot be {value!r}")
    return quote(value, safe="")


def segments(value: str, name: str) -> str:
    """As `segment`, for a relative path."""
    pieces = value.split("/") if isinstance(value, str) else [value]
    return "/".join(segment(piece, f"a part of {name}") for piece in pieces)


def _parse_url(base_url: str) -> httpx.URL:
    text = base_url.strip()
    problem = ValueError(f"base_url must look like {DEFAULT_URL}, with an optional path prefix")
    try:
        url = httpx.URL(text if "://" in text else f"http://{text}")
    except httpx.InvalidURL:
        raise problem from None
    if url.scheme not in ("http", "https") or not url.host or url.query or url.fragment:
        raise problem
    if url.port is not None and not 0 < url.port < 2**16:
        raise ValueError(f"the port in base_url must be from 1 to 65535, not {url.port}")
    return url


def _proxy_for(url: httpx.URL) -> str | None:
    proxies = (
        {} if urllib.request.proxy_bypass(url.netloc.decode()) else urllib.request.getproxies()
    )
    proxy = proxies.get(url.scheme) or proxies.get("all")
    return f"http://{proxy}" if proxy and "://" not in proxy else proxy


def _is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified
