about: A new Ingress gets the default class, unless its annotation names one.
source: model-labelled from Kubernetes v1.34, the DefaultIngressClass plugin
before: |
  apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata:
    name: nginx
    annotations:
      ingressclass.kubernetes.io/is-default-class: 'true'
  spec:
    controller: example.com/ingress
after: |
  apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata:
    name: nginx
    annotations:
      ingressclass.kubernetes.io/is-default-class: 'true'
  spec:
    controller: example.com/ingress
  ---
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: web
    namespace: shop
  spec:
    defaultBackend:
      service:
        name: web
        port:
          number: 80
  ---
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: old
    namespace: shop
    annotations:
      kubernetes.io/ingress.class: other
  spec:
    defaultBackend:
      service:
        name: web
        port:
          number: 80
expect:
  changes:
    Ingress/shop/web:
      verdict: admitted
      mutated:
        /spec/ingressClassName: nginx
    Ingress/shop/old:
      verdict: admitted
      unmutated: true
  clean: true
  findings:
  - api/deprecated-field
