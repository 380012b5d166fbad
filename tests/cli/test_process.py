"""The command as a process: its name, its streams and its exit status."""

import os
import re
import resource
import signal
import subprocess
import time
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
        ("-s a graph", 0),
        ("-s graph other", 1),
        ("-s a check", 2),
        ("-- graph a", 0),
        ("-n 1 a graph", 0),
        ("graph a -s", 0),
        ("--policy=minimal generate", None),
        ("check a", None),
        ("genrate", None),
    ],
)
def test_arguments_for_the_posix_cmp_reach_it(arguments, status):
    for name, text in {"a": "1", "same": "1", "other": "2", "graph": "1"}.items():
        Path(name).write_text(text)
    result = start("cmp", *arguments.split())
    if status is None:
        assert result.status == 2 and re.search("Kubernetes resource|generate|No such option", result.err)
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


MANY = text_of([obj(f"ConfigMap/c{number}") for number in range(1500)]).encode()


@pytest.mark.parametrize(
    "arguments", ["generate -", "explain -", "graph -", "check - --format=json", "--help"]
)
def test_a_short_write_is_no_success(arguments):
    with Path("out").open("w") as out:
        done = subprocess.run(
            [*CMP, *arguments.split()],
            input=text_of([obj("ConfigMap/c")]).encode(),
            stdout=out,
            stderr=subprocess.PIPE,
            env=ENVIRON | {"PYTHONUNBUFFERED": "1", "PYTHONDONTWRITEBYTECODE": "1"},
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10)),
        )
    assert (done.returncode, done.stderr) == (
        2,
        b"error: cannot write the result: File too large; send it elsewhere\n",
    )


def test_the_deadline_ends_when_the_result_is_ready():
    program = (
        "import signal; from cmp.cli.output import emit; signal.alarm(60); emit(''); print(signal.alarm(0))"
    )
    assert start(CMP[0], "-c", program).out == "0\n"


def test_pipes_that_do_not_block_lose_nothing():
    def unblock():
        for descriptor in (0, 1):
            os.set_blocking(descriptor, False)

    with subprocess.Popen([*CMP, "generate", "-"], preexec_fn=unblock, **PIPES) as process:
        # More than a pipe holds, so this returns only once the command is reading.
        process.stdin.write(MANY)
        process.stdin.flush()
        time.sleep(0.2)
        out, err = process.communicate(b"---\nkind: Last\n")
    assert (process.returncode, err, out.count(b"kind")) == (0, b"", 1501)


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["generate", "missing"], 2),
        (["--no-such-flag"], 2),
        (["generate", ROOT / "fixtures/stranded-job"], 0),
    ],
)
def test_messages_that_cannot_be_written_change_no_status(arguments, status):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*CMP, *arguments], stdout=subprocess.PIPE, stderr=full)
    assert (done.returncode, b"kind: Job" in done.stdout) == (status, status == 0)


def test_a_fault_of_our_own_does_not_say_that_the_order_is_wrong():
    program = "import cmp.cli.app, cmp.__main__; cmp.cli.app.app = None; cmp.__main__.main()"
    result = start(CMP[0], "-c", program)
    assert (result.status, "please report it" in result.err) == (2, True)


def test_an_empty_resource_list_passes_through():
    empty = "apiVersion: config.kubernetes.io/v1\nkind: ResourceList\nitems: []\n"
    assert start("argocd-autowave-krm", input=empty) == (0, empty, "")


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
