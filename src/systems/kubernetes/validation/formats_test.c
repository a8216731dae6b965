#include "base/test.h"
#include "systems/kubernetes/validation/formats.h"

static const struct {
    Format *format;
    const char *fits, *near_miss;
} formats[] = {
    {subdomain_prefix_error, "web-", "-"},
    {label_prefix_error, "web-", "a.web-"},
    {hostname_part_error, "web", "web.v2"},
    {qualified_domain_error, "check.example.com", "example.com"},
    {domain_path_error, "k8s.io/ingress-nginx", "ingress-nginx"},
    {finalizer_error, "example.com/cleanup", "cleanup"},
    {driver_name_error, "Disk.Example.com", "disk_example"},
    {iscsi_name_error, "iqn.2001-04.com.example:disk1", "iqn.2001-04.com.example"},
    {iscsi_name_error, "eui.0123456789ABCDEF", "eui.0123"},
    {unreserved_key_error, "example.com/a", "node.kubernetes.io/a"},
    {windows_user_error, "NT AUTHORITY\\SYSTEM", "a\\b\\c"},
    {api_version_error, "v1", "apps/"},
    {unpadded_error, "web:1.0", "web:1.0 "},
    {one_line_error, "too many\n", "too\nmany"},
    {relative_path_error, "a/..b", "a/../b"},
    {file_path_error, ".env", "..data"},
    {clean_url_path_error, "/a.b/", "/a//b"},
    {webhook_path_error, "/mutate-v1/pod/", "/Mutate"},
    {webhook_url_error, "https://example.com:8443/a", "https://user@example.com"},
    {env_field_error, "metadata.labels['example.com/app']", "metadata.labels"},
    {env_field_error, "status.podIP", "metadata.labels[']"},
    {volume_field_error, "metadata.labels", "spec.nodeName"},
    {plain_ip_error, "10.0.0.1", "10.0.0.01"},
    {cluster_ip_error, "None", "none"},
    {non_negative_error, "0", "-1m"},
    {whole_bytes_error, "1500k", "128m"},
    {percentage_error, "150%", "1"},
    {share_error, "100%", "101%"},
    {container_resource_error, "example.com/gpu", "gpu"},
    {quota_resource_error, "requests.storage", "limits.storage"},
    {container_resource_field_error, "limits.hugepages-2Mi", "cpu"},
    {limit_type_error, "Container", "container"},
};

TEST_EACH(the_format_of_a_field_tells_what_fits_from_a_near_miss, formats)
{
    ck_assert_pstr_eq(formats[_i].format(formats[_i].fits), NULL);
    ck_assert_ptr_nonnull(formats[_i].format(formats[_i].near_miss));
}
