"""What each workload may do, by the RBAC resources of the app."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from cmp.fields import FieldPath, sequence, text, texts
from cmp.infer.context import Context
from cmp.infer.selectors import ANY_NAMESPACE, parse_selector, scopes
from cmp.model.resource import Resource

CREATE, UPDATE = "create", "update"
_VERBS = {"create": [CREATE], "update": [UPDATE], "patch": [UPDATE], "*": [CREATE, UPDATE]}
_GROUP = "rbac.authorization.k8s.io"
_CLUSTER_ROLE = f"ClusterRole.{_GROUP}"
_USER_PREFIX = "system:serviceaccount:"


class Grant(NamedTuple):
    """A workload's right, and the field of the binding that gives it."""

    workload: Resource
    binding: Resource
    path: FieldPath


class Rights:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._bindings: dict[tuple[str, str], list[tuple[Resource, FieldPath]]] = defaultdict(list)
        self._verbs_of_role: dict[Resource, set[tuple[str, str, str]]] = {}
        # By verb, group and resource, as the role spells them; then by the namespace where they hold.
        self._grants: dict[tuple[str, str, str], dict[str, list[Grant]]] = defaultdict(dict)
        for binding in context.index.of(f"ClusterRoleBinding.{_GROUP}", f"RoleBinding.{_GROUP}"):
            for position, subject in enumerate(sequence(binding.body, "subjects")):
                if account := _account(subject, binding):
                    for scope in (account[0], ANY_NAMESPACE):
                        self._bindings[scope, account[1]].append((binding, ("subjects", position)))
        for resource in context.graph.resources:
            for binding, path in self.bindings_of(resource):
                for right in self._rights(binding):
                    scope = ANY_NAMESPACE if binding.traits.cluster_scoped else binding.namespace
                    self._grants[right].setdefault(scope, []).append(Grant(resource, binding, path))

    def granted(self, verb: str, group: str, plural: str, namespace: str) -> list[Grant]:
        """By a role that spells the group and the resource just so."""
        by_scope = self._grants.get((verb, group, plural), {})
        return [*by_scope.get(ANY_NAMESPACE, ()), *by_scope.get(namespace, ())]

    def allowed(self, verb: str, group: str, plural: str, namespace: str) -> list[Resource]:
        """Wildcards included."""
        spellings = [(one, other) for one in (group, "*") for other in (plural, "*")]
        grants = (grant for spelt in spellings for grant in self.granted(verb, *spelt, namespace))
        return list(dict.fromkeys(grant.workload for grant in grants))

    def written_in(self, group: str) -> list[str]:
        """The resources of a group that some workload may update."""
        return sorted(plural for verb, of, plural in self._grants if (verb, of) == (UPDATE, group))

    def bindings_of(self, resource: Resource) -> list[tuple[Resource, FieldPath]]:
        if not (self._bindings and resource.runs_pods):
            return []
        keys = [(scope, name) for name in _accounts(resource) for scope in scopes(resource.namespace)]
        return [found for key in keys for found in self._bindings.get(key, ())]

    def roles_of(self, binding: Resource) -> list[Resource]:
        kind, name = text(binding.body, "roleRef", "kind"), text(binding.body, "roleRef", "name")
        return self._context.index.find(f"{kind}.{_GROUP}", binding.namespace, name)

    def _rights(self, binding: Resource) -> set[tuple[str, str, str]]:
        roles = self.roles_of(binding)
        if not roles and text(binding.body, "roleRef", "name") in ("cluster-admin", "admin", "edit"):
            return {(CREATE, "*", "*"), (UPDATE, "*", "*")}
        for role in roles:
            if role not in self._verbs_of_role:
                self._verbs_of_role[role] = {
                    right for part in self._aggregated(role) for right in _spelt(part)
                }
        return {right for role in roles for right in self._verbs_of_role[role]}

    def _aggregated(self, role: Resource) -> list[Resource]:
        parts, seen = [role], {role}
        for part in parts:
            for selector in sequence(part.body, "aggregationRule", "clusterRoleSelectors"):
                found = self._context.index.select(_CLUSTER_ROLE, ANY_NAMESPACE, parse_selector(selector))
                parts += [other for other in found if other not in seen]
                seen.update(found)
        return parts


def has_own_account(resource: Resource) -> bool:
    return _accounts(resource) != ["default"]


def _accounts(resource: Resource) -> list[str]:
    specs = (pod.spec for pod in resource.pods)
    return sorted(
        {text(spec, "serviceAccountName") or text(spec, "serviceAccount") or "default" for spec in specs}
    )


def _account(subject: object, binding: Resource) -> tuple[str, str] | None:
    kind, name = text(subject, "kind"), text(subject, "name")
    if kind == "ServiceAccount":
        return text(subject, "namespace") or binding.namespace, name
    if kind == "User" and name.startswith(_USER_PREFIX):
        namespace, _, account = name.removeprefix(_USER_PREFIX).partition(":")
        return namespace, account
    return None


def _spelt(role: Resource) -> Iterator[tuple[str, str, str]]:
    for rule in sequence(role.body, "rules"):
        verbs = {verb for written in texts(rule, "verbs") for verb in _VERBS.get(written, ())}
        for group in texts(rule, "apiGroups") if verbs else ():
            yield from ((verb, group, plural) for verb in verbs for plural in texts(rule, "resources"))
