# No `discover`: only an Application that names this plugin uses it.
# No `version`: Argo CD would make it part of the name that every Application has to give.
apiVersion: argoproj.io/v1alpha1
kind: ConfigManagementPlugin
metadata:
  name: autowave
spec:
  generate:
    command: [argocd-autowave, generate]
  parameters:
    # Defaults are in the tooltips, not announced as values, since the sidecar's admin can change some.
    static:
      - name: policy
        title: Policy
        tooltip: How freely to add waves. minimal, layered (default) or tiered.
      - name: on-conflict
        title: On conflict
        tooltip: What to do when a sync-wave in the source contradicts a dependency. fix (default), fail or keep.
      - name: hooks
        title: Hooks
        tooltip: keep (default) leaves hooks in their phase. inline makes a Sync hook of one that cannot work there.
      - name: wave-offset
        title: Wave offset
        tooltip: A whole number added to every wave, those in the source included.
        itemType: number
      - name: namespace
        title: Namespace
        tooltip: The namespace of objects that name none. Defaults to the Application's destination.
      - name: allow-empty
        title: Allow empty
        tooltip: true accepts a render with no objects, after which Argo CD may prune the whole app.
        itemType: boolean
      - name: config
        title: Config file
        tooltip: The path of the config file. Defaults to .autowave.yaml.
      - name: helm
        title: Helm options
        tooltip: The Application's helm block, as YAML text.
      - name: kustomize
        title: Kustomize options
        tooltip: The Application's kustomize block, as YAML text.
      - name: directory
        title: Directory options
        tooltip: The Application's directory block, as YAML text.
      - name: values
        title: Helm value files
        tooltip: Paths of value files, relative to the app's folder.
        collectionType: array
      - name: set
        title: Helm values
        tooltip: Single values, each as key=value.
        collectionType: array
      - name: release-name
        title: Helm release name
        tooltip: Defaults to the Application's name.
      - name: recurse
        title: Recurse
        tooltip: true reads the subfolders of a plain directory too.
        itemType: boolean
