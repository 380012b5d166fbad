group: argoproj.io
ArgoCD/argocd:
  spec:
    applicationSet: {env: [{valueFrom: {secretKeyRef: {name: secret}, configMapKeyRef: {name: config-map}}}]}
    import: {name: import}
  makes:
    argo-cd-operator/services: Service/argocd-server Service/argocd-repo-server Service/argocd-redis
    argo-cd-operator/secrets: Secret/argocd-cluster Secret/argocd-ca Secret/argocd-tls
    argo-cd-operator/accounts:
      ServiceAccount/argocd-argocd-server ServiceAccount/argocd-argocd-application-controller
  after:
    argo-cd-operator/admin-password: Secret/argocd-cluster
    argo-cd-operator/config-map: ConfigMap/config-map
    argo-cd-operator/import: ArgoCDExport/import
    argo-cd-operator/secret: Secret/secret
ArgoCDExport/argocdexport:
  spec: {argocd: exported}
  after: {argo-cd-operator/export-key: Secret/argocdexport-export, argo-cd-operator/exported: ArgoCD/exported}
NamespaceManagement/namespacemanagement:
  after: {argo-cd-operator/instance: ArgoCD/argocd ArgoCD/exported}
