"""The environment and the config of a server that we launch."""

import json
import os
import re
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from opencode_api._runtime import secrets_in

from ..._errors import LaunchError
from ..._files.git import OF_A_REPOSITORY
from ..._files.place import SET_HOME

CONFIG = "OPENCODE_CONFIG_CONTENT"
# The plugin finds here what it needs to reach the host, since the config can be read over HTTP.
TOKEN = "OPENCODE_EXT_HOST_TOKEN"
SERVERS_PASSWORDS = ("OPENCODE_SERVER_PASSWORD", "OPENCODE_PASSWORD")
LOOPBACK = ("127.0.0.1", "localhost", "::1")

# The server adds these up over its config files.
_CUMULATIVE = ("plugin", "plugins", "instructions", "skills", "permissions", "policies")
_SUBSTITUTED = re.compile(r"\{env:(\w+)\}")


def environment(
    changes: Mapping[str, str | None], config: Mapping[str, Any] | None
) -> dict[str, str]:
    """Return this process's environment, with `changes` and `config` laid over it."""
    inherited = {k: v for k, v in os.environ.items() if not OF_A_REPOSITORY.fullmatch(k)}
    merged = {
        _spelled(name): value for each in (inherited, changes) for name, value in each.items()
    }
    env = {name: value for name, value in merged.items() if value is not None}
    if config is not None:
        env = with_config(env, config)
    return exempt_from_proxies(env)


def exempt_from_proxies(env: dict[str, str], host: str = LOOPBACK[0]) -> dict[str, str]:
    """Add loopback and this host to `NO_PROXY`, or the server would send our tokens to a proxy."""
    names = dict.fromkeys(map(_spelled, ("no_proxy", "NO_PROXY")))
    exempt = [host.strip() for name in names for host in env.get(name, "").split(",")]
    hosts = (
        "*" if "*" in exempt else ",".join(filter(None, dict.fromkeys([*exempt, *LOOPBACK, host])))
    )
    return env | dict.fromkeys(names, hosts)


def with_config(env: Mapping[str, str], config: Mapping[str, Any]) -> dict[str, str]:
    try:
        return {**env, CONFIG: json.dumps(laid_over(_config_in(env), config))}
    except ValueError as error:
        raise LaunchError(f"no config can be laid over {CONFIG}, which is {error}") from None


def home_in(env: Mapping[str, str]) -> Path:
    """Return the home folder of a program with these variables, or raise `LaunchError`."""
    names = ("USERPROFILE", "HOME") if sys.platform == "win32" else ("HOME", "USERPROFILE")
    home = next(filter(None, map(env.get, names)), None) or os.path.expanduser("~")
    if not os.path.isabs(home):
        raise LaunchError(f"this user has no home folder, which opencode needs: {SET_HOME}")
    return Path(home)


def laid_over(base: Any, extra: Any, key: str = "") -> Any:
    """Merge two configs deeply.

    Among permissions, `"deny"` stands for `{"*": "deny"}`, and the last rule wins.
    """
    if key in _CUMULATIVE and isinstance(base, list) and isinstance(extra, list | tuple):
        is_ordered = key in ("permissions", "policies")
        return [*base, *(each for each in extra if is_ordered or each not in base)]
    if not isinstance(extra, Mapping):
        return extra
    if isinstance(base, str) and key == "permission":
        base = {"*": base}
    merged = dict(base) if isinstance(base, Mapping) else {}
    for name, value in extra.items():
        if key == "permission":
            merged[name] = laid_over(merged.pop(name, None), value, key)
        else:
            merged[name] = laid_over(merged.get(name), value, name)
    return merged


def secrets_of(env: Mapping[str, str]) -> Iterator[str]:
    """Return the secrets of the variables, and of the config that one of them holds."""
    yield from secrets_in(env)
    try:
        config = _config_in(env)
    except ValueError:
        return  # No server can use it, so none can quote from it.
    for secret in secrets_in(config):
        yield _SUBSTITUTED.sub(lambda found: env.get(found[1], ""), secret)


def _config_in(env: Mapping[str, str]) -> dict[str, Any]:
    if not (text := env.get(CONFIG, "").strip()):
        return {}
    import json5  # The server allows comments and trailing commas.

    try:
        config = json5.loads(text)
    except ValueError:
        raise ValueError("not valid JSON") from None  # The parser's message may quote a key.
    if not isinstance(config, dict):
        raise ValueError("not a JSON object")
    return config


def _spelled(name: str) -> str:
    """Normalise a variable's name, since Windows matches names in any case."""
    return name.upper() if sys.platform == "win32" else name
