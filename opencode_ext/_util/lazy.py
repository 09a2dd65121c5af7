"""Exports that load on first use. pytest imports our packages, for the plugin, in every project."""

import importlib
from collections.abc import Callable
from typing import Any


def lazy_exports(
    package: dict[str, Any], *modules: str
) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """Make a module's `__getattr__` and `__dir__`, which import each export on first use."""

    def get(name: str) -> object:
        if name not in package["__all__"]:
            raise AttributeError(f"module {package['__name__']!r} has no attribute {name!r}")
        loaded = (importlib.import_module(module, package["__package__"]) for module in modules)
        package[name] = next(getattr(module, name) for module in loaded if hasattr(module, name))
        return package[name]

    return get, lambda: sorted({*package, *package["__all__"]})
