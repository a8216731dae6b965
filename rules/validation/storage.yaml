# Claims, persistent volumes and their classes.
AccessModes:
  items:
    - {enum: [ReadWriteOnce, ReadOnlyMany, ReadWriteMany], until: 26}
    - {enum: [ReadWriteOnce, ReadOnlyMany, ReadWriteMany, ReadWriteOncePod], since: 27}
  check: access_modes
VolumeMode: {enum: [Filesystem, Block]}
Size: [PositiveAmount, WholeBytes]

DataSource:
  required: [kind, name]
  fields: {apiGroup: {all: [OptionalSubdomain], since: 28}}
  check: data_source_group
ClaimSpec:
  required: [accessModes, resources/requests/storage]
  check: data_sources
  fields:
    accessModes: AccessModes
    resources:
      fields: {requests: {fields: {storage: Size}}, limits: {fields: {storage: WholeBytes}}}
    selector: LabelSelector
    storageClassName: OptionalSubdomain
    volumeAttributesClassName: OptionalSubdomain
    volumeMode: VolumeMode
    dataSourceRef: DataSource

Classed: {all: [Usual], fields: {annotations: {check: deprecated_annotations}}}
PersistentVolumeClaim:
  fields:
    metadata: Classed
    spec: ClaimSpec

SecretReference: {required: [name, namespace], fields: {name: Subdomain, namespace: DnsLabel}}
PersistentVolume:
  fields:
    metadata: Classed
    spec:
      required: [accessModes, capacity/storage]
      one_of: [csi, hostPath, local, nfs, awsElasticBlockStore, azureDisk, azureFile, cephfs,
               cinder, fc, flexVolume, flocker, gcePersistentDisk, glusterfs, iscsi,
               photonPersistentDisk, portworxVolume, quobyte, rbd, scaleIO, storageos, vsphereVolume]
      fields:
        accessModes: AccessModes
        capacity: {keys: {enum: [storage]}, values: Size}
        persistentVolumeReclaimPolicy:
          - {enum: [Retain, Delete, Recycle]}
          - since: 27
            none_of: [Recycle]
            rule: deprecated-field
            says: that policy is deprecated
            fix: use dynamic provisioning with the policy Delete
        storageClassName: Subdomain
        volumeAttributesClassName: Subdomain
        volumeMode: VolumeMode
        nodeAffinity: {required: [required], fields: {required: NodeSelector}}
        local: {required: [path], fields: {path: PathWithoutDots}}
        azureFile: {fields: {secretNamespace: NotEmpty}}
        glusterfs: {fields: {endpointsNamespace: DnsLabel}}
        cinder: {fields: {secretRef: {required: [name, namespace]}}}
        storageos: {fields: {secretRef: {required: [name, namespace]}}}
        iscsi: {fields: {secretRef: {required: [name]}}}
        csi:
          required: [driver, volumeHandle]
          fields:
            driver: DriverName
            controllerPublishSecretRef: SecretReference
            controllerExpandSecretRef: SecretReference
            nodePublishSecretRef: SecretReference
            nodeExpandSecretRef: SecretReference
      all:
        - SharedSource
        - {when: local, required: [nodeAffinity]}
        - {unless: csi, forbidden: [volumeAttributesClassName]}
        - when: {hostPath/path: /}
          fields: {persistentVolumeReclaimPolicy: {none_of: [Recycle]}}

StorageClass:
  required: [provisioner]
  fields:
    metadata: Usual
    provisioner: {format: annotation_key, rule: invalid-name}
    parameters: {max_items: 512, keys: NotEmpty}
    reclaimPolicy: {enum: [Delete, Retain]}
    volumeBindingMode: {enum: [Immediate, WaitForFirstConsumer]}
    allowedTopologies:
      check: distinct_terms
      items:
        required: [matchLabelExpressions]
        fields:
          matchLabelExpressions:
            unique: [key]
            items:
              required: [key, values]
              fields: {key: {all: [LabelKey], check: deprecated_node_label}, values: {unique: []}}

VolumeAttributesClass:
  required: [driverName, parameters]
  fields:
    metadata: Usual
    driverName: {format: annotation_key, rule: invalid-name}
    parameters: {max_items: 512, keys: NotEmpty, values: NotEmpty}

CsiDriver:
  fields:
    metadata: Usual
    spec:
      all:
        - {since: 35, when: serviceAccountTokenInSecrets, required: [tokenRequests]}
        - {since: 35, rule: suspicious-value, check: token_delivery}
      fields:
        nodeAllocatableUpdatePeriodSeconds: {since: 35, min: 10}
        fsGroupPolicy: {enum: [ReadWriteOnceWithFSType, File, None]}
        volumeLifecycleModes: {items: {enum: [Persistent, Ephemeral]}}
        tokenRequests:
          unique: [audience]
          items: {fields: {expirationSeconds: {min: 600, max: 4294967296}}}
