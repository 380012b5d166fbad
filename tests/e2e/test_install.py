"""deploy/ before a real API server.

Argo CD's own install manifests and argo-helm's chart are not part of this project. To test on top of
them too, name the manifest files and the chart's folder in ARGOCD_INSTALLS, separated as in PATH.
"""

import os
from pathlib import Path

import pytest

from tests.e2e import installation
from tests.e2e.argo_cd import manifest
from tests.e2e.kubernetes import ApiError

pytestmark = pytest.mark.e2e

NAMESPACE = "restricted"
UPSTREAM = [Path(name) for name in os.environ.get("ARGOCD_INSTALLS", "").split(os.pathsep) if name]


@pytest.fixture(params=[None, *UPSTREAM], ids=lambda path: path.name if path else "stand-in")
def installed(request, tool, tmp_path):
    if request.param and request.param.is_dir():
        return installation.template(tool("helm"), request.param, NAMESPACE)
    stock = request.param.read_text() if request.param else installation.STAND_IN
    return installation.build(tool("kustomize"), tmp_path, stock, namespace=NAMESPACE)


def test_the_installation_is_accepted_under_restricted_pod_security(argo_cd, installed):
    kubernetes, here = argo_cd.kubernetes, {"namespace": NAMESPACE}
    enforce = {"labels": {"pod-security.kubernetes.io/enforce": "restricted"}}
    kubernetes.apply(manifest("v1", "Namespace", NAMESPACE, enforce))
    for obj in installed.values():
        kubernetes.apply(obj, dry_run=True)

    # Pod security judges pods, not the Deployments that make them.
    spec = installation.repo_server_pod(installed)
    kubernetes.apply(manifest("v1", "ServiceAccount", spec.get("serviceAccountName", "default"), here))
    pod = manifest("v1", "Pod", "repo-server", here, spec=spec)
    accepted = kubernetes.apply(pod, dry_run=True)["spec"]
    (_, copier), (repo_server, sidecar) = accepted["initContainers"], accepted["containers"]
    assert (copier["name"], copier["image"]) == ("autowave-renderers", repo_server["image"])
    assert (sidecar["name"], sidecar["image"]) == ("autowave", f"{installation.IMAGE}:1")

    del spec["containers"][1]["securityContext"]
    with pytest.raises(ApiError, match="violates PodSecurity"):
        kubernetes.apply(pod, dry_run=True)
