"""deploy/ before a real API server.

Argo CD's own install manifests are not part of this project. To test on top of them too, name the
files in ARGOCD_MANIFESTS, separated as in PATH.
"""

import os
from pathlib import Path

import pytest

from tests.e2e import installation
from tests.e2e.argo_cd import manifest
from tests.e2e.kubernetes import ApiError

pytestmark = pytest.mark.e2e

STOCK_FILES = [name for name in os.environ.get("ARGOCD_MANIFESTS", "").split(os.pathsep) if name]


@pytest.mark.parametrize("stock_file", [pytest.param(None, id="stand-in"), *STOCK_FILES])
def test_the_installation_is_accepted_under_restricted_pod_security(argo_cd, tool, tmp_path, stock_file):
    kubernetes, here = argo_cd.kubernetes, {"namespace": "restricted"}
    stock = Path(stock_file).read_text() if stock_file else installation.STAND_IN
    objects = installation.build(tool("kustomize"), tmp_path, stock, **here)
    enforce = {"labels": {"pod-security.kubernetes.io/enforce": "restricted"}}
    kubernetes.apply(manifest("v1", "Namespace", "restricted", enforce))
    for obj in objects.values():
        kubernetes.apply(obj, dry_run=True)

    # Pod security judges pods, not the Deployments that make them.
    spec = installation.repo_server_pod(objects)
    kubernetes.apply(manifest("v1", "ServiceAccount", spec.get("serviceAccountName", "default"), here))
    pod = manifest("v1", "Pod", "repo-server", here, spec=spec)
    admitted = kubernetes.apply(pod, dry_run=True)["spec"]["containers"]
    assert [container["name"] for container in admitted] == ["argocd-repo-server", "autowave"]

    del spec["containers"][1]["securityContext"]
    with pytest.raises(ApiError, match="violates PodSecurity"):
        kubernetes.apply(pod, dry_run=True)
