"""A real argocd-repo-server, with Redis and an argocd-cmp-server that runs the shipped plugin.yaml.

The `repo_server` fixture gives one for the whole session:

    native = repo_server.manifests(folder, {"path": "chart", "helm": {"releaseName": "shop"}})
    ordered = repo_server.manifests(folder, {"path": "chart", "plugin": {"name": "autowave"}})

`folder` is the root of the repository and is never written to. The source is an Application's
`spec.source`; the same files always give the same `repoURL` and revision. A render that fails
raises RenderError with the repo-server's message.

Other keywords set the fields of `Request` in repo_server.proto, as the application controller would:

    repo_server.manifests(folder, source, name="shop", namespace="prod", kubeVersion="1.30.0",
                          kustomizeOptions={"buildOptions": "--enable-helm"})

Objects carry no tracking label or annotation unless `appLabelKey` and `trackingMethod` are given.

The `start_repo_server` fixture starts another, which also lasts for the session:

    start_repo_server(helm="helm4", sidecar_env={"AUTOWAVE_POLICY": "minimal"}, plugin_file=path)
"""

import base64
import copy
import json
import os
import shutil
import subprocess
import sysconfig
from pathlib import Path

import grpc
from google.protobuf.json_format import MessageToDict, ParseDict

from tests.e2e.servers import LOOPBACK, PATIENCE_SECONDS

PLUGIN_FILE = Path(__file__).parents[2] / "plugin.yaml"
KUBE_VERSION = "1.34.0"
API_VERSIONS = ["v1", "v1/ConfigMap", "apps/v1", "apps/v1/Deployment"]

messages, services = grpc.protos_and_services("tests/e2e/repo_server.proto")


class RenderError(Exception):
    pass


class RepoServer:
    def __init__(self, servers, tool, *, helm="helm", sidecar_env=None, plugin_file=PLUGIN_FILE):
        self.servers = servers
        self._argocd, self._git = tool("argocd"), tool("git")
        self._repositories = {}
        programs, sockets = servers.home / "bin", servers.home / "sockets"
        programs.mkdir()
        sockets.mkdir()
        (programs / "helm").symlink_to(tool(helm))
        (programs / "kustomize").symlink_to(tool("kustomize"))
        self._env = {
            "PATH": os.pathsep.join([str(programs), sysconfig.get_path("scripts"), os.environ["PATH"]]),
            "ARGOCD_GPG_ENABLED": "false",
            "ARGOCD_ASK_PASS_SOCK": str(servers.home / "askpass.sock"),
            "ARGOCD_PLUGINSOCKFILEPATH": str(sockets),
        }

        redis_port, port = servers.port(), servers.port()
        self.redis, self.address = f"{LOOPBACK}:{redis_port}", f"{LOOPBACK}:{port}"
        servers.start("redis", [tool("redis-server"), "--bind", LOOPBACK, "--port", redis_port, "--save", ""])
        # .ci/check-image names a program that starts the sidecar in the built image.
        if program := os.environ.get("SIDECAR_PROGRAM"):
            servers.start("argocd-cmp-server", [program, sockets])
        else:
            shutil.copy(plugin_file, servers.home / "plugin.yaml")
            self.start_argo("argocd-cmp-server", [f"--config-dir-path={servers.home}"], sidecar_env)
        listen = [f"--address={LOOPBACK}", f"--port={port}", "--disable-tls"]
        metrics = [f"--metrics-address={LOOPBACK}", f"--metrics-port={servers.port()}"]
        self.start_argo("argocd-repo-server", [f"--redis={self.redis}", *listen, *metrics])
        servers.wait_for_port("redis", redis_port)
        servers.wait_for("argocd-cmp-server", lambda: any(sockets.iterdir()))
        servers.wait_for_port("argocd-repo-server", port)

        options = [("grpc.enable_http_proxy", 0), ("grpc.max_receive_message_length", -1)]
        channel = servers.enter_context(grpc.insecure_channel(self.address, options))
        self._service = services.RepoServerServiceStub(channel)

    def start_argo(self, name, arguments, env=None):
        """Argo CD is one program, which plays the part that ARGOCD_BINARY_NAME gives it."""
        env = {**self._env, "ARGOCD_BINARY_NAME": name, **(env or {})}
        self.servers.start(name, [self._argocd, *arguments], env)

    def commit(self, folder):
        """Commits the folder as it is now. Returns the fields of a source that point at the commit."""
        folder = Path(folder).resolve()
        fresh = self.servers.home / f"repository-{len(self._repositories)}.git"
        repository = self._repositories.setdefault(folder, fresh)
        identity = {"NAME": "test", "EMAIL": "test@example.com", "DATE": "2020-01-01T00:00:00Z"}
        env = {f"GIT_{who}_{key}": text for who in ("AUTHOR", "COMMITTER") for key, text in identity.items()}
        env |= {"GIT_DIR": str(repository), "GIT_WORK_TREE": str(folder), "GIT_CONFIG_NOSYSTEM": "1"}

        def git(*arguments):
            return subprocess.check_output([self._git, *arguments], cwd=folder, env=env, text=True).strip()

        git("init", "--quiet")
        git("add", "--all", "--force")
        revision = git("commit-tree", "-m", "test", git("write-tree"))
        git("update-ref", "HEAD", revision)
        return {"repoURL": repository.as_uri(), "path": ".", "targetRevision": revision}

    def manifests(self, folder, source, name="app", namespace="demo", **request):
        source = self._located(folder, source)
        fields = {
            "repo": {"repo": source["repoURL"]},
            "revision": source["targetRevision"],
            "applicationSource": source,
            "appName": name,
            "namespace": namespace,
            "kubeVersion": KUBE_VERSION,
            "apiVersions": API_VERSIONS,
            "projectName": "default",
            "projectSourceRepos": ["*"],
            "noCache": True,
        }
        reply = _call(self._service.GenerateManifest, ParseDict(fields | request, messages.Request()))
        return [json.loads(text) for text in reply.manifests]

    def announced_parameters(self, folder, source):
        """The plugin parameters that Argo CD's UI offers for this source."""
        source = self._located(folder, source)
        fields = {"repo": {"repo": source["repoURL"]}, "source": source, "noCache": True}
        reply = _call(self._service.GetAppDetails, ParseDict(fields, messages.DetailsRequest()))
        return [MessageToDict(parameter) for parameter in reply.plugin.parametersAnnouncement]

    def _located(self, folder, source):
        # A source copied from an Application names a repository that the folder stands in for.
        return wire_form(source) | self.commit(folder) | {"path": source.get("path", ".")}


def _call(method, request):
    try:
        return method(request, timeout=PATIENCE_SECONDS)
    except grpc.RpcError as error:
        # A server that is gone or silent must not pass for a render that was expected to fail.
        if error.code() in (grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.DEADLINE_EXCEEDED):
            raise
        raise RenderError(error.details()) from None


def wire_form(source):
    """Rewrites the few fields whose shape in protobuf differs from their shape in YAML."""
    source = copy.deepcopy(source)
    helm, kustomize, plugin = (source.get(key) or {} for key in ("helm", "kustomize", "plugin"))
    if helm.get("valuesObject") is not None:
        # Raw UTF-8, as the API server sends it: the repo-server drops values that hold a surrogate pair.
        raw = json.dumps(helm["valuesObject"], ensure_ascii=False).encode()
        helm["valuesObject"] = {"raw": base64.b64encode(raw).decode()}
    for replicas in kustomize.get("replicas", []):
        count = replicas["count"]
        replicas["count"] = {"type": 1, "strVal": count} if isinstance(count, str) else {"intVal": count}
    for target in (patch["target"] for patch in kustomize.get("patches", []) if "target" in patch):
        gvk = _take(target, "group", "version", "kind")
        target["resId"] = {"gvk": gvk, **_take(target, "name", "namespace")}
    for parameter in plugin.get("parameters", []):
        parameter |= {key: {key: value} for key, value in _take(parameter, "array", "map").items()}
    return source


def _take(mapping, *keys):
    return {key: mapping.pop(key) for key in keys if key in mapping}
