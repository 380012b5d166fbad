"""Switches the Applications in a chart's templates, where a render before and after proves the edit right."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from cmp.adopt.documents import Prepare, switched_manifest
from cmp.adopt.manifests import definition_of
from cmp.adopt.rehearsal import Rehearsal, Use
from cmp.adopt.renders import UnprovenError, switched_among, title_of
from cmp.adopt.results import Result, State, Subject, Switch
from cmp.adopt.template_lines import split_lines
from cmp.adopt.template_text import is_switched_already, source_lines, switched_lines
from cmp.errors import InputError
from cmp.fields import text
from cmp.limits import Limits
from cmp.render.repository import real_path
from cmp.yamlio.manifest import Location, Manifest
from cmp.yamlio.read import read_documents

_MAKES_LINES = re.compile(rb"\{\{[^}]*\b(?:n?indent|toYaml|include|template|tpl)\b")


def chart_of(file: Path) -> Path | None:
    """The chart among whose templates the file is."""
    folders = (folder.parent for folder in file.parents if folder.name == "templates")
    return next((folder for folder in folders if (folder / "Chart.yaml").is_file()), None)


def needs_rendering(file: Path, data: bytes, limits: Limits) -> bool:
    """A template that is YAML as it stands, and fills in only single values, can be edited as YAML."""
    if not chart_of(file):
        return False
    try:
        read_documents(data, "", limits)
    except InputError:
        return True
    return bool(_MAKES_LINES.search(data))


@dataclass(slots=True)
class Template:
    file: Path
    data: bytes
    uses: Sequence[Use]
    rehearsal: Rehearsal
    switch: Switch
    prepare: Prepare
    # Whether to make an edit that switches all of these together.
    is_wanted: Callable[[Sequence[Subject]], bool]
    # By the line of a source, why it was not edited.
    _refusals: dict[int, InputError] = field(default_factory=dict)
    _switched: set[str] = field(default_factory=set)

    def rewrite(self) -> tuple[bytes, list[Result]]:
        written = self.data.decode(errors="surrogateescape")
        lines = split_lines(written.replace("\r\n", "\n"))
        try:
            rendered = original = [each for use in self.uses for each in self.rehearsal.unedited(use)]
        except InputError as error:
            remedy = "give it values with -f, or name the root that renders it with --fleet"
            return self.data, [self._unrendered(lines, f"its chart does not render; {remedy}\n{error}")]
        # An edit can be proven only if the file gives an Application, or lends a helper to one that does.
        is_used = "define" in written or any(self._is_from_here(manifest) for manifest in original)
        # From the end, so that the sources yet to come keep their lines.
        for anchor in reversed(source_lines(lines) if is_used else []):
            try:
                lines, rendered = self._try_source(lines, rendered, anchor)
            except InputError as error:
                self._refusals["\n".join(lines[: anchor + 1]).count("\n") + 1] = error
        results = list(dict.fromkeys(self._results(original, rendered)))
        if not results:
            reason = "it gives no Application with these values; give others with -f, or use --fleet"
            return self.data, [self._unrendered(lines, reason)]
        return self._encoded(lines) if self._switched else self.data, results

    def _try_source(
        self, lines: list[str], before: list[Manifest], anchor: int
    ) -> tuple[list[str], list[Manifest]]:
        try:
            edited = switched_lines(lines, anchor, self.switch)
        except InputError as error:
            raise UnprovenError(str(error)) from None
        if edited == lines:
            return lines, before
        try:
            after = self._render(edited)
        except InputError:
            raise UnprovenError("the chart would not render after the edit") from None
        switched = list(switched_among(before, after, self.switch, self.prepare))
        if not switched or not self.is_wanted([self._subject(manifest) for manifest in switched]):
            return lines, before
        self._switched.update(title_of(manifest.body) for manifest in switched)
        return edited, after

    def _results(self, original: list[Manifest], final: list[Manifest]) -> Iterator[Result]:
        for old, new in zip(original, final, strict=True):
            is_switched = title_of(old.body) in self._switched
            if not (is_switched or self._is_from_here(old)) or not definition_of(
                old.body, self.switch.limits
            ):
                continue
            subject = self._subject(old)
            left_to_do = switched_manifest(new.body, self.switch, self.prepare)[1]
            if is_switched and left_to_do.state is State.DONE:
                yield replace(switched_manifest(old.body, self.switch, self.prepare)[1], subject=subject)
            elif left_to_do.state is State.SWITCHED:
                yield self._not_edited(subject)
            else:
                yield replace(left_to_do, subject=subject)

    def _is_from_here(self, manifest: Manifest) -> bool:
        return real_path(self._subject(manifest).location.file) == self.file

    def _not_edited(self, subject: Subject) -> Result:
        lines = sorted(self._refusals)
        nearest = [line for line in lines if line >= subject.location.line][:1] or lines[-1:]
        error = UnprovenError("no edit of its template was found that switches it")
        cause = self._refusals[nearest[0]] if nearest else error
        return Result(subject, State.REFUSED, str(cause), needs_hand_edit=isinstance(cause, UnprovenError))

    def _unrendered(self, lines: list[str], reason: str) -> Result:
        subject = Subject(Location(os.path.relpath(self.file), 1))
        if is_switched_already(lines, self.switch):
            return Result(subject, State.DONE)
        return Result(subject, State.REFUSED, reason, needs_hand_edit=True)

    def _subject(self, manifest: Manifest) -> Subject:
        file, line = manifest.origin.locate(())
        location = Location(self.rehearsal.original_of(file), line)
        return Subject(location, text(manifest.body, "kind"), text(manifest.body, "metadata", "name"))

    def _render(self, lines: list[str]) -> list[Manifest]:
        edits = {self.file: self._encoded(lines)}
        return [manifest for use in self.uses for manifest in self.rehearsal.render(use, edits)]

    def _encoded(self, lines: list[str]) -> bytes:
        newline = "\r\n" if b"\r\n" in self.data else "\n"
        return "\n".join(lines).replace("\n", newline).encode(errors="surrogateescape")
