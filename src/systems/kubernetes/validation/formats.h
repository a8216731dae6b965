/* The formats that rules/validation/ names: those of kube/, and those of single fields. */
#ifndef SYSTEMS_KUBERNETES_VALIDATION_FORMATS_H
#define SYSTEMS_KUBERNETES_VALIDATION_FORMATS_H

#include "kube/address.h"
#include "kube/cron.h"
#include "kube/name.h"

/* format_name.c */
Format optional_label_fault, optional_subdomain_fault, label_prefix_fault, subdomain_prefix_fault,
    hostname_part_fault, qualified_domain_fault, domain_path_fault, finalizer_fault,
    driver_name_fault, iscsi_name_fault, unreserved_key_fault, windows_user_fault,
    api_version_fault, strict_api_version_fault, kind_name_fault, group_version_fault,
    unpadded_fault, one_line_fault, stream_tag_fault;

/* format_path.c */
Format absolute_path_fault, backstep_fault, relative_path_fault, file_path_fault,
    clean_url_path_fault, webhook_path_fault, webhook_url_fault, env_field_fault,
    volume_field_fault, plain_ip_fault, not_ip_fault, cluster_ip_fault;

/* format_resource.c */
Format non_negative_fault, positive_fault, whole_bytes_fault, percentage_fault, share_fault,
    container_resource_fault, any_resource_fault, quota_resource_fault,
    container_resource_field_fault, limit_type_fault;

#define HUGE_PAGES "hugepages-"

/* Such as example.com/gpu: counted in whole units, and never overcommitted. */
bool is_extended_resource(const char *name);
/* What a quota counts in objects, such as "pods". */
bool is_counted_resource(const char *name);

#endif
