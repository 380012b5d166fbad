"""Files as editors and other programs save them read the same as clean ones, and can be edited."""

import json

import pytest
import yaml

from cmp.errors import InputError
from tests.read.reading import bodies, read_text
from tests.write.promises import check_edit

OBJECT = {
    "apiVersion": "v1",
    "data": {"greeting": "naïve 波 🌊", "list": ["a", 1]},
    "kind": "ConfigMap",
    "metadata": {"annotations": {"équipe": "магазин"}, "name": "settings"},
}


def as_yaml(**style):
    return yaml.safe_dump(OBJECT, allow_unicode=True, **style)


CLEAN = as_yaml()
SAVED = {
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "CRLF twice": CLEAN.replace("\n", "\r\r\n"),
    "mixed line ends": CLEAN.replace("\n", "\r\n", 7),
    "BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16 LE": f"\ufeff{CLEAN}".replace("\n", "\r\n").encode("utf-16-le"),
    "UTF-16 BE": f"\ufeff{CLEAN}".encode("utf-16-be"),
    "no final line end": CLEAN.rstrip(),
    "trailing spaces": CLEAN.replace("\n", "  \t\n"),
    "blank lines": CLEAN.replace("\n", "\n\n"),
    "all indented": "".join(f"   {line}\n" for line in CLEAN.splitlines()),
    "wide indentation": as_yaml(indent=8),
    "markers": as_yaml(explicit_start=True, explicit_end=True),
    "flow style": as_yaml(default_flow_style=True),
    "all quoted": as_yaml(default_style='"'),
    "canonical": as_yaml(canonical=True),
    "JSON": json.dumps(OBJECT, separators=(",", ":")),
    "JSON from PowerShell": json.dumps(OBJECT, indent="\t").replace("\n", "\r\n").encode("utf-16"),
}


@pytest.mark.parametrize("from_directory", [False, True])
@pytest.mark.parametrize("form", SAVED)
def test_saved_file(form, from_directory):
    assert bodies(SAVED[form], from_directory=from_directory) == [OBJECT]
    assert "sync-wave" in check_edit(read_text(SAVED[form], from_directory=from_directory))


def test_lone_carriage_returns_are_named_as_the_cause():
    with pytest.raises(InputError, match=r":1: .* lone carriage return"):
        read_text("---\rkind: A\r")
