"""The command as a process: its name, its streams and its exit status."""

import os
import signal
import subprocess
from pathlib import Path

import pytest

from cmp import __version__
from tests.check.support import CMP, ENVIRON, ROOT, start
from tests.ordering.objects import obj, workload
from tests.ordering.ordering import text_of

PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


@pytest.mark.parametrize("name", ["cmp", "argocd-autowave"])
def test_both_names_give_the_version(name):
    assert start(name, "--version") == (0, f"argocd-autowave {__version__}\n", "")


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("-s a same", 0),
        ("-s a other", 1),
        ("a other", 1),
        ("-- a same", 0),
        ("a missing", 2),
        ("check a", None),
        ("genrate", None),
    ],
)
def test_arguments_for_the_posix_cmp_reach_it(arguments, status):
    for name, text in {"a": "1", "same": "1", "other": "2"}.items():
        Path(name).write_text(text)
    result = start("cmp", *arguments.split())
    if status is None:
        assert result.status == 2 and ("Kubernetes object" in result.err or "generate" in result.err)
    else:
        assert result == start("sh", "-c", f"command -p cmp {arguments}") and result.status == status


def test_a_conflict_under_fail_is_status_1_with_nothing_on_stdout():
    app = text_of([obj("ConfigMap/c", wave=5), workload("Job/a", uses=["ConfigMap/c"], wave=-10)])
    result = start(*CMP, "generate", "-", "--on-conflict=fail", input=app)
    assert (result.status, result.out) == (1, "")
    assert "Job/a (wave -10) needs ConfigMap/c (wave 5)" in result.err


def test_no_objects_is_an_error_unless_allowed():
    assert start(*CMP, "generate", ".")[:2] == (2, "")
    assert start(*CMP, "generate", ".", "--allow-empty") == (0, "", "")


def test_a_closed_pipe_is_no_success_and_no_traceback():
    with subprocess.Popen([*CMP, "generate", "-"], **PIPES) as process:
        process.stdout.close()
        process.stdin.write(text_of([obj("ConfigMap/c")]).encode())
        process.stdin.close()
        assert process.stderr.read() == b""
    assert process.returncode == -signal.SIGPIPE


def test_a_full_disk_is_no_success_and_no_traceback():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            [*CMP, "generate", ROOT / "fixtures/three-tier"], stdout=full, stderr=subprocess.PIPE, text=True
        )
    assert (done.returncode, done.stderr.splitlines()) == (
        2,
        ["error: cannot write the result: No space left on device; send it elsewhere"],
    )


def test_input_that_never_ends_meets_the_deadline():
    with subprocess.Popen(
        [*CMP, "generate", "-"], env=ENVIRON | {"AUTOWAVE_TIMEOUT_SECONDS": "1"}, **PIPES
    ) as process:
        assert process.stdout.read() == b""
        assert b"AUTOWAVE_TIMEOUT_SECONDS" in process.stderr.read()
    assert process.returncode == 2


def test_a_c_locale_and_odd_file_names_change_nothing():
    text = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: c}\ndata: {title: \u65e5\u672c\u8a9e}\n"
    Path(os.fsdecode(b"-caf\xe9 \n'*.yaml")).write_text(text, encoding="utf-8")
    environ = ENVIRON | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = subprocess.run([*CMP, "generate"], env=environ, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")
    assert "\u65e5\u672c\u8a9e" in done.stdout and '"-10"' in done.stdout


def test_a_name_in_a_warning_cannot_steer_a_terminal():
    app = text_of([obj("ConfigMap/c", wave=5), workload("Job/\x1b[2J", uses=["ConfigMap/c"], wave=-10)])
    assert "warning[need-order]: Job/\\x1b[2J (wave -10)" in start(*CMP, "generate", "-", input=app).err
