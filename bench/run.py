"""Prints the tables of docs/performance.md, and exits 1 if a target is missed."""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from corpus import in_many_namespaces, namespace_of, text_of
from fleet import fleet
from growth import POLICIES, measure
from shapes import SHAPES, Shape
from timing import CMP, Cost, Run, as_yaml, compile_product, cost, least_costs

GENERATE = [CMP, "generate", "-", "--namespace=demo"]
# Colour doubles yq's time, and it takes /dev/null for a terminal. With one thread, Go wastes no CPU time.
YQ = ["yq", "--no-colors", '.metadata.annotations["argocd.argoproj.io/sync-wave"]="1"']
YQ_ON_ONE_THREAD = ["env", "GOMAXPROCS=1", *YQ]
IMPORTS = [sys.executable, "-c", "import yaml, typer, networkx"]
MISSED = "missed"

Table = Iterator[list[object]]


def speed(corpus: Path, rounds: int) -> Table:
    yield ["Input", "autowave", "yq", "kustomize build", "CPU ratio", "Target", ""]
    boutique = corpus / "online-boutique"
    for name, app, peer, most_ratio, most_megabytes in (
        ("kube-prometheus-stack", text_of(corpus / "kube-prometheus-stack").encode(), "yq", 0.5, 120),
        ("10,000 resources", as_yaml(in_many_namespaces(boutique, 10_000)), "yq", 0.6, 200),
        ("1,000 resources", as_yaml(in_many_namespaces(boutique, 1_000)), "yq", 1.0, 80),
        ("guestbook", text_of(corpus / "guestbook").encode(), "imports", 0.5, 60),
    ):
        runs = [Run(GENERATE, app), Run(IMPORTS), Run(YQ, app), Run(YQ_ON_ONE_THREAD, app)]
        ours, imports, *either_yq = least_costs(runs, rounds)
        peers = {"yq": min(either_yq), "imports": imports}
        ratio = ours.seconds / peers[peer].seconds
        met = ratio <= most_ratio and ours.megabytes <= most_megabytes
        target = f"{most_ratio}, {most_megabytes} MB"
        yield [name, ours, peers["yq"], _kustomize(app), f"{ratio:.2f} of {peer}", target, _verdict(met)]


def _kustomize(app: bytes) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "kustomization.yaml").write_text("resources: [app.yaml]\n")
        Path(folder, "app.yaml").write_bytes(app)
        return cost(Run(["kustomize", "build", folder], most_seconds=20))


def growth(corpus: Path, rounds: int) -> Table:
    yield ["Shape", "Resources", "A tenth of them", "All", "Time", "Memory", ""]
    boutique = Shape("Many namespaces", partial(in_many_namespaces, corpus / "online-boutique"))
    for shape in (boutique, *SHAPES.values()):
        # Each of the three policies has its share of the rounds.
        growths = list(measure(shape, POLICIES, max(1, rounds // len(POLICIES))))
        worst = max(growths, key=lambda each: each.in_time)
        factors = f"{worst.in_time:.1f}", f"{max(each.in_memory for each in growths):.1f}"
        met = not any(each.is_cliff for each in growths)
        yield [shape.title, f"{shape.size:,}", worst.small, worst.large, *factors, _verdict(met)]


def waves(corpus: Path, _rounds: int) -> Table:
    yield ["App", "As written", *POLICIES]
    rows = []
    for app in sorted(path for path in corpus.iterdir() if path.is_dir()):
        check = [CMP, "check", "-", "--format=json", "-n", namespace_of(app), "--policy"]
        text = text_of(app).encode()
        runs = (subprocess.run([*check, policy], input=text, capture_output=True) for policy in POLICIES)
        reports = [json.loads(done.stdout)["apps"][0] for done in runs]
        shapes = [reports[0]["shape"], *(report["plugin"]["shape"] for report in reports)]
        rows.append([(shape["waves"], len(shape["gates"])) for shape in shapes])
        yield [app.name, *(f"{count} / {gates}" for count, gates in rows[-1])]
    totals = [map(sum, zip(*column, strict=True)) for column in zip(*rows, strict=True)]
    yield ["All", *(f"{count} / {gates}" for count, gates in totals)]


def _verdict(met: bool) -> str:
    return "met" if met else MISSED


def main() -> None:
    tables = {table.__name__: table for table in (speed, growth, waves, fleet)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, default=Path("../shared/corpus"), help="the real apps")
    parser.add_argument("--runs", type=int, default=9, help="runs of which the cheapest counts")
    parser.add_argument("--only", choices=tables, help="print one table")
    given = parser.parse_args()
    if not given.corpus.is_dir():
        parser.error(f"{given.corpus} is no folder; name the real apps with --corpus")
    if not all(map(shutil.which, ("yq", "helm", "kustomize"))):
        parser.error("yq, helm and kustomize must be on PATH; `make tools` installs them")
    compile_product()
    missed = False
    for name in [given.only] if given.only else tables:
        for position, row in enumerate(tables[name](given.corpus, given.runs)):
            print("|", " | ".join(map(str, row)), "|", flush=True)
            if position == 0:
                print("| --- " * len(row) + "|")
            missed |= MISSED in row
        print()
    sys.exit(missed)


if __name__ == "__main__":
    main()
