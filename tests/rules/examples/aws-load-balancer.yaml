group: networking.k8s.io
IngressClassParams.elbv2.k8s.aws/ingressclassparams:
  before: {aws-lb/class-parameters: Ingress/ingress}
Ingress/ingress:
  spec: {ingressClassName: main}
TargetGroupBinding.elbv2.k8s.aws/targetgroupbinding:
  spec: {serviceRef: {name: bound-service}}
  after: {aws-lb/bound-service: Service/bound-service}
  before: {aws-lb/readiness-gate: Deployment/store}
Service/bound-service:
  spec: {selector: {app: store}}
ALBTargetControlConfig.elbv2.k8s.aws/albtargetcontrolconfig:
  before: {aws-lb/agent: Deployment/agent}
Deployment/agent:
  spec: {template: {metadata: {labels: {elbv2.k8s.aws/alb-target-control-agent-inject: "true"}}, spec: {}}}
LoadBalancerConfiguration.gateway.k8s.aws/loadbalancerconfiguration:
  before: {aws-lb/gateway-settings: Gateway.gateway.networking.k8s.io/gateway}
ListenerRuleConfiguration.gateway.k8s.aws/listenerruleconfiguration:
  spec: {actions: [{authenticateOIDCConfig: {secret: {name: login-secret}}}]}
  after: {aws-lb/login-secret: Secret/login-secret}
