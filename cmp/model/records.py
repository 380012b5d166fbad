"""Findings and dependencies as plain data, with every place looked up, and their wording as text."""

from collections.abc import Callable
from dataclasses import dataclass

from cmp.fields import format_path
from cmp.model.dependency import Dependency
from cmp.model.finding import Finding, location_of
from cmp.terminal import printable

# Escapes a piece of text, and may give it a style: `bold` or a colour.
Paint = Callable[[str, str], str]
SEVERITY_COLOURS = {"error": "red", "warning": "yellow"}


def _unpainted(text: str, _style: str) -> str:
    return printable(text)


@dataclass(frozen=True, slots=True)
class Link:
    """One dependency, with the rule and the field that show it. Its fields are JSON output."""

    consumer: str
    prerequisite: str
    rule: str
    why: str
    # The resource that has the field.
    holder: str
    field: str
    file: str
    line: int

    @property
    def place(self) -> str:
        holder = "" if self.holder == self.consumer else f" of {self.holder}"
        return f"at {self.field or 'the top'}{holder} ({self.file}:{self.line})"

    @property
    def claim(self) -> str:
        return f"{self.consumer} needs {self.prerequisite}"


@dataclass(frozen=True, slots=True)
class Record:
    """One finding. Its fields are JSON output."""

    code: str
    severity: str
    message: str
    file: str
    line: int
    objects: list[str]
    chain: list[Link]
    remedy: str

    def lines(self, paint: Paint = _unpainted) -> list[str]:
        """The finding as every command prints it, safe for a terminal."""
        place = paint(f"{self.file}:{self.line}", "bold")
        label = paint(f"{self.severity}[{self.code}]", SEVERITY_COLOURS[self.severity])
        details = [f"  {paint(line, '')}" for line in self.details()]
        return [f"{place}: {label}: {paint(self.message, '')}", *details]

    def details(self) -> list[str]:
        """What follows the message: the evidence, then the remedy. Not escaped."""
        links = [f"{link.place}, by rule {link.rule}" for link in self.chain]
        if len(links) > 1:
            links = [f"{link.claim} {words}" for link, words in zip(self.chain, links, strict=True)]
        return [*links, f"remedy: {self.remedy}"]


def link_of(dependency: Dependency) -> Link:
    ends = dependency.consumer.ref, dependency.prerequisite.ref
    return Link(
        *ends, *dependency.rule, dependency.holder.ref, format_path(dependency.path), *location_of(dependency)
    )


def record_of(finding: Finding) -> Record:
    return Record(
        finding.code.value,
        finding.severity.value,
        finding.message,
        *finding.location,
        [resource.ref for resource in finding.resources],
        [link_of(dependency) for dependency in finding.chain],
        finding.remedy,
    )


def as_text(finding: Finding) -> str:
    return "\n".join(record_of(finding).lines())
