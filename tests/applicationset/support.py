from pathlib import Path

import yaml

from cmp.applicationset import cluster_of, expand

HERE = Path(__file__).parent
REPOSITORY = HERE / "repository"
GENERATED = HERE / "generated.yaml"
SECRETS = list(yaml.safe_load_all((HERE / "clusters.yaml").read_text()))
CLUSTERS = [cluster_of(secret) for secret in SECRETS]
SPEC = {
    "project": "default",
    "source": {"repoURL": "file:///nowhere", "path": "app"},
    "destination": {"server": "https://kubernetes.default.svc"},
}


def application_set(set_name, name, says=None, **spec):
    metadata = {"name": f"{set_name}-{name}", "annotations": says or {}}
    return {
        "apiVersion": "argoproj.io/v1alpha1",
        "kind": "ApplicationSet",
        "metadata": {"name": set_name, "namespace": "argocd"},
        "spec": {"template": {"metadata": metadata, "spec": SPEC}, **spec},
    }


def sets(url="file:///repository"):
    cases = yaml.safe_load((HERE / "sets.yaml").read_text().replace("REPOSITORY", url))
    return {name: application_set(name, **case) for name, case in cases.items()}


def ours(body, clusters=CLUSTERS, repository=REPOSITORY, **options):
    return expand(body, clusters, lambda url, revision: repository, **options)


def essence(applications):
    """By name, what a set decides of each Application, less what all the cases have in common."""
    usual = {"namespace": "argocd", "finalizers": ["resources-finalizer.argocd.argoproj.io"], "spec": SPEC}
    found = {}
    for application in applications:
        fields = application["metadata"] | {"spec": application["spec"]}
        kept = {key: fields.get(key) or None for key in ("labels", "annotations", *usual)}
        found[fields["name"]] = {key: value for key, value in kept.items() if value != usual.get(key)}
    return found
