resources: [sample.yaml]
