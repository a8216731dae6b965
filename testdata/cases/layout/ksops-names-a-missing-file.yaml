about: A ksops generator names a file that is not there.
source: model-labelled from a fault in the history of operate-first/apps
commits:
- prod/kustomization.yaml: |
    resources:
    - web.yaml
    generators:
    - secrets.yaml
  prod/secrets.yaml: |
    apiVersion: viaduct.ai/v1
    kind: ksops
    metadata:
      name: secrets
      annotations:
        config.kubernetes.io/function: |
          exec: {path: ksops}
    files:
    - token.enc.yaml
  prod/token.enc.yaml: |
    apiVersion: v1
    kind: Secret
    metadata: {name: token, namespace: shop}
    stringData:
      token: ENC[AES256_GCM,data:AA==,iv:AA==,tag:AA==,type:str]
    sops:
      version: 3.9.0
      mac: ENC[AES256_GCM,data:AA==,iv:AA==,tag:AA==,type:str]
  prod/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - name: web
            image: registry.example.com/web:1.0
edit:
  prod/secrets.yaml: |
    apiVersion: viaduct.ai/v1
    kind: ksops
    metadata:
      name: secrets
      annotations:
        config.kubernetes.io/function: |
          exec: {path: ksops}
    files:
    - token.enc.yaml
    - mail.enc.yaml
  prod/mail.yaml.enc: |
    apiVersion: v1
    kind: Secret
    metadata: {name: mail, namespace: shop}
    stringData:
      token: ENC[AES256_GCM,data:AA==,iv:AA==,tag:AA==,type:str]
    sops:
      version: 3.9.0
      mac: ENC[AES256_GCM,data:AA==,iv:AA==,tag:AA==,type:str]
expect:
  errorIn:
  - prod/secrets.yaml
  findings:
  - kustomize/missing-file
