version: 1
family: AWS Controllers for Kubernetes
source:
  - the OLM bundles of the ack-*-controller packages
  - datreeio/CRDs-catalog, services.k8s.aws
installed-by:
  - {charts: acm-chart, packages: ack-acm-controller, kinds: "*.acm.services.k8s.aws"}
  - {charts: apigatewayv2-chart, packages: ack-apigatewayv2-controller, kinds: "*.apigatewayv2.services.k8s.aws"}
  - charts: cloudwatchlogs-chart
    packages: ack-cloudwatchlogs-controller
    kinds: "*.cloudwatchlogs.services.k8s.aws"
  - {charts: dynamodb-chart, packages: ack-dynamodb-controller, kinds: "*.dynamodb.services.k8s.aws"}
  - {charts: ec2-chart, packages: ack-ec2-controller, kinds: "*.ec2.services.k8s.aws"}
  - {charts: ecr-chart, packages: ack-ecr-controller, kinds: "*.ecr.services.k8s.aws"}
  - {charts: efs-chart, packages: ack-efs-controller, kinds: "*.efs.services.k8s.aws"}
  - {charts: eks-chart, packages: ack-eks-controller, kinds: "*.eks.services.k8s.aws"}
  - {charts: elasticache-chart, packages: ack-elasticache-controller, kinds: "*.elasticache.services.k8s.aws"}
  - {charts: eventbridge-chart, packages: ack-eventbridge-controller, kinds: "*.eventbridge.services.k8s.aws"}
  - {charts: iam-chart, packages: ack-iam-controller, kinds: "*.iam.services.k8s.aws"}
  - {charts: kinesis-chart, packages: ack-kinesis-controller, kinds: "*.kinesis.services.k8s.aws"}
  - {charts: kms-chart, packages: ack-kms-controller, kinds: "*.kms.services.k8s.aws"}
  - {charts: lambda-chart, packages: ack-lambda-controller, kinds: "*.lambda.services.k8s.aws"}
  - {charts: rds-chart, packages: ack-rds-controller, kinds: "*.rds.services.k8s.aws"}
  - {charts: route53-chart, packages: ack-route53-controller, kinds: "*.route53.services.k8s.aws"}
  - {charts: s3-chart, packages: ack-s3-controller, kinds: "*.s3.services.k8s.aws"}
  - {charts: sagemaker-chart, packages: ack-sagemaker-controller, kinds: "*.sagemaker.services.k8s.aws"}
  - charts: secretsmanager-chart
    packages: ack-secretsmanager-controller
    kinds: "*.secretsmanager.services.k8s.aws"
  - {charts: sns-chart, packages: ack-sns-controller, kinds: "*.sns.services.k8s.aws"}
  - {charts: sqs-chart, packages: ack-sqs-controller, kinds: "*.sqs.services.k8s.aws"}
rules:
  # What they make in AWS, pods use without naming them.
  - kind: "*.*.services.k8s.aws"
    opaque: true
    partial: true
    pods: []
    references:
      - id: ack/secret
        why: It is not created while a Secret that it reads is missing.
        at:
          - spec.masterUserPassword
          - spec.authToken
          - spec.secretString
          - spec.users[].password
          - spec.passwords[]
        to: Secret
        strength: want
      - id: ack/role
        why: It is not created before its role, and should be deleted first.
        at:
          - spec.**.roleRef.from
          - spec.**.executionRoleRef.from
          - spec.nodeRoleRef.from
          - spec.serviceAccountRoleRef.from
        to: Role.iam.services.k8s.aws
        strength: want
      - id: ack/policy
        why: It is not created before its policies, and should be deleted first.
        at: ["spec.policyRefs[].from", spec.policyRef.from, spec.permissionsBoundaryRef.from]
        to: Policy.iam.services.k8s.aws
        strength: want
      - id: ack/key
        why: It is not created before its key, and should be deleted first.
        at:
          - spec.**.kmsKeyRef.from
          - spec.**.encryptionKeyRef.from
          - spec.kmsMasterKeyRef.from
          - spec.targetKeyRef.from
        to: Key.kms.services.k8s.aws
        strength: want
      - id: ack/vpc
        why: It is not created before its VPC, and should be deleted first.
        at: spec.vpcRef.from
        to: VPC.ec2.services.k8s.aws
        strength: want
      - id: ack/subnet
        why: It is not created before its subnets, and should be deleted first.
        at: ["spec.**.subnetRefs[].from", spec.**.subnetRef.from]
        to: Subnet.ec2.services.k8s.aws
        strength: want
      - id: ack/security-group
        why: It is not created before its security groups, and should be deleted first.
        at: ["spec.vpcSecurityGroupRefs[].from", "spec.**.securityGroupRefs[].from"]
        to: SecurityGroup.ec2.services.k8s.aws
        strength: want
      - id: ack/subnet-group
        why: It is not created before its subnet group, and should be deleted first.
        at: [spec.dbSubnetGroupRef.from, spec.cacheSubnetGroupRef.from]
        to:
          - DBSubnetGroup.rds.services.k8s.aws
          - CacheSubnetGroup.elasticache.services.k8s.aws
          - DBSubnetGroup.documentdb.services.k8s.aws
        strength: want
      - id: ack/cluster
        why: It is not created before its cluster, and should be deleted first.
        at: spec.clusterRef.from
        to: [Cluster.eks.services.k8s.aws, Cluster.ecs.services.k8s.aws]
        strength: want
      - id: ack/topic
        why: It is not created before its topic, and should be deleted first.
        at: spec.topicRef.from
        to: Topic.sns.services.k8s.aws
        strength: want
  - kind: DHCPOptions.ec2.services.k8s.aws
    plural: dhcpoptions
  - kind: Analysis.quicksight.services.k8s.aws
    plural: analyses
  - kind: Index.s3vectors.services.k8s.aws
    plural: indices
  - kind: PodIdentityAssociation.eks.services.k8s.aws
    references:
      - id: ack/pod-identity
        why: A pod gets its AWS identity only if the association is there when it is created.
        at: spec
        by: namespace
        to: PodSpec
        target-when: {"**.serviceAccountName": "*"}
        relation: precedes
        strength: hint
        reverse: true
  # It fills in an object that exists.
  - kind: FieldExport.services.k8s.aws
    opaque: true
    references:
      - id: ack/exported
        why: A field is exported once its resource has it.
        at: spec.from.resource
        typed: true
        relation: supports
        strength: want
