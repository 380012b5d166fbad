version: 1
family: Address pools
source:
  - strimzi/strimzi-kafka-operator, KafkaListenersReconciler.java
  - the CRDs of the operators below
rules:
  # Strimzi starts no broker until its load balancers have addresses. The others are listed in case
  # their pods advertise the address: a pool has no health check, so taking it along is safe.
  - kind:
      - "*.*.k8s.elastic.co"
      - Cluster.postgresql.cnpg.io
      - Kafka.kafka.strimzi.io
      - MariaDB.k8s.mariadb.com
      - MaxScale.k8s.mariadb.com
      - Pooler.postgresql.cnpg.io
      - PostgresCluster.postgres-operator.crunchydata.com
      - RabbitmqCluster.rabbitmq.com
    references:
      - id: address-pools/load-balancer
        why: The operator creates a Service of type LoadBalancer, which gets its address from a pool.
        when: {spec.**.type: [LoadBalancer, loadbalancer]}
        by: app
        to: &pools [CiliumLoadBalancerIPPool.cilium.io, IPAddressPool.metallb.io]
        relation: supports
        strength: want
  - kind: postgresql.acid.zalan.do
    references:
      - id: address-pools/zalando
        why: The operator creates a Service of type LoadBalancer, which gets its address from a pool.
        at: [spec.enableMasterLoadBalancer, spec.enableReplicaLoadBalancer]
        when: {.: true}
        by: app
        to: *pools
        relation: supports
        strength: want
  - kind: IstioOperator.install.istio.io
    references:
      - id: address-pools/istio
        why: Istio's default profile has an ingress gateway, whose Service is of type LoadBalancer.
        by: app
        to: *pools
        relation: supports
        strength: want
