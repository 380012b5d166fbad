"""Makes the Applications of an ApplicationSet, as Argo CD's ApplicationSet controller would."""

from cmp.applicationset.clusters import Cluster, cluster_of
from cmp.applicationset.expansion import Expansion, expand
from cmp.applicationset.faults import SetError, UnseenGenerator, UnseenTreeError

__all__ = ["Cluster", "Expansion", "SetError", "UnseenGenerator", "UnseenTreeError", "cluster_of", "expand"]
