"""What the docstrings and the reference say. Each sentence comes from the spec or an override."""

import collections
import re
from collections.abc import Iterable

from generator.models import Alias, Class
from generator.operations import Operation
from generator.runtime.errors import BY_STATUS

MAX_LISTED = 6
# Each is said of one user, or of several.
RETURN = "{} returns it.", "{} return it."
STREAM = "{} streams it.", "{} stream it."
TAKE = "{} takes it.", "{} take it."
CARRY = "The event {} carries it.", "The events {} carry it."
FAIL = "{} may fail with it.", "{} may fail with it."


def paragraphs_of(op: Operation) -> list[str]:
    said = [sentence(op.summary), sentence(op.description), f"`{op.method} {op.path}`"]
    if op.is_deprecated:
        said.append("opencode has deprecated this operation.")
    if op.kind == "websocket":
        said.append("It sends nothing, and returns the URL to open with a WebSocket library.")
    return [*filter(None, dict.fromkeys(said))]


def arguments_of(op: Operation) -> list[tuple[str, str]]:
    """Return the name and the description of each argument whose meaning is known."""
    known = [(each.name, each.description) for each in (*op.in_path, *op.keywords)]
    if op.located == "filter":
        known.append(("directory", "Lists only this folder's. It defaults to the client's."))
    elif op.scoped or op.located:
        known.append(("directory", "The project's folder. It defaults to the client's."))
    if op.blocks and op.kind == "call":
        known.append(("timeout", "Seconds. Without it, the wait for the reply has no limit."))
    return [(name, sentence(meaning)) for name, meaning in known if meaning]


def errors_of(op: Operation) -> list[tuple[str, str]]:
    """Return each exception that the spec leads one to expect, and when it is raised."""

    def when(status: int, bodies: list[str]) -> str:
        return f"Status {status}" + (f", with {_listed(bodies, 'or')}." if bodies else ".")

    return [
        (
            "ServerError"
            if status >= 500
            else getattr(BY_STATUS.get(status), "__name__", "APIError"),
            when(status, bodies),
        )
        for status, bodies in op.errors.items()
    ]


def sentence(text: str) -> str:
    return re.sub(r"(?<=[^.!?:])$", ".", text.strip())


class Uses:
    """Which operations and events carry each model, at any depth."""

    def __init__(
        self, classes: list[Class], aliases: list[Alias], operations: list[Operation]
    ) -> None:
        written = {each.name: " ".join(f.annotation for f in each.fields) for each in classes}
        written |= {each.name: each.annotation for each in aliases}
        self._parts = {name: _names_in(text) & written.keys() for name, text in written.items()}
        self._events = {
            each.name: field.constant
            for each in classes
            for field in each.fields
            if each.name in self._parts["Event"] and field.key == "type" and field.constant
        }
        self._users: dict[str, dict[str, set[str]]] = collections.defaultdict(dict)
        for name, tag in self._events.items():
            self._note(CARRY, tag, self._parts[name])
        for op in operations:
            taken = " ".join(each.annotation for each in op.keywords)
            bodies = [name for names in op.errors.values() for name in names]
            self._note(
                STREAM if op.kind == "stream" else RETURN, op.dotted_name, _names_in(op.returns)
            )
            self._note(TAKE, op.dotted_name, _names_in(taken))
            self._note(FAIL, op.dotted_name, bodies)

    def of(self, name: str) -> str:
        if name in self._events:
            return f"This is the event `{self._events[name]}`."
        said = [
            (several if len(users) > 1 else one).format(_listed(users))
            for one, several in (RETURN, STREAM, TAKE, CARRY, FAIL)
            if (users := self._users[name].get(one))
        ]
        holders = [holder for holder, parts in self._parts.items() if name in parts]
        return " ".join([*said, f"It is part of {_listed(holders)}."] if holders else said)

    def _note(self, words: tuple[str, str], user: str, names: Iterable[str]) -> None:
        """Note a use of these types and their parts. Each event speaks for its own parts."""
        waiting = [name for name in names if name in self._parts]
        while waiting:
            users = self._users[name := waiting.pop()].setdefault(words[0], set())
            if user not in users:
                users.add(user)
                waiting += self._parts[name] if name != "Event" else ()


def _names_in(annotation: str) -> set[str]:
    return set(re.findall(r"\w+", re.sub(r'"[^"]*"', "", annotation)))


def _listed(names: Iterable[str], conjunction: str = "and") -> str:
    """List names in prose. The shortest come first, as those tend to be the main ones."""
    *first, last = quoted = [f"`{name}`" for name in sorted(names, key=lambda n: (len(n), n))]
    if len(quoted) > MAX_LISTED + 1:
        first, last = quoted[:MAX_LISTED], f"{len(quoted) - MAX_LISTED} more"
    return f"{', '.join(first)} {conjunction} {last}" if first else last
