"""An operator may read a custom resource as it starts, and exit if that is missing."""

from functools import cache

from cmp.argocd.health import has_health_check
from cmp.infer.context import Context
from cmp.infer.pod_text import words_given_to
from cmp.infer.release_labels import chart_of, helm_chart_of, is_same_chart
from cmp.model.dependency import Rule
from cmp.model.graph import PossibleWait, Unmet
from cmp.model.resource import Resource

OWN_SETTINGS = Rule("safety/own-settings", "An operator may read its own settings from a custom resource.")

_SETTINGS_KINDS = ("Config", "Configuration", "Setting", "Settings")


def find_operator_settings(context: Context) -> None:
    """Good evidence outranks even the operator's webhook. A mere suspicion only drops what is preferred."""
    resources = context.graph.resources
    words_of = cache(words_given_to)
    # Such a name in the operator's arguments probably means its Service, its Secret or its namespace.
    ambiguous = {one.name for one in resources if not one.is_custom} | {one.namespace for one in resources}
    held_back: set[Resource] = set()
    for resource, operators in context.graph.operators.items():
        has_telling_name = not resource.traits.known and resource.name not in ambiguous
        for operator in dict.fromkeys(operators):
            is_named = has_telling_name and resource.name in words_of(operator)
            if is_named or _is_settings_of(operator, resource):
                context.add_possible_wait(
                    operator, PossibleWait(OWN_SETTINGS, ("spec",), [resource], is_specific=True)
                )
            elif operator not in held_back and _may_be_read_by(operator, resource):
                held_back.add(operator)
                context.add_unmet(operator, Unmet(f"may read {resource.ref} as it starts", ("spec",), []))


def _is_settings_of(operator: Resource, resource: Resource) -> bool:
    return (
        resource.kind.endswith(_SETTINGS_KINDS)
        and is_same_chart(resource, operator)
        and not has_health_check(resource)
    )


def _may_be_read_by(operator: Resource, resource: Resource) -> bool:
    """A chart was tested with its custom resources in place, and often leaves them without labels."""
    if resource.traits.known:
        return False
    is_of_its_chart = bool(chart_of(operator)) and helm_chart_of(resource) in ("", helm_chart_of(operator))
    return is_of_its_chart or resource.kind.endswith(_SETTINGS_KINDS)
