about: An update adds a malformed generateName, which is validated although it is never used.
source: recorded from Kubernetes v1.34.3
args:
- --complete
before: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    namespace: shop
after: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    namespace: shop
    generateName: Settings_
expect:
  changes:
    ConfigMap/shop/settings:
      action: update
      verdict: denied
      said: 'The ConfigMap "settings" is invalid: metadata.generateName: Invalid value: "Settings_": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, ''-'' or ''.'', and must start and end with an alphanumeric character (e.g. ''example.com'', regex used for validation is ''[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*'')'
  findings:
  - api/invalid-name
