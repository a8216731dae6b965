about: Each Node has its host port taken by an old pod, and none may go first.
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
      disk: ssd
  status:
    capacity:
      cpu: '4'
      memory: 8Gi
      pods: '110'
    allocatable:
      cpu: '4'
      memory: 8Gi
      pods: '110'
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    labels:
      kubernetes.io/hostname: node-1
      kubernetes.io/os: linux
      disk: hdd
  status:
    capacity:
      cpu: '4'
      memory: 8Gi
      pods: '110'
    allocatable:
      cpu: '4'
      memory: 8Gi
      pods: '110'
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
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
          image: registry.example.com/shop/web:1.0
          ports:
          - name: http
            containerPort: 8080
            hostPort: 8080
after: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-0
    labels:
      kubernetes.io/hostname: node-0
      kubernetes.io/os: linux
      disk: ssd
  status:
    capacity:
      cpu: '4'
      memory: 8Gi
      pods: '110'
    allocatable:
      cpu: '4'
      memory: 8Gi
      pods: '110'
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    labels:
      kubernetes.io/hostname: node-1
      kubernetes.io/os: linux
      disk: hdd
  status:
    capacity:
      cpu: '4'
      memory: 8Gi
      pods: '110'
    allocatable:
      cpu: '4'
      memory: 8Gi
      pods: '110'
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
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
          image: registry.example.com/shop/web:1.1
          ports:
          - name: http
            containerPort: 8080
            hostPort: 8080
expect:
  changes:
    Deployment/shop/web:
      verdict: admitted
      pods:
        outcome: blocked
  findings:
  - pods/unschedulable
