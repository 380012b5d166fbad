"""Arranges members under their parents, and settles what is listed more than once."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from posixpath import normpath

from cmp.applicationset import Cluster
from cmp.argocd.application import Application
from cmp.fields import dig
from cmp.fleet.examine import Sighting
from cmp.fleet.marks import warning_on
from cmp.fleet.model import IN_CLUSTER, Kind, Member
from cmp.model.finding import Code
from cmp.model.records import Record
from cmp.sources import without_credentials

_OWN_SERVER = "https://kubernetes.default.svc"


@dataclass(slots=True, eq=False)
class Node:
    listed: Member
    parent: "Node | None"
    # The cluster that holds the Application itself, and the one that it syncs to.
    home: str
    destination: str
    sighting: Sighting = field(init=False)

    def lineage(self) -> Iterator["Node"]:
        """Itself, then its ancestors."""
        node: Node | None = self
        while node is not None:
            yield node
            node = node.parent


class Tree:
    def __init__(self, clusters: Sequence[Cluster]) -> None:
        self.nodes: list[Node] = []
        self.findings: list[Record] = []
        # The roots that turned out to be the children of other members.
        self.adopted: list[Member] = []
        self._names = {cluster.server.rstrip("/"): cluster.name for cluster in clusters}
        self._own_cluster = self._names.get(_OWN_SERVER, IN_CLUSTER)
        self._by_name: dict[tuple[str, Kind, str], list[Node]] = {}

    def add(self, member: Member, parent: Node | None) -> Node | None:
        """None if the tree has this member already."""
        home = parent.destination if parent else self._own_cluster
        node = Node(member, parent, home, self._destination(member, home))
        for earlier in reversed(self.namesakes(member, home)):
            if not self._is_distinct(node, earlier):
                return None
        self._by_name.setdefault((home, member.kind, member.name), []).append(node)
        self.nodes.append(node)
        return node

    def namesakes(self, member: Member, home: str = "") -> list[Node]:
        """A manifest without a namespace could have been applied to any."""
        return [
            node
            for node in self._by_name.get((home or self._own_cluster, member.kind, member.name), [])
            if len({node.listed.namespace, member.namespace} - {""}) < 2
        ]

    def members(self) -> dict[str, Member]:
        ids = _ids(self.nodes)
        members = {}
        for node in self.nodes:
            member = replace(node.sighting.member, id=ids[node])
            if node.parent:
                member = replace(member, parent=ids[node.parent])
            if not member.is_set:
                member = replace(member, cluster=node.destination)
            if member.outcome:
                member = replace(member, outcome=replace(member.outcome, name=member.id))
            members[member.id] = member
        return members

    def _destination(self, member: Member, home: str) -> str:
        """An Application that is synced to another cluster belongs to the Argo CD there."""
        if member.is_set:
            return home
        destination = Application.from_manifest(member.manifest).destination
        server = destination.server.rstrip("/")
        if server == _OWN_SERVER or (not server and destination.name in ("", IN_CLUSTER)):
            return home
        return self._names.get(server) or without_credentials(server) or destination.name

    def _is_distinct(self, node: Node, earlier: Node) -> bool:
        """Whether a second definition has to be examined too."""
        if node.parent and earlier in node.parent.lineage():
            # A root that lists itself is how Argo CD comes to manage it.
            if earlier is not node.parent:
                self._report_loop(node, earlier)
            # Its copy often differs in a revision or a value, and lists the same children.
            return _folders(node.listed) != _folders(earlier.listed)
        if earlier.parent is None and node.parent is not None:
            self.adopted.append(earlier.listed)
            # The next walk starts without that root, and examines this definition in its place.
            earlier.parent = node.parent
            return False
        differs = _what_it_renders(node.listed) != _what_it_renders(earlier.listed)
        if node.parent is not None or differs:
            self._report_duplicate(node, earlier)
        return differs

    def _report_loop(self, node: Node, earlier: Node) -> None:
        lineage = list(node.lineage())
        names = " -> ".join(step.listed.name for step in lineage[lineage.index(earlier) :: -1])
        message = f"{node.listed.name} is listed by an app that it leads to, which is a loop: {names}"
        remedy = "with a health check for Applications each may wait for the other; remove this listing"
        self.findings.append(warning_on(node.listed, Code.APPLICATION_LOOP, message, remedy))

    def _report_duplicate(self, node: Node, earlier: Node) -> None:
        member = node.listed
        message = f"{member.kind}/{member.name} is also defined at {earlier.listed.origin.location}"
        remedy = "Argo CD keeps one of them; rename or remove the other, or check each environment alone"
        self.findings.append(warning_on(member, Code.DUPLICATE_APPLICATION, message, remedy))


def _what_it_renders(member: Member) -> list[object]:
    keys = ("source", "sources", "sourceHydrator", "generators", "template")
    return [dig(member.manifest, "spec", key) for key in keys]


def _folders(member: Member) -> list[tuple[str, str]]:
    sources = Application.from_manifest(member.manifest).sources
    return [(normpath(source.path), source.chart) for source in sources]


def _ids(nodes: list[Node]) -> dict[Node, str]:
    """The shortest form that no other member shares."""
    application_names = {node.listed.name for node in nodes if not node.listed.is_set}

    def forms(node: Node) -> list[str]:
        member = node.listed
        name = member.name or f"{member.kind} at {member.origin.location}"
        if member.is_set and name in application_names:
            name = f"{member.kind}/{name}"
        return [name, f"{name}@{node.destination}", f"{member.namespace}/{name}".lstrip("/")]

    taken = Counter(form for node in nodes for form in set(forms(node)))
    ids, serials = {}, Counter[str]()
    for node in nodes:
        name = forms(node)[0]
        serials[name] += 1
        ids[node] = next((form for form in forms(node) if taken[form] == 1), f"{name}#{serials[name]}")
    return ids
