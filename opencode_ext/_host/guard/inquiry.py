"""One request of the plugin's, with the facts about sessions that have come with it."""

from typing import Any

from ..._rules.paths import Place
from ..._rules.permissions import Rule
from ..._turn import metadata_keys
from ..dialects.base import Dialect
from ..protocol import PluginRequest, SessionFacts


class LookUp(Exception):
    """Tells the plugin to ask again, with what the server knows of this session."""


class Inquiry:
    """A request of the plugin's, with the facts about sessions that came with it.

    The plugin looks a session up only if the answer depends on it.
    """

    def __init__(self, request: PluginRequest[Any], dialect: Dialect) -> None:
        self.session_id, self.dialect, self._sessions = request.session, dialect, request.sessions
        root = request.root if request.root != "/" else None
        self.place = Place(request.directory, root or None, dialect.counts_from_root)

    def session(self, id: str | None = None) -> SessionFacts:
        if not (facts := self._sessions.get(id or self.session_id)):
            raise LookUp(id or self.session_id)
        return facts

    def parent_of(self, id: str) -> str | None:
        """Return the session whose subagent this is. A side job is a run of its own."""
        facts = self.session(id)
        return (
            None if metadata_keys.is_side_job(facts.metadata, facts.parent_id) else facts.parent_id
        )

    @property
    def rules(self) -> list[Rule]:
        session = self.session()
        return session.agent_rules + session.rules

    @property
    def written_rules(self) -> list[Rule]:
        """The session's rules as its caller has written them."""
        return [*map(Rule._make, (self.session().metadata or {}).get(metadata_keys.RULES, ()))]
