about: A file in the place of the directory of another gives a warning.
source: recorded from Kubernetes v1.34.3
after: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
  spec:
    selector:
      matchLabels:
        app: web
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:1
        volumes:
        - name: settings
          configMap:
            name: settings
            items:
            - key: a
              path: conf
            - key: b
              path: conf/b
expect:
  changes:
    Deployment/shop/web:
      action: create
      verdict: admitted
      warned: true
      said: 'Warning: volume "settings" (ConfigMap "settings"): overlapping paths: "conf/b" with "conf"'
      pods:
        outcome: complete
        before: 0
        after: 1
  clean: true
  findings:
  - api/shadowed-entry
