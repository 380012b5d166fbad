version: 1
family: NATS JetStream controller
source: nats-io/nack, deploy/crds.yml
installed-by:
  charts: nack
rules:
  - kind: Account.jetstream.nats.io
    references:
      - id: nats/credentials
        why: The controller connects with these Secrets.
        at: spec.*.secret
        to: Secret
        strength: want
  # Clients name them only inside NATS.
  - kind:
      - Consumer.jetstream.nats.io
      - KeyValue.jetstream.nats.io
      - ObjectStore.jetstream.nats.io
      - Stream.jetstream.nats.io
    opaque: true
    references:
      - id: nats/account
        why: It is created, and deleted, through its account's connection.
        at: spec.account
        to: Account.jetstream.nats.io
  - kind:
      - Account.jetstream.nats.io
      - Consumer.jetstream.nats.io
      - KeyValue.jetstream.nats.io
      - ObjectStore.jetstream.nats.io
      - Stream.jetstream.nats.io
    references:
      - id: nats/server
        why: It is created, and deleted, on a running server.
        at: spec.servers[]
        by: address
        to: Service
        relation: awaited
        strength: want
  - kind: Consumer.jetstream.nats.io
    references:
      - id: nats/stream
        why: A consumer is created on a stream, which it names as NATS does.
        by: namespace
        to: Stream.jetstream.nats.io
        strength: want
