"""Builds sources on disk and renders them."""

import json
import os
import shutil

from cmp.limits import Limits
from cmp.render import NativeOptions, RenderRequest, render
from cmp.yamlio.read import read

CHART = {
    "Chart.yaml": "{apiVersion: v2, name: echo, version: 1.0.0}",
    "templates/echo.yaml": """\
apiVersion: v1
kind: Echo
metadata: {name: {{ .Release.Name }}, namespace: {{ .Release.Namespace }}}
values: {{ toJson .Values }}
kubernetes: {{ .Capabilities.KubeVersion.Version }}
widgets: {{ .Capabilities.APIVersions.Has "example.com/v1" }}
""",
}


def config_map(name):
    return f"apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {name}\n"


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def program(folder, name, script):
    """A stand-in for a renderer. Returns the variables under which it is found first."""
    (write(folder, {name: f"#!/bin/sh\n{script}\n"}) / name).chmod(0o755)
    return {"PATH": f"{folder}{os.pathsep}{os.environ['PATH']}"}


def objects(source, *, environ=None, namespace="", limits=None, **options):
    """A block may be given as a mapping."""
    texts = {name: json.dumps(value) if isinstance(value, dict) else value for name, value in options.items()}
    environ, limits = {"PATH": os.environ["PATH"], **(environ or {})}, limits or Limits()
    chunks = render(RenderRequest(source, namespace, NativeOptions(**texts), environ, limits))
    return [manifest.body for manifest in read(chunks, limits).manifests]


def names(source, **request):
    return [body["metadata"]["name"] for body in objects(source, **request)]


def snapshot(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def mount_secret(folder, ca=None, **keys):
    """A repository Secret as Kubernetes mounts it. Returns the variable that tells the plugin."""
    secret = write(folder / str(len(list(folder.glob("*")))), keys)
    if ca:
        shutil.copy(ca, secret / "ca.crt")
    return {"AUTOWAVE_HELM_CREDENTIALS": str(folder)}
