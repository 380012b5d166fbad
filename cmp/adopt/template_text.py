"""Edits the sources of Applications in a chart's template, which is text and no YAML. The caller proves it.

repoURL: ...                              repoURL: ...
helm:                                     plugin:
  values: |                                 name: autowave
    {{- toYaml .x | nindent 8 }}            parameters:
                                              - name: helm
                                                string: |
                                                  values: |
                                                    {{- toYaml .x | nindent 14 }}
"""

import re
from dataclasses import dataclass

from cmp.adopt.results import Switch
from cmp.argocd.application import PLUGIN_NAME, RENDERERS
from cmp.errors import InputError
from cmp.yamlio.write.source_blocks import Written, plugin_field

# How much deeper a block lies as a parameter.
SHIFT = 6

_KEY = re.compile(r"( *(?:- +)?)([\w-]+):(?= |$)(.*)")
_ACTION = re.compile(r"\{\{.*?\}\}")
_OPENS = re.compile(r"\{\{-?\s*(?:if|range|with|define|block)\b")
_CLOSES = re.compile(r"\{\{-?\s*end\b")
_PRINTS_NOTHING = re.compile(r"\{\{-?\s*(?:(?:if|else|end|range|with|define)\b|/\*|\$\w*\s*:?=)")
_INDENT = re.compile(r"(\bn?indent )(\d+)")
_UNKNOWN_INDENT = re.compile(
    r"\{\{.*\bn?indent +[^\d ]|^\s*\{\{-?\s*(?:include|template|tpl)\b(?!.*indent \d)"
)
_OUR_PLUGIN = re.compile(
    rf"plugin:\n  name: {PLUGIN_NAME}\n(?:  parameters:\n"
    r"(?:    - name: (?:policy|on-conflict|hooks|wave-offset)\n      string: .*\n)*"
    rf"(?:    - name: ({'|'.join(RENDERERS)})\n      string: \|(.*)\n)?)?"
)


def source_lines(lines: list[str]) -> list[int]:
    """The index of one line in each source. A helper may write its `repoURL`, so a block counts too."""
    found: dict[range, int] = {}
    for index, line in enumerate(lines):
        key = _KEY.match(line)
        if not key or key[2] not in ("repoURL", "plugin", *RENDERERS):
            continue
        if _parent_key(lines, index, len(key[1])) in ("source", "sources", "drySource"):
            found.setdefault(_Source.around(lines, index).extent, index)
    return list(found.values())


def switched_lines(lines: list[str], anchor: int, switch: Switch) -> list[str]:
    """The template with the source at that line switched, if it is one to switch."""
    source = _Source.around(lines, anchor)
    fields = source.fields()
    if switch.undo:
        return source.without_plugin(fields["plugin"]) if "plugin" in fields else lines
    if "plugin" in fields or ("ref" in fields and fields.keys().isdisjoint({"path", "chart"})):
        return lines
    blocks = [index for index in source.extent if source.key_at(index) in RENDERERS]
    if len(blocks) > 1:
        raise InputError("its source has several blocks of options")
    if blocks:
        return source.with_plugin(blocks[0], switch)
    if any(_is_printing_action(lines[index]) for index in source.extent):
        raise InputError("a helper or a value writes fields of its source, which may be a block of options")
    end = source.end_of_field(anchor)
    return [*lines[:end], *source.plugin_lines(switch, None), *lines[end:]]


@dataclass(frozen=True, slots=True)
class _Source:
    lines: list[str]
    # The column of its keys.
    column: int
    extent: range

    @classmethod
    def around(cls, lines: list[str], anchor: int) -> "_Source":
        column = len(lines[anchor]) - len(lines[anchor].lstrip(" -"))
        start, end = anchor, anchor + 1
        while start and _depth(lines[start], column) >= column:
            start -= 1
        while end < len(lines) and _depth(lines[end], column) >= column:
            end += 1
        return cls(lines, column, range(start, end))

    def key_at(self, index: int) -> str:
        key = _KEY.match(self.lines[index])
        return key[2] if key and len(key[1]) == self.column else ""

    def fields(self) -> dict[str, int]:
        return {key: index for index in self.extent if (key := self.key_at(index))}

    def end_of_field(self, start: int) -> int:
        """After its last line of content, and after the `end` of each condition that opens within it."""
        end, depth = start + 1, 0
        for index in range(start + 1, self.extent.stop):
            line = self.lines[index]
            if self.key_at(index):
                break
            was_open = depth > 0
            depth += len(_OPENS.findall(line)) - len(_CLOSES.findall(line))
            if depth < 0:
                break
            is_content = _is_printing_action(line) and not _INDENT.search(line)
            if depth == 0 and (was_open or is_content or _depth(line, 0) > self.column):
                end = index + 1
        return end

    def plugin_lines(self, switch: Switch, block: str | None) -> list[str]:
        lines = plugin_field(PLUGIN_NAME, switch.parameters, block, Written("")).splitlines()
        return [" " * self.column + line for line in lines]

    def with_plugin(self, start: int, switch: Switch) -> list[str]:
        lines, end = self.lines, self.end_of_field(start)
        key = _KEY.match(lines[start])
        assert key
        plugin, body = self.plugin_lines(switch, key[2]), lines[start + 1 : end]
        if any(_UNKNOWN_INDENT.search(line) for line in lines[start:end]):
            raise InputError(
                f"a helper or a variable decides how far a part of its {key[2]} block is indented"
            )
        if _INDENT.search(key[3]) or key[3].lstrip().startswith("#"):
            plugin[-1] += _shifted_actions(key[3], SHIFT)
        elif key[3].strip():
            body = [" " * (self.column + 2) + key[3].strip(), *body]
        # The plugin is named even where a condition leaves the block out.
        opening = start
        if "-" not in key[1] and _is_wrapped(lines, start, end):
            opening -= 1
        always = len(self.plugin_lines(switch, None))
        plugin[0] = key[1] + plugin[0].lstrip()
        return [
            *lines[:opening],
            *plugin[:always],
            *lines[opening:start],
            *plugin[always:],
            *(_shifted(line, SHIFT) for line in body),
            *lines[end:],
        ]

    def without_plugin(self, start: int) -> list[str]:
        lines, end = self.lines, self.end_of_field(start)
        plain = [index for index in range(start, end) if not _is_silent(lines[index])]
        found = _OUR_PLUGIN.match("".join(f"{lines[index][self.column :]}\n" for index in plain))
        if not found:
            return lines
        header = plain[: found[0].count("\n")]
        prefix = lines[start][: self.column]
        edited = []
        for index in range(start, end):
            if index == header[-1] and found[1]:
                edited.append(f"{prefix}{found[1]}:{_shifted_actions(found[2], -SHIFT)}")
            elif index > header[-1]:
                edited.append(_shifted(lines[index], -SHIFT, deeper_than=self.column + SHIFT))
            elif index not in header:
                edited.append(lines[index])
        return [*lines[:start], *edited, *lines[end:]]


def _parent_key(lines: list[str], index: int, column: int) -> str:
    """A list's dashes may stand in the column of its key."""
    for line in reversed(lines[:index]):
        key = _KEY.match(line)
        if key and len(key[1]) < column:
            return key[2]
    return ""


def _is_wrapped(lines: list[str], start: int, end: int) -> bool:
    """Whether the lines between are all that one `if` or `with` holds."""
    before, after = lines[start - 1], "".join(lines[end : end + 1])
    is_condition = re.fullmatch(r"\s*\{\{-?\s*(?:if|with)\b[^{]*\}\}\s*", before)
    return bool(is_condition and _is_silent(after) and _CLOSES.search(after))


def _is_silent(line: str) -> bool:
    """Blank, or made of actions that print nothing."""
    return not _ACTION.sub("", line).strip() and all(map(_PRINTS_NOTHING.match, _ACTION.findall(line)))


def _is_printing_action(line: str) -> bool:
    return not _ACTION.sub("", line).strip() and not _is_silent(line)


def _depth(line: str, default: int) -> int:
    """The column at which a line's output starts, or the default for one that does not shape the YAML."""
    if _is_silent(line):
        return default
    if _is_printing_action(line) and (indent := _INDENT.search(line)):
        return int(indent[2])
    spaces = len(line) - len(line.lstrip(" "))
    return max(spaces, default) if line.lstrip().startswith(("#", "{{")) else spaces


def _shifted(line: str, shift: int, deeper_than: int = 0) -> str:
    spaces = len(line) - len(line.lstrip(" "))
    # Spaces in front of `{{ x | indent 8 }}` would reach its first line only.
    stays = re.match(r"\s*\{\{[^-].*\bindent \d", line)
    if line.strip() and not stays and spaces > deeper_than:
        line = " " * (spaces + shift) + line.lstrip(" ")
    return _shifted_actions(line, shift)


def _shifted_actions(line: str, shift: int) -> str:
    def shifted(action: re.Match[str]) -> str:
        return _INDENT.sub(lambda indent: f"{indent[1]}{int(indent[2]) + shift}", action[0])

    return _ACTION.sub(shifted, line)
