"""A short soak, and proof that its judge can fail."""

import pytest

from opencode_ext._turn.text import TextTrack
from opencode_ext._v1.fold.step import Step
from opencode_ext._v1.fold.tree import Tree
from tests.soak import shapes
from tests.soak.soak import soak, soak_server
from tests.support import binary_of


@pytest.fixture(scope="module")
def server():
    with soak_server() as server:
        yield server


@pytest.mark.parametrize("major", [pytest.param(1, marks=pytest.mark.long), 2])
@pytest.mark.slow
async def test_a_short_soak(major, tmp_path):
    with soak_server(binary_of(major)) as server:
        failures, endings = await soak(server, turns=10, seed=1, folder=tmp_path)
    assert (failures, endings.total()) == ({}, 10)


def break_the_end_rule(monkeypatch):
    monkeypatch.setattr(Step, "was_aborted", property(lambda step: True))


def lose_deltas(monkeypatch):
    add = TextTrack.add
    monkeypatch.setattr(TextTrack, "add", lambda *arguments: add(*arguments)[1:])


def miss_subagents(monkeypatch):
    monkeypatch.setattr(Tree, "_follow", lambda *arguments: [])


@pytest.mark.parametrize(
    ("sabotage", "said"),
    [(break_the_end_rule, "ending:"), (lose_deltas, "text:"), (miss_subagents, "cost:")],
)
@pytest.mark.long
async def test_the_judge_catches(server, tmp_path, monkeypatch, sabotage, said):
    monkeypatch.setattr(shapes, "STEPS", ("subagent", "tool", "tool"))
    sabotage(monkeypatch)
    failures, _ = await soak(server, turns=3, seed=3, folder=tmp_path, faults=False)
    assert any(problem.startswith(said) for each in failures.values() for problem in each)
    assert len(list(tmp_path.iterdir())) == len(failures)
