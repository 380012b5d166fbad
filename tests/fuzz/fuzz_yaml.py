"""Fuzzes the reader and the writer. `make fuzz` runs it; arguments go to libFuzzer.

Inputs that reach new code are kept in build/fuzz/corpus, and a failing one in build/fuzz.
`make fuzz ARGS=FILE` runs that one file again.
"""

import random
import sys
from pathlib import Path

import atheris

ROOT = Path(__file__).parents[2]
sys.path.insert(0, str(ROOT))

with atheris.instrument_imports(include=["cmp"]):
    from cmp.errors import InputError
    from cmp.limits import Limits
    from cmp.yamlio.manifest import Chunk
    from cmp.yamlio.read import read
    from tests.write.promises import check_dump, check_edit
    from tests.write.styles import styled_stream

# Far below the defaults, so that each guard is reached, and the output is well within them.
LIMITS = Limits(max_objects=12, max_depth=20, max_alias_nodes=2_000)
MANIFEST = b"kind: Namespace\nmetadata:\n  name: neighbour\n"
WORDS = [
    *[
        "kind: A\n",
        "metadata:",
        "annotations:",
        "items:",
        "argocd.argoproj.io/sync-wave:",
        "\n---\n",
        "\n...\n",
    ],
    *[
        "&a ",
        "*a",
        "<<: ",
        "? ",
        "- ",
        "!!map ",
        "!!str ",
        "!!binary ",
        "!!merge ",
        "!!null ",
        "! ",
        "|+\n",
        ">2-\n",
    ],
    *["\n  ", "\r\n", "\x85", "\u2028", "\ufeff", "\\N", "\\/", "\\ud83c\\udf0a", "# Source: a\n", " # a\n"],
]


def try_input(data):
    """The first byte picks how the rest is read, and which edit it gets."""
    first, way = divmod(data[0] if data else 0, 4)
    chunks = [
        [Chunk("stream", data[1:])],
        [Chunk("a.yaml", data[1:], True)],
        [Chunk("a.json", data[1:], True)],
        [Chunk(name, text, True) for name, text in (("a", MANIFEST), ("b", data[1:]), ("c", MANIFEST))],
    ][way]
    try:
        stream = read(chunks, LIMITS)
    except InputError:
        return
    check_edit(stream, first)
    for manifest in stream.manifests[:2]:
        check_dump(manifest.body)
        assert manifest.origin.locate(("metadata", "annotations", 0)).line > 0


def mutate(data, max_size, seed):
    """Changes of single bytes seldom leave nested YAML valid, so half of the changes move whole lines."""
    rng = random.Random(seed)
    lines = data[1:].splitlines(keepends=True)
    if not lines or rng.random() < 0.5:
        return atheris.Mutate(data, max_size)
    at = rng.randrange(len(lines))
    head, line = rng.choice(lines), lines[at]
    cut = rng.choice([0, len(line) - len(line.lstrip()), line.find(b":") + 1, len(line.rstrip())])
    word = rng.choice([b"", b" "]) + rng.choice(WORDS).encode()
    lines[at] = rng.choice([b"", head + line, line[:cut] + word + line[cut:], line[:cut] + head.lstrip()])
    return (bytes([rng.randrange(256)]) + b"".join(lines))[:max_size]


def workspace():
    folder = ROOT / "build" / "fuzz"
    corpus = folder / "corpus"
    corpus.mkdir(parents=True, exist_ok=True)
    seeds = [text for seed in range(1_000) if len(text := styled_stream(seed).encode()) < 700]
    seeds += [b'{"kind": "A", "metadata": {"a": [1.0, "\\u007f"]}}'] * 4
    for number, seed in enumerate(seeds):
        (corpus / f"seed-{number}").write_bytes(bytes([number % 256]) + seed)
    words = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in WORDS)
    (folder / "words").write_text("".join(f'"{word}"\n' for word in words))
    return [
        f"-artifact_prefix={folder}/",
        f"-dict={folder / 'words'}",
        "-max_len=1000",
        "-timeout=10",
    ], corpus


if __name__ == "__main__":
    options, corpus = workspace()
    has_input = any(not argument.startswith("-") for argument in sys.argv[1:])
    arguments = [sys.argv[0], *options, *sys.argv[1:], *([] if has_input else [str(corpus)])]
    atheris.Setup(arguments, try_input, custom_mutator=mutate)
    atheris.Fuzz()
