apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - path: argocd-cm.yaml
  - path: argocd-cmd-params-cm.yaml
