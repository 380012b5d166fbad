"""Finds the PostSync Jobs that the pods wait for.

Helm runs a post-install hook as soon as the rest is applied. Argo CD runs it only once the rest is Healthy,
so pods that wait for it never are.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from cmp.fields import FieldPath, text
from cmp.infer.context import Context
from cmp.infer.finders.addresses import STORE, UNREADY_PODS
from cmp.infer.hosts import words_in
from cmp.infer.pod_text import command_of, main_containers, waiting_init_containers
from cmp.infer.stores import JOB_STORE
from cmp.model.dependency import Dependency, Relation, Rule, Strength
from cmp.model.resource import Resource, Role
from cmp.model.step import Phase

FORMS_CLUSTER = Rule(
    "late-job/forms-cluster", "The pods are not ready until the Job has formed their cluster."
)
AWAITED = Rule("late-job/awaited", "An init container appears to wait for what the Job does.")
MIGRATES = Rule("late-job/migrates", "A server usually does not turn ready until its database has a schema.")
LATE_JOB_RULES = (FORMS_CLUSTER, AWAITED, MIGRATES)

_MIGRATION = re.compile(r"migrat|db.?(upgrade|init|sync)|(upgrade|init).?db|flyway|liquibase|alembic")
_SETUP = re.compile(r"bootstrap|schema")


def link_late_jobs(context: Context) -> None:
    jobs = [one for one in context.graph.resources if one.is_job and one.step.phase is Phase.PostSync]
    if not jobs:
        return
    servers = _Servers(context)
    linked = {
        (one.prerequisite, one.consumer)
        for one in context.graph.dependencies
        if one.strength is Strength.REQUIRED
    }
    for job in jobs:
        for dependency in (*servers.formed_by(job), *servers.awaiting(job), *servers.migrated_by(job)):
            if (job, dependency.consumer) not in linked:
                linked.add((job, dependency.consumer))
                context.add(dependency)


class _Servers:
    """The lasting workloads, indexed by what would tie them to a Job."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._by_awaited_word: dict[str, dict[Resource, FieldPath]] = defaultdict(dict)
        self._by_store_and_image: dict[tuple[Resource, str], dict[Resource, FieldPath]] = defaultdict(dict)
        for server in context.graph.resources:
            if not server.runs_pods or server.is_job or server.is_hook:
                continue
            for path, command in waiting_init_containers(server):
                for word in (*_tasks_in(command), *words_in(command)):
                    self._by_awaited_word[word].setdefault(server, path)
            for use in self._uses_of_stores(server):
                for image in _images(server):
                    self._by_store_and_image[use.prerequisite, image].setdefault(server, use.path)

    def formed_by(self, job: Resource) -> Iterator[Dependency]:
        for use in self._context.dependencies_of[job]:
            if use.rule is UNREADY_PODS:
                yield _waits(use.prerequisite, job, FORMS_CLUSTER, job, use.path)

    def awaiting(self, job: Resource) -> Iterator[Dependency]:
        """An init container names the Job, or speaks of the same task."""
        for word in (job.name, *_tasks_in(_commands(job))):
            for server, path in self._unless_many(job, self._by_awaited_word.get(word, {})):
                yield _waits(server, job, AWAITED, server, path)

    def migrated_by(self, job: Resource) -> Iterator[Dependency]:
        """The Job runs a migration from the server's own image, on the server's own database."""
        for use in self._uses_of_stores(job) if _MIGRATION.search(_commands(job)) else ():
            for image in _images(job):
                for server, path in self._unless_many(
                    job, self._by_store_and_image.get((use.prerequisite, image), {})
                ):
                    yield _waits(server, job, MIGRATES, server, path)

    def _unless_many(
        self, job: Resource, servers: dict[Resource, FieldPath]
    ) -> Iterable[tuple[Resource, FieldPath]]:
        return () if self._context.joins_its_like(job, id(servers), len(servers)) else servers.items()

    def _uses_of_stores(self, client: Resource) -> list[Dependency]:
        return [
            use
            for use in self._context.dependencies_of[client]
            if use.rule in (STORE, JOB_STORE) or use.prerequisite.traits.role is Role.DATA_STORE
        ]


def _waits(server: Resource, job: Resource, rule: Rule, holder: Resource, path: FieldPath) -> Dependency:
    return Dependency(job, server, Relation.SUPPORTS, Strength.UNLESS_PINNED, rule, holder, path)


def _tasks_in(command: str) -> list[str]:
    """Each has a space, so that no name equals one."""
    tasks = [f"a {word}" for word in _SETUP.findall(command)]
    return [*tasks, "a migration"] if _MIGRATION.search(command) else tasks


def _commands(job: Resource) -> str:
    return " ".join([job.name, *map(command_of, main_containers(job))])


def _images(resource: Resource) -> list[str]:
    return [text(container, "image") for container in main_containers(resource)]
