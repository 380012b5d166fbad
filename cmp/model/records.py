"""Findings and edges as plain data, with every place looked up."""

from dataclasses import dataclass

from cmp.fields import format_path
from cmp.model.dependency import Dependency
from cmp.model.finding import Finding, location_of


@dataclass(frozen=True, slots=True)
class Link:
    consumer: str
    prerequisite: str
    rule: str
    why: str
    # The object that has the field.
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
    code: str
    severity: str
    message: str
    file: str
    line: int
    objects: list[str]
    chain: list[Link]
    remedy: str

    def details(self) -> list[str]:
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
