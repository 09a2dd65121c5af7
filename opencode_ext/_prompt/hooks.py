"""The options by which Python takes part in a turn."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

import attrs

from opencode_api._runtime import secrets_in

from .budget import Account
from .check import Check

if TYPE_CHECKING:
    from .functions import Toolbox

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
