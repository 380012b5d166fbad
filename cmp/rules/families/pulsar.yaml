version: 1
family: Pulsar resources operator
source: streamnative/pulsar-resources-operator, config/crd/bases
installed-by:
  charts: pulsar-resources-operator
  packages: pulsar-resources-operator
rules:
  - kind: PulsarConnection.resource.streamnative.io
    references:
      - id: pulsar/credentials
        why: The operator logs in with these Secrets.
        at: spec.authentication.**.secretRef
        to: Secret
      - id: pulsar/broker
        why: Resources are created, and deleted, through a running broker.
        at: [spec.adminServiceURL, spec.adminServiceSecureURL]
        by: address
        to: Service
        relation: awaited
        strength: want
  # Clients name them only inside Pulsar.
  - kind:
      - PulsarFunction.resource.streamnative.io
      - PulsarGeoReplication.resource.streamnative.io
      - PulsarNSIsolationPolicy.resource.streamnative.io
      - PulsarNamespace.resource.streamnative.io
      - PulsarPackage.resource.streamnative.io
      - PulsarPermission.resource.streamnative.io
      - PulsarSink.resource.streamnative.io
      - PulsarSource.resource.streamnative.io
      - PulsarTenant.resource.streamnative.io
      - PulsarTopic.resource.streamnative.io
    opaque: true
    references:
      - id: pulsar/connection
        why: It is created, and deleted, through its connection.
        at: [spec.connectionRef, spec.destinationConnectionRef]
        to: PulsarConnection.resource.streamnative.io
  # They name their parents as Pulsar does, in tenant/namespace/topic, so each follows all of the level above.
  - kind: PulsarNamespace.resource.streamnative.io
    references:
      - id: pulsar/tenant
        why: A namespace is created in a tenant, which cannot be deleted before it.
        by: namespace
        to: PulsarTenant.resource.streamnative.io
        strength: want
  - kind:
      - PulsarFunction.resource.streamnative.io
      - PulsarPackage.resource.streamnative.io
      - PulsarPermission.resource.streamnative.io
      - PulsarSink.resource.streamnative.io
      - PulsarSource.resource.streamnative.io
      - PulsarTopic.resource.streamnative.io
    references:
      - id: pulsar/namespace
        why: It is created in a namespace, which cannot be deleted before it.
        by: namespace
        to: [PulsarNamespace.resource.streamnative.io, PulsarTenant.resource.streamnative.io]
        strength: want
  - kind:
      - PulsarFunction.resource.streamnative.io
      - PulsarPermission.resource.streamnative.io
      - PulsarSink.resource.streamnative.io
      - PulsarSource.resource.streamnative.io
    references:
      - id: pulsar/topic
        why: It acts on topics, and may run a package.
        by: namespace
        to: [PulsarTopic.resource.streamnative.io, PulsarPackage.resource.streamnative.io]
        strength: want
