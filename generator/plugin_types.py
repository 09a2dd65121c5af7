"""TypeScript's declarations of the plugin's requests, against which `make lint` checks it."""

import typing

import msgspec.inspect as types

from opencode_ext._host import protocol

# The plugin's `ask` adds these to each request.
_ADDED = ("directory", "root", "sessions")
_PLAIN = {
    types.AnyType: "any",
    types.BoolType: "boolean",
    types.FloatType: "number",
    types.IntType: "number",
    types.NoneType: "null",
    types.StrType: "string",
}


def declarations() -> str:
    kinds = typing.get_args(protocol.AnyPluginRequest)
    requests = (f"{kind.__name__}: {_type_of(kind, is_sent=True)}" for kind in kinds)
    answers = (f"{kind.__name__}: {_type_of(protocol.result_type(kind))}" for kind in kinds)
    return (
        "declare const process: { env: Record<string, string | undefined> }\n"
        'declare module "protocol" {\n'
        f"export type SessionFacts = {_type_of(protocol.SessionFacts, is_sent=True)}\n"
        f"export type Requests = {{\n{chr(10).join(requests)}\n}}\n"
        f"export type Answers = {{\n{chr(10).join(answers)}\n}}\n"
        "}\n"
    )


def _type_of(annotation: object, *, is_sent: bool = False) -> str:
    """Return a type in TypeScript. In what the plugin sends, a field with a default is optional."""

    def written(info: types.Type) -> str:
        match info:
            case types.StructType():
                fields = (
                    f"{each.name}{'?' * (is_sent and not each.required)}: {written(each.type)}"
                    for each in info.fields
                    if each.name not in _ADDED
                )
                return f"{{ {', '.join(fields)} }}"
            case types.NamedTupleType():
                return f"[{', '.join(written(each.type) for each in info.fields)}]"
            case types.ListType():
                return f"({written(info.item_type)})[]"
            case types.DictType():
                return f"Record<string, {written(info.value_type)}>"
            case types.UnionType():
                return " | ".join(map(written, info.types))
            case types.LiteralType():
                return " | ".join(map(repr, info.values))
        return _PLAIN[type(info)]

    return written(types.type_info(annotation))


if __name__ == "__main__":
    print(declarations())
