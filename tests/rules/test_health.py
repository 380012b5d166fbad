"""No built-in kind becomes a gate by default: its rule must say what Argo CD's health check does."""

import pytest
import yaml

from cmp.rules.catalogue import Catalogue


def traits(kind, fields=""):
    return Catalogue().profile(kind, yaml.safe_load(f"{{{fields}}}")).traits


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
