about: Generated names carry the hash of the final content, and each overlay finds its own.
files:
  kustomization.yaml: |
    resources: [blue, green]
    buildMetadata: [originAnnotations]
    generatorOptions: {labels: {made: here}, immutable: true}
    secretGenerator:
      - name: token
        type: kubernetes.io/basic-auth
        literals: ['username="a<b"']
        files: [password=long.txt]
      - {name: empty, options: {disableNameSuffixHash: true}}
    configMapGenerator:
      - {name: empty}
  long.txt: |
    A text that is long enough for its base64 form to be folded over more than one line.
  blue/kustomization.yaml: |
    resources: [../base]
    namePrefix: blue-
    configMapGenerator:
      - {name: settings, behavior: merge, literals: [COLOUR=blue & <bold>]}
  green/kustomization.yaml: |
    resources: [../base]
    namePrefix: green-
    configMapGenerator:
      - {name: settings, behavior: replace, files: [../long.txt]}
  base/kustomization.yaml: |
    resources: [pod.yaml]
    configMapGenerator:
      - {name: settings, envs: [settings.env], options: {annotations: {from: base}}}
  base/settings.env: "# a comment\r\n  COLOUR=none\r\nQUOTED=\"kept\"\n\nBARE\nTAB=\tü\n"
  base/pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      containers: [{name: web, envFrom: [{configMapRef: {name: settings}}, {secretRef: {name: token}}]}]
      volumes: [{name: other, configMap: {name: unrelated}}]

# Recorded from kustomize v5.8.1.
output: |
  apiVersion: v1
  data:
    BARE: ""
    COLOUR: blue & <bold>
    QUOTED: '"kept"'
    TAB: "\tü"
  kind: ConfigMap
  metadata:
    annotations:
      config.kubernetes.io/origin: |
        configuredIn: base/kustomization.yaml
        configuredBy:
          apiVersion: builtin
          kind: ConfigMapGenerator
      from: base
    name: blue-settings-52gd65m8b8
  ---
  apiVersion: v1
  immutable: true
  kind: ConfigMap
  metadata:
    annotations:
      config.kubernetes.io/origin: |
        configuredIn: kustomization.yaml
        configuredBy:
          apiVersion: builtin
          kind: ConfigMapGenerator
    labels:
      made: here
    name: empty-6ct58987ht
  ---
  apiVersion: v1
  data:
    long.txt: |
      A text that is long enough for its base64 form to be folded over more than one line.
  kind: ConfigMap
  metadata:
    annotations:
      config.kubernetes.io/origin: |
        configuredIn: green/kustomization.yaml
        configuredBy:
          apiVersion: builtin
          kind: ConfigMapGenerator
      from: base
    name: green-settings-b4dm6b2b99
  ---
  apiVersion: v1
  data: {}
  immutable: true
  kind: Secret
  metadata:
    annotations:
      config.kubernetes.io/origin: |
        configuredIn: kustomization.yaml
        configuredBy:
          apiVersion: builtin
          kind: SecretGenerator
    labels:
      made: here
    name: empty
  type: Opaque
  ---
  apiVersion: v1
  data:
    password: |
      QSB0ZXh0IHRoYXQgaXMgbG9uZyBlbm91Z2ggZm9yIGl0cyBiYXNlNjQgZm9ybSB0byBiZS
      Bmb2xkZWQgb3ZlciBtb3JlIHRoYW4gb25lIGxpbmUuCg==
    username: YTxi
  immutable: true
  kind: Secret
  metadata:
    annotations:
      config.kubernetes.io/origin: |
        configuredIn: kustomization.yaml
        configuredBy:
          apiVersion: builtin
          kind: SecretGenerator
    labels:
      made: here
    name: token-m67f56626f
  type: kubernetes.io/basic-auth
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      config.kubernetes.io/origin: |
        path: base/pod.yaml
    name: blue-web
  spec:
    containers:
    - envFrom:
      - configMapRef:
          name: blue-settings-52gd65m8b8
      - secretRef:
          name: token-m67f56626f
      name: web
    volumes:
    - configMap:
        name: unrelated
      name: other
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      config.kubernetes.io/origin: |
        path: base/pod.yaml
    name: green-web
  spec:
    containers:
    - envFrom:
      - configMapRef:
          name: green-settings-b4dm6b2b99
      - secretRef:
          name: token-m67f56626f
      name: web
    volumes:
    - configMap:
        name: unrelated
      name: other
