"""Searches for cliffs: shapes in which ten times the resources cost over twelve times as much.

A shape is a small app with a random part of it copied many times. In the copies some names are renamed, and
others left, so that references come out one to one, many to one and many to many. Each rule that the small
apps exercise is thereby tried at scale. A seed gives the same shape again, from the same files.
"""

import argparse
import random
import re
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import yaml
from growth import POLICIES, hot_functions, measure
from resources import Json
from shapes import Shape
from timing import RefusedError, as_yaml, compile_product

_WORD = re.compile(r"[a-z0-9-]+")
# A renamed image or API group would no longer be what the rules know.
_KEPT_FIELDS = ("apiVersion", "image", "apiGroup", "apiGroups", "resources", "verbs")
_SELECTING_FIELDS = ("labels", "matchLabels", "selector")


def generated_shape(files: list[Path], seed: int, size: int) -> Shape:
    dice = random.Random(seed)
    file = dice.choice(files)
    app = [each for each in yaml.load_all(file.read_bytes(), yaml.CSafeLoader) if _name(each)]
    copied = dice.sample(app, dice.randint(min(1, len(app)), len(app)))
    renamed = {_name(each) for each in copied if dice.random() < 0.7}
    kept_fields = dice.choice([_KEPT_FIELDS, _KEPT_FIELDS + _SELECTING_FIELDS])
    flags = dice.choice([(), (), ("--hooks=inline",), ("--on-conflict=keep",), ("--namespace=elsewhere",)])
    title = f"{file} with many {', '.join(sorted({each['kind'] for each in copied}))}"
    return Shape(title, partial(_scaled, app, copied, renamed, kept_fields), size, flags)


def _scaled(
    app: list[Json], copied: list[Json], renamed: set[str], kept_fields: tuple[str, ...], size: int
) -> Iterator[Json]:
    yield from app
    for number in range(size // max(1, len(copied))):
        names = {name: f"c{number}-{name}" for name in renamed}
        for original in copied:
            copy = _with_names(original, names, kept_fields)
            copy["metadata"]["name"] = f"c{number}-{_name(original)}"
            yield copy


def _with_names(value: Any, names: dict[str, str], kept_fields: tuple[str, ...]) -> Any:
    if isinstance(value, dict):
        return {
            key: item if key in kept_fields else _with_names(item, names, kept_fields)
            for key, item in value.items()
        }
    if isinstance(value, list):
        return [_with_names(item, names, kept_fields) for item in value]
    if isinstance(value, str):
        return _WORD.sub(lambda word: names.get(word[0], word[0]), value)
    return value


def _name(document: Any) -> str:
    return str(((document or {}).get("metadata") or {}).get("name", ""))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="the manifests of a small app")
    parser.add_argument("--seed", type=int, default=0, help="the first shape to try")
    parser.add_argument("--count", type=int, default=50, help="how many shapes to try")
    parser.add_argument("--size", type=int, default=3_000, help="resources in the larger app")
    parser.add_argument("--profile", action="store_true", help="show where a cliff's time goes")
    parser.add_argument("--print", action="store_true", help="print the first shape's app instead")
    given = parser.parse_args()
    compile_product()
    cliffs = 0
    for seed in range(given.seed, given.seed + given.count):
        try:
            shape = generated_shape(sorted(given.files), seed, given.size)
            if given.print:
                print(as_yaml(shape.build(given.size)).decode(), end="")
                return
            (growth,) = measure(shape, [POLICIES[seed % len(POLICIES)]], rounds=1)
        except (RefusedError, yaml.YAMLError):
            print(f"skip  seed {seed}: the app is not valid", flush=True)
            continue
        cliffs += growth.is_cliff
        print(
            "CLIFF" if growth.is_cliff else "ok   ",
            f"seed {seed}:",
            shape.title,
            *shape.flags,
            growth,
            flush=True,
        )
        for line in hot_functions(shape, growth.policy) if growth.is_cliff and given.profile else ():
            print("       ", line)
    sys.exit(cliffs > 0)


if __name__ == "__main__":
    main()
