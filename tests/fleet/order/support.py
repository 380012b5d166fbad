"""Writes small fleets into the current folder, and runs the fleet commands on them."""

import json
import operator
from pathlib import Path

import yaml

from tests.check.support import make, run, save
from tests.fleet.seeing.support import OWN_SERVER, REPOSITORY

WAVE = "argocd.argoproj.io/sync-wave"
ARGO = "argoproj.io/v1alpha1"
COMPARE = {"<": operator.lt, "<=": operator.le, "=": operator.eq}
RETRY_FOR_EVER = {"retry": {"limit": -1}}
SKIP_DRY_RUN = {"syncOptions": ["CreateNamespace=true", "SkipDryRunOnMissingResource=true"]}


def app(name, *resources, wave=None, namespace=None, policy=(), notes=(), **spec):
    """Writes the resources, which may be Applications, into a folder. Returns the folder's Application."""
    save(Path("apps", name, "all.yaml"), list(resources))
    source = {"repoURL": REPOSITORY, "path": f"apps/{name}"}
    sync = {"automated": {}, "syncOptions": ["CreateNamespace=true"], "retry": {"limit": 0}} | dict(policy)
    spec = {
        "project": "default",
        "source": source,
        "destination": {"server": OWN_SERVER, "namespace": namespace or name},
        "syncPolicy": {key: value for key, value in sync.items() if value is not None},
    } | spec
    return in_namespace("argocd", make(ARGO, "Application", name, notes, spec=spec, wave=wave))


def manual(name, *resources, **rest):
    return app(name, *resources, policy={"automated": None}, **rest)


def remote(name, chart, wave=None, **source):
    """Its chart is out of reach, since the commands run offline."""
    where = {"repoURL": "https://charts.example", "chart": chart, "targetRevision": "1.0.0"}
    return app(name, wave=wave, source=where | source)


def application_set(name, *children, wave=None, **spec):
    template = {"metadata": {"name": "{{app}}", "labels": {"app": "{{app}}"}}, "spec": children[0]["spec"]}
    template["spec"] |= {
        "source": {"repoURL": REPOSITORY, "path": "apps/{{app}}"},
        "destination": {"server": OWN_SERVER, "namespace": "{{app}}"},
    }
    elements = [{"app": child["metadata"]["name"]} for child in children]
    spec = {"generators": [{"list": {"elements": elements}}], "template": template, **spec}
    return in_namespace("argocd", make(ARGO, "ApplicationSet", name, spec=spec, wave=wave))


def rolling(*steps):
    expressions = [[{"key": "app", "operator": "In", "values": list(step)}] for step in steps]
    return {
        "type": "RollingSync",
        "rollingSync": {"steps": [{"matchExpressions": one} for one in expressions]},
    }


def fleet(*children):
    save(Path("root.yaml"), [app("root", *children, namespace="argocd")])


def in_namespace(namespace, resource):
    resource["metadata"]["namespace"] = namespace
    return resource


def labelled(resource, labels):
    resource["metadata"]["labels"] = labels
    return resource


def command(name, *flags):
    return run("fleet", name, "root.yaml", "--offline", "--jobs=1", *flags)


def stages(*flags):
    applications = json.loads(command("explain", "--format=json", *flags).out)["applications"]
    found = {each["name"]: each["stage"] for each in applications}
    return found | {"last": max(found.values())}


def assert_order(*chains, flags=()):
    """A chain reads as `operator < shop = blog = last`."""
    found = stages(*flags)
    for words in map(str.split, chains):
        for left, sign, right in zip(words[:-1:2], words[1::2], words[2::2], strict=True):
            assert COMPARE[sign](found[left], found[right]), f"{left} {sign} {right} in {found}"


def findings():
    """All but the reminder to install the health checks."""
    found = json.loads(command("check", "--format=json").out)["findings"]
    return [each for each in found if each["code"] != "child-app-wave"]


def verdicts():
    return [" ".join([each["severity"], each["code"], *each["applications"]]) for each in findings()]


def contents():
    files = (file for file in Path().rglob("*") if file.is_file() and ".git" not in file.parts)
    return {str(file): file.read_bytes() for file in files}


def order(*flags, status=0):
    """Writes the order, and makes sure that a second run has nothing left to do."""
    result = command("order", "--write", *flags)
    assert result.status == status, result.err
    again = command("order", *flags)
    assert again.out == "", f"a second run would change:\n{again.out}"
    return result


def assert_left_alone(*flags):
    result = command("order", "--check", *flags)
    assert (result.status, result.out) == (0, "")


def waves(parent="root"):
    """Of the resources that have one, by name."""
    resources = yaml.safe_load_all(Path("apps", parent, "all.yaml").read_text())
    written = {each["metadata"]["name"]: each["metadata"].get("annotations") or {} for each in resources}
    return {name: int(annotations[WAVE]) for name, annotations in written.items() if WAVE in annotations}
