version: 1
family: OpenShift
source: openshift/api, route/v1, project/v1, apps/v1, image/v1, build/v1 and security/v1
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
