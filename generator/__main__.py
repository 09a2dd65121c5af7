"""`python -m generator`: the commands behind the Makefile's targets for the spec."""

import argparse
import shutil
import sys
from pathlib import Path

from generator.build import PACKAGE, build
from generator.compatibility import breakages
from generator.inputs import GeneratorError, Inputs


def regen(root: Path) -> None:
    output = build(Inputs.read(root / "spec"))
    if (root / PACKAGE).exists():
        shutil.rmtree(root / PACKAGE)
    for name, text in output.files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(text.encode())
    print(*(output.changes or ["no change to the API"]), *output.notices, sep="\n")


def check(root: Path) -> None:
    files = build(Inputs.read(root / "spec")).files
    paths = (path for path in (root / PACKAGE).rglob("*.*") if path.suffix != ".pyc")
    present = {path.relative_to(root).as_posix() for path in paths}
    stale = [
        name
        for name in sorted(present | files.keys())
        if name not in files
        or not (root / name).exists()
        or (root / name).read_bytes() != files[name].encode()
    ]
    if stale:
        raise GeneratorError(f"run `make regen`; out of date: {', '.join(stale)}")
    print("generated/ is fresh")


def fetch(root: Path) -> None:
    # Imported late: the other commands must work while generated/ is missing.
    import httpx

    from opencode_ext.testing import ScriptedServer

    with ScriptedServer() as server, server.client() as oc:
        auth = ("opencode", server.password)
        response = httpx.get(f"{server.base_url}/doc", auth=auth, trust_env=False, timeout=60)
        version = oc.health()
    (root / "spec/openapi.json").write_bytes(response.raise_for_status().content)
    (root / "spec/VERSION").write_bytes(f"{version}\n".encode())
    print(f"spec/ now holds opencode {version}; run `make regen`")


def api_check(root: Path, ref: str) -> None:
    if found := breakages(root, ref):
        raise GeneratorError("\n".join([f"the public API has broken since {ref}:", *found]))
    print(f"no public name or argument is gone or changed since {ref}")


def main(arguments: list[str], root: Path) -> None:
    parser = argparse.ArgumentParser(prog="python -m generator")
    commands = parser.add_subparsers(required=True)
    for command in (regen, check, fetch, api_check):
        subparser = commands.add_parser(command.__name__.replace("_", "-"))
        subparser.set_defaults(command=command)
        if command is api_check:
            subparser.add_argument("ref")
    options = vars(parser.parse_args(arguments))
    try:
        options.pop("command")(root, **options)
    except GeneratorError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main(sys.argv[1:], Path(__file__).parent.parent)
