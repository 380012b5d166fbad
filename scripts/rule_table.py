"""Rewrites docs/rules-reference.md from the built-in rule files and the source."""

import ast
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import yaml

from cmp.fields import Json
from cmp.model.dependency import Rule, Strength
from cmp.model.resource import Role
from cmp.rules.built_in import family_files
from cmp.rules.model import Entry, Installer, Product, Reference
from cmp.rules.parse import parse_entry, parse_installers

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "docs" / "rules-reference.md"
INTRODUCTION = """\
# Built-in rules

<!-- scripts/rule_table.py writes this page. -->

Every rule by its id, which reports show and `drop-edges` takes. [Rules](rules.md) explains the words used
here, and how to add a rule. `NAME` is the name of the resource that the rule is on. The list under a table
gives the kinds' traits; the files have the field paths and the conditions.
"""
_TRAITS = {
    ("opaque", True): "opaque",
    ("gate", True): "gate",
    ("gate", False): "no gate",
    ("idle", True): "idle",
    ("partial", True): "partial",
}


def page() -> str:
    files = {file: yaml.load(file.read_bytes(), yaml.CSafeLoader) for file in family_files()}
    order = sorted(files, key=lambda file: files[file]["family"].lower())
    titles = ["Rules in code", *(files[file]["family"] for file in order)]
    index = " · ".join(f"[{title}](#{_anchor(title)})" for title in titles)
    sections = [_code_section(), *(_section(file, files[file]) for file in order)]
    return "\n".join([INTRODUCTION, f"{index}\n", *("\n".join(lines) for lines in sections)])


def rules_in_code() -> set[Rule]:
    """Each `Rule("id", "why")` that the package's source spells out."""
    sources = (file.read_text(encoding="utf-8") for file in ROOT.glob("cmp/**/*.py"))
    nodes = (node for source in sources if "Rule(" in source for node in ast.walk(ast.parse(source)))
    calls = (node for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func) == "Rule")
    return {
        Rule(*map(ast.literal_eval, call.args)) for call in calls if isinstance(call.args[0], ast.Constant)
    }


def _code_section() -> Iterator[str]:
    yield "## Rules in code\n"
    yield "These rest on more than one field, so they are not data. [Ordering](ordering.md) describes them.\n"
    yield "| Rule | Why |\n| --- | --- |"
    yield from (f"| `{rule.id}` | {rule.why} |" for rule in sorted(rules_in_code()))
    yield ""


def _anchor(title: str) -> str:
    return re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")


def _section(file: Path, document: Json) -> Iterator[str]:
    source = document["source"]
    entries = [parse_entry(item) for item in document["rules"]]
    yield f"## {document['family']}\n"
    yield f"[{file.name}](../cmp/rules/families/{file.name})."
    yield f"From {source if isinstance(source, str) else '; '.join(source)}.\n".replace("*", r"\*")
    if installers := [words for item in parse_installers(document) for words in _installed_by(item)]:
        yield f"Installed by {'; '.join(installers)}.\n"
    if rows := list(_rows(entries)):
        yield from ("| Rule | On | Effect | Why |\n| --- | --- | --- | --- |", *rows, "")
    if placed := [
        f"- {_kinds(entry.kinds)}{_when(entry)}: {words}" for entry in entries if (words := _placed(entry))
    ]:
        yield from (*placed, "")


def _installed_by(installer: Installer) -> Iterator[str]:
    if installer.platform:
        yield f"{installer.platform} itself"
    for what, names in (("chart", installer.charts), ("OLM package", installer.packages)):
        if names:
            yield f"{what} {', '.join(f'`{name}`' for name in names)}"


def _rows(entries: list[Entry]) -> Iterator[str]:
    for entry in entries:
        effects = {reference.rule: _asks(reference) for reference in entry.references}
        for rule in dict.fromkeys(product.rule for product in entry.products):
            effects[rule] = _makes([product for product in entry.products if product.rule == rule])
        effects |= {product.rule: f"makes the CRDs of its {product.by}" for product in entry.installs}
        for rule, effect in effects.items():
            yield f"| `{rule.id}` | {_kinds(entry.kinds)} | {effect} | {rule.why} |"


def _kinds(kinds: Iterable[str]) -> str:
    """The group is left out, except after a wildcard."""
    return ", ".join(dict.fromkeys(f"`{kind}`" if "*" in kind else kind.partition(".")[0] for kind in kinds))


def _asks(reference: Reference) -> str:
    targets = _kinds(reference.to) or "the kind that it names"
    relation = reference.relation.value
    if reference.strength is not Strength.REQUIRED:
        relation += f", {reference.strength.keyword}"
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
    if isinstance(role, Role):
        words.insert(0, role.value)
    health = f"Health: {entry.traits['health']}" if "health" in entry.traits else ""
    return ". ".join(filter(None, (", ".join(words), health)))


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
