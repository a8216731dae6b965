namespace: mail
resources: [relay.yaml]
