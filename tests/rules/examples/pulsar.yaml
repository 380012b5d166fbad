group: resource.streamnative.io
PulsarConnection/pulsarconnection:
  spec: {authentication: {token: {secretRef: {name: credentials}}}, adminServiceURL: store:80}
  after: {pulsar/broker: Deployment/store, pulsar/credentials: Secret/credentials}
Service/store:
  spec: {selector: {app: store}}
PulsarTenant/pulsartenant:
  spec: {connectionRef: {name: connection}}
  after: {pulsar/connection: PulsarConnection/connection}
PulsarNamespace/pulsarnamespace:
  after: {pulsar/tenant: PulsarTenant/pulsartenant}
PulsarTopic/pulsartopic:
  after: {pulsar/namespace: PulsarNamespace/pulsarnamespace PulsarTenant/pulsartenant}
PulsarPermission/pulsarpermission:
  after:
    pulsar/namespace: PulsarNamespace/pulsarnamespace PulsarTenant/pulsartenant
    pulsar/topic: PulsarTopic/pulsartopic
