group: config.openshift.io
ImagePolicy/imagepolicy:
  before: {openshift/image-policy: Deployment/web}
APIServer/apiserver:
  spec: {servingCerts: {namedCertificates: [{servingCertificate: {name: config-secret}}]}}
  after: {openshift/config-secret: Secret/openshift-config/config-secret}
Proxy/proxy:
  spec: {trustedCA: {name: config-authority}}
  after: {openshift/config-authority: ConfigMap/openshift-config/config-authority}
Project/project:
  spec: {projectRequestTemplate: {name: project-template}}
  after: {openshift/project-template: Template.template.openshift.io/openshift-config/project-template}
Console.operator.openshift.io/console:
  spec: {plugins: [enabled-plugin]}
  after: {openshift/enabled-plugin: ConsolePlugin.console.openshift.io/enabled-plugin}
Config.imageregistry.operator.openshift.io/config:
  spec: {storage: {pvc: {claim: registry-claim}}, routes: [{secretName: registry-certificate}]}
  after:
    openshift/registry-certificate: Secret/openshift-image-registry/registry-certificate
    openshift/registry-claim: PersistentVolumeClaim/openshift-image-registry/registry-claim
IngressController.operator.openshift.io/ingresscontroller:
  spec: {defaultCertificate: {name: router-certificate}, clientTLS: {clientCA: {name: router-config-map}}}
  after:
    openshift/router-certificate: Secret/openshift-ingress/router-certificate
    openshift/router-config-map: ConfigMap/openshift-config/router-config-map
HelmChartRepository.helm.openshift.io/helmchartrepository:
  spec: {connectionConfig: {ca: {name: chart-repository-authority}}}
  after: {openshift/chart-repository-authority: ConfigMap/openshift-config/chart-repository-authority}
ProjectHelmChartRepository.helm.openshift.io/projecthelmchartrepository:
  spec: {connectionConfig: {basicAuthConfig: {name: chart-repository-login}}}
  after: {openshift/chart-repository-login: Secret/chart-repository-login}
