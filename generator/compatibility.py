"""Finds what breaks for users of either package since a git ref."""

import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import griffe

from generator.inputs import GeneratorError

PACKAGES = ("opencode_api", "opencode_ext")
# These follow the server, which may rename or remove them in any release.
EXPERIMENTAL = re.compile(
    r"opencode_api[\w.]*\.((Async)?(Raw)?Experimental|\w*(Client|RawResource)\.experimental\b)"
)
CLIENTS = ("opencode_api._client", "opencode_api.v2._client")
COMPARED = (*PACKAGES, "opencode_api.v2", *CLIENTS)
EXPORTING = (
    *PACKAGES,
    *("opencode_api.models", "opencode_api.v2", "opencode_api.v2.models"),
    *("opencode_ext.console", "opencode_ext.testing"),
)
# Only a client makes these: their constructors take private types.
NOT_CONSTRUCTED = ("Run", "AsyncRun", "Conversation", "AsyncConversation", "RawResponse")


def breakages(root: Path, ref: str) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "old.tar")
        command = ["git", "archive", f"--output={archive}", "--end-of-options", ref]
        if subprocess.run(command, cwd=root, capture_output=True).returncode:
            raise GeneratorError(f"git knows no commit {ref!r}")
        subprocess.run(["tar", "-xf", archive.name], cwd=folder, check=True)
        old, new = _load(Path(folder)), _load(root)
        found = {
            f"{each.obj.path}: {each.kind.value}"
            + (f" ({each.old_value.name})" if isinstance(each.old_value, griffe.Parameter) else "")
            for name in COMPARED
            for each in griffe.find_breaking_changes(old[name], new[name])
            if not _is_harmless(each)
        }
        for name in CLIENTS:
            found.update(_operation_breakages(old[name], new[name]))
        for name in EXPORTING:
            found.update(_field_breakages(old[name], new[name]))
            # griffe passes over a name that is still imported but no longer in `__all__`.
            unexported = set(map(str, old[name].exports)) - set(map(str, new[name].exports))
            found.update(f"{name}.{each}: Public object was removed" for each in unexported)
        return sorted(each for each in found if not EXPERIMENTAL.match(each))


class _Keywords(griffe.UnpackTypedDictExtension):
    """Compares the keys of `**options: Unpack[...]` as keywords."""

    def on_class(self, *, cls: griffe.Class, **kwargs: Any) -> None:
        """Do nothing, or a TypedDict would lose its keys before its subclasses have read them."""


def _load(root: Path) -> griffe.ModulesCollection:
    loader = griffe.GriffeLoader(
        search_paths=[root, root / "generated"],
        allow_inspection=False,
        extensions=griffe.load_extensions(_Keywords),
    )
    for name in PACKAGES:
        loader.load(name, try_relative_path=False)
    loader.resolve_aliases(external=False)
    return loader.modules_collection


def _is_harmless(breakage: griffe.Breakage) -> bool:
    """Say whether a change that griffe reports cannot break a program.

    A union may grow, a class may become an alias of its new name, and an assignment a def.
    """
    if isinstance(breakage, griffe.ObjectChangedKindBreakage):
        return (breakage.old_value, breakage.new_value) in (
            (griffe.Kind.CLASS, griffe.Kind.ATTRIBUTE),
            (griffe.Kind.ATTRIBUTE, griffe.Kind.FUNCTION),
        )
    if isinstance(breakage, griffe.ClassRemovedBaseBreakage):  # A base may move, or be private.
        kept = _ancestors(breakage.obj)
        names = (str(base).partition("[")[0] for base in breakage.old_value)
        return all(name in kept or name.startswith("_") for name in names)
    if breakage.obj.name == "__init__" and breakage.obj.path.split(".")[-2] in NOT_CONSTRUCTED:
        return True
    if isinstance(breakage, griffe.ParameterChangedDefaultBreakage):  # Both leave it out.
        return (str(breakage.old_value.default), str(breakage.new_value.default)) == ("None", "...")
    return isinstance(breakage, griffe.AttributeChangedValueBreakage)


def _ancestors(cls: Any) -> set[str]:
    bases = (base for each in (cls, *cls.mro()) for base in each.bases)
    return {str(base).partition("[")[0] for base in bases}


def _operation_breakages(old: griffe.Module, new: griffe.Module) -> Iterator[str]:
    """Yield each type of a generated method that has changed incompatibly.

    An argument's type may only widen. A reply's may too, as a field's may.
    """
    for resource in (each for each in old.classes.values() if not each.is_alias):
        now = new.members.get(resource.name)
        for name in resource.functions.keys() & (now.functions.keys() if now else ()):
            was, method = resource[name], new[resource.name][name]
            pairs = {"the reply": (was.returns, method.returns)} | {
                each.name: (each.annotation, method.parameters[each.name].annotation)
                for each in was.parameters
                if each.name in method.parameters
            }
            for key, (before, after) in pairs.items():
                if not _members(before, old) <= _members(after, new):
                    yield f"{was.path}: Type was changed ({key})"


def _field_breakages(old: griffe.Module, new: griffe.Module) -> Iterator[str]:
    """Yield each field of an exported class that has changed incompatibly.

    griffe compares neither annotations nor the constructors that attrs writes.
    Classes are matched by their exported names, so one that moves is still compared.
    """
    for name in map(str, old.exports or ()):
        if name not in new.members or not (old[name].is_class and new[name].is_class):
            continue  # griffe has reported it.
        if not any(
            "define" in str(d.value) or "frozen" in str(d.value) for d in old[name].decorators
        ):
            continue
        for key, field in new[name].attributes.items():
            was = old[name].attributes.get(key)
            is_required = field.value is None and "property" not in field.labels
            if is_required and (was is None or was.value is not None):
                yield f"{old.path}.{name}.{key}: Field is now required"
            elif was and not _members(was.annotation, old) <= _members(field.annotation, new):
                yield f"{old.path}.{name}.{key}: Field type was changed"


def _members(annotation: str | griffe.Expr | None, module: griffe.Module) -> set[str]:
    """Return the members of a union. A page counts as a list, and a directory as a string."""
    text = _spelled_out(annotation, module.modules_collection).replace("Directory |", "str |")
    text = re.sub(r"\b(Async)?Page\[", "builtins.list[", text)
    return set(text.replace("Literal[", "").replace("]", "").replace(", ", " | ").split(" | "))


def _spelled_out(annotation: str | griffe.Expr | None, modules: griffe.ModulesCollection) -> str:
    """Return an annotation with our own aliases expanded, since a private one may be renamed."""
    if isinstance(annotation, griffe.ExprName):
        path = annotation.canonical_path
        if path.startswith("opencode_ext.") and path.count(".") > 1:
            module, _, name = path.rpartition(".")
            named = modules[module].members.get(name)
            if named and named.is_attribute and str(named.annotation) == "TypeAlias":
                return str(named.value)
    elif isinstance(annotation, griffe.Expr):
        return "".join(_spelled_out(each, modules) for each in annotation.iterate(flat=True))
    return str(annotation)
