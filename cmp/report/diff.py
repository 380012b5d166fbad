"""What `generate` would change. It shows no lines of context, since those may hold a Secret's values."""

import json

from cmp.model.naming import names_of
from cmp.plan.model import Plan
from cmp.report.terminal import Pen


def write_diff(plan: Plan) -> str:
    pen = Pen.for_stdout()
    names = names_of(plan.steps)
    lines = []
    for resource in sorted(
        plan.edits, key=lambda resource: (plan.steps.get(resource, resource.step), resource.ref)
    ):
        lines.append(pen(f"@@ {names.get(resource, resource.ref)} ({resource.locate()})", "cyan"))
        for key, value in sorted(plan.edits[resource].items()):
            if key in resource.annotations:
                lines.append(pen(f"-{key}: {json.dumps(resource.annotations[key], default=str)}", "red"))
            lines.append(pen(f"+{key}: {json.dumps(value)}", "green"))
    return "".join(f"{line}\n" for line in lines)
