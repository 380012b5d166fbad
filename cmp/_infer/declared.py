"""Edges that the depends-on annotation states."""

from cmp._argo import comma_list
from cmp._errors import InputError
from cmp._infer.context import Context
from cmp._infer.model import Edge
from cmp._infer.nodes import qualified
from cmp._rules.model import Relation, Rule, Strength

DEPENDS_ON = "config.kubernetes.io/depends-on"
DECLARED = Rule("declared/depends-on", "The object says that it depends on the other.")
_PATH = ("metadata", "annotations", DEPENDS_ON)


def link_declared(app: Context) -> None:
    for node in app.graph.nodes:
        for position, item in enumerate(comma_list(node.annotations, DEPENDS_ON), 1):
            match item.split("/"):
                case [group, kind, name] if kind and name:
                    namespace = node.namespace
                case [group, "namespaces", namespace, kind, name] if namespace and kind and name:
                    pass
                case _:
                    raise InputError(
                        f"{node.locate(_PATH)}: item {position} of {node.ref}'s {DEPENDS_ON} is malformed; "
                        "write group/kind/name or group/namespaces/NS/kind/name; the core group is empty"
                    )
            for target, made_by in app.resolve(qualified(kind, group), namespace, name):
                edge = Edge(target, node, Relation.READY, Strength.NEED, DECLARED, node, _PATH, made_by)
                app.add(edge._replace(declared=True))
