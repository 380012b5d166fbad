version: 1
family: OpenShift
source: openshift/api, route/v1, project/v1, apps/v1, image/v1, build/v1 and security/v1
installed-by:
  platform: OpenShift
  kinds:
    - "*.apiserver.openshift.io"
    - "*.apps.openshift.io"
    - "*.authorization.openshift.io"
    - "*.autoscaling.openshift.io"
    - "*.build.openshift.io"
    - "*.cloudcredential.openshift.io"
    - "*.cloud.network.openshift.io"
    - "*.config.openshift.io"
    - "*.console.openshift.io"
    - "*.controlplane.operator.openshift.io"
    - "*.helm.openshift.io"
    - "*.image.openshift.io"
    - "*.imageregistry.operator.openshift.io"
    - "*.ingress.operator.openshift.io"
    - "*.insights.openshift.io"
    - "*.machine.openshift.io"
    - "*.machineconfiguration.openshift.io"
    - "*.monitoring.openshift.io"
    - "*.network.openshift.io"
    - "*.network.operator.openshift.io"
    - "*.oauth.openshift.io"
    - "*.performance.openshift.io"
    - "*.project.openshift.io"
    - "*.quota.openshift.io"
    - "*.route.openshift.io"
    - "*.samples.operator.openshift.io"
    - "*.security.openshift.io"
    - "*.security.internal.openshift.io"
    - "*.template.openshift.io"
    - "*.tuned.openshift.io"
    - "*.user.openshift.io"
    # Operators that OLM installs put kinds of their own in this group.
    - Authentication.operator.openshift.io
    - CSISnapshotController.operator.openshift.io
    - CloudCredential.operator.openshift.io
    - ClusterCSIDriver.operator.openshift.io
    - Config.operator.openshift.io
    - Console.operator.openshift.io
    - DNS.operator.openshift.io
    - Etcd.operator.openshift.io
    - ImageContentSourcePolicy.operator.openshift.io
    - IngressController.operator.openshift.io
    - InsightsOperator.operator.openshift.io
    - KubeAPIServer.operator.openshift.io
    - KubeControllerManager.operator.openshift.io
    - KubeScheduler.operator.openshift.io
    - KubeStorageVersionMigrator.operator.openshift.io
    - MachineConfiguration.operator.openshift.io
    - Network.operator.openshift.io
    - OLM.operator.openshift.io
    - OpenShiftAPIServer.operator.openshift.io
    - OpenShiftControllerManager.operator.openshift.io
    - ServiceCA.operator.openshift.io
    - Storage.operator.openshift.io
rules:
  - kind: [Project.project.openshift.io, ProjectRequest.project.openshift.io]
    scope: Cluster
    makes:
      - id: openshift/project
        why: A project is a namespace of the same name.
        at: metadata.name
        kind: Namespace
  - kind: Route.route.openshift.io
    role: follower
    references:
      - id: openshift/route-backend
        why: A route serves errors until its backend is there.
        at: [spec.to, "spec.alternateBackends[]"]
        to: Service
        relation: followed
      - id: openshift/route-certificate
        why: A route is refused while its external certificate is missing.
        at: spec.tls.externalCertificate
        to: Secret
        relation: precedes
  - kind: SecurityContextConstraints.security.openshift.io
    scope: Cluster
    plural: securitycontextconstraints
    references:
      - id: openshift/constraints
        why: A pod is refused until some constraints allow it.
        by: app
        to: PodSpec
        relation: supports
        strength: hint
        reverse: true

  # They provide images, which a pod names only by a registry address or a trigger.
  - kind: [BuildConfig.build.openshift.io, ImageStream.image.openshift.io]
    opaque: true
  - kind: BuildConfig.build.openshift.io
    references:
      - id: openshift/build-secret
        why: A build does not start without its Secrets.
        at:
          - spec.output.pushSecret
          - spec.source.secrets[].secret
          - spec.source.sourceSecret
          - spec.strategy.*.pullSecret
        to: Secret
  - kind: DeploymentConfig.apps.openshift.io
    role: workload
    pods: spec.template.spec
  - kind: DeploymentConfig.apps.openshift.io
    when: {spec.paused: true}
    gate: false
  - kind: DeploymentConfig.apps.openshift.io
    when: {"spec.triggers[].type": ImageChange}
    gate: false
