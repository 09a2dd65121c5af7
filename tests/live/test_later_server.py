"""A cold start on the stand-in for opencode 2.4, where no route waits for a directory's plugins."""

import pytest

from opencode_ext import READ_ONLY
from opencode_ext.testing import ScriptedServer
from tests.conftest import AGENTS, BACKUP
from tests.support import bash, binary_of, later_server

pytestmark = pytest.mark.slow


def test_the_first_use_of_a_directory_waits_for_its_plugins(tmp_path):
    binary = later_server.wrapped(binary_of(2), tmp_path)
    for name in "abcd":
        (tmp_path / name).mkdir()
    with (
        ScriptedServer(binary=binary, agents=AGENTS, models=[BACKUP]) as server,
        server.client() as oc,
    ):
        assert oc.api_v2.agent.list(directory=tmp_path / "a") == []  # The control.
        assert "backup" in {each.id for each in oc.list_models(directory=tmp_path / "b")}
        for name, options in {"c": {"permissions": READ_ONLY}, "d": {"agent": "auditor"}}.items():
            prompt = server.model.script(f"In {name}", bash("touch made"), "done")
            result = oc.run(prompt, directory=tmp_path / name, max_cost=1, **options)
            assert (result.text, [*(tmp_path / name).iterdir()]) == ("done", [])
