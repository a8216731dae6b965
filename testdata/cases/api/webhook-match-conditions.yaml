about: A webhook's match condition must compile, and give a boolean.
source: recorded from Kubernetes v1.37.3
args:
- --complete
- --kube-version
- '1.37'
after: |
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: fine}
  webhooks:
  - name: check.example.com
    sideEffects: None
    admissionReviewVersions: [v1]
    clientConfig:
      service: {name: check, namespace: shop}
    matchConditions:
    - {name: only, expression: object.metadata.name != ''}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: broken}
  webhooks:
  - name: check.example.com
    sideEffects: None
    admissionReviewVersions: [v1]
    clientConfig:
      service: {name: check, namespace: shop}
    matchConditions:
    - {name: only, expression: 50%}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: number}
  webhooks:
  - name: check.example.com
    sideEffects: None
    admissionReviewVersions: [v1]
    clientConfig:
      service: {name: check, namespace: shop}
    matchConditions:
    - {name: only, expression: '5'}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: with-params}
  webhooks:
  - name: check.example.com
    sideEffects: None
    admissionReviewVersions: [v1]
    clientConfig:
      service: {name: check, namespace: shop}
    matchConditions:
    - {name: only, expression: params.a == 1}
expect:
  changes:
    ValidatingWebhookConfiguration/fine:
      action: create
      verdict: admitted
    ValidatingWebhookConfiguration/broken:
      action: create
      verdict: denied
      said: 'The ValidatingWebhookConfiguration "broken" is invalid: webhooks[0].matchConditions[0].expression: Invalid value: "50%": compilation failed: ERROR: <input>:1:4: Syntax error: mismatched input ''<EOF>'' expecting {''['', ''{'', ''('', ''.'', ''-'', ''!'', ''true'', ''false'', ''null'', NUM_FLOAT, NUM_INT, NUM_UINT, STRING, BYTES, IDENTIFIER}  | 50%  | ...^'
    ValidatingWebhookConfiguration/number:
      action: create
      verdict: denied
      said: 'The ValidatingWebhookConfiguration "number" is invalid: webhooks[0].matchConditions[0].expression: Invalid value: "5": must evaluate to bool but got int'
    ValidatingWebhookConfiguration/with-params:
      action: create
      verdict: denied
      said: 'The ValidatingWebhookConfiguration "with-params" is invalid: webhooks[0].matchConditions[0].expression: Invalid value: "params.a == 1": compilation failed: ERROR: <input>:1:1: undeclared reference to ''params'' (in container '''')  | params.a == 1  | ^'
  findings:
  - policy/invalid-expression
  - reference/not-found
