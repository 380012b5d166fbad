"""Builds deploy/ on top of an Argo CD install manifest, as docs/install.md has users do."""

import shutil
import subprocess
from pathlib import Path

import yaml

DEPLOY = Path(__file__).parents[2] / "deploy"
IMAGE = "registry.example/argocd-autowave"

# As much of a stock Argo CD as the components touch.
STAND_IN = """
apiVersion: v1
kind: ConfigMap
metadata: {name: argocd-cm}
data: {timeout.reconciliation: 60s}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: argocd-repo-server}
spec:
  selector: {matchLabels: {app: repo-server}}
  template:
    metadata: {labels: {app: repo-server}}
    spec:
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      initContainers:
        - name: copyutil
          image: registry.example/argocd:1
          securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}
      containers:
        - name: argocd-repo-server
          image: registry.example/argocd:1
          securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            - {name: plugins, mountPath: /home/argocd/cmp-server/plugins}
      volumes:
        - {name: tmp, emptyDir: {}}
        - {name: var-files, emptyDir: {}}
        - {name: plugins, emptyDir: {}}
"""


def build(
    kustomize, folder, stock, components=("sidecar", "crd-health"), namespace="argocd", images=(), **more
):
    """The objects of the installation, by kind and name. `more` has other fields of the kustomization."""
    shutil.copytree(DEPLOY, folder / "autowave", dirs_exist_ok=True)
    (folder / "install.yaml").write_text(stock)
    kustomization = {
        "namespace": namespace,
        "resources": ["install.yaml"],
        "components": [f"autowave/{name}" for name in components],
        "images": [{"name": "argocd-autowave", "newName": IMAGE, "newTag": "1"}, *images],
        **more,
    }
    (folder / "kustomization.yaml").write_text(yaml.safe_dump(kustomization))
    return _objects([kustomize, "build", folder])


def template(helm, chart, namespace, *flags):
    """The same, from the argo-cd chart of argo-helm."""
    values = [f"--values={file}" for file in sorted((DEPLOY / "argo-helm").iterdir())]
    image = f"--set=autowave.image={IMAGE}:1"
    return _objects([helm, "template", "argocd", chart, f"--namespace={namespace}", *values, image, *flags])


def _objects(command):
    documents = yaml.load_all(subprocess.check_output(command), yaml.CSafeLoader)
    return {(obj["kind"], obj["metadata"]["name"]): obj for obj in documents if obj}


def repo_server_pod(objects):
    return objects["Deployment", "argocd-repo-server"]["spec"]["template"]["spec"]
