"""Rewrites the tables at the end of docs/rules.md from the built-in rule files."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import yaml

from cmp.fields import Json
from cmp.model.dependency import Strength
from cmp.model.resource import Role
from cmp.rules.built_in import family_files
from cmp.rules.model import Entry, Product, Reference
from cmp.rules.parse import parse_entry

PAGE = Path(__file__).parent.parent / "docs" / "rules.md"
MARK = "<!-- scripts/rule_table.py writes the rest of this page. -->\n"
_TRAITS = {("opaque", True): "opaque", ("gate", False): "no gate", ("idle", True): "idle"}


def updated(page: str) -> str:
    files = {file: yaml.load(file.read_bytes(), yaml.CSafeLoader) for file in family_files()}
    order = sorted(files, key=lambda file: files[file]["family"].lower())
    index = " · ".join(f"[{files[file]['family']}](#{_anchor(files[file]['family'])})" for file in order)
    sections = ("\n".join(_section(file, files[file])) for file in order)
    return "\n".join([page[: page.index(MARK)] + MARK, f"{index}\n", *sections])


def _anchor(title: str) -> str:
    return title.lower().replace(" ", "-")


def _section(file: Path, document: Json) -> Iterator[str]:
    source = document["source"]
    entries = [parse_entry(item) for item in document["rules"]]
    yield f"### {document['family']}\n"
    yield f"[{file.name}](../cmp/rules/families/{file.name})."
    yield f"From {source if isinstance(source, str) else '; '.join(source)}.\n".replace("*", r"\*")
    yield "| Rule | On | Effect | Why |\n| --- | --- | --- | --- |"
    for entry in entries:
        effects = {reference.rule: _asks(reference) for reference in entry.references}
        for rule in dict.fromkeys(product.rule for product in entry.products):
            effects[rule] = _makes([product for product in entry.products if product.rule == rule])
        for rule, effect in effects.items():
            yield f"| `{rule.id}` | {_kinds(entry.kinds)} | {effect} | {rule.why} |"
    yield ""
    if placed := [
        f"- {_kinds(entry.kinds)}{_when(entry)}: {words}" for entry in entries if (words := _placed(entry))
    ]:
        yield from (*placed, "")


def _kinds(kinds: Iterable[str]) -> str:
    """The group is left out, except after a wildcard."""
    return ", ".join(dict.fromkeys(f"`{kind}`" if "*" in kind else kind.partition(".")[0] for kind in kinds))


def _asks(reference: Reference) -> str:
    targets = _kinds(reference.to) or "the kind that it names"
    relation = reference.relation.value
    if reference.strength is not Strength.NEED:
        relation += f", {reference.strength.name.lower()}"
    return f"{'before' if reference.reverse else 'after'} {targets} ({relation})"


def _makes(products: list[Product]) -> str:
    names = [name for product in products for name in product.name[-1:] or product.at]
    short = (name.replace("$.", "").replace("{metadata.name}", "NAME") for name in names)
    return f"makes {_kinds([products[0].kind])} {', '.join(f'`{name}`' for name in short)}"


def _when(entry: Entry) -> str:
    return f" (by {', '.join(f'`{path}`' for path in entry.when)})" if entry.when else ""


def _placed(entry: Entry) -> str:
    role = entry.traits.get("role")
    words = [word for (trait, value), word in _TRAITS.items() if entry.traits.get(trait) is value]
    return ", ".join([role.value, *words] if isinstance(role, Role) else words)


if __name__ == "__main__":
    PAGE.write_text(updated(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
