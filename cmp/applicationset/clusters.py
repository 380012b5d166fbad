"""The clusters that Argo CD knows from its cluster Secrets, and the rows that the generator makes of them."""

from base64 import b64decode
from collections.abc import Iterable
from dataclasses import dataclass, field

from cmp.applicationset.parameters import TextMap, normalize
from cmp.applicationset.selectors import is_empty, read_selector
from cmp.errors import InputError
from cmp.fields import FieldPath, Json, labels, text

_SECRET_TYPE = "argocd.argoproj.io/secret-type"
# kubectl keeps a copy of the whole Secret here, credentials included.
_LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration"
_OWN_SERVER = "https://kubernetes.default.svc"
_OWN_ROW = {"name": "in-cluster", "nameNormalized": "in-cluster", "server": _OWN_SERVER, "project": ""}


@dataclass(frozen=True, slots=True)
class Cluster:
    name: str
    server: str
    project: str = ""
    labels: dict[str, str] = field(default_factory=dict, hash=False)
    annotations: dict[str, str] = field(default_factory=dict, hash=False)


def cluster_of(body: Json) -> Cluster | None:
    """The cluster that a Secret declares. Its `config`, which holds the credentials, is never read."""
    own_labels = labels(body, "metadata", "labels")
    if text(body, "kind") != "Secret" or own_labels.get(_SECRET_TYPE) != "cluster":
        return None
    annotations = labels(body, "metadata", "annotations")
    annotations.pop(_LAST_APPLIED, None)
    name, server, project = (_secret_field(body, key) for key in ("name", "server", "project"))
    return Cluster(name, server, project, own_labels, annotations)


def _secret_field(secret: Json, key: str) -> str:
    try:
        return text(secret, "stringData", key) or b64decode(text(secret, "data", key)).decode()
    except ValueError:
        name = text(secret, "metadata", "name")
        raise InputError(f"Secret {name}: data.{key} is not base64 text; write it under stringData") from None


def cluster_rows(clusters: Iterable[Cluster], selector: object, field: FieldPath, nested: bool) -> list[Json]:
    selects = read_selector(selector, field)
    by_name = {cluster.name: cluster for cluster in clusters if selects(cluster.labels)}
    rows = [_row(cluster, nested) for cluster in by_name.values()]
    if is_empty(selector) and all(cluster.server != _OWN_SERVER for cluster in by_name.values()):
        rows.append(dict(_OWN_ROW))
    return rows


def _row(cluster: Cluster, nested: bool) -> Json:
    row: Json = {
        "name": cluster.name,
        "nameNormalized": normalize(cluster.name),
        "server": cluster.server,
        "project": cluster.project,
    }
    metadata = {"labels": cluster.labels, "annotations": cluster.annotations}
    if nested:
        return row | {"metadata": {part: TextMap(found) for part, found in metadata.items() if found}}
    for part, found in metadata.items():
        row |= {f"metadata.{part}.{key}": value for key, value in found.items()}
    return row
