"""Tells data stores from applications, by kind, image or port."""

from cmp.fields import dig, sequence, text
from cmp.infer.pod_text import main_containers, waiting_init_containers
from cmp.model.dependency import Rule
from cmp.model.resource import Resource, Role

JOB_STORE = Rule("address/job-store", "A Job fails if its data store is not up.")

_IMAGES = frozenset(
    """
    activemq activemq-artemis activemq-classic arangodb cassandra clickhouse clickhouse-server cockroach
    couchbase couchdb cp-kafka cp-zookeeper dragonfly elasticsearch emqx etcd influxdb kafka keydb mariadb
    mariadb-galera memcached minio mongo mongodb mongodb-community-server mosquitto eclipse-mosquitto mysql
    mysql-server nats neo4j opensearch percona percona-server pgbouncer pgpool pgvector postgis postgres
    postgresql postgresql-repmgr pulsar qdrant rabbitmq redis redis-cluster redis-stack redis-stack-server
    redpanda scylla solr spilo timescaledb timescaledb-ha valkey valkey-cluster zookeeper
    """.split()  # noqa: SIM905
)
_SEALED_IMAGES = ("vault", "vault-enterprise", "openbao", "openbao-ubi")
# Only ports that applications seldom take for themselves.
_PORTS = frozenset(
    {1433, 1521, 1883, 2181, 2379, 3306, 4222, 5432, 5671, 5672, 5984, 6379, 6432, 6650, 7687}
    | {9042, 9092, 9200, 11211, 26257, 26379, 27017, 61616}
)


def is_data_store(resource: Resource, service: Resource | None) -> bool:
    if resource.traits.role is Role.DATA_STORE:
        return True
    # Later containers are sidecars: a proxy or a cache beside an application does not make it a store.
    main = [container for pod in resource.pods for container in sequence(pod.spec, "containers")[:1]]
    ports = [dig(port, "containerPort") for container in main for port in sequence(container, "ports")]
    for port in sequence(service.body, "spec", "ports") if service else ():
        ports += [dig(port, "port"), dig(port, "targetPort")]
    return any(type(port) is int and port in _PORTS for port in ports) or any(
        image_name(text(container, "image")) in _IMAGES for container in main
    )


def fails_without_store(resource: Resource) -> bool:
    """A Job, unless it waits for its store in an init container, as a server would by restarting."""
    return resource.is_job and not any(waiting_init_containers(resource))


def is_store_by_port_alone(store: Resource) -> bool:
    return store.traits.role is not Role.DATA_STORE and engine_of(store) not in _IMAGES


def runs_only_known_engines(store: Resource) -> bool:
    return all(image_name(text(container, "image")) in _IMAGES for container in main_containers(store))


def starts_sealed(resource: Resource) -> bool:
    """A Vault or OpenBao server, which is not ready until someone has initialized and unsealed it."""
    return resource.type == "StatefulSet.apps" and engine_of(resource) in _SEALED_IMAGES


def engine_of(store: Resource) -> str:
    """Stores with one engine may be parts of one database."""
    containers = main_containers(store)
    return image_name(text(containers[0], "image")) if containers else store.group


def image_name(image: str) -> str:
    """`postgresql` for `example.com/db/postgresql-15:1@sha256:…`."""
    return image.partition("@")[0].rpartition("/")[2].partition(":")[0].rstrip("0123456789").rstrip("-")
