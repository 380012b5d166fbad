"""Rewrites one of Argo CD's Go templates so that Helm's engine gives the same text.

Both are Go's text/template with sprig. They differ in a few functions, and in what a missing key does:

    {{ .a | normalize }}   ->  {{ .a | include "autowave.normalize" }}
    {{ .a.b }}             ->  {{ (.a).b }}              by default, no error where `a` is missing
    {{ .a.b }}             ->  {{ (and (include "autowave.has" (list . "a" "b")) .a.b) }}   missingkey=error

The `autowave.` templates are in chart/templates/_functions.tpl.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

_QUOTED = r"""(?:"(?:\\.|[^"\\])*"|`[^`]*`|'(?:\\.|[^'\\])*')"""
_ACTION = re.compile(
    rf"""\{{\{{(?:-\s)?/\*.*?\*/|(\{{\{{(?:-\s)?)((?:{_QUOTED}|[^"'`{{])*?)((?:\s-)?\}}\}})""", re.DOTALL
)
_TOKEN = re.compile(rf"""{_QUOTED}|\)(?:\.\w+)*|:=|[^\s|(),:="'`]+|\S""", re.DOTALL)
_FIELDS = re.compile(r"(\$\w*)?((?:\.[^\W\d]\w*)+)")
_BETWEEN_COMMANDS = {"|", ":=", "=", ",", "if", "else", "range", "with", "template", "block"}
_NOT_IN_ARGO_CD = {
    *("include", "tpl", "required", "lookup", "env", "expandenv", "getHostByName"),
    *("toToml", "fromToml", "toYamlPretty", "mustToYaml", "fromJsonArray"),
}
# `{}` stands for the arguments. A piped value arrives after them.
_FUNCTIONS = {
    "normalize": 'include "autowave.normalize" {}',
    "slugify": 'list {} | include "autowave.slugify"',
    # Helm's own fromJson reads only objects.
    "fromJson": 'default "null" {} | mustFromJson',
}


class TemplateError(Exception):
    """A template cannot be parsed or filled in."""


@dataclass(frozen=True, slots=True)
class Dialect:
    # The `missingkey` of goTemplateOptions.
    missing_key: str
    # The names of the parameters that hold a TextMap.
    text_maps: Collection[str]

    def for_helm(self, template: str) -> str:
        return _ACTION.sub(self._action, template)

    def _action(self, action: re.Match[str]) -> str:
        opening, body, closing = action.groups()
        tokens = _TOKEN.findall(body or "")
        if body is None or not _is_balanced(tokens):
            return action[0]
        return f"{opening} {self._pipeline(iter(tokens))} {closing}"

    def _pipeline(self, tokens: Iterator[str]) -> str:
        """Consumes the tokens up to and including the next closing parenthesis."""
        done: list[str] = []
        words: list[str] = []
        for token in tokens:
            if token in _NOT_IN_ARGO_CD:
                raise TemplateError(f'function "{token}" not defined')
            if token.startswith(")"):
                return " ".join([*done, self._command(words), token])
            if token == "(":
                words.append(f"({self._pipeline(tokens)}")
            elif token in _BETWEEN_COMMANDS:
                done += [self._command(words), token]
                words = []
            else:
                words.append(token)
        return " ".join([*done, self._command(words)])

    def _command(self, words: list[str]) -> str:
        if len(words) < 2 and not _FUNCTIONS.keys() & words:
            return "".join(map(self._operand, words))
        function, *operands = words
        if function == "index" and len(operands) == 2 and self._is_text_map(operands[0]):
            function = "get"
        arguments = " ".join(map(self._operand, operands))
        if function in _FUNCTIONS:
            return _FUNCTIONS[function].format(arguments)
        return f"{function} {arguments}"

    def _operand(self, word: str) -> str:
        if not (match := _FIELDS.fullmatch(word)):
            return word
        variable, keys = match[1] or "", match[2].split(".")[1:]
        if self.missing_key == "zero":
            holder = word.rpartition(".")[0]
            return f'(get {holder} "{keys[-1]}")' if self._is_text_map(holder) else word
        if self.missing_key == "error":
            quoted = " ".join(f'"{key}"' for key in keys)
            return f'(and (include "autowave.has" (list {variable or "."} {quoted})) {word})'
        return "(" * (len(keys) - 1) + f"{variable}." + ").".join(keys)

    def _is_text_map(self, word: str) -> bool:
        return word.rpartition(".")[2] in self.text_maps


def _is_balanced(tokens: list[str]) -> bool:
    """Helm explains an action that is not. Nor would any real one nest as deep as Python's stack."""
    depth = 0
    for token in tokens:
        depth += (token == "(") - token.startswith(")")
        if not 0 <= depth < 100:
            return False
    return depth == 0


def parameters_read(template: str) -> Iterator[list[str]]:
    """The keys of each parameter that the template reads, until `range` or `with` gives `.` a new meaning."""
    for action in _ACTION.finditer(template):
        tokens = _TOKEN.findall(action[2] or "")
        for match in filter(None, map(_FIELDS.fullmatch, tokens)):
            if match[1] in (None, "$"):
                yield match[2].split(".")[1:]
        if {"range", "with"} & set(tokens):
            return
