about: A null among a subchart's defaults is dropped, as Helm 3 does.
source: confirmed with Helm 3.19 as to the rendering
commits:
- web/Chart.yaml: |
    {apiVersion: v2, name: web, version: 1.0.0, dependencies: [{name: api, version: 1.0.0}]}
  web/charts/api/Chart.yaml: |
    {apiVersion: v2, name: api, version: 1.0.0}
  web/charts/api/values.yaml: |
    keys: {user: login, spare: null}
edit:
  web/charts/api/templates/pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: api}
    spec:
      containers:
      - name: api
        image: api:1
        env:
        {{- range $name, $key := .Values.keys }}
        - name: {{ $name }}
          valueFrom:
            secretKeyRef:
              name: api
              key: {{ $key }}
        {{- end }}
expect:
  changes:
    Pod/default/api: {verdict: admitted}
  quiet: true
