version: 1
family: Pod specs
source: kubernetes/api, core/v1/types.go
rules:
  # PodSpec stands for a pod spec in any kind of resource.
  - kind: PodSpec
    references:
      - id: pod/config-map
        why: A container does not start without the ConfigMaps that it reads.
        at:
          - containers[].env[].valueFrom.configMapKeyRef
          - containers[].envFrom[].configMapRef
          - initContainers[].env[].valueFrom.configMapKeyRef
          - initContainers[].envFrom[].configMapRef
          - ephemeralContainers[].env[].valueFrom.configMapKeyRef
          - ephemeralContainers[].envFrom[].configMapRef
          - volumes[].configMap
          - volumes[].projected.sources[].configMap
        to: ConfigMap
      - id: pod/secret
        why: A container does not start without the Secrets that it reads.
        at:
          - containers[].env[].valueFrom.secretKeyRef
          - containers[].envFrom[].secretRef
          - initContainers[].env[].valueFrom.secretKeyRef
          - initContainers[].envFrom[].secretRef
          - ephemeralContainers[].env[].valueFrom.secretKeyRef
          - ephemeralContainers[].envFrom[].secretRef
          - volumes[].secret
          - volumes[].projected.sources[].secret
        name: ["{secretName}", "{name}"]
        to: Secret
      - id: pod/volume-credentials
        why: A volume is not mounted without its driver's credentials.
        at:
          - volumes[].azureFile.secretName
          - volumes[].cephfs.secretRef
          - volumes[].cinder.secretRef
          - volumes[].csi.nodePublishSecretRef
          - volumes[].flexVolume.secretRef
          - volumes[].iscsi.secretRef
          - volumes[].rbd.secretRef
          - volumes[].scaleIO.secretRef
          - volumes[].storageos.secretRef
        to: Secret
      - id: pod/volume-endpoints
        why: A GlusterFS volume finds its servers through an Endpoints resource.
        at: volumes[].glusterfs.endpoints
        to: Endpoints
        relation: supports
      - id: pod/trust-bundle
        why: A projected trust bundle must exist to be mounted.
        at: volumes[].projected.sources[].clusterTrustBundle
        to: ClusterTrustBundle.certificates.k8s.io
      - id: pod/pull-secret
        why: A private image is not pulled without its Secret.
        at: imagePullSecrets[]
        to: Secret
      - id: pod/claim
        why: A pod is not scheduled without its PersistentVolumeClaims.
        at: volumes[].persistentVolumeClaim
        name: "{claimName}"
        to: PersistentVolumeClaim
        relation: supports
      - id: pod/storage-class
        why: An ephemeral volume is provisioned by its StorageClass.
        at: volumes[].ephemeral.volumeClaimTemplate.spec.storageClassName
        to: StorageClass.storage.k8s.io
        relation: supports
      - id: pod/service-account
        why: A pod is refused while its ServiceAccount is missing.
        at: [serviceAccountName, serviceAccount]
        to: ServiceAccount
        relation: precedes
      - id: pod/default-account
        why: A pod that names no ServiceAccount gets the pull secrets of the default one as it is created.
        when: {serviceAccountName: null, serviceAccount: null}
        name: default
        to: ServiceAccount
        relation: precedes
        strength: want
      - id: pod/priority-class
        why: A pod is refused while its PriorityClass is missing.
        at: priorityClassName
        to: PriorityClass.scheduling.k8s.io
        relation: precedes
      - id: pod/runtime-class
        why: A pod is refused while its RuntimeClass is missing.
        at: runtimeClassName
        to: RuntimeClass.node.k8s.io
        relation: precedes
      - id: pod/resource-claim
        why: A pod is not scheduled without its ResourceClaims.
        at: resourceClaims[].resourceClaimName
        to: ResourceClaim.resource.k8s.io
        relation: supports
      - id: pod/resource-claim-template
        why: A pod is not scheduled until its ResourceClaim has been created from the template.
        at: resourceClaims[].resourceClaimTemplateName
        to: ResourceClaimTemplate.resource.k8s.io
        relation: supports
      - id: pod/secret-provider-class
        why: The Secrets Store CSI driver mounts nothing without the SecretProviderClass that the volume names.
        at: volumes[].csi.volumeAttributes.secretProviderClass
        to: SecretProviderClass.secrets-store.csi.x-k8s.io
