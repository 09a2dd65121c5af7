"""Prompts fanned over several opencode servers by Temporal. Each activity is a resumable run.

temporal_fanout.py TEMPORAL_ADDRESS worker
temporal_fanout.py TEMPORAL_ADDRESS start URL,URL PROMPT...
"""

import asyncio
import sys
import uuid
from dataclasses import dataclass
from datetime import timedelta

from temporalio import activity, workflow
from temporalio.client import Client
from temporalio.common import RetryPolicy
from temporalio.exceptions import ApplicationError
from temporalio.worker import Worker

with workflow.unsafe.imports_passed_through():
    from opencode_ext import AsyncOpencode, RunError, new_message_id

QUEUE = "opencode"


@dataclass
class Job:
    server: str
    prompt: str
    message_id: str
    """Made before the workflow starts, so that every retry attaches to the same turn."""


@activity.defn
async def run_job(job: Job) -> str:
    async with (
        AsyncOpencode(job.server) as oc,
        oc.stream(job.prompt, message_id=job.message_id) as run,
    ):
        await run.detach()  # A worker that shuts down leaves the turn to the next one.
        while True:
            activity.heartbeat()
            try:
                return (await run.result(timeout=1)).text
            except TimeoutError:
                continue
            except asyncio.CancelledError:
                why = activity.cancellation_details()
                if why and why.cancel_requested:  # Nobody will come back for this turn.
                    await run.abort()
                raise
            except RunError as error:
                # A retry would only read the same ending again, unless the server was away.
                final = error.reason != "server_lost"
                raise ApplicationError(str(error), type=error.reason, non_retryable=final) from None


@workflow.defn
class FanOut:
    @workflow.run
    async def run(self, jobs: list[Job]) -> list[str]:
        return await asyncio.gather(
            *(
                workflow.execute_activity(
                    run_job,
                    job,
                    schedule_to_close_timeout=timedelta(hours=8),
                    heartbeat_timeout=timedelta(seconds=10),
                    retry_policy=RetryPolicy(maximum_attempts=10),
                    cancellation_type=workflow.ActivityCancellationType.WAIT_CANCELLATION_COMPLETED,
                )
                for job in jobs
            )
        )


async def main(address: str, command: str, servers: str = "", *prompts: str) -> None:
    client = await Client.connect(address)
    if command == "worker":
        await Worker(client, task_queue=QUEUE, workflows=[FanOut], activities=[run_job]).run()
    else:
        urls = servers.split(",")
        jobs = [
            Job(urls[n % len(urls)], prompt, new_message_id()) for n, prompt in enumerate(prompts)
        ]
        answers = await client.execute_workflow(
            FanOut.run, jobs, id=str(uuid.uuid4()), task_queue=QUEUE
        )
        print(*answers, sep="\n")


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
