"""The findings that a team has accepted, so that only new ones fail a check."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from cmp.errors import InputError
from cmp.fleet.own_files import read_own_file
from cmp.limits import Limits
from cmp.model.records import Record
from cmp.yamlio.write import dump

_HEADING = "# Findings that `cmp fleet check` accepts. `--update-baseline` rewrites this file.\n"


class Identity(NamedTuple):
    """A finding without its place and its wording, which change although the fault does not."""

    applications: tuple[str, ...]
    code: str
    # A warning that has become an error is new.
    severity: str
    objects: tuple[str, ...]

    @classmethod
    def of(cls, finding: Record, applications: tuple[str, ...]) -> "Identity":
        return cls(applications, finding.code, finding.severity, tuple(finding.objects))

    def is_part_of(self, other: "Identity") -> bool:
        """One finding names all that share its cause, so mending some of them leaves a smaller one."""
        return (
            (self.code, self.severity) == (other.code, other.severity)
            and self != other
            and bool(self.objects)
            and set(self.applications) <= set(other.applications)
            and set(self.objects) <= set(other.objects)
        )


Baseline = Counter[Identity]


def read_baseline(file: Path, limits: Limits) -> Baseline:
    entries = filter(None, read_own_file(file, "baseline.schema.json", limits).value.get("accepted", ()))
    return Counter(
        Identity(
            tuple(entry.get("applications", ())),
            entry["code"],
            entry["severity"],
            tuple(entry.get("objects", ())),
        )
        for entry in entries
    )


def write_baseline(file: Path, baseline: Baseline) -> None:
    entries = [
        {**found._asdict(), "applications": list(found.applications), "objects": list(found.objects)}
        for found in sorted(baseline.elements())
    ]
    # An interrupted write must leave the old file whole.
    draft = file.with_name(f"{file.name}.new")
    try:
        draft.write_text(_HEADING + dump({"version": 1, "accepted": entries}), encoding="utf-8")
        draft.replace(file)
    except OSError as error:
        raise InputError(
            f"cannot write {file}: {error.strerror}; name another file with --baseline"
        ) from None
