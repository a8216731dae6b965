# The names of webhook configurations whose work is modelled, as wildcards.
[kruise-*, kyverno-*]
