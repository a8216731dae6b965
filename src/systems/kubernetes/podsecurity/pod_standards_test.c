#include "base/test.h"
#include "doc/edit.h"
#include "doc/json.h"
#include "systems/kubernetes/podsecurity/pod_standards.h"

#define POD "/spec/securityContext/"
#define WEB "/spec/containers/0/"
#define OWN WEB "securityContext/"

/* JSON with single quotes. */
static Node data(const char *text)
{
    return json_read(test_arena, text_replace(test_arena, text, "'", "\""));
}

static Node restricted_pod(void)
{
    return data("{'spec': {'securityContext': {'runAsNonRoot': true,"
                "                              'seccompProfile': {'type': 'RuntimeDefault'}},"
                "          'containers': [{'name': 'web', 'securityContext': {"
                "              'allowPrivilegeEscalation': false,"
                "              'capabilities': {'drop': ['ALL']}}}]}}");
}

static Violations violations_at(StandardLevel level, int version, Node pod)
{
    return standard_violations(test_arena, (Standard){level, version}, pod);
}

/* An edit of a restricted pod, and the lowest level and first version that refuse it. */
static const struct {
    const char *path, *value, *control;
    StandardLevel level;
    int since;
} edits[] = {
    {"/spec/hostIPC", "true", "Host Namespaces", STANDARD_BASELINE, 0},
    {POD "windowsOptions/hostProcess", "true", "HostProcess", STANDARD_BASELINE, 0},
    {OWN "privileged", "true", "Privileged Containers", STANDARD_BASELINE, 0},
    {OWN "capabilities/add", "['NET_RAW']", "Capabilities", STANDARD_BASELINE, 0},
    {OWN "procMount", "'Unmasked'", "/proc Mount Type", STANDARD_BASELINE, 0},
    {OWN "seLinuxOptions/user", "'root'", "SELinux", STANDARD_BASELINE, 0},
    {POD "appArmorProfile/type", "'Unconfined'", "AppArmor", STANDARD_BASELINE, 0},
    {POD "sysctls", "[{'name': 'kernel.msgmax'}]", "Sysctls", STANDARD_BASELINE, 0},
    {WEB "ports", "[{'hostPort': 80}]", "Host Ports", STANDARD_BASELINE, 0},
    {"/spec/volumes", "[{'hostPath': {}}]", "Volume Types", STANDARD_BASELINE, 0},
    {OWN "seccompProfile/type", "'Unconfined'", "Seccomp", STANDARD_BASELINE, 19},
    {WEB "startupProbe/httpGet/host", "'db'", "Host Probes / Lifecycle Hooks", STANDARD_BASELINE,
     34},
    {"/spec/volumes", "[{'nfs': {}}]", "Volume Types", STANDARD_RESTRICTED, 0},
    {OWN "runAsNonRoot", "false", "Running as Non-root", STANDARD_RESTRICTED, 0},
    {POD "runAsNonRoot", "", "Running as Non-root", STANDARD_RESTRICTED, 0},
    {OWN "allowPrivilegeEscalation", "", "Privilege Escalation", STANDARD_RESTRICTED, 8},
    {POD "seccompProfile", "", "Seccomp", STANDARD_RESTRICTED, 19},
    {OWN "capabilities/drop", "['all']", "Capabilities", STANDARD_RESTRICTED, 22},
    {OWN "capabilities/add", "['CHOWN']", "Capabilities", STANDARD_RESTRICTED, 22},
    {POD "runAsUser", "0", "Running as Non-root user", STANDARD_RESTRICTED, 23},
};

TEST_EACH(a_control_holds_from_its_level_and_version_on, edits)
{
    Node pod = node_set(test_arena, restricted_pod(), edits[_i].path, data(edits[_i].value));
    Violations found = violations_at(edits[_i].level, edits[_i].since, pod);

    ck_assert_uint_eq(found.count, 1);
    ck_assert_str_eq(found.items[0].control, edits[_i].control);
    ck_assert_uint_eq(violations_at(STANDARD_RESTRICTED, 34, pod).count, 1);
    ck_assert_uint_eq(violations_at(edits[_i].level - 1, 34, pod).count, 0);
    if (edits[_i].since)
        ck_assert_uint_eq(violations_at(edits[_i].level, edits[_i].since - 1, pod).count, 0);
}

TEST(a_sysctl_is_safe_from_its_version_on)
{
    Node pod = node_set(test_arena, restricted_pod(), POD "sysctls",
                        data("[{'name': 'net.ipv4.tcp_rmem'}]"));
    ck_assert_uint_eq(violations_at(STANDARD_BASELINE, 31, pod).count, 1);
    ck_assert_uint_eq(violations_at(STANDARD_BASELINE, 32, pod).count, 0);
}

TEST(windows_pods_need_no_linux_settings)
{
    Node pod = data("{'spec': {'os': {'name': 'windows'}, 'containers': [{'name': 'web'}],"
                    "          'securityContext': {'runAsNonRoot': true}}}");
    ck_assert_uint_eq(violations_at(STANDARD_RESTRICTED, 24, pod).count, 3);
    ck_assert_uint_eq(violations_at(STANDARD_RESTRICTED, 25, pod).count, 0);
}
