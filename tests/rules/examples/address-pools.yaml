Kafka.kafka.strimzi.io/public:
  spec: {kafka: {listeners: [{name: outer, type: loadbalancer}]}}
  after: {address-pools/load-balancer: &pools IPAddressPool.metallb.io/metallb/pool CiliumLoadBalancerIPPool.cilium.io/pool}
Kafka.kafka.strimzi.io/private:
  spec: {kafka: {listeners: [{name: inner, type: internal}]}}
RabbitmqCluster.rabbitmq.com/queue:
  spec: {service: {type: LoadBalancer}}
  after: {address-pools/load-balancer: *pools}
postgresql.acid.zalan.do/public:
  spec: {enableMasterLoadBalancer: true}
  after: {address-pools/zalando: *pools}
postgresql.acid.zalan.do/private: {spec: {enableMasterLoadBalancer: false}}
IstioOperator.install.istio.io/mesh:
  after: {address-pools/istio: *pools}
