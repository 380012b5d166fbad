"""What `generate` would change. It shows no lines of context, since those may hold a Secret's values."""

import json

from cmp._inspect.naming import names_of
from cmp._plan.model import Plan
from cmp._report.terminal import Pen


def write_diff(plan: Plan) -> str:
    pen = Pen.for_stdout()
    names = names_of(plan.steps)
    lines = []
    for node in sorted(plan.edits, key=lambda node: (plan.steps.get(node, node.step), node.ref)):
        lines.append(pen(f"@@ {names.get(node, node.ref)} ({node.locate()})", "cyan"))
        for key, value in sorted(plan.edits[node].items()):
            if key in node.annotations:
                lines.append(pen(f"-{key}: {json.dumps(node.annotations[key], default=str)}", "red"))
            lines.append(pen(f"+{key}: {json.dumps(value)}", "green"))
    return "".join(f"{line}\n" for line in lines)
