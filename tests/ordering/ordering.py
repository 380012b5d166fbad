"""Runs the stages in process, on objects instead of files."""

import json
import operator
import re
from fnmatch import fnmatchcase

from cmp.config.options import Hooks, OnConflict, Options, Policy
from cmp.infer import infer
from cmp.limits import Limits
from cmp.model.records import as_text
from cmp.plan import plan
from cmp.yamlio.manifest import Chunk
from cmp.yamlio.read import read
from cmp.yamlio.write import write

_SIGNS = {"<": operator.lt, "<=": operator.le, "=": operator.eq}


def flatten(objects):
    return [one for item in objects for one in (flatten(item) if isinstance(item, list) else [item])]


def text_of(objects):
    return "".join(f"---\n{json.dumps(one, indent=1)}\n" for one in flatten(objects))


class Ordered:
    def __init__(
        self,
        text,
        namespace="demo",
        policy="layered",
        on_conflict="fix",
        hooks="keep",
        wave_offset=0,
        config=None,
    ):
        self.stream = read([Chunk("app.yaml", text.encode())], Limits())
        self.graph = infer(self.stream.manifests, namespace, config)
        self.plan = plan(
            self.graph, Options(Policy(policy), OnConflict(on_conflict), Hooks(hooks), wave_offset)
        )
        self.steps = {resource.ref: step for resource, step in self.plan.steps.items()}
        self.edits = {resource.ref: edit for resource, edit in self.plan.edits.items()}
        self.codes = [finding.code.value for finding in self.plan.findings]
        self.failed = any(finding.severity.value == "error" for finding in self.plan.findings)
        self.report = "\n".join(map(as_text, self.plan.findings))

    @property
    def output(self):
        return write(self.stream, {resource.manifest: edit for resource, edit in self.plan.edits.items()})

    def found_by(self, rule):
        """The dependencies of the rules that match a glob, as `ConfigMap/a -> Job/b`, with their demands."""
        return {
            f"{one.prerequisite} -> {one.consumer}": f"{one.relation.name} {one.strength.name}".lower()
            for one in self.graph.dependencies
            if fnmatchcase(one.rule.id, rule)
        }

    def moved_earlier(self):
        """The active resources ahead of wave 0."""
        return {one.ref for one, step in self.plan.steps.items() if one.is_active and step.wave < 0}

    def expect(self, *chains):
        """Each chain reads like `ConfigMap/a < Job/b = -1 <= last`, over phase and wave."""
        for chain in chains:
            words = chain.split()
            steps = [self._step(term) for term in words[::2]]
            for left, sign, right in zip(steps, words[1::2], steps[1:], strict=False):
                assert _SIGNS[sign](left, right), f"{chain}: {self.steps}"
        return self

    def _step(self, term):
        if term == "last":
            return max(step for step in self.steps.values() if step.phase <= 0)
        return (0, int(term)) if re.fullmatch(r"-?\d+", term) else self.steps[term]


def order(*objects, **options):
    return Ordered(text_of(objects), **options)
