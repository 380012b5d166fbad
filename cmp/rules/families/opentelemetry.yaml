version: 1
family: OpenTelemetry
source: open-telemetry/opentelemetry-operator, config/crd/bases, internal/naming and internal/instrumentation
installed-by:
  charts: [opentelemetry-kube-stack, opentelemetry-operator]
  packages: [opentelemetry-operator, opentelemetry-product]
  kinds: ["*.opentelemetry.io"]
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
  # Their spec holds the ServiceAccount, volumes and init containers where a pod spec does.
  - kind:
      - OpAMPBridge.opentelemetry.io
      - OpenTelemetryCollector.opentelemetry.io
      - TargetAllocator.opentelemetry.io
    when: {spec.mode: [null, deployment, daemonset, statefulset]}
    role: workload
    pods: spec
  - kind: OpenTelemetryCollector.opentelemetry.io
    when: {spec.mode: [null, deployment, daemonset, statefulset]}
    references:
      - id: opentelemetry/storage-class
        why: The collector's PersistentVolumeClaims are provisioned by their StorageClass.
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
  - kind: TargetAllocator.opentelemetry.io
    makes:
      - id: opentelemetry/standalone-allocator-service
        why: A target allocator has a Service.
        suffixes: [-targetallocator]
        kind: Service
  - kind: OpAMPBridge.opentelemetry.io
    makes:
      - id: opentelemetry/bridge-service
        why: An OpAMP bridge has a Service.
        suffixes: [-opamp-bridge]
        kind: Service

  # The annotation that asks for them may be on a Namespace, which need not be in the Application.
  - kind: Instrumentation.opentelemetry.io
    references:
      - id: opentelemetry/namespace-instrumentation
        why: A pod that is admitted before its Instrumentation runs without it.
        by: namespace
        to: PodSpec
        relation: precedes
        strength: hint
        reverse: true
  - kind: OpenTelemetryCollector.opentelemetry.io
    references:
      - id: opentelemetry/namespace-sidecar
        why: A pod that is admitted before its collector runs without the sidecar.
        when: {spec.mode: sidecar}
        by: namespace
        to: PodSpec
        relation: precedes
        strength: hint
        reverse: true

  # The value is a name, `namespace/name`, or "true" for the only one in the namespace.
  - kind: [DaemonSet.apps, Deployment.apps, Job.batch, Rollout.argoproj.io, StatefulSet.apps]
    references:
      - id: opentelemetry/instrumentation
        why: A pod that is admitted before its Instrumentation runs without it, and nothing reports that.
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
        why: A pod that is admitted before its Instrumentation runs without it, and nothing reports that.
        at: *languages
        when: {.: "true"}
        by: namespace
        to: Instrumentation.opentelemetry.io
        relation: precedes
      - id: opentelemetry/sidecar
        why: A pod that is admitted before its collector runs without the sidecar, and nothing reports that.
        at: &sidecar spec.template.metadata.annotations["sidecar.opentelemetry.io/inject"]
        to: OpenTelemetryCollector.opentelemetry.io
        target-when: {spec.mode: sidecar}
        relation: precedes
      - id: opentelemetry/only-sidecar
        why: A pod that is admitted before its collector runs without the sidecar, and nothing reports that.
        at: *sidecar
        when: {.: "true"}
        by: namespace
        to: OpenTelemetryCollector.opentelemetry.io
        target-when: {spec.mode: sidecar}
        relation: precedes

  # Health checks
  - kind: OpenTelemetryCollector.opentelemetry.io
    gate: false
    health: It is Degraded until its first pod is ready.
  - kind: OpenTelemetryCollector.opentelemetry.io
    when: {spec.mode: sidecar}
    gate: true
    health: A sidecar collector is Healthy once the operator has seen it.
