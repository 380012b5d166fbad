"""Stands in for the scheduler, the kubelet and storage. It knows nothing of waves."""

from tests.e2e.kubernetes import ApiError


def run_pods(kubernetes, namespace):
    """Takes each pod one step on: to a node, then to Ready once all that it mounts exists."""
    try:
        present = {
            (kind, obj["metadata"]["name"]): obj
            for kind in ("ConfigMap", "Secret", "PersistentVolumeClaim")
            for obj in kubernetes.items("v1", kind, namespace)
        }
        for pod in kubernetes.items("v1", "Pod", namespace):
            _step(kubernetes, pod, present)
    except ApiError as error:
        # The controllers change the same pods; the next round sees the result.
        if error.status not in (404, 409):
            raise


def _step(kubernetes, pod, present):
    path, spec = kubernetes.path_of(pod), pod["spec"]
    mounts = list(_mounts(spec))
    if "deletionTimestamp" in pod["metadata"]:
        kubernetes.call("DELETE", f"{path}?gracePeriodSeconds=0")
    elif "nodeName" not in spec:
        binding = {"metadata": {"name": pod["metadata"]["name"]}, "target": {"name": "node"}}
        kubernetes.call("POST", f"{path}/binding", binding)
    elif pod["status"]["phase"] == "Pending" and all(mount in present for mount in mounts):
        # As with WaitForFirstConsumer, a claim binds only once a pod uses it.
        for claim in (present[mount] for mount in mounts if mount[0] == "PersistentVolumeClaim"):
            kubernetes.merge(f"{kubernetes.path_of(claim)}/status", {"status": {"phase": "Bound"}})
        running = {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}
        status = running if spec["restartPolicy"] == "Always" else {"phase": "Succeeded"}
        kubernetes.merge(f"{path}/status", {"status": status})


def _mounts(spec):
    for volume in spec.get("volumes", []):
        if "configMap" in volume:
            yield "ConfigMap", volume["configMap"]["name"]
        elif "secret" in volume:
            yield "Secret", volume["secret"]["secretName"]
        elif "persistentVolumeClaim" in volume:
            yield "PersistentVolumeClaim", volume["persistentVolumeClaim"]["claimName"]
