"""One question of the plugin's. It looks sessions up only if the answer depends on them."""

from typing import Any, NamedTuple

from ..._rules.paths import Place
from ..._rules.permissions import Rule
from ..._turn import metadata_keys


class Lookup(Exception):
    """The plugin is to ask again, with what the server knows of this session."""


class SessionFacts(NamedTuple):
    parent_id: str | None
    """A side job has none, since it is a run of its own."""
    rules: list[Rule]
    agent_rules: list[Rule]
    shared_rules: list[Rule]
    """These are the default agent's, and so not a subagent's own."""
    written: list[Rule]
    """The caller has written the session's rules so."""
    bills: dict[str, tuple[float, int]]
    """These are the cost and the tokens of its latest messages, or of the whole session."""


class Question:
    def __init__(self, body: dict[str, Any], major: int) -> None:
        self.body, self.session_id = body, body.get("session", "")
        root = body.get("root")
        is_root = root and root != "/"
        self.place = Place(
            body["directory"], root if is_root else None, counts_from_root=major == 1
        )

    def session(self, id: str | None = None) -> SessionFacts:
        if not (facts := self.body.get("sessions", {}).get(id or self.session_id)):
            raise Lookup(id or self.session_id)
        parent = facts.get("parentID")
        return SessionFacts(
            None if metadata_keys.is_side_job(facts.get("metadata"), parent) else parent,
            rules=[*map(Rule._make, facts["rules"])],
            agent_rules=[*map(Rule._make, facts["agent"])],
            shared_rules=[*map(Rule._make, facts["shared"])],
            written=[*map(Rule._make, (facts.get("metadata") or {}).get(metadata_keys.RULES, ()))],
            bills={each["id"]: _amounts(each) for each in facts["bills"]},
        )

    @property
    def for_a_client(self) -> dict[str, Any]:
        return {key: each for key, each in self.body.items() if key != "sessions"}

    @property
    def rules(self) -> list[Rule]:
        session = self.session()
        return session.agent_rules + session.rules


def _amounts(bill: dict[str, Any]) -> tuple[float, int]:
    used = bill["tokens"]
    counts = (used["input"], used["output"], used["reasoning"], *used["cache"].values())
    return bill.get("cost") or 0.0, int(sum(counts))
