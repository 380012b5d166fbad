"""An init container that names a Job waits for it."""

import re

from cmp.infer.context import Context
from cmp.infer.pod_text import written_text
from cmp.model.dependency import Dependency, Relation, Rule, Strength

AWAITED_JOB = Rule("job/awaited", "An init container that names a Job probably waits for it.")
# As in `kubectl wait job/migrate`, and k8s-wait-for's `job-wr migrate`.
_NAMED_JOB = re.compile(r"\bjob(?:s|-w[er])?(?:\.batch)?[/ ]([a-z0-9.-]{1,63})")


def link_awaited_jobs(context: Context) -> None:
    for resource in context.graph.resources if "Job.batch" in context.index.by_type else ():
        texts = (found for pod in resource.pods if resource.runs_pods for found in written_text(pod))
        for path, _, value in texts:
            for name in _NAMED_JOB.findall(value) if "initContainers" in path else ():
                for job in context.index.find("Job.batch", resource.namespace, name):
                    context.add(
                        Dependency(
                            job,
                            resource,
                            Relation.SUPPORTS,
                            Strength.UNLESS_PINNED,
                            AWAITED_JOB,
                            resource,
                            path,
                        )
                    )
