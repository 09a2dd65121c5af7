"""Checks of a prompt against what the server offers.

They come before the prompt, since a server stores a bad model as the session's own, and reports it
only in an event that a gap could swallow.
"""

import contextlib
import os
import time
from collections.abc import Sequence

import attrs

from opencode_api import APIError, models

from ..._adapter import OUTPUT_TOOL, Agent, Folder
from ..._errors import InvalidRequest, without_a_turn
from ..._host.protocol import Admission, Admit
from ..._prompt.check import Check
from ..._prompt.prompt import ModelName, Prices, Prompt
from ..._rules.paths import Place
from ..._rules.permissions import BUILT_IN, Rule, did_you_mean
from ..._rules.wildcards import has_wildcard
from ..._turn.meter import no_price
from ..._turn.stored import SessionInfo
from ..._util.log import warn
from ..._util.validation import no_such
from ..server import Server
from ..shell import NEEDS_A_HOST
from .fallback import first_model
from .slash_commands import planned
from .tool_servers import check_names_are_free, until_started

# Seconds without a prompt after which the server may have unloaded a directory.
FRESH = 60.0


class Misfit(ValueError):
    """An attachment would not reach the model."""


async def load(server: Server, directory: str | None, session_id: str | None = None) -> Folder:
    """Have a directory judged, and loaded with its present settings."""
    if directory and server.is_loopback and os.path.isfile(directory):
        raise InvalidRequest(f"the directory {directory} is a file: pass its folder")
    async with server.locks["load", directory]:
        known, used_at = server.folders.get(directory, (None, 0.0))
        path = known.path if known else directory
        admission = await _admitted(server, path, session_id)
        path = admission.directory if admission and path else path
        # A restart or a reload has emptied the table.
        is_stale = not server.folders or time.monotonic() - used_at > FRESH
        if not known or path != known.path or is_stale:
            known = await _load(server, path)
        if admission and admission.project:
            known = known._replace(stands_for=Place(*admission.project, True))
        # Whether it needs a stand-in is judged anew each time.
        server.note_folder(known, known.path, *([] if known.stands_for else [directory]))
    if not admission:
        return known
    server.note_report(known.path, admission.report)
    return known._replace(
        unchecked_model=ModelName.parse(admission.report.model) or known.unchecked_model,
        has_unfinished_undo=admission.has_unfinished_undo,
        may_be_in_git=admission.is_in_git,
    )


async def _load(server: Server, directory: str | None) -> Folder:
    folder = await server.reconnecting.run(lambda: server.adapter.load(directory))
    # Our plugin loads last, so the user's own are then in place too.
    if server.host and (path := folder.path):
        is_there = await server.reconnecting.run(
            lambda: server.adapter.has_plugin(path, server.plugin_id)
        )
        folder = folder._replace(has_plugin=is_there)
    if server.adapter.traits.tools_lag is not None:
        with contextlib.suppress(APIError):  # A gateway need not pass that route on.
            await until_started(server, folder.path)
    return folder


async def _admitted(
    server: Server, directory: str | None, session_id: str | None
) -> Admission | None:
    """Ask the host of a managed server, and reload the directory if its settings have changed."""
    if not server.host:
        return None
    admission = await server.host.ask(Admit(directory=directory, session_id=session_id))
    server.note_admission(admission)
    if admission.has_changed and await server.adapter.reload(admission.directory, server.plugin_id):
        server.folders.clear()
        server.known_models.clear()
    return admission


async def checked(
    server: Server, prompt: Prompt, folder: Folder, session: SessionInfo | None
) -> Prompt:
    """Return the prompt with its command planned, and with the model of an agent that it names."""
    if prompt.output and (why := server.adapter.traits.lacks.get("output_tool")):
        if prompt.output_mode != "tool":
            prompt = attrs.evolve(prompt, output_mode="text")
        elif server.host:
            prompt = attrs.evolve(prompt, output_tool=OUTPUT_TOOL)
        else:
            raise InvalidRequest(why)
    if not server.host and (options := prompt.hooks.needing_the_plugin):
        raise InvalidRequest(
            f"{options[0]} needs the plugin of opencode-ext, and so a server that"
            " `launch` or `opencode-ext serve` has started"
        )
    if not server.host and isinstance(prompt.hooks.before_finish, Check):
        raise InvalidRequest(f"a Check {NEEDS_A_HOST}")
    if prompt.hooks.functions and (own := prompt.hooks.functions.servers):
        await check_names_are_free(server, [each.name for each in own], folder.path)
    prompt = await planned(server, prompt, folder.path)
    if prompt.plan.runs_shell and (prompt.hooks.before_tool or prompt.hooks.after_tool):
        raise InvalidRequest(
            f"the command {prompt.command!r} may run a shell line, which no hook can see"
        )
    await _check_names(server, prompt.permissions or (), folder.path)
    if prompt.agent and prompt.agent != (session and session.agent):
        agent = await agent_named(server, prompt.agent, folder.path)
        if agent.model and prompt.model in (None, agent.model):
            prompt = attrs.evolve(
                prompt, model=agent.model, variant=prompt.variant or agent.variant
            )
    if prompt.hooks.provider_headers and not prompt.model:
        if not (implied := await _implied_model(server, prompt, folder, session)):
            raise InvalidRequest(
                "pass model= too, so that provider_headers go to no other provider"
            )
        prompt = attrs.evolve(prompt, model=implied)
    if bars := server.report_on(folder.path).bars:
        called = (
            prompt.model or await _implied_model(server, prompt, folder, session),
            *prompt.fallbacks,
        )
        for why in (bar.refusal(name.provider_id) for name in called if name for bar in bars):
            if why:
                raise InvalidRequest(why)
    has_media = any(file.mime != "text/plain" for file in prompt.attachments)
    for fallback in prompt.fallbacks:
        if has_media or (folder.path, fallback) not in server.known_models:
            _fitted(
                server, attrs.evolve(prompt, variant=None), await _model(server, fallback, folder)
            )
    if "max_cost" in prompt.limits or prompt.hooks.budget:
        prompt = await _priced(server, prompt, folder, session)
    if has_media or prompt.variant:
        name = prompt.model or await _implied_model(server, prompt, folder, session)
        return _fitted(server, prompt, await _model(server, name, folder)) if name else prompt
    name = prompt.model or folder.unchecked_model
    if name and (folder.path, name) not in server.known_models:
        if not prompt.model and await _implied_model(server, prompt, folder, session) != name:
            return prompt
        await _model(server, name, folder)
    return prompt


def check_budget(prompt: Prompt, session_id: str = "") -> None:
    if prompt.hooks.budget and (why := prompt.hooks.budget.refusal()):
        raise without_a_turn("budget", why, session_id)


async def is_guarded(server: Server, directory: str) -> bool:
    """Say whether a managed server has our plugin in place. An unmanaged one needs none."""
    has_it = server.adapter.traits.loads_plugins_first and server.folder_at(directory).has_plugin
    return not server.host or has_it or await server.adapter.has_plugin(directory, server.plugin_id)


async def check_plugin(server: Server, directory: str) -> None:
    """Refuse to post unless the server has loaded our plugin.

    The server passes over a plugin that does not load, and its turns would go unguarded.
    """
    if not await is_guarded(server, directory):
        raise InvalidRequest(
            "the prompt was not posted, since the server has not loaded the plugin of opencode-ext"
            " that guards it. OPENCODE_PURE must not be set, and its log has any other cause"
        )


async def agent_named(server: Server, name: str | None, directory: str | None) -> Agent:
    agents = await server.adapter.agents(directory)
    if found := next((agent for agent in agents if name in (None, agent.name)), None):
        return found
    raise InvalidRequest(
        no_such("agent", name or "", (each.name for each in agents if not each.is_hidden))
    )


async def _implied_model(
    server: Server, prompt: Prompt, folder: Folder, session: SessionInfo | None
) -> ModelName | None:
    """Return the model that the server will choose, or None if its recent history decides."""
    if session and (first := first_model(session)):
        return first[0]
    if session and (kept := session.public().model):
        return ModelName(kept.provider_id, kept.id)
    agent = await agent_named(
        server, prompt.agent or (session.agent if session else None), folder.path
    )
    return agent.model or folder.unchecked_model or await server.adapter.default_model(folder.path)


async def _priced(
    server: Server, prompt: Prompt, folder: Folder, session: SessionInfo | None
) -> Prompt:
    prices = await server.adapter.prices(folder.path)
    unpriced = [name for name, price in prices.items() if price is None]
    name = str(prompt.model or await _implied_model(server, prompt, folder, session))
    for each in filter(unpriced.__contains__, (name, *map(str, prompt.fallbacks))):
        raise InvalidRequest(no_price(each))
    return attrs.evolve(prompt, prices=Prices(prices.get(name), unpriced))


async def _model(server: Server, name: ModelName, folder: Folder) -> models.Model:
    providers = (await server.adapter.providers(folder.path, usable=True)).all
    offered = {f"{m.provider_id}/{m.id}": m for each in providers for m in each.models.values()}
    if str(name) not in offered:
        server.folders.clear()  # The caller may now mend the config.
        same_provider = [each for each in offered if each.startswith(f"{name.provider_id}/")]
        raise InvalidRequest(no_such("model", str(name), same_provider or offered))
    server.known_models.add((folder.path, name))
    return offered[str(name)]


def _fitted(server: Server, prompt: Prompt, model: models.Model) -> Prompt:
    """Refuse files that the model cannot take, and warn of options that would do nothing."""
    name, variants = ModelName(model.provider_id, model.id), ["default", *(model.variants or ())]
    for file in prompt.attachments:
        modality = "pdf" if file.mime == "application/pdf" else file.mime.partition("/")[0]
        if modality != "text" and not getattr(model.capabilities.input, modality):
            raise Misfit(f"{name} does not accept {file.mime}, the type of {file.name}")
        if not file.mime.startswith(server.adapter.traits.media):
            raise Misfit(f"this server gives no model {file.mime}, the type of {file.name}")
    if prompt.variant and prompt.variant not in variants:
        warn(f"{name} has no variant {prompt.variant!r}, and ignores it; try {', '.join(variants)}")
        if server.adapter.traits.keeps_settings:  # It would fail this turn and every later one.
            prompt = attrs.evolve(prompt, variant="default")
    return attrs.evolve(prompt, model=name) if prompt.variant else prompt


async def _check_names(server: Server, rules: Sequence[Rule], directory: str | None) -> None:
    """Refuse rules that name an unknown tool.

    The tools of MCP servers, whose names hold an underscore, can come at any time.
    """
    names = {rule.permission for rule in rules}.difference(BUILT_IN)
    if not (names := {name for name in names if "_" not in name and not has_wildcard(name)}):
        return
    if (tools := await server.adapter.tool_names(directory)) is None:
        names = {name for name in names if did_you_mean(name, BUILT_IN, cutoff=0.75)}
    else:
        agents = await server.adapter.agents(directory)
        names -= {*tools, *(rule.permission for agent in agents for rule in agent.rules)}
    if unknown := min(names, default=None):
        raise InvalidRequest(
            f"the permission {unknown!r} would match nothing, as the server has no such"
            f" tool.{did_you_mean(unknown, BUILT_IN)}"
        )
