"""No built-in kind becomes a gate by default: its rule must say what Argo CD's health check does."""

import pytest
import yaml

from cmp.argocd.health import checked_kinds
from cmp.rules.built_in import family_entries, family_files
from cmp.rules.catalogue import Catalogue, covers

ENTRIES = [entry for family in family_files() for entry in family_entries(family)]


def traits(kind, fields=""):
    return Catalogue().profile(kind, yaml.safe_load(f"{{{fields}}}")).traits


def described_kinds_with_a_check():
    """Where either side has a wildcard, one made-up name stands for all that it matches."""
    described = {kind for entry in ENTRIES for kind in entry.kinds}
    kinds = {kind.replace("*", "any") for kind in (*described, *checked_kinds())}
    return sorted(kind for kind in kinds if covers(described, kind) and covers(checked_kinds(), kind))


def is_vouched_for(kind, entries):
    """Whenever an entry makes the kind known, one that applies too must state both keys."""
    own = [entry for entry in entries if covers(entry.kinds, kind)]
    vouching = [entry.when for entry in own if {"gate", "health"} <= entry.traits.keys()]
    return all(any(when.items() <= entry.when.items() for when in vouching) for entry in own)


def test_every_kind_with_a_health_check_states_gate_and_health():
    kinds = described_kinds_with_a_check()
    assert {"Deployment.apps", "Cluster.postgresql.cnpg.io", "any.pkg.crossplane.io"} <= set(kinds)
    assert [kind for kind in kinds if not is_vouched_for(kind, ENTRIES)] == []


def test_a_kind_with_only_a_conditional_statement_is_not_vouched_for():
    conditional = [entry for entry in ENTRIES if entry.when or "gate" not in entry.traits]
    assert not is_vouched_for("Cluster.postgresql.cnpg.io", conditional)


def test_an_entry_that_changes_the_gate_of_a_checked_kind_says_why():
    kinds = described_kinds_with_a_check()
    silent = [entry for entry in ENTRIES if "gate" in entry.traits and "health" not in entry.traits]
    assert [entry.kinds for entry in silent if any(covers(entry.kinds, kind) for kind in kinds)] == []


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("Deployment.apps", "spec: {paused: true}"),
        ("Job.batch", "spec: {suspend: true}"),
        ("Cluster.postgresql.cnpg.io", 'metadata: {annotations: {cnpg.io/hibernation: "on"}}'),
        ("Cluster.postgresql.cnpg.io", "metadata: {annotations: {cnpg.io/reconciliationLoop: disabled}}"),
        ("Cluster.postgresql.cnpg.io", """metadata: {annotations: {cnpg.io/fencedInstances: '["*"]'}}"""),
        ("PostgresCluster.postgres-operator.crunchydata.com", "spec: {paused: true}"),
        ("PostgresCluster.postgres-operator.crunchydata.com", "spec: {shutdown: true}"),
        ("MariaDB.k8s.mariadb.com", "spec: {suspend: true}"),
        ("Backup.k8s.mariadb.com", "spec: {schedule: {cron: 0 3 * * *}}"),
        ("Kafka.kafka.strimzi.io", 'metadata: {annotations: {strimzi.io/pause-reconciliation: "true"}}'),
        ("RabbitmqCluster.rabbitmq.com", "spec: {replicas: 0}"),
        ("RabbitmqCluster.rabbitmq.com", 'metadata: {labels: {rabbitmq.com/pauseReconciliation: "true"}}'),
        ("Kibana.kibana.k8s.elastic.co", 'metadata: {annotations: {eck.k8s.elastic.co/managed: "false"}}'),
        ("Alertmanager.monitoring.coreos.com", "spec: {paused: true}"),
        ("Workflow.argoproj.io", "spec: {suspend: true}"),
        ("Subscription.operators.coreos.com", "spec: {installPlanApproval: Manual}"),
        ("SopsSecret.isindir.github.com", "spec: {suspend: true}"),
        ("Terraform.infra.contrib.fluxcd.io", "spec: {suspend: true}"),
        ("Terraform.infra.argocd.io", "spec: {planOnly: true}"),
        ("Cluster.postgresql.cnpg.io", "spec: {primaryUpdateStrategy: supervised}"),
        ("MariaDB.k8s.mariadb.com", "spec: {updateStrategy: {type: OnDelete}}"),
        ("MariaDB.k8s.mariadb.com", "spec: {updateStrategy: {type: Never}}"),
        ("MariaDB.k8s.mariadb.com", "spec: {maintenance: {enabled: true, cordon: true}}"),
        ("Kafka.kafka.strimzi.io", "spec: {kafka: {listeners: [{type: internal}, {type: ingress}]}}"),
        ("KafkaConnect.kafka.strimzi.io", "spec: {build: {plugins: []}}"),
        ("KafkaTopic.kafka.strimzi.io", 'metadata: {annotations: {strimzi.io/managed: "false"}}'),
        ("Workflow.argoproj.io", "spec: {templates: [{suspend: {}}]}"),
        ("Function.pkg.crossplane.io", "spec: {revisionActivationPolicy: Manual}"),
    ],
)
def test_what_is_paused_or_waits_for_someone_else_is_no_gate(kind, fields):
    assert traits(kind).gate
    assert not traits(kind, fields).gate


@pytest.mark.parametrize(
    "kind",
    [
        "Beat.beat.k8s.elastic.co",
        "CephCluster.ceph.rook.io",
        "CronOperation.ops.crossplane.io",
        "HorizontalPodAutoscaler.autoscaling",
        "Logstash.logstash.k8s.elastic.co",
        "OpenTelemetryCollector.opentelemetry.io",
        "Prometheus.monitoring.coreos.com",
        "Provider.pkg.crossplane.io",
        "Rollout.argoproj.io",
        "Service.serving.knative.dev",
    ],
)
def test_what_is_unhealthy_while_all_is_well_is_no_gate(kind):
    assert not traits(kind).gate


@pytest.mark.parametrize(
    ("node_sets", "is_gate"),
    [("{count: 3}", True), ("{count: 1}", False), ("{count: 3}, {count: 1}", False), ("{name: all}", False)],
)
def test_a_search_cluster_is_a_gate_only_if_it_can_turn_green(node_sets, is_gate):
    kind = "Elasticsearch.elasticsearch.k8s.elastic.co"
    assert traits(kind, f"spec: {{nodeSets: [{node_sets}]}}").gate is is_gate
