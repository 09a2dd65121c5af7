"""A review that can fail a build, with typed output and a Python tool: ci_review.py URL"""

import sys
from dataclasses import dataclass

from opencode_ext import Opencode

OWNERS = {"billing": "payments", "auth": "security"}


@dataclass
class Review:
    approved: bool
    findings: list[str]


def owner_of(path: str) -> str:
    """The team that owns a file."""
    return OWNERS.get(path.partition("/")[0], "nobody")


with Opencode(sys.argv[1]) as oc, oc.serve_tools(owner_of):
    review = oc.run(
        "Review the last commit, and name the owner of each file that has a finding",
        output=Review,
        ephemeral=True,
        timeout=900,
        max_cost=2,
    ).output

print(*review.findings, sep="\n")
sys.exit(0 if review.approved else 1)
