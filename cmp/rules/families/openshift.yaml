version: 1
family: OpenShift
source: openshift/api, the types and CRDs of each group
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
    gate: true
    health: It is Progressing until a router admits it, and Degraded if one refuses it.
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
        relation: precedes
        strength: hint
        reverse: true
  - kind: ClusterResourceQuota.quota.openshift.io
    scope: Cluster

  # They provide images, which a pod names only by a registry address or a trigger.
  - kind: [BuildConfig.build.openshift.io, ImageStream.image.openshift.io, ImageStreamTag.image.openshift.io]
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
    gate: false
    health: It is Degraded while it has pods and none is available, as in every first rollout.
    pods: spec.template.spec
  # A template only describes objects; an instance makes them.
  - kind: Template.template.openshift.io
    pods: []
  - kind: TemplateInstance.template.openshift.io
    opaque: true
    pods: []
    references:
      - id: openshift/template-parameters
        why: An instance takes its parameters from this Secret.
        at: spec.secret
        to: Secret

  - kind: [Group.user.openshift.io, User.user.openshift.io]
    scope: Cluster
  # A proxy in a pod logs in as this client.
  - kind: OAuthClient.oauth.openshift.io
    scope: Cluster
    opaque: true
  # They give or take rights, as their namesakes in Kubernetes do.
  - kind: [Role.authorization.openshift.io, RoleBinding.authorization.openshift.io]
    opaque: true
  - kind: [ClusterRole.authorization.openshift.io, ClusterRoleBinding.authorization.openshift.io]
    scope: Cluster
    opaque: true

  - kind:
      - ConsoleCLIDownload.console.openshift.io
      - ConsoleExternalLogLink.console.openshift.io
      - ConsoleLink.console.openshift.io
      - ConsoleNotification.console.openshift.io
      - ConsolePlugin.console.openshift.io
      - ConsoleQuickStart.console.openshift.io
      - ConsoleSample.console.openshift.io
      - ConsoleYAMLSample.console.openshift.io
    scope: Cluster
    role: follower
    pods: []
  - kind: ConsolePlugin.console.openshift.io
    references:
      - id: openshift/plugin-backend
        why: The console loads a plugin from its Service.
        at: [spec.backend.service, "spec.proxy[].endpoint.service"]
        to: Service
        relation: followed
        strength: want
