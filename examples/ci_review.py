"""A read-only review that can fail a build: git show | ci_review.py URL"""

import sys
from dataclasses import dataclass

from opencode_ext import READ_ONLY, Opencode

OWNERS = {"billing": "payments", "auth": "security"}


@dataclass
class Review:
    approved: bool
    findings: list[str]


def owner_of(path: str) -> str:
    """The team that owns a file."""
    return OWNERS.get(path.partition("/")[0], "nobody")


commit = sys.stdin.read()
with Opencode(sys.argv[1]) as oc, oc.serve_tools(owner_of):
    review = oc.run(
        f"Review the last commit, and name the owner of each file with a finding:\n{commit}",
        permissions={**READ_ONLY, "py_owner_of": "allow"},
        output=Review,
        ephemeral=True,
        timeout=900,
        max_cost=2,
    ).output

print(*review.findings, sep="\n")
sys.exit(0 if review.approved else 1)
