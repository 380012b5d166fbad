"""What each workload may do, by the RBAC resources of the app."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property
from typing import NamedTuple

from cmp.fields import FieldPath, sequence, text, texts
from cmp.infer.context import Context
from cmp.infer.selectors import ANY_NAMESPACE, Requirement, parse_selector, scopes
from cmp.model.resource import Resource
from cmp.solver import reach

CREATE, UPDATE, READ = "create", "update", "read"
_VERBS = {
    **dict.fromkeys(("get", "list", "watch"), (READ,)),
    **dict.fromkeys(("update", "patch"), (UPDATE,)),
    "create": (CREATE,),
    "*": (CREATE, UPDATE, READ),
}
# Most rights are to read, and only these are asked about.
_READ_MATTERS = ("*", "services", "apiservices")
_GROUP = "rbac.authorization.k8s.io"
_CLUSTER_ROLE = f"ClusterRole.{_GROUP}"
_USER_PREFIX = "system:serviceaccount:"


class Grant(NamedTuple):
    """A workload's right, and the field of the binding that gives it."""

    workload: Resource
    binding: Resource
    path: FieldPath


# A verb, a group and a resource, as a role spells them.
_Right = tuple[str, str, str]
# A namespace and a name.
_Account = tuple[str, str]
_Subject = tuple[Resource, FieldPath]
_EVERYTHING = frozenset((verb, "*", "*") for verb in (CREATE, UPDATE, READ))


class Rights:
    """Rights are kept by set and by account, since bindings share roles, and pods share accounts."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._bindings: dict[_Account, list[_Subject]] = defaultdict(list)
        self._workloads: dict[_Account, list[Resource]] = defaultdict(list)
        self._rights_of_role = cache(lambda role: frozenset(_spelt(role)))
        self._aggregated = cache(self._rights_of_selected)
        # For each set of rights, the accounts that hold it, by the namespace where they do.
        self._holders: dict[frozenset[_Right], dict[str, dict[_Account, _Subject]]] = defaultdict(dict)
        self._sets_with: dict[_Right, list[frozenset[_Right]]] = defaultdict(list)
        self._find_accounts()
        self._find_holders()

    def granted(self, verb: str, group: str, plural: str, namespace: str) -> list[Grant]:
        """By a role that spells the group and the resource just so."""
        holders: dict[_Account, _Subject] = {}
        for rights in self._sets_with.get((verb, group, plural), ()):
            for scope in (ANY_NAMESPACE, namespace):
                for account, subject in self._holders[rights].get(scope, {}).items():
                    holders.setdefault(account, subject)
        return [
            Grant(one, *subject) for account, subject in holders.items() for one in self._workloads[account]
        ]

    def allowed(self, verb: str, group: str, plural: str, namespace: str) -> list[Resource]:
        """Wildcards included."""
        spellings = [(one, other) for one in (group, "*") for other in (plural, "*")]
        grants = (grant for spelt in spellings for grant in self.granted(verb, *spelt, namespace))
        return list(dict.fromkeys(grant.workload for grant in grants))

    def written_in(self, group: str) -> list[str]:
        """The resources of a group that some workload may update."""
        return self._written.get(group, [])

    def accounts(self) -> Iterator[tuple[list[Resource], list[_Subject]]]:
        """For each ServiceAccount that has both, its workloads and the bindings that name it."""
        return ((workloads, self._bindings[account]) for account, workloads in self._workloads.items())

    def roles_of(self, binding: Resource) -> list[Resource]:
        kind, name = text(binding.body, "roleRef", "kind"), text(binding.body, "roleRef", "name")
        return self._context.index.find(f"{kind}.{_GROUP}", binding.namespace, name)

    @cached_property
    def _written(self) -> dict[str, list[str]]:
        written: dict[str, list[str]] = {}
        for _, group, plural in sorted(right for right in self._sets_with if right[0] == UPDATE):
            written.setdefault(group, []).append(plural)
        return written

    def _find_accounts(self) -> None:
        for binding in self._context.index.of(f"ClusterRoleBinding.{_GROUP}", f"RoleBinding.{_GROUP}"):
            for position, subject in enumerate(sequence(binding.body, "subjects")):
                if account := _account(subject, binding):
                    for scope in (account[0], ANY_NAMESPACE):
                        self._bindings[scope, account[1]].append((binding, ("subjects", position)))
        for resource in self._context.graph.resources if self._bindings else ():
            for name in accounts_of(resource) if resource.runs_pods else ():
                for scope in scopes(resource.namespace):
                    if (scope, name) in self._bindings:
                        self._workloads[scope, name].append(resource)

    def _find_holders(self) -> None:
        for account in self._workloads:
            for binding, path in self._bindings[account]:
                scope = ANY_NAMESPACE if binding.traits.cluster_scoped else binding.namespace
                for rights in self._sets_of(binding):
                    self._holders[rights].setdefault(scope, {}).setdefault(account, (binding, path))
        for rights in self._holders:
            for right in rights:
                self._sets_with[right].append(rights)

    def _sets_of(self, binding: Resource) -> Iterator[frozenset[_Right]]:
        roles = self.roles_of(binding)
        if not roles and text(binding.body, "roleRef", "name") in ("cluster-admin", "admin", "edit"):
            yield _EVERYTHING
        for role in roles:
            yield self._rights_of_role(role)
            yield from map(self._aggregated, _aggregation_selectors(role))

    def _rights_of_selected(self, selector: tuple[Requirement, ...]) -> frozenset[_Right]:
        """Those of the ClusterRoles that an aggregation rule selects, which may aggregate others in turn."""

        def selected(one: tuple[Requirement, ...]) -> list[Resource]:
            return self._context.index.select(_CLUSTER_ROLE, ANY_NAMESPACE, list(one))

        selectors = reach(
            [selector], lambda one: (s for role in selected(one) for s in _aggregation_selectors(role))
        )
        return frozenset().union(*(self._rights_of_role(role) for one in selectors for role in selected(one)))


def _aggregation_selectors(role: Resource) -> list[tuple[Requirement, ...]]:
    return [
        tuple(parse_selector(one)) for one in sequence(role.body, "aggregationRule", "clusterRoleSelectors")
    ]


def has_own_account(resource: Resource) -> bool:
    return accounts_of(resource) != ["default"]


def accounts_of(resource: Resource) -> list[str]:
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
            for plural in texts(rule, "resources"):
                yield from (
                    (verb, group, plural) for verb in verbs if verb != READ or plural in _READ_MATTERS
                )
