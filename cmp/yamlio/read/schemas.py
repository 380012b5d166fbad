"""Reads a CustomResourceDefinition without building its schemas.

They are nine tenths of a chart such as kube-prometheus-stack, and no rule reads them. So they are cut out of
the text before it is read, and libyaml only checks their syntax, which makes no Python objects. Where
anything is unusual, the whole document is read instead.
"""

import re
from contextlib import suppress
from copy import copy
from dataclasses import replace

from yaml import YAMLError
from yaml._yaml import CParser

from cmp.errors import InputError
from cmp.fields import dig, sequence
from cmp.yamlio.read.guards import Budget
from cmp.yamlio.read.source import Source
from cmp.yamlio.read.values import Built, build

# The key, on a line of its own, and the lines below it that are blank or indented further.
_SCHEMA = r"\n( ++)openAPIV3Schema:\r?(?=\n)((?:\n\1 .*+|\n *+\r?(?=\n))++)"
# Takes a schema's place, to prove that what was cut was one, and not lines of a long string.
_STAND_IN = "cut"
# libyaml's time grows with the square of the depth of brackets, and no limit guards its bare check.
_MOST_BRACKETS = 10_000


def build_without_schemas(source: Source, budget: Budget) -> Built:
    if "kind: CustomResourceDefinition" in source.text:
        with suppress(InputError, YAMLError):
            if built := _build_cut(source, budget):
                return built
    return build(source, budget)


def _build_cut(source: Source, budget: Budget) -> Built | None:
    pieces = re.split(_SCHEMA, source.text)
    kept, margins, schemas = pieces[::3], pieces[1::3], pieces[2::3]
    if not schemas or not all(map(_is_ordinary, schemas)):
        return None
    stand_ins = [f"\n{margin}openAPIV3Schema: {_STAND_IN}" for margin in margins]
    text = "".join(map(str.__add__, kept, [*stand_ins, ""]))
    built = build(replace(source, text=text), copy(budget))
    # Lines and positions after the first cut are no longer those of the source.
    is_placed = built.metadata_spans and all(
        span.end < len(kept[0]) for span in built.metadata_spans.values()
    )
    if built.losses or not is_placed or _count_stand_ins(built.value) != len(schemas):
        return None
    for schema in schemas:
        CParser(schema).raw_parse()
    return built


def _is_ordinary(schema: str) -> bool:
    # libyaml takes the escape `\/`, which Argo CD refuses.
    return "\\/" not in schema and schema.count("[") + schema.count("{") <= _MOST_BRACKETS


def _count_stand_ins(body: object) -> int:
    if dig(body, "kind") != "CustomResourceDefinition":
        return 0
    holders = [dig(version, "schema") for version in sequence(body, "spec", "versions")]
    holders.append(dig(body, "spec", "validation"))
    return sum(dig(holder, "openAPIV3Schema") == _STAND_IN for holder in holders)
