"""The parts of a shell line that the server does not judge.

It matches the rules against each command that has a name, other than `cd` and its like. So it lets
`cd . > data.txt` through, and it does not see where the output of `a && b > data.txt` goes.
"""

import re
import shlex
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..._errors import InvalidRequest

_HERE_DOCUMENT = re.compile(r"""(?ms)(?<!<)(<<-?\s*(['"]?)(\w+)\2[^\n]*)\n.*?(?:^\t*\3$|\Z)""")
_TOKEN = re.compile(
    r"""(?sx) (?P<comment>(?<![^\s;&|(])\#[^\n]*)
    | (?P<harmless>[\d&]?>>?\s*/dev/null\b(?![\w./-]) | \d?>&[\d-](?![\w./-]) | >\()
    | (?P<output>&?>[>|&]?)
    | (?P<open>\() | (?P<close>\)) | (?P<end>[;|&\n])
    | '[^']*'? | "(?:[^"\\]|\\.)*+"? | `[^`]*`? | \\. | ."""
)
_LEADING = re.compile(r"(?:(?:[{!]|if|then|elif|else|do|while|until|time)\s+)*")
_ASSIGNMENTS = re.compile(r"""(?:\w+\+?=(?:'[^']*'|"[^"]*"|\([^)]*\)|[^\s<>])*+\s*)*+""")
_UNJUDGED = re.compile(
    r"(?i)\Z|[(\[}<>&]|\d[<>]|(cd|chdir|pushd|popd|(set|push|pop)-location|export|declare|typeset"
    r"|local|readonly|unset|for|select|case|function|fi|done|esac)(?![^\s<>])"
)


class _Command(NamedTuple):
    text: str
    writes: bool

    @property
    def is_judged(self) -> bool:
        assigned = _ASSIGNMENTS.match(self.text)
        return not _UNJUDGED.match(self.text, assigned.end() if assigned else 0)


def checked(line: str, action_for: Callable[[str], str]) -> str:
    """Return the line to run. To make the server ask, a command that does nothing leads it."""
    commands = [*_commands_in(line)]
    judged = [each for each in commands if each.is_judged]
    if len(commands) == len(judged) == 1:
        return line
    unseen = [each.text for each in commands if each.writes] + [line.strip()] * (not judged)
    actions = {text: action_for(text) for text in unseen}
    for text in (text for text, action in actions.items() if action == "deny"):
        raise InvalidRequest(f"The rules deny this: {text}")
    asked = [text for text, action in actions.items() if action == "ask"]
    if not asked or any(action_for(each.text) == "ask" for each in judged if not each.writes):
        return line
    if any(action_for(each.text.partition(">")[0].rstrip()) == "ask" for each in judged):
        return line
    if action_for(marker := f": {shlex.quote(line.strip())}") == "allow":
        raise InvalidRequest(f"This needs approval, so run it as a command of its own: {asked[0]}")
    return f"{marker}\n{line}"


def _commands_in(line: str) -> Iterator[_Command]:
    line = _HERE_DOCUMENT.sub(r"\1", line) + "\n"
    start, writes = 0, False
    outer: list[tuple[int, bool]] = []
    for token in _TOKEN.finditer(line):
        kind = "open" if token[0] == ">(" else token.lastgroup
        writes |= kind == "output"
        if kind in ("end", "close", "comment"):
            text = line[start : token.start()].strip()
            leading = _LEADING.match(text)
            if text := text[leading.end() if leading else 0 :]:
                yield _Command(text, writes)
            start, writes = outer.pop() if kind == "close" and outer else (token.end(), False)
        elif kind == "open":
            outer.append((start, writes))
            start, writes = token.end(), False
    for start, writes in outer:
        yield _Command(line[start:].strip(), writes)
