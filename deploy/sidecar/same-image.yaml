# Gives the init container the repo-server's image. An `images` entry of yours then changes both. If you set
# that image with a patch or a replacement instead, list this file last under your own `replacements` too.
source:
  kind: Deployment
  name: argocd-repo-server
  fieldPath: spec.template.spec.containers.[name=argocd-repo-server].image
targets:
  - select:
      kind: Deployment
      name: argocd-repo-server
    fieldPaths:
      - spec.template.spec.initContainers.[name=autowave-renderers].image
