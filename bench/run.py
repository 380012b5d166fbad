"""Prints the tables of docs/performance.md, and exits 1 if a target is missed."""

import argparse
import compileall
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import yaml
from corpus import in_many_namespaces, namespace_of, text_of
from fleet import fleet
from shapes import SHAPES
from timing import Command, costs

import cmp

CMP = Path(sys.executable).with_name("argocd-autowave")
YQ = ["yq", '.metadata.annotations["argocd.argoproj.io/sync-wave"]="1"']
IMPORTS = [sys.executable, "-c", "import yaml, typer, networkx"]
POLICIES = ("minimal", "layered", "tiered")
MOST_GROWTH = 12
MISSED = "missed"

Table = Iterator[list[object]]


def stream(objects: Iterable[dict[str, Any]]) -> str:
    return yaml.dump_all(objects, Dumper=yaml.CSafeDumper, sort_keys=False)


def saved(text: str, scratch: Path) -> Path:
    folder = Path(tempfile.mkdtemp(dir=scratch))
    (folder / "kustomization.yaml").write_text("resources: [app.yaml]\n")
    (folder / "app.yaml").write_text(text, encoding="utf-8")
    return folder / "app.yaml"


def generate(file: Path) -> Command:
    return [CMP, "generate", file, "--namespace=demo"]


def speed(corpus: Path, scratch: Path, runs: int) -> Table:
    yield ["Input", "autowave", "yq", "kustomize build", "CPU ratio", "Target", ""]
    boutique = corpus / "online-boutique"
    for name, text, peer, most_ratio, most_megabytes in (
        ("kube-prometheus-stack", text_of(corpus / "kube-prometheus-stack"), "yq", 0.5, 120),
        ("10,000 objects", stream(in_many_namespaces(boutique, 10_000)), "yq", 0.6, 200),
        ("1,000 objects", stream(in_many_namespaces(boutique, 1_000)), "yq", 1.5, 80),
        ("guestbook", text_of(corpus / "guestbook"), "imports", 1.25, 60),
    ):
        file = saved(text, scratch)
        ours, yq, imports = costs([generate(file), [*YQ, file], IMPORTS], runs)
        (kustomize,) = costs([["kustomize", "build", file.parent]], 1)
        ratio = ours.seconds / (yq if peer == "yq" else imports).seconds
        met = ratio <= most_ratio and ours.megabytes <= most_megabytes
        target = f"{most_ratio}, {most_megabytes} MB"
        yield [name, ours, yq, kustomize, f"{ratio:.2f} of {peer}", target, "met" if met else MISSED]


def growth(corpus: Path, scratch: Path, runs: int) -> Table:
    yield ["Shape", "Objects", "A tenth of them", "All", "Growth", ""]
    shapes = {"Many namespaces": (lambda size: in_many_namespaces(corpus / "online-boutique", size), 10_000)}
    for name, (shape, size) in (shapes | SHAPES).items():
        small, large = costs([generate(saved(stream(shape(n)), scratch)) for n in (size // 10, size)], runs)
        factor = large.seconds / small.seconds
        yield [name, f"{size:,}", small, large, f"{factor:.1f}", "met" if factor <= MOST_GROWTH else MISSED]


def waves(corpus: Path, scratch: Path, _runs: int) -> Table:
    yield ["App", "As written", *POLICIES]
    rows = []
    for app in sorted(path for path in corpus.iterdir() if path.is_dir()):
        check = [CMP, "check", saved(text_of(app), scratch), "--format=json", "-n", namespace_of(app)]
        runs = (subprocess.run([*check, "--policy", policy], capture_output=True) for policy in POLICIES)
        reports = [json.loads(done.stdout)["apps"][0] for done in runs]
        shapes = [reports[0]["shape"], *(report["plugin"]["shape"] for report in reports)]
        rows.append([(shape["waves"], len(shape["gates"])) for shape in shapes])
        yield [app.name, *(f"{count} / {gates}" for count, gates in rows[-1])]
    totals = [map(sum, zip(*column, strict=True)) for column in zip(*rows, strict=True)]
    yield ["All", *(f"{count} / {gates}" for count, gates in totals)]


def main() -> None:
    tables = {table.__name__: table for table in (speed, growth, waves, fleet)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, default=Path("../shared/corpus"), help="the real apps")
    parser.add_argument("--runs", type=int, default=9, help="runs for each median")
    parser.add_argument("--only", choices=tables, help="print one table")
    given = parser.parse_args()
    if not given.corpus.is_dir():
        parser.error(f"{given.corpus} is no folder; name the real apps with --corpus")
    if not all(map(shutil.which, ("yq", "helm", "kustomize"))):
        parser.error("yq, helm and kustomize must be on PATH; `make tools` installs them")
    # As pip does for a wheel; an editable install may have no bytecode.
    compileall.compile_dir(Path(cmp.__file__).parent, quiet=1)
    missed = False
    with tempfile.TemporaryDirectory() as scratch:
        for name in [given.only] if given.only else tables:
            for position, row in enumerate(tables[name](given.corpus, Path(scratch), given.runs)):
                print("|", " | ".join(map(str, row)), "|", flush=True)
                if position == 0:
                    print("| --- " * len(row) + "|")
                missed |= MISSED in row
            print()
    sys.exit(missed)


if __name__ == "__main__":
    main()
