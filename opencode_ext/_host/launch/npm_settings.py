"""The registry and its token, from the user's npm settings. A project's `.npmrc` is never read."""

import base64
import os
import re
from collections.abc import Mapping
from pathlib import Path

import httpx

from ..._errors import LaunchError
from .environment import home_in

DEFAULT_REGISTRY = httpx.URL("https://registry.npmjs.org/")
_OF_NPM = "npm_config_"
_SETTING = re.compile(r"""\s*([^\s;#=]+)\s*=\s*("(?:\\.|[^"])*"|'[^']*'|(?:\\.|[^;#])*)""")
_VARIABLE = re.compile(r"\$\{([^${}?]+)(\?)?\}")


class Registry:
    """The registry that serves one package."""

    def __init__(self, package: str, env: Mapping[str, str]) -> None:
        self._env = env
        overrides = {
            name[len(_OF_NPM) :].lower(): value
            for name, value in env.items()
            if name.lower().startswith(_OF_NPM) and value
        }
        file = os.path.expanduser(overrides.get("userconfig") or home_in(env) / ".npmrc")
        self._settings = _settings_in(Path(file)) | overrides
        scope = package.partition("/")[0]
        self._given = _parsed(self._get(f"{scope}:registry") or self._get("registry"))
        self.url = self._given.copy_with(userinfo=b"", query=None, fragment=None)
        """This holds no password, so it can be shown."""

    def headers_for(self, url: httpx.URL) -> dict[str, str]:
        """Return the credentials for a request. Only the registry's own host gets any."""
        if (url.scheme, url.netloc) != (self.url.scheme, self.url.netloc):
            return {}
        if token := self._token():
            if not (token.isascii() and token.isprintable()):
                raise LaunchError(f"the npm token for {self.url} holds a line break or the like")
            return {"authorization": f"Bearer {token}"}
        if self._given.userinfo:
            login = f"{self._given.username}:{self._given.password}"
            return {"authorization": f"Basic {base64.b64encode(login.encode()).decode()}"}
        return {}

    def archive_url(self, listed: str) -> httpx.URL:
        """Return where to fetch an archive. Many mirrors still list the public registry's URL."""
        url = self.url.join(listed)
        is_public = url.host == DEFAULT_REGISTRY.host
        return self.url.join(url.raw_path.decode().lstrip("/")) if is_public else url

    def _token(self) -> str:
        """Return the token of the longest path that the registry lies under, as npm does."""
        place = f"//{self.url.netloc.decode()}{self.url.path}".lower().rstrip("/")
        while len(place) > 1:
            if token := self._get(f"{place}/:_authtoken") or self._get(f"{place}:_authtoken"):
                return token
            place = place.rpartition("/")[0]
        return ""

    def _get(self, key: str) -> str:
        def value_of(variable: re.Match[str]) -> str:
            return self._env.get(variable[1], "" if variable[2] else variable[0])

        return _VARIABLE.sub(value_of, self._settings.get(key, "")).strip()


def _settings_in(file: Path) -> dict[str, str]:
    try:
        text = file.read_text("utf-8-sig")
    except FileNotFoundError:
        return {}
    except UnicodeError:
        raise LaunchError(f"{file} is not UTF-8 text: save it so") from None
    found = filter(None, map(_SETTING.match, text.splitlines()))
    return {each[1].lower(): _unquoted(each[2].strip()) for each in found}


def _unquoted(value: str) -> str:
    if len(value) > 1 and value[0] == value[-1] and value[0] in "'\"":
        return value[1:-1]
    return re.sub(r"\\([;#\\])", r"\1", value)


def _parsed(registry: str) -> httpx.URL:
    """Return the registry's URL with a closing slash. An error never quotes it."""
    try:
        url = httpx.URL(registry or DEFAULT_REGISTRY)
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host or "${" in registry:
        raise LaunchError(
            "the registry in your npm settings is not an http:// or https:// URL, or names a"
            " variable that is not set"
        )
    return url.copy_with(path=url.path.rstrip("/") + "/")
