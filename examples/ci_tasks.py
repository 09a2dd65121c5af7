"""Several tasks at once, each in its own worktree: ci_tasks.py URL REPOSITORY OUT TASK..."""

import asyncio
import json
import sys
from dataclasses import asdict, dataclass
from pathlib import Path

from opencode_ext import READ_ONLY, AsyncOpencode, RunError

MAY_EDIT = {**READ_ONLY, "edit": "allow", "external_directory": "deny"}


@dataclass
class Report:
    done: bool
    summary: str


async def work(oc: AsyncOpencode, task: str, out: Path) -> bool:
    async with oc.worktree(out.name) as directory:
        chat = await oc.conversation(directory=directory, permissions=MAY_EDIT, max_cost=1)
        try:
            turn = await chat.run(task, output=Report, output_mode="text", output_retries=1)
            report, patch = turn.output, "".join(each.patch for each in await chat.diff(turn))
        except RunError as error:
            report, patch = Report(False, f"{error}; see {directory}"), ""
        out.with_suffix(".patch").write_bytes(patch.encode())
        out.with_suffix(".json").write_text(json.dumps(asdict(report)))
    return report.done


async def main(url: str, repository: str, out: str, *tasks: str) -> bool:
    Path(out).mkdir(parents=True, exist_ok=True)
    async with AsyncOpencode(url, directory=repository) as oc:
        jobs = (work(oc, task, Path(out, f"task-{n}")) for n, task in enumerate(tasks, 1))
        return all(await asyncio.gather(*jobs))


sys.exit(0 if asyncio.run(main(*sys.argv[1:])) else 1)
