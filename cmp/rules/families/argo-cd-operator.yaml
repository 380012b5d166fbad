version: 1
family: Argo CD operator
source: argoproj-labs/argocd-operator, config/crd/bases and controllers
installed-by:
  packages: [argocd-operator, openshift-gitops-operator]
  kinds:
    - AppProject.argoproj.io
    - Application.argoproj.io
    - ApplicationSet.argoproj.io
    - ArgoCD.argoproj.io
    - ArgoCDExport.argoproj.io
    - NamespaceManagement.argoproj.io
    - NotificationsConfiguration.argoproj.io
rules:
  # An instance syncs Applications, which can provide anything.
  - kind: ArgoCD.argoproj.io
    opaque: true
    pods: []
    references:
      - id: argo-cd-operator/secret
        why: A component does not start without the Secrets that it reads.
        at: [spec.**.secretKeyRef, "spec.**.volumes[].secret.secretName"]
        to: Secret
        strength: want
      - id: argo-cd-operator/config-map
        why: A component does not start without the ConfigMaps that it reads.
        at: [spec.**.configMapKeyRef, "spec.**.volumes[].configMap"]
        to: ConfigMap
        strength: want
      - id: argo-cd-operator/admin-password
        why: The operator generates the admin's password unless it finds this Secret.
        name: "{metadata.name}-cluster"
        to: Secret
        strength: want
      - id: argo-cd-operator/import
        why: An instance is restored from its export when it first starts.
        at: spec.import
        to: ArgoCDExport.argoproj.io
        relation: supports
        strength: want
    makes:
      - id: argo-cd-operator/services
        why: An instance has Services for its API, its repo-server and its Redis.
        suffixes: [-server, -repo-server, -redis]
        kind: Service
      - id: argo-cd-operator/secrets
        why: The operator generates the admin's password and a CA.
        suffixes: [-cluster, -ca, -tls]
        kind: Secret
      - id: argo-cd-operator/accounts
        why: The server and the controller each get a ServiceAccount.
        suffixes: [-argocd-server, -argocd-application-controller]
        kind: ServiceAccount
  - kind: ArgoCDExport.argoproj.io
    references:
      - id: argo-cd-operator/export-key
        why: The operator generates this Secret if it finds none, and then nothing else can own it.
        name: ["{spec.storage.secretName}", "{metadata.name}-export"]
        to: Secret
        strength: want
      - id: argo-cd-operator/exported
        why: An export reads a running instance.
        at: spec.argocd
        to: ArgoCD.argoproj.io
        relation: followed
        strength: want
  - kind: [NamespaceManagement.argoproj.io, NotificationsConfiguration.argoproj.io]
    role: follower
    references:
      - id: argo-cd-operator/instance
        why: These settings take effect once an instance reads them.
        by: namespace
        to: ArgoCD.argoproj.io
        relation: followed
        strength: hint
