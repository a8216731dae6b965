version: 1
kubeVersion: 1.24
kruiseVersion: "0.98"
namespace: shop
nodes: 3
complete: true
serverSide: true
failOn: warning
exclude: ["apps/vendor/**"]
rules:
  "*": warning
  api/deprecated: note
  api/invalid-name: off
clusters:
  - name: prod
    paths: [apps]
    context: [platform]
    kubeVersion: "1.30"
    kruiseVersion: "0.99"
    nodes: 5
    complete: false
    serverSide: false
  - name: staging
    paths: [apps]
