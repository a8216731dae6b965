about: Each known format takes what the server's parser takes.
source: recorded from Kubernetes v1.34.3
args:
- --complete
after: |
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: tokens.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Token, plural: tokens}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                date: {type: string, format: date}
                date-time: {type: string, format: date-time}
                duration: {type: string, format: duration}
                email: {type: string, format: email}
                hostname: {type: string, format: hostname}
                ipv4: {type: string, format: ipv4}
                ipv6: {type: string, format: ipv6}
                uri: {type: string, format: uri}
                uuid: {type: string, format: uuid}
                byte: {type: string, format: byte}
                mac: {type: string, format: mac}
                k8s-short-name: {type: string, format: k8s-short-name}
                k8s-long-name: {type: string, format: k8s-long-name}
  ---
  apiVersion: example.com/v1
  kind: Token
  metadata: {name: date-0, namespace: shop}
  spec: {date: '2024-02-29'}
  ---
  apiVersion: example.com/v1
  kind: Token
  metadata: {name: date-1, namespace: shop}
  spec: {date: '2023-02-29'}
  ---
  apiVersion: example.com/v1
  kind: Token
  metadata: {name: date-time-0, namespace: shop}
  spec: {date-time: '2024-01-01t10:00:00.5+01:00'}
  ---
  apiVersion: example.com/v1
  kind: Token
  metadata: {name: date-time-1, namespace: shop}
  spec: {date-time: '2024-01-01 10:00:00Z'}
  ---
  apiVersion: example.com/v1
  kind: Token
  metadata: {name: duration-0, namespace: shop}
  spec: {duration: 1.5h}
  ---
  apiVersion: example.com/v1
  kind: Token
  metadata: {name: duration-1, namespace: shop}
  spec: {duration: 3 days}
  ---
  apiVersion: example.com/v1
  kind: Token
  metadata: {name: duration-2, namespace: shop}
  spec: {duration: '10'}
  ---
  apiVersion: example.com/v1
  kind: Token
  metadata: {name: duration-3, namespace: shop}
  spec: {duration: 1y}
  ---
  apiVersion: example.com/v1
  kind: Token
  metadata: {name: email-0, namespace: shop}
  spec: {email: a@b}
  ---
  apiVersion: example.com/v1
  kind: Token
  metadata: {name: email-1, namespace: shop}
  spec: {email: nobody}
  ---
  apiVersion: example.com/v1
  kind: Token
  metadata: {name: hostname-0, namespace: shop}
  spec: {hostname: localhost}
  ---
  apiVersion: example.com/v1
  kind: Token
  metadata: {name: hostname-1, namespace: shop}
  spec: {hostname: a_b.example.com}
  ---
  apiVersion: example.com/v1
  kind: Token
  metadata: {name: hostname-2, namespace: shop}
  spec: {hostname: a b}
  ---
  apiVersion: example.com/v1
  kind: Token
  metadata: {name: ipv4-0, namespace: shop}
  spec: {ipv4: 192.0.2.1}
  ---
  apiVersion: example.com/v1
  kind: Token
  metadata: {name: ipv4-1, namespace: shop}
  spec: {ipv4: 192.0.2}
  ---
  apiVersion: example.com/v1
  kind: Token
  metadata: {name: ipv4-2, namespace: shop}
  spec: {ipv4: 010.0.0.1}
  ---
  apiVersion: example.com/v1
  kind: Token
  metadata: {name: ipv6-0, namespace: shop}
  spec: {ipv6: '::1'}
  ---
  apiVersion: example.com/v1
  kind: Token
  metadata: {name: ipv6-1, namespace: shop}
  spec: {ipv6: 192.0.2.1}
  ---
  apiVersion: example.com/v1
  kind: Token
  metadata: {name: uri-0, namespace: shop}
  spec: {uri: /path}
  ---
  apiVersion: example.com/v1
  kind: Token
  metadata: {name: uri-1, namespace: shop}
  spec: {uri: 'https://example.com'}
  ---
  apiVersion: example.com/v1
  kind: Token
  metadata: {name: uri-2, namespace: shop}
  spec: {uri: example.com}
  ---
  apiVersion: example.com/v1
  kind: Token
  metadata: {name: uuid-0, namespace: shop}
  spec: {uuid: 123e4567e89b42d3a456426614174000}
  ---
  apiVersion: example.com/v1
  kind: Token
  metadata: {name: uuid-1, namespace: shop}
  spec: {uuid: '123'}
  ---
  apiVersion: example.com/v1
  kind: Token
  metadata: {name: byte-0, namespace: shop}
  spec: {byte: ''}
  ---
  apiVersion: example.com/v1
  kind: Token
  metadata: {name: byte-1, namespace: shop}
  spec: {byte: YQ}
  ---
  apiVersion: example.com/v1
  kind: Token
  metadata: {name: mac-0, namespace: shop}
  spec: {mac: '00:00:5e:00:53:01'}
  ---
  apiVersion: example.com/v1
  kind: Token
  metadata: {name: mac-1, namespace: shop}
  spec: {mac: '00:00'}
  ---
  apiVersion: example.com/v1
  kind: Token
  metadata: {name: k8s-short-name-0, namespace: shop}
  spec: {k8s-short-name: web}
  ---
  apiVersion: example.com/v1
  kind: Token
  metadata: {name: k8s-short-name-1, namespace: shop}
  spec: {k8s-short-name: Web.1}
  ---
  apiVersion: example.com/v1
  kind: Token
  metadata: {name: k8s-long-name-0, namespace: shop}
  spec: {k8s-long-name: web.a}
  ---
  apiVersion: example.com/v1
  kind: Token
  metadata: {name: k8s-long-name-1, namespace: shop}
  spec: {k8s-long-name: Web}
expect:
  changes:
    CustomResourceDefinition/tokens.example.com:
      action: create
      verdict: admitted
    Token/shop/date-0:
      action: create
      verdict: admitted
    Token/shop/date-1:
      action: create
      verdict: denied
      said: 'The Token "date-1" is invalid: spec.date: Invalid value: "2023-02-29": spec.date in body must be of type date: "2023-02-29"'
    Token/shop/date-time-0:
      action: create
      verdict: admitted
    Token/shop/date-time-1:
      action: create
      verdict: denied
      said: 'The Token "date-time-1" is invalid: spec.date-time: Invalid value: "2024-01-01 10:00:00Z": spec.date-time in body must be of type date-time: "2024-01-01 10:00:00Z"'
    Token/shop/duration-0:
      action: create
      verdict: admitted
    Token/shop/duration-1:
      action: create
      verdict: admitted
    Token/shop/duration-2:
      action: create
      verdict: denied
      said: 'The Token "duration-2" is invalid: spec.duration: Invalid value: "10": spec.duration in body must be of type duration: "10"'
    Token/shop/duration-3:
      action: create
      verdict: denied
      said: 'The Token "duration-3" is invalid: spec.duration: Invalid value: "1y": spec.duration in body must be of type duration: "1y"'
    Token/shop/email-0:
      action: create
      verdict: admitted
    Token/shop/email-1:
      action: create
      verdict: denied
      said: 'The Token "email-1" is invalid: spec.email: Invalid value: "nobody": spec.email in body must be of type email: "nobody"'
    Token/shop/hostname-0:
      action: create
      verdict: admitted
    Token/shop/hostname-1:
      action: create
      verdict: denied
      said: 'The Token "hostname-1" is invalid: spec.hostname: Invalid value: "a_b.example.com": spec.hostname in body must be of type hostname: "a_b.example.com"'
    Token/shop/hostname-2:
      action: create
      verdict: denied
      said: 'The Token "hostname-2" is invalid: spec.hostname: Invalid value: "a b": spec.hostname in body must be of type hostname: "a b"'
    Token/shop/ipv4-0:
      action: create
      verdict: admitted
    Token/shop/ipv4-1:
      action: create
      verdict: denied
      said: 'The Token "ipv4-1" is invalid: spec.ipv4: Invalid value: "192.0.2": spec.ipv4 in body must be of type ipv4: "192.0.2"'
    Token/shop/ipv4-2:
      action: create
      verdict: admitted
    Token/shop/ipv6-0:
      action: create
      verdict: admitted
    Token/shop/ipv6-1:
      action: create
      verdict: denied
      said: 'The Token "ipv6-1" is invalid: spec.ipv6: Invalid value: "192.0.2.1": spec.ipv6 in body must be of type ipv6: "192.0.2.1"'
    Token/shop/uri-0:
      action: create
      verdict: admitted
    Token/shop/uri-1:
      action: create
      verdict: admitted
    Token/shop/uri-2:
      action: create
      verdict: denied
      said: 'The Token "uri-2" is invalid: spec.uri: Invalid value: "example.com": spec.uri in body must be of type uri: "example.com"'
    Token/shop/uuid-0:
      action: create
      verdict: admitted
    Token/shop/uuid-1:
      action: create
      verdict: denied
      said: 'The Token "uuid-1" is invalid: spec.uuid: Invalid value: "123": spec.uuid in body must be of type uuid: "123"'
    Token/shop/byte-0:
      action: create
      verdict: denied
      said: 'The Token "byte-0" is invalid: spec.byte: Invalid value: "": spec.byte in body must be of type byte: ""'
    Token/shop/byte-1:
      action: create
      verdict: denied
      said: 'The Token "byte-1" is invalid: spec.byte: Invalid value: "YQ": spec.byte in body must be of type byte: "YQ"'
    Token/shop/mac-0:
      action: create
      verdict: admitted
    Token/shop/mac-1:
      action: create
      verdict: denied
      said: 'The Token "mac-1" is invalid: spec.mac: Invalid value: "00:00": spec.mac in body must be of type mac: "00:00"'
    Token/shop/k8s-short-name-0:
      action: create
      verdict: admitted
    Token/shop/k8s-short-name-1:
      action: create
      verdict: admitted
    Token/shop/k8s-long-name-0:
      action: create
      verdict: admitted
    Token/shop/k8s-long-name-1:
      action: create
      verdict: admitted
  findings:
  - crd/invalid-value
