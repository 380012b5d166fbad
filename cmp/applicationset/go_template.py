"""Fills in Go templates with Helm's engine, many in one run."""

import json
import os
import re
import shutil
from base64 import b64decode
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from cmp.applicationset.dialect import Dialect, TemplateError
from cmp.applicationset.faults import FieldError
from cmp.applicationset.parameters import TextMap
from cmp.errors import InputError
from cmp.fields import FieldPath, Json
from cmp.limits import Limits
from cmp.render.process.runner import RendererError, start_runner

_CHART = Path(__file__).with_name("chart")
_FILLED = re.compile(rb'^- "(.*)"$', re.MULTILINE)
# Helm's account of where in our chart it was, which comes before the cause.
_BEFORE_THE_CAUSE = re.compile(
    r".*(?: at <.*?>:\s| error at \(set/.*?\): |error calling include:\s)", re.DOTALL
)


class Job(NamedTuple):
    template: str
    row: Json
    field: FieldPath


@dataclass(frozen=True, slots=True)
class GoTemplates:
    missing_key: str
    environ: Mapping[str, str]
    limits: Limits

    def fill(self, jobs: Sequence[Job]) -> list[str]:
        if not jobs:
            return []
        try:
            return self._run_helm(jobs)
        except TemplateError as error:
            if len(jobs) == 1:
                raise FieldError(jobs[0].field, f"the template cannot be filled in: {error}") from None
        except InputError as error:
            raise FieldError(jobs[0].field, f"Go templates are filled in by Helm, and {error}") from None
        # Helm stops at the first error, and does not always say where. Halving finds the job.
        middle = len(jobs) // 2
        return self.fill(jobs[:middle]) + self.fill(jobs[middle:])

    def _run_helm(self, jobs: Sequence[Job]) -> list[str]:
        environ = {"PATH": self.environ.get("PATH", os.defpath)}
        command = ["helm", "template", "chart", "--set-file=batch=batch.json"]
        with start_runner(environ, self.limits) as runner:
            self._write_chart(jobs, runner.scratch)
            try:
                printed = runner.run("helm template", command, runner.scratch)
            except RendererError as error:
                cause = _BEFORE_THE_CAUSE.sub("", str(error), count=1).partition("\n\nUse --debug")[0]
                raise TemplateError(" ".join(cause.split())) from None
        return [b64decode(text).decode(errors="replace") for text in _FILLED.findall(printed)]

    def _write_chart(self, jobs: Sequence[Job], folder: Path) -> None:
        rows = {id(job.row): job.row for job in jobs}
        row_numbers = {key: number for number, key in enumerate(rows)}
        templates = {text: number for number, text in enumerate(dict.fromkeys(job.template for job in jobs))}
        dialect = Dialect(self.missing_key, set(_text_maps(list(rows.values()))))

        files = folder / "chart/templates"
        files.mkdir(parents=True)
        for own in ("Chart.yaml", "templates/fill.yaml", "templates/_functions.tpl"):
            shutil.copyfile(_CHART / own, files.parent / own)
        for template, number in templates.items():
            (files / f"_{number}.tpl").write_bytes(dialect.for_helm(template).encode(errors="replace"))
        listed = [{"template": templates[job.template], "row": row_numbers[id(job.row)]} for job in jobs]
        (folder / "batch.json").write_text(json.dumps({"rows": list(rows.values()), "jobs": listed}))


def _text_maps(value: object) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from _text_maps(item)
    elif isinstance(value, dict):
        for key, item in value.items():
            if isinstance(item, TextMap):
                yield key
            else:
                yield from _text_maps(item)
