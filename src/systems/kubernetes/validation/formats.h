/* The formats that rules/validation/ names: those of kube/, and those of single fields. */
#ifndef SYSTEMS_KUBERNETES_VALIDATION_FORMATS_H
#define SYSTEMS_KUBERNETES_VALIDATION_FORMATS_H

#include "kube/address.h"
#include "kube/cron.h"
#include "kube/name.h"

/* format_name.c */
Format optional_label_error, optional_subdomain_error, label_prefix_error, subdomain_prefix_error,
    segment_prefix_error, hostname_part_error, qualified_domain_error, domain_path_error,
    finalizer_error, custom_finalizer_error, driver_name_error, iscsi_name_error,
    unreserved_key_error, windows_user_error, api_version_error, strict_api_version_error,
    kind_name_error, group_version_error, unpadded_error, one_line_error, stream_tag_error,
    leading_digit_error, signer_name_error, trust_bundle_name_error, domain_key_error,
    route_host_error;

/* format_path.c */
Format absolute_path_error, backstep_error, relative_path_error, file_path_error,
    clean_url_path_error, webhook_path_error, webhook_url_error, env_field_error,
    volume_field_error, plain_ip_error, not_ip_error, cluster_ip_error;

/* format_resource.c */
Format non_negative_error, positive_error, whole_bytes_error, percentage_error, share_error,
    container_resource_error, any_resource_error, quota_resource_error,
    container_resource_field_error, limit_type_error;

#define HUGE_PAGES "hugepages-"

/* Such as example.com/gpu: counted in whole units, and never overcommitted. */
bool is_extended_resource(const char *name);
/* What a quota counts in objects, such as "pods". */
bool is_counted_resource(const char *name);

#endif
