about: An edit breaks the YAML under a ConfigMap key that ends in .yaml.
source: model-labelled; PyYAML refuses the value
before: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    namespace: shop
  data:
    config.yaml: |
      limits:
        users: 10
after: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    namespace: shop
  data:
    config.yaml: |
      limits:
        users: 10
       carts: 5
expect:
  flagged:
  - after.yaml
  clean: true
  findings:
  - input/embedded-syntax
