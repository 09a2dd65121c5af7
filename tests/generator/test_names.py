"""A class's name says what it is and where it is used, whatever upstream's order and numbers."""

import copy
import json
import lzma
import re
from pathlib import Path

import attrs
import pytest

from generator.build import prepare
from generator.inputs import Inputs
from generator.schemas import redirected, reference
from tests.support import ROOT
from tests.support.spec import INPUTS

SECOND = Inputs.read(ROOT / "spec/v2")


def normalised(inputs):
    return prepare(inputs)[0]


def classes_of(inputs):
    """The engine's anonymous titles are counted, and reach no user."""
    components = normalised(inputs).document["components"]["schemas"]
    return json.loads(re.sub(r"Anonymous\d+", "", json.dumps(components)))


def backwards(node):
    if isinstance(node, dict):
        return {key: backwards(node[key]) for key in reversed(node)}
    return [backwards(each) for each in reversed(node)] if isinstance(node, list) else node


def with_components(inputs, **added):
    document = copy.deepcopy(inputs.document)
    document["components"]["schemas"] |= added
    return attrs.evolve(inputs, document=document)


@pytest.mark.parametrize("inputs", [INPUTS, SECOND], ids=["1.x", "2.x"])
def test_no_name_depends_on_the_order_of_the_spec_or_on_an_earlier_generation(inputs):
    turned = attrs.evolve(
        inputs, document=backwards(inputs.document), events=backwards(inputs.events), surface={}
    )
    assert normalised(turned).origins == inputs.surface["origin"]


def test_equal_twins_are_one_class():
    components = SECOND.document["components"]["schemas"]
    twins = {"Session.Info": "Session.Info_1", "Model.Ref": "Model.Ref_7"}
    inputs = with_components(
        SECOND, **{new: redirected(components[old], twins) for old, new in twins.items()}
    )
    inputs.document["paths"] = redirected(inputs.document["paths"], twins)
    assert "Session.Info_1" in json.dumps(inputs.document["paths"])
    assert classes_of(inputs) == classes_of(SECOND)


@pytest.mark.parametrize("surface", [INPUTS.surface, {}], ids=["released", "new"])
def test_unequal_twins_may_swap_their_numbers(surface):
    swap = {"ProviderAuthError": "ProviderAuthError1", "ProviderAuthError1": "ProviderAuthError"}
    document = redirected(INPUTS.document, swap)
    document["components"]["schemas"] = {
        swap.get(k, k): v for k, v in document["components"]["schemas"].items()
    }
    assert classes_of(attrs.evolve(INPUTS, document=document, surface=surface)) == classes_of(
        INPUTS
    )


def test_a_new_twin_is_named_for_its_use_even_if_it_takes_the_bare_name():
    todo = INPUTS.document["components"]["schemas"]["Todo"]
    inputs = with_components(INPUTS, Todo_1=todo)
    document = redirected(inputs.document, {"Todo": "Todo_1"})
    components = document["components"]["schemas"]
    components["Todo"] = {"type": "object", "properties": {"due": {"type": "string"}}}
    for holder in ("Agent", "Command", "Pty"):
        components[holder]["properties"]["todo"] = reference("Todo")
    classes = classes_of(attrs.evolve(inputs, document=document))
    assert classes["Todo"] == classes_of(INPUTS)["Todo"]
    assert classes["Pty"]["properties"]["todo"] == reference("TodoAgentTodo")


def test_an_errors_body_keeps_its_name_when_a_reply_holds_it_too():
    inputs = with_components(INPUTS)
    inputs.document["components"]["schemas"]["Pty"]["properties"]["why"] = reference(
        "SessionBusyError"
    )
    assert normalised(inputs).origins == INPUTS.surface["origin"]


@pytest.mark.parametrize(
    ("pinned", "version", "added"),
    [
        (INPUTS, "1.18.33", set()),
        (SECOND, "2.1.2", {"ServerExperimentalPersistentPtyHandoffResult"}),
    ],
    ids=["1.18.33", "2.1.2"],
)
def test_an_earlier_release_has_the_same_names(pinned, version, added):
    """The one other name is that of a reply whose operation had another ID."""
    files = Path(__file__).parent.glob(f"specs/{version}/*.xz")
    read = {
        path.name.split(".")[0]: json.loads(lzma.decompress(path.read_bytes())) for path in files
    }
    earlier = normalised(
        attrs.evolve(pinned, document=read["openapi"], events=read.get("events"))
    ).origins
    now = pinned.surface["origin"]
    assert {
        origin for origin in earlier.keys() & now.keys() if earlier[origin] != now[origin]
    } == set()
    assert set(earlier.values()) - set(now.values()) == added
