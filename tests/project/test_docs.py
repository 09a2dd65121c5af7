"""The manual's links, tables and first example. test_installed checks its other snippets."""

import re
import subprocess
import sys

import attrs
import pytest

from opencode_ext import RunOptions, RunResult, StreamOptions
from opencode_ext.testing import Reply
from tests.support import PAGES, ROOT, make_repository, snippets
from tests.support.spec import INPUTS


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]+)#?([^)]*)\)", read(page)):
        assert (page.parent / target).exists()
        if anchor:
            headings = re.findall("^#+ (.*)", read(page.parent / target), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("updating-the-spec", [override["name"] for override in INPUTS.overrides]),
        ("runs", [*RunOptions.__optional_keys__, *attrs.fields_dict(RunResult)]),
        ("reliability", attrs.fields_dict(StreamOptions)),
    ],
)
def test_tables_are_complete(page, names):
    assert [name for name in names if f"`{name}`" not in read(f"docs/{page}.md")] == []


def test_the_first_example_runs(launch_env, model, tmp_path):
    model.script("Explain this project", "It is empty.")
    output = subprocess.check_output(
        [sys.executable, "-c", snippets(ROOT / "README.md")[0]],
        cwd=tmp_path,
        env=launch_env,
        text=True,
    )
    assert output == "It is empty. 0.00012\n"


def test_the_guide_to_conversations_runs(server, model, tmp_path):
    model.script("", Reply("Fine.", repeat=True))
    with server.client(directory=make_repository(tmp_path)) as oc:
        names = {"oc": oc}
        for snippet in snippets(ROOT / "docs/conversations.md"):
            exec(snippet, names)
        assert names["chat"].history()[-1].result.text == "Fine."
