"""A pod depends on the bindings that name its ServiceAccount, and on their roles."""

from cmp.infer.context import Context
from cmp.infer.rights import Rights, has_own_account
from cmp.model.dependency import Dependency, Relation, Rule, Strength

BINDING = Rule("rbac/binding", "A pod is denied what it does at start-up until its account is bound.")
ROLE = Rule("rbac/role", "A pod is denied what it does at start-up until its bound role exists.")


def link_bindings(context: Context, rights: Rights) -> None:
    for resource in context.graph.resources:
        if not (bindings := rights.bindings_of(resource)):
            continue
        timely = [found for found in bindings if found[0].step.phase <= resource.step.phase]
        # A hook that has bindings of its own, or no account of its own, does without later ones.
        if timely or not has_own_account(resource):
            bindings = timely
        strength = Strength.REQUIRED
        for binding, path in bindings:
            context.add(Dependency(binding, resource, Relation.SUPPORTS, strength, BINDING, binding, path))
            for role in rights.roles_of(binding):
                context.add(
                    Dependency(role, resource, Relation.SUPPORTS, strength, ROLE, binding, ("roleRef",))
                )
