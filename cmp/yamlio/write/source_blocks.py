"""Moves a field of a mapping into a string and back, with its comments. The caller checks the result."""

import re
from dataclasses import dataclass

from cmp.fields import FieldPath, Json
from cmp.yamlio.read.json_text import to_json
from cmp.yamlio.read.tree import Collection, Field, compose
from cmp.yamlio.write.block import dump


class BorrowedError(Exception):
    """The field is not written in its place, but comes through an alias or a merge."""


@dataclass(frozen=True, slots=True)
class Written:
    """A value as YAML text that stands alone, and the comment beside its key."""

    text: str
    remark: str = ""


def mapping_at(text: str, path: FieldPath) -> Collection:
    node = compose(text)
    for step in path:
        if not isinstance(node, Collection):
            raise BorrowedError
        node = node.children[step] if isinstance(step, int) else _own_field(node, step).value
    if not isinstance(node, Collection):
        raise BorrowedError
    return node


def spellings(text: str, path: FieldPath, key: str, value: object) -> list[Written]:
    """Ways to write a field's value on its own, the most faithful first. Some may read differently."""
    field = _own_field(mapping_at(text, path), key)
    node, remark = field.value, _remark(text, field.key.end)
    if isinstance(node, Collection) and not node.flow:
        start = _line_end(text, field.key.end)
        column = _column(text, node.children[0].start)
        # Blank lines at the end belong to the value only if it closes with a `|+` scalar.
        ends = (_field_end(text, field), _line_end(text, node.end - 1))
        texts = [re.sub(f"(?m)^ {{1,{column}}}", "", text[start:end]) for end in ends]
    else:
        texts = [text[node.start : node.end] + "\n"]
    return [Written(each, remark) for each in (*texts, dump(value))]


def remark_beside(text: str, path: FieldPath, key: str) -> str:
    """The comment on the line of a key, if that line is written where the path says."""
    try:
        return _remark(text, _own_field(mapping_at(text, path), key).key.end)
    except BorrowedError:
        return ""


def plugin_field(plugin: str, settings: list[Json], parameter: str | None, block: Written) -> str:
    """The block comes last among the parameters."""
    lines = f"plugin:\n  name: {plugin}\n"
    if settings or parameter:
        lines += "  parameters:\n"
    if settings:
        lines += _indent(dump(settings), 4)
    if parameter is None:
        return lines
    indentation = "2" if block.text.lstrip("\n").startswith(" ") else ""
    chomping = "+" if block.text.endswith("\n\n") else ""
    header = f"|{indentation}{chomping}{block.remark}"
    return f"{lines}    - name: {parameter}\n      string: {header}\n{_indent(block.text, 8)}"


def native_field(key: str, block: Written) -> str:
    if re.fullmatch(r"\{.*\}\n?", block.text):
        return f"{key}: {block.text.strip()}{block.remark}\n"
    return f"{key}:{block.remark}\n" + _indent(block.text.removesuffix("\n") + "\n", 2)


def replace_field(text: str, path: FieldPath, key: str | None, lines: str, result: Json) -> str:
    """Puts lines in a field's place, or without a key after the last. `result` is the mapping afterwards."""
    mapping = mapping_at(text, path)
    if mapping.flow:
        return text[: mapping.inside - 1] + to_json(result) + text[mapping.end :]
    lines = _indent(lines, _column(text, mapping.children[0].start))
    field = _own_field(mapping, key) if key else Field(mapping.children[-2], mapping.children[-1])
    end = _field_end(text, field)
    if lines.endswith("\n\n") or re.search(r"[|>][1-9]?\+", text[field.key.start : end]):
        end = max(end, _line_end(text, field.value.end - 1))
    if key is None:
        return text[:end] + lines + text[end:]
    before = text[: field.key.start]
    if not lines and before.rstrip(" ").endswith("\n"):
        return before.rstrip(" ") + text[end:]
    # The key may share its line with the dash of a list entry.
    return before + (lines + text[end:]).lstrip(" ")


def _own_field(mapping: Collection, key: str) -> Field:
    if key not in mapping.fields or mapping.fields[key].merged:
        raise BorrowedError
    return mapping.fields[key]


def _field_end(text: str, field: Field) -> int:
    """The end of the field's last line, with the comments below it that are indented as its content."""
    end = _line_end(text, len(text[: field.value.end].rstrip()))
    deeper = re.compile(rf"(?:(?: *\n)* {{{_column(text, field.key.start) + 1},}}#.*\n)*").match(text, end)
    return deeper.end() if deeper else end


def _remark(text: str, key_end: int) -> str:
    match = re.compile(r" *:(?: +(?:&\S+|\|[-+1-9]*|\{.*\}))?( +#.*)\n").match(text, key_end)
    return match[1] if match else ""


def _line_end(text: str, at: int) -> int:
    return text.index("\n", at) + 1


def _column(text: str, at: int) -> int:
    return at - text.rfind("\n", 0, at) - 1


def _indent(text: str, spaces: int) -> str:
    return re.sub("(?m)^(?=.)", " " * spaces, text)
