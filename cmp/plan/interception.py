"""A webhook refuses nothing until its configuration has been applied, so its edges depend on the order."""

from collections.abc import Mapping

from cmp.argocd.wave_order import goes_first_in_wave
from cmp.infer.webhooks import ADMISSION, INJECTION
from cmp.model.dependency import Dependency, Strength
from cmp.model.resource import Resource
from cmp.model.step import Phase


def is_void(dependency: Dependency, phase_of: Mapping[Resource, Phase], pins: Mapping[Resource, int]) -> bool:
    """Whether the consumer is set to be applied before the configuration that would refuse it."""
    configuration, consumer = dependency.via, dependency.consumer
    if configuration is None:
        return False
    if phase_of[configuration] != phase_of[consumer]:
        return phase_of[configuration] > phase_of[consumer]
    # A pod that slips in misses its injection, so that order is a fault all the same.
    if configuration not in pins or dependency.rule is INJECTION:
        return False
    if consumer in pins and pins[consumer] == pins[configuration]:
        return goes_first_in_wave(consumer, configuration)
    return pins.get(consumer, 0) < pins[configuration]


def is_refusal(dependency: Dependency) -> bool:
    """Whether the consumer is refused without its prerequisite, once the configuration is there."""
    return dependency.rule is ADMISSION and dependency.prerequisite is not dependency.via


def in_force(
    dependency: Dependency, phase_of: Mapping[Resource, Phase], pins: Mapping[Resource, int]
) -> Dependency:
    """Behind a configuration that is pinned, or in an earlier phase, an object cannot slip in first."""
    configuration, consumer = dependency.via, dependency.consumer
    if configuration is None or not is_refusal(dependency):
        return dependency
    is_behind = phase_of[configuration] < phase_of[consumer] or (
        configuration in pins and pins[configuration] < pins.get(consumer, 0)
    )
    return dependency._replace(strength=Strength.NEED) if is_behind else dependency
