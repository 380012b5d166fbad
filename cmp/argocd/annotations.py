"""How Argo CD reads a resource's place in a sync. Mirrors gitops-engine's pkg/sync."""

import re
from collections.abc import Mapping

from cmp.fields import text
from cmp.model.step import Phase

WAVE = "argocd.argoproj.io/sync-wave"
HOOK = "argocd.argoproj.io/hook"
SYNC_OPTIONS = "argocd.argoproj.io/sync-options"
HELM_HOOK = "helm.sh/hook"
HELM_WEIGHT = "helm.sh/hook-weight"
# This plugin's own; Argo CD does not read it.
LEAVE_ALONE = "autowave/leave-alone"

SKIP_DRY_RUN = "SkipDryRunOnMissingResource=true"
PRUNE_LAST = "PruneLast=true"


_HELM_PHASES = {
    "pre-install": Phase.PreSync,
    "pre-upgrade": Phase.PreSync,
    "post-install": Phase.PostSync,
    "post-upgrade": Phase.PostSync,
}
_ARGO_HOOKS = {*Phase.__members__, "Skip"}
_ATOI = re.compile(r"([-+]?)0*([0-9]{1,19})")


def parse_wave(value: object) -> int | None:
    """As Go's Atoi: `int()` would also take `1_0`, spaces and other scripts' digits."""
    match = _ATOI.fullmatch(value) if isinstance(value, str) else None
    wave = int(match[1] + match[2]) if match else None
    return wave if wave is not None and -(2**63) <= wave < 2**63 else None


def written_wave(annotations: Mapping[str, object]) -> int | None:
    """The wave that the annotations ask for. An unquoted number says what its author meant."""
    for key in (WAVE, HELM_WEIGHT) if annotations else ():
        value = annotations.get(key)
        wave = parse_wave(str(value) if type(value) is int else value)
        if wave is not None:
            return wave
    return None


def comma_list(annotations: Mapping[str, object], key: str) -> list[str]:
    if key not in annotations:
        return []
    return [item for part in text(annotations, key).split(",") if (item := part.strip())]


def hook_phases(annotations: Mapping[str, object]) -> tuple[Phase, ...] | None:
    """None for an ordinary resource; empty for a hook that takes no part in a sync."""
    if HOOK not in annotations and annotations.get(HELM_HOOK, "crd-install") == "crd-install":
        return None
    named = _ARGO_HOOKS.intersection(comma_list(annotations, HOOK))
    if named:
        return tuple(phase for phase in Phase if phase.name in named)
    helm = comma_list(annotations, HELM_HOOK)
    return tuple(sorted({_HELM_PHASES[hook] for hook in helm if hook in _HELM_PHASES}))
