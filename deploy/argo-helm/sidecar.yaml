# Values for the argo-cd chart of argo-helm. Helm replaces lists whole: if your own values set
# repoServer.initContainers, extraContainers or volumes, copy these entries into them instead.
autowave:
  image: ""
repoServer:
  initContainers:
    # Helm and Kustomize come from the repo-server's own image, so the plugin renders as Argo CD does.
    - name: autowave-renderers
      # The chart's own expressions for the repo-server.
      image: '{{ default .Values.global.image.repository .Values.repoServer.image.repository }}:{{ default (include "argo-cd.defaultTag" .) .Values.repoServer.image.tag }}'
      imagePullPolicy: '{{ default .Values.global.image.imagePullPolicy .Values.repoServer.image.imagePullPolicy }}'
      command: [/bin/cp, /usr/local/bin/helm, /usr/local/bin/kustomize, /opt/renderers]
      securityContext:
        runAsNonRoot: true
        readOnlyRootFilesystem: true
        allowPrivilegeEscalation: false
        capabilities:
          drop: [ALL]
        seccompProfile:
          type: RuntimeDefault
      # For namespaces with a quota. No more than the sidecar's, so they add nothing to the pod's.
      resources:
        requests:
          cpu: 100m
          memory: 256Mi
        limits:
          memory: 2Gi
      volumeMounts:
        - name: autowave-renderers
          mountPath: /opt/renderers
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
        - name: autowave-renderers
          mountPath: /opt/renderers
          readOnly: true
  volumes:
    - name: autowave-tmp
      emptyDir: {}
    - name: autowave-renderers
      emptyDir: {}
