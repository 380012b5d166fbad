"""Measures the share of custom resources that the built-in rules know, in rendered apps.

Usage: known_kinds.py FILE.yaml...
Lists each unknown kind with its number of resources and of files, most common first.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from cmp.infer.resources import type_of
from cmp.limits import Limits
from cmp.model.resource import is_custom_group
from cmp.rules.catalogue import Catalogue
from cmp.yamlio.manifest import Chunk
from cmp.yamlio.read import read


def custom_resources(file: Path, catalogue: Catalogue) -> Iterator[tuple[str, bool]]:
    """The kind of each custom resource, and whether a rule knows it."""
    for manifest in read([Chunk(str(file), file.read_bytes())], Limits()).manifests:
        kind = type_of(manifest.body)
        if is_custom_group(kind.partition(".")[2]):
            yield kind, catalogue.profile(kind, manifest.body).traits.known


def main(files: list[str]) -> int:
    catalogue = Catalogue()
    apps = [list(custom_resources(Path(file), catalogue)) for file in files]
    total = sum(map(len, apps))
    if not total:
        print("no custom resources; give files of rendered manifests", file=sys.stderr)
        return 2
    unknown = Counter(kind for app in apps for kind, is_known in app if not is_known)
    spread = Counter(kind for app in apps for kind, _ in set(app))
    for kind, count in unknown.most_common():
        print(f"{count:5} {spread[kind]:4} {kind}")
    known = total - unknown.total()
    print(f"rules know {known} of {total} custom resources in {len(apps)} files: {known / total:.1%}")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
