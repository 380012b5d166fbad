"""What each workload may do, and the bindings and roles that let it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from cmp._infer.context import Context
from cmp._infer.model import Edge, Node
from cmp._infer.selectors import ANY_NAMESPACE, parse_selector, scopes
from cmp._model import FieldPath
from cmp._rules.model import Relation, Rule, Strength
from cmp._shapes import sequence, text, texts

BINDING = Rule("rbac/binding", "A pod is denied what it does at start-up until its account is bound.")
ROLE = Rule("rbac/role", "A pod is denied what it does at start-up until its bound role exists.")

CREATE, UPDATE = "create", "update"
_VERBS = {"create": [CREATE], "update": [UPDATE], "patch": [UPDATE], "*": [CREATE, UPDATE]}
_GROUP = "rbac.authorization.k8s.io"
_CLUSTER_ROLE = f"ClusterRole.{_GROUP}"
_USER_PREFIX = "system:serviceaccount:"


class Grant(NamedTuple):
    """A workload's right, and the field of the binding that gives it."""

    workload: Node
    binding: Node
    path: FieldPath


class Rights:
    def __init__(self, app: Context) -> None:
        self._app = app
        self._bindings: dict[tuple[str, str], list[tuple[Node, FieldPath]]] = defaultdict(list)
        self._verbs_of_role: dict[Node, set[tuple[str, str, str]]] = {}
        # By verb, group and resource, as the role spells them; then by the namespace where they hold.
        self._grants: dict[tuple[str, str, str], dict[str, list[Grant]]] = defaultdict(dict)
        for binding in app.index.of(f"ClusterRoleBinding.{_GROUP}", f"RoleBinding.{_GROUP}"):
            for position, subject in enumerate(sequence(binding.body, "subjects")):
                if account := _account(subject, binding):
                    for scope in (account[0], ANY_NAMESPACE):
                        self._bindings[scope, account[1]].append((binding, ("subjects", position)))
        for node in app.graph.nodes:
            for binding, path in self._bindings_of(node):
                for right in self._rights(binding):
                    scope = ANY_NAMESPACE if binding.traits.cluster_scoped else binding.namespace
                    self._grants[right].setdefault(scope, []).append(Grant(node, binding, path))

    def granted(self, verb: str, group: str, resource: str, namespace: str) -> list[Grant]:
        """By a role that spells the group and the resource just so."""
        by_scope = self._grants.get((verb, group, resource), {})
        return [*by_scope.get(ANY_NAMESPACE, ()), *by_scope.get(namespace, ())]

    def allowed(self, verb: str, group: str, resource: str, namespace: str) -> list[Node]:
        """Wildcards included."""
        spellings = [(one, other) for one in (group, "*") for other in (resource, "*")]
        grants = (grant for spelt in spellings for grant in self.granted(verb, *spelt, namespace))
        return list(dict.fromkeys(grant.workload for grant in grants))

    def written_in(self, group: str) -> list[str]:
        """The resources of a group that some workload may update."""
        return sorted(resource for verb, of, resource in self._grants if (verb, of) == (UPDATE, group))

    def link_bindings(self) -> None:
        for node in self._app.graph.nodes:
            if not (bindings := self._bindings_of(node)):
                continue
            timely = [found for found in bindings if found[0].step.phase <= node.step.phase]
            # A hook that has bindings of its own, or no account of its own, does without later ones.
            for binding, path in timely if timely or not has_own_account(node) else bindings:
                self._app.add(Edge(binding, node, Relation.SUPPORTS, Strength.NEED, BINDING, binding, path))
                for role in self._roles(binding):
                    edge = Edge(role, node, Relation.SUPPORTS, Strength.NEED, ROLE, binding, ("roleRef",))
                    self._app.add(edge)

    def _bindings_of(self, node: Node) -> list[tuple[Node, FieldPath]]:
        if not (self._bindings and node.runs_pods):
            return []
        keys = [(scope, name) for name in _accounts(node) for scope in scopes(node.namespace)]
        return [found for key in keys for found in self._bindings.get(key, ())]

    def _roles(self, binding: Node) -> list[Node]:
        kind, name = text(binding.body, "roleRef", "kind"), text(binding.body, "roleRef", "name")
        return self._app.index.find(f"{kind}.{_GROUP}", binding.namespace, name)

    def _rights(self, binding: Node) -> set[tuple[str, str, str]]:
        roles = self._roles(binding)
        if not roles and text(binding.body, "roleRef", "name") in ("cluster-admin", "admin", "edit"):
            return {(CREATE, "*", "*"), (UPDATE, "*", "*")}
        for role in roles:
            if role not in self._verbs_of_role:
                self._verbs_of_role[role] = {
                    right for part in self._aggregated(role) for right in _spelt(part)
                }
        return {right for role in roles for right in self._verbs_of_role[role]}

    def _aggregated(self, role: Node) -> list[Node]:
        parts, seen = [role], {role}
        for part in parts:
            for selector in sequence(part.body, "aggregationRule", "clusterRoleSelectors"):
                found = self._app.index.select(_CLUSTER_ROLE, ANY_NAMESPACE, parse_selector(selector))
                parts += [other for other in found if other not in seen]
                seen.update(found)
        return parts


def has_own_account(node: Node) -> bool:
    return _accounts(node) != ["default"]


def _accounts(node: Node) -> list[str]:
    specs = (pod.spec for pod in node.pods)
    return sorted(
        {text(spec, "serviceAccountName") or text(spec, "serviceAccount") or "default" for spec in specs}
    )


def _account(subject: object, binding: Node) -> tuple[str, str] | None:
    kind, name = text(subject, "kind"), text(subject, "name")
    if kind == "ServiceAccount":
        return text(subject, "namespace") or binding.namespace, name
    if kind == "User" and name.startswith(_USER_PREFIX):
        namespace, _, account = name.removeprefix(_USER_PREFIX).partition(":")
        return namespace, account
    return None


def _spelt(role: Node) -> Iterator[tuple[str, str, str]]:
    for rule in sequence(role.body, "rules"):
        verbs = {verb for written in texts(rule, "verbs") for verb in _VERBS.get(written, ())}
        for group in texts(rule, "apiGroups") if verbs else ():
            yield from ((verb, group, resource) for verb in verbs for resource in texts(rule, "resources"))
