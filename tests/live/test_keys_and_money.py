"""Whose key each call of the model is on, what is masked, and what a budget counts."""

import json
import re
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from opencode_ext import Budget, Opencode, RunError, new_message_id
from opencode_ext.testing import Reply
from tests.support import STEP_COST, bash, call, read_to, until
from tests.support.serve import PASSWORD, serving

pytestmark = pytest.mark.both_versions
OPERATORS, TENANTS = "the-operators-key-0451", "the-tenants-key-0815"
PACKAGES = {
    "a": ("anthropic", {}),
    "g": ("google", {}),
    "z": ("azure", {}),
    "amazon-bedrock": ("amazon-bedrock", {"region": "us-east-1"}),
    "o": ("openai-compatible", {}),
}


class Quoting(BaseHTTPRequestHandler):
    """A provider that refuses each call, and quotes its keys."""

    def do_POST(self):
        self.rfile.read(int(self.headers["content-length"]))
        self.server.heard.append(f"{self.path} {dict(self.headers)}")
        # 1.x tries again if it finds a number such as 500 in the message.
        heard = " ".join(value for value in self.headers.values() if re.search("key|login", value))
        body = json.dumps({"message": heard, "error": {"type": "a", "message": heard}}).encode()
        self.send_response(400)
        self.send_header("content-type", "application/json")
        self.send_header("content-length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def provider():
    with ThreadingHTTPServer(("127.0.0.1", 0), Quoting) as server:
        server.heard, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def with_providers(env, url, key):
    providers = {
        id: {
            "npm": f"@ai-sdk/{package}",
            "options": {"baseURL": url, **({"apiKey": key} if key else {}), **more},
            "models": {"m": {"limit": {"context": 100_000, "output": 1000}}},
        }
        for id, (package, more) in PACKAGES.items()
    }
    config = {"provider": providers, "enabled_providers": [*providers]}
    return {**env, "OPENCODE_CONFIG_CONTENT": json.dumps(config)}


def refusal(oc, model, **options):
    with pytest.raises(RunError, match=r"^provider") as raised:
        oc.run("Hi", model=model, **options)
    return raised.value


def test_a_runs_key_takes_the_place_of_the_servers(launch_env, provider, tmp_path):
    env = with_providers(launch_env, provider.url, OPERATORS)
    env |= {"AWS_BEARER_TOKEN_BEDROCK": OPERATORS, "AWS_EC2_METADATA_DISABLED": "true"}
    with Opencode.launch(directory=tmp_path, env=env) as oc:
        for id in PACKAGES:
            refusal(oc, f"{id}/m", provider_headers={"X-Tenant": "ann"})
            assert OPERATORS in provider.heard[-1], id
            error = refusal(oc, f"{id}/m", provider_headers={"Authorization": f"Bearer {TENANTS}"})
            assert (TENANTS in provider.heard[-1], OPERATORS in provider.heard[-1]) == (True, False)
            assert "x-opencode-ext" not in provider.heard[-1]
            # The run's key is forgotten, and the server has never stored it.
            assert oc.redact(TENANTS) == TENANTS
            stored = oc.conversation(error.partial.session_id).history()[-1].error
            assert ("Bearer ***" in stored.message, TENANTS in str(stored.server_error)) == (
                True,
                False,
            )


def test_a_client_of_serve_masks_the_servers_keys(launch_env, provider, tmp_path, major):
    (file := tmp_path / "key.txt").write_text(f"{OPERATORS}\n")
    env = with_providers(launch_env, provider.url, f"{{file:{file}}}")
    with (
        serving(env, tmp_path) as (_, url),
        Opencode(url, password=PASSWORD, directory=tmp_path) as oc,
    ):
        keys = [OPERATORS, "of-a-login-0815"][:major]
        for key in keys:
            if key != OPERATORS:
                oc.api_v2.credential.create(integration_id="o", value={"type": "key", "key": key})
            error = refusal(oc, "o/m", record=tmp_path / "log")
            assert key in provider.heard[-1]
            assert "Bearer ***" in error.message
            assert key not in f"{error!r} {error.server_error} {(tmp_path / 'log').read_text()}"


def test_typed_output_is_true_or_the_command_fails(server, script, tmp_path):
    (schema := tmp_path / "schema.json").write_text('{"type": "object"}')
    env = {"NEXTAUTH_URL": "http://localhost:3000", "POSTGRES_PASSWORD": "postgres"}
    env["OPENCODE_SERVER_PASSWORD"] = server.password

    def run(**output):
        prompt = script(call("StructuredOutput", **output))
        command = [sys.executable, "-m", "opencode_ext", "run", prompt, "--url", server.base_url]
        ended = subprocess.run(
            [*command, "--schema", schema], env=env, capture_output=True, text=True, check=False
        )
        return ended.returncode, ended.stdout

    assert run(url="http://localhost:3000/login") == (0, '{"url": "http://localhost:3000/login"}\n')
    assert run(db="postgres") == (4, "")


@pytest.mark.and_unguarded
async def test_each_paid_turn_of_one_message_id_counts(oc, script):
    budget, key = Budget(1), new_message_id()
    for _ in range(2):
        await oc.run(script("done"), message_id=key, ephemeral=True, budget=budget)
    chat = await oc.conversation(budget=budget)
    for _ in range(2):
        result = await chat.run(prompt := script("done"), message_id=key)
        await chat.run(prompt, message_id=key)  # This is the same turn.
        await chat.undo(result, files=False)
    assert budget.spent == pytest.approx(4 * STEP_COST)


async def test_calls_that_are_aborted_or_report_nothing_count(oc, script, tmp_path):
    words, budget = "word " * 400, Budget(1)
    written = len(words) / 4 * 2e-6
    async with oc.stream(script(Reply([words, threading.Event()])), budget=budget) as run:
        await read_to(run, "text")
        await run.abort()
    assert written <= budget.spent < 2 * written
    await oc.run(
        script(Reply(words, input_tokens=0, output_tokens=0)), budget=(budget := Budget(1))
    )
    assert written <= budget.spent < 2 * written
    prompt = script(bash(f": {words}; touch begun; sleep 60"))
    async with oc.stream(prompt, budget=(budget := Budget(1)), directory=tmp_path) as run:
        await until((tmp_path / "begun").exists)
        await run.abort()
    assert budget.spent > 0
