"""Label selectors, which choose among clusters and among a generator's rows."""

from collections.abc import Callable, Mapping

from cmp.applicationset.faults import FieldError
from cmp.fields import FieldPath, dig, mapping, sequence, text

Selector = Callable[[Mapping[str, str]], bool]
_TAKES_VALUES = {"In": True, "NotIn": True, "Exists": False, "DoesNotExist": False}


def is_empty(selector: object) -> bool:
    return not (mapping(selector, "matchLabels") or sequence(selector, "matchExpressions"))


def read_selector(selector: object, field: FieldPath) -> Selector:
    expressions = [
        _expression(item, (*field, "matchExpressions", position))
        for position, item in enumerate(sequence(selector, "matchExpressions"))
    ]
    equal = mapping(selector, "matchLabels")
    _check_texts(list(equal.values()), (*field, "matchLabels"))
    return lambda labels: equal.items() <= labels.items() and all(holds(labels) for holds in expressions)


def _expression(item: object, field: FieldPath) -> Selector:
    key, operator, values = text(item, "key"), text(item, "operator"), sequence(item, "values")
    if operator not in _TAKES_VALUES:
        raise FieldError((*field, "operator"), f"must be one of {', '.join(_TAKES_VALUES)}")
    if bool(dig(item, "values")) != _TAKES_VALUES[operator] or (dig(item, "values") and not values):
        raise FieldError(field, "In and NotIn need a list of values; Exists and DoesNotExist take none")
    _check_texts(values, (*field, "values"))
    if values:
        return lambda labels: (labels.get(key) in values) == (operator == "In")
    return lambda labels: (key in labels) == (operator == "Exists")


def _check_texts(values: list[object], field: FieldPath) -> None:
    if not all(isinstance(value, str) for value in values):
        raise FieldError(field, "a label's value must be text; put it in quotes")
