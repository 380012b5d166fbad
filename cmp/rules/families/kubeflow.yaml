version: 1
family: Kubeflow
source: kubeflow/manifests, applications
installed-by:
  charts: notebook-controller
  kinds: Notebook.kubeflow.org
rules:
  - kind: PodDefault.kubeflow.org
    pods: []
    references:
      - id: kubeflow/pod-default
        why: A webhook applies the defaults to a pod only when it is created.
        at: spec.selector
        by: selector
        to: PodSpec
        relation: precedes
        strength: want
        reverse: true
      - id: kubeflow/notebook-default
        why: A notebook's pod has the notebook's labels.
        at: spec.selector
        by: selector
        to: Notebook.kubeflow.org
        relation: precedes
        strength: want
        reverse: true
      - id: kubeflow/default-secret
        why: The pods do not start without the Secrets that they read.
        at:
          - spec.**.secretKeyRef
          - spec.**.envFrom[].secretRef
          - spec.**.imagePullSecrets[]
          - spec.**.secret.secretName
        to: Secret
        strength: want
      - id: kubeflow/default-config-map
        why: The pods do not start without the ConfigMaps that they read.
        at: [spec.**.configMapKeyRef, "spec.**.envFrom[].configMapRef", "spec.**.volumes[].configMap"]
        to: ConfigMap
        strength: want
      - id: kubeflow/default-account
        why: The pods are refused while their ServiceAccount is missing.
        at: spec.**.serviceAccountName
        to: ServiceAccount
        relation: supports
        strength: want
      - id: kubeflow/default-storage-class
        why: The claims are provisioned by their class.
        at: spec.**.storageClassName
        to: StorageClass.storage.k8s.io
        relation: supports
        strength: want
  - kind: Notebook.kubeflow.org
    role: workload
    pods: spec.template.spec
    makes:
      - id: kubeflow/notebook-service
        why: A notebook has a Service of its own name.
        at: metadata.name
        kind: Service
  - kind: Profile.kubeflow.org
    scope: Cluster
    opaque: true
    makes:
      - id: kubeflow/profile-namespace
        why: A profile is a namespace of the same name.
        at: metadata.name
        kind: Namespace
      - id: kubeflow/profile-accounts
        why: Each profile has an editor and a viewer.
        name: default
        suffixes: [-editor, -viewer]
        namespace: "{metadata.name}"
        kind: ServiceAccount
