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

import httpx

from .masking import Masker, secrets_in

Directory: TypeAlias = str | os.PathLike[str]


class _Default(float):
    """A number that can be told from the same number given by the caller."""


DEFAULT_URL = "http://127.0.0.1:4096"
DEFAULT_TIMEOUT: float = _Default(60)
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
        http_client: httpx.Client | httpx.AsyncClient | None,
    ) -> None:
        url = _parse_url(base_url)
        if token is not None and (password is not None or url.password):
            raise ValueError("pass a password or a token, not both")
        self.base_url: str = str(url.copy_with(userinfo=b"")).rstrip("/")
        self.is_loopback: bool = is_loopback(url.host)
        # Decided here, so that REST calls and event streams cannot differ.
        self.proxy: str | None = None if self.is_loopback else _proxy_for(url)
        self.cookies: CookieJar = CookieJar()
        self.directory: str | None = resolve_directory(directory)
        self.workspace = workspace
        self.timeout: httpx.Timeout = httpx.Timeout(checked_timeout(timeout))
        if timeout is DEFAULT_TIMEOUT and isinstance(http_client, httpx.Client | httpx.AsyncClient):
            self.timeout = http_client.timeout
        self.exit_report: Callable[[], str | None] = lambda: None
        """How the server's process ended, if this process launched it and it has."""
        self.revive: Callable[[], None] = lambda: None
        self.revive_async: Callable[[], Awaitable[None]] | None = None
        """Before a request to such a server, one of these starts it again, or raises."""

        if password is None:
            password = url.password or os.environ.get("OPENCODE_SERVER_PASSWORD")
            password = password or os.environ.get("OPENCODE_PASSWORD")
        self.headers: dict[str, str] = {"user-agent": user_agent or "opencode-ext"}
        if token:
            self.headers["authorization"] = f"Bearer {token.strip()}"
        elif password:
            user = username or url.username or os.environ.get("OPENCODE_SERVER_USERNAME")
            pair = f"{user or 'opencode'}:{password}".encode()
            self.headers["authorization"] = f"Basic {base64.b64encode(pair).decode()}"
        self.headers = checked_headers(self.headers) | checked_headers(headers)
        self.masker: Masker = Masker(
            secrets_in({**os.environ, "headers": self.headers, "key": password})
        )

    @functools.cached_property
    def tls(self) -> ssl.SSLContext:
        """Honour SSL_CERT_FILE. For plain HTTP it trusts nobody, as loading roots is slow."""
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

    def scope(self, directory: Directory | None, workspace: str | None) -> dict[str, str | None]:
        """Return the query parameters that choose a project, with the client's as defaults."""
        chosen = self.location(directory)
        if chosen and PERCENT_ESCAPE.search(chosen):
            chosen = chosen.replace("%", "%25")  # The server decodes this parameter twice.
        return {"directory": chosen, "workspace": workspace or self.workspace}

    def location(self, directory: Directory | None) -> str | None:
        return resolve_directory(directory) or self.directory


def checked_timeout(timeout: float | None) -> float | None:
    if timeout is not None and not timeout > 0:
        raise ValueError(f"timeout must be positive or None, not {timeout}")
    return timeout


def checked_headers(headers: Mapping[str, str] | None) -> dict[str, str]:
    """Check headers early, since the HTTP libraries would quote a bad value in their error."""
    checked = {}
    for name, value in (headers or {}).items():
        if not isinstance(value, str):
            raise TypeError(f"the {name} header must be str, not {type(value).__name__}")
        checked[name.lower()] = value = value.strip()
        if not (value.isascii() and value.isprintable()):
            raise ValueError(f"the {name} header must be printable ASCII on one line")
    return checked


def resolve_directory(directory: Directory | None) -> str | None:
    """Make a relative directory absolute.

    Absolute paths go as given, since the server may be on another machine or system.
    """
    if directory is None:
        return None
    path = os.fspath(directory)
    if not path:
        raise ValueError("directory is empty: pass a path, or None for the server's own")
    if path.startswith("/") or PureWindowsPath(path).is_absolute():
        return path
    return os.path.abspath(os.path.expanduser(path))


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


def is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified
