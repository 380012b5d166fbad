"""Holds the built-in rules against real CRDs: kinds, scopes, plurals and paths.

Usage: check_rule_paths.py [--catalog FOLDER] [FILE.yaml[.xz] | FOLDER]...

The catalog is a checkout of datreeio/CRDs-catalog. It has schemas, but no scopes or plurals.
"""

import argparse
import json
import lzma
import sys
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

import yaml

from cmp.fields import Json, dig
from cmp.infer.resources import guess_plural
from cmp.rules.built_in import family_entries, family_files
from cmp.rules.catalogue import Catalogue, covers
from cmp.rules.model import Entry, Product, Reference
from cmp.rules.paths import ANY_DEPTH, EACH_ITEM, EACH_KEY, parse_path, placeholders

Steps = tuple[str, ...]
# Stands for whatever lies under a field that the CRD leaves free-form.
ANYTHING: Json = {"x-kubernetes-preserve-unknown-fields": True}
# Current releases have dropped these, and clusters still hold them.
RETIRED = {"spec.controllerConfigRef"}


def read_definitions(paths: Iterable[Path]) -> dict[str, Json]:
    """The spec of each CRD, by `Kind.group`, with the versions of every copy that was given."""
    files = (file for path in paths for file in (sorted(path.rglob("*.y*ml")) if path.is_dir() else [path]))
    texts = (lzma.decompress(f.read_bytes()) if f.suffix == ".xz" else f.read_bytes() for f in files)
    documents = (document for text in texts for document in yaml.load_all(text, yaml.CBaseLoader))
    definitions: dict[str, Json] = {}
    for document in documents:
        if dig(document, "kind") == "CustomResourceDefinition":
            spec = document["spec"]
            _add_versions(definitions, f"{spec['names']['kind']}.{spec['group']}", spec)
    return definitions


def read_catalog(folder: Path, patterns: Collection[str]) -> dict[str, Json]:
    """The schemas of the matching kinds, in lower case: the files are named `GROUP/kind_version.json`."""
    lowered = {pattern.lower() for pattern in patterns}
    definitions: dict[str, Json] = {}
    for file in sorted(folder.glob("*/*_*.json")):
        kind = f"{file.stem.rpartition('_')[0]}.{file.parent.name}"
        if covers(lowered, kind):
            version = {"schema": {"openAPIV3Schema": json.loads(file.read_bytes())}}
            _add_versions(definitions, kind, {"versions": [version]})
    return definitions


def _add_versions(definitions: dict[str, Json], kind: str, spec: Json) -> None:
    definitions.setdefault(kind, spec | {"versions": []})["versions"] += spec["versions"]


def _fields(schema: Json) -> list[Json]:
    others = schema.get("additionalProperties")
    return [*schema.get("properties", {}).values(), *([others] if isinstance(others, dict) else [])]


def _step(schema: Json | bool, step: str) -> list[Json]:
    if isinstance(schema, bool):
        # JSON Schema writes "anything" as true, and "nothing" as false.
        return [ANYTHING] if schema else []
    if step in schema.get("properties", {}):
        return [schema["properties"][step]]
    if "x-kubernetes-preserve-unknown-fields" in schema and schema.keys().isdisjoint(("properties", "items")):
        return [ANYTHING]
    if step == EACH_ITEM:
        return [schema["items"]] if "items" in schema else []
    if step == EACH_KEY:
        return _fields(schema)
    if step == ANY_DEPTH:
        # A free-form field further down would vouch for any path, so it does not count.
        below = [*_fields(schema), *_step(schema, EACH_ITEM)]
        return [schema, *(s for child in below for s in _step(child, step) if s is not ANYTHING)]
    return [schema["additionalProperties"]] if isinstance(schema.get("additionalProperties"), dict) else []


def resolve(spec: Json, steps: Steps) -> list[Json]:
    """The schemas that a path leads to, in any version of a CRD."""
    if steps[:1] == ("metadata",):
        return [ANYTHING]
    schemas = [version.get("schema", {}).get("openAPIV3Schema", ANYTHING) for version in spec["versions"]]
    for step in steps:
        schemas = [found for schema in schemas for found in _step(schema, step)]
    return schemas


def _holds_a_name(schema: Json) -> bool:
    return bool(_step(schema, "name")) or dig(schema, "type") == "string"


def _claims(entry: Entry) -> Iterator[tuple[str, list[Steps], bool]]:
    """Each path as written, the places of which one must exist, and whether a name must be there."""
    pods = entry.traits.get("pods")
    for path in (*entry.when, *(pods if isinstance(pods, tuple) else ())):
        yield path, [parse_path(path)], False
    rules: tuple[Reference | Product, ...] = (*entry.references, *entry.products, *entry.installs)
    for rule in rules:
        named = not rule.name and getattr(rule, "by", "name") == "name"
        yield from ((at, [parse_path(at)], named) for at in rule.at)
        for path in (*rule.when, *(p for text in (*rule.name, *rule.namespace) for p in placeholders(text))):
            starts = ["."] if path.startswith("$.") else rule.at
            yield path, [parse_path(at) + parse_path(path.removeprefix("$.")) for at in starts], False


def check_paths(entry: Entry, definitions: dict[str, Json]) -> Iterator[tuple[str, str]]:
    """A verdict for each path. One kind of the entry is enough to have it."""
    by_pattern = [
        [spec for kind, spec in definitions.items() if covers([pattern.lower()], kind.lower())]
        for pattern in entry.kinds
    ]
    specs = [spec for matches in by_pattern for spec in matches]
    for path, places, named in dict.fromkeys((a, tuple(b), c) for a, b, c in _claims(entry)):
        found = [schema for spec in specs for steps in places for schema in resolve(spec, steps)]
        found = [schema for schema in found if not named or _holds_a_name(schema)]
        if found:
            yield path, "free-form" if all(schema is ANYTHING for schema in found) else "declared"
        else:
            yield path, "wrong" if all(by_pattern) and path not in RETIRED else "without a CRD"


def check_kinds(definitions: dict[str, Json]) -> Iterator[str]:
    catalogue = Catalogue()
    traits = {kind: catalogue.profile(kind, {}).traits for kind in definitions}
    groups = {definitions[kind]["group"] for kind, one in traits.items() if one.known and not one.partial}
    for kind, spec in definitions.items():
        stated, names = traits[kind], spec["names"]
        if not stated.known:
            if spec["group"] in groups:
                yield f"{kind}: the rules know its group, but not the kind"
        elif stated.cluster_scoped != (spec["scope"] == "Cluster"):
            yield f"{kind}: its CRD says scope: {spec['scope']}"
        elif (stated.plural or guess_plural(names["kind"])) != names["plural"]:
            yield f"{kind}: its CRD says plural: {names['plural']}"


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--catalog", type=Path)
    parser.add_argument("crds", type=Path, nargs="*")
    given = parser.parse_args(arguments)
    definitions = read_definitions(given.crds)
    problems = list(check_kinds(definitions))
    entries = [(file.name, entry) for file in family_files() for entry in family_entries(file)]
    if given.catalog:
        patterns = {kind for _, entry in entries for kind in entry.kinds}
        for kind, spec in read_catalog(given.catalog, patterns).items():
            _add_versions(definitions, kind, spec)

    verdicts: Counter[str] = Counter()
    unchecked: Counter[str] = Counter()
    for family, entry in entries:
        for path, verdict in check_paths(entry, definitions):
            verdicts[verdict] += 1
            if verdict == "wrong":
                problems.append(f"{family}: no CRD of {', '.join(entry.kinds)} has {path}")
            elif verdict == "without a CRD":
                unchecked[family] += 1
    if not verdicts["declared"]:
        problems.append("no CRD that the rules know was given")
    print(*problems, f"paths: {_counts(verdicts)}; without a CRD: {_counts(unchecked) or 'none'}", sep="\n")
    return bool(problems)


def _counts(counter: Counter[str]) -> str:
    return ", ".join(f"{count} {name}" for name, count in counter.most_common())


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
