apiVersion: v1
kind: Pod
metadata:
  name: web
  namespace: shop
  labels: {app: web, example.com/tier: front}
  annotations: {example.com/note: any text, controller.kubernetes.io/pod-deletion-cost: "10"}
  finalizers: [example.com/cleanup]
  ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web, uid: 0b1c, controller: true}
spec:
  serviceAccountName: runner
  priorityClassName: high
  runtimeClassName: sandbox
  hostname: web
  subdomain: front
  activeDeadlineSeconds: 600
  nodeSelector: {kubernetes.io/os: linux}
  tolerations: [{key: spot, operator: Equal, value: "yes", effect: NoSchedule}]
  initContainers: [{name: setup, image: "setup:1"}]
  containers:
    - name: web
      image: web:1.0
      ports: [{name: http, containerPort: 8080, hostPort: 80}]
      resources: {requests: {cpu: 100m, memory: 64Mi}, limits: {memory: 128Mi}}
---
apiVersion: v1
kind: Pod
metadata: {name: gated, namespace: shop, labels: {app: web, version: v1}}
spec:
  schedulingGates: [{name: example.com/quota}]
  nodeSelector: {disk: ssd}
  resources: {requests: {cpu: 500m, memory: 256Mi}, limits: {cpu: "1", memory: 512Mi}}
  resourceClaims: [{name: gpu, resourceClaimTemplateName: gpu}]
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [a]}]}]
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        - {topologyKey: zone, labelSelector: {matchLabels: {app: web}}, matchLabelKeys: [version]}
  containers:
    - name: web
      image: web:1.0
      resources: {requests: {cpu: 200m}, limits: {cpu: 500m}, claims: [{name: gpu}]}
---
apiVersion: v1
kind: Pod
metadata: {name: baseline, namespace: baseline}
spec:
  securityContext:
    sysctls: [{name: net.ipv4.tcp_rmem, value: "4096"}]
    seLinuxOptions: {type: container_t, level: "s0:c1"}
  volumes: [{name: data, nfs: {server: nas, path: /data}}]
  containers:
    - name: web
      image: web:1.0
      ports: [{containerPort: 80}]
      livenessProbe: {tcpSocket: {port: 80}}
      securityContext:
        privileged: false
        procMount: Default
        capabilities: {add: [CHOWN]}
        appArmorProfile: {type: RuntimeDefault}
        seccompProfile: {type: RuntimeDefault}
---
apiVersion: v1
kind: Pod
metadata: {name: restricted, namespace: restricted}
spec:
  securityContext: {runAsNonRoot: true, runAsUser: 1, seccompProfile: {type: RuntimeDefault}}
  volumes: [{name: tmp, emptyDir: {}}]
  initContainers:
    - name: setup
      image: setup:1
      securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}
  containers:
    - name: web
      image: web:1.0
      securityContext:
        allowPrivilegeEscalation: false
        capabilities: {drop: [ALL], add: [NET_BIND_SERVICE]}
---
apiVersion: v1
kind: Pod
metadata: {name: pinned, namespace: pinned}
spec:
  containers:
    - name: web
      image: web:1.0
      securityContext:
        allowPrivilegeEscalation: false
        runAsNonRoot: true
        runAsUser: 1
        capabilities: {add: [KILL]}
        seccompProfile: {type: Localhost, localhostProfile: web.json}
---
apiVersion: v1
kind: PodTemplate
metadata: {name: containers, namespace: shop}
template:
  metadata:
    annotations: {container.apparmor.security.beta.kubernetes.io/web: runtime/default}
  spec:
    terminationGracePeriodSeconds: 60
    volumes: [{name: data, persistentVolumeClaim: {claimName: data}}, {name: tmp, emptyDir: {}}]
    initContainers:
      - {name: proxy, image: "proxy:1", restartPolicy: Always, startupProbe: {grpc: {port: 9090}}}
    containers:
      - name: web
        image: web:1.0
        imagePullPolicy: Always
        terminationMessagePolicy: FallbackToLogsOnError
        ports: [{name: http, containerPort: 8080}, {name: dns, containerPort: 53, protocol: UDP}]
        env:
          - {name: MODE, value: fast}
          - {name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
          - {name: APP, valueFrom: {fieldRef: {fieldPath: "metadata.labels['app']"}}}
          - {name: CPU, valueFrom: {resourceFieldRef: {resource: limits.cpu, divisor: 1m}}}
          - {name: URL, valueFrom: {configMapKeyRef: {name: settings, key: url}}}
          - {name: KEY, valueFrom: {secretKeyRef: {name: token, key: key, optional: true}}}
        envFrom: [{prefix: WEB_, configMapRef: {name: settings}}, {secretRef: {name: token}}]
        resources:
          requests: {cpu: 250m, memory: 1Gi, example.com/gpu: 1, hugepages-2Mi: 4Mi}
          limits: {cpu: 1, memory: 1Gi, example.com/gpu: 1, hugepages-2Mi: 4Mi}
        resizePolicy: [{resourceName: memory, restartPolicy: RestartContainer}]
        volumeMounts:
          - {name: tmp, mountPath: /tmp, subPath: web, mountPropagation: HostToContainer}
          - {name: tmp, mountPath: /ro, readOnly: true, recursiveReadOnly: Enabled}
        volumeDevices: [{name: data, devicePath: /dev/data}]
        livenessProbe:
          httpGet: {path: /live, port: http, scheme: HTTPS, httpHeaders: [{name: X-Id, value: a}]}
          periodSeconds: 5
          terminationGracePeriodSeconds: 10
        readinessProbe: {exec: {command: [ready]}, successThreshold: 2, initialDelaySeconds: 1}
        lifecycle: {postStart: {httpGet: {port: 8080}}, preStop: {sleep: {seconds: 10}}}
---
apiVersion: v1
kind: PodTemplate
metadata: {name: volumes, namespace: shop}
template:
  spec:
    containers: [{name: web, image: "web:1.0"}]
    volumes:
      - {name: a, emptyDir: {medium: Memory, sizeLimit: 1Gi}}
      - {name: b, hostPath: {path: /var/log, type: Directory}}
      - {name: c, configMap: {name: settings, defaultMode: 256, items: [{key: a, path: a/b}]}}
      - {name: d, secret: {secretName: token, items: [{key: a, path: a, mode: 256}]}}
      - name: e
        downwardAPI:
          items:
            - {path: labels, fieldRef: {fieldPath: metadata.labels}}
            - {path: mem, resourceFieldRef: {containerName: web, resource: limits.memory}}
      - name: f
        projected:
          sources:
            - serviceAccountToken: {path: token, audience: vault, expirationSeconds: 600}
            - configMap: {name: settings, items: [{key: a, path: a}]}
            - secret: {name: token, items: [{key: b, path: b}]}
      - {name: g, csi: {driver: secrets.example.com, nodePublishSecretRef: {name: token}}}
      - name: h
        ephemeral:
          volumeClaimTemplate:
            metadata: {labels: {app: web}}
            spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
      - {name: i, iscsi: {targetPortal: "10.0.0.1:3260", iqn: "iqn.2001-04.com.example:a", lun: 1}}
      - {name: j, awsElasticBlockStore: {volumeID: vol-1, partition: 1}}
      - {name: k, fc: {targetWWNs: [500a], lun: 2}}
      - {name: l, azureDisk: {diskName: a, diskURI: /subscriptions/a, kind: Managed}}
---
apiVersion: v1
kind: PodTemplate
metadata: {name: placement, namespace: shop}
template:
  spec:
    containers: [{name: web, image: "web:1.0"}]
    readinessGates: [{conditionType: example.com/ready}]
    overhead: {cpu: 10m}
    tolerations:
      - {operator: Exists}
      - key: node.kubernetes.io/not-ready
        operator: Exists
        effect: NoExecute
        tolerationSeconds: 9
    topologySpreadConstraints:
      - maxSkew: 1
        minDomains: 2
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
        nodeTaintsPolicy: Honor
        labelSelector: {matchLabels: {app: web}}
        matchLabelKeys: [pod-template-hash]
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
            - matchExpressions: [{key: cores, operator: Gt, values: ["4"]}]
              matchFields: [{key: metadata.name, operator: NotIn, values: [node-0]}]
        preferredDuringSchedulingIgnoredDuringExecution:
          - {weight: 10, preference: {matchExpressions: [{key: disk, operator: In, values: [ssd]}]}}
      podAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            podAffinityTerm:
              topologyKey: kubernetes.io/hostname
              namespaces: [shop]
              namespaceSelector: {matchExpressions: [{key: team, operator: Exists}]}
              labelSelector: {matchExpressions: [{key: app, operator: In, values: [cache]}]}
              mismatchLabelKeys: [tenant]
---
apiVersion: v1
kind: PodTemplate
metadata: {name: host, namespace: shop}
template:
  spec:
    os: {name: linux}
    hostNetwork: true
    shareProcessNamespace: true
    dnsPolicy: None
    dnsConfig:
      nameservers: [10.0.0.10]
      searches: [shop.svc]
      options: [{name: ndots, value: "2"}]
    hostAliases: [{ip: 10.0.0.5, hostnames: [db.local]}]
    imagePullSecrets: [{name: registry}]
    securityContext:
      runAsGroup: 1000
      fsGroup: 2000
      fsGroupChangePolicy: OnRootMismatch
      supplementalGroups: [3000]
      supplementalGroupsPolicy: Strict
      sysctls: [{name: kernel.msgmax, value: "65536"}]
      appArmorProfile: {type: Localhost, localhostProfile: web}
    containers:
      - name: web
        image: web:1.0
        ports: [{containerPort: 9100, hostPort: 9100}]
        securityContext: {privileged: true, capabilities: {add: [CAP_SYS_ADMIN]}}
---
apiVersion: v1
kind: PodTemplate
metadata: {name: windows, namespace: shop}
template:
  spec:
    os: {name: windows}
    hostNetwork: true
    securityContext: {windowsOptions: {hostProcess: true, runAsUserName: 'NT AUTHORITY\SYSTEM'}}
    containers:
      - name: web
        image: web:1.0
        securityContext: {windowsOptions: {gmsaCredentialSpecName: web}}
---
apiVersion: v1
kind: PodTemplate
metadata: {name: user-namespace, namespace: shop}
template:
  spec:
    hostUsers: false
    containers: [{name: web, image: "web:1.0", securityContext: {procMount: Unmasked}}]
