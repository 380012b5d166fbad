"""Block YAML that Go and PyYAML both read back to the same value."""

import re

import yaml

from cmp.yamlio.read.scalars import BadValueError, plain

# A literal block would turn these into line feeds.
_ODD_BREAK = re.compile("[\r\x85\u2028\u2029]")


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def dump(value: object) -> str:
    text = yaml.dump(value, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=-1)
    return text.removesuffix("...\n") if text.endswith("\n...\n") else text


def _represent_text(dumper: _Dumper, text: str) -> yaml.ScalarNode:
    style = None
    if _ODD_BREAK.search(text) or not _stays_text(text):
        style = '"'
    elif "\n" in text:
        style = "|"
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _stays_text(text: str) -> bool:
    try:
        return isinstance(plain(text), str)
    except BadValueError:
        return False


_Dumper.add_representer(str, _represent_text)
