#include "kube/decode.h"

#include "base/test.h"
#include "doc/edit.h"
#include "doc/json.h"
#include "doc/read.h"

#define POD(spec) "{apiVersion: v1, kind: Pod, spec: " spec "}"
#define CONTAINER(fields) POD("{containers: [" fields "]}")
#define DEPLOYMENT(spec) "{apiVersion: apps/v1, kind: Deployment, spec: " spec "}"
#define STATEFUL_SET(spec) "{apiVersion: apps/v1, kind: StatefulSet, spec: " spec "}"
#define FIRST "/spec/containers/0"

static Node decode_object(Arena *arena, int release, Node object)
{
    Decoder decoder = {.arena = arena, .release = release};
    return decode(&decoder,
                  schema_of(node_text_at(object, "/apiVersion"), node_text_at(object, "/kind")),
                  object, NULL);
}

static Node written(const char *text)
{
    static const Origin origin = {.path = "test.yaml"};
    return read_documents(test_arena, &origin, (Bytes){text, strlen(text)}).items[0].root;
}

static const struct {
    const char *manifest, *path, *stored;
} forms[] = {
    {DEPLOYMENT("{}"), "/spec/strategy",
     "{type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}"},
    {DEPLOYMENT("{strategy: {type: Recreate}}"), "/spec/strategy", "{type: Recreate}"},
    {DEPLOYMENT("{replicas: 0}"), "/spec/replicas", "0"},
    {DEPLOYMENT("{replicas: null}"), "/spec/replicas", "1"},
    {DEPLOYMENT("{paused: false}"), "/spec/paused", ""},
    {DEPLOYMENT("{}"), "/spec/template/spec/enableServiceLinks", ""},
    {STATEFUL_SET("{}"), "/spec/updateStrategy/rollingUpdate", "{partition: 0}"},
    {STATEFUL_SET("{updateStrategy: {type: RollingUpdate}}"), "/spec/updateStrategy/rollingUpdate",
     ""},
    {POD("{}"), "/spec/enableServiceLinks", "true"},
    {POD("{serviceAccount: old}"), "/spec/serviceAccountName", "old"},
    {POD("{volumes: [{name: v}]}"), "/spec/volumes", "[{name: v, emptyDir: {}}]"},
    {POD("{hostNetwork: true, containers: [{ports: [{containerPort: 80}]}]}"), FIRST "/ports/0",
     "{containerPort: 80, hostPort: 80, protocol: TCP}"},
    {CONTAINER("{env: [], securityContext: {privileged: false}}"), FIRST "/securityContext",
     "{privileged: false}"},
    {CONTAINER("{env: []}"), FIRST "/env", ""},
    {CONTAINER("{ports: [null]}"), FIRST "/ports", "[{protocol: TCP}]"},
    {CONTAINER("{}"), FIRST "/resources", "{}"},
    {CONTAINER("{resources: {limits: {cpu: 0.0001, memory: 1024Mi}}}"), FIRST "/resources/requests",
     "{cpu: 1m, memory: 1Gi}"},
    {CONTAINER("{image: 'host:5000/web'}"), FIRST "/imagePullPolicy", "Always"},
    {CONTAINER("{image: 'web:latest'}"), FIRST "/imagePullPolicy", "Always"},
    {CONTAINER("{image: 'web:1'}"), FIRST "/imagePullPolicy", "IfNotPresent"},
    {CONTAINER("{image: 'web@sha256:00'}"), FIRST "/imagePullPolicy", "IfNotPresent"},
    {"{apiVersion: v1, kind: Secret, data: {a: YQ==, b: YQ==}, stringData: {b: b}}", "/data",
     "{a: YQ==, b: Yg==}"},
    {"{apiVersion: v1, kind: LimitRange, spec: {limits: [{type: Container, max: {cpu: 2}}]}}",
     "/spec/limits/0/defaultRequest", "{cpu: '2'}"},
    {"{apiVersion: apps.kruise.io/v1alpha1, kind: CloneSet, spec: {updateStrategy: {own: 0}}}",
     "/spec/updateStrategy",
     "{own: 0, type: ReCreate, partition: 0, maxSurge: 0, maxUnavailable: 20%}"},
};

TEST_EACH(gives_what_the_server_stores, forms)
{
    Node decoded = decode_object(test_arena, RELEASE_DEFAULT, written(forms[_i].manifest));
    ck_assert_str_eq(
        json_write(test_arena, node_get(decoded, forms[_i].path), WRITE_SORTED | WRITE_SECRETS),
        json_write(test_arena, read_yaml(test_arena, forms[_i].stored), WRITE_SORTED));
}

TEST_EACH(leaves_a_decoded_object_as_it_is, forms)
{
    Node decoded = decode_object(test_arena, RELEASE_DEFAULT, written(forms[_i].manifest));
    Decoder decoder = {.arena = test_arena, .release = RELEASE_DEFAULT, .decode_again = true};
    const Schema *schema =
        schema_of(node_text_at(decoded, "/apiVersion"), node_text_at(decoded, "/kind"));
    ck_assert_ptr_eq(decode(&decoder, schema, decoded, NULL).value, decoded.value);
    ck_assert_uint_eq(decoder.problems.count, 0);
}

static const struct {
    const char *manifest;
    int release;
    DecodeErrorKind kind;
    const char *field;
} faults[] = {
    {CONTAINER("{imag: web}"), 34, DECODE_UNKNOWN_FIELD, "spec.containers[0].imag"},
    {CONTAINER("{restartPolicy: Always}"), 27, DECODE_UNKNOWN_FIELD,
     "spec.containers[0].restartPolicy"},
    {CONTAINER("{restartPolicy: Always}"), 28, DECODE_GATED_FIELD,
     "spec.containers[0].restartPolicy"},
    {CONTAINER("{env: {A: b}}"), 34, DECODE_WRONG_TYPE, "spec.containers[0].env"},
    {CONTAINER("{resources: {limits: {cpu: lots}}}"), 34, DECODE_MALFORMED,
     "spec.containers[0].resources.limits.cpu"},
    {DEPLOYMENT("{replicas: 2147483648}"), 34, DECODE_MALFORMED, "spec.replicas"},
    {"{apiVersion: v1, kind: Secret, data: {a.b: YQ}}", 34, DECODE_MALFORMED, "data[a.b]"},
};

TEST_EACH(names_what_does_not_decode, faults)
{
    Node object = written(faults[_i].manifest);
    Decoder decoder = {.arena = test_arena, .release = faults[_i].release};
    decode(&decoder, schema_of(node_text_at(object, "/apiVersion"), node_text_at(object, "/kind")),
           object, NULL);
    ck_assert_uint_eq(decoder.problems.count, 1);
    ck_assert_int_eq(decoder.problems.items[0].kind, faults[_i].kind);
    ck_assert_str_eq(trail_text(test_arena, decoder.problems.items[0].trail), faults[_i].field);
}

TEST(keeps_positions_and_gives_defaults_none)
{
    Node pod = decode_object(test_arena, RELEASE_DEFAULT,
                             written(CONTAINER("{resources: {limits: {\ncpu: 0.5}}}")));
    ck_assert_uint_eq(node_location(node_get(pod, FIRST "/resources/limits/cpu")).line, 2);
    ck_assert_ptr_null(node_get(pod, FIRST "/resources/requests/cpu").value->origin);
}

TEST(keeps_string_data_secret)
{
    Node secret = written("{apiVersion: v1, kind: Secret, stringData: {a: b}}");
    ck_assert(node_has_flag(node_get(decode_object(test_arena, RELEASE_DEFAULT, secret), "/data/a"),
                            VALUE_SECRET));
}

TEST(takes_an_unknown_value_for_any_type)
{
    Node unknown = node_flagged(test_arena, node_from_text(test_arena, "${N}"), VALUE_UNKNOWN);
    Node object = node_set(test_arena, written(DEPLOYMENT("{}")), "/spec/replicas", unknown);
    ck_assert_ptr_eq(
        node_get(decode_object(test_arena, RELEASE_DEFAULT, object), "/spec/replicas").value,
        unknown.value);
}

TEST(finds_every_kind_by_name_and_by_group)
{
    EACH_REF (kind, kind_all()) {
        Kinds versions = kind_versions(kind->group_kind);
        ck_assert_ptr_eq(kind_find(kind->api_version, kind->name), kind);
        ck_assert(versions.items <= kind && kind < versions.items + versions.count);
    }
    ck_assert_int_eq(kind_scope("Namespace"), SCOPE_CLUSTER);
    ck_assert_int_eq(kind_scope("Pod.example.com"), SCOPE_UNKNOWN);
}
