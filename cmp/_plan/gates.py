"""Which objects a sync waits for."""

from collections.abc import Mapping

from cmp._argo import Phase, Step
from cmp._infer.model import Node


def sync_steps(steps: Mapping[Node, Step]) -> list[Step]:
    """The steps of a sync that succeeds, in order. A hook runs in each of its phases."""
    found = {Step(phase, step.wave) for node, step in steps.items() for phase in phases_of(node, step)}
    return sorted(step for step in found if step.phase is not Phase.SyncFail)


def phases_of(node: Node, step: Step) -> tuple[Phase, ...]:
    # An inlined hook is no longer in the phase that its source names.
    return node.phases if node.phases and node.phases[0] is step.phase else (step.phase,)


def awaited(steps: Mapping[Node, Step]) -> set[Node]:
    """Every step but the last is awaited; so is the last if it holds a hook, unless it is the only one."""
    order = sync_steps(steps)
    running = {node: step for node, step in steps.items() if step.phase is not Phase.SyncFail}
    last = [node for node, step in running.items() if step == order[-1]]
    hooks = {node for node in last if node.is_hook}
    return set(running) if hooks and len(order) > 1 else set(running).difference(last) | hooks
