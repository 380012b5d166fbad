"""A real Kubernetes control plane on loopback, and a client for it. No container ever runs."""

import json
import secrets
import ssl
import subprocess
import urllib.error
import urllib.request

from tests.e2e.servers import LOOPBACK

# No node lifecycle controller: it would evict the pods of a node that has no real kubelet.
CONTROLLERS = "deployment,replicaset,job,serviceaccount,pvc-protection,garbagecollector"


class ApiError(OSError):
    def __init__(self, status, text):
        super().__init__(f"{status}: {text}")
        self.status = status


class Kubernetes:
    def __init__(self, servers, tool):
        port, self._token = servers.port(), secrets.token_hex()
        self._url = f"https://{LOOPBACK}:{port}"
        self._plurals = {}
        key, certificate, tokens = (servers.home / name for name in ("key.pem", "cert.pem", "tokens.csv"))
        self_signed = f"req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:{LOOPBACK}"
        openssl = [tool("openssl"), *self_signed.split(), "-keyout", key, "-out", certificate]
        subprocess.run(openssl, check=True, capture_output=True)
        tokens.write_text(f"{self._token},admin,admin,system:masters\n")
        self.kubeconfig = servers.home / "kubeconfig"
        self.kubeconfig.write_text(json.dumps(self._kubeconfig(certificate)))
        tls = urllib.request.HTTPSHandler(context=ssl.create_default_context(cafile=certificate))
        self._opener = urllib.request.build_opener(urllib.request.ProxyHandler({}), tls)

        etcd, peers = (f"http://{LOOPBACK}:{servers.port()}" for _ in range(2))
        servers.start(
            "etcd",
            [
                tool("etcd"),
                f"--listen-client-urls={etcd}",
                f"--advertise-client-urls={etcd}",
                f"--listen-peer-urls={peers}",
                f"--initial-advertise-peer-urls={peers}",
                f"--initial-cluster=default={peers}",
            ],
        )
        servers.start(
            "kube-apiserver",
            [
                tool("kube-apiserver"),
                f"--etcd-servers={etcd}",
                f"--bind-address={LOOPBACK}",
                f"--advertise-address={LOOPBACK}",
                f"--secure-port={port}",
                "--endpoint-reconciler-type=none",
                "--service-cluster-ip-range=127.1.0.0/16",
                "--authorization-mode=RBAC",
                f"--token-auth-file={tokens}",
                f"--tls-cert-file={certificate}",
                f"--tls-private-key-file={key}",
                "--service-account-issuer=test",
                f"--service-account-key-file={key}",
                f"--service-account-signing-key-file={key}",
            ],
        )
        servers.wait_for("kube-apiserver", lambda: self._send("GET", "/readyz") == b"ok")
        options = ["--leader-elect=false", "--secure-port=0", f"--controllers={CONTROLLERS}"]
        servers.start(
            "kube-controller-manager",
            [tool("kube-controller-manager"), f"--kubeconfig={self.kubeconfig}", *options],
        )

    def call(self, method, path, body=None, media="application/json"):
        return json.loads(self._send(method, path, body, media))

    def path(self, api_version, kind, namespace=None, name=None):
        root = "/api/v1" if api_version == "v1" else f"/apis/{api_version}"
        if (root, kind) not in self._plurals:
            served = self.call("GET", root)["resources"]
            self._plurals |= {
                (root, each["kind"]): each["name"] for each in served if "/" not in each["name"]
            }
        if (root, kind) not in self._plurals:
            raise ApiError(404, f"{api_version} has no {kind}")
        scope = f"/namespaces/{namespace}" if namespace else ""
        return f"{root}{scope}/{self._plurals[root, kind]}" + (f"/{name}" if name else "")

    def path_of(self, obj):
        meta = obj["metadata"]
        return self.path(obj["apiVersion"], obj["kind"], meta.get("namespace"), meta["name"])

    def apply(self, obj, dry_run=False):
        query = "?fieldManager=test&force=true&fieldValidation=Strict" + ("&dryRun=All" if dry_run else "")
        return self.call("PATCH", self.path_of(obj) + query, obj, "application/apply-patch+yaml")

    def merge(self, path, changes):
        return self.call("PATCH", path, changes, "application/merge-patch+json")

    def items(self, api_version, kind, namespace=None):
        found = self.call("GET", self.path(api_version, kind, namespace))["items"]
        return [{**item, "apiVersion": api_version, "kind": kind} for item in found]

    def _send(self, method, path, body=None, media="application/json"):
        request = urllib.request.Request(
            self._url + path,
            data=None if body is None else json.dumps(body).encode(),
            headers={"Authorization": f"Bearer {self._token}", "Content-Type": media},
            method=method,
        )
        try:
            with self._opener.open(request, timeout=60) as reply:
                return reply.read()
        except urllib.error.HTTPError as error:
            raise ApiError(error.code, error.read().decode()) from None

    def _kubeconfig(self, certificate):
        cluster = {"server": self._url, "certificate-authority": str(certificate)}
        return {
            "apiVersion": "v1",
            "kind": "Config",
            "current-context": "test",
            "clusters": [{"name": "test", "cluster": cluster}],
            "users": [{"name": "test", "user": {"token": self._token}}],
            "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test"}}],
        }
