"""Argo CD's application controller on the test cluster, and Applications to drive it with."""

from pathlib import Path

import yaml

from tests.e2e.kubelet import run_pods
from tests.e2e.servers import LOOPBACK

ARGO = "argoproj.io/v1alpha1"
HEALTH = [Path(__file__).parents[2] / f"deploy/{kind}-health/argocd-cm.yaml" for kind in ("crd", "app")]


class ArgoCd:
    def __init__(self, kubernetes, repo_server):
        self.kubernetes, self.repo_server = kubernetes, repo_server
        self.wait_for = repo_server.servers.wait_for
        install(kubernetes, repo_server.servers)
        repo_server.start_argo(
            "argocd-application-controller",
            [
                f"--redis={repo_server.redis}",
                f"--repo-server={repo_server.address}",
                "--repo-server-plaintext",
                "--namespace=argocd",
                "--metrics-port=0",
                # Some changes, such as a new CRD, trigger no refresh by themselves.
                "--app-resync=10",
                "--app-resync-jitter=0",
            ],
            # The second makes the destination kubernetes.default.svc mean the kubeconfig's cluster.
            {"KUBECONFIG": str(kubernetes.kubeconfig), "ARGOCD_FAKE_IN_CLUSTER": "true"},
        )


def install(kubernetes, servers):
    """Argo CD's kinds, its settings with the shipped health checks, and the default project."""
    own = {"namespace": "argocd", "labels": {"app.kubernetes.io/part-of": "argocd"}}
    settings = {key: lua for file in HEALTH for key, lua in yaml.safe_load(file.read_text())["data"].items()}
    anything = {
        "sourceRepos": ["*"],
        "destinations": [{"server": "*", "namespace": "*"}],
        "clusterResourceWhitelist": [{"group": "*", "kind": "*"}],
    }
    for obj in (
        crd(ARGO, "Application"),
        crd(ARGO, "AppProject"),
        crd(ARGO, "ApplicationSet", subresources={"status": {}}),
        manifest("v1", "Namespace", "argocd"),
        manifest("v1", "ConfigMap", "argocd-cm", own, data=settings),
        manifest("v1", "Secret", "argocd-secret", own, stringData={"server.secretkey": "test"}),
    ):
        kubernetes.apply(obj)
    project = manifest(ARGO, "AppProject", "default", own, spec=anything)
    servers.wait_for("AppProjects to be served", lambda: kubernetes.apply(project))
    servers.wait_for("Applications to be served", lambda: kubernetes.items(ARGO, "Application") == [])
    servers.wait_for("ApplicationSets to be served", lambda: kubernetes.items(ARGO, "ApplicationSet") == [])


def start_set_controller(kubernetes, repo_server):
    ports = [
        f"--{name}-addr={LOOPBACK}:{repo_server.servers.port()}" for name in ("metrics", "probe", "webhook")
    ]
    repo_server.start_argo(
        "argocd-applicationset-controller",
        [
            f"--argocd-repo-server={repo_server.address}",
            "--repo-server-plaintext",
            "--namespace=argocd",
            "--enable-progressive-syncs",
            *ports,
        ],
        {"KUBECONFIG": str(kubernetes.kubeconfig), "ARGOCD_FAKE_IN_CLUSTER": "true"},
    )


class App:
    """An Application with a repository and a destination namespace of its own, both named as it is."""

    def __init__(self, argo_cd, name, folder, source):
        self.name, self.folder, self.source = name, folder, source
        self._argo_cd, self._kubernetes = argo_cd, argo_cd.kubernetes
        self._path = self._kubernetes.path(ARGO, "Application", "argocd", name)
        self._kubernetes.apply(manifest("v1", "Namespace", name))
        self.wait_for("the default ServiceAccount", lambda: self.live("v1", "ServiceAccount"))

    def push(self, *objects):
        """Makes these objects, or this text, the app's next revision."""
        text = "---\n".join(obj if isinstance(obj, str) else yaml.safe_dump(obj) for obj in objects)
        (self.folder / "manifests.yaml").write_text(text)
        self.source |= self._argo_cd.repo_server.commit(self.folder)
        self.apply(self.manifest())

    def manifest(self):
        meta = {"namespace": "argocd", "finalizers": ["resources-finalizer.argocd.argoproj.io"]}
        destination = {"server": "https://kubernetes.default.svc", "namespace": self.name}
        spec = {"project": "default", "source": self.source, "destination": destination}
        return manifest(ARGO, "Application", self.name, meta, spec=spec)

    def apply(self, application):
        """Applies the Application and waits until the controller has compared it with the cluster."""
        self._kubernetes.apply(application)
        refresh = "argocd.argoproj.io/refresh"
        self._kubernetes.merge(self._path, {"metadata": {"annotations": {refresh: "normal"}}})
        self.wait_for("a refresh", lambda: refresh not in self._read()["metadata"].get("annotations", {}))

    def sync(self):
        """Syncs once, pruning and never retrying. Returns the phase and the message that it ends with."""
        # As Argo CD's own clients do. The last sync's source would be merged into this one's.
        cleared = {"status": {"operationState": None}}
        self._kubernetes.merge(self._path, {"operation": {"sync": {"prune": True}}, **cleared})
        self.wait_for("the sync to end", lambda: "operation" not in self._read())
        state = self.status()["operationState"]
        return state["phase"], state["message"]

    def deploy(self):
        phase, message = self.sync()
        assert phase == "Succeeded", message
        self.wait_for_state("Synced", "Healthy")

    def wait_for_state(self, sync, health):
        def reached():
            status = self.status()
            return (status["sync"]["status"], status["health"]["status"]) == (sync, health)

        self.wait_for(f"{sync} and {health}", reached)

    def delete(self):
        self._kubernetes.call("DELETE", self._path)

    def exists(self):
        return any(
            app["metadata"]["name"] == self.name for app in self._kubernetes.items(ARGO, "Application")
        )

    def status(self):
        return self._read().get("status", {})

    def live(self, api_version, kind):
        """The objects of a kind in the app's namespace, by name."""
        return {obj["metadata"]["name"]: obj for obj in self._kubernetes.items(api_version, kind, self.name)}

    def wait_for(self, what, probe):
        def step():
            run_pods(self._kubernetes, self.name)
            return probe()

        try:
            return self._argo_cd.wait_for(what, step)
        except TimeoutError as error:
            if self.exists():
                error.add_note(yaml.safe_dump(self.status()))
            raise

    def _read(self):
        return self._kubernetes.call("GET", self._path)


def manifest(api_version, kind, name, metadata=None, **fields):
    return {"apiVersion": api_version, "kind": kind, "metadata": {"name": name, **(metadata or {})}, **fields}


def crd(api_version, kind, **more):
    """A CRD that accepts any content."""
    (group, version), plural = api_version.split("/"), f"{kind.lower()}s"
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    spec = {
        "group": group,
        "scope": "Namespaced",
        "names": {"kind": kind, "plural": plural},
        "versions": [{"name": version, "served": True, "storage": True, "schema": schema, **more}],
    }
    return manifest("apiextensions.k8s.io/v1", "CustomResourceDefinition", f"{plural}.{group}", spec=spec)
