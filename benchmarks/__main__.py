"""Prints the table. Arguments choose measures."""

import platform
import sys

from .contenders import install, replaying
from .measures import MEASURES


def main() -> None:
    if unknown := set(sys.argv[1:]) - MEASURES.keys():
        sys.exit(f"no such measure: {', '.join(unknown)}. There are {', '.join(MEASURES)}")
    install()
    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}\n")
    print("| Measure | Figure: **ratio** | Target | |\n|---|---|---|---|")
    with replaying(1) as url:
        for chosen in sys.argv[1:] or MEASURES:
            for name, figure, target, met in MEASURES[chosen](url):
                verdict = {True: "met", False: "**missed**", None: ""}[met]
                print(f"| {name} | {figure} | {target} | {verdict} |", flush=True)


main()
