"""The options by which Python takes part in a turn."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

import attrs

from opencode_api._runtime import secrets_in

from .budget import Account
from .check import Check

if TYPE_CHECKING:
    from .functions import Toolbox

_HEADER_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)
_HEADER_VALUE = re.compile(r"[\t -~]+")
_NEEDING_THE_PLUGIN = ("before_tool", "after_tool", "functions", "provider_headers")


@attrs.frozen(kw_only=True, repr=False)
class Hooks:
    before_tool: Callable[..., Any] | None = None
    after_tool: Callable[..., Any] | None = None
    before_finish: Callable[..., Any] | Check | None = None
    functions: Toolbox | None = None
    provider_headers: Mapping[str, str] = attrs.field(factory=dict)
    budget: Account | None = None

    @property
    def secrets(self) -> list[str]:
        of_servers = self.functions.secrets if self.functions else []
        return [*secrets_in({"headers": self.provider_headers}), *of_servers]

    @property
    def needing_the_plugin(self) -> list[str]:
        return [name for name in _NEEDING_THE_PLUGIN if getattr(self, name) not in (None, {})]

    @property
    def needing_this_process(self) -> list[str]:
        return self.needing_the_plugin + ["budget"] * bool(self.budget)


def parse_headers(option: str, headers: object) -> dict[str, str]:
    """Check headers, and put their names in lower case. An error quotes no secret."""
    if not isinstance(headers, Mapping):
        raise TypeError(f"{option} must be a dict, not {type(headers).__name__}")
    parsed: dict[str, str] = {}
    for name, value in headers.items():
        if not (isinstance(name, str) and isinstance(value, str)):
            raise TypeError(f"{option} must map names to values, and both must be str")
        if not _HEADER_NAME.fullmatch(name):
            raise ValueError(f"{option} has a name that is empty, or holds a space or the like")
        if not _HEADER_VALUE.fullmatch(value) or not value.strip():
            raise ValueError(
                f"{option}[{name!r}] is empty, or holds a line break or a character beyond ASCII"
            )
        if name.lower() in parsed:
            raise ValueError(f"{option} has {name!r} twice, in different cases")
        parsed[name.lower()] = value.strip()
    return parsed
