#include "base/test.h"
#include "systems/kubernetes/validation/formats.h"

static const struct {
    Format *format;
    const char *fits, *near_miss;
} formats[] = {
    {subdomain_prefix_fault, "web-", "-"},
    {label_prefix_fault, "web-", "a.web-"},
    {hostname_part_fault, "web", "web.v2"},
    {qualified_domain_fault, "check.example.com", "example.com"},
    {domain_path_fault, "k8s.io/ingress-nginx", "ingress-nginx"},
    {finalizer_fault, "example.com/cleanup", "cleanup"},
    {driver_name_fault, "Disk.Example.com", "disk_example"},
    {iscsi_name_fault, "iqn.2001-04.com.example:disk1", "iqn.2001-04.com.example"},
    {iscsi_name_fault, "eui.0123456789ABCDEF", "eui.0123"},
    {unreserved_key_fault, "example.com/a", "node.kubernetes.io/a"},
    {windows_user_fault, "NT AUTHORITY\\SYSTEM", "a\\b\\c"},
    {api_version_fault, "v1", "apps/"},
    {unpadded_fault, "web:1.0", "web:1.0 "},
    {one_line_fault, "too many\n", "too\nmany"},
    {relative_path_fault, "a/..b", "a/../b"},
    {file_path_fault, ".env", "..data"},
    {clean_url_path_fault, "/a.b/", "/a//b"},
    {webhook_path_fault, "/mutate-v1/pod/", "/Mutate"},
    {webhook_url_fault, "https://example.com:8443/a", "https://user@example.com"},
    {env_field_fault, "metadata.labels['example.com/app']", "metadata.labels"},
    {env_field_fault, "status.podIP", "metadata.labels[']"},
    {volume_field_fault, "metadata.labels", "spec.nodeName"},
    {plain_ip_fault, "10.0.0.1", "10.0.0.01"},
    {cluster_ip_fault, "None", "none"},
    {non_negative_fault, "0", "-1m"},
    {whole_bytes_fault, "1500k", "128m"},
    {percentage_fault, "150%", "1"},
    {share_fault, "100%", "101%"},
    {container_resource_fault, "example.com/gpu", "gpu"},
    {quota_resource_fault, "requests.storage", "limits.storage"},
    {container_resource_field_fault, "limits.hugepages-2Mi", "cpu"},
    {limit_type_fault, "Container", "container"},
};

TEST_EACH(the_format_of_a_field_tells_what_fits_from_a_near_miss, formats)
{
    ck_assert_pstr_eq(formats[_i].format(formats[_i].fits), NULL);
    ck_assert_ptr_nonnull(formats[_i].format(formats[_i].near_miss));
}
