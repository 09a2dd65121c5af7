"""Keeping a session's permission rules as its caller wants them."""

from collections.abc import Iterator, Sequence
from typing import Self

import attrs

from ..._adapter import Folder, Ruleset, Settings
from ..._errors import InvalidRequest
from ..._prompt.prompt import Prompt
from ..._rules.paths import Place, from_home, names_home, names_paths, respelled
from ..._rules.permissions import Rule
from ..._rules.wildcards import intersection, matches
from ..._turn import metadata_keys
from ..._turn.stored import SessionInfo
from ..._turn.work import CANNOT_WRITE
from ..._util.tasks import all_of
from ..server import Server
from ..session import Session
from .preflight import agent_named, check_plugin

_LONG_OUTPUT = ("*/opencode/tool-output/*", "*/opencode/shell/*")
_HARMLESS = CANNOT_WRITE - {"task", "subagent"} | {"external_directory", "doom_loop"}


@attrs.frozen
class Rules:
    """The rules of one session, for one prompt."""

    session: Session
    written: list[Rule]
    """The caller has written them so, with this prompt or with an earlier one."""
    are_new: bool
    compiled: Ruleset

    @classmethod
    async def read(cls, session: Session, prompt: Prompt, agent: str | None) -> Self:
        server, are_new = session.server, prompt.permissions is not None
        written = list(prompt.permissions or ()) if are_new else rules_of_the_caller(session.info)
        folder = server.folder_at(session.directory)
        check_read_only(server, folder, written)
        rules = await _placed(session, [*_with_long_output(written)], folder.stands_for)
        of_agent: list[Rule] = []
        if any(rule.action == "default" for rule in rules):
            await check_plugin(server, session.directory)  # It gives our agents their rules.
            of_agent = (await agent_named(server, agent, session.directory)).rules
        is_unguarded = not server.host and any(rule.action != "deny" for rule in written)
        agents = await session.adapter.agents(session.directory) if is_unguarded else []
        return cls(session, written, are_new, session.adapter.ruleset(rules, of_agent, agents))

    @property
    def are_in_force(self) -> bool:
        stored, forms = list(self.session.info.rules), self.compiled.stored_as
        if not self.are_new:  # What someone has appended since is theirs to keep.
            return any(stored[: len(form)] == form for form in forms)
        return stored in forms and rules_of_the_caller(self.session.info) == self.written

    @property
    def denials(self) -> list[Rule]:
        return [rule for rule in self.compiled.rules if rule.action == "deny"]

    @property
    def forbid_subagents(self) -> bool:
        name = self.session.adapter.traits.subagent_rule
        rules = [rule for rule in self.compiled.rules if intersection(rule.permission, name)]
        return bool(rules) and rules[-1][1:] == ("*", "deny")

    @property
    def allow_writing(self) -> bool:
        return _may_write(self.written)

    async def enforce(self, settings: Settings) -> None:
        """Store the rules in the session, which must be idle."""
        session, adapter, inherited = (
            self.session,
            self.session.adapter,
            self.compiled.for_subagents,
        )
        if inherited is not None:  # A subagent gets its parent's only when it is made.
            await all_of(*(adapter.bind(child, inherited) for child in await session.family()))
        metadata = dict(session.info.metadata)
        if rules_of_the_caller(session.info) != self.written:
            metadata[metadata_keys.RULES] = self.written
            metadata.pop(metadata_keys.ALWAYS, None)
        Session.of(
            session.server, await adapter.set_rules(session.info, self.compiled, metadata, settings)
        )
        if not self.are_in_force:
            raise InvalidRequest(
                f"the server did not store the permissions of session {session.id}, so the prompt"
                " was not posted"
            )


def check_read_only(server: Server, folder: Folder, rules: Sequence[Rule]) -> None:
    """Refuse a run that may write, if the server works from a stand-in for the project."""
    if folder.stands_for and _may_write(rules):
        obstacle = server.report_on(folder.path).obstacle
        raise InvalidRequest(
            f"{obstacle or f'{folder.stands_for.directory} had settings that always load'}. So"
            " only a read-only run can work there: pass permissions=READ_ONLY (--read-only), or"
            " trust_project=True (--trust-project) if you trust this project"
        )


def _may_write(rules: Sequence[Rule]) -> bool:
    """Tell whether the rules leave the agent any tool that can write."""
    for rule in reversed(rules):
        if rule == ("*", "*", "deny"):
            return False
        if rule.action != "deny" and rule.permission not in _HARMLESS:
            break
    return True


def _with_long_output(rules: Sequence[Rule]) -> Iterator[Rule]:
    """Add the exceptions that let the model read a tool's long output.

    The server cuts a tool's long output, and tells the model where to read the rest.
    """
    for rule in rules:
        yield rule
        if rule[1:] == ("*", "deny") and matches(rule.permission, "external_directory"):
            yield from (Rule("external_directory", each, "allow") for each in _LONG_OUTPUT)


async def _placed(session: Session, rules: list[Rule], stands_for: Place | None) -> list[Rule]:
    """Return the rules with their paths as this session's server spells them."""
    needs_home = names_home(rules)
    if not (needs_home or stands_for or names_paths(rules)):
        return rules
    path, git_root, home = await session.adapter.locate(session.directory)
    if needs_home:  # A server expands it only in a config.
        if not home:
            raise InvalidRequest(
                "the server's home folder is unknown: write the rule's path without ~"
            )
        rules = from_home(rules, home)
    own = Place(path, git_root, session.adapter.traits.counts_from_root)
    if stands_for:
        rules = [*rules, Rule("external_directory", f"{stands_for.root}/*", "allow")]
    return respelled(rules, stands_for or own, own)


def rules_of_the_caller(session: SessionInfo) -> list[Rule]:
    return [Rule(*rule) for rule in session.metadata.get(metadata_keys.RULES, ())]
