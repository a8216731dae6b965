#include "base/test.h"
#include "kube/address.h"
#include "kube/cron.h"
#include "kube/name.h"

#define TEN "abcdefghij"
#define SIXTY TEN TEN TEN TEN TEN TEN

static const struct {
    Format *format;
    const char *fits, *near_miss;
} formats[] = {
    {dns_label_error, "1-a", "a.b"},
    {dns_label_error, SIXTY "abc", SIXTY "abcd"},
    {dns_1035_label_error, "a-1", "1-a"},
    {dns_subdomain_error, SIXTY TEN ".b", "a.-b"},
    {dns_subdomain_error, "a", ""},
    {dns_host_error, "example.com.", "example.com.."},
    {dns_wildcard_error, "*.example.com", "a.*.com"},
    {dns_search_error, "_sip._tcp.example.", "a_.example"},
    {label_key_error, "example.com/Team_1", "Example.com/team"},
    {label_key_error, "a/b", "a/b/c"},
    {annotation_key_error, "Example.com/team", "example.com/"},
    {label_value_error, "", "1.2+3"},
    {port_name_error, "8080-a", "8080"},
    {port_name_error, TEN "abcde", TEN "abcdef"},
    {data_key_error, ".env", "..data"},
    {path_segment_error, "system:Admin", "a/b"},
    {env_name_error, "1 a:b", "a=b"},
    {strict_env_name_error, "a.b-c", "1a"},
    {header_name_error, "X-Id", "X_Id"},
    {sysctl_name_error, "net/ipv4.tcp_rmem", "net..core"},
    {ip_error, "010.0.0.255", "10.0.0.256"},
    {ip_error, "2001:db8::1", "10.0.0.1/8"},
    {cidr_error, "10.1.2.3/8", "10.1.2.3"},
    {cidr_error, "::/128", "10.0.0.0/33"},
    {routable_ip_error, "128.0.0.1", "::ffff:127.0.0.1"},
    {cron_error, "*/15 1-5,7 ? jan-MAR sun", "0 0 * * 7"},
    {cron_error, " 0 0 31 * * ", "0 0 L * *"},
    {cron_error, "5/10 * * * *", "*/0 * * * *"},
    {cron_error, "TZ=UTC 0 0 * * *", "0 0 0 * * *"},
    {cron_error, "@every 1h30.5m", "@every 1d"},
    {cron_error, "@midnight", "@reboot"},
    {time_zone_error, "US/Pacific", "Local"},
};

TEST_EACH(a_format_tells_what_fits_from_a_near_miss, formats)
{
    ck_assert_pstr_eq(formats[_i].format(formats[_i].fits), NULL);
    ck_assert_ptr_nonnull(formats[_i].format(formats[_i].near_miss));
}

static const struct {
    Format *format;
    const char *written, *mended;
} mendings[] = {
    {dns_subdomain_error, "My_App.v2", "my-app.v2"},
    {dns_label_error, "web.v2_", "web-v2"},
    {label_value_error, "1.2.3+Build", "1.2.3-Build"},
    {port_name_error, "prometheus-metrics", "prometheus-metr"},
    {dns_1035_label_error, "1st", NULL},
};

TEST_EACH(a_bad_name_is_mended_with_the_least_change, mendings)
{
    ck_assert_pstr_eq(name_mend(test_arena, mendings[_i].written, mendings[_i].format),
                      mendings[_i].mended);
}
