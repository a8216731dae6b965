# The names of webhook configurations whose work is modelled, as wildcards.
[keda-admission, kruise-*, kyverno-*]
