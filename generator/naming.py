"""Gives every class and alias its public name.

A type is known by its origin, its place in the spec: `Session`, `Session.time`,
`SessionStatus|retry`, `session.prompt:body.model`, `find.text:reply[]`. Its name is the name
table's for that origin, or else its parent's name and its own key. No name depends on the
spec's order, and in a collision the type that held the name before keeps it.
"""

import keyword
import re

import attrs
from openapi_python_client.strings import pascal_case, snake_case

from generator.inputs import Json
from generator.schemas import shape

# Used in annotations, or by the classes that hold the identifier.
RESERVED = {"bool", "dict", "float", "int", "list", "str", "self"} | {
    "additional_properties",
    "from_dict",
    "to_dict",
}
# What the models module itself needs.
RESERVED_CLASSES = {"Any", "Literal", "Record", "TypeAlias", "UnknownVariant"}


@attrs.define(eq=False)
class Node:
    """A schema that gets a name."""

    origin: str
    parent: "Node | None"
    word: str
    """What it adds to its parent's name."""
    source: Json
    schema: Json = attrs.field(factory=dict)
    """The normalised schema, in which other nodes appear as `{"node": Node}`."""


class Names:
    def __init__(self, nodes: dict[str, Node], table: Json, previous: dict[str, str]) -> None:
        self.notices: list[str] = []
        self._names: dict[Node, str] = {}
        self._merged: dict[Node, Node] = {}
        self._held_before = {name: nodes[o] for o, name in previous.items() if o in nodes}
        for name, origins in table.items():
            self._apply(name, [origins] if isinstance(origins, str) else origins, nodes)
        self._taken = {*self._names.values(), *RESERVED_CLASSES}

    def _apply(self, name: str, origins: list[str], nodes: dict[str, Node]) -> None:
        first = None
        for origin in origins:
            node = nodes.get(origin)
            if node is None:
                self.notices.append(f"name {name!r} no longer applies: the spec has no {origin}")
            elif first is None:
                first, self._names[node] = node, name
            elif shape(node.source) == shape(first.source):
                self._merged[node] = first
            else:
                self.notices.append(
                    f"name {name!r} no longer applies to {origin}: it differs from {first.origin}"
                )

    def canonical(self, node: Node) -> Node:
        """Return the node that stands for this one and for all that the table merges with it."""
        return self._merged.get(node, node)

    def of(self, node: Node) -> str:
        node = self.canonical(node)
        if node not in self._names:
            name = (self.of(node.parent) if node.parent else "") + node.word
            while name in self._taken or self._held_before.get(name, node) is not node:
                name += "Info"
            self._taken.add(name)
            self._names[node] = name
        return self._names[node]


def class_word(text: str) -> str:
    words = re.findall("[A-Za-z0-9]+", text)
    return "".join(word if word[0].isupper() else pascal_case(word) for word in words)


def singular(word: str) -> str:
    """Name one element of a list or dict."""
    if word.endswith("ies"):
        return word[:-3] + "y"
    if word.endswith(("ches", "shes", "sses")):
        return word[:-2]
    if word.endswith("s") and not word.endswith(("ss", "us")):
        return word[:-1]
    return word.removesuffix("List") + "Entry"


def identifier(key: str, *, reserved: set[str] = RESERVED) -> str:
    """Return a key's name in Python: `sessionID` is `session_id`, and `global` is `global_`."""
    name = snake_case(re.sub(r"\W", "_", key).replace("IDs", "Ids"))
    if name[:1].isdigit():
        name = f"n{name}"
    return f"{name}_" if keyword.iskeyword(name) or name in reserved else name
