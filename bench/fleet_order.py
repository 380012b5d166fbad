"""The CPU time of ordering a fleet that has been seen, at two sizes, for shapes that could grow faster.

    python bench/fleet_order.py [SHAPE...] [--sizes 200 2000]

Exits 1 if ten times the Applications cost more than twenty times as much.
"""

import argparse
import contextlib
import gc
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from cmp.config.options import OnConflict
from cmp.fleet.order import judge, propose
from tests.check.support import config_map
from tests.fleet.order.resources import crd, custom, ingress, ingress_class, webhook
from tests.fleet.order.support import app, application_set, fleet, in_namespace, manual
from tests.fleet.seeing.support import REPOSITORY, walk


def link(number, after):
    """The CRD of one kind, and a resource of another."""
    return crd(f"Kind{number}"), custom(f"Kind{after}")


def tenants(size):
    return [app(f"tenant-{n}", custom("Widget"), ingress("web", "edge")) for n in range(size)]


def platform():
    return [app("operator", crd("Widget")), app("edge", ingress_class("edge"))]


def with_own_webhook(name):
    own = {"matchLabels": {"kubernetes.io/metadata.name": name}}
    return app(name, *webhook(name, "", "configmaps", namespaceSelector=own), config_map("settings"))


SHAPES = {
    "tenants": lambda size: [*platform(), *tenants(size)],
    "one-set": lambda size: [application_set("all", *platform(), *tenants(size))],
    "teams": lambda size: [
        *platform(),
        *(app(f"team-{n}", *group) for n, group in enumerate(zip(*[iter(tenants(size))] * 10, strict=False))),
    ],
    "chain": lambda size: [
        *(app(f"app-{n}", *link(n, n + 1)) for n in range(size // 2)),
        *(manual(f"by-hand-{n}", config_map("settings")) for n in range(size // 2)),
    ],
    "ring": lambda size: [app(f"app-{n}", *link(n, (n + 1) % size)) for n in range(size)],
    "reversed-pins": lambda size: [app(f"app-{n}", *link(n, n + 1), wave=n) for n in range(size)],
    "one-namespace": lambda size: [
        app(f"app-{n}", crd("Widget"), namespace="shared")
        if n % 2
        else app(f"app-{n}", in_namespace("shared", custom("Widget", f"widget-{n}")))
        for n in range(size)
    ],
    "webhooks": lambda size: [with_own_webhook(f"app-{n}") for n in range(size)],
}


def seconds(shape, size):
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        subprocess.run(["git", "init", "--quiet"], check=True)
        subprocess.run(["git", "remote", "add", "origin", REPOSITORY], check=True)
        fleet(*SHAPES[shape](size))
        seen = walk("root.yaml")
        gc.collect()
        began = time.process_time()
        judge(seen)
        judged = time.process_time()
        propose(seen, OnConflict.FIX, starts_rolling_sync=True)
        return judged - began, time.process_time() - judged


def main():
    # As in the command.
    gc.disable()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shapes", nargs="*", default=SHAPES)
    parser.add_argument("--sizes", nargs=2, type=int, default=[200, 2000])
    arguments = parser.parse_args()
    few, many = arguments.sizes
    is_linear = True
    print(f"{'shape':16}{'check':>18}{'order':>18}")
    for shape in arguments.shapes:
        pairs = list(zip(seconds(shape, few), seconds(shape, many), strict=True))
        print(f"{shape:16}" + "".join(f"{small:10.2f}{large:7.2f}s" for small, large in pairs), flush=True)
        is_linear &= all(large <= 2 * many / few * small for small, large in pairs)
    return int(not is_linear)


if __name__ == "__main__":
    sys.exit(main())
