"""What a caller asks of the sandbox."""

import os
from collections.abc import Iterable

import attrs


def _folders(option: str, paths: Iterable[str | os.PathLike[str]]) -> tuple[str, ...]:
    if isinstance(paths, str | os.PathLike):
        raise TypeError(f"{option} must be a list: write {option}=[path]")
    if not all(given := [os.fspath(path) for path in paths]):
        raise ValueError(f"a path in {option} is empty")
    return tuple(os.path.realpath(os.path.expanduser(path)) for path in given)


def _writable(paths: Iterable[str | os.PathLike[str]]) -> tuple[str, ...]:
    return _folders("writable", paths)


def _readable(paths: Iterable[str | os.PathLike[str]]) -> tuple[str, ...]:
    return _folders("readable", paths)


@attrs.frozen
class Sandbox:
    """Limits for the agent's shell and file tools, for the `sandbox` of `launch`.

    They can write only in the session's repository and a temporary folder, and see neither other
    processes nor your home. It needs Linux and bubblewrap.
    """

    network: bool = attrs.field(default=False, validator=attrs.validators.instance_of(bool))
    """Whether the agent may use the network."""
    writable: tuple[str, ...] = attrs.field(default=(), converter=_writable)
    """Further folders in which the agent may write."""
    readable: tuple[str, ...] = attrs.field(default=(), converter=_readable, kw_only=True)
    """Further folders that the agent may read."""
