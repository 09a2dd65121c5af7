"""The real path of a file, on a file system that ignores case too."""

import os
import sys
import unicodedata
from pathlib import Path


def real_path(path: str) -> str:
    """On macOS, `realpath` keeps the case, so `.ENV` would get around a rule for `.env`."""
    real = os.path.realpath(path)
    return as_stored(real) if sys.platform == "darwin" else real


def as_stored(path: str) -> str:
    spelled = Path(Path(path).anchor)
    for name in Path(path).parts[1:]:
        try:
            names = os.listdir(spelled) if os.path.lexists(spelled / name) else [name]
        except OSError:
            names = [name]
        alike = (each for each in names if _folded(each) == _folded(name))
        spelled /= name if name in names else next(alike, name)
    return str(spelled)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
