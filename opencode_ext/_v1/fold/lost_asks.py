"""Telling a tool that waits on a permission we never heard of from one that is merely slow.

After a gap, asks are recovered by listing them, but the server cannot list permissions while
certain tools wait for one. All that is left then is to watch the tools that were silent.
"""

from opencode_api import models

from ..._turn.signals import Stop
from .tree import Tree

# The asks of these tools are what breaks the listing, so they are likely to be the ones waiting.
UNLISTABLE = ("glob", "grep", "webfetch")
# Seconds that one of those, or any other, may stay silent.
UNLISTABLE_WAIT = 5.0
OTHER_WAIT = 60.0


class LostAsks:
    def __init__(self, tree: Tree) -> None:
        self.after_gap = self.listing_failed = False
        self._tree = tree
        self._suspects: dict[str, tuple[str, float]] = {}
        """For each part, this has the tool's name, and since when it has had no excuse."""

    def __bool__(self) -> bool:
        return bool(self._suspects)

    def note_gap(self) -> None:
        self.after_gap = True

    def update(self, now: float, *, listed: bool) -> None:
        """Note, after a state read, which calls may be waiting for an ask that is lost."""
        self.listing_failed = not listed
        before, self._suspects = self._suspects, {}
        for step in [] if listed else self._tree.open_steps():
            for part in step.tools.values():
                if (self.after_gap or part.id in before) and self._is_silent(part):
                    # An ask that we do know of may be what breaks the listing.
                    excused = part.state.status == "pending" or self._tree.asks.pending
                    fresh = (part.tool, now)
                    self._suspects[part.id] = fresh if excused else before.get(part.id, fresh)
        self.after_gap = False

    def verdict(self, now: float) -> Stop | None:
        for tool, since in self._suspects.values():
            if now - since >= (UNLISTABLE_WAIT if tool in UNLISTABLE else OTHER_WAIT):
                return Stop(
                    reason="unknown",
                    message=f"a permission request of the {tool} tool seems to have been lost"
                    " while the event stream was down, and the server cannot list it"
                    " (GET /permission gives 400)",
                )
        return None

    def _is_silent(self, part: models.ToolPart) -> bool:
        """Tell whether a call may be waiting for permission.

        A tool reports metadata only once it has its permission.
        """
        state = part.state
        waits = state.status == "pending" or (state.status == "running" and not state.metadata)
        return waits and not self._tree.asks.pending_for(part.message_id, part.call_id)
