"""Taking the files that the agent may not read out of what a search returns.

Nothing shows that something was taken out, or the agent could guess a key letter by letter.
"""

import functools
import os
import re
from collections.abc import Callable

from ..._rules.permissions import STRICTNESS, Rule, action_for
from ..._rules.wildcards import matches
from ..protocol import FilteredSearch, FilterSearch
from .files import Files
from .inquiry import Inquiry

_COUNT = re.compile(r"(?<=\AFound )\d+")


def filtered(search: FilterSearch, inquiry: Inquiry, files: Files) -> FilteredSearch | None:
    """Return what is left of a search's output, or None if the agent may see it all."""
    is_grep, text = search.tool == "grep", search.text
    # A name tells little, so only a denial hides one.
    limit = STRICTNESS["ask" if is_grep else "deny"]

    @functools.cache
    def is_hidden(path: str) -> bool:
        for each in {path, files.real(path)}:
            action = action_for(_of_paths(inquiry.rules), "read", inquiry.place.spell(each))
            level = max(STRICTNESS[action], files.overlooked("read", each))
            if level >= limit or files.of_the_folder(each) == STRICTNESS["deny"]:
                return True
        return False

    without = _matches_without if is_grep else _names_without
    shown, count = without(text, is_hidden)
    if shown == text:
        return None
    nothing = inquiry.dialect.no_matches if is_grep else "No files found"
    paths = (os.path.normpath(os.path.join(inquiry.place.directory, each)) for each in search.paths)
    kept = [not is_hidden(path) for path in paths]
    return FilteredSearch(text=shown if count else nothing, count=count, kept=kept)


def _of_paths(rules: list[Rule]) -> list[Rule]:
    """Return the rules for reading that a search must keep to as well.

    A last rule for all reading is about that tool, and leaves searching to its own rules.
    """
    own = [rule for rule in rules if matches(rule.permission, "read")]
    while own and own[-1].pattern == "*" and own[-1].action != "allow":
        own.pop()
    return own


def _matches_without(text: str, is_hidden: Callable[[str], bool]) -> tuple[str, int]:
    """Remove the hidden files from the output of `grep`.

    Each file has its path, its lines and an empty line. A line may end in a break of its own.
    """
    kept, count, is_shown = [], 0, True
    for line in text.split("\n"):
        if os.path.isabs(line):
            # A name with a line break in it does not end here, and so cannot be judged.
            is_shown = line.endswith(":") and not is_hidden(line[:-1])
        elif line.startswith("(Results"):
            is_shown = True
        if is_shown:
            kept.append(line)
            count += line.startswith("  Line ")
    shown = "\n".join(kept)
    return (text if shown == text else _COUNT.sub(str(count), shown).rstrip("\n")), count


def _names_without(text: str, is_hidden: Callable[[str], bool]) -> tuple[str, int]:
    kept = [line for line in text.split("\n") if not (os.path.isabs(line) and is_hidden(line))]
    return "\n".join(kept), sum(map(os.path.isabs, kept))
