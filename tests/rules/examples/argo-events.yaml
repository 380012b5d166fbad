group: argoproj.io
EventBus/eventbus:
  makes: {argo-events/bus-service: Service/eventbus-eventbus-js-svc}
EventSource/eventsource:
  spec: {template: {serviceAccountName: account}, accessKey: secret}
  makes: {argo-events/source-service: Service/eventsource-eventsource-svc}
  after:
    argo-events/account: ServiceAccount/account
    argo-events/bus: EventBus/default
    argo-events/secret: Secret/secret
