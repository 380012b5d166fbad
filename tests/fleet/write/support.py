"""Small fleets, made by rendering one folder for each parent."""

import json
import os
from dataclasses import replace

from cmp.applicationset import expand
from cmp.argocd.annotations import WAVE, written_wave
from cmp.fields import mapping
from cmp.fleet.model import Fleet, Kind, Member, Origin, Producer, Sight
from cmp.fleet.write import Target, WaveChange, Writer
from cmp.tracing import load_traced
from cmp.yamlio.manifest import Location

HEAD = "apiVersion: argoproj.io/v1alpha1\nkind: Application\n"
OURS = f'{WAVE}: "-1" # autowave'


def application(name):
    return f"{HEAD}metadata:\n  name: {name}\nspec: {{}}\n"


def put(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content if isinstance(content, bytes) else content.encode())


def snapshot(root):
    return {str(file.relative_to(root)): file.read_bytes() for file in root.rglob("*") if file.is_file()}


def parent(folder, name="root", root="root.yaml", plugin=None):
    """`plugin` is the plugin's parameters, if the parent uses it."""
    source = {"path": folder}
    if plugin is not None:
        parameters = [{"name": key, "string": value} for key, value in plugin.items()]
        source["plugin"] = {"name": "autowave", "parameters": parameters}
    origin = Origin(Producer.FILE, Location(root, 1))
    return Member(
        name, Kind.APPLICATION, name, "argocd", {"spec": {"source": source}}, origin, sight=Sight.SEEN
    )


def sidecar_environ(member):
    parameters = mapping(member.manifest, "spec", "source", "plugin").get("parameters")
    return {**os.environ, "ARGOCD_APP_NAME": member.name, "ARGOCD_APP_PARAMETERS": json.dumps(parameters)}


def fleet_of(root, *parents, clusters=()):
    members = {}
    for member in parents:
        members[member.id] = member
        for child in _children(root, member):
            members[child.id] = child
            if child.is_set:
                members |= {each.id: each for each in _generated(child, clusters)}
    return Fleet(root, members)


def _children(root, member):
    source = member.manifest["spec"]["source"]
    folder = root / source["path"]
    for resource in load_traced(folder, {}, sidecar_environ(member)).graph.resources:
        location = resource.manifest.origin.locate(())
        producer = Producer.JSONNET if location.file.endswith(".jsonnet") else Producer.FILE
        for marker, marked in (("Chart.yaml", Producer.HELM), ("kustomization.yaml", Producer.KUSTOMIZE)):
            if (folder / marker).exists():
                producer = marked
        if resource.kind in set(Kind):
            origin = Origin(producer, location, folder, uses_plugin="plugin" in source)
            pin = written_wave(resource.annotations)
            named = f"{member.id}/{resource.name}", Kind(resource.kind), resource.name, "argocd"
            yield Member(*named, resource.body, origin, member.id, pin=pin)


def _generated(application_set, clusters):
    origin = replace(application_set.origin, producer=Producer.SET)
    for body in expand(application_set.manifest, clusters, None).applications:
        name, cluster = body["metadata"]["name"], mapping(body, "spec", "destination").get("name", "")
        yield Member(name, Kind.APPLICATION, name, "argocd", body, origin, application_set.id, cluster)


def prepared(fleet, waves):
    changes = [WaveChange(Target.of(fleet.members[key]), wave) for key, wave in waves.items()]
    return Writer(fleet).prepare(changes)


def order(fleet, waves):
    changes = prepared(fleet, waves)
    assert changes.unwritable == []
    changes.apply()
    return changes


def is_ours(fleet, key):
    return Writer(fleet).is_ours(Target.of(fleet.members[key]))
