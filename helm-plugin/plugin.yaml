# Helm 4 takes a post-renderer only as a plugin. This one runs the argocd-autowave on PATH.
apiVersion: v1
type: postrenderer/v1
name: autowave
version: 0.1.0
runtime: subprocess
runtimeConfig:
  platformCommand:
    - command: argocd-autowave
      args: [generate, "-"]
