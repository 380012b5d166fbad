version: 1
family: Flagger
source: fluxcd/flagger, artifacts/flagger/crd.yaml and pkg/apis
installed-by:
  charts: flagger
rules:
  # It creates the Services and the pods that serve its target's traffic.
  - kind: Canary.flagger.app
    role: follower
    opaque: true
    gate: false
    health: It is Unknown until its primary is ready, and Progressing through every analysis.
    references:
      - id: flagger/target
        why: A canary is initialised from its workload.
        at: spec.targetRef
        to: [Deployment.apps, DaemonSet.apps]
        typed: true
        relation: followed
      - id: flagger/template
        why: An analysis fails while one of its templates is missing.
        at: spec.analysis.metrics[].templateRef
        to: MetricTemplate.flagger.app
        strength: want
      - id: flagger/alert-provider
        why: Alerts are not sent without their provider.
        at: spec.analysis.alerts[].providerRef
        to: AlertProvider.flagger.app
        relation: supports
        strength: want
    makes:
      - id: flagger/services
        why: A canary has Services for all traffic, for the primary and for itself.
        name: ["{spec.service.name}", "{spec.targetRef.name}"]
        suffixes: ["", -primary, -canary]
        kind: Service
  - kind: [AlertProvider.flagger.app, MetricTemplate.flagger.app]
    references:
      - id: flagger/credentials
        why: A query or an alert fails without its credentials.
        at: [spec.provider.secretRef, spec.secretRef]
        to: Secret
        strength: want
