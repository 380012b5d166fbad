version: 1
family: Linkerd
source: linkerd/linkerd2, charts/linkerd-crds
installed-by:
  charts: linkerd-crds
rules:
  # A Server denies the traffic that no policy allows, so the policies must not be left behind.
  - kind: Server.policy.linkerd.io
    references:
      - id: linkerd/server
        why: A proxy reads the policy of its ports when it starts.
        at: spec.podSelector
        by: selector
        to: PodSpec
        relation: precedes
        strength: want
        reverse: true
      - id: linkerd/authorizations
        why: A Server refuses every client until its policies are there.
        by: namespace
        to: [AuthorizationPolicy.policy.linkerd.io, ServerAuthorization.policy.linkerd.io]
        relation: supports
        strength: want
  - kind:
      - AuthorizationPolicy.policy.linkerd.io
      - HTTPRoute.policy.linkerd.io
      - MeshTLSAuthentication.policy.linkerd.io
      - NetworkAuthentication.policy.linkerd.io
      - ServerAuthorization.policy.linkerd.io
    opaque: true
  - kind: AuthorizationPolicy.policy.linkerd.io
    references:
      - id: linkerd/authentication
        why: A policy allows nothing while one of its authentications is missing.
        at: spec.requiredAuthenticationRefs[]
        to: [MeshTLSAuthentication.policy.linkerd.io, NetworkAuthentication.policy.linkerd.io, ServiceAccount]
        typed: true
        relation: supports
        strength: want
  - kind: [AuthorizationPolicy.policy.linkerd.io, ServerAuthorization.policy.linkerd.io]
    references:
      - id: linkerd/authorized-pods
        why: Where traffic is denied by default, a pod is not reached until its policy is there.
        by: namespace
        to: PodSpec
        relation: precedes
        strength: hint
        reverse: true
  - kind: EgressNetwork.policy.linkerd.io
    opaque: true
  - kind: [HTTPLocalRateLimitPolicy.policy.linkerd.io, ServiceProfile.linkerd.io]
    role: follower
