about: A policy that cannot be evaluated after its edit is not said to delete what it made.
source: model-labelled
before: |
  {
   "apiVersion": "policies.kyverno.io/v1",
   "kind": "GeneratingPolicy",
   "metadata": {
    "name": "g"
   },
   "spec": {
    "evaluation": {
     "synchronize": {
      "enabled": true
     }
    },
    "matchConstraints": {
     "resourceRules": [
      {
       "apiGroups": [
        ""
       ],
       "apiVersions": [
        "v1"
       ],
       "operations": [
        "CREATE",
        "UPDATE"
       ],
       "resources": [
        "namespaces"
       ]
      }
     ]
    },
    "generate": [
     {
      "expression": "generator.Apply(object.metadata.name,[{\"apiVersion\":dyn(\"v1\"),\"kind\":dyn(\"ConfigMap\"),\"metadata\":dyn({\"name\":\"cm\"}),\"data\":dyn({\"a\":\"1\"})}])"
     }
    ]
   }
  }
  ---
  {
   "apiVersion": "v1",
   "kind": "Namespace",
   "metadata": {
    "name": "shop"
   }
  }
after: |
  {
   "apiVersion": "policies.kyverno.io/v1",
   "kind": "GeneratingPolicy",
   "metadata": {
    "name": "g"
   },
   "spec": {
    "evaluation": {
     "synchronize": {
      "enabled": true
     }
    },
    "matchConstraints": {
     "resourceRules": [
      {
       "apiGroups": [
        ""
       ],
       "apiVersions": [
        "v1"
       ],
       "operations": [
        "CREATE",
        "UPDATE"
       ],
       "resources": [
        "namespaces"
       ]
      }
     ]
    },
    "generate": [
     {
      "expression": "generator.Apply(object.metadata.name,[{\"apiVersion\":dyn(\"v1\"),\"kind\":dyn(\"ConfigMap\"),\"metadata\":dyn({\"name\":\"cm\"}),\"data\":dyn({\"a\":string(resource.Get(\"v1\",\"configmaps\",\"platform\",\"settings\").data.a)})}])"
     }
    ]
   }
  }
  ---
  {
   "apiVersion": "v1",
   "kind": "Namespace",
   "metadata": {
    "name": "shop"
   }
  }
expect:
  noEffects: [delete ConfigMap/shop/cm]
  noFindings: [kyverno/downstream-deleted]
  findings:
  - kyverno/unevaluated
