"""The command, in a process of its own."""

import contextlib
import importlib.metadata
import json
import os
import pty
import signal
import subprocess
import sys
import threading

import attrs
import psutil
import pytest

from opencode_ext import event_from_dict
from opencode_ext.testing import Reply
from tests.support import (
    PATIENCE,
    ROOT,
    bash,
    call,
    git,
    has_ended,
    make_repository,
    question,
    wait_for,
)
from tests.support.disk import as_git_sees, patched, walk

COMMAND = [sys.executable, "-m", "opencode_ext"]
SCHEMA = {"type": "object", "properties": {"n": {"type": "integer"}}, "required": ["n"]}
ENDLESS = Reply(["so far", threading.Event()])
both_versions = pytest.mark.both_versions


def execute(*arguments, **options):
    options = {"input": b"", "capture_output": True, "start_new_session": True, **options}
    done = subprocess.run([*COMMAND, *map(str, arguments)], timeout=PATIENCE, **options)
    assert b"Traceback" not in done.stderr
    return done.returncode, (done.stdout or b"").decode(), done.stderr.decode()


@pytest.fixture
def scope(server, tmp_path):
    return {"cwd": tmp_path, "env": {**os.environ, "OPENCODE_SERVER_PASSWORD": server.password}}


@pytest.fixture
def run(server, scope):
    def run(*arguments, **options):
        where = ["--url", server.base_url, "--dir", "."]
        return execute("run", *arguments, *where, **{**scope, **options})

    return run


@pytest.fixture
def schema(tmp_path_factory):
    path = tmp_path_factory.mktemp("schema") / "schema.json"
    path.write_text(json.dumps(SCHEMA), encoding="utf-8-sig")
    return path


@contextlib.contextmanager
def started(*arguments, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, *arguments], **{**pipes, **options}) as process:
        try:
            yield process
        finally:
            process.kill()


def was_aborted(server, session_id):
    with server.client() as oc:
        return oc.conversation(session_id).history()[-1].error.reason == "aborted"


def test_help_and_version():
    version = importlib.metadata.version("opencode-ext")
    assert execute("--version") == (0, f"opencode-ext {version}\n", "")
    for arguments, said in ((["--help"], "replay"), (["run", "--help"], "--max-cost")):
        status, output, _ = execute(*arguments)
        assert (status, said in output) == (0, True)


@both_versions
def test_the_answer_alone_goes_to_stdout_and_a_session_goes_on(run, script, model, tmp_path):
    (tmp_path / "notes.txt").write_text("remember the milk")
    prompt = script(bash("echo hi", text="Let me look."), "é\x1b[2J")
    options = ["--file", "notes.txt", "--model", "scripted/org/seeing", "--agent", "plain"]
    status, output, progress = run("-", *options, input=prompt.encode("utf-16"))
    assert (status, output) == (0, "é\x1b[2J\n")
    assert ": echo hi\n" in progress
    assert model.requests[0]["model"] == "org/seeing"
    assert all(each in json.dumps(model.requests[0]) for each in ("Be plain.", "remember the milk"))

    session_id = progress.split()[1]
    assert run(script("again"), "--session", session_id, "--command", "greet")[:2] == (0, "again\n")
    assert all(each in json.dumps(model.requests[-1]) for each in (prompt, "Greet task-"))


@both_versions
def test_json_and_a_recording_that_replays(run, script, tmp_path):
    status, output, _ = run(script(bash("true"), "a\u2028b"), "--json", "--record", "run.jsonl")
    events = [event_from_dict(json.loads(line)) for line in output.splitlines()]
    assert (status, events[0].kind, events[-1].result.text) == (0, "prompt", "a\u2028b")
    assert execute("replay", tmp_path / "run.jsonl")[:2] == (0, "a\u2028b\n")
    assert execute("replay", tmp_path / "run.jsonl", "--json")[:2] == (0, output)


@both_versions
def test_a_patch_with_a_schema_leaves_our_own_files_out(run, script, schema, tmp_path):
    make_repository(tmp_path)
    prompt = script(call("write", filePath="a.txt", content="three\n"), '{"n": 1}')
    options = ["--schema", schema, "--patch", "fix.patch", "--record", "run.jsonl"]
    assert run(prompt, *options)[:2] == (0, '{"n": 1}\n')
    git(tmp_path, "checkout", "a.txt")
    git(tmp_path, "apply", "fix.patch")
    assert (tmp_path / "a.txt").read_text() == "three\n"
    assert "run.jsonl" not in (tmp_path / "fix.patch").read_text()


@both_versions
def test_rules_hold_and_asks_are_rejected(run, script, tmp_path):
    (tmp_path / "rules.json").write_text('{\r\n"bash": "ask", // why not\r\n}')
    for options in (["--read-only"], ["--read-only", "--permissions", "rules.json"]):
        status, output, progress = run(script(bash("touch made"), "done"), *options)
        assert (status, output, (tmp_path / "made").exists()) == (0, "done\n", False)
    assert "asks to use bash: touch made\n  rejected, since there is no terminal" in progress


@pytest.mark.parametrize(
    ("replies", "options", "status", "said"),
    [
        ([Reply("no\n::error::x", status=401)], [], 1, "401: no\n  | ::error::x"),
        ([question()], [], 1, "an ask was rejected"),
        ([], ["--model", "scripted/absent"], 2, "no model 'scripted/absent'"),
        ([], ["--session", "ses_absent"], 2, "ses_absent"),
        ([bash("true"), ENDLESS], ["--max-steps", "1"], 3, "max_steps=1"),
        ([bash("true"), ENDLESS], ["--max-cost", "0.0001"], 3, "max_cost=0.0001"),
        ([ENDLESS], ["--timeout", "1"], 3, "timeout=1"),
        ([call("StructuredOutput", n="1")], ["--schema"], 4, "not of type 'integer'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_failure_has_its_status_and_one_message(
    run, script, schema, replies, options, status, said
):
    done = run(script(*replies), *options, *([schema] if options == ["--schema"] else []))
    assert (done[:2], done[2].count("error: ")) == ((status, ""), 1)
    assert said in done[2]


def test_a_wrong_password_and_a_missing_binary(run, scope, tmp_path):
    status, _, said = run("hi", env={**os.environ, "OPENCODE_PASSWORD": "hunter2-hunter2"})
    assert (status, "OPENCODE_SERVER_PASSWORD" in said, "hunter2" in said) == (1, True, False)
    status, _, said = execute("run", "hi", env={**os.environ, "OPENCODE_BIN": str(tmp_path / "no")})
    assert (status, "opencode-ext install" in said) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("run", "give a prompt"),
        ("run -", "the prompt is empty"),
        ("run two words", "put the prompt in quotes"),
        ("run hi --password hunter2", "there is no flag --password;"),
        ("run hi --url http://me:hunter2@127.0.0.1:1", "must not hold a password"),
        ("run hi --max-cost nan", "not a plain number"),
        ("run hi --max-steps 1.5", "not a whole number"),
        ("run hi --permissions=", "its value is empty"),
        ("run hi --model gpt", "provider/model"),
        ("run hi --dir absent", "not a folder"),
        ("run hi --file absent", "absent: No such file"),
        ("run hi --schema torn.json", "torn.json is not valid JSON: line 2"),
        ("run hi --schema list.json", "list.json must hold a JSON object"),
        ("run hi --schema /dev/zero", "larger than 262,144 bytes"),
        ("run hi --permissions write.json", "write 'edit'"),
        ("run hi --read-only --permissions all.json", "would undo --read-only"),
        ("run hi --patch fix.patch", "needs a git repository"),
        ("run hi --record absent/run.jsonl", "its folder does not exist"),
        ("run hi --file all.json --record all.json", "would be overwritten"),
        ("run hi --read-only --allow-shell", "a shell can write"),
        ("run hi --url 127.0.0.1:1 --trust-project", "decides for itself"),
        ("run hi --url 127.0.0.1:1 --sandbox", "--sandbox is for a launch"),
        ("run hi --shell-env TOKEN=hunter2", "a variable that is set, not TOKEN"),
        ("run hi --agents all.json", "must map names to the fields of an Agent"),
        ("serve", "set OPENCODE_SERVER_PASSWORD"),
        ("serve --port 70000", "is not a port"),
        ("replay all.json", "not a run recording"),
    ],
)
def test_bad_input_is_refused_before_a_server_starts(tmp_path, arguments, said):
    files = {
        "torn": '{"a":\n',
        "write": '{"permission": {"write": "deny"}}',
        "all": '{"*": "allow"}',
        "list": "[]",
    }
    for name, text in files.items():
        (tmp_path / f"{name}.json").write_text(text)
    env = {**os.environ, "OPENCODE_BIN": str(tmp_path / "would fail with status 1")}
    status, output, message = execute(*arguments.split(), cwd=tmp_path, env=env)
    assert (status, output, message.count("\n"), "hunter2" in message) == (2, "", 1, False)
    assert said in message


def test_a_missing_extra_is_named(tmp_path, schema):
    (tmp_path / "jsonschema.py").write_text("raise ImportError(name='jsonschema')")
    status, _, said = execute("run", "hi", "--schema", schema, cwd=tmp_path)
    assert (status, 'pip install ".[output]"' in said) == (1, True)


@both_versions
@pytest.mark.parametrize(("cause", "status"), [("SIGINT", 130), ("SIGTERM", 130), ("pipe", 1)])
def test_a_signal_or_a_closed_pipe_aborts_the_turn(server, scope, script, cause, status):
    with started("run", script(ENDLESS), "--json", "--url", server.base_url, **scope) as process:
        event = next(e for e in map(json.loads, process.stdout) if e["kind"] == "text")
        process.stdout.close() if cause == "pipe" else process.send_signal(getattr(signal, cause))
        assert process.wait(PATIENCE) == status
        assert b"Traceback" not in process.stderr.read()
    assert was_aborted(server, event["session_id"])


@both_versions
def test_a_launched_server_works_here_and_stops_with_the_command(launch_env, script, tmp_path):
    prompt = script(bash("touch here"), ENDLESS)
    with started("run", prompt, "--json", cwd=tmp_path, env=launch_env) as process:
        next(event for event in map(json.loads, process.stdout) if event["kind"] == "text")
        family = psutil.Process(process.pid).children(recursive=True)
        process.terminate()
        assert process.wait(PATIENCE) == 130
    assert family
    assert (tmp_path / "here").exists()
    wait_for(lambda: all(map(has_ended, family)))


def test_at_a_terminal_it_asks_there_even_with_a_piped_prompt(server, scope, script, tmp_path):
    controller, terminal = pty.openpty()
    take_it = f"import os; os.close(os.open({os.ttyname(terminal)!r}, os.O_RDWR))"
    program = f"{take_it}; import sys, opencode_ext.cli as cli; sys.exit(cli.main())"
    command = [sys.executable, "-c", program, "run", "-", "--url", server.base_url, "--dir", "."]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": terminal}
    with (
        open(controller, "r+b", buffering=0) as screen,
        subprocess.Popen(command, start_new_session=True, **pipes, **scope) as process,
    ):
        os.close(terminal)
        process.stdin.write(script(bash("echo ask > made"), "done").encode())
        process.stdin.close()
        shown = b""
        while b"what to do instead" not in shown:
            shown += screen.read(4096)
        screen.write(b"y\n")
        with contextlib.suppress(OSError):  # Linux ends a terminal's output with an error.
            while more := screen.read(4096):
                shown += more
        assert (process.stdout.read(), process.wait()) == (b"done\n", 0)
    assert ((tmp_path / "made").exists(), b"tokens in" in shown) == (True, True)


@pytest.mark.long
def test_a_patch_of_a_session_that_fails(run, script, tmp_path, tmp_path_factory):
    make_repository(tmp_path)
    log = tmp_path_factory.mktemp("log") / "run.jsonl"
    prompt_event = json.loads(run(script("one"), "--json")[1].partition("\n")[0])
    prompt = script(Reply("busy", status=429), bash("echo new > n"), Reply("no", status=401))
    flags = ["--session", prompt_event["session_id"], "--patch", "p", "--record", log]
    status, _, errors = run(prompt, *flags)
    assert (status, "retry 1: " in errors) == (1, True)
    assert "+new" in (tmp_path / "p").read_text()
    status, _, errors = execute("replay", log)
    assert (status, "the provider answered 401" in errors) == (1, True)

    for failing in ([script(Reply("no", status=401))], ["hi", "--model", "no/such"]):
        (tmp_path / "p").write_text("an earlier patch")
        assert run(*failing, "--patch", "p", "--record", "r")[0] != 0
        assert (tmp_path / "p").read_text() == ""


@both_versions
def test_a_patch_gives_the_same_tree(run, script, tmp_path, tmp_path_factory):
    before, patch = walk(make_repository(tmp_path)), tmp_path_factory.mktemp("out") / "p"
    work = r"printf '\0' > bin; seq 500000 > large; ln -s a.txt link; chmod +x a.txt"
    assert (
        run(script(bash(rf"{work}; printf '\357\273\277x' > bom"), "done"), "--patch", patch)[0]
        == 0
    )
    assert len(after := as_git_sees(walk(tmp_path))) == 5
    assert patched(before, patch.read_bytes()) == after


def test_a_patch_needs_the_servers_own_folder_to_be_in_git(server, scope, model):
    status, _, errors = execute("run", "hi", "--url", server.base_url, "--patch", "p", **scope)
    assert (status, "needs a git repository" in errors, model.requests) == (2, True, [])


def test_an_answer_that_was_cut_off_gets_a_warning(run, script):
    full = attrs.evolve(bash("true"), input_tokens=199_000)
    status, answer, errors = run(script(full, Reply("Half", finish="length")))
    assert (status, answer) == (0, "Half\n")
    assert "compacted" in errors
    assert "cut off at the model's length limit" in errors


def test_files_of_the_wrong_kind(run, tmp_path):
    (tmp_path / "list.json").write_text("[]")
    assert "must hold a JSON object" in run("hi", "--permissions", "list.json")[2]
    assert "is a folder: name a file" in run("hi", "--record", ".")[2]


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_replay_into_a_closed_pipe(flags):
    reader, writer = os.pipe()
    os.close(reader)
    command = [*COMMAND, "replay", ROOT / "tests/recordings/version-1.jsonl", *flags]
    with open(writer, "wb") as pipe:
        done = subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE, timeout=PATIENCE)
    assert (done.returncode, b"the reader of the output has gone" in done.stderr) == (1, True)


@both_versions
def test_line_ends_are_left_alone(run, script, model, tmp_path):
    (tmp_path / "ends.diff").write_bytes(b"-file\n+file\r\n")
    piped = f"-pipe\n+pipe\r\n{script('ok')}".encode()
    status, _, _ = run("-", "--file", "ends.diff", input=piped)
    sent = json.dumps(model.requests[0]["messages"])
    assert (status, r"-pipe\n+pipe\r\n" in sent, r"-file\n+file\r\n" in sent) == (0, True, True)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_output_that_cannot_be_written_is_a_failure(run, script):
    with open("/dev/full", "wb") as full:
        where = {"capture_output": False, "stdout": full, "stderr": subprocess.PIPE}
        status, _, said = run(script("ok"), "--json", **where)
    assert (status, "No space left" in said) == (1, True)


@pytest.mark.parametrize(
    ("kind", "answer", "status"),
    [({"type": "number"}, "1e999", 4), ({"const": "\U0001f44d"}, '"\U0001f44d"', 0)],
    ids=["infinite", "surrogate pair"],
)
@pytest.mark.only_version(2, "the answer is text, which both versions read alike")
def test_odd_values_of_a_schema(run, script, tmp_path, kind, answer, status):
    (path := tmp_path / "schema.json").write_text(json.dumps({**SCHEMA, "properties": {"n": kind}}))
    ended, out, _ = run(script(Reply(f'{{"n": {answer}}}', repeat=True)), "--schema", path)
    assert (ended, out and json.loads(out)) == (status, "" if status else {"n": "\U0001f44d"})


def test_a_command_for_githubs_runner_stays_text(run, script):
    status, _, said = run(script(bash("echo '##[error]no'", "see ##[error]this"), "ok"))
    assert (status, "error]" in said, "##[" in said) == (0, True, False)


def test_a_key_in_the_answer_is_not_printed(run, scope, script):
    key = "sk-0123456789abcdef"
    pieces = ["It is", " sk-01", "23456789", "abcdef", ", I think"]
    env = {**scope["env"], "A_PROVIDERS_API_KEY": key}
    assert run(script(Reply(pieces)), env=env)[1] == "It is ***, I think\n"
    printed = run(script(bash(f"echo {key}"), Reply(pieces)), "--json", env=env)[1]
    events = [json.loads(line) for line in printed.splitlines()]
    assert key not in printed
    assert (
        "".join(each["text"] for each in events if each["kind"] == "text") == "It is ***, I think"
    )
    assert run(script(Reply(pieces)))[1] == "".join(pieces) + "\n"
    printed = run(script(Reply(["It is s", *key[1:]])), "--json", env=env)[1]
    events = [json.loads(line) for line in printed.splitlines()]
    assert "".join(each["text"] for each in events if each["kind"] == "text") == "It is sk-0***"


@both_versions
@pytest.mark.and_unguarded
def test_a_check_sends_the_agent_back_and_a_fallback_answers(run, scope, script, model, is_guarded):
    model.script(
        prompt := script(Reply("no credit", status=401)),
        "Done?",
        bash("touch fixed"),
        "Fixed.",
        model="other/backup",
    )
    check = 'echo "key:$OPENAI_API_KEY:$OPENCODE_SERVER_PASSWORD:$PLAIN."; test -e fixed'
    env = {**scope["env"], "OPENAI_API_KEY": "short", "PLAIN": "kept"}
    status, out, _ = run(prompt, "--check", check, "--fallback-model", "other/backup", env=env)
    assert (status, out) == (0, "Fixed.\n")
    # A host runs the check with the server's environment.
    assert ("key:::." if is_guarded else "key:::kept.") in json.dumps(model.requests[-1])


@pytest.mark.long
def test_a_check_that_never_passes_or_never_ends(run, script, tmp_path):
    status, out, errors = run(script(Reply("Done?", repeat=True)), "--check", "exit 7")
    assert (status, out, errors.count("the check has failed with status 7")) == (4, "", 11)
    status, _, _ = run(
        script("Done."), "--check", "sleep 60 & echo $! > pid; wait", "--timeout", "3"
    )
    assert status == 3
    with contextlib.suppress(psutil.NoSuchProcess):
        wait_for(lambda: has_ended(psutil.Process(int((tmp_path / "pid").read_text()))))
