"""An ApplicationSet fills in `{{ }}` one string at a time, and after adoption a whole block is one string."""

import re
from collections.abc import Iterator

from cmp.adopt.manifests import Definition
from cmp.adopt.sources import native_blocks
from cmp.errors import InputError
from cmp.fields import FieldPath, Json, dig, format_path, mapping, text
from cmp.yamlio.write.respelling import single_quote

_ACTION = re.compile(r"\{\{(?:(?!\{\{).)*?\}\}", re.DOTALL)
_PRINTS_NOTHING = re.compile(r"\{\{-?\s*(?:(?:if|else|end|range|with|break|continue)\b|/\*|\$\w*\s*:?=)")
_MAKES_LINES = re.compile(r"\b(?:n?indent|toYaml|toPrettyJson|mustToPrettyJson)\b|\\n")
_HOLDS_YAML = ("values", "patch")


def refuse_overrides(definition: Definition) -> None:
    """Whatever adds a native block after the template has named the plugin breaks the Application."""
    spec = mapping(definition.body, "spec")
    if re.search(r"""\b(?:helm|kustomize|directory|sources)["']?\s*:""", text(spec, "templatePatch")):
        raise InputError("its templatePatch sets a source's options; move them into the template")
    for path, value in _walk(spec.get("generators"), ()):
        if path[-2:] == ("template", "spec") and (
            dig(value, "sources") or native_blocks(mapping(value, "source"))
        ):
            raise InputError("a generator's template sets a source's options; move them into spec.template")


def fit_for_templating(block_text: str, name: str, block: Json) -> str:
    """The block's text, such that filling it in gives what filling in each of its strings gave."""
    actions = set()
    for path, value in _walk(block, (name,)):
        for string in (path[-1], value):
            if isinstance(string, str) and "{{" in string:
                _refuse_several_lines(string, path)
                actions |= _actions(string)
    fitted = single_quote(block_text, lambda string: "{{" in string and "'" not in "".join(_actions(string)))
    if strays := _actions(fitted) - actions:
        raise InputError(
            f"{min(strays)} is in a comment or is written with escapes, and would be filled in as it stands "
            f"once {name} is text; remove it from the comment, or write its string as a `|-` block"
        )
    return fitted


def _refuse_several_lines(string: str, path: FieldPath) -> None:
    """Only the first line of what is filled in would be indented."""
    risky = any(_MAKES_LINES.search(action) for action in _ACTION.findall(string))
    if "\n" in string or path[-1] in _HOLDS_YAML:
        marked = _ACTION.sub(lambda action: "" if _PRINTS_NOTHING.match(action[0]) else "\0", string)
        stands_alone = any(set(line.strip()) == {"\0"} for line in marked.split("\n"))
        # A closing `-}}` would swallow the line break in front of the next field.
        risky = risky or stands_alone or string.rstrip().endswith("-}}")
    if risky:
        raise InputError(
            f"the template in {format_path(path)} may give or join several lines, which would lose their "
            f"indentation once {path[0]} is text; fill in single values instead"
        )


def _actions(string: str) -> set[str]:
    return {" ".join(action.split()) for action in _ACTION.findall(string)}


def _walk(value: object, path: FieldPath) -> Iterator[tuple[FieldPath, object]]:
    yield path, value
    if isinstance(value, dict | list):
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _walk(item, (*path, step))
