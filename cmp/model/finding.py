"""What the product has to say about an app, as values with a stable code."""

from enum import Enum
from typing import NamedTuple

from cmp.model.dependency import Dependency
from cmp.model.resource import Resource
from cmp.yamlio.manifest import Location, Loss


class Severity(Enum):
    ERROR = "error"
    WARNING = "warning"


class Code(Enum):
    """Users silence findings by these names, so they never change."""

    NEED_ORDER = "need-order"
    FOLLOWER_ORDER = "follower-order"
    CLAIM_ORDER = "claim-order"
    PHASE_ORDER = "phase-order"
    DECLARED_CYCLE = "declared-cycle"
    INFERRED_CYCLE = "inferred-cycle"
    SYNC_HOOK_SPLIT = "sync-hook-split"
    UNUSED_ENTRY = "unused-entry"
    LATE_CRD = "late-crd"
    PROBABLE_ORDER = "probable-order"
    MISSED_INJECTOR = "missed-injector"
    FRAGILE_GATE = "fragile-gate"
    GATE_NEEDS_LATER = "gate-needs-later"
    DELETED_HOOK = "deleted-hook"
    CHILD_APP_WAVE = "child-app-wave"
    LATE_MIGRATION = "late-migration"
    IGNORED_TEXT = "ignored-text"
    IGNORED_SETTING = "ignored-setting"
    IGNORED_ANNOTATION = "ignored-annotation"
    NON_STRING_METADATA = "non-string-metadata"
    REPEATED_RESOURCE = "repeated-resource"
    MALFORMED_WAVE = "malformed-wave"
    UNQUOTED_WAVE = "unquoted-wave"
    MISPLACED_WAVE = "misplaced-wave"
    LARGE_OBJECT = "large-object"
    APP_ORDER = "app-order"
    APP_HANG = "app-hang"
    APP_CYCLE = "app-cycle"
    UNSAFE_PROVIDER = "unsafe-provider"
    OTHER_CLUSTER = "other-cluster"
    SHARED_RESOURCE = "shared-resource"
    IGNORED_WAVE = "ignored-wave"
    NEVER_SYNCED = "never-synced"
    UNWRITTEN_ORDER = "unwritten-order"
    DUPLICATE_APPLICATION = "duplicate-application"
    APPLICATION_LOOP = "application-loop"
    EMPTY_APP = "empty-app"
    HELM_NOT_ENABLED = "helm-not-enabled"


class Finding(NamedTuple):
    code: Code
    severity: Severity
    message: str
    location: Location
    remedy: str
    # The resources at fault, the consumer first.
    resources: tuple[Resource, ...] = ()
    # The references that lead from the consumer to its prerequisite.
    chain: tuple[Dependency, ...] = ()


def location_of(dependency: Dependency) -> Location:
    return dependency.holder.locate(dependency.path)


def ignored_text(loss: Loss) -> Finding:
    return Finding(Code.IGNORED_TEXT, Severity.WARNING, loss.message, loss.location, loss.remedy)
