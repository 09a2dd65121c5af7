"""The live view, on a pipe and on a terminal."""

import io

import pytest
from rich.console import Console

from opencode_ext import RunError
from opencode_ext.console import show
from opencode_ext.testing import Reply, ToolCall
from tests.support import bash, question, task, todos

pytestmark = pytest.mark.both_versions

HOSTILE = "[bold red]x[/] \x1b[2J\x1b]0;title\x07\r\u202e\ud83d"
TAMED = r"[bold red]x[/] \x1b[2J\x1b]0;title\x07\r\u202e\ud83d"


@pytest.fixture
def watch(sync_oc, monkeypatch):
    def watch(prompt, typed="", *, terminal=False, **options):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        watch.screen = io.StringIO()
        console = Console(
            file=watch.screen, force_terminal=terminal, width=200, _environ={"TERM": "xterm"}
        )
        with sync_oc.stream(prompt, **options) as run:
            return show(run, console=console), watch.screen.getvalue()

    return watch


@pytest.mark.only_version(1, "shows 1.x's names for tools")
def test_piped_it_is_plain_text(watch, script):
    write = Reply(tools=[ToolCall("write", {"filePath": "shown.txt", "content": ""})])
    child = script(bash("true"), "hidden")
    prompt = script(
        Reply(status=429),
        todos("Plan"),
        task(child),
        write,
        Reply(f"one\r\n{HOSTILE}", thinking="Hm."),
    )
    assert watch(prompt)[1].splitlines() == [
        "retry 1: scripted failure",
        "  [ ] Plan",
        "✓   bash true",
        "✓ task sub",
        "✓ write shown.txt",
        "Hm.",
        "one",
        TAMED,
        "",
        "600 tokens in, 60 out, $0.0007",
        "changed shown.txt",
    ]


def test_on_a_terminal_the_models_codes_stay_text(watch, script):
    prompt = script(
        bash("echo ask '[b]\x1b[2J'; sleep 0.3"), Reply(HOSTILE, thinking="Hm.", delay=0.06)
    )
    screen = watch(prompt, "y\n", terminal=True)[1]
    assert TAMED in screen
    assert "\x1b[2;3mHm." in screen
    assert "\x1b[2J" not in screen
    assert "\x07" not in screen


@pytest.mark.parametrize(
    ("typed", "finish", "denied"),
    [
        (" Yes \n", "stop", 0),
        ("a\n", "stop", 0),
        ("\n", "rejected", 1),
        ("use ls\n", "stop", 1),
        ("", "stop", 1),
    ],
)
def test_permissions(watch, script, tmp_path, typed, finish, denied):
    place = {"directory": tmp_path} if typed == "a\n" else {}  # "Always" outlasts the session.
    result, screen = watch(script(bash("echo asked"), "done"), typed, **place)
    assert "? Allow bash: echo asked" in screen
    assert (result.finish, len(result.denied)) == (finish, denied)


def test_questions(watch, script):
    result, screen = watch(script(question(), question(), question()), "2\nGreen\n")
    assert "  2. Blue: blue" in screen
    assert ['"Blue"' in result.tool_calls[0].output, '"Green"' in result.tool_calls[1].output] == [
        True,
        True,
    ]
    assert result.finish == "rejected"


@pytest.mark.only_version(1, "2.x compacts only before a model call")
def test_an_error_is_shown_and_raised(watch, script):
    with pytest.raises(RunError):
        watch(script(Reply("answer", input_tokens=199_000), Reply("[red]no", status=401)))
    assert "(compacted)\nprovider: the provider answered 401: [red]no" in watch.screen.getvalue()
