version: 1
family: AWS Load Balancer Controller
source: kubernetes-sigs/aws-load-balancer-controller, config/crd and pkg/inject
installed-by:
  charts: aws-load-balancer-controller
rules:
  - kind: [IngressClassParams.eks.amazonaws.com, IngressClassParams.elbv2.k8s.aws]
    scope: Cluster
    plural: ingressclassparams
    references:
      - id: aws-lb/class-parameters
        why: The webhook reads a class's parameters on each change to an Ingress, its deletion included.
        by: app
        to: Ingress.networking.k8s.io
        target-when: {spec.ingressClassName: "*"}
        strength: hint
        reverse: true
  - kind: [TargetGroupBinding.eks.amazonaws.com, TargetGroupBinding.elbv2.k8s.aws]
    references:
      - id: aws-lb/bound-service
        why: A binding registers the endpoints of this Service.
        at: spec.serviceRef
        to: Service
        relation: supports
        strength: want
      - id: aws-lb/readiness-gate
        why: A pod gets its readiness gate only if the binding is there when it is created.
        at: spec.serviceRef.name
        by: address
        to: Service
        relation: precedes
        strength: want
        reverse: true
  - kind: ALBTargetControlConfig.elbv2.k8s.aws
    references:
      - id: aws-lb/agent
        why: The agent is injected into a pod, with these settings, only when it is created.
        by: app
        to: PodSpec
        target-when: {'**.labels["elbv2.k8s.aws/alb-target-control-agent-inject"]': "true"}
        relation: precedes
        strength: want
        reverse: true

  - kind: [LoadBalancerConfiguration.gateway.k8s.aws, TargetGroupConfiguration.gateway.k8s.aws]
    references:
      - id: aws-lb/gateway-settings
        why: A Gateway that comes first gets a load balancer and target groups with the defaults.
        by: namespace
        to: Gateway.gateway.networking.k8s.io
        strength: hint
        reverse: true
  - kind: ListenerRuleConfiguration.gateway.k8s.aws
    references:
      - id: aws-lb/login-secret
        why: A rule that logs users in reads its client from this Secret.
        at: spec.actions[].authenticateOIDCConfig.secret
        to: Secret
        strength: want
