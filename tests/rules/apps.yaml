# Small apps that mix families. Objects are written as in examples/, and `waves` lists their names.
a Job waits for its cluster, and the schedule for nothing:
  group: postgresql.cnpg.io
  SealedSecret.bitnami.com/owner:
  Cluster/db: {spec: {bootstrap: {initdb: {secret: {name: owner}}}}}
  ScheduledBackup/nightly: {spec: {cluster: {name: db}}}
  Job/migrate: &db-client {spec: {template: {spec: {containers: [{env: [{name: PGHOST, value: db-rw}]}]}}}}
  waves: owner < db < migrate nightly
a hibernated cluster is no gate:
  Cluster.postgresql.cnpg.io/db: {metadata: {annotations: {cnpg.io/hibernation: "on"}}}
  Deployment/api: *db-client
  waves: api db
a client takes its store's databases along:
  group: postgresql.cnpg.io
  policy: tiered
  Cluster/db:
  Database/orders: {spec: {cluster: {name: db}}}
  Service/backend: {spec: {selector: {app: api}}}
  Deployment/api:
    spec: {template: {metadata: {labels: {app: api}}, spec: {containers: [{env: [{name: PGHOST, value: db-rw}]}]}}}
  Deployment/web: {spec: {template: {spec: {containers: [{env: [{name: API_URL, value: "http://backend"}]}]}}}}
  waves: backend < db < api orders < web
a Zalando user's Secret leads to the cluster:
  postgresql.acid.zalan.do/db:
  Deployment/api:
    spec: {template: {spec: {containers: [{envFrom: [{secretRef: {name: shop.db.credentials.postgresql.acid.zalan.do}}]}]}}}
  waves: db < api
a MariaDB connection comes after its grant:
  group: k8s.mariadb.com
  MariaDB/db: {spec: {rootPasswordSecretKeyRef: {name: root, generate: true}}}
  User/user: {spec: {mariaDbRef: {name: db}}}
  Grant/grant: {spec: {mariaDbRef: {name: db}, username: user}}
  Connection/login: {spec: {mariaDbRef: {name: db}, username: user}}
  Deployment/api: &reads-login {spec: {template: {spec: {containers: [{envFrom: [{secretRef: {name: login}}]}]}}}}
  waves: db < user < grant login < api
a secret store waits for the server beside it:
  group: external-secrets.io
  Service/service: {spec: {selector: {app: connect}}}
  Deployment/connect:
  SecretStore/store: {spec: {provider: {onepassword: {connectHost: "http://service:8080"}}}}
  ExternalSecret/login: {spec: {secretStoreRef: {name: store}}}
  Deployment/api: *reads-login
  waves: service < connect < store < login < api
a key is pushed before it is read back:
  group: external-secrets.io
  PushSecret/push: {spec: {data: [{match: {remoteRef: {remoteKey: shop/password}}}]}}
  ExternalSecret/login: {spec: {data: [{remoteRef: {key: shop/password}}]}}
  Deployment/api: *reads-login
  waves: push < login < api
a gateway shares the last wave with its routes and its ACME certificate:
  group: gateway.networking.k8s.io
  policy: tiered
  Gateway/edge: {spec: {listeners: [{tls: {certificateRefs: [{name: tls}]}}]}}
  HTTPRoute/route: {spec: {parentRefs: [{name: edge}]}}
  Certificate.cert-manager.io/certificate: {spec: {secretName: tls, issuerRef: {name: acme, kind: ClusterIssuer}}}
  waves: certificate edge route
a network policy goes ahead of the pods that it may admit:
  CiliumNetworkPolicy.cilium.io/allow:
  Service/db-rw: {spec: {selector: {app: postgres}, ports: [{port: 5432}]}}
  Deployment/postgres:
  Deployment/api: *db-client
  waves: db-rw < allow < postgres < api
no store goes ahead of the nodes that it may run on:
  EC2NodeClass.karpenter.k8s.aws/class:
  NodePool.karpenter.sh/pool: {spec: {template: {spec: {nodeClassRef: {name: class}}}}}
  Cluster.postgresql.cnpg.io/db:
  Deployment/api: *db-client
  waves: class < api db pool
a bucket does not gate the Ceph cluster behind it:
  group: ceph.rook.io
  CephCluster/ceph:
  CephObjectStore/store:
  ObjectBucketClaim.objectbucket.io/login:
  Deployment/api: *reads-login
  waves: api ceph login store
an Instrumentation is there before its pods:
  policy: minimal
  Instrumentation.opentelemetry.io/auto:
  Deployment/api: {spec: {template: {metadata: {annotations: {instrumentation.opentelemetry.io/inject-go: "true"}}, spec: {}}}}
  waves: auto < api
a run comes after a task that Argo CD would apply later:
  group: tekton.dev
  policy: minimal
  Task/test:
  TaskRun/run: {spec: {taskRef: {name: test}}}
  waves: test < run
a project comes before what is in it:
  Project.project.openshift.io/shop:
  ConfigMap/shop/settings:
  Deployment/shop/api: {spec: {template: {spec: {containers: [{envFrom: [{configMapRef: {name: settings}}]}]}}}}
  waves: shop < settings < api
a subscription comes before the known kinds that it installs:
  group: operators.coreos.com
  OperatorGroup/group:
  Subscription/streams: {spec: {name: amq-streams}}
  Kafka.kafka.strimzi.io/events:
  waves: group streams < events
an exception goes ahead of the workload that it lets in:
  policy: minimal
  PolicyException.kyverno.io/exception:
  Deployment/api:
  waves: exception < api
an exception for a Service is not left behind by the Service:
  PolicyException.kyverno.io/exception: {spec: {match: {any: [{resources: {kinds: [Service]}}]}}}
  Service/web:
  Deployment/api:
  waves: exception web < api
a mutation goes ahead of workloads:
  policy: minimal
  Assign.mutations.gatekeeper.sh/assign:
  ClusterPolicy.kyverno.io/mutate: {spec: {rules: [{mutate: {}}]}}
  Deployment/api:
  waves: assign mutate < api
a policy that refuses things stays where it is:
  ClusterPolicy.kyverno.io/validate: {spec: {rules: [{validate: {}}]}}
  Deployment/api:
  waves: api validate
a scaler's credentials go ahead of it:
  group: keda.sh
  TriggerAuthentication/login:
  ScaledObject/scaler: {spec: {triggers: [{authenticationRef: {name: login}}]}}
  waves: login < scaler
a SecretProviderClass goes ahead of the pods that mount it:
  SecretProviderClass.secrets-store.csi.x-k8s.io/class:
  Deployment/api: {spec: {template: {spec: {volumes: [{csi: {volumeAttributes: {secretProviderClass: class}}}]}}}}
  waves: class < api
a run comes after the tasks of its pipeline:
  group: tekton.dev
  policy: minimal
  Task/verify:
  Pipeline/build: {spec: {tasks: [{taskRef: {name: verify}}]}}
  PipelineRun/once: {spec: {pipelineRef: {name: build}}}
  waves: verify < build once
a Kafka that waits for its load balancers takes the address pool along:
  group: kafka.strimzi.io
  IPAddressPool.metallb.io/pool:
  Kafka/events: {spec: {kafka: {listeners: [{name: outer, type: loadbalancer}]}}}
  KafkaTopic/orders: {metadata: {labels: {strimzi.io/cluster: events}}}
  waves: events pool < orders
a GatewayClass outlives its routes:
  group: gateway.networking.k8s.io
  policy: tiered
  GatewayClass/class:
  Gateway/edge: {spec: {gatewayClassName: class}}
  HTTPRoute/route: {spec: {parentRefs: [{name: edge}]}}
  waves: class < edge route
a managed resource comes between its provider's configuration and the reader of its Secret:
  ProviderConfig.aws.upbound.io/default:
  Instance.rds.aws.upbound.io/db: {spec: {forProvider: {}, writeConnectionSecretToRef: {name: login, namespace: demo}}}
  Deployment/api: *reads-login
  waves: default < db < api
a managed resource that selects another by its labels is no gate:
  SecurityGroup.ec2.aws.upbound.io/group: {metadata: {labels: {tier: data}}, spec: {forProvider: {}}}
  Instance.rds.aws.upbound.io/db:
    spec:
      forProvider: {vpcSecurityGroupIdSelector: {matchLabels: {tier: data}}}
      writeConnectionSecretToRef: {name: login, namespace: demo}
  Deployment/api: *reads-login
  waves: api db group
a network policy goes ahead of a store whose pods an operator runs:
  group: postgresql.cnpg.io
  CiliumNetworkPolicy.cilium.io/allow:
  Cluster/db:
  Database/orders: {spec: {cluster: {name: db}}}
  waves: allow < db < orders
