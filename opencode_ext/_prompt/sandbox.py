"""What a caller asks of the sandbox."""

import os
from collections.abc import Iterable

import attrs


def _folders(paths: Iterable[str | os.PathLike[str]]) -> tuple[str, ...]:
    if isinstance(paths, str | os.PathLike):
        raise TypeError("writable must be a list: write writable=[path]")
    if not all(given := [os.fspath(path) for path in paths]):
        raise ValueError("a path in writable is empty")
    return tuple(os.path.realpath(os.path.expanduser(path)) for path in given)


@attrs.frozen
class Sandbox:
    """Limits for the agent's shell and file tools, for the `sandbox` of `launch`.

    They can write only in the session's repository and a temporary folder, and see neither other
    processes nor your home. It needs Linux and bubblewrap.
    """

    network: bool = attrs.field(default=False, validator=attrs.validators.instance_of(bool))
    """This says whether the agent may use the network."""
    writable: tuple[str, ...] = attrs.field(default=(), converter=_folders)
    """The agent may write in these folders too."""
