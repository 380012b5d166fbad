"""A pod depends on the bindings that name its ServiceAccount, and on their roles."""

from collections import defaultdict

from cmp.fields import FieldPath
from cmp.infer.context import Context
from cmp.infer.rights import Rights, accounts_of, has_own_account
from cmp.model.dependency import Dependency, Relation, Rule, Strength
from cmp.model.resource import Resource
from cmp.model.step import Phase

BINDING = Rule("rbac/binding", "A pod is denied what it does at start-up until its account is bound.")
ROLE = Rule("rbac/role", "A pod is denied what it does at start-up until its bound role exists.")


def link_bindings(context: Context, rights: Rights) -> None:
    for workloads, bindings in rights.accounts():
        by_phase: dict[Phase, list[Resource]] = defaultdict(list)
        for workload in workloads:
            by_phase[workload.step.phase].append(workload)
        for phase, alike in by_phase.items():
            timely = [(binding, path) for binding, path in bindings if binding.step.phase <= phase]
            # A hook that has bindings of its own, or no account of its own, does without later ones.
            _link(context, rights, alike, timely if timely or not has_own_account(alike[0]) else bindings)


def _link(
    context: Context, rights: Rights, workloads: list[Resource], bindings: list[tuple[Resource, FieldPath]]
) -> None:
    evidence: dict[Resource, tuple[Rule, Resource, FieldPath]] = {}
    for binding, path in bindings:
        evidence.setdefault(binding, (BINDING, binding, path))
        for role in rights.roles_of(binding):
            evidence.setdefault(role, (ROLE, binding, ("roleRef",)))
    # An account from outside the app has other rights, of which we know nothing.
    is_created_here = any(
        context.index.find("ServiceAccount", workloads[0].namespace, name)
        for name in accounts_of(workloads[0])
    )
    strength = Strength.REQUIRED if is_created_here else Strength.PREFERRED
    prerequisites = context.stand_ins(list(evidence), len(workloads), strength)
    for workload in workloads:
        for first in prerequisites:
            context.add(Dependency(first, workload, Relation.SUPPORTS, strength, *evidence[first]))
