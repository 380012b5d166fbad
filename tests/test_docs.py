"""Keeps the manual true. `UPDATE_DOCS=1 make test ARGS=tests/test_docs.py` rewrites the commands' output."""

import os
import re
import shlex
import subprocess
from pathlib import Path

import pytest
from typer.main import get_command

from cmp.cli.app import app
from cmp.config import resolve_settings
from cmp.config.parameters import PARAMETERS
from cmp.limits import Limits, variable
from cmp.model.finding import Code
from tests.check.support import ENVIRON, ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
SESSION = re.compile(r"(?<=^```console\n).*?(?=^```)", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ (.*)", re.MULTILINE)


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def manual(name):
    return (ROOT / "docs" / name).read_text()


def replayed(session):
    run = {"shell": True, "cwd": ROOT, "env": ENVIRON, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    commands = COMMAND.findall(session[0])
    return "".join(f"$ {line}\n{subprocess.run(line, text=True, **run).stdout}" for line in commands)


@each([page for page in PAGES if SESSION.search(page.read_text())])
def test_commands_print_what_the_page_shows(page, tool):
    text = page.read_text()
    for renderer in ("helm", "kustomize"):
        if any(f"fixtures/{renderer}" in command for command in COMMAND.findall(text)):
            tool(renderer)
    true = SESSION.sub(replayed, text)
    if os.environ.get("UPDATE_DOCS"):
        page.write_text(true)
    assert page.read_text() == true


def test_other_commands_use_only_flags_that_exist():
    commands = get_command(app).commands
    commands |= {f"fleet {name}": command for name, command in commands["fleet"].commands.items()}
    used = [
        (name, word.partition("=")[0])
        for page in PAGES
        for name, rest in re.findall(r"\bcmp ((?:fleet )?[a-z]+) ([^\n`|#>]*)", page.read_text())
        for word in shlex.split(rest)
        if re.match(r"--?\w", word)
    ]
    assert used
    for name, flag in used:
        assert any(flag in option.opts for option in commands[name].params), f"cmp {name} {flag}"


def test_links_lead_somewhere():
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name}: {path}"
            titles = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE) if anchor else [""]
            assert anchor in [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]


def test_every_finding_has_an_entry():
    assert set(re.findall(r"^\| `([\w-]+)` \|", manual("findings.md"), re.MULTILINE)) == {
        code.value for code in Code
    }


def test_every_setting_and_limit_is_described():
    assert [name for name in PARAMETERS if f"`{name}`" not in manual("configuration.md")] == []
    for limit, default in Limits._field_defaults.items():
        assert f"| `{variable(limit)}` | {default:,} |" in manual("input.md")


def test_the_example_of_a_config_file_loads(tmp_path):
    example = re.search(r"```yaml\n(version: 1.*?)```", manual("configuration.md"), re.DOTALL)[1]
    Path(tmp_path, ".autowave.yaml").write_text(example)
    config = resolve_settings(tmp_path, {}, {}).config
    assert all(
        [
            config.settings,
            config.add_edges,
            config.drop_edges,
            config.pins,
            config.leave_alone,
            config.silence,
        ]
    )
