group: flagger.app
Canary/canary:
  spec:
    targetRef: {name: target}
    analysis: {metrics: [{templateRef: {name: template}}], alerts: [{providerRef: {name: alert-provider}}]}
  makes: {flagger/services: Service/target Service/target-primary Service/target-canary}
  after:
    flagger/alert-provider: AlertProvider/alert-provider
    flagger/target: Deployment/target
    flagger/template: MetricTemplate/template
MetricTemplate/metrictemplate:
  spec: {provider: {secretRef: {name: credentials}}}
  after: {flagger/credentials: Secret/credentials}
