"""The labels by which a resource shows its Helm release, its chart or its product."""

from cmp.model.resource import Resource

_RELEASE = ("app.kubernetes.io/instance", "release")
_CHART = ("helm.sh/chart", "chart")
_PART_OF, _NAME = "app.kubernetes.io/part-of", "app.kubernetes.io/name"


def release_keys(resource: Resource) -> list[tuple[str, str]]:
    """Resources that share any of these belong to one release."""
    found = _labels(resource)
    release = _first(found, _RELEASE)
    keys = [("release", release), ("part-of", found.get(_PART_OF, ""))]
    if not release:
        # An Application's source is one release of Helm, and a plain bundle names its product.
        is_of_helm = _first(found, _CHART) or "Helm" in (
            found.get("app.kubernetes.io/managed-by"),
            found.get("heritage"),
        )
        keys += [("name", found.get(_NAME, "")), ("helm", "yes" if is_of_helm else "")]
    return [key for key in keys if key[1]]


def chart_of(resource: Resource) -> str:
    """Its chart or, failing that, its release or its product. Empty if it shows none."""
    return _first(_labels(resource), (*_CHART, *_RELEASE, _PART_OF, _NAME))


def helm_chart_of(resource: Resource) -> str:
    return _first(_labels(resource), _CHART)


def is_same_chart(one: Resource, other: Resource) -> bool:
    return bool(chart := chart_of(one)) and chart == chart_of(other)


def _labels(resource: Resource) -> dict[str, str]:
    return {**resource.pods[0].labels, **resource.labels} if resource.pods else resource.labels


def _first(found: dict[str, str], keys: tuple[str, ...]) -> str:
    return next((found[key] for key in keys if found.get(key)), "")
