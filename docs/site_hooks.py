"""Brings the files above this folder into the site, so that a link works there and in a clone."""

import sys
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

ROOT = Path(__file__).parent.parent


def on_files(files: Files, config: MkDocsConfig) -> Files:
    readme = (ROOT / "README.md").read_text(encoding="utf-8").replace("](docs/", "](")
    files.append(File.generated(config, "index.md", content=readme))
    changes = (ROOT / "CHANGELOG.md").read_text(encoding="utf-8").replace("](docs/", "](")
    files.append(File.generated(config, "CHANGELOG.md", content=changes))
    for path in (ROOT / "LICENSE", *ROOT.glob("examples/*.py")):
        name = path.relative_to(ROOT).as_posix()
        files.append(File.generated(config, name, abs_src_path=str(path)))
    for name, text in _client_pages().items():
        files.append(File.generated(config, name, content=text))
    return files


def _client_pages() -> dict[str, str]:
    """They are too long to keep in the repository, where the docstrings say the same."""
    sys.path.insert(0, str(ROOT))
    from generator.build import describe
    from generator.inputs import Inputs

    specs = {"client-v1.md": "spec", "client-v2.md": "spec/v2"}
    return {k: describe(Inputs.read(ROOT / v)).render("reference.md") for k, v in specs.items()}


def on_page_markdown(markdown: str, **_: object) -> str:
    return markdown.replace("](../README.md", "](index.md").replace("](../", "](")
