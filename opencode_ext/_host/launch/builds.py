"""Which of opencode's builds suits this machine, and which npm package holds it."""

import glob
import json
import platform
import re
import sys
from pathlib import Path
from typing import NamedTuple

from ..._errors import LaunchError

# `1` and `2` stand for these releases, which the tests run on.
TESTED = {"1": "1.19.5", "2": "2.2.5"}
_PREFIXES = {"1": "opencode-", "2": "@opencode/cli-"}
_SYSTEMS = {"linux": "linux", "darwin": "darwin", "win32": "windows"}
_PROCESSORS = {"x86_64": "x64", "amd64": "x64", "aarch64": "arm64", "arm64": "arm64"}
_VERSION = re.compile(r"v?(([12])(?:\.\d+\.\d+(?:-[\w.-]+)?)?)", re.ASCII)
_PF_AVX2_INSTRUCTIONS_AVAILABLE = 40


class Build(NamedTuple):
    version: str
    platform: str
    """This is named as in opencode's packages, such as `linux-x64-musl`."""

    @property
    def package(self) -> str:
        return _PREFIXES[self.version[0]] + self.platform

    @property
    def program_name(self) -> str:
        return "opencode.exe" if self.platform.startswith("windows") else "opencode"

    @property
    def shipped_hash(self) -> str | None:
        """The SHA-512 of the build's archive in npm's notation, if the release is a tested one."""
        hashes: dict[str, str] = json.loads(Path(__file__).with_name("hashes.json").read_bytes())
        return hashes.get(f"{self.package}@{self.version}")


def exact_version(text: str) -> str:
    """Return the release that `text` names. A range or a tag is refused, as its meaning moves."""
    if not isinstance(text, str):
        raise TypeError(f"version must be str, not {type(text).__name__}")
    if not (found := _VERSION.fullmatch(text.strip().lower())):
        raise ValueError(
            "version must be one release of 1.x or 2.x, such as '2.2.5', or '1' or '2' for the"
            f" tested one, not {text!r}"
        )
    return TESTED.get(found[1], found[1])


def this_platform() -> str:
    """Return the platform of the build to use here, or raise `LaunchError` if there is none."""
    system, processor = _SYSTEMS.get(sys.platform), _PROCESSORS.get(platform.machine().lower())
    if not (system and processor):
        raise LaunchError(
            f"opencode has no build for this platform, {sys.platform} on {platform.machine()}. It"
            " has builds for Linux, macOS and Windows, on x64 and arm64"
        )
    baseline = ["baseline"] if processor == "x64" and not _has_avx2() else []
    musl = ["musl"] if system == "linux" and _has_musl_only() else []
    return "-".join([system, processor, *baseline, *musl])


def _has_avx2() -> bool:
    """Say whether the processor has AVX2. In doubt it has none, as that build runs anywhere."""
    if sys.platform == "win32":
        import ctypes

        has_feature = ctypes.windll.kernel32.IsProcessorFeaturePresent
        return bool(has_feature(_PF_AVX2_INSTRUCTIONS_AVAILABLE))
    processors = Path("/proc/cpuinfo")
    return processors.exists() and b"avx2" in processors.read_bytes().split()


def _has_musl_only() -> bool:
    return platform.libc_ver()[0] != "glibc" and bool(glob.glob("/lib/ld-musl-*"))
