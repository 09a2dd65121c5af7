"""Downloading one build of opencode from an npm registry, checked against its hash."""

import base64
import contextlib
import gzip
import hashlib
import json
import shutil
import tarfile
import tempfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import IO, TypeAlias

import httpx

from ..._errors import LaunchError
from .builds import Build
from .npm_settings import Registry

Progress: TypeAlias = Callable[[int, int | None], None]
"""It gets the bytes so far and in all, and may raise to cancel the download."""

# Seconds for which the registry may be silent.
TIMEOUT = 60.0
# This limits each reply, and the program. The largest build has about a quarter of it.
MAX_BYTES = 2**30
_SHORT_LISTING = "application/vnd.npm.install-v1+json, application/json;q=0.8, */*;q=0.1"


def download(build: Build, target: Path, env: Mapping[str, str], progress: Progress) -> None:
    """Write the build's program to `target`, or raise `LaunchError`."""
    registry = Registry(build.package, env)
    with (
        httpx.Client(timeout=TIMEOUT, follow_redirects=True) as http,
        tempfile.TemporaryFile(dir=target.parent) as archive,
    ):
        url, listed_hashes = _look_up(build, registry, http)
        digest = hashlib.sha512()
        with _get(url, registry, http, accept="*/*") as response:
            size = response.headers.get("content-length", "")
            for chunk in _body_of(response):
                archive.write(chunk)
                digest.update(chunk)
                progress(response.num_bytes_downloaded, int(size) if size.isdecimal() else None)
        shipped = build.shipped_hash
        if f"sha512-{base64.b64encode(digest.digest()).decode()}" not in (
            [shipped] if shipped else listed_hashes
        ):
            raise LaunchError(
                f"the archive of {build.package}@{build.version} from {registry.url} was cut off or"
                f" altered: its SHA-512 is not the one that"
                f" {'opencode-ext ships' if shipped else 'the registry lists'}"
            )
        archive.seek(0)
        _unpack(archive, f"package/bin/{build.program_name}", target)


def _look_up(build: Build, registry: Registry, http: httpx.Client) -> tuple[httpx.URL, list[str]]:
    """Return the URL of the build's archive, and the hashes that the registry lists for it."""
    url = registry.url.join(build.package.replace("/", "%2f"))
    with _get(url, registry, http, accept=_SHORT_LISTING) as response:
        listing = b"".join(_body_of(response))
    try:
        versions = json.loads(listing)["versions"]
        if build.version not in versions:
            raise LaunchError(
                f"there is no version {build.version} of opencode for {build.platform} at"
                f" {registry.url}: pass 1 or 2 for a tested release"
            )
        dist = versions[build.version]["dist"]
        return registry.archive_url(dist["tarball"]), dist.get("integrity", "").split()
    except (ValueError, LookupError, TypeError, AttributeError, httpx.InvalidURL):
        raise LaunchError(f"{url} did not answer as an npm registry does") from None


@contextlib.contextmanager
def _get(
    url: httpx.URL, registry: Registry, http: httpx.Client, *, accept: str
) -> Iterator[httpx.Response]:
    """Stream a reply. An error quotes nothing that the registry says, which may hold the token."""
    credentials, shown = registry.headers_for(url), url.copy_with(userinfo=b"", query=None)
    try:
        with http.stream("GET", url, headers={"accept": accept, **credentials}) as response:
            if response.status_code in (401, 403):
                sent = "the token" if credentials else "a request with no token"
                raise LaunchError(
                    f"the registry has refused {sent} ({response.status_code} for {shown}): check"
                    " the _authToken in your .npmrc"
                )
            if not response.is_success:
                lacking = ", so it lacks that package" * (response.status_code == 404)
                raise LaunchError(
                    f"the registry has answered {response.status_code} for {shown}{lacking}"
                )
            yield response
    except (httpx.ConnectError, httpx.ConnectTimeout) as error:
        raise LaunchError(f"the registry cannot be reached at {shown} ({error})") from None
    except httpx.HTTPError as error:
        why = type(error).__name__
        raise LaunchError(f"the download of {shown} was cut off ({why})") from None


def _body_of(response: httpx.Response) -> Iterator[bytes]:
    size = 0
    for chunk in response.iter_bytes():
        if (size := size + len(chunk)) > MAX_BYTES:
            raise LaunchError(f"the registry has sent more than {MAX_BYTES // 2**20} MiB")
        yield chunk


def _unpack(archive: IO[bytes], name: str, target: Path) -> None:
    """Copy one member of the archive. No name in the archive decides where anything is written."""
    with (
        contextlib.suppress(tarfile.TarError, EOFError, zlib.error, gzip.BadGzipFile),
        tarfile.open(fileobj=archive, mode="r|gz") as members,
    ):
        for member in members:
            is_wanted = member.name == name and member.isfile() and member.size <= MAX_BYTES
            if is_wanted and (content := members.extractfile(member)):
                with target.open("wb") as program:
                    shutil.copyfileobj(content, program, 2**20)
                return target.chmod(0o755)
    raise LaunchError(f"the archive from the registry has no program {name}")
