"""The part of the 2.x adapter that gives a session its settings and its messages.

A prompt takes no agent, model, system prompt or rules. They are the session's state, and the server
ignores fields that it does not know.
"""

import base64
import copy
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Self

from opencode_api import APIError, ConflictError, NotFoundError
from opencode_api.v2 import AsyncClient, models

from .._adapter import Agent, Ruleset, Settings
from .._errors import InvalidRequest
from .._prompt.attachments import Attachment
from .._prompt.prompt import Prompt
from .._rules.paths import names_paths
from .._rules.permissions import Rule, action_for, as_named_on_2, lifts, resolve_defaults
from .._rules.wildcards import intersection, matches
from .._tool_events import NAMES_ON_2
from .._turn import metadata_keys
from .._turn.stored import Message, SessionInfo
from .fold.stored import info_of

SYSTEM_KEY = "opencode-ext-system"
MOVE = "opencode_session_move"
# The server goes by a file's first bytes, whatever its type says.
_TAKEN_FOR_MEDIA = re.compile(rb"BM|GIF8|RIFF|%PDF")


class Posting:
    def __init__(self, api: AsyncClient) -> None:
        self._api = api

    def with_headers(self, headers: Mapping[str, str]) -> Self:
        twin = copy.copy(self)
        Posting.__init__(twin, self._api.with_options(headers=headers))
        return twin

    def ruleset(
        self, rules: Sequence[Rule], of_agent: Sequence[Rule], unguarded: Sequence[Agent]
    ) -> Ruleset:
        widened = [
            each for rule in as_named_on_2(rules) for each in (rule, *_under_new_names(rule))
        ]
        wanted = resolve_defaults(widened, of_agent)
        if any(map(_depends_on_the_folder, rules)) and action_for(wanted, MOVE, "*") != "deny":
            wanted.append(Rule(MOVE, "*", "deny"))
        if _last_for("subagent", wanted) != ("*", "deny"):
            wanted += [Rule("subagent", name, "deny") for name in _freed_by(wanted, unguarded)]
        return Ruleset(wanted, [wanted], wanted)

    async def set_rules(
        self, session: SessionInfo, ruleset: Ruleset, metadata: dict[str, Any], settings: Settings
    ) -> SessionInfo:
        await self._api.session.update(
            session.id, metadata=metadata, permissions=_wire(ruleset.rules)
        )
        return info_of(await self._api.session.get(session.id))

    async def bind(self, subagent: SessionInfo, rules: Sequence[Rule]) -> None:
        await self._api.session.update(subagent.id, permissions=_wire(rules))

    def settings(
        self, session: SessionInfo, prompt: Prompt, recent: Sequence[Message], *, mid_turn: bool
    ) -> Settings:
        return Settings(agent=prompt.agent or session.agent)

    async def prepare(
        self, session: SessionInfo, prompt: Prompt, settings: Settings, *, mid_turn: bool
    ) -> None:
        api, name, now = self._api, prompt.model, session.raw.model
        if prompt.agent not in (None, session.agent):
            await api.session.switch_agent(session.id, agent=prompt.agent or "")
        if name and (prompt.variant or not now or (now.provider_id, now.id) != name):
            variant = None if prompt.variant == "default" else prompt.variant
            model = models.ModelRef(provider_id=name.provider_id, id=name.model_id, variant=variant)
            if model != now:
                await api.session.switch_model(session.id, model=model)
        allowed = Rule(prompt.output_tool or "", "*", "allow")
        if prompt.output_tool and allowed not in session.rules:  # A denial of `*` would hide it.
            await self.bind(session, [*map(Rule._make, session.rules), allowed])
        metadata, entries = dict(session.metadata), api.experimental.session.instructions.entry
        if not mid_turn:
            metadata.pop(metadata_keys.SYSTEM_TEXT, None)
        if prompt.system and not settings.has_plugin:  # The history then keeps it.
            await entries.put(session.id, SYSTEM_KEY, value=prompt.system)
            metadata[metadata_keys.SYSTEM] = True
        elif not mid_turn and metadata.pop(metadata_keys.SYSTEM, False):
            await entries.remove(session.id, SYSTEM_KEY)
        if prompt.system and settings.has_plugin:
            metadata[metadata_keys.SYSTEM_TEXT] = {"session": session.id, "text": prompt.system}
        if metadata != session.metadata:
            await api.session.update(session.id, metadata=metadata)

    async def post(
        self, session: SessionInfo, prompt: Prompt, settings: Settings, *, is_stored: bool = False
    ) -> list[str]:
        try:
            if prompt.command:
                await self._post_command(session.id, prompt)
            elif prompt.is_synthetic and not is_stored:
                text, id = _with_schema(prompt.text, prompt)[0], prompt.message_id
                await self._api.session.synthetic(
                    session.id, id=id, text=text, metadata=prompt.metadata
                )
            elif not is_stored:
                await self._post_prompt(session.id, prompt)
            elif not prompt.is_note:
                await self._wake(session.id, prompt.message_id)
        except ConflictError:
            raise InvalidRequest("this message_id belongs to another session") from None
        except NotFoundError as error:
            if error.type == "SessionNotFoundError":
                raise
            raise InvalidRequest(error.message) from None
        except APIError as error:
            if error.type != "CommandExecutionError":  # It has run, and must not run again.
                raise
            why = f"the command /{prompt.command} has failed, and begins no turn: {error.message}"
            raise InvalidRequest(why) from None
        return []

    async def compact(self, session: SessionInfo, settings: Settings, id: str) -> str:
        await self._api.session.compact(session.id, id=id)
        return id

    async def _post_prompt(self, session_id: str, prompt: Prompt) -> None:
        text, metadata = _with_schema(prompt.text, prompt)
        skill = prompt.plan.skill
        await self._api.session.prompt(
            session_id,
            id=prompt.message_id,
            text=text,
            files=[*map(_file, prompt.attachments)] or None,
            skills=[models.PromptInputSkillAttachment(id=skill)] if skill else None,
            metadata={
                **metadata,
                **prompt.metadata,
                **({metadata_keys.NOTE: True} if prompt.is_note else {}),
            }
            or None,
            resume=not prompt.is_note,
        )

    async def _wake(self, session_id: str, item_id: str) -> None:
        """Make the server run a message that it has stored.

        For an ID that it has, the server ignores the text and runs the inbox.
        """
        api = self._api.session
        inbox = await api.inbox.list(session_id)
        item = next((each for each in inbox if getattr(each, "id", "") == item_id), None)
        if item and item.type == "user":
            await api.prompt(session_id, id=item_id, text=item.payload.text)
        elif item and item.type == "synthetic":
            await api.synthetic(session_id, id=item_id, text=item.payload.text)

    async def _post_command(self, session_id: str, prompt: Prompt) -> None:
        """Post a command.

        The route takes no ID and returns none, so a message of ours goes first to mark the turn.
        """
        text, _ = _with_schema(f"The user has run the command /{prompt.command}.", prompt)
        metadata = {metadata_keys.COMMAND: prompt.text, **prompt.metadata}
        mark = await self._api.session.synthetic(
            session_id, id=prompt.message_id, text=text, metadata=metadata, resume=False
        )
        if not await self._has_run_since(session_id, mark):
            files = [*map(_file, prompt.attachments)] or None
            await self._api.session.command(
                session_id, name=prompt.command or "", text=prompt.text, files=files
            )

    async def _has_run_since(self, session_id: str, mark: models.SessionInboxSynthetic) -> bool:
        since, inbox = mark.time.created, await self._api.session.inbox.list(session_id)
        if any(item.type == "user" and item.time.created >= since for item in inbox):
            return True
        children = await self._api.session.list(parent_id=session_id)  # The latest come first.
        is_delivered = all(item.type == "unknown" or item.id != mark.id for item in inbox)
        return is_delivered or any(child.time.created >= since for child in children)


def _with_schema(text: str, prompt: Prompt) -> tuple[str, dict[str, Any]]:
    if not prompt.output:
        return text, {}
    by_tool = f"When you are done, call the tool {prompt.output_tool} with your final answer."
    instruction = by_tool if prompt.output_tool else prompt.output.instruction
    return f"{text}\n\n{instruction}", {metadata_keys.TYPED: len(text)}


def _file(file: Attachment) -> models.PromptInputFileAttachment:
    uri, start = file.data_url, file.data_url.index(",") + 1
    if file.mime == "text/plain" and _TAKEN_FOR_MEDIA.match(
        base64.b64decode(uri[start : start + 8])
    ):
        uri = uri[:start] + base64.b64encode(b"\n" + base64.b64decode(uri[start:])).decode()
    return models.PromptInputFileAttachment(uri=uri, name=file.name)


def _depends_on_the_folder(rule: Rule) -> bool:
    """Tell whether a rule's meaning depends on the session's directory.

    The agent could get around such a rule by moving its session.
    """
    is_fence = rule.action in ("ask", "deny") and matches(rule.permission, "external_directory")
    return is_fence or names_paths([rule])


def _last_for(permission: str, rules: Sequence[Rule]) -> tuple[str, str] | None:
    return next((r[1:] for r in reversed(rules) if matches(r.permission, permission)), None)


def _freed_by(rules: Sequence[Rule], agents: Sequence[Agent]) -> Iterator[str]:
    """Name the subagents whose own denials these rules would lift.

    A subagent gets all of its parent's rules, and they beat its own.
    """
    acting = [rule for rule in rules if rule.permission != "list"]  # Only 1.x has that name.
    for agent in (each for each in agents if each.mode != "primary"):
        lifted = (strict for _, strict in lifts(agent.rules, [*agent.rules, *acting]))
        if any(rule.action == "deny" and rule not in agents[0].rules for rule in lifted):
            yield agent.name


def _under_new_names(rule: Rule) -> list[Rule]:
    """Repeat a rule for the tools that 2.x has renamed.

    A wildcard that was written for 1.x's name must not miss 2.x's.
    """
    return [
        rule._replace(permission=new)
        for old, new in NAMES_ON_2.items()
        if intersection(rule.permission, old) and not intersection(rule.permission, new)
    ]


def _wire(rules: Sequence[Rule]) -> list[models.PermissionRule]:
    keys = ("action", "resource", "effect")
    return [models.PermissionRule.from_dict(dict(zip(keys, rule, strict=True))) for rule in rules]
