#include "kube/ownership.h"

#include "base/test.h"
#include "doc/json.h"
#include "doc/read.h"

static const Schema *pod_spec(void)
{
    return schema_member(schema_of("v1", "Pod"), "spec");
}

static Node written(const char *text)
{
    static const Origin origin = {.path = "test.yaml"};
    return read_documents(test_arena, &origin, (Bytes){text, strlen(text)}).items[0].root;
}

static void assert_same(Node got, const char *wanted)
{
    ck_assert_str_eq(json_write(test_arena, got, WRITE_SORTED),
                     json_write(test_arena, written(wanted), WRITE_SORTED));
}

#define ENV(items) "{containers: [{name: c, env: [" items "]}]}"
#define PORTS(items) "{containers: [{name: c, ports: [" items "]}]}"
#define TCP "{containerPort: 53, protocol: TCP}"
#define UDP "{containerPort: 53, protocol: UDP}"

/* `server_side` is NULL where it gives the same. */
static const struct {
    const char *last, *stored, *wanted, *client_side, *server_side;
} merges[] = {
    {"{hostname: a}", "{hostname: a, dnsPolicy: X}", "{}", "{dnsPolicy: X}", NULL},
    {"{}", "{hostname: a}", "{hostname: null}", "{}", NULL},
    {"{}", "{securityContext: {fsGroup: 1}}", "{securityContext: null}", "{}",
     "{securityContext: {fsGroup: 1}}"},
    {"{tolerations: [{key: a}]}", "{tolerations: [{key: a}, {key: b}]}",
     "{tolerations: [{key: c}]}", "{tolerations: [{key: c}]}", NULL},
    {"{volumes: [{name: v}]}", "{volumes: [{name: v, emptyDir: {}}]}",
     "{volumes: [{name: v, secret: {}}]}", "{volumes: [{name: v, secret: {}}]}",
     "{volumes: [{name: v, secret: {}, emptyDir: {}}]}"},
    {ENV("{name: a}, {name: b}"), ENV("{name: injected}, {name: a}, {name: b}"),
     ENV("{name: b}, {name: c}"), ENV("{name: injected}, {name: b}, {name: c}"), NULL},
    {ENV("{name: a}"), ENV("{name: a}, {name: injected}"), "{containers: [{name: c}]}",
     "{containers: [{name: c}]}", ENV("{name: injected}")},
    {PORTS(TCP), PORTS(TCP), PORTS(TCP ", " UDP), PORTS(TCP), PORTS(TCP ", " UDP)},
    {PORTS(TCP ", " UDP), PORTS(TCP ", " UDP), PORTS(TCP), PORTS(""), PORTS(TCP)},
    {PORTS(TCP ", " UDP), PORTS(TCP ", " UDP), PORTS(TCP ", " UDP), PORTS(TCP ", " UDP), NULL},
    {PORTS("{containerPort: 53}"), PORTS(TCP), PORTS("{containerPort: 53}"), PORTS(TCP), NULL},
};

TEST_EACH(merges_as_kubectl_does, merges)
{
    Sides sides = {written(merges[_i].last), written(merges[_i].stored),
                   written(merges[_i].wanted)};
    Merger client = {.arena = test_arena}, server = {.arena = test_arena, .server_side = true};
    const char *server_side = merges[_i].server_side;
    assert_same(apply_merge(&client, pod_spec(), sides, NULL), merges[_i].client_side);
    assert_same(apply_merge(&server, pod_spec(), sides, NULL),
                server_side ? server_side : merges[_i].client_side);
}

static const struct {
    const char *stored, *wanted;
    bool server_side;
    MergeErrorKind kind;
} faults[] = {
    {ENV("{name: a}"), ENV("{value: b}"), false, MERGE_NO_KEY},
    {ENV("{name: a}"), ENV("{name: a}, {name: a}"), true, MERGE_DUPLICATE_KEY},
    {PORTS(TCP), PORTS(TCP ", " UDP), false, MERGE_ITEM_LOST},
    {PORTS(TCP ", " UDP), PORTS(UDP), false, MERGE_REMOVED_WITH_DUPLICATE},
    {ENV("{name: a}, {name: a, value: x}"), ENV("{name: a}, {name: a, value: z}"), false,
     MERGE_EDIT_MISPLACED},
};

TEST_EACH(tells_what_goes_wrong_with_keys, faults)
{
    Node stored = written(faults[_i].stored);
    Merger merger = {.arena = test_arena, .server_side = faults[_i].server_side};
    apply_merge(&merger, pod_spec(), (Sides){stored, stored, written(faults[_i].wanted)}, NULL);
    ck_assert_uint_eq(merger.problems.count, 1);
    ck_assert_int_eq(merger.problems.items[0].kind, faults[_i].kind);
}

TEST(replaces_lists_without_a_schema)
{
    Node stored = written(ENV("{name: a, value: b}"));
    Merger merger = {.arena = test_arena};
    assert_same(
        apply_merge(&merger, NULL, (Sides){NO_NODE, stored, written(ENV("{name: a}"))}, NULL),
        ENV("{name: a}"));
}

TEST(gives_positions_to_the_manifest_alone)
{
    Merger merger = {.arena = test_arena};
    Node merged = apply_merge(&merger, NULL,
                              (Sides){NO_NODE, written("{a: 1, b: 1}"), written("\n{b: 1}")}, NULL);
    ck_assert_ptr_null(node_member(merged, "a").value->origin);
    ck_assert_uint_eq(node_location(node_member(merged, "b")).line, 2);
}

#define OWNED_BY(manager, fields) \
    "{metadata: {managedFields: [{manager: " manager ", fieldsV1: {'f:spec': " fields "}}]}, " \
    "spec: {size: 5, parts: [{name: a}, {name: b, weight: 1}]}}"

static const struct {
    const char *stored, *last, *wanted, *spec;
    size_t conflicts, retained;
} owners[] = {
    {OWNED_BY("scaler", "{'f:size': {}}"), "{}", "{spec: {size: 2, parts: []}}",
     "{size: 2, parts: []}", 1, 0},
    {OWNED_BY("scaler", "{'f:size': {}}"), "{}", "{spec: {size: 5, parts: []}}",
     "{size: 5, parts: []}", 0, 0},
    {OWNED_BY("kubectl, operation: Apply", "{'f:size': {}}"), "{}", "{spec: {size: 2, parts: []}}",
     "{size: 2, parts: []}", 0, 0},
    {OWNED_BY("kubectl, operation: Update, subresource: scale", "{'f:size': {}}"), "{}",
     "{spec: {size: 2, parts: []}}", "{size: 2, parts: []}", 1, 0},
    {OWNED_BY("scaler", "{'f:size': {}}"), "{spec: {size: 5}}", "{spec: {parts: []}}",
     "{size: 5, parts: []}", 0, 1},
    {OWNED_BY("adder", "{'f:parts': {'k:{\"name\":\"b\"}': {'.': {}, 'f:weight': {}}}}"), "{}",
     "{spec: {parts: [{name: a}]}}", "{size: 5, parts: [{name: a}, {name: b, weight: 1}]}", 0, 0},
    {OWNED_BY("adder", "{'f:parts': {'k:{\"name\":\"b\"}': {'f:weight': {}}}}"), "{}",
     "{spec: {parts: [{name: b, weight: 2}]}}", "{size: 5, parts: [{name: b, weight: 2}]}", 1, 0},
};

TEST_EACH(respects_other_managers, owners)
{
    Sides sides = {written(owners[_i].last), written(owners[_i].stored),
                   written(owners[_i].wanted)};
    Merger merger = {.arena = test_arena, .server_side = true};
    Ownership ownership = {.arena = test_arena};
    Node merged =
        ownership_restore_others(&ownership, NULL, sides, apply_merge(&merger, NULL, sides, NULL));
    assert_same(node_member(merged, "spec"), owners[_i].spec);
    ck_assert_uint_eq(ownership.conflicts.count, owners[_i].conflicts);
    ck_assert_uint_eq(ownership.retained.count, owners[_i].retained);
}

TEST(reads_the_last_apply_from_managed_fields)
{
    Node live = written(OWNED_BY("kubectl, operation: Apply",
                                 "{'f:parts': {'k:{\"name\":\"b\"}': {'.': {}, 'f:name': {}}}}"));
    assert_same(ownership_last_applied(&(Ownership){.arena = test_arena}, live),
                "{spec: {parts: [{name: b}]}}");
}
