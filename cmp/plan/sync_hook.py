"""A sync of one wave awaits only its Sync hooks. With a second wave, it awaits all that share their wave."""

from cmp.argocd.gates import awaited, sync_steps
from cmp.config.options import Options, Policy
from cmp.model.finding import Code, Finding, Severity
from cmp.model.graph import Graph
from cmp.model.resource import Resource
from cmp.model.step import Phase
from cmp.plan.model import Cause, Plan, Reason
from cmp.plan.phases import Phases
from cmp.plan.review import place_and_review


def protect_sync_hook(
    result: Plan, graph: Graph, phases: Phases, pins: dict[Resource, int], options: Options
) -> None:
    """Undoes the split of such an app, unless even the `minimal` policy would split it. Then it warns."""
    hooks = [resource for resource in graph.resources if resource.phases == (Phase.Sync,)]
    if not hooks or not any(resource.is_active and not resource.is_hook for resource in graph.resources):
        return
    written = {resource: resource.step for resource in graph.resources}
    if len(sync_steps(written)) > 1:
        return
    minimal = place_and_review(graph, phases, pins, options._replace(policy=Policy.MINIMAL))
    if len(sync_steps(minimal.steps)) == 1:
        result.steps, result.dropped, result.findings = written, [], minimal.findings
        result.reasons = dict.fromkeys(written, Reason(Cause.UNSPLIT)) | dict.fromkeys(
            pins, Reason(Cause.PINNED)
        )
    elif len(awaited(result.steps)) == len(written):
        result.findings.append(_split_warning(hooks[0]))


def _split_warning(hook: Resource) -> Finding:
    return Finding(
        Code.SYNC_HOOK_SPLIT,
        Severity.WARNING,
        f"{hook.ref} is a Sync hook in the last of several waves, so Argo CD now awaits every resource",
        hook.locate(),
        "make sure that every resource can turn Healthy, or pin the hook to an earlier wave",
        (hook,),
    )
