"""A project's restrictions that no plugin can set. Leaving one out could lift it."""

from collections.abc import Iterator, Mapping
from typing import Any

from ..._rules.wildcards import matches
from ..protocol import ProviderBar
from .documents import Objection
from .layers import Key, Layer

# These are off, unless the user's config switches them on.
_OPTIONAL = (
    *((name,) for name in ("formatter", "lsp", "automations", "warming", "autoshare")),
    *(("experimental", name) for name in ("schedules", "image_generate", "artifacts", "todo")),
)
_OF_PROVIDERS = (("enabled_providers",), ("disabled_providers",))


def provider_bars(layer: Layer) -> Iterator[ProviderBar]:
    """Yield what keeps a run from calling a provider."""

    def bar(why: str, providers: list[str], but: list[str]) -> ProviderBar:
        return ProviderBar(why=f"{layer.source} {why}", providers=providers, but=but)

    for (group, *names), value in layer.others.items():
        if group == "provider" and value:
            yield bar("configures the provider", names or ["*"], [])
    enabled, disabled = (layer.others.get(key) for key in _OF_PROVIDERS)
    if enabled is not None:
        yield bar("does not enable the provider", ["*"], _texts(enabled))
    if disabled:
        yield bar("disables the provider", _texts(disabled) or ["*"], [])
    policies = _policies(layer, "provider.use")
    for at, (resource, effect) in enumerate(policies):
        if effect != "allow":
            later = [each for each, effect in policies[at:] if effect == "allow"]
            yield bar("has a policy against the provider", [resource], later)


def is_moot(key: Key, value: Any) -> bool:
    """Say whether a setting that is not inert has nothing to load, or only restricts."""
    is_empty = value in (None, False, "", [], {})
    only_restricts = key in (*_OF_PROVIDERS, ("policies",)) or _is_off(key, value)
    return is_empty or only_restricts or key in (("snapshot",), ("server",))


def check_can_be_kept(layer: Layer, users: Mapping[Key, Any], *, can_tune: bool) -> None:
    """Raise `Objection` if the project turns something off that the `users` settings leave on."""
    for key, value in layer.others.items():
        is_on = bool(users.get(key)) and not _is_off(key, users[key])
        if key in (("share",), ("autoshare",)):
            is_on = users.get(("share",), "auto" * bool(users.get(("autoshare",)))) == "auto"
        is_kept = can_tune and key in (("formatter",), ("lsp",)) and value is False
        if is_on and _is_off(key, value) and not is_kept:
            raise _cannot_be_kept(layer, key)
    if any(each.startswith("-") for each in _texts(layer.others.get(("plugin",)))):
        raise _cannot_be_kept(layer, ("plugins",))
    depth = ("subagent_depth",)
    if not can_tune and layer.values.get(depth, float("inf")) < users.get(depth, 1):
        raise _cannot_be_kept(layer, depth)
    servers = [key[1] for key in users if key[0] == "mcp" and key[1:]]
    policies = layer.others.get(("policies",)) or []
    for policy in policies if isinstance(policies, list) else [policies]:
        match policy:
            case {"effect": "allow"} | {"action": "provider.use", "resource": str()}:
                pass
            case {"action": "mcp.use", "resource": str(pattern)} if not any(
                matches(pattern, name) for name in servers
            ):
                pass
            case _:
                raise _cannot_be_kept(layer, ("policies",))


def _is_off(key: Key, value: Any) -> bool:
    match key, value:
        case ("share",), _:
            return value in ("disabled", "manual")
        case ("mcp", _), {"enabled": False} | {"disabled": True}:
            return True
        case ("formatter" | "lsp",), dict():
            return bool(value) and all(each == {"disabled": True} for each in value.values())
    return key in _OPTIONAL and value is False


def _policies(layer: Layer, action: str) -> list[tuple[str, object]]:
    listed = layer.others.get(("policies",))
    return [
        (str(each.get("resource")), each.get("effect"))
        for each in (listed if isinstance(listed, list) else ())
        if isinstance(each, dict) and each.get("action") == action
    ]


def _texts(value: Any) -> list[str]:
    return [each for each in value if isinstance(each, str)] if isinstance(value, list) else []


def _cannot_be_kept(layer: Layer, key: Key) -> Objection:
    name = ".".join(key)
    return Objection(layer.source, f"restricts the run with {name!r}, which only opencode can keep")
