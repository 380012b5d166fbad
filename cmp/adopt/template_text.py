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
from itertools import takewhile

from cmp.adopt.results import Switch
from cmp.adopt.template_branches import refuse_image_updater, refuse_other_sources, refuse_unmovable_lines
from cmp.adopt.template_lines import (
    column_of,
    indent_of,
    is_printing_action,
    is_silent,
    key_of,
    nesting,
    pipelines,
    shifted,
    with_shifted_actions,
)
from cmp.argocd.application import PLUGIN_NAME, RENDERERS
from cmp.errors import InputError
from cmp.yamlio.write.source_blocks import Written, plugin_field

# How much deeper a block lies as a parameter.
SHIFT = 6

_OUR_PLUGIN = re.compile(
    rf"plugin:\n  name: {PLUGIN_NAME}\n(?:  parameters:\n"
    r"(?:    - name: (?:policy|on-conflict|hooks|wave-offset)\n      string: .*\n)*"
    rf"(?:    - name: ({'|'.join(RENDERERS)})\n      string: \|(.*)\n)?)?"
)


def source_lines(lines: list[str]) -> list[int]:
    """The index of one line in each source. A helper may write its `repoURL`, so a block counts too."""
    found: dict[range, int] = {}
    for index, line in enumerate(lines):
        key = key_of(line)
        if not key or key[2] not in ("repoURL", "plugin", *RENDERERS):
            continue
        if _parent_key(lines, index, len(key[1])) in ("source", "sources", "drySource"):
            found.setdefault(_Source.around(lines, index).extent, index)
    return list(found.values())


def is_switched_already(lines: list[str], switch: Switch) -> bool:
    """As far as its text shows."""
    named = sum(PLUGIN_NAME in line and "name:" in line for line in lines)
    if switch.undo:
        return not named
    return not switch.settings and 0 < len(source_lines(lines)) <= named


def switched_lines(lines: list[str], anchor: int, switch: Switch) -> list[str]:
    """The template with the source at that line switched, if it is one to switch."""
    source = _Source.around(lines, anchor)
    fields = source.fields()
    if switch.undo:
        return source.without_plugin(fields["plugin"]) if "plugin" in fields else lines
    if "plugin" in fields or ("ref" in fields and fields.keys().isdisjoint({"path", "chart"})):
        return lines
    refuse_image_updater(lines)
    blocks = [index for index in source.extent if source.key_at(index) in RENDERERS]
    if len(blocks) > 1:
        raise InputError("its source has several blocks of options")
    if blocks:
        return source.with_plugin(blocks[0], switch)
    source.refuse_hidden_blocks(range(0))
    end = source.end_of_conditions(source.end_of_field(anchor))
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
        while start and column_of(lines[start], column) >= column:
            start -= 1
        while end < len(lines) and column_of(lines[end], column) >= column:
            end += 1
        return cls(lines, column, range(start, end))

    def key_at(self, index: int) -> str:
        key = key_of(self.lines[index])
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
            depth += nesting(line)
            if depth < 0:
                break
            is_content = is_printing_action(line) and indent_of(line) is None
            if depth == 0 and (was_open or is_content or column_of(line, 0) > self.column):
                end = index + 1
        return end

    def end_of_conditions(self, earliest: int) -> int:
        """The first place from there on that every branch of the source passes."""
        for end in range(earliest, self.extent.stop + 1):
            if sum(map(nesting, self.lines[self.extent.start : end])) <= 0:
                return end
        return earliest

    def refuse_hidden_blocks(self, known: range) -> None:
        """Argo CD refuses a native block beside the plugin."""
        if any(is_printing_action(self.lines[index]) for index in self.extent if index not in known):
            raise InputError(
                "a helper or a value writes fields of its source, which may be a block of options"
            )
        if self._goes_on_after_else():
            raise InputError("its source begins in one branch of a condition, and goes on after that")

    def _goes_on_after_else(self) -> bool:
        depth, has_else = 0, False
        for index in range(self.extent.start, len(self.lines)):
            line = self.lines[index]
            if depth < 0 and not is_silent(line):
                return has_else and index >= self.extent.stop and column_of(line, 0) >= self.column
            has_else |= depth == 0 and any(code.startswith("else") for code in pipelines(line))
            depth = depth if depth < 0 else depth + nesting(line)
        return False

    def _refuse_split_block(self, end: int) -> None:
        rest = takewhile(lambda index: not self.key_at(index), range(end, self.extent.stop))
        if any(column_of(self.lines[index], 0) > self.column for index in rest):
            raise InputError("a condition holds a part of its options, and does not end with them")

    def plugin_lines(self, switch: Switch, block: str | None) -> list[str]:
        lines = plugin_field(PLUGIN_NAME, switch.parameters, block, Written("")).splitlines()
        return [" " * self.column + line for line in lines]

    def with_plugin(self, start: int, switch: Switch) -> list[str]:
        lines, end = self.lines, self.end_of_field(start)
        key = key_of(lines[start])
        assert key
        plugin, body = self.plugin_lines(switch, key[2]), lines[start + 1 : end]
        self._refuse_split_block(end)
        refuse_unmovable_lines(lines, self.extent, range(start, end), self.column)
        refuse_other_sources(lines, range(start, end))
        if indent_of(key[3]) is not None or key[3].lstrip().startswith("#"):
            plugin[-1] += with_shifted_actions(key[3], SHIFT)
        elif key[3].strip():
            body = [" " * (self.column + 2) + key[3].strip(), *body]
        # The plugin is named even where a condition leaves the block out.
        opening = start
        if "-" not in key[1] and _is_wrapped(lines, start, end):
            self.refuse_hidden_blocks(range(start, end))
            opening -= 1
        always = len(self.plugin_lines(switch, None))
        plugin[0] = key[1] + plugin[0].lstrip()
        return [
            *lines[:opening],
            *plugin[:always],
            *lines[opening:start],
            *plugin[always:],
            *(shifted(line, SHIFT) for line in body),
            *lines[end:],
        ]

    def without_plugin(self, start: int) -> list[str]:
        lines, end = self.lines, self.end_of_field(start)
        plain = [index for index in range(start, end) if not is_silent(lines[index])]
        found = _OUR_PLUGIN.match("".join(f"{lines[index][self.column :]}\n" for index in plain))
        if not found:
            return lines
        header = plain[: found[0].count("\n")]
        prefix = lines[start][: self.column]
        edited = []
        for index in range(start, end):
            if index == header[-1] and found[1]:
                edited.append(f"{prefix}{found[1]}:{with_shifted_actions(found[2], -SHIFT)}")
            elif index > header[-1]:
                edited.append(shifted(lines[index], -SHIFT, deeper_than=self.column + SHIFT))
            elif index not in header:
                edited.append(lines[index])
        return [*lines[:start], *edited, *lines[end:]]


def _parent_key(lines: list[str], index: int, column: int) -> str:
    """A list's dashes may stand in the column of its key."""
    for line in reversed(lines[:index]):
        key = key_of(line)
        if key and len(key[1]) < column:
            return key[2]
    return ""


def _is_wrapped(lines: list[str], start: int, end: int) -> bool:
    """Whether the lines between are all that one `if` or `with` holds."""
    before, after = lines[start - 1], "".join(lines[end : end + 1])
    is_condition = re.fullmatch(r"\s*\{\{-?\s*(?:if|with)\b[^{]*\}\}\s*", before)
    return bool(is_condition and is_silent(after) and nesting(after) < 0)
