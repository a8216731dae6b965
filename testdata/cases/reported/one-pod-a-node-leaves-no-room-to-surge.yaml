about: Three replicas that repel each other fill all three nodes, so the surge pod is never scheduled and no old pod may go.
source: confirmed on Kubernetes v1.34.3 with the scheduler
args:
- --complete
before: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-0
    labels:
      kubernetes.io/hostname: node-0
      kubernetes.io/os: linux
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    labels:
      kubernetes.io/hostname: node-1
      kubernetes.io/os: linux
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-2
    labels:
      kubernetes.io/hostname: node-2
      kubernetes.io/os: linux
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: web
    template:
      metadata:
        labels:
          app: web
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector:
                matchLabels:
                  app: web
        containers:
        - name: web
          image: registry.example.com/shop/web:1.0
after: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-0
    labels:
      kubernetes.io/hostname: node-0
      kubernetes.io/os: linux
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    labels:
      kubernetes.io/hostname: node-1
      kubernetes.io/os: linux
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-2
    labels:
      kubernetes.io/hostname: node-2
      kubernetes.io/os: linux
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: web
    template:
      metadata:
        labels:
          app: web
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector:
                matchLabels:
                  app: web
        containers:
        - name: web
          image: registry.example.com/shop/web:1.1
expect:
  changes:
    Deployment/shop/web:
      verdict: admitted
      pods:
        outcome: blocked
  findings:
  - pods/unschedulable
