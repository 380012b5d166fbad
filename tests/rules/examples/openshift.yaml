group: project.openshift.io
Project/project:
  makes: {openshift/project: Namespace/project}
Route.route.openshift.io/route:
  spec: {to: {name: route-backend}, tls: {externalCertificate: {name: route-certificate}}}
  after: {openshift/route-backend: Service/route-backend, openshift/route-certificate: Secret/route-certificate}
SecurityContextConstraints.security.openshift.io/securitycontextconstraints:
  before: {openshift/constraints: Deployment/web}
BuildConfig.build.openshift.io/buildconfig:
  spec: {source: {sourceSecret: {name: build-secret}}}
  after: {openshift/build-secret: Secret/build-secret}
TemplateInstance.template.openshift.io/templateinstance:
  spec: {secret: template-parameters}
  after: {openshift/template-parameters: Secret/template-parameters}
ConsolePlugin.console.openshift.io/consoleplugin:
  spec: {backend: {service: {name: plugin-backend}}}
  after: {openshift/plugin-backend: Service/plugin-backend}
