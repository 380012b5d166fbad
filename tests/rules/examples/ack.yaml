group: eks.services.k8s.aws
DBInstance.rds.services.k8s.aws/dbinstance:
  spec:
    masterUserPassword: {name: secret}
    kmsKeyRef: {from: {name: key}}
    vpcSecurityGroupRefs: [{from: {name: security-group}}]
    dbSubnetGroupRef: {from: {name: subnet-group}}
  after:
    ack/key: Key.kms.services.k8s.aws/key
    ack/secret: Secret/secret
    ack/security-group: SecurityGroup.ec2.services.k8s.aws/security-group
    ack/subnet-group: DBSubnetGroup.rds.services.k8s.aws/subnet-group
Function.lambda.services.k8s.aws/function:
  spec: {roleRef: {from: {name: role}}, vpcConfig: {subnetRefs: [{from: {name: subnet}}]}}
  after: {ack/role: Role.iam.services.k8s.aws/role, ack/subnet: Subnet.ec2.services.k8s.aws/subnet}
Role.iam.services.k8s.aws/role:
  spec: {policyRefs: [{from: {name: policy}}]}
  after: {ack/policy: Policy.iam.services.k8s.aws/policy}
Subnet.ec2.services.k8s.aws/subnet:
  spec: {vpcRef: {from: {name: vpc}}}
  after: {ack/vpc: VPC.ec2.services.k8s.aws/vpc}
Addon/addon:
  spec: {clusterRef: {from: {name: cluster}}}
  after: {ack/cluster: Cluster/cluster}
Subscription.sns.services.k8s.aws/subscription:
  spec: {topicRef: {from: {name: topic}}}
  after: {ack/topic: Topic.sns.services.k8s.aws/topic}
PodIdentityAssociation/podidentityassociation:
  spec: {}
  before: {ack/pod-identity: Deployment/pod-identity}
Deployment/pod-identity:
  spec: {template: {spec: {serviceAccountName: main}}}
FieldExport.services.k8s.aws/fieldexport:
  spec: {from: {resource: {name: exported, kind: Bucket, group: s3.services.k8s.aws}}}
  after: {ack/exported: Bucket.s3.services.k8s.aws/exported}
