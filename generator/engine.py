"""Runs openapi-python-client: its parser, and its template environment with our templates."""

from pathlib import Path

import jinja2
from openapi_python_client import Project
from openapi_python_client.config import Config, ConfigFile, MetaType
from openapi_python_client.parser import GeneratorData

from generator.inputs import GeneratorError, Json

TEMPLATES = Path(__file__).parent / "templates"


def parse(document: Json) -> tuple[GeneratorData, jinja2.Environment]:
    """Have the engine parse a document. Any warning fails, as it means that something is lost."""
    options = ConfigFile(use_path_prefixes_for_title_model_names=False, post_hooks=[])
    config = Config.from_sources(options, MetaType.NONE, Path(), "utf-8", False, None)
    parsed = GeneratorData.from_dict(document, config=config)
    problems = (
        [
            *parsed.errors,
            *(e for c in parsed.endpoint_collections_by_tag.values() for e in c.parse_errors),
        ]
        if isinstance(parsed, GeneratorData)
        else [parsed]
    )
    if problems or not isinstance(parsed, GeneratorData):
        raise GeneratorError("\n".join(f"{each.header} {each.detail}" for each in problems))
    environment = Project(openapi=parsed, config=config, custom_template_path=TEMPLATES).env
    environment.undefined = jinja2.StrictUndefined
    return parsed, environment
