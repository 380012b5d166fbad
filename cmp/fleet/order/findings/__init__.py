"""What there is to say about a fleet's order, once for each cause."""

from cmp.fleet.order.findings.gates import gate_findings
from cmp.fleet.order.findings.needs import need_findings
from cmp.fleet.order.model import FleetFinding
from cmp.fleet.order.planner import Plan
from cmp.fleet.order.survey import Survey
from cmp.fleet.order.tree import Layout


def findings_of(survey: Survey, layout: Layout, best: Plan) -> list[FleetFinding]:
    """Judges one layout. The best plan says what a wave could mend, and why the rest stays as it is."""
    return [*need_findings(survey, layout, best), *gate_findings(survey, layout)]


def in_order(findings: list[FleetFinding]) -> list[FleetFinding]:
    return sorted(findings, key=lambda found: (found.severity, found.file, found.line, found.message))
