import json

from cmp.argocd.application import Application
from cmp.limits import Limits
from cmp.yamlio.read import read

OURS = "https://git.example/team/deploy.git"


def application(*sources):
    spec = {"destination": {"namespace": "prod"}, "sources": [{"repoURL": OURS} | one for one in sources]}
    return Application.from_manifest({"metadata": {"name": "shop"}, "spec": spec})


def render(run, *sources):
    [outcome] = run.render(application(*sources))
    return outcome


def bodies(outcome):
    assert not outcome.error
    return [manifest.body for manifest in read(list(outcome.chunks), Limits()).manifests]


def names(outcome):
    return sorted(body["metadata"]["name"] for body in bodies(outcome))


def seen(run, *sources):
    """The names that a source gives, which must be seen whole."""
    outcome = render(run, *sources)
    assert not outcome.unseen
    return names(outcome)


def missing_charts(outcome):
    return [chart for unseen in outcome.unseen for chart in unseen.charts]


def chart_source(url, version="1.0.0", chart="web", **fields):
    return {"repoURL": url, "chart": chart, "targetRevision": version, **fields}


def umbrella(*dependencies):
    return json.dumps({"apiVersion": "v2", "name": "app", "version": "1.0.0", "dependencies": dependencies})
