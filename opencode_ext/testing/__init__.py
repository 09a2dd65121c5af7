"""A real opencode server with a scripted model: offline, isolated, and free of charge.

pytest finds its fixtures by itself: `opencode`, `scripted_model` and `opencode_server`.
"""

from typing import TYPE_CHECKING

from .._util.lazy import lazy_exports

if TYPE_CHECKING:
    from ._model import ModelCall, Reply, ScriptedModel, ToolCall
    from ._server import ScriptedServer

__all__ = ["ModelCall", "Reply", "ScriptedModel", "ScriptedServer", "ToolCall"]

if not TYPE_CHECKING:
    __getattr__, __dir__ = lazy_exports(globals(), "._model", "._server")
