"""A webhook refuses nothing until its configuration has been applied, so the order decides what needs it.

`waves` holds the waves that are known so far: the pins before placement, all of them afterwards.
"""

from collections.abc import Mapping

from cmp.argocd.wave_order import is_applied_before
from cmp.infer.finders.webhooks import ADMISSION, INJECTION
from cmp.model.dependency import Dependency, Strength
from cmp.model.resource import Resource
from cmp.model.step import Phase, Step


def avoids_webhook(
    dependency: Dependency, phase_of: Mapping[Resource, Phase], waves: Mapping[Resource, int]
) -> bool:
    """Whether the consumer is set to be applied before the configuration that would refuse it."""
    configuration, consumer = dependency.webhook, dependency.consumer
    if configuration is None:
        return False
    if phase_of[configuration] != phase_of[consumer]:
        return phase_of[configuration] > phase_of[consumer]
    # A pod that comes first misses its injection, so that order is a fault all the same.
    if configuration not in waves or dependency.rule is INJECTION:
        return False
    if consumer not in waves:
        return waves[configuration] > 0
    steps = {end: Step(phase_of[end], waves[end]) for end in (consumer, configuration)}
    return is_applied_before(consumer, configuration, steps)


def is_refusal(dependency: Dependency) -> bool:
    """Whether the consumer is refused without its prerequisite, once the configuration is there."""
    return dependency.rule is ADMISSION and dependency.prerequisite is not dependency.webhook


def required_if_unavoidable(
    dependency: Dependency, phase_of: Mapping[Resource, Phase], pins: Mapping[Resource, int]
) -> Dependency:
    """Behind a configuration that is pinned, or in an earlier phase, a resource cannot be applied first."""
    configuration, consumer = dependency.webhook, dependency.consumer
    if configuration is None or not is_refusal(dependency):
        return dependency
    is_pinned_ahead = configuration in pins and pins[configuration] < pins.get(consumer, 0)
    if is_pinned_ahead or phase_of[configuration] < phase_of[consumer]:
        return dependency._replace(strength=Strength.REQUIRED)
    return dependency
