"""A command's template, and whether the server would keep its arguments as text.

The server fills the arguments in first, and only then runs `` !`commands` `` and attaches
`@files`. So a stranger's arguments could do both, whatever the permissions say.
"""

import re

_PLACEHOLDER = re.compile(r"\$ARGUMENTS|\$(\d+)")
_WORD = re.compile(r"""(?i)\[Image\s+\d+\]|"[^"]*"|'[^']*'|[^\s"']+""")
_ACTIVE = re.compile(r"!`[^`]+`|(?<![\w`])@(?=[^\s`,])\.?[^\s`,.]*(?:\.[^\s`,.]+)*")
# JavaScript's replaceAll reads some of these, and the server's second pass the rest.
_REWRITTEN = re.compile(r"\$(?:[$&`']|ARGUMENTS)")
_HARMLESS_WORD = re.compile(r"(?!.*\.\.)\w[\w./-]*", re.ASCII)


def is_plain(template: str) -> bool:
    """Says whether filling it in is all that there is to do."""
    return not _ACTIVE.search(template)


def has_shell_line(template: str) -> bool:
    return "!`" in template


def fill(template: str, arguments: str) -> str:
    """As on the server, the highest position takes all the words that are left."""
    words = [re.sub(r"""^["']|["']$""", "", word) for word in _WORD.findall(arguments)]
    positions = [int(found[1]) for found in _PLACEHOLDER.finditer(template) if found[1]]

    def replacement(found: re.Match[str]) -> str:
        if not found[1]:
            return arguments
        position = int(found[1])
        return " ".join(words[position - 1 : None if position == max(positions) else position])

    if not _PLACEHOLDER.search(template):
        return f"{template}\n\n{arguments}".strip()
    return _PLACEHOLDER.sub(replacement, template).strip()


def danger_in(template: str, arguments: str) -> str | None:
    """Returns what the server would do with these arguments, other than pass them on."""
    if found := _REWRITTEN.search(arguments):
        return f"rewrite {found[0]!r}"
    if all(map(_HARMLESS_WORD.fullmatch, arguments.split())):
        return None
    own = _ACTIVE.findall(template)
    if any(map(_PLACEHOLDER.search, own)):
        return "put them in a shell command or a path, where only plain words are safe"
    filled = _ACTIVE.findall(fill(template, arguments))
    if filled == own:
        return None
    foreign = next((each for each in filled if each not in own), "`")
    verb = "attach the file or agent" if foreign.startswith("@") else "run a shell command for"
    return f"{verb} {foreign[:80]!r}"
