# As apps.yaml, for what is read at admission, what an operand installs, and what must not become a gate.
a network attachment goes ahead only of the pod that asks for one:
  NetworkAttachmentDefinition.k8s.cni.cncf.io/storage:
  Deployment/router:
    spec: {template: {metadata: {annotations: {k8s.v1.cni.cncf.io/networks: storage}}, spec: {}}}
  Deployment/web:
  waves: storage < router web
a network attachment that no pod asks for stays:
  NetworkAttachmentDefinition.k8s.cni.cncf.io/storage:
  Deployment/web:
  waves: storage web
an Azure identity and its binding go ahead of the pod, whatever the policy:
  policy: minimal
  group: aadpodidentity.k8s.io
  AzureIdentity/identity:
  AzureIdentityBinding/binding: {spec: {azureIdentity: identity, selector: api}}
  Deployment/api: {spec: {template: {metadata: {labels: {aadpodidbinding: api}}, spec: {}}}}
  waves: binding identity < api
pod defaults go ahead of the notebook that they select:
  group: kubeflow.org
  PodDefault/token: {spec: {selector: {matchLabels: {token: "true"}}}}
  Notebook/lab: {metadata: {labels: {token: "true"}}}
  waves: token < lab
security groups for other pods cost no wave:
  SecurityGroupPolicy.vpcresources.k8s.aws/groups: {spec: {podSelector: {matchLabels: {app: other}}}}
  Deployment/web:
  waves: groups web
an EKS pod identity goes ahead of the pods of its namespace:
  PodIdentityAssociation.eks.services.k8s.aws/identity: {spec: {namespace: demo, serviceAccount: api}}
  Deployment/api: {spec: {template: {spec: {serviceAccountName: api}}}}
  waves: identity < api
a Linkerd Server takes its policies along:
  group: policy.linkerd.io
  Server/http: {spec: {podSelector: {matchLabels: {app: web}}}}
  AuthorizationPolicy/allow: {spec: {requiredAuthenticationRefs: [{kind: MeshTLSAuthentication, name: peers}]}}
  MeshTLSAuthentication/peers:
  Deployment/web:
  waves: allow http peers < web
a Calico policy follows its tier and precedes the pods:
  Tier.projectcalico.org/security:
  GlobalNetworkPolicy.projectcalico.org/allow: {spec: {tier: security}}
  Deployment/web:
  waves: security < allow < web
a queue and all that admits to it go ahead of a queued Job:
  group: kueue.x-k8s.io
  ResourceFlavor/flavor:
  ClusterQueue/shared: {spec: {resourceGroups: [{flavors: [{name: flavor}]}]}}
  LocalQueue/team: {spec: {clusterQueue: shared}}
  Job/train: {metadata: {labels: {kueue.x-k8s.io/queue-name: team}}, spec: {template: {spec: {}}}}
  waves: flavor shared team < train
a package installs the operand's kind, and the operand the rest:
  Subscription.operators.coreos.com/operator: {spec: {name: kubernetes-nmstate-operator}}
  NMState.nmstate.io/operand:
  NodeNetworkConfigurationPolicy.nmstate.io/bridge:
  waves: operator < operand < bridge
a release that names a known chart goes ahead of that chart's kinds:
  HelmChart.helm.cattle.io/install: {spec: {chart: cert-manager}}
  ClusterIssuer.cert-manager.io/authority:
  waves: install < authority
a suspended release is no gate:
  HelmRelease.helm.toolkit.fluxcd.io/install: {spec: {suspend: true, chart: {spec: {chart: cert-manager}}}}
  ClusterIssuer.cert-manager.io/authority:
  waves: authority install
a release of an application is not taken to define an unknown kind, which it may need:
  HelmRelease.helm.toolkit.fluxcd.io/shop: {spec: {chart: {spec: {chart: shop}}}}
  Database.example.com/orders:
  waves: orders shop
a Secret that the operator would generate is provided first:
  ExternalSecret.external-secrets.io/db-secrets:
  PerconaXtraDBCluster.pxc.percona.com/db:
  waves: db-secrets < db
a store that is Degraded on its way up is no gate for its client:
  PerconaXtraDBCluster.pxc.percona.com/db:
  Deployment/api: {spec: {template: {spec: {containers: [{env: [{name: DB_HOST, value: db-haproxy}]}]}}}}
  waves: api db
a store does not move ahead of the cloud resources that it may need:
  StorageBucket.storage.cnrm.cloud.google.com/backups:
  Cluster.postgresql.cnpg.io/db:
  Deployment/api: {spec: {template: {spec: {containers: [{env: [{name: PGHOST, value: db-rw}]}]}}}}
  waves: api backups db
a Google topic is a gate for its subscription:
  policy: tiered
  group: pubsub.cnrm.cloud.google.com
  PubSubTopic/orders:
  PubSubSubscription/billing: {spec: {topicRef: {name: orders}}}
  waves: orders < billing
a Google topic with a key, which needs a grant that it does not name, is no gate:
  policy: tiered
  group: pubsub.cnrm.cloud.google.com
  PubSubTopic/orders: {spec: {kmsKeyRef: {external: key}}}
  PubSubSubscription/billing: {spec: {topicRef: {name: orders}}}
  waves: billing orders
a Google topic does not move ahead of its API:
  policy: tiered
  group: pubsub.cnrm.cloud.google.com
  Service.serviceusage.cnrm.cloud.google.com/api:
  PubSubTopic/orders:
  PubSubSubscription/billing: {spec: {topicRef: {name: orders}}}
  waves: api billing orders
a Google topic does not move ahead of its project:
  policy: tiered
  group: pubsub.cnrm.cloud.google.com
  Project.resourcemanager.cnrm.cloud.google.com/shop:
  PubSubTopic/orders:
  PubSubSubscription/billing: {spec: {topicRef: {name: orders}}}
  waves: billing orders shop
an AWS role outlives its function, and its policy outlives the role:
  Policy.iam.services.k8s.aws/read:
  Role.iam.services.k8s.aws/runner: {spec: {policyRefs: [{from: {name: read}}]}}
  Function.lambda.services.k8s.aws/resize: {spec: {roleRef: {from: {name: runner}}}}
  waves: read < runner < resize
a NATS account, stream and consumer are deleted in reverse:
  group: jetstream.nats.io
  Account/main:
  Stream/orders: {spec: {account: main}}
  Consumer/billing: {spec: {account: main, streamName: orders}}
  waves: main < orders < billing
a schedule's first backup finds its location:
  group: velero.io
  ExternalSecret.external-secrets.io/cloud:
  BackupStorageLocation/default: {spec: {credential: {name: cloud}}}
  Schedule/nightly:
  waves: cloud < default < nightly
a model waits for its runtime by itself, but its pod gets the container for downloads only once:
  group: serving.kserve.io
  ClusterStorageContainer/download:
  ServingRuntime/vllm:
  InferenceService/chat: {spec: {predictor: {model: {runtime: vllm}}}}
  waves: download < chat vllm
a managed certificate is never awaited without its Ingress:
  policy: tiered
  ManagedCertificate.networking.gke.io/site:
  Ingress/web: {metadata: {annotations: {networking.gke.io/managed-certificates: site}}}
  waves: site web
Keycloak waits for its database:
  group: k8s.keycloak.org
  Cluster.postgresql.cnpg.io/db:
  Keycloak/login: {spec: {db: {host: db-rw, passwordSecret: {name: db-app}}}}
  waves: db < login
a Dapr component follows its store, and not a Service that another of its settings happens to name:
  Service/cache: {spec: {selector: {app: redis}}}
  Deployment/redis: {spec: {template: {metadata: {labels: {app: redis}}, spec: {containers: [{image: "redis:7"}]}}}}
  Service/billing: {spec: {selector: {app: invoices}}}
  Deployment/invoices:
  Component.dapr.io/state:
    spec: {metadata: [{name: redisHost, value: "cache:6379"}, {name: consumerID, value: billing}]}
  Deployment/orders: {spec: {template: {metadata: {annotations: {dapr.io/enabled: "true"}}, spec: {}}}}
  waves: billing cache < redis < state < invoices orders
