# A pod's volumes, and the sources that persistent volumes share with them.
Volume:
  required: [name]
  check: one_source
  all: [SharedSource]
  fields:
    name: DnsLabel
    emptyDir: {fields: {sizeLimit: Amount}}
    configMap: {required: [name], fields: {defaultMode: Mode, items: KeysToPaths}}
    secret: {required: [secretName], fields: {defaultMode: Mode, items: KeysToPaths}}
    image:
      - {since: 35, fields: {pullPolicy: {enum: [Always, IfNotPresent, Never]}}}
      - {since: 37, check: image_reference}
    persistentVolumeClaim: {required: [claimName]}
    downwardAPI: {fields: {defaultMode: Mode, items: DownwardFiles}}
    projected: {check: projected_paths, fields: {defaultMode: Mode, sources: {items: Projection}}}
    ephemeral:
      required: [volumeClaimTemplate]
      fields:
        volumeClaimTemplate:
          fields:
            metadata:
              keys: {enum: [labels, annotations]}
              fields: {labels: Labels, annotations: Annotations}
            spec: ClaimSpec
    csi:
      required: [driver]
      fields:
        driver: DriverName
        nodePublishSecretRef: {required: [name], fields: {name: Subdomain}}
    gitRepo:
      - {required: [repository], fields: {directory: RelativePath}}
      - until: 35
        never: is deprecated
        rule: deprecated-field
        fix: &clone clone into an emptyDir in an init container
      - since: 36
        never: is a volume that no node mounts any more, so the pod never starts
        rule: deprecated-field
        fix: *clone
    cinder: {fields: {secretRef: {required: [name]}}}
    storageos: {fields: {secretRef: {required: [name]}}}

Mode: {min: 0, max: 511, fix: "write the mode in octal with a leading zero, as in 0644"}
FilePath: {format: file_path, rule: invalid-path}
KeysToPaths: {items: {required: [key, path], fields: {path: FilePath, mode: Mode}}}
DownwardFiles:
  items:
    required: [path]
    one_of: [fieldRef, resourceFieldRef]
    fields:
      path: FilePath
      mode: Mode
      fieldRef: {all: [FieldReference], fields: {fieldPath: {format: volume_field}}}
      resourceFieldRef: {all: [ResourceReference], required: [containerName]}
Projection:
  all:
    - any_of: [configMap, secret, downwardAPI, serviceAccountToken, clusterTrustBundle, podCertificate]
      since: 32
      rule: ignored-field
    - since: 37
      fields: {clusterTrustBundle: TrustBundleProjection, podCertificate: CertificateProjection}
      all:
        - when: clusterTrustBundle
          forbidden: [configMap, secret, downwardAPI, serviceAccountToken, podCertificate]
        - {when: podCertificate, forbidden: [configMap, secret, downwardAPI, serviceAccountToken]}
  at_most_one: [configMap, secret, downwardAPI, serviceAccountToken]
  fields:
    configMap: {required: [name], fields: {items: KeysToPaths}}
    secret: {required: [name], fields: {items: KeysToPaths}}
    downwardAPI: {fields: {items: DownwardFiles}}
    serviceAccountToken:
      required: [path]
      fields: {path: FilePath, expirationSeconds: {min: 600, max: 4294967296}}
SignerName: {format: signer_name, rule: invalid-name}
TrustBundleProjection:
  required: [path]
  one_of: [name, signerName]
  all: [{when: name, forbidden: [labelSelector]}]
  fields:
    name: {format: trust_bundle_name, rule: invalid-name}
    signerName: SignerName
    labelSelector: LabelSelector
    path: FilePath
CertificateProjection:
  required: [signerName, keyType]
  any_of: [credentialBundlePath, keyPath, certificateChainPath]
  check: certificate_lifetime
  fields:
    signerName: SignerName
    keyType: {enum: [RSA3072, RSA4096, ECDSAP256, ECDSAP384, ECDSAP521, ED25519]}
    credentialBundlePath: FilePath
    keyPath: FilePath
    certificateChainPath: FilePath
    userAnnotations: {keys: {format: domain_key, rule: invalid-name}, check: annotations_size}

DriverName: {format: driver_name, rule: invalid-name}
Byte: {min: 0, max: 255}
RemovedPlugin:
  never: is a volume plugin that is deprecated, and gone from current nodes
  rule: deprecated-field
  fix: use the storage system's CSI driver

SharedSource:
  fields:
    hostPath:
      required: [path]
      fields:
        path: PathWithoutDots
        type:
          enum: ["", DirectoryOrCreate, Directory, FileOrCreate, File, Socket, CharDevice,
                 BlockDevice]
    nfs: {required: [server, path], fields: {path: AbsolutePath}}
    awsElasticBlockStore: {required: [volumeID], fields: {partition: Byte}}
    gcePersistentDisk: {required: [pdName], fields: {partition: Byte}}
    azureFile: {required: [secretName, shareName]}
    azureDisk:
      required: [diskName, diskURI]
      check: azure_disk
      fields:
        cachingMode: {enum: [None, ReadOnly, ReadWrite]}
        kind: {enum: [Shared, Dedicated, Managed]}
    cinder: {required: [volumeID]}
    vsphereVolume: {required: [volumePath]}
    portworxVolume: {required: [volumeID]}
    flexVolume: {required: [driver], fields: {options: {keys: {format: unreserved_key}}}}
    fc:
      one_of: [targetWWNs, wwids]
      all: [{when: targetWWNs, required: [lun], fields: {lun: Byte}}]
    iscsi:
      required: [targetPortal, iqn]
      fields: {lun: Byte, iqn: {format: iscsi_name}, initiatorName: {format: iscsi_name}}
      all:
        - {when: chapAuthDiscovery, required: [secretRef]}
        - {when: chapAuthSession, required: [secretRef]}
    cephfs: [{required: [monitors]}, {since: 28, all: [RemovedPlugin]}]
    rbd: [{required: [monitors, image]}, {since: 28, all: [RemovedPlugin]}]
    glusterfs: [{required: [endpoints, path]}, {since: 25, all: [RemovedPlugin]}]
    flocker: [{one_of: [datasetName, datasetUUID]}, RemovedPlugin]
    quobyte: [{required: [registry, volume]}, RemovedPlugin]
    scaleIO: [{required: [gateway, system, volumeName]}, RemovedPlugin]
    storageos:
      - {required: [volumeName], fields: {volumeName: DnsLabel, volumeNamespace: DnsLabel}}
      - RemovedPlugin
    photonPersistentDisk: [{required: [pdID]}, RemovedPlugin]
