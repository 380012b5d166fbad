"""`directory.include` and `directory.exclude`, which Argo CD matches with Go's gobwas/glob 0.2.3.

That library takes shortcuts, which change what everyday patterns match. A file more or less is a resource
created or pruned, so we take the same steps, and do not translate the pattern to a regular expression.

Take `a.*.yaml`:

1. `terms.parse` reads it as the text `a.`, a star, and the text `.yaml`.
2. `_matcher` gives each term a matcher.
3. `sequences.in_order` joins those. It sees "starts with `a.` and ends with `.yaml`", and lets the two
   overlap. So the pattern matches `a.yaml`, as no other glob would.
"""

import re
from collections.abc import Callable
from functools import cache

from cmp.argocd.globs import matchers
from cmp.argocd.globs.sequences import in_order
from cmp.argocd.globs.terms import Braces, Literal, Sequence, Term, Wildcard, factor, parse
from cmp.errors import InputError

_MOST_WILDCARDS = 100
# One range, or a list of characters, but not both.
_CLASS = re.compile(
    r"\[(?P<negated>!?+)(?:(?P<low>.)-(?P<high>.)|(?!.-)(?P<listed>(?:\\.|[^\\])+))\]", re.DOTALL
)


class _MalformedError(Exception):
    pass


@cache
def path_filter(pattern: str) -> Callable[[str], bool]:
    """A star crosses slashes, and a malformed pattern matches nothing."""
    if sum(map(pattern.count, "*?[{")) > _MOST_WILDCARDS:
        raise InputError(f"a glob has more than {_MOST_WILDCARDS} wildcards and braces; use fewer")
    try:
        return _matcher(parse(pattern)).matches
    except _MalformedError:
        return lambda _: False


def _matcher(term: Term) -> matchers.Matcher:
    match term:
        case Literal(text):
            return matchers.Text(text)
        case Wildcard("*" | "**"):
            return matchers.ANYTHING
        case Wildcard("?"):
            return matchers.ANY_CHARACTER
        case Wildcard(brackets):
            return _character_class(brackets)
        case Braces((only,)):
            return _matcher(only)
        case Braces(choices):
            if factored := factor(term):
                return _matcher(factored)
            return matchers.AnyOf([*map(_matcher, choices)])
        case Sequence(terms) if terms:
            return in_order([*map(_matcher, terms)])
    return matchers.NOTHING


def _character_class(brackets: str) -> matchers.Matcher:
    if not (written := _CLASS.fullmatch(brackets)):
        raise _MalformedError
    negated, low, high, listed = written.groups()
    if not listed:
        if low > high:
            raise _MalformedError
        return matchers.Character(lambda found: (low <= found <= high) != bool(negated))
    listed = re.sub(r"\\(.)", r"\1", listed, flags=re.DOTALL)
    if negated:
        return matchers.AnyCharacterBut(listed)
    if len(listed) == 1:
        return matchers.Text(listed)
    return matchers.Character(lambda found: found in listed)
