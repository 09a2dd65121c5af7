"""Finds what breaks for users of either package since a git ref."""

import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import griffe

from generator.inputs import GeneratorError

PACKAGES = ("opencode_api", "opencode_ext")
# Resources such as `api.session` are public, though no module exports their classes.
COMPARED = (*PACKAGES, "opencode_api._client")
EXPORTING = (*PACKAGES, "opencode_api.models", "opencode_ext.console", "opencode_ext.testing")
# Only a client makes these: their constructors take private types.
NOT_CONSTRUCTED = ("Run.__init__", "AsyncRun.__init__")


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
        for name in EXPORTING:
            found.update(_field_breakages(old[name], new[name]))
            # griffe passes over a name that is still imported but no longer in `__all__`.
            unexported = set(map(str, old[name].exports)) - set(map(str, new[name].exports))
            found.update(f"{name}.{each}: Public object was removed" for each in unexported)
        return sorted(found)


def _load(root: Path) -> griffe.ModulesCollection:
    loader = griffe.GriffeLoader(
        search_paths=[root, root / "generated"],
        allow_inspection=False,
        extensions=griffe.load_extensions("unpack_typeddict"),
    )
    for name in PACKAGES:
        loader.load(name, try_relative_path=False)
    loader.resolve_aliases(external=False)
    return loader.modules_collection


def _is_harmless(breakage: griffe.Breakage) -> bool:
    """A union may grow, and a class may become an alias of its new name."""
    if isinstance(breakage, griffe.ObjectChangedKindBreakage):
        return (
            breakage.old_value is griffe.Kind.CLASS and breakage.new_value is griffe.Kind.ATTRIBUTE
        )
    if ".".join(breakage.obj.path.split(".")[-2:]) in NOT_CONSTRUCTED:
        return True
    return isinstance(breakage, griffe.AttributeChangedValueBreakage)


def _field_breakages(old: griffe.Module, new: griffe.Module) -> Iterator[str]:
    """griffe compares neither annotations nor the constructors that attrs writes.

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
            if field.value is None and (was is None or was.value is not None):
                yield f"{old.path}.{name}.{key}: Field is now required"
            elif was and not _members(was) <= _members(field):
                yield f"{old.path}.{name}.{key}: Field type was changed"


def _members(field: griffe.Attribute) -> set[str]:
    text = str(field.annotation).replace("Literal[", "").replace("]", "").replace(", ", " | ")
    return set(text.split(" | "))
