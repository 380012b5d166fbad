"""The built-in families. Parsing all costs more than a small app does, so their text is searched first."""

import re
from functools import cache
from pathlib import Path

from cmp.fields import Json
from cmp.limits import Limits
from cmp.model.resource import is_custom_group
from cmp.rules.kinds import covers, domain
from cmp.rules.model import Entry, Installer
from cmp.rules.parse import parse_entry, parse_installers
from cmp.yamlio.read import read_documents

FAMILIES = Path(__file__).parent / "families"
# The only families with entries for Kubernetes' own kinds. An app without custom resources reads no other.
CORE_FAMILIES = [FAMILIES / f"{name}.yaml" for name in ("kubernetes", "opentelemetry", "pod")]
_KIND_LINE = re.compile(r"\n  - kind:(.*(?:\n {6}.*)*)")
_KIND = re.compile(r"[\w*][\w*.-]*")


@cache
def family_files() -> list[Path]:
    return sorted((file for file in FAMILIES.iterdir() if file.name.endswith(".yaml")), key=str)


@cache
def family_entries(file: Path) -> list[Entry]:
    return [parse_entry(item) for item in _document(file)["rules"]]


@cache
def family_installers(file: Path) -> list[Installer]:
    return parse_installers(_document(file))


@cache
def kinds_in(file: Path) -> frozenset[str]:
    """The kinds and patterns that the family has entries for, read off its text."""
    return frozenset(_KIND.findall(_kind_lines(file)))


def files_for(kind: str) -> list[Path]:
    """The families that have an entry for a kind."""
    files = family_files() if is_custom_group(kind.partition(".")[2]) else CORE_FAMILIES
    # Patterns are costly to compile, so only those that end as the kind does are tried.
    suffix = domain(kind)
    likely = (file for file in files if suffix in _kind_lines(file))
    return [file for file in likely if covers([k for k in kinds_in(file) if domain(k) == suffix], kind)]


def files_with_header(*words: str) -> list[Path]:
    """The families that have all the words above their `rules`, where `installed-by` stands."""
    return [file for file in family_files() if all(word in _header(file) for word in words)]


@cache
def _header(file: Path) -> str:
    return _text(file).partition("\nrules:")[0]


@cache
def _kind_lines(file: Path) -> str:
    return " ".join(_KIND_LINE.findall(_text(file)))


@cache
def _text(file: Path) -> str:
    return file.read_bytes().decode()


@cache
def _document(file: Path) -> Json:
    (document,) = read_documents(file.read_bytes(), file.name, Limits())
    value: Json = document.value
    return value
