"""Optional dependencies, imported only when used."""

import contextlib
from collections.abc import Iterator


@contextlib.contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise ImportError(
            f"this needs {error.name}, which comes with opencode-ext[{extra}]: in a checkout of"
            f' opencode-ext, run `pip install ".[{extra}]"`',
            name=error.name,
        ) from error
