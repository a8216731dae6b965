# How objects name others in their namespace. In a path, * stands for every item of a list.

# From a pod spec. `at` is the reference; `name`, `keys` and `optional` are below it.
pod:
  ConfigMap:
    - {at: /volumes/*/configMap, name: /name, keys: /items/*/key}
    - {at: /volumes/*/projected/sources/*/configMap, name: /name, keys: /items/*/key}
    - {at: /containers/*/env/*/valueFrom/configMapKeyRef, name: /name, keys: /key}
    - {at: /initContainers/*/env/*/valueFrom/configMapKeyRef, name: /name, keys: /key}
    - {at: /containers/*/envFrom/*/configMapRef, name: /name}
    - {at: /initContainers/*/envFrom/*/configMapRef, name: /name}
  Secret:
    - {at: /volumes/*/secret, name: /secretName, keys: /items/*/key}
    - {at: /volumes/*/projected/sources/*/secret, name: /name, keys: /items/*/key}
    - {at: /containers/*/env/*/valueFrom/secretKeyRef, name: /name, keys: /key}
    - {at: /initContainers/*/env/*/valueFrom/secretKeyRef, name: /name, keys: /key}
    - {at: /containers/*/envFrom/*/secretRef, name: /name}
    - {at: /initContainers/*/envFrom/*/secretRef, name: /name}

# To a Service. `ports` are below the reference, or with `sharedPort` one is at that path of the
# object. A name means the Service port's name, and a number its field `numbered`.
backends:
  Ingress.networking.k8s.io:
    at: [/spec/defaultBackend/service, /spec/rules/*/http/paths/*/backend/service]
    ports: [/port/name, /port/number]
    numbered: port
  Route.route.openshift.io:
    at: [/spec/to, /spec/alternateBackends/*]
    sharedPort: /spec/port/targetPort
    numbered: targetPort
