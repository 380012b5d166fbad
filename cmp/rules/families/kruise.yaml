version: 1
family: OpenKruise
source: openkruise/kruise, config/crd/bases
installed-by:
  charts: kruise
  kinds: ["*.apps.kruise.io", "*.policy.kruise.io"]
rules:
  - kind: SidecarSet.apps.kruise.io
    scope: Cluster
    pods: []
    references:
      - id: kruise/sidecar
        why: A pod gets its sidecars only when it is created.
        at: spec.selector
        by: selector
        to: PodSpec
        relation: precedes
        strength: want
        reverse: true
      - id: kruise/pull-secret
        why: The sidecars' images are pulled with these Secrets.
        at: spec.imagePullSecrets[]
        to: Secret
        strength: want
  - kind: WorkloadSpread.apps.kruise.io
    references:
      - id: kruise/spread
        why: A pod is assigned to its subset only when it is created.
        at: spec.targetRef
        to: [Deployment.apps, StatefulSet.apps, Job.batch]
        typed: true
        relation: precedes
        strength: want
        reverse: true
