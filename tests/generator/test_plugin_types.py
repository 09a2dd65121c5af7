"""The declarations against which `make lint` checks the plugin. Too wide a type would pass it."""

from typing import Literal, NamedTuple

import msgspec

from generator.plugin_types import _type_of, declarations


class Pair(NamedTuple):
    name: str
    count: int


class Request(msgspec.Struct):
    directory: str
    pairs: list[Pair | None]
    headers: dict[str, bool]
    effect: Literal["allow", "deny"] = "deny"


def test_a_field_with_a_default_is_optional_only_in_what_the_plugin_sends():
    required = "pairs: ([string, number] | null)[], headers: Record<string, boolean>"
    assert _type_of(Request) == f"{{ {required}, effect: 'allow' | 'deny' }}"
    assert _type_of(Request, is_sent=True) == f"{{ {required}, effect?: 'allow' | 'deny' }}"


def test_a_request_is_declared_with_its_answer():
    requests, _, answers = declarations().partition("export type Answers")
    assert "\nStopCommand: { " in requests
    assert "\nStopCommand: string | null\n" in answers
