from pathlib import Path
from textwrap import dedent, indent

import yaml

from cmp.adopt.results import Switch
from cmp.adopt.stream import rewrite_stream, without_checkout
from cmp.errors import InputError
from cmp.limits import Limits
from cmp.report.adoption import refusal_lines
from cmp.yamlio.manifest import Chunk
from cmp.yamlio.read import read_documents
from tests.fleet.seeing.support import application as fleet_application


def application(spec):
    head = "apiVersion: argoproj.io/v1alpha1\nkind: Application\nmetadata:\n  name: shop\nspec:\n"
    return head + indent(dedent(spec).lstrip("\n"), "  ")


def with_source(fields):
    return application("source:\n  path: app\n" + indent(dedent(fields).lstrip("\n"), "  "))


def application_set(fields, more=""):
    head, spec = with_source(fields).replace("Application", "ApplicationSet").split("spec:\n", 1)
    return f"{head}spec:\n  template:\n    spec:\n{indent(spec, '    ')}{indent(more, '  ')}"


def rewrite(text, undo=False, **settings):
    switch = Switch(undo, settings)
    written, results = rewrite_stream(Chunk("app.yaml", text.encode()), switch, without_checkout({}))
    if refusals := "\n".join(refusal_lines(results, switch)):
        raise InputError(refusals)
    return written


def value(text):
    [document] = read_documents(text.encode(), "", Limits())
    return document.value


def snapshot():
    """Every file of the current folder."""
    files = (file for file in Path().rglob("*") if file.is_file() and ".git" not in file.parts)
    return {file.as_posix(): file.read_bytes() for file in files}


def adopted_in(text):
    """The names of the Applications that use the plugin."""
    bodies = [body for body in yaml.safe_load_all(text) if body]
    specs = {body["metadata"]["name"]: body["spec"].get("template", body)["spec"] for body in bodies}
    return sorted(name for name, spec in specs.items() if "autowave" in str(spec))


def sources_of(rendered):
    specs = [body["spec"] for body in yaml.safe_load_all(rendered)]
    found = [each for spec in specs for each in spec.get("sources", [spec.get("source")])]
    return [{key: value for key, value in each.items() if value} for each in found]


def umbrella_case(server, repository, template="values: {{ toYaml .Values | quote }}", more_files=()):
    """Serves a chart that prints its values. Returns the files of an app that uses it with $values."""
    head = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: {{ .Release.Name }}}\ndata:\n  "
    chart = {"values.yaml": "replicas: 1\ndefault: kept\n", "templates/map.yaml": head + template}
    server.add_chart("web", "1.0.0", {"Chart.yaml": "apiVersion: v2\nname: web\nversion: 1.0.0\n", **chart})
    helm = {
        "valueFiles": ["$values/common.yaml", "$values/env/prod.yaml", "$values/env/empty.yaml", *more_files],
        "valuesObject": {"inline": "object"},
        "parameters": [{"name": "set", "value": "parameter"}],
        "fileParameters": [{"name": "motd", "path": "$values/motd.txt"}],
    }
    sources = [
        {"repoURL": f"{server.url}/charts", "chart": "web", "targetRevision": "1.0.0", "helm": helm},
        {"repoURL": repository, "ref": "values"},
    ]
    return {
        "app.yaml": yaml.safe_dump(fleet_application("shop", sources=sources)),
        "common.yaml": "---\nreplicas: 2\nglobal:\n  region: north\n",
        "env/prod.yaml": "\ufeffreplicas: 3  # three for prod\r\n",
        "env/empty.yaml": "# nothing yet\n",
        "motd.txt": "hello\n",
    }
