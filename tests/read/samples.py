"""Odd input, and how Argo CD reads it. tests/e2e/test_reading.py checks it all against a repo-server."""

A, B = {"kind": "A"}, {"kind": "B"}
JSON_A, JSON_B = '{"kind": "A"}', '{"kind": "B"}'
# With these words in a file, Argo CD reports a fault in it instead of passing over the file.
MANIFEST_WORDS = "# apiVersion: kind: metadata:\n"

# What may follow `v: `, and its value.
VALUES = {
    **dict.fromkeys(["y", "Y", "yes", "On", "TRUE", "!!bool yes"], True),
    **dict.fromkeys(["n", "No", "off", "OFF"], False),
    **dict.fromkeys(["", "~", "Null", "!!null ''"]),
    **{text: text for text in ["yEs", "12:30:45", "2026-01-02", "2026-01-02T03:04:05Z", "=", "<<", "_1"]},
    **{text: text for text in ["0b2", "1e400", "._5", "a:]", "a\\/", "a\\'", "a?b", "a\ufeffb", "波🌊"]},
    **{"0644": 420, "0o17": 15, "08": 8, "0x1F": 31, "-0x1F": -31, "0b11": 3, "0b-1": -1, "1_000": 1000},
    **{"+1": 1, "1e3": 1000, "1.0": 1, ".5": 0.5, "-.5": -0.5, ".5_0": 0.5, "09.5": 9.5, "1e21": 1e21},
    "9223372036854775807": 2**63 - 1,
    **{"!foo 1": "1", "! 1": "1", "!!str 1": "1", '!!int "1"': 1, "!!binary aGk=": "hi", "!!map a": "a"},
    **{r'"it\'s"': "it's", r'"\\\'"': "\\'", r'"\\/"': "\\/", r"'a\'": "a\\", r'"\U0001F30A\L"': "🌊\u2028"},
    **{"[a:]": ["a:"], "[a::, b]": ["a::", "b"], "{a:, b}": {"a:": None, "b": None}, "[a:b]": ["a:b"]},
    **{'{"a":[b]}': {"a": ["b"]}, '["a?b"]': ["a?b"], "[a: b]": [{"a": "b"}]},
    "{on: a, 0x10: b, 1.5: c, 1e30: d, 1e300: e}": {
        "true": "a",
        "16": "b",
        "1.5": "c",
        "1e+30": "d",
        ".inf": "e",
    },
    "{a: 1, a: 2}": {"a": 2},
    "{a: 1, <<: {a: 2}}": {"a": 2},
    "{<<: {a: 1}, a: 2}": {"a": 2},
    "{<<: [{a: 1}, {a: 2, b: 3}]}": {"a": 1, "b": 3},
    '{"<<": {a: 1}}': {"<<": {"a": 1}},
    "[&m <<, {*m : {a: 1}}]": ["<<", {"<<": {"a": 1}}],
    "[&a 1, *a, &a [2], *a]": [1, 1, [2], [2]],
    "\n  a: 1\n  \ufeffb: 2": {"a": 1, "\ufeffb": 2},
    "|\n  ---\n  a": "---\na\n",
    "|+\n  a\n\n---": "a\n\n",
    "|\r\n  a\r\n  b\r": "a\nb\n",
    "|\r\r\n  a\r\r\n  b\r\r": "a\nb\n",
}

# What may not follow `v: `, and what we say of it.
BAD_VALUES = {
    ".inf": "infinity",
    ".NaN": "infinity or NaN",
    "{~: a}": "a key in this mapping is null",
    "{{ .Values.name }}": "render the template first",
    "!!int a": "does not fit its !!int tag",
    "!!binary aGk": "not base64",
    r'"\/"': r"no `\/` escape",
    r'"\ud83c\udf0a"': "invalid Unicode character escape",
    "[http://a/b?c=d]": "no bare `?`",
    "{<<: a}": "merges no mapping",
    "[&l [{a: 1}], {<<: *l}]": "no alias of a list",
    "*.example.com": "while scanning an alias",
    "*a": "an alias has no anchor",
    "&a [*a]": "a value that contains it",
    "a: b": "mapping values are not allowed",
    '"a': "unexpected end of stream",
    "a\x7f": "no control characters",
}

# Whole texts, and their objects.
STREAMS = {
    "": [],
    "# a comment\n---\n---\nnull\n---\n": [],
    "kind: A": [A],
    "\ufeffkind: A\r\n---\r\nkind: B\r\n": [A, B],
    "kind: A\n---\n\ufeffkind: B\n": [A, B],
    "--- # a comment\nkind: A\n---#another\nkind: B\n---\t\n": [A, B],
    "kind: A\n...\nkind: B\n": [A],
    "kind: A\n...\n---\nkind: B\n": [A, B],
    "{kind: A}\n---\nkind: B\n": [A, B],
    f"{JSON_A}{JSON_B}\n": [A, B],
    f"{JSON_A}\n---\nkind: B\n": [A, B],
    f"---\n{JSON_A}\n{JSON_B}\n": [A],
    f"\xa0{JSON_A}\n": [A],
    '{\n\t"kind":\t"A"\n}\n': [A],
    "kind: List\nitems:\n- kind: A\n- kind: B\n": [A, B],
    "kind: Anything\nitems: [{kind: A}]\n": [A],
    "kind: List\nitems: [{kind: A, items: [{kind: B}]}]\n": [A | {"items": [B]}],
    "kind: A\nitems: []\n": [],
    "kind: A\nitems:\n": [],
    "kind: A\nitems:\nspec: 1\n": [A | {"items": None, "spec": 1}],
    "kind: A\nitems: {}\n": [A | {"items": {}}],
    "kind: AList\n": [{"kind": "AList"}],
}

# Whole texts that are refused, with the line and the cause that we give.
BAD_STREAMS = {
    "kind: A\n--- {kind: B}\n": (2, "only a comment may follow"),
    "kind: A\n----\nkind: B\n": (2, "only a comment may follow"),
    "%YAML 1.1\n---\nkind: A\n": (1, "invalid YAML"),
    "kind: A\n---\n{}\n": (3, "no kind"),
    "kind: A\n---\nname: b\nkind: 1\n": (4, "no kind"),
    "kind: A\n---\n- kind: B\n": (3, "expected a Kubernetes resource"),
    "kind: A\n---\nwords\n": (3, "expected a Kubernetes resource"),
    "kind: A\napiVersion: a/b/v1\n": (2, "two slashes"),
    "kind: &a A\n---\nkind: *a\n": (3, "no anchor"),
    "kind: A\nspec:\n\tb: 1\n": (3, "indented with a tab"),
    "kind: List\nitems:\n- kind: A\n- 1\n": (4, "expected a Kubernetes resource"),
    f"{JSON_A}\n{JSON_B}\n---\nkind: A\n": (3, "invalid JSON"),
}

# Files of a directory source, and their objects. None is a refusal.
FILES = [
    ("values.yaml", b"replicas: 2\n", []),
    ("playbook.yaml", b"- hosts: all\n", []),
    ("template.yaml", b"a: {{ b }}\n", []),
    ("kindless-first.yaml", b"a: 1\n---\nkind: A\n", []),
    ("bad-separator.yaml", b"kind: A\n--- !tag\nkind: B\n", []),
    ("kindless-second.yaml", b"kind: A\n---\na: 1\n", None),
    ("broken-manifest.yaml", b"apiVersion: v1\nkind: A\nmetadata: [\n", None),
    ("latin-1.yaml", b"kind: A\nv: \xe9\n", [A | {"v": "\ufffd"}]),
    ("little-endian.yaml", "\ufeffkind: A\n---\nkind: B\n".encode("utf-16-le"), [A, B]),
    ("big-endian.yaml", "\ufeffkind: A\nv: 🌊\n".encode("utf-16-be"), [A | {"v": "🌊"}]),
    ("fragile.yaml", rb'{kind: A, v: "\N\x7f\uffff"}', [A | {"v": "\x85\x7f\uffff"}]),
    ("escapes.json", rb'{"kind": "A", "v": "\/\\/\ud83c\udf0a\ud83c"}', [A | {"v": "/\\/🌊\ufffd"}]),
    ("raw.json", '{"kind": "A", "v": "\x7f\x85\u2028"}'.encode(), [A | {"v": "\x7f\x85\u2028"}]),
    ("spaced.json", b'\xef\xbb\xbf{"kind"\n:\t"A"}', [A]),
    ("stray-bracket.json", b'{"kind": "A"}}', [A]),
    ("two.json", f"{JSON_A}{JSON_B}".encode(), None),
    ("array.json", f"[{JSON_A}]".encode(), None),
    ("empty.json", b"", None),
    ("yaml.json", b"kind: A\n", None),
    ("nan.json", b'{"kind": "A", "v": NaN}', None),
]

# Values that we read otherwise than Argo CD does; None is a refusal. docs/input.md lists them.
DIFFERENCES = {
    "[a :]": (None, ["a :"]),
    '[a"b":]': (None, ['a"b":']),
    "{.inf: a}": (None, {".inf": "a"}),
    "{a: .inf, a: 1}": (None, {"a": 1}),
    "{1e7: a}": ({"10000000": "a"}, {"1e+07": "a"}),
    "[!!str, a]": (["", "a"], ["a"]),
    "!!binary 4oI=": ("\ufffd", "\ufffd\ufffd"),
    "!!timestamp a": ("a", None),
}


def holding(value):
    return f"kind: A\nv: {value}\n"
