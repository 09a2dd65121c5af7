"""How a disk spells a name, if it ignores case or Unicode normalisation.

On such a disk, as on macOS and Windows, many spellings open one file. Only the listing of its
folder shows which of them is stored.
"""

import os
import unicodedata
from pathlib import Path


class Speller:
    """Finds stored names. It lists each folder at most once, so it does not see later changes."""

    def __init__(self) -> None:
        self._names: dict[str, set[str] | None] = {}
        self._by_fold: dict[str, dict[str, str]] = {}

    def is_stored(self, folder: str, name: str) -> bool:
        """Say whether the folder lists this very name. One that cannot be listed has any name."""
        if folder not in self._names:
            self._names[folder] = _names_in(folder)
        return (names := self._names[folder]) is None or name in names

    def stored_name(self, folder: str, name: str) -> str:
        """Return the stored name of the entry that `name` opens, or `name` if it opens none."""
        if self.is_stored(folder, name) or not os.path.lexists(os.path.join(folder, name)):
            return name
        if folder not in self._by_fold:
            self._by_fold[folder] = {folded(each): each for each in self._names[folder] or ()}
        return self._by_fold[folder].get(folded(name), name)


def real_path(path: str | Path) -> str:
    """Return the path with its links resolved and its names as they are stored."""
    real, speller = Path(os.path.realpath(path)), Speller()
    spelled = real.anchor
    for name in real.parts[1:]:
        # This spares the listing on a disk that tells spellings apart.
        is_exact = name.isascii() and not os.path.lexists(os.path.join(spelled, name.swapcase()))
        spelled = os.path.join(spelled, name if is_exact else speller.stored_name(spelled, name))
    return spelled


def ignores_case(folder: str | Path) -> bool:
    """Say whether the disk of this folder ignores case, going by one of its entries."""
    names = _names_in(folder) or set()
    others = (name.swapcase() for name in names if name.isascii())
    other = next((name for name in others if name not in names), None)
    return other is None or os.path.lexists(os.path.join(folder, other))


def folded(name: str) -> str:
    """Return what all spellings of a name have in common."""
    return unicodedata.normalize("NFC", name.casefold())


def _names_in(folder: str | Path) -> set[str] | None:
    try:
        return set(os.listdir(folder))
    except OSError:
        return None
