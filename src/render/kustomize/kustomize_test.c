/* Positions, faults, skips and bounds. testdata/kustomize/ holds what is rendered. */
#include "base/buffer.h"
#include "base/test.h"
#include "doc/edit.h"
#include "render/renderers.h"

static const char web[] = "apiVersion: apps/v1\n"
                          "kind: Deployment\n"
                          "metadata:\n"
                          "  name: web\n"
                          "spec:\n"
                          "  replicas: 1\n"
                          "  template:\n"
                          "    spec:\n"
                          "      containers:\n"
                          "        - name: web\n"
                          "          image: web\n";

static Node with_file(Node files, const char *path, const char *text)
{
    return node_put(test_arena, files, path, node_from_text(test_arena, text));
}

/* The kustomization is app/kustomization.yaml, beside web.yaml and the `others`. */
static const RenderOutput *build_with(const char *kustomization, Node others)
{
    Node files =
        with_file(with_file(others, "app/web.yaml", web), "app/kustomization.yaml", kustomization);
    Root root = {.name = "app", .path = "app", .render = kustomize_render};
    return root_render(test_arena, snapshot_of_texts(test_arena, files), &root);
}

static const RenderOutput *build(const char *kustomization, const char *others)
{
    return build_with(kustomization, others ? read_yaml(test_arena, others) : NO_NODE);
}

#define WEB "resources: [web.yaml]\n"
#define IMAGE "/spec/template/spec/containers/0/image"

static const struct {
    const char *kustomization, *others, *field, *place;
} places[] = {
    {WEB "namespace: shop", NULL, IMAGE, "app/web.yaml:11:18"},
    {WEB "namespace: shop", NULL, "/metadata/namespace", "app/kustomization.yaml:2:12"},
    {WEB "namePrefix: a-", NULL, "/metadata/name", "app/web.yaml:4:9"},
    {WEB "commonLabels:\n  a: b", NULL, "/spec/selector/matchLabels/a",
     "app/kustomization.yaml:3:6"},
    {WEB "replicas:\n- name: web\n  count: 3", NULL, "/spec/replicas",
     "app/kustomization.yaml:4:10"},
    {WEB "images:\n- name: web\n  newTag: v2", NULL, IMAGE, "app/kustomization.yaml:4:11"},
    {WEB "patches:\n- target: {name: web}\n  patch: |-\n       - op: replace\n"
         "         path: /spec/replicas\n         value: 2\n",
     NULL, "/spec/replicas", "app/kustomization.yaml:7:17"},
    {WEB "patches:\n- target: {name: web}\n  patch: '[{op: add, path: /spec/paused, value: true}]'",
     NULL, "/spec/paused", "app/kustomization.yaml:4:10"},
    {WEB "patches: [{path: p.yaml}]",
     "{app/p.yaml: \"apiVersion: apps/v1\\nkind: Deployment\\nmetadata: {name: web}\\nspec:\\n  "
     "replicas: 2\"}",
     "/spec/replicas", "app/p.yaml:5:13"},
    {"configMapGenerator: [{name: a, envs: [a.env]}]", "{app/a.env: \"A=1\\nB=2\"}", "/data/B",
     "app/a.env:2:1"},
};

TEST_EACH(places_each_value_where_it_is_written, places)
{
    const RenderOutput *output = build(places[_i].kustomization, places[_i].others);
    ck_assert_uint_eq(output->manifests.count, 1);
    Node value = node_get(output->manifests.items[0]->object, places[_i].field);
    ck_assert(node_exists(value));
    ck_assert_str_eq(location_text(test_arena, node_location(value)), places[_i].place);
}

static const struct {
    const char *kustomization, *others, *rule, *place;
} faults[] = {
    {"resources: [a.yaml]", "{app/a.yaml: \"kind: A\\nmetadata: {name: a}\\nb: 1\\nb: 2\"}",
     "kustomize/syntax", "app/a.yaml:4:1"},
    {WEB "generators: [\"{apiVersion: viaduct.ai/v1, kind: ksops, metadata: {name: a}, files: "
         "[s.yaml]}\"]",
     NULL, "kustomize/missing-file", "app/kustomization.yaml:2:14"},
    {WEB "namspace: a", NULL, "kustomize/invalid", "app/kustomization.yaml:2:1"},
    {WEB "commonLabels: {a: 1}", NULL, "kustomize/invalid", "app/kustomization.yaml:2:19"},
    {WEB "patches: [{target: {name: '('}, patch: '[]'}]", NULL, "kustomize/invalid",
     "app/kustomization.yaml:2:27"},
    {"resources: [part]", "{app/part/kustomization.yaml: \"kind: Component\\nnamespace: a\"}",
     "kustomize/invalid", "app/kustomization.yaml:1:13"},
    {"resources:\n- web.yml", NULL, "kustomize/missing-file", "app/kustomization.yaml:2:3"},
    {"resources: [dir]", "{app/dir/a.yaml: a}", "kustomize/missing-file",
     "app/kustomization.yaml:1:13"},
    {"resources: [.]", NULL, "kustomize/cycle", "app/kustomization.yaml:1:13"},
    {"resources: [../b]", "{b/kustomization.yaml: \"resources: [../app]\"}", "kustomize/cycle",
     "b/kustomization.yaml:1:13"},
    {"resources: [a.yaml]", "{app/a.yaml: \"a: b: c\"}", "kustomize/syntax", "app/a.yaml:1:5"},
    {"resources: [web.yaml, web.yaml]", NULL, "kustomize/duplicate", "app/kustomization.yaml:1:23"},
    {WEB "patches:\n- target: {name: web}\n  patch: |\n    - op: remove\n      path: /spec/x\n",
     NULL, "kustomize/patch-failed", "app/kustomization.yaml:6:13"},
    {WEB "patches:\n- patch: |\n    kind: Deployment\n    metadata: {name: api}\n", NULL,
     "kustomize/no-target", "app/kustomization.yaml:5:22"},
    {"configMapGenerator: [{name: a, behavior: merge}]", NULL, "kustomize/no-target",
     "app/kustomization.yaml:1:42"},
    {"secretGenerator:\n- name: a\n  literals: [hunter2]", NULL, "kustomize/generator",
     "app/kustomization.yaml:3:14"},
};

TEST_EACH(reports_one_fault_at_its_line, faults)
{
    const RenderOutput *output = build(faults[_i].kustomization, faults[_i].others);
    ck_assert_uint_eq(output->findings.count, 1);
    const Finding *finding = output->findings.items[0];
    ck_assert_str_eq(finding->rule->id, faults[_i].rule);
    ck_assert_str_eq(location_text(test_arena, finding->location), faults[_i].place);
    ck_assert_ptr_null(strstr(finding->message, "hunter2"));
    ck_assert(output->incomplete && !output->manifests.count);
}

static const char *const outdated[] = {WEB "patches: [web.yaml]", ""};

TEST_EACH(builds_what_only_version_4_takes_and_says_so, outdated)
{
    const RenderOutput *output = build(outdated[_i], NULL);
    ck_assert_uint_eq(output->findings.count, 1);
    ck_assert_str_eq(output->findings.items[0]->rule->id, "kustomize/outdated");
    ck_assert(!output->incomplete);
}

static void expect_skip(const RenderOutput *output, const char *reason)
{
    ck_assert_uint_eq(output->findings.count, 0);
    ck_assert_uint_eq(output->skipped.count, 1);
    ck_assert_msg(text_starts_with(output->skipped.items[0].reason, reason), "%s",
                  output->skipped.items[0].reason);
    ck_assert(output->incomplete && !output->manifests.count);
}

static const struct {
    const char *kustomization, *reason;
} holes[] = {
    {"resources: [web.yaml, \"https://me:token@example.com/a.yaml?key=1\"]",
     "example.com/a.yaml is remote"},
    {"resources: [github.com/example/repo/base, web.yaml]",
     "github.com/example/repo/base is remote"},
    {"resources: [../../elsewhere, web.yaml]", "../../elsewhere leads outside"},
    {WEB "configMapGenerator: [{name: a, files: [/outside.txt]}]", "/outside.txt leads outside"},
    {WEB "helmCharts: [{name: cache, repo: \"https://example.com\"}]", "the chart cache"},
    {WEB "generators: [\"{apiVersion: a/v1, kind: Vault, metadata: {name: a}}\"]",
     "it needs the plugin Vault"},
};

TEST_EACH(renders_around_what_it_cannot_have, holes)
{
    const RenderOutput *output = build(holes[_i].kustomization, NULL);
    ck_assert_uint_eq(output->findings.count, 0);
    ck_assert_uint_eq(output->holes.count, 1);
    const char *reason = output->holes.items[0].skipped.reason;
    ck_assert_msg(text_starts_with(reason, holes[_i].reason), "%s", reason);
    ck_assert(!output->incomplete && output->manifests.count);
}

TEST(bounds_bases_that_double_at_each_level)
{
    enum { LEVELS = 40 };
    Node files = NO_NODE;
    for (int level = 0; level < LEVELS; level++) {
        files = with_file(files, text_format(test_arena, "%d/kustomization.yaml", level),
                          "resources: [a, b]");
        for (const char *side = "ab"; *side; side++)
            files =
                with_file(files, text_format(test_arena, "%d/%c/kustomization.yaml", level, *side),
                          text_format(test_arena, "{namePrefix: %c, resources: [../../%d]}", *side,
                                      level + 1));
    }
    files = with_file(files, "40/kustomization.yaml", "resources: [../app/web.yaml]");
    expect_skip(build_with("resources: [../0]", files), "the build grows");
}

TEST(bounds_replacements_that_double_an_object)
{
    Buffer text = buffer_new(test_arena);
    buffer_add(&text, WEB "replacements:\n");
    for (int i = 0; i < 60; i++)
        buffer_format(
            &text,
            "- source: {fieldPath: spec}\n"
            "  targets: [{select: {}, fieldPaths: [spec.x%d], options: {create: true}}]\n",
            i);
    expect_skip(build(text.text, NULL), "the build grows");
}

static const char *const growing_targets[] = {
    "fieldPaths: [data.k], options: {delimiter: /, index: -1}",
    "fieldPaths: [data.k], options: {delimiter: /, index: 0}",
    "fieldPaths: [data.k], options: {delimiter: /, index: 999999999}",
    "fieldPaths: [data.k.a], options: {create: true}",
};

TEST_EACH(bounds_replacements_that_double_a_string, growing_targets)
{
    Buffer text = buffer_new(test_arena);
    buffer_add(&text, "configMapGenerator: [{name: a, literals: ['k={\"a\": \"/<\"}']}]\n"
                      "replacements:\n");
    for (int i = 0; i < 60; i++)
        buffer_format(&text, "- {source: {fieldPath: data.k}, targets: [{select: {}, %s}]}\n",
                      growing_targets[_i]);
    expect_skip(build(text.text, NULL), "the build grows");
    ck_assert_uint_lt(arena_size(test_arena), 512 << 20);
}

TEST(bounds_a_long_var_that_is_used_many_times)
{
    Buffer text = buffer_new(test_arena), pod = buffer_new(test_arena);
    buffer_add(&text, "resources: [pod.yaml]\n"
                      "vars: [{name: V, objref: {apiVersion: v1, kind: Pod, name: a},\n"
                      "        fieldref: {fieldPath: spec.x}}]\n");
    buffer_add(&pod, "{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {x: ");
    buffer_repeat(&pod, 'x', 100000);
    buffer_add(&pod, ", containers: [{args: [");
    for (int i = 0; i < 10000; i++)
        buffer_add(&pod, "$(V), ");
    buffer_add(&pod, "]}]}}");
    expect_skip(build_with(text.text, with_file(NO_NODE, "app/pod.yaml", pod.text)),
                "the build grows");
}

TEST(keeps_a_value_from_a_secret_secret)
{
    const RenderOutput *output = build(
        WEB "secretGenerator: [{name: a, literals: [b=c]}]\n"
            "replacements:\n"
            "- source: {kind: Secret, fieldPath: data.b}\n"
            "  targets: [{select: {name: web}, fieldPaths: [spec.x], options: {create: true}}]\n",
        NULL);
    ck_assert(node_has_flag(node_get(output->manifests.items[1]->object, "/spec/x"), VALUE_SECRET));
}

TEST(lists_the_local_paths_that_a_kustomization_names)
{
    Node files = with_file(NO_NODE, "app/kustomization.yaml",
                           "resources: [../base, \"https://example.com/a.yaml\"]\n"
                           "commonLabels: {path: none}\n"
                           "patches: [{path: p.yaml}, {patch: \"- op: remove\\n  path: /a\"}]\n"
                           "secretGenerator: [{files: [key=k.pem], envs: [a.env]}]\n");
    Snapshot *snapshot = snapshot_of_texts(test_arena, files);
    const Entry *file = snapshot_find(snapshot, "app/kustomization.yaml", NULL);
    ck_assert_str_eq(
        text_join(test_arena, kustomize_references(test_arena, snapshot, file).paths, " "),
        "base app/p.yaml app/k.pem app/a.env");
}
