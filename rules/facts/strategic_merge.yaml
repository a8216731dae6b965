# Where kustomize's merge departs from today's schemas. It knows those of Kubernetes 1.21.

# Lists with this merge key pair their items by a second member too.
secondKeys:
  containerPort: protocol
  port: protocol
  topologyKey: whenUnsatisfiable
# Lists of scalars that are united.
scalarSets: [finalizers, podCIDRs]
# Lists that got their merge key later.
replacedLists: [resourceClaims, schedulingGates, matchConditions, variables, hostIPs]
# Removed API versions whose lists merge as those of a later one do.
successors:
  batch/v1beta1: batch/v1
  admissionregistration.k8s.io/v1beta1: admissionregistration.k8s.io/v1
  networking.k8s.io/v1beta1: networking.k8s.io/v1
  policy/v1beta1: policy/v1
