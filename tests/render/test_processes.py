"""However a render ends, it leaves no process and no file behind, and other renders do not notice."""

import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from cmp.errors import InputError
from cmp.limits import Limits
from tests.render.support import CHART, config_map, objects, program, snapshot, write


@pytest.fixture
def scratch(tmp_path):
    (tmp_path / "scratch").mkdir()
    return tmp_path / "scratch"


@pytest.fixture
def hung_helm(tmp_path):
    """Prints an object, starts a child, names both processes in a file, and ignores polite signals.

    It first prints more than a pipe holds. So by then its parent is reading, and has told the janitor of it.
    """
    (tmp_path / "started").touch()
    script = f"""trap '' TERM INT HUP
        echo '{{apiVersion: v1, kind: ConfigMap, metadata: {{name: partial}}}}'
        yes '#' | head -c 2000000
        touch "$TMPDIR/download"
        sleep 60 &
        echo $$ $! >> {tmp_path}/started
        wait"""
    return program(tmp_path / "bin", "helm", script)


def heed_signals():
    """Under nohup or in a background job, these would be inherited as ignored."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


def generate(folder, scratch, *flags, **environ):
    command = [sys.executable, "-m", "cmp", "generate", folder, *flags]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    environ = {**os.environ, "TMPDIR": str(scratch), **environ}
    return subprocess.Popen(command, env=environ, text=True, preexec_fn=heed_signals, **pipes)


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def renderers_started(tmp_path):
    return (tmp_path / "started").read_text().count("\n")


def assert_nothing_is_left(tmp_path, scratch):
    def has_ended(process):
        try:
            return Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
        except OSError:
            return True

    eventually(lambda: all(map(has_ended, (tmp_path / "started").read_text().split())))
    eventually(lambda: not any(scratch.iterdir()))


@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGHUP", "SIGKILL"])
def test_a_signal(repository, hung_helm, scratch, tmp_path, name):
    with generate(write(repository, CHART), scratch, **hung_helm) as process:
        eventually(lambda: renderers_started(tmp_path) == 1)
        assert any(scratch.iterdir())
        process.send_signal(signal.Signals[name])
        output, errors = process.communicate(timeout=30)
    assert process.returncode and not output and "Traceback" not in errors
    assert_nothing_is_left(tmp_path, scratch)


def test_a_hung_renderer(repository, hung_helm, scratch, tmp_path):
    with generate(write(repository, CHART), scratch, AUTOWAVE_TIMEOUT_SECONDS="3", **hung_helm) as process:
        output, errors = process.communicate(timeout=30)
    assert (process.returncode, output) == (2, "")
    assert "helm template did not finish within 3 seconds" in errors
    assert_nothing_is_left(tmp_path, scratch)


def test_endless_jsonnet(repository):
    endless = "local f(n) = if n == 0 then 0 else f(n - 1) + f(n - 1); f(60)"
    with pytest.raises(InputError, match="jsonnet did not finish within 1 second"):
        objects(write(repository, {"a.jsonnet": endless}), limits=Limits(timeout_seconds=1))


def test_endless_output(repository, tmp_path):
    environ = program(tmp_path / "bin", "helm", "exec yes")
    with pytest.raises(InputError, match="the output of helm template: more than 1,000 bytes"):
        objects(write(repository, CHART), environ=environ, limits=Limits(max_bytes=1000, timeout_seconds=5))


def test_a_long_complaint_keeps_its_end(repository, tmp_path):
    environ = program(tmp_path / "bin", "helm", "seq 100000 >&2; exit 1")
    with pytest.raises(InputError, match=r"\n100000$") as failure:
        objects(write(repository, CHART), environ=environ)
    assert len(str(failure.value)) < 20_000


def test_a_renderer_that_is_killed_is_no_success(repository, tmp_path):
    environ = program(tmp_path / "bin", "helm", "echo 'kind: Partial'; kill -9 $$")
    with pytest.raises(InputError, match="failed with signal 9"):
        objects(write(repository, CHART), environ=environ)


def test_many_runs_at_once_on_one_folder(repository, scratch, tool):
    tool("kustomize")
    before = snapshot(
        write(repository, {"kustomization.yaml": "resources: [a.yaml]", "a.yaml": config_map("a")})
    )
    runs = [generate(repository, scratch, f"--kustomize=nameSuffix: -run{number}") for number in range(8)]
    outputs = [run.communicate(timeout=120)[0] for run in runs]
    assert [re.findall("name: (.*)", text) for text in outputs] == [[f"a-run{number}"] for number in range(8)]
    assert snapshot(repository) == before
    assert not any(scratch.iterdir())


def test_the_next_program_takes_over_even_past_a_copy_of_ours(tmp_path):
    ours = f"#!{sys.executable}\nimport sys\nfrom cmp.render import hand_over\nhand_over('x', sys.argv[1:])\n"
    for folder in ("first", "copy"):
        (write(tmp_path / folder, {"x": ours}) / "x").chmod(0o755)
    program(tmp_path / "last", "x", 'echo "$@"; exit 7')
    path = os.pathsep.join(str(tmp_path / folder) for folder in ("first", "copy", "last"))
    done = subprocess.run(["x", "-s", "a b"], env={"PATH": path}, capture_output=True, text=True, timeout=30)
    assert (done.returncode, done.stdout) == (7, "-s a b\n")


@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_the_workers_of_a_check_end_with_it(repository, hung_helm, scratch, tmp_path, name):
    charts = [write(repository / folder, CHART) for folder in "ab"]
    command = [sys.executable, "-m", "cmp", "check", "-j2", *charts]
    environ = {**os.environ, "TMPDIR": str(scratch), **hung_helm}
    with subprocess.Popen(command, env=environ, stdout=subprocess.PIPE) as process:
        eventually(lambda: renderers_started(tmp_path) == 2)
        process.send_signal(signal.Signals[name])
        # The workers share this pipe, so it closes once all of them have ended.
        assert process.communicate(timeout=30)[0] == b""
    assert_nothing_is_left(tmp_path, scratch)
