unknown-field:
  level: error
  summary: The kind has no such field
  reason: >-
    kubectl asks the API server to refuse a field that it does not know, in custom resources too.
    Names are case-sensitive, and a field that is indented too far or too little is unknown where
    it stands.
  fix: Correct the name, move the field to its level, or remove it.
  example:
    after: |
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec:
        containers: [{name: web, image: "web:1", imagePullpolicy: Always}]

dropped-field:
  level: warning
  baselinedAs: api/unknown-field
  summary: The API server drops a field that it does not know
  reason: >-
    Where strict validation is off, and for what a mutation adds, an unknown field is left out of
    the stored object without an error. It has no effect.
  fix: Correct the name, move the field to its level, or remove it.
  example:
    after: |
      apiVersion: kyverno.io/v1
      kind: ClusterPolicy
      metadata: {name: lock}
      spec:
        rules:
          - name: lock
            match: {any: [{resources: {kinds: [ConfigMap]}}]}
            mutate: {patchStrategicMerge: {immutible: true}}
      ---
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: settings}

gated-field:
  level: warning
  summary: A field is dropped because its feature gate is off
  reason: >-
    The API server accepts the field but does not store it unless the cluster turns the feature
    gate on. The prediction follows the default gates of the release. Where none is named, a field
    that a later release keeps is taken to be kept.
  fix: Turn the gate on, remove the field, or name the cluster's release with --kube-version.
  example:
    args: [--kube-version, "1.32"]
    after: |
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec:
        hostUsers: false
        containers: [{name: web, image: "web:1"}]

wrong-type:
  level: error
  summary: A value has the wrong type
  reason: >-
    The API server converts nothing. YAML reads unquoted words such as on, no and 1.10 as booleans
    and numbers, and a number in quotes is a string.
  fix: Write a value of the type that the field takes.
  example:
    after: |
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: settings}
      data: {debug: on}

malformed-value:
  level: error
  summary: A quantity, time, integer or base64 value cannot be read
  reason: The API server parses these while it decodes the object, and refuses the whole of it.
  fix: Write the value in the form that the field takes.
  example:
    after: |
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec:
        containers: [{name: web, image: "web:1", resources: {limits: {memory: 1GB}}}]

removed:
  level: error
  summary: This Kubernetes release has removed the API version
  reason: >-
    The server no longer serves the kind in this version, so that it can be neither created nor
    updated. Objects that exist live on in the version that succeeded it.
  fix: Move the manifest to the successor, or name the cluster's release with --kube-version.
  example:
    after: |
      apiVersion: policy/v1beta1
      kind: PodDisruptionBudget
      metadata: {name: web}
      spec: {minAvailable: 1}

deprecated:
  level: warning
  summary: The API version is deprecated
  reason: >-
    The server still serves it, with a warning. The apply will fail in the release that removes it.
  fix: Move the manifest to the successor.
  example:
    args: [--kube-version, "1.24"]
    after: |
      apiVersion: policy/v1beta1
      kind: PodDisruptionBudget
      metadata: {name: web}
      spec: {minAvailable: 1}

not-served:
  level: error
  summary: Kubernetes has no such kind in this API version
  reason: >-
    The group belongs to Kubernetes, so that no CustomResourceDefinition can add the kind. The
    apiVersion or the kind is misspelled, or came with a later release.
  fix: Correct the apiVersion or the kind, or name the cluster's release with --kube-version.
  example:
    after: |
      apiVersion: v1
      kind: Deployment
      metadata: {name: web}
