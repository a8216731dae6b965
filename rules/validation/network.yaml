Service:
  check: service
  fields:
    metadata:
      all: [CoreMetadata]
      fields:
        name: ServiceName
        generateName: {only: create, all: [LabelPrefix]}
        annotations: {check: deprecated_annotations}
    spec: ServiceSpec
ServiceName: [DnsLabel, {until: 35, format: leading_digit, rule: invalid-name}]

ServiceSpec:
  fields:
    type: {enum: [ClusterIP, NodePort, LoadBalancer, ExternalName]}
    selector: Labels
    ports:
      items: ServicePort
      check: port_names
      all: [{unique: [name]}, {unique: [port, protocol]}, {check: node_ports}]
    clusterIP: [ClusterIp, KeptPlainIp]
    clusterIPs: {max_items: 2, items: ClusterIp}
    externalIPs: {items: [{format: routable_ip, rule: invalid-address}, KeptPlainIp]}
    loadBalancerIP: {format: plain_ip, rule: suspicious-value, since: 33, fix: write the address in its usual form}
    ipFamilies: {unique: [], items: {enum: [IPv4, IPv6]}}
    ipFamilyPolicy: {enum: [SingleStack, PreferDualStack, RequireDualStack]}
    sessionAffinity: {enum: [None, ClientIP]}
    sessionAffinityConfig: {fields: {clientIP: {fields: {timeoutSeconds: {min: 1, max: 86400}}}}}
    externalTrafficPolicy: {enum: [Cluster, Local]}
    internalTrafficPolicy: {enum: [Cluster, Local]}
    healthCheckNodePort: NodePort
    loadBalancerClass: QualifiedName
    loadBalancerSourceRanges: {items: {check: source_range}}
    trafficDistribution:
      - {until: 33, enum: [PreferClose]}
      - {since: 34, enum: [PreferClose, PreferSameZone, PreferSameNode]}
      - since: 35
        none_of: [PreferClose]
        rule: deprecated-field
        says: that name is deprecated
        fix: write PreferSameZone, which means the same
  all:
    - when: {type: ExternalName}
      required: [externalName]
      forbidden: [clusterIP, clusterIPs, ipFamilies, ipFamilyPolicy]
      fields: {externalName: {format: dns_host, rule: invalid-name}, externalIPs: Ignored}
    - unless: {type: ExternalName}
      fields: {externalName: Ignored}
      all:
        - unless: {clusterIP: None}
          required: [ports]
          fields: {externalIPs: {since: 36, rule: deprecated-field, check: external_ips}}
    - when: {type: ClusterIP}
      fields: {ports: {items: {forbidden: [nodePort], fix: "remove it, or set type: NodePort"}}}
      all:
        - {until: 27, forbidden: [externalTrafficPolicy]}
        - {since: 28, unless: externalIPs, forbidden: [externalTrafficPolicy]}
    - {when: {type: ExternalName}, forbidden: [externalTrafficPolicy]}
    - when: {type: [NodePort, LoadBalancer]}
      fields:
        clusterIP: {none_of: [None], fix: "remove it, or keep a second, headless Service"}
        ports: {items: {fields: {nodePort: NodePort}}}
    - until: 31
      when: {type: LoadBalancer}
      fields: {ports: {items: {fields: {port: {none_of: [10250], says: the kubelet has it}}}}}
    - {until: 23, when: {type: LoadBalancer}, fields: {ports: {check: one_protocol}}}
    - unless: {type: LoadBalancer}
      forbidden:
        [loadBalancerSourceRanges, loadBalancerClass, allocateLoadBalancerNodePorts,
         healthCheckNodePort]
    - {when: {externalTrafficPolicy: Cluster}, forbidden: [healthCheckNodePort]}
    - when: {clusterIP: None}
      since: 34
      fields:
        loadBalancerIP: Ignored
        externalIPs: Ignored
        sessionAffinity: {none_of: [ClientIP], rule: ignored-field, says: has no effect}

Ignored: {never: has no effect, rule: ignored-field, since: 29}
ClusterIp: {format: cluster_ip, rule: invalid-address}
NodePort:
  min: 30000
  max: 32767
  fix: >-
    pick a port in that range, or leave it out to have one allocated; a cluster with its own
    --service-node-port-range may take others
ServicePort:
  required: [port]
  fields:
    name: DnsLabel
    port: Port
    protocol: Protocol
    targetPort: PortOrName
    appProtocol: QualifiedName

Endpoints:
  fields:
    metadata: Usual
    subsets:
      items:
        any_of: [addresses, notReadyAddresses]
        fields:
          addresses: EndpointAddresses
          notReadyAddresses: EndpointAddresses
          ports: {check: port_names, items: ServicePort}
EndpointAddresses:
  items: {required: [ip], fields: {ip: RoutableIp, hostname: DnsLabel, nodeName: Subdomain}}

EndpointSlice:
  required: [addressType]
  check: slice_addresses
  fields:
    metadata: Usual
    addressType:
      - {enum: [IPv4, IPv6, FQDN]}
      - since: 27
        none_of: [FQDN]
        rule: deprecated-field
        says: that type is deprecated
        fix: use a Service of type ExternalName
    endpoints:
      max_items: 1000
      items:
        required: [addresses]
        fields:
          addresses: {max_items: 100}
          hostname: DnsLabel
          nodeName: Subdomain
          hints:
            fields:
              forZones:
                {max_items: 8, unique: [name], items: {fields: {name: LabelValue}}}
              forNodes:
                since: 34
                max_items: 8
                unique: [name]
                items: {required: [name], fields: {name: Subdomain}}
    ports:
      unique: [name]
      items:
        fields:
          name: {format: optional_label, rule: invalid-name}
          protocol: Protocol
          appProtocol: QualifiedName

Ingress:
  check: ingress_class_annotation
  fields:
    metadata: Usual
    spec:
      any_of: [rules, defaultBackend]
      fields:
        ingressClassName: Subdomain
        defaultBackend: Backend
        tls: {items: {fields: {hosts: {items: WildcardHost}, secretName: Subdomain}}}
        rules:
          items:
            fields:
              host:
                - WildcardHost
                - format: not_ip
                  rule: invalid-name
                  fix: "use a DNS name, or leave host out to match every host"
              http: {required: [paths], fields: {paths: {items: IngressPath}}}
WildcardHost: {format: dns_wildcard, rule: invalid-name}
IngressPath:
  required: [pathType]
  fields:
    pathType: {enum: [Prefix, Exact, ImplementationSpecific]}
    path: AbsolutePath
    backend: Backend
  all:
    - when: {pathType: [Prefix, Exact]}
      required: [path]
      fields: {path: {format: clean_url_path, rule: invalid-path}}
TypedReference:
  required: [kind, name]
  fields: {apiGroup: Subdomain, kind: PathSegment, name: PathSegment}
Backend:
  one_of: [service, resource]
  fields:
    resource: TypedReference
    service:
      required: [name]
      fields:
        name: ServiceName
        port: {one_of: [number, name], fields: {number: Port, name: PortName}}

IngressClass:
  required: [spec/controller]
  fields:
    metadata: Usual
    spec:
      fields:
        controller: {all: [DomainPath], max_length: 250}
        parameters:
          fields: {scope: {enum: [Cluster, Namespace]}, namespace: DnsLabel}
          all:
            - TypedReference
            - {when: {scope: Namespace}, required: [namespace]}
            - {when: {scope: Cluster}, forbidden: [namespace]}

NetworkPolicy:
  fields:
    metadata: Usual
    spec:
      fields:
        podSelector: LabelSelector
        policyTypes: {max_items: 2, items: {enum: [Ingress, Egress]}}
        ingress: {items: {fields: {from: Peers, ports: PolicyPorts}}}
        egress: {items: {fields: {to: Peers, ports: PolicyPorts}}}
PolicyPorts:
  items:
    check: port_range
    fields: {protocol: Protocol, port: PortOrName, endPort: Port}
    all: [{when: endPort, required: [port]}]
Peers:
  items:
    any_of: [podSelector, namespaceSelector, ipBlock]
    fields:
      podSelector: LabelSelector
      namespaceSelector: LabelSelector
      ipBlock: {required: [cidr], check: exceptions, fields: {cidr: Cidr, except: {items: Cidr}}}
    all:
      - when: ipBlock
        forbidden: [podSelector, namespaceSelector]
        fix: make the selector an item of its own in the list
