about: A Service that changes its type sheds the unchanged fields that only the old type has.
source: recorded from Kubernetes v1.34.3
args:
- --complete
before: |
  apiVersion: v1
  kind: Service
  metadata: {name: a, namespace: shop}
  spec:
    ports:
    - {port: 80}
    type: LoadBalancer
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: b, namespace: shop}
  spec:
    ports:
    - {port: 80}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: c, namespace: shop}
  spec:
    ports:
    - {port: 80}
    type: NodePort
    externalTrafficPolicy: Local
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: d, namespace: shop}
  spec:
    ports:
    - {port: 80, nodePort: 31871}
    type: NodePort
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: e, namespace: shop}
  spec:
    ports:
    - {port: 80, nodePort: 31872}
    type: NodePort
after: |
  apiVersion: v1
  kind: Service
  metadata: {name: a, namespace: shop}
  spec:
    ports:
    - {port: 80}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: b, namespace: shop}
  spec:
    ports:
    - {port: 80}
    type: ExternalName
    externalName: example.com
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: c, namespace: shop}
  spec:
    ports:
    - {port: 80}
    type: ClusterIP
    externalTrafficPolicy: Local
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: d, namespace: shop}
  spec:
    ports:
    - {port: 80, nodePort: 31871}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: e, namespace: shop}
  spec:
    ports:
    - {port: 80}
    type: NodePort
expect:
  changes:
    Service/shop/a:
      action: update
      verdict: admitted
    Service/shop/b:
      action: update
      verdict: admitted
    Service/shop/c:
      action: update
      verdict: admitted
    Service/shop/d:
      action: update
      verdict: admitted
    Service/shop/e:
      action: none
      verdict: admitted
  clean: true
