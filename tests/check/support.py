"""Builds small apps, and runs the commands on them."""

import json
import os
import pty
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import yaml
from typer.testing import CliRunner

from cmp.cli.app import app
from cmp.errors import AutowaveError
from tests.ordering.objects import obj

ROOT = Path(__file__).parents[2]
CMP = [sys.executable, "-m", "cmp"]
# For programs that start ours by name.
ENVIRON = {**os.environ, "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}


class Result(NamedTuple):
    status: int
    out: str
    err: str


def run(*arguments, objects=None):
    """In this process, which is quick. Objects, as text or values, go to standard input."""
    if objects is not None:
        arguments = (*arguments, "-", "--namespace=demo")
    result = CliRunner().invoke(app, list(map(str, arguments)), input=objects and as_text(objects))
    if isinstance(result.exception, AutowaveError):
        return Result(result.exception.exit_status, result.stdout, str(result.exception))
    if not isinstance(result.exception, SystemExit | None):
        raise result.exception
    return Result(result.exit_code, result.stdout, result.stderr)


def start(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, env=ENVIRON, **options)
    return Result(done.returncode, done.stdout, done.stderr)


def on_terminal(*arguments, **variables):
    """All that a terminal receives."""
    environ = {name: value for name, value in ENVIRON.items() if name != "NO_COLOR"}
    ours, theirs = pty.openpty()
    command, environ = [*CMP, *map(str, arguments)], environ | {"TERM": "xterm"} | variables
    received = b""
    with subprocess.Popen(command, stdout=theirs, stderr=theirs, env=environ), suppress(OSError):
        os.close(theirs)
        while block := os.read(ours, 65536):
            received += block
    os.close(ours)
    return received.decode()


def findings(objects, *flags):
    return json.loads(run("check", "--format=json", *flags, objects=objects).out)["apps"][0]["findings"]


def verdicts(objects, *flags):
    return [
        " ".join([found["severity"], found["code"], *found["objects"]]) for found in findings(objects, *flags)
    ]


def as_text(objects):
    return objects if isinstance(objects, str) else yaml.safe_dump_all(objects, sort_keys=False)


def save(path, objects):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(as_text(objects))
    return path


def make(version, kind, name, annotations=(), **fields):
    return obj(f"{kind}/{name}", api=version, notes=annotations, **fields)


def config_map(name, **rest):
    return make("v1", "ConfigMap", name, **rest)


def pod_spec(reads=None, **fields):
    sources = {"envFrom": [{"configMapRef": {"name": reads}}]} if reads else {}
    return {"containers": [{"name": "main", "image": "example.com/app:1", **sources}], **fields}


def workload(kind, name, reads=None, pod=(), spec=(), **rest):
    template = {"metadata": {"labels": {"app": name}}, "spec": pod_spec(reads) | dict(pod)}
    version = "batch/v1" if kind == "Job" else "apps/v1"
    return make(version, kind, name, spec={"template": template, **dict(spec)}, **rest)


def service(name, **rest):
    return make("v1", "Service", name, spec={"selector": {"app": name}, "ports": [{"port": 443}]}, **rest)


def database_app():
    """A server that finds its database through a ConfigMap."""
    return [
        config_map("settings", data={"DATABASE_URL": "postgres://db:5432/app"}),
        workload("StatefulSet", "db", pod={"containers": [{"name": "main", "image": "postgres:16"}]}),
        service("db"),
        workload("Deployment", "api", reads="settings"),
    ]


def stranded_job():
    return [workload("Job", "migrate", reads="settings", wave=-10), config_map("settings")]
