"""Dependencies that the depends-on annotation states."""

from cmp.argocd.annotations import comma_list
from cmp.errors import InputError
from cmp.infer.context import Context
from cmp.infer.resources import qualified
from cmp.model.dependency import Dependency, Relation, Rule, Strength

DEPENDS_ON = "config.kubernetes.io/depends-on"
DECLARED = Rule("declared/depends-on", "The resource says that it depends on the other.")
_PATH = ("metadata", "annotations", DEPENDS_ON)


def link_declared(context: Context) -> None:
    for resource in context.graph.resources:
        for position, item in enumerate(comma_list(resource.annotations, DEPENDS_ON), 1):
            match item.split("/"):
                case [group, kind, name] if kind and name:
                    namespace = resource.namespace
                case [group, "namespaces", namespace, kind, name] if namespace and kind and name:
                    pass
                case _:
                    raise InputError(
                        f"{resource.locate(_PATH)}: item {position} of {resource.ref}'s {DEPENDS_ON} "
                        "is malformed; write group/kind/name or group/namespaces/NS/kind/name; "
                        "the core group is empty"
                    )
            for target, provided_by, _ in context.resolve(qualified(kind, group), namespace, name):
                dependency = Dependency(
                    target,
                    resource,
                    Relation.READY,
                    Strength.REQUIRED,
                    DECLARED,
                    resource,
                    _PATH,
                    provided_by,
                )
                context.add(dependency._replace(declared=True))
