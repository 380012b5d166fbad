"""Findings as GitHub's workflow commands, which annotate a pull request."""

from collections.abc import Iterator, Sequence

from cmp.report.annotations import Annotation, Notice
from cmp.terminal import printable
from cmp.yamlio.manifest import Location


def workflow_commands(
    annotations: Sequence[Annotation], notices: Sequence[Notice], *, names_apps: bool
) -> Iterator[str]:
    for notice in notices:
        yield _command(notice.level, notice.place, notice.subject, notice.text.split("\n"))
    for annotation in annotations:
        found = annotation.finding
        title = found.code
        if names_apps and annotation.app:
            title += f" in {annotation.app}"
        place = annotation.anchor(found.file, found.line)
        yield _command(found.severity, place, title, [found.message, *found.details()])


def _command(level: str, place: Location | None, title: str, lines: list[str]) -> str:
    properties = place._asdict() if place else {}
    properties["title"] = f"autowave: {title}"
    settings = ",".join(f"{key}={_escaped(str(value), '%:,')}" for key, value in properties.items())
    return f"::{level} {settings}::" + "%0A".join(_escaped(line, "%") for line in lines)


def _escaped(text: str, reserved: str) -> str:
    return printable(text).translate({ord(character): f"%{ord(character):02X}" for character in reserved})
