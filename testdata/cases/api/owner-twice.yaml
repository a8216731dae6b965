about: An owner that is repeated exactly is dropped; a second controller is refused.
source: recorded from Kubernetes v1.34.3
args:
- --complete
after: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: same
    namespace: shop
    ownerReferences:
    - apiVersion: example.com/v1
      kind: Widget
      name: a
      uid: a
      controller: true
    - apiVersion: example.com/v1
      kind: Widget
      name: a
      uid: a
      controller: true
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: other
    namespace: shop
    ownerReferences:
    - apiVersion: example.com/v1
      kind: Widget
      name: a
      uid: a
      controller: true
    - apiVersion: example.com/v1
      kind: Widget
      name: b
      uid: b
      controller: true
expect:
  changes:
    ConfigMap/shop/same:
      action: create
      verdict: admitted
      warned: true
      said: 'Warning: .metadata.ownerReferences contains duplicate entries; API server dedups owner references in 1.20+, and may reject such requests as early as 1.24; please fix your requests; duplicate UID(s) observed: a'
    ConfigMap/shop/other:
      action: create
      verdict: denied
      said: 'The ConfigMap "other" is invalid: metadata.ownerReferences: Invalid value: [{"apiVersion":"example.com/v1","kind":"Widget","name":"a","uid":"a","controller":true},{"apiVersion":"example.com/v1","kind":"Widget","name":"b","uid":"b","controller":true}]: Only one reference can have Controller set to true. Found "true" in references for Widget/a and Widget/b'
  findings:
  - api/conflicting-fields
  - api/shadowed-entry
