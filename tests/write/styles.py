"""Makes streams of manifests in random YAML styles, with aliases and merges around the annotations."""

import random

from cmp.argocd.annotations import SYNC_OPTIONS, WAVE

SCALARS = [
    *["a", "y", "0400", "1e3", "12:30:45", "=", "~", "5", "-10", "two words", "naïve 波🌊", "!!str 7"],
    *["''", '"-10"', "'5'", '"a\\tb"', "'it''s'", '"# no comment"', '"{, }"', ""],
]
FIELDS = {
    "object": {"metadata": "metadata", "data": "annotations", "spec": "template"},
    "template": {"metadata": "metadata", "list": "list"},
    "metadata": {"name": "scalar", "annotations": "annotations", "labels": "annotations"},
    "annotations": {WAVE: "scalar", SYNC_OPTIONS: "scalar", "team": "scalar", "on": "scalar"},
    "List": {"spare": "items", "items": "items"},
}
KINDS = {"object": "ConfigMap", "List": "List"}
ENTRIES = {"items": "object", "list": "scalar"}


def styled_stream(seed):
    """Not every stream is valid: that would take a second YAML implementation."""
    rng = random.Random(seed)
    text = "---\n".join(_Document(rng).text() for _ in range(rng.choice([1, 1, 2])))
    text = text.removesuffix(rng.choice(["", "\n"]))
    return text.replace("\n", rng.choice(["\n", "\n", "\r\n"]))


class _Document:
    def __init__(self, rng):
        self.rng = rng
        self.oddness = rng.choice([0.02, 0.1, 0.3])
        self.anchors = {}

    def text(self):
        shape = self.rng.choice(["object", "object", "List"])
        flow = self.odd()
        return self.line_end() + self.collection(shape, self.rng.choice([0, 0, 2]), flow) + "\n" * flow

    def odd(self, weight=1):
        return self.rng.random() < self.oddness * weight

    def line_end(self):
        comment = f" # note {self.rng.randrange(10**9)};" * self.odd(2)
        return comment + " " * self.odd() + "\n" + "\n" * self.odd()

    def node(self, shape, column, flow):
        """What follows a colon or a dash. In block style, it ends with its line."""
        end = "" if flow else self.line_end()
        known = [name for name, anchored in self.anchors.items() if anchored == shape]
        if known and self.odd(2):
            return f" *{self.rng.choice(known)} {end}"
        if shape in ("metadata", "annotations") and self.odd(0.5):
            return self.rng.choice([" ", " null", " ~"]) + end
        name = f"a{self.rng.randrange(12)}" if self.odd(2) else None
        self.anchors.pop(name, None)
        anchor = f" &{name}" * bool(name)
        if shape == "scalar":
            text = self.scalar(column, flow)
        elif flow or self.odd():
            text = " " + self.collection(shape, column, flow=True) + end
        else:
            tag = (" !!seq" if shape in ENTRIES else " !!map") * self.odd(0.3)
            text = tag + end + self.collection(shape, column + self.rng.choice([1, 2, 2, 4]), flow=False)
        if name:
            self.anchors[name] = shape
        return anchor + text

    def scalar(self, column, flow):
        if flow or not self.odd():
            return f" {self.rng.choice(SCALARS)}" + ("" if flow else self.line_end())
        header, margin = self.rng.choice(["|", "|-", "|+", ">", "|2", ""]), " " * (column + 2)
        return f" {header}\n{margin}one\n\n{margin}two\n" + "\n" * self.rng.randrange(3)

    def collection(self, shape, column, flow):
        margin = " " * column
        if shape in ENTRIES:
            entries = [self.entry(ENTRIES[shape], column, flow) for _ in range(self.rng.randint(1, 3))]
        else:
            entries = self.fields(shape, column, flow)
        if not flow:
            return "".join(margin + entry for entry in entries)
        gap = self.line_end() + margin + " " if self.odd() else " "
        inner = f",{gap}".join(entries) + "," * (bool(entries) and self.odd())
        return f"[{inner}]" if shape in ENTRIES else f"{{{inner}{gap}}}"

    def entry(self, shape, column, flow):
        if flow:
            return self.node(shape, column, flow)
        if shape == "scalar" or self.odd(2):
            return "-" + self.node(shape, column, flow)
        return "- " + self.collection(shape, column + 2, flow).lstrip(" ")

    def fields(self, shape, column, flow):
        fields = list(FIELDS[shape].items())
        fields = (
            fields if shape == "List" else self.rng.sample(fields, self.rng.randint(1 - flow, len(fields)))
        )
        fields += [self.rng.choice(list(FIELDS[shape].items()))] * self.odd(0.5)
        if self.odd():
            fields.insert(self.rng.randint(0, len(fields)), ("<<", shape))
        entries = [self.key(key, column, flow) + self.node(inner, column, flow) for key, inner in fields]
        if shape in KINDS:
            entries.insert(self.rng.randint(0, len(entries)), f"kind: {KINDS[shape]}" + "\n" * (not flow))
        return entries

    def key(self, key, column, flow):
        if key == "<<" or not self.odd():
            return f"{key}:"
        explicit = f"? {key} :" if flow else f"? {key}\n{' ' * column}:"
        return self.rng.choice([f'"{key}":', f"'{key}' :", explicit])
