group: jetstream.nats.io
Account/account:
  spec: {creds: {secret: {name: credentials}}}
  after: {nats/credentials: Secret/credentials}
Stream/stream:
  spec: {account: account, servers: [store:80]}
  after: {nats/account: Account/account, nats/server: Deployment/store}
Service/store:
  spec: {selector: {app: store}}
Consumer/consumer:
  after: {nats/stream: Stream/stream}
