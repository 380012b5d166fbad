# Values for the argo-cd chart of argo-helm. Helm replaces lists whole: if your own values set
# repoServer.extraContainers or repoServer.volumes, copy these entries into them instead.
autowave:
  image: ""
repoServer:
  extraContainers:
    - name: autowave
      image: '{{ required "set autowave.image to the image that you built" .Values.autowave.image }}'
      # tini reaps what a render that Argo CD kills leaves behind; argocd-cmp-server does not.
      command: [tini, --, /var/run/argocd/argocd-cmp-server]
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        readOnlyRootFilesystem: true
        allowPrivilegeEscalation: false
        capabilities:
          drop: [ALL]
        seccompProfile:
          type: RuntimeDefault
      # docs/performance.md has the measurements behind these.
      resources:
        requests:
          cpu: 100m
          memory: 256Mi
        limits:
          memory: 2Gi
      volumeMounts:
        - name: var-files
          mountPath: /var/run/argocd
        - name: plugins
          mountPath: /home/argocd/cmp-server/plugins
        # Not the repo-server's /tmp, which holds the clones of every repository.
        - name: autowave-tmp
          mountPath: /tmp
  volumes:
    - name: autowave-tmp
      emptyDir: {}
