"""`python -m generator`: the commands behind the Makefile's targets for the spec."""

import argparse
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from generator.build import PACKAGE, build_all
from generator.compatibility import breakages
from generator.inputs import GeneratorError

HASHES = "opencode_ext/_host/launch/hashes.json"
PLATFORMS = (
    *("darwin-arm64", "darwin-x64", "darwin-x64-baseline", "linux-arm64", "linux-arm64-musl"),
    *("linux-x64", "linux-x64-baseline", "linux-x64-baseline-musl", "linux-x64-musl"),
    *("windows-arm64", "windows-x64", "windows-x64-baseline"),
)
PROTOCOL = "@opencode/protocol"
EXPORT = """
import { Schema } from "effect"
import { OpenCodeEvent } from "@opencode/protocol/groups/event"
console.log(JSON.stringify(Schema.toJsonSchemaDocument(OpenCodeEvent)))
"""


def regen(root: Path) -> None:
    output = build_all(root)
    if (root / PACKAGE).exists():
        shutil.rmtree(root / PACKAGE)
    for name, text in output.files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(text.encode())
    print(*(output.changes or ["no change to the API"]), *output.notices, sep="\n")


def check(root: Path) -> None:
    files = build_all(root).files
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
        version = oc.health()
        folder, route = ("spec", "doc") if version.startswith("1.") else ("spec/v2", "openapi.json")
        response = httpx.get(f"{server.base_url}/{route}", auth=auth, trust_env=False, timeout=60)
    if folder == "spec/v2":
        (root / folder / "events.json").write_bytes(_event_schemas(root, version))
    (root / folder / "openapi.json").write_bytes(response.raise_for_status().content)
    (root / folder / "VERSION").write_bytes(f"{version}\n".encode())
    print(f"{folder}/ now holds opencode {version}; run `make regen`")


def hashes(root: Path, version: str) -> None:
    """Add the hashes of a release's builds to those that `opencode-ext install` checks."""
    import httpx

    from opencode_ext._host.launch.builds import Build
    from opencode_ext._host.launch.npm_settings import Registry

    known = json.loads((path := root / HASHES).read_bytes())
    for package in (Build(version, each).package for each in PLATFORMS):
        registry = Registry(package, os.environ)
        url = registry.url.join(package.replace("/", "%2f"))
        listing = httpx.get(url, headers=registry.headers_for(url), timeout=60).raise_for_status()
        if release := listing.json()["versions"].get(version):
            known.setdefault(f"{package}@{version}", release["dist"]["integrity"])
        else:
            print(f"the registry has no {package}@{version}")
    path.write_bytes(json.dumps(known, indent=2, sort_keys=True).encode() + b"\n")


def _event_schemas(root: Path, version: str) -> bytes:
    """From the first release of @opencode/protocol that is no older than the server."""
    npm = ["npm", "--silent", "--prefix", str(folder := root / ".tools/protocol")]
    found = subprocess.check_output([*npm, "view", f"{PROTOCOL}@>={version}", "version", "--json"])
    releases = json.loads(found or b"[]")
    if not releases:
        raise GeneratorError(f"npm has no {PROTOCOL} for opencode {version}")
    releases = [releases] if isinstance(releases, str) else releases
    first = min(releases, key=lambda release: [int(number) for number in release.split(".")])
    subprocess.run([*npm, "install", f"{PROTOCOL}@{first}"], check=True)
    return subprocess.check_output(["node", "--input-type=module", "-e", EXPORT], cwd=folder)


def api_check(root: Path, ref: str) -> None:
    if found := breakages(root, ref):
        raise GeneratorError("\n".join([f"the public API has broken since {ref}:", *found]))
    print(f"no public name or argument is gone or changed since {ref}")


def main(arguments: list[str], root: Path) -> None:
    parser = argparse.ArgumentParser(prog="python -m generator")
    commands = parser.add_subparsers(required=True)
    for command in (regen, check, fetch, hashes, api_check):
        subparser = commands.add_parser(command.__name__.replace("_", "-"))
        subparser.set_defaults(command=command)
        if command is api_check:
            subparser.add_argument("ref")
        if command is hashes:
            subparser.add_argument("version")
    options = vars(parser.parse_args(arguments))
    try:
        options.pop("command")(root, **options)
    except GeneratorError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main(sys.argv[1:], Path(__file__).parent.parent)
