version: 1
family: OpenTelemetry
source: open-telemetry/opentelemetry-operator, config/crd/bases, internal/naming and internal/instrumentation
rules:
  - kind: "*.opentelemetry.io"
    pods: []
    references:
      - id: opentelemetry/secret
        why: A container does not start without the Secrets that it reads.
        at:
          - spec.**.mtls.tls.*.certificateSecret
          - spec.**.mtls.tls.*.keySecret
          - spec.**.mtls.tls.*.secret
          - spec.*.env[].valueFrom.secretKeyRef
          - spec.additionalContainers[].envFrom[].secretRef
          - spec.additionalContainers[].env[].valueFrom.secretKeyRef
          - spec.env[].valueFrom.secretKeyRef
          - spec.envFrom[].secretRef
          - spec.exporter.tls.secretName
        to: Secret
      - id: opentelemetry/config-map
        why: A container does not start without the ConfigMaps that it reads.
        at:
          - spec.**.mtls.tls.*.configMap
          - spec.*.env[].valueFrom.configMapKeyRef
          - spec.additionalContainers[].envFrom[].configMapRef
          - spec.additionalContainers[].env[].valueFrom.configMapKeyRef
          - spec.configmaps[]
          - spec.env[].valueFrom.configMapKeyRef
          - spec.envFrom[].configMapRef
          - spec.exporter.tls.configMapName
        to: ConfigMap
  # Their spec holds the account, volumes and init containers where a pod spec does.
  - kind:
      - OpAMPBridge.opentelemetry.io
      - OpenTelemetryCollector.opentelemetry.io
      - TargetAllocator.opentelemetry.io
    when: {spec.mode: [null, deployment, daemonset, statefulset]}
    role: workload
    pods: spec
  # Argo CD calls it Degraded for as long as none of its pods is ready.
  - kind: OpenTelemetryCollector.opentelemetry.io
    when: {spec.mode: [null, deployment, daemonset, statefulset]}
    gate: false
    references:
      - id: opentelemetry/storage-class
        why: The collector's claims are provisioned by their class.
        at: spec.volumeClaimTemplates[].spec.storageClassName
        to: StorageClass.storage.k8s.io
        relation: supports
    makes:
      - id: opentelemetry/collector-services
        why: A collector has Services for its receivers, its metrics and its extensions.
        suffixes: [-collector, -collector-headless, -collector-monitoring, -collector-extension]
        kind: Service
      - id: opentelemetry/allocator-service
        why: A collector's target allocator has a Service.
        when: {spec.targetAllocator.enabled: true}
        suffixes: [-targetallocator]
        kind: Service

  # The value is a name, `namespace/name`, or "true" for the only one in the namespace.
  - kind: [DaemonSet.apps, Deployment.apps, Job.batch, Rollout.argoproj.io, StatefulSet.apps]
    references:
      - id: opentelemetry/instrumentation
        why: A pod made before its Instrumentation runs without it, and nothing reports that.
        at: &languages
          - spec.template.metadata.annotations["instrumentation.opentelemetry.io/inject-apache-httpd"]
          - spec.template.metadata.annotations["instrumentation.opentelemetry.io/inject-dotnet"]
          - spec.template.metadata.annotations["instrumentation.opentelemetry.io/inject-go"]
          - spec.template.metadata.annotations["instrumentation.opentelemetry.io/inject-java"]
          - spec.template.metadata.annotations["instrumentation.opentelemetry.io/inject-nginx"]
          - spec.template.metadata.annotations["instrumentation.opentelemetry.io/inject-nodejs"]
          - spec.template.metadata.annotations["instrumentation.opentelemetry.io/inject-python"]
          - spec.template.metadata.annotations["instrumentation.opentelemetry.io/inject-sdk"]
        to: Instrumentation.opentelemetry.io
        relation: precedes
      - id: opentelemetry/only-instrumentation
        why: A pod made before its Instrumentation runs without it, and nothing reports that.
        at: *languages
        when: {.: "true"}
        by: namespace
        to: Instrumentation.opentelemetry.io
        relation: precedes
      - id: opentelemetry/sidecar
        why: A pod made before its collector runs without the sidecar, and nothing reports that.
        at: &sidecar spec.template.metadata.annotations["sidecar.opentelemetry.io/inject"]
        to: OpenTelemetryCollector.opentelemetry.io
        target-when: {spec.mode: sidecar}
        relation: precedes
      - id: opentelemetry/only-sidecar
        why: A pod made before its collector runs without the sidecar, and nothing reports that.
        at: *sidecar
        when: {.: "true"}
        by: namespace
        to: OpenTelemetryCollector.opentelemetry.io
        target-when: {spec.mode: sidecar}
        relation: precedes
