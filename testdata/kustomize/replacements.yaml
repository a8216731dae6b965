about: Replacements keep a target's type, and vars take their value at the very end.
files:
  kustomization.yaml: |
    resources: [all.yaml]
    nameSuffix: -a
    vars:
      - {name: HOST, objref: {apiVersion: v1, kind: Service, name: db}}
      - name: PORT
        objref: {apiVersion: v1, kind: Service, name: db}
        fieldref: {fieldPath: "spec.ports[0].port"}
    replacements:
      - path: more.yaml
      - source: {kind: Service, fieldPath: "spec.ports.[name=sql].port"}
        targets:
          - select: {kind: Pod}
            reject: [{name: spared}]
            fieldPaths: ["spec.containers.*.env.[name=PORT].value", spec.containers.0.ports.0.containerPort]
          - select: {name: web}
            fieldPaths: ["metadata.annotations.[example.com/port]", "spec.containers.[name=new].port"]
            options: {create: true}
      - source: {kind: Service, fieldPath: spec.selector}
        targets:
          - {select: {name: spared}, fieldPaths: [metadata.labels], options: {create: true}}
      - sourceValue: fixed
        targets:
          - {select: {kind: ConfigMap}, fieldPaths: [data.settings\.json.db.host]}
  more.yaml: |
    source: {name: spared, fieldPath: spec.containers.0.image, options: {delimiter: ":", index: 1}}
    targets:
      - {select: {name: web}, fieldPaths: [spec.containers.0.image], options: {delimiter: ":", index: 1}}
  all.yaml: |
    apiVersion: v1
    kind: Service
    metadata: {name: db}
    spec: {selector: {app: db}, ports: [{name: sql, port: 5432}]}
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings}
    data: {settings.json: '{"retries": 3, "db": {"host": "?"}}'}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      containers:
        - name: web
          image: web:1
          args: ["$(HOST):$(PORT)", "$$(HOST)", "$(OTHER)", "$(PORT)"]
          env: [{name: PORT, value: none}, {name: PORT_TOO, value: none}]
          ports: [{containerPort: 1}]
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: spared}
    spec: {containers: [{name: tool, image: "tool:2"}]}

# Recorded from kustomize v5.8.1.
output: |
  apiVersion: v1
  data:
    settings.json: '{"db":{"host":"fixed"},"retries":3}'
  kind: ConfigMap
  metadata:
    name: settings-a
  ---
  apiVersion: v1
  kind: Service
  metadata:
    name: db-a
  spec:
    ports:
    - name: sql
      port: 5432
    selector:
      app: db
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    labels:
      app: db
    name: spared-a
  spec:
    containers:
    - image: tool:2
      name: tool
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/port: "5432"
    name: web-a
  spec:
    containers:
    - args:
      - db-a:5432
      - $(HOST)
      - $(OTHER)
      - 5432
      env:
      - name: PORT
        value: "5432"
      - name: PORT_TOO
        value: "5432"
      image: web:2
      name: web
      ports:
      - containerPort: 5432
    - name: new
      port: 5432
