about: An edited default stands one level above where the template looks.
source: model-labelled
commits:
- web/Chart.yaml: |
    {apiVersion: v2, name: web, version: 1.0.0}
  web/templates/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings}
    data: {window: "{{ .Values.kafka.window }}{{ if .Values.debug }}{{ .Values.level }}{{ end }}"}
  web/values.yaml: |
    {kafka: {size: 1}, window: day, debug: false, level: 1}
edit:
  web/values.yaml: |
    {kafka: {size: 1}, window: night, debug: false, level: 1}
expect:
  findings: [helm/unused-value]
---
about: An edited default is read only under another setting.
source: model-labelled
commits:
- web/Chart.yaml: |
    {apiVersion: v2, name: web, version: 1.0.0}
  web/templates/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings}
    data: {window: "{{ .Values.kafka.window }}{{ if .Values.debug }}{{ .Values.level }}{{ end }}"}
  web/values.yaml: |
    {kafka: {size: 1}, window: day, debug: false, level: 1}
edit:
  web/values.yaml: |
    {kafka: {size: 1}, window: day, debug: false, level: 2}
expect:
  quiet: true
