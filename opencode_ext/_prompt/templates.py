"""A command's template, and whether the server would keep its arguments as text.

The server fills the arguments in first, and only then runs `` !`commands` `` and attaches
`@files`. So a stranger's arguments could do both, whatever the permissions say.
"""

import re

_PLACEHOLDER = re.compile(r"\$ARGUMENTS|\$([1-9]\d*)")
# 1.x takes the `$0` of `$0.50` for one too.
_ANY_PLACEHOLDER = re.compile(r"\$ARGUMENTS|\$(\d+)")
_WORD = re.compile(r"""(?i)\[Image\s+\d+\]|"[^"]*"|'[^']*'|[^\s"']+""")
_MENTION = re.compile(r"(?<![A-Za-z0-9_`])@(?=[^\s`,])\.?[^\s`,.]*(?:\.[^\s`,.]+)*")
_ACTIVE = re.compile(rf"!`[^`]+`|{_MENTION.pattern}")
# JavaScript's replaceAll reads some of these, and the server's second pass the rest.
_REWRITTEN = re.compile(r"\$(?:[$&`']|ARGUMENTS)")
_HARMLESS_WORD = re.compile(r"(?!.*\.\.)\w[\w./-]*", re.ASCII)


def is_plain(template: str) -> bool:
    """Say whether a template has no shell line and no file, so that filling it in is enough."""
    return not _ACTIVE.search(template)


def has_shell_line(template: str) -> bool:
    return "!`" in template


def mentions_in(text: str) -> list[str]:
    return [each[1:] for each in _MENTION.findall(text)]


def fillings(template: str, arguments: str) -> set[str]:
    """Return the prompts that either version may make of a template and its arguments."""
    return {fill(template, arguments, each) for each in (_PLACEHOLDER, _ANY_PLACEHOLDER)}


def fill(template: str, arguments: str, placeholder: re.Pattern[str] = _PLACEHOLDER) -> str:
    """Put the arguments into a command's template.

    As on the server, the highest position takes all the words that are left.
    """
    words = [re.sub(r"""^["']|["']$""", "", word) for word in _WORD.findall(arguments)]
    positions = [int(found[1]) for found in placeholder.finditer(template) if found[1]]

    def replacement(found: re.Match[str]) -> str:
        if not found[1]:
            return arguments
        position = int(found[1])
        return " ".join(words[position - 1 : None if position == max(positions) else position])

    if not placeholder.search(template):
        return f"{template}\n\n{arguments}".strip()
    return placeholder.sub(replacement, template).strip()


def danger_in(template: str, arguments: str) -> str | None:
    """Return what the server would do with these arguments, other than pass them on."""
    if found := _REWRITTEN.search(arguments):
        return f"rewrite {found[0]!r}"
    if all(map(_HARMLESS_WORD.fullmatch, arguments.split())):
        return None
    own = _ACTIVE.findall(template)
    if any(map(_ANY_PLACEHOLDER.search, own)):
        return "put them in a shell command or a path, where only plain words are safe"
    filled = [_ACTIVE.findall(each) for each in sorted(fillings(template, arguments))]
    if all(each == own for each in filled):
        return None
    foreign = next((each for active in filled for each in active if each not in own), "`")
    verb = "attach the file or agent" if foreign.startswith("@") else "run a shell command for"
    return f"{verb} {foreign[:80]!r}"
