"""Builds small repositories of Applications, and walks them."""

from pathlib import Path

from cmp.check.workers import Progress
from cmp.fleet.examine import Extras
from cmp.fleet.roots import Root
from cmp.fleet.seeing import Request, look
from tests.check.support import config_map, make, save

REPOSITORY = "https://git.example/team/deploy.git"
OWN_SERVER = "https://kubernetes.default.svc"
CHART = "apiVersion: v2\nname: chart\nversion: 1.0.0\n"
REMOTE_CHART = {"repoURL": "https://charts.example", "chart": "argo-cd", "targetRevision": "1.0.0"}


def files(contents):
    for name, objects in contents.items():
        save(Path(name), objects)


def source(path, **fields):
    return {"repoURL": REPOSITORY, "path": path, **fields}


def application(name, path=None, *, sources=None, destination=None, options=(), wave=None, **fields):
    spec = {"sources": sources} if sources else {"source": source(path or name, **fields)}
    spec["destination"] = {"namespace": "demo", **(destination or {"server": OWN_SERVER})}
    spec["syncPolicy"] = {"automated": {}, "syncOptions": list(options)}
    return make("argoproj.io/v1alpha1", "Application", name, spec=spec, wave=wave)


def application_set(name, generator, template):
    spec = {"generators": [generator], "template": {key: template[key] for key in ("metadata", "spec")}}
    return make("argoproj.io/v1alpha1", "ApplicationSet", name, spec=spec)


def cluster(name, server):
    secret = make("v1", "Secret", name, stringData={"name": name, "server": server})
    secret["metadata"]["labels"] = {"argocd.argoproj.io/secret-type": "cluster"}
    return secret


def plain_apps(*names):
    """Writes a folder for each, and returns their Applications."""
    files({f"{name}/app.yaml": [config_map(name)] for name in names})
    return [application(name) for name in names]


def walk(*roots, **request):
    roots = tuple(root if isinstance(root, Root) else Root(Path(root)) for root in roots)
    return look(Request(roots, offline=True, **request), Extras(), Progress()).fleet


def parents(fleet):
    return {name: member.parent for name, member in fleet.members.items()}


def sights(fleet):
    return {name: member.sight.value for name, member in fleet.members.items()}


def codes(holder):
    return [finding.code for finding in holder.findings]
