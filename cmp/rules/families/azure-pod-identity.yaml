version: 1
family: Azure AD Pod Identity
source: Azure/aad-pod-identity, its CRDs
installed-by:
  charts: aad-pod-identity
rules:
  - kind: AzureIdentity.aadpodidentity.k8s.io
    references:
      - id: aad/client-secret
        why: A service principal logs in with this Secret.
        at: spec.clientPassword
        to: Secret
        strength: want
  - kind: AzureIdentityBinding.aadpodidentity.k8s.io
    references:
      - id: aad/identity
        why: A binding assigns nothing without its identity.
        at: spec.azureIdentity
        to: AzureIdentity.aadpodidentity.k8s.io
        relation: supports
      - id: aad/bound-pods
        why: A pod that starts before its binding is refused its token.
        by: app
        to: PodSpec
        target-when: {"**.labels.aadpodidbinding": "*"}
        relation: precedes
        strength: want
        reverse: true
  - kind: AzurePodIdentityException.aadpodidentity.k8s.io
    references:
      - id: aad/excepted-pods
        why: A pod's requests for a token are intercepted until its exception is there.
        at: spec.podLabels
        by: selector
        to: PodSpec
        relation: precedes
        strength: want
        reverse: true
