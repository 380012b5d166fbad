"""One misplaced resource breaks many dependencies, but is one thing to mend, and so one finding."""

from collections import Counter

from cmp.model.finding import Code, Finding, Severity
from cmp.model.resource import Resource

_ABOUT_A_PAIR = (
    Code.NEED_ORDER,
    Code.FOLLOWER_ORDER,
    Code.PHASE_ORDER,
    Code.GATE_NEEDS_LATER,
    Code.LATE_MIGRATION,
)
_CONSUMER, _PREREQUISITE = 0, 1
_MOST_NAMED = 8

_Cause = tuple[Code, Severity, int, Resource]


def once_per_cause(findings: list[Finding]) -> list[Finding]:
    """Findings that share their consumer or their prerequisite are joined, by whichever end joins more."""
    sharing = Counter(cause for finding in findings for cause in _possible_causes(finding))
    groups: dict[_Cause | int, list[Finding]] = {}
    for number, finding in enumerate(findings):
        cause = max(_possible_causes(finding), key=sharing.__getitem__, default=None)
        groups.setdefault(cause or number, []).append(finding)
    return list(map(_joined, groups.values()))


def _possible_causes(finding: Finding) -> list[_Cause]:
    if finding.code not in _ABOUT_A_PAIR:
        return []
    return [
        (finding.code, finding.severity, end, finding.resources[end]) for end in (_CONSUMER, _PREREQUISITE)
    ]


def _joined(group: list[Finding]) -> Finding:
    first = group[0]
    others = list(
        {
            resource: None
            for finding in group
            for resource in finding.resources
            if resource not in first.resources
        }
    )
    if not others:
        return first
    names = ", ".join(resource.ref for resource in others[:_MOST_NAMED])
    if len(others) > _MOST_NAMED:
        names += f" and {len(others) - _MOST_NAMED} more"
    shares_consumer = all(finding.resources[_CONSUMER] is first.resources[_CONSUMER] for finding in group)
    is_need = first.code in (Code.NEED_ORDER, Code.PHASE_ORDER)
    also = f"it also needs {names}" if shares_consumer and is_need else f"the same goes for {names}"
    remedy = first.remedy
    if any(finding.remedy != remedy for finding in group):
        remedy += "; likewise for the others"
    return first._replace(
        message=f"{first.message}; {also}", remedy=remedy, resources=(*first.resources, *others)
    )
