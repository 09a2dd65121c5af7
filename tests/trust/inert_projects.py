"""Projects whose settings are all inert, in the forms of both versions, and what to run in each."""

import json

import attrs

from opencode_ext.testing import Reply, ToolCall
from tests.support import bash, call


@attrs.frozen
class Turn:
    acts: list = attrs.field(factory=list)
    options: dict = attrs.field(factory=dict)
    subagent: str | None = None
    """The acts are this subagent's."""


@attrs.frozen
class Project:
    files: dict
    turns: list = attrs.field(factory=lambda: [Turn()])
    folder: str = "."
    majors: tuple = (1, 2)
    is_in_git: bool = True


def save(root, files):
    for name, content in files.items():
        (path := root / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes((content if isinstance(content, str) else json.dumps(content)).encode())


def markdown(body, head=""):
    return f"---\n{head}\n---\n{body}\n"


def skill(name, more=""):
    return markdown(f"Do it as {name} says.", f"name: {name}\ndescription: The skill {name}.{more}")


def rule(action, resource, effect):
    return {"action": action, "resource": resource, "effect": effect}


def write(path):
    return call("write", filePath=path, content="new")


def read(path):
    return call("read", filePath=path)


def as_agent(name, *acts):
    return Turn([*acts], {"agent": name})


def command(name):
    return Turn(options={"command": name})


FETCH = call("webfetch", url="http://127.0.0.1:1/", format="text")
GREP = Reply(tools=[ToolCall("grep", {"pattern": "no such text"})])
REVIEWER = "description: Reviews.\nmode: subagent\npermission:\n  edit: deny\n  bash: deny"
SAVED = '\ufeff\r\n// A comment.\r\n{/* Another. */ "permission": {"edit": "deny",},}\r\n'

ALL = {
    "nothing": Project({}, [Turn([read("a.txt"), write("b.txt")])]),
    "AGENTS.md": Project({"AGENTS.md": "Of the root.\n", "CLAUDE.md": "Of another agent.\n"}),
    "CONTEXT.md alone": Project({"CONTEXT.md": "Of the context.\n"}),
    "AGENTS.md from a subfolder": Project(
        {
            "AGENTS.md": "Root.\n",
            "app/AGENTS.md": "App.\n",
            "app/lib/AGENTS.md": "Lib.\n",
            "app/lib/a": "a",
        },
        [Turn([read("lib/a")])],
        folder="app",
    ),
    "no repository": Project(
        {
            "AGENTS.md": "Root.",
            "app/AGENTS.md": "App.",
            "opencode.json": {"tools": {"grep": False}},
        },
        folder="app",
        is_in_git=False,
    ),
    "instructions": Project(
        {
            "opencode.json": {
                "instructions": ["rules.md", "docs/**/*.md", "*.{txt,rst}", "absent.md"]
            },
            "AGENTS.md": "Root.",
            "app/rules.md": "Near.",
            "rules.md": "Far.",
            "docs/deep/[id].md": "Deep.",
        },
        folder="app",
    ),
    "denials": Project(
        {"opencode.json": {"permission": {"edit": "deny", "webfetch": "deny"}}},
        [Turn([write("b.txt"), FETCH, read("a.txt")]), Turn([write("c.txt")], subagent="general")],
    ),
    "patterns": Project(
        {
            "opencode.jsonc": {
                "permission": {
                    "bash": {"*": "deny", "echo *": "allow", "echo no*": "deny"},
                    "edit": {"*": "deny", "docs/*": "allow"},
                    "read": {"private/*": "deny"},
                }
            },
            "private/a": "a",
        },
        [
            Turn([bash("echo yes"), bash("echo no"), bash("true"), write("a"), write("docs/a")]),
            Turn([read("private/a"), read("a.txt")]),
        ],
    ),
    "asks": Project(
        {"opencode.json": {"permission": {"edit": "ask", "bash": {"*": "ask", "true": "allow"}}}},
        [Turn([write("b.txt"), bash("true"), bash("echo a")])],
    ),
    "everything denied": Project(
        {"opencode.json": {"permission": {"*": "deny", "grep": "allow"}}},
        [Turn([GREP, write("b.txt")])],
    ),
    "tools": Project(
        {"opencode.json": {"tools": {"write": False, "grep": False, "glob": True}}},
        [Turn([write("b.txt"), GREP]), as_agent("plan")],
    ),
    "a list of rules": Project(
        {
            "opencode.json": {
                "permissions": [rule("shell", "*", "deny"), rule("edit", "*.md", "deny")]
            }
        },
        [Turn([bash("true"), write("a.md"), write("b.txt")])],
        majors=(2,),
    ),
    "as people save it": Project(
        {
            "opencode.jsonc": SAVED,
            ".opencode/agent/a.md": "\ufeff---\r\ndescription: A\r\n---\r\nOf a.\r\n",
            ".opencode/agent/b.md": "---\r\ndescription: Use when: ever\r\n---\r\nOf b.\r\n",
        },
        [as_agent("a", write("b.txt"))],
    ),
    "Markdown agents": Project(
        {
            ".opencode/agent/review.md": markdown("Review it.", REVIEWER),
            ".opencode/agents/team/docs.md": markdown(
                "Write docs.",
                "description: Docs.\ntemperature: 0.2\ncolor: accent\ntools:\n  webfetch: false",
            ),
            ".opencode/mode/calm.md": markdown("Be calm.", "steps: 1"),
        },
        [
            Turn([write("b.txt"), bash("true")], subagent="review"),
            as_agent("team/docs", FETCH),
            as_agent("calm"),
        ],
    ),
    "agents in a config": Project(
        {
            "opencode.json": {
                "default_agent": "lead",
                "permission": {"edit": "deny"},
                "agent": {
                    "lead": {"prompt": "{file:./prompts/lead.txt}", "model": "other/backup"},
                    "explore": {"disable": True},
                    "general": {"description": "Of the project.", "permission": {"grep": "deny"}},
                    "writer": {"mode": "primary", "permission": {"edit": "allow"}, "top_p": 0.5},
                },
            },
            "prompts/lead.txt": 'Lead "it".\n',
        },
        [
            Turn([write("b.txt")]),
            as_agent("writer", write("c.txt")),
            Turn([GREP], subagent="general"),
        ],
    ),
    "agents in the newer form": Project(
        {
            "opencode.json": {
                "agents": {
                    "build": {
                        "system": "Build it.",
                        "request": {"body": {"reasoningEffort": "low"}},
                    },
                    "helper": {"mode": "subagent", "description": "Helps.", "hidden": False},
                    "general": {"disabled": True},
                }
            }
        }
    ),
    "a Markdown agent in the newer form": Project(
        {
            ".opencode/agents/a.md": markdown(
                "Of a.", "permissions:\n  - {action: shell, resource: '*', effect: deny}"
            )
        },
        [as_agent("a", bash("true"))],
        majors=(2,),
    ),
    "the plan agent": Project(
        {"opencode.json": {"default_agent": "plan", "permission": {"bash": {"rm *": "deny"}}}},
        [Turn([write("b.txt"), bash("rm a.txt")])],
    ),
    "a model": Project({"opencode.json": {"model": "other/backup", "small_model": "other/backup"}}),
    "commands": Project(
        {
            ".opencode/command/fix.md": markdown("Fix $1, and then $2.", "description: Fixes."),
            ".opencode/commands/git/log.md": "Tell of $ARGUMENTS",
            "opencode.json": {
                "command": {"think": {"template": "Think.", "agent": "plan"}},
                "commands": {"other": {"template": "Hi $ARGUMENTS", "model": "other/backup"}},
            },
        },
        [*map(command, ("fix", "git/log", "think", "other"))],
    ),
    "a command in a subagent": Project(
        {
            ".opencode/agent/review.md": markdown("Review it.", REVIEWER),
            ".opencode/command/check.md": markdown("Check $ARGUMENTS", "agent: review"),
        },
        [command("check")],
    ),
    "skills": Project(
        {
            ".opencode/skills/one/SKILL.md": skill("one"),
            ".opencode/skills/one/scripts/run.py": "print()",
            ".opencode/skill/group/two/SKILL.md": skill("two"),
            ".opencode/skills/three.md": skill("three"),
            ".opencode/skills/four/SKILL.md": skill("four", "\ndisable-model-invocation: true"),
            ".agents/skills/five/SKILL.md": skill("five"),
            "more/six/SKILL.md": skill("six"),
            "opencode.json": {
                "skills": {"paths": ["more"]},
                "permission": {"skill": {"two": "deny"}},
            },
        },
        [Turn([call("skill", name="one", id="one")]), command("six")],
    ),
    "settings at two levels": Project(
        {
            "opencode.json": {"permission": {"edit": "deny"}, "agent": {"a": {"prompt": "Root."}}},
            "app/opencode.json": {
                "permission": {"grep": "deny"},
                "agent": {"a": {"prompt": "App."}},
            },
            ".opencode/agent/b.md": "Of the root.",
            "app/.opencode/agent/b.md": "Of the app.",
            "app/.opencode/opencode.json": {"tools": {"glob": False}},
        },
        [as_agent("a", write("b.txt"), GREP), as_agent("b")],
        folder="app",
    ),
    "switches that mean nothing": Project(
        {
            "opencode.json": {
                "$schema": "https://opencode.ai/config.json",
                "autoupdate": True,
                "references": {},
                "plugin": [],
                "mcp": {},
                "share": "disabled",
                "formatter": False,
                "theme": "dark",
                "snapshot": False,
            },
            ".opencode/README.md": "Read me.",
            ".opencode/package.json": {"dependencies": {}},
        }
    ),
    "tuning": Project(
        {"opencode.json": {"tool_output": {"max_lines": 3}, "compaction": {"auto": False}}},
        [Turn([bash("seq 10")])],
        majors=(1,),
    ),
}
