"""A pod may wait for a file that another writes to a PersistentVolumeClaim that they share."""

from cmp.infer.context import Context
from cmp.model.dependency import Rule
from cmp.model.graph import PossibleWait

SHARED_CLAIM = Rule("safety/shared-claim", "A pod may wait for what another writes to a volume of theirs.")


def find_shared_claims(context: Context) -> None:
    for claim in context.graph.claims.values():
        mounters = list(dict.fromkeys(mount.consumer for mount in claim.mounts))
        for mount in claim.mounts if len(mounters) > 1 else ():
            context.add_possible_wait(mount.consumer, PossibleWait(SHARED_CLAIM, mount.path, mounters))
