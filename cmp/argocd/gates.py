"""Which resources a sync waits for."""

from collections.abc import Mapping

from cmp.model.resource import Resource
from cmp.model.step import Phase, Step


def sync_steps(steps: Mapping[Resource, Step]) -> list[Step]:
    """The steps of a sync that succeeds, in order. A hook runs in each of its phases."""
    found = {
        Step(phase, step.wave) for resource, step in steps.items() for phase in phases_of(resource, step)
    }
    return sorted(step for step in found if step.phase is not Phase.SyncFail)


def phases_of(resource: Resource, step: Step) -> tuple[Phase, ...]:
    # An inlined hook is no longer in the phase that its source names.
    return resource.phases if resource.phases and resource.phases[0] is step.phase else (step.phase,)


def awaited(steps: Mapping[Resource, Step]) -> set[Resource]:
    """Every step but the last is awaited; so is the last if it holds a hook, unless it is the only one."""
    order = sync_steps(steps)
    running = {resource: step for resource, step in steps.items() if step.phase is not Phase.SyncFail}
    last = [resource for resource, step in running.items() if step == order[-1]]
    hooks = {resource for resource in last if resource.is_hook}
    return set(running) if hooks and len(order) > 1 else set(running).difference(last) | hooks
