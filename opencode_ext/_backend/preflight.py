"""Checks of a prompt against what a server offers."""

import os
from collections.abc import Iterable, Sequence

from opencode_api import models

from .._prompt.permissions import BUILT_IN, Rule, did_you_mean
from .._prompt.prompt import Prompt
from .._run.backend import InvalidRequest
from .._util.checks import no_such
from .._util.globs import has_wildcard
from .._util.log import warn


def check_is_no_file(directory: str | None, *, is_local: bool) -> None:
    if directory and is_local and os.path.isfile(directory):
        raise InvalidRequest(f"the directory {directory} is a file: pass its folder")


def model_among(name: str, offered: Iterable[models.Model]) -> models.Model:
    by_name = {f"{model.provider_id}/{model.id}": model for model in offered}
    if name not in by_name:
        same_provider = [each for each in by_name if each.startswith(name.partition("/")[0] + "/")]
        raise InvalidRequest(no_such("model", name, same_provider or by_name))
    return by_name[name]


def check_fit(prompt: Prompt, model: models.Model) -> None:
    """Refuse files that the model cannot take, and warn of options that would do nothing."""
    name, variants = f"{model.provider_id}/{model.id}", ["default", *(model.variants or ())]
    for file in prompt.attachments:
        modality = "pdf" if file.mime == "application/pdf" else file.mime.partition("/")[0]
        if modality != "text" and not getattr(model.capabilities.input, modality):
            raise ValueError(f"{name} does not accept {file.mime}, the type of {file.name}")
    if prompt.variant and prompt.variant not in variants:
        known = ", ".join(variants)
        warn(f"{name} has no variant {prompt.variant!r}, and ignores it; try {known}")
    if prompt.needs_price and not (model.cost.input or model.cost.output):
        warn(f"the server has no price for {name}, so max_cost does nothing: use max_total_tokens")


def unknown_names(rules: Sequence[Rule]) -> set[str]:
    """The tools of MCP servers, whose names hold an underscore, can come at any time."""
    names = {rule.permission for rule in rules}.difference(BUILT_IN)
    return {name for name in names if "_" not in name and not has_wildcard(name)}


def unmatched(name: str) -> InvalidRequest:
    return InvalidRequest(
        f"the permission {name!r} would match nothing, as the server has no such"
        f" tool.{did_you_mean(name, BUILT_IN)}"
    )
