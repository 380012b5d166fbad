"""Measures `cmp fleet check` on a whole repository.

The fleet is generated: one Application in twenty is an operator, and the others use one. Half are charts and
half are Kustomize overlays. The peer is the same renders with nothing else, on as many cores.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from cmp.check.workers import usable_cores

CMP = Path(sys.executable).with_name("argocd-autowave")
REPOSITORY = "https://git.example/fleet.git"
SIZES = (200, 2000)
USERS_OF_AN_OPERATOR = 19
MOST_RATIO, MOST_GROWTH, MOST_MEGABYTES = 2, 1.2, 500
# Of the cores that the peer keeps busy, which is all that the machine can spare.
LEAST_SHARE_OF_CORES = 0.9

SERVER = """\
apiVersion: v1
kind: ServiceAccount
metadata: {name: NAME}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: NAME}
data: {LOG_LEVEL: info}
---
apiVersion: v1
kind: Service
metadata: {name: NAME}
spec:
  selector: {app: NAME}
  ports: [{name: http, port: 80}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: NAME}
spec:
  selector: {matchLabels: {app: NAME}}
  template:
    metadata: {labels: {app: NAME}}
    spec:
      serviceAccountName: NAME
      containers:
        - name: main
          image: registry.example/NAME:1
          envFrom: [{configMapRef: {name: NAME}}]
"""
OPERATOR = f"""{SERVER}---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {{name: widgets.GROUP}}
spec:
  group: GROUP
  scope: Namespaced
  names: {{kind: Widget, plural: widgets}}
  versions: [{{name: v1, served: true, storage: true}}]
"""
USER = "---\n".join(
    [
        *(SERVER.replace("NAME", f"NAME-{part}") for part in ("web", "api", "worker")),
        "apiVersion: GROUP/v1\nkind: Widget\nmetadata: {name: NAME}\n",
    ]
)


class Cost(NamedTuple):
    seconds: float
    cores: float
    megabytes: float


def application(name: str, path: str, wave: int = 0) -> str:
    metadata = {"name": name, "annotations": {"argocd.argoproj.io/sync-wave": str(wave)}}
    spec = {
        "source": {"repoURL": REPOSITORY, "path": path},
        "destination": {"name": "in-cluster", "namespace": name},
        "syncPolicy": {"automated": {}, "syncOptions": ["CreateNamespace=true"]},
    }
    return json.dumps(
        {"apiVersion": "argoproj.io/v1alpha1", "kind": "Application", "metadata": metadata, "spec": spec}
    )


def write_fleet(top: Path, size: int) -> None:
    """Also writes the peer's commands, one a line."""
    files = {
        "root.yaml": application("root", "applications"),
        ".autowave-fleet.yaml": "version: 1\nroots: [root.yaml]\nhealth-checks: [Application]\n",
        "renders": "",
    }
    for number in range(size):
        name, (operator, position) = f"app-{number}", divmod(number, USERS_OF_AN_OPERATOR + 1)
        manifests = (USER if position else OPERATOR).replace("GROUP", f"operator-{operator}.example")
        files[f"applications/{name}.yaml"] = application(name, name, 0 if position else -1)
        if number % 2:
            files[f"{name}/Chart.yaml"] = f"apiVersion: v2\nname: {name}\nversion: 1.0.0\n"
            files[f"{name}/templates/all.yaml"] = manifests.replace("NAME", "{{ .Release.Name }}")
            files["renders"] += f"helm template {name} {name} --namespace {name} --include-crds\n"
        else:
            files[f"{name}/kustomization.yaml"] = f"namespace: {name}\nresources: [base]\n"
            files[f"{name}/base/kustomization.yaml"] = "resources: [all.yaml]\n"
            files[f"{name}/base/all.yaml"] = manifests.replace("NAME", name)
            files["renders"] += f"kustomize build {name}\n"
    for name, text in files.items():
        (top / name).parent.mkdir(parents=True, exist_ok=True)
        (top / name).write_text(text)
    subprocess.run(["git", "init", "--quiet"], cwd=top, check=True)
    subprocess.run(["git", "remote", "add", "origin", REPOSITORY], cwd=top, check=True)


def cost_of(command: list[str], top: Path) -> Cost:
    """CPU time and memory are those of the command and all its descendants together."""
    before, began, peak = os.times(), time.monotonic(), 0
    with (top / "renders").open() as renders:
        process = subprocess.Popen(command, cwd=top, stdin=renders, stdout=subprocess.DEVNULL)
        while process.poll() is None:
            peak = max(peak, kilobytes_under(process.pid))
            time.sleep(0.1)
    if process.returncode:
        sys.exit(f"{command[0]} failed with exit status {process.returncode}")
    after = os.times()
    seconds = after.children_user + after.children_system - before.children_user - before.children_system
    return Cost(seconds, seconds / (time.monotonic() - began), peak * 1024 / 1e6)


def kilobytes_under(process: int) -> int:
    """Linux's proportional set size, which counts a page that forked processes share once."""
    try:
        own = Path(f"/proc/{process}/smaps_rollup").read_text().partition("\nPss:")[2].split()
        children = Path(f"/proc/{process}/task/{process}/children").read_text().split()
    except OSError:
        return 0
    return sum(map(int, own[:1])) + sum(kilobytes_under(int(child)) for child in children)


def fleet(_corpus: Path, _rounds: int) -> Iterator[list[object]]:
    with tempfile.TemporaryDirectory() as scratch:
        yield from _rows(Path(scratch))


def _rows(scratch: Path) -> Iterator[list[object]]:
    """One run of each, since a run is thousands of processes."""
    yield ["Applications", "cmp fleet check", "Renderers alone", "CPU ratio", "Cores busy", "Each app", ""]
    first_each = None
    for size in SIZES:
        top = Path(tempfile.mkdtemp(dir=scratch))
        write_fleet(top, size)
        # Under --strict, exit status 0 proves that every app was seen.
        ours = cost_of([str(CMP), "fleet", "check", "--offline", "--strict"], top)
        peer = cost_of(["xargs", "-L1", f"-P{usable_cores()}", "env"], top)
        ratio, each = ours.seconds / peer.seconds, ours.seconds / size
        first_each = first_each or each
        met = (
            ratio <= MOST_RATIO
            and each <= MOST_GROWTH * first_each
            and ours.megabytes < MOST_MEGABYTES
            and ours.cores >= LEAST_SHARE_OF_CORES * peer.cores
        )
        yield [
            f"{size:,}",
            f"{ours.seconds:.1f} s, {ours.megabytes:.0f} MB",
            f"{peer.seconds:.1f} s",
            f"{ratio:.2f}",
            f"{ours.cores:.1f} against {peer.cores:.1f}",
            f"{each * 1000:.0f} ms",
            "met" if met else "missed",
        ]
