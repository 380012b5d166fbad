"""A render proves an edit only for the branches that it takes. This refuses what could break the others."""

import re
from itertools import accumulate

from cmp.adopt.documents import IMAGE_UPDATER
from cmp.adopt.template_lines import (
    INDENT,
    is_printing_action,
    key_of,
    margin_of,
    nesting,
    pipelines,
    printing_pipelines,
    prints_line_break,
)
from cmp.errors import InputError

_HELPER = re.compile(r"\b(?:include|template|tpl)\b")
_GIVES_ONE_LINE = re.compile(r"\b(?:s?quote|toJson)\b")
_KEYS_OF_ONE_LINE = ("releaseName", "namespace", "name", "value", "namePrefix", "nameSuffix")


def refuse_image_updater(lines: list[str]) -> None:
    if any(IMAGE_UPDATER in line for line in lines):
        raise InputError("its template can turn on Image Updater, which cannot go with a plugin")


def refuse_other_sources(lines: list[str], block: range) -> None:
    for ref in re.findall(r"""(?m)^[ -]*ref: *["']?([\w-]+)""", "\n".join(lines)):
        if any(f"${ref}/" in lines[index] for index in block):
            raise InputError(
                f"its template can give it files under ${ref}, which no plugin can read; "
                f"if those are in its own repository and revision, write / for ${ref}/, and run again"
            )


def refuse_unmovable_lines(lines: list[str], source: range, block: range, column: int) -> None:
    """Every line of the block has to move right by the same amount."""
    indented_variables = {
        code.split()[0].rstrip(":=")
        for index, line in enumerate(lines)
        for code in pipelines(line)
        if index not in block and code.startswith("$") and re.search(r"(?s)=.*\bn?indent\b", code)
    }
    depths = dict(zip(source, accumulate(nesting(lines[index]) for index in source), strict=True))
    for index in block:
        line = lines[index]
        if line.lstrip().startswith("#") and margin_of(line) <= column:
            raise InputError("a comment in its options stands left of them; indent it, and run again")
        variables = re.findall(r"\$\w+", " ".join(printing_pipelines(line)))
        if indented_variables.intersection(variables) or _hides_indent(line, column, depths[index] > 0):
            raise InputError("a helper or a variable decides how far a part of its options is indented")


def _hides_indent(line: str, column: int, is_conditional: bool) -> bool:
    key = key_of(line)
    for code in printing_pipelines(line):
        if indents := re.findall(r"\bn?indent\b", code):
            if len(indents) > 1 or not INDENT.search(code):
                return True
        elif _GIVES_ONE_LINE.search(code):
            continue
        elif is_printing_action(line):
            if _HELPER.search(code) or margin_of(line) <= column or line.lstrip().startswith("{{-"):
                return True
        elif (is_conditional and prints_line_break(line)) or (
            is_conditional and _HELPER.search(code) and not (key and key[2] in _KEYS_OF_ONE_LINE)
        ):
            return True
    return False
